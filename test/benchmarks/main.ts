// Runs the benchmarks that compare the libraries with their peers, each in a process of its own.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

for (const name of ["sandbox", "core", "jit-call", "sandbox-scale", "transforms"]) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(process.execPath, [fileURLToPath(new URL(`${name}.js`, import.meta.url))], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
