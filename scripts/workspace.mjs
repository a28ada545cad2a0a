// Installs and builds the workspace, each only when its inputs have changed. It needs nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const notInputs = /^(\..*|node_modules|dist|test|.*\.test\.ts|.*\.md)$/;

/** The folders of the published packages. */
export function packageFolders() {
  return readdirSync(join(root, "packages"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(root, "packages", entry.name));
}

/** Installs the locked dependencies. */
export function install() {
  const manifests = [...filesUnder("packages", "apps", "tools"), join(root, "test/package.json")];
  const inputs = [
    ...["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"].map((name) => join(root, name)),
    ...manifests.filter((path) => basename(path) === "package.json"),
  ];
  step("install", "Installing dependencies", () => inputs.map((path) => readFileSync(path, "utf8")), [
    "install",
    "--ignore-scripts",
  ]);
}

/** Builds every package. */
export function build() {
  const describe = () => {
    const sources = filesUnder("packages", "apps", "scripts");
    const outputs = sources.filter((path) => basename(path) === "package.json").map((path) => join(path, "../dist"));
    const settings = ["tsconfig.base.json", "pnpm-lock.yaml"].map((name) => join(root, name));
    return [...[...sources, ...settings].map((path) => [path, statSync(path).mtimeMs]), outputs.map(existsSync)];
  };
  step("build", "Building", describe, ["exec", "turbo", "run", "build", "--output-logs=errors-only"]);
}

/** Runs pnpm with `args`, unless what `describe` returns is as it was after the last run. */
function step(name, title, describe, args) {
  const stamp = join(root, "node_modules/.cache/llvm-ts", name);
  const digest = () => createHash("sha256").update(JSON.stringify(describe())).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest()) return;
  console.error(`${title}...`);
  pnpm(args);
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest());
}

/** Runs the pinned pnpm, fetched by npx. Its output goes to standard error. */
export function pnpm(args) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const { status } = spawnSync("npx", ["--yes", "--prefer-offline", "--loglevel=error", packageManager, ...args], {
    cwd: root,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    stdio: ["ignore", 2, 2],
    shell: process.platform === "win32",
  });
  if (status !== 0) throw new Error(`"pnpm ${args.join(" ")}" failed in ${root}.`);
}

function filesUnder(...folders) {
  const walk = (folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => !notInputs.test(entry.name))
      .flatMap((entry) => (entry.isDirectory() ? walk(join(folder, entry.name)) : join(folder, entry.name)));
  return folders
    .map((folder) => join(root, folder))
    .filter(existsSync)
    .flatMap(walk);
}
