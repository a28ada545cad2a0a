// Which casts exist between which types.
import { need } from "../native/versions.js";
import { UsageError } from "../support/errors.js";
import type { PointerType } from "../types/scalar.js";
import type { Type } from "../types/type.js";
import type { CastOpcode } from "./opcodes.js";
import { sameShape } from "./rule.js";
import type { Operand, Spec } from "./spec.js";

const int = (type: Type): boolean => type.isInteger();
const float = (type: Type): boolean => type.isFloatingPoint();
const pointer = (type: Type): boolean => type.isPointer();
const narrower = (from: Type, to: Type): boolean => to.primitiveSizeInBits < from.primitiveSizeInBits;
const space = (type: Type): number => (type as PointerType).addressSpace;

/** What each cast turns into what, lane by lane. */
const LANE_CASTS: Readonly<
  Record<Exclude<CastOpcode, "bitcast">, readonly [string, (from: Type, to: Type) => boolean]>
> = {
  trunc: ["an integer into a narrower one", (from, to) => int(from) && int(to) && narrower(from, to)],
  zext: ["an integer into a wider one", (from, to) => int(from) && int(to) && narrower(to, from)],
  sext: ["an integer into a wider one", (from, to) => int(from) && int(to) && narrower(to, from)],
  fptrunc: ["a float into a narrower one", (from, to) => float(from) && float(to) && narrower(from, to)],
  fpext: ["a float into a wider one", (from, to) => float(from) && float(to) && narrower(to, from)],
  fptoui: ["a float into an integer", (from, to) => float(from) && int(to)],
  fptosi: ["a float into an integer", (from, to) => float(from) && int(to)],
  uitofp: ["an integer into a float", (from, to) => int(from) && float(to)],
  sitofp: ["an integer into a float", (from, to) => int(from) && float(to)],
  ptrtoint: ["a pointer into an integer", (from, to) => pointer(from) && int(to)],
  ptrtoaddr: ["a pointer into an integer", (from, to) => pointer(from) && int(to)],
  inttoptr: ["an integer into a pointer", (from, to) => int(from) && pointer(to)],
  addrspacecast: [
    "a pointer into one of another address space",
    (from, to) => pointer(from) && pointer(to) && space(from) !== space(to),
  ],
};

function canBitcast(from: Type, to: Type): boolean {
  if (from.isPtrOrPtrVector() || to.isPtrOrPtrVector()) {
    const single = (type: Type): boolean => !type.isVector() || (type.length === 1 && !type.isScalable());
    if (from.scalarType.kind === "byte" || to.scalarType.kind === "byte") return sameShape(from, to);
    return from.scalarType === to.scalarType && (sameShape(from, to) || (single(from) && single(to)));
  }
  const bits = from.primitiveSizeInBits;
  return bits > 0 && bits === to.primitiveSizeInBits && from.isScalable() === to.isScalable();
}

export function castRule(spec: Spec<Operand>): Type {
  const opcode = spec.opcode as CastOpcode;
  const source = spec.operands[0]!;
  const [from, to] = [source.type, spec.type];
  if (opcode === "ptrtoaddr") need("ptrToAddr", "ptrtoaddr");
  const valid =
    opcode === "bitcast"
      ? canBitcast(from, to)
      : sameShape(from, to) && LANE_CASTS[opcode][1](from.scalarType, to.scalarType);
  if (valid) return to;
  const turns =
    opcode === "bitcast"
      ? "a value into one of the same size, and a pointer only into a pointer"
      : LANE_CASTS[opcode][0];
  throw new UsageError(`${opcode} turns ${turns}, so it cannot turn ${source.describe()} into ${to.describe()}.`);
}

/** The families of casts that are chosen by comparing two types. */
export type CastFamily = "signed" | "unsigned" | "float" | "pointer";

/** The cast of a family between two types that differ. The rules then refuse it if the types are not of that family. */
export function chooseCast(family: CastFamily, from: Type, to: Type): CastOpcode {
  if (family === "pointer") {
    if (!from.isPtrOrPtrVector()) return "inttoptr";
    return to.isPtrOrPtrVector() ? "addrspacecast" : "ptrtoint";
  }
  const shrinks = to.scalarSizeInBits < from.scalarSizeInBits;
  if (family === "float") return shrinks ? "fptrunc" : "fpext";
  return shrinks ? "trunc" : family === "signed" ? "sext" : "zext";
}
