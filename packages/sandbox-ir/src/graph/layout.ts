// Where each number is in a node's row and in a slot. Offsets are aligned, so `node | NEXT` adds without a check.

/** The 32-bit numbers in a row, which fill one cache line. The first holds the flags and the opcode. */
export const ROW = 16;
export const KIND = 1;
export const PARENT = 2;
export const PREVIOUS = 3;
export const NEXT = 4;
export const FIRST_USE = 5;
export const USE_COUNT = 6;
export const FIRST_SLOT = 7;
export const OPERAND_COUNT = 8;
export const FIRST = 9;
export const LAST = 10;
export const CHILD_COUNT = 11;
/** These two are doubles, and take two places each. */
export const ORDER = 12;
export const HANDLE = 14;

/** The numbers in a slot. The first is the value that it holds. */
export const SLOT = 4;
export const USER = 1;
export const PREVIOUS_USE = 2;
export const NEXT_USE = 3;
