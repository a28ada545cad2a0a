// A unified diff of two texts of IR, in close to linear time however much has changed. Nearly every line of IR is
// unique, so lines are paired as in patience diff: the unique ones first, and then the same again between those.

const CONTEXT = 3;
/** Each round reads all the lines that are left, so there is a limit to them. */
const ROUNDS = 6;

type Pair = readonly [old: number, now: number];

/** The lines from `start` up to `end` that occur there once, with their positions. */
function uniqueLines(lines: readonly string[], start: number, end: number): Map<string, number> {
  const positions = new Map<string, number>();
  for (let at = start; at < end; at++) positions.set(lines[at]!, positions.has(lines[at]!) ? -1 : at);
  return new Map([...positions].filter(([, at]) => at >= 0));
}

/** The longest run of pairs that rises on both sides. They rise on the old side already. */
function longestRising(pairs: readonly Pair[]): Pair[] {
  const tails: number[] = [];
  const previous = pairs.map(([, now], index) => {
    let [low, high] = [0, tails.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (pairs[tails[middle]!]![1] < now) low = middle + 1;
      else high = middle;
    }
    tails[low] = index;
    return tails[low - 1];
  });
  const run: Pair[] = [];
  for (let index = tails.at(-1); index !== undefined; index = previous[index]) run.push(pairs[index]!);
  return run.reverse();
}

/** The lines that stay, in order. */
function pairLines(old: readonly string[], now: readonly string[]): Pair[] {
  const kept: Pair[] = [];
  const pairRange = ([oldStart, start]: Pair, [oldEnd, end]: Pair, rounds: number): void => {
    while (oldStart < oldEnd && start < end && old[oldStart] === now[start]) kept.push([oldStart++, start++]);
    const tail: Pair[] = [];
    while (oldStart < oldEnd && start < end && old[oldEnd - 1] === now[end - 1]) tail.push([--oldEnd, --end]);
    const unique = rounds > 0 ? uniqueLines(now, start, end) : new Map<string, number>();
    const shared = [...uniqueLines(old, oldStart, oldEnd)].filter(([line]) => unique.has(line));
    let from: Pair = [oldStart, start];
    for (const anchor of longestRising(shared.map(([line, at]) => [at, unique.get(line)!]))) {
      pairRange(from, anchor, rounds - 1);
      kept.push(anchor);
      from = [anchor[0] + 1, anchor[1] + 1];
    }
    if (shared.length > 0) pairRange(from, [oldEnd, end], rounds - 1);
    for (const pair of tail.reverse()) kept.push(pair);
  };
  pairRange([0, 0], [old.length, now.length], ROUNDS);
  return kept;
}

/** Each text is empty or ends in a newline. Equal texts give an empty string. */
export function unifiedDiff(oldName: string, name: string, oldText: string, text: string): string {
  if (oldText === text) return "";
  const [old, now] = [oldText.split("\n").slice(0, -1), text.split("\n").slice(0, -1)];
  const hunks: { from: Pair; to: Pair }[][] = [];
  let from: Pair = [0, 0];
  for (const to of [...pairLines(old, now), [old.length, now.length] as const]) {
    const last = hunks.at(-1)?.at(-1);
    if (to[0] > from[0] || to[1] > from[1]) {
      if (!last || from[0] - last.to[0] > 2 * CONTEXT) hunks.push([]);
      hunks.at(-1)!.push({ from, to });
    }
    from = [to[0] + 1, to[1] + 1];
  }
  const marked = (mark: string, lines: readonly string[]): string => lines.map((line) => `${mark}${line}\n`).join("");
  const range = (start: number, end: number): string => `${end > start ? start + 1 : start},${end - start}`;
  const body = hunks.map((changes) => {
    const [first, last] = [changes[0]!.from, changes.at(-1)!.to];
    const [above, below] = [Math.min(CONTEXT, first[0]), Math.min(CONTEXT, old.length - last[0])];
    const lines = changes.map(
      ({ from, to }, index) =>
        marked("-", old.slice(from[0], to[0])) +
        marked("+", now.slice(from[1], to[1])) +
        marked(" ", old.slice(to[0], changes[index + 1]?.from[0] ?? to[0] + below)),
    );
    const head = `@@ -${range(first[0] - above, last[0] + below)} +${range(first[1] - above, last[1] + below)} @@\n`;
    return head + marked(" ", old.slice(first[0] - above, first[0])) + lines.join("");
  });
  return `--- ${oldName}\n+++ ${name}\n${body.join("")}`;
}
