import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { type DependenceOptions, expandChecks, loopDependences } from "../../src/analysis/index.js";
import * as sbx from "../../src/index.js";
import { counted, inner, openLoops, PARAMS } from "./support.js";

let serial = 0;
/** The address of an `i32`, at an index that is a sum of products such as `2*%i + %m`. */
function element(base: string, index: string): [string, string] {
  const lines: string[] = [];
  const apply = (opcode: string) => (a: string, b: string) => (
    lines.push(`%t${serial} = ${opcode} nsw i64 ${a}, ${b}`),
    `%t${serial++}`
  );
  const sum = index
    .split(" + ")
    .map((term) => term.split("*").reduce(apply("mul")))
    .reduce(apply("add"));
  return [`${lines.join("\n")} %t${serial} = getelementptr inbounds i32, ptr ${base}, i64 ${sum}`, `%t${serial++}`];
}
const load = (...place: [string, string]) => element(...place).join(` %v${serial++} = load i32, ptr `);
const store = (...place: [string, string]) => element(...place).join(" store i32 0, ptr ");

function analyse(body: string, options?: DependenceOptions, params = PARAMS) {
  const opened = openLoops(
    counted(body, { params })
      .replace(/target triple.*|"target-cpu"="haswell"/g, "")
      .replace("%end = ", "%k = sext i32 %m to i64  %end = "),
  );
  const found = loopDependences(opened.loop(), options);
  const listed = found.dependences.map(
    ({ kind, directions, distances }) =>
      `${kind} ${directions.map((direction, at) => distances[at] ?? direction).join()}`,
  );
  /** Whether the checks pass for the addresses `a` and `b`, and these `n` and `m`. */
  const passes = (a: number, b: number, n: number, m: number = 0) => {
    using _ = opened.sandbox.checkpoint();
    const builder = sbx.Builder.before(opened.block("entry").terminator!);
    const passed = expandChecks(found.checks, builder);
    opened.block("entry").terminator!.erase();
    const { i8 } = opened.types;
    const end = sbx.Builder.atEnd(opened.block("entry"));
    end.store(
      end.zext(passed, i8),
      opened.sandbox.module.globals.add("passed", i8, { initializer: llvm.Constant.null(i8) }),
    );
    end.ret();
    opened.fn.blocks.erase(opened.fn.blocks.filter((block) => !["start", "entry", "done"].includes(block.name)));
    using preview = opened.sandbox.preview();
    using jit = new llvm.JIT({ optLevel: 0 });
    const unit = jit.addModule(preview);
    unit.getFunction("f")(BigInt(a), BigInt(b), n, m, 0);
    return unit.getGlobal("passed").value === 1;
  };
  return { ...opened, found, listed, passes, kinds: found.checks.map((check) => check.kind) };
}

test.each([
  ["%i", "%i", ["write-after-read 0"], Infinity],
  ["%i + 1", "%i", ["write-after-read 1"], Infinity],
  ["%i", "%i + 3", ["read-after-write 3"], 3],
  ["2*%i", "2*%i + 1", [], Infinity],
  ["3*%i", "6*%i + 1", [], Infinity],
  ["%i", "%i + %end", [], Infinity],
  ["-1*%i", "-1*%i + -2", ["read-after-write 2"], 2],
  ["0", "%i + 1", [], Infinity],
])("a[%s] is read and then a[%s] written", (from, to, listed, width) => {
  const result = analyse(`${load("%a", from)} ${store("%a", to)}`);
  expect([result.listed, result.found.maxSafeWidth]).toEqual([listed, width]);
});

test("a nest has a distance in each loop, also with rows of unknown length", () => {
  const stencil = (row: string, shift: string, bound?: string) =>
    analyse(inner(`${load("%a", `${row}*%i + %j + -1*${row} + ${shift}`)} ${store("%a", `${row}*%i + %j`)}`, bound));
  expect(stencil("100", "1", "50").listed).toEqual(["read-after-write 1,-1"]);
  expect(stencil("100", "1", "50").found.maxSafeWidth).toBe(1);
  expect(stencil("100", "-1", "50").found.maxSafeWidth).toBe(Infinity);
  expect(stencil("%end", "0").listed).toEqual(["read-after-write 1,0"]);
});

test("other objects need no check, and unknown ones depend in every way without one", () => {
  const body = `${load("%b", "%i")} ${store("%a", "%i")}`;
  expect(analyse(body, { checks: true }, PARAMS.replace("ptr", "ptr noalias"))).toMatchObject({
    listed: [],
    kinds: [],
  });
  expect(analyse(body).listed).toEqual(["write-after-read <", "read-after-write <", "write-after-read 0"]);
});

test("an overlap check lets equal pointers through where that is safe", () => {
  const body = `${load("%b", "%i")} ${store("%a", "%i")}`;
  const gaps = [-40, -36, 0, 4, 16, 36, 40];
  const passing = (result: ReturnType<typeof analyse>) => gaps.filter((gap) => result.passes(1000 + gap, 1000, 10));
  expect(passing(analyse(body, { checks: true }))).toEqual([-40, 0, 40]);
  expect(analyse(body, { checks: true }).listed).toEqual(["write-after-read 0"]);
  expect(passing(analyse(body, { disjoint: true }))).toEqual([-40, 40]);
  expect(passing(analyse(body, { width: 4 }))).toEqual([-40, -36, 0, 16, 36, 40]);
  expect(analyse(body, { width: 4 }).found.maxSafeWidth).toBe(4);
  expect(passing(analyse(`${load("%b", "%i + -1")} ${store("%a", "%i")}`, { checks: true }))).toEqual([36, 40]);
});

test("predicates settle a stride, the length of a row and an index that may wrap", () => {
  const strided = analyse(store("%a", "%k*%i"), { unitStrides: true });
  expect([strided.found.checks.join(), strided.found.accesses[0]!.stride(strided.loop())!.constant]).toEqual([
    "%m == 1",
    4n,
  ]);

  const rows = analyse(inner(store("%a", "%k*%i + %j")), { checks: true });
  expect(rows.listed).toEqual([]);
  expect([9, 10, -20].map((m) => rows.passes(0, 0, 10, m))).toEqual([false, true, false]);

  const index = `%low = trunc i64 %i to i32  %sum = add i32 %low, %m  %wide = zext i32 %sum to i64 ${store("%a", "%wide")}`;
  expect(analyse(index).found.maxSafeWidth).toBe(1);
  const wrapping = analyse(index, { checks: true });
  expect([wrapping.kinds, wrapping.found.maxSafeWidth]).toEqual([["no-wrap"], Infinity]);
  expect([-10, -9].map((m) => wrapping.passes(0, 0, 10, m))).toEqual([true, false]);
});

test("a table has a range, and a check can cover a loop further out", () => {
  const table = analyse(`%byte = load i8, ptr %b  %at = zext i8 %byte to i64  ${store("%a", "%at")}`);
  expect(table.found.accesses[1]!.range!.end.toString()).toBe("%a + 1024");
  const { loop } = analyse(inner(`${load("%b", "%j")} ${store("%a", "%end*%i + %j")}`));
  const hoists = (over?: ReturnType<typeof loop>) =>
    loopDependences(loop("inner"), { checks: true, over }).checks.every((check) => check.isInvariant(loop()));
  expect([hoists(), hoists(loop())]).toEqual([false, true]);
  expect(() => loopDependences(loop(), { over: loop("inner") })).toThrow(/a loop around/);
  expect(() => loopDependences(loop(), { lanes: 4 } as never)).toThrow(llvm.UsageError);
});

test("calls, volatile accesses and too many pairs are obstacles", () => {
  const { found } = analyse("call void %b()  %v = load volatile i32, ptr %a  call void @llvm.assume(i1 true)");
  expect([found.obstacles.map((inst) => inst.opcode), found.maxSafeWidth]).toEqual([["call", "load"], 1]);
  const many = Array.from({ length: 130 }, (_, at) => store("%a", `130*%i + ${at}`));
  expect(analyse(many.slice(0, 120).join("\n")).found).toMatchObject({ obstacles: [], dependences: [] });
  expect(analyse(many.join("\n")).found.obstacles).toHaveLength(130);
});

test("a noalias scope that is declared in the loop says nothing of other iterations", () => {
  const body = `%v = load i32, ptr %b, !alias.scope !0  store i32 %v, ptr %a, !noalias !0`;
  const rest = `!0 = !{!1}  !1 = distinct !{!1, !2}  !2 = distinct !{!2}`;
  const kinds = (text: string) =>
    loopDependences(openLoops(counted(text, { rest })).loop()).dependences.map(({ kind }) => kind);
  expect(kinds(body)).not.toContain("read-after-write");
  expect(kinds(`call void @llvm.experimental.noalias.scope.decl(metadata !0) ${body}`)).toContain("read-after-write");
});
