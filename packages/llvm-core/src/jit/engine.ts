// The state of a JIT. It links a unit only once all that the unit can reach is there, since ORC cannot take back a
// failed link, and it points the stubs at whatever is in force.
import * as sys from "@llvm-ts/llvm-sys";
import { LifetimeError } from "../support/errors.js";
import type { TargetMachine } from "../target/machine.js";
import { Bridge, callHook, trapAddress } from "./bridge.js";
import { settle, whenIdle } from "./crossing.js";
import { type Import, labelOf, PER_UNIT_SYMBOLS } from "./prepare.js";
import { processSymbol } from "./process.js";
import {
  type AddressDefinition,
  type CallbackDefinition,
  type Definition,
  isVariable,
  postOrder,
  type UnitState,
} from "./providers.js";
import { Session } from "./session.js";
import type { Signature } from "./signature.js";
import { createStubs, type Stub } from "./stubs.js";
import { SymbolTable } from "./symbol-table.js";

/** The way to a function for the callers that expect one signature. */
interface Route {
  readonly name: string;
  readonly signature: Signature;
  readonly stub: Stub;
  /** Whether any unit calls it, and does not just point at it. */
  isCalled: boolean;
}

/** Tries linking ahead of need. If that fails, the first call that needs it tries again, and says why. */
function attempt<T>(link: () => T): T | undefined {
  try {
    return link();
  } catch (error) {
    if (error instanceof sys.LLVMError) return undefined;
    throw error;
  }
}

const backstop = new FinalizationRegistry<Session>((session) => session.free());

export class Engine {
  readonly symbols: SymbolTable = new SymbolTable();
  readonly bridge: Bridge;
  isDisposed: boolean = false;

  readonly #session: Session;
  /** By name, then by the text of the signature. */
  readonly #routes: Map<string, Map<string, Route>> = new Map();
  /** Names whose definition in force could not be linked when it took over. */
  readonly #waiting: Set<string> = new Set();
  #spareStubs: Stub[] = [];

  constructor(machine: TargetMachine) {
    this.#session = new Session(machine);
    this.bridge = new Bridge(this.#session);
    backstop.register(this, this.#session, this);
  }

  assertAlive(): void {
    if (this.isDisposed) throw new LifetimeError("this JIT was disposed.");
  }

  /** Nothing is added if this throws. */
  addUnit(unit: UnitState, replace: boolean): void {
    this.symbols.add(unit.description, unit.exports, replace);
    this.symbols.units.add(unit);
    try {
      if (unit.manifest.constructorCount + unit.manifest.destructorCount > 0) this.#tryToActivate(unit);
      this.#reroute(unit.exports);
    } catch (error) {
      this.disposeUnit(unit);
      throw error;
    }
  }

  define(definition: CallbackDefinition | AddressDefinition, replace: boolean): void {
    this.symbols.add("this call of define()", [definition], replace);
    try {
      this.#reroute([definition]);
    } catch (error) {
      this.undefine(definition);
      throw error;
    }
  }

  undefine(definition: CallbackDefinition | AddressDefinition): void {
    if (definition.isDisposed || this.isDisposed) return;
    definition.isDisposed = true;
    this.symbols.remove([definition]);
    this.#reroute([definition]);
    if (definition.kind !== "callback") return;
    whenIdle(() => {
      if (!this.isDisposed) for (const callback of definition.callbacks.values()) callback.free();
    });
  }

  disposeUnit(unit: UnitState): void {
    if (unit.isDisposed || this.isDisposed) return;
    try {
      this.#runExitHooks(unit);
      // A destructor's callback may have disposed either already.
      if (unit.isDisposed || this.isDisposed) return;
      unit.isDisposed = true;
      this.symbols.units.delete(unit);
      this.symbols.remove(unit.exports);
      this.#reroute(unit.exports);
    } finally {
      whenIdle(() => {
        if (unit.isDisposed && !this.isDisposed) for (const cleanup of unit.cleanups.splice(0)) cleanup();
      });
    }
  }

  dispose(): void {
    try {
      for (const unit of [...this.symbols.units].reverse()) this.#runExitHooks(unit);
    } finally {
      if (!this.isDisposed) {
        this.isDisposed = true;
        this.symbols.units.clear();
        this.symbols.epoch++;
        backstop.unregister(this);
        whenIdle(() => this.#session.free());
      }
    }
  }

  /** Makes a unit safe to run: links it and all that it reaches, and runs their constructors. */
  activate(unit: UnitState): void {
    this.#initialize(this.#link(unit));
  }

  /** The address that other code sees: for a function, one that follows replacements. */
  sharedAddress(definition: Definition): bigint {
    if (definition.kind === "member") this.activate(definition.unit);
    this.assertAlive();
    const { name, signature } = definition;
    if (!signature) return BigInt(this.ownAddress(definition));
    const route = this.#route(name, signature, false);
    this.#point(route);
    return BigInt(route.stub.address);
  }

  /** The address of this very definition, whose unit must be linked. A JavaScript function needs a signature. */
  ownAddress(definition: Definition, signature: Signature | undefined = definition.signature): sys.Address | bigint {
    if (definition.kind === "member") return definition.unit.addresses![definition.index]!;
    if (definition.kind === "address") return definition.address;
    const { name, callbacks, fn } = definition;
    const used = definition.signature ?? signature!;
    if (!callbacks.has(used.text)) callbacks.set(used.text, this.bridge.callback(name, used, fn));
    return callbacks.get(used.text)!.address;
  }

  /** Gives the units that were checked anew, each after those that it depends on. */
  #link(root: UnitState): UnitState[] {
    const { symbols } = this;
    const isStale = (unit: UnitState): boolean => unit.checkedAt !== symbols.epoch || !unit.isInitialized;
    if (!isStale(root)) return [];
    const units = postOrder(root, (unit) => symbols.dependenciesOf(unit).filter(isStale));
    const owners = (unit: UnitState): UnitState[] => this.#unlinkedVariableOwners(unit);
    for (const unit of units) {
      if (unit.addresses) continue;
      for (const first of postOrder(unit, owners)) if (!first.addresses) this.#linkTogether(postOrder(first, owners));
    }
    for (const unit of units) {
      for (const wanted of unit.manifest.imports) {
        const signature = this.#signatureOfStub(wanted, symbols.find(wanted.name));
        const route = signature && this.#routes.get(wanted.name)?.get(signature.text);
        if (route) this.#point(route);
      }
    }
    for (const unit of units) unit.checkedAt = symbols.epoch;
    return units;
  }

  #initialize(units: readonly UnitState[]): void {
    let hasRun = false;
    for (const unit of units) {
      if (unit.isInitialized) continue;
      hasRun = unit.isInitialized = true;
      const { members, constructorCount } = unit.manifest;
      const hooks = unit.addresses!.slice(members.length);
      for (const address of hooks.splice(constructorCount).reverse()) unit.exitHooks.push({ address, argument: 0 });
      for (const address of hooks) if (!unit.isDisposed && !this.isDisposed) callHook(address);
    }
    if (hasRun) settle();
  }

  #tryToActivate(unit: UnitState): boolean {
    const units = attempt(() => this.#link(unit));
    if (units) this.#initialize(units);
    return units !== undefined;
  }

  /** Destructors are skipped if something that they could call is gone. */
  #runExitHooks(unit: UnitState): void {
    while (unit.exitHooks.length > 0 && !unit.isDisposed && !this.isDisposed && this.#tryToActivate(unit)) {
      const { address, argument } = unit.exitHooks.pop()!;
      callHook(address, argument);
    }
  }

  #unlinkedVariableOwners(unit: UnitState): UnitState[] {
    return unit.manifest.imports.flatMap(({ name }) => {
      const definition = this.symbols.find(name);
      return definition?.kind === "member" && definition.variable && !definition.unit.addresses
        ? [definition.unit]
        : [];
    });
  }

  /** More than one unit is linked at once only if they need the addresses of each other's variables. */
  #linkTogether(units: readonly UnitState[]): void {
    const imports = new Map<string, sys.Address | bigint>();
    const pins: [UnitState, Definition][] = [];
    for (const unit of units) {
      for (const wanted of unit.manifest.imports) {
        const definition = this.symbols.find(wanted.name);
        if (definition && !this.#signatureOfStub(wanted, definition)) pins.push([unit, definition]);
        const isAlongside = definition?.kind === "member" && definition.variable && !definition.unit.addresses;
        if (isAlongside && wanted.label === labelOf(wanted.name)) continue;
        const address = this.#resolve(unit, wanted, definition);
        if (address) imports.set(wanted.label, address);
      }
    }
    const objects = units.map(({ object }) => object!);
    const tables = units.map(({ manifest }) => manifest.table);
    const image = this.#session.link(
      units.map(({ description }) => description).join(" and "),
      objects,
      imports,
      tables,
    );
    let users = units.length;
    for (const [index, unit] of units.entries()) {
      const { members, constructorCount, destructorCount } = unit.manifest;
      unit.addresses = sys.readHandles(image.addresses[index]!, members.length + constructorCount + destructorCount);
      unit.object = undefined;
      unit.cleanups.push(() => --users === 0 && image.free());
    }
    for (const [unit, definition] of pins) unit.pinned.add(definition);
  }

  /** Functions are reached through stubs, and variables directly. */
  #signatureOfStub(wanted: Import, definition: Definition | undefined): Signature | undefined {
    return definition && isVariable(definition) ? undefined : (wanted.signature ?? definition?.signature);
  }

  #resolve(unit: UnitState, wanted: Import, definition: Definition | undefined): sys.Address | bigint {
    const { name, isCalled } = wanted;
    if (PER_UNIT_SYMBOLS.includes(name)) return this.#exitRegistrar(unit, name);
    const signature = this.#signatureOfStub(wanted, definition);
    if (!signature) return definition ? this.ownAddress(definition) : processSymbol(name);
    return definition || processSymbol(name) ? this.#route(name, signature, isCalled).stub.address : 0;
  }

  /** A unit's own `atexit` or its like. `__dso_handle` is only ever passed to these, so any address will do for it. */
  #exitRegistrar(unit: UnitState, name: string): sys.Address {
    if (name === "__dso_handle") return trapAddress();
    const callback = this.bridge.register(["int32", "address", "address"], (address, argument) => {
      unit.exitHooks.push({
        address: address as sys.Address,
        argument: name === "atexit" ? 0 : (argument as sys.Address),
      });
      return 0;
    });
    unit.cleanups.push(() => callback.free());
    return callback.address;
  }

  #route(name: string, signature: Signature, isCalled: boolean): Route {
    if (!this.#routes.has(name)) this.#routes.set(name, new Map());
    const routes = this.#routes.get(name)!;
    let route = routes.get(signature.text);
    if (!route) {
      if (this.#spareStubs.length === 0) this.#spareStubs = createStubs(this.#session);
      routes.set(signature.text, (route = { name, signature, stub: this.#spareStubs.pop()!, isCalled }));
      route.stub.point(trapAddress());
    }
    route.isCalled ||= isCalled;
    return route;
  }

  /** Aims a stub at the definition in force, if that is linked and suits its callers. */
  #point({ name, signature, stub, isCalled }: Route): void {
    const definition = this.symbols.find(name);
    if (!definition) return stub.point(processSymbol(name) || trapAddress());
    const differs = isCalled && definition.signature !== undefined && definition.signature.text !== signature.text;
    const isUnlinked = definition.kind === "member" && !definition.unit.addresses;
    stub.point(
      differs || isUnlinked || isVariable(definition) ? trapAddress() : this.ownAddress(definition, signature),
    );
  }

  /** Updates stubs at once, because running code and stored function pointers pass no check on their way to them. */
  #reroute(changed: readonly Definition[]): void {
    const names = [...changed.map(({ name }) => name).filter((name) => this.#routes.has(name)), ...this.#waiting];
    this.#waiting.clear();
    const routesOf = (name: string): Route[] => [...this.#routes.get(name)!.values()];
    for (const route of names.flatMap(routesOf)) route.stub.point(trapAddress());
    for (const name of names) {
      const definition = this.symbols.find(name);
      if (definition?.kind === "member" && !this.#tryToActivate(definition.unit)) this.#waiting.add(name);
      else if (!this.isDisposed) for (const route of routesOf(name)) attempt(() => this.#point(route));
    }
  }
}
