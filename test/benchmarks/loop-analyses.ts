// How long the loop analyses take: on stb beside LLVM's own, and as functions grow.
// Usage: npm run bench -- loop-analyses
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { carriedValues, loopDependences, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { corpusPath, llvmTool, run } from "../support/index.js";
import { cpuTime } from "./cpu-time.js";

const ROUNDS = 3;

function analyse(module: llvm.Module): void {
  using sandbox = new sbx.Sandbox(module);
  for (const fn of sandbox.functions)
    for (const loop of fn.isDeclaration ? [] : loopInfo(fn).loops) {
      scalarEvolution(fn).backedgeCount(loop);
      scalarEvolution(fn).maxBackedgeCount(loop);
      carriedValues(loop);
      for (const access of loopDependences(loop, { checks: true }).accesses) access.stride(loop);
    }
}

/** The CPU milliseconds of `opt` on a file, by the shell's `times`. */
function optTime(file: string, passes: string): number {
  const script = '"$0" -disable-output -passes="$1" "$2" 2>/dev/null; times';
  const children = run("bash", ["-c", script, llvmTool("opt"), passes, file]).stdout.split("\n")[1]!;
  return [...children.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, m, s]) => sum + 60_000 * Number(m) + 1000 * Number(s),
    0,
  );
}

const file = corpusPath("stb.ll");
const [ours, theirs]: [number[], number[]] = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  using context = new llvm.Context();
  ours.push(cpuTime(() => analyse(context.readModule(file))) / 1e6);
  theirs.push(optTime(file, "print<scalar-evolution>,print<access-info>"));
}
console.log("CPU milliseconds to read stb.ll and analyse all its loops");
for (const [label, time] of [
  ["opt", Math.min(...theirs)],
  ["ours, first run", ours[0]!],
  ["ours, best", Math.min(...ours)],
] as const)
  console.log(`${label.padEnd(20)} ${time.toFixed(0).padStart(6)}  ${(time / Math.min(...theirs)).toFixed(2)}x`);

/** Loops one after another, each with some copies of `a[size * i + k] += b[size * i + k]`. */
function program(loops: number, size: number): string {
  const lines = ["define void @f(ptr %a, ptr %b, i64 %n) {", "br label %guard0"];
  for (let l = 0; l < loops; l++) {
    lines.push(
      `guard${l}: %any${l} = icmp sgt i64 %n, ${l % 3}  br i1 %any${l}, label %loop${l}, label %guard${l + 1}`,
      `loop${l}: %i${l} = phi i64 [0, %guard${l}], [%next${l}, %loop${l}]  %first${l} = mul nsw i64 %i${l}, ${size}`,
    );
    for (let k = 0; k < size; k++)
      lines.push(
        `%at$ = add nsw i64 %first${l}, ${k}  %p$ = getelementptr inbounds i32, ptr %a, i64 %at$
         %q$ = getelementptr inbounds i32, ptr %b, i64 %at$  %x$ = load i32, ptr %p$  %y$ = load i32, ptr %q$
         %z$ = add i32 %x$, %y$  store i32 %z$, ptr %p$`.replaceAll("$", `${l}.${k}`),
      );
    lines.push(`%next${l} = add nsw i64 %i${l}, 1  %more${l} = icmp slt i64 %next${l}, %n`);
    lines.push(`br i1 %more${l}, label %loop${l}, label %guard${l + 1}`);
  }
  return [...lines, `guard${loops}: ret void }`].join("\n");
}

function timeOf(loops: number, size: number): number {
  using context = new llvm.Context();
  const module = context.parseModule(program(loops, size));
  return Math.min(...Array.from({ length: ROUNDS }, () => cpuTime(() => analyse(module)) / 1e6));
}

console.log("\nloops  statements  milliseconds  against a tenth");
for (const shapes of [
  [
    [20, 1],
    [200, 1],
    [2000, 1],
  ],
  [
    [20, 1],
    [20, 10],
    [20, 100],
    [20, 1000],
  ],
  [
    [20, 5],
    [20, 50],
    [20, 500],
  ],
]) {
  const times = shapes.map(([loops, size]) => timeOf(loops!, size!));
  for (const [at, [loops, size]] of shapes.entries())
    console.log(
      `${`${loops}`.padStart(5)} ${`${size}`.padStart(11)} ${times[at]!.toFixed(1).padStart(13)}`,
      at > 0 ? `${(times[at]! / times[at - 1]!).toFixed(1).padStart(15)}x` : "",
    );
}
