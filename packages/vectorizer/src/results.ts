// What the vectorizer reports: plain data, which can cross to another thread or be printed as JSON.

/** What was tried in one function, and what LLVM's cost model makes of it before and after. */
export interface FunctionResult {
  name: string;
  costBefore: number;
  costAfter: number;
  changed: boolean;
  seeds: SeedResult[];
}

/** The search from one group of scalars. */
export interface SeedResult {
  kind: string;
  /** Such as "4 stores of float". */
  description: string;
  /** The name of the block, which may be empty. */
  block: string;
  location?: { file: string; line: number; column: number };
  /** 0 if nothing was kept. */
  saving: number;
  /** Why nothing was kept. */
  reason?: string;
  attempts: Attempt[];
}

/** One checkpoint of the search. */
export interface Attempt {
  label: string;
  /** The change in cost, so negative is cheaper. Absent if the attempt could not be built. */
  cost?: number;
  verdict: "accepted" | "reverted" | "illegal" | "vetoed";
  /** Present unless the attempt was accepted. */
  reason?: string;
  /** The attempts nested in this one, or its variants. */
  children: Attempt[];
}

/** Counts the innermost attempts, which are those that built something. All that were not accepted count as reverted. */
export function countAttempts(seeds: readonly SeedResult[]): { attempts: number; accepted: number; reverted: number } {
  const leaves = (attempt: Attempt): Attempt[] =>
    attempt.children.length > 0 ? attempt.children.flatMap(leaves) : [attempt];
  const all = seeds.flatMap((seed) => seed.attempts.flatMap(leaves));
  const accepted = all.filter((attempt) => attempt.verdict === "accepted").length;
  return { attempts: all.length, accepted, reverted: all.length - accepted };
}

/** Takes back the acceptance of an attempt, and of all inside it. */
export function overrule(attempt: Attempt, reason: string, verdict: Attempt["verdict"] = "reverted"): void {
  if (attempt.verdict !== "accepted") return;
  Object.assign(attempt, { verdict, reason });
  for (const child of attempt.children) overrule(child, reason, verdict);
}
