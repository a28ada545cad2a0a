// How the analyses read shadows of any class, and check those that users give them.
import { type Attribute, ConstantInt, UsageError } from "@llvm-ts/llvm-core";
import { argumentCount, type FieldName, type FieldValues, mismatch } from "@llvm-ts/llvm-core/internal";
import { ConstantExpr } from "../ir/constants.js";
import { Function } from "../ir/function.js";
import type { GlobalValue } from "../ir/globals.js";
import { Instruction } from "../ir/instruction.js";
import type { CallBase } from "../ir/instructions/index.js";
import type { User } from "../ir/user.js";
import { live, Value } from "../ir/value.js";

/** A live shadow of the class `Class`. */
export function checkShadow<T extends Value>(value: T, Class: { readonly prototype: Value }, what: string): T {
  if (!Object.prototype.isPrototypeOf.call(Class.prototype, value))
    throw mismatch("what is analysed", `${what} of a sandbox`, value);
  live(value);
  return value;
}

export function checkInstruction(inst: Instruction): Instruction {
  return checkShadow(inst, Instruction, "an instruction");
}

export function checkFunction(fn: Function): Function {
  return checkShadow(fn, Function, "a function");
}

/** Gives `first`. */
export function sameSandbox<T extends Value>(first: T, second: Value): T {
  if (first.editor === second.editor) return first;
  throw new UsageError(`${first.describe()} and ${second.describe()} are of different sandboxes.`);
}

/** Of an instruction or a constant expression. */
export function operand(user: Value, index: number): Value {
  return (user as User).operand(index);
}

export function operandsOf(user: Value): Value[] {
  return (user as User).operands.toArray();
}

/** Of an instruction; a constant expression has only its source element type. */
export function field<N extends FieldName>(value: Value, name: N): FieldValues[N] {
  return value instanceof ConstantExpr
    ? (value.sourceElementType as FieldValues[N])
    : value.editor.mirror.field(value.id, name);
}

export function argumentsOf(call: Value): Value[] {
  const operands = operandsOf(call);
  return operands.slice(
    0,
    argumentCount(
      call.opcode!,
      operands.length,
      call.opcode === "callbr" ? (call as CallBase).fields() : { bundles: field(call, "bundles") },
    ),
  );
}

/** The function that a call goes to, if it is called with its own type. */
export function calleeOf(call: Value): Function | undefined {
  const { callee, functionType } = call as CallBase;
  return callee instanceof Function && callee.functionType === functionType ? callee : undefined;
}

/** The attributes of a call and its callee. Slot 0 is the function, 1 the result, and the arguments follow. */
export function attributesAt(call: Value, slot: number): Attribute[] {
  const callee = calleeOf(call);
  const declared = callee && slot < callee.functionType.params.length + 2 ? callee.attributeSlot(slot) : [];
  return [...(field(call, "attributes")[slot] ?? []), ...declared];
}

/** Whether it is a call that only the return of its result may follow. */
export function endsFunction(inst: Instruction): boolean {
  if (inst.opcode !== "call") return false;
  return (
    field(inst, "tailCall") === "musttail" || calleeOf(inst)?.name.startsWith("llvm.experimental.deoptimize") === true
  );
}

export function named(attributes: readonly Attribute[], name: string): boolean {
  return attributes.some((attribute) => attribute.name === name && attribute.kind !== "string");
}

/** Whether the linker, or the loader, may put another definition in its place. */
export function isInterposable(global: GlobalValue): boolean {
  const { linkage } = global;
  if (linkage === "weak" || linkage === "linkonce" || linkage === "common" || linkage === "extern_weak") return true;
  // The C API cannot read `dso_local`, so only what implies it counts.
  if (linkage === "internal" || linkage === "private" || global.visibility !== "default") return false;
  const flag = global.editor.module.module.flags.get("SemanticInterposition")?.value;
  return flag instanceof ConstantInt && flag.value !== 0n;
}
