// Patches as bytes. LLVM_TS_PATCH_SEEDS makes the random runs longer.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { pack, unpack } from "../src/portable/container.js";
import { Dice } from "./model/edits.js";
import { scramble, Tally } from "./model/run.js";
import { makeStoredEdits } from "./stored-edits.js";
import { EVERY_INSTRUCTION, open } from "./support.js";
import { comparable } from "./text.js";

const SEEDS = Number(process.env.LLVM_TS_PATCH_SEEDS ?? 100);
const STORED = readFileSync(new URL("fixtures/stored.ll", import.meta.url), "utf8");
const VERSION_1 = readFileSync(new URL("fixtures/version-1.patch", import.meta.url));
const EVERY_RECORD = readFileSync(new URL("../../llvm-core/test/every-record.ll", import.meta.url), "utf8");

/** Makes an edit in one context, and checks that its bytes give the same IR in another. */
function carry(source: string, edit: (sandbox: sbx.Sandbox) => void, what = ""): Uint8Array {
  using here = new llvm.Context();
  using there = new llvm.Context();
  const [sandbox, other] = [here, there].map((context) => new sbx.Sandbox(context.parseModule(source)));
  const checkpoint = sandbox!.checkpoint();
  edit(sandbox!);
  const expected = comparable(sandbox!.module.toString());
  const bytes = checkpoint.stash().toBytes();
  for (const fn of other!.functions.reversed()) fn.entryBlock;
  other!.checkpoint();
  other!.apply(other!.readPatch(bytes));
  expect(comparable(other!.module.toString()), what).toBe(expected);
  return bytes;
}

function refusal(sandbox: sbx.Sandbox, bytes: Uint8Array): string {
  const { revision } = sandbox;
  try {
    sandbox.readPatch(bytes);
  } catch (error) {
    expect([error instanceof sbx.PatchError, sandbox.revision, sandbox.tracker.depth]).toEqual([true, revision, 0]);
    return (error as sbx.PatchError).reason;
  }
  return "none";
}

test("a stored patch of version 1 gives what its edits give", () => {
  const [made, read] = [open(STORED), open(STORED)];
  const expected = made.commit(() => makeStoredEdits(made.sandbox));
  const text = read.commit(() => read.sandbox.apply(read.sandbox.readPatch(VERSION_1)));
  expect(comparable(text)).toBe(comparable(expected));
  expect(text).toMatch(/%total = call i32 @llvm.vector.reduce.add.v2i32\(<2 x i32> %product\), !dbg/);
  using jit = new llvm.JIT();
  const f = jit.addModule(read.module).getFunction("f");
  const pairs = new Int32Array(8).fill(10);
  expect([0, 1, -2].map((x) => f(x, pairs))).toEqual([20, 21, 44]);
});

test("bytes carry every kind of edit, random ones and those of passes", () => {
  carry(STORED, makeStoredEdits);
  for (let seed = 1; seed <= SEEDS; seed++) {
    const edit = (sandbox: sbx.Sandbox) => {
      const dice = new Dice(seed);
      const fn = dice.pick(sandbox.functions.filter((each) => !each.isDeclaration));
      scramble(sandbox, fn, dice, new Tally(), 2);
    };
    carry(EVERY_INSTRUCTION, edit, `seed ${seed}`);
  }
  carry(EVERY_INSTRUCTION, (sandbox) => sandbox.runPasses("verify"));
  carry(EVERY_RECORD, (sandbox) => sandbox.runPasses("sroa,instcombine"));
  carry("define void @f() { call void @f() builtin  ret void }", (sandbox) => sandbox.runPasses("verify"));
  carry(STORED, (sandbox) => sandbox.runPasses("default<O2>"));
});

test("bytes carry a constant that holds a new global", () => {
  const source = `@g = internal global {i32, [4 x i32]} zeroinitializer
    define i32 @f(i32 %x) { %v = load i32, ptr getelementptr (i8, ptr @g, i64 8)  ret i32 %v }
    define void @h(i32 %x) { store i32 %x, ptr @g  store i32 %x, ptr getelementptr (i8, ptr @g, i64 8)  ret void }
    @pointers = global [2 x ptr] [ptr @k, ptr null]
    define internal i32 @k() { ret i32 1 }
    @m = constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]`;
  carry(source, (sandbox) => sandbox.runPasses("globalopt"));
  carry(source, (sandbox) => {
    const old = sandbox.globals.require("g");
    old.replaceAllUsesWith(sandbox.globals.add("next", old.valueType));
    old.erase();
  });
});

test("a patch is read beside another copy of its module, whose structs have other names, and after edits elsewhere", () => {
  const { context, sandbox } = open(STORED);
  const checkpoint = sandbox.checkpoint();
  sandbox.functions.require("f").runPasses("verify");
  const bytes = checkpoint.stash().toBytes();
  const module = context.parseModule(STORED);
  const other = new sbx.Sandbox(module);
  other.transaction(() => (other.functions.require("twice").instructions.get(0).dropFlags(), true));
  const heard: unknown[] = [];
  other.tracker.on("create", (value) => heard.push(value));
  const patch = other.readPatch(bytes);
  expect(heard).toEqual([]);
  other.apply(patch);
  expect(module.toString()).toContain("getelementptr inbounds %Pair.0, ptr %p");
});

test("toBytes writes from the patch's own state while a checkpoint has it, and else rebases", () => {
  const { sandbox } = open(STORED);
  const [twice, f] = sandbox.functions;
  const checkpoint = sandbox.checkpoint();
  twice!.instructions.get(0).dropFlags();
  const patch = checkpoint.stash();
  const bytes = patch.toBytes();
  sandbox.transaction(() => (sandbox.apply(patch), expect(patch.toBytes()).toEqual(bytes), false));
  sandbox.transaction(() => (f!.instructions.get(0).dropFlags(), true));
  expect(patch.toBytes()).toEqual(bytes);
  sandbox.apply(patch, { rebase: true });
  expect(() => patch.toBytes()).toThrow(sbx.PatchConflictError);
});

test.each([
  ["a flag", "add nsw i32 %call", "add i32 %call"],
  ["an operand", "%call, %x", "%x, %call"],
  ["an attribute", "ptr noalias", "ptr"],
  ["metadata", "i32 100}", "i32 99}"],
  ["a struct", "type { i32, i64 }", "type <{ i32, i64 }>"],
  ["the callee that it inlines", "shl nsw i32 %v, 1", "shl nsw i32 %v, 2"],
  ["a global's name", "@table =", "@other ="],
  ["a name that it gives", "@unused =", "@seen = global i8 0  @unused ="],
])("a patch is refused for IR that differs in %s", (_, from, to) => {
  const source = STORED.replace(from, to).replace(/%Pair \{(.*?)\}/g, to.includes("<{") ? "%Pair <{$1}>" : "$&");
  expect(refusal(open(source).sandbox, VERSION_1)).toBe("other-ir");
});

test("local names do not make other IR", () => {
  expect(refusal(open(STORED.replaceAll("%old", "%loaded")).sandbox, VERSION_1)).toBe("none");
});

test("bytes that are cut, changed, saved as text, too large or of a later version are refused", () => {
  const { sandbox } = open(STORED);
  const reasons = new Set<string>();
  for (let at = 0; at < VERSION_1.length; at += at < 50 ? 1 : 7) {
    reasons.add(refusal(sandbox, VERSION_1.subarray(0, at)));
    if (at < 8 || at >= 12) reasons.add(refusal(sandbox, VERSION_1.with(at, VERSION_1[at]! ^ 4)));
  }
  reasons.add(refusal(sandbox, Buffer.from(VERSION_1.toString())));
  expect([...reasons]).toEqual(["damaged"]);
  expect(refusal(sandbox, VERSION_1.with(8, 2))).toBe("newer-version");
  const bomb = deflateRawSync(Buffer.alloc(129 * 2 ** 20), { level: 1 });
  const head = [VERSION_1.subarray(0, 12), createHash("sha256").update(bomb).digest()];
  expect(refusal(sandbox, Buffer.concat([...head, bomb]))).toBe("too-large");
  expect(() => sandbox.readPatch("text" as never)).toThrow(llvm.UsageError);
});

/** Changes one thing somewhere inside, to something of its own kind or from elsewhere in the patch. */
function mutate(contents: object, dice: Dice): void {
  const places: [holder: any, key: string][] = [];
  const visit = (holder: any) => {
    for (const key of Object.keys(holder)) {
      places.push([holder, key]);
      if (typeof holder[key] === "object" && holder[key] !== null) visit(holder[key]);
    }
  };
  visit(contents);
  const [holder, key] = dice.pick(places);
  const old: unknown = holder[key];
  const others = places.map(([other, at]) => other[at]);
  const choice = dice.below(8);
  if (choice === 0 && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (choice === 1 && Array.isArray(holder)) holder.splice(Number(key), 0, structuredClone(old));
  else if (choice === 2)
    holder[key] = dice.pick([null, true, -1, 0, 0.5, 2 ** 31, 2 ** 53, "", "\0", "__proto__", [], {}]);
  else if (choice === 3 && typeof old === "number") holder[key] = old + dice.pick([-2, -1, 1, 2]);
  else holder[key] = structuredClone(dice.pick(others.filter((other) => typeof other === typeof old)));
}

test(
  "whatever a patch with a right checksum says, it is refused or makes IR that can be shown, and accepted if valid",
  { timeout: 600 * SEEDS },
  () => {
    const samples = [
      [STORED, VERSION_1],
      [EVERY_INSTRUCTION, carry(EVERY_INSTRUCTION, (sandbox) => sandbox.runPasses("verify"))],
      [EVERY_RECORD, carry(EVERY_RECORD, (sandbox) => sandbox.runPasses("instcombine"))],
    ] as const;
    const outcomes = { refused: 0, accepted: 0 };
    for (let seed = 1; seed <= 4 * SEEDS; seed++) {
      const dice = new Dice(seed);
      const [source, bytes] = dice.pick([samples[0], ...samples]);
      const contents = unpack(bytes);
      for (let count = 1 + dice.below(2); count > 0; count--) mutate(contents, dice);
      using context = new llvm.Context();
      const module = context.parseModule(source);
      const sandbox = new sbx.Sandbox(module);
      try {
        const patch = sandbox.readPatch(pack(contents));
        sandbox.transaction(() => (sandbox.apply(patch), sandbox.module.toString(), true));
      } catch (error) {
        if (!(error instanceof llvm.LLVMError)) throw new Error(`seed ${seed}`, { cause: error });
        outcomes.refused++;
        continue;
      }
      expect(() => module.verify(), `seed ${seed}`).not.toThrow();
      outcomes.accepted++;
    }
    expect(Math.min(outcomes.refused, outcomes.accepted)).toBeGreaterThan(SEEDS / 10);
  },
);
