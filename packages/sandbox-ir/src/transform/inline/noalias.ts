// What `noalias` on a parameter promises, kept as alias scopes once the parameter is gone.
import * as llvm from "@llvm-ts/llvm-core";
import { Argument, type Builder, type CallBase, type Function, Instruction, type Value } from "../../index.js";
import { mapped, type ValueMap } from "../clone.js";
import { newScope, nodesIn, SCOPE_DECLARATION } from "../metadata.js";
import { intrinsicOf } from "../values.js";

/** How many values are looked at to find what one access points into. */
const MAX_STEPS = 64;

/** All the pointers that an instruction reaches memory through, if they are known. */
function pointersOf(inst: Instruction): Value[] | undefined {
  if (inst.opcode === "store") return [inst.operands.get(1)];
  if (inst.opcode === "load" || inst.opcode === "atomicrmw" || inst.opcode === "cmpxchg") return [inst.operands.get(0)];
  if (!/^llvm\.mem(cpy|move|set)$/.test(intrinsicOf(inst) ?? "")) return undefined;
  return (inst as CallBase).args.filter((arg) => arg.type.isPointer());
}

/** The arguments, allocas and constants that some pointers are based on; undefined if one comes from elsewhere. */
function originsOf(pointers: readonly Value[]): Value[] | undefined {
  const reached = new Set(pointers);
  const origins: Value[] = [];
  for (const value of reached) {
    if (reached.size > MAX_STEPS) return undefined;
    if (!(value instanceof Instruction) || value.opcode === "alloca") origins.push(value);
    else if (!["getelementptr", "addrspacecast", "phi", "select"].includes(value.opcode)) return undefined;
    else for (const operand of value.operands) if (operand.type.isPtrOrPtrVector()) reached.add(operand);
  }
  return origins;
}

/** Declares a scope for each `noalias` parameter with `builder`, and puts the copies of `body` in or outside of it. */
export function addArgumentScopes(
  callee: Function,
  body: readonly Instruction[],
  map: ValueMap,
  builder: Builder,
): void {
  const { context, sandbox } = callee;
  const params = callee.params.filter((param) => param.hasUses && param.attributes.has("noalias"));
  if (params.length === 0) return;
  const accesses = body.flatMap((inst) => {
    const pointers = pointersOf(inst);
    const origins = pointers && originsOf(pointers);
    return origins ? [{ copy: mapped(map, inst), origins }] : [];
  });
  if (accesses.length < 2) return;
  const domain = newScope(context);
  const scopes = new Map(params.map((param) => [param, newScope(context, domain)]));
  for (const scope of scopes.values())
    builder.intrinsic(SCOPE_DECLARATION, [
      sandbox.get(llvm.MetadataAsValue.get(context, llvm.MDNode.get(context, [scope]))),
    ]);
  for (const { copy, origins } of accesses) {
    const add = (kind: string, members: readonly Argument[]): void => {
      const list = [...nodesIn(copy.metadata.get(kind)), ...members.map((param) => scopes.get(param)!)];
      if (members.length > 0) copy.metadata.set(kind, llvm.MDNode.get(context, list));
    };
    add(
      "noalias",
      params.filter((param) => !origins.includes(param)),
    );
    if (origins.every((origin) => origin instanceof Argument && scopes.has(origin)))
      add("alias.scope", origins as Argument[]);
  }
}
