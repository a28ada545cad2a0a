// The builder whose instructions are tracked edits.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import { FAILED, EXPANDED } from "../graph/fates.js";
import {
  ALIVE,
  COMPOSITE,
  type Ingredient,
  NO_LOCATION,
  PAD,
  type Pending,
  PHI,
  PLAIN,
  type Recipe,
  TERMINATOR,
} from "../graph/node.js";
import { BasicBlock } from "./basic-block.js";
import { type CompositeClass, CompositeInst, PackInst } from "./composite.js";
import { Function } from "./function.js";
import { Instruction } from "./instruction.js";
import { Input } from "./input.js";
import type * as inst from "./instructions/index.js";
import { live, type Operand, type Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";

type InstructionName = Exclude<keyof llvm.BuilderClasses, "Input" | "BasicBlock">;
type ShadowClasses = { [N in InstructionName]: (typeof inst)[N]["prototype"] } & {
  Input: Operand;
  BasicBlock: BasicBlock;
};

/** How a copy differs from its original. */
export interface CloneOptions extends llvm.NameOptions {
  /** What to use in place of an operand or a block. It is only read. */
  map?: { get(value: Value): Operand | undefined };
}

/** The kinds of metadata that tie an instruction to its function. */
const LOCAL_KINDS: ReadonlySet<string> = new Set(["llvm.loop", "DIAssignID"]);

/** Builds instructions at one place, with the methods of llvm-core's builder. It needs an open checkpoint. */
export class Builder extends core.BuilderBase<ShadowClasses> {
  declare private editor: Editor;
  /** The instruction that it builds ahead of, or the block that it builds at the end of. */
  declare private anchor: Instruction | BasicBlock;
  declare private atEnd: boolean;
  declare private location: llvm.DILocation | undefined;

  private constructor() {
    super();
  }

  static atEnd(block: BasicBlock): Builder {
    return new Builder().positionAtEnd(block);
  }

  /** It starts with the debug location of that instruction, and follows the instruction if it moves. */
  static before(instruction: Instruction): Builder {
    return new Builder().positionBefore(instruction);
  }

  /** It starts with the debug location of that instruction. */
  static after(instruction: Instruction): Builder {
    return new Builder().positionAfter(instruction);
  }

  /** Keeps the debug location, unless the block is in another function. */
  positionAtEnd(block: BasicBlock): this {
    if (!(block instanceof BasicBlock)) throw core.mismatch("the block", "a BasicBlock of a sandbox", block);
    const { parent } = block;
    const location = this.anchor?.isAlive && this.block.parent === parent ? this.location : undefined;
    this.position(block, true);
    this.location = location;
    return this;
  }

  positionBefore(instruction: Instruction): this {
    const { editor, id } = checkPlace(instruction);
    const flags = editor.graph.flags[id]!;
    if ((flags & ALIVE) === 0) throw instruction.deathError();
    this.editor = editor;
    this.anchor = instruction;
    this.atEnd = false;
    this.location = (flags & NO_LOCATION) === 0 ? editor.mirror.locationOf(id) : undefined;
    return this;
  }

  positionAfter(instruction: Instruction): this {
    const { next, parent, debugLocation } = checkPlace(instruction);
    this.position(next ?? parent, !next);
    this.location = debugLocation;
    return this;
  }

  /** The block that it builds in. */
  get block(): BasicBlock {
    return this.atEnd ? (this.anchor as BasicBlock) : (this.anchor as Instruction).parent;
  }

  /** Given to each instruction that it builds. */
  get debugLocation(): llvm.DILocation | undefined {
    return this.location;
  }

  set debugLocation(location: llvm.DILocation | undefined) {
    core.locationHandle(this.state, location);
    this.location = location;
  }

  /**
   * Builds a copy of an instruction, with its operands, flags and metadata but not its name. An operand or a block that
   * `map` has is replaced, and the copy's type follows. The original may be in another function, if all that it uses
   * there is mapped; the copy then has the builder's location, and no loop ID or assignment ID.
   */
  clone<T extends Instruction>(original: T, options?: CloneOptions): T {
    const { editor } = this;
    const { graph, mirror } = editor;
    const node = editor.instructionOf(original, "the original");
    const { name = "", map } = core.checkOptions(options, ["name", "map"]);
    if (map !== undefined && typeof map?.get !== "function") throw core.mismatch("the option map", "a Map", map);
    let isRetyped = false;
    let spec = mirror.specOf(node, (value) => {
      const old = editor.shadow(value);
      const input = this.operand(map?.get(old) ?? old);
      isRetyped ||= input.type !== mirror.typeOf(value);
      return input;
    });
    const composite = graph.composites.get(node);
    if (isRetyped && spec.opcode === "unknown")
      throw new llvm.UsageError(`a copy of ${original.describe()} needs operands of the same types.`);
    const isForeign = graph.functionOf(node) !== graph.functionOf(this.anchorNode());
    if (map || isForeign) spec = { ...spec, type: core.resultType(spec, this.enclosingType()) };
    let metadata = mirror.metadataOf(node);
    if (isForeign && metadata.size > 0) metadata = new Map([...metadata].filter(([kind]) => !LOCAL_KINDS.has(kind)));
    const pending = {
      name: core.checkLocalName(name, spec.type),
      location: isForeign ? this.location : original.debugLocation,
      metadata,
      needsVerifier: graph.pendingOf(node)?.needsVerifier || (isRetyped && metadata.size > 0),
    };
    if (composite) return this.placeComposite(original.constructor, spec, composite.recipe, pending);
    if (graph.handleOf(node) !== 0) core.checkRebuildable(graph.handleOf(node), spec);
    return editor.shadow<T>(this.place(this.allocate(spec, pending)));
  }

  /** Builds an instruction of your own subclass of `CompositeInst`. */
  composite<T extends CompositeInst>(
    Class: CompositeClass<T>,
    operands: Iterable<Operand>,
    options?: llvm.NameOptions,
  ): T {
    if (!(Class?.prototype instanceof CompositeInst) || typeof Class.expand !== "function") {
      throw core.mismatch("the class", "a subclass of CompositeInst with a static expand", Class);
    }
    const { name = "" } = core.checkOptions(options, ["name"]);
    const values = core.checkList(operands, "the operands").map((value) => this.operand(value));
    return this.editor.compound(() => {
      const recipe = this.record(Class, values);
      const { type } = recipe.at(-1)!;
      const pending = { name: core.checkLocalName(name, type), location: this.location };
      return this.placeComposite(Class, this.draft("unknown", values, type) as core.Spec<Input>, recipe, pending);
    });
  }

  /** One instruction that gathers lanes into a vector. */
  pack(lanes: Iterable<Operand>, options?: llvm.NameOptions): PackInst {
    return this.composite(PackInst, lanes, options);
  }

  /** @internal */
  get state(): core.ContextState {
    return this.editor.module.state;
  }

  /** @internal */
  get moduleState(): core.ModuleState {
    return this.editor.module;
  }

  /** @internal The commonest edit of all needs no spec. */
  override binary(
    opcode: llvm.BinaryOpcode,
    lhs: Operand,
    rhs: Operand,
    options?: llvm.BinaryOptions,
  ): inst.BinaryOperator {
    if (options !== undefined) return super.binary(opcode, lhs, rhs, options);
    const { editor, location, atEnd } = this;
    const anchor = editor.beginOn(this.anchor, this.anchor.id);
    const block = atEnd ? anchor : editor.graph.parent[anchor]!;
    const node = editor.allocateBinary(opcode, editor.liveNode(lhs), editor.liveNode(rhs), block);
    if (node === 0) return super.binary(opcode, lhs, rhs);
    if (location !== undefined) editor.graph.setPending(node, { location });
    editor.journal.create(node, block, atEnd ? 0 : anchor);
    return editor.shadow(node);
  }

  /** @internal */
  operand(value: unknown): Input {
    const { editor } = this;
    return new Input(editor, editor.operandOf(value as Value, editor.graph.functionOf(this.anchorNode())));
  }

  /** @internal */
  insert(spec: core.Spec<Input>, name: string): Instruction {
    const { location } = this;
    if (spec.fields !== core.NO_FIELDS) core.checkEmittable(spec);
    return this.editor.shadow(
      this.place(this.allocate(spec, name === "" && !location ? undefined : { name, location })),
    );
  }

  /** @internal */
  enclosingType(): llvm.FunctionType {
    return this.block.parent.functionType;
  }

  /** @internal */
  declare(name: string, type: llvm.FunctionType): Function {
    return this.block.parent.module.functions.getOrAdd(name, type);
  }

  /** @internal */
  conventionOf({ shadow }: Input): llvm.CallingConvention | undefined {
    return shadow instanceof Function ? shadow.callingConvention : undefined;
  }

  private anchorNode(): NodeId {
    const { id } = this.anchor;
    if (!this.editor.graph.is(id, ALIVE)) throw this.anchor.deathError();
    return id;
  }

  private allocate(spec: core.Spec<Input>, pending: Pending | undefined): NodeId {
    this.editor.beginOn(this.anchor, this.anchor.id);
    return this.editor.allocate(spec, spec.type, pending);
  }

  private place(node: NodeId): NodeId {
    const { editor } = this;
    const { id } = this.anchor;
    if (this.atEnd) editor.journal.create(node, id, 0);
    else editor.journal.create(node, editor.graph.parent[id]!, id);
    return node;
  }

  private placeComposite<T>(Class: object, spec: core.Spec<Input>, recipe: Recipe, pending: Pending): T {
    const { editor } = this;
    const node = this.allocate(spec, pending);
    try {
      editor.graph.setShadow(node, new (Class as new (editor: Editor, node: NodeId) => Value)(editor, node));
    } catch (error) {
      editor.graph.unlinkOperands(node);
      editor.graph.release(node, FAILED);
      throw error;
    }
    editor.graph.mark(node, COMPOSITE);
    editor.graph.composites.set(node, { recipe, parts: [] });
    return editor.graph.shadowOf(this.place(node)) as T;
  }

  /**
   * Runs `expand` on stand-ins in a block of its own, and takes down what it builds. Any other value that this uses,
   * such as an intrinsic, is appended to `operands`.
   */
  private record(Class: CompositeClass<CompositeInst>, operands: Input[]): Recipe {
    const { editor } = this;
    const { graph, journal, mirror } = editor;
    const fn = this.block.parent;
    const flow = graph.flowCache.get(fn.id);
    const { end } = journal;
    const recipe = editor.listeners.silently(() => {
      const block = fn.blocks.add();
      const builder = Builder.atEnd(block);
      const standIns = operands.map(({ type }) => builder.freeze(llvm.PoisonValue.get(type)));
      const sources = new Map<NodeId, Ingredient>(standIns.map(({ id }, operand) => [id, { operand }]));
      Class.expand(builder, standIns);
      const steps = graph.children(live(block)).filter((node) => !sources.has(node));
      if (
        steps.length === 0 ||
        steps.some((node) => graph.is(node, TERMINATOR | PHI | PAD) || graph.composites.has(node))
      ) {
        throw new llvm.UsageError(
          "expand must build at least one instruction, and no terminator, phi, exception pad or composite.",
        );
      }
      const ingredientOf = (node: NodeId): Ingredient => {
        if (graph.kind[node] === PLAIN) return { constant: node };
        if (!sources.has(node)) sources.set(node, { operand: operands.push(new Input(editor, node)) - 1 });
        return sources.get(node)!;
      };
      const specs = steps.map((node, step) => {
        const spec = mirror.specOf(node, ingredientOf);
        sources.set(node, { step });
        return spec;
      });
      // Whatever `expand` has declared must stay, so then the block is erased and not undone.
      if (operands.length > standIns.length) block.erase();
      else journal.undoTo(end, EXPANDED);
      return specs;
    });
    if (flow) graph.flowCache.set(fn.id, flow);
    return recipe;
  }

  private position(anchor: Instruction | BasicBlock, atEnd: boolean): void {
    const { editor } = anchor;
    this.editor = editor;
    this.anchor = anchor;
    this.atEnd = atEnd;
  }
}

function checkPlace(instruction: Instruction): Instruction {
  if (!(instruction instanceof Instruction))
    throw core.mismatch("the place to build", "an Instruction of a sandbox", instruction);
  return instruction;
}
