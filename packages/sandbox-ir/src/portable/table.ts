// What the items of a stored patch have made so far, and the checked ways to get at it.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Item } from "./container.js";

type Class<T> = abstract new (...args: never[]) => T;

/** What to do for each tag. The arguments are whatever the bytes say. */
export type Readers<R = unknown> = Readonly<Record<string, (...args: unknown[]) => R>>;

export function readItem<R>(readers: Readers<R>, item: unknown): R {
  const [tag, ...args] = list(item) as Item;
  if (typeof tag !== "string" || !Object.hasOwn(readers, tag) || args.length > 8)
    throw new llvm.UsageError("it has an item of an unknown kind.");
  return readers[tag]!(...args);
}

export function list(given: unknown): readonly unknown[] {
  if (!Array.isArray(given)) throw new llvm.UsageError("it has something else where a list belongs.");
  return given;
}

export function record(given: unknown): Readonly<Record<string, unknown>> {
  if (typeof given !== "object" || given === null)
    throw new llvm.UsageError("it has something else where an object belongs.");
  return given as Record<string, unknown>;
}

/** The longest is that of the widest integer type. */
export function integer(given: unknown): bigint {
  if (!/^-?\d{1,2600000}$/.test(core.checkString(given, "an integer")))
    throw new llvm.UsageError("it has a malformed integer.");
  return BigInt(given as string);
}

export class Table {
  readonly base: unknown[] = [];
  readonly edits: unknown[] = [];

  any(reference: unknown): unknown {
    const index = core.checkInteger(reference, "a reference", ~(this.base.length - 1), this.edits.length - 1);
    return index < 0 ? this.base[~index] : this.edits[index];
  }

  get<T>(reference: unknown, kind: Class<T>): T {
    const thing = this.any(reference);
    if (!(thing instanceof kind))
      throw new llvm.UsageError(`it refers to something else where a ${kind.name} belongs.`);
    return thing;
  }

  optional<T>(reference: unknown, kind: Class<T>): T | undefined {
    return reference === null ? undefined : this.get(reference, kind);
  }

  all<T>(references: unknown, kind: Class<T>): T[] {
    return list(references).map((reference) => this.get(reference, kind));
  }

  type(reference: unknown): llvm.Type {
    return this.get(reference, llvm.Type);
  }
}
