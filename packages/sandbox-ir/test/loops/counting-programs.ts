// Generates nests of loops over narrow integers, which wrap, run for no iteration or never end.
import { library } from "@llvm-ts/llvm-sys";
import type { Random } from "./random.js";

const PREDICATES = ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const CONSTANTS = [0, 1, 1, 2, 3, 4, 5, 7, 8, 12, 16, 100, 127, -128, -1, -1, -2, -3, -4, -8];

/** A function `@name(i8 %a, i8 %b, i8 %c)`. */
export function countingProgram(random: Random, name: string): string {
  const lines: string[] = [];
  let [serial, block] = [0, "entry"];
  const fresh = (stem: string) => `${stem}${serial++}`;
  const emit = (text: string) => {
    const value = `%${fresh("v")}`;
    lines.push(`  ${value} = ${text}`);
    return value;
  };
  const begin = (label: string) => lines.push(`${(block = label)}:`);
  const flags = (percent = 25) => (random.chance(percent) ? random.pick(["nsw ", "nsw ", "nuw ", "nuw nsw "]) : "");
  const literal = () => `${random.pick(CONSTANTS)}`;

  function derive(value: string, others: string[]): string {
    const other = random.chance(50) ? literal() : random.pick(others);
    switch (random.below(14)) {
      case 0:
        return emit(
          `call i8 @llvm.${random.pick(["smin", "smax", "umin", "umax", "usub.sat"])}.i8(i8 ${value}, i8 ${other})`,
        );
      case 1:
        return emit(`and i8 ${value}, ${random.pick([1, 3, 7, 15, 127, -2, -4, -8, 60])}`);
      case 2:
        return emit(`${random.pick(["udiv", "urem", "lshr"])} i8 ${value}, ${1 + random.below(6)}`);
      case 3: {
        const amount = 1 + random.below(3);
        const shifted = emit(`shl ${flags()}i8 ${value}, ${amount}`);
        return random.chance(50) ? shifted : emit(`${random.pick(["ashr", "lshr"])} i8 ${shifted}, ${amount}`);
      }
      case 4: {
        const test = emit(`icmp ${random.pick(PREDICATES)} i8 ${value}, ${other}`);
        const [x, y] = random.chance(50) ? [value, other] : [other, value];
        return emit(`select i1 ${test}, i8 ${x}, i8 ${y}`);
      }
      case 5:
        return emit(`xor i8 ${value}, ${random.pick([-1, -128, 5])}`);
      case 6:
        return emit(`mul ${flags()}i8 ${value}, ${other}`);
      case 7: {
        const wide = emit(`${random.pick(["zext", "sext", "zext nneg"])} i8 ${value} to i16`);
        const scaled = emit(`${random.pick(["mul", "add"])} ${flags()}i16 ${wide}, ${literal()}`);
        return emit(`trunc ${flags()}i16 ${random.chance(50) ? scaled : emit(`lshr i16 ${scaled}, 1`)} to i8`);
      }
      default:
        return emit(`${random.pick(["add", "add", "sub"])} ${flags()}i8 ${value}, ${other}`);
    }
  }

  function operand(values: string[]): string {
    if (random.chance(25)) return literal();
    return random.chance(35) ? derive(random.pick(values), values) : random.pick(values);
  }

  function compare(left: string, right: string, predicate = random.pick(PREDICATES)): string {
    const same = random.chance(5) && library().version.major >= 20 ? "samesign " : "";
    if (random.chance(80)) return emit(`icmp ${same}${predicate} i8 ${left}, ${right}`);
    const [x, y] = [left, right].map((value) => emit(`${random.pick(["zext", "sext"])} i8 ${value} to i16`));
    return emit(`icmp ${predicate} i16 ${random.chance(30) ? emit(`add ${flags()}i16 ${x}, ${literal()}`) : x}, ${y}`);
  }

  /** Gives the values that are available after the loop. */
  function loop(outside: string[], depth: number): string[] {
    const [header, latch, exit, after] = ["loop", "latch", "exit", "after"].map(fresh) as [
      string,
      string,
      string,
      string,
    ];
    const [start, bound, otherStart] = [operand(outside), operand(outside), operand(outside)];
    const isRising = random.chance(60);
    const step = random.chance(15)
      ? random.pick(outside)
      : `${random.pick([1, 1, 1, 2, 3, 4, 6]) * (isRising ? 1 : -1)}`;
    const usual = isRising ? ["ne", "ult", "ule", "slt", "sle"] : ["ne", "ugt", "uge", "sgt", "sge"];
    const predicate = random.pick(random.chance(85) ? usual : PREDICATES);
    const isGuarded = random.chance(60);
    if (isGuarded) {
      const guard = random.chance(70) ? compare(start, bound, predicate) : compare(operand(outside), operand(outside));
      lines.push(`  br i1 ${guard}, label %${header}, label %${after}`);
    } else lines.push(`  br label %${header}`);
    const entering = block;
    begin(header);
    const [i, j] = [`%${fresh("i")}`, `%${fresh("j")}`];
    lines.push(`  ${i} = phi i8 [ ${start}, %${entering} ], [ ${i}.next, %${latch} ]`);
    lines.push(`  ${j} = phi i8 [ ${otherStart}, %${entering} ], [ ${j}.next, %${latch} ]`);
    lines.push(`  ${i}.next = add ${flags(50)}i8 ${i}, ${step}`);
    lines.push(
      `  ${j}.next = add ${flags()}i8 ${random.chance(85) ? j : i}, ${random.pick([literal(), literal(), i])}`,
    );
    const counters = [i, `${i}.next`, j, `${j}.next`];
    const extraTest = () =>
      compare(random.chance(70) ? random.pick(counters) : derive(i, outside), operand([...outside, j]));
    if (random.chance(25)) {
      const body = fresh("body");
      if (random.chance(20)) lines.push(`  switch i8 ${j}, label %${body} [ i8 ${literal()}, label %${exit} ]`);
      else lines.push(`  br i1 ${extraTest()}, label %${exit}, label %${body}`);
      begin(body);
    }
    if (depth < 2 && random.chance(30)) loop([...outside, i, i, j], depth + 1);
    for (const cast of ["zext", "sext"]) emit(`${cast} i8 ${derive(random.pick(counters), [...outside, j])} to i32`);
    lines.push(`  br label %${latch}`);
    begin(latch);
    let stays = compare(random.pick([i, `${i}.next`, `${i}.next`]), bound, predicate);
    if (random.chance(15)) stays = emit(`${random.pick(["and", "and", "or"])} i1 ${stays}, ${extraTest()}`);
    lines.push(`  br i1 ${stays}, label %${header}, label %${exit}`);
    begin(exit);
    emit(`sext i8 ${derive(random.pick(counters), outside)} to i32`);
    lines.push(`  br label %${after}`);
    begin(after);
    return isGuarded ? outside : [...outside, i, `${j}.next`];
  }

  const values = loop(["%a", "%b", "%c"], 0);
  if (random.chance(25)) loop(values, 1);
  const attributes = random.chance(40) ? "mustprogress " : "";
  return [`define void @${name}(i8 %a, i8 %b, i8 %c) ${attributes}{`, "entry:", ...lines, "  ret void", "}"].join("\n");
}
