// The formats for CI: SARIF, and the workflow commands of GitHub Actions.
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/index.js";
import { command, record } from "./support.js";

const require = createRequire(import.meta.url);
const ajv = new (require("ajv"))({ schemaId: "auto", format: "full", allErrors: true });
ajv.addMetaSchema(require("ajv/lib/refs/json-schema-draft-04.json"));
const isValid = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());

function file(name: string, ...parts: string[]): string {
  const path = join(folder.path, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, parts.join(""));
  return path;
}

async function sarif(...args: string[]) {
  const log = JSON.parse((await command([...args, "--format", "sarif", "--source-root", folder.path])).stdout);
  expect(isValid(log) || isValid.errors).toBe(true);
  return log.runs[0].results as any[];
}
const github = (...args: string[]) => command([...args, "--format", "github", "--source-root", folder.path]);

const source = file("src/a, é.c");
const loop = { pass: "loop-vectorize", function: "_Z1fv", at: `${source}:4:3` };
const fast = file("fast.yaml", record({ ...loop, kind: "passed", message: "vectorized" }));
const slow = file("slow.yaml", record({ ...loop, message: "scalar" }));

test("a regression is an error at its place, and keeps the exit status", async () => {
  expect(await sarif("diff", fast, slow)).toMatchObject([
    {
      ruleId: "loop-vectorize/regressed",
      level: "error",
      message: { text: "regressed: vectorized -> scalar [loop-vectorize, in f()]" },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: "src/a%2C%20%C3%A9.c" },
            region: { startLine: 4, startColumn: 3 },
          },
        },
      ],
    },
  ]);
  expect(await github("diff", fast, slow)).toMatchObject({
    status: 1,
    stdout:
      "::error file=src/a%2C é.c,line=4,col=3,title=loop-vectorize/regressed::regressed: vectorized -> scalar [loop-vectorize, in f()]\n",
  });
  expect(await sarif("diff", fast, fast)).toEqual([]);
  expect((await github("diff", slow, fast)).stdout).toMatch(/^::notice /);
});

test("paths are relative to the root, wherever the compiler ran", async () => {
  for (const name of ["a/util.c", "b/util.c", "src/lib.c"]) file(name);
  const records = [
    ...["a", "b"].map((name) => file(`${name}/util.opt.yaml`, record({ at: "util.c:1:1" }))),
    file("build/deep/er/lib.opt.yaml", record({ at: "../src/lib.c:2:1" })),
    file("other.yaml", ...["/ci/job/src/lib.c:3:1", "/out[side]/x y.c:4:1"].map((at) => record({ at }))),
  ];
  const uris = (await sarif("list", ...records)).map(
    ({ locations }) => locations[0].physicalLocation.artifactLocation.uri,
  );
  expect(uris.sort((a, b) => (a < b ? -1 : 1))).toEqual([
    "a/util.c",
    "b/util.c",
    "file:///out%5Bside%5D/x%20y.c",
    "src/lib.c",
    "src/lib.c",
  ]);
});

test("fingerprints differ between remarks, and survive moved lines, new costs and a limit", async () => {
  const prints = async (shift: number, ...flags: string[]) => {
    const records = [1, 2, 3].map((line) =>
      record({ at: `a.c:${line + shift}:1`, hotness: line, message: `cost=${shift}` }),
    );
    const results = await sarif("list", file("moved.yaml", ...records), ...flags);
    return results.map((result) => result.partialFingerprints["llvmRemark/v1"]);
  };
  const first = await prints(0);
  expect(new Set(first).size).toBe(3);
  expect([await prints(40), await prints(0, "--limit", "1")]).toEqual([first, first.slice(0, 1)]);
});

test("text stays text", async () => {
  const odd = file("odd.yaml", record({ name: "a,b::c\n", at: "x\n%.c:1:1", message: "100%0A\n::error::{0} [a](b)" }));
  expect((await github("list", odd)).stdout).toBe(
    "::warning file=x%0A%25.c,line=1,col=1,title=licm/a%2Cb%3A%3Ac%0A::missed: 100%250A ::error::{0} [a](b) [licm/a,b::c , in f]\n",
  );
  expect((await sarif("list", odd))[0].message.text).toContain("{{0}} \\[a\\](b)");
});

test("line 0 is said to be unknown in every format", async () => {
  const zero = file("zero.yaml", record({ at: "a.c:0:0", message: "m" }), record({ function: "" }));
  const [first, second] = await sarif("list", zero);
  expect([first.locations[0].physicalLocation.region, second.locations[0].physicalLocation]).toEqual([
    undefined,
    undefined,
  ]);
  expect(first.message.text).toContain("line unknown");
  expect((await github("list", zero)).stdout).toMatch(/^::warning file=a\.c,title=.*line unknown.*\n::warning title=/);
  expect((await command(["list", zero])).stdout).toMatch(/^a\.c \(line unknown\): missed: m/);
  expect(JSON.parse((await command(["list", zero, "--format", "json"])).stdout)[0].location.isLineUnknown).toBe(true);
});
