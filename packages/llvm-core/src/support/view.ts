// Live views: the read-only collections of both IR layers.
import { checkFunction, checkIndex, checkInteger, inspected } from "./checks.js";

/** A live collection. A loop sees the members present when it began, less those erased since. */
export abstract class View<T> implements Iterable<T> {
  /** The members now, in a new array. */
  abstract toArray(): T[];

  /** @internal Whether a loop should still visit a member that it noted when it began. */
  stillHas(_member: T): boolean {
    return true;
  }

  get length(): number {
    return this.toArray().length;
  }

  /** Like an array's `at`: a negative index counts from the end. */
  at(index: number): T | undefined {
    return this.toArray().at(checkOffset(index));
  }

  [Symbol.iterator](): IterableIterator<T> {
    return new Walk(this, this.toArray());
  }

  /** The members from last to first. */
  reversed(): IterableIterator<T> {
    return new Walk(this, this.toArray().reverse());
  }

  map<U>(transform: (member: T, index: number) => U): U[] {
    checkFunction(transform, "the argument of map");
    return Array.from(this, transform);
  }

  filter<U extends T>(keep: (member: T, index: number) => member is U): U[];
  filter(keep: (member: T, index: number) => unknown): T[];
  filter(keep: (member: T, index: number) => unknown): T[] {
    checkFunction(keep, "the argument of filter");
    const kept: T[] = [];
    let index = 0;
    for (const member of this) if (keep(member, index++)) kept.push(member);
    return kept;
  }

  find<U extends T>(matches: (member: T, index: number) => member is U): U | undefined;
  find(matches: (member: T, index: number) => unknown): T | undefined;
  find(matches: (member: T, index: number) => unknown): T | undefined {
    checkFunction(matches, "the argument of find");
    let index = 0;
    for (const member of this) if (matches(member, index++)) return member;
    return undefined;
  }

  some(matches: (member: T, index: number) => unknown): boolean {
    return this.find(matches) !== undefined;
  }

  every(matches: (member: T, index: number) => unknown): boolean {
    checkFunction(matches, "the argument of every");
    return !this.some((member, index) => !matches(member, index));
  }

  /** The position of a member, or -1. */
  indexOf(member: T): number {
    return this.toArray().indexOf(member);
  }

  includes(member: T): boolean {
    return this.indexOf(member) >= 0;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): unknown {
    return inspected(() => this.toArray());
  }
}

class Walk<T> implements IterableIterator<T> {
  #next: number = 0;

  constructor(
    private readonly view: View<T>,
    private readonly members: readonly T[],
  ) {}

  next(): IteratorResult<T> {
    const { members, view } = this;
    while (this.#next < members.length && !view.stillHas(members[this.#next]!)) this.#next++;
    // With one result for both cases, V8 need not allocate it.
    const done = this.#next === members.length;
    return { done, value: done ? undefined : members[this.#next++] } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}

/** @internal The argument of `at`. */
export function checkOffset(index: unknown): number {
  return checkInteger(index, "an index", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
}

/** A view whose members have positions. */
export abstract class List<T> extends View<T> {
  /** The member at `index`. Throws if there is none. */
  get(index: number): T {
    const member = Number.isInteger(index) && index >= 0 ? this.at(index) : undefined;
    if (member === undefined) checkIndex(index, this.length, "member");
    return member!;
  }
}

/** @internal `at`, for a list that has its own `length` and `get`. */
export function memberAt<T>(list: List<T>, index: number): T | undefined {
  const { length } = list;
  const position = checkOffset(index) < 0 ? index + length : index;
  return position >= 0 && position < length ? list.get(position) : undefined;
}

/** @internal How to reach the members of a list by index. */
export interface Indexed<T> {
  readonly noun: string;
  count(): number;
  read(index: number): T;
}

/** A list with constant-time access. */
export class IndexedList<T> extends List<T> {
  /** @internal */
  constructor(/** @internal */ readonly source: Indexed<T>) {
    super();
  }

  override get length(): number {
    return this.source.count();
  }

  override at(index: number): T | undefined {
    return memberAt(this, index);
  }

  override get(index: number): T {
    return this.source.read(checkIndex(index, this.source.count(), this.source.noun));
  }

  toArray(): T[] {
    const members: T[] = [];
    for (let index = 0, count = this.source.count(); index < count; index++) members.push(this.source.read(index));
    return members;
  }
}

/** A list whose members can be replaced. */
export interface MutableList<T, In = T> extends List<T> {
  /** Replaces the member at `index`. Throws if there is none, or if the new one does not fit. */
  set(index: number, member: In): void;
}

export class WritableList<T, In = T> extends IndexedList<T> implements MutableList<T, In> {
  readonly #write: (index: number, member: In) => void;

  /** @internal */
  constructor(source: Indexed<T>, write: (index: number, member: In) => void) {
    super(source);
    this.#write = write;
  }

  set(index: number, member: In): void {
    this.#write(checkIndex(index, this.source.count(), this.source.noun), member);
  }
}

/** @internal The operands of a user of either layer, from the first index of `range` up to the second. */
export function operandSlice<T, In>(
  user: { operand(index: number): unknown; setOperand(index: number, value: never): void },
  noun: string,
  range: () => readonly [number, number],
): MutableList<T, In> {
  let first = 0;
  const count = (): number => {
    const [start, end] = range();
    first = start;
    return end - start;
  };
  // A list asks for the count before it reads or writes, so `first` is fresh.
  const read = (index: number): T => user.operand(first + index) as T;
  return new WritableList<T, In>({ noun, count, read }, (index, value) =>
    user.setOperand(first + index, value as never),
  );
}

/** @internal A list that is computed whole each time it is asked. */
export class ComputedList<T> extends List<T> {
  constructor(readonly toArray: () => T[]) {
    super();
  }

  override stillHas(member: T): boolean {
    return (member as { isAlive?: boolean } | null)?.isAlive !== false;
  }
}
