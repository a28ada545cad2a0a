// Whether the vectorizer's saving is real: times its code against that of LLVM's slp-vectorizer, in a native loop.
// Usage: npm run bench -- vectorizer-speed [FILE] [--all] [options of the vectorizer]
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as llvm from "@llvm-ts/llvm-core";
import { built, corpusPath, output, runTool, temporaryFolder } from "../support/index.js";

type Timings = Map<string, { before: number; after: number } | { detail: string }>;
type TimeFunctions = (versions: { before: Uint8Array; after: Uint8Array }, names: string[]) => Timings;

const ROUNDS = 3;
const SHOWN = 8;

const args = process.argv.slice(2).filter((arg) => arg !== "--all");
const input = /^[^-]/.test(args[0] ?? "") ? args.shift()! : corpusPath("cglm.ll");
const vectorizer = built("packages/vectorizer/dist");
const { timeFunctions } = (await import(pathToFileURL(join(vectorizer, "check/index.js")).href)) as {
  timeFunctions: TimeFunctions;
};

using folder = temporaryFolder();
const files = { scalar: input, slp: join(folder.path, "slp.bc"), ours: join(folder.path, "ours.bc") };
runTool("opt", ["-passes=slp-vectorizer", input, "-o", files.slp]);
output(process.execPath, [join(vectorizer, "cli/main.js"), input, "-o", files.ours, ...args]);

/** A module's bitcode, and the opcodes and types in each of its functions. */
function read(file: string): { bitcode: Uint8Array; bodies: Map<string, string> } {
  using context = new llvm.Context();
  const module = context.readModule(file);
  const bodyOf = (fn: llvm.Function): string =>
    fn.instructions.map((inst) => `${inst.opcode} ${inst.type.toString()}`).join();
  return { bitcode: module.toBitcode(), bodies: new Map(module.functions.map((fn) => [fn.name, bodyOf(fn)])) };
}

const [scalar, slp, ours] = [read(files.scalar), read(files.slp), read(files.ours)];
const names = [...scalar.bodies]
  .filter(([name, body]) => slp.bodies.get(name) !== body || ours.bodies.get(name) !== body)
  .map(([name]) => name);

/** For each function that can be driven, the round with the median ratio. Each round compiles anew. */
function race(before: Uint8Array, after: Uint8Array): { name: string; before: number; after: number }[] {
  const rounds = Array.from({ length: ROUNDS }, () => timeFunctions({ before, after }, names));
  return names.flatMap((name) => {
    const timings = rounds.map((round) => round.get(name)!).filter((timing) => "before" in timing);
    const median = timings.sort((a, b) => a.after / a.before - b.after / b.before)[timings.length >> 1];
    return median ? [{ name, ...median }] : [];
  });
}

function report(label: string, rows: ReturnType<typeof race>): void {
  const mean = Math.exp(rows.reduce((sum, { before, after }) => sum + Math.log(after / before), 0) / rows.length);
  console.log(`${label.padEnd(40)} ${mean.toFixed(3)}  (${rows.length} of ${names.length} functions)`);
}

console.log("Time of a call, by geometric mean over the functions that either vectorizer changes. Lower is faster.");
const rows = race(slp.bitcode, ours.bitcode).sort((a, b) => b.after / b.before - a.after / a.before);
report("ours / slp-vectorizer", rows);
report("ours / scalar", race(scalar.bitcode, ours.bitcode));
report("slp-vectorizer / scalar", race(scalar.bitcode, slp.bitcode));
report("slp-vectorizer / itself (the noise)", race(slp.bitcode, slp.bitcode));

console.log(`\n${"function".padEnd(40)} slp (ns)  ours (ns)  ratio`);
for (const [index, { name, before, after }] of rows.entries()) {
  if (!process.argv.includes("--all") && index >= SHOWN && index < rows.length - SHOWN) continue;
  console.log(
    `${name.padEnd(40)} ${before.toFixed(2).padStart(8)} ${after.toFixed(2).padStart(10)} ${(after / before).toFixed(2).padStart(6)}`,
  );
}
