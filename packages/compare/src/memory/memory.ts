// The memory of one run. Every access is checked against the bounds, the life and the rights of its object.
import { BYTE, type Form, isPacked, isScalar, memberOf, offsetOf } from "../values/form.js";
import { Stop, undefinedBehavior } from "../values/stop.js";
import { isPoison, type Scalar, type Value } from "../values/value.js";
import { type Aliasing, SCOPE_CLASH } from "./aliasing.js";
import { addressOf, Block, END_SLOT, FIRST_FRESH_SLOT, freshSource, type Source, slotOf, type Wish } from "./block.js";
import { type Bytes, UNSEEN } from "./bytes.js";

/** What is the same at every execution of a load or a store. */
export interface Access {
  readonly form: Form;
  readonly alignment: number;
  /** From `Aliasing.claimOf`. */
  readonly claim: number;
  readonly wish: Wish | undefined;
}

/** What a run finds in memory when it starts. */
export interface World {
  readonly bytes: Bytes;
  readonly aliasing: Aliasing;
  /** Whether two of the input's pointers lead into one object. */
  readonly hasOverlap: boolean;
  sourceAt(slot: number): Source | undefined;
}

const MAX_OBJECT_BYTES = 2 ** 31;

export class Memory {
  readonly bytes: Bytes;
  /** The globals and inputs that were touched, by slot. */
  readonly outer: Map<number, Block> = new Map();
  readonly #fresh: Block[] = [];
  /** The block that the last `locate` found. */
  found!: Block;

  constructor(
    readonly world: World,
    readonly isOriginal: boolean,
  ) {
    this.bytes = world.bytes;
  }

  blockAt(slot: number): Block | undefined {
    if (slot >= FIRST_FRESH_SLOT) return this.#fresh[slot - FIRST_FRESH_SLOT];
    let block = this.outer.get(slot);
    const source = block ? undefined : this.world.sourceAt(slot);
    if (source) this.outer.set(slot, (block = new Block(this.bytes, slot, source)));
    return block;
  }

  blockOf(pointer: Value): Block | undefined {
    return typeof pointer === "number" && pointer > 0 ? this.blockAt(slotOf(pointer)) : undefined;
  }

  allocate(kind: "stack" | "heap", size: number | bigint): Block {
    const slot = FIRST_FRESH_SLOT + this.#fresh.length;
    if (size < 0 || size > MAX_OBJECT_BYTES || slot === END_SLOT) throw new Stop("limit", "it allocates too much");
    const block = new Block(this.bytes, slot, freshSource(kind, Number(size)));
    this.#fresh.push(block);
    return block;
  }

  /** Whether a block spans a range of offsets, once it has had the chance to grow. */
  spans({ source }: Block, from: number, to: number): boolean {
    if (from < source.low || to > source.high) source.maker?.stretch(from, to);
    return from >= source.low && to <= source.high;
  }

  /** Checks an access, and gives its index in `bytes`. That holds until the next access to the same object. */
  locate(pointer: Scalar, size: number, alignment: number, isWrite: boolean): number {
    const block = this.blockOf(pointer);
    const from = block ? (pointer as number) - addressOf(block.slot) : 0;
    if (
      !block ||
      !block.isAlive ||
      from % alignment !== 0 ||
      !this.spans(block, from, from + size) ||
      (isWrite && block.source.isReadOnly)
    ) {
      throw undefinedBehavior(
        `a ${isWrite ? "store" : "load"} of ${size} byte${size === 1 ? "" : "s"} ${describeFault(pointer, block, size, alignment)}`,
      );
    }
    block.source.maker?.noteAccess(size, alignment, isWrite);
    if (isWrite) {
      if (from < block.writtenFrom) block.writtenFrom = from;
      if (from + size > block.writtenTo) block.writtenTo = from + size;
    }
    this.found = block;
    return block.reach(from, from + size);
  }

  load(pointer: Scalar, { form, alignment, claim, wish }: Access): Value {
    const at = this.locate(pointer, form.size, alignment, false);
    if (this.found.source.maker) this.#invent(form, at, wish);
    if (claim >= 0) this.#record(at, form.size, claim);
    return this.bytes.read(form, at, this.isOriginal);
  }

  store(pointer: Scalar, { form, alignment, claim }: Access, value: Value): void {
    const at = this.locate(pointer, form.size, alignment, true);
    if (claim >= 0) this.#record(at, form.size, claim);
    this.bytes.write(form, at, value, this.isOriginal);
  }

  /** `locate` for a range that is read as plain bytes. */
  locateBytes(pointer: Scalar, size: number, alignment: number = 1): number {
    const at = this.locate(pointer, size, alignment, false);
    if (this.found.source.maker) this.#inventBytes(at, size);
    return at;
  }

  /** Copies bytes with all that is known of them. The ranges may overlap. */
  move(to: Scalar, from: Scalar, size: number, alignments: readonly number[] = [1, 1]): void {
    // If both are in one object, its window must have its last size before either index is taken.
    this.locate(to, size, alignments[0]!, true);
    const source = this.locateBytes(from, size, alignments[1]);
    this.bytes.copy(this.locate(to, size, 1, true), this.bytes, source, size);
  }

  #invent(form: Form, at: number, wish: Wish | undefined): void {
    const { bytes, found } = this;
    let unseen = 0;
    for (let index = at; index < at + form.size; index++) if (bytes.state[index] === UNSEEN) unseen++;
    if (unseen === 0) return;
    if (isScalar(form) && unseen === form.size) {
      bytes.write(form, at, found.source.maker!.invent(at - found.zero, form, wish), false);
    } else if (isScalar(form) || isPacked(form)) {
      this.#inventBytes(at, form.size);
    } else {
      for (let index = 0; index < form.length; index++)
        this.#invent(memberOf(form, index), at + offsetOf(form, index), wish);
    }
  }

  #inventBytes(at: number, size: number): void {
    for (let index = at; index < at + size; index++)
      if (this.bytes.state[index] === UNSEEN) this.#invent(BYTE, index, RAW);
  }

  #record(at: number, size: number, claim: number): void {
    const { history } = this.bytes;
    const { aliasing, hasOverlap } = this.world;
    for (let index = at, last = -1, next = 0; index < at + size; index++) {
      if (history[index] !== last) next = aliasing.next((last = history[index]!), claim);
      if (next >= 0) history[index] = next;
      // A scope may be declared anew in each turn of a loop, so a clash is believed only where we made the overlap.
      else if (next !== SCOPE_CLASH || hasOverlap)
        throw undefinedBehavior("two accesses that their metadata says never meet");
    }
  }
}

const RAW: Wish = { isDefined: true };

function describeFault(pointer: Scalar, block: Block | undefined, size: number, alignment: number): string {
  if (typeof pointer === "object") return `through ${isPoison(pointer) ? "poison" : "an undefined pointer"}`;
  if (!block)
    return pointer === 0
      ? "through null"
      : `at address 0x${BigInt.asUintN(64, BigInt(pointer)).toString(16)}, where no object is`;
  const { label, low, high } = block.source;
  const from = (pointer as number) - addressOf(block.slot);
  const place = `at byte ${from - (block.source.origin ?? 0)} of ${label}`;
  if (!block.isAlive) return `${place}, whose life has ended`;
  if (from % alignment !== 0) return `${place}, which is not aligned to ${alignment}`;
  if (from >= low && from + size <= high) return `${place}, which is read-only`;
  return `${place}, which spans bytes ${low - (block.source.origin ?? 0)} up to ${high - (block.source.origin ?? 0)}`;
}
