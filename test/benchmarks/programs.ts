// Real libraries built by llvm-ts-cc, against clang -O3: run time, compile time and size.
// Usage: npm run bench -- programs [--lz4 FOLDER_OF_ITS_SOURCE] [--only NAME]
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { built, corpusSource, llvmTool, output, root, run, runTool, temporaryFolder } from "../support/index.js";

const FLAGS = ["-O3", "-march=haswell", "-w"];
const ROUNDS = 9;

const { values } = parseArgs({ options: { lz4: { type: "string" }, only: { type: "string" } } });
const here = join(root, "test/benchmarks/programs");
const lz4 = values.lz4 && resolve(values.lz4, "lib");
const libraries: { name: string; sources: string[] }[] = [
  { name: "stb", sources: [join(here, "stb.c")] },
  { name: "xxhash", sources: [corpusSource("xxhash")] },
  ...(lz4 ? [{ name: "lz4", sources: ["lz4.c", "lz4hc.c"].map((file) => join(lz4, file)) }] : []),
];
const compilers = [llvmTool("clang"), built("packages/vectorizer/dist/cli/cc/cc.js")];

using folder = temporaryFolder();
const cwd = folder.path;

/** Builds a library's program, and gives what its sources took and came to. */
function build(
  compiler: string,
  program: string,
  name: string,
  sources: string[],
): Record<"wall" | "cpu" | "bytes", number> {
  const totals = { wall: 0, cpu: 0, bytes: 0 };
  const objects = sources.map((source, index) => {
    const object = `${program}-${index}.o`;
    const timed = ["-c", `TIMEFORMAT="%R %U %S"; time "$@"`, "bash", compiler, ...FLAGS, "-c", source, "-o", object];
    const { status, stderr } = run("bash", timed, { cwd });
    // Anything beside the times would be the wrapper's retreat to clang.
    if (status !== 0 || !/^[\d. ]+\n$/.test(stderr)) throw new Error(stderr);
    const [wall, user, system] = stderr.split(" ").map(Number) as [number, number, number];
    totals.wall += wall;
    totals.cpu += user + system;
    totals.bytes += parseInt(runTool("llvm-size", [object], { cwd }).split("\n")[1]!);
    return object;
  });
  const driver = ["-O1", `-D${name.toUpperCase()}`, `-I${dirname(sources[0]!)}`, join(here, "driver.c")];
  runTool("clang", [...driver, ...objects, "-lm", "-o", program], { cwd });
  return totals;
}

function row(label: string, theirs: number, ours: number, digits: number): void {
  const figures = [theirs.toFixed(digits), ours.toFixed(digits), (ours / theirs).toFixed(3)];
  console.log(`  ${label.padEnd(26)}${figures.map((figure) => figure.padStart(12)).join("")}`);
}

console.log(`${"".padEnd(28)}${["clang", "llvm-ts-cc", "ratio"].map((title) => title.padStart(12)).join("")}`);
for (const { name, sources } of libraries) {
  if (values.only && values.only !== name) continue;
  const [theirs, ours] = compilers.map((compiler, side) => build(compiler, `${name}${side}`, name, sources));
  const workloads = new Map<string, { hash: string; best: [number, number] }>();
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const line of output(join(cwd, `${name}${round % 2}`), [])
      .trimEnd()
      .split("\n")) {
      const [label, hash, time] = line.split("\t") as [string, string, string];
      const known = workloads.get(label) ?? workloads.set(label, { hash, best: [Infinity, Infinity] }).get(label)!;
      if (known.hash !== hash) throw new Error(`${name}: "${label}" gives another result than clang's build`);
      known.best[round % 2] = Math.min(known.best[round % 2]!, Number(time) / 1000);
    }
  }
  console.log(name);
  for (const [label, { best }] of workloads) row(`${label} (µs)`, ...best, 0);
  const mean = (side: number): number =>
    Math.exp([...workloads.values()].reduce((sum, { best }) => sum + Math.log(best[side]!), 0) / workloads.size);
  row("geometric mean (µs)", mean(0), mean(1), 0);
  row("compile, wall (s)", theirs!.wall, ours!.wall, 2);
  row("compile, CPU (s)", theirs!.cpu, ours!.cpu, 2);
  row("code (bytes)", theirs!.bytes, ours!.bytes, 0);
}
