// The analyses of sandbox-ir against what opt prints for the corpus.
import { closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import * as analysis from "@llvm-ts/sandbox-ir/analysis";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { built, corpusNames, corpusPath, llvmTool, run, runTool, temporaryFolder } from "../support/index.js";

beforeAll(() => void built("packages/sandbox-ir/dist/analysis/cost/server.js"), 300_000);

/** opt prints a few bytes at a time, which is far quicker into a file than into a pipe. */
function printed(input: string, ...args: string[]): string {
  using folder = temporaryFolder();
  const path = join(folder.path, "report");
  const descriptor = openSync(path, "w");
  const { status } = run(llvmTool("opt"), ["-disable-output", ...args], {
    input,
    stdio: ["pipe", "ignore", descriptor],
  });
  closeSync(descriptor);
  const report = readFileSync(path, "utf8");
  expect(status, report.slice(0, 500)).toBe(0);
  return report;
}

/** The text that follows each heading, by the function that the heading names. */
function sections(text: string, heading: RegExp): Map<string, string> {
  const [, ...parts] = text.split(heading);
  return new Map(parts.flatMap((part, index) => (index % 2 === 0 ? [[part, parts[index + 1]!] as const] : [])));
}

function open(text: string) {
  const context = new llvm.Context();
  onTestFinished(() => context.dispose());
  const sandbox = new sbx.Sandbox(context.parseModule(text));
  return { sandbox, functions: sandbox.functions.filter((fn) => !fn.isDeclaration) };
}

const names = (values: Iterable<sbx.Value>) => [...values].map((value) => value.name).sort();

type Access = sbx.LoadInst | sbx.StoreInst;

/** A function's loads and stores, by how aa-eval writes their location. */
function locationsOf(fn: sbx.Function): Map<string, Access[]> {
  const found = new Map<string, Access[]>();
  for (const inst of fn.instructions) {
    if (!(inst instanceof sbx.LoadInst || inst instanceof sbx.StoreInst)) continue;
    const { pointer } = inst;
    const type = inst instanceof sbx.LoadInst ? inst.type : inst.value.type;
    const name =
      pointer instanceof sbx.GlobalValue
        ? `@${pointer.name}`
        : pointer.isConstant
          ? pointer.toString().slice("ptr ".length)
          : `%${pointer.name}`;
    const key = `${type.toString()}* ${name}`.replaceAll('"', "");
    found.set(key, [...(found.get(key) ?? []), inst]);
  }
  return found;
}

function* aliasPairs(functions: sbx.Function[], report: string): Generator<[Access[], Access[], string]> {
  const reports = sections(report, /^Function: (.*): \d+ pointers.*/m);
  for (const fn of functions) {
    const locations = locationsOf(fn);
    for (const [line, a, b] of reports
      .get(fn.name)!
      .replaceAll('"', "")
      .matchAll(/^ {2}\w+Alias.*?:\t(.*?\* .*?), ([^,\n]*\* .*)$/gm)) {
      if (!locations.has(a!) || !locations.has(b!)) throw new Error(`${fn.name} has no such accesses: ${line}`);
      yield [locations.get(a!)!, locations.get(b!)!, line];
    }
  }
}

const locate = ([access]: Access[]) => ({ pointer: access!.pointer, size: analysis.accessSize(access!) });

describe.each(corpusNames)("%s", { timeout: 300_000 }, (name) => {
  let text: string;
  beforeAll(() => {
    text = runTool("opt", ["-S", "-passes=instnamer", corpusPath(`${name}.ll`)]);
  }, 300_000);

  test("each block has the immediate dominator that opt gives it", () => {
    const reports = sections(printed(text, "-passes=print<domtree>"), /^DominatorTree for function: (.*)/m);
    for (const fn of open(text).functions) {
      const path: string[] = [];
      const expected = [...reports.get(fn.name)!.matchAll(/\[(\d+)\] %"?([^\s"]+)/g)].map(([, level, block]) => {
        path[Number(level)] = block!;
        return `${block} ${path[Number(level) - 1]}`;
      });
      const tree = analysis.dominatorTree(fn);
      const actual = fn.blocks
        .filter((block) => tree.isReachable(block))
        .map((block) => `${block.name} ${tree.immediateDominator(block)?.name}`);
      expect(actual.sort(), fn.name).toEqual(expected.sort());
    }
  });

  test("the loops have opt's depths, headers, blocks, latches and exiting blocks", () => {
    const reports = sections(printed(text, "-passes=print<loops>"), /^Loop info for function '(.*)':/m);
    let count = 0;
    for (const fn of open(text).functions) {
      const expected = [...reports.get(fn.name)!.matchAll(/Loop at depth (\d+) containing: (.*)/g)].map(
        ([, depth, list]) => {
          const marked = (mark: string) =>
            list!
              .split(",")
              .filter((block) => block.includes(mark))
              .map((block) => block.replace(/[%"]|<.*/g, ""))
              .sort();
          return JSON.stringify([Number(depth), ...["<header>", "", "<latch>", "<exiting>"].map(marked)]);
        },
      );
      const actual = analysis
        .loopInfo(fn)
        .loops.map((loop) =>
          JSON.stringify([loop.depth, ...[[loop.header], loop.blocks, loop.latches, loop.exitingBlocks].map(names)]),
        );
      expect(actual.sort(), fn.name).toEqual(expected.sort());
      count += actual.length;
    }
    expect(count).toBeGreaterThan(0);
  });

  test("no accesses are called apart that must or partly alias", () => {
    const report = printed(text, "-passes=aa-eval", "-print-must-aliases", "-print-partial-aliases");
    let count = 0;
    for (const [first, second, line] of aliasPairs(open(text).functions, report)) {
      expect(analysis.alias(locate(first), locate(second)), line).not.toBe("no");
      for (const a of first) for (const b of second) if (analysis.alias(a, b) === "no") expect.fail(line);
      count++;
    }
    expect(count).toBeGreaterThan(0);
  });

  test("most of the pairs that LLVM calls apart are found", async ({ annotate }) => {
    const { sandbox, functions } = open(text);
    // The printed pairs of the largest functions would run to gigabytes.
    const small = functions.filter((fn) => locationsOf(fn).size <= 300);
    using _ = sandbox.checkpoint();
    for (const fn of functions) if (!small.includes(fn)) fn.deleteBody();
    const report = printed(sandbox.module.toString(), "-passes=aa-eval", "-print-no-aliases");
    let [found, all] = [0, 0];
    for (const [first, second] of aliasPairs(small, report)) {
      all++;
      if (analysis.alias(locate(first), locate(second)) === "no") found++;
    }
    await annotate(`${found} of ${all} pairs, in ${small.length} of ${functions.length} functions`);
    expect(found / all).toBeGreaterThan(0.8);
  });

  test.for([
    ["its own CPU", (source: string) => source],
    [
      "AArch64",
      (source: string) =>
        source
          .replace(/^target triple.*/m, 'target triple = "aarch64-unknown-linux-gnu"')
          .replace(/^target datalayout.*/m, 'target datalayout = "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128"')
          .replace(/"(target-cpu|target-features|tune-cpu)"="[^"]*"/g, ""),
    ],
  ] as const)(
    "the summed cost for %s is opt's, before and after LLVM vectorizes it",
    async ([, retarget], { annotate }) => {
      const scalar = retarget(text);
      for (const source of [scalar, runTool("opt", ["-S", "-passes=slp-vectorizer"], { input: scalar })]) {
        const { sandbox, functions } = open(source);
        const costs = new analysis.CostModel(sandbox);
        const report = printed(source, "-passes=print<cost-model>");
        const expected = [...report.matchAll(/estimated cost of (\d+)/g)].reduce(
          (sum, [, cost]) => sum + Number(cost),
          0,
        );
        const actual = costs.sum(functions.flatMap((fn) => [...fn.instructions]));
        await annotate(`${actual} against ${expected}`);
        expect(Math.abs(actual / expected - 1)).toBeLessThan(0.02);
      }
    },
  );
});
