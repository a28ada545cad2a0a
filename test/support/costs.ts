// LLVM's own verdict on a vectorizer's output.
import { output, run } from "./process.js";
import { llvmTool } from "./tools.js";

/** The sum of all that `print<cost-model>` says of a file, which it verifies too. */
export function totalCost(file: string): number {
  const { status, stderr } = run(llvmTool("opt"), ["-passes=print<cost-model>", "-disable-output", file]);
  if (status !== 0) throw new Error(stderr);
  let sum = 0;
  for (const [, cost] of stderr.matchAll(/^Cost Model: Found (?:an estimated cost|costs) of (?:RThru:)?(-?\d+)/gm))
    sum += Number(cost);
  return sum;
}

/** Runs LLVM's SLP vectorizer, and nothing else, from one text file to another. */
export function runSlp(file: string, out: string): void {
  output(llvmTool("opt"), ["-passes=slp-vectorizer", "-S", file, "-o", out]);
}
