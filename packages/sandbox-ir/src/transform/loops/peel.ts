// Peeling: the first iterations of a loop as straight-line code ahead of it.
import { checkInteger } from "@llvm-ts/llvm-core/internal";
import type { Loop } from "../../analysis/index.js";
import { mapped, type ValueMap } from "../clone.js";
import { attempt, type Outcome } from "../outcome.js";
import { redirect, terminatorOf } from "../values.js";
import { type Body, bodyOf, checkCopyable, copyLoop, nextValues } from "./copy.js";
import { changeHints, loopHints } from "./hints.js";
import { checkLoop, simplify } from "./simplify.js";

const PEELED = "llvm.loop.peeled.count";

/** Puts `count` copies of the body between the preheader and the loop. Each keeps its exits. */
export function peel(body: Body, count: number): ValueMap[] {
  const { header, latch, preheader, carried } = body;
  checkCopyable(body, count);
  let values = carried.map(({ start }) => start);
  let [from, to] = [preheader, header];
  const maps = Array.from({ length: count }, () => {
    const map = copyLoop(body, ".peel", header, values);
    redirect(from, to, mapped(map, header));
    [from, to, values] = [mapped(map, latch), mapped(map, header), nextValues(body, map)];
    terminatorOf(from).metadata.delete("llvm.loop");
    return map;
  });
  redirect(from, to, header);
  carried.forEach(({ phi }, index) => {
    phi.setIncomingValueFor(preheader, values[index]!);
    phi.replaceIncomingBlock(preheader, from);
  });
  return maps;
}

/** Runs a loop's first `count` iterations ahead of it, and leaves it simplified. `maps` lead to the copies, in order. */
export function peelLoop(loop: Loop, count: number): Outcome<{ readonly maps: ValueMap[] }> {
  const sandbox = checkLoop(loop);
  checkInteger(count, "the number of iterations to peel");
  return attempt(sandbox, () => {
    const body = bodyOf(loop);
    if (count === 0) return { maps: [] };
    const earlier = loopHints(loop).get(PEELED);
    const maps = peel(body, count);
    changeHints([terminatorOf(body.latch)], {
      [PEELED]: count + (typeof earlier === "number" ? earlier : 0),
      "llvm.loop.estimated_trip_count": undefined,
    });
    simplify(loop);
    return { maps };
  });
}
