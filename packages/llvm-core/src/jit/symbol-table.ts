// Which definition each name of a JIT stands for, and whether it suits those who refer to it.
import { JITError, listNames, unresolved } from "./error.js";
import { type Import, PER_UNIT_SYMBOLS } from "./prepare.js";
import { processSymbol } from "./process.js";
import { type Definition, isDisposed, isVariable, isWeak, originOf, type UnitState } from "./providers.js";

function conflict(
  user: UnitState,
  { name, signature, size, isCalled }: Import,
  definition: Definition,
): JITError | undefined {
  if (!signature && definition.kind === "callback" && !definition.signature) {
    const message = `${user.description} declares "${name}" as a variable, but it is a JavaScript function.`;
    return new JITError("signature-mismatch", message, [name]);
  }
  if (definition.kind === "address" && definition.memory && definition.memory.byteLength < size) {
    const message = `${user.description} declares "${name}" with ${size} bytes, but its typed array has ${definition.memory.byteLength}.`;
    return new JITError("signature-mismatch", message, [name]);
  }
  const actual = isVariable(definition) ? "a variable" : definition.signature?.text;
  if (!isCalled || actual === undefined || actual === signature!.text) return undefined;
  const message =
    `${user.description} calls "${name}" as ${signature!.text}, but ${originOf(definition)} defines it as ${actual}. ` +
    "Make them agree, or dispose one of them.";
  return new JITError("signature-mismatch", message, [name]);
}

export class SymbolTable {
  /** Moves at every change, so that what was checked before it is checked again. */
  epoch: number = 0;
  readonly units: Set<UnitState> = new Set();
  /** The last of each stack is in force. Those under it come back when it is disposed. */
  readonly #stacks: Map<string, Definition[]> = new Map();

  find(name: string): Definition | undefined {
    return this.#stacks.get(name)?.at(-1);
  }

  /** Adds all the definitions or, if one is refused, none. */
  add(origin: string, definitions: readonly Definition[], replace: boolean): void {
    const overriding = definitions.filter(
      (definition) => this.find(definition.name) && (replace || !isWeak(definition)),
    );
    const taken = overriding.map(({ name }) => this.find(name)!).filter((old) => !replace && !isWeak(old));
    if (taken.length > 0) {
      const names = taken.map(({ name }) => name);
      const message =
        `${origin} defines ${listNames(names)}, as ${originOf(taken[0]!)} already does. ` +
        "Pass { replace: true } to redefine, or add the module with { isolated: true } to keep both.";
      throw new JITError("duplicate-symbol", message, names);
    }
    if (overriding.length > 0) this.#checkUsers(origin, new Map(overriding.map((each) => [each.name, each])));
    for (const definition of definitions) {
      const stack = this.#stacks.get(definition.name);
      if (!stack) this.#stacks.set(definition.name, [definition]);
      else if (replace || !isWeak(definition)) stack.push(definition);
      else stack.unshift(definition);
    }
    this.epoch++;
  }

  remove(definitions: readonly Definition[]): void {
    for (const definition of definitions) {
      const rest = this.#stacks.get(definition.name)!.filter((other) => other !== definition);
      if (rest.length > 0) this.#stacks.set(definition.name, rest);
      else this.#stacks.delete(definition.name);
    }
    this.epoch++;
  }

  /** The units that `unit` refers to. Throws if anything that it needs is missing or does not suit it. */
  dependenciesOf(unit: UnitState): UnitState[] {
    const definitions = [...unit.pinned];
    const lost = definitions.filter(isDisposed).map(({ name }) => name);
    if (lost.length > 0) {
      const message = `${unit.description} holds the address of ${listNames(lost)}, which was disposed. Add the module again.`;
      throw new JITError("unresolved-symbol", message, lost);
    }
    const missing: string[] = [];
    for (const wanted of unit.manifest.imports) {
      const { name } = wanted;
      if (PER_UNIT_SYMBOLS.includes(name) || (unit.addresses && !wanted.signature)) continue;
      const definition = this.find(name);
      if (definition) {
        const fault = conflict(unit, wanted, definition);
        if (fault) throw fault;
        definitions.push(definition);
      } else if (!wanted.isOptional && !processSymbol(name)) {
        missing.push(name);
      }
    }
    if (missing.length > 0) throw unresolved(unit.description, missing);
    return definitions.flatMap((definition) => (definition.kind === "member" ? [definition.unit] : []));
  }

  /** Refuses replacements that code which stays in use could not follow. */
  #checkUsers(origin: string, replacements: ReadonlyMap<string, Definition>): void {
    for (const unit of this.units) {
      const affected = unit.manifest.imports.filter(({ name }) => replacements.has(name));
      if (affected.length === 0) continue;
      const functions = unit.exports.filter(({ signature }) => signature);
      const isSuperseded = (own: Definition): boolean => replacements.has(own.name) || this.find(own.name) !== own;
      if (functions.length > 0 && functions.every(isSuperseded)) continue;
      for (const wanted of affected) {
        const { name } = wanted;
        const fault = conflict(unit, wanted, replacements.get(name)!);
        if (fault) throw fault;
        if (!unit.pinned.has(this.find(name)!)) continue;
        const message =
          `${origin} cannot replace the variable "${name}", because ${unit.description} holds its address. ` +
          "Declare it as external instead, or dispose that unit first.";
        throw new JITError("duplicate-symbol", message, [name]);
      }
    }
  }
}
