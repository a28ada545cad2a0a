// Times the sandbox beside LLVM's own C++ SandboxIR, on stb.ll of the corpus. Needs g++ and llvm-22-dev.
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { corpusPath, findProgram, output, root, runTool, temporaryFolder } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

const RUNS = 15;
/** Both sides take turns this often, so that a noisy spell hits neither alone. */
const ROUNDS = 3;
const TARGETS = { attempt: 0.5, walk: 0.8, commit: 3, mirror: 4 };

/** The peer cannot stash, so that is held against our own attempt. */
const STASH_TARGET = 1.3;

type Figures = Record<keyof typeof TARGETS | "stash" | "instructions" | "definedByInstruction" | "sites", number>;

/** Nanoseconds of CPU time taken by the fastest run; `prepare` is not timed. */
function fastest(prepare: () => void, work: () => void): number {
  let best = Infinity;
  for (let run = 0; run < RUNS; run++) {
    prepare();
    best = Math.min(best, cpuTime(work));
  }
  return best;
}

function walk(functions: readonly sbx.Function[]): [instructions: number, definedByInstruction: number] {
  let instructions = 0;
  let definedByInstruction = 0;
  for (const fn of functions) {
    for (const block of fn.blocks) {
      for (const inst of block.instructions) {
        instructions++;
        for (const operand of inst.operands) if (operand instanceof sbx.Instruction) definedByInstruction++;
      }
    }
  }
  return [instructions, definedByInstruction];
}

function swapEach(
  sandbox: sbx.Sandbox,
  sites: readonly sbx.BinaryOperator[],
  ending: "revert" | "stash" | "accept",
): void {
  for (const inst of sites) {
    const checkpoint = sandbox.checkpoint();
    const swapped = sbx.Builder.before(inst).binary(inst.opcode, inst.operands.get(1), inst.operands.get(0));
    inst.replaceAllUsesWith(swapped);
    inst.erase();
    if (ending === "revert") checkpoint.revert();
    else if (ending === "stash") checkpoint.stash();
    else checkpoint.accept();
  }
}

function measure(file: string): Figures {
  using context = new llvm.Context();
  const module = context.readModule(file);
  let sandbox = new sbx.Sandbox(module);
  let functions: sbx.Function[] = [];
  const mirror = fastest(
    () => sandbox.dispose(),
    () => {
      sandbox = new sbx.Sandbox(module);
      // Asking for a block mirrors the whole body.
      functions = sandbox.functions.filter((fn) => fn.entryBlock);
    },
  );
  const walked = fastest(
    () => {},
    () => walk(functions),
  );
  const [instructions, definedByInstruction] = walk(functions);
  let sites: sbx.BinaryOperator[] = [];
  const findSites = (): void => {
    sites = functions.flatMap((fn) => fn.instructions.filter((inst) => inst instanceof sbx.BinaryOperator));
  };
  const attempt = fastest(findSites, () => swapEach(sandbox, sites, "revert"));
  const stash = fastest(findSites, () => swapEach(sandbox, sites, "stash"));
  const commit = fastest(findSites, () => swapEach(sandbox, sites, "accept"));
  module.verify();
  return {
    instructions,
    definedByInstruction,
    sites: sites.length,
    mirror: mirror / instructions,
    walk: walked / instructions,
    attempt: attempt / sites.length,
    stash: stash / sites.length,
    commit: commit / sites.length,
  };
}

function buildPeer(folder: string): string {
  const program = join(folder, "sandboxir");
  const flags = runTool("llvm-config", ["--cxxflags", "--ldflags", "--libs"]).trim().split(/\s+/);
  output(findProgram("g++"), ["-O2", "-DNDEBUG", join(root, "test/benchmarks/sandboxir.cpp"), ...flags, "-o", program]);
  return program;
}

using folder = temporaryFolder();
const file = corpusPath("stb.ll");
// An argument names a peer that is built already.
const peer = process.argv[2] ?? buildPeer(folder.path);
const rounds = Array.from({ length: ROUNDS }, () => ({
  theirs: JSON.parse(output(peer, [file])) as Figures,
  ours: measure(file),
}));
for (const count of ["instructions", "definedByInstruction", "sites"] as const) {
  const [{ ours, theirs }] = rounds as [(typeof rounds)[number]];
  if (ours[count] !== theirs[count])
    throw new Error(`the two sides did different work: ${ours[count]} and ${theirs[count]} ${count}.`);
}
const best = (side: "ours" | "theirs", name: keyof Figures): number =>
  Math.min(...rounds.map((round) => round[side][name]));

function show(name: keyof Figures, base: number, baseName: string, target: number): void {
  const ours = best("ours", name);
  const verdict = `target ${target}: ${ours / base <= target ? "met" : "MISSED"}`;
  console.log(
    `${name}: ${ours.toFixed(0)} ns against ${base.toFixed(0)} ns ${baseName}, ${(ours / base).toFixed(2)}x (${verdict})`,
  );
}

for (const [name, target] of Object.entries(TARGETS) as [keyof Figures, number][])
  show(name, best("theirs", name), "in C++", target);
show("stash", best("ours", "attempt"), "for an attempt", STASH_TARGET);
