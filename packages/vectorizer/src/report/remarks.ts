// The results as optimization remarks, one for each loop and seed.
import type { RemarkInit } from "@llvm-ts/remarks";
import { countAttempts, type Place, type SeedResult } from "../results.js";
import { type FileResult, outcomeOf } from "./outcome.js";

/** A loop or seed that paid is `passed`, and any other `missed`, as is a function that was skipped. */
export function toRemarks(results: readonly FileResult[]): RemarkInit[] {
  return results.flatMap(({ functions }) =>
    functions.flatMap(({ name, seeds, skipped }) =>
      skipped ? skipRemark(name, skipped) : seeds.map((seed) => toRemark(name, seed)),
    ),
  );
}

const PASS = "llvm-ts-vectorizer";
const locationOf = (place: Place | undefined): Place | undefined =>
  place && { file: place.file, line: place.line, column: place.column };
const arg = (
  key: string,
  value: string,
  place?: Place,
): { key: string; value: string; location: Place | undefined } => ({ key, value, location: locationOf(place) });

function skipRemark(fn: string, attribute: string): RemarkInit {
  const args = [arg("String", "skipped a function marked "), arg("Attribute", attribute)];
  return { kind: "missed", pass: PASS, name: "Skipped", function: fn, args };
}

function toRemark(fn: string, seed: SeedResult): RemarkInit {
  const { attempts } = countAttempts([seed]);
  const [isPassed, isLeft] = [seed.saving > 0, outcomeOf(seed) === "llvm"];
  const args = [
    arg("String", isPassed ? "vectorized " : isLeft ? "LLVM's vectorizer takes this " : "did not vectorize "),
    arg(seed.kind === "loop" ? "Loop" : "Seed", seed.description),
    arg("String", isPassed ? ", saving " : ": "),
    isPassed ? arg("Saving", String(Number(seed.saving.toFixed(2)))) : arg("Reason", seed.reason ?? ""),
    arg("String", " ("),
    arg("Attempts", String(attempts)),
    arg("String", attempts === 1 ? " attempt)" : " attempts)"),
    ...(seed.culprits ?? []).flatMap(({ text, location }, index) => [
      arg("String", index === 0 ? ". At fault: " : "; "),
      arg("Instruction", text, location),
    ]),
    ...(seed.advice ? [arg("String", ". "), arg("Advice", seed.advice)] : []),
  ];
  const name = isPassed ? "Vectorized" : isLeft ? "LeftToLLVM" : "NotVectorized";
  return {
    kind: isPassed || isLeft ? "passed" : "missed",
    pass: PASS,
    name,
    function: fn,
    location: locationOf(seed.location),
    args,
  };
}
