// No remembered answer outlives what it came from: after any mix of edits, reverts and questions, each analysis answers
// as it does in a fresh sandbox on the preview.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import * as analysis from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { memoryModule } from "./generated/memory-ir.js";
import { seeds, SOAK } from "./generated/seeds.js";
import { Dice, edit, NoSite } from "./model/edits.js";

/** Wraps the one block of a generated function in two loops, with a pointer that goes round them, and calls. */
function withLoops(text: string): string {
  const head = `entry: br label %outer
    outer: %round = phi ptr [%own, %entry], [%step, %latch]  br label %inner
    inner: %n = phi i32 [0, %outer], [%next, %inner]  %next = add nsw i32 %n, 1
      %step = getelementptr i32, ptr %round, i32 %next  %last = getelementptr i32, ptr %round, i32 %n
      store i32 %n, ptr %step, !tbaa !{!{!"int", !{!"root"}}, !{!"int", !{!"root"}}, i64 0}
      %size = call i32 @llvm.abs.i32(i32 %n, i1 true)
      call void @llvm.memset.p0.i32(ptr %last, i8 0, i32 4, i1 false)`;
  const tail = `br i1 %yes, label %inner, label %latch  latch: br i1 %no, label %outer, label %exit  exit: ret void`;
  return text.replace(/%no\) \{/, (start) => `${start}\n${head}`).replace("ret void", tail);
}

/** Edits of what the analyses read, beside those of the model. */
const AIMED: ((fn: sbx.Function, dice: Dice) => void)[] = [
  (fn, dice) => dice.pick(fn.instructions.filter((inst) => inst.type.isInteger())).dropFlags(),
  (fn, dice) => {
    const flag = dice.pick(["nsw", "nuw", "disjoint", "nneg"]);
    const opcodes = { disjoint: ["or"], nneg: ["zext"] }[flag] ?? ["add", "sub", "mul", "shl", "trunc"];
    Reflect.set(dice.pick(fn.instructions.filter((inst) => opcodes.includes(inst.opcode))), flag, true);
  },
  ...Array.from({ length: 3 }, () => (fn: sbx.Function, dice: Dice) => {
    const user = dice.pick(fn.instructions.filter((inst) => !inst.isTerminator && inst.operands.length > 0));
    const index = dice.below(user.operands.length);
    const { type } = user.operands.get(index);
    const earlier = user.parent.instructions.filter((inst) => inst.comesBefore(user));
    const constants = type.isInteger() ? [llvm.ConstantInt.get(type, dice.below(2))] : fn.module.globals;
    user.operands.set(
      index,
      dice.pick([...earlier, ...fn.params, ...constants].filter((value) => value.type === type)),
    );
  }),
  (fn, dice) => {
    const callee = fn.module.functions.require(dice.pick(["keep", "borrow"]));
    const [set, text] = dice.pick([
      [dice.pick(fn.params.filter((param) => param.type.isPointer())).attributes, "noalias"],
      [fn.module.functions.require("allocate").returnAttributes, "noalias"],
      [callee.attributes, dice.pick(["nounwind", "willreturn", "convergent"])],
      [callee.params.get(0).attributes, "readonly"],
    ] as const);
    if (!set.delete(text)) set.add(text);
  },
  (fn, dice) => {
    const global = dice.pick([...fn.module.globals, ...fn.module.aliases].filter((each) => !each.isDeclaration));
    global.linkage = dice.pick(["weak", "external"] as const);
  },
  (fn, dice) => {
    const alias = dice.pick(fn.module.aliases);
    alias.aliasee = dice.pick(fn.module.globals.filter((each) => each.type === alias.type && !each.isDeclaration));
  },
];

/** Instructions that use each other with no phi between are taken apart from wherever a question first meets them. */
function hasCycle(fn: sbx.Function): boolean {
  const [open, done] = [new Set<sbx.Value>(), new Set<sbx.Value>()];
  const visit = (value: sbx.Value): boolean => {
    if (!(value instanceof sbx.Instruction) || value.opcode === "phi" || done.has(value)) return false;
    if (open.has(value) || (open.add(value), value.operands.toArray().some(visit))) return true;
    done.add(value);
    return false;
  };
  return fn.instructions.toArray().some(visit);
}

/** Answers to the questions of a seed, with values given by their place, so that two sandboxes can be compared. */
function answers(fn: sbx.Function, seed: number, count: number): string[] {
  const dice = new Dice(seed);
  const [instructions, blocks] = [fn.instructions.toArray(), fn.blocks.toArray()];
  const places = new Map<unknown, number>([...fn.params, ...blocks, ...instructions].map((value, at) => [value, at]));
  const show = (_: string, part: unknown) => (part instanceof sbx.Value ? (places.get(part) ?? part.name) : part);
  const accesses = instructions.filter((inst) => inst.opcode === "load" || inst.opcode === "store");
  const pointers = instructions.filter((inst) => inst.type.isPointer());
  const [tree, loops] = [analysis.dominatorTree(fn), analysis.loopInfo(fn)];
  const sorted = (values: sbx.Value[]) => values.map((value) => places.get(value)!).sort((a, b) => a - b);
  const near = <T>(all: T[]): [T, T] => {
    const at = all.indexOf(dice.pick(all));
    return [all[at]!, dice.pick(all.slice(at, at + 6))];
  };
  const questions: Record<string, () => unknown> = {
    alias: () => analysis.alias(...near(accesses)),
    location: () =>
      analysis.alias({ pointer: dice.pick(pointers), size: 4 }, { pointer: dice.pick(pointers), size: 64 }),
    distance: () => analysis.pointerDistance(...near(pointers)),
    address() {
      const [a, b] = near(pointers).map(analysis.addressOf);
      return [a!.base, a!.offset, a!.key === b!.key];
    },
    consecutive: () => analysis.areConsecutive(near(accesses)),
    effects: () => analysis.effectsOf(dice.pick(instructions)),
    dead: () => analysis.isTriviallyDead(dice.pick(instructions)),
    dependencies: () => analysis.memoryDependencies(dice.pick(instructions), { window: 12 }),
    schedule: () => new analysis.Scheduler().check(near(instructions)).ok,
    evolution() {
      const loop = dice.pick(loops.loops);
      const { inductions, reductions, others } = analysis.carriedValues(loop);
      const { dependences, obstacles } = analysis.loopDependences(loop);
      const steps = inductions.map(({ phi, step }) => [phi, step instanceof analysis.Scev && `${step.constant}`]);
      const count = analysis.scalarEvolution(fn).tripCount(loop);
      return [steps, reductions.length, others, dependences.length, obstacles.length, count];
    },
    frequency: () => analysis.blockFrequencies(fn).of(dice.pick(blocks)).toPrecision(6),
    dominator: () => tree.immediateDominator(dice.pick(blocks)),
    dominates: () => tree.dominates(dice.pick(instructions), dice.pick(instructions)),
    children: () => tree.children(dice.pick(blocks)),
    loops: () =>
      loops.loops.map((loop) => [
        loop.blocks,
        loop.parent?.header,
        loop.preheader,
        sorted(loop.latches),
        loop.exitBlocks,
      ]),
  };
  // A block that is being edited has no edges to speak of.
  const isWhole = blocks.every((block) => block.instructions.filter((inst) => inst.isTerminator).length === 1);
  const kinds = Object.keys(questions).slice(0, isWhole ? undefined : -6);
  return Array.from({ length: count }, () => {
    const kind = dice.pick(kinds);
    try {
      return `${kind}: ${JSON.stringify(questions[kind]!(), show)}`;
    } catch (error) {
      if (error instanceof NoSite) return "";
      throw error;
    }
  });
}

test("each analysis answers as it does in a fresh sandbox on the preview", SOAK, () => {
  const tally = { edits: 0, reverts: 0, patches: 0, accepts: 0, passes: 0, states: 0, answers: 0 };
  for (const seed of seeds(8, tally)) {
    const dice = new Dice(seed);
    using context = new llvm.Context();
    const module = context.parseModule(withLoops(memoryModule(dice, 1, 25).general));
    using sandbox = new sbx.Sandbox(module);
    const fn = sandbox.functions.require("f0");
    const open: sbx.Checkpoint[] = [];
    const history: string[] = [];
    const loops = new Map<sbx.BasicBlock, analysis.Loop>();

    const change = (): string => {
      if (open.length === 0 || dice.below(4) === 0) open.push(sandbox.checkpoint());
      tally.edits++;
      if (dice.below(2)) return edit({ ir: sbx, module: sandbox.module }, fn, dice.below(2 ** 31)).kind;
      const which = dice.below(AIMED.length);
      try {
        AIMED[which]!(fn, dice);
      } catch (error) {
        if (!(error instanceof NoSite || error instanceof llvm.UsageError)) throw error;
      }
      return `aimed edit ${which}`;
    };
    const close = (checkpoint: sbx.Checkpoint): string => {
      const ending = dice.pick(["revert", "revert", "stash", "accept"]);
      if (ending === "stash") {
        const patch = checkpoint.stash();
        answers(fn, dice.below(1000), 30);
        open.push(sandbox.checkpoint());
        if (dice.below(2) && fn.isAlive && !fn.isDeclaration) change();
        try {
          sandbox.apply(patch, { rebase: true });
          tally.patches++;
        } catch (error) {
          if (!(error instanceof sbx.PatchConflictError)) throw error;
        }
        return ending;
      }
      try {
        if (ending === "accept") return (checkpoint.accept(), tally.accepts++, ending);
      } catch (error) {
        if (!(error instanceof llvm.VerifyError)) throw error;
      }
      checkpoint.revert();
      tally.reverts++;
      return "revert";
    };

    for (let step = 0; step < 40; step++) {
      if (open.length === 0 && dice.below(12) === 0) {
        history.push(dice.pick(["function-attrs", "inferattrs,internalize", "instsimplify"]));
        // A module that names no target takes on this one, and with it other sizes.
        sandbox.runPasses(history.at(-1)!, module.hasDataLayout || module.triple ? {} : { target: "i686-linux" });
        tally.passes++;
      } else history.push(open.length > 0 && dice.below(3) === 0 ? close(open.pop()!) : change());
      if (!fn.isAlive || fn.isDeclaration) break;
      // The same questions come again and again, so most of them find something remembered.
      const questions = dice.below(3);
      const ours = answers(fn, questions, 80);
      for (const loop of analysis.loopInfo(fn).loops) {
        expect(loop === (loops.get(loop.header) ?? loop)).toBe(true);
        loops.set(loop.header, loop);
      }
      if (hasCycle(fn)) continue;
      using preview = sandbox.preview();
      using fresh = new sbx.Sandbox(preview);
      const theirs = answers(fresh.functions.get(fn.name)!, questions, 80);
      if (ours.join() !== theirs.join())
        expect(ours, `seed ${seed}, after ${history.join(", ")}\n${preview.toString()}`).toEqual(theirs);
      tally.states++;
      tally.answers += ours.length;
    }
  }
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
});
