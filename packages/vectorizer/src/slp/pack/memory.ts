// When loads and stores may move, and what a vector access inherits from its lanes.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { addressOf, alias, dependency, effectsOf } from "@llvm-ts/sandbox-ir/analysis";
import { blocked, type Fault } from "../fault.js";

type Access = sbx.LoadInst | sbx.StoreInst;

/** No access moves further than this many instructions, which keeps the time linear in the size of a block. */
const MAX_DISTANCE = 600;

/** Why the accesses cannot all happen where `target`, one of them, does; `undefined` if they can. */
export function obstacle(accesses: readonly Access[], target: Access): Fault | undefined {
  for (const step of ["next", "previous"] as const) {
    const waiting = new Set(
      accesses.filter((access) => (step === "next" ? target.comesBefore(access) : access.comesBefore(target))),
    );
    let distance = 0;
    for (let inst = target[step]!; waiting.size > 0; inst = inst[step]!) {
      if (++distance > MAX_DISTANCE) {
        const reason = `the accesses are more than ${MAX_DISTANCE} instructions apart`;
        return { reason, instructions: [target, ...waiting], advice: "Write them next to each other." };
      }
      if (waiting.delete(inst as Access) || !mayInterfere(inst, target)) continue;
      for (const access of waiting) {
        const kind = step === "next" ? dependency(inst, access) : dependency(access, inst);
        if (kind && (kind !== "use" || mayOverwrite(inst, access))) return blocked(access, inst, kind);
      }
    }
  }
  return undefined;
}

/** A scalar load stays for those that use it, so a use is in the way only if it also writes. */
function mayOverwrite(inst: sbx.Instruction, access: Access): boolean {
  if (!(inst instanceof sbx.StoreInst)) return effectsOf(inst).writes || effectsOf(inst).mayNotContinue;
  return !inst.isSimple || alias(inst, access) !== "no";
}

function mayInterfere(inst: sbx.Instruction, access: Access): boolean {
  if (inst instanceof sbx.LoadInst) return access instanceof sbx.StoreInst || !inst.isSimple;
  return !(inst instanceof sbx.BinaryOperator || inst instanceof sbx.GetElementPtrInst || inst instanceof sbx.CastInst);
}

/** The address of `wanted`, worked out from that of `anchor`, which is ready earlier. */
export function addressFrom(builder: sbx.Builder, anchor: Access, wanted: Access): sbx.Instruction {
  const { i8, i64 } = anchor.type.context.types;
  return builder.gep(i8, anchor.pointer, [
    llvm.ConstantInt.get(i64, addressOf(wanted).offset - addressOf(anchor).offset),
  ]);
}

/** Gives a vector access the alignment of its lowest lane, and with `exact` lanes, what they all promise. */
export function inheritAccess(vector: Access, lanes: readonly Access[], exact: boolean): void {
  vector.alignment = lanes[0]!.alignment;
  if (exact) vector.mergeFrom(lanes);
}
