// The stack memory of an inlined function.
import * as llvm from "@llvm-ts/llvm-core";
import { has } from "@llvm-ts/llvm-core/internal";
import { AllocaInst, type BasicBlock, Builder, type CallBase, ConstantInt, type Function } from "../../index.js";
import type { Instruction, Value } from "../../index.js";
import { atStart, isLifetimeMarker } from "../values.js";

/** A `byval` argument, and the caller's memory for the callee's copy of it. */
export interface ByValue {
  readonly index: number;
  readonly slot: AllocaInst;
}

export function allocateByValue(call: CallBase, callee: Function): ByValue[] {
  return callee.params.toArray().flatMap((param, index) => {
    const read = (name: string): unknown => (call.argAttributes(index).get(name) ?? param.attributes.get(name))?.value;
    const type = param.type.isPointer() && read("byval");
    if (!(type instanceof llvm.Type)) return [];
    const { addressSpace } = param.type as llvm.PointerType;
    const slot = atStart(call.function.entryBlock!).alloca(type, { name: param.name, addressSpace });
    slot.alignment = Math.max(
      slot.alignment,
      Number(read("align") ?? 1),
      Number(param.attributes.get("align")?.value ?? 1),
    );
    return { index, slot };
  });
}

function mark(builder: Builder, which: "start" | "end", slot: AllocaInst): void {
  const size = has("lifetimesWithoutSize") ? [] : [llvm.ConstantInt.get(slot.context.types.i64, -1)];
  builder.intrinsic(`llvm.lifetime.${which}`, [...size, slot]);
}

function copyArgument(builder: Builder, { slot }: ByValue, source: Value): void {
  const { i1, i64 } = slot.context.types;
  const size = llvm.ConstantInt.get(i64, slot.module.llvm.dataLayout.storeSizeOf(slot.allocatedType));
  builder.intrinsic("llvm.memcpy", [slot, source, size, llvm.ConstantInt.get(i1, false)]);
}

/**
 * Moves the static allocas of the inlined `blocks` to the caller's entry, and says when they live, so that they can
 * share stack with others. What dynamic allocas take is given back at the `returns`. The set-up goes ahead of the call.
 */
export function setUpFrame(
  call: CallBase,
  blocks: readonly BasicBlock[],
  returns: readonly Instruction[],
  byValue: readonly ByValue[],
): void {
  const allocas = blocks.flatMap((block) => block.instructions.filter((inst) => inst instanceof AllocaInst));
  const fixed = allocas.filter((slot) => slot.parent === blocks[0] && slot.count instanceof ConstantInt);
  for (const slot of fixed.toReversed()) {
    slot.moveBefore(call.function.entryBlock!.instructions.get(0));
    slot.debugLocation = undefined;
  }
  const unmarked = [...byValue.map(({ slot }) => slot), ...fixed.filter((slot) => !slot.users.some(isLifetimeMarker))];
  const dynamic = fixed.length < allocas.length && allocas[0]!;
  const builder = Builder.before(call);
  const stack = dynamic && builder.intrinsic("llvm.stacksave", [], { name: "stack", returnType: dynamic.type });
  for (const slot of unmarked) mark(builder, "start", slot);
  for (const argument of byValue) copyArgument(builder, argument, call.args.get(argument.index));
  for (const place of returns) {
    for (const slot of unmarked) mark(Builder.before(place), "end", slot);
    if (stack) Builder.before(place).intrinsic("llvm.stackrestore", [stack]);
  }
}
