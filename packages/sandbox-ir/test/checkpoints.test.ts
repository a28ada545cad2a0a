// Checkpoints, transactions, patches, revisions and callbacks.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const SUM = `define i32 @f(i32 %a, i32 %b, ptr %p) {
entry:
  %sum = add nsw i32 %a, %b
  %twice = mul i32 %sum, %sum
  store i32 %twice, ptr %p
  ret i32 %sum
}`;

function swap(inst: sbx.BinaryOperator) {
  const swapped = sbx.Builder.before(inst).binary(inst.opcode, inst.rhs, inst.lhs);
  swapped.copyFlags(inst);
  inst.replaceAllUsesWith(swapped);
  inst.erase();
  return swapped;
}

test("edits show in the sandbox at once, and in the module only when accepted", () => {
  const { sandbox, module, inst, before } = open(SUM);
  using checkpoint = sandbox.checkpoint();
  const swapped = swap(inst("sum"));
  expect(swapped.dump()).toBe(`  %0 = add nsw i32 %b, %a ; SB${swapped.uid}. (BinaryOperator)`);
  expect(swapped.llvm).toBeUndefined();
  expect(module.toString()).toBe(before);
  checkpoint.accept();
  expect(module.toString()).toContain("%0 = add nsw i32 %b, %a\n  %twice = mul i32 %0, %0");
  expect(sandbox.get(swapped.llvm!)).toBe(swapped);
});

test("revert brings back an erased instruction as the same object, and kills the new one", () => {
  const { sandbox, inst, fn } = open(SUM);
  const [sum, dump] = [inst("sum"), fn.dump()];
  const checkpoint = sandbox.checkpoint();
  const swapped = swap(sum);
  expect(() => sum.lhs).toThrow(`this add (SB${sum.uid}) was erased`);
  checkpoint.revert();
  expect(inst("sum")).toBe(sum);
  expect(fn.dump()).toBe(dump);
  expect(() => swapped.lhs).toThrow(/made in a checkpoint that was reverted/);
  expect(() => checkpoint.accept()).toThrow(/already reverted/);
});

test("checkpoints nest", () => {
  const { sandbox, inst, module, before } = open(SUM);
  const outer = sandbox.checkpoint();
  const inner = sandbox.checkpoint();
  inst("sum").nsw = false;
  expect(() => outer.accept()).toThrow(/inside this one is still open/);
  inner.accept();
  expect([inst("sum").nsw, module.toString()]).toEqual([false, before]);
  const forgotten = sandbox.checkpoint();
  expect([sandbox.tracker.depth, sandbox.tracker.current]).toEqual([2, forgotten]);
  outer.revert();
  expect([inst("sum").nsw, forgotten.isOpen, sandbox.tracker.depth]).toEqual([true, false, 0]);
});

test("a transaction accepts on true and reverts on all else", () => {
  const { sandbox, inst } = open(SUM);
  const attempt = (result: () => unknown) => () =>
    sandbox.transaction(() => ((inst("sum").nuw = true), result() as boolean));
  expect(attempt(() => false)()).toBe(false);
  expect(attempt(() => undefined)).toThrow(/true or false/);
  expect(attempt(async () => true)).toThrow(/cannot be async/);
  expect(attempt(() => JSON.parse("{"))).toThrow(SyntaxError);
  expect(inst("sum").nuw).toBe(false);
  expect(attempt(() => true)()).toBe(true);
  expect(inst("sum").llvm!.toString()).toContain("nuw");
});

test("a patch comes back with the same objects, UIDs and revision, as often as its base does", () => {
  const { sandbox, inst, fn, module } = open(SUM);
  const checkpoint = sandbox.checkpoint();
  const swapped = swap(inst("sum"));
  const [dump, revision] = [fn.dump(), sandbox.revision];
  const patch = checkpoint.stash();
  expect(() => swapped.type).toThrow(/in a patch that is not applied/);
  sandbox.transaction(() => {
    swap(inst("twice"));
    expect(() => sandbox.apply(patch)).toThrow(/begins from revision/);
    return false;
  });
  sandbox.transaction(() => {
    sandbox.apply(patch);
    expect([fn.dump(), sandbox.revision, fn.instructions.at(0)]).toEqual([dump, revision, swapped]);
    return false;
  });
  sandbox.apply(patch);
  expect(module.toString()).toContain("add nsw i32 %b, %a");
  expect(() => sandbox.apply(patch)).toThrow(/begins from revision/);
});

test("revert restores the revision, and no other state gets it", () => {
  const { sandbox, inst, fn } = open(SUM);
  const [start, flow] = [sandbox.revision, fn.flowRevision];
  const seen = new Set([start]);
  for (let round = 0; round < 3; round++) {
    sandbox.transaction(() => (swap(inst("sum")), !seen.add(sandbox.revision)));
    expect(sandbox.revision).toBe(start);
  }
  expect([seen.size, fn.flowRevision]).toEqual([4, flow]);
  using _ = sandbox.checkpoint();
  fn.entryBlock!.splitBefore(inst("twice"));
  expect(fn.flowRevision).not.toBe(flow);
});

test("a checkpoint knows its net changes, their diff, and the state before them", () => {
  const { sandbox, inst, first, arg, fn } = open(SUM);
  const [sum, twice, store] = [inst("sum"), inst("twice"), first(sbx.StoreInst)];
  using checkpoint = sandbox.checkpoint();
  store.value = arg("a");
  store.value = twice;
  store.volatile = true;
  store.volatile = false;
  const last = swap(swap(sum));
  last.name = "again";
  expect([checkpoint.created, checkpoint.erased]).toEqual([[last], [sum]]);
  expect(new Set(checkpoint.modified)).toEqual(new Set([twice, first(sbx.ReturnInst)]));
  expect(checkpoint.inspectBefore(() => [sum.isAlive, last.isAlive, twice.lhs === sum])).toEqual([true, false, true]);
  expect(() => checkpoint.inspectBefore(() => (sum.nsw = false))).toThrow(/earlier state/);
  expect(checkpoint.diff()).toMatch(
    /^--- @f\n\+\+\+ @f\n@@.*\n-  %sum = add nsw i32 %a, %b\n.*\+  %again = add nsw i32 %a, %b\n/s,
  );
  expect(sandbox.tracker.dump()).toContain(`\n  erase SB${sum.uid} (BinaryOperator)`);
  expect(fn.instructions.at(0)).toBe(last);
});

test("callbacks hear of edits and of their revert", () => {
  const { sandbox, inst, first } = open(SUM);
  const heard: string[] = [];
  const { tracker } = sandbox;
  tracker.on("create", (value) => heard.push(`create ${value.name}`));
  tracker.on("erase", (value) => heard.push(`erase ${value.name}`));
  tracker.on("move", (value, _, before) => heard.push(`move ${value.name} before ${before?.name}`));
  const subscription = tracker.on("setUse", (use, value) => heard.push(`use ${use.value.name} to ${value.name}`));
  sandbox.transaction(() => {
    const copy = sbx.Builder.after(inst("sum")).clone(inst("twice"), { name: "copy" });
    first(sbx.StoreInst).value = copy;
    copy.moveBefore(inst("sum"));
    inst("twice").erase();
    return false;
  });
  // prettier-ignore
  expect(heard).toEqual([
    "create copy", "use twice to copy", "move copy before sum", "erase twice",
    "create twice", "move copy before twice", "use copy to twice", "erase copy",
  ]);
  subscription.dispose();
  sandbox.transaction(() => (inst("sum").swapOperands(), false));
  expect(heard).toHaveLength(8);
});

test("a callback that throws takes the whole edit back, and cannot stop a revert", () => {
  const { sandbox, inst, arg, fn } = open(SUM);
  const dump = fn.dump();
  const checkpoint = sandbox.checkpoint();
  let calls = 0;
  const { revision } = sandbox;
  const thrower = sandbox.tracker.on("setUse", () => {
    if (++calls >= 3) throw new Error("no");
  });
  expect(() => inst("sum").replaceAllUsesWith(arg("a"))).toThrow("no");
  expect([fn.dump(), sandbox.revision, sandbox.tracker.size]).toEqual([dump, revision, 0]);
  thrower.dispose();
  swap(inst("sum"));
  sandbox.tracker.on("setUse", () => inst("twice").erase());
  expect(() => checkpoint.revert()).toThrow(/not changed in a callback/);
  expect([fn.dump(), sandbox.tracker.depth]).toEqual([dump, 0]);
});

test("a callback can dump, but for the moments when a loop is half erased", () => {
  const { sandbox, block, fn } = open(`define void @f() {
    entry: ret void
    loop: %i = phi i32 [%next, %loop]  %next = add i32 %i, 1  br label %loop
  }`);
  const seen: string[] = [];
  const look = (value: sbx.Value) => {
    try {
      seen.push(value.dump().trim().split(/[ :]/)[0]!);
    } catch (error) {
      seen.push((error as llvm.LLVMError).code);
    }
  };
  sandbox.tracker.on("erase", look);
  sandbox.tracker.on("create", look);
  sandbox.transaction(() => (block("loop").erase(), false));
  expect(seen).toEqual(["br", "%next", "usage", "loop", "loop", "usage", "%next", "br"]);
  fn.verify();
});

test("an accept of invalid IR names the UID, writes nothing and stays open", () => {
  const { sandbox, inst, module, before } = open(SUM);
  using checkpoint = sandbox.checkpoint();
  inst("sum").moveAfter(inst("twice"));
  expect(() => checkpoint.accept()).toThrow(new RegExp(`SB${inst("twice").uid}.* does not dominate`));
  expect(() => inst("twice").verify()).toThrow(llvm.VerifyError);
  expect([module.toString(), checkpoint.isOpen]).toEqual([before, true]);
  inst("twice").moveAfter(inst("sum"));
  checkpoint.accept();
  expect(module.toString()).toBe(before);
});

test("the module is locked while its sandbox is open, and disposal drops what is pending", () => {
  const { sandbox, inst, module, before } = open(SUM);
  const sum = inst("sum");
  const wrapper = sum.llvm as llvm.BinaryOperator;
  expect(() => (wrapper.nuw = true)).toThrow(/open sandbox/);
  expect(() => new sbx.Sandbox(module)).toThrow(/already has an open sandbox/);
  expect(() => (sum.nuw = true)).toThrow(/needs an open checkpoint/);
  const checkpoint = sandbox.checkpoint();
  swap(inst("twice"));
  sandbox.dispose();
  expect(() => sum.type).toThrow(/sandbox that was disposed/);
  expect(() => checkpoint.accept()).toThrow(llvm.LifetimeError);
  expect(module.toString()).toBe(before);
  wrapper.nuw = true;
});

test("a pack is one instruction in the sandbox and several in LLVM", () => {
  const { commit, inst, arg, first, int, fn, module } = open(SUM);
  let pack!: sbx.PackInst;
  const text = commit(() => {
    pack = sbx.Builder.after(inst("twice")).pack([inst("twice"), int(0), arg("a")], { name: "v" });
    first(sbx.StoreInst).value = pack;
    expect(pack.dump()).toMatch(/^ {2}%0 = insertelement.*\n.*\n {2}%v = .* ; SB\d+\. \(Pack\)$/);
  });
  expect(text).toContain("%v = insertelement <3 x i32> %1, i32 %a");
  expect([fn.instructions.length, pack.llvm!.name, pack.parts.length]).toEqual([5, "v", 3]);
  expect(commit(() => pack.lanes.set(1, arg("b")))).toContain("%1 = insertelement <3 x i32> %0, i32 %b, i");
  commit(() => (first(sbx.StoreInst).erase(), pack.erase()));
  expect(module.toString()).not.toContain("insertelement");
});

test("an intrinsic's declaration is an edit too", () => {
  const { sandbox, commit, inst, arg, module, before, fn } = open(SUM);
  const edit = () =>
    inst("sum").replaceAllUsesWith(sbx.Builder.before(inst("sum")).intrinsic("llvm.smax", [arg("a"), arg("b")]));
  sandbox.transaction(() => {
    edit();
    using preview = fn.preview();
    preview.verify();
    expect(preview.toString()).toContain("declare i32 @llvm.smax.i32");
    return false;
  });
  expect([sandbox.functions.length, module.toString()]).toEqual([1, before]);
  expect(commit(edit)).toMatch(/; Function Attrs: .*speculatable.*\ndeclare i32 @llvm.smax.i32/);
});

test("a preview has the addresses of its own blocks", () => {
  const { module, sandbox, before } = open(`
    @table = global ptr blockaddress(@run, %next)
    define ptr @earlier() { ret ptr blockaddress(@run, %next) }
    define void @run(ptr %to) {
      indirectbr ptr %to, [label %next]
    next:
      ret void
    }`);
  const preview = sandbox.preview();
  expect(module.toString()).toBe(before);
  module.dispose();
  expect(preview.toString()).toBe(before);
});

test.each(["@it = ifunc void (), ptr @f", "@it = alias void (), ptr @f"])("%s needs its function's body", (user) => {
  const { module, sandbox, fn, before } = open(`${user}\ndefine ptr @f() { ret ptr null }`);
  using checkpoint = sandbox.checkpoint();
  fn.blocks.get(0).erase();
  expect(() => checkpoint.accept()).toThrow(/definition/);
  expect(module.toString()).toBe(before);
});

test("an object of the sandbox that is no value is refused as an operand", () => {
  const { sandbox, fn } = open("define void @f() { ret void }");
  using _ = sandbox.checkpoint();
  const builder = sbx.Builder.before(fn.instructions.get(0));
  for (const object of [builder, fn.blocks, sandbox, sandbox.tracker]) {
    expect(() => builder.freeze(object as never)).toThrow("an operand must be a Value of this sandbox");
  }
});

test("a sandbox has no shadow for the values of another module", () => {
  const source = "define i32 @f(i32 %x) { ret i32 %x }";
  const { context, sandbox } = open(source);
  for (const [module, cause] of [
    [context.parseModule(source), "another module"],
    [open(source).module, "another context"],
  ] as const) {
    const fn = module.functions.require("f");
    for (const value of [fn, fn.params.get(0), fn.entryBlock!, fn.instructions.get(0)])
      expect(() => sandbox.get(value)).toThrow(cause);
  }
});

test("a loop sees the members that it began with, and the next loop sees the changes", () => {
  const { sandbox, fn, inst, arg } = open(`
    define i32 @f(i1 %c, i32 %x, i32 %y) {
      %s = select i1 %c, i32 %x, i32 %y
      %t = add i32 %x, %y
      ret i32 %s
    }`);
  const { instructions } = fn.entryBlock!;
  const names = () => [...instructions].map(({ name }) => name);
  const checkpoint = sandbox.checkpoint();
  const seen = [];
  for (const operand of inst("s").operands) {
    seen.push(operand.name);
    inst("s").operands.set(1, arg("y"));
    inst("s").operands.set(2, arg("x"));
  }
  expect(seen).toEqual(["c", "x", "y"]);
  instructions.toArray().reverse();
  expect(names()).toEqual(["s", "t", ""]);
  for (const each of instructions) sbx.Builder.before(each).freeze(arg("x"), { name: `${each.name}0` });
  inst("t").erase();
  expect(names()).toEqual(["s0", "s", "t0", "0", ""]);
  const patch = checkpoint.stash();
  expect(names()).toEqual(["s", "t", ""]);
  sandbox.transaction(() => (sandbox.apply(patch), true));
  expect(names()).toEqual(["s0", "s", "t0", "0", ""]);
  sandbox.runPasses("dce");
  expect([...fn.entryBlock!.instructions].map(({ name }) => name)).toEqual(["s", ""]);
});

test("folding an intrinsic's address leaves nothing behind in the module", () => {
  const { sandbox, module, fn, types } = open("declare void @llvm.trap()\ndefine void @f() { ret void }");
  const checkpoint = sandbox.checkpoint();
  const builder = sbx.Builder.before(fn.instructions.get(0));
  expect(builder.ptrtoint(sandbox.functions.require("llvm.trap"), types.i64).fold()).toBeUndefined();
  expect(builder.ptrtoint(fn, types.i64).fold()?.toString()).toBe("i64 ptrtoint (ptr @f to i64)");
  checkpoint.revert();
  module.verify();
});

test("an accept refuses a use of an intrinsic variable, new or by a changed operand", () => {
  const { sandbox, module, inst, types, before } = open(`
    @llvm.used = appending global [1 x ptr] [ptr @f], section "llvm.metadata"
    define i8 @f(ptr %p) { %v = load i8, ptr %p  ret i8 %v }`);
  const used = sandbox.module.globals.require("llvm.used");
  for (const edit of [
    () => sbx.Builder.before(inst("v")).load(types.i8, used),
    () => inst("v").operands.set(0, used),
  ]) {
    using checkpoint = sandbox.checkpoint();
    edit();
    expect(() => checkpoint.accept()).toThrow("invalid uses of intrinsic global variable");
  }
  expect(module.toString()).toBe(before);
});

test.each<[string, (opened: ReturnType<typeof open>, global: sbx.Value) => unknown]>([
  ["an erase", ({ fn }) => fn.instructions.get(2).erase()],
  ["a replacement", ({ inst }, global) => inst("q").replaceAllUsesWith(global)],
  ["another operand", ({ fn, arg }) => fn.instructions.get(2).operands.set(1, arg("p"))],
  ["a shorter phi", ({ inst }) => inst<sbx.PHINode>("r").removeIncoming(0)],
])("the revert of %s is exact, though other users of a global were first read in between", (_, edit) => {
  const opened = open(`
    @g = global i32 0
    define void @f(ptr %p) {
      entry: %q = getelementptr i8, ptr %p, i64 1  store i32 1, ptr %q  store i32 0, ptr @g  br label %end
      end: %r = phi ptr [@g, %entry]  ret void }
    define void @h() { store i32 2, ptr @g  store i32 3, ptr @g  ret void }`);
  const { sandbox, inst } = opened;
  const global = sandbox.globals.require("g");
  const checkpoint = sandbox.checkpoint();
  edit(opened, global);
  expect(global.useCount).toBeGreaterThan(2);
  checkpoint.revert();
  const stored = (value: sbx.Value) => value.users.map((user) => user.operands.get(0).toString()).sort();
  expect(stored(global)).toEqual(["@g = global i32 0", "i32 0", "i32 2", "i32 3"]);
  expect(stored(inst("q"))).toEqual(["i32 1"]);
});
