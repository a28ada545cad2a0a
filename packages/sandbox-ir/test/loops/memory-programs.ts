// Generates nests of loops whose loads and stores meet in all sorts of ways.
import type { Random } from "./random.js";

/**
 * A function `@f(ptr %p, ptr %q, i64 %n, i64 %m, i64 %s, i64 %t)`, where `%n` and `%m` are sizes, and `%s` and `%t` may
 * be negative. Each loop has a preheader.
 */
export function memoryProgram(random: Random): string {
  const lines: string[] = [];
  let serial = 0;
  const emit = (text: string) => (lines.push(`  %v${serial} = ${text}`), `%v${serial++}`);
  const type = random.pick(["i64", "i64", "i32", "i16"]);
  const flags = random.pick(["", "nsw ", "nsw "]);
  const [n, m, s, t] = ["%n", "%m", "%s", "%t"].map((name) => {
    if (type !== "i64") return emit(`trunc i64 ${name} to ${type}`);
    return random.chance(50) ? name : emit(`sext i32 ${emit(`trunc i64 ${name} to i32`)} to i64`);
  }) as [string, string, string, string];
  const extension = random.pick(["sext", "sext", "zext"]);
  const add = (a: string, b: string) => emit(`add ${flags}${type} ${a}, ${b}`);
  const mul = (a: string, b: string) => emit(`mul ${flags}${type} ${a}, ${b}`);
  const scale = (depth: number) =>
    random.pick(depth === 0 ? ["1", "1", "2", "8", "-1", "0", n, m, s] : ["1", "1", "1", "2", "-1", "0", "3", m]);
  const usual = [0, 1, 2].map(scale);
  const element = random.pick(["i8", "i32", "i32", "i64"]);
  const origin = type === "i16" && random.chance(50) ? random.pick(["32760", "-6"]) : "0";

  function access(counters: string[]): void {
    let index = random.chance(15) ? random.pick([t, n, m]) : origin;
    for (const [depth, counter] of counters.entries()) {
      const shifted = random.chance(25) ? add(counter, random.pick(["1", "-1", "2"])) : counter;
      index = add(index, mul(shifted, random.chance(85) ? usual[depth]! : scale(depth)));
    }
    if (random.chance(30)) index = add(index, `${random.below(7) - 3}`);
    if (random.chance(6)) index = emit(`and ${type} ${index}, 7`);
    if (type !== "i64") index = emit(`${extension} ${type} ${index} to i64`);
    const base = random.pick(["%p", "%p", "%q"]);
    const pointer = emit(`getelementptr ${random.pick(["", "inbounds "])}${element}, ptr ${base}, i64 ${index}`);
    const accessed = random.chance(88) ? element : random.pick(["i8", "i16", "i64"]);
    const label = random.chance(15) ? serial : undefined;
    if (label)
      lines.push(
        `  br i1 ${emit(`icmp ne ${type} ${counters.at(-1)}, ${t}`)}, label %then${label}, label %join${label}`,
        `then${label}:`,
      );
    if (random.chance(45)) lines.push(`  store ${accessed} 0, ptr ${pointer}`);
    else emit(`load ${accessed}, ptr ${pointer}`);
    if (label) lines.push(`  br label %join${label}`, `join${label}:`);
  }

  function loop(outer: string[]): void {
    const id = serial++;
    const triangular = outer.slice(-1);
    const start = random.pick(["0", "0", "0", "1", ...triangular]);
    const bound = random.pick([n, n, m, "4", "2", ...triangular]);
    const [i, step] = [`%i${id}`, random.pick([1, 1, 1, 2])];
    lines.push(
      `  br i1 ${emit(`icmp slt ${type} ${start}, ${bound}`)}, label %before${id}, label %after${id}`,
      `before${id}:`,
      `  br label %loop${id}`,
      `loop${id}:`,
      `  %count${id} = phi i64 [ 0, %before${id} ], [ %count${id}.next, %latch${id} ]`,
      `  ${i} = phi ${type} [ ${start}, %before${id} ], [ ${i}.next, %latch${id} ]`,
    );
    const counters = [...outer, i];
    if (random.chance(8))
      lines.push(
        `  br i1 ${emit(`icmp eq i64 ${emit(`xor i64 %count${id}, %t`)}, 5`)}, label %after${id}, label %body${id}`,
        `body${id}:`,
      );
    const inner = outer.length < 2 && random.chance(50 - 20 * outer.length) ? random.pick([1, 1, 1, 2]) : 0;
    for (let count = inner ? random.below(2) : 1 + random.below(3); count > 0; count--) access(counters);
    for (let count = inner; count > 0; count--) loop(counters);
    if (random.chance(40)) access(counters);
    lines.push(
      `  br label %latch${id}`,
      `latch${id}:`,
      `  %count${id}.next = add i64 %count${id}, 1`,
      `  ${i}.next = add nsw ${type} ${i}, ${step}`,
    );
    lines.push(
      `  br i1 ${emit(`icmp slt ${type} ${i}.next, ${bound}`)}, label %loop${id}, label %after${id}`,
      `after${id}:`,
    );
  }

  loop([]);
  return [
    "define void @f(ptr %p, ptr %q, i64 %n, i64 %m, i64 %s, i64 %t) {",
    "entry:",
    ...lines,
    "  ret void",
    "}",
  ].join("\n");
}
