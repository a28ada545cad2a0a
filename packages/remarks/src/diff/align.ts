// Works out which files and lines of one build are which of another, from their remarks alone.
import { entryOf } from "../memoize.js";
import type { Scope } from "./outcomes.js";

/** The likeliest distances that are tried for each line. */
const MAX_SHIFTS = 48;
/** A site that matches in topic and column scores 2, so one is enough to show that lines moved. */
const SHIFT_CHANGE_COST = 1.5;
/** Lines that are all alike propose only this many distances each, to keep the work linear. */
const MAX_PROPOSALS = 4;
const MAX_ATTEMPTS = 4;

/** Pairs paths by their longest unambiguous ending, which a change of build root leaves alone. */
export function alignFiles(from: Iterable<string>, to: Iterable<string>): Map<string, string> {
  const targets = new Set(to);
  const sources = new Set<string>();
  const pairs = new Map<string, string>();
  for (const path of from) {
    if (targets.delete(path)) pairs.set(path, path);
    else sources.add(path);
  }
  const deepest = [...sources].reduce((depth, path) => Math.max(depth, path.split("/").length), 0);
  for (let depth = deepest; depth > 0; depth--) {
    const endings = byEnding(targets, depth);
    for (const [ending, paths] of byEnding(sources, depth)) {
      const others = endings.get(ending);
      if (paths.length !== 1 || others?.length !== 1) continue;
      pairs.set(paths[0]!, others[0]!);
      sources.delete(paths[0]!);
      targets.delete(others[0]!);
    }
  }
  return pairs;
}

function byEnding(paths: Iterable<string>, depth: number): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) entryOf(groups, path.split("/").slice(-depth).join("/"), () => []).push(path);
  return groups;
}

/** For each line, in order, the marks that passes left on it, whatever their outcome. */
function marksByLine(scope: Scope): Map<number, Set<string>> {
  const lines = new Map<number, Set<string>>();
  for (const { topic, line, column } of [...scope.sites.values()].sort((a, b) => a.line - b.line)) {
    if (line > 0)
      entryOf(lines, line, () => new Set())
        .add(topic)
        .add(`${column} ${topic}`);
  }
  return lines;
}

/** The same for two scopes whose lines at most moved, which then pair off in order. */
function pattern(lines: Map<number, Set<string>>): string {
  return JSON.stringify([...lines.values()].map((marks) => [...marks].sort()));
}

function linesByMark(lines: Map<number, Set<string>>): Map<string, number[]> {
  const marks = new Map<string, number[]>();
  for (const [line, onLine] of lines) for (const mark of onLine) entryOf(marks, mark, () => []).push(line);
  return marks;
}

/** Distances between the lines that bear the same mark, counted from either end; 0 comes first. */
function likelyShifts(from: Map<string, number[]>, to: Map<string, number[]>): number[] {
  const votes = new Map<number, number>([[0, Number.MAX_VALUE]]);
  for (const [mark, lines] of from) {
    const others = to.get(mark) ?? [];
    const surplus = others.length - lines.length;
    const offsets = new Set([0, surplus]);
    for (let step = 1; step < Math.min(Math.abs(surplus), MAX_PROPOSALS); step++)
      offsets.add(step * Math.sign(surplus));
    for (const [index, line] of lines.entries()) {
      for (const offset of offsets) {
        const other = others[index + offset];
        if (other !== undefined) votes.set(other - line, (votes.get(other - line) ?? 0) + 1 / offsets.size);
      }
    }
  }
  const ranked = [...votes].sort((a, b) => b[1] - a[1] || Math.abs(a[0]) - Math.abs(b[0]));
  return ranked.slice(0, MAX_SHIFTS).map(([shift]) => shift);
}

/** Lines that moved together, and how many of their marks they find there. */
interface Run {
  readonly shift: number;
  readonly lines: number[];
  matches: number;
}

/** Maps each line of `from` to its line in `to`, or to -1 if it has none. */
export function alignLines(from: Scope, to: Scope): Map<number, number> {
  const source = marksByLine(from);
  const target = marksByLine(to);
  if (pattern(source) === pattern(target)) {
    const others = [...target.keys()];
    return new Map([[0, 0], ...[...source.keys()].map((line, index) => [line, others[index]!] as const)]);
  }

  const shifts = likelyShifts(linesByMark(source), linesByMark(target));
  // Similar blocks of code attract each other. The run with the most evidence gets a contested
  // line, and the others try again without it.
  const owners = new Map<number, number>();
  const score = (line: number, shift: number): number => {
    const others = target.get(line + shift);
    if (!others || (owners.get(line + shift) ?? shift) !== shift) return 0;
    let matches = 0;
    for (const mark of source.get(line)!) if (others.has(mark)) matches++;
    return matches;
  };

  for (let attempt = 1; ; attempt++) {
    const lines = new Map([[0, 0]]);
    const claims = new Map<number, number>();
    const settled = owners.size;
    for (const run of bestRuns([...source.keys()], shifts, score).sort((a, b) => b.matches - a.matches)) {
      for (const line of run.lines) {
        const owner = entryOf(claims, line + run.shift, () => run.shift);
        if (owner !== run.shift) owners.set(line + run.shift, owner);
        lines.set(line, owner === run.shift && line + run.shift > 0 ? line + run.shift : -1);
      }
    }
    if (owners.size === settled || attempt === MAX_ATTEMPTS) return lines;
  }
}

/** Viterbi's algorithm: the distance for each line that gives the best score with the fewest changes. */
function bestRuns(lines: number[], shifts: number[], score: (line: number, shift: number) => number): Run[] {
  const indexOfBest = (totals: number[]): number => totals.indexOf(Math.max(...totals));
  let totals = shifts.map((shift): number => (shift === 0 ? 0 : -SHIFT_CHANGE_COST));
  const steps = lines.map((line) => {
    const best = indexOfBest(totals);
    const afterChange = totals[best]! - SHIFT_CHANGE_COST;
    const cameFrom = totals.map((total, index) => (total >= afterChange ? index : best));
    totals = totals.map((total, index) => Math.max(total, afterChange) + score(line, shifts[index]!));
    return { line, cameFrom };
  });

  const runs: Run[] = [];
  let index = indexOfBest(totals);
  for (const { line, cameFrom } of steps.reverse()) {
    const shift = shifts[index]!;
    if (runs.at(-1)?.shift !== shift) runs.push({ shift, lines: [], matches: 0 });
    runs.at(-1)!.lines.push(line);
    runs.at(-1)!.matches += score(line, shift);
    index = cameFrom[index]!;
  }
  return runs;
}
