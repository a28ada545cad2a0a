// Decides which remarks are the user's.
//
// A remark is the user's if it lies in one of their files, or if its function is defined in one: inlining brings a
// library's lines into the user's functions, and a Rust `for` loop lies wholly in `core`. No record is there just to
// say where a function is defined, but the inliner's and the code generator's do so in passing. Where neither was
// recorded, a function is taken for the user's if it holds standard library code and is not itself part of that.
import { demangle } from "@llvm-ts/llvm-sys";
import { memoize } from "../memoize.js";
import type { Remark, RemarkLocation } from "../remark.js";
import { ownerOfPath } from "./paths.js";

const STANDARD_CXX = /^_?_ZZ*N?[rVKRO]*(?:S[tabsiod]|9__gnu_cxx|6__pstl|4core|5alloc|3std)/;
const RUST = /^_?_R|17h[\da-f]{16}E/;
const STANDARD_CRATES = ["core", "alloc", "std", "hashbrown"];
/** The remarks that stand at the head of their function. */
const AT_DEFINITION = ["StackSize", "InstructionCount"];

/** What the remarks of one build have shown about their functions so far. */
export class Owners {
  /** The latest, since static functions of several files can share a name. */
  readonly #definitions = new Map<string, RemarkLocation>();
  /** For each function, the first place in a user's file where it has a remark. */
  readonly #sightings = new Map<string, RemarkLocation>();
  readonly #ownerOfPath = memoize(ownerOfPath);
  readonly #isStandard = memoize(isStandardSymbol);

  /** Takes note of what a remark shows. */
  learn({ kind, pass, name, function: symbol, location, args }: Remark): void {
    if (!location) return;
    if (!this.#sightings.has(symbol) && !this.isInLibrary(location)) this.#sightings.set(symbol, location);
    if (kind === "analysis" && AT_DEFINITION.includes(name)) this.#definitions.set(symbol, location);
    if (pass !== "inline") return;
    for (const { key, value, location: at } of args) {
      // A callee that was not inlined may be a mere declaration.
      if (at && (key === "Caller" || (key === "Callee" && kind === "passed"))) this.#definitions.set(value, at);
    }
  }

  /** Whether a place is in a system header or the like. */
  isInLibrary(location: RemarkLocation | undefined): boolean {
    return location !== undefined && this.#ownerOfPath(location.file) !== "user";
  }

  /** Whether later remarks are likely to tell more about whose this one is. */
  isOpen({ function: symbol, location }: Remark): boolean {
    return this.isInLibrary(location) && !this.#definitions.has(symbol) && !this.#isStandard(symbol);
  }

  /** Undefined for a library's remark. One of the user's that lies in a library is moved to the head of its function. */
  claim<T extends Remark>(remark: T): T | undefined {
    const { function: symbol, location } = remark;
    if (!location) return this.#isStandard(symbol) ? undefined : remark;
    if (!this.isInLibrary(location)) return remark;
    const definition = this.#definitions.get(symbol);
    if (definition)
      return this.isInLibrary(definition) ? undefined : { ...remark, location: definition, origin: location };
    if (this.#ownerOfPath(location.file) !== "standard" || this.#isStandard(symbol)) return undefined;
    const sighting = this.#sightings.get(symbol);
    if (sighting) return { ...remark, location: { ...sighting, line: 0, column: 0 }, origin: location };
    return symbol === "main" || demangle(symbol) !== symbol ? remark : undefined;
  }
}

function isStandardSymbol(symbol: string): boolean {
  if (symbol.startsWith("?")) return demangle(symbol).startsWith("std::");
  if (!RUST.test(symbol)) return STANDARD_CXX.test(symbol);
  // In `<Type as Trait>::method`, the user's code is behind either a type or a trait of theirs.
  const name = demangle(symbol);
  const crates = [/(\w+)::/.exec(name)?.[1], / as (\w+)::/.exec(name)?.[1]];
  return crates.every((crate) => crate === undefined || STANDARD_CRATES.includes(crate));
}
