// The entry of `npm start`, `npm test` and their kin: sets up whatever is missing, then runs the command.
// Set-up writes to standard error only.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, root } from "./workspace.mjs";

// npm moves to the package's folder, but the user's paths are relative to where they stand.
const userFolder = process.env.INIT_CWD ?? process.cwd();
const vitest = "node_modules/vitest/vitest.mjs";

const commands = {
  start: (args) => node(["packages/vectorizer/dist/cli/main.js", ...args], { cwd: userFolder }),
  test: (args) => node([vitest, "run", "--project=unit", "--project=built", ...args]),
  "test:corpus": (args) => node([vitest, "run", "--project=corpus", ...args]),
  "test:consumers": (args) => node([vitest, "run", "--project=consumers", ...args]),
  // `npm run bench -- NAME` runs test/benchmarks/NAME.ts, compiled, against the built packages.
  bench(args) {
    const [benchmark, ...rest] = /^\w/.test(args[0] ?? "") ? args : ["main", ...args];
    node(["node_modules/typescript/bin/tsc", "--project", "test/tsconfig.bench.json"]);
    node([`test/dist/benchmarks/${benchmark}.js`, ...rest], { cwd: userFolder });
  },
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
  node(["packages/llvm-sys/dist/cli.js", "setup", "--quiet"], { cwd: userFolder });
  commands[name](args);
}

/** Runs a script of the workspace, and ends as it did if it failed. */
function node([script, ...scriptArgs], options) {
  const { status, signal } = spawnSync(process.execPath, [join(root, script), ...scriptArgs], {
    cwd: root,
    stdio: "inherit",
    ...options,
  });
  if (signal) process.kill(process.pid, signal);
  if (status !== 0) process.exit(status ?? 1);
}
