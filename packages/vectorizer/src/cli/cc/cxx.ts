#!/usr/bin/env node
// Stands in for clang++ in a build.
import { standIn } from "./compile.js";

await standIn("llvm-ts-c++", ["--driver-mode=g++", ...process.argv.slice(2)]);
