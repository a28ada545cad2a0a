// Is it still right?
import * as sbx from "@llvm-ts/sandbox-ir";
import type * as llvm from "@llvm-ts/llvm-core";
import type { Example } from "./example.js";
import { excuse, Judge } from "./judge/judge.js";
import { Session } from "./judge/session.js";
import { type CompareOptions, type Settings, settingsOf } from "./options.js";
import { Stop } from "./values/stop.js";
import { changedIn, type Version, Versions } from "./versions.js";

/** What every verdict says. */
export interface VerdictBase {
  /** The name of the function, as the new version has it. */
  readonly function: string;
  /** How many inputs counted: those on which the original is defined. */
  readonly inputs: number;
  /** The labels of the new version's changed blocks that none of those inputs reached. */
  readonly unreached: readonly string[];
}

/** The new version refines the original on every input that was tried. */
export interface Same extends VerdictBase {
  readonly verdict: "same";
}

/** On `input` the new version does what the original cannot. */
export interface Different extends VerdictBase {
  readonly verdict: "different";
  readonly difference: string;
  readonly input: Example;
}

/** Nothing can be said, for this reason. */
export interface NotChecked extends VerdictBase {
  readonly verdict: "not-checked";
  readonly reason: string;
}

/** How two versions of a function compare. */
export type Verdict = Same | Different | NotChecked;

/** The worst verdict on the functions that a checkpoint has changed, and then all of them. */
export type CheckpointVerdict = Verdict & { readonly functions: readonly Verdict[] };

function judge(before: llvm.Function, after: llvm.Function, settings: Settings, arePartial: boolean): Verdict {
  try {
    return {
      function: after.name,
      ...new Judge(new Session(before, after, { ...settings, arePartial }), settings).rule(),
    };
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return { function: after.name, verdict: "not-checked", reason: excuse(error, true), inputs: 0, unreached: [] };
  }
}

/** Runs two versions of a function on the same inputs, and says whether the second refines the first. */
export function compare(before: Version, after: Version, options?: CompareOptions): Verdict;
/** Compares each function that an open checkpoint has changed with what it was when that was opened. */
export function compare(checkpoint: sbx.Checkpoint, options?: CompareOptions): CheckpointVerdict;
export function compare(
  first: Version | sbx.Checkpoint,
  second?: Version | CompareOptions,
  third?: CompareOptions,
): Verdict | CheckpointVerdict {
  if (!(first instanceof sbx.Checkpoint)) {
    using versions = new Versions();
    const [before, after] = [versions.take(first), versions.take(second)];
    return judge(before, after, settingsOf(third), versions.arePartial);
  }
  const settings = settingsOf(second as CompareOptions | undefined);
  const functions = changedIn(first).map((fn) => {
    using versions = new Versions();
    return judge(
      first.inspectBefore(() => versions.take(fn)),
      versions.take(fn),
      settings,
      true,
    );
  });
  const rank = ({ verdict, unreached }: Verdict): number =>
    ({ different: 3, "not-checked": 2, same: Math.sign(unreached.length) })[verdict];
  const worst = functions.toSorted((a, b) => rank(b) - rank(a))[0] ?? {
    function: "",
    verdict: "same",
    inputs: 0,
    unreached: [],
  };
  return { ...worst, functions };
}
