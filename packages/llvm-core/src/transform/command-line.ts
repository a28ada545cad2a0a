// LLVM's command-line options, which hold for the whole process. A bad one can end it, so a child process goes first.
import * as sys from "@llvm-ts/llvm-sys";
import { checkCString, checkList } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { runTrial } from "../isolation/trials.js";

const PROGRAM = "llvm-ts";
const SURVIVED = "survived\n";

/** LLVM cannot say which options are set, so we list them in a symbol's memory, where every thread finds them. */
const LIST_SYMBOL = "llvm_ts_options";

/** The options that any thread has set through this package, in order. */
export function appliedOptions(): string[] {
  return sys.withProcessLock(() => JSON.parse(sys.readString(sys.LLVMSearchForAddressOfSymbol(LIST_SYMBOL)) || "[]"));
}

/** Sets options that are known to be sound. */
export function apply(options: readonly string[]): void {
  sys.withProcessLock(() => {
    sys.LLVMParseCommandLineOptions(options.length + 1, [PROGRAM, ...options], "");
    const old = sys.LLVMSearchForAddressOfSymbol(LIST_SYMBOL);
    sys.LLVMAddSymbol(LIST_SYMBOL, sys.LLVMCreateMessage(JSON.stringify([...appliedOptions(), ...options])));
    if (old) sys.LLVMDisposeMessage(old);
  });
}

/**
 * Sets options as `opt` and `llc` take them, such as `-unroll-threshold=500`, for every context and thread and for good.
 * Set them before other threads use LLVM. If one is unknown or has a bad value, it throws and sets none.
 */
export function setCommandLineOptions(options: Iterable<string>): void {
  const list = checkList(options, "the options").map((option) => checkCString(option, "an option"));
  const refuse = (reason: string): UsageError => new UsageError(reason, { code: "option" });
  const names = list.map((option) => {
    const name = /^--?(\w[^=\s]*)(=|$)/.exec(option)?.[1];
    if (!name) throw refuse(`an option must look like -name or -name=value, but got "${option}".`);
    return name;
  });
  if (list.length === 0) return;
  // The C API passes over an unknown option in silence, so the child also lists the known ones.
  const { stdout, stderr } = runTrial("setOptions", { argv: [PROGRAM, ...list], survived: SURVIVED });
  const complaint = stderr.split("\n")[0]!.replace(/^(llvm-ts|LLVM ERROR): /, "");
  if (complaint || !stdout.startsWith(SURVIVED)) {
    throw refuse(`LLVM refuses ${list.join(" ")}: ${complaint || "it would end the process."}`);
  }
  const known = new Set(Array.from(stdout.matchAll(/^ +--?(\w[^=\s[]*)/gm), (match) => match[1]));
  const unknown = names.find((name) => !known.has(name));
  if (unknown) throw refuse(`LLVM ${sys.library().version.major} has no option -${unknown}.`);
  apply(list);
}

/** Makes passes and code generation send all their remarks to each context's handler, in the whole process and for good. */
export function enableRemarks(): void {
  // Any pattern turns remarks on, and none filters what a handler gets. This one matches no pass, so LLVM prints nothing.
  apply(["-pass-remarks=^-$"]);
}
