// The writer's work on instructions. Places and replacements are replayed in order, so that debug records end up
// where the same edits through llvm-core would have left them. All else is written once, in its final state.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import { ALIVE, ARGUMENT, COMPOSITE, type Ingredient, PHI } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Target } from "./target.js";

type Handle = sys.LLVMValueRef;

export class InstructionWriter {
  readonly #graph: Graph;
  readonly #state: core.ContextState;
  /** Parentless instructions that stand for operands that are made later. */
  #standIns: Handle[] = [];
  /** Instructions that hold a stand-in. */
  #incomplete: number[] = [];
  #removed: Handle[] = [];
  #user: number = 0;

  constructor(
    private readonly mirror: Mirror,
    private readonly target: Target,
  ) {
    this.#graph = mirror.graph;
    this.#state = mirror.module.state;
  }

  create(node: number, block: number, before: number): void {
    const graph = this.#graph;
    const { target } = this;
    const anchor = this.#anchor(before);
    const parent = anchor ? sys.NULL : core.asBlock(target.handleOf(block));
    this.#user = node;
    if (!graph.is(node, ALIVE)) {
      // It is erased further on. Until then it only has to hold a place, and to pass debug values on.
      const type = graph.knownType(node)!.isVoid() ? this.#state.types.i1 : graph.knownType(node)!;
      const operands = graph.is(node, PHI) ? [] : [sys.LLVMGetPoison(type.raw)];
      const spec = {
        opcode: operands.length > 0 ? "freeze" : "phi",
        type,
        operands,
        blocks: core.NO_BLOCKS,
        fields: core.NO_FIELDS,
      } as const;
      const made = core.emit(target.module, spec, parent, anchor);
      if (graph.composites.has(node)) target.bindParts(node, [made]);
      return target.bind(node, made);
    }
    const composite = graph.is(node, COMPOSITE) ? graph.composites.get(node) : undefined;
    if (!composite) {
      const spec = this.mirror.specOf(node, this.#operandOrStandIn);
      const mayBeConstant = spec.operands.length > 0 && graph.kind[graph.operand(node, 0)]! > ARGUMENT;
      return target.bind(node, core.emit(target.module, spec, parent, anchor, sys.NULL, mayBeConstant));
    }
    const parts: Handle[] = [];
    const resolve = (ingredient: Ingredient): Handle =>
      "step" in ingredient
        ? parts[ingredient.step]!
        : this.#operandOrStandIn(
            "operand" in ingredient ? graph.operand(node, ingredient.operand) : ingredient.constant,
          );
    for (const step of composite.recipe)
      parts.push(core.emit(target.module, core.mapSpec(step, resolve), parent, anchor));
    target.bindParts(node, parts);
    target.bind(node, parts.at(-1)!);
  }

  move(node: number, block: number, before: number): void {
    const [parent, anchor] = [core.asBlock(this.target.handleOf(block)), this.#anchor(before)];
    for (const part of this.partsOf(node)) core.move(this.#state, part, parent, anchor);
  }

  /** Takes an instruction out of its block. It is freed by `finish`, when nothing uses it any more. */
  remove(node: number): void {
    if (!this.#isComposite(node)) return this.#remove(this.target.handleOf(node));
    for (const part of this.target.partsOf(node)) this.#remove(part);
    this.target.bindParts(node, []);
  }

  setOperand(node: number, index: number): void {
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

  setOperands(node: number): void {
    for (let index = 0, count = this.#graph.operandCount[node]!; index < count; index++) this.setOperand(node, index);
  }

  /** Gives false if the instruction has to be rebuilt instead. */
  setFields(node: number): boolean {
    return core.writeFields(
      this.#state,
      this.target.handleOf(node),
      this.#graph.opcodeOf(node),
      this.mirror.fieldsOf(node),
    );
  }

  rebuild(node: number): void {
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

  partsOf(node: number): readonly Handle[] {
    return this.#isComposite(node) ? this.target.partsOf(node) : [this.target.handleOf(node)];
  }

  #remove(handle: Handle): void {
    this.target.module.forget(handle, "was erased in a sandbox");
    sys.LLVMInstructionRemoveFromParent(handle);
    this.#removed.push(handle);
  }

  #isComposite(node: number): boolean {
    return this.#graph.is(node, COMPOSITE);
  }

  #anchor(before: number): Handle {
    if (before === 0) return sys.NULL;
    return this.#isComposite(before) ? this.target.partsOf(before)[0]! : this.target.handleOf(before);
  }

  readonly #operandOrStandIn = (operand: number): Handle => {
    const handle = this.target.handleOf(operand);
    if (handle) return handle;
    const standIn = core.standIn(this.#state, this.mirror.typeOf(operand).raw);
    this.#standIns.push(standIn);
    this.#incomplete.push(this.#user);
    return standIn;
  };
}
