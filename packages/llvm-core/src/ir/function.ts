// Functions and their arguments.
import * as sys from "@llvm-ts/llvm-sys";
import { readAttributeSlot, writeAttributeSlot } from "../codec/attributes.js";
import { type Dependencies, ModuleCopier } from "../codec/copy.js";
import { intrinsicBaseName } from "../codec/intrinsics.js";
import type { DISubprogram } from "../debug/nodes.js";
import type { ModuleState } from "../lifetime/module-state.js";
import type { Module } from "../module.js";
import { blockAsValue, blocksOf, instructionsOf } from "../native/calls.js";
import { type CallingConvention, callingConventions } from "../native/enums.js";
import { checkChoice, checkCString, checkOptions } from "../support/checks.js";
import { IndexedList, type List } from "../support/view.js";
import type { PassOptions } from "../transform/pass-options.js";
import type { FunctionType } from "../types/composite.js";
import { AttributeSet } from "./attribute.js";
import { type BasicBlock, BlockList } from "./basic-block.js";
import type { Constant } from "./constants/constant.js";
import { functionToDot } from "./dot.js";
import { GlobalObject } from "./globals/global-value.js";
import type { Instruction } from "./instruction.js";
import { Value } from "./value.js";
import { KeptList } from "./linked-list.js";

/** A parameter, as the function's body sees it. */
export class Argument extends Value {
  /** @internal */
  declare readonly scope: Function;
  readonly index: number;

  /** @internal */
  constructor(raw: sys.LLVMValueRef, fn: Function, index: number) {
    super(fn.state, raw, fn.moduleState, fn);
    this.index = index;
  }

  get parent(): Function {
    this.assertAlive();
    return this.scope;
  }

  get attributes(): AttributeSet {
    return this.parent.attributeSlot(this.index + 2);
  }

  /** @internal */
  get noun(): string {
    return "argument";
  }

  /** @internal */
  override get isEditable(): boolean {
    return true;
  }

  /** @internal */
  override isParameterOf(fn: sys.LLVMValueRef, param: sys.LLVMValueRef): boolean {
    return this.scope.raw === fn && sys.LLVMGetParam(fn, this.index) === param;
  }
}

/** A function: a definition if it has blocks, and otherwise a declaration. */
export class Function extends GlobalObject {
  #functionType: FunctionType | undefined;

  get functionType(): FunctionType {
    this.assertAlive();
    return (this.#functionType ??= this.valueType as FunctionType);
  }

  /** What a debugger knows of it. `DebugInfo.subprogram` sets it. */
  get subprogram(): DISubprogram | undefined {
    const node = this.metadata.get("dbg");
    return node?.kind === "DISubprogram" ? (node as DISubprogram) : undefined;
  }

  get returnType(): FunctionType["returnType"] {
    return this.functionType.returnType;
  }

  get params(): List<Argument> {
    return new IndexedList({
      noun: "parameter",
      count: () => this.functionType.params.length,
      read: (index) => this.moduleState.wrap<Argument>(sys.LLVMGetParam(this.materialized(), index), this),
    });
  }

  get blocks(): BlockList {
    return new BlockList(this);
  }

  get entryBlock(): BasicBlock | undefined {
    return this.blocks.at(0);
  }

  /** The instructions of all of its blocks, in order. */
  get instructions(): List<Instruction> {
    return new KeptList(
      this.moduleState.listings,
      () => `instructions of ${this.handle}`,
      () => {
        const all: Instruction[] = [];
        for (const block of blocksOf(this.materialized())) {
          for (const handle of instructionsOf(block)) all.push(this.moduleState.wrapInstruction(handle, this));
        }
        return all;
      },
    );
  }

  get isIntrinsic(): boolean {
    return this.name.startsWith("llvm.");
  }

  /** Of an intrinsic, its name without the types of its overload: `"llvm.smax"` for `@llvm.smax.i32`. */
  get intrinsicName(): string | undefined {
    return intrinsicBaseName(this.name);
  }

  get callingConvention(): CallingConvention {
    return callingConventions.decode(sys.LLVMGetFunctionCallConv(this.handle));
  }

  set callingConvention(convention: CallingConvention) {
    sys.LLVMSetFunctionCallConv(this.editable(), callingConventions.encode(convention));
  }

  /** The name of its garbage collector; empty for none. */
  get gc(): string {
    return sys.readString(sys.LLVMGetGC(this.handle));
  }

  set gc(name: string) {
    sys.LLVMSetGC(this.editable(), checkCString(name, "a collector's name") || null);
  }

  /** The routine that handles its exceptions. */
  get personality(): Constant | undefined {
    return this.optional(sys.LLVMHasPersonalityFn(this.handle) && sys.LLVMGetPersonalityFn(this.raw));
  }

  set personality(routine: Constant | undefined) {
    sys.LLVMSetPersonalityFn(this.editable(), this.optionalHandle(routine, "a personality"));
  }

  /** Data placed just before its entry point. */
  get prefixData(): Constant | undefined {
    return this.optional(sys.LLVMHasPrefixData(this.handle) && sys.LLVMGetPrefixData(this.raw));
  }

  set prefixData(data: Constant | undefined) {
    sys.LLVMSetPrefixData(this.editable(), this.optionalHandle(data, "prefix data"));
  }

  /** Data placed at its entry point, and run. */
  get prologueData(): Constant | undefined {
    return this.optional(sys.LLVMHasPrologueData(this.handle) && sys.LLVMGetPrologueData(this.raw));
  }

  set prologueData(data: Constant | undefined) {
    sys.LLVMSetPrologueData(this.editable(), this.optionalHandle(data, "prologue data"));
  }

  /** The function's own; a parameter has its own `attributes`. */
  get attributes(): AttributeSet {
    return this.attributeSlot(0);
  }

  get returnAttributes(): AttributeSet {
    return this.attributeSlot(1);
  }

  get next(): Function | undefined {
    return this.optional(sys.LLVMGetNextFunction(this.handle));
  }

  get previous(): Function | undefined {
    return this.optional(sys.LLVMGetPreviousFunction(this.handle));
  }

  /**
   * A new module with a copy of this function, made external and without debug info. What it refers to is declared
   * there or, with `"define"`, copied too.
   */
  extract(options?: { dependencies?: Dependencies }): Module {
    const { dependencies = "declare" } = checkOptions(options, ["dependencies"]);
    checkChoice(dependencies, ["declare", "define"], "dependencies");
    const source = this.handle;
    this.moduleState.assertNothingDetached();
    const copier = new ModuleCopier(this.moduleState, dependencies);
    copier.addRoot(source);
    return this.context.adopt(copier.finish());
  }

  /** Its control flow, with the instructions of each block, in the language of Graphviz's `dot`. */
  toDot(): string {
    return functionToDot(this);
  }

  /** Makes it an external declaration. */
  deleteBody(): void {
    this.blocks.erase([...this.blocks, ...this.detachedBlocks()]);
    this.personality = this.prefixData = this.prologueData = this.comdat = undefined;
    this.metadata.clear();
    this.linkage = "external";
  }

  /** @internal */
  override get noun(): string {
    return "function";
  }

  /** @internal */
  override calleeType(): FunctionType {
    return this.functionType;
  }

  /** @internal The handle, with the body read if the module is lazy. */
  materialized(): sys.LLVMValueRef {
    const { handle } = this;
    this.moduleState.lazy?.materialize(handle);
    return handle;
  }

  /** @internal */
  attributeSlot(slot: number): AttributeSet {
    const { state } = this;
    return new AttributeSet({
      state,
      read: () => readAttributeSlot("function", this.handle, slot).map((handle) => state.attribute(handle)),
      write: (attributes) =>
        writeAttributeSlot(
          "function",
          this.editable(),
          slot,
          attributes.map(({ raw }) => raw),
        ),
    });
  }

  /** Runs a pipeline of function passes on it alone. As after `module.runPasses`, all the module's instructions die. */
  runPasses(pipeline: string, options?: PassOptions): void {
    this.module.runPassesOn(this, pipeline, options);
  }

  /** @internal */
  override contents(): sys.LLVMValueRef[] {
    const blocks = [...blocksOf(this.raw), ...this.detachedBlocks().map(({ blockHandle }) => blockHandle)];
    return blocks.flatMap((block) => [blockAsValue(block), ...instructionsOf(block)]);
  }

  /** @internal */
  free(moduleState: ModuleState, handle: sys.LLVMValueRef): void {
    const reason = "was erased with its function";
    for (const block of this.detachedBlocks()) block.reattach();
    moduleState.forgetBody(handle, reason);
    for (let param = sys.LLVMGetFirstParam(handle); param; param = sys.LLVMGetNextParam(param))
      moduleState.forget(param, reason);
    moduleState.phisByBlock.delete(this);
    sys.LLVMDeleteFunction(handle);
  }

  private detachedBlocks(): BasicBlock[] {
    return [...this.moduleState.detachedBlocks].filter(({ scope }) => scope === this);
  }
}
