// The command line: its help, and its meaning.
import { realpathSync, type Stats, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { DEFAULT_BUDGET } from "../index.js";
import type { Job } from "./job.js";

const MAX_BUDGET = 1_000_000;
const MAX_JOBS = 256;

/** What `--help` prints. */
export const HELP = `Usage: npm start -- [FILE...] [options]
       npx llvm-ts vectorize [FILE...] [options]

Vectorizes LLVM IR (.ll or .bc). It builds each attempt in a checkpoint, keeps the
cheapest and rolls back the rest. With no FILE it vectorizes samples, runs them
before and after, and prints the measured speed-up.

What to do
  -O2, -O3           Take a front end's IR through the whole middle end, loops included.
                     Without these, take optimized IR and vectorize straight-line code only
  --own              With -O2 or -O3, leave out LLVM's loop-vectorize and slp-vectorizer

Output
  -o, --output OUT   Write the IR: bitcode if OUT ends in .bc, else text; - is standard output
  --out-dir DIR      Write the IR of each FILE into DIR, under the same name
  --json             Print every seed and attempt as JSON, in place of the table
  --remarks FILE     Write what was done at each loop and seed, or why not, as LLVM's YAML remarks
  --report FILE      Write an HTML page with the attempts, and the IR before and after

Search
  --budget N         The most attempts for each slice of a seed (default ${DEFAULT_BUDGET}; 1 is greedy)
  --cpu NAME         Price for this CPU, or for "native" (default: each function's own)
  --measure          Time each candidate on this computer, and keep only what is faster

Other
  --check            Run each changed function before and after, and compare bit for bit
  -j, --jobs N       Files at once (default: one for each core, and 1 with --measure)
  -h, --help         Print this

Exit status: 0 on success, 1 if a file fails or --check finds a difference, 2 for a wrong command line.
`;

const OPTIONS = {
  output: { type: "string", short: "o" },
  "out-dir": { type: "string" },
  json: { type: "boolean", default: false },
  remarks: { type: "string" },
  report: { type: "string" },
  optimize: { type: "string", short: "O" },
  own: { type: "boolean", default: false },
  budget: { type: "string" },
  cpu: { type: "string" },
  measure: { type: "boolean", default: false },
  check: { type: "boolean", default: false },
  jobs: { type: "string", short: "j" },
  help: { type: "boolean", short: "h", default: false },
} as const;

/** A mistake in the command line. */
export class CommandLineError extends Error {}

/** All that one run is to do. */
export interface Plan {
  jobs: Job[];
  threads: number;
  json: boolean;
  outDir: string | undefined;
  remarks: string | undefined;
  report: string | undefined;
}

/** Finds what mistakes it can before any work is done. */
export function parseCommandLine(args: string[]): Plan | "help" {
  const { values, positionals: files } = parse(args);
  if (values.help) return "help";
  const { output, "out-dir": outDir, json, remarks, report, cpu, measure, check, optimize, own } = values;
  for (const [name, value] of Object.entries(values)) if (value === "") refuse(`--${name} needs a value`);
  if (output !== undefined && outDir !== undefined) refuse("give either -o or --out-dir");
  if (output !== undefined && files.length > 1)
    refuse(`-o takes one file's IR, but there are ${files.length}. Use --out-dir`);
  if (output === "-" && json) refuse("-o - and --json would both write to standard output");

  if (optimize !== undefined && optimize !== "2" && optimize !== "3")
    refuse(`there are -O2 and -O3, but no -O${optimize}`);
  if (own && optimize === undefined) refuse("--own needs -O2 or -O3");

  const level = optimize === undefined ? undefined : optimize === "2" ? 2 : 3;
  const budget = count(values.budget, "--budget", MAX_BUDGET) ?? DEFAULT_BUDGET;
  const isSample = files.length === 0;
  const sources: Pick<Job, "file" | "level">[] = files.map((file) => ({ file, level }));
  if (isSample && level === undefined) sources.push({ file: "sample.ll", level });
  if (isSample && (level !== undefined || output === undefined)) sources.push({ file: "nests.ll", level: level ?? 3 });
  const jobs = sources.map(({ file, level }): Job => ({
    file,
    isSample,
    level,
    own,
    output: outDir === undefined ? output : join(outDir, basename(file)),
    budget,
    cpu,
    measure,
    check: check || isSample,
    keepCode: report !== undefined || remarks !== undefined,
    keepText: report !== undefined,
  }));

  const inputs = new Set(files.filter((file) => stat(file)?.isFile() !== false).map(identityOf));
  const written = new Set<string>();
  for (const { path, source } of [
    ...jobs.map((job) => ({ path: job.output === "-" ? undefined : job.output, source: job.file })),
    ...[remarks, report].map((path) => ({ path, source: undefined })),
  ]) {
    if (path === undefined) continue;
    checkDestination(path, outDir);
    // A pipe or a device is written to, and loses nothing.
    if (stat(path)?.isFile() === false) continue;
    const identity = identityOf(path);
    if (written.has(identity)) refuse(`two results would be written to ${path}`);
    written.add(identity);
    if (inputs.has(identity) && (source === undefined || identityOf(source) !== identity))
      refuse(`${path} is an input, and would be lost`);
  }
  const threads = count(values.jobs, "--jobs", MAX_JOBS) ?? (measure || isSample ? 1 : availableParallelism());
  return { jobs, threads, json, outDir, remarks, report };
}

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return refuse((error as Error).message.split(/\.\s/)[0]!.replace(/^\w/, (letter) => letter.toLowerCase()));
  }
}

function refuse(reason: string): never {
  throw new CommandLineError(reason);
}

function count(text: string | undefined, option: string, max: number): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text) && Number(text) <= max) return Number(text);
  return refuse(`${option} takes a whole number from 1 to ${max}, but got "${text}"`);
}

function stat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Equal for paths that lead to one file, by links or otherwise. */
function identityOf(path: string): string {
  if (stat(path)) return realpathSync(path);
  return stat(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : resolve(path);
}

function checkDestination(path: string, outDir: string | undefined): void {
  if (stat(path)?.isDirectory()) refuse(`cannot write ${path}: it is not a regular file`);
  const isMadeLater = outDir !== undefined && resolve(outDir) === resolve(dirname(path)) && !stat(outDir);
  if (!isMadeLater && !stat(dirname(path))?.isDirectory())
    refuse(`cannot write ${path}: there is no folder ${dirname(path)}`);
}
