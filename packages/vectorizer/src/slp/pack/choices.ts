// The decisions of one attempt. The search replays an attempt with one of them changed.

/** The option to take at each named decision; the first where it names none. */
export type Plan = ReadonlyMap<string, string>;

/** A decision that an attempt came to, and what else it could have done. */
export interface Decision {
  readonly key: string;
  /** For people: what was being decided. */
  readonly subject: string;
  others: string[];
  /** The most that another option seems able to gain. Decisions are revisited in this order, and never at 0. */
  promise: number;
}

/** Answers from a plan, and notes what was asked. */
export class Choices {
  readonly decisions = new Map<string, Decision>();

  constructor(readonly plan: Plan) {}

  /** Picks one of the options. All who ask about one key get the same answer. */
  choose<T extends string>(subject: string, options: readonly T[], key: string = subject): T {
    const chosen = options.find((option) => option === this.plan.get(key)) ?? options[0]!;
    if (!this.decisions.has(key)) {
      this.decisions.set(key, {
        key,
        subject,
        others: options.filter((option) => option !== chosen),
        promise: 0,
      });
    }
    return chosen;
  }

  /** Adds to what another option may gain at a decision that has been made. */
  suggest(key: string, promise: number): void {
    this.decisions.get(key)!.promise += promise;
  }
}
