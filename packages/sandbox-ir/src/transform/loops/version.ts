// Two versions of a loop, and a test that chooses one.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkFunction, mismatch } from "@llvm-ts/llvm-core/internal";
import { type Loop, loopInfo } from "../../analysis/index.js";
import { type BranchInst, Builder, type Operand } from "../../index.js";
import { mapped, type ValueMap } from "../clone.js";
import { attempt, type Outcome } from "../outcome.js";
import { terminatorOf } from "../values.js";
import { blockAfter, bodyOf, checkCopyable, copyLoop } from "./copy.js";
import { checkLoop, simplify } from "./simplify.js";

/** The two versions of a loop. */
export interface Versions {
  /** The loop itself, which runs where the condition is true. */
  readonly fast: Loop;
  readonly slow: Loop;
  /** From `fast` to `slow`. */
  readonly map: ValueMap;
  /** What chooses. */
  readonly branch: BranchInst;
}

export function version(loop: Loop, condition: (builder: Builder) => Operand): Versions {
  const jump = terminatorOf(simplify(loop).preheader);
  const test = condition(Builder.before(jump));
  if (test?.type !== jump.context.types.i1) throw mismatch("the condition's result", "an i1", test);
  if (!jump.isAlive) throw new UsageError("the condition must leave the preheader's branch in place.");
  const body = bodyOf(loop);
  checkCopyable(body, 1);
  const { header, preheader } = body;
  const map = copyLoop(body, ".slow", blockAfter(body));
  const branch = Builder.before(terminatorOf(preheader)).condBr(test, header, mapped(map, header));
  branch.next!.erase();
  const slow = loopInfo(body.function).loopOf(mapped(map, header))!;
  simplify(loop);
  simplify(slow);
  return { fast: loop, slow, map, branch };
}

/**
 * Copies a loop. `condition` builds an i1 in the preheader, which must not be poison. Where that is true the loop itself
 * runs, as `fast`, and otherwise the copy, `slow`. Both are left simplified, and `map` leads from `fast` to `slow`.
 */
export function versionLoop(loop: Loop, condition: (builder: Builder) => Operand): Outcome<Versions> {
  const sandbox = checkLoop(loop);
  checkFunction(condition, "the condition");
  return attempt(sandbox, () => version(loop, condition));
}
