import * as llvm from "@llvm-ts/llvm-core";
import { describe, expect, test } from "vitest";
import { optimizeModule } from "../src/index.js";
import { vectorizeLoops } from "../src/loops/vectorize.js";
import { expectSame, kernel, load, loop, optimize, store } from "./loops-support.js";

const x = load("x", "i32", "%b", "%i");
const y = load("y", "i32", "%c", "%i");
const single = (body: string, carried = {}) => loop("i", "%n", body, carried, "!0");
const add = single(`${x}${y} %z = add i32 %x, %y\n${store("%z", "i32", "%a", "%i")}`);
const when = (condition: string, body: string) =>
  `%is = ${condition}\n br i1 %is, label %then, label %join\n then: ${body} br label %join\n join:\n`;

/** out[i] = the sum over k of in[index] * taps[k], in order. */
const filter = (index: string) =>
  single(
    loop(
      "k",
      "%m",
      `%row = mul nsw i64 %i, %m\n %index = ${index}\n ${load("x", "float", "%b", "%index")}${load("y", "float", "%c", "%k")}
       %third = fdiv float %x, 3.0\n %product = fmul float %third, %y\n %sum.next = fadd float %sum, %product`,
      { sum: "float 0.0" },
    ) + store("%sum.next", "float", "%a", "%i"),
  );

const CASES: Record<string, [body: string, result?: string, elements?: Float32ArrayConstructor]> = {
  "an addition of arrays": [add],
  "a reversed load": [
    single(`%r = sub nsw i64 %n, %i\n${load("x", "i32", "%b", "%r")}${store("%x", "i32", "%a", "%i")}`),
  ],
  "a store under a condition": [single(x + when("icmp sgt i32 %x, 0", store("%x", "i32", "%a", "%i")))],
  "a division that only its condition makes safe": [
    single(
      `${x} %d = and i32 %x, 3\n${when("icmp ne i32 %d, 0", `%q = sdiv i32 999, %d\n${store("%q", "i32", "%a", "%i")}`)}`,
    ),
  ],
  "interleaved loads and stores": [
    single(`%even = shl nsw i64 %i, 1\n %odd = add nsw i64 %even, 1\n ${load("x", "i32", "%b", "%even")}${load("y", "i32", "%b", "%odd")}
      %s = add i32 %x, %y\n %d = sub i32 %x, %y\n ${store("%s", "i32", "%a", "%even")}${store("%d", "i32", "%a", "%odd")}`),
  ],
  "mixed widths": [single(`${load("x", "i8", "%b", "%i")} %w = sext i8 %x to i32\n${store("%w", "i32", "%a", "%i")}`)],
  "a sum": [single(`${x} %s.next = add nsw i32 %s, %x`, { s: "i32 7" }), "%s.next"],
  "a sum that is stored in each iteration": [
    single(`${x} %s.next = add i32 %s, %x\n store i32 %s.next, ptr %a`, { s: "i32 7" }),
  ],
  "a reassociable sum of floats": [
    `${single(`${load("x", "float", "%b", "%i")} %s.next = fadd reassoc nsz float %s, %x`, { s: "float 2.0" })} %r = fptosi float %s.next to i32`,
    "%r",
    Float32Array,
  ],
  "the index of the first maximum": [
    single(
      `${x} %is = icmp sgt i32 %x, %top\n %i32 = trunc nsw i64 %i to i32\n %at.next = select i1 %is, i32 %i32, i32 %at
       %top.next = select i1 %is, i32 %x, i32 %top`,
      { top: "i32 40", at: "i32 -1" },
    ),
    "%at.next",
  ],
  "the last index that matches": [
    single(
      `${x} %is = icmp sgt i32 %x, 60\n %i32 = trunc nsw i64 %i to i32\n %at.next = select i1 %is, i32 %i32, i32 %at`,
      { at: "i32 2" },
    ),
    "%at.next",
  ],
  "the value used after the loop": [single(`${x} %z = mul i32 %x, 3\n${store("%x", "i32", "%a", "%i")}`), "%z"],
  "an outer loop": [filter("add nsw i64 %i, %k"), "0", Float32Array],
  "an outer loop over rows": [filter("add nsw i64 %row, %k"), "0", Float32Array],
  "an inner loop that lanes leave one by one": [
    single(`${x} %low = and i32 %x, 7\n %count = zext i32 %low to i64
      ${loop("k", "%count", "%t = mul i32 %h, 5\n %h.next = xor i32 %t, 9", { h: "i32 %x" })}${store("%h.next", "i32", "%a", "%i")}`),
  ],
};

const RECURRENCES: typeof CASES = {
  "the previous element": [
    single(`${load("p.next", "i32", "%b", "%i")} %d = sub i32 %p.next, %p\n${store("%d", "i32", "%a", "%i")}`, {
      p: "i32 5",
    }),
  ],
  "a running sum": [
    single(`${x} %s.next = add i32 %s, %x\n${store("%s.next", "i32", "%a", "%i")}`, { s: "i32 5" }),
    "%s.next",
  ],
  "a sum of floats, in order": [
    `${single(`${load("x", "float", "%b", "%i")} %t = fdiv float %x, 3.0\n %s.next = fadd float %s, %t`, { s: "float 0.0" })} %r = bitcast float %s.next to i32`,
    "%r",
    Float32Array,
  ],
};

describe("vector loops compute what scalar loops do, however the arrays overlap", () => {
  const width = "vectorize.width, i32 4";
  test.each(Object.entries({ ...CASES, ...RECURRENCES }))("%s", (_, [body, result, elements]) => {
    const [first] = expectSame(kernel(body, { result, hints: [width, "interleave.count, i32 2"] }), elements);
    expect(first!.attempts[0]).toMatchObject({ verdict: "accepted", label: expect.stringMatching(/^2 × 4 lanes/) });
  });

  test.each(Object.entries(CASES))("%s, with the remainder under a mask", (_, [body, result, elements]) => {
    const [first] = expectSame(kernel(body, { result, hints: [width, "vectorize.predicate.enable, i1 1"] }), elements);
    expect(first!.attempts[0]).toMatchObject({
      verdict: "accepted",
      label: expect.stringMatching(/^4 lanes under a mask/),
    });
  });

  test("unroll-and-jam", () => {
    const ir = kernel(filter("add nsw i64 %row, %k"), { hints: ["unroll_and_jam.count, i32 4"] });
    expect(expectSame(ir, Float32Array)[0]!.attempts[0]!.label).toMatch(/^4 jammed iterations/);
  });
});

describe("the search", () => {
  const fir = kernel(filter("add nsw i64 %i, %k"));

  test("vectorizes the outer loop where the inner one is a chain, and keeps the order of its additions", () => {
    const { loops, text } = optimize(fir);
    expect(loops[0]).toMatchObject({ description: "outer loop of a nest 2 deep", outcome: "vectorized" });
    expect(loops[0]!.attempts.length).toBeGreaterThan(1);
    expect(loops[0]!.costAfter! * 2).toBeLessThan(loops[0]!.costBefore!);
    expect(text).toMatch(/fadd <8 x float>/);
    expect(text).not.toMatch(/reassoc/);
  });

  test("leaves a loop to LLVM where ours is no better, unless LLVM is left out", () => {
    const sum = kernel(single(`${x} %s.next = add i32 %s, %x`, { s: "i32 0" }), { result: "%s.next" });
    expect(optimize(sum).loops[0]).toMatchObject({ outcome: "llvm", saving: 0 });
    expect(optimize(sum).text).toContain("vector.body");
    expect(optimize(sum, { own: true }).loops[0]!.outcome).toBe("vectorized");
    expect(optimize(sum, { own: true }).text).not.toContain("vector.body");
  });

  test("makes valid code for AArch64, in its own width", () => {
    const { loops, text } = optimize(fir, { own: true }, "aarch64-linux-gnu", "neoverse-n1");
    expect(loops[0]!.outcome).toBe("vectorized");
    expect(text).toMatch(/fadd <4 x float>/);
  });

  test("asks the judge, who sees the pending code and can veto it", () => {
    const seen: string[] = [];
    const { loops, text } = optimize(kernel(add), {
      own: true,
      judge({ fn, baseline }) {
        using before = baseline();
        seen.push(before.toString(), fn.toString());
        return 0;
      },
    });
    expect(seen.map((each) => each.includes("<8 x i32>"))).toEqual([false, true]);
    expect(loops[0]!.attempts[0]!.verdict).toBe("vetoed");
    expect(text).not.toContain("<8 x i32>");
  });

  test("leaves a loop that is not improved exactly as it was", () => {
    using context = new llvm.Context();
    const module = context.parseModule(`define i32 @f(ptr %p, i64 %n, i1 %skip) {
      entry: br i1 %skip, label %done, label %loop
      loop:
        %i = phi i64 [0, %entry], [%next, %loop]
        %hash = phi i32 [1, %entry], [%mixed, %loop]
        %times = mul i32 %hash, %hash
        %mixed = xor i32 %times, 77
        %next = add i64 %i, 1
        %more = icmp ne i64 %next, %n
        br i1 %more, label %loop, label %done
      done:
        %result = phi i32 [0, %entry], [%mixed, %loop]
        ret i32 %result
    }`);
    const before = module.toString();
    const [result] = [...vectorizeLoops(module, { own: true }).values()].flat();
    expect(result!.reason).toMatch(/waits for a value/);
    expect(module.toString()).toBe(before);
  });
});

describe("a loop that stays scalar says why", () => {
  const histogram = `${load("x", "i8", "%b", "%i")} %bin = zext i8 %x to i64\n${load("old", "i32", "%a", "%bin")}
    %new = add i32 %old, 1\n store i32 %new, ptr %old.at`;
  test.each([
    ["a dependence", single(histogram), /through memory/, /store i32/],
    ["a call", single(`${x} call void @g(i32 %x)`), /a call may touch memory/, /call void @g/],
    ["a volatile access", single("store volatile i32 1, ptr %a"), /volatile/, /store volatile/],
    [
      "an early exit",
      single(
        `${x} %stop = icmp eq i32 %x, 0\n br i1 %stop, label %i.done, label %on\n on: ${store("%x", "i32", "%a", "%i")}`,
      ),
      /number of iterations/,
      /br i1 %stop/,
    ],
  ])("%s", (_, body, reason, culprit) => {
    const [result] = optimize(kernel(body, { more: "declare void @g(i32)" }), { keepCode: true }).loops;
    expect(result).toMatchObject({ outcome: "scalar", reason: expect.stringMatching(reason) });
    expect(result!.culprits!.map(({ text }) => text).join()).toMatch(culprit);
  });
});

describe("what the source asks for", () => {
  const own = (options: Parameters<typeof kernel>[1], body = add) => optimize(kernel(body, options), { own: true });

  test.each([["vectorize.enable, i1 0"], ["vectorize.width, i32 1"], ["unroll.count, i32 4"]])(
    "%s keeps us out",
    (hint) => {
      // The loop goes straight to the search, since some LLVMs serve an unroll pragma while they simplify.
      using context = new llvm.Context();
      const module = context.parseModule(kernel(add, { hints: [hint] }));
      expect(vectorizeLoops(module, { own: true }).get("f")![0]).toMatchObject({
        outcome: "scalar",
        reason: expect.stringContaining("pragma"),
      });
    },
  );

  test("a width is not taken where it is unsafe", () => {
    const body = single(`${x} %ahead = add nsw i64 %i, 4\n${store("%x", "i32", "%b", "%ahead")}`);
    expect(own({ hints: ["vectorize.width, i32 8"] }, body).loops[0]!.reason).toMatch(/not safe/);
    expect(expectSame(kernel(body, { hints: ["vectorize.width, i32 4"] }))[0]!.outcome).toBe("vectorized");
  });

  test("optsize allows neither checks nor a second loop", () => {
    expect(own({ attributes: "optsize" }).loops[0]!.reason).toMatch(/size/);
    const inPlace = loop("i", "1024", `${x} %z = mul i32 %x, %x\n store i32 %z, ptr %x.at`);
    const { text } = own({ attributes: "optsize" }, inPlace);
    expect(text).toMatch(/mul <8 x i32>/);
    expect(text).not.toMatch(/mul i32/);
  });

  test("a profile of short runs keeps a loop scalar", () => {
    const weighted = (repeats: number) =>
      own({}, add.replace("!llvm.loop !0", `!prof !{!"branch_weights", i32 ${repeats}, i32 100}`)).loops[0]!.outcome;
    expect([weighted(50), weighted(50_000)]).toEqual(["scalar", "vectorized"]);
  });
});

test("the pipeline refuses options that it does not know", () => {
  using context = new llvm.Context();
  const module = context.parseModule(kernel(add));
  expect(() => optimizeModule(module, { level: 4 as 3 })).toThrow(/level must be 2 or 3/);
  expect(() => optimizeModule(module, { fast: true } as object)).toThrow(/no option "fast"/);
});
