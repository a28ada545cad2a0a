// Vectors that LLVM's cost model likes, but that would run slower than the scalars.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { type Attempt, optimizeModule, type Options } from "../src/index.js";
import { each, kernel, load, store, vectorize } from "./kernels.js";

/** A judge that believes the cost model, which turns the pricing of delays off. */
const ON_PAPER: Options = { judge: ({ saving }) => saving };
const leaves = (attempt: Attempt): Attempt[] =>
  attempt.children.length > 0 ? attempt.children.flatMap(leaves) : [attempt];

const loop = (phis: string, body: string, after = "") =>
  kernel(`br label %loop
    loop:
    %i = phi i64 [0, %entry], [%next, %loop]
    ${phis}
    ${body}
    %next = add i64 %i, 4
    %more = icmp ult i64 %next, %n
    br i1 %more, label %loop, label %exit
    exit:
    ${after}`);

/** d[i + 4 + lane] = d[i + 4 + lane - distance] * s, with all the loads first. */
const smear = (distance: number) =>
  loop(
    "%row = getelementptr float, ptr %d, i64 %i",
    each(
      4,
      (lane) => `%from# = getelementptr float, ptr %row, i64 ${4 + lane - distance}\n%x# = load float, ptr %from#\n`,
    ) +
      each(
        4,
        (lane) =>
          `%r# = fmul float %x#, %s\n%to# = getelementptr float, ptr %row, i64 ${4 + lane}\nstore float %r#, ptr %to#\n`,
      ),
  );

test("a load may read one store of the last iteration, but not parts of two", () => {
  expect(vectorize(smear(4)).text).toContain("load <4 x float>");
  expect(vectorize(smear(5), ON_PAPER).text).toContain("load <4 x float>");
  const { text, seeds } = vectorize(smear(5));
  expect(text).not.toContain("load <4 x float>");
  expect(seeds[0]!.attempts.flatMap(leaves)).toContainEqual(
    expect.objectContaining({ verdict: "reverted", reason: expect.stringContaining("would wait longer") }),
  );
});

test("lanes are not gathered and extracted on a chain that a loop carries", () => {
  const source = loop(
    "%x = phi i32 [1, %entry], [%sum, %loop]",
    `${each(4, `${load("a", "i32")}%m# = xor i32 %a#, %x\n%r# = add i32 %m#, 7${store("i32")}`)}
    %sum = mul i32 %r1, %r2`,
  );
  expect(vectorize(source, ON_PAPER).text).toMatch(/extractelement <4 x i32>/);
  expect(vectorize(source).text).not.toMatch(/extractelement/);
});

test("within -O3, a function goes to slp-vectorizer unless ours is clearly cheaper", () => {
  const source = kernel(each(8, `${load("a", "float")}%r# = fdiv float %a#, %s${store("float")}`));
  const [shared, own] = [false, true].map((own) => {
    using context = new llvm.Context();
    const module = context.parseModule(source);
    const [result] = optimizeModule(module, { own });
    expect(module.toString()).toContain("fdiv <8 x float>");
    return result!;
  });
  expect(own!.seeds[0]!.saving).toBeGreaterThan(0);
  expect(shared!.seeds[0]).toMatchObject({ saving: 0, reason: expect.stringContaining("slp-vectorizer") });
});
