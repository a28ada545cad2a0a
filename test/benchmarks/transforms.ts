// How many of the corpus's calls are inlined and how fast, and what a structural hash costs after an edit.
// Names of corpus files, such as json-g.ll, choose some.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { inlineCall } from "@llvm-ts/sandbox-ir/transform";
import { corpusPath, corpusTextFiles } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

const RUNS = 5;

function best(work: () => void): number {
  return Math.min(...Array.from({ length: RUNS }, () => cpuTime(work)));
}

function tryInlining(call: sbx.CallBase): boolean {
  using _ = call.sandbox.checkpoint();
  return inlineCall(call).ok;
}

function editAndHash(fn: sbx.Function): void {
  using _ = fn.sandbox.checkpoint();
  sbx.Builder.before(fn.entryBlock!.terminator!).freeze(fn);
  fn.structuralHash();
}

for (const file of process.argv.length > 2 ? process.argv.slice(2) : corpusTextFiles) {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.readModule(corpusPath(file)));
  const functions = sandbox.functions.filter((fn) => !fn.isDeclaration);
  const sizes = new Map(functions.map((fn) => [fn, fn.instructions.length]));
  const sizeOf = (call: sbx.CallBase): number => sizes.get(call.calledFunction!) ?? 0;
  const calls = functions
    .flatMap((fn) => fn.instructions.filter((inst) => inst instanceof sbx.CallBase))
    .filter(sizeOf);
  const inlined = calls.filter(tryInlining);
  const middling = inlined.filter((call) => sizeOf(call) >= 50 && sizeOf(call) <= 200);
  const copied = middling.reduce((sum, call) => sum + sizeOf(call), 0);
  const inlining =
    copied > 0 ? `${((best(() => middling.forEach(tryInlining)) / copied) * 1e-4).toFixed(2)} ms` : "no figure";
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  const first = cpuTime(() => functions.forEach((fn) => fn.structuralHash())) / total;
  const again = best(() => functions.forEach(editAndHash)) / total;
  console.log(
    `${file}: ${inlined.length} of ${calls.length} calls inlined; ${inlining} for 100 instructions, with the revert; ` +
      `hash ${first.toFixed(0)} ns an instruction at first, ${again.toFixed(0)} after an edit`,
  );
}
