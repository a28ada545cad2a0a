// Decides, for each loop of a function, between our best shape, LLVM's vectorizer and leaving it as it is.
//
// All of it happens in a checkpoint that is taken back. Inner loops are decided first, since the best that can be done
// for them is what vectorizing the loop around them has to beat.
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Loop, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { simplifyLoop } from "@llvm-ts/sandbox-ir/transform";
import { type Stage } from "../build/stages.js";
import { checkBody, type Plan, planLoop } from "../plan/plan.js";
import { orRefusal, Refusal } from "../refusal.js";
import { type ByCase, byCase, countsOf, cyclesOf, meanRatio } from "./counts.js";
import { isFinished, MAX_LANES, type Wishes, wishesOf } from "./hints.js";
import { entryOf, floorOf, type Pricer, tripOf, type Work } from "./price.js";
import { isUnsafeForLLVM, type Rival, rivalsOf, takenByLLVM } from "./rival.js";
import { CHECK, hasEdge, IN_PLACE, searchShapes, type Shape } from "./shapes.js";
import { tryStage } from "./trial.js";

/** How loops are searched. */
export interface Settings {
  readonly pricer: Pricer;
  readonly budget: number;
  readonly own: boolean;
  readonly keepCode: boolean;
}

/** One of our shapes, with the assumption that it was planned under. */
export interface Offer extends Shape {
  readonly unitStrides: boolean;
}

/** All that was found out about a loop. Cycles are from entering it to leaving it. */
export interface Decision {
  readonly loop: Loop;
  refusal?: Refusal;
  /** The best first. */
  offers: Offer[];
  counts?: ByCase;
  /** If this loop is not vectorized, though those inside it may be. */
  scalar?: ByCase;
  rival?: { readonly cycles: ByCase; readonly lanes: readonly number[]; readonly code: string | undefined };
  /** Whether it goes to `loop-vectorize` without a search. */
  isLeft?: boolean;
  chosen?: Offer;
  /** Why the best offer was not chosen. */
  reason?: string;
}

/** Our shape may take at most this share of the cycles of what it replaces, since estimates can be off. */
const MARGIN = 0.88;
/** And at most this many times as many, for short counts or for long ones. */
const WORST = { short: 1.3, long: 1.05 };
/** How often a stride that is not known is taken to be 1. */
const UNIT_STRIDE = 0.6;

/** What `loop-vectorize` is taken to gain at least, before its loop has been priced. */
const ROUGH_GAIN = 2;

/** With fewer accesses than these in an iteration, `slp-vectorizer` has nothing to work on. */
const STRAIGHT_LINE_ACCESSES = 4;

/** Brings a loop and all inside it into simplified form. */
export function simplifyNest(loop: Loop): void {
  for (const child of loop.children) simplifyNest(child);
  const outcome = simplifyLoop(loop);
  if (!outcome.ok) throw new Refusal(outcome.reason, outcome.instructions);
}

/** The loops of a function that no vectorizer has made, each before those inside it. */
export function openLoopsOf(fn: sbx.Function): Loop[] {
  const within = (loop: Loop): Loop[] => (isFinished(loop) ? [] : [loop, ...loop.children.flatMap(within)]);
  return loopInfo(fn).topLevel.flatMap(within);
}

/** Whether a stride is a value that nothing else explains, as the length of a row would. */
function hasFreeStride(loop: Loop): boolean {
  const evolution = scalarEvolution(loop.function);
  const bounds = new Set<sbx.Value>();
  for (let each: Loop | undefined = loop; each; each = each.parent)
    for (const value of evolution.backedgeCount(each)?.values ?? []) bounds.add(value);
  const isFree = (inst: sbx.Instruction): boolean => {
    if (!(inst instanceof sbx.LoadInst || inst instanceof sbx.StoreInst)) return false;
    const values = evolution.stride(inst.pointer, loop)?.values ?? [];
    return values.length === 1 && !bounds.has(values[0]!);
  };
  return loop.blocks.some((block) => block.instructions.some(isFree));
}

/** Decides for the given loops of one function, each of which comes before those inside it. Changes nothing. */
export function decide(loops: readonly Loop[], settings: Settings): Decision[] {
  return new Decider(loops, settings).decisions;
}

interface Planned {
  readonly plan: Plan;
  readonly unitStrides: boolean;
}

class Decider {
  readonly decisions: Decision[];
  readonly #counts: Map<Loop, ByCase> = new Map();
  readonly #best: Map<Loop, ByCase> = new Map();
  readonly #works: Map<Loop, Work> = new Map();
  /** The loops that are still to be searched. */
  readonly #open: Set<Loop> = new Set();
  #taken: Set<Loop> | undefined;
  #rivals: Map<Loop, Rival> | undefined;
  /** The innermost loops whose price can matter, and that `loop-vectorize` may have. */
  readonly #contested: Loop[];

  constructor(
    loops: readonly Loop[],
    private readonly settings: Settings,
  ) {
    this.decisions = loops.map((loop) => ({ loop, offers: [] }));
    using _checkpoint = loops[0]!.function.sandbox.checkpoint();
    const attempt = <T>(decision: Decision, work: () => T): T[] => {
      const result = orRefusal(work);
      if (!(result instanceof Refusal)) return [result];
      decision.refusal = result;
      return [];
    };
    // Each edit makes the analyses start again, so all loops are simplified before any is planned.
    const prepared = this.decisions.flatMap((decision) =>
      attempt(decision, () => {
        const wishes = wishesOf(decision.loop);
        checkBody(decision.loop);
        return { decision, wishes };
      }),
    );
    const simplified = prepared.filter(({ decision }) => attempt(decision, () => simplifyNest(decision.loop)).length);
    const planned = simplified.flatMap(({ decision, wishes }) =>
      attempt(decision, () => ({ decision, wishes, plans: this.#plansOf(decision.loop, wishes) })),
    );
    const levels = planned.flatMap(({ plans }) => plans[0]!.plan.top.levels);
    for (const { loop } of levels) if (!this.#counts.has(loop)) this.#counts.set(loop, countsOf(loop));
    const innermost = [...this.#counts.keys()].filter((loop) => loop.children.length === 0);
    this.#contested = settings.own ? [] : innermost.filter((loop) => !isUnsafeForLLVM(loop));
    const open = planned.toReversed().filter(({ decision, wishes, plans }) => {
      decision.isLeft = !wishes.isForced && !hasEdge(plans[0]!.plan) && this.#isTakenByLLVM(decision.loop);
      return !decision.isLeft;
    });
    for (const { decision } of open) this.#open.add(decision.loop);
    for (const { decision, wishes, plans } of open) {
      attempt(decision, () => this.#search(decision, wishes, plans));
      this.#open.delete(decision.loop);
    }
  }

  #plansOf(loop: Loop, wishes: Wishes): Planned[] {
    const planFor = (unitStrides: boolean): Plan | Refusal =>
      orRefusal(() => {
        const plan = planLoop(loop, { lanes: MAX_LANES, unitStrides });
        if (wishes.isSmall && (plan.checks.length > 0 || plan.needsScalarEnd))
          throw new Refusal("it would need a scalar copy, and its function is optimized for size");
        return plan;
      });
    const plain = planFor(false);
    const mayHelp = loop.children.length === 0 && hasFreeStride(loop);
    const plans = [plain, ...(mayHelp ? [planFor(true)] : [])].flatMap((plan, index) =>
      plan instanceof Refusal ? [] : [{ plan, unitStrides: index > 0 }],
    );
    if (plans.length === 0) throw plain;
    return plans;
  }

  #rivalOf(loop: Loop): Rival | undefined {
    const { pricer, keepCode } = this.settings;
    if (!this.#contested.includes(loop)) return undefined;
    const isWanted = (each: Loop): boolean =>
      each === loop || this.#open.has(each) || (each.parent !== undefined && this.#counts.has(each.parent));
    return (this.#rivals ??= rivalsOf(this.#contested.filter(isWanted), pricer, keepCode)).get(loop);
  }

  #workOf(loop: Loop): Work {
    if (!this.#works.has(loop)) this.#works.set(loop, this.settings.pricer.workOf(loop, loop.children.length === 0));
    return this.#works.get(loop)!;
  }

  #scalarTripOf(loop: Loop): ByCase {
    return tripOf(this.#workOf(loop), this.#counts.get(loop)!, (inner) => this.#bestOf(inner));
  }

  #bestOf(loop: Loop): ByCase {
    let best = this.#best.get(loop);
    if (!best) {
      const trip = this.#scalarTripOf(loop);
      const rival = this.#isTakenByLLVM(loop) ? this.#priceRival(loop, trip, undefined) : undefined;
      best = rival?.cycles ?? entryOf(trip, this.#counts.get(loop)!);
      this.#best.set(loop, best);
    }
    return best;
  }

  /** LLVM is taken to need the checks that we need, and they fail where an output is one of the inputs. */
  #priceRival(loop: Loop, scalarTrip: ByCase, plan: Plan | undefined): Decision["rival"] {
    const rival = this.#rivalOf(loop);
    if (!rival) return undefined;
    const counts = this.#counts.get(loop)!;
    const tripFor = (work: Work, lanes: number): ByCase =>
      tripOf(
        work,
        counts.map((count) => count / lanes),
        () => [],
      );
    const rest = rival.scalar ? tripFor(rival.scalar, 1) : scalarTrip;
    const lanes = rival.stages.map((stage) => stage.lanes);
    const alone = entryOf(rest, counts);
    if (lanes.length === 0) return { cycles: rival.scalar ? alone : byCase(() => 1), lanes, code: undefined };
    const stages = rival.stages.map((stage) => ({
      lanes: stage.lanes,
      finishes: rival.scalar ? 0 : 1,
      trip: tripFor(stage.work, stage.lanes),
      setup: 2,
    }));
    const checks = CHECK * (plan?.checks.length ?? 0);
    const cascade = { stages, checks, reserved: plan?.needsScalarEnd ? 1 : 0, least: rival.scalar ? lanes.at(-1)! : 1 };
    const failing = plan?.allowsInPlace ? IN_PLACE : 0;
    const cycles = cyclesOf(cascade, counts, rest).map((each, index) => each + failing * (alone[index]! - each));
    return { cycles, lanes, code: rival.code };
  }

  #isTakenByLLVM(loop: Loop): boolean {
    if (!this.#contested.includes(loop)) return false;
    return (this.#taken ??= takenByLLVM(this.#contested)).has(loop);
  }

  /** Drops the plans that cannot win whatever is built for them. Throws a `Refusal` if that is all of them. */
  #hopeful(loop: Loop, plans: readonly Planned[]): Planned[] {
    const roughTrip = (each: Loop): ByCase => tripOf(this.#workOf(each), this.#counts.get(each)!, rough);
    const rough = (inner: Loop): ByCase =>
      this.#best.get(inner) ??
      entryOf(roughTrip(inner), this.#counts.get(inner)!).map(
        (cycles) => cycles / (this.#isTakenByLLVM(inner) ? ROUGH_GAIN : 1),
      );
    const trip = roughTrip(loop);
    const { plan: first } = plans[0]!;
    if (
      first.serial.size > 0 &&
      meanRatio(
        byCase(() => this.#workOf(loop).chain),
        trip,
        "long",
      ) >= MARGIN
    ) {
      const phis = first.carried.map(({ phi }) => phi).filter((phi) => first.serial.has(phi));
      const advice =
        "Floats may be added in another order with -fassociative-math, or #pragma clang fp reassociate(on).";
      const hasFloats = phis.some(({ type }) => type.isFloatingPoint());
      throw new Refusal(
        "each iteration waits for a value from the one before it",
        phis,
        hasFloats ? advice : undefined,
      );
    }
    const countsIn = (each: Loop): ByCase => this.#counts.get(each)!;
    const hopeful = plans.filter(({ plan }) => meanRatio(floorOf(plan.top, plan, countsIn), trip, "long") < MARGIN);
    if (hopeful.length > 0) return hopeful;
    const scattered = [...first.accesses.values()].filter(({ stride, size }) => Math.abs(stride ?? Infinity) > size);
    throw new Refusal(
      "its accesses are not consecutive, and take most of its time",
      scattered.map(({ inst }) => inst),
    );
  }

  #search(decision: Decision, wishes: Wishes, plans: readonly Planned[]): void {
    const { loop } = decision;
    const { pricer, budget, keepCode } = this.settings;
    const hopeful = wishes.isForced ? plans : this.#hopeful(loop, plans);
    const counts = this.#counts.get(loop)!;
    const scalarTrip = this.#scalarTripOf(loop);
    const scalar = entryOf(scalarTrip, counts);
    const multiple = scalarEvolution(loop.function).tripMultiple(loop);
    const countsIn = (each: Loop): ByCase => this.#counts.get(each)!;
    const offers = hopeful.flatMap(({ plan, unitStrides }) => {
      const build = (stage: Stage): ReturnType<typeof tryStage> => tryStage(plan, stage, pricer, countsIn, keepCode);
      const shapes = searchShapes({
        plan,
        wishes,
        target: pricer.target,
        counts,
        scalarTrip,
        scalar,
        budget,
        multiple,
        build,
      });
      const holds = unitStrides ? UNIT_STRIDE : 1;
      return shapes.map((shape) => ({
        ...shape,
        unitStrides,
        cycles: shape.cycles.map((cycles, index) => holds * cycles + (1 - holds) * scalar[index]!),
        score: holds * shape.score + (1 - holds),
      }));
    });
    Object.assign(decision, { counts, scalar, offers: offers.sort((a, b) => a.score - b.score) });
    const [best] = offers;
    if (!best) {
      const reason = wishes.isForced ? "the width that its pragma asks for is not safe" : "no vector form fits it";
      throw new Refusal(reason);
    }

    const beats = (other: ByCase): boolean =>
      meanRatio(best.cycles, other) <= MARGIN &&
      meanRatio(best.cycles, other, "short") <= WORST.short &&
      meanRatio(best.cycles, other, "long") <= WORST.long;
    if (!wishes.isForced && !beats(scalar)) {
      decision.reason = "no vector form is enough faster than the loop as it is";
      return;
    }
    const { plan } = plans[0]!;
    const hasRival = this.#isTakenByLLVM(loop) || plan.accesses.size >= STRAIGHT_LINE_ACCESSES;
    const rival = hasRival ? this.#priceRival(loop, scalarTrip, plan) : undefined;
    if (rival) decision.rival = rival;
    if (rival && !beats(rival.cycles) && (rival.lanes.length > 0 || !wishes.isForced))
      decision.reason = "LLVM's vectorizers do about as well";
    else decision.chosen = best;
    this.#best.set(loop, decision.chosen?.cycles ?? rival!.cycles);
  }
}
