// Times llvm-core beside llvmlite, and its start-up beside an empty Node script.
// Needs a Python with llvmlite: LLVMLITE_PYTHON names one, or micromamba makes one in the project's cache.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { corpusPath, findProgram, linkPackages, output, root, temporaryFolder } from "../support/index.js";

const BUILT = 100_000;
const RUNS = 5;
/** Both sides take turns this often, so that a noisy spell hits neither alone. */
const ROUNDS = 3;
/** How many times as fast we mean to be. */
const TARGETS = { visit: 20, build: 10 };

type Figures = Record<keyof typeof TARGETS, number>;

/** The least time that `work` takes for each unit that it reports; `prepare` is not timed. */
function fastest<T>(runs: number, prepare: () => T, work: (prepared: T) => number): number {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const prepared = prepare();
    const start = performance.now();
    const units = work(prepared);
    best = Math.min(best, ((performance.now() - start) * 1e6) / units);
  }
  return best;
}

function visit(module: llvm.Module): number {
  let instructions = 0;
  let definedByInstruction = 0;
  for (const fn of module.functions) {
    for (const block of fn.blocks) {
      for (const inst of block.instructions) {
        instructions++;
        for (const operand of inst.operands) if (operand instanceof llvm.Instruction) definedByInstruction++;
      }
    }
  }
  if (definedByInstruction === 0) throw new Error("the walk saw no operands.");
  return instructions;
}

function build(module: llvm.Module): number {
  const { i32 } = module.context.types;
  const fn = module.functions.add("f", llvm.FunctionType.get(i32, [i32, i32]));
  const builder = llvm.Builder.atEnd(fn.blocks.add());
  const other = fn.params.get(1);
  let total: llvm.Value = fn.params.get(0);
  for (let count = 0; count < BUILT; count++) total = builder.add(total, other);
  builder.ret(total);
  return BUILT;
}

function python(): string {
  if (process.env.LLVMLITE_PYTHON) return process.env.LLVMLITE_PYTHON;
  const prefix = join(root, ".cache/llvmlite");
  if (!existsSync(prefix))
    output(findProgram("micromamba"), [
      "create",
      "-qy",
      "-p",
      prefix,
      "--override-channels",
      "-c",
      "conda-forge",
      "llvmlite",
    ]);
  return join(prefix, "bin/python");
}

/** Milliseconds that importing, loading LLVM and making a module add to an empty script. The two take turns. */
function startUp(): number {
  using folder = temporaryFolder();
  linkPackages(folder.path);
  const scripts = ["", 'import { Context } from "@llvm-ts/llvm-core"; new Context().createModule("m");'].map(
    (text, index) => {
      writeFileSync(join(folder.path, `${index}.js`), text);
      return join(folder.path, `${index}.js`);
    },
  );
  const time = (script: string): number =>
    fastest(
      1,
      () => script,
      (path) => (output(process.execPath, [path]), 1e6),
    );
  const rounds = Array.from({ length: 15 }, () => scripts.map(time));
  return Math.min(...rounds.map(([, ours]) => ours!)) - Math.min(...rounds.map(([empty]) => empty!));
}

const file = corpusPath("stb.ll");
using context = new llvm.Context();
let module: llvm.Module | undefined;
const fresh = (make: () => llvm.Module) => (): llvm.Module => {
  module?.dispose();
  return (module = make());
};
const rounds = Array.from({ length: ROUNDS }, () => ({
  theirs: JSON.parse(output(python(), [join(root, "test/benchmarks/llvmlite.py"), file, String(BUILT)])) as Figures,
  ours: {
    // Each visit is the first of its module, so it pays for making every wrapper, as llvmlite's does.
    visit: fastest(
      RUNS,
      fresh(() => context.readModule(file)),
      visit,
    ),
    build: fastest(
      RUNS,
      fresh(() => context.createModule()),
      build,
    ),
  },
}));
for (const [name, target] of Object.entries(TARGETS) as [keyof Figures, number][]) {
  const ours = Math.min(...rounds.map((round) => round.ours[name]));
  const theirs = Math.min(...rounds.map((round) => round.theirs[name]));
  const ratio = theirs / ours;
  console.log(
    `${name}: ${ours.toFixed(0)} ns against ${theirs.toFixed(0)} ns in llvmlite, 1/${ratio.toFixed(1)} (target 1/${target}: ${ratio >= target ? "met" : "MISSED"})`,
  );
}
const added = startUp();
console.log(`start-up: +${added.toFixed(0)} ms (target +120: ${added <= 120 ? "met" : "MISSED"})`);
