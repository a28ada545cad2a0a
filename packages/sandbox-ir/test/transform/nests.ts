// Generated loops that can be counted, alone and in nests.
import { random } from "./programs.js";

/** A narrow counter that may wrap, tested at the top or at the bottom, perhaps with a second exit that depends on data. */
export function counted(name: string, seed: number): string {
  const { below, pick } = random(seed);
  const type = pick(["i3", "i3", "i8"]);
  const [start, end] = pick([
    ["%x", "%y"],
    ["%x", "%y"],
    ["0", "%y"],
    ["1", String(below(4))],
  ]);
  const [step, predicate] = pick([
    [1, "ne"],
    [-1, "ne"],
    [1, "ult"],
    [1, "slt"],
    [-1, "sgt"],
  ]);
  const atTop = below(3) === 0;
  const test = (value: string, onward: string): string =>
    `%more = icmp ${predicate} ${type} ${value}, ${end}\nbr i1 %more, label %${onward}, label %end`;
  const early = below(3) === 0;
  return `define i32 @${name}(ptr %mem, i32 %a, i32 %b) {
  entry: %x = trunc i32 %a to ${type}
    %y = trunc i32 %b to ${type}
    br label %head
  head: %i = phi ${type} [${start}, %entry], [%next, %latch]
    %sum = phi i32 [%a, %entry], [%new, %latch]
    %old = phi i32 [%b, %entry], [%sum, %latch]
    ${atTop ? test("%i", "body") : "br label %body"}
  body: %index = zext ${type} %i to i64
    %p = getelementptr i32, ptr %mem, i64 %index
    %read = load i32, ptr %p
    store i32 %old, ptr %p
    %low = and i32 %read, 15
    %found = icmp eq i32 %low, 3
    ${early ? "br i1 %found, label %early, label %latch\nearly: ret i32 %sum" : "br label %latch"}
  latch: %scaled = mul i32 %sum, 3
    %new = add i32 %scaled, %read
    %next = add ${type} %i, ${step}
    ${atTop ? "br label %head" : test("%next", "head")}
  end: %result = xor i32 %old, ${atTop ? "%sum" : "%new"}
    ret i32 %result
  }`;
}

/** Two loops over rows of 16 words. The accesses are near each other, so that some orders are wrong and some right. */
export function nest(name: string, seed: number): string {
  const { below, pick } = random(seed);
  let next = 0;
  const address = (i: string, j: string): [code: string, pointer: string] => {
    const t = `%t${next++}`;
    const [base, offset] = [pick(["%mem", "%mem", "%mem", "%far", "%near"]), 16 * (1 + below(3)) + below(3)];
    const code = `${t}.row = mul nsw i64 ${i}, 16
      ${t}.cell = add nsw i64 ${t}.row, ${j}
      ${t}.at = add nsw i64 ${t}.cell, ${offset}
      ${t} = getelementptr inbounds i32, ptr ${base}, i64 ${t}.at`;
    return [code, t];
  };
  const load = (result: string, i: string, j: string): string => address(i, j).join(`\n${result} = load i32, ptr `);
  const store = (value: string, i: string, j: string): string => address(i, j).join(`\nstore i32 ${value}, ptr `);
  const [isGuarded, isPerfect, isThrough] = [below(3) === 0, below(2) === 0, below(2) === 0];
  const [rows, columns] = [pick(["%rows", "%rows", "6"]), isGuarded ? "%some" : pick(["%columns", "5"])];
  return `define i32 @${name}(ptr %mem, i32 %a, i32 %b) {
  entry: %wide.a = zext i32 %a to i64
    %wide.b = zext i32 %b to i64
    %rows = add nuw nsw i64 %wide.a, 1
    %some = and i64 %wide.b, 7
    %columns = add nuw nsw i64 %some, 1
    %any = icmp ne i64 %some, 0
    %far = getelementptr inbounds i32, ptr %mem, i64 512
    %distance = mul i64 %wide.b, 50
    %near = getelementptr inbounds i32, ptr %mem, i64 %distance
    br label %outer
  outer: %i = phi i64 [0, %entry], [%i.next, %after]
    %total = phi i32 [%a, %entry], [%total.next, %after]
    ${below(3) === 0 ? load("%first", "%i", "0") : "%first = trunc i64 %i to i32"}
    ${isGuarded ? "br i1 %any, label %inner, label %after" : "br label %inner"}
  inner: %j = phi i64 [0, %outer], [%j.next, %inner]
    %sum = phi i32 [${isThrough ? "%total" : "0"}, %outer], [%sum.next, %inner]
    ${load("%x", pick(["%i", "%i", "%j"]), "%j")}
    %y = mul i32 %x, 7
    %z = xor i32 %y, %first
    %sum.next = add i32 %sum, %z
    ${below(4) > 0 ? store("%z", "%i", "%j") : ""}
    %j.next = add nuw nsw i64 %j, 1
    %j.more = icmp ult i64 %j.next, ${columns}
    br i1 %j.more, label %inner, label %after
  after: %row = phi i32 [%sum.next, %inner]${isGuarded ? ", [%total, %outer]" : ""}
    ${isPerfect ? "" : store("%row", "%i", "0")}
    ${isThrough ? "" : "%total.mixed = mul i32 %total, 5\n%total.next = add i32 %total.mixed, %row"}
    %i.next = add nuw nsw i64 %i, 1
    %i.more = icmp ult i64 %i.next, ${rows}
    br i1 %i.more, label %outer, label %end
  end: ret i32 %total.next
  }`.replaceAll("%total.next", isThrough ? "%row" : "%total.next");
}
