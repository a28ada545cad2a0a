#!/usr/bin/env node
// The vectorizer's command. docs/vectorizer.md is its manual.
import { guardStandardStreams } from "@llvm-ts/llvm-sys";
import { run } from "./run.js";

guardStandardStreams("vectorize");
process.exitCode = await run(process.argv.slice(2));
