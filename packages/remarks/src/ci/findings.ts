// Remarks and changes as what a CI system shows: a rule, a level, a text and a place in the repository.
import { describeChange, subjectOf } from "../diff/diff.js";
import type { MeasureChange, OutcomeChange } from "../diff/diff.js";
import { identityOf } from "../diff/outcomes.js";
import { passOf } from "../query/filter.js";
import { describeRemark, familyOf, speller } from "../query/merge.js";
import type { DisplayOptions } from "../query/merge.js";
import { normalizePath } from "../query/paths.js";
import { renamed } from "../query/sources.js";
import type { Remark, RemarkLocation } from "../remark.js";

/** One annotation. */
export interface Finding {
  readonly rule: string;
  readonly level: "error" | "warning" | "note";
  readonly text: string;
  readonly function: string;
  /** Relative to the source root, where it lies inside. */
  readonly location: RemarkLocation | undefined;
  /** What stays the same when lines move. Findings that share it are told apart by their order in the file. */
  readonly identity: string;
}

/** How to spell names and paths. */
export interface FindingOptions extends DisplayOptions {
  readonly fromRoot: (path: string) => string;
}

/** A missed optimization is a warning, and any other remark a note. */
export function findingOfRemark(remark: Remark, options: FindingOptions): Finding {
  const level = familyOf(remark) === "missed" ? "warning" : "note";
  return finding(`${passOf(remark)}/${remark.name}`, level, describeRemark(remark, options), remark, remark, options);
}

/** A regression is an error, a number that got worse a warning, and any other change a note. */
export function findingOfChange(change: OutcomeChange | MeasureChange, options: FindingOptions): Finding {
  const subject = subjectOf(change);
  const rule = `${passOf(subject)}/${change.change === "changed" ? change.measure : change.change}`;
  const isWorse = change.change === "changed" && change.isWorse;
  const level = change.change === "regressed" ? "error" : isWorse ? "warning" : "note";
  const optimization = change.change === "regressed" ? change.before! : subject;
  return finding(rule, level, describeChange(change, options), subject, optimization, options);
}

function finding(
  rule: string,
  level: Finding["level"],
  text: string,
  subject: Remark,
  { kind, args }: Remark,
  options: FindingOptions,
): Finding {
  const recorded = renamed(subject).location;
  const location = recorded && { ...recorded, file: options.fromRoot(normalizePath(recorded.file)) };
  // The numbers in a message are costs, counts and line offsets, which drift.
  const words = args.map(({ key, value }) =>
    key === "Callee" ? identityOf(value) : identityOf(value).replace(/-?\d+/g, ""),
  );
  return {
    rule,
    level,
    text: location?.line === 0 ? `${text} (line unknown)` : text,
    function: speller(options)(subject.function),
    location,
    identity: JSON.stringify([rule, kind, location?.file, identityOf(subject.function), words.join("")]),
  };
}
