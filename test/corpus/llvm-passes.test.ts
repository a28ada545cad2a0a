// LLVM's passes as edits, on real IR: against opt, against llvm-dwarfdump, and by running the programs.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { eraseDead, inlineCall } from "@llvm-ts/sandbox-ir/transform";
import { afterAll, expect, test } from "vitest";
import { Dice } from "../../packages/sandbox-ir/test/model/edits.js";
import { assertSame, identities } from "../../packages/sandbox-ir/test/model/run.js";
import { functionTexts } from "../../packages/sandbox-ir/test/text.js";
import { corpusPath, corpusTextFiles, output, root, runTool, temporaryFolder } from "../support/index.js";

const SEED = Number(process.env.LLVM_TS_SEED ?? 1);
const FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
const DRIVERS: Record<string, string> = { stb: "stb.c", xxhash: "xxhash.c", json: "json.cpp" };
// prettier-ignore
const PASSES = [
  "sroa", "early-cse", "instcombine", "simplifycfg", "gvn", "reassociate", "dse", "sccp", "adce", "jump-threading",
  "memcpyopt", "loop-mssa(licm)", "loop(loop-rotate)", "loop(indvars)", "simplifycfg<switch-to-lookup>", "sink", "lcssa",
];

const folder = temporaryFolder();
const cwd = folder.path;
afterAll(() => folder[Symbol.dispose]());

const definitions = (sandbox: sbx.Sandbox) => sandbox.functions.filter((fn) => !fn.isDeclaration);
const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** One edit that keeps the meaning of a function. Gives what it did, if it found a place. */
function edit(fn: sbx.Function, dice: Dice): string | undefined {
  const pick = <T>(choices: T[]) => choices[dice.below(choices.length || 1)];
  const kind = dice.pick(["passes", "passes", "inline", "inline", "swap", "split"]);
  if (kind === "passes") {
    fn.runPasses(`${dice.pick(PASSES)},${dice.pick(PASSES)}`);
  } else if (kind === "inline") {
    const isSmall = (callee?: sbx.Function) => callee && !callee.isDeclaration && callee.instructions.length < 300;
    const call = pick(fn.instructions.filter((inst) => inst instanceof sbx.CallBase && isSmall(inst.calledFunction)));
    if (!call || !inlineCall(call as sbx.CallBase).ok) return undefined;
    eraseDead(fn);
  } else if (kind === "swap") {
    const inst = pick(fn.instructions.filter((each) => each.isCommutative));
    if (!inst) return undefined;
    const swapped = sbx.Builder.after(inst).clone(inst as sbx.BinaryOperator);
    swapped.swapOperands();
    inst.replaceAllUsesWith(swapped);
    inst.erase();
  } else {
    const inst = dice.pick(fn.instructions.filter((each) => each.opcode !== "phi" && !each.isEHPad));
    inst.parent.splitBefore(inst);
  }
  return kind;
}

function printed(name: string, library: string): string {
  runTool("clang++", ["-w", library, `${name}-driver.o`, "-o", "program"], { cwd });
  return output(join(cwd, "program"), [FONT]);
}

const expectedOutputs = new Map<string, string>();

function expectedOutput(name: string): string {
  if (!expectedOutputs.has(name)) {
    runTool("clang", ["-w", "-c", join(root, "test/corpus/programs", DRIVERS[name]!), "-o", `${name}-driver.o`], {
      cwd,
    });
    expectedOutputs.set(name, printed(name, corpusPath(`${name}.ll`)));
  }
  return expectedOutputs.get(name)!;
}

test.each(corpusTextFiles)("a random mix of passes, inlining and hand edits on each function of %s", (file) => {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(file));
  const [text, bitcode] = [module.toString(), module.toBitcode()];
  const sandbox = new sbx.Sandbox(module);
  const dice = new Dice(SEED * 1000 + file.length);
  const done = new Set<string | undefined>();
  const functions = definitions(sandbox);
  const before = functions.map(identities);

  const checkpoint = sandbox.checkpoint();
  for (const fn of functions) {
    for (let edits = 0; edits < 3; edits++) sandbox.transaction(() => (done.add(edit(fn, dice)), dice.below(5) > 0));
  }
  const patch = checkpoint.stash();
  expect([...done]).toEqual(expect.arrayContaining(["passes", "swap", "split"]));
  // All of cglm is inlined already.
  expect(done.has("inline")).toBe(!file.startsWith("cglm"));
  functions.forEach((fn, index) => assertSame(identities(fn), before[index]!, `@${fn.name} has changed`));
  expect(module.toString() === text).toBe(true);
  expect(Buffer.compare(module.toBitcode(), bitcode)).toBe(0);

  sandbox.apply(patch);
  module.writeFile(join(cwd, "mixed.bc"));
  // Invalid debug info would only be dropped, if opt were left to upgrade it.
  runTool("opt", ["-passes=verify", "-disable-auto-upgrade-debug-info", "-disable-output", "mixed.bc"], { cwd });
  const name = file.replace(/(-g)?\.ll$/, "");
  if (name in DRIVERS) expect(expectedOutput(name) === printed(name, "mixed.bc")).toBe(true);
});

/** The share of variables that have a location, and of their scopes' bytes that it covers. */
function coverage(file: string): number[] {
  runTool("llc", ["-O1", "-filetype=obj", file, "-o", "debug.o"], { cwd });
  const statistics = JSON.parse(runTool("llvm-dwarfdump", ["--statistics", "debug.o"], { cwd }));
  return [
    statistics["#source variables with location"],
    statistics["sum_all_variables(#bytes in parent scope covered by DW_AT_location)"],
  ];
}

const PIPELINE = "sroa,early-cse,instcombine<no-verify-fixpoint>,simplifycfg,gvn";

test.each(["stb.ll", "json-g.ll", "cglm-g.ll"])("passes on each function of %s give what opt gives", (file) => {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(file));
  using sandbox = new sbx.Sandbox(module);
  for (const fn of definitions(sandbox)) sandbox.transaction(() => (fn.runPasses(PIPELINE), true));
  const [ours, theirs] = [module.toString(), runTool("opt", ["-S", `-passes=function(${PIPELINE})`, corpusPath(file)])];
  const expected = functionTexts(theirs);
  const different = functionTexts(ours).filter((text, index) => text !== expected[index]);
  expect(different.map((text) => /@[^(]*/.exec(text)![0])).toEqual([]);
  expect(count(ours, /#dbg_/g) > 0).toBe(file.endsWith("-g.ll"));
});

test("passes on unoptimized code leave a debugger what opt leaves it, on functions and on the module", () => {
  const source = join(root, "test/corpus/programs/stb.c");
  const flags = [
    "-O2",
    "-g",
    "-w",
    "-S",
    "-emit-llvm",
    "-Xclang",
    "-disable-llvm-passes",
    "-DSTB_IMAGE_WRITE_IMPLEMENTATION",
  ];
  runTool("clang", [...flags, source, "-o", "fresh.ll"], { cwd });
  runTool("opt", ["-S", `-passes=function(${PIPELINE}),default<O1>`, "fresh.ll", "-o", "theirs.ll"], { cwd });
  using context = new llvm.Context();
  const module = context.readModule(join(cwd, "fresh.ll"));
  using sandbox = new sbx.Sandbox(module);
  sandbox.transaction(() => {
    for (const fn of definitions(sandbox)) fn.runPasses(PIPELINE);
    sandbox.runPasses("default<O1>");
    return true;
  });
  const [ours, theirs] = [module.toString(), readFileSync(join(cwd, "theirs.ll"), "utf8")];
  module.verify();
  writeFileSync(join(cwd, "ours.ll"), ours);
  const measures = (text: string, file: string) => [count(text, /#dbg_/g), count(text, /, !dbg /g), ...coverage(file)];
  const [kept, wanted] = [measures(ours, "ours.ll"), measures(theirs, "theirs.ll")];
  expect(Math.min(...wanted)).toBeGreaterThan(100);
  kept.forEach((measure, index) => expect(measure / wanted[index]!).toBeGreaterThan(0.99));
});
