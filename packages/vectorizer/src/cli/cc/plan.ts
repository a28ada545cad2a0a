// What clang would do for a command line, as its driver prints it under `-###`, and which of those jobs we take over.
// The driver has by then read every flag, response file and configuration file, so none is interpreted here.
import { statSync } from "node:fs";

/** A program and its arguments. */
export type Command = readonly string[];

/** The driver's answer to `-###`. */
export interface Plan {
  /** Clang's major version. */
  version: number | undefined;
  jobs: Command[];
  /** The driver's own warnings. */
  warnings: string;
}

const QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
const JOB = new RegExp(String.raw`^(?: ${QUOTED})+\r?\n`, "gm");
const BANNER =
  /^(.*clang version |Target: |Thread model: |InstalledDir: |Build config: |Configuration file: | \(in-process\)).*\r?\n/gm;

/** Reads what `clang -###` wrote to standard error. */
export function parsePlan(text: string): Plan {
  const version = /clang version (\d+)/.exec(text)?.[1];
  const unquote = (word: string): string => word.slice(1, -1).replace(/\\([^])/g, "$1");
  return {
    version: version === undefined ? undefined : Number(version),
    jobs: (text.match(JOB) ?? []).map((line) => line.match(new RegExp(QUOTED, "g"))!.map(unquote)),
    warnings: text.replace(JOB, "").replace(BANNER, ""),
  };
}

/** Flags that add to clang's middle end, tune it or report on it. Ours would drop what they ask for. */
const OWN_MIDDLE_END = new RegExp(
  `^-(${[
    "flto|fthinlto|fembed-bitcode|disable-llvm-(passes|optzns)",
    "fsanitize|fexperimental-sanitize|fprofile|fmemory-profile|fcoverage-mapping|coverage-|finstrument-function",
    "fpseudo-probe|fdebug-info-for-profiling",
    "load$|fpass-plugin|fveclib|fenable-matrix|fmerge-functions|fsplit-cold-code",
    "fno-unroll-loops|floop-interchange|fexperimental-loop",
    "Rpass|opt-record|ftime-(report|trace)|stats-file|verify|aux-triple|fopenmp-targets",
  ].join("|")})`,
);

/** Whether a file can be read twice, as a pipe cannot. */
export function isRegularFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Why a job is left to clang, or `undefined` if it is ours. */
export function reasonToLeave(job: Command): string | undefined {
  const [option, language] = job.slice(-3);
  if (job[1] !== "-cc1" || option !== "-x" || !/^(c|c\+\+|(c\+\+-)?cpp-output)$/.test(language!)) {
    return "it compiles no C or C++";
  }
  if (!job.includes("-emit-obj") && !job.includes("-S")) return "it generates no machine code";
  if (levelOf(job) === undefined) return "it is neither -O2 nor -O3";
  if (!job.includes("-vectorize-loops") || !job.includes("-vectorize-slp")) return "a vectorizer is turned off";
  const flag = job.find((word) => OWN_MIDDLE_END.test(word));
  return flag && `${flag} needs clang's own passes`;
}

/** The optimization level of a job, if it is one of ours. */
export function levelOf(job: Command): 2 | 3 | undefined {
  const flag = job.findLast((word) => /^-O(\d|[sgz]|fast)?$/.test(word));
  return flag === "-O2" ? 2 : flag === "-O3" || flag === "-Ofast" ? 3 : undefined;
}

/** The job cut short: it writes the front end's bitcode, and the dependency file. */
export function frontEnd(job: Command, bitcode: string): Command {
  const flags = job.slice(0, -3).filter((word) => word !== "-emit-obj" && word !== "-S");
  // The last output wins.
  return [...flags, "-disable-llvm-passes", "-emit-llvm-bc", "-o", bitcode, ...job.slice(-3)];
}

/** The rest of the job: it generates code from optimized bitcode, with all the flags that clang would have used. */
export function backEnd(job: Command, bitcode: string): Command {
  const flags = job
    .slice(0, -3)
    .filter((word, index) => word !== "-v" && ![word, job[index - 1]].includes("-serialize-diagnostic-file"));
  return [...flags, "-disable-llvm-passes", "-x", "ir", bitcode];
}
