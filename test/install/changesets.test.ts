// Each package is versioned on its own: a changeset bumps it, and those dependents whose range it leaves.
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { output, root, temporaryFolder } from "../support/index.js";

const packages = readdirSync(join(root, "packages")).map((name) => `packages/${name}`);
const manifestOf = (folder: string, base = root) =>
  JSON.parse(readFileSync(join(base, folder, "package.json"), "utf8"));

test.each([
  ["remarks", "major", ["remarks", "vectorizer"]],
  ["llvm-sys", "patch", ["llvm-sys"]],
  // These two use the internals of llvm-core, so they depend on one exact version.
  ["llvm-core", "patch", ["compare", "llvm-core", "sandbox-ir"]],
  ["llvm-core", "major", ["compare", "llvm-core", "sandbox-ir", "vectorizer"]],
  ["llvm-sys", "major", ["compare", "llvm-core", "llvm-sys", "remarks", "sandbox-ir", "vectorizer"]],
])("a changeset on %s (%s) bumps %j", (name, bump, expected) => {
  using copy = temporaryFolder();
  const manifests = [".", "apps/examples", "test", ...packages].map((folder) => `${folder}/package.json`);
  mkdirSync(join(copy.path, ".changeset"));
  for (const file of [...manifests, "pnpm-workspace.yaml", ".changeset/config.json"]) {
    cpSync(join(root, file), join(copy.path, file));
  }
  symlinkSync(join(root, "node_modules"), join(copy.path, "node_modules"), "junction");
  writeFileSync(join(copy.path, ".changeset/test.md"), `---\n"@llvm-ts/${name}": ${bump}\n---\n\nA change.\n`);
  output(process.execPath, ["node_modules/@changesets/cli/bin.js", "version"], { cwd: copy.path });

  const bumped = packages.filter((folder) => manifestOf(folder, copy.path).version !== manifestOf(folder).version);
  expect(bumped).toEqual(expected.map((folder) => `packages/${folder}`));
});
