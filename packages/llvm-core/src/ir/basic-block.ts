// Basic blocks, and the list of them in a function.
import * as sys from "@llvm-ts/llvm-sys";
import { emit, move } from "../codec/emit.js";
import { addressUsersOf, finalUsersOf, liveAddressOf } from "../codec/uses.js";
import { splitWithRecords } from "../codec/write-records.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { asBlock, blockAsValue, instructionsOf, setName, usersOf } from "../native/calls.js";
import { NO_BLOCKS, NO_FIELDS } from "../semantics/spec.js";
import { checkList, checkOptions, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { ComputedList, type List } from "../support/view.js";
import type { BlockAddress } from "./constants/special.js";
import type { Function } from "./function.js";
import { checkInstruction, type Instruction } from "./instruction.js";
import type { PHINode } from "./instructions/control.js";
import { KeptList, LinkedList } from "./linked-list.js";
import { phisNaming } from "./phi-index.js";
import { checkLocalName, checkOperand, checkValue, Value } from "./value.js";

/** A straight run of instructions that ends in a terminator. */
export class BasicBlock extends Value {
  /** @internal */
  declare readonly moduleState: ModuleState;
  /** @internal */
  declare readonly scope: Function;

  /** Its function, even while it is detached. */
  get parent(): Function {
    this.assertAlive();
    return this.scope;
  }

  get instructions(): List<Instruction> {
    return new LinkedList<Instruction>({
      listings: this.moduleState.listings,
      first: () => sys.LLVMGetFirstInstruction(this.blockHandle),
      last: () => sys.LLVMGetLastInstruction(this.blockHandle),
      next: sys.LLVMGetNextInstruction,
      previous: sys.LLVMGetPreviousInstruction,
      wrap: (handle: sys.LLVMValueRef) => this.moduleState.wrapInstruction(handle, this.scope),
    });
  }

  /** Its last instruction, if that is a terminator. */
  get terminator(): Instruction | undefined {
    const last = this.instructions.at(-1);
    return last?.isTerminator ? last : undefined;
  }

  /** The phis that it starts with. */
  get phis(): List<PHINode> {
    return new KeptList(
      this.moduleState.listings,
      () => `phis of ${this.handle}`,
      () => {
        const phis: PHINode[] = [];
        for (let inst = this.instructions.at(0); inst?.opcode === "phi"; inst = inst.next) phis.push(inst as PHINode);
        return phis;
      },
    );
  }

  /** One entry per edge. */
  get successors(): List<BasicBlock> {
    return new ComputedList(() => this.terminator?.successors.toArray() ?? []);
  }

  /** One entry per edge. */
  get predecessors(): List<BasicBlock> {
    return new ComputedList(() =>
      usersOf(this.handle)
        .filter((user) => !sys.LLVMIsConstant(user))
        .map((user) => this.wrap<Instruction>(user).parent),
    );
  }

  get next(): BasicBlock | undefined {
    return this.neighbour(sys.LLVMGetNextBasicBlock);
  }

  get previous(): BasicBlock | undefined {
    return this.neighbour(sys.LLVMGetPreviousBasicBlock);
  }

  /** The constant for its address, if that is taken. */
  get address(): BlockAddress | undefined {
    const address = liveAddressOf(this.moduleState, this.handle);
    return address ? this.wrap<BlockAddress>(address) : undefined;
  }

  get isDetached(): boolean {
    return this.parent.moduleState.detachedBlocks.has(this);
  }

  moveBefore(other: BasicBlock): void {
    if (this.sibling(other) !== this) sys.LLVMMoveBasicBlockBefore(this.blockHandle, other.blockHandle);
  }

  moveAfter(other: BasicBlock): void {
    if (this.sibling(other) !== this) sys.LLVMMoveBasicBlockAfter(this.blockHandle, other.blockHandle);
  }

  /** Moves `first` and all after it to a new block, which this one then branches to. Phis and debug records follow. */
  splitBefore(first: Instruction, name: string = ""): BasicBlock {
    const moduleState = this.edit();
    if (checkInstruction(first, "the place to split").parent !== this || first.opcode === "phi" || first.isEHPad) {
      throw mismatch(
        "the place to split",
        `an instruction of ${this.describe()} other than a phi or an exception pad`,
        first,
      );
    }
    const tail = this.scope.subprogram ? this.splitKeepingRecords(first, name) : this.splitPlainly(first, name);
    const branch = {
      opcode: "br",
      type: this.state.types.void,
      operands: [tail.raw],
      blocks: NO_BLOCKS,
      fields: NO_FIELDS,
    } as const;
    emit(moduleState, branch, this.blockHandle, sys.NULL, sys.LLVMInstructionGetDebugLoc(first.raw));
    return tail;
  }

  private splitPlainly(first: Instruction, name: string): BasicBlock {
    const tail = this.scope.blocks.add(name, { after: this });
    const handles = instructionsOf(this.blockHandle);
    for (const handle of handles.slice(handles.indexOf(first.raw)))
      move(this.state, handle, tail.blockHandle, sys.NULL);
    for (const successor of new Set(tail.successors)) {
      for (const phi of successor.phis) if (!successor.isDetached) phi.replaceIncomingBlock(this, tail);
    }
    return tail;
  }

  private splitKeepingRecords(first: Instruction, name: string): BasicBlock {
    const { moduleState } = this;
    checkLocalName(name, this.type);
    const tail = blockAsValue(splitWithRecords(moduleState, first.raw));
    setName(tail, name);
    moduleState.phisByBlock.delete(this.scope);
    return moduleState.wrap(tail, this.scope);
  }

  /** Takes it out of its function's order, for `blocks.append` to put back. Until then it cannot be edited. */
  detach(): void {
    const moduleState = this.edit();
    if (this.address) {
      throw new UsageError(`${this.describe()} cannot be detached while its address is taken.`);
    }
    moduleState.detachedBlocks.add(this);
    sys.LLVMRemoveBasicBlockFromParent(this.blockHandle);
  }

  /** Erases it with its instructions. Throws if anything outside it still uses it or them. */
  erase(): void {
    this.parent.blocks.erase([this]);
  }

  /** @internal */
  get blockHandle(): sys.LLVMBasicBlockRef {
    return asBlock(this.handle);
  }

  /** @internal */
  get noun(): string {
    return "block";
  }

  /** @internal */
  override get isEditable(): boolean {
    return true;
  }

  /** @internal */
  override edit(): ModuleState {
    if (this.isDetached)
      throw new UsageError(`${this.describe()} is in no function. Put it back with blocks.append first.`);
    return super.edit();
  }

  /** @internal */
  override beforeReplacement(replacement: Value): void {
    replacement.edit();
    // LLVM also renames this block in the phis of its successors.
    this.moduleState.phisByBlock.delete(this.scope);
    const address = this.address?.raw;
    if (!address) return;
    const reason = `was freed when ${this.describe()} was replaced`;
    this.moduleState.forgetConstantUsers(address, reason);
    this.moduleState.forget(address, reason);
    sys.LLVMReplaceAllUsesWith(address, sys.LLVMBlockAddress(this.scope.raw, asBlock(replacement.raw)));
  }

  /** @internal */
  reattach(): void {
    if (this.moduleState.detachedBlocks.delete(this))
      sys.LLVMAppendExistingBasicBlock(this.scope.raw, this.blockHandle);
  }

  private neighbour(step: (block: sys.LLVMBasicBlockRef) => sys.LLVMBasicBlockRef): BasicBlock | undefined {
    const handle = this.isDetached ? sys.NULL : step(this.blockHandle);
    return handle ? this.wrap<BasicBlock>(blockAsValue(handle)) : undefined;
  }

  private sibling(other: BasicBlock): BasicBlock {
    this.edit();
    checkBlock(other, this.scope).edit();
    return other;
  }
}

/** @internal A live block that a user passed in, of the function `fn` if that is given. */
export function checkBlock(block: BasicBlock, fn?: Function): BasicBlock {
  if (!(block instanceof BasicBlock)) throw mismatch("the block", "a BasicBlock of llvm-core", block);
  return fn ? checkOperand(block, fn.moduleState, fn) : checkValue(block, "the block");
}

/** The blocks of a function, in order. The first is its entry. */
export class BlockList extends LinkedList<BasicBlock> {
  readonly #fn: Function;

  /** @internal */
  constructor(fn: Function) {
    super({
      listings: fn.moduleState.listings,
      first: () => sys.LLVMGetFirstBasicBlock(fn.materialized()),
      last: () => sys.LLVMGetLastBasicBlock(fn.materialized()),
      next: sys.LLVMGetNextBasicBlock,
      previous: sys.LLVMGetPreviousBasicBlock,
      wrap: (handle: sys.LLVMBasicBlockRef) => fn.moduleState.wrap(blockAsValue(handle), fn),
    });
    this.#fn = fn;
  }

  /** A new empty block: at the end, unless a place is given. */
  add(name: string = "", place?: { before?: BasicBlock; after?: BasicBlock }): BasicBlock {
    const fn = this.#fn;
    const moduleState = fn.edit();
    const { before, after } = checkOptions(place, ["before", "after"]);
    checkLocalName(name, fn.state.types.label);
    if (before !== undefined && after !== undefined)
      throw new UsageError("a new block goes before one block or after one, not both.");
    for (const other of [before, after]) if (other !== undefined) checkBlock(other, fn).edit();
    const handle = blockAsValue(sys.LLVMAppendBasicBlockInContext(fn.state.handle, fn.raw, ""));
    if (name !== "") setName(handle, name);
    const block = moduleState.wrap<BasicBlock>(handle, fn);
    if (before) block.moveBefore(before);
    if (after) block.moveAfter(after);
    return block;
  }

  /** Puts a detached block of this function back, at the end. */
  append(block: BasicBlock): void {
    this.#fn.edit();
    if (!checkBlock(block, this.#fn).isDetached) {
      throw new UsageError(`${block.describe()} is already in its function. Use moveAfter to move it.`);
    }
    block.reattach();
  }

  /** Erases blocks that may use each other, as a dead loop does. Throws if anything outside them still uses them. */
  erase(blocks: Iterable<BasicBlock>): void {
    const fn = this.#fn;
    const listed = checkList(blocks, "the blocks");
    const moduleState = fn.edit();
    const doomed = [...new Set(listed)].map((block) => checkBlock(block, fn));
    const instructions = doomed.flatMap((block) => instructionsOf(block.blockHandle));
    const inside = new Set([...doomed.map((block) => block.raw), ...instructions]);
    const refuseOutside = (handle: sys.LLVMValueRef, users: Iterable<sys.LLVMValueRef>): void => {
      const user = [...users].find((other) => !inside.has(other));
      if (user)
        throw new UsageError(
          `${moduleState.wrap(handle, fn).describe()} is still used by ${fn.state.wrap(user).describe()}.`,
        );
    };
    for (const handle of inside) refuseOutside(handle, finalUsersOf(handle));
    for (const { raw } of doomed)
      refuseOutside(
        raw,
        phisNaming(fn, raw).map((phi) => phi.raw),
      );
    for (const { raw } of doomed) refuseOutside(raw, addressUsersOf(raw));
    fn.state.dropFragile();
    for (const block of doomed) block.reattach();
    const handles = doomed.map((block) => block.blockHandle);
    for (const handle of handles) moduleState.forgetBlock(handle, "was erased with its block");
    for (const handle of instructions) {
      if (sys.LLVMGetFirstUse(handle)) sys.LLVMReplaceAllUsesWith(handle, sys.LLVMGetPoison(sys.LLVMTypeOf(handle)));
    }
    for (const handle of instructions) sys.LLVMInstructionEraseFromParent(handle);
    for (const handle of handles) {
      moduleState.seal(handle);
      sys.LLVMDeleteBasicBlock(handle);
    }
  }

  /** @internal */
  override stillHas(block: BasicBlock): boolean {
    return block.isAlive && !block.isDetached;
  }
}
