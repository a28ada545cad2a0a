// Modules: the unit of IR that is read, written, optimized and compiled.
import * as sys from "@llvm-ts/llvm-sys";
import { resolveIntrinsic } from "./codec/intrinsics.js";
import type { Context } from "./context.js";
import { assertReadableNames, checkPath, toBitcode, writeFileWhole } from "./io/write.js";
import { ConstantDataArray } from "./ir/constants/aggregate.js";
import type { Function } from "./ir/function.js";
import { type Comdat, comdatNamed } from "./ir/globals/comdat.js";
import type { GlobalVariable } from "./ir/globals/data.js";
import { AliasList, checkFunctionType, FunctionList, IFuncList, VariableList } from "./ir/globals/lists.js";
import { ModuleFlags, NamedMetadata } from "./ir/module-metadata.js";
import type { ContextState } from "./lifetime/context-state.js";
import { ModuleState } from "./lifetime/module-state.js";
import { sizedString } from "./native/calls.js";
import { checkChoice, checkOptions, checkString } from "./support/checks.js";
import type { FunctionType } from "./types/composite.js";

/** A set of functions and globals. Its context makes it, and frees it unless it is disposed earlier. */
export class Module implements Disposable {
  /** @internal */
  readonly home: ModuleState;
  readonly functions: FunctionList;
  readonly globals: VariableList;
  readonly aliases: AliasList;
  readonly ifuncs: IFuncList;
  readonly namedMetadata: NamedMetadata;
  readonly flags: ModuleFlags;

  /** @internal */
  constructor(state: ContextState, handle: sys.LLVMModuleRef) {
    const home = (this.home = new ModuleState(state, this, handle));
    this.functions = new FunctionList(home);
    this.globals = new VariableList(home);
    this.aliases = new AliasList(home);
    this.ifuncs = new IFuncList(home);
    this.namedMetadata = new NamedMetadata(home);
    this.flags = new ModuleFlags(home);
  }

  /** For calls to llvm-sys. */
  get handle(): sys.LLVMModuleRef {
    return this.home.handle;
  }

  get isAlive(): boolean {
    return this.home.alive;
  }

  get context(): Context {
    return this.home.state.context;
  }

  /** Its identifier: the name that it was made with, or the path that it was read from. */
  get name(): string {
    return sizedString(sys.LLVMGetModuleIdentifier, this.handle);
  }

  set name(name: string) {
    sys.LLVMSetModuleIdentifier(this.home.edit(), checkString(name, "a module's name"), Buffer.byteLength(name));
  }

  get sourceFileName(): string {
    return sizedString(sys.LLVMGetSourceFileName, this.handle);
  }

  set sourceFileName(name: string) {
    sys.LLVMSetSourceFileName(this.home.edit(), checkString(name, "a file name"), Buffer.byteLength(name));
  }

  /** Assembly at the top level of the file. */
  get inlineAsm(): string {
    return sizedString(sys.LLVMGetModuleInlineAsm, this.handle);
  }

  set inlineAsm(assembly: string) {
    sys.LLVMSetModuleInlineAsm2(this.home.edit(), checkString(assembly, "the assembly"), Buffer.byteLength(assembly));
  }

  /** The comdat of this name, made if need be. */
  comdat(name: string): Comdat {
    void this.handle;
    return comdatNamed(this.home, name);
  }

  /** Declares the overload of an intrinsic that has this type. `builder.intrinsic` infers the type. */
  intrinsic(name: string, type: FunctionType): Function {
    const found = resolveIntrinsic(this.home.state, name, checkFunctionType(this.home, type));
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

  /** Throws `VerifyError`, with what LLVM's verifier found, unless it is valid IR. */
  verify(): void {
    this.home.verified = false;
    this.home.valid();
  }

  /** A copy in the same context. It must be valid. */
  clone(): Module {
    return this.context.adopt(sys.LLVMCloneModule(this.home.valid()));
  }

  /** Its text, valid or not. */
  toString(): string {
    return sys.takeMessage(sys.LLVMPrintModuleToString(this.home.settled()));
  }

  /** It must be valid. */
  toBitcode(): Uint8Array {
    return toBitcode(this.home);
  }

  /** Writes bitcode if the path ends in `.bc`, and text otherwise. A failed write leaves the old file. */
  writeFile(path: string | URL, options?: { format?: "text" | "bitcode" }): void {
    const file = checkPath(path);
    const { format = /\.bc$/i.test(file) ? "bitcode" : "text" } = checkOptions(options, ["format"]);
    assertReadableNames(this.home);
    writeFileWhole(
      file,
      checkChoice(format, ["text", "bitcode"], "the format") === "text" ? this.toString() : this.toBitcode(),
    );
  }

  /** Frees it, and kills every value in it. Doing so again does nothing. */
  dispose(): void {
    this.home.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal */
  describe(): string {
    return this.home.describe();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.isAlive ? this.toString() : `<${this.describe()}>`;
  }
}
