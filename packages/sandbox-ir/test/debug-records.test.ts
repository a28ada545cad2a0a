import { readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import { library } from "@llvm-ts/llvm-sys";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";
import { functionTexts } from "./text.js";

const EVERY_RECORD = readFileSync(new URL("../../llvm-core/test/every-record.ll", import.meta.url), "utf8");
const METADATA = EVERY_RECORD.slice(EVERY_RECORD.indexOf("!llvm.dbg.cu"));
const canRead = library().version.major !== 21;

function withBody(params: string, body: string): string {
  return `target triple = "x86_64-unknown-linux-gnu"\ndefine void @f(${params}) !dbg !3 {\n${body}\nret void\n}\n${METADATA}`;
}

const note = (value: string, expression = "", kind = "value") =>
  `#dbg_${kind}(${value}, !10, !DIExpression(${expression}), !6)\n`;
const recordLines = (text: string) => Array.from(text.match(/#dbg_.*/g) ?? [], (line) => line.replace(/, !\d+/g, ""));

/** Each record as its place, variable and values. */
function listing(fn: sbx.Function): string[] {
  return fn.instructions.toArray().flatMap((inst, place) =>
    inst.debugRecords.map((record) => {
      if (record.kind === "label") return `${place} label ${record.label?.name}`;
      const values = record.values.map((value) => (value.isConstant ? String(value) : value.name));
      return `${place} ${record.kind} ${record.variable.name} ${values.join()} ${record.expression.toString()}`;
    }),
  );
}

test.runIf(!canRead)("where LLVM cannot read records, it says so, and passes keep the locations", () => {
  const { sandbox, fn, inst, commit } = open(EVERY_RECORD);
  expect(sandbox.canReadDebugRecords).toBe(false);
  expect(() => inst("sum").debugRecords).toThrow(llvm.UnsupportedError);
  expect(commit(() => fn.runPasses("instcombine"))).toMatch(/%sum = add .*!dbg/);
});

describe.runIf(canRead)("debug records", () => {
  test("of a function that is first read after a revert are all there", () => {
    const body = (value: string, scope: number) =>
      Array.from(
        { length: 8 },
        (_, i) => `#dbg_value(i32 ${value}, !${scope + 1}, !DIExpression(), !${scope + 2})\n%v${i} = add i32 %a, ${i}`,
      );
    const define = (name: string, scope: number) => `
      define void @${name}(i32 %a) !dbg !${scope} {\n${body("%a", scope).join("\n")}\nret void\n}
      !${scope} = distinct !DISubprogram(name: "${name}", file: !1, spFlags: DISPFlagDefinition, unit: !0, type: !DISubroutineType(types: !{}))
      !${scope + 1} = !DILocalVariable(name: "a", scope: !${scope})
      !${scope + 2} = !DILocation(line: 1, scope: !${scope})`;
    const { sandbox, fn } = open(`${define("f", 10)}${define("g", 20)}
      !llvm.dbg.cu = !{!0}  !llvm.module.flags = !{!2}  !2 = !{i32 2, !"Debug Info Version", i32 3}
      !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
      !1 = !DIFile(filename: "a.c", directory: "/")`);
    sandbox.transaction(() => (fn.runPasses("verify"), expect(listing(fn)).toHaveLength(8), false));
    expect(listing(sandbox.functions.require("g"))).toEqual(listing(fn));
  });

  test("that LLVM left ahead of their value stay when it is replaced in its place", () => {
    const { module, inst, commit } = open(
      withBody("i32 %a", `${note("i32 %x")}%w = mul i32 %a, 3\n%x = add i32 %a, 1`),
    );
    const before = recordLines(module.toString());
    const after = commit(() => {
      const old = inst("x");
      const same = sbx.Builder.before(old).clone(old);
      same.takeName(old);
      old.replaceAllUsesWith(same);
      old.erase();
    });
    expect(recordLines(after)).toEqual(before);
  });

  test("of every kind can be read", () => {
    const { fn, inst, first, arg } = open(EVERY_RECORD);
    expect(listing(fn).map((line) => line.split(" !")[0])).toEqual([
      "1 assign slot i1 undef",
      "2 declare pair ",
      "2 value x a",
      "3 label again",
      "4 value x sum,,i32 7",
      "4 assign pair ",
      "5 assign slot sum",
      "5 value x i32 2",
      "8 value x result",
    ]);
    const store = first(sbx.StoreInst);
    expect(store.next!.debugRecords[0]).toMatchObject({ kind: "assign" });
    const [assign] = store.next!.debugRecords as Extract<sbx.DebugRecord, { kind: "assign" }>[];
    expect([assign!.id === store.metadata.get("DIAssignID"), assign!.address.name]).toEqual([true, "the slot"]);
    expect(inst("sum").debugUsers.map(({ opcode }) => opcode)).toEqual(["store", "call"]);
    expect(arg("c").debugUsers).toEqual([]);
  });

  test("can be set, which is an edit like any other", () => {
    const { sandbox, module, fn, first, arg, before, commit } = open(EVERY_RECORD);
    const [call, ret, bitcode, old] = [first(sbx.CallInst), first(sbx.ReturnInst), module.toBitcode(), listing(fn)];
    const checkpoint = sandbox.checkpoint();
    const [assign, value] = call.debugRecords as Extract<sbx.DebugRecord, { kind: "value" | "declare" }>[];
    call.debugRecords = [assign!];
    ret.debugRecords = [{ ...value!, values: [arg("a")] }];
    expect(checkpoint.diff()).toBe("");
    expect(checkpoint.diff({ debugInfo: true }).match(/^[-+] .*/gm)).toEqual([
      '-    #dbg_value(i32 2, "x", !DIExpression(), a.c:2:5)',
      '-    #dbg_value(i32 %result, "x", !DIExpression(), a.c:1:3)',
      '+    #dbg_value(i32 %a, "x", !DIExpression(), a.c:2:5)',
    ]);
    const patch = checkpoint.stash();
    expect([listing(fn), module.toString(), module.toBitcode()]).toEqual([old, before, bitcode]);
    const block = call.parent.llvm;
    const text = commit(() => sandbox.apply(patch));
    expect(recordLines(text)).toEqual([...recordLines(before).slice(0, -2), "#dbg_value(i32 %a, !DIExpression())"]);
    expect(call.parent.llvm).toBe(block);
  });

  test("that are wrong are refused, at once or by the accept", () => {
    const { sandbox, context, fn, inst, first, block, arg } = open(EVERY_RECORD);
    const ret = first(sbx.ReturnInst);
    const [record] = ret.debugRecords as Extract<sbx.DebugRecord, { kind: "value" | "declare" }>[];
    const set = (change: object) => () => (ret.debugRecords = [{ ...record!, ...change }]);
    expect(set({})).toThrow(/needs an open checkpoint/);
    using checkpoint = sandbox.checkpoint();
    expect(set({ kind: "other" })).toThrow(/kind/);
    expect(set({ variable: record!.location })).toThrow(/DILocalVariable/);
    expect(set({ values: [block("exit")] })).toThrow(/holds data/);
    expect(set({ values: [arg("a"), arg("a")] })).toThrow(/starts from 1 values/);
    expect(set({ kind: "assign" })).toThrow(/DIAssignID/);
    expect(
      set({ location: context.parseModule(EVERY_RECORD).functions.at(0)!.instructions.at(-1)!.debugLocation }),
    ).toThrow(/another function/);
    expect(() => (inst("result").debugRecords = [record!])).toThrow(/ahead of a phi/);
    const [, beyond] = first(sbx.StoreInst).debugRecords as Extract<sbx.DebugRecord, { kind: "assign" }>[];
    set({ expression: beyond!.expression })();
    expect(() => checkpoint.accept()).toThrow(/fragment/);
    expect(fn.isAlive).toBe(true);
  });

  test("do not name a value before it is computed, once a move is accepted", () => {
    const source = withBody("i32 %a", `%x = add i32 %a, 1\n${note("i32 %x")}%y = add i32 %a, 2\n%z = add i32 %a, 3`);
    const { sandbox, fn, inst } = open(source);
    sandbox.transaction(() => (inst("x").moveAfter(inst("y")), true));
    expect(listing(fn)).toEqual(["0 value x i32 poison !DIExpression()", "2 value x x !DIExpression()"]);
  });

  test("read in a checkpoint are those that LLVM has after the accept, whatever the edits", () => {
    const body = Array.from({ length: 6 }, (_, n) => `%v${n} = add i32 %a, ${n}\n${n % 3 ? note(`i32 %v${n}`) : ""}`);
    const edit = fc.tuple(fc.nat(7), fc.nat(99), fc.nat(99));
    const property = fc.property(fc.array(fc.array(edit, { maxLength: 8 }), { maxLength: 4 }), (rounds) => {
      const { context, module, sandbox, fn, arg, int } = open(withBody("i32 %a", body.join("")));
      const apply = ([kind, one, other]: [number, number, number]): void => {
        const values = fn.instructions.filter((inst) => inst.opcode === "add");
        const [value, place] = [values[one % values.length], fn.instructions.get(other % fn.instructions.length)];
        if (kind === 0 || !value) sbx.Builder.before(place).add(arg("a"), int(one), { name: `n${sandbox.revision}` });
        else if (kind === 1) value.erase({ salvage: other % 2 === 0 });
        else if (kind === 2 && place.parent === value.parent && place.comesBefore(value)) value.moveBefore(place);
        else if (kind === 3) value.replaceAllUsesWith(arg("a"));
        else if (kind === 4) place.parent.splitBefore(place);
        else if (kind === 5) place.debugRecords = place.debugRecords.slice(1);
        else if (kind === 6) sandbox.transaction(() => (apply([one % 6, other, one]), listing(fn), false));
        else if (kind === 7) fn.runPasses("no-op-function");
      };
      for (const edits of rounds) {
        let pending: string[] = [];
        sandbox.transaction(() => (edits.forEach(apply), (pending = listing(fn)), true));
        using fresh = new sbx.Sandbox(context.parseModule(module.toString()));
        // Before LLVM 21 an erased value becomes undef.
        const written = listing(fresh.functions.require("f")).map((line) => line.replace("undef", "poison"));
        expect([written, listing(fn)]).toEqual([pending, pending]);
      }
    });
    fc.assert(property, { seed: 14, numRuns: 80 });
  });
});

describe.runIf(canRead)("salvage", () => {
  const PARAMS = "i32 %a, i32 %b, i64 %n, ptr %p, float %f, <2 x i32> %v, i128 %w";
  // prettier-ignore
  const INSTRUCTIONS: [type: string, text: string][] = [
    ...["add", "sub", "mul", "sdiv", "udiv", "srem", "and", "or", "xor", "shl", "lshr", "ashr"].flatMap(
      (name) => ["5", "-3", "%b"].map((other): [string, string] => ["i32", `${name} i32 %a, ${other}`])),
    ...["eq", "ne", "ult", "sge"].flatMap((name) => ["-7", "%b"].map((other): [string, string] => ["i1", `icmp ${name} i32 %a, ${other}`])),
    ["i32", "add i32 %a, 0"], ["i128", "add i128 %w, 1"], ["float", "fadd float %f, 1.0"], ["i32", "load i32, ptr %p"],
    ["i64", "sext i32 %a to i64"], ["i64", "zext i32 %a to i64"], ["i8", "trunc i32 %a to i8"], ["i32", "bitcast float %f to i32"],
    ["i64", "ptrtoint ptr %p to i64"], ["i32", "ptrtoint ptr %p to i32"], ["ptr", "inttoptr i64 %n to ptr"],
    ["i32", "fptosi float %f to i32"], ["<2 x i64>", "zext <2 x i32> %v to <2 x i64>"],
    ["ptr", "getelementptr i32, ptr %p, i64 3"], ["ptr", "getelementptr i32, ptr %p, i64 -3"],
    ["ptr", "getelementptr { i8, [4 x i16] }, ptr %p, i64 %n, i32 1, i32 %a"],
  ];

  test("rewrites records as LLVM does when it erases the same instructions", () => {
    const body = INSTRUCTIONS.map(([type, text], n) => {
      const uses = [
        note(`${type} %x${n}`),
        note(`${type} %x${n}`, "DW_OP_LLVM_fragment, 0, 1"),
        note(
          `!DIArgList(i64 %n, ${type} %x${n})`,
          "DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_xor, DW_OP_stack_value",
        ),
        type === "ptr" ? `#dbg_assign(i32 %a, !5, !DIExpression(), !13, ptr %x${n}, !DIExpression(), !6)\n` : "",
      ];
      return `%x${n} = ${text}\n${uses.join("")}`;
    });
    const source = withBody(PARAMS, body.join(""));
    const { context, fn, commit } = open(source);
    const expected = context.parseModule(source);
    expected.runPasses("dce");
    const text = commit(() =>
      fn.instructions
        .toArray()
        .slice(0, -1)
        .forEach((inst) => inst.erase({ salvage: true })),
    );
    expect(recordLines(text)).toEqual(recordLines(expected.toString().replaceAll("undef", "poison")));
  });

  test("keeps the variable of (x + 1) + 2 when that is folded", () => {
    const { fn, inst, arg, int, commit } = open(
      withBody(
        "i32 %x, ptr %p",
        `%one = add i32 %x, 1\n${note("i32 %one")}%three = add i32 %one, 2\nstore i32 %three, ptr %p`,
      ),
    );
    commit(() => {
      inst("three").operands.set(0, arg("x"));
      inst("three").operands.set(1, int(3));
      inst("one").erase({ salvage: true });
    });
    expect(listing(fn)).toEqual(["0 value x x !DIExpression(DW_OP_plus_uconst, 1, DW_OP_stack_value)"]);
  });
});

describe.runIf(canRead)("passes", () => {
  const LOCAL = EVERY_RECORD.replace(/ +call void @use.*\n/, "");

  test.each(["no-op-function", "sroa,instcombine,simplifycfg"])(
    "keep the records that they keep in llvm-core: %s",
    (pipeline) => {
      for (const source of [EVERY_RECORD, LOCAL]) {
        const { context, sandbox, module, fn, before, commit } = open(source);
        const expected = context.parseModule(source);
        expected.functions.require("f").runPasses(pipeline);
        sandbox.transaction(() => (fn.runPasses(pipeline), false));
        expect(module.toString()).toBe(before);
        expect(functionTexts(commit(() => fn.runPasses(pipeline)))).toEqual(functionTexts(expected.toString()));
      }
    },
  );

  test("on the module leave the subprograms that they share as they were", () => {
    const caller = "define i32 @g(i32 %x, i1 %c) { %r = call i32 @f(i32 %x, i32 %x, i1 true)  ret i32 %r }";
    const { sandbox, module, before } = open(EVERY_RECORD.replace("define i32", `${caller}\ndefine internal i32`));
    sandbox.transaction(() => {
      sandbox.runPasses("ipsccp,deadargelim");
      expect(sandbox.functions.require("f").params.length).toBe(2);
      return false;
    });
    expect(module.toString()).toBe(before);
  });

  test("and replaceBody give a valid function", () => {
    const { sandbox, fn, commit } = open(EVERY_RECORD);
    using plain = fn.preview();
    using whole = sandbox.preview();
    expect(commit(() => fn.replaceBody(plain.functions.require("f")))).toMatch(/call void @use.*!dbg/);
    commit(() => fn.replaceBody(whole.functions.require("f")));
    expect(fn.instructions.find((inst) => inst.name === "sum")!.debugLocation!.line).toBe(2);
  });
});

test("a preview of the module can leave out the debug info", () => {
  const { sandbox } = open(EVERY_RECORD);
  using copy = sandbox.preview({ debugInfo: false });
  copy.verify();
  expect(copy.toString()).toContain("%sum = add");
  expect(copy.toString()).not.toMatch(/dbg|!DI/);
});

test("debug records go along when a block is split, on every LLVM", () => {
  const { first, inst, block, before, int, commit } = open(EVERY_RECORD);
  const text = commit(() => {
    const phi = sbx.Builder.before(inst("result")).phi(int(0).type, [
      [int(0), block("entry")],
      [int(1), block("body")],
    ]);
    phi.name = "fresh";
    block("body").splitBefore(first(sbx.StoreInst), "tail").splitBefore(first(sbx.CallInst), "last");
  });
  expect(recordLines(text)).toEqual(recordLines(before));
  expect(text).toMatch(/br label %tail, !dbg !\d+\n\ntail: .*\n +#dbg_value\(!DIArgList/);
  expect(text).toMatch(/\nlast: .*\n +#dbg_assign\(i32 %sum/);
  expect(text).toContain("%fresh = phi i32 [ 0, %entry ], [ 1, %last ]");
});
