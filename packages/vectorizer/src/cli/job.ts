// The work on one file: read, vectorize, check, write. It is the same on any thread.
import * as llvm from "@llvm-ts/llvm-core";
import { checkPair, timePair, withVersions } from "../check/index.js";
import { measuringJudge } from "../check/measure.js";
import { packageFile } from "../files.js";
import { optimizeModule, type Options, vectorizeModule } from "../index.js";
import { stagesFor } from "../pipeline-passes.js";
import type { FileResult, FunctionOutcome } from "../report/outcome.js";

/** What to do with one file. */
export interface Job {
  file: string;
  /** Whether `file` is one of the package's samples, which are vectorized for this computer, and timed. */
  isSample: boolean;
  /** That of `-O`. Without one, only straight-line code is vectorized. */
  level: 2 | 3 | undefined;
  own: boolean;
  /** `-` asks for the text in the result. */
  output: string | undefined;
  budget: number;
  cpu: string | undefined;
  measure: boolean;
  check: boolean;
  /** Whether the result holds the IR of the functions that had seeds. */
  keepText: boolean;
  /** Whether it holds the code of the attempts, and the instructions at fault. */
  keepCode: boolean;
}

/** A file's result, with its whole text if that is to be printed. */
export type JobResult = FileResult & { text?: string };

/** A fault of the file comes back as the result's `error`. `onProgress` gets the share that is done. */
export function runJob(job: Job, onProgress: (share: number) => void): JobResult {
  const result: JobResult = { file: job.file, functions: [], warnings: [], ...(job.level && { level: job.level }) };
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
    if (severity === "warning" && !result.warnings.includes(message)) result.warnings.push(message);
  };
  const module = context.readModule(job.isSample ? packageFile(`assets/${job.file}`) : job.file);
  // LLVM takes an empty file for an empty module, but it is what a failed compile leaves.
  if (module.triple === "" && module.functions.length + module.globals.length === 0) {
    throw new llvm.ParseError("it holds no IR", result.file);
  }
  module.verify();
  const cpu = chooseTarget(module, job);
  const isTimed = job.measure || job.isSample;
  const { level, own } = job;
  // With -O, the vectorizers start from LLVM's simplification of the input, and have LLVM's whole pipeline to beat.
  using scalar =
    job.check || job.keepText || isTimed ? copyAfter(module, level && stagesFor(module, level).simplify) : undefined;
  using rival = isTimed && level ? copyAfter(module, `default<O${level}>`) : undefined;

  const total = module.functions.filter((fn) => !fn.isDeclaration).length;
  const unmeasured = new Map<string, string>();
  let done = 0;
  const options: Options = {
    budget: job.budget,
    cpu,
    keepCode: job.keepCode,
    judge: job.measure ? measuringJudge(unmeasured) : undefined,
    onFunction: () => onProgress(Math.min(1, ++done / total)),
  };
  const functions: FunctionOutcome[] = level
    ? optimizeModule(module, { ...options, level, own })
    : vectorizeModule(module, options);
  module.verify();

  for (const fn of functions) if (unmeasured.has(fn.name)) fn.unmeasured = unmeasured.get(fn.name)!;
  if (job.keepText) addTexts(functions, scalar!, module);
  result.functions = functions;
  const changed = functions.filter((fn) => fn.changed);
  for (const [fn, before, after] of job.check ? withVersions(functions, scalar!, module) : []) {
    if (fn.changed) fn.check = checkPair(before, after);
  }
  for (const [fn, before, after] of isTimed ? withVersions(functions, rival ?? scalar!, module) : []) {
    const timing = fn.changed && timePair(before, after);
    if (timing && "before" in timing) fn.nanoseconds = timing;
  }

  if (changed.some((fn) => fn.check?.status === "different")) {
    result.error = `${result.file}: --check found a difference${job.output === undefined ? "" : ", so no IR was written"}`;
  } else if (job.output === "-") result.text = module.toString();
  else if (job.output !== undefined) module.writeFile(job.output);
}

/** IR that names no target has no vector registers to price, so it gets this computer's. Gives the CPU to price for. */
function chooseTarget(module: llvm.Module, job: Job): string | undefined {
  const host = llvm.TargetMachine.host();
  const plain = new llvm.TargetMachine(host.triple);
  // A stated layout that is not this computer's stays, and then so does the lack of a triple.
  if (module.triple === "" && module.dataLayout.toString() === plain.dataLayout.toString()) module.target = plain;
  const name = job.cpu ?? (job.isSample ? "native" : undefined);
  if (name === undefined) return undefined;
  // Making the machine refuses a name that the target does not know.
  const machine = new llvm.TargetMachine({ triple: module.target.triple, cpu: name === "native" ? host.cpu : name });
  if (job.isSample && job.level) {
    // LLVM's own passes, and so the code that ours is timed against, go by each function's attributes.
    for (const fn of module.functions)
      if (!fn.isDeclaration) fn.attributes.add(llvm.Attribute.string(module.context, "target-cpu", machine.cpu));
  }
  return machine.cpu;
}

function copyAfter(module: llvm.Module, pipeline: string | undefined): llvm.Module {
  const copy = module.clone();
  if (pipeline) copy.runPasses(pipeline);
  return copy;
}

/** Gives each function in which something was tried its text before and after. */
function addTexts(functions: readonly FunctionOutcome[], before: llvm.Module, after: llvm.Module): void {
  const texts = new Map([...definitionsOf(before), ...definitionsOf(after)]);
  for (const [fn, old, current] of withVersions(functions, before, after)) {
    if (fn.seeds.length > 0 && old && current) fn.ir = { before: texts.get(old)!, after: texts.get(current)! };
  }
}

/** The text of each defined function. Printing them one by one would number the module's metadata anew for each. */
function definitionsOf(module: llvm.Module): [llvm.Function, string][] {
  const texts = module.toString().match(/^define .*?^}$/gms) ?? [];
  return module.functions.filter((fn) => !fn.isDeclaration).map((fn, index) => [fn, texts[index]!]);
}
