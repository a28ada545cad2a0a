// Type-checks every `ts` sample of the manual against the built packages, and runs each in an empty folder.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { linkPackages, root, run, runScript, temporaryFolder } from "../support/index.js";

const pages = [
  "README.md",
  ...["packages", "apps"].flatMap((group) => readdirSync(join(root, group)).map((p) => `${group}/${p}/README.md`)),
  ...readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith(".md") && existsSync(join(root, page)));

const samples = pages.flatMap((page) => {
  const text = readFileSync(join(root, page), "utf8");
  return [...text.matchAll(/^( *)```(?:ts|typescript)\b.*\n([^]*?)^\1```/gm)].map((match) => {
    const place = `${page}:${text.slice(0, match.index).split("\n").length}`;
    return { place, name: place.replaceAll(/\W/g, "-"), code: match[2]! };
  });
});

const project = temporaryFolder();
let diagnostics = "";

beforeAll(() => {
  linkPackages(project.path);
  for (const { name, code } of samples) writeFileSync(join(project.path, `${name}.ts`), code);
  const compilerOptions = {
    strict: true,
    target: "es2023",
    lib: ["es2023", "esnext.disposable"],
    module: "nodenext",
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
    skipLibCheck: true,
  };
  writeFileSync(join(project.path, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = run(process.execPath, [join(root, "node_modules/typescript/bin/tsc")], { cwd: project.path });
  diagnostics = tsc.stdout + tsc.stderr;
}, 300_000);

afterAll(() => project[Symbol.dispose]());

const plainSamples = pages
  .filter((page) => page.endsWith("/README.md"))
  .flatMap((page) =>
    [...readFileSync(join(root, page), "utf8").matchAll(/^```js\n([^]*?)^```/gm)].map(([, code]) => ({
      page,
      code: code!,
    })),
  );

test.each(plainSamples)("a JavaScript sample of $page runs as written", ({ code }) => {
  const { status, stderr } = runScript(code);
  expect(status, stderr).toBe(0);
});

test("the samples are strict TypeScript", () => {
  expect(samples.length).toBeGreaterThan(0);
  expect(diagnostics).toBe("");
});

test.each(samples)("the sample at $place runs", ({ name }) => {
  using folder = temporaryFolder();
  const { status, stderr } = run(process.execPath, [join(project.path, `${name}.js`)], { cwd: folder.path });
  expect(status, stderr).toBe(0);
});
