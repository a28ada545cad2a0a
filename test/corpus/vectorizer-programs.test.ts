// Real libraries do the same after the vectorizer.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { built, corpusNames, corpusPath, output, root, runTool, temporaryFolder } from "../support/index.js";

const FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
const folder = temporaryFolder();
const cwd = folder.path;
const vectorize = (...args: string[]) =>
  output(process.execPath, [built("packages/vectorizer/dist/cli/main.js"), ...args], { cwd });
let files: any[];

beforeAll(() => {
  const inputs = corpusNames.map((name) => corpusPath(`${name}.ll`));
  files = JSON.parse(vectorize(...inputs, "--out-dir", ".", "--check", "--json")).files;
});
afterAll(() => folder[Symbol.dispose]());

test.each(corpusNames)("the output for %s verifies", (name) => {
  expect(runTool("opt", ["-passes=verify", "-disable-output", `${name}.ll`], { cwd })).toBe("");
});

test("cglm gets at least 100 vector stores", () => {
  const count = (file: string) => readFileSync(file, "utf8").match(/^ +store <\d+ x /gm)?.length ?? 0;
  expect(count(join(cwd, "cglm.ll")) - count(corpusPath("cglm.ll"))).toBeGreaterThanOrEqual(100);
});

test.each([
  ["cglm", 1],
  ["stb", 0.5],
  ["xxhash", 0.5],
] as const)("--check can drive the changed functions of %s", (name, share) => {
  const changed = files[corpusNames.indexOf(name)].functions.filter((fn: any) => fn.changed);
  expect(changed.length).toBeGreaterThan(0);
  expect(changed.filter((fn: any) => fn.check.status === "same").length).toBeGreaterThanOrEqual(share * changed.length);
});

test.each([
  ["stb", "stb.c"],
  ["xxhash", "xxhash.c"],
  ["json", "json.cpp"],
])("a program that uses %s prints the same", (name, driver) => {
  runTool("clang", ["-w", "-c", join(root, "test/corpus/programs", driver), "-o", "driver.o"], { cwd });
  const [scalar, vector] = [corpusPath(`${name}.ll`), `${name}.ll`].map((library) => {
    runTool("clang++", ["-O2", "-Xclang", "-disable-llvm-passes", library, "driver.o", "-o", "program"], { cwd });
    return output(join(cwd, "program"), [FONT]).split("\n");
  });
  expect(scalar!.length).toBeGreaterThan(200);
  expect(scalar!.filter((line) => line.endsWith("FAILED"))).toEqual([]);
  expect(vector).toEqual(scalar);
});

test("the sample's IR is what its source compiles to", () => {
  const sample = join(root, "packages/vectorizer/assets");
  output("bash", [join(sample, "make-sample.sh"), join(cwd, "sample.ll")]);
  for (const name of ["sample.ll", "nests.ll"])
    expect(readFileSync(join(cwd, name), "utf8")).toBe(readFileSync(join(sample, name), "utf8"));
});
