// Compiles generated nests with the vectorizer, and runs them beside their scalar builds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { type LoopResult, optimizeModule } from "@llvm-ts/vectorizer";
import { output, root } from "../process.js";
import { runTool } from "../tools.js";
import { generateNests } from "./generate.js";

/** A vector form that a loop was given. */
export interface Form {
  nest: string;
  isOuter: boolean;
  label: string;
}

/** One way to compile the nests. */
export interface Mode {
  flags: readonly string[];
  optimize(module: llvm.Module): Form[];
}

/** What became of some nests in one mode. */
export interface NestResults {
  /** How many ran and agreed. */
  same: number;
  /** A line for each that did not. */
  different: string[];
  forms: Form[];
}

function searching(own: boolean): Mode["optimize"] {
  return (module) =>
    optimizeModule(module, { own }).flatMap(({ name, seeds }) =>
      (seeds as LoopResult[])
        .filter(({ outcome }) => outcome === "vectorized")
        .map(({ description, attempts }) => ({
          nest: name,
          isOuter: description.startsWith("outer"),
          label: attempts[0]!.label,
        })),
    );
}

/** `-O3`, and `--own`. Pragmas let LLVM reorder floats, so only the second gets those that force a form. */
export const MODES = {
  O3: { flags: [], optimize: searching(false) },
  own: { flags: ["-DFORCE"], optimize: searching(true) },
} satisfies Record<string, Mode>;

// A fused multiply-add that the source does not ask for could differ between two correct builds.
const FLAGS = ["-march=native", "-ffp-contract=off", "-w"];
const FRONT_END_ONLY = ["-O3", "-Xclang", "-disable-llvm-passes"];

/** Builds all the nests as one file in `folder`, and gives the results of each mode. */
export function checkNests(seeds: readonly number[], folder: string, modes: readonly Mode[]): NestResults[] {
  const at = (name: string): string => join(folder, name);
  writeFileSync(at("nests.c"), generateNests(seeds));
  runTool("clang", ["-O1", "-c", join(root, "test/support/nests/driver.c"), "-o", at("driver.o")]);
  runTool("clang", ["-O0", ...FLAGS, "-DREFERENCE", "-c", at("nests.c"), "-o", at("reference.o")]);

  return modes.map((mode, index) => {
    const flags = [...FRONT_END_ONLY, ...FLAGS, ...mode.flags];
    runTool("clang", [...flags, at("nests.c"), "-emit-llvm", "-c", "-o", at("front.bc")]);
    using context = new llvm.Context();
    context.diagnosticHandler = () => {};
    const module = context.readModule(at("front.bc"));
    const forms = mode.optimize(module);
    const program = at(`mode${index}`);
    module.writeFile(`${program}.bc`);
    runTool("clang", [...flags, `${program}.bc`, at("driver.o"), at("reference.o"), "-lm", "-o", program]);
    const lines = output(program, []).trim().split("\n");
    const different = lines
      .filter((line) => !line.endsWith(" same"))
      .map((line) =>
        [line, ...forms.filter(({ nest }) => nest === `nest_${parseInt(line)}`).map(({ label }) => label)].join("; "),
      );
    return { same: lines.length - different.length, different, forms };
  });
}
