// A module that was added to a JIT, and the way from a definition to a function or a variable.
import * as sys from "@llvm-ts/llvm-sys";
import { checkString } from "../support/checks.js";
import { LifetimeError, UnsupportedError, UsageError } from "../support/errors.js";
import { callable, type Entry } from "./bridge.js";
import type { Engine } from "./engine.js";
import { JITError } from "./error.js";
import { JITGlobal } from "./global.js";
import { type Definition, isVariable, type UnitDefinition, type UnitState } from "./providers.js";
import type { Signature } from "./signature.js";
import type { JITArgument } from "./values.js";

/** A native function whose types only its IR knows. Give `getFunction` a type argument to state them. */
// oxlint-disable-next-line typescript/no-explicit-any -- a union would need a cast at every call
export type JITFunction = (...args: JITArgument[]) => any;

function assertLive(engine: Engine, unit: UnitState, what: string): void {
  if (!engine.isDisposed && !unit.isDisposed) return;
  const owner = unit.isDisposed ? `the unit of ${unit.description}` : "its JIT";
  throw new LifetimeError(`${what} cannot be used: ${owner} was disposed.`);
}

function activate(engine: Engine, { unit, name }: UnitDefinition): void {
  assertLive(engine, unit, `"${name}"`);
  engine.activate(unit);
  // A constructor may have called JavaScript.
  assertLive(engine, unit, `"${name}"`);
}

let absentFeatures: Set<string> | undefined;

/** An instruction that the CPU lacks would end the process. */
function assertRunsHere(name: string, signature: Signature): void {
  absentFeatures ??= new Set(sys.takeMessage(sys.LLVMGetHostCPUFeatures()).match(/(?<=(^|,)-)[^,]+/g));
  const features = signature.targetAttributes.get("target-features")?.match(/(?<=(^|,)\+)[^,]+/g) ?? [];
  const absent = features.filter((feature) => absentFeatures!.has(feature));
  if (absent.length === 0) return;
  throw new UnsupportedError(
    `"${name}" may use ${absent.join(", ")}, which this CPU lacks. Remove its "target-features" and "target-cpu".`,
  );
}

/** @internal Links what a definition needs, and makes it callable. */
export function entryOf(engine: Engine, definition: Definition): Entry {
  const { name, signature } = definition;
  if (isVariable(definition)) throw new UsageError(`"${name}" is a variable, not a function.`);
  if (!signature) throw new UsageError(`"${name}" was defined without a type. Pass { type } to define().`);
  if (definition.kind !== "member") return engine.bridge.entry(name, signature, engine.ownAddress(definition));
  if (!definition.entry) assertRunsHere(name, signature);
  activate(engine, definition);
  return (definition.entry ??= engine.bridge.entry(name, signature, engine.ownAddress(definition)));
}

/** @internal */
export function globalOf(engine: Engine, definition: Definition): JITGlobal {
  const { name } = definition;
  if (definition.kind !== "member") throw new UsageError(`"${name}" comes from define(), and is no module's variable.`);
  if (!definition.variable) throw new UsageError(`"${name}" is a function, not a variable. Use getFunction().`);
  activate(engine, definition);
  return new JITGlobal(name, definition.variable, () => {
    assertLive(engine, definition.unit, `"${name}"`);
    return Number(engine.ownAddress(definition));
  });
}

/** The machine code and the variables of one module. It reaches all the module's definitions, internal ones too. */
export class JITUnit implements Disposable {
  readonly #engine: Engine;
  readonly #state: UnitState;

  /** @internal */
  constructor(engine: Engine, state: UnitState) {
    this.#engine = engine;
    this.#state = state;
  }

  /** False once it or its JIT was disposed. */
  get isAlive(): boolean {
    return !this.#state.isDisposed && !this.#engine.isDisposed;
  }

  /** Whether its module defines a function or a variable of this name. */
  has(name: string): boolean {
    assertLive(this.#engine, this.#state, "this unit");
    return this.#state.definitions.has(checkString(name, "a symbol's name"));
  }

  /** This unit's own version of a function, even after another has replaced it. */
  getFunction<F extends (...args: never[]) => unknown = JITFunction>(name: string): F {
    const definition = this.#require(name);
    return callable(name, this.#engine.symbols, () => entryOf(this.#engine, definition)) as unknown as F;
  }

  /** This unit's own variable. */
  getGlobal(name: string): JITGlobal {
    return globalOf(this.#engine, this.#require(name));
  }

  /** The address of this unit's own function or variable, valid until it is disposed. */
  getAddress(name: string): bigint {
    const definition = this.#require(name);
    activate(this.#engine, definition);
    return BigInt(this.#engine.ownAddress(definition));
  }

  /** Runs its destructors and frees it. What it replaced is in force again. */
  dispose(): void {
    this.#engine.disposeUnit(this.#state);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  #require(name: string): UnitDefinition {
    if (this.has(name)) return this.#state.definitions.get(name)!;
    throw new JITError("unresolved-symbol", `${this.#state.description} does not define ${JSON.stringify(name)}.`, [
      name,
    ]);
  }
}
