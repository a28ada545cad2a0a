import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runSlp, totalCost } from "../support/costs.js";
import { built, corpusPath, output, runTool, temporaryFolder } from "../support/index.js";

/** Runs the command, and gives the saving that it claims. */
function vectorize(name: string, out: string): number {
  const printed = output(process.execPath, [
    built("packages/vectorizer/dist/cli/main.js"),
    corpusPath(name),
    "-o",
    out,
  ]);
  runTool("opt", ["-passes=verify", "-disable-output", out]);
  return Number(/saved ([\d,]+) of/.exec(printed)![1]!.replaceAll(",", ""));
}

test.each(["cglm", "stb", "xxhash"])(
  "on %s it saves at least what slp-vectorizer saves, with or without debug info",
  (name) => {
    using folder = temporaryFolder();
    const [ours, theirs] = [join(folder.path, "ours.ll"), join(folder.path, "theirs.ll")];
    const scalar = totalCost(corpusPath(`${name}.ll`));
    runSlp(corpusPath(`${name}.ll`), theirs);
    const claimed = vectorize(`${name}.ll`, ours);
    const saving = scalar - totalCost(ours);

    expect(saving).toBeGreaterThanOrEqual(scalar - totalCost(theirs));
    expect(Math.abs(claimed - saving)).toBeLessThan(saving / 50);
    expect(readFileSync(ours, "utf8").match(/store <\d+ x /g)!.length).toBeGreaterThanOrEqual(
      name === "cglm" ? 100 : 1,
    );
    // LLVM's cost printer takes minutes on a file with debug info, so there the claim is compared.
    expect(vectorize(`${name}-g.ll`, ours)).toBe(claimed);
  },
);

test.each(["json.ll", "json-g.ll", "json.bc", "xxhash.bc"])("the output for %s verifies", (file) => {
  using folder = temporaryFolder();
  expect(vectorize(file, join(folder.path, "out.bc"))).toBeGreaterThanOrEqual(0);
});
