// Packs each package into a tarball. Usage: npm run tarballs [-- FOLDER] [--libllvm] [--platform NAME]...
// --libllvm adds LLVM's library for this platform, or for each --platform, such as linux-arm64.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { stageMain, stagePlatform } from "../packages/libllvm/scripts/stage.mjs";
import { publishedPackages, shipManual } from "./published.mjs";
import { build, install, root } from "./workspace.mjs";

const scratch = mkdtempSync(join(tmpdir(), "llvm-ts-pack-"));
try {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { libllvm: { type: "boolean" }, platform: { type: "string", multiple: true } },
  });
  const [given] = positionals;
  const folder = given ? resolve(process.env.INIT_CWD ?? ".", given) : resolve(root, ".cache/tarballs");
  const platforms = values.platform ?? (values.libllvm ? [`${process.platform}-${process.arch}`] : []);

  const libraries = platforms.length > 0 ? stageLibraries(platforms) : [];
  install();
  build();
  pack([...publishedPackages().map(stagePackage), ...libraries], folder);
  console.log(folder);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

function stageLibraries(platforms) {
  stageMain(join(scratch, "libllvm"));
  shipManual(join(scratch, "libllvm"));
  for (const name of platforms) stagePlatform(name, join(scratch, name), join(scratch, `conda-${name}`));
  return ["libllvm", ...platforms];
}

/** Copies a package as it is published, and gives the name of its folder in `scratch`. */
function stagePackage({ folder, manifest }) {
  const staged = join(scratch, basename(folder));
  for (const part of [...manifest.files, "README.md"])
    cpSync(join(folder, part), join(staged, part), { recursive: true });
  cpSync(join(root, "LICENSE"), join(staged, "LICENSE"));
  const siblings = publishedPackages()
    .filter((other) => other.manifest.name in manifest.dependencies)
    .map(({ manifest: { name, version } }) => [
      name,
      manifest.dependencies[name].replace(/^workspace:\*?/, "") + version,
    ]);
  // pnpm looks for a dependency in the registry even if its tarball is given beside it, unless it is a peer as well.
  const peerDependencies = Object.fromEntries(siblings);
  const dependencies = { ...manifest.dependencies, ...peerDependencies };
  const published = { ...manifest, dependencies, peerDependencies, scripts: undefined, devDependencies: undefined };
  writeFileSync(join(staged, "package.json"), JSON.stringify(published, null, 2));
  shipManual(staged);
  return basename(folder);
}

function pack(names, destination) {
  const args = ["pack", "--loglevel=error", ...names.map((name) => `./${name}`), "--pack-destination", "packed"];
  mkdirSync(join(scratch, "packed"));
  const { status } = spawnSync("npm", args, {
    cwd: scratch,
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) throw new Error('"npm pack" failed.');
  cpSync(join(scratch, "packed"), destination, { recursive: true });
}
