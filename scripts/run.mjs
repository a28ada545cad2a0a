// The entry of `npm start`, `npm test` and their kin: sets up whatever is missing, then runs the command.
// Set-up writes to standard error only.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "./workspace.mjs";

const vitest = "node_modules/vitest/vitest.mjs";
const commands = {
  // npm moves to the package's folder, but the user's paths are relative to where they stand.
  start: { cwd: process.env.INIT_CWD ?? process.cwd(), script: ["apps/examples/dist/vectorizer/main.js"] },
  test: { cwd: root, script: [vitest, "run", "--project=unit"] },
  "test:corpus": { cwd: root, script: [vitest, "run", "--project=corpus"] },
};

const [name, ...args] = process.argv.slice(2);

try {
  install();
  build();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
if (name !== "build") {
  node(["packages/llvm-sys/dist/cli.js", "setup", "--quiet"], { cwd: commands.start.cwd, stdio: ["inherit", 2, 2] });
  node([...commands[name].script, ...args], { cwd: commands[name].cwd, stdio: "inherit" });
}

/** Runs a script of the workspace, and ends as it did if it failed. */
function node([script, ...scriptArgs], options) {
  const { status, signal } = spawnSync(process.execPath, [join(root, script), ...scriptArgs], options);
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) process.exit(status ?? 1);
}
