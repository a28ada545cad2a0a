// Why one instruction of a block has to stay ahead of another.
import { checkInteger, checkOptions } from "@llvm-ts/llvm-core/internal";
import type { Instruction } from "../../ir/instruction.js";
import { checkInstruction, operandsOf, sameSandbox } from "../access.js";
import { decompose } from "../evolution/read.js";
import { aliasOf } from "./alias.js";
import { type Behaviour, behaviourOf, READ, type Touch, WRITE } from "./effects.js";
import { type Memo, memoOf } from "./memo.js";
import { isPrivate, objectsOf } from "./objects.js";
import { tagsSeparate } from "./tags.js";

/** `"ordering"` is that of volatile, atomic, convergent, stack and coroutine operations; `"control"` involves one that may not continue. */
export type DependencyKind =
  | "use"
  | "read-after-write"
  | "write-after-read"
  | "write-after-write"
  | "ordering"
  | "control";

function hazard(earlier: number, later: number): DependencyKind | undefined {
  if (earlier & WRITE) return later & READ ? "read-after-write" : later & WRITE ? "write-after-write" : undefined;
  return earlier & READ && later & WRITE ? "write-after-read" : undefined;
}

/** What a touch does to memory that code elsewhere could reach and change. */
function exposedMode(memo: Memo, { pointer, mode }: Touch): number {
  const objects = objectsOf(memo, decompose(memo, pointer).object);
  return objects?.every((object) => object.isConstant || isPrivate(memo, object)) ? 0 : mode;
}

function memoryHazard(memo: Memo, earlier: Behaviour, later: Behaviour): DependencyKind | undefined {
  if (!hazard(earlier.mode, later.mode)) return undefined;
  let kind = hazard(earlier.hidden, later.hidden);
  for (const first of earlier.touches) {
    for (const second of later.touches) {
      const possible = hazard(first.mode, second.mode);
      if (possible && aliasOf(memo, first, earlier.tags, second, later.tags) !== "no") return possible;
    }
  }
  if (kind || (earlier.escaped | later.escaped) === 0 || tagsSeparate(earlier.tags, later.tags)) return kind;
  kind = hazard(earlier.escaped, later.escaped);
  if (later.escaped) for (const touch of earlier.touches) kind ??= hazard(exposedMode(memo, touch), later.escaped);
  if (earlier.escaped) for (const touch of later.touches) kind ??= hazard(earlier.escaped, exposedMode(memo, touch));
  return kind;
}

/** Any dependency but a use. */
export function conflict(memo: Memo, earlier: Behaviour, later: Behaviour): DependencyKind | undefined {
  if ((earlier.changes & later.observes) !== 0 || (earlier.observes & later.changes) !== 0) return "ordering";
  if ((earlier.isOrdered && later.mode !== 0) || (later.isOrdered && earlier.mode !== 0)) return "ordering";
  const kind = memoryHazard(memo, earlier, later);
  if (kind) return kind;
  if (earlier.mayNotContinue && !later.speculatable) return "control";
  const isSeen = (earlier.mode & WRITE) !== 0 || earlier.isOrdered || earlier.mayNotContinue;
  return later.mayNotContinue && isSeen ? "control" : undefined;
}

/** Why `later` could not run ahead of `earlier`, if they were neighbours; undefined if they could change places. */
export function dependency(earlier: Instruction, later: Instruction): DependencyKind | undefined {
  const memo = memoOf(sameSandbox(checkInstruction(earlier), checkInstruction(later)));
  if (operandsOf(later).includes(earlier)) return "use";
  return conflict(memo, behaviourOf(memo, earlier), behaviourOf(memo, later));
}

/** An earlier instruction that another has to stay behind. */
export interface Dependency {
  readonly on: Instruction;
  readonly kind: DependencyKind;
}

/** What an instruction depends on in its block other than by use, nearest first: in all of it, or `window` instructions back. */
export function memoryDependencies(inst: Instruction, options?: { window?: number }): Dependency[] {
  const { window } = checkOptions(options, ["window"]);
  let left = window === undefined ? Infinity : checkInteger(window, "the window", 1);
  const memo = memoOf(checkInstruction(inst));
  const behaviour = behaviourOf(memo, inst);
  const found: Dependency[] = [];
  for (let on = inst.previous; on && left-- > 0; on = on.previous) {
    const kind = conflict(memo, behaviourOf(memo, on), behaviour);
    if (kind) found.push({ on, kind });
  }
  return found;
}
