// Finds, for each site of one build, what became of it in another.
import { entryOf } from "../memoize.js";
import type { Remark } from "../remark.js";
import { alignFiles, alignLines } from "./align.js";
import { siteKey } from "./outcomes.js";
import type { Outcomes, Scope, Site } from "./outcomes.js";

/** An optimization that one build did and the other did not. */
export interface Loss {
  readonly passed: Remark;
  /** What the other build says of the site, if anything. */
  readonly missed: Remark | undefined;
  readonly reason: Remark | undefined;
}

/** The result of looking for one build's sites in another. */
export interface Match {
  readonly pairs: (readonly [Site, Site])[];
  readonly losses: Loss[];
}

/** An optimized site of which its pass says nothing in the other build. */
interface Vanished {
  readonly site: Site;
  readonly scope: Scope;
  /** Where it would be in the other build. */
  readonly file: string | undefined;
  readonly line: number;
  readonly isLineSilent: boolean;
  readonly wasLoopRemoved: boolean;
}

/** Passes that report on every call or loop that they meet: a site that they add or drop is new or gone. */
const EXHAUSTIVE = ["inline", "loop-vectorize"];

/** Looks for each site of `from` in `to`. Functions that `to` does not mention are left out. */
export function matchBuilds(from: Outcomes, to: Outcomes): Match {
  const files = alignFiles(from.files.keys(), to.files.keys());
  const match: Match = { pairs: [], losses: [] };
  const vanished: Vanished[] = [];
  const editedFiles = new Set<string>();
  const kept = new Set<string>();

  for (const scope of from.scopes()) {
    if (!to.functions.has(scope.function)) continue;
    const file = files.get(scope.file);
    const other = (file === undefined ? undefined : to.files.get(file)?.get(scope.function)) ?? {
      ...scope,
      sites: new Map<string, Site>(),
    };
    const lines = alignLines(scope, other);
    const partners = pairSites(scope, other, lines);
    const otherLines = new Set([...other.sites.values()].map((site) => site.line));

    for (const site of scope.sites.values()) {
      const line = lines.get(site.line)!;
      const partner = partners.get(site);
      if (line !== site.line) editedFiles.add(scope.file);
      if (partner) match.pairs.push([site, partner]);
      if (!site.passed) continue;
      const isShared = from.owners.isInLibrary(site.passed.location);
      if (partner?.passed && !(isShared && hasLostLoop(site, partner))) kept.add(placeKey(scope.file, site, site.line));
      else if (partner) {
        const reason = partner.reason ?? other.reasons.get(`${site.pass} ${partner.line}`);
        match.losses.push({ passed: site.passed, missed: partner.missed, reason });
      } else {
        const wasLoopRemoved =
          other.sites.get(siteKey("loop-delete", line, site.column))?.passed !== undefined ||
          other.sites.get(siteKey("loop-unroll", line, site.column))?.passed?.name === "FullyUnrolled";
        vanished.push({ site, scope, file, line, isLineSilent: !otherLines.has(line), wasLoopRemoved });
      }
    }
  }

  const optimizers = new Map<string, string[]>();
  for (const scope of vanished.length > 0 ? to.scopes() : []) {
    for (const site of scope.sites.values()) {
      if (site.passed) entryOf(optimizers, placeKey(scope.file, site, site.line), () => []).push(scope.function);
    }
  }
  for (const { site, scope, file, line, isLineSilent, wasLoopRemoved } of vanished) {
    const others = optimizers.get(placeKey(file ?? "", site, line)) ?? [];
    // Unrelated functions of the user's share a library's lines, so there only a callee can have taken the work over.
    const isBorrowed = from.owners.isInLibrary(site.passed!.location) && from.owners.claim(site.passed!) !== undefined;
    const isCallee = (name: string): boolean =>
      [from, to].some((build) => build.functions.get(scope.function)!.callees.has(name));
    const isDoneElsewhere =
      site.line > 0 &&
      (isBorrowed ? others.some(isCallee) : others.length > 0 || kept.has(placeKey(scope.file, site, site.line)));
    const wasDeleted = isLineSilent && editedFiles.has(scope.file) && to.passes.has(site.pass);
    if (isDoneElsewhere || wasDeleted || wasLoopRemoved) continue;
    if (to.isInlinedAway(scope.function) || wouldHaveReportedMiss(to, scope, site)) continue;
    match.losses.push({ passed: site.passed!, missed: undefined, reason: undefined });
  }
  return match;
}

function hasLostLoop({ loops: before }: Site, { loops: after }: Site): boolean {
  return after.vectorized < before.vectorized && after.scalar > before.scalar;
}

function placeKey(file: string, site: Site, line: number): string {
  return `${siteKey(site.topic, line, site.column)}\n${file}`;
}

// A function may have lost its only call, but one with no word on loops may not have been optimized at all.
function wouldHaveReportedMiss(build: Outcomes, scope: Scope, { pass }: Site): boolean {
  const { passes } = pass === "inline" ? build : build.functions.get(scope.function)!;
  return EXHAUSTIVE.includes(pass) && passes.has(pass);
}

/** Pairs sites of one topic: by place, then by line alone, then optimized ones that are left over. */
function pairSites(from: Scope, to: Scope, lines: ReadonlyMap<number, number>): Map<Site, Site> {
  const partners = new Map<Site, Site>();
  const free = new Set(to.sites.values());
  const rounds: ((site: Site, line: number) => string | undefined)[] = [
    (site, line) => siteKey(site.topic, line, site.column),
    (site, line) => (site.passed ? siteKey(site.topic, line, 0) : undefined),
    (site, line) => (site.passed || site.missed ? siteKey(site.topic, line, 0) : undefined),
    (site) => (site.passed ? site.topic : undefined),
  ];
  let unpaired = [...from.sites.values()].sort(byPlace);
  for (const keyOf of rounds) {
    const candidates = new Map<string | undefined, Site[]>();
    for (const site of [...free].sort(byPlace).reverse())
      entryOf(candidates, keyOf(site, site.line), () => []).push(site);
    candidates.delete(undefined);
    unpaired = unpaired.filter((site) => {
      const partner = candidates.get(keyOf(site, lines.get(site.line)!))?.pop();
      if (!partner) return true;
      partners.set(site, partner);
      free.delete(partner);
      return false;
    });
  }
  preferInsertion(partners, free);
  return partners;
}

/** A missed loop or call where an optimized one stood, and a new optimized one below it, is an insertion. */
function preferInsertion(partners: Map<Site, Site>, free: ReadonlySet<Site>): void {
  const added = new Map<string, Site[]>();
  for (const site of [...free].sort(byPlace)) {
    if (site.passed && EXHAUSTIVE.includes(site.pass))
      entryOf(added, siteKey(site.topic, 0, site.column), () => []).push(site);
  }
  for (const [site, partner] of partners) {
    const candidates = site.passed && !partner.passed ? (added.get(siteKey(site.topic, 0, site.column)) ?? []) : [];
    const index = candidates.findIndex((candidate) => candidate.line > partner.line);
    if (index >= 0) partners.set(site, candidates.splice(index, 1)[0]!);
  }
}

function byPlace(a: Site, b: Site): number {
  return a.line - b.line || a.column - b.column;
}
