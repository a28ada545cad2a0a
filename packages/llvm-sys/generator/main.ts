// Regenerates src/generated. Usage: pnpm generate INCLUDE_19 INCLUDE_20 INCLUDE_21 INCLUDE_22
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emit } from "./emit.js";
import { readHeaders } from "./headers.js";
import { deriveLLVM23 } from "./llvm23.js";

const output = "src/generated";

const apis = process.argv.slice(2).map((include) => readHeaders(process.env.CLANG ?? "clang-22", include));
if (apis.map((api) => api.major).join() !== "19,20,21,22") {
  throw new Error("give the include folders of LLVM 19, 20, 21 and 22, in this order");
}
const files = emit([...apis, deriveLLVM23(apis.at(-1)!)]);

rmSync(output, { recursive: true, force: true });
mkdirSync(output);
for (const [name, text] of files) writeFileSync(join(output, name), text);
