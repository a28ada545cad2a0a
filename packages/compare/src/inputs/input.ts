// One input: the arguments, the memory that they lead to, the module's variables and what the stubs return.
//
// A recipe decides all of it, since each scalar is a function of the seed and of the way by which it is reached. So a
// recipe with one scalar changed gives an input that is otherwise the same.
import type * as llvm from "@llvm-ts/llvm-core";
import { isWithin, type Promises } from "../interpreter/promises.js";
import { addressOf, FIRST_FRESH_SLOT, FIRST_INPUT_SLOT, type Wish } from "../memory/block.js";
import { type Form, isScalar, memberOf } from "../values/form.js";
import { hashText, mix, Random } from "../values/random.js";
import { Stop } from "../values/stop.js";
import { POISON, type Scalar, type Value, Vague, wrap } from "../values/value.js";
import { makeNumber, realValue, type Style } from "./numbers.js";
import { type Cell, Region, type RegionOwner } from "./region.js";
import type { Survey } from "./survey.js";

/** What the original's signature says of a parameter, and what earlier inputs have shown. */
export interface Parameter {
  readonly form: Form;
  readonly promises: Promises;
  /** Whether no other pointer may lead to its memory. */
  readonly isExclusive: boolean;
  readonly isWritable: boolean;
  readonly isObserved: boolean;
  alignment: number;
  stride: number;
}

/** Makes one pointer argument lead `shift` bytes into another's object. */
export interface Overlap {
  readonly guest: number;
  readonly host: number;
  readonly shift: number;
}

export interface Recipe {
  readonly seed: number;
  readonly style: Style;
  /** By the keys of cells. For a pointer, 0 means null and any other number an object. */
  readonly overrides: ReadonlyMap<number, Scalar>;
  readonly overlaps?: readonly Overlap[];
  /** The value of the first few integers that are read from memory, which may be counts. */
  readonly storedCount?: number | undefined;
  /** The share of scalars that are poison, of those that may be. */
  readonly poison?: number;
  /** Whether pointers are aligned no more than they must be. */
  readonly isSkewed?: boolean;
  /** Whether the module's variables hold their initializers. */
  readonly isInitial?: boolean;
  /** Whether some of the first pointers are null. */
  readonly hasNulls?: boolean;
  /** Whether it is likely to run for ever, and is not worth waiting for. */
  readonly isHasty?: boolean;
}

/** Repeated, it makes a number of every type that is large enough to show in a sum. */
const FILLER = 0xc1;
const MAX_STORED_COUNTS = 3;
/** Past so many objects, pointers tend to be null, so that lists and trees end. */
const FEW_OBJECTS = 12;
const STUB_RESULT_BYTES = 2 ** 30;

export function argumentKey(index: number): number {
  return mix(1, index);
}

export class Input implements RegionOwner {
  readonly args: Value[] = [];
  /** By slot, from the first of the inputs. */
  readonly regions: Region[] = [];
  /** By the slots of their globals. */
  readonly variables: Map<number, Region> = new Map();
  /** By the names of their functions. */
  readonly stubResults: Map<string, Region> = new Map();
  /** What each of the user's stubs gave first. */
  readonly firstResults: Map<string, { form: Form; value: Value }> = new Map();
  /** The scalars, in the order in which they were made up. */
  readonly cells: Omit<Cell, "offset">[] = [];
  readonly reach: number;
  readonly filler: number;
  /** What the original compared while it shaped this input. */
  readonly comparisons: Map<unknown, readonly Scalar[]> = new Map();
  /** The most scalars that may be made up. */
  maxCells: number = Infinity;
  isOpen: boolean = true;
  hasOverlap: boolean = false;
  /** Set if a user gave the arguments. */
  givenArguments: readonly never[] | undefined;
  #storedCounts: number = 0;

  constructor(
    readonly recipe: Recipe,
    readonly survey: Survey,
  ) {
    const isTimed = recipe.style === "steady";
    this.reach = isTimed ? 16 << 20 : 1 << 20;
    this.filler = isTimed ? 0 : FILLER;
  }

  makeArguments(params: readonly Parameter[]): this {
    for (const [index, param] of params.entries()) this.args.push(this.#argument(param, index));
    return this;
  }

  regionAt(slot: number): Region | undefined {
    return this.regions[slot - FIRST_INPUT_SLOT];
  }

  addRegion(key: number, label: string, origin?: number): Region {
    const slot = FIRST_INPUT_SLOT + this.regions.length;
    if (slot === FIRST_FRESH_SLOT) throw new Stop("limit", "it follows too many pointers");
    this.regions.push(this.#opened(new Region(this, slot, key, label, origin)));
    return this.regions.at(-1)!;
  }

  /** A variable of the module, with made-up contents. One of no size grows as needed. */
  variable(slot: number, variable: llvm.GlobalVariable, size: number, isShared: boolean): Region {
    let region = this.variables.get(slot);
    if (region) return region;
    region = new Region(this, slot, hashText(variable.name), `@${variable.name}`);
    Object.assign(size > 0 ? region.fix(0, size) : region, {
      kind: "variable",
      isShared,
      isReadOnly: variable.constant,
    });
    return this.variables.set(slot, this.#opened(region)).get(slot)!;
  }

  /** The object that holds what a stub returns, call after call. */
  resultsOf(name: string): Region {
    if (!this.stubResults.has(name)) {
      this.stubResults.set(name, this.addRegion(hashText(name), `the results of @${name}`).fix(0, STUB_RESULT_BYTES));
      this.stubResults.get(name)!.isShared = false;
    }
    return this.stubResults.get(name)!;
  }

  /** Nothing is made up after this. */
  close(): void {
    this.isOpen = false;
    for (const region of [...this.regions, ...this.variables.values()]) region.close();
  }

  invent(region: Region, key: number, form: Form, wish: Wish | undefined): Scalar {
    if (this.cells.length >= this.maxCells) throw new Stop("limit", "it reads too much");
    const { storedCount, overrides } = this.recipe;
    const isCount =
      storedCount !== undefined &&
      form.kind === "integer" &&
      form.bits >= 32 &&
      this.#storedCounts++ < MAX_STORED_COUNTS;
    return this.#scalar(key, form, wish, overrides.get(key) ?? (isCount ? storedCount : undefined), (random) => {
      const isResult = region.high === STUB_RESULT_BYTES;
      // Neighbouring pointers are often the start and the end of one array.
      const last = region.cells.findLast(
        (cell, index) => cell.form.kind === "pointer" || index < region.cells.length - 4,
      );
      if (
        !isResult &&
        last?.form.kind === "pointer" &&
        typeof last.value === "number" &&
        last.value !== 0 &&
        this.recipe.style !== "steady" &&
        random.chance(0.3)
      ) {
        this.hasOverlap = true;
        return last.value + random.pick([0, 16, 32, 48, 96, -16, -32, -48]);
      }
      const target = this.addRegion(
        key,
        region.label.startsWith("what ")
          ? `what lies behind ${region.label.replace(/^what lies behind /, "")}`
          : `what ${region.label} refers to`,
      );
      target.isShared = !isResult;
      return addressOf(target.slot);
    });
  }

  #opened(region: Region): Region {
    if (!this.isOpen) region.close();
    return region;
  }

  #argument(param: Parameter, index: number): Value {
    const { overlaps, overrides, isSkewed } = this.recipe;
    const point = (key: number, random: Random): number => {
      const overlap = overlaps?.find(({ guest }) => guest === index);
      const host = overlap && this.args[overlap.host];
      if (typeof host === "number" && host !== 0) {
        this.hasOverlap = true;
        if (param.isWritable)
          this.regions.find((region) => Math.abs(addressOf(region.slot) - host) <= this.reach)!.isWritten = true;
        return host + overlap!.shift;
      }
      const origin = isSkewed ? param.alignment * random.pick([1, 1, 3]) : 0;
      const region = this.addRegion(key, `argument ${index}`, origin);
      Object.assign(region, {
        isShared: !param.isExclusive,
        isWritten: param.isWritable,
        isObserved: param.isObserved,
      });
      return addressOf(region.slot) + origin;
    };
    const make = (form: Form, key: number): Value =>
      isScalar(form)
        ? this.#scalar(key, form, param.promises, overrides.get(key), (random) => point(key, random))
        : Array.from({ length: form.length }, (_, member) => make(memberOf(form, member), mix(key, member)));
    return make(param.form, argumentKey(index));
  }

  #scalar(
    key: number,
    form: Form,
    wish: Wish | undefined,
    given: Scalar | undefined,
    point: (random: Random) => number,
  ): Scalar {
    const { seed, style, poison, hasNulls } = this.recipe;
    const random = new Random(mix(seed, key));
    let value: Scalar;
    if (!wish?.isDefined && (given === POISON || (poison && given === undefined && random.chance(poison))))
      value = POISON;
    else if (form.kind === "pointer") {
      const chance = this.regions.length > FEW_OBJECTS + this.args.length ? 0.4 : hasNulls ? 0.2 : 0;
      value = !wish?.isNonNull && (given === undefined ? random.chance(chance) : given === 0) ? 0 : point(random);
    } else {
      value =
        given === undefined || given === POISON ? makeNumber(style, form, random, this.survey) : fitted(form, given);
      if (wish?.range && !(value instanceof Vague) && !isWithin(form.bits, value, wish.range)) {
        const [start, end] = wish.range;
        value = wrap(
          form.bits,
          start + (BigInt.asUintN(form.bits, BigInt(value)) % (BigInt.asUintN(form.bits, end - start) || 1n)),
        );
      }
    }
    this.cells.push({ key, form, value });
    return value;
  }
}

/** An override may have been made for a cell that was read as another type. */
function fitted(form: Form, value: Scalar): Scalar {
  if (form.kind === "integer" || form.kind === "bits") {
    return typeof value === "bigint" || Number.isInteger(value) ? wrap(form.bits, BigInt(value as number)) : 0;
  }
  return realValue(form, value instanceof Vague ? NaN : Number(value));
}
