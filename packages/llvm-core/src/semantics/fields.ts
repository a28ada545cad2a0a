// Which instructions have which fields, their defaults, and the check of a value that a user gives for one.
import {
  atomicOperations,
  callingConventions,
  FAST_MATH_FLAGS,
  type FastMathFlag,
  fastMathFromBits,
  fastMathToBits,
  floatPredicates,
  intPredicates,
  orderings,
  tailCallKinds,
} from "../native/enums.js";
import { has, need } from "../native/versions.js";
import { checkAlignment, checkBoolean, checkInteger, checkList, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { checkType, type Type } from "../types/type.js";
import { FLOAT_BINARY_OPCODES, type Opcode } from "./opcodes.js";
import type { FieldName, Fields, FieldValues } from "./spec.js";

interface Field<T> {
  readonly on: readonly Opcode[];
  /** Absent for a field that an instruction always has a value for. */
  readonly initial?: T;
  /** Absent for a field that only follows from other edits. `type` is any type of the instruction's context. */
  readonly check?: (value: never, opcode: Opcode, type: Type) => T;
}

function flag(name: string, ...on: Opcode[]): Field<boolean> {
  return { on, initial: false, check: (value) => checkBoolean(value, name) };
}

const CALLS: readonly Opcode[] = ["call", "invoke", "callbr"];
const ATOMICS: readonly Opcode[] = ["load", "store", "fence", "cmpxchg", "atomicrmw"];
const NONE: readonly never[] = Object.freeze([]);

const FIELDS: { readonly [N in FieldName]: Field<FieldValues[N]> } = {
  nuw: flag("nuw", "add", "sub", "mul", "shl", "trunc", "getelementptr"),
  nsw: flag("nsw", "add", "sub", "mul", "shl", "trunc"),
  exact: flag("exact", "udiv", "sdiv", "lshr", "ashr"),
  disjoint: flag("disjoint", "or"),
  nneg: flag("nneg", "zext", "uitofp"),
  sameSign: {
    on: ["icmp"],
    initial: false,
    check(value): boolean {
      if (checkBoolean(value, "sameSign")) need("sameSign", "icmp samesign");
      return value;
    },
  },
  inBounds: flag("inBounds", "getelementptr"),
  nusw: flag("nusw", "getelementptr"),
  fastMath: {
    on: [...FLOAT_BINARY_OPCODES, "fneg", "fcmp", "fptrunc", "fpext", "uitofp", "sitofp", "phi", "select", "call"],
    initial: fastMathFromBits(0),
    check: (flags: "fast" | Iterable<FastMathFlag>) =>
      fastMathFromBits(fastMathToBits(flags === "fast" ? FAST_MATH_FLAGS : checkList(flags, "fastMath"))),
  },
  predicate: {
    on: ["icmp", "fcmp"],
    check: (value, opcode) => (opcode === "icmp" ? intPredicates : floatPredicates).check(value),
  },
  alignment: { on: ["alloca", "load", "store", "cmpxchg", "atomicrmw"], check: (value) => checkAlignment(value) },
  volatile: flag("volatile", "load", "store", "cmpxchg", "atomicrmw"),
  weak: flag("weak", "cmpxchg"),
  ordering: { on: ATOMICS, initial: "notatomic", check: (value) => orderings.check(value) },
  failureOrdering: { on: ["cmpxchg"], check: (value) => orderings.check(value) },
  syncScope: {
    on: ATOMICS,
    initial: "",
    check(value): string {
      const scope = checkString(value, "a sync scope");
      if (scope !== "" && scope !== "singlethread") need("syncScopes", `syncscope("${scope}")`);
      return scope;
    },
  },
  operation: {
    on: ["atomicrmw"],
    check(value): FieldValues["operation"] {
      const operation = atomicOperations.check(value);
      if (operation.startsWith("usub")) need("atomicSaturatingSubtract", `atomicrmw ${operation}`);
      if (operation.endsWith("imum")) need("atomicMaximum", `atomicrmw ${operation}`);
      return operation;
    },
  },
  allocatedType: { on: ["alloca"], check: (value, _, type) => checkType(value, "the allocated type", type.state) },
  sourceElementType: {
    on: ["getelementptr"],
    check: (value, _, type) => checkType(value, "the source element type", type.state),
  },
  mask: {
    on: ["shufflevector"],
    check: (lanes) => Object.freeze(checkList(lanes, "a mask").map((lane) => checkInteger(lane, "a mask's lane", -1))),
  },
  indices: {
    on: ["extractvalue", "insertvalue"],
    check: (path) => Object.freeze(checkList(path, "the indices").map((index) => checkInteger(index, "an index"))),
  },
  caseValues: { on: ["switch"], initial: NONE },
  cleanup: flag("cleanup", "landingpad"),
  hasUnwindDest: { on: ["catchswitch"], initial: false },
  functionType: {
    on: CALLS,
    check(value: Type, _, type): FieldValues["functionType"] {
      checkType(value, "a call's function type", type.state);
      if (!value.isFunction()) throw mismatch("a call's function type", "a FunctionType", value);
      return value;
    },
  },
  callingConvention: {
    on: CALLS,
    initial: "ccc",
    check: (value) => callingConventions.decode(callingConventions.encode(value)),
  },
  tailCall: { on: ["call"], initial: "none", check: (value) => tailCallKinds.check(value) },
  attributes: { on: CALLS, initial: NONE },
  bundles: { on: CALLS, initial: NONE },
  indirectDestCount: { on: ["callbr"], initial: 0 },
};

/** The flags that make a result poison when they do not hold, and the fast-math flags. */
// prettier-ignore
export const FLAG_FIELDS = ["nuw", "nsw", "exact", "disjoint", "nneg", "sameSign", "inBounds", "nusw", "fastMath"] as const;

const namesByOpcode = new Map<Opcode, readonly FieldName[]>();

/** The fields that instructions with this opcode can have. */
export function fieldsOf(opcode: Opcode): readonly FieldName[] {
  let names = namesByOpcode.get(opcode);
  if (!names) {
    names = (Object.keys(FIELDS) as FieldName[]).filter((name) => FIELDS[name].on.includes(opcode));
    namesByOpcode.set(opcode, names);
  }
  return names;
}

/** The value of a field, or its default. */
export function fieldValue<N extends FieldName>(fields: Fields, name: N): FieldValues[N] {
  return (fields[name] ?? FIELDS[name].initial) as FieldValues[N];
}

/** Whether an instruction with this opcode and result type can carry fast-math flags. */
export function takesFastMath(opcode: Opcode, type: Type): boolean {
  if (opcode === "fptrunc" || opcode === "fpext") return has("fastMathOnFloatCasts");
  if (opcode === "uitofp" || opcode === "sitofp") return has("fastMathOnIntegerCasts");
  if (opcode !== "phi" && opcode !== "select" && opcode !== "call") return FIELDS.fastMath.on.includes(opcode);
  let inner = type;
  if (inner.isStruct() && inner.isLiteral && new Set(inner.elements).size === 1 && has("fastMathOnStructs")) {
    return inner.elements[0]!.isFPOrFPVector();
  }
  while (inner.isArray()) inner = inner.elementType;
  return inner.isFPOrFPVector();
}

/**
 * `fields` with one more value from a user, checked by itself; the rules check it against the rest. Giving the
 * default for a field that the opcode lacks changes nothing, so that generic code can clear any flag anywhere.
 */
export function withField(opcode: Opcode, type: Type, fields: Fields, name: string, given: unknown): Fields {
  const field = Object.hasOwn(FIELDS, name) ? (FIELDS[name as FieldName] as Field<unknown>) : undefined;
  if (field?.check && (field.initial !== undefined || field.on.includes(opcode))) {
    const value = field.check(given as never, opcode, type);
    if (field.on.includes(opcode)) return { ...fields, [name]: value, ...implied(name, value) };
    if (value === field.initial) return fields;
  }
  const known = fieldsOf(opcode).filter((other) => FIELDS[other].check);
  throw new UsageError(`${opcode} has no "${name}"${known.length > 0 ? `; it has ${known.join(", ")}` : ""}.`);
}

/** In LLVM, inbounds includes nusw, and only an atomic access has a scope. */
function implied(name: string, value: unknown): Fields | undefined {
  if (name === "inBounds" && value) return { nusw: true };
  if (name === "nusw" && !value) return { inBounds: false };
  if (name === "ordering" && value === "notatomic") return { syncScope: "" };
  return undefined;
}

/** `fields` with each flag that both instructions can carry set as it is in `from`. */
export function withFlagsOf(opcode: Opcode, type: Type, fields: Fields, fromOpcode: Opcode, from: Fields): Fields {
  const result: Record<string, unknown> = { ...fields };
  for (const name of FLAG_FIELDS) {
    if (!FIELDS[name].on.includes(opcode) || !FIELDS[name].on.includes(fromOpcode)) continue;
    if (name === "fastMath" && !takesFastMath(opcode, type)) continue;
    // A GEP's nuw speaks of addresses, and an operator's of its result.
    if ((opcode === "getelementptr") === (fromOpcode === "getelementptr")) result[name] = fieldValue(from, name);
  }
  return result;
}

/** `fields` with no flag set. */
export function withoutFlags(fields: Fields): Fields {
  const result: Partial<FieldValues> = { ...fields };
  for (const name of FLAG_FIELDS) delete result[name];
  return result;
}
