// Views of LLVM's linked lists.
import { checkOffset, List } from "../support/view.js";
import type { Value } from "./value.js";

/** @internal How to walk a list. `first` and `last` check that its owner is alive. */
export interface Links<T> {
  first(): number;
  last(): number;
  next(handle: number): number;
  previous(handle: number): number;
  wrap(handle: number): T;
}

/** A list in which the ends are quick to reach, and a position costs its distance from the end that it counts from. */
export class LinkedList<T extends Value> extends List<T> {
  /** @internal */
  readonly links: Links<T>;

  /** @internal */
  constructor(links: Links<T>) {
    super();
    this.links = links;
  }

  override get length(): number {
    let length = 0;
    for (let handle = this.links.first(); handle; handle = this.links.next(handle)) length++;
    return length;
  }

  override at(index: number): T | undefined {
    const { links } = this;
    const backwards = checkOffset(index) < 0;
    let handle = backwards ? links.last() : links.first();
    for (let steps = backwards ? -index - 1 : index; handle && steps > 0; steps--) {
      handle = backwards ? links.previous(handle) : links.next(handle);
    }
    return handle ? links.wrap(handle) : undefined;
  }

  toArray(): T[] {
    const { links } = this;
    const members: T[] = [];
    for (let handle = links.first(); handle; handle = links.next(handle)) members.push(links.wrap(handle));
    return members;
  }

  /** @internal */
  override stillHas(member: T): boolean {
    return member.raw !== 0;
  }
}
