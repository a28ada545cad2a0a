// The typing rules: from a spec to its result type, or to an error that says what does not fit.
import { UsageError } from "../support/errors.js";
import { type FunctionType, VectorType } from "../types/composite.js";
import type { Type } from "../types/type.js";
import { castRule } from "./cast-rules.js";
import { CONTROL_RULES } from "./control-rules.js";
import { takesFastMath } from "./fields.js";
import { MEMORY_RULES } from "./memory-rules.js";
import { CAST_OPCODES, FLOAT_BINARY_OPCODES, INTEGER_BINARY_OPCODES, type Opcode } from "./opcodes.js";
import { misfit, pair, type Rule, sameShape, triple } from "./rule.js";
import type { Operand, Spec } from "./spec.js";

function integerBinary(spec: Spec<Operand>): Type {
  const { type } = spec.operands[0]!;
  if (type === spec.operands[1]!.type && type.isIntOrIntVector()) return type;
  const bothIntegers = spec.operands.every((operand) => operand.type.isInteger());
  throw misfit(
    spec,
    "two operands of one integer type",
    spec.operands,
    bothIntegers ? "Extend or truncate one first." : "",
  );
}

function floatOperation(spec: Spec<Operand>): Type {
  const { type } = spec.operands[0]!;
  if (type === spec.operands[spec.operands.length - 1]!.type && type.isFPOrFPVector()) return type;
  throw misfit(spec, spec.opcode === "fneg" ? "a floating-point operand" : "two operands of one floating-point type");
}

function truthOf(type: Type): Type {
  const { i1 } = type.state.types;
  return type.isVector() ? type.withElementType(i1) : i1;
}

/** The member of an aggregate type that the indices of an extractvalue or insertvalue lead to. */
export function memberType(aggregate: Type, indices: readonly number[]): Type | undefined {
  let type: Type | undefined = indices.length > 0 ? aggregate : undefined;
  for (const index of indices) {
    if (type?.isStruct()) type = type.elements[index];
    else type = type?.isArray() && index < type.length ? type.elementType : undefined;
  }
  return type;
}

function member(spec: Spec<Operand>): Type {
  const aggregate = spec.operands[0]!;
  const type = memberType(aggregate.type, spec.fields.indices!);
  if (!type?.holdsData())
    throw misfit(spec, `an aggregate with a member at [${spec.fields.indices!.join(", ")}]`, [aggregate]);
  return type;
}

const VALUE_RULES = {
  fneg: floatOperation,
  icmp(spec): Type {
    const [left, right] = pair(spec);
    if (left.type === right.type && left.type.scalarType.isIntOrPtr()) return truthOf(left.type);
    throw misfit(spec, "two operands of one integer or pointer type");
  },
  fcmp: (spec) => truthOf(floatOperation(spec)),
  freeze(spec): Type {
    const { type } = spec.operands[0]!;
    if (type.holdsData() && type.kind !== "token") return type;
    throw misfit(spec, "an operand that holds data");
  },
  select(spec): Type {
    const [{ type: condition }, { type }, { type: other }] = triple(spec);
    if (type !== other || !type.holdsData() || type.kind === "token") {
      throw misfit(spec, "two choices of one type", spec.operands.slice(1));
    }
    if (condition.scalarType.isInteger(1) && (!condition.isVector() || sameShape(condition, type))) return type;
    throw misfit(spec, "a condition of type i1, or one i1 for each lane of its choices");
  },
  phi(spec): Type {
    const { type } = spec;
    if (!type.holdsData() || type.kind === "token") throw new UsageError(`a phi cannot have type ${type.describe()}.`);
    for (const value of spec.operands)
      if (value.type !== type) throw misfit(spec, `values of type ${type.describe()}`, [value]);
    for (const block of spec.blocks)
      if (block.type.kind !== "label") throw misfit(spec, "a block for each value", [block]);
    return type;
  },
  extractelement(spec): Type {
    const [{ type }, index] = pair(spec);
    if (type.isVector() && index.type.isInteger()) return type.elementType;
    throw misfit(spec, "a vector and an integer index");
  },
  insertelement(spec): Type {
    const [{ type }, element, index] = triple(spec);
    if (type.isVector() && element.type === type.elementType && index.type.isInteger()) return type;
    throw misfit(spec, "a vector, a value of its element type and an integer index");
  },
  shufflevector(spec): Type {
    const [{ type }, right] = pair(spec);
    const mask = spec.fields.mask!;
    if (!type.isVector() || type !== right.type) throw misfit(spec, "two vectors of one type");
    const scalable = type.isScalable();
    const fits = (lane: number): boolean => (scalable ? lane <= 0 && lane === mask[0] : lane < 2 * type.length);
    if (mask.length === 0 || !mask.every(fits)) {
      const lanes = scalable ? "all 0 or all -1" : `from -1 to ${2 * type.length - 1}`;
      throw new UsageError(`a shuffle of ${type.describe()} needs mask lanes ${lanes}, but got [${mask.join(", ")}].`);
    }
    return mask.length === type.length ? type : VectorType.get(type.elementType, mask.length, { scalable });
  },
  extractvalue: member,
  insertvalue(spec): Type {
    const [aggregate, value] = pair(spec);
    const type = member(spec);
    if (value.type !== type) throw misfit(spec, `a value of type ${type.describe()}`, [value]);
    return aggregate.type;
  },
  unknown: (spec) => spec.type,
} satisfies Partial<Record<Opcode, Rule>>;

function forAll(opcodes: readonly Opcode[], rule: Rule): [Opcode, Rule][] {
  return opcodes.map((opcode) => [opcode, rule]);
}

const RULES = new Map<string, Rule>([
  ...forAll(INTEGER_BINARY_OPCODES, integerBinary),
  ...forAll(FLOAT_BINARY_OPCODES, floatOperation),
  ...forAll(CAST_OPCODES, castRule),
  ...Object.entries<Rule>({ ...VALUE_RULES, ...MEMORY_RULES, ...CONTROL_RULES }),
]);

/** The result type of an instruction in a function of type `enclosing`. Throws `UsageError` if it is ill-typed. */
export function resultType(spec: Spec<Operand>, enclosing?: FunctionType): Type {
  const type = RULES.get(spec.opcode)!(spec, enclosing);
  if (spec.fields.fastMath?.length && !takesFastMath(spec.opcode, type)) {
    throw new UsageError(
      `${spec.opcode} of type ${type.describe()} cannot have fast-math flags in this version of LLVM.`,
    );
  }
  return type;
}

// prettier-ignore
const LOOKS_PAST_TYPES: ReadonlySet<Opcode> = new Set<Opcode>([
  "getelementptr", "callbr", "landingpad", "catchpad", "cleanuppad", "catchswitch", "catchret", "cleanupret", "unknown",
]);

/** Whether any operand can be replaced with another of its type without asking the rules again. */
export function onlyTypesMatter(opcode: Opcode): boolean {
  return !LOOKS_PAST_TYPES.has(opcode);
}

/** Checks a changed spec of an existing instruction, whose users rely on its type. */
export function checkEdited(spec: Spec<Operand>, enclosing: FunctionType): void {
  const type = resultType(spec, enclosing);
  if (type !== spec.type) {
    throw new UsageError(
      `this would change the ${spec.opcode}'s type from ${spec.type.describe()} to ${type.describe()}. Build a new one.`,
    );
  }
}
