// The package as a library: its options, users' strategies and seeds, and what it may remember.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { describe, expect, test } from "vitest";
import {
  lanewise,
  listSeed,
  type SeedFinder,
  type Strategy,
  vectorizeFunction,
  vectorizeModule,
} from "../src/index.js";
import { binary, each, HEADER, kernel, load, store, vectorize } from "./kernels.js";

const products = binary(4, "float", "%r# = fmul float %a#, %b#");

test.each<[any, RegExp]>([
  [{ budjet: 3 }, /no option "budjet".*budget/],
  [{ budget: 0 }, /budget must be a whole number from 1 up, but got 0/],
  [{ budget: "4" }, /but got '4'/],
  [{ strategies: [{}] }, /array of functions/],
  [{ cpu: "z80" }, /no CPU "z80"/],
  [null, /must be an object/],
])("the options %j are refused", (options, reason) => {
  expect(() => vectorize(products, options)).toThrow(reason);
});

describe("a user's", () => {
  const doubles = binary(4, "i32", "%r# = add i32 %a#, %a#");

  test("strategy comes first, and may build several instructions", () => {
    const shift: Strategy = (lanes, site, packer) => {
      if (!lanes.every((lane) => lane instanceof sbx.BinaryOperator && lane.lhs === lane.rhs)) return [];
      const inputs = lanes.map((lane) => (lane as sbx.BinaryOperator).lhs);
      const build = () =>
        lanewise(packer, lanes, site, [inputs], (builder, x) => {
          builder.freeze(x);
          return builder.shl(x, llvm.ConstantInt.get(x.type, 1));
        });
      return [{ label: "shift", build }];
    };
    const { text } = vectorize(doubles, { strategies: [shift] });
    expect(text).toContain("shl <4 x i32>");
    expect(text).not.toContain("freeze");
  });

  test("seed finds what the built-in ones do not", () => {
    const source = kernel(
      each(4, `${load("a", "float")}%r# = fdiv float %s, %a#\n`) + each(4, store("float", "%r#", "store volatile")),
    );
    const quotients: SeedFinder = (block, space) => [
      listSeed(
        "quotients",
        block.instructions.filter((inst) => inst.opcode === "fdiv"),
        space,
      ),
    ];
    expect(vectorize(source).changed).toBe(false);
    const { text, seeds } = vectorize(source, { seeds: [quotients] });
    expect(seeds[0]).toMatchObject({ kind: "quotients", description: "4 quotients of float" });
    expect(text).toContain("fdiv <4 x float>");
  });

  test.each<[string, any, RegExp]>([
    ["offers nothing", { strategies: [() => undefined] }, /must return an array of offers/],
    [
      "builds a scalar",
      { strategies: [(lanes: any) => [{ label: "x", build: () => lanes[0] }]] },
      /"x" must build a <4 x i32>, but gave i32/,
    ],
    ["yields no seed", { seeds: [() => [{}]] }, /must have a kind/],
  ])("code that %s is refused", (_, options, reason) => {
    expect(() => vectorize(doubles, options)).toThrow(reason);
  });

  test("error leaves the module as it was, though earlier functions had changed", () => {
    using context = new llvm.Context();
    const module = context.parseModule(products + doubles.replace(HEADER, "").replace("@f", "@g"));
    const before = module.toString();
    const failing: Strategy = (_lanes, _site, { space }) => {
      if (space.fn.name === "g") throw new RangeError("mine");
      return [];
    };
    expect(() => vectorizeModule(module, { strategies: [failing] })).toThrow(RangeError);
    expect(module.toString()).toBe(before);
  });
});

describe("no stale fact:", () => {
  function call(source: string, ...args: ArrayBufferView[]) {
    using context = new llvm.Context();
    const module = context.parseModule(source);
    vectorizeModule(module);
    using jit = new llvm.JIT();
    jit.addModule(module).getFunction("f")(...(args as any));
  }

  test("a load keeps its address when its index becomes a lane of a vector", () => {
    const steps = each(4, (lane) => `%r# = add nsw i32 %a${lane ^ 1}, 7`);
    const [out, table] = [new BigInt64Array(2), BigInt64Array.from({ length: 9 }, (_, index) => BigInt(10 + index))];
    const source = `define void @f(ptr noalias %d, ptr noalias %a, ptr noalias %out, ptr noalias %table) {
      ${each(4, load("a", "i32"))} ${steps} ${each(4, store("i32"))}
      %far = getelementptr i64, ptr %table, i32 %r0
      %row = getelementptr i64, ptr %table, i32 %a1
      %near = getelementptr i64, ptr %row, i32 1
      %t0 = load i64, ptr %far
      %t1 = load i64, ptr %near
      %out1 = getelementptr i64, ptr %out, i64 1
      store i64 %t0, ptr %out
      store i64 %t1, ptr %out1
      ret void
    }`;
    call(source, new Int32Array(4), new Int32Array(4), out, table);
    expect([...out]).toEqual([17n, 11n]);
  });

  test("an edit between two searches is seen by the second", () => {
    using context = new llvm.Context();
    const module = context.parseModule(binary(4, "i32", "%c# = icmp eq i32 %a#, %b#\n%r# = sext i1 %c# to i32"));
    using sandbox = new sbx.Sandbox(module);
    const fn = sandbox.functions.require("f");
    using checkpoint = sandbox.checkpoint();
    sandbox.transaction(() => !vectorizeFunction(sandbox, fn).changed);
    for (const inst of fn.instructions) if (inst.name === "c2") (inst as sbx.ICmpInst).predicate = "slt";
    vectorizeFunction(sandbox, fn);
    checkpoint.accept();
    expect(module.toString()).toContain("icmp slt");
  });

  test("what a function gets does not depend on the CPUs of those before it", () => {
    const counts = binary(8, "i64", "%r# = mul i64 %a#, %b#");
    const other = `${counts.replace(HEADER, "").replace("@f", "@first").replace("#0", `"target-cpu"="skylake-avx512"`)}`;
    using context = new llvm.Context();
    expect(vectorizeModule(context.parseModule(counts.replace("define", `${other}define`)))[1]).toEqual(
      vectorizeModule(context.parseModule(counts))[0],
    );
  });

  test("fields lie where the triple's layout puts them, if the module states none", () => {
    const { changed } = vectorize(`target triple = "x86_64-unknown-linux-gnu"
      define void @f(ptr %d) {
        %inner = getelementptr { i32, { i32, i64 } }, ptr %d, i64 0, i32 1, i32 0
        store i32 1, ptr %d
        store i32 2, ptr %inner
        ret void
      }`);
    expect(changed).toBe(false);
  });
});

test("a seed that stays scalar names the instructions at fault and what would help, and attempts keep their code", () => {
  const overlapping = kernel(each(2, `${load("a", "float")}%r# = fmul float %a#, %s${store("float")}`), { d: "" });
  expect(vectorize(overlapping, { keepCode: true }).seeds[0]).toMatchObject({
    advice: expect.stringContaining("restrict"),
    culprits: [{ text: "store float %r0, ptr %dp0, align 4" }, { text: "%a1 = load float, ptr %ap1, align 4" }],
  });
  expect(vectorize(products, { keepCode: true }).seeds[0]!.attempts[0]!.code).toMatch(
    /^\+ %v\d+ = fmul <4 x float> %v\d+, %v\d+$[^]*^- %r0 = fmul float %a0, %b0$/m,
  );
  expect(vectorize(products.replace(") #0", ") noinline optnone")).skipped).toBe("optnone");
});
