// The search among the vector forms of one loop: first the width, then the number of vectors, then the remainder.
import * as sbx from "@llvm-ts/sandbox-ir";
import { countOf } from "../build/bundle.js";
import { allows, type Stage } from "../build/stages.js";
import { singleStepOf } from "../plan/carried.js";
import type { Plan } from "../plan/plan.js";
import { type ByCase, cyclesOf, meanRatio } from "./counts.js";
import { MAX_LANES, type Wishes } from "./hints.js";
import type { Target } from "./price.js";
import type { Trial } from "./trial.js";

/** Vector loops that together take the place of a scalar one. */
export interface Shape {
  readonly stages: readonly Stage[];
  /** From entering the loop to leaving it. */
  readonly cycles: ByCase;
  /** Its cycles as a share of the scalar loop's, with a little added for its size. */
  readonly score: number;
  readonly code: string | undefined;
}

/** What the search knows of a loop. */
export interface Setting {
  readonly plan: Plan;
  readonly wishes: Wishes;
  readonly target: Target;
  readonly counts: ByCase;
  readonly scalarTrip: ByCase;
  readonly scalar: ByCase;
  /** The most vector loops that may be built. */
  readonly budget: number;
  /** A number that always divides the count. */
  readonly multiple: number;
  build(stage: Stage): Trial;
}

/** The cycles of one run-time check. */
export const CHECK = 1.5;
/** How often a function that could be called with its output as an input is taken to be. */
export const IN_PLACE = 1 / 12;
/** A shape must be twice as fast to be worth this many instructions more. */
const INSTRUCTIONS_PER_DOUBLING = 2500;
/** Each lane of a strided access in an outer loop is a stream of its own, and caches follow only so many. */
const MAX_STREAMS = 16;

/** The number of jammed iterations that is tried first. */
const JAM = 4;

/** Such as "4 × 8 lanes, then 8 lanes under a mask". */
export function describeStages(stages: readonly Stage[]): string {
  const ends = { leave: "", mask: " under a mask", overlap: " that step back at the end" };
  return stages
    .map(({ width, parts, end, sumsEachTrip }) => {
      const lanes = width === 1 ? `${parts} jammed iterations` : `${parts > 1 ? `${parts} × ` : ""}${width} lanes`;
      return lanes + ends[end] + (sumsEachTrip ? " (summed in each trip)" : "");
    })
    .join(", then ");
}

/** The widths that fill a register with the widest and with the narrowest values, at most four times apart. */
function widthsOf({ plan, wishes, target, counts }: Setting): number[] {
  if (wishes.width) return [wishes.width];
  const types = [
    ...[...plan.accesses.values()].filter(({ stride }) => stride !== 0).map(({ size }) => 8 * size),
    ...plan.carried.filter(({ role }) => role !== "induction").map(({ phi }) => phi.type.primitiveSizeInBits || 64),
  ].map((bits) => 2 ** Math.ceil(Math.log2(Math.max(8, bits))));
  const most = 2 ** Math.floor(Math.log2(Math.min(plan.maxLanes, Math.max(...counts))));
  const widths = [];
  for (let bits = Math.max(...types); bits >= Math.min(...types); bits /= 2)
    widths.push(Math.min(most, target.registerBits / bits));
  const all = [...new Set(widths)].filter((width) => width > 1);
  return all.length > 2 ? [all.at(-3)!, all.at(-1)!] : all;
}

function hasWideningSum({ carried }: Plan): boolean {
  return carried.some(
    (each) => each.role === "reduction" && singleStepOf(each.reduction)?.input instanceof sbx.CastInst,
  );
}

/** Whether we have a form for an innermost loop that LLVM's vectorizer lacks. If not, ours would be much the same. */
export function hasEdge(plan: Plan): boolean {
  return (
    plan.allowsInPlace || hasWideningSum(plan) || plan.carried.some(({ role }) => role === "scan" || role === "choice")
  );
}

/** Every shape that was priced, the best first. */
export function searchShapes(setting: Setting): Shape[] {
  const { plan, wishes, counts, scalar, scalarTrip } = setting;
  const isOuter = plan.top.children.length > 0;
  const streams = [...plan.accesses.values()].filter(
    ({ inst, stride }) => stride === undefined && plan.top.childWith(inst.parent),
  ).length;
  const trials = new Map<string, Trial>();

  const widths = widthsOf(setting);
  const trips = new Map<string, ByCase>();

  // Only what could change the cleaned-up code is built. More vectors repeat its work, a narrower remainder does a
  // share of it, and stepping back adds two instructions.
  const trialOf = (stage: Stage): (Omit<Trial, "tripWith"> & { trip: ByCase }) | undefined => {
    const isJammed = stage.width === 1;
    const width = isJammed ? 1 : (widths.findLast((each) => each <= stage.width) ?? widths[0]!);
    const built: Stage = {
      ...stage,
      width: stage.sumsEachTrip ? widths.at(-1)! : width,
      parts: isJammed ? (wishes.parts ?? Math.min(JAM, plan.maxLanes)) : 1,
      end: stage.end === "mask" ? "mask" : "leave",
    };
    const key = describeStages([built]);
    if (!trials.has(key) && trials.size < setting.budget) trials.set(key, setting.build(built));
    const trial = trials.get(key);
    if (!trial) return undefined;
    const copies = (stage.parts / built.parts) * Math.max(stage.width / built.width, 1 / trial.widest);
    const trip = trips.get(key + copies) ?? trial.tripWith(copies);
    trips.set(key + copies, trip);
    return { ...trial, trip, size: trial.size * (0.4 + 0.6 * copies) };
  };
  const price = (stages: readonly Stage[]): Shape | undefined => {
    const isAllowed = (stage: Stage): boolean =>
      allows(plan, stage) &&
      countOf(stage) <= MAX_LANES &&
      (wishes.isForced || streams * countOf(stage) <= MAX_STREAMS);
    if (!stages.every(isAllowed)) return undefined;
    const built = stages.map(trialOf).filter((trial) => trial !== undefined);
    if (built.length < stages.length) return undefined;
    const overlaps = stages.at(-1)!.end === "overlap";
    const extra = overlaps ? plan.repeatChecks()!.length : 0;
    const finishes = { leave: 0, mask: 1, overlap: extra > 0 ? 1 - IN_PLACE : 1 };
    const cascade = {
      stages: stages.map((stage, index) => ({
        lanes: countOf(stage),
        finishes: finishes[stage.end],
        trip: built[index]!.trip.map((cycles) => cycles + (stage.end === "overlap" ? 0.75 : 0)),
        setup: built[index]!.setup,
      })),
      checks: CHECK * (plan.checks.length + extra),
      reserved: plan.needsScalarEnd ? 1 : 0,
      least: Math.min(...stages.map((stage) => (stage.end === "mask" ? 1 : countOf(stage)))),
    };
    const cycles = cyclesOf(cascade, counts, scalarTrip);
    const size = built.reduce((sum, trial) => sum + trial.size, 6 * extra);
    const score = meanRatio(cycles, scalar) * 2 ** (size / INSTRUCTIONS_PER_DOUBLING);
    return { stages, cycles, score, code: built[0]!.code };
  };
  const ranked = (shapes: readonly (Shape | undefined)[]): Shape[] =>
    shapes.filter((shape) => shape !== undefined).sort((a, b) => a.score - b.score);

  const firstEnd = (stage: Omit<Stage, "end">): Stage => {
    const isWhole = !plan.needsScalarEnd && setting.multiple % countOf(stage) === 0;
    return { ...stage, end: wishes.masks || (wishes.isSmall && !isWhole) ? "mask" : "leave" };
  };
  const parts = wishes.parts ?? 1;
  const firsts = widths.map((width) => firstEnd({ width, parts }));
  if (hasWideningSum(plan) && firsts.length > 0) firsts.push({ ...firsts.at(-1)!, sumsEachTrip: true });
  // Jamming can beat vectors only where they would have to be put together lane by lane.
  const isScattered = [...plan.accesses.values()].some(({ stride, size }) => Math.abs(stride ?? Infinity) > size);
  const mayJam = wishes.mayJam && !wishes.width && wishes.parts !== 1 && !wishes.isSmall;
  if (isOuter && mayJam && (isScattered || !plan.hasVectorTypes || wishes.isForced))
    firsts.push(firstEnd({ width: 1, parts: wishes.parts ?? Math.min(JAM, plan.maxLanes) }));
  const shapes = ranked(firsts.map((stage) => price([stage])));
  const [best] = shapes;
  if (!best || wishes.isSmall || wishes.masks) return shapes;
  if (meanRatio(best.cycles, scalar, "long") > 1 && !wishes.isForced) return shapes;

  const narrow = best.stages[0]!;
  const half: Stage = { ...narrow, width: Math.max(narrow.width / 4, Math.min(4, narrow.width)), parts: 1 };
  // A few scalar iterations of an innermost loop cost less than masked accesses, unless those are native.
  const mayMask = wishes.masks !== false && (isOuter || setting.target.hasMasks);
  const withRemainders = (main: Stage): (Shape | undefined)[] => {
    const one: Stage = { ...main, parts: main.width === 1 ? 2 : 1 };
    const rests = [one, ...(half.width < main.width ? [half] : [])].filter((rest) => countOf(rest) < countOf(main));
    const ends: Stage["end"][] = mayMask && main.width > 1 ? ["leave", "overlap", "mask"] : ["leave", "overlap"];
    return [
      price([main]),
      price([{ ...main, end: "overlap" }]),
      ...rests.flatMap((rest) =>
        ends.filter((end) => end !== "mask" || rest === one).map((end) => price([main, { ...rest, end }])),
      ),
    ];
  };
  const found = ranked(withRemainders(narrow)).slice(0, 1);
  for (let more = 2 * narrow.parts; !wishes.parts && more <= (isOuter ? 8 : 4); more *= 2) {
    const [next] = ranked(withRemainders({ ...narrow, parts: more }));
    if (!next) break;
    const before = found.at(-1)!;
    found.push(next);
    if (meanRatio(next.cycles, before.cycles, "long") > 0.98) break;
  }
  return ranked([...found, ...shapes.slice(1)]);
}
