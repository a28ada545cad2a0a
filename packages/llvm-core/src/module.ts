// Modules: the unit of IR that is read, written, optimized and compiled.
import * as sys from "@llvm-ts/llvm-sys";
import {
  type AsyncOptions,
  emitObjectAsync,
  runFunctionAsync,
  type RunFunctionOptions,
  runPassesAsync,
} from "./async/calls.js";
import { resolveIntrinsic } from "./codec/intrinsics.js";
import type { Context } from "./context.js";
import { type DebugInfo, debugInfoOf } from "./debug/debug-info.js";
import type { DebugInfoOptions } from "./debug/options.js";
import { assertReadableNames, checkPath, toBitcode, writeFileWhole } from "./io/write.js";
import { ConstantDataArray } from "./ir/constants/aggregate.js";
import type { Function } from "./ir/function.js";
import { type Comdat, comdatNamed } from "./ir/globals/comdat.js";
import type { GlobalVariable } from "./ir/globals/data.js";
import { AliasList, checkFunctionType, FunctionList, IFuncList, VariableList } from "./ir/globals/lists.js";
import { ModuleFlags, NamedMetadata } from "./ir/module-metadata.js";
import type { JITArgument, JITValue } from "./jit/values.js";
import type { ContextState } from "./lifetime/context-state.js";
import { ModuleState } from "./lifetime/module-state.js";
import { sizedString } from "./native/calls.js";
import { cloneModule } from "./native/clone.js";
import { checkBoolean, checkChoice, checkCString, checkInstance, checkOptions, checkString } from "./support/checks.js";
import { type DataLayout, toDataLayout } from "./target/data-layout.js";
import { effectiveLayout } from "./target/effective-layout.js";
import { type AssemblyOptions, emitCode, type EmitOptions } from "./target/emit.js";
import { layoutOf, stamp, tripleOf } from "./target/fit.js";
import { type TargetMachine, toMachine } from "./target/machine.js";
import { hostTriple } from "./target/target.js";
import { link } from "./transform/link.js";
import type { PassOptions } from "./transform/pass-options.js";
import { runPasses } from "./transform/passes.js";
import type { FunctionType } from "./types/composite.js";

/** A set of functions and globals. Its context makes it, and frees it unless it is disposed earlier. */
export class Module implements Disposable {
  /** @internal */
  readonly moduleState: ModuleState;
  readonly functions: FunctionList;
  readonly globals: VariableList;
  readonly aliases: AliasList;
  readonly ifuncs: IFuncList;
  readonly namedMetadata: NamedMetadata;
  readonly flags: ModuleFlags;
  #machine: TargetMachine | undefined;

  /** @internal */
  constructor(state: ContextState, handle: sys.LLVMModuleRef) {
    const moduleState = (this.moduleState = new ModuleState(state, this, handle));
    this.functions = new FunctionList(moduleState);
    this.globals = new VariableList(moduleState);
    this.aliases = new AliasList(moduleState);
    this.ifuncs = new IFuncList(moduleState);
    this.namedMetadata = new NamedMetadata(moduleState);
    this.flags = new ModuleFlags(moduleState);
  }

  /** For calls to llvm-sys. */
  get handle(): sys.LLVMModuleRef {
    return this.moduleState.handle;
  }

  get isAlive(): boolean {
    return this.moduleState.alive;
  }

  get context(): Context {
    return this.moduleState.state.context;
  }

  /** Its identifier: the name that it was made with, or the path that it was read from. */
  get name(): string {
    return sizedString(sys.LLVMGetModuleIdentifier, this.handle);
  }

  set name(name: string) {
    sys.LLVMSetModuleIdentifier(this.moduleState.edit(), checkString(name, "a module's name"), Buffer.byteLength(name));
  }

  get sourceFileName(): string {
    return sizedString(sys.LLVMGetSourceFileName, this.handle);
  }

  set sourceFileName(name: string) {
    sys.LLVMSetSourceFileName(this.moduleState.edit(), checkString(name, "a file name"), Buffer.byteLength(name));
  }

  /** Empty if it has none. Assigning it leaves the data layout alone; `target` sets both. */
  get triple(): string {
    return tripleOf(this.handle);
  }

  set triple(triple: string) {
    checkCString(triple, "a triple");
    sys.LLVMSetTarget(this.moduleState.edit(), triple);
  }

  /** Whether it states a data layout of its own. */
  get hasDataLayout(): boolean {
    return layoutOf(this.handle) !== "";
  }

  /** Sizes and offsets: by its own layout, else its triple's, else the host's. A malformed one throws `TargetError`. */
  get dataLayout(): DataLayout {
    return effectiveLayout(this.handle);
  }

  set dataLayout(layout: DataLayout | string) {
    const text = toDataLayout(layout).toString();
    sys.LLVMSetDataLayout(this.moduleState.edit(), text);
  }

  /**
   * What passes and code generation aim at: the machine that it was given, or else the baseline of its triple, or of
   * the host's. Assigning it sets the triple and the data layout.
   */
  get target(): TargetMachine {
    const { triple } = this;
    return this.#machine?.triple === triple ? this.#machine : toMachine(triple || hostTriple());
  }

  set target(target: TargetMachine | string) {
    const machine = toMachine(target);
    stamp(this.moduleState.edit(), machine);
    this.#machine = machine;
  }

  /** Assembly at the top level of the file. */
  get inlineAsm(): string {
    return sizedString(sys.LLVMGetModuleInlineAsm, this.handle);
  }

  set inlineAsm(assembly: string) {
    sys.LLVMSetModuleInlineAsm2(
      this.moduleState.edit(),
      checkString(assembly, "the assembly"),
      Buffer.byteLength(assembly),
    );
  }

  /** The comdat of this name, made if need be. */
  comdat(name: string): Comdat {
    this.moduleState.assertAlive();
    return comdatNamed(this.moduleState, name);
  }

  /** Declares the overload of an intrinsic that has this type. `builder.intrinsic` infers the type. */
  intrinsic(name: string, type: FunctionType): Function {
    const found = resolveIntrinsic(this.moduleState.state, name, checkFunctionType(this.moduleState, type));
    return this.functions.getOrAdd(found.name, found.type);
  }

  /** A private constant that holds a C string. */
  addString(text: string | Uint8Array, name: string = ""): GlobalVariable {
    const initializer = ConstantDataArray.string(this.context, text);
    const variable = this.globals.add(name, initializer.type, { initializer, constant: true, linkage: "private" });
    variable.unnamedAddr = "unnamed_addr";
    variable.alignment = 1;
    return variable;
  }

  /** The builder of its debug info. The first call sets the module flags that LLVM needs. */
  debugInfo(options?: DebugInfoOptions): DebugInfo {
    return debugInfoOf(this.moduleState, options);
  }

  /** Throws `VerifyError`, with what LLVM's verifier found, unless it is valid IR. */
  verify(): void {
    this.moduleState.verified = false;
    this.moduleState.valid();
  }

  /** Verifies it and runs a pipeline as `opt -passes` takes it. Its instructions and blocks must then be looked up again. */
  runPasses(pipeline: string, options?: PassOptions): void {
    runPasses(this.moduleState, pipeline, options);
  }

  /** `runPasses` in a child process. If it is cancelled or fails in any way, the module is as it was. */
  runPassesAsync(pipeline: string, options?: PassOptions & AsyncOptions): Promise<void> {
    return runPassesAsync(this.moduleState, pipeline, options);
  }

  /** @internal */
  runPassesOn(fn: Function, pipeline: string, options?: PassOptions): void {
    runPasses(this.moduleState, pipeline, options, fn);
  }

  /** Links in copies of modules of any context. On a conflict it throws `LinkError`, and nothing has changed. */
  link(...sources: (Module | Module[])[]): void {
    link(
      this.moduleState,
      sources.flat().map((source) => checkInstance(source, Module, "a module to link").moduleState),
    );
  }

  /** Compiles it, as it stands, to the bytes of an object file. */
  emitObject(options?: EmitOptions): Uint8Array {
    const { target = this.target } = checkOptions(options, ["target"]);
    const bytes = emitCode(this.moduleState, toMachine(target), "object");
    this.moduleState.state.diagnostics.deliver();
    return bytes;
  }

  /** `emitObject` in a child process. */
  emitObjectAsync(options?: EmitOptions & AsyncOptions): Promise<Uint8Array> {
    return emitObjectAsync(this.moduleState, options);
  }

  /** Compiles it as a JIT does and calls one function, in a child process. Typed arrays are copied there and back. */
  runFunctionAsync(
    name: string,
    args: Iterable<JITArgument> = [],
    options?: RunFunctionOptions,
  ): Promise<JITValue | undefined> {
    return runFunctionAsync(this.moduleState, name, args, options);
  }

  /** Compiles it, as it stands, to assembly. */
  emitAssembly(options?: AssemblyOptions): string {
    const { target = this.target, comments = false } = checkOptions(options, ["target", "comments"]);
    const bytes = emitCode(this.moduleState, toMachine(target), "assembly", {
      comments: checkBoolean(comments, "comments"),
    });
    this.moduleState.state.diagnostics.deliver();
    return new TextDecoder().decode(bytes);
  }

  /** A copy in the same context. It must be valid. */
  clone(): Module {
    const copy = this.context.adopt(cloneModule(this.moduleState.valid()));
    copy.#machine = this.#machine;
    return copy;
  }

  /** Its text, valid or not. */
  toString(): string {
    return sys.takeMessage(sys.LLVMPrintModuleToString(this.moduleState.settled()));
  }

  /** It must be valid. */
  toBitcode(): Uint8Array {
    return toBitcode(this.moduleState);
  }

  /** Writes bitcode if the path ends in `.bc`, and text otherwise. A failed write leaves the old file. */
  writeFile(path: string | URL, options?: { format?: "text" | "bitcode" }): void {
    const file = checkPath(path);
    const { format = /\.bc$/i.test(file) ? "bitcode" : "text" } = checkOptions(options, ["format"]);
    assertReadableNames(this.moduleState);
    writeFileWhole(
      file,
      checkChoice(format, ["text", "bitcode"], "the format") === "text" ? this.toString() : this.toBitcode(),
    );
  }

  /** Frees it, and kills every value in it. Doing so again does nothing. */
  dispose(): void {
    this.moduleState.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  describe(): string {
    return this.moduleState.describe();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.isAlive ? this.toString() : `<${this.describe()}>`;
  }
}
