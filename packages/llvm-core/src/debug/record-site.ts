// The place in a function where a debug record is to go.
import * as sys from "@llvm-ts/llvm-sys";
import { BasicBlock } from "../ir/basic-block.js";
import { Builder } from "../ir/builder/builder.js";
import type { Function } from "../ir/function.js";
import { Instruction } from "../ir/instruction.js";
import { DILocation, locationHandle } from "../ir/metadata.js";
import { checkOperand } from "../ir/value.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { asBlock } from "../native/calls.js";
import { isEHPad } from "../semantics/opcodes.js";
import { mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { DILocalScope, type DINode, type DISubprogram } from "./nodes.js";

/** Where a builder is, just before an instruction, or at the end of a block but before its terminator. */
export type DebugPosition = Builder | Instruction | BasicBlock;

function subprogramOf({ scope }: DILocation | DINode): DISubprogram | undefined {
  return scope instanceof DILocalScope ? scope.subprogram : undefined;
}

/** A checked position. */
export class RecordSite {
  readonly fn: Function;
  readonly block: sys.LLVMBasicBlockRef;
  /** NULL at the end of a block that has no terminator yet; the next instruction built there takes the record. */
  readonly before: sys.LLVMValueRef;
  readonly #current: DILocation | undefined;

  constructor(moduleState: ModuleState, position: DebugPosition) {
    const target = position instanceof Builder ? (position.next ?? position.block) : position;
    if (!(target instanceof Instruction || target instanceof BasicBlock))
      throw mismatch("the position", "a Builder, an instruction or a block", position);
    const block = target instanceof Instruction ? target.parent : target;
    this.fn = checkOperand(block.parent, moduleState, undefined);
    if (moduleState.detachedBlocks.has(block))
      throw new UsageError(`${block.describe()} is detached from its function.`);
    const next = target instanceof Instruction ? target : block.terminator;
    if (next && (next.opcode === "phi" || isEHPad(next.opcode)))
      throw new UsageError(`a debug record cannot stand ahead of a ${next.opcode}.`);
    this.block = asBlock(block.handle);
    this.before = next?.handle ?? sys.NULL;
    this.#current = position instanceof Builder ? position.debugLocation : undefined;
  }

  /** The location for a record about a variable or a label, which must agree with both that and the function. */
  locate(subject: DINode, given: DILocation | undefined): DILocation {
    const { subprogram, state } = this.fn;
    locationHandle(state, given);
    if (!subprogram) throw new UsageError(`${this.fn.describe()} has no subprogram. Call subprogram first.`);
    const owner = subprogramOf(subject);
    const current = this.#current && subprogramOf(this.#current) === owner ? this.#current : undefined;
    const location = given ?? current ?? DILocation.at(subject.scope!, subject.line);
    if (subprogramOf(location) !== owner)
      throw new UsageError(`the location is not in the function of ${subject.describe()}.`);
    const inlining = new Set([location]);
    for (const { inlinedAt } of inlining) if (inlinedAt) inlining.add(inlinedAt);
    if (subprogramOf([...inlining].at(-1)!) !== subprogram) {
      throw new UsageError(
        `${subject.describe()} is of another function than ${this.fn.describe()}. If that was inlined, give a location with inlinedAt.`,
      );
    }
    return location;
  }
}
