// The results as optimization remarks, one for each seed.
import type { RemarkInit } from "@llvm-ts/remarks";
import { countAttempts, type SeedResult } from "../index.js";
import type { FileResult } from "./outcome.js";

/** A seed that paid is `passed`, and any other `missed`. */
export function toRemarks(results: readonly FileResult[]): RemarkInit[] {
  return results.flatMap(({ functions }) => functions.flatMap((fn) => fn.seeds.map((seed) => toRemark(fn.name, seed))));
}

function toRemark(fn: string, seed: SeedResult): RemarkInit {
  const isPassed = seed.saving > 0;
  const { attempts } = countAttempts([seed]);
  const args = [
    ["String", isPassed ? "vectorized " : "did not vectorize "],
    ["Seed", seed.description],
    ["String", isPassed ? ", saving " : ": "],
    isPassed ? ["Saving", String(seed.saving)] : ["Reason", seed.reason ?? ""],
    ["String", " ("],
    ["Attempts", String(attempts)],
    ["String", attempts === 1 ? " attempt)" : " attempts)"],
  ] as const;
  return {
    kind: isPassed ? "passed" : "missed",
    pass: "llvm-ts-vectorizer",
    name: isPassed ? "Vectorized" : "NotVectorized",
    function: fn,
    location: seed.location,
    args: args.map(([key, value]) => ({ key, value, location: undefined })),
  };
}
