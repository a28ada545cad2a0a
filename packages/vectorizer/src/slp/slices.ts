// Finds the best way to cut a seed into vectors. Each way is a checkpoint, with one inside it for each of its slices.
import type * as sbx from "@llvm-ts/sandbox-ir";
import { type Fault, unlike, unprofitable } from "./fault.js";
import type { Plan } from "./pack/choices.js";
import { floorPowerOfTwo, range } from "./pack/lanes.js";
import type { Workspace } from "./pack/workspace.js";
import { type Attempt, overrule } from "../results.js";
import type { Seed } from "./seeds/seed.js";
import { apply, type Stash, tryOut } from "./trial.js";
import { bestVariant, type Settings, type Variant } from "./variants.js";

/** From the first root up to the second, which is left out. */
type Slice = readonly [start: number, end: number];

/** The best that was found for a slice. It is stashed, and has no stash if it gains nothing. */
interface Outcome {
  readonly attempt: Attempt;
  readonly gain: number;
  readonly stash?: Stash;
  /** No other way to cut the slice is worth trying. */
  readonly isFinal?: boolean;
}

/** One way to search a slice. It gives nothing if it does not apply. */
type Way = () => Outcome | undefined;

const nameOf = ([start, end]: Slice): string => `lanes ${start}-${end - 1}`;

/** Attempts that stand or fall with one of them. */
function groupOf({ code: _code, ...decisive }: Attempt, label: string, children: Attempt[]): Attempt {
  return { ...decisive, label, children };
}

function cutEvery(width: number, [start, end]: Slice): Slice[] {
  return range(Math.ceil((end - start) / width)).map((index) => [
    start + index * width,
    Math.min(end, start + (index + 1) * width),
  ]);
}

/** The search from one seed. */
export class SliceSearch {
  /** The best plan for each slice that has been searched. */
  readonly #tried = new Map<string, Plan>();
  /** The best way to build the first full vector, if it was tried with no other slice in place and did not pay. */
  #opener: Variant | undefined;
  /** Why the first slice that gained nothing did not. */
  firstFault: Fault | undefined;

  constructor(
    readonly space: Workspace,
    readonly seed: Seed,
    readonly settings: Settings,
  ) {}

  /** Applies the best that it finds, and returns all that it tried. */
  run(): Attempt[] {
    const count = this.seed.roots.length;
    const all: Slice = [0, count];
    const ways: Way[] = [() => this.#halving(all)];
    const breaks = range(count).filter(
      (lane) => lane === 0 || this.seed.affinity?.(this.seed.roots[lane - 1]!, this.seed.roots[lane]!) === 0,
    );
    if (count > 2 && breaks.length > 1 && breaks.length < count) {
      ways.push(() =>
        this.#inTurn(
          "cut where the lanes differ",
          breaks.map((start, index) => [start, breaks[index + 1] ?? count]),
        ),
      );
    }
    if (count > 3 && count % 3 === 0) ways.push(() => this.#inTurn("in threes", cutEvery(3, all)));
    if (count >= 2 * this.seed.width && count > 2 && !this.settings.judge) ways.push(() => this.#investing(all));
    const outcomes = [this.#keep(this.#bestOf("all lanes", ways))];
    // What is left may still hold a slice that begins at an odd place.
    for (const width of this.settings.budget > 1 ? [4, 2] : []) {
      for (let start = 0; start + width <= count && width <= this.seed.width; start++) {
        const slice: Slice = [start, start + width];
        if (!this.#tried.has(nameOf(slice)) && this.#roots(slice)) outcomes.push(this.#keep(this.#whole(slice)));
      }
    }
    return outcomes.map(({ attempt }) => attempt);
  }

  /** The roots of a slice, unless another slice has taken one. */
  #roots(slice: Slice): sbx.Instruction[] | undefined {
    const roots = this.seed.roots.slice(...slice);
    return roots.every((root) => root.isAlive) ? roots : undefined;
  }

  #keep(outcome: Outcome): Outcome {
    if (outcome.stash) apply(this.space, outcome.stash);
    return outcome;
  }

  /** As one vector, or as two parts that are each searched in the same way. */
  #halving(slice: Slice): Outcome {
    const length = slice[1] - slice[0];
    const { width } = this.seed;
    if (length > width) return this.#inTurn(`${nameOf(slice)}, ${width} at a time`, cutEvery(width, slice));
    if (length <= 2) return this.#whole(slice);
    const parts = cutEvery(floorPowerOfTwo(length - 1), slice);
    return this.#bestOf(nameOf(slice), [
      () => this.#whole(slice),
      () => this.#inTurn(`${nameOf(slice)} in two`, parts),
    ]);
  }

  #bestOf(label: string, ways: Way[]): Outcome {
    const outcomes: Outcome[] = [];
    for (const way of ways) {
      const outcome = way();
      if (!outcome) continue;
      outcomes.push(outcome);
      if (outcome.stash && (outcome.isFinal || this.settings.budget === 1)) break;
    }
    if (outcomes.length === 1) return outcomes[0]!;
    const best = outcomes.reduce((a, b) => (b.gain > a.gain ? b : a));
    for (const other of outcomes)
      if (other !== best) overrule(other.attempt, "another way to cut it is as good or better");
    return {
      ...best,
      attempt: groupOf(
        best.attempt,
        label,
        outcomes.map(({ attempt }) => attempt),
      ),
    };
  }

  /** Each slice is searched with the best of those before it in place, so that it can reuse their vectors. */
  #inTurn(label: string, slices: readonly Slice[]): Outcome {
    const { result: parts, stash } = tryOut(this.space, () =>
      slices.filter(([start, end]) => end - start > 1).map((slice) => this.#keep(this.#halving(slice))),
    );
    const children = parts.map(({ attempt }) => attempt);
    const kept = parts.filter((part) => part.stash);
    if (kept.length === 0) return { gain: 0, attempt: groupOf(children[0]!, label, children) };
    const cost = kept.reduce((sum, part) => sum + part.attempt.cost!, 0);
    const gain = kept.reduce((sum, part) => sum + part.gain, 0);
    return {
      gain,
      stash,
      isFinal: parts.every((part) => part.isFinal),
      attempt: { label, cost, verdict: "accepted", children },
    };
  }

  /** The first vector pays for gathering what the others may share, so it is also tried at a loss. */
  #investing(all: Slice): Outcome | undefined {
    const opener = this.#opener;
    if (!opener || !(opener.cost < opener.waste) || this.settings.budget === 1) return undefined;
    const [first, ...rest] = cutEvery(this.seed.width, all);
    for (const slice of rest) this.#tried.delete(nameOf(slice));
    const label = `${nameOf(first!)} at a loss`;
    const { result: others, stash } = tryOut(this.space, () => {
      apply(this.space, opener.stash);
      return this.#keep(this.#inTurn("the other lanes", rest));
    });
    const { reason: _reason, ...built } = opener.attempt;
    const children: Attempt[] = [{ ...built, label, verdict: "accepted" }, others.attempt];
    const cost = opener.attempt.cost! + (others.stash ? others.attempt.cost! : 0);
    const attempt: Attempt = { label: `${label}, and then the others`, cost, verdict: "accepted", children };
    const gain = others.gain - opener.cost;
    if (gain > 0 && cost < 0) return { gain, stash, attempt };
    overrule(attempt, "the other lanes do not make up for the first");
    return { gain: 0, attempt };
  }

  /** As one vector. */
  #whole(slice: Slice): Outcome {
    const label = this.seed.roots.length > 1 ? `${nameOf(slice)} as one vector` : "as vectors";
    const known = this.#tried.get(nameOf(slice));
    this.#tried.set(nameOf(slice), new Map());
    const roots = this.#roots(slice);
    const refuse = (verdict: Attempt["verdict"], fault: Fault): Outcome => {
      this.firstFault ??= fault;
      return { gain: 0, attempt: { label, verdict, reason: fault.reason, children: [] } };
    };
    if (!roots) return refuse("illegal", { reason: "another vector has taken some of the lanes" });
    const obstacle = this.seed.check?.(roots);
    if (obstacle) return refuse("illegal", obstacle);
    if (this.seed.isPromising?.(roots) === false) return refuse("reverted", unlike(roots));

    const { best, attempts } = bestVariant(
      this.space,
      this.seed,
      roots,
      known ? { ...this.settings, budget: 1 } : this.settings,
      known,
    );
    this.#tried.set(nameOf(slice), best.plan);
    const gain = best.cost < 0 ? this.#gainOf(best) : 0;
    if (gain > 0) {
      best.attempt.verdict = "accepted";
      delete best.attempt.reason;
    } else if (best.cost < 0) {
      Object.assign(best.attempt, {
        verdict: "vetoed",
        reason: "it is cheaper by the cost model, but was judged no better",
      });
    }
    const attempt = attempts.length > 1 ? groupOf(best.attempt, label, attempts) : { ...best.attempt, label };
    if (!(gain > 0)) {
      const reason = attempt.reason!;
      if (slice[0] === 0 && slice[1] === this.seed.width) this.#opener ??= best;
      this.firstFault ??= best.cost < 0 ? { reason } : unprofitable(reason, roots, best.moved);
      return { gain: 0, attempt };
    }
    const isFull = floorPowerOfTwo(roots.length) === roots.length;
    return { gain, stash: best.stash, attempt, isFinal: !this.settings.judge && isFull && 2 * best.waste <= gain };
  }

  #gainOf({ cost, stash }: Variant): number {
    const { space } = this;
    const { judge } = this.settings;
    if (!judge) return -cost;
    using before = space.fn.preview({ dependencies: "define" });
    return tryOut(space, () => {
      apply(space, stash);
      return judge({ fn: space.fn, saving: -cost, baseline: () => before.clone() });
    }).result;
  }
}
