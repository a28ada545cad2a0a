// A long run of generated loop nests against their scalar builds, at -O3 and with --own.
// Usage: npm run bench -- loop-nests [COUNT] [FIRST SEED] [FOLDER to keep the last batch in]
import { mkdirSync } from "node:fs";
import { temporaryFolder } from "../support/index.js";
import { checkNests, MODES } from "../support/nests/check.js";

const BATCH = 100;

const [count = 1000, first = 0] = process.argv.slice(2, 4).map(Number);
using temporary = temporaryFolder();
const folder = process.argv[4] ?? temporary.path;
mkdirSync(folder, { recursive: true });

const totals = Object.keys(MODES).map((mode) => ({ mode, same: 0, different: 0, innerLoops: 0, outerLoops: 0 }));
for (let done = 0; done < count; done += BATCH) {
  const seeds = Array.from({ length: Math.min(BATCH, count - done) }, (_, index) => first + done + index);
  checkNests(seeds, folder, Object.values(MODES)).forEach(({ same, different, forms }, index) => {
    const total = totals[index]!;
    total.same += same;
    total.different += different.length;
    for (const { isOuter } of forms) total[isOuter ? "outerLoops" : "innerLoops"]++;
    for (const line of different) console.log(`${total.mode}: ${line}`);
    if (different.length > 0) process.exitCode = 1;
  });
  console.log(`up to seed ${seeds.at(-1)}: ${JSON.stringify(totals)}`);
}
