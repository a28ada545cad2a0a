// How long a check takes, and how the asynchronous calls treat the event loop.
import { setTimeout } from "node:timers/promises";
import { compare } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import { corpusPath, root, runTool } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

const ROUNDS = 5;
const SMALL = 50;

const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;
const report = (label: string, milliseconds: number): void =>
  console.log(`${label.padEnd(64)} ${milliseconds.toFixed(1).padStart(7)} ms`);
const best = (work: () => void): number => Math.min(...Array.from({ length: ROUNDS }, () => cpuTime(work))) / 1e6;

function checkAll(label: string, before: llvm.Module, pipeline: string, largest: number): void {
  using after = before.clone();
  after.runPasses(pipeline);
  const pairs = before.functions
    .map((fn) => [fn, after.functions.require(fn.name)] as const)
    .filter(([old, now]) => old.instructions.length <= largest && old.instructions.length !== now.instructions.length);
  const times = pairs.map((pair) => best(() => compare(...pair)));
  report(`${label}: median check of ${pairs.length}`, median(times));
  report(`${label}: slowest check`, Math.max(...times));
}

using context = new llvm.Context();
checkAll(`cglm, up to ${SMALL} instructions`, context.readModule(corpusPath("cglm.ll")), "slp-vectorizer", SMALL);
const flags = [
  "-O2",
  "-march=haswell",
  "-fno-vectorize",
  "-fno-slp-vectorize",
  "-fno-unroll-loops",
  "-S",
  "-emit-llvm",
  "-o",
  "-",
];
checkAll(
  "loop kernels",
  context.parseModule(runTool("clang", [...flags, `${root}/test/benchmarks/loops/kernels.c`])),
  "loop-vectorize",
  Infinity,
);

const stb = (): llvm.Module => context.readModule(corpusPath("stb.ll"));
const sample = stb();
report(
  "stb: verify, write and read bitcode",
  best(() => (sample.verify(), context.parseModule(sample.toBitcode()).dispose())),
);
const stalls: number[] = [];
for (let round = 0; round < 3; round++) {
  const module = stb();
  const start = process.cpuUsage();
  await module.runPassesAsync("instsimplify");
  const { user, system } = process.cpuUsage(start);
  stalls.push((user + system) / 1000);
}
report("stb: all that this process does for runPassesAsync", Math.min(...stalls));

const cancels: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const controller = new AbortController();
  const running = sample.runPassesAsync("default<O3>", { signal: controller.signal }).catch(() => {});
  await setTimeout(500);
  const start = performance.now();
  controller.abort();
  await running;
  cancels.push(performance.now() - start);
}
report("stb: from a cancel to the rejection, at worst (wall clock)", Math.max(...cancels));
