// Times two versions of a function against each other.
import { GENEROUS_LIMIT_MS, LIMIT_MS, neverReturned } from "./compare.js";
import type { Ending, Harness, Input } from "./harness.js";
import { makeInput, PROFILES } from "./inputs.js";
import type { Subject } from "./program.js";
import type { Timing } from "./protocol.js";

/** Memory is set back after each burst of calls, before a function that works in place can drift far. */
const MAX_BURST_CALLS = 512;
const BURST_NANOSECONDS = 50_000;
const BURSTS = 300;
const MIN_BURSTS = 8;
const TOTAL_NANOSECONDS = 30e6;
const INPUT_TRIES = 8;

/** The versions take turns, so that whatever else the machine does hits both alike. */
export function time(harness: Harness, subject: Subject): Timing {
  using _signals = harness.catchSignals();
  let ending: Ending | undefined;
  for (let seed = 0; seed < INPUT_TRIES && ending !== "SIGALRM"; seed++) {
    const input = makeInput(subject, harness.origin, { seed, profile: PROFILES.steady, overlap: false });
    const output = new Uint8Array(input.memory.length);
    const run = (count: number): Ending => harness.run(subject.before, input, output, LIMIT_MS, count);
    // The first call pays for page faults.
    ending = run(1);
    if (typeof ending === "number") ending = run(1);
    if (typeof ending !== "number") continue;
    let count = MAX_BURST_CALLS;
    // A function that consumes its input may not survive many calls in a row.
    while (count > 1 && !isShort(ending * count > 100 * BURST_NANOSECONDS ? Infinity : run(count))) count /= 2;
    return race(harness, subject, input, count);
  }
  throw new Error(neverReturned(ending));
}

function isShort(ending: Ending): boolean {
  return typeof ending === "number" && ending <= BURST_NANOSECONDS;
}

function race(harness: Harness, subject: Subject, input: Input, count: number): Timing {
  const output = new Uint8Array(input.memory.length);
  const samples = { before: [] as number[], after: [] as number[] };
  let spent = 0;
  for (let burst = 0; burst < MIN_BURSTS || (burst < BURSTS && spent < TOTAL_NANOSECONDS); burst++) {
    for (const side of burst % 2 === 0 ? (["before", "after"] as const) : (["after", "before"] as const)) {
      const ending = harness.run(subject[side], input, output, GENEROUS_LIMIT_MS, count);
      if (typeof ending !== "number") throw new Error(`it ended with ${ending} while it was timed`);
      samples[side].push(ending / count);
      spent += ending;
    }
  }
  return { before: meanOfFastest(samples.before), after: meanOfFastest(samples.after) };
}

/** Noise only ever adds time. A quarter of the samples, not the one best, evens out the clock's steps. */
function meanOfFastest(samples: number[]): number {
  const fastest = samples.sort((a, b) => a - b).slice(0, Math.ceil(samples.length / 4));
  return fastest.reduce((sum, sample) => sum + sample) / fastest.length;
}
