#!/usr/bin/env node
// The `llvm-ts` command: shows which libLLVM is used, or installs one.
import { parseArgs } from "node:util";
import { doctor } from "./command/doctor.js";
import { setup } from "./command/setup.js";
import { guardStandardStreams } from "./output/streams.js";

const usage = `Usage: llvm-ts COMMAND

  doctor           show which libLLVM is used, and why
  setup [--quiet]  install a libLLVM, unless a usable one is there
  vectorize FILE   run the example vectorizer (only in the package llvm-ts)`;

function main(): number {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    strict: process.argv[2] !== "vectorize",
    options: { help: { type: "boolean", short: "h" }, quiet: { type: "boolean" } },
  });
  const command = positionals.join(" ");
  if (positionals[0] === "vectorize") {
    throw new Error("the vectorizer comes with the package llvm-ts. Install that from the project's git URL.");
  }
  if (values.help || command === "help") console.log(usage);
  else if (command === "doctor") doctor();
  else if (command === "setup") setup(values.quiet === true);
  else {
    console.error(command ? `llvm-ts: unknown command "${command}"\n\n${usage}` : usage);
    return 2;
  }
  return 0;
}

guardStandardStreams("llvm-ts");
try {
  process.exitCode = main();
} catch (error) {
  console.error(`llvm-ts: ${(error as Error).message}`);
  process.exitCode = 1;
}
