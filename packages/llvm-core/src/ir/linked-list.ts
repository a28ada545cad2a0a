// Views of LLVM's linked lists.
import { checkOffset, ComputedList, List } from "../support/view.js";
import type { Value } from "./value.js";
import { type Listings, SHORT_LIST } from "../lifetime/listings.js";

/** @internal How to walk a list. `first` and `last` check that its owner is alive. */
export interface Links<T> {
  readonly listings: Listings;
  first(): number;
  last(): number;
  next(handle: number): number;
  previous(handle: number): number;
  wrap(handle: number): T;
}

/** A list whose ends are always quick to reach. So are its length and all positions, until the module next changes. */
export class LinkedList<T extends Value> extends List<T> {
  /** @internal */
  readonly links: Links<T>;

  /** @internal */
  constructor(links: Links<T>) {
    super();
    this.links = links;
  }

  override get length(): number {
    const { links } = this;
    let length = 0;
    for (let handle = links.first(); handle; handle = links.next(handle))
      if (++length > SHORT_LIST) return this.listed().length;
    return length;
  }

  override at(index: number): T | undefined {
    const { links } = this;
    const backwards = checkOffset(index) < 0;
    if (Math.abs(index) > SHORT_LIST) return this.listed().at(index);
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

  /** Its ends are part of the key, so that what llvm-sys adds there is seen too. */
  private listed(): readonly T[] {
    const { links } = this;
    const last = links.last();
    return links.listings.get(`${links.first()} ${last && links.previous(last)} ${last}`, () => this.toArray());
  }
}

/** @internal A list that is computed whole, and then kept for its length and positions until the module next changes. */
export class KeptList<T> extends ComputedList<T> {
  constructor(
    private readonly listings: Listings,
    private readonly key: () => string,
    read: () => T[],
  ) {
    super(read);
  }

  override get length(): number {
    return this.listings.get(this.key(), this.toArray).length;
  }

  override at(index: number): T | undefined {
    return this.listings.get(this.key(), this.toArray).at(checkOffset(index));
  }
}
