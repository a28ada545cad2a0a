#!/usr/bin/env node
// Stands in for clang in a build.
import { standIn } from "./compile.js";

await standIn("llvm-ts-cc", process.argv.slice(2));
