// The llvm-remarks command.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { built, run as runProgram, temporaryFolder } from "../../../test/support/index.js";
import { command, fixture, record } from "./support.js";

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());

function file(name: string, text: string | Buffer): string {
  writeFileSync(join(folder.path, name), text);
  return join(folder.path, name);
}

const loop = { pass: "loop-vectorize", at: "a.c:2:3", function: "_Z1fv" };
const width = (value: string) =>
  record({ ...loop, kind: "passed", name: "Vectorized", args: [{ key: "VectorizationFactor", value }] });
const good = file("good.yaml", width("8").repeat(2) + record({ at: "/usr/include/x.h:1:1" }));
const narrow = file("narrow.yaml", width("4"));
const bad = file("bad.yaml", record({ ...loop, message: "scalar" }));

test("stats prints a table, and says what it left out", async () => {
  expect(await command(["stats", good, bad, "--by", "function"])).toEqual({
    status: 0,
    stdout: [
      "   passed    missed  analysis  distinct     total  function\n",
      "        1         1         0         2         3  f()\n",
      "        1         1         0         2         3  (all 1)\n",
    ].join(""),
    stderr: "llvm-remarks: left out 1 remark in system headers. Add --system-headers to see all.\n",
  });
  const { stdout } = await command(["stats", good, "--json", "--system-headers"]);
  expect(JSON.parse(stdout)).toMatchObject([
    { key: "licm", total: 1 },
    { key: "loop-vectorize", total: 2 },
  ]);
});

test("list filters, merges and demangles", async () => {
  expect((await command(["list", good, bad, "--kind", "passed,failure"])).stdout).toBe(
    "a.c:2:3: passed: 8 [loop-vectorize/Vectorized, in f(), 2 times]\n",
  );
  expect(JSON.parse((await command(["list", good, bad, "--json", "--limit", "1"])).stdout)).toMatchObject([
    { function: "f()", count: 2 },
  ]);
  expect(JSON.parse((await command(["list", bad, "--json", "--no-demangle"])).stdout)).toMatchObject([
    { function: "_Z1fv" },
  ]);
  expect(await command(["list", bad, "--json", "--pass", "loop"])).toMatchObject({
    stdout: "[\n]\n",
    stderr: expect.stringContaining("passes the filters"),
  });
});

test.each([
  [[good, good, "--fail-on", "any"], 0],
  [[good, bad], 1],
  [["--old", good, "--old", narrow, "--new", bad], 1],
  [[good, bad, "--fail-on", "never"], 0],
  [[good, bad, "--pass", "inline"], 0],
  [[good, narrow], 0],
  [[good, narrow, "--fail-on", "worse"], 1],
  [[narrow, good, "--fail-on", "worse"], 0],
  [[bad, good, "--fail-on", "any"], 1],
])("diff's exit status: %#", async (args, status) => {
  expect((await command(["diff", ...args])).status).toBe(status);
});

test("diff prints lines, or JSON", async () => {
  expect((await command(["diff", good, bad])).stdout).toBe(
    "a.c:2:3: regressed: 8 -> scalar [loop-vectorize, in f()]\n",
  );
  expect(JSON.parse((await command(["diff", good, narrow, "--json"])).stdout)).toMatchObject({
    regressed: [],
    changed: [{ measure: "vector-width", from: 8, to: 4, isWorse: true, after: { function: "f()" } }],
  });
});

test("report finds sources beside the remarks or under a root, and names those it lacks", async () => {
  const output = join(folder.path, "out.html");
  const elsewhere = file("elsewhere.yaml", record({ at: "/ci/job/src/b.c:1:1" }));
  mkdirSync(join(folder.path, "src"));
  file("src/b.c", "int second;");
  file("a.c", "int first;");
  const report = async (...args: string[]) => {
    const { stdout } = await command(["report", bad, elsewhere, "-o", output, "--json", ...args]);
    return [JSON.parse(stdout).missingSources, readFileSync(output, "utf8").match(/int (?:first|second);/g)];
  };
  expect(await report()).toEqual([["/ci/job/src/b.c"], ["int first;"]]);
  expect(await report("--source-root", folder.path)).toEqual([[], ["int second;", "int first;"]]);
  expect((await report("--no-source"))[1]).toBeNull();
});

test("report keeps users' text out of its markup, and names the flag that gives locations", async () => {
  const markup = "</script><b>";
  const { stdout, stderr } = await command([
    "report",
    file("markup.yaml", record({ message: markup })),
    "-o",
    "-",
    "--title",
    markup,
  ]);
  expect(stdout).not.toContain("<b>");
  expect(stderr).toContain("-gline-tables-only");
});

test("damage stops a command, unless it is told to keep going", async () => {
  const cut = file("cut.yaml", `${record()}--- !Missed\nPass: x`);
  expect(await command(["list", cut])).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/cut\.yaml:7: .*--keep-going/),
  });
  const result = await command(["list", cut, "--keep-going"]);
  expect(result).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("licm/Name"),
    stderr: expect.stringContaining("skipped lines 6 to 7 of"),
  });
});

test.each([
  [[], /expected stats, list, diff or report/],
  [["lsit", good], /but got "lsit"/],
  [["list"], /needs a file or folder/],
  [["list", good, "--colour"], /Unknown option '--colour'/],
  [["list", good, "--by", "pass"], /list does not take --by/],
  [["list", good, "--limit", "ten"], /whole number/],
  [["stats", good, "--by", "line"], /cannot count by "line"/],
  [["list", good, "--format", "xml"], /--format is one of/],
  [["list", good, "--format", "sarif", "--json"], /exclude each other/],
  [["list", good, "--source-root", "."], /only with --format/],
  [["diff", good], /two paths/],
  [["diff", good, bad, "--fail-on", "all"], /--fail-on is one of/],
  [["report", good, "-o", good], /would replace the remarks/],
  [["report", good, "-o", join(good, "under-a-file.html")], /cannot write it/],
  [["report", good, "--source-root", good], /needs a folder/],
])("misuse is status 2 and a message: %#", async (args, message) => {
  expect(await command(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test("progress shows on a terminal only", async () => {
  expect((await command(["list", bad], true)).stderr).toMatch(/Reading remarks \[=+\] 100%/);
  expect((await command(["list", bad])).stderr).toBe("");
});

test("the built program reads YAML with no libLLVM, and says that bitstream needs one", () => {
  const program = (args: string[], input?: string) =>
    runProgram(process.execPath, [built("packages/remarks/dist/cli.js"), ...args], {
      input,
      env: { LLVM_TS_LIBRARY: join(folder.path, "none.so") },
    });
  expect(program(["list", "-"], width("8"))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("in f()"),
    stderr: "",
  });
  expect(program(["diff", good, bad]).status).toBe(1);
  expect(program(["report", good, "-o", "-"]).stdout).toContain("<!doctype html>");
  expect(program(["--version"]).stdout).toMatch(/^\d+\.\d+\.\d+/);
  expect(program(["list", file("a.bitstream", fixture("kinds-22.opt.bitstream"))])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("LLVM_TS_LIBRARY"),
  });
});
