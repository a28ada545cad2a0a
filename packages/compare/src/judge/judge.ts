// Tries inputs on two versions until one shows a difference, or enough have shown none.
//
// An input counts only if the original is defined on it, down every way that its open choices allow. It shows a
// difference only if the new version's run fits none of those ways.
import type * as llvm from "@llvm-ts/llvm-core";
import type { Input, Recipe } from "../inputs/input.js";
import { Search, shrink } from "../inputs/search.js";
import type { Piece } from "../interpreter/code.js";
import type { Run } from "../interpreter/run.js";
import type { Settings } from "../options.js";
import { POISON } from "../values/value.js";
import { Stop } from "../values/stop.js";
import { type Example, exampleOf, originOf } from "../example.js";
import { changedBlocks, labelsOf } from "./changed.js";
import { differenceBetween, Incomparable } from "./refinement.js";
import type { Session } from "./session.js";

/** What one input has shown. `unsure` is a difference that fast-math flags may excuse. */
type Finding = { input: Input } & (
  | { kind: "agrees" }
  | { kind: "differs" | "unsure"; text: string; at: llvm.Instruction | undefined }
  | { kind: "dropped"; stop: Pick<Stop, "kind" | "reason"> }
);

/** A verdict, before it is given its function's name. */
export type Ruling = { inputs: number; unreached: string[] } & (
  | { verdict: "same" }
  | { verdict: "different"; difference: string; input: Example }
  | { verdict: "not-checked"; reason: string }
);

/** The first inputs get this few instructions, so that those that never end cost little. */
const FIRST_STEPS = 50_000;
const MIN_STEPS = 1000;
/** While a changed block has seen few inputs, up to this many times the trials are made. */
const PERSISTENCE = 12;
const ENOUGH_INPUTS = 32;
/** The new version may take this many times the original's instructions, and at least `Settings.steps`. */
const SLOWDOWN = 20;

export class Judge {
  readonly #session: Session;
  readonly #settings: Settings;
  readonly #search: Search;
  /** The blocks that any run has entered. */
  readonly #explored: Set<number> = new Set();
  /** For each block of the new version, the seeds of the inputs that counted and entered it. Those of one seed are much alike. */
  readonly #visits: Set<number>[] = [];
  /** The changed blocks that too few have entered, once the usual trials are over. */
  #wanted: number[] = [];
  #changed: Set<llvm.BasicBlock> | undefined;
  #steps: number;
  /** The instructions of the original on the longest input that it has returned on. */
  #longest: number = 0;

  constructor(session: Session, settings: Settings) {
    this.#session = session;
    this.#settings = settings;
    this.#search = new Search(session.params, session.survey, settings.seed, settings.sizes);
    this.#steps = Math.min(FIRST_STEPS, settings.steps);
  }

  rule(): Ruling {
    let inputs = 0;
    let unsure: (Finding & { text: string }) | undefined;
    const stops: Pick<Stop, "kind" | "reason">[] = [];
    for (const { finding, isMadeUp } of this.#findings(() => inputs)) {
      if (finding.kind === "agrees") inputs++;
      else if (finding.kind === "dropped") stops.push(finding.stop);
      else if (finding.kind === "unsure") unsure ??= finding;
      else return this.#blame(finding, isMadeUp, inputs + 1);
    }
    const common = { inputs, unreached: this.#unreachedLabels() };
    if (unsure) {
      const example = exampleOf(this.#session, unsure.input);
      return {
        verdict: "not-checked",
        reason: `its fast-math flags allow other results, and ${unsure.text}, on input ${example.description}`,
        ...common,
      };
    }
    if (inputs > 0) return { verdict: "same", ...common };
    const stop =
      stops.find(({ kind }) => kind === "unsupported") ?? stops.find(({ kind }) => kind === "limit") ?? stops[0];
    return { verdict: "not-checked", reason: excuse(stop, this.#settings.trials > 0), ...common };
  }

  *#findings(counted: () => number): Generator<{ finding: Finding; isMadeUp: boolean }> {
    const session = this.#session;
    const { inputs, trials, steps, seed } = this.#settings;
    for (const given of inputs) {
      const { recipe, args } = originOf(given, { seed, style: "whole", overrides: new Map(), isInitial: true });
      yield { finding: this.#try(session.open(recipe, args), steps), isMadeUp: false };
    }
    let [made, slow] = [0, 0];
    const plan = this.#search.plan();
    const budget = session.steps + 4 * steps;
    if (trials === 0) return;
    while (session.steps < budget) {
      const planned = plan.next();
      const isWanting = made >= trials && planned.done;
      if (isWanting) this.#wanted = this.#changedBelow(ENOUGH_INPUTS).map(([, { number }]) => number);
      if (isWanting && (made >= PERSISTENCE * trials || (counted() >= ENOUGH_INPUTS && this.#wanted.length === 0)))
        break;
      const recipe = planned.done ? this.#search.next(isWanting ? 0.7 : 0.2) : planned.value;
      const limit = recipe.isHasty || (planned.done && counted() > 0) ? this.#hastySteps : this.#steps;
      const finding = this.#try(session.open(recipe), limit);
      made++;
      // Loops whose counts are constants may need more than the first inputs got.
      if (finding.kind === "dropped" && finding.stop.kind === "limit" && ++slow === 3 && counted() === 0)
        this.#steps = steps;
      yield { finding, isMadeUp: true };
      // Nothing was made up, so every other input is this one again.
      if (
        finding.input.cells.length === 0 &&
        finding.input.variables.size === 0 &&
        !finding.input.recipe.isInitial &&
        slow === 0
      )
        return;
    }
    const end = session.steps + steps;
    for (const recipe of this.#search.closing()) {
      if (session.steps >= end) return;
      yield { finding: this.#try(session.open(recipe), this.#hastySteps), isMadeUp: true };
    }
  }

  /** A random count is often huge, so such an input may take only a few times as long as any that has counted. */
  get #hastySteps(): number {
    return Math.min(this.#steps, MIN_STEPS + 3 * this.#longest);
  }

  #try(input: Input, steps: number): Finding {
    const shaped = this.#session.shape(input, steps);
    const { size } = this.#explored;
    this.#enter(shaped.runs, 0);
    let finding: Finding = shaped.stop
      ? { input, kind: "dropped", stop: shaped.stop }
      : this.#compare(input, steps, false);
    if (this.#explored.size > size) this.#search.keep(input);
    if (finding.kind === "unsure" && !isExact(input))
      finding = { input, kind: "dropped", stop: { kind: "limit", reason: "its fast-math flags allow other results" } };
    return finding;
  }

  /** `side` keeps the numbers of the two versions apart. */
  #enter(runs: readonly Run[], side: 0 | 1): void {
    for (const run of runs) for (const number of run.entered) this.#explored.add(2 * number + side);
  }

  #compare(input: Input, steps: number, isAlternative: boolean): Finding {
    const session = this.#session;
    const dropped = (stop: Pick<Stop, "kind" | "reason">): Finding => ({ input, kind: "dropped", stop });
    const { runs, stop } = session.explore(input, steps, isAlternative);
    if (stop) return dropped(stop);
    this.#longest = Math.max(this.#longest, runs[0]!.steps, input.cells.length);
    const after = session.run(
      session.after,
      input,
      Math.max(SLOWDOWN * runs[0]!.steps, this.#settings.steps),
      isAlternative,
    );
    this.#enter([after], 1);
    if (after.stop?.kind === "unsupported" || (after.stop?.kind === "limit" && after.stepsLeft >= 0))
      return dropped(after.stop);
    let differences: (string | undefined)[];
    try {
      differences = runs.map((run) => differenceBetween(run, after, session.result));
    } catch (error) {
      if (error instanceof Incomparable) return dropped({ kind: "limit", reason: error.reason });
      if (error instanceof Stop) return dropped(error);
      throw error;
    }
    const isSame = differences.includes(undefined);
    if (!isSame && !isAlternative && [after, ...runs].some((run) => run.hasAlternative)) {
      const second = this.#compare(input, steps, true);
      if (second.kind === "agrees" || second.kind === "dropped") return second;
    }
    const isRelaxed = runs.some((run) => run.isRelaxed);
    // Poison in makes poison of so much that such an input says little of the blocks that it goes through.
    if ((isSame || !isRelaxed || isExact(input)) && !input.cells.some(({ value }) => value === POISON)) {
      for (const number of after.entered) (this.#visits[number] ??= new Set()).add(input.recipe.seed);
      if (this.#wanted.some((number) => after.entered.has(number))) this.#search.keep(input);
    }
    if (isSame) return { input, kind: "agrees" };
    const kind = isRelaxed && (after.isComplete || !isExact(input)) ? "unsure" : "differs";
    return {
      input,
      kind,
      text: differences[0]!,
      at: differences[0]!.startsWith("it now has") ? after.stop?.at : undefined,
    };
  }

  #blame(
    found: Finding & { text: string; at: llvm.Instruction | undefined },
    isMadeUp: boolean,
    inputs: number,
  ): Ruling {
    const session = this.#session;
    const budget = session.steps + this.#settings.steps;
    const attempt = (recipe: Recipe): typeof found | undefined => {
      const finding = session.steps < budget ? this.#try(session.open(recipe), this.#steps) : undefined;
      return finding?.kind === "differs" ? finding : undefined;
    };
    const { input, text, at } = isMadeUp ? shrink(found, attempt) : found;
    const place = at
      ? `, at "${at
          .toString()
          .trim()
          .replace(/, ![\w.]+ !.*/, "")}"`
      : "";
    return {
      verdict: "different",
      difference: text + place,
      input: exampleOf(session, input),
      inputs,
      unreached: this.#unreachedLabels(),
    };
  }

  /** The changed blocks that fewer than so many inputs have entered. */
  #changedBelow(visits: number): [llvm.BasicBlock, Piece][] {
    const { before, after } = this.#session;
    const rare = [...after.codeOf(after.fn).pieces].filter(
      ([, piece]) => (this.#visits[piece.number]?.size ?? 0) < visits && !piece.isDeadEnd,
    );
    if (rare.length === 0) return [];
    const changed = (this.#changed ??= changedBlocks(before.fn, after.fn));
    return rare.filter(([block]) => changed.has(block));
  }

  #unreachedLabels(): string[] {
    const blocks = this.#changedBelow(1).map(([block]) => block);
    const labels = blocks.length > 0 ? labelsOf(this.#session.after.fn) : undefined;
    return blocks.map((block) => labels!.get(block)!);
  }
}

/** Whether its real numbers are small and whole, so that their sums come out the same in any order, or are the user's. */
function isExact({ recipe, cells }: Input): boolean {
  return (
    recipe.style === "whole" && cells.every(({ key, form }) => form.kind === "integer" || !recipe.overrides.has(key))
  );
}

/** Why a function could not be run at all. */
export function excuse(stop: Pick<Stop, "kind" | "reason"> | undefined, isMadeUp: boolean): string {
  if (!stop) return "there was no input to try";
  if (stop.kind === "unsupported")
    return stop.reason.startsWith("its ") ? stop.reason : `it cannot be run, since it has ${stop.reason}`;
  const cause = stop.kind === "undefined" ? `its behaviour is undefined: ${stop.reason}` : stop.reason;
  return `no ${isMadeUp ? "made-up " : ""}input let it return (${cause})`;
}
