#!/usr/bin/env node
// The `llvm-ts` command: shows which libLLVM is used, installs one, or hands over to the vectorizer.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { doctor } from "./command/doctor.js";
import { setup } from "./command/setup.js";
import { findManifest } from "./library/resolve.js";
import { guardStandardStreams } from "./output/streams.js";

const usage = `Usage: llvm-ts COMMAND

  doctor           show which libLLVM is used, and why
  setup [--quiet]  install a libLLVM, unless a usable one is there
  vectorize FILE   run the vectorizer, where @llvm-ts/vectorizer is installed`;

function main(): number {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    strict: process.argv[2] !== "vectorize",
    options: { help: { type: "boolean", short: "h" }, quiet: { type: "boolean" } },
  });
  const command = positionals.join(" ");
  if (positionals[0] === "vectorize") {
    throw new Error("the vectorizer is not installed here. Run: npm install @llvm-ts/vectorizer");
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

const vectorizer = process.argv[2] === "vectorize" && findManifest("@llvm-ts/vectorizer");
if (vectorizer) {
  const script = join(vectorizer, "../dist/cli/main.js");
  process.argv.splice(1, 2, script);
  await import(pathToFileURL(script).href);
} else {
  guardStandardStreams("llvm-ts");
  try {
    process.exitCode = main();
  } catch (error) {
    console.error(`llvm-ts: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
