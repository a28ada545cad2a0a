// Packs the tarballs, with libLLVM, once for all the tests of this folder. LLVM_TS_TARBALLS names a folder that has them.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { Context } from "@llvm-ts/llvm-core";
import type { TestProject } from "vitest/node";
import { output, root, temporaryFolder, userEnvironment } from "../support/index.js";

declare module "vitest" {
  interface ProvidedContext {
    scratch: string;
  }
}

const lanes = [0, 1, 2, 3].map(
  (i) => `%p${i} = getelementptr i32, ptr %p, i64 ${i}  %q${i} = getelementptr i32, ptr %q, i64 ${i}
          %x${i} = load i32, ptr %q${i}  store i32 %x${i}, ptr %p${i}`,
);
const IR = `
  define i32 @f(i32 %a, i32 %b) { %x = add i32 %a, %b  ret i32 %x }
  define void @copy(ptr noalias %p, ptr noalias %q) { ${lanes.join("\n")}  ret void }`;

export default function setup(project: TestProject): () => void {
  const scratch = temporaryFolder();
  const tarballs = join(scratch.path, "tarballs");
  if (process.env.LLVM_TS_TARBALLS) symlinkSync(resolve(process.env.LLVM_TS_TARBALLS), tarballs);
  else output("node", ["scripts/tarballs.mjs", tarballs, "--libllvm"], { cwd: root, env: userEnvironment });
  using context = new Context();
  context.parseModule(IR).writeFile(join(scratch.path, "in.bc"));
  project.provide("scratch", scratch.path);
  return () => scratch[Symbol.dispose]();
}
