// The opcodes, and what follows from an opcode alone.
import { type FloatPredicate, type IntPredicate, Spelling } from "../native/enums.js";

// prettier-ignore
const INTEGER_BINARY = {
  add: 8, sub: 10, mul: 12, udiv: 14, sdiv: 15, urem: 17, srem: 18, shl: 20, lshr: 21, ashr: 22, and: 23, or: 24, xor: 25,
} as const;
const FLOAT_BINARY = { fadd: 9, fsub: 11, fmul: 13, fdiv: 16, frem: 19 } as const;
// prettier-ignore
const CASTS = {
  trunc: 30, zext: 31, sext: 32, fptoui: 33, fptosi: 34, uitofp: 35, sitofp: 36, fptrunc: 37, fpext: 38,
  ptrtoint: 39, inttoptr: 40, bitcast: 41, addrspacecast: 60, ptrtoaddr: 69,
} as const;
// prettier-ignore
const TERMINATORS = {
  ret: 1, br: 2, switch: 3, indirectbr: 4, invoke: 5, unreachable: 7, resume: 58, cleanupret: 61, catchret: 62,
  catchswitch: 65, callbr: 67,
} as const;
// prettier-ignore
const OTHERS = {
  alloca: 26, load: 27, store: 28, getelementptr: 29, icmp: 42, fcmp: 43, phi: 44, call: 45, select: 46, va_arg: 49,
  extractelement: 50, insertelement: 51, shufflevector: 52, extractvalue: 53, insertvalue: 54, fence: 55, cmpxchg: 56,
  atomicrmw: 57, landingpad: 59, catchpad: 63, cleanuppad: 64, fneg: 66, freeze: 68,
} as const;

export type BinaryOpcode = keyof typeof INTEGER_BINARY | keyof typeof FLOAT_BINARY;
export type CastOpcode = keyof typeof CASTS;
/** An instruction's keyword in IR. `"unknown"` is one that a newer LLVM has added. */
export type Opcode = BinaryOpcode | CastOpcode | keyof typeof TERMINATORS | keyof typeof OTHERS | "unknown";

/** The C API's number for each opcode. */
export const OPCODE_NUMBERS: Readonly<Record<Exclude<Opcode, "unknown">, number>> = {
  ...INTEGER_BINARY,
  ...FLOAT_BINARY,
  ...CASTS,
  ...TERMINATORS,
  ...OTHERS,
};
const opcodes = new Spelling("an opcode", OPCODE_NUMBERS);

export const INTEGER_BINARY_OPCODES = Object.keys(INTEGER_BINARY) as readonly BinaryOpcode[];
export const FLOAT_BINARY_OPCODES = Object.keys(FLOAT_BINARY) as readonly BinaryOpcode[];
export const BINARY_OPCODES: readonly BinaryOpcode[] = [...INTEGER_BINARY_OPCODES, ...FLOAT_BINARY_OPCODES];
export const CAST_OPCODES = Object.keys(CASTS) as readonly CastOpcode[];

/** LLVM 23 splits `br` into these two. */
const SPLIT_BRANCHES: readonly number[] = [70, 71];

/** The opcode for a number of the C API. */
export function decodeOpcode(number: number): Opcode {
  return opcodes.find(number) ?? (SPLIT_BRANCHES.includes(number) ? "br" : "unknown");
}

function memberOf(names: readonly string[]): (opcode: Opcode) => boolean {
  const set = new Set(names);
  return (opcode) => set.has(opcode);
}

export const isBinary = memberOf(BINARY_OPCODES);
export const isCast = memberOf(CAST_OPCODES);
export const isTerminator = memberOf(Object.keys(TERMINATORS));
export const isCall = memberOf(["call", "invoke", "callbr"]);
export const isEHPad = memberOf(["landingpad", "catchpad", "cleanuppad", "catchswitch"]);
export const isCommutative = memberOf(["add", "mul", "and", "or", "xor", "fadd", "fmul"]);
/** Whether it can fold when all of its operands are constants. */
// prettier-ignore
export const isFoldable = memberOf([
  ...BINARY_OPCODES, ...CAST_OPCODES, "fneg", "icmp", "fcmp", "select", "getelementptr",
  "extractelement", "insertelement", "shufflevector", "extractvalue", "insertvalue",
]);

export type Predicate = IntPredicate | FloatPredicate;

/** The predicate that gives the same answer when the operands change places. */
export function swappedPredicate<P extends Predicate>(predicate: P): P {
  return predicate.replace(/(?<=^[osu])[gl]/, (letter) => (letter === "g" ? "l" : "g")) as P;
}

// prettier-ignore
const INVERSES: Readonly<Record<"icmp" | "fcmp", readonly Predicate[]>> = {
  // Neighbours, two by two, are each other's inverse.
  icmp: ["eq", "ne", "ugt", "ule", "uge", "ult", "sgt", "sle", "sge", "slt"],
  fcmp: ["false", "true", "oeq", "une", "ogt", "ule", "oge", "ult", "olt", "uge", "ole", "ugt", "one", "ueq", "ord", "uno"],
};

/** The predicate that gives the opposite answer. */
export function inversePredicate<P extends Predicate>(opcode: "icmp" | "fcmp", predicate: P): P {
  return INVERSES[opcode][INVERSES[opcode].indexOf(predicate) ^ 1] as P;
}
