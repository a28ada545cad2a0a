// The vectorizer's command, as users run it.
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { readRemarks } from "@llvm-ts/remarks";
import { afterAll, expect, test } from "vitest";
import { built, run, temporaryFolder } from "../../../test/support/index.js";
import { parseCommandLine } from "../src/cli/options.js";

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());

const vectorize = (...args: string[]) =>
  run(process.execPath, [built("packages/vectorizer/dist/cli/main.js"), ...args], { cwd: folder.path });
const at = (name: string) => join(folder.path, name);
const read = (name: string) => readFileSync(at(name), "utf8");

/** A function that divides `count` floats in place. */
function divide(name: string, count: number, { prefix = "" } = {}) {
  const lanes = Array.from(
    { length: count },
    (_, lane) => `
    %p${lane} = getelementptr float, ptr %p, i64 ${lane}
    %x${lane} = load float, ptr %p${lane}
    %y${lane} = fdiv float %x${lane}, %by
    store float %y${lane}, ptr %p${lane}`,
  );
  return `define void @${name}(ptr %p, float %by) {\n${prefix}${lanes.join("")}\n  ret void\n}\n`;
}

const UNEVEN = `define void @uneven(ptr %p, i64 %a, i64 %b) {
  %q = getelementptr i64, ptr %p, i64 1
  %x = sdiv i64 %a, %b
  store i64 %x, ptr %p
  store i64 %a, ptr %q
  ret void
}\n`;
writeFileSync(at("in é.ll"), divide("divide", 4) + UNEVEN);

test("with no arguments it vectorizes the sample, checks it and times it", () => {
  const { status, stdout, stderr } = vectorize();
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  const [attempts, accepted, reverted, before, after] = /^total(.*)/m.exec(stdout)![1]!.trim().split(/ +/).map(Number);
  expect(accepted).toBeGreaterThan(0);
  expect(reverted).toBe(attempts! - accepted!);
  expect(after).toBeLessThan(before!);
  expect(stdout).toMatch(/^scale_overlapping +\d+ +0 /m);
  expect(stdout).toMatch(/: (\d) of \1 changed functions gave the same results/);
  expect(stdout).toMatch(/^Measured speed-up on this computer: \d+\.\d\dx/m);
  expect(stdout).toMatch(/^nests\.ll\n[^]*Vectorized 2 of \d loops[^]*2 of 2 changed functions gave the same results/m);
  expect(stdout).toMatch(/^Measured speed-up over LLVM's own -O3 on this computer: \d+\.\d\dx/m);
});

test("it writes IR, JSON and remarks that agree, and the same each time", () => {
  const first = vectorize("in é.ll", "-o", "out.bc", "--json", "--remarks", "out.yaml");
  const second = vectorize("in é.ll", "-o", "-");
  using context = new llvm.Context();
  const body = context.readModule(at("out.bc")).functions.require("divide").toString();
  expect(body).toContain("fdiv <4 x float>");
  expect(second.stdout).toContain(body);
  expect(second.stderr).toContain("Changed 1 of 2 functions");

  const { files, totals } = JSON.parse(first.stdout);
  expect(totals).toMatchObject({ functions: 2, changed: 1 });
  const [passed, missed] = readRemarks(at("out.yaml"));
  expect(passed).toMatchObject({ kind: "passed", function: "divide" });
  expect(passed!.args).toContainEqual({ key: "Saving", value: String(totals.costBefore - totals.costAfter) });
  expect(missed).toMatchObject({ kind: "missed", function: "uneven" });
  expect(missed!.message).toContain(files[0].functions[1].seeds[0].reason);
});

test("many files give the same on threads as in turn, and a bad one stops no other", () => {
  writeFileSync(at("bad.ll"), "define void @f() {\n  ret i32\n");
  writeFileSync(at("other.ll"), divide("other", 8));
  const [alone, threaded] = ["1", "3"].map((jobs) =>
    vectorize("in é.ll", "bad.ll", "other.ll", "--out-dir", `made/${jobs}`, "-j", jobs),
  );
  expect(threaded).toEqual(alone);
  expect(threaded).toMatchObject({ status: 1, stderr: expect.stringMatching(/^vectorize: bad\.ll:\d+:\d+: .*\n$/) });
  expect(threaded!.stdout).toContain("All 2 files\nChanged 2 of 3 functions");
  expect(read("made/3/other.ll")).toBe(read("made/1/other.ll"));
  expect(existsSync(at("made/3/bad.ll"))).toBe(false);
});

test("--cpu sets the width that pays, and a wrong one is refused", () => {
  writeFileSync(at("x86.ll"), `target triple = "x86_64-unknown-linux-gnu"\n${divide("f", 16)}`);
  const costFor = (cpu: string) => JSON.parse(vectorize("x86.ll", "--cpu", cpu, "--json").stdout).totals.costAfter;
  expect(costFor("skylake")).toBeLessThan(costFor("core2"));
  expect(vectorize("x86.ll", "--cpu", "z80")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no CPU "z80".*\n$/),
  });
});

test("a function that cannot be run is listed by --check, and left scalar by --measure", () => {
  writeFileSync(at("asm.ll"), divide("f", 4, { prefix: `call void asm sideeffect "nop", ""()` }));
  expect(vectorize("asm.ll", "--check")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/not checked: f: .*assembly/),
  });
  expect(vectorize("asm.ll", "--measure").stdout).toMatch(/Changed 0 of 1 function\.\nLeft f scalar.*assembly/);
});

test("a file that is missing, cut or invalid gets one line, and leaves the old output", () => {
  using context = new llvm.Context();
  writeFileSync(at("empty.ll"), "");
  writeFileSync(at("cut.ll"), divide("f", 4).slice(0, 150));
  writeFileSync(at("cut.bc"), context.parseModule(divide("f", 4)).toBitcode().subarray(0, 500));
  writeFileSync(at("invalid.ll"), "define i32 @f() {\n  %a = add i32 %a, 1\n  ret i32 %a\n}");
  for (const [file, line] of [
    ["missing.ll", /^vectorize: missing\.ll: cannot read it: no such file or directory\n$/],
    ["empty.ll", /^vectorize: empty\.ll: it holds no IR\n$/],
    ["cut.ll", /^vectorize: cut\.ll:\d+:\d+: .+\n$/],
    ["cut.bc", /^vectorize: cut\.bc: .+\n$/],
    ["invalid.ll", /^vectorize: invalid\.ll: .*%a = add.*\n$/],
  ] as const) {
    writeFileSync(at("old.ll"), "old");
    expect(vectorize(file, "-o", "old.ll")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(line),
    });
    expect(read("old.ll")).toBe("old");
  }
});

test("--help names every option, and a wrong one gets one line", () => {
  const { stdout } = vectorize("--help");
  for (const option of "output out-dir json remarks report budget cpu measure check jobs own".split(" ")) {
    expect(stdout).toContain(`--${option} `);
  }
  expect(vectorize("--fast")).toMatchObject({ status: 2, stderr: "vectorize: unknown option '--fast'. See --help.\n" });
});

test("a layout that is stated is kept, with or without a triple", () => {
  writeFileSync(at("layout.ll"), `target datalayout = "E-p:32:32"\n${divide("f", 4)}`);
  const { status, stdout } = vectorize("layout.ll", "-o", "-");
  expect(status).toBe(0);
  expect(stdout.match(/^target .*/gm)).toEqual([`target datalayout = "E-p:32:32"`]);
});

test("results go into a device, and one that is full fails the run", () => {
  expect(vectorize("in é.ll", "-o", "/dev/null", "--report", "/dev/null").status).toBe(0);
  expect(vectorize("in é.ll", "--remarks", "/dev/full")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^vectorize: \/dev\/full: cannot write it: .*\n$/),
  });
  const full = openSync("/dev/full", "w");
  const command = [built("packages/vectorizer/dist/cli/main.js"), "in é.ll"];
  const { status, stderr } = run(process.execPath, command, { cwd: folder.path, stdio: ["ignore", full, "pipe"] });
  closeSync(full);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringMatching(/^vectorize: cannot write to .*\n$/) });
});

symlinkSync(at("in é.ll"), at("link.html"));
mkdirSync(at("folder"));
test.each([
  [["a.ll", "b.ll", "-o", "c.ll"], /Use --out-dir/],
  [["a/x.ll", "b/x.ll", "--out-dir", "out"], /two results would be written/],
  [["a.ll", "--report", "./a.ll"], /is an input/],
  [[at("in é.ll"), "--report", at("link.html")], /is an input/],
  [["a.ll", "-o", "-", "--json"], /standard output/],
  [["-O1"], /no -O1/],
  [["--own"], /needs -O2 or -O3/],
  [["--budget", "0"], /whole number/],
  [["--jobs", "2.5"], /whole number/],
  [["--cpu="], /needs a value/],
  [["-o", at("folder")], /not a regular file/],
  [["--remarks", at("nowhere/out.yaml")], /no folder/],
])("the command line %j is refused before any work", (args, reason) => {
  expect(() => parseCommandLine(args)).toThrow(reason);
});
