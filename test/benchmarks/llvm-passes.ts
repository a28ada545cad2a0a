// What it costs to run LLVM's passes in a checkpoint and revert, beside the same passes in llvm-core.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { corpusPath } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

const PIPELINE = "sroa,early-cse,instcombine,simplifycfg,gvn";
const ROUNDS = 5;
const ATTEMPTS = 10_000;
/** The size of the function that the attempts are made on, in instructions. */
const ATTEMPT_SIZE = 60;

function inCore(file: string, isByFunction: boolean): number {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(file));
  module.verify();
  if (!isByFunction) return cpuTime(() => module.runPasses(`function(${PIPELINE})`));
  return cpuTime(() => {
    for (const fn of module.functions) if (!fn.isDeclaration) fn.runPasses(PIPELINE);
  });
}

function attempt(sandbox: sbx.Sandbox, fn: sbx.Function): void {
  const checkpoint = sandbox.checkpoint();
  fn.runPasses(PIPELINE);
  checkpoint.revert();
}

/** It includes mirroring each function. */
function inSandbox(file: string): number {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.readModule(corpusPath(file)));
  return cpuTime(() => {
    for (const fn of sandbox.functions) if (!fn.isDeclaration) attempt(sandbox, fn);
  });
}

function growth(file: string): number {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.readModule(corpusPath(file)));
  const distance = (fn: sbx.Function): number => Math.abs(fn.instructions.length - ATTEMPT_SIZE);
  const withSlots = sandbox.functions.filter((fn) => fn.instructions.at(0) instanceof sbx.AllocaInst);
  const fn = withSlots.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  for (let count = 0; count < ATTEMPTS / 10; count++) attempt(sandbox, fn);
  const before = process.memoryUsage.rss();
  for (let count = 0; count < ATTEMPTS; count++) attempt(sandbox, fn);
  return (process.memoryUsage.rss() - before) / 1e6;
}

const FILES = ["stb.ll", "stb-g.ll"];
// First, while there is no freed memory that growth could hide in.
const grown = process.argv.includes("--time") ? [] : FILES.map(growth);
grown.forEach((megabytes, index) =>
  console.log(`${FILES[index]}: grew ${megabytes.toFixed(1)} MB over ${ATTEMPTS} attempts`),
);
for (const file of FILES) {
  const rounds = Array.from({ length: ROUNDS }, () => [inSandbox(file), inCore(file, true), inCore(file, false)]);
  const [ours, byFunction, atOnce] = [0, 1, 2].map((column) => Math.min(...rounds.map((round) => round[column]!)));
  const ms = (time: number): string => `${(time / 1e6).toFixed(0)} ms`;
  const against = (time: number): string => `${ms(time)} (${(ours! / time).toFixed(2)}×)`;
  console.log(`${file}: run and revert ${ms(ours!)}, at first ${ms(rounds[0]![0]!)}`);
  console.log(`  llvm-core, by function ${against(byFunction!)}, on the module at once ${against(atOnce!)}`);
}
