// The typing rules of instructions that touch or address memory.
import type { AtomicOrdering } from "../native/enums.js";
import { UsageError } from "../support/errors.js";
import { StructType, type VectorType } from "../types/composite.js";
import type { Type } from "../types/type.js";
import type { Opcode } from "./opcodes.js";
import { misfit, pair, type Rule, sameShape, triple } from "./rule.js";
import type { Operand, Spec } from "./spec.js";

function sized(spec: Spec<Operand>, type: Type): Type {
  if (type.isIntOrPtr() || type.isFloatingPoint() || type.isSized()) return type;
  throw new UsageError(`${spec.opcode} needs a type with a size, but ${type.describe()} has none.`);
}

function address(spec: Spec<Operand>, pointer: Operand): void {
  if (!pointer.type.isPointer()) throw misfit(spec, "a pointer as its address", [pointer]);
}

function ordered(spec: Spec<Operand>, ordering: AtomicOrdering | undefined, ...refused: AtomicOrdering[]): void {
  if (refused.includes(ordering ?? "notatomic")) {
    throw new UsageError(`${spec.opcode} cannot have the ordering ${ordering ?? "notatomic"}.`);
  }
}

function atomicValue(spec: Spec<Operand>, type: Type): void {
  const bits = type.primitiveSizeInBits;
  if (type.isPtrOrPtrVector() || (bits >= 8 && (bits & (bits - 1)) === 0 && !type.isScalable())) return;
  throw new UsageError(
    `an atomic ${spec.opcode} needs a pointer, or a power of two of bytes, but got ${type.describe()}.`,
  );
}

function access(spec: Spec<Operand>, pointer: Operand, type: Type, ...refused: AtomicOrdering[]): Type {
  const { ordering = "notatomic", syncScope } = spec.fields;
  address(spec, pointer);
  if (ordering !== "notatomic") {
    ordered(spec, ordering, ...refused);
    atomicValue(spec, type);
  } else if (syncScope) {
    throw new UsageError(`only an atomic ${spec.opcode} has a sync scope. Give it an ordering first.`);
  }
  return sized(spec, type);
}

/** The type that one more index of a GEP steps into, or undefined if the index does not fit. */
export function gepStep(type: Type, index: Operand): Type | undefined {
  if (type.isArray() || type.isVector()) return type.elementType;
  if (!type.isStruct() || !index.type.scalarType.isInteger(32) || index.type.isScalable()) return undefined;
  return type.elements[Number(index.constantInteger() ?? -1)];
}

/** The type that a GEP's result points to. */
export function gepElementType(source: Type, indices: readonly Operand[]): Type {
  let type = source;
  for (const index of indices.slice(1)) {
    const inner = gepStep(type, index);
    if (!inner) {
      const rule = type.isStruct() ? `takes a constant i32 below ${type.elements.length}` : "has no members";
      throw new UsageError(`getelementptr cannot index ${type.describe()}, which ${rule}, with ${index.describe()}.`);
    }
    type = inner;
  }
  return type;
}

export const MEMORY_RULES = {
  alloca(spec): Type {
    sized(spec, spec.fields.allocatedType!);
    if (!spec.operands[0]!.type.isInteger()) throw misfit(spec, "an integer count");
    return spec.type;
  },
  load: (spec) => access(spec, spec.operands[0]!, spec.type, "release", "acq_rel"),
  store(spec): Type {
    const [value, pointer] = pair(spec);
    return access(spec, pointer, value.type, "acquire", "acq_rel").state.types.void;
  },
  getelementptr(spec): Type {
    const base = spec.operands[0]!;
    const indices = spec.operands.slice(1);
    const source = sized(spec, spec.fields.sourceElementType!);
    if (!base.type.isPtrOrPtrVector()) throw misfit(spec, "a pointer, or a vector of them, as its base", [base]);
    if (source.isStruct() && source.isScalable()) {
      throw new UsageError(`getelementptr cannot index ${source.describe()}, which holds a scalable vector.`);
    }
    let lanes: VectorType | undefined;
    for (const operand of spec.operands) {
      if (!operand.type.isVector()) continue;
      if (lanes && !sameShape(lanes, operand.type)) throw misfit(spec, "vectors of one length");
      lanes = operand.type;
    }
    for (const index of indices) if (!index.type.isIntOrIntVector()) throw misfit(spec, "integer indices", [index]);
    gepElementType(source, indices);
    return lanes ? lanes.withElementType(base.type.scalarType) : base.type;
  },
  fence(spec): Type {
    ordered(spec, spec.fields.ordering, "notatomic", "unordered", "monotonic");
    return spec.type;
  },
  cmpxchg(spec): Type {
    const [pointer, { type }, replacement] = triple(spec);
    address(spec, pointer);
    if (type !== replacement.type || !type.isIntOrPtr()) {
      throw misfit(spec, "two values of one integer or pointer type", spec.operands.slice(1));
    }
    atomicValue(spec, type);
    ordered(spec, spec.fields.ordering, "notatomic", "unordered");
    ordered(spec, spec.fields.failureOrdering, "notatomic", "unordered", "release", "acq_rel");
    return StructType.get(type.context, [type, type.state.types.i1]);
  },
  atomicrmw(spec): Type {
    const [pointer, value] = pair(spec);
    const { type } = value;
    const operation = spec.fields.operation!;
    address(spec, pointer);
    const fits =
      operation === "xchg"
        ? type.isIntOrPtr() || type.isFloatingPoint()
        : operation.startsWith("f")
          ? type.isFPOrFPVector()
          : type.isInteger();
    if (!fits) throw misfit(spec, `a value that it can ${operation}`, [value]);
    atomicValue(spec, type);
    ordered(spec, spec.fields.ordering, "notatomic", "unordered");
    return type;
  },
  va_arg(spec): Type {
    address(spec, spec.operands[0]!);
    return sized(spec, spec.type);
  },
} satisfies Partial<Record<Opcode, Rule>>;
