// Times a call of a JIT-compiled `i32 (i32, i32)` beside a raw koffi call of the same address.
import { Context, JIT } from "@llvm-ts/llvm-core";
import { functionAt } from "@llvm-ts/llvm-sys";

const ROUNDS = 250;
const CALLS = 10_000;
const TARGET = 2;

type Add = (a: number, b: number) => number;

using context = new Context();
using jit = new JIT();
jit.define("js", (a: number, b: number) => (a + b) | 0);
const unit = jit.addModule(
  context.parseModule(`
    declare i32 @js(i32, i32)
    define i32 @add(i32 %a, i32 %b) { %sum = add i32 %a, %b  ret i32 %sum }
    define fastcc i32 @fast(i32 %a, i32 %b) { %sum = add i32 %a, %b  ret i32 %sum }
    define i32 @back(i32 %a, i32 %b) { %sum = call i32 @js(i32 %a, i32 %b)  ret i32 %sum }
    define void @other(ptr %p, i64 %n, double %x) { ret void }`),
);

// A real program calls functions of many signatures, which leaves V8 less to specialize on.
const other = jit.getFunction("other");
for (let call = 0; call < CALLS; call++) other(null, 1n, 0.5);

const cases: [string, Add][] = [
  ["raw koffi call", functionAt(unit.getAddress("add"), "int32", ["int32", "int32"])],
  ["JIT call", jit.getFunction<Add>("add")],
  ["JIT call through a thunk (fastcc)", jit.getFunction<Add>("fast")],
  ["JIT call that calls JavaScript", jit.getFunction<Add>("back")],
];

function nanoseconds(add: Add): number {
  let sum = 0;
  const start = performance.now();
  for (let call = 0; call < CALLS; call++) sum = add(sum, 1);
  const elapsed = performance.now() - start;
  if (sum !== CALLS) throw new Error(`the sum is ${sum}`);
  return (elapsed * 1e6) / CALLS;
}

// The cases take turns, so that noise hits all alike.
const best = cases.map(() => Infinity);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, [, add]] of cases.entries()) best[index] = Math.min(best[index]!, nanoseconds(add));
}
for (const [index, [name]] of cases.entries()) {
  console.log(
    `${name.padEnd(36)}${best[index]!.toFixed(0).padStart(5)} ns${(best[index]! / best[0]!).toFixed(2).padStart(8)}×`,
  );
}
console.log(`Target for a JIT call: at most ${TARGET}×, ${best[1]! <= TARGET * best[0]! ? "met" : "missed"}.`);
