// A judge for the vectorizer that believes the clock, not the cost model.
import type { Example } from "@llvm-ts/compare";
import type { Candidate } from "../index.js";
import { tryTiming } from "./index.js";

/** A smaller share of a call's time cannot be told from noise. */
const MIN_GAIN = 0.02;

/** Gives the nanoseconds that a candidate saves. It vetoes all in a function that it cannot run, and notes why. */
export function measuringJudge(undriven: Map<string, string>): (candidate: Candidate) => number {
  // Finding an input costs more than timing on it, and all of a function's candidates should meet the same one.
  const inputs = new WeakMap<Candidate["fn"], Example>();
  return (candidate) => {
    const { fn } = candidate;
    if (undriven.has(fn.name)) return 0;
    using module = candidate.baseline();
    const timings = tryTiming(module.functions.at(0)!, fn, { input: inputs.get(fn) });
    if ("detail" in timings) {
      undriven.set(fn.name, timings.detail);
      return 0;
    }
    const [before, after] = timings;
    inputs.set(fn, before.input);
    const gain = before.nanoseconds - after.nanoseconds;
    return gain > MIN_GAIN * before.nanoseconds ? gain : 0;
  };
}
