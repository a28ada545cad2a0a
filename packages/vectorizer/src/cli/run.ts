// One run of the command, from its arguments to its exit status.
import { mkdirSync } from "node:fs";
import { LLVMError } from "@llvm-ts/llvm-core";
import { writeWholeFile } from "@llvm-ts/llvm-sys";
import { remarksToYAML } from "@llvm-ts/remarks";
import { renderPage } from "../report/html.js";
import { toJSON } from "../report/json.js";
import { printable } from "../report/outcome.js";
import { toRemarks } from "../report/remarks.js";
import { renderTable } from "../report/table.js";
import { CommandLineError, HELP, parseCommandLine, type Plan } from "./options.js";
import { runJobs } from "./pool.js";

/** What users can mend gets one line. Anything else is our own fault, and is thrown with its stack. */
export async function run(args: string[]): Promise<number> {
  try {
    const plan = parseCommandLine(args);
    if (plan !== "help") return await carryOut(plan);
    process.stdout.write(HELP);
    return 0;
  } catch (error) {
    if (error instanceof CommandLineError) {
      complain(`${error.message}. See --help.`);
      return 2;
    }
    // An error that comes from another thread has lost its class, but not its code.
    if (!(error instanceof LLVMError) && (error as NodeJS.ErrnoException).code === undefined) throw error;
    console.error(`vectorize: ${(error as Error).message}`);
    return 1;
  }
}

function complain(message: string): void {
  console.error(`vectorize: ${printable(message)}`);
}

/** Gives whether the file was written. */
function write(path: string, text: string): boolean {
  try {
    writeWholeFile(path, text);
    return true;
  } catch (error) {
    complain(`${path}: cannot write it: ${(error as Error).message}`);
    return false;
  }
}

async function carryOut({ jobs, threads, json, outDir, remarks, report }: Plan): Promise<number> {
  if (outDir !== undefined) mkdirSync(outDir, { recursive: true });
  const results = await runJobs(jobs, threads);
  const finished = results.filter(({ error, functions }) => error === undefined || functions.length > 0);

  if (json) process.stdout.write(toJSON(results));
  else (jobs[0]!.output === "-" ? process.stderr : process.stdout).write(renderTable(finished, results.length > 1));
  for (const { text, warnings, error } of results) {
    if (text !== undefined) process.stdout.write(text);
    for (const warning of warnings) complain(`warning: ${warning}`);
    if (error !== undefined) complain(error);
  }

  // The report is written even if every file failed, since it says so.
  const successes = [
    remarks === undefined || finished.length === 0 || write(remarks, remarksToYAML(toRemarks(finished))),
    report === undefined || write(report, renderPage(results)),
    results.every(({ error }) => error === undefined),
  ];
  return successes.includes(false) ? 1 : 0;
}
