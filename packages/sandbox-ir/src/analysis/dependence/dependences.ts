// The dependences between the loads and stores of a nest, across its iterations.
//
// Each pair with a write is settled by the first of these that works: their objects or types differ; their distances can
// be worked out; a check ahead of the loop keeps them apart. Otherwise they may meet in any iterations.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkBoolean, checkInteger, checkOptions } from "@llvm-ts/llvm-core/internal";
import { Instruction } from "../../ir/instruction.js";
import type { Value } from "../../ir/value.js";
import { checkInstruction } from "../access.js";
import { type Evolution, evolutionOf } from "../evolution/evolution.js";
import { checkLoop, strideOf } from "../evolution/scalar-evolution.js";
import { integerOf, scevOf } from "../evolution/scev.js";
import {
  absolute,
  add,
  constantOf,
  equal,
  keyOf,
  leavesOf,
  ONE,
  only,
  plus,
  subtract,
  type Sum,
  times,
  wrap,
  ZERO,
} from "../evolution/sum.js";
import type { Loop } from "../loops.js";
import { aliasOf } from "../memory/alias.js";
import { memoOf } from "../memory/memo.js";
import { objectsOf } from "../memory/objects.js";
import { tagsSeparate } from "../memory/tags.js";
import { type Access, Nest, type Span } from "./accesses.js";
import { Assumptions, RuntimeCheck } from "./checks.js";
import { boxFor, type Distance, Pair } from "./distances.js";
import { OverlapChecks } from "./overlap.js";
import type { DependenceOptions, Direction, LoopAccess, LoopDependence, LoopDependences } from "./results.js";

/** Past these, every access is an obstacle. */
const MAX_PAIRS = 8192;
const MAX_DEPTH = 8;
const MAX_OVERLAP_CHECKS = 128;

/** The iterations in which two accesses may meet. `carrier` is a level, or the depth if none differs. */
interface Meeting {
  /** The later of the two in the program is the source. */
  readonly isBackward: boolean;
  readonly carrier: number;
  readonly box: readonly Distance[];
}

function depthOf(a: Access, b: Access): number {
  const level = a.loops.findIndex((loop, at) => loop !== b.loops[at]);
  return level < 0 ? a.loops.length : level;
}

/** All that is possible, for `a` no later in the program than `b`. */
function anyMeeting(a: Access, b: Access): Meeting[] {
  const depth = depthOf(a, b);
  const meetings: Meeting[] = [];
  for (let carrier = 0; carrier <= depth; carrier++) {
    const box = boxFor(carrier, depth);
    if (a !== b || carrier < depth) meetings.push({ isBackward: false, carrier, box });
    if (a !== b && carrier < depth) meetings.push({ isBackward: true, carrier, box });
  }
  return meetings;
}

function directionOf({ min = -1n, max = 1n, isNonzero }: Distance): Direction {
  if (min > 0n || max < 0n) return min > 0n ? "<" : ">";
  if (min === 0n || max === 0n) return min === max ? "=" : min === 0n ? "<=" : ">=";
  return isNonzero ? "!=" : "*";
}

function haveSameStrides(a: Access, b: Access): boolean {
  return a.form!.strides.slice(0, depthOf(a, b)).every((stride, level) => equal(stride, b.form!.strides[level]!));
}

class Finder {
  readonly #nest: Nest;
  readonly #assumptions: Assumptions;
  readonly #overlaps: OverlapChecks = new OverlapChecks();
  readonly #objects: Map<Value, Map<Value, boolean>> = new Map();
  readonly #meetings: Map<string, Meeting[]> = new Map();
  readonly #spans: Map<number, Span | undefined> = new Map();
  readonly #dependences: LoopDependence[] = [];
  readonly #ifEqual: [Access, Access, Meeting[]][] = [];
  #limiting: LoopDependence | undefined;

  constructor(
    readonly evolution: Evolution,
    readonly loop: Loop,
    readonly options: DependenceOptions,
  ) {
    this.#assumptions = new Assumptions(evolution, loop, options.checks!);
    this.#nest = new Nest(evolution, loop, this.#assumptions);
  }

  find(): LoopDependences {
    const nest = this.#nest;
    const { accesses } = nest;
    const units = this.options.checks && this.options.unitStrides ? nest.symbolicStrides() : new Map();
    for (const [leaf, inst] of units)
      this.#assumptions.checks.push(
        new RuntimeCheck("stride", [inst], [[{ predicate: "eq", left: only(leaf), right: ONE, bits: leaf.bits }]]),
      );
    const isTooDeep = accesses.some((access) => access.loops.length > MAX_DEPTH);
    if (!isTooDeep) nest.findForms(new Map([...units.keys()].map((leaf) => [leaf, ONE])));
    const writes = accesses.filter((access) => access.isWrite);
    const pairs = writes.length * (accesses.length - (writes.length - 1) / 2);
    const isBeyondLimits = writes.length > 0 && (!nest.isReducible || isTooDeep || pairs > MAX_PAIRS);
    if (!isBeyondLimits) {
      // What a store needs for its own sake often settles other pairs too.
      for (const write of writes) this.#settle(write, write);
      for (const write of writes)
        for (const other of accesses) {
          if (other.index > write.index) this.#settle(write, other);
          else if (!other.isWrite) this.#settle(other, write);
        }
      for (const [a, b, meetings] of this.#ifEqual) if (this.#overlaps.mayBeEqual(a, b)) this.#record(a, b, meetings);
    }
    const obstacles = isBeyondLimits ? [...nest.obstacles, ...accesses.map(({ inst }) => inst)] : nest.obstacles;
    const described = new Map(accesses.map((access) => [access.inst as Instruction, this.#describe(access)]));
    return {
      accesses: [...described.values()],
      obstacles,
      dependences: this.#dependences,
      checks: [...this.#assumptions.checks, ...this.#overlaps.toChecks()],
      maxSafeWidth: obstacles.length > 0 ? 1 : (this.#limiting?.minDistance ?? Infinity),
      limiting: this.#limiting,
      accessOf: (inst) => described.get(checkInstruction(inst)),
    };
  }

  /** All is worked out now, since the result must not change with later edits. */
  #describe(access: Access): LoopAccess {
    const { inst, address, base, bits, loops } = access;
    const { type } = inst.pointer;
    const span = loops.length > MAX_DEPTH ? undefined : this.#nest.spanOf(access, this.loop, false);
    const strides = loops.map((loop) => strideOf(this.evolution, address, loop, access.block));
    const isSteady = this.evolution.recurrences.isInvariant(address, this.loop);
    return {
      instruction: inst,
      isWrite: access.isWrite,
      size: Number(access.size),
      address: scevOf(type, address, base),
      range: span && { start: scevOf(type, span.low, base), end: scevOf(type, add(span.low, span.length), base) },
      stride: (loop) => {
        const level = loops.indexOf(loop);
        if (level < 0 && !this.loop.contains(checkLoop(loop, this.loop.function).header))
          throw new UsageError(`the loop of ${loop.header.describe()} is not in the nest that was analysed.`);
        const stride = level >= 0 ? strides[level] : isSteady || access.form ? ZERO : undefined;
        return stride && integerOf(type.context, stride, bits);
      },
    };
  }

  /** `a` is no later in the program than `b`. */
  #settle(a: Access, b: Access): void {
    if (a.size === 0n || b.size === 0n || (a !== b && this.#areApart(a, b))) return;
    this.#record(a, b, this.#meetingsOf(a, b));
  }

  #record(a: Access, b: Access, meetings: readonly Meeting[]): void {
    for (const { isBackward, carrier, box } of meetings) {
      const [source, sink] = isBackward ? [b, a] : [a, b];
      const directions = box.map(directionOf);
      const dependence: LoopDependence = {
        source: source.inst,
        sink: sink.inst,
        kind: !sink.isWrite ? "read-after-write" : source.isWrite ? "write-after-write" : "write-after-read",
        loops: a.loops.slice(0, box.length),
        carrier: carrier < box.length ? a.loops[carrier] : undefined,
        directions,
        distances: box.map(({ min, max }) => (min !== undefined && min === max ? Number(min) : undefined)),
        minDistance: Number(box[carrier]?.min ?? 0n),
      };
      this.#dependences.push(dependence);
      // In lockstep, the inner loops decide which of the two runs first, and then the program's order does.
      const inner = directions.slice(1).find((direction) => direction !== "=" && direction !== "<=");
      const keepsOrder = inner ? inner === "<" : source.index < sink.index;
      if (carrier === 0 && !keepsOrder && dependence.minDistance < (this.#limiting?.minDistance ?? Infinity))
        this.#limiting = dependence;
    }
  }

  /** Whether they are in different objects or of different types, whichever iterations they are of. */
  #areApart(a: Access, b: Access): boolean {
    const [one, other] = [a.object, b.object];
    if (tagsSeparate(a.tags, b.tags)) return true;
    if (one === other) return false;
    const row = this.#objects.get(one) ?? this.#objects.set(one, new Map()).get(one)!;
    if (!row.has(other)) {
      const memo = memoOf(one);
      // What is allocated in the loop is newer than the pointers of its own iteration only.
      const isAllocatedInside = [one, other].some((base) =>
        objectsOf(memo, base)?.some(
          ({ kind, value }) => kind === "local" && value instanceof Instruction && this.loop.contains(value),
        ),
      );
      row.set(other, !isAllocatedInside && aliasOf(memo, { pointer: one }, {}, { pointer: other }, {}) === "no");
    }
    return row.get(other)!;
  }

  #meetingsOf(a: Access, b: Access): Meeting[] {
    const nest = this.#nest;
    if (a.base !== b.base || !a.form || !b.form || !nest.isExact(a) || !nest.isExact(b))
      return (a !== b && this.#check(a, b)) || anyMeeting(a, b);
    const gap = this.#assumptions.at(a.block).extend(subtract(b.form.start, a.form.start), a.bits, true);
    let meetings = this.#work(a, b, gap);
    if (meetings.every(({ carrier, box }) => carrier > 0 || box[0]!.min === box[0]!.max)) return meetings;
    const inStrides = leavesOf(...a.form.strides, ...b.form.strides);
    if (!leavesOf(gap).every((leaf) => inStrides.includes(leaf))) return this.#check(a, b) ?? meetings;
    if (this.#assumptions.hasRoom && haveSameStrides(a, b) && this.#separateRows(a)) meetings = this.#work(a, b, gap);
    return meetings;
  }

  /** For two exact forms that start `gap` bytes apart. */
  #work(a: Access, b: Access, gap: Sum): Meeting[] {
    const key = `${a.form!.shape} ${b.form!.shape} ${keyOf(gap)} ${a === b} ${this.#assumptions.checks.length}`;
    let meetings = this.#meetings.get(key);
    if (meetings) return meetings;
    const [forward, backward] = [new Pair(this.#nest, a, b, gap), new Pair(this.#nest, b, a, times(gap, -1n))];
    meetings = (forward.alwaysMiss(depthOf(a, b)) ? [] : anyMeeting(a, b)).flatMap((meeting) => {
      const box = (meeting.isBackward ? backward : forward).narrow(meeting.box);
      return box ? { ...meeting, box } : [];
    });
    this.#meetings.set(key, meetings);
    return meetings;
  }

  /** Checks that an access moves forwards, and that it is past all that it touched when the root loop goes round. */
  #separateRows(access: Access): boolean {
    const { form, inst, block, loops } = access;
    const assumptions = this.#assumptions;
    if (form!.strides[0]!.terms.length === 0) return false;
    const unsigned = form!.strides.filter((stride) => !assumptions.at(block).atMost(stride, 0n));
    const positive = unsigned.map((stride) => plus(stride, -1n));
    if (!assumptions.require("stride", inst, positive)) return false;
    const condition = new Pair(this.#nest, access, access, ZERO).conditionToPass(boxFor(0, loops.length));
    return !!condition && assumptions.require("stride", inst, [condition]);
  }

  /** The meetings that remain once a check for this pair has passed; undefined if there is no such check. */
  #check(a: Access, b: Access): Meeting[] | undefined {
    const { width, disjoint, over } = this.options;
    if (!this.#assumptions.hasRoom || this.#overlaps.count >= MAX_OVERLAP_CHECKS) return undefined;
    if (!a.isNumber || !b.isNumber) return undefined;
    const isParallel = !disjoint && a.form && b.form && haveSameStrides(a, b);
    if (isParallel && width && a.loops.length + b.loops.length === 2) {
      const stride = constantOf(a.form!.strides[0]!) ?? 0n;
      const gap = wrap(subtract(b.form!.start, a.form!.start), a.bits);
      const isShort = absolute(stride) * BigInt(width) < 1n << BigInt(a.bits - 3);
      if (
        stride !== 0n &&
        isShort &&
        gap.terms.length > 0 &&
        this.evolution.recurrences.isInvariant(gap, over ?? this.loop)
      ) {
        if (width > 1) this.#overlaps.keepDistant(a, b, gap, stride, width);
        return anyMeeting(a, b).map((each) => (each.isBackward ? { ...each, box: [{ min: BigInt(width) }] } : each));
      }
    }
    for (const outer of over && a.base !== b.base ? [over, this.loop] : [this.loop]) {
      const aSpan = this.#span(a, outer);
      const bSpan = aSpan && this.#span(b, outer);
      // Ranges a constant apart overlap always or never, and the distances would have told which.
      if (!bSpan || wrap(subtract(aSpan.low, bSpan.low), a.bits).terms.length === 0) continue;
      const ifEqual = isParallel && a.base !== b.base ? this.#meetingsIfEqual(a, b) : undefined;
      const equality =
        ifEqual && subtract(subtract(a.form!.start, a.form!.offset), subtract(b.form!.start, b.form!.offset));
      if (!this.#overlaps.keepApart(a, aSpan, b, bSpan, equality)) continue;
      if (ifEqual) this.#ifEqual.push([a, b, ifEqual]);
      return [];
    }
    return undefined;
  }

  #span(access: Access, outer: Loop): Span | undefined {
    const key = outer === this.loop ? access.index : ~access.index;
    if (!this.#spans.has(key)) this.#spans.set(key, this.#nest.spanOf(access, outer, true));
    return this.#spans.get(key);
  }

  /** How they meet if their bases are equal, provided that the root loop then carries nothing. */
  #meetingsIfEqual(a: Access, b: Access): Meeting[] | undefined {
    const gap = wrap(subtract(b.form!.offset, a.form!.offset), a.bits);
    if (gap.terms.length > 0 || !this.#nest.isExact(a) || !this.#nest.isExact(b)) return undefined;
    const meetings = this.#work(a, b, gap);
    return meetings.every(({ carrier }) => carrier > 0) ? meetings : undefined;
  }
}

/** How the loads and stores of a loop and of those inside it depend on each other, as the function is now. */
export function loopDependences(loop: Loop, options?: DependenceOptions): LoopDependences {
  const evolution = evolutionOf(checkLoop(loop).function);
  const given = checkOptions(options, ["checks", "unitStrides", "width", "disjoint", "over"]);
  const flag = (name: "unitStrides" | "disjoint"): boolean => checkBoolean(given[name] ?? false, `the option ${name}`);
  const [unitStrides, disjoint] = [flag("unitStrides"), flag("disjoint")];
  const width = given.width === undefined ? undefined : checkInteger(given.width, "the option width", 1, 2 ** 16);
  const over = given.over === undefined ? undefined : checkLoop(given.over, loop.function);
  if (over && !over.contains(loop.header))
    throw new UsageError(`the option over needs a loop around that of ${loop.header.describe()}.`);
  const checks = checkBoolean(given.checks ?? (unitStrides || disjoint || !!width || !!over), "the option checks");
  const key = `dependences ${checks} ${unitStrides} ${disjoint} ${width} ${over?.header.uid}`;
  const settings = { checks, unitStrides, disjoint, width, over };
  return evolution.remember(key, loop, () => new Finder(evolution, loop, settings).find());
}
