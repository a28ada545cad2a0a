// Rules, and the driver that applies them until none applies.
import * as llvm from "@llvm-ts/llvm-core";
import { checkFunction, checkInteger, checkList, checkOptions, mismatch } from "@llvm-ts/llvm-core/internal";
import { Builder, type Checkpoint, Function, Instruction, type Operand, PHINode, type Value } from "../../index.js";
import { sweep } from "../dead.js";
import { attempt, checked, type Outcome, refuse } from "../outcome.js";
import { firstNonPhi, reversePostorder, shadowOf } from "../values.js";
import { type Captures, type PatternLike, search, type Step, stepOf } from "./pattern.js";

/** What a rule works with. */
export interface RuleContext {
  /** The instruction that has matched. */
  readonly inst: Instruction;
  /** It builds ahead of that, or after the phis if it is one. */
  readonly builder: Builder;
  /** An integer or a splat, cut to the width of the instruction's type or of another. */
  readonly int: (value: number | bigint, type?: llvm.Type) => llvm.Constant;
}

/**
 * What takes an instruction's place: a value, or a number or a boolean for that constant. The instruction itself says that
 * the rule has made its own edits. Undefined declines, and takes back whatever the rule has built.
 */
export type Replacement = Operand | number | bigint | boolean | undefined;

/** A pattern, and what to make of an instruction that matches it. */
export class Rule {
  /** @internal */
  constructor(
    /** @internal */ readonly step: Step,
    /** @internal */ readonly replace: (captures: never, context: RuleContext) => Replacement,
  ) {}
}

/** Makes a rule. Where an instruction matches in several ways, `replace` is given each until it does not decline. */
export function rule<const P extends PatternLike>(
  pattern: P,
  replace: (captures: Captures<P>, context: RuleContext) => Replacement,
): Rule {
  checkFunction(replace, "a rule's replacement");
  return new Rule(stepOf(pattern), replace);
}

/** How rules are applied. */
export interface RewriteOptions {
  /** Judges each rewrite, with what it left dead erased. False takes it back. */
  accept?: (checkpoint: Checkpoint, rule: Rule) => boolean;
  /** The most rewrites; by default 1,000, and 20 for each instruction. */
  limit?: number;
}

function contextFor(inst: Instruction): RuleContext {
  const place = inst instanceof PHINode ? (firstNonPhi(inst.parent) ?? inst) : inst;
  return {
    inst,
    builder: place !== inst && place.isEHPad ? Builder.after(place) : Builder.before(place),
    int: (value, type = inst.type) =>
      llvm.ConstantInt.get(
        type,
        typeof value === "bigint" || Number.isSafeInteger(value)
          ? BigInt.asUintN(type.scalarSizeInBits, BigInt(value))
          : value,
      ),
  };
}

function valueOf(result: NonNullable<Replacement>, { inst, int }: RuleContext): Value {
  const { sandbox, type } = inst;
  if (typeof result === "object") return shadowOf(sandbox, result);
  // `test && value` gives false by accident.
  if (typeof result === "boolean" && !type.scalarType.isInteger(1))
    throw mismatch(`what replaces ${inst.describe()}`, "a value or a number, or undefined to decline", result);
  if (type.isFPOrFPVector()) return sandbox.get(llvm.ConstantFP.get(type, Number(result)));
  return sandbox.get(int(typeof result === "boolean" ? Number(result) : result));
}

/** Gives the values near the change, or undefined if there was none. */
function apply(
  chosen: Rule,
  inst: Instruction,
  captures: never,
  accept: RewriteOptions["accept"],
): Value[] | undefined {
  using checkpoint = inst.sandbox.checkpoint();
  const [operands, users, context] = [inst.operands.toArray(), inst.users.toArray(), contextFor(inst)];
  const result = chosen.replace(captures, context);
  if (result === undefined) return undefined;
  if (result !== inst) {
    const value = valueOf(result, context);
    if (value instanceof Instruction && value.name === "" && checkpoint.created.includes(value)) value.takeName(inst);
    if (!inst.type.isVoid()) inst.replaceAllUsesWith(value);
    inst.erase();
  }
  if (inst.sandbox.revision === checkpoint.revision) return undefined;
  sweep([...operands, ...checkpoint.created]);
  if (accept && !accept(checkpoint, chosen)) return undefined;
  const near = [...users, inst, ...checkpoint.created];
  checkpoint.accept();
  return near;
}

/**
 * Applies rules to a function's reachable instructions until none applies, the earlier rule first. Each try has a
 * checkpoint of its own, and what a rewrite leaves dead is erased. `counts` says how often each rule was applied. Rules that
 * never settle make it fail.
 */
export function rewrite(
  fn: Function,
  rules: Iterable<Rule>,
  options?: RewriteOptions,
): Outcome<{ readonly applied: number; readonly counts: readonly number[] }> {
  const { sandbox } = checked(fn, Function, "the function", "a Function");
  const list = checkList(rules, "the rules");
  for (const each of list) if (!(each instanceof Rule)) throw mismatch("a rule", "one from rule()", each);
  const { accept, limit = 1000 + 20 * fn.instructions.length } = checkOptions(options, ["accept", "limit"]);
  if (accept !== undefined) checkFunction(accept, "the option accept");
  checkInteger(limit, "the option limit");
  return attempt(sandbox, () => {
    const counts = list.map(() => 0);
    let applied = 0;
    // A rule may ask an analysis that looks far, so the end is a whole round with no change.
    for (let before = -1; before < applied;) {
      before = applied;
      const blocks = new Set(reversePostorder(fn.entryBlock ? [fn.entryBlock] : [], () => true));
      const work = new Set<Value>([...blocks].flatMap((block) => block.instructions.toArray()));
      for (const inst of work) {
        work.delete(inst);
        if (!(inst instanceof Instruction) || !inst.isAlive || !blocks.has(inst.parent)) continue;
        let near: Value[] | undefined;
        const index = list.findIndex((each) =>
          search<never>(inst, each.step, (captures) => (near = apply(each, inst, captures, accept)) !== undefined),
        );
        if (index < 0) continue;
        counts[index]!++;
        if (++applied > limit)
          refuse(`the rules have not settled after ${limit} rewrites; the last was by rule ${index}`, inst);
        for (const value of near!) work.add(value);
      }
    }
    return { applied, counts };
  });
}
