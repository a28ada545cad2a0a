// A judge for the vectorizer that believes the clock, not the cost model.
import type { Candidate } from "../index.js";
import { timeFunctions } from "./index.js";

/** A smaller share of a call's time cannot be told from noise. */
const MIN_GAIN = 0.02;

/** Gives the nanoseconds that a candidate saves. It vetoes all in a function that it cannot run, and notes why. */
export function measuringJudge(undriven: Map<string, string>): (candidate: Candidate) => number {
  return (candidate) => {
    const { name } = candidate.fn;
    if (undriven.has(name)) return 0;
    using before = candidate.baseline();
    using after = candidate.fn.preview({ dependencies: "define" });
    const timing = timeFunctions({ before: before.toBitcode(), after: after.toBitcode() }, [name]).get(name)!;
    if ("detail" in timing) {
      undriven.set(name, timing.detail);
      return 0;
    }
    const gain = timing.before - timing.after;
    return gain > MIN_GAIN * timing.before ? gain : 0;
  };
}
