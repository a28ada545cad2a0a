#!/usr/bin/env node
// The `llvm-remarks` program.
import { run } from "./command/commands.js";

// A reader that has seen enough, such as `head`, is no failure. Any other must not look like a regression.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(`cannot write to standard output: ${error.message}`);
});

function fail(reason: unknown): never {
  console.error("llvm-remarks:", reason);
  process.exit(2);
}

process.exitCode = await run(process.argv.slice(2), process).catch(fail);
