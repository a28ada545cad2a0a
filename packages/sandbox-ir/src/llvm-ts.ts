#!/usr/bin/env node
// The `llvm-ts` command again, since pnpm and Yarn link only the commands of a project's own dependencies.
import "@llvm-ts/llvm-sys/cli";
