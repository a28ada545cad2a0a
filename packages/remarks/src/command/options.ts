// The options of `llvm-remarks`, and its help.
import { parseArgs } from "node:util";
import { RemarkError, quote } from "../errors.js";
import { compileFilter } from "../query/filter.js";
import type { RemarkFilter } from "../query/filter.js";
import type { RemarkKind } from "../remark.js";

/** What `--help` prints. */
export const HELP: string = `Usage: llvm-remarks COMMAND [OPTIONS]

Reads what clang -fsave-optimization-record and rustc -Z remark-dir write.
A PATH is a file, a folder to search, or - for standard input.

Commands:
  stats PATH...           Count remarks
    --by KEY              pass (default), name, function, file or kind
    --limit N             Show the N largest groups
  list PATH...            Print file:line:column: lines, hottest first
    --limit N             Show the first N
  diff OLD NEW            Show what regressed, improved or changed
    --old PATH, --new PATH  In place of OLD and NEW; may be repeated
    --fail-on WHAT        regressed (default), worse, any or never
  report PATH...          Write one offline HTML page
    -o, --output FILE     Default: report.html; - for standard output
    --source-root FOLDER  Where the sources are; may be repeated
    --no-source           Keep source code out of the page
    --title TEXT

Options of list and diff:
  --format FORMAT         text (default), json, sarif or github
  --source-root FOLDER    What the paths in sarif and github are relative to

Filters, which may be repeated; * stands for any text:
  --kind KIND,...         passed, missed, analysis, failure or unknown
  --pass PASS,...         A whole pass name, such as loop-vectorize
  --name NAME,...         A whole remark name, such as TooCostly
  --function TEXT         Part of a function's name, mangled or not
  --path TEXT             Part of a source file's path
  --system-headers        Also show the functions of system headers and libraries

Other options:
  --json                  Print JSON
  --no-demangle           Leave C++ and Rust names mangled
  --keep-going            Skip damaged records and files, and report each
  -h, --help
  --version

Exit status: 0 for success, 1 when diff finds what --fail-on names, 2 for an error.
`;

const LIST = { type: "string", multiple: true } as const;
const TEXT = { type: "string" } as const;
const FLAG = { type: "boolean" } as const;

const OPTIONS = {
  kind: LIST,
  pass: LIST,
  name: LIST,
  function: LIST,
  path: LIST,
  "system-headers": FLAG,
  json: FLAG,
  "no-demangle": FLAG,
  "keep-going": FLAG,
  help: { ...FLAG, short: "h" },
  version: FLAG,
  format: TEXT,
  by: TEXT,
  limit: TEXT,
  old: LIST,
  new: LIST,
  "fail-on": TEXT,
  output: { ...TEXT, short: "o" },
  "source-root": LIST,
  "no-source": FLAG,
  title: TEXT,
} as const;

/** The options that only some commands take. */
const COMMANDS = {
  stats: ["by", "limit"],
  list: ["limit", "format", "source-root"],
  diff: ["old", "new", "fail-on", "format", "source-root"],
  report: ["output", "source-root", "no-source", "title"],
} satisfies Record<string, (keyof typeof OPTIONS)[]>;

const FORMATS = ["text", "json", "sarif", "github"] as const;

/** The options, by their long names. */
export type Values = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>["values"];

/** A command line that has been checked. */
export interface Invocation {
  readonly command: keyof typeof COMMANDS | "help" | "version";
  readonly paths: readonly string[];
  readonly values: Values;
  readonly filter: RemarkFilter;
  readonly limit: number;
  readonly format: (typeof FORMATS)[number];
}

/** An error that points to the help. */
export function usageError(problem: string): RemarkError {
  return new RemarkError("remark-usage", `${problem}. See llvm-remarks --help.`);
}

/** Parses the arguments after the program's name. */
export function parseInvocation(args: readonly string[]): Invocation {
  const { values, positionals } = parse(args);
  const [name, ...paths] = positionals;
  const split = (list: string[] | undefined): string[] | undefined => list?.flatMap((item) => item.split(","));
  const filter: RemarkFilter = {
    kind: split(values.kind) as RemarkKind[] | undefined,
    pass: split(values.pass),
    name: split(values.name),
    function: values.function,
    path: values.path,
    systemHeaders: values["system-headers"],
  };
  // A misspelt kind should be refused before any file is read.
  compileFilter(filter);
  const format = FORMATS.find((each) => each === (values.format ?? (values.json ? "json" : "text")));
  if (!format) throw usageError(`--format is one of ${FORMATS.join(", ")}, but got ${quote(values.format)}`);
  if (values.json && format !== "json") throw usageError(`--json and --format ${format} exclude each other`);
  const rest = { paths, values, filter, format, limit: Number(values.limit ?? Infinity) };
  if (values.help || name === "help") return { command: "help", ...rest };
  if (values.version) return { command: "version", ...rest };
  if (name === undefined || !Object.hasOwn(COMMANDS, name)) {
    throw usageError(`expected stats, list, diff or report${name === undefined ? "" : `, but got ${quote(name)}`}`);
  }
  const command = name as keyof typeof COMMANDS;
  const own: string[] = COMMANDS[command];
  const foreign = Object.values(COMMANDS)
    .flat()
    .find((option) => option in values && !own.includes(option));
  if (foreign) throw usageError(`${command} does not take --${foreign}`);
  if (!/^\d+$/.test(values.limit ?? "0"))
    throw usageError(`--limit needs a whole number, but got ${quote(values.limit)}`);
  if (command !== "diff" && paths.length === 0) throw usageError(`${command} needs a file or folder of remarks`);
  if (values["source-root"] && command !== "report" && format !== "sarif" && format !== "github") {
    throw usageError(`${command} takes --source-root only with --format sarif or github`);
  }
  return { command, ...rest };
}

function parse(args: readonly string[]): { values: Values; positionals: string[] } {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw usageError((error as Error).message.split(/\.\s/)[0]!);
  }
}
