// The members of a module's long lists. LLVM links them, so without this a counted loop would walk a list at each step.

/** A list of up to this many is walked each time, and so are that many members from either end of a longer one. */
export const SHORT_LIST = 32;

/** Each entry lasts until the module next changes. */
export class Listings {
  readonly #members: Map<string, readonly unknown[]> = new Map();

  /** What `read` gives, or gave for this key since the last change. */
  get<T>(key: string, read: () => T[]): readonly T[] {
    let members = this.#members.get(key) as readonly T[] | undefined;
    if (members === undefined && (members = read()).length > SHORT_LIST) this.#members.set(key, members);
    return members;
  }

  clear(): void {
    if (this.#members.size > 0) this.#members.clear();
  }
}
