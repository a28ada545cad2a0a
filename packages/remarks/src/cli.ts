#!/usr/bin/env node
// The `llvm-remarks` program.
import { guardStandardStreams } from "@llvm-ts/llvm-sys";
import { run } from "./command/commands.js";

guardStandardStreams("llvm-remarks");

// Status 1 means "regressed", so a failure of our own must not end with it.
function fail(reason: unknown): never {
  console.error("llvm-remarks:", reason);
  process.exit(2);
}

process.exitCode = await run(process.argv.slice(2), process).catch(fail);
