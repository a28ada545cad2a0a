// `getelementptr`, for one lane.
import * as llvm from "@llvm-ts/llvm-core";
import { addressOf } from "../memory/block.js";
import { type Form, type Forms, laneOf, POINTER } from "../values/form.js";
import { unsupported } from "../values/stop.js";
import { anything, type Integer, isPoison, isUndefined, POISON, type Scalar, settle, wrap } from "../values/value.js";
import type { Run } from "./run.js";

export interface AddressFlags {
  readonly inBounds?: boolean;
  readonly nusw?: boolean;
  readonly nuw?: boolean;
}

/** Takes the pointer and then the indices. A constant has no run, and its flags are taken on trust. */
export type Addressing = (run: Run | undefined, operands: readonly Scalar[]) => Scalar;

export function addressing(
  forms: Forms,
  source: llvm.Type,
  indices: readonly llvm.Value[],
  flags: AddressFlags,
): Addressing {
  const { inBounds, nusw, nuw } = flags;
  const { layout } = forms;
  if (source.isScalable()) throw unsupported("scalable vectors");
  // Each index adds itself times a stride, or the fixed offset of a struct's member.
  const steps: { form: Form; stride: number; fixed: number }[] = [];
  let type: llvm.Type | undefined;
  for (const index of indices) {
    const form = laneOf(forms.of(index.type));
    if (type?.isStruct()) {
      const member = Number(
        ((index instanceof llvm.ConstantInt ? index : (index as llvm.Constant).splatValue) as llvm.ConstantInt).value,
      );
      steps.push({ form, stride: 0, fixed: layout.offsetOf(type, member) });
      type = type.elements[member]!;
    } else {
      type = type ? type.subtypes[0]! : source;
      steps.push({ form, stride: layout.sizeOf(type), fixed: 0 });
    }
  }

  const farOff = (pointer: Integer, index: Integer, stride: number, fixed: number): Scalar => {
    const offset = BigInt.asIntN(64, BigInt(index)) * BigInt(stride) + BigInt(fixed);
    const sum = BigInt.asUintN(64, BigInt(pointer)) + offset;
    const wraps = BigInt.asIntN(64, offset) !== offset || BigInt.asUintN(64, sum) !== sum;
    return offset !== 0n && (inBounds || ((nusw || nuw) && wraps)) ? POISON : wrap(64, sum);
  };

  return (run, operands) => {
    let pointer = run ? settle(run, POINTER, operands[0]!) : operands[0]!;
    for (let position = 0; position < steps.length; position++) {
      const { form, stride, fixed } = steps[position]!;
      const index = run ? settle(run, form, operands[position + 1]!) : operands[position + 1]!;
      if (typeof pointer === "object" || typeof index === "object") {
        return inBounds || nusw || nuw || operands.some(isPoison)
          ? POISON
          : anything(POINTER, operands.some(isUndefined));
      }
      const offset = Number(index) * stride + fixed;
      if (offset === 0) continue;
      if (nuw && offset < 0) return POISON;
      const next = Number(pointer) + offset;
      if (
        typeof pointer !== "number" ||
        !Number.isSafeInteger(offset) ||
        !Number.isSafeInteger(next) ||
        next < 0 ||
        pointer < 0
      ) {
        pointer = farOff(pointer, index, stride, fixed);
        continue;
      }
      if (inBounds && run) {
        const block = run.memory.blockOf(pointer);
        const base = block ? addressOf(block.slot) : 0;
        if (!block || !run.memory.spans(block, Math.min(pointer, next) - base, Math.max(pointer, next) - base))
          return POISON;
      }
      pointer = next;
    }
    return pointer;
  };
}
