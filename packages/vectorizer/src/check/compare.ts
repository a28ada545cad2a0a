// Decides whether two versions of a function do the same.
import type { Ending, Harness } from "./harness.js";
import { type LabelledInput, makeInput, PROFILES } from "./inputs.js";
import type { Subject } from "./program.js";
import type { Verdict } from "./protocol.js";

const TRIALS = 40;
/** An input on which the first version runs longer is dropped, and a few of those end the trials. */
export const LIMIT_MS = 100;
const MAX_SLOW_TRIALS = 3;
/** Far longer, so that a busy machine is not taken for an endless loop. */
export const GENEROUS_LIMIT_MS = 5000;

/** Why a function that never returned cannot be judged. */
export function neverReturned(ending: Ending | undefined): string {
  return `no made-up input let it return (${ending === "SIGALRM" ? "it ran too long" : ending})`;
}

/** Half of the inputs have overlapping pointers. Those that the first version does not survive do not count. */
export function compare(harness: Harness, subject: Subject): Verdict {
  const profiles = subject.isRelaxed ? [PROFILES.whole] : Object.values(PROFILES);
  let agreements = 0;
  let slowTrials = 0;
  let excuse = "";
  for (let seed = 0; seed < TRIALS && slowTrials < MAX_SLOW_TRIALS; seed++) {
    const profile = profiles[seed % profiles.length]!;
    const input = makeInput(subject, harness.origin, { seed, profile, overlap: seed >= TRIALS / 2 });
    const run = (driver: bigint, limitMs: number): { ending: Ending; memory: Buffer } => {
      using _signals = harness.catchSignals();
      const memory = Buffer.allocUnsafeSlow(input.memory.length);
      return { ending: harness.run(driver, input, memory, limitMs), memory };
    };

    const before = run(subject.before, LIMIT_MS);
    if (typeof before.ending !== "number") {
      if (before.ending === "SIGALRM") slowTrials++;
      excuse ||= neverReturned(before.ending);
      continue;
    }
    const after = run(subject.after, GENEROUS_LIMIT_MS);
    const difference =
      typeof after.ending === "number"
        ? describeDifference(before.memory, after.memory, input, subject.hasFloats)
        : `it now ends with ${after.ending}`;
    if (!difference) {
      agreements++;
      continue;
    }

    harness.doubt.value = 0;
    run(subject.doubting(), GENEROUS_LIMIT_MS);
    if (harness.doubt.value !== 0) {
      excuse = "its behaviour is undefined on every made-up input that it survives";
      continue;
    }
    const detail = `${difference}, on input ${[seed, ...input.overlaps].join(", with ")}`;
    if (!subject.isRelaxed || typeof after.ending !== "number") return { status: "different", detail };
    return { status: "unchecked", detail: `its fast-math flags allow other results, and ${detail}` };
  }
  return agreements > 0 ? { status: "same" } : { status: "unchecked", detail: excuse };
}

function describeDifference(
  before: Buffer,
  after: Buffer,
  input: LabelledInput,
  hasFloats: boolean,
): string | undefined {
  if (before.equals(after)) return undefined;
  // LLVM leaves the sign and the payload of a computed NaN open.
  const areNaNs = (at: number): boolean =>
    [before, after].every((memory) => Number.isNaN(memory.readFloatLE(at))) ||
    [before, after].every((memory) => Number.isNaN(memory.readDoubleLE(at - (at % 8))));
  for (let at = 0; at < before.length; at += 4) {
    if (before.readUint32LE(at) === after.readUint32LE(at) || (hasFloats && areNaNs(at))) continue;
    const { offset, label } = input.labels.findLast((each) => each.offset <= at)!;
    if (offset === 0) return `${label} differ`;
    const [was, is] = [before, after].map((memory) => `0x${memory.readUint32LE(at).toString(16).padStart(8, "0")}`);
    return `the word at byte ${at - offset} of ${label} was ${was} and is ${is}`;
  }
  return undefined;
}
