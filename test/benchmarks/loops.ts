// How fast loops run when they are compiled with us, against clang -O3. The results must be identical to the bit.
// Usage: npm run bench -- loops [--second] [--cpu NAME] [--rounds N] [--keep FOLDER]
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as llvm from "@llvm-ts/llvm-core";
import { optimizeModule } from "@llvm-ts/vectorizer";
import { output, root, runTool, temporaryFolder } from "../support/index.js";

const { values } = parseArgs({
  options: {
    second: { type: "boolean", default: false },
    cpu: { type: "string", default: "haswell" },
    rounds: { type: "string", default: "3" },
    keep: { type: "string" },
  },
});
const sources = join(root, "test/benchmarks/loops");
const set = values.second ? join(sources, "second") : sources;
const flags = ["-O3", `-march=${values.cpu}`];

using temporary = temporaryFolder();
const folder = values.keep ?? temporary.path;
mkdirSync(folder, { recursive: true });
const at = (name: string): string => join(folder, name);

const FRONT_END_ONLY = ["-Xclang", "-disable-llvm-passes"];
runTool("clang", ["-O2", "-c", `-I${set}`, join(sources, "driver.c"), "-o", at("driver.o")]);
runTool("clang", [...flags, ...FRONT_END_ONLY, "-emit-llvm", "-c", join(set, "kernels.c"), "-o", at("front.bc")]);

function link(name: string, input: string[]): string {
  runTool("clang", [...flags, ...input, at("driver.o"), "-lm", "-o", at(name)]);
  return at(name);
}

function ours(name: string, own: boolean): string {
  using context = new llvm.Context();
  const module = context.readModule(at("front.bc"));
  optimizeModule(module, { level: 3, own });
  module.writeFile(at(`${name}.ll`));
  return link(name, [...FRONT_END_ONLY, at(`${name}.ll`)]);
}

const programs = [link("clang", [join(set, "kernels.c")]), ours("ours", false), ours("own", true)];
const kernels = new Map<string, { group: string; times: number[]; checksums: Set<string> }>();
for (let round = 0; round < Number(values.rounds); round++) {
  for (const [index, program] of programs.entries()) {
    for (const line of output(program, []).trim().split("\n")) {
      const [group, name, time, checksum] = line.split(" ") as [string, string, string, string];
      if (!kernels.has(name)) kernels.set(name, { group, times: programs.map(() => Infinity), checksums: new Set() });
      const kernel = kernels.get(name)!;
      kernel.times[index] = Math.min(kernel.times[index]!, Number(time));
      kernel.checksums.add(checksum);
    }
  }
}

const print = (name: string, cells: string[], note = ""): void =>
  console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(11)).join("") + note);
const speeds = (rows: { times: number[] }[]): string[] =>
  [1, 2].map((index) =>
    Math.exp(rows.reduce((sum, { times }) => sum + Math.log(times[0]! / times[index]!), 0) / rows.length).toFixed(2),
  );

console.log(`Speed against clang ${flags.join(" ")}. Higher is faster; means are geometric.\n`);
print("kernel", ["clang (ns)", "-O3", "-O3 --own"]);
for (const [name, kernel] of kernels) {
  const differs = kernel.checksums.size > 1;
  if (differs) process.exitCode = 1;
  print(name, [kernel.times[0]!.toFixed(0), ...speeds([kernel])], differs ? "  THE RESULTS DIFFER" : "");
}
console.log();
const all = [...kernels.values()];
for (const group of new Set(all.map((kernel) => kernel.group)))
  print(group, ["", ...speeds(all.filter((kernel) => kernel.group === group))]);
print("all", ["", ...speeds(all)]);
