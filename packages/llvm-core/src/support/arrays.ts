// Arrays for hot paths.

/** An array to fill by index. Pushing onto an empty one would allocate room for sixteen. */
export function sizedArray<T>(length: number): T[] {
  // oxlint-disable-next-line no-new-array
  return new Array<T>(length);
}

/** V8 inlines this iterator into a loop. An array's own it inlines only where the loop itself asked the array for it. */
export class ArrayWalk<T> implements IterableIterator<T> {
  declare readonly members: readonly T[];
  declare position: number;

  constructor(members: readonly T[]) {
    this.members = members;
    this.position = 0;
  }

  next(): IteratorResult<T> {
    const { members } = this;
    const done = this.position === members.length;
    return { done, value: done ? undefined : members[this.position++] } as IteratorResult<T>;
  }

  [Symbol.iterator](): this {
    return this;
  }
}
