import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { vectorizeModule } from "../../apps/examples/vectorizer/index.js";
import { runSlp, totalCost } from "../support/costs.js";
import { corpusPath, temporaryFolder } from "../support/index.js";

function vectorize(name: string, out: string) {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(name));
  const results = vectorizeModule(module);
  module.writeFile(out);
  return { text: module.toString(), claimed: results.reduce((sum, fn) => sum + fn.costBefore - fn.costAfter, 0) };
}

test.each(["cglm", "stb", "xxhash"])(
  "on %s it saves at least what slp-vectorizer saves, with or without debug info",
  (name) => {
    using folder = temporaryFolder();
    const [ours, debug, theirs] = ["ours.ll", "debug.ll", "theirs.ll"].map((file) => join(folder.path, file)) as [
      string,
      string,
      string,
    ];
    const scalar = totalCost(corpusPath(`${name}.ll`));
    runSlp(corpusPath(`${name}.ll`), theirs);
    const { text, claimed } = vectorize(`${name}.ll`, ours);
    const saving = scalar - totalCost(ours);

    expect(saving).toBeGreaterThanOrEqual(scalar - totalCost(theirs));
    expect(Math.abs(claimed - saving)).toBeLessThan(saving / 50);
    expect(text.match(/store <\d+ x /g)!.length).toBeGreaterThanOrEqual(name === "cglm" ? 100 : 1);

    vectorize(`${name}-g.ll`, debug);
    expect(totalCost(corpusPath(`${name}-g.ll`)) - totalCost(debug)).toBe(saving);
  },
);
