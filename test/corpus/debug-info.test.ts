// Reading clang's debug info, checked against the text of the same file.
import { readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { corpusNames, corpusPath } from "../support/index.js";

/** How often each string occurs. */
function tally(strings: Iterable<string>) {
  const counts = new Map<string, number>();
  for (const string of strings) counts.set(string, (counts.get(string) ?? 0) + 1);
  return counts;
}

test.each(corpusNames)("every record of %s reads back with its variable, line and number of values", (name) => {
  const text = readFileSync(corpusPath(`${name}-g.ll`), "utf8");
  const nodes = new Map(Array.from(text.matchAll(/^(!\d+) = (.*)/gm), (match) => [match[1]!, match[2]!]));
  const field = (id: string, pattern: RegExp) => pattern.exec(nodes.get(id)!)?.[1] ?? "";
  const expected = Array.from(
    text.matchAll(/#dbg_(value|declare|assign)\((.*?), (!\d+), !DIExpression\((.*?)\).*, (!\d+)\)$/gm),
    (match) => {
      const count = match[2] === "!{}" ? 0 : match[2]!.startsWith("!DIArgList") ? match[2]!.split(", ").length : 1;
      return [match[1], field(match[3]!, /name: "(.*?)"/), field(match[5]!, /line: (\d+)/), count, match[4]].join("|");
    },
  );

  using context = new llvm.Context();
  const module = context.readModule(corpusPath(`${name}-g.ll`));
  const before = module.toString();
  const records = module.functions
    .toArray()
    .flatMap((fn) => fn.instructions.toArray().flatMap((inst) => inst.debugRecords));
  const found = records.flatMap((record) =>
    record.kind === "label"
      ? []
      : [
          record.kind,
          record.variable.name,
          record.location.line,
          record.values.length,
          record.expression.elements.join(", "),
        ].join("|"),
  );
  expect(found.length).toBeGreaterThan(100);
  expect(tally(found)).toEqual(tally(expected));

  const [unit] = module.debugInfo().compileUnits;
  expect(unit!.producer).toContain("clang");
  for (const { subprogram, name: symbol } of module.functions) {
    if (subprogram?.isDefinition) expect(subprogram.unit === unit && subprogram.file !== undefined, symbol).toBe(true);
  }
  expect(module.toString() === before).toBe(true);
});
