// Which lines of a function's text have changed. Values without names are numbered anew after any edit, so lines are
// matched by what they compute: a number stands for the line that defines it.

/** A line of IR. */
export interface Line {
  text: string;
  isChanged: boolean;
}

/** A line with its value numbers taken out. */
interface Parsed {
  readonly line: Line;
  readonly shape: string;
  /** The earlier lines that its numbers refer to. A parameter, a block or a later value is `undefined`. */
  readonly operands: (Parsed | undefined)[];
  readonly index: number;
  /** Its counterpart in the other version. */
  twin?: Parsed;
}

/** How many lines of one shape are tried as the former self of a line whose operand is new. */
const MAX_CANDIDATES = 64;

/** Debug records and locations would drown the code, and are left out. */
function parse(text: string): Parsed[] {
  const lines = text
    .replace(/^ +(#dbg_|(tail )?call void @llvm\.dbg\.).*\n|,? !(dbg|DIAssignID) !\d+/gm, "")
    .split("\n");
  const parameters = new Set(lines[0]!.match(/%\d+/g));
  const defined = new Map<string, Parsed>();
  return lines.map((each, index) => {
    const [, result, rest] = /^(?: +(%\d+) = )?([^]*)$/.exec(each)!;
    const operands: Parsed["operands"] = [];
    const shape = rest!.replace(/(?<=[!#]|^)\d+| +; preds = .*/g, "").replace(/%\d+/g, (number) => {
      if (parameters.has(number)) return number;
      operands.push(defined.get(number));
      return "%";
    });
    const parsed = { line: { text: each, isChanged: true }, shape, operands, index };
    if (result) defined.set(result, parsed);
    return parsed;
  });
}

/** The lines of both versions. One is unchanged if the other version does the same to the same values. */
export function markChanges(beforeText: string, afterText: string): { before: Line[]; after: Line[] } {
  const [before, after] = [parse(beforeText), parse(afterText)];
  const keyOf = (shape: string, operands: Parsed["operands"]): string =>
    `${operands.map((each) => each?.index).join()} ${shape}`;
  const [byKey, byShape] = [new Map<string, Parsed[]>(), new Map<string, Parsed[]>()];
  const add = (map: Map<string, Parsed[]>, key: string, old: Parsed): unknown =>
    map.get(key)?.push(old) ?? map.set(key, [old]);
  for (const old of before.toReversed()) {
    add(byKey, keyOf(old.shape, old.operands), old);
    add(byShape, old.shape, old);
  }
  const unmatched = (stack: Parsed[] = []): Parsed[] => {
    while (stack.at(-1)?.twin) stack.pop();
    return stack;
  };

  for (const current of after) {
    const twins = current.operands.map((operand) => operand?.twin);
    const hasNewOperand = current.operands.some((operand) => operand && !operand.twin);
    // A line that reads a new value has changed, but it still has a twin, so that its own users have not.
    const old = hasNewOperand
      ? unmatched(byShape.get(current.shape))
          .slice(-MAX_CANDIDATES)
          .findLast((each) => !each.twin && twins.every((twin, index) => !twin || twin === each.operands[index]))
      : unmatched(byKey.get(keyOf(current.shape, twins))).at(-1);
    if (!old) continue;
    [old.twin, current.twin] = [current, old];
    old.line.isChanged = current.line.isChanged = hasNewOperand;
  }
  return { before: before.map(({ line }) => line), after: after.map(({ line }) => line) };
}
