// The JIT as users see it.
import * as sys from "@llvm-ts/llvm-sys";
import { Module } from "../module.js";
import {
  checkBoolean,
  checkCString,
  checkInstance,
  checkInteger,
  checkOptions,
  checkString,
  mismatch,
} from "../support/checks.js";
import { LifetimeError, UsageError } from "../support/errors.js";
import { TargetMachine } from "../target/machine.js";
import { FunctionType } from "../types/composite.js";
import { type AnyFunction, callable } from "./bridge.js";
import { compileModule } from "./compile.js";
import { Engine } from "./engine.js";
import { JITError } from "./error.js";
import type { JITGlobal } from "./global.js";
import { loadLibrary, readMemory } from "./process.js";
import {
  type AddressDefinition,
  type CallbackDefinition,
  type Definition,
  isVariable,
  UnitState,
} from "./providers.js";
import { ShapeReader } from "./shape.js";
import { assertCrosses, readSignature, type Signature } from "./signature.js";
import { assertSupportedHost } from "./stubs.js";
import { entryOf, globalOf, type JITFunction, JITUnit } from "./unit.js";

/** What `new JIT` takes. */
export interface JITOptions {
  /** The effort of code generation, 2 by default. It runs no pipeline on the IR. */
  optLevel?: 0 | 1 | 2 | 3;
}

/** What `addModule` takes. */
export interface AddModuleOptions {
  /** Its definitions are reached only through its unit, so they conflict with none. It still sees those of the JIT. */
  isolated?: boolean;
  /** Its definitions take the place of earlier ones, and existing callers follow. */
  replace?: boolean;
}

/** What `define` takes. */
export interface DefineOptions {
  /** It takes the place of an earlier definition, and existing callers follow. */
  replace?: boolean;
  /** A function's type. Modules bring their own in their declarations, so only `getFunction` and `getAddress` need it. */
  type?: FunctionType;
}

/** A symbol that `define` made. */
export interface JITDefinition extends Disposable {
  readonly name: string;
  /** Removes it. What it replaced is in force again. */
  dispose(): void;
}

const MAX_READ_BYTES = 2 ** 32 - 1;

function checkAddress(address: unknown): bigint {
  if (typeof address === "bigint" && address > 0n && address < 2n ** 64n) return address;
  throw mismatch("an address", "a bigint that is not null", address);
}

/** Compiles modules for this computer and runs them in this process, on the thread that made it. */
export class JIT implements Disposable {
  /** What it compiles for. Modules that are made or optimized for this get the most out of the CPU. */
  readonly target: TargetMachine;
  readonly #engine: Engine;
  #unitCount: number = 0;

  constructor(options?: JITOptions) {
    const { optLevel } = checkOptions(options, ["optLevel"]);
    assertSupportedHost();
    this.target = TargetMachine.host({ optLevel, relocationModel: "pic" });
    this.#engine = new Engine(this.target);
  }

  /** False once it was disposed. */
  get isAlive(): boolean {
    return !this.#engine.isDisposed;
  }

  /** Compiles a copy of a module, which may then change or be disposed. What it calls may be added later. */
  addModule(module: Module, options?: AddModuleOptions): JITUnit {
    const engine = this.#engine;
    engine.assertAlive();
    const { moduleState } = checkInstance(module, Module, "the module");
    const { isolated = false, replace = false } = checkOptions(options, ["isolated", "replace"]);
    checkBoolean(isolated, "isolated");
    if (checkBoolean(replace, "replace") && isolated) {
      throw new UsageError("an isolated unit replaces nothing. Pass either isolated or replace.");
    }
    const hasVariable = (name: string): boolean => {
      const definition = engine.symbols.find(name);
      return !replace && definition !== undefined && isVariable(definition);
    };
    const description = moduleState.describe();
    const { object, manifest } = compileModule(moduleState, this.target, {
      id: this.#unitCount++,
      isolated,
      hasVariable,
    });
    moduleState.state.diagnostics.deliver();
    engine.assertAlive();
    const unit = new UnitState(description, manifest, object, isolated);
    engine.addUnit(unit, replace);
    return new JITUnit(engine, unit);
  }

  /** Defines a symbol as a JavaScript function, as a variable that lives in a typed array, or as a native address. */
  define(
    name: string,
    // oxlint-disable-next-line typescript/no-explicit-any -- the parameters' types come from the IR
    value: ((...args: any[]) => unknown) | ArrayBufferView | bigint,
    options?: DefineOptions,
  ): JITDefinition {
    const engine = this.#engine;
    engine.assertAlive();
    if (checkString(name, "a symbol's name") === "")
      throw mismatch("a symbol's name", "at least one character long", name);
    const { replace = false, type } = checkOptions(options, ["replace", "type"]);
    const common = {
      name,
      signature: type === undefined ? undefined : this.#signatureOf(name, type),
      isDisposed: false,
    };
    let definition: CallbackDefinition | AddressDefinition;
    if (typeof value === "function") {
      definition = { kind: "callback", ...common, fn: value as AnyFunction, callbacks: new Map() };
    } else if (typeof value === "bigint") {
      definition = { kind: "address", ...common, address: checkAddress(value), memory: undefined };
    } else if (ArrayBuffer.isView(value) && value.byteLength > 0) {
      if (type) throw new UsageError(`a typed array defines a variable, so "${name}" cannot have a function's type.`);
      definition = { kind: "address", ...common, address: BigInt(sys.addressOf(value)), memory: value };
    } else {
      throw mismatch(
        `the value of "${name}"`,
        "a function, a typed array that is not empty or a bigint address",
        value,
      );
    }
    engine.define(definition, checkBoolean(replace, "replace"));
    const dispose = (): void => engine.undefine(definition);
    return { name, dispose, [Symbol.dispose]: dispose };
  }

  /** Makes the symbols of a shared library resolve. It stays loaded, for every JIT of the process. */
  loadLibrary(path: string): void {
    this.#engine.assertAlive();
    if (checkCString(path, "a library's path") === "")
      throw mismatch("a library's path", "at least one character long", path);
    loadLibrary(path);
  }

  /** Whether `define` or a unit that is not isolated has made this name known. */
  has(name: string): boolean {
    this.#engine.assertAlive();
    return this.#engine.symbols.find(checkString(name, "a symbol's name")) !== undefined;
  }

  /** A function with the signature of its IR. Each call goes to the definition that is then in force. */
  getFunction<F extends (...args: never[]) => unknown = JITFunction>(name: string): F {
    this.#require(name);
    const engine = this.#engine;
    return callable(name, engine.symbols, () => {
      engine.assertAlive();
      const definition = engine.symbols.find(name);
      if (!definition) throw new LifetimeError(`"${name}" cannot be called: its definition was disposed.`);
      return entryOf(engine, definition);
    }) as unknown as F;
  }

  /** The variable that is in force under this name. */
  getGlobal(name: string): JITGlobal {
    return globalOf(this.#engine, this.#require(name));
  }

  /** A symbol's address as compiled code sees it. That of a function follows replacements. */
  getAddress(name: string): bigint {
    const definition = this.#require(name);
    if (definition.kind === "callback" && !definition.signature) {
      throw new UsageError(`"${name}" has no address until it has a type. Pass { type } to define().`);
    }
    return this.#engine.sharedAddress(definition);
  }

  /** Decodes UTF-8 from native memory: `length` bytes, or else up to the first NUL. */
  readString(address: bigint, length?: number): string {
    this.#engine.assertAlive();
    const bytes = length === undefined ? readMemory(checkAddress(address)) : this.readBytes(address, length);
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  }

  /** Copies bytes out of native memory. Memory that is not mapped gives an error. */
  readBytes(address: bigint, length: number): Uint8Array {
    this.#engine.assertAlive();
    return readMemory(checkAddress(address), checkInteger(length, "the length", 0, MAX_READ_BYTES));
  }

  /** Runs the destructors of its units, last first, and frees all code. */
  dispose(): void {
    this.#engine.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #require(name: string): Definition {
    if (this.has(name)) return this.#engine.symbols.find(name)!;
    const hider = [...this.#engine.symbols.units].find((unit) => unit.definitions.has(name));
    const message = hider
      ? `${JSON.stringify(name)} is ${hider.isolated ? "in the isolated unit of" : "internal to"} ${hider.description}. Ask its unit for it.`
      : `no module in this JIT defines ${JSON.stringify(name)}.`;
    throw new JITError("unresolved-symbol", message, [name]);
  }

  #signatureOf(name: string, type: FunctionType): Signature {
    const { handle } = checkInstance(type, FunctionType, "the type");
    const layout = sys.LLVMCreateTargetData(this.target.dataLayout.toString());
    try {
      const signature = readSignature(new ShapeReader(layout), handle);
      assertCrosses(name, signature);
      return signature;
    } finally {
      sys.LLVMDisposeTargetData(layout);
    }
  }
}
