// Runs of stores to consecutive addresses.
import * as sbx from "@llvm-ts/sandbox-ir";
import { accessSize, addressOf } from "@llvm-ts/sandbox-ir/analysis";
import type { Fault } from "../fault.js";
import { groupBy, isLiteral, lastOf } from "../pack/lanes.js";
import { inheritAccess, obstacle } from "../pack/memory.js";
import { outlook } from "../pack/outlook.js";
import type { Packer } from "../pack/packer.js";
import { eraseAll, settle } from "../pack/settle.js";
import { isPackableAccess } from "../pack/shape.js";
import { similarity } from "../pack/similarity.js";
import { siteAt, type Workspace } from "../pack/workspace.js";
import type { Seed } from "./seed.js";

export function* stores(block: sbx.BasicBlock, space: Workspace): Iterable<Seed<sbx.StoreInst>> {
  const all = [...block.instructions].filter((inst) => inst instanceof sbx.StoreInst).filter(isPackableAccess);
  if (all.length < 2) return;
  for (const run of groupBy(all, (store) => `${addressOf(store).key} ${store.value.type.handle}`)
    .flatMap(rounds)
    .flatMap(runs)) {
    const { type } = run[0]!.value;
    yield {
      kind: "stores",
      description: `${run.length} stores of ${type.toString()}`,
      roots: run,
      width: space.lanesPerRegister(type),
      affinity: (a, b) =>
        check([a, b]) ? 0 : isLiteral(a.value) || isLiteral(b.value) ? 1 : similarity(space, a.value, b.value, 0),
      isPromising: (slice) =>
        slice.length > 2 ||
        outlook(
          space,
          slice.map((store) => store.value),
        ) >= -1,
      check,
      rewrite,
    };
  }
}

/** Starts a new group each time that an address is written again. */
function rounds(group: sbx.StoreInst[]): sbx.StoreInst[][] {
  const result = [new Map<number, sbx.StoreInst>()];
  for (const store of group) {
    const { offset } = addressOf(store);
    if (result.at(-1)!.has(offset)) result.push(new Map());
    result.at(-1)!.set(offset, store);
  }
  return result.map((round) => [...round.values()]);
}

function runs(group: sbx.StoreInst[]): sbx.StoreInst[][] {
  const result: sbx.StoreInst[][] = [];
  let end: number | undefined;
  for (const store of group.sort((a, b) => addressOf(a).offset - addressOf(b).offset)) {
    if (addressOf(store).offset !== end) result.push([]);
    result.at(-1)!.push(store);
    end = addressOf(store).offset + accessSize(store)!;
  }
  return result.filter((run) => run.length > 1);
}

function check(slice: readonly sbx.StoreInst[]): Fault | undefined {
  return obstacle(slice, lastOf(slice));
}

function rewrite(slice: readonly sbx.StoreInst[], packer: Packer): void {
  // The stores go down first, so that loads are placed against the final order.
  const last = lastOf(slice);
  const others = slice.filter((store) => store !== last);
  for (const store of others) store.moveBefore(last);
  packer.claim(slice);
  const vector = packer.pack(
    slice.map((store) => store.value),
    siteAt(others[0]!),
  );
  packer.emit(last, slice[0]!, (builder) => {
    const store = builder.store(vector, slice[0]!.pointer);
    inheritAccess(store, slice, true);
    return store;
  });
  eraseAll(packer, slice);
  settle(packer);
}
