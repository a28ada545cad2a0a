// What the code around a load does with the memory around it.
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, addressOf } from "@llvm-ts/sandbox-ir/analysis";
import { shapeOf } from "./shape.js";

/** How many instructions either way are looked at. */
const REACH = 64;

/** How many elements after `origin` an access with the same base begins. */
export function slotOf(access: sbx.LoadInst | sbx.StoreInst, origin: sbx.LoadInst): number {
  return (addressOf(access).offset - addressOf(origin).offset) / accessSize(origin)!;
}

/** The loads like `origin`, nearest last, and the first and last slot of each store. */
export function neighboursOf(origin: sbx.LoadInst): { loads: sbx.LoadInst[]; written: number[] } {
  const loads: sbx.LoadInst[] = [];
  const written: number[] = [];
  const { key } = addressOf(origin);
  const visit = (inst: sbx.Instruction | undefined): void => {
    if (inst instanceof sbx.LoadInst && shapeOf(inst) === shapeOf(origin)) loads.push(inst);
    if (inst instanceof sbx.StoreInst && addressOf(inst).key === key) {
      const slot = slotOf(inst, origin);
      written.push(slot, slot + (accessSize(inst) ?? 0) / accessSize(origin)! - 1);
    }
  };
  for (let distance = 0, up = origin.previous, down = origin.next; distance < REACH && (up ?? down); distance++) {
    visit(up);
    visit(down);
    up = up?.previous;
    down = down?.next;
  }
  return { loads: loads.reverse(), written };
}
