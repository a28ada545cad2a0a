// The writer's work on instructions.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import {
  ALIVE,
  ARGUMENT,
  COMPOSITE,
  FLOAT_BINARY,
  type Ingredient,
  INTEGER_BINARY,
  NO_LOCATION,
  PHI,
} from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Target } from "./target.js";
import type { NodeId } from "../graph/ids.js";

type Handle = sys.LLVMValueRef;

export class InstructionWriter {
  readonly #graph: Graph;
  readonly #state: core.ContextState;
  /** Parentless instructions that stand for operands that are made later. */
  #standIns: Handle[] = [];
  /** Instructions that hold a stand-in. */
  #incomplete: NodeId[] = [];
  #removed: Handle[] = [];
  #user: NodeId = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly target: Target,
  ) {
    this.#graph = mirror.graph;
    this.#state = mirror.module.state;
  }

  create(node: NodeId, block: NodeId, before: NodeId): void {
    const graph = this.#graph;
    const { target } = this;
    const anchor = this.#anchor(before);
    const parent = anchor ? sys.NULL : core.asBlock(target.handleOf(block));
    const flags = graph.flags[node]!;
    this.#user = node;
    if ((flags & ALIVE) === 0) return this.#createPlaceholder(node, parent, anchor);
    if ((flags & COMPOSITE) !== 0) return this.#createComposite(node, parent, anchor);
    const isBinary = (flags & (INTEGER_BINARY | FLOAT_BINARY)) !== 0;
    // LLVM's builder folds an operator only if both operands are constants.
    const mayFold = this.#holdsConstant(node, 0) && (!isBinary || this.#holdsConstant(node, 1));
    if (!isBinary || mayFold || !anchor || graph.knownFields(node) !== core.NO_FIELDS) {
      const spec = this.mirror.specOf(node, this.#operandOrStandIn);
      return target.bind(node, core.emit(target.module, spec, parent, anchor, sys.NULL, mayFold));
    }
    const [lhs, rhs] = [this.#operandOrStandIn(graph.operand(node, 0)), this.#operandOrStandIn(graph.operand(node, 1))];
    target.bind(
      node,
      core.emitBinary(this.#state, graph.opcodeOf(node), lhs, rhs, anchor, !graph.is(before, NO_LOCATION)),
    );
  }

  move(node: NodeId, block: NodeId, before: NodeId): void {
    const [parent, anchor] = [core.asBlock(this.target.handleOf(block)), this.#anchor(before)];
    for (const part of this.partsOf(node)) core.move(this.#state, part, parent, anchor);
  }

  /** If LLVM may still have uses of it, it only leaves its block now, and `finish` frees it. */
  remove(node: NodeId, mayBeUsed: boolean): void {
    const { target } = this;
    if (this.#isComposite(node)) {
      for (const part of target.partsOf(node)) this.#remove(part, true);
      target.bindParts(node, []);
    } else this.#remove(target.handleOf(node), mayBeUsed || this.#removed.length > 0);
  }

  /** False if the instruction has to be rebuilt to get this operand. */
  canSetOperand(node: NodeId, index: number): boolean {
    const graph = this.#graph;
    const { target } = this;
    const value = target.handleOf(graph.operand(node, index));
    return core.canWriteOperand(target.handleOf(node), graph.opcodeOf(node), index, value);
  }

  setOperand(node: NodeId, index: number): void {
    const graph = this.#graph;
    const value = this.target.handleOf(graph.operand(node, index));
    if (!this.#isComposite(node))
      return core.writeOperand(this.target.handleOf(node), graph.opcodeOf(node), index, value);
    const parts = this.target.partsOf(node);
    graph.composites.get(node)!.recipe.forEach(({ opcode, operands }, step) => {
      operands.forEach((ingredient, position) => {
        if ("operand" in ingredient && ingredient.operand === index)
          core.writeOperand(parts[step]!, opcode, position, value);
      });
    });
  }

  setOperands(node: NodeId): void {
    for (let index = 0, count = this.#graph.operandCount[node]!; index < count; index++) this.setOperand(node, index);
  }

  /** Gives false if the instruction has to be rebuilt instead. */
  setFields(node: NodeId): boolean {
    return core.writeFields(
      this.#state,
      this.target.handleOf(node),
      this.#graph.opcodeOf(node),
      this.mirror.fieldsOf(node),
    );
  }

  rebuild(node: NodeId): void {
    const { target } = this;
    const spec = this.mirror.specOf(node, (operand) => target.handleOf(operand));
    target.bind(node, core.rebuild(target.module, target.handleOf(node), spec));
  }

  /** Puts the real operands in place of stand-ins. */
  complete(): void {
    if (this.#incomplete.length === 0) return;
    for (const node of new Set(this.#incomplete)) this.setOperands(node);
    for (const standIn of this.#standIns) sys.LLVMDeleteInstruction(standIn);
    this.#incomplete = [];
    this.#standIns = [];
  }

  /** Frees the removed instructions. */
  finish(): void {
    const removed = this.#removed;
    // They may still use each other, and LLVM would follow such a use into freed memory.
    if (removed.length > 1) {
      for (const handle of removed) {
        if (sys.LLVMGetFirstUse(handle)) sys.LLVMReplaceAllUsesWith(handle, sys.LLVMGetPoison(sys.LLVMTypeOf(handle)));
      }
    }
    for (let handle = removed.pop(); handle; handle = removed.pop()) sys.LLVMDeleteInstruction(handle);
  }

  partsOf(node: NodeId): readonly Handle[] {
    return this.#isComposite(node) ? this.target.partsOf(node) : [this.target.handleOf(node)];
  }

  /** It is erased further on. Until then it only has to hold a place, and to pass debug values on. */
  #createPlaceholder(node: NodeId, parent: sys.LLVMBasicBlockRef, anchor: Handle): void {
    const graph = this.#graph;
    const { target } = this;
    const type = graph.knownType(node)!.isVoid() ? this.#state.types.i1 : graph.knownType(node)!;
    const operands = graph.is(node, PHI) ? [] : [sys.LLVMGetPoison(type.raw)];
    const opcode = operands.length > 0 ? "freeze" : "phi";
    const spec = { opcode, type, operands, blocks: core.NO_BLOCKS, fields: core.NO_FIELDS } as const;
    const made = core.emit(target.module, spec, parent, anchor);
    if (this.#isComposite(node)) target.bindParts(node, [made]);
    target.bind(node, made);
  }

  #createComposite(node: NodeId, parent: sys.LLVMBasicBlockRef, anchor: Handle): void {
    const graph = this.#graph;
    const { target } = this;
    const parts: Handle[] = [];
    const resolve = (ingredient: Ingredient): Handle =>
      "step" in ingredient
        ? parts[ingredient.step]!
        : this.#operandOrStandIn(
            "operand" in ingredient ? graph.operand(node, ingredient.operand) : ingredient.constant,
          );
    for (const step of graph.composites.get(node)!.recipe)
      parts.push(core.emit(target.module, core.mapSpec(step, resolve), parent, anchor));
    target.bindParts(node, parts);
    target.bind(node, parts.at(-1)!);
  }

  #remove(handle: Handle, mayBeUsed: boolean): void {
    this.target.module.forget(handle, "was erased in a sandbox");
    if (!mayBeUsed) return sys.LLVMInstructionEraseFromParent(handle);
    sys.LLVMInstructionRemoveFromParent(handle);
    this.#removed.push(handle);
  }

  #holdsConstant(node: NodeId, index: number): boolean {
    const graph = this.#graph;
    return index < graph.operandCount[node]! && graph.kind[graph.operand(node, index)]! > ARGUMENT;
  }

  #isComposite(node: NodeId): boolean {
    return this.#graph.is(node, COMPOSITE);
  }

  #anchor(before: NodeId): Handle {
    if (before === 0) return sys.NULL;
    return this.#isComposite(before) ? this.target.partsOf(before)[0]! : this.target.handleOf(before);
  }

  readonly #operandOrStandIn = (operand: NodeId): Handle => {
    const handle = this.target.handleOf(operand);
    if (handle) return handle;
    const standIn = core.standIn(this.#state, this.mirror.typeOf(operand).raw);
    this.#standIns.push(standIn);
    this.#incomplete.push(this.#user);
    return standIn;
  };
}
