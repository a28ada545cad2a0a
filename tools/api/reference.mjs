// Generates the API reference from the built packages' declarations, into .cache/reference.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Application } from "typedoc";
import { root } from "../../scripts/workspace.mjs";
import { compilerOptions, entries } from "./entries.mjs";

const out = join(root, ".cache/reference");
const tsconfig = join(root, ".cache/reference.json");
const files = entries.map(({ types }) => types);
mkdirSync(out, { recursive: true });
writeFileSync(tsconfig, JSON.stringify({ compilerOptions, files }));

const app = await Application.bootstrap({
  name: "llvm-ts",
  entryPoints: files.map((file) => file.replaceAll("\\", "/")),
  tsconfig,
  readme: "none",
  disableSources: true,
  excludePrivate: true,
});
const project = await app.convert();
if (!project) process.exit(1);
// TypeDoc names a module after its file; users know it by what they import.
for (const module of project.children) {
  module.name = entries.find(({ types }) => types.replaceAll("\\", "/").includes(`/${module.name}`)).specifier;
}
await app.generateDocs(project, out);
console.log(join(out, "index.html"));
