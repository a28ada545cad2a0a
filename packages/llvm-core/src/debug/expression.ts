// DWARF expressions. LLVM's verifier passes some that its code generator cannot survive, so they are checked here.
import { checkBigInt, checkChoice, checkList, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { type DIEncoding, encodings } from "./dwarf.js";

type Shape = readonly [code: number, args: number, pops: number, pushes: number];

const OPERATIONS = {
  DW_OP_deref: [0x06, 0, 1, 1],
  DW_OP_constu: [0x10, 1, 0, 1],
  DW_OP_consts: [0x11, 1, 0, 1],
  DW_OP_dup: [0x12, 0, 1, 2],
  DW_OP_over: [0x14, 0, 2, 3],
  DW_OP_swap: [0x16, 0, 2, 2],
  DW_OP_xderef: [0x18, 0, 2, 1],
  DW_OP_and: [0x1a, 0, 2, 1],
  DW_OP_div: [0x1b, 0, 2, 1],
  DW_OP_minus: [0x1c, 0, 2, 1],
  DW_OP_mod: [0x1d, 0, 2, 1],
  DW_OP_mul: [0x1e, 0, 2, 1],
  DW_OP_not: [0x20, 0, 1, 1],
  DW_OP_or: [0x21, 0, 2, 1],
  DW_OP_plus: [0x22, 0, 2, 1],
  DW_OP_plus_uconst: [0x23, 1, 1, 1],
  DW_OP_shl: [0x24, 0, 2, 1],
  DW_OP_shr: [0x25, 0, 2, 1],
  DW_OP_shra: [0x26, 0, 2, 1],
  DW_OP_xor: [0x27, 0, 2, 1],
  DW_OP_eq: [0x29, 0, 2, 1],
  DW_OP_ge: [0x2a, 0, 2, 1],
  DW_OP_gt: [0x2b, 0, 2, 1],
  DW_OP_le: [0x2c, 0, 2, 1],
  DW_OP_lt: [0x2d, 0, 2, 1],
  DW_OP_ne: [0x2e, 0, 2, 1],
  DW_OP_lit0: [0x30, 0, 0, 1],
  DW_OP_deref_size: [0x94, 1, 1, 1],
  DW_OP_push_object_address: [0x97, 0, 0, 1],
  DW_OP_stack_value: [0x9f, 0, 1, 1],
  DW_OP_LLVM_fragment: [0x1000, 2, 0, 0],
  DW_OP_LLVM_convert: [0x1001, 2, 1, 1],
} as const satisfies Record<string, Shape>;

/** A step of DWARF's stack machine. */
export type DIOperation = keyof typeof OPERATIONS;

/** An operation, or an argument of the one before it. */
export type DIExpressionElement = DIOperation | DIEncoding | number | bigint;

/** A whole number from `min` to `max`, both included. */
export function checkRange(value: unknown, what: string, min: bigint, max: bigint): bigint {
  const number = checkBigInt(value, what);
  if (number < min || number > max) throw mismatch(what, `from ${min} to ${max}`, value);
  return number;
}

function encodeArgument(operation: DIOperation, position: number, element: unknown): bigint {
  const what = `argument ${position + 1} of ${operation}`;
  switch (operation) {
    case "DW_OP_consts":
      return BigInt.asUintN(64, checkRange(element, what, -(2n ** 63n), 2n ** 64n - 1n));
    case "DW_OP_deref_size":
      return checkRange(element, what, 1n, 255n);
    case "DW_OP_LLVM_fragment":
      return checkRange(element, what, BigInt(position), 2n ** 31n - 1n);
    case "DW_OP_LLVM_convert":
      return position === 0
        ? checkRange(element, what, 1n, 2n ** 16n)
        : BigInt(encodings.encode(element as DIEncoding));
    default:
      return checkRange(element, what, 0n, 2n ** 64n - 1n);
  }
}

/** The words of an expression whose stack starts with the value that it describes. */
export function encodeExpression(elements: Iterable<DIExpressionElement>): BigUint64Array {
  const names = Object.keys(OPERATIONS) as DIOperation[];
  const list = checkList(elements, "an expression");
  const words: bigint[] = [];
  let previous: DIOperation | undefined;
  for (let depth = 1; words.length < list.length;) {
    const operation = checkChoice(list[words.length], names, "an operation");
    const [code, args, pops, pushes] = OPERATIONS[operation];
    if (
      previous === "DW_OP_LLVM_fragment" ||
      (previous === "DW_OP_stack_value" && operation !== "DW_OP_LLVM_fragment")
    ) {
      throw new UsageError(`${operation} cannot follow ${previous}, which ends an expression.`);
    }
    if (depth < pops) throw new UsageError(`${operation} needs ${pops} values on the stack, but there is ${depth}.`);
    depth += pushes - pops;
    words.push(BigInt(code));
    for (let position = 0; position < args; position++)
      words.push(encodeArgument(operation, position, list[words.length]));
    previous = operation;
  }
  return BigUint64Array.from(words);
}
