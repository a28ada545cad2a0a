// Builds the package in the current folder into its dist/. Types are checked by `npm run typecheck`, not here.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { rollup } from "rollup";
import { constantBindings } from "./constant-bindings.mjs";
import { embedPrograms } from "./embed-programs.mjs";

const tsc = join(dirname(fileURLToPath(import.meta.resolve("typescript/package.json"))), "bin/tsc");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
if (manifest.private) {
  compile();
  copyAssets();
} else {
  const modules = ".cache/modules";
  rmSync(modules, { recursive: true, force: true });
  compile("--outDir", modules, "--declarationDir", "dist");
  await bundle(modules);
  for (const command of Object.values(manifest.bin ?? {})) chmodSync(command, 0o755);
}

function compile(...flags) {
  execFileSync(process.execPath, [tsc, "--noCheck", ...flags], { stdio: "inherit" });
}

/** Puts the files that are not code, such as sample IR, beside the compiled modules that read them. */
function copyAssets() {
  for (const entry of readdirSync(".", { withFileTypes: true })) {
    if (!entry.isDirectory() || /^(\.|(dist|node_modules|test)$)/.test(entry.name)) continue;
    cpSync(entry.name, join("dist", entry.name), { recursive: true, filter: (path) => !path.endsWith(".ts") });
  }
}

/**
 * Node takes about a millisecond to import a module, so a package ships as a few files: one for each export, command
 * and script in `llvm-ts.entries`. What they share goes into a chunk, which keeps one copy of each class.
 */
async function bundle(modules) {
  const names = [
    ...Object.values(manifest.exports).flatMap((target) => target.default ?? []),
    ...Object.values(manifest.bin ?? {}),
    ...(manifest["llvm-ts"]?.entries ?? []),
  ].flatMap((path) => /^(?:\.\/)?(?:dist|src)\/(.*)\.[jt]s$/.exec(path)?.[1] ?? []);
  const build = await rollup({
    input: Object.fromEntries(names.map((name) => [name, `${modules}/${name}.js`])),
    external: (id) => !id.startsWith(".") && !isAbsolute(id),
    treeshake: false,
    plugins: [embedPrograms(), constantBindings()],
    // `using` compiles to helpers that look at the top-level `this`.
    onLog: (level, log, report) => log.code === "THIS_IS_UNDEFINED" || report(level, log),
  });
  await build.write({
    dir: "dist",
    chunkFileNames: "chunk-[name].js",
    generatedCode: "es2015",
    hoistTransitiveImports: false,
    minifyInternalExports: false,
  });
}
