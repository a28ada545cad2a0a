// Remarks from real compilers, with their own tools and other formats as the oracle.
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { demangle, diffRemarks, filterRemarks, listRemarks, readRemarks, writeRemarks } from "@llvm-ts/remarks";
import type { Remark } from "@llvm-ts/remarks";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  built,
  corpusSource,
  findProgram,
  llvmTool,
  output,
  root,
  run,
  runTool,
  temporaryFolder,
} from "../support/index.js";

const folder = temporaryFolder();
const cwd = folder.path;
const at = (name: string) => join(cwd, name);
afterAll(() => folder[Symbol.dispose]());

const everything = { systemHeaders: true };
const nothing = { regressed: [], improved: [], changed: [], removedFunctions: [], addedFunctions: [] };
const recordsIn = (path: string) => readFileSync(path, "latin1").match(/^--- !/gm)?.length ?? 0;
const placeOf = (remark: Remark) =>
  `${remark.function} ${remark.location?.file}:${remark.location?.line}:${remark.location?.column}`;
const command = (...args: string[]) => run(process.execPath, [built("packages/remarks/dist/cli.js"), ...args], { cwd });

/** Compiles `source`, and gives the path of its remarks. */
function compile(name: string, source: string, flags: string[] = [], { major = 22, format = "yaml" } = {}): string {
  const common = ["-O2", "-w", "-c", "-o", `${name}.o`, `-fsave-optimization-record=${format}`];
  output(llvmTool("clang", major), [...common, ...flags, source], { cwd });
  return at(`${name}.opt.${format}`);
}

function source(name: string, text: string): string {
  mkdirSync(join(at(name), ".."), { recursive: true });
  writeFileSync(at(name), text);
  return at(name);
}

describe("stb", () => {
  let path: string;
  let remarks: Remark[];
  let moved: Remark[];
  beforeAll(() => {
    path = compile("stb", corpusSource("stb"));
    remarks = [...readRemarks(path)];
    for (const name of ["stb_image.h", "stb_image_write.h", "stb_truetype.h"]) {
      // A blank line after every seventh statement moves each part of a function by its own distance.
      let statements = 0;
      const text = readFileSync(`/usr/include/stb/${name}`, "latin1").replace(/;\n/g, (end) =>
        ++statements % 7 ? end : `${end}\n`,
      );
      source(`moved/stb/${name}`, text);
    }
    moved = [...readRemarks(compile("moved", corpusSource("stb"), ["-I", at("moved")]))];
  });

  test("YAML and bitstream give the same remarks", () => {
    const sorted = (list: Iterable<Remark>) => Array.from(list, (remark) => JSON.stringify(remark)).sort();
    const [yaml, bitstream] = [
      sorted(remarks),
      sorted(readRemarks(compile("stb", corpusSource("stb"), [], { format: "bitstream" }))),
    ];
    expect(yaml.length).toBeGreaterThan(40_000);
    expect([yaml.length, bitstream.length]).toEqual([recordsIn(path), recordsIn(path)]);
    expect(yaml.filter((text, index) => text !== bitstream[index]).slice(0, 3)).toEqual([]);
  });

  test("LLVM's tool reads what we write as it reads what clang wrote, and so do we", () => {
    const count = (file: string) => runTool("llvm-remarkutil", ["count", "--parser=yaml", "--group-by=function", file]);
    writeRemarks(at("copy.yaml"), remarks);
    expect(count(at("copy.yaml"))).toBe(count(path));
    expect(JSON.stringify([...readRemarks(at("copy.yaml"))]) === JSON.stringify(remarks)).toBe(true);
  });

  test("a diff against itself is empty, also from another root with every line moved", () => {
    expect(command("diff", path, path, "--system-headers", "--fail-on", "any")).toMatchObject({
      status: 0,
      stdout: "",
    });
    expect(moved.some((remark) => remark.location?.file.includes("moved/stb/"))).toBe(true);
    expect(diffRemarks(remarks, moved, everything)).toEqual(nothing);
  });

  test("a diff against -fno-vectorize lists every loop that was lost, also when lines moved", () => {
    const scalar = compile("scalar", corpusSource("stb"), ["-fno-vectorize"]);
    const loops = new Set(remarks.filter((remark) => remark.name === "Vectorized").map(placeOf));
    const { status, stdout } = command("diff", path, scalar, "--system-headers", "--pass", "loop-vectorize", "--json");
    expect(loops.size).toBeGreaterThan(20);
    expect(status).toBe(1);
    expect(
      JSON.parse(stdout)
        .regressed.map((change: any) => placeOf(change.before))
        .sort(),
    ).toEqual([...loops].sort());

    const afterMove = diffRemarks(moved, readRemarks(scalar), { ...everything, pass: "loop-vectorize" });
    expect(afterMove.regressed.map((change) => placeOf(change.after!)).sort()).toEqual([...loops].sort());
  });

  test("clang 19's remarks read, and few of its outcomes differ from 22's", () => {
    const oldPath = compile("stb19", corpusSource("stb"), [], { major: 19 });
    const old = [...readRemarks(oldPath)];
    expect(old).toHaveLength(recordsIn(oldPath));
    const { regressed } = diffRemarks(old, remarks, everything);
    expect(regressed.length).toBeGreaterThan(0);
    expect(regressed.length).toBeLessThan(
      listRemarks(filterRemarks(old, { ...everything, kind: "passed" })).length / 20,
    );
  });
});

const SUM = `
static __attribute__((NOINLINE)) int sum(int *a, int n) {
  int total = 0;
  for (int i = 0; i < n; i++) total += a[i];
  return total;
}
int twice(int *a, int n) { return 2 * sum(a, n); }
`;

test("a function that is inlined away is no regression, but one that is no longer inlined is", () => {
  const file = source("sum.c", SUM);
  const [called, inlined] = ["noinline", "always_inline"].map((word) => [
    ...readRemarks(compile(word, file, [`-DNOINLINE=${word}`])),
  ]);
  expect(diffRemarks(called!, inlined!)).toMatchObject({ regressed: [], improved: [{ after: { pass: "inline" } }] });
  expect(diffRemarks(inlined!, called!).regressed).toMatchObject([{ before: { pass: "inline" } }]);
});

test.each([19, 22])("clang %i: C++ names, odd paths, a failed pragma, and hotness", (major) => {
  const file = source(
    "it's é, odd/app.cpp",
    `
    #include <vector>
    namespace app { int step(int); int total(const std::vector<int> &list) {
      int sum = 0;
      #pragma clang loop vectorize(enable)
      for (int item : list) sum += step(item);
      return sum;
    } }`,
  );
  const profile = source(
    "profile.txt",
    "_ZN3app5totalERKSt6vectorIiSaIiEE:90000000000:5000000000\n 1: 5000000000\n 3: 80000000000\n",
  );
  const remarks = [
    ...readRemarks(compile("app", file, [`-fprofile-sample-use=${profile}`, "-fdiagnostics-show-hotness"], { major })),
  ];
  const own = listRemarks(filterRemarks(remarks, { function: "app::total", path: "it's é, odd/app.cpp" }));
  expect(own.some((remark) => remark.pass === "" && remark.message.includes("loop not vectorized"))).toBe(true);
  expect(own.some((remark) => remark.kind === "failure")).toBe(true);
  expect(own[0]!.hotness).toBeGreaterThan(2 ** 32);
  expect(
    new Set([...filterRemarks(remarks)].flatMap((remark) => remark.location?.file.split("/").at(-1) ?? [])),
  ).toEqual(new Set(["app.cpp"]));
});

test.each(["full", "thin"])("the files of %s LTO are found in a folder", (mode) => {
  const file = source(`${mode}/sum.c`, SUM);
  const flags = [
    "-O2",
    "-g",
    "-shared",
    "-DNOINLINE=noinline",
    `-flto=${mode}`,
    `--ld-path=${llvmTool("ld.lld")}`,
    "-fsave-optimization-record",
  ];
  output(llvmTool("clang"), [...flags, file, "-o", "sum.so"], { cwd: at(mode) });
  const files = readdirSync(at(mode)).filter((name) => name.endsWith(".yaml"));
  expect(files.some((name) => name.includes("opt.ld.yaml"))).toBe(true);
  expect([...readRemarks(at(mode))]).toHaveLength(
    files.reduce((sum, name) => sum + recordsIn(join(at(mode), name)), 0),
  );
});

test("a block scalar that LLVM writes keeps its text", () => {
  const message = "  indented\nsecond\n\nfourth\n";
  // LLVM's own parser cannot make such a remark, so put the text into the string table of a bitstream.
  const placeholder = "x".repeat(message.length);
  writeRemarks(at("block.yaml"), [{ kind: "analysis", pass: "p", name: "n", function: "f", message: placeholder }]);
  runTool("llvm-remarkutil", ["yaml2bitstream", at("block.yaml"), "-o", at("block.bin")]);
  writeFileSync(at("block.bin"), readFileSync(at("block.bin"), "latin1").replace(placeholder, message), "latin1");
  const yaml = runTool("llvm-remarkutil", ["bitstream2yaml", at("block.bin")]);
  expect(yaml).toMatch(/String: +\|\n/);
  expect([...readRemarks(Buffer.from(yaml))]).toMatchObject([{ message }]);
});

test("rustc's folder of remarks reads, with readable names and without the standard library", () => {
  source(
    "lib.rs",
    "#[inline(never)] pub fn names(n: usize) -> Vec<String> { (0..n).map(|i| i.to_string()).collect() }",
  );
  const flags = [
    "-O",
    "--crate-type=lib",
    "--crate-name=demo",
    "-Cdebuginfo=1",
    "-Cremark=all",
    "-Zremark-dir=rust",
    "lib.rs",
  ];
  output(findProgram("rustc"), flags, { cwd, env: { RUSTC_BOOTSTRAP: "1" } });
  const remarks = [...readRemarks(at("rust"))];
  expect(remarks).toHaveLength(
    readdirSync(at("rust")).reduce((sum, name) => sum + recordsIn(join(at("rust"), name)), 0),
  );
  expect(remarks.map((remark) => demangle(remark.function))).toContain("demo::names");
  expect(new Set([...filterRemarks(remarks)].flatMap((remark) => remark.location?.file ?? []))).toEqual(
    new Set(["lib.rs"]),
  );
});

const manual = readFileSync(join(root, "docs/remarks.md"), "utf8");
const recipes = [...manual.matchAll(/^\| (clang|rustc)([^|]*?) +\| `(-O.*?)`/gm)].map(([, name, more, flags]) => ({
  name: name! + more!,
  flags: flags!,
}));
const RUST_SUM =
  "#[inline(never)] pub fn total(v: &[u32]) -> u32 { let mut s = 0u32; for x in v { s = s.wrapping_add(*x); } s }";

/** Compiles Rust with the manual's flags, into a folder of that name. */
function rustc(name: string, text: string, ...more: string[]): void {
  source("demo.rs", text);
  const flags = recipes
    .find((recipe) => recipe.name.startsWith("rustc"))!
    .flags.replace("DIR", name)
    .split(" ");
  output(findProgram("rustc"), [...flags, ...more, "--crate-type=rlib", "demo.rs"], {
    cwd,
    env: { RUSTC_BOOTSTRAP: "1" },
  });
}

test("each recipe of the manual records a vectorized loop", () => {
  expect(recipes).toHaveLength(4);
  for (const [index, { name, flags }] of recipes.entries()) {
    const place = `recipe${index}`;
    if (name.startsWith("rustc")) rustc(place, RUST_SUM);
    else {
      const file = source(`${place}/sum.c`, SUM);
      const goal = flags.includes("-flto") ? ["-shared", `--ld-path=${llvmTool("ld.lld")}`] : ["-c"];
      runTool("clang", [...flags.split(" "), ...goal, "-DNOINLINE=noinline", file], { cwd: dirname(file) });
    }
    expect(command("list", place, "--name", "Vectorized").stdout, name).toMatch(
      /(sum\.c|demo\.rs):\d+:\d+: passed: vectorized loop/,
    );
  }
});

test("a Rust loop that is no longer vectorized is a regression of its function, also beside one that still is", () => {
  const two = (step: string) => `
    #[inline(never)] pub fn both(v: &[u32], w: &[u32]) -> u32 {
      let mut s = 0u32;
      for x in v { s = s.wrapping_add(*x); }
      for x in w { s = ${step}; }
      s
    }`;
  rustc("fast", RUST_SUM + two("s ^ *x"));
  rustc("off", RUST_SUM + two("s ^ *x"), "-Cno-vectorize-loops");
  rustc("half", RUST_SUM + two("s.rotate_left(*x)"));
  const losses = (after: string) => command("diff", "fast", after, "--pass", "loop-vectorize");
  expect(losses("off")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^demo\.rs:1:0: regressed.*in demo::total, from /),
  });
  expect(losses("half")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^demo\.rs:2:0: regressed.*in demo::both.*\n$/),
  });
  expect(losses("fast").status).toBe(0);
});

test("the reason for a loop over std::sqrt is shown under the user's function", () => {
  const file = source(
    "roots.cpp",
    "#include <cmath>\nvoid roots(float *a, int n) {\n  for (int i = 0; i < n; i++) a[i] = std::sqrt(a[i]);\n}",
  );
  const [fast, slow] = [compile("quick", file, ["-fno-math-errno"]), compile("slow", file)];
  expect(command("list", slow).stdout).toMatch(
    /roots\.cpp:2:0: analysis: .*-fno-math-errno.*in roots\(float\*, int\), from .*cmath:/,
  );
  expect(command("diff", fast, slow).stdout).toMatch(/roots\.cpp:3:3: regressed: .*-fno-math-errno/);
  expect(command("report", slow, "-o", "-").stdout).toContain("-fno-math-errno");
  const alone = compile("alone", file, ["-foptimization-record-passes=loop-vectorize"]);
  expect(command("list", alone).stdout).toMatch(/roots\.cpp \(line unknown\): analysis: .*-fno-math-errno/);
});

test("the manual's pull-request gate fails on a lost loop, and marks it", () => {
  for (const [tree, type] of [
    ["old", "int"],
    ["new", "float"],
  ]) {
    source(`gate/${tree}/Makefile`, "all: src/sum.o\n");
    source(
      `gate/${tree}/src/sum.c`,
      `${type} sum(${type} *a, int n) {\n  ${type} s = 0;\n  for (int i = 0; i < n; i++) s += a[i];\n  return s;\n}`,
    );
  }
  const steps = [...manual.matchAll(/^ +- run: (.*)/gm)].map(([, step]) =>
    step!.replace("=clang", `=${llvmTool("clang")}`),
  );
  const program = `llvm-remarks() { "${process.execPath}" "${built("packages/remarks/dist/cli.js")}" "$@"; }`;
  expect(run("bash", ["-c", [program, ...steps].join("\n")], { cwd: at("gate") })).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^::error file=src\/sum\.c,line=3,col=3,title=loop-vectorize\/regressed::.*floating-point/m,
    ),
  });
});
