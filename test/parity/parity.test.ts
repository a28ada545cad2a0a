// names.tsv gives our counterpart of each name in LLVM's OCaml and Julia bindings, and in its C++ Type, SandboxIR and
// remarks APIs. Each must be in the published types.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { linkPackages, root, run, temporaryFolder } from "../support/index.js";

const rows = readFileSync(new URL("names.tsv", import.meta.url), "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split("\t") as [string, string, string]);
const counterparts = [...new Set(rows.map(([, , ours]) => ours))]
  .filter((text) => !text.startsWith("none: "))
  .map((text) => {
    const [, entry, name, member] = /^([\w/-]+):(\w+)(?:\.(\w+))?$/.exec(text)!;
    return { text, entry: entry!, name: name!, member };
  });

test("every name has a row, and few have no counterpart", () => {
  expect(new Set(rows.map(([source, name]) => `${source} ${name}`)).size).toBe(794);
  expect(rows.filter(([, , ours]) => /^none: \S/.test(ours)).length).toBeLessThanOrEqual(40);
});

test("every counterpart is public", () => {
  using project = temporaryFolder();
  linkPackages(project.path);
  const control = { text: "a member that is internal", entry: "llvm-core", name: "Value", member: "kill" };
  // A line for each way in which it could exist: as a type, a generic type or a value.
  const lines = [...counterparts, control].flatMap(({ entry, name, member }) => {
    const [from, access] = [`import("@llvm-ts/${entry}").${name}`, member ? `["${member}"]` : ""];
    return [from, `${from}<any>`, `(typeof ${from})`].map((owner) => `${owner}${access},`);
  });
  writeFileSync(join(project.path, "names.ts"), `export type All = [\n${lines.join("\n")}\n];`);
  const flags = "--noEmit --strict --skipLibCheck --module nodenext --lib es2023,esnext.disposable names.ts".split(" ");
  const { stdout } = run(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags], {
    cwd: project.path,
  });
  const failed = new Set(Array.from(stdout.matchAll(/^names\.ts\((\d+),/gm), ([, line]) => Number(line) - 2));
  const missing = [...counterparts, control].filter((_, index) =>
    [0, 1, 2].every((way) => failed.has(3 * index + way)),
  );
  expect(missing.map(({ text }) => text)).toEqual([control.text]);
});
