// From a handle to its wrapper. LLVM allocates the values of a function side by side, so a table paged by address
// stays in the cache and never rehashes, where a Map would be most of the cost of walking or building a module.
import type * as sys from "@llvm-ts/llvm-sys";
import type { Value } from "../ir/value.js";

/** No two values of a module are closer than this many bytes: the smallest, an argument, takes 40. */
const GRAIN = 32;
const SLOTS = 64;
const PAGE_BYTES = GRAIN * SLOTS;
/** A longer list would keep too many dead wrappers. */
const MAX_UNSETTLED = 2 ** 16;

type Page = (Value | undefined)[];

const EMPTY_PAGE: Page = Array.from({ length: SLOTS }, () => undefined);

function slotOf(handle: number): number {
  // The shift drops the high bits of an address, which the mask does not need.
  return (handle >>> 5) & (SLOTS - 1);
}

export class WrapperTable {
  readonly #pages: Map<number, Page> = new Map();
  #lastNumber: number = -1;
  #lastPage: Page = EMPTY_PAGE;
  /** The wrappers that are new since `takeUnsettled`, or were handed back. Undefined stands for all. */
  #unsettled: Value[] | undefined;

  get(handle: sys.LLVMValueRef): Value | undefined {
    return this.page(handle)[slotOf(handle)];
  }

  has(handle: sys.LLVMValueRef): boolean {
    return this.get(handle) !== undefined;
  }

  set(handle: sys.LLVMValueRef, value: Value): void {
    if (this.page(handle) === EMPTY_PAGE) this.#pages.set(this.#lastNumber, (this.#lastPage = EMPTY_PAGE.slice()));
    this.#lastPage[slotOf(handle)] = value;
    if (this.#unsettled !== undefined) this.unsettle(value);
  }

  /** The live wrappers that the last call did not give, and those handed back since. At times it gives all. */
  takeUnsettled(): Value[] {
    const taken = this.#unsettled?.filter((value) => value.raw !== 0) ?? this.values();
    this.#unsettled = [];
    return taken;
  }

  /** Makes the next `takeUnsettled` give this wrapper. */
  unsettle(value: Value): void {
    if ((this.#unsettled?.push(value) ?? 0) > MAX_UNSETTLED) this.#unsettled = undefined;
  }

  delete(handle: sys.LLVMValueRef): void {
    if (this.has(handle)) this.#lastPage[slotOf(handle)] = undefined;
  }

  clear(): void {
    this.#pages.clear();
    this.#lastNumber = -1;
  }

  values(): Value[] {
    const values: Value[] = [];
    for (const page of this.#pages.values()) for (const value of page) if (value) values.push(value);
    return values;
  }

  *keys(): IterableIterator<sys.LLVMValueRef> {
    for (const { raw } of this.values()) yield raw;
  }

  private page(handle: number): Page {
    const number = Math.floor(handle / PAGE_BYTES);
    if (number !== this.#lastNumber) {
      this.#lastNumber = number;
      this.#lastPage = this.#pages.get(number) ?? EMPTY_PAGE;
    }
    return this.#lastPage;
  }
}
