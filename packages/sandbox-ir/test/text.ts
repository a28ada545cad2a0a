// Comparing printed IR.

/** Text without the comments that list predecessors, whose order follows the use lists. */
export function comparable(text: string): string {
  return text.replace(/ *; preds = .*/g, "");
}

/** Each definition's text, in the order of their names, without the numbers that a module gives to what they refer to. */
export function functionTexts(module: string): string[] {
  const groups = new Map(Array.from(module.matchAll(/^attributes (#\d+) = (.*)/gm), ([, id, list]) => [id, list!]));
  const name = (text: string) => /@[^(]*/.exec(text)![0];
  return (module.match(/^define [^]*?^\}/gm) ?? [])
    .map((text) =>
      text
        .replace(/ *; preds = .*/g, "")
        .replace(/#\d+/g, (id) => groups.get(id) ?? id)
        .replace(/!\d+/g, "!N"),
    )
    .toSorted((a, b) => (name(a) < name(b) ? -1 : 1));
}
