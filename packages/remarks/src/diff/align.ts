// Works out which files and lines of one build are which of another, from their remarks alone.
import { entryOf } from "./outcomes.js";
import type { Scope } from "./outcomes.js";

/** The likeliest distances that are tried for each line. */
const MAX_SHIFTS = 48;
/** A site that matches in topic and column scores 2, so one is enough to show that lines moved. */
const SHIFT_CHANGE_COST = 1.5;
/** Lines that are all alike propose only this many distances each, to keep the work linear. */
const MAX_PROPOSALS = 4;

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

/**
 * Maps each line of `from` to its line in `to`. An edit moves a run of lines by one distance, so
 * this is Viterbi's algorithm: the distances that match the most marks with the fewest changes.
 */
export function alignLines(from: Scope, to: Scope): Map<number, number> {
  const source = marksByLine(from);
  const target = marksByLine(to);
  const shifts = likelyShifts(linesByMark(source), linesByMark(target));
  const indexOfBest = (scores: number[]): number => scores.indexOf(Math.max(...scores));

  let scores = shifts.map((shift): number => (shift === 0 ? 0 : -SHIFT_CHANGE_COST));
  const steps: { line: number; cameFrom: Uint8Array }[] = [];
  for (const [line, marks] of source) {
    const best = indexOfBest(scores);
    const afterChange = scores[best]! - SHIFT_CHANGE_COST;
    steps.push({ line, cameFrom: Uint8Array.from(scores, (score, index) => (score >= afterChange ? index : best)) });
    scores = scores.map((score, index) => {
      const others = target.get(line + shifts[index]!);
      let matches = 0;
      if (others) for (const mark of marks) if (others.has(mark)) matches++;
      return Math.max(score, afterChange) + matches;
    });
  }

  const lines = new Map([[0, 0]]);
  let index = indexOfBest(scores);
  for (const { line, cameFrom } of steps.reverse()) {
    lines.set(line, line + shifts[index]!);
    index = cameFrom[index]!;
  }
  return lines;
}
