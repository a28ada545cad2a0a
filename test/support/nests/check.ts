// Compiles generated nests with the vectorizer, and runs them beside their scalar builds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { type LoopResult, optimizeModule } from "@llvm-ts/vectorizer";
import { output, root } from "../process.js";
import { runTool } from "../tools.js";
import { generateNests } from "./generate.js";

/** What became of some nests in one mode. */
export interface NestResults {
  /** How many ran and agreed. */
  same: number;
  /** A line for each that did not. */
  different: string[];
  /** Each form that was kept. */
  forms: { nest: string; description: string; label: string }[];
}

// A fused multiply-add that the source does not ask for could differ between two correct builds.
const FLAGS = ["-march=native", "-ffp-contract=off", "-w"];
const FRONT_END_ONLY = ["-O3", "-Xclang", "-disable-llvm-passes"];

/** Builds all the nests as one file, in `folder`. Pragmas let LLVM reorder floats, so only `own` gets them. */
export function checkNests(seeds: readonly number[], folder: string): Record<"O3" | "own", NestResults> {
  const at = (name: string): string => join(folder, name);
  writeFileSync(at("nests.c"), generateNests(seeds));
  runTool("clang", ["-O1", "-c", join(root, "test/support/nests/driver.c"), "-o", at("driver.o")]);
  runTool("clang", ["-O0", ...FLAGS, "-DREFERENCE", "-c", at("nests.c"), "-o", at("reference.o")]);

  const check = (name: string, own: boolean): NestResults => {
    const source = [at("nests.c"), ...(own ? ["-DFORCE"] : [])];
    runTool("clang", [...FRONT_END_ONLY, ...FLAGS, ...source, "-emit-llvm", "-c", "-o", at("front.bc")]);
    using context = new llvm.Context();
    context.diagnosticHandler = () => {};
    const module = context.readModule(at("front.bc"));
    const forms = optimizeModule(module, { own }).flatMap(({ name: nest, seeds: searches }) =>
      (searches as LoopResult[])
        .filter(({ outcome }) => outcome === "vectorized")
        .map(({ description, attempts }) => ({ nest, description, label: attempts[0]!.label })),
    );
    module.writeFile(at(`${name}.bc`));
    const objects = [at(`${name}.bc`), at("driver.o"), at("reference.o")];
    runTool("clang", [...FRONT_END_ONLY, ...FLAGS, ...objects, "-lm", "-o", at(name)]);
    const lines = output(at(name), []).trim().split("\n");
    const different = lines.filter((line) => !line.endsWith(" same"));
    return { same: lines.length - different.length, different, forms };
  };
  return { O3: check("O3", false), own: check("own", true) };
}
