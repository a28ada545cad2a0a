// Compares two builds by the outcome of each optimization.
import { compileFilter, passOf } from "../query/filter.js";
import type { RemarkFilter } from "../query/filter.js";
import { compareRemarks, messageOf, notesOn, printable } from "../query/merge.js";
import type { DisplayOptions } from "../query/merge.js";
import { formatLocation } from "../remark.js";
import type { Remark } from "../remark.js";
import { matchBuilds } from "./match.js";
import { FRAME, Outcomes } from "./outcomes.js";
import type { Measure, Site } from "./outcomes.js";

/** An optimization that only one of the builds did. */
export interface OutcomeChange {
  readonly change: "regressed" | "improved";
  /** What the old build says of the site; undefined if nothing. */
  readonly before: Remark | undefined;
  /** What the new build says of the site; undefined if nothing. */
  readonly after: Remark | undefined;
  /** The pass's analysis of that line or loop, in the build that missed it. */
  readonly reason: Remark | undefined;
}

/** A number that differs between the builds. */
export interface MeasureChange {
  readonly change: "changed";
  /** Undefined where a build reports nothing because the number is 0. */
  readonly before: Remark | undefined;
  readonly after: Remark | undefined;
  readonly measure: Measure;
  readonly from: number;
  readonly to: number;
  /** Narrower vectors, or more stack, spills or reloads. The other counts are neither good nor bad. */
  readonly isWorse: boolean;
}

/** How two builds differ. Each list of changes has the hottest first. */
export interface RemarkDiff {
  readonly regressed: readonly OutcomeChange[];
  readonly improved: readonly OutcomeChange[];
  readonly changed: readonly MeasureChange[];
  /** Symbols that only the old build mentions, and so were not compared. */
  readonly removedFunctions: readonly string[];
  /** Symbols that only the new build mentions. */
  readonly addedFunctions: readonly string[];
}

/** The sign of a change for the worse. */
const WORSE: Readonly<Record<Measure, number>> = {
  "vector-width": -1,
  "interleave-count": 0,
  "unroll-count": 0,
  "stack-size": 1,
  spills: 1,
  reloads: 1,
};

/**
 * Compares outcomes, not records. Pass whole builds and give the filter here: the remarks that it
 * leaves out still show how lines moved. As in `filterRemarks`, system headers must be asked for.
 */
export function diffRemarks(before: Iterable<Remark>, after: Iterable<Remark>, filter: RemarkFilter = {}): RemarkDiff {
  return compareBuilds(before, after)(filter);
}

/** Compares once, and gives a function that shows the result through any filter. */
export function compareBuilds(before: Iterable<Remark>, after: Iterable<Remark>): (filter: RemarkFilter) => RemarkDiff {
  const [old, current] = [new Outcomes(before), new Outcomes(after)];
  if (old.hasLocations !== current.hasLocations) for (const build of [old, current]) build.dropLocations();
  const forward = matchBuilds(old, current);
  const regressed = forward.losses.map(({ passed, missed, reason }): OutcomeChange => ({
    change: "regressed",
    before: passed,
    after: missed,
    reason,
  }));
  const improved = matchBuilds(current, old).losses.map(({ passed, missed, reason }): OutcomeChange => ({
    change: "improved",
    before: missed,
    after: passed,
    reason,
  }));
  const changed = forward.pairs.flatMap(([from, to]) => compareMeasures(from, to));

  return (filter) => {
    const isShown = compileFilter(filter);
    const claim = (build: Outcomes, remark: Remark | undefined): Remark | undefined =>
      filter.systemHeaders === true ? remark : remark && build.owners.claim(remark);
    const isOfPlace = compileFilter({ function: filter.function, path: filter.path });
    const isInView = (remark: Remark | undefined): boolean => remark !== undefined && isOfPlace(remark);
    const select = <T extends OutcomeChange | MeasureChange>(changes: T[]): T[] =>
      changes
        .flatMap((change) => {
          const [from, to] = [claim(old, change.before), claim(current, change.after)];
          if (![from, to].some((remark) => remark && isShown(remark))) return [];
          return [{ ...change, before: from ?? change.before, after: to ?? change.after }];
        })
        .sort((a, b) => compareRemarks(subjectOf(a), subjectOf(b)));
    const onlyIn = (build: Outcomes, other: Outcomes): string[] =>
      [...build.functions]
        .filter(([name, { example }]) => !other.functions.has(name) && isInView(claim(build, example)))
        .map(([, { example }]) => example.function)
        .sort();
    return {
      regressed: select(regressed),
      improved: select(improved),
      changed: select(changed),
      removedFunctions: onlyIn(old, current),
      addedFunctions: onlyIn(current, old),
    };
  };
}

/** The remark at whose place a change is shown. */
export function subjectOf(change: OutcomeChange | MeasureChange): Remark {
  return (change.after ?? change.before)!;
}

function compareMeasures(old: Site, current: Site): MeasureChange[] {
  const changes: MeasureChange[] = [];
  for (const measure of new Set([...old.readings.keys(), ...current.readings.keys()])) {
    const [before, after] = [old.readings.get(measure), current.readings.get(measure)];
    // The register allocator says nothing of spills when there are none.
    if (!(before && after) && (old.topic !== FRAME || measure === "stack-size")) continue;
    const [from, to] = [before?.value ?? 0, after?.value ?? 0];
    if (from === to) continue;
    const isWorse = Math.sign(to - from) === WORSE[measure];
    changes.push({ change: "changed", before: before?.remark, after: after?.remark, measure, from, to, isWorse });
  }
  return changes;
}

/** Gives a change as a `file:line:column:` line, at its place in the new build if it has one. */
export function formatChange(change: OutcomeChange | MeasureChange, options: DisplayOptions = {}): string {
  return printable(`${formatLocation(subjectOf(change).location)}: ${describeChange(change, options)}`);
}

/** All of a change's line but its place. */
export function describeChange(change: OutcomeChange | MeasureChange, options: DisplayOptions): string {
  const say = (remark: Remark | undefined): string => (remark ? messageOf(remark, options) : "no remark");
  let text: string;
  if (change.change === "changed") {
    text = `${change.measure.replace("-", " ")} ${change.from} -> ${change.to}${change.isWorse ? ", worse" : ""}`;
  } else if (change.change === "regressed") text = `${say(change.before)} -> ${say(change.reason ?? change.after)}`;
  else text = `${say(change.reason ?? change.before)} -> ${say(change.after)}`;
  const subject = subjectOf(change);
  return `${change.change}: ${text} [${[passOf(subject), ...notesOn(subject, options)].join(", ")}]`;
}
