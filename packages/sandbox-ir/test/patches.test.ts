// Patches that are rebased and joined.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { Dice } from "./model/edits.js";
import { assertSame, identities, scramble, Tally } from "./model/run.js";
import { EVERY_INSTRUCTION, open } from "./support.js";

const SOURCE = `define i32 @f(i32 %a, i32 %b) {
  entry: %x = add nsw i32 %a, %b  %y = mul i32 %a, 3  %z = sub i32 %x, %y  ret i32 %z }
  define i32 @g(i32 %c) { %w = add i32 %c, 1  ret i32 %w }`;

function stashed(sandbox: sbx.Sandbox, edit: () => unknown): sbx.Patch {
  const checkpoint = sandbox.checkpoint();
  edit();
  return checkpoint.stash();
}

function rewrite(
  inst: sbx.BinaryOperator,
  make = (builder: sbx.Builder): sbx.Instruction => builder.xor(inst.rhs, inst.lhs),
) {
  const made = make(sbx.Builder.before(inst));
  made.takeName(inst);
  inst.replaceAllUsesWith(made);
  inst.erase();
  return made;
}

const smax = (inst: sbx.BinaryOperator) =>
  rewrite(inst, (builder) => builder.intrinsic("llvm.smax", [inst.lhs, inst.rhs]));

test("a patch applies after edits of another function and of its neighbours, accepted or not", () => {
  const { sandbox, inst, module, commit } = open(SOURCE);
  let made!: sbx.Instruction;
  const patch = stashed(sandbox, () => (made = rewrite(inst("x"))));
  commit(() => rewrite(sandbox.functions.require("g").instructions.get(0) as sbx.BinaryOperator));
  expect(() => sandbox.apply(patch)).toThrow(/rebase: true/);
  commit(() => {
    rewrite(inst("y"));
    sandbox.apply(patch, { rebase: true });
  });
  expect(inst("x")).toBe(made);
  expect(module.toString()).toMatch(/%x = xor i32 %b, %a\n.*%y = xor i32 3, %a\n.*%z = sub i32 %x, %y/);
  expect(() => sandbox.apply(patch, { rebase: true })).toThrow(/made by this patch already/);
});

test("what was built behind an instruction stays there when the next one is replaced", () => {
  const { sandbox, inst, arg, commit } = open(SOURCE);
  const patch = stashed(
    sandbox,
    () => (inst("z").lhs = sbx.Builder.after(inst("x")).and(inst("x"), arg("b"), { name: "n" })),
  );
  commit(() => rewrite(inst("y")));
  expect(commit(() => sandbox.apply(patch, { rebase: true }))).toMatch(
    /%x = .*\n.*%n = .*\n.*%y = xor.*\n.*sub i32 %n, %y/,
  );
});

test("two patches that declare the same intrinsic share it", () => {
  const { sandbox, inst, module } = open(SOURCE);
  const [one, other] = ["x", "y"].map((name) => stashed(sandbox, () => smax(inst(name))));
  sandbox.apply(one!.followedBy(other!));
  module.verify();
  expect(module.toString().match(/@llvm\.smax\.i32\(/g)).toHaveLength(3);
});

type Opened = ReturnType<typeof open>;
const CONFLICTS: Record<
  string,
  [patch: (o: Opened) => unknown, meanwhile: (o: Opened) => unknown, culprit: string, says: RegExp]
> = {
  "its operand is erased": [({ inst }) => rewrite(inst("z")), ({ inst }) => rewrite(inst("x")), "x", /was erased/],
  "what it erases has other flags": [
    ({ inst }) => rewrite(inst("x")),
    ({ inst }) => inst("x").dropFlags(),
    "x",
    /other flags/,
  ],
  "what it erases has other operands": [
    ({ inst }) => rewrite(inst("x")),
    ({ inst }) => inst("x").swapOperands(),
    "x",
    /other operands/,
  ],
  "what it replaces has a new use": [
    ({ inst }) => rewrite(inst("x")),
    ({ inst }) => (inst("y").rhs = inst("x")),
    "x",
    /other uses/,
  ],
  "what it erases has a new use": [
    ({ inst, arg }) => ((inst("z").lhs = arg("a")), inst("x").erase()),
    ({ inst }) => (inst("y").rhs = inst("x")),
    "x",
    /is used by i32 %y/,
  ],
  "the same operand was set": [
    ({ inst, arg }) => (inst("y").rhs = arg("a")),
    ({ inst, arg }) => (inst("y").rhs = arg("b")),
    "y",
    /other operands/,
  ],
  "the same flags were set": [
    ({ inst }) => (inst("y").nsw = true),
    ({ inst }) => (inst("y").nuw = true),
    "y",
    /other flags/,
  ],
  "the same value was renamed": [
    ({ inst }) => (inst("y").name = "p"),
    ({ inst }) => (inst("y").name = "q"),
    "y",
    /another name/,
  ],
  "the same value was moved": [
    ({ inst }) => inst("y").moveBefore(inst("x")),
    ({ inst, block }) => block("entry").splitBefore(inst("y")),
    "y",
    /has moved/,
  ],
};

test.each(Object.entries(CONFLICTS))(
  "a conflict names the value and changes nothing: %s",
  (_, [edit, meanwhile, name, says]) => {
    for (const isAccepted of [false, true]) {
      const opened = open(SOURCE);
      const { sandbox, fn } = opened;
      const culprit = opened.inst(name);
      const patch = stashed(sandbox, () => edit(opened));
      if (isAccepted) opened.commit(() => void meanwhile(opened));
      sandbox.checkpoint();
      if (!isAccepted) meanwhile(opened);
      const [before, { revision }] = [identities(fn), sandbox];
      let error!: sbx.PatchConflictError;
      try {
        sandbox.apply(patch, { rebase: true });
      } catch (thrown) {
        error = thrown as sbx.PatchConflictError;
      }
      expect([error instanceof sbx.PatchConflictError, error.code, error.value === culprit]).toEqual([
        true,
        "conflict",
        true,
      ]);
      expect(error.message).toMatch(says);
      expect(error.message).toContain(`SB${culprit.uid}`);
      assertSame([...identities(fn), sandbox.revision], [...before, revision], "the conflict left a trace");
    }
  },
);

test("a patch that follows on from another leads to the same revision as both", () => {
  const { sandbox, inst, fn } = open(SOURCE);
  const first = stashed(sandbox, () => rewrite(inst("x")));
  const outer = sandbox.checkpoint();
  sandbox.apply(first);
  const second = stashed(sandbox, () => rewrite(inst("x")));
  outer.revert();
  sandbox.apply(first.followedBy(second));
  expect([sandbox.revision, String(fn.instructions.get(0))]).toEqual([second.revision, "  %x = xor i32 %a, %b"]);
  expect(() => first.followedBy({} as never)).toThrow(llvm.UsageError);
  expect(() => JSON.stringify({ first })).toThrow(/toBytes/);
});

test("a random patch on random other edits conflicts without a trace, or leaves what a preview and an accept agree on", () => {
  const outcomes = { conflicts: 0, accepted: 0 };
  for (let seed = 1; seed <= Number(process.env.LLVM_TS_PATCH_SEEDS ?? 150); seed++) {
    using context = new llvm.Context();
    const module = context.parseModule(EVERY_INSTRUCTION);
    const sandbox = new sbx.Sandbox(module);
    const dice = new Dice(seed);
    const fn = dice.pick(sandbox.functions.filter((each) => !each.isDeclaration));
    const edit = () => scramble(sandbox, fn, dice, new Tally(), 3);
    const patch = stashed(sandbox, edit);
    const checkpoint = sandbox.checkpoint();
    edit();
    const before = fn.isAlive ? identities(fn) : [];
    try {
      sandbox.apply(patch, { rebase: true });
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(sbx.PatchConflictError);
      assertSame(fn.isAlive ? identities(fn) : [], before, `seed ${seed}`);
      outcomes.conflicts++;
      continue;
    }
    const previewed = sandbox.module.toString();
    try {
      checkpoint.accept();
    } catch (error) {
      expect(error, `seed ${seed}`).toBeInstanceOf(llvm.VerifyError);
      continue;
    }
    module.verify();
    expect(module.toString().replace(/ *; preds.*/g, ""), `seed ${seed}`).toBe(previewed.replace(/ *; preds.*/g, ""));
    outcomes.accepted++;
  }
  expect(Math.min(outcomes.conflicts, outcomes.accepted)).toBeGreaterThan(3);
});
