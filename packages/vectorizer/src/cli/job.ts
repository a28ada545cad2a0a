// The work on one file: read, vectorize, check, write. It is the same on any thread.
import * as llvm from "@llvm-ts/llvm-core";
import { checkFunctions, timeFunctions, type Verdict } from "../check/index.js";
import { measuringJudge } from "../check/measure.js";
import { packageFile } from "../files.js";
import { vectorizeModule } from "../index.js";
import type { FileResult, FunctionOutcome } from "../report/outcome.js";

/** What to do with one file. */
export interface Job {
  /** Without one, the sample is vectorized for this computer, and timed. */
  file: string | undefined;
  /** `-` asks for the text in the result. */
  output: string | undefined;
  budget: number;
  cpu: string | undefined;
  measure: boolean;
  check: boolean;
  /** Whether the result holds the IR of the functions that had seeds. */
  keepText: boolean;
}

/** A file's result, with its whole text if that is to be printed. */
export type JobResult = FileResult & { text?: string };

const SAMPLE = packageFile("assets/sample.ll");

/** A fault of the file comes back as the result's `error`. `onProgress` gets the share that is done. */
export function runJob(job: Job, onProgress: (share: number) => void): JobResult {
  const result: JobResult = { file: job.file ?? "sample.ll", functions: [], warnings: [] };
  try {
    work(job, result, onProgress);
  } catch (error) {
    if (!(error instanceof llvm.LLVMError) || error.code === "library-not-found") throw error;
    const isPlaced = error instanceof llvm.ParseError || error instanceof llvm.FileError;
    result.error = (isPlaced ? "" : `${result.file}: `) + error.message.trim().replace(/\s*\n\s*/g, " ");
  }
  return result;
}

function work(job: Job, result: JobResult, onProgress: (share: number) => void): void {
  using context = new llvm.Context();
  context.diagnosticHandler = ({ severity, message }) => {
    if (severity === "warning") result.warnings.push(message);
  };
  const module = context.readModule(job.file ?? SAMPLE);
  // LLVM takes an empty file for an empty module, but it is what a failed compile leaves.
  if (module.triple === "" && module.functions.length + module.globals.length === 0) {
    throw new llvm.ParseError("it holds no IR", result.file);
  }
  module.verify();
  const cpu = chooseTarget(module, job);
  const before = job.check ? module.toBitcode() : undefined;
  const textBefore = job.keepText ? definitionsOf(module) : [];

  const total = module.functions.filter((fn) => !fn.isDeclaration).length;
  const unmeasured = new Map<string, string>();
  let done = 0;
  const functions: FunctionOutcome[] = vectorizeModule(module, {
    budget: job.budget,
    cpu,
    judge: job.measure ? measuringJudge(unmeasured) : undefined,
    onFunction: () => onProgress(++done / total),
  });
  module.verify();

  const textAfter = job.keepText ? definitionsOf(module) : [];
  for (const [index, fn] of functions.entries()) {
    if (unmeasured.has(fn.name)) fn.unmeasured = unmeasured.get(fn.name)!;
    if (job.keepText && fn.seeds.length > 0) fn.ir = { before: textBefore[index]!, after: textAfter[index]! };
  }
  result.functions = functions;
  const changed = functions.filter((fn) => fn.changed);
  if (before && changed.length > 0) {
    const versions = { before, after: module.toBitcode() };
    const names = changed.map((fn) => fn.name).filter(Boolean);
    const verdicts = checkFunctions(versions, names);
    const timings = job.file === undefined ? timeFunctions(versions, names) : undefined;
    for (const fn of changed) {
      fn.check = verdicts.get(fn.name) ?? NAMELESS;
      const timing = timings?.get(fn.name);
      if (timing && "before" in timing) fn.nanoseconds = timing;
    }
  }

  if (changed.some((fn) => fn.check?.status === "different")) {
    result.error = `${result.file}: --check found a difference${job.output === undefined ? "" : ", so no IR was written"}`;
  } else if (job.output === "-") result.text = module.toString();
  else if (job.output !== undefined) module.writeFile(job.output);
}

const NAMELESS: Verdict = { status: "unchecked", detail: "it has no name to call it by" };

/** IR that names no target has no vector registers to price, so it gets this computer's. Gives the CPU to price for. */
function chooseTarget(module: llvm.Module, job: Job): string | undefined {
  const host = llvm.TargetMachine.host();
  const plain = new llvm.TargetMachine(host.triple);
  // A stated layout that is not this computer's stays, and then so does the lack of a triple.
  if (module.triple === "" && module.dataLayout.toString() === plain.dataLayout.toString()) module.target = plain;
  const name = job.cpu ?? (job.file === undefined ? "native" : undefined);
  // Making the machine refuses a name that the target does not know.
  return name && new llvm.TargetMachine({ triple: module.target.triple, cpu: name === "native" ? host.cpu : name }).cpu;
}

/** The text of each defined function. Printing them one by one would number the module's metadata anew for each. */
function definitionsOf(module: llvm.Module): string[] {
  return module.toString().match(/^define .*?^}$/gms) ?? [];
}
