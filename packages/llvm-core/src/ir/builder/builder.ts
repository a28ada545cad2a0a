// The builder that writes straight into a module.
import * as sys from "@llvm-ts/llvm-sys";
import { emit, place } from "../../codec/emit.js";
import type { ContextState } from "../../lifetime/context-state.js";
import type { ModuleState } from "../../lifetime/module-state.js";
import { asBlock, setName } from "../../native/calls.js";
import type { CallingConvention } from "../../native/enums.js";
import { mapSpec, type Spec } from "../../semantics/spec.js";
import { checkOptions } from "../../support/checks.js";
import type { FunctionType } from "../../types/composite.js";
import { type BasicBlock, checkBlock } from "../basic-block.js";
import { makeInstruction } from "../classes.js";
import { Function } from "../function.js";
import { checkInstruction, type Instruction } from "../instruction.js";
import type * as inst from "../instructions/index.js";
import { type DILocation, locationHandle } from "../metadata.js";
import { notePhi } from "../phi-index.js";
import { checkLocalName, checkOperand, type Value } from "../value.js";
import { BuilderBase } from "./builder-base.js";
import type { BuilderClasses, NameOptions } from "./options.js";

type InstructionName = Exclude<keyof BuilderClasses, "Input" | "BasicBlock">;
type CoreClasses = { [N in InstructionName]: (typeof inst)[N]["prototype"] } & { Input: Value; BasicBlock: BasicBlock };

const handleOf = (value: Value): sys.LLVMValueRef => value.handle;

/** Builds instructions at one place. It never folds, so each method gives exactly the class that it names. */
export class Builder extends BuilderBase<CoreClasses, Value> {
  /** @internal */
  declare state: ContextState;
  /** @internal */
  declare moduleState: ModuleState;
  #block: BasicBlock | undefined;
  #before: Instruction | undefined;
  #function!: Function;
  #location: DILocation | undefined;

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
    const fn = checkBlock(block).parent;
    return this.position(fn, block, undefined, fn === this.#function ? this.#location : undefined);
  }

  positionBefore(instruction: Instruction): this {
    return this.position(
      checkInstruction(instruction, "the place to build").function,
      undefined,
      instruction,
      instruction.debugLocation,
    );
  }

  positionAfter(instruction: Instruction): this {
    const { next, parent, debugLocation } = checkInstruction(instruction, "the place to build");
    return this.position(parent.parent, next ? undefined : parent, next, debugLocation);
  }

  /** The block that it builds in. */
  get block(): BasicBlock {
    return this.#block ?? this.#before!.parent;
  }

  /** @internal The instruction that it builds ahead of, if any. */
  get next(): Instruction | undefined {
    return this.#before;
  }

  /** Given to each instruction that it builds. */
  get debugLocation(): DILocation | undefined {
    return this.#location;
  }

  set debugLocation(location: DILocation | undefined) {
    locationHandle(this.state, location);
    this.#location = location;
  }

  /** Builds a copy of an instruction of this function, with its operands, flags and metadata but not its name. */
  clone<T extends Instruction>(original: T, options?: NameOptions): T {
    const name = checkLocalName(
      checkOptions(options, ["name"]).name ?? "",
      checkInstruction(original, "the original").type,
    );
    this.operand(original);
    this.edit();
    const copy = sys.LLVMInstructionClone(original.raw);
    place(this.state, copy, asBlock(this.#block?.raw ?? sys.NULL), this.#before?.raw ?? sys.NULL);
    return this.finish(copy, original.spec(), name) as T;
  }

  /** @internal */
  operand(value: unknown): Value {
    this.#function.assertAlive();
    return checkOperand(value as Value, this.moduleState, this.#function);
  }

  /** @internal */
  insert(spec: Spec<Value>, name: string): Instruction {
    this.edit();
    const block = asBlock(this.#block?.raw ?? sys.NULL);
    return this.finish(
      emit(
        this.moduleState,
        mapSpec(spec, handleOf),
        block,
        this.#before?.raw ?? sys.NULL,
        this.#location?.handle,
        spec.operands[0]?.isConstant,
      ),
      spec,
      name,
    );
  }

  /** @internal */
  enclosingType(): FunctionType {
    return this.#function.functionType;
  }

  /** @internal */
  declare(name: string, type: FunctionType): Function {
    this.edit();
    return this.moduleState.module.functions.getOrAdd(name, type);
  }

  /** @internal */
  conventionOf(callee: Value): CallingConvention | undefined {
    return callee instanceof Function ? callee.callingConvention : undefined;
  }

  private edit(): void {
    (this.#block ?? this.#before!).edit();
  }

  private position(
    fn: Function,
    block: BasicBlock | undefined,
    before: Instruction | undefined,
    location: DILocation | undefined,
  ): this {
    this.state = fn.state;
    this.moduleState = fn.moduleState;
    this.#function = fn;
    this.#block = block;
    this.#before = before;
    this.#location = location;
    return this;
  }

  private finish(handle: sys.LLVMValueRef, spec: Spec<Value>, name: string): Instruction {
    if (name !== "") setName(handle, name);
    const made = makeInstruction(handle, this.#function, spec.opcode);
    made.knownType = spec.type;
    notePhi(made, spec.blocks);
    return made;
  }
}
