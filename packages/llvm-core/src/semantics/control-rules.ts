// The typing rules of terminators, calls and exception handling.
import { UsageError } from "../support/errors.js";
import type { Type } from "../types/type.js";
import type { Opcode } from "./opcodes.js";
import { misfit, type Rule } from "./rule.js";
import { argumentCount, type Operand, type Spec, successorRange } from "./spec.js";

function successors(spec: Spec<Operand>): Type {
  for (const block of spec.operands.slice(...successorRange(spec.opcode, spec.operands.length, spec.fields))) {
    if (block.type.kind !== "label") throw misfit(spec, "blocks as its destinations", [block]);
  }
  return spec.type;
}

/** A terminator whose first operand must pass `fits`. */
function terminator(needs: string, fits: (first: Operand) => boolean): (spec: Spec<Operand>) => Type {
  return (spec) => {
    if (!fits(spec.operands[0]!)) throw misfit(spec, needs, spec.operands.slice(0, 1));
    return successors(spec);
  };
}

function allData(spec: Spec<Operand>, operands: readonly Operand[]): void {
  for (const operand of operands) if (!operand.type.holdsData()) throw misfit(spec, "values that hold data", [operand]);
}

function call(spec: Spec<Operand>): Type {
  const { opcode, operands, fields } = spec;
  const callee = operands.at(-1)!;
  const { params, isVarArg, returnType } = fields.functionType!;
  const count = argumentCount(opcode, operands.length, fields);
  if (!callee.type.isPointer()) throw misfit(spec, "a function or a pointer to call", [callee]);
  if (count < params.length || (count > params.length && !isVarArg)) {
    const expected = `${isVarArg ? "at least " : ""}${params.length}`;
    throw new UsageError(`${callee.describe()} takes ${expected} arguments, but got ${count}.`);
  }
  params.forEach((type, index) => {
    const argument = operands[index]!;
    if (argument.type === type) return;
    throw new UsageError(
      `argument ${index} of ${callee.describe()} must have type ${type.describe()}, but got ${argument.describe()}.`,
    );
  });
  allData(spec, operands.slice(params.length, count));
  for (const input of operands.slice(count, argumentCount(opcode, operands.length, { ...fields, bundles: [] }))) {
    if (input.type.kind !== "metadata") allData(spec, [input]);
  }
  successors(spec);
  return returnType;
}

function isParentPad(pad: Operand): boolean {
  return pad.type.kind === "token" && (pad.isConstant || pad.opcode === "catchpad" || pad.opcode === "cleanuppad");
}

function funcletPad(needs: string, fits: (parent: Operand) => boolean): Rule {
  return (spec) => {
    if (!fits(spec.operands.at(-1)!)) throw misfit(spec, needs, spec.operands.slice(-1));
    allData(spec, spec.operands);
    return spec.type;
  };
}

const conditionalBranch = terminator("a condition of type i1", (condition) => condition.type.isInteger(1));
const integerSwitch = terminator("an integer condition", (condition) => condition.type.isInteger());

export const CONTROL_RULES = {
  ret(spec, enclosing): Type {
    const expected = enclosing!.returnType;
    const value = spec.operands[0];
    if (value ? value.type === expected && !expected.isVoid() : expected.isVoid()) return spec.type;
    throw misfit(spec, expected.isVoid() ? "no value in a void function" : `a value of type ${expected.describe()}`);
  },
  br: (spec) => (spec.operands.length === 1 ? successors(spec) : conditionalBranch(spec)),
  switch(spec): Type {
    integerSwitch(spec);
    const seen = new Set<bigint>();
    for (const value of spec.fields.caseValues ?? []) {
      if (seen.has(value)) throw new UsageError(`this switch already has a case for ${value}.`);
      seen.add(value);
    }
    return spec.type;
  },
  indirectbr: terminator("a pointer as its address", (address) => address.type.isPointer()),
  unreachable: (spec) => spec.type,
  resume: terminator("a value that holds data", (exception) => exception.type.holdsData()),
  call,
  invoke: call,
  callbr(spec): Type {
    // LLVM's verifier crashes on any other callee than these.
    const callee = spec.operands.at(-1)!;
    if (callee.isConstant ? callee.describe() === "@llvm.amdgcn.kill" : callee.calleeType()) return call(spec);
    throw misfit(spec, "inline assembly to call", [callee]);
  },
  landingpad(spec): Type {
    if (!spec.type.holdsData()) throw new UsageError(`a landingpad cannot have type ${spec.type.describe()}.`);
    for (const clause of spec.operands) {
      if (clause.isConstant && (clause.type.isPointer() || clause.type.isArray())) continue;
      throw misfit(spec, "constant pointers (catch) or constant arrays (filter) as its clauses", [clause]);
    }
    return spec.type;
  },
  catchswitch: terminator("a catchpad, a cleanuppad or none as its parent", isParentPad),
  catchpad: funcletPad("a catchswitch as its parent", (parent) => parent.opcode === "catchswitch"),
  cleanuppad: funcletPad("a catchpad, a cleanuppad or none as its parent", isParentPad),
  catchret: terminator("a catchpad", (pad) => pad.opcode === "catchpad"),
  cleanupret: terminator("a cleanuppad", (pad) => pad.opcode === "cleanuppad"),
} satisfies Partial<Record<Opcode, Rule>>;
