// Contexts: the owners of all types, constants and modules.
import * as sys from "@llvm-ts/llvm-sys";
import { makeMetadata } from "./debug/classes.js";
import { isBitcode } from "./io/bitcode.js";
import { bytesOf, lazyReader, parseLazily, parseUnit, readSource } from "./io/read.js";
import { tryInChild } from "./io/trial.js";
import { checkPath } from "./io/write.js";
import { Attribute } from "./ir/attribute.js";
import { ConstantFolder } from "./ir/builder/folder.js";
import { makeInstruction, makeValue } from "./ir/classes.js";
import type { Value } from "./ir/value.js";
import { ContextState, type Factory } from "./lifetime/context-state.js";
import type { DiagnosticHandler } from "./lifetime/diagnostics.js";
import { Module } from "./module.js";
import { unitsOf } from "./object/containers.js";
import { checkBoolean, checkCString, checkFunction, checkInteger, checkOptions } from "./support/checks.js";
import { ParseError } from "./support/errors.js";
import { layoutOfTriple } from "./target/effective-layout.js";
import { type TargetMachine, toMachine } from "./target/machine.js";
import { hostTriple } from "./target/target.js";
import { makeType, makeTypeTable, type TypeTable } from "./types/table.js";

const FACTORY: Factory = {
  types: makeTypeTable,
  type: makeType,
  value: makeValue,
  instruction: makeInstruction,
  metadata: makeMetadata,
  attribute: (state, handle) => new Attribute(state, handle),
};

export interface ModuleOptions {
  /** A target machine, or a triple for its baseline CPU. */
  target?: TargetMachine | string;
}

export interface ReadOptions {
  /** Leaves the bodies of a bitcode file's functions unread until something needs one. */
  lazy?: boolean;
  /** Skips the child process that reads bitcode first, which costs about 0.1 s and is there for damaged files. */
  trusted?: boolean;
}

export interface ParseOptions extends ReadOptions {
  /** The module's name, and the file that errors name. */
  name?: string;
}

/** One world of IR. Nothing can be mixed between two contexts, and a context belongs to one thread. */
export class Context implements Disposable {
  /** @internal */
  readonly state: ContextState = new ContextState(this, FACTORY);
  /** The builder's operations, on constants. */
  readonly fold: ConstantFolder = new ConstantFolder(this.state);

  /** For calls to llvm-sys. */
  get handle(): sys.LLVMContextRef {
    return this.state.handle;
  }

  get isAlive(): boolean {
    return this.state.alive;
  }

  get types(): TypeTable {
    this.state.assertAlive("this context");
    return this.state.types;
  }

  /** Gets LLVM's warnings and remarks once the call that caused them is over. Without one, warnings go to Node's. */
  get diagnosticHandler(): DiagnosticHandler | undefined {
    return this.state.diagnostics.handler;
  }

  set diagnosticHandler(handler: DiagnosticHandler | undefined) {
    this.state.assertAlive("this context");
    this.state.diagnostics.handler = handler === undefined ? undefined : checkFunction(handler, "a diagnostic handler");
  }

  /** An empty module with the triple and data layout of `target`, or else the host's. */
  createModule(name: string = "", options?: ModuleOptions): Module {
    const machine = toMachine(checkOptions(options, ["target"]).target ?? hostTriple());
    const module = this.adopt(
      sys.LLVMModuleCreateWithNameInContext(checkCString(name, "a module's name"), this.handle),
    );
    module.target = machine;
    return module;
  }

  /** Parses text, bitcode or the bitcode inside an object file, told apart by content. It does not verify. */
  parseModule(source: string | Uint8Array, options?: ParseOptions): Module {
    return this.parse(source, options, { single: true })[0]!;
  }

  /** Like `parseModule`, for what may hold several modules: a static archive, or a split ThinLTO object. */
  parseModules(source: string | Uint8Array, options?: ParseOptions): Module[] {
    return this.parse(source, options, {});
  }

  /** Reads text, bitcode or the bitcode inside an object file, told apart by content. It does not verify. */
  readModule(path: string | URL, options?: ReadOptions): Module {
    const name = checkPath(path);
    return this.parse(
      readSource(name),
      { ...checkOptions(options, ["lazy", "trusted"]), name },
      { single: true, isPath: true },
    )[0]!;
  }

  /** Like `readModule`, for what may hold several modules, such as a static archive. */
  readModules(path: string | URL, options?: ReadOptions): Module[] {
    const name = checkPath(path);
    return this.parse(readSource(name), { ...checkOptions(options, ["lazy", "trusted"]), name }, { isPath: true });
  }

  /** The object for a handle from llvm-sys. Unchecked: the handle must be that of a live value of this context. */
  wrap(handle: sys.LLVMValueRef): Value {
    this.state.assertAlive("this context");
    // It may have been added through llvm-sys.
    for (const { listings } of this.state.modules.values()) listings.clear();
    return this.state.wrap(checkInteger(handle, "a handle", 1, Number.MAX_SAFE_INTEGER) as sys.LLVMValueRef);
  }

  /** Frees it and all that it owns. Doing so again does nothing. */
  dispose(): void {
    this.state.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal Takes ownership of a native module of this context. */
  adopt(handle: sys.LLVMModuleRef): Module {
    return new Module(this.state, handle);
  }

  /** @internal */
  describe(): string {
    return this.isAlive ? "a context" : "a disposed context";
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.isAlive ? `<Context with ${this.state.modules.size} modules>` : `<${this.describe()}>`;
  }

  private parse(
    source: string | Uint8Array,
    options: ParseOptions | undefined,
    { single = false, isPath = false },
  ): Module[] {
    const { name = "<input>", lazy = false, trusted = false } = checkOptions(options, ["name", "lazy", "trusted"]);
    checkBoolean(trusted, "trusted");
    checkBoolean(lazy, "lazy");
    const { units, warning } = unitsOf(bytesOf(source, checkCString(name, "a module's name")), name, isPath);
    if (single && units.length > 1)
      throw new ParseError(`it holds ${units.length} modules. Use readModules or parseModules`, name);
    if (!trusted) tryInChild(units.filter(({ bytes }) => isBitcode(bytes)));
    const modules: Module[] = [];
    try {
      for (const { bytes: unit, name } of units) {
        const isLazy = lazy && isBitcode(unit);
        const module = this.adopt(
          isLazy
            ? parseLazily(this.state, unit, name)
            : parseUnit(this.state, unit, name, (triple) => layoutOfTriple(triple).toString()),
        );
        modules.push(module);
        if (isLazy) module.moduleState.lazy = lazyReader(module.moduleState, unit, name);
      }
      if (warning) this.state.diagnostics.report({ severity: "warning", message: warning });
      this.state.diagnostics.deliver();
      return modules;
    } catch (error) {
      for (const module of modules) module.dispose();
      throw error;
    }
  }
}
