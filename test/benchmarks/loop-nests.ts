// A long run of generated loop nests against their scalar builds, at -O3 and with --own.
// Usage: npm run bench -- loop-nests [COUNT] [FIRST SEED] [FOLDER to keep the last batch in]
import { mkdirSync } from "node:fs";
import { temporaryFolder } from "../support/index.js";
import { checkNests } from "../support/nests/check.js";

const BATCH = 200;

const [count = "1000", first = "0", kept] = process.argv.slice(2);
using temporary = temporaryFolder();
const folder = kept ?? temporary.path;
mkdirSync(folder, { recursive: true });

const totals = {
  O3: { same: 0, different: 0, inner: 0, outer: 0 },
  own: { same: 0, different: 0, inner: 0, outer: 0 },
};
for (let done = 0; done < Number(count); done += BATCH) {
  const seeds = Array.from(
    { length: Math.min(BATCH, Number(count) - done) },
    (_, index) => Number(first) + done + index,
  );
  const results = checkNests(seeds, folder);
  for (const mode of ["O3", "own"] as const) {
    const { same, different, forms } = results[mode];
    totals[mode].same += same;
    totals[mode].different += different.length;
    for (const { description } of forms) totals[mode][description.startsWith("outer") ? "outer" : "inner"]++;
    for (const line of different) {
      const own = forms.filter(({ nest }) => nest === `nest_${parseInt(line)}`);
      console.log(`${mode}: ${line}; ${own.map(({ description, label }) => `${description}: ${label}`).join("; ")}`);
      process.exitCode = 1;
    }
  }
  console.log(`up to seed ${seeds.at(-1)}: ${JSON.stringify(totals)}`);
}
