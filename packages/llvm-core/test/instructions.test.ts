import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { ir, open } from "./fixtures.js";

test.each<[string, string, string, unknown, string]>([
  ["arithmetic", "add", "nuw", false, "%add = add nsw i32 %a, %b"],
  ["arithmetic", "fmul", "fastMath", ["nsz"], "%fmul = fmul nsz float %fsub, %y, !fpmath !"],
  ["arithmetic", "fadd", "fastMath", [], "%fadd = fadd float %x, %y"],
  ["arithmetic", "icmp", "predicate", "uge", "%icmp = icmp uge i32 %bitcast, %a"],
  ["arithmetic", "fcmp", "predicate", "une", "%fcmp = fcmp nnan une float %uitofp, %x"],
  ["memory", "field", "nusw", false, "%field = getelementptr nuw %nest"],
  ["memory", "load", "volatile", false, "%load = load i16, ptr %field, align 2, !range !"],
  ["memory", "atomic", "ordering", "notatomic", "%atomic = load i32, ptr %p, align 4"],
  [
    "memory",
    "swap",
    "failureOrdering",
    "acquire",
    "%swap = cmpxchg weak volatile ptr %p, i32 0, i32 %atomic acq_rel acquire",
  ],
  ["memory", "rmw", "operation", "xor", "%rmw = atomicrmw xor ptr %many"],
  ["memory", "fence", "syncScope", "singlethread", 'fence syncscope("singlethread") seq_cst'],
  ["members", "shuffle", "mask", [-1, 0], "%shuffle = shufflevector <4 x float> %with"],
  ["members", "deeper", "indices", [1, 0], "%deeper = insertvalue { i8, [2 x float] } undef, float %deep, 1, 0"],
  ["calls", "direct", "tailCall", "notail", "%direct = notail call noundef i32 @callee(i32 signext %n) #"],
  ["calls", "indirect", "callingConvention", "cc 500", "%indirect = call cc500 i32 %f"],
  ["calls", "indirect", "bundles", [], "%indirect = call fastcc i32 %f(i32 %direct)"],
  ["calls", "exception", "cleanup", false, "%exception = landingpad { ptr, i32 } catch ptr @counter"],
])("@%s: %s keeps its identity, name, uses and metadata when %s is set", (fn, name, property, value, text) => {
  const { module, find } = open();
  const inst = find(fn, name);
  const users = inst.users.toArray();
  Object.assign(inst, { [property]: value });
  expect(ir(inst).slice(0, text.length)).toBe(text);
  expect([(inst as any)[property], find(fn, name), inst.users.toArray()]).toEqual([value, inst, users]);
  module.verify();
});

test("a setter that would make nonsense leaves the instruction as it was", () => {
  const { module, find, i8 } = open();
  const before = module.toString();
  expect(() => (find<llvm.ShuffleVectorInst>("members", "shuffle").mask = [0])).toThrow(
    "would change the shufflevector's type",
  );
  expect(() => (find<llvm.GetElementPtrInst>("memory", "field").sourceElementType = i8)).toThrow("has no members");
  expect(() => find("memory", "field").operands.set(2, find("memory", "atomic"))).toThrow("takes a constant i32");
  expect(() => (find<llvm.BinaryOperator>("arithmetic", "add").exact = true)).toThrow('add has no "exact"');
  expect(() => find("arithmetic", "add").operands.get(2)).toThrow("no operand at index 2");
  expect(() => find("arithmetic", "add").erase()).toThrow("still used by i32 %sub");
  expect(module.toString()).toBe(before);
});

test("what an old LLVM lacks names the version that has it", () => {
  const { find } = open();
  const [fence, icmp] = [find<llvm.FenceInst>("memory", "fence"), find<llvm.ICmpInst>("arithmetic", "icmp")];
  const { major } = library().version;
  if (major < 20) expect(() => (fence.syncScope = "agént")).toThrow("needs LLVM 20 or later");
  else expect(Object.assign(fence, { syncScope: "agént" }).syncScope).toBe("agént");
  if (major < 21) expect(() => (icmp.sameSign = true)).toThrow("needs LLVM 21 or later");
  else expect(ir(Object.assign(icmp, { sameSign: true }))).toContain("icmp samesign slt");
});

test("operands are in the order of the text on every version", () => {
  const { find, block } = open();
  const [branch, choice] = [find<llvm.BranchInst>("control", "br"), find<llvm.SwitchInst>("control", "switch")];
  expect(branch.operands.map(({ name }) => name)).toEqual(["c", "loop", "choice"]);
  expect(choice.operands.map(({ name }) => name)).toEqual(["n", "jump", "left", "right"]);
  expect(
    block("control", "right")
      .uses.map(({ user, index }) => `${(user as llvm.Instruction).opcode} ${index}`)
      .sort(),
  ).toEqual(["indirectbr 2", "switch 3"]);
  branch.successors.set(0, block("control", "exit"));
  branch.condition = llvm.ConstantInt.get(branch.condition!.type, true);
  expect([ir(branch), branch.isTerminator, branch.parent.name]).toEqual([
    "br i1 true, label %exit, label %choice",
    true,
    "entry",
  ]);
});

test("phis, switches and the other lists grow and shrink", () => {
  const { module, find, block } = open();
  const phi = find<llvm.PHINode>("control", "result");
  phi.addIncoming(find("control", "step"), block("control", "loop"));
  phi.removeIncoming(0);
  phi.incomingBlocks.set(0, block("control", "jump"));
  expect([ir(phi), phi.incomingValueFor(block("control", "loop"))!.name]).toEqual([
    "%result = phi i32 [ %n, %jump ], [ %step, %loop ]",
    "step",
  ]);
  const choice = find<llvm.SwitchInst>("control", "switch");
  choice.addCase(9, choice.defaultDest);
  choice.removeCase(0);
  choice.setCaseValue(0, 4n);
  expect(ir(choice)).toBe("switch i32 %n, label %jump [ i32 4, label %right i32 9, label %jump ]");
  // The values that it had before those edits are free again, and those that it has now are not.
  for (const taken of [4, 9]) expect(() => choice.addCase(taken, choice.defaultDest)).toThrow(/already has a case/);
  choice.setCaseValue(1, -1);
  choice.addCase(9, choice.defaultDest);
  expect(() => choice.addCase(2 ** 32 - 1, choice.defaultDest)).toThrow(/already has a case/);
  const jump = find<llvm.IndirectBrInst>("control", "indirectbr");
  jump.addDestination(block("control", "exit"));
  jump.removeDestination(1);
  expect(ir(jump)).toBe("indirectbr ptr %to, [label %left, label %exit]");
  const pad = find<llvm.LandingPadInst>("calls", "exception");
  pad.removeClause(1);
  pad.addClause(module.globals.require("text"));
  expect(ir(pad)).toBe("%exception = landingpad { ptr, i32 } cleanup catch ptr @counter catch ptr @text");
  const dispatch = find<llvm.CatchSwitchInst>("funclets", "switch");
  dispatch.addHandler(dispatch.unwindDest!);
  dispatch.unwindDest = undefined;
  expect(ir(dispatch)).toBe("%switch = catchswitch within none [label %handler, label %cleanup] unwind to caller");
});

test("a new callee brings its type, and an invoke's destinations leave its arguments alone", () => {
  const { module, find, block, i32 } = open();
  const invoke = find<llvm.InvokeInst>("calls", "tried");
  invoke.callee = module.functions.add("any", llvm.FunctionType.get(i32, [], { varArg: true }));
  invoke.normalDest = block("calls", "landing");
  expect(ir(invoke)).toBe("%tried = invoke i32 (...) @any(i32 %more) to label %landing unwind label %landing");
});

test("flags are copied and dropped, and a comparison swaps without changing its meaning", () => {
  const { find } = open();
  const [sub, icmp] = [find("arithmetic", "sub"), find<llvm.ICmpInst>("arithmetic", "icmp")];
  sub.copyFlags(find("arithmetic", "shl"));
  expect(ir(sub)).toBe("%sub = sub nuw i32 %add, 1");
  sub.dropFlags();
  icmp.swapOperands();
  expect([ir(sub), ir(icmp), icmp.inversePredicate]).toEqual([
    "%sub = sub i32 %add, 1",
    "%icmp = icmp sgt i32 %a, %bitcast",
    "sle",
  ]);
});

test("uses can be listed, set and replaced selectively", () => {
  const { module, find } = open(
    "define i32 @f(i32 %a, i32 %b) { %x = mul i32 %a, %a  %y = add i32 %x, %a  ret i32 %y }",
  );
  const [a, b] = module.functions.require("f").params.toArray() as [llvm.Argument, llvm.Argument];
  expect([a.users.length, a.index, a.parent.name, a.context]).toEqual([3, 0, "f", module.context]);
  a.replaceUsesWithIf(b, (use) => use.index === 0);
  a.uses.find((use) => use.user.name === "y")!.value = find("f", "x");
  expect([find("f", "x"), find("f", "y")].map(ir)).toEqual(["%x = mul i32 %b, %a", "%y = add i32 %x, %x"]);
  expect(llvm.ConstantInt.get(a.type, 1).uses.length).toBe(0);
});

test("a loop sees the members that it began with, less those erased since, in both directions", () => {
  const { module, find } = open("define void @f() { %a = alloca i8  %b = alloca i8  %c = alloca i8  ret void }");
  const { instructions } = module.functions.require("f").entryBlock!;
  const seen = [];
  for (const inst of instructions) {
    seen.push(inst.name);
    if (inst.name === "a") find("f", "b").erase();
    llvm.Builder.before(instructions.at(-1)!).alloca(inst.context.types.i8, { name: "new" });
  }
  expect(seen).toEqual(["a", "c", ""]);
  find("f", "a").moveAfter(find("f", "new"));
  find("f", "c").moveBefore(find("f", "ret"));
  expect(Array.from(instructions.reversed(), ({ name }) => name)).toEqual(["", "c", "new2", "new1", "a", "new"]);
});

test("blocks are added, moved, split and erased", () => {
  const { module, find, block } = open();
  const fn = module.functions.require("control");
  const tail = block("control", "loop").splitBefore(find("control", "done"), "tail");
  expect([ir(find("control", "i")), tail.predecessors.get(0).name, tail.terminator!.opcode]).toEqual([
    "%i = phi i32 [ 0, %entry ], [ %step, %tail ]",
    "loop",
    "br",
  ]);
  const spare = fn.blocks.add("spare", { before: tail });
  llvm.Builder.atEnd(spare).br(spare).moveToEnd(spare);
  spare.moveAfter(tail);
  tail.moveBefore(block("control", "exit"));
  expect([spare.previous!.name, tail.next!.name, spare.parent]).toEqual(["loop", "exit", fn]);
  expect(() => tail.erase()).toThrow("still used");
  spare.erase();
  module.verify();
});

test("a block that only a phi names cannot be erased", () => {
  const { module, find, i32 } = open();
  const spare = module.functions.require("control").blocks.add("spare");
  const phi = find<llvm.PHINode>("control", "result");
  phi.addIncoming(llvm.Constant.null(i32), spare);
  expect(() => spare.erase()).toThrow("still used by i32 %result");
  phi.removeIncoming(2);
  spare.erase();
  expect(spare.isAlive).toBe(false);
});

test("a block in no function takes no alloca, and is appended only once", () => {
  const { module, i8 } = open();
  const fn = module.functions.require("memory");
  const entry = fn.entryBlock!;
  const before = module.toString();
  entry.detach();
  expect(() => llvm.Builder.atEnd(entry).alloca(i8)).toThrow("is in no function");
  expect(() => module.verify()).toThrow("is detached");
  expect(entry.toString()).toContain("%slot = alloca %nest");
  fn.blocks.append(entry);
  expect(() => fn.blocks.append(entry)).toThrow("already in its function");
  expect(module.toString()).toBe(before);
});
