// One compile by `llvm-ts-cc` or `llvm-ts-c++`: clang's own jobs, with our middle end put into those that optimize.
//
// Nothing is printed until every job has succeeded. On any failure clang runs alone on the user's command line, so the
// errors, the exit status and the files left behind are clang's by construction.
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { guardStandardStreams, library } from "@llvm-ts/llvm-sys";
import { packageFile } from "../../files.js";
import { endBy, type Ending, run, scratchFolder, watchForTheEnd } from "./children.js";
import {
  backEnd,
  type Command,
  frontEnd,
  isRegularFile,
  levelOf,
  parsePlan,
  type Plan,
  reasonToLeave,
} from "./plan.js";

/** Our step gets this long for one file. */
const STEP_LIMIT_MS = 600_000;

/** Why clang has to do it all. A `fault` is ours, and is reported unless clang fails too. */
interface Retreat {
  reason: string;
  isFault: boolean;
}

/** Runs a compiler's command line, and sets the exit status. */
export async function standIn(program: string, args: string[]): Promise<void> {
  guardStandardStreams(program);
  watchForTheEnd();
  const clang = [findClang(), ...args];
  const say = (message: string): void => void process.stderr.write(`${program}: ${message}\n`);
  const isVerbose = process.env.LLVM_TS_CC_VERBOSE === "1";

  let outcome = await compile(clang).catch((error: Error): Retreat => ({ reason: error.message, isFault: true }));
  if ("reason" in outcome) {
    const { reason, isFault } = outcome;
    outcome = await run(clang, { stdio: "inherit" });
    if (isFault && outcome.status === 0) say(`warning: compiled with clang alone, since ${reason}`);
    else if (isVerbose) say(`left to clang, since ${reason}`);
  } else if (isVerbose) say("compiled with our middle end");

  if (outcome.error) {
    say(`cannot run ${clang[0]}: ${outcome.error.code}. Install clang, or set LLVM_TS_CLANG to its path.`);
    process.exitCode = 127;
  } else if (outcome.signal) endBy(outcome.signal);
  else process.exitCode = outcome.status!;
}

/** `LLVM_TS_CLANG`, else the clang of the libLLVM's version, else `clang`. */
function findClang(): string {
  if (process.env.LLVM_TS_CLANG) return process.env.LLVM_TS_CLANG;
  try {
    const { path, version } = library();
    const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), join(dirname(path), "../bin")];
    return folders.map((folder) => join(folder, `clang-${version.major}`)).find(isProgram) ?? "clang";
  } catch {
    // A missing libLLVM is reported when there is something to optimize.
    return "clang";
  }
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

async function compile(clang: Command): Promise<Ending | Retreat> {
  const [program, ...args] = clang as [string, ...string[]];
  const leave = (reason: string): Retreat => ({ reason, isFault: false });
  const responseFiles = args.filter((arg) => arg.startsWith("@")).map((arg) => arg.slice(1));
  if (responseFiles.some((file) => file.startsWith("/dev/") || !isRegularFile(file)))
    return leave("an @file is no regular file");
  const words = [...args, ...responseFiles.flatMap((file) => readFileSync(file, "utf8").split(/["'\s]+/))];
  if (words.includes("-###") || words.includes("-fdriver-only")) return leave("no job is to be run");
  // Those that the driver adds by itself are for the code generator, and reach it.
  if (words.some((word) => word.startsWith("-mllvm"))) return leave("-mllvm may tune clang's own passes");

  // The driver looks at its standard error to choose colours, and here that is a pipe.
  const colours = process.stderr.isTTY && process.stderr.hasColors() ? ["-fcolor-diagnostics"] : [];
  const asked = await run([program, "-###", ...colours, ...args], { env: { ...process.env, TMPDIR: scratchFolder() } });
  const plan = parsePlan(asked.stderr.toString());
  if (asked.status !== 0 || asked.stdout.length > 0) return leave("its driver has the answer");
  const reasons = plan.jobs.map(reasonToLeave);
  if (!reasons.includes(undefined)) return leave(reasons[0] ?? "there is no job");
  const inputs = plan.jobs.filter((job) => job[1]?.startsWith("-cc1")).map((job) => job.at(-1)!);
  if (inputs.some((input) => input === "-" || input.startsWith("/dev/")))
    return leave("an input can be read only once");
  const mismatch = versionMismatch(program, plan);
  if (mismatch) return { reason: mismatch, isFault: true };

  const messages = [words.includes("-v") ? asked.stderr : Buffer.from(plan.warnings)];
  const finalJobs = [...plan.jobs];
  // Only clang's driver writes a compilation database, and only clang can word and place the optimizer's warnings.
  let needsClang = words.some((word) => /^-(MJ|gen-cdb-fragment-path)/.test(word));
  for (const [index, job] of plan.jobs.entries()) {
    if (reasons[index]) continue;
    const bitcode = join(scratchFolder(), `${index}.bc`);
    const front = await run(frontEnd(job, bitcode));
    if (front.status !== 0) return { reason: `its front end failed by itself: ${causeOf(front)}`, isFault: true };
    messages.push(front.stderr);
    process.stdout.write(front.stdout);
    const stepCommand = [process.execPath, packageFile("dist/cli/cc/step.js"), bitcode, `${levelOf(job)}`];
    const step = await run(stepCommand, { timeout: STEP_LIMIT_MS, killSignal: "SIGKILL" });
    if (step.status !== 0) return { reason: `our optimizer failed on ${job.at(-1)}: ${causeOf(step)}`, isFault: true };
    needsClang ||= step.stderr.length > 0;
    finalJobs[index] = backEnd(job, bitcode);
  }

  let endings = await runAll(finalJobs);
  needsClang ||= endings.some(({ stderr }, index) => !reasons[index] && stderr.length > 0);
  if (needsClang && endings.at(-1)!.status === 0) {
    const real = await run(clang, { stdio: ["ignore", "ignore", "inherit"] });
    if (real.status !== 0) return real;
    endings = await runAll(finalJobs);
  }
  const last = endings.at(-1)!;
  if (last.status !== 0) return { reason: `our output could not be built: ${causeOf(last)}`, isFault: true };
  if (!needsClang) process.stderr.write(Buffer.concat([...messages, ...endings.map(({ stderr }) => stderr)]));
  process.stdout.write(Buffer.concat(endings.map(({ stdout }) => stdout)));
  return last;
}

/** Stops at the first that fails. */
async function runAll(jobs: readonly Command[]): Promise<Ending[]> {
  const endings: Ending[] = [];
  for (const job of jobs) {
    endings.push(await run(job));
    if (endings.at(-1)!.status !== 0) break;
  }
  return endings;
}

/** Bitcode goes both ways, and no LLVM reads that of a newer one. */
function versionMismatch(program: string, { version }: Plan): string | undefined {
  const { major } = library().version;
  if (version === undefined || version === major) return undefined;
  return (
    `${program} is version ${version}, which is ${version > major ? "newer" : "older"} than libLLVM ${major}. ` +
    `Set LLVM_TS_LIBRARY to a libLLVM ${version}, or LLVM_TS_CLANG to a clang ${major}.`
  );
}

function causeOf({ error, signal, stderr, status }: Ending): string {
  if (error ?? signal) return error?.message ?? `it ended with ${signal}`;
  const lines = stderr.toString().trim().split("\n");
  return lines.find((line) => line.includes("error")) ?? (lines.at(-1) || `it exited with ${status}`);
}
