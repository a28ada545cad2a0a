// Assembles the root package, llvm-ts, in dist/. npm runs this when it installs from a git URL.
// npm refuses `workspace:` dependencies there, so the packages travel inside, in dist/node_modules, and each of the
// root's exports forwards to one of theirs.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { publishedPackages } from "./published.mjs";
import { build, install, root } from "./workspace.mjs";

// pnpm runs `prepare` after every install in a clone, where the root package is of no use.
const { npm_config_user_agent: agent, npm_lifecycle_event: event } = process.env;
if (event === "prepare" && agent?.startsWith("pnpm/")) process.exit(0);

const dist = join(root, "dist");
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function write(path, text) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), `${text}\n`);
}

install();
build();
rmSync(dist, { recursive: true, force: true });

for (const { folder, manifest } of publishedPackages()) {
  const { name, version, type, exports, files } = manifest;
  for (const part of files) cpSync(join(folder, part), join(dist, "node_modules", name, part), { recursive: true });
  write(`node_modules/${name}/package.json`, JSON.stringify({ name, version, type, exports }, null, 2));
}

for (const subpath of Object.keys(manifestOf(root).exports).filter((key) => key !== "./package.json")) {
  for (const extension of [".js", ".d.ts"]) write(subpath + extension, `export * from "@llvm-ts${subpath.slice(1)}";`);
}

for (const { name, bin = {} } of publishedPackages().map(({ manifest }) => manifest)) {
  for (const [command, file] of Object.entries(bin)) {
    write(`bin/${command}.js`, `#!/usr/bin/env node\nimport "../node_modules/${name}/${file.replace(/^\.\//, "")}";`);
  }
}
