// What the vectorizer reports: plain data, which can cross to another thread or be printed as JSON.

/** What was tried in one function, and what LLVM's cost model makes of it; from `optimizeModule`, of the straight-line code that changed. */
export interface FunctionResult {
  name: string;
  costBefore: number;
  costAfter: number;
  changed: boolean;
  /** The attribute for which nothing was tried, such as `optnone`. */
  skipped?: string;
  seeds: SeedResult[];
}

/** A place in the source. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** The call that this code was inlined at. */
  inlinedAt?: Place;
}

/** An instruction that stands in the way. */
export interface Culprit {
  text: string;
  location?: Place;
}

/** The search from one group of scalars. */
export interface SeedResult {
  kind: string;
  /** Such as "4 stores of float". */
  description: string;
  /** The name of the block, which may be empty. */
  block: string;
  location?: Place;
  /** 0 if nothing was kept. */
  saving: number;
  /** Why nothing was kept. */
  reason?: string;
  /** What the author of the source could change. */
  advice?: string;
  /** The instructions at fault, with `keepCode`. */
  culprits?: Culprit[];
  attempts: Attempt[];
}

/** One checkpoint of the search. */
export interface Attempt {
  label: string;
  /** The change in cost, so negative is cheaper. Absent if the attempt could not be built. */
  cost?: number;
  /** The change in what the cost model leaves out, such as stalls, in its units. Absent where it was not needed. */
  delay?: number;
  verdict: "accepted" | "reverted" | "illegal" | "vetoed";
  /** Present unless the attempt was accepted. */
  reason?: string;
  /** What it built, with `keepCode`. */
  code?: string;
  /** The attempts nested in this one, or its variants. */
  children: Attempt[];
}

/** Counts the innermost attempts. `reverted` is all that were not accepted, and `illegal` those of them never built. */
export function countAttempts(searches: readonly { readonly attempts: readonly Attempt[] }[]): {
  attempts: number;
  accepted: number;
  reverted: number;
  illegal: number;
} {
  const leaves = (attempt: Attempt): Attempt[] =>
    attempt.children.length > 0 ? attempt.children.flatMap(leaves) : [attempt];
  const all = searches.flatMap((search) => search.attempts.flatMap(leaves));
  const count = (wanted: Attempt["verdict"]): number => all.filter(({ verdict }) => verdict === wanted).length;
  const accepted = count("accepted");
  return { attempts: all.length, accepted, reverted: all.length - accepted, illegal: count("illegal") };
}

/** Takes back the acceptance of an attempt, and of all inside it. */
export function overrule(attempt: Attempt, reason: string, verdict: Attempt["verdict"] = "reverted"): void {
  if (attempt.verdict !== "accepted") return;
  Object.assign(attempt, { verdict, reason });
  for (const child of attempt.children) overrule(child, reason, verdict);
}

/** Takes back all that was kept in a function. */
export function concede(result: FunctionResult, reason: string): FunctionResult {
  for (const seed of result.seeds) {
    if (seed.reason !== undefined) continue;
    Object.assign(seed, { saving: 0, reason });
    for (const attempt of seed.attempts) overrule(attempt, reason);
  }
  return { ...result, changed: false, costAfter: result.costBefore };
}
