// Is it faster? The interpreter finds an input on which the first version is defined, and a child process times it.
import * as llvm from "@llvm-ts/llvm-core";
import { checkInteger, checkList, checkOptions, Child, ServiceError } from "@llvm-ts/llvm-core/internal";
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Example, exampleOf, originOf } from "./example.js";
import { argumentKey, type Input, type Recipe } from "./inputs/input.js";
import { excuse } from "./judge/judge.js";
import { Session } from "./judge/session.js";
import { type Settings, settingsOf, type TimeOptions } from "./options.js";
import { layOut } from "./timing/arena.js";
import type { Race } from "./timing/protocol.js";
import type { timer } from "./timing/service.js";
import { program } from "./timing/service.program";
import { mix } from "./values/random.js";
import { Stop } from "./values/stop.js";
import { changedIn, type Version, Versions } from "./versions.js";

/** How long one call of a version takes. */
export interface Timing {
  /** The mean of the fastest quarter of its turns, since noise only ever adds time. */
  readonly nanoseconds: number;
  /** The nanoseconds between the first and the third quartile of its turns. */
  readonly spread: number;
  readonly turns: number;
  /** What it was timed on. */
  readonly input: Example;
}

/** The functions could not be timed. */
export class NotTimedError extends llvm.LLVMError {
  override readonly name: string = "NotTimedError";

  constructor(
    name: string,
    readonly reason: string,
  ) {
    super("not-timed", `@${name} cannot be timed: ${reason}.`);
  }
}

/** Each leaves a remainder after wide vector loops, and none is a power of two, whose rows would collide in the cache. */
const SIZES = [3, 12, 40, 72, 200, 1000];
/** The instructions of one call: what a size of our own choice may take, and what one of the user's may. */
const [USUAL_STEPS, MAX_STEPS] = [1_500_000, 200_000_000];
const SEEDS = 8;
const MAX_BURST = 16_384;
const PATIENCE_MILLISECONDS = 20_000;

const child = new Child<typeof timer>(program, "ran it");

/** The largest input, of those that are worth timing, on which the first version returns. Throws `Stop` if there is none. */
function findInput(session: Session, { inputs, sizes, seed }: Settings): Input {
  const { counts, mayLoop } = session.survey;
  let failure: Stop | undefined;
  const attempt = (
    recipe: Recipe,
    limit: number,
    given?: Settings["inputs"][number],
  ): { input: Input; steps: number } | undefined => {
    const origin = given ? originOf(given, recipe) : { recipe, args: undefined };
    const input = session.open(origin.recipe, origin.args);
    const { runs, stop = runs[0]!.stop } = session.shape(input, limit);
    failure ??= stop;
    return stop ? undefined : { input, steps: runs[0]!.steps };
  };
  const recipeFor = (attempts: number, size: number): Recipe => ({
    seed: mix(seed, attempts),
    style: "steady",
    overrides: new Map(counts.map((index) => [argumentKey(index), size])),
    storedCount: mayLoop && counts.length === 0 && attempts % 2 === 0 ? size : undefined,
    isInitial: attempts % 4 === 3,
  });
  if (inputs[0]) {
    const found = attempt({ ...recipeFor(1, 0), isInitial: true }, MAX_STEPS, inputs[0]);
    if (found) return found.input;
  }
  const ladder = sizes ?? (mayLoop ? SIZES : SIZES.slice(0, 1));
  for (let attempts = 0; attempts < SEEDS && !inputs[0] && session.steps < 4 * USUAL_STEPS; attempts++) {
    let best = attempt(recipeFor(attempts, ladder[0]!), sizes ? MAX_STEPS : 2 * USUAL_STEPS);
    // How the work grew at the last step foretells the next, so a size that would take too long is not even tried.
    for (let [index, power] = [1, 1]; best && index < ladder.length; index++) {
      const ratio = ladder[index]! / ladder[index - 1]!;
      const next =
        best.steps * ratio ** power <= USUAL_STEPS && attempt(recipeFor(attempts, ladder[index]!), USUAL_STEPS);
      if (!next || (next.steps <= best.steps && index > 1)) break;
      power = Math.log(next.steps / best.steps) / Math.log(ratio);
      best = next;
    }
    if (best) return best.input;
  }
  throw failure!;
}

function summarize(samples: number[], input: Example): Timing {
  const sorted = samples.sort((a, b) => a - b);
  const fastest = sorted.slice(0, Math.ceil(sorted.length / 4));
  const quartile = (index: number): number => sorted[Math.round(((sorted.length - 1) * index) / 4)]!;
  const nanoseconds = fastest.reduce((sum, sample) => sum + sample) / fastest.length;
  return { nanoseconds, spread: quartile(3) - quartile(1), turns: sorted.length, input };
}

function run(race: Race): number[][] {
  const bytes = race.modules.reduce((sum, module) => sum + module.length, 0);
  return child.call("race", race, PATIENCE_MILLISECONDS + Math.ceil(bytes / 20) + 2 * race.milliseconds).value;
}

/** Compiles versions of a function and times them by turns, on one input. Throws `NotTimedError` if they cannot be run. */
export function time<const T extends readonly Version[]>(
  versions: T,
  options?: TimeOptions,
): { -readonly [I in keyof T]: Timing };
/** Times the one function that an open checkpoint has changed: as it was, and as it is. */
export function time(checkpoint: sbx.Checkpoint, options?: TimeOptions): [before: Timing, after: Timing];
export function time(given: readonly Version[] | sbx.Checkpoint, options?: TimeOptions): Timing[] {
  const {
    input: own,
    size,
    stubs,
    milliseconds = 30,
    seed,
  } = checkOptions(options, ["input", "size", "stubs", "milliseconds", "seed"]);
  const settings = settingsOf({
    inputs: own === undefined ? [] : [own],
    sizes: size === undefined ? undefined : [size],
    stubs,
    seed,
  });
  checkInteger(milliseconds, "milliseconds", 0, 3_600_000);
  using versions = new Versions();
  const functions =
    given instanceof sbx.Checkpoint
      ? bothSides(given, versions)
      : checkList(given, "the versions").map((each) => versions.take(each));
  const [first] = functions;
  if (!first) return [];
  try {
    if (process.platform === "win32")
      throw new NotTimedError(first.name, "timing needs memory that only POSIX systems can fence off");
    child.warmUp();
    const session = functions.map((fn) => new Session(first, fn, { ...settings, arePartial: true })).at(-1)!;
    const input = findInput(session, settings);
    const modules = functions.map((fn) => {
      using module = fn.extract({ dependencies: "define" });
      return module.toBitcode();
    });
    const forced = new Map([...settings.stubs.keys()].map((name) => [name, input.firstResults.get(name)]));
    const race = { ...layOut(input, session.forms, session.result, forced), modules, milliseconds, burst: MAX_BURST };
    const example = exampleOf(session, input);
    let samples: number[][];
    try {
      samples = run(race);
    } catch (error) {
      // A function that uses its input up may not survive a second call on what is left.
      if (!(error instanceof llvm.ChildProcessError) || error.reason === "start") throw error;
      samples = run({ ...race, burst: 1 });
    }
    return samples.map((each) => summarize(each, example));
  } catch (error) {
    if (error instanceof Stop) throw new NotTimedError(first.name, excuse(error, own === undefined));
    const isOfTheCode =
      error instanceof ServiceError || (error instanceof llvm.ChildProcessError && error.reason !== "start");
    throw isOfTheCode ? new NotTimedError(first.name, error.message.split("\n")[0]!.replace(/\.$/, "")) : error;
  }
}

function bothSides(checkpoint: sbx.Checkpoint, versions: Versions): llvm.Function[] {
  const [fn, ...others] = changedIn(checkpoint);
  if (!fn || others.length > 0) {
    throw new llvm.UsageError(
      `this checkpoint has changed ${fn ? others.length + 1 : "no"} functions, and time needs one. Pass the versions to time instead.`,
    );
  }
  return [checkpoint.inspectBefore(() => versions.take(fn)), versions.take(fn)];
}
