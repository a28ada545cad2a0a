// The four commands of `llvm-remarks`. Each gives its exit status.
import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { LLVMError } from "@llvm-ts/llvm-sys";
import { findingOfChange, findingOfRemark } from "../ci/findings.js";
import type { Finding, FindingOptions } from "../ci/findings.js";
import { githubCommand } from "../ci/github.js";
import { sarifLines } from "../ci/sarif.js";
import { compareBuilds, formatChange } from "../diff/diff.js";
import type { RemarkDiff } from "../diff/diff.js";
import { RemarkError, quote } from "../errors.js";
import { load } from "../load.js";
import { memoize } from "../memoize.js";
import { demangleRemark } from "../query/demangle.js";
import { countRemarks, formatRemark, listRemarks, printable, speller } from "../query/merge.js";
import type { CountKey, DisplayOptions } from "../query/merge.js";
import { SourceFinder } from "../query/sources.js";
import { inspect, isRemarkFileName } from "../read/files.js";
import type { Remark } from "../remark.js";
import { buildReport } from "../report/report.js";
import { replaceFile } from "../write.js";
import { HELP, parseInvocation, usageError } from "./options.js";
import type { Invocation } from "./options.js";
import { Session, plural } from "./session.js";
import type { Streams } from "./session.js";

const DAMAGE = ["remark-syntax", "remark-truncated"];

const FAILS: Readonly<Record<string, (diff: RemarkDiff) => boolean>> = {
  regressed: (diff) => diff.regressed.length > 0,
  worse: (diff) => diff.regressed.length > 0 || diff.changed.some((change) => change.isWorse),
  any: (diff) => changesOf(diff).length > 0,
  never: () => false,
};

/** Runs a command line, given without the program's name. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  try {
    const invocation = parseInvocation(args);
    return await { stats, list, diff, report, help, version }[invocation.command](new Session(invocation, streams));
  } catch (error) {
    if (!(error instanceof LLVMError)) throw error;
    const advice = DAMAGE.includes(error.code) ? " To read what is intact, add --keep-going." : "";
    streams.stderr.write(
      `llvm-remarks: ${error instanceof RemarkError ? printable(error.message) : error.message}${advice}\n`,
    );
    return 2;
  }
}

function display({ values }: Invocation): DisplayOptions {
  return { demangle: !values["no-demangle"] };
}

function forJSON<T extends Remark>(remark: T, invocation: Invocation): T {
  const spelt = display(invocation).demangle ? demangleRemark(remark) : remark;
  return remark.location?.line === 0 ? { ...spelt, location: { ...remark.location, isLineUnknown: true } } : spelt;
}

/** The sources of the build whose records are at `paths`. */
function sourcesOf({ values }: Invocation, paths: readonly string[]): SourceFinder {
  const isFolder = (path: string): boolean => inspect(path)?.isDirectory() === true;
  const missing = values["source-root"]?.find((root) => !isFolder(root));
  if (missing !== undefined) throw usageError(`--source-root needs a folder, but ${missing} is none`);
  return new SourceFinder(
    values["source-root"],
    paths.flatMap((path) => (isFolder(path) ? [path, `${path}/..`] : [dirname(path)])),
  );
}

/** Only the formats for CI need to know where the sources are. */
function sourcesForCI(invocation: Invocation, paths: readonly string[]): SourceFinder | undefined {
  return invocation.format === "sarif" || invocation.format === "github" ? sourcesOf(invocation, paths) : undefined;
}

async function printFindings<T>(
  session: Session,
  finder: SourceFinder,
  items: readonly T[],
  convert: (item: T, options: FindingOptions) => Finding,
): Promise<void> {
  const { format, limit } = session.invocation;
  const options = { ...display(session.invocation), fromRoot: memoize((path) => finder.fromRoot(path)) };
  const findings = items.map((item) => convert(item, options));
  if (format === "sarif") await session.print(sarifLines(findings, limit, ownVersion()));
  else await session.print(findings.slice(0, limit), githubCommand);
}

async function stats(session: Session): Promise<number> {
  const { values, limit } = session.invocation;
  const by = (values.by ?? "pass") as CountKey;
  const spell = by === "function" ? speller(display(session.invocation)) : String;
  const all = countRemarks(session.read(), by);
  const rows = all.slice(0, limit).map((row) => ({ ...row, key: spell(row.key) }));
  if (values.json) await session.printArray(rows, (row) => row);
  else {
    const columns = (["passed", "missed", "analysis", "unknown", "distinct", "total"] as const)
      .map((name) => ({ name, sum: all.reduce((sum, row) => sum + row[name], 0) }))
      .filter(({ name, sum }) => name !== "unknown" || sum > 0);
    // Names come last, since a template's can be wider than the screen.
    const line = (cell: (column: (typeof columns)[number]) => string | number, key: string): string =>
      `${columns.map((column) => `${cell(column)}`.padStart(9)).join(" ")}  ${printable(key)}`;
    await session.print([
      line(({ name }) => name, by),
      ...rows.map((row) => line(({ name }) => row[name], row.key || "(none)")),
      line(({ sum }) => sum, `(all ${all.length})`),
    ]);
  }
  return 0;
}

async function list(session: Session): Promise<number> {
  const { invocation } = session;
  const finder = sourcesForCI(invocation, invocation.paths);
  const all = listRemarks(session.read(finder));
  const remarks = all.slice(0, invocation.limit);
  if (finder) await printFindings(session, finder, all, findingOfRemark);
  else if (invocation.format === "json") await session.printArray(remarks, (remark) => forJSON(remark, invocation));
  else await session.print(remarks, (remark) => formatRemark(remark, display(invocation)));
  return 0;
}

function changesOf(diff: RemarkDiff): (RemarkDiff["regressed"] | RemarkDiff["changed"])[number][] {
  return [...diff.regressed, ...diff.improved, ...diff.changed];
}

async function diff(session: Session): Promise<number> {
  const { invocation } = session;
  const { values, paths, filter } = invocation;
  const [before, after] = paths.length === 2 ? paths.map((path) => [path]) : [values.old, values.new];
  if (!before || !after || (paths.length > 0 && (values.old ?? values.new))) {
    throw usageError("diff needs two paths, OLD and NEW, or else --old and --new");
  }
  const failOn = values["fail-on"] ?? "regressed";
  if (!Object.hasOwn(FAILS, failOn))
    throw usageError(`--fail-on is one of ${Object.keys(FAILS).join(", ")}, but got ${quote(failOn)}`);

  const finder = sourcesForCI(invocation, after);
  const compared = compareBuilds(session.readAll(before), session.readAll(after, finder));
  const shown = compared(filter);
  if (finder) await printFindings(session, finder, changesOf(shown), findingOfChange);
  else if (invocation.format === "json") {
    const spell = speller(display(invocation));
    const named = {
      ...shown,
      removedFunctions: shown.removedFunctions.map(spell),
      addedFunctions: shown.addedFunctions.map(spell),
    };
    const convert = (key: string, value: unknown): unknown =>
      value && ["before", "after", "reason"].includes(key) ? forJSON(value as Remark, invocation) : value;
    await session.print([JSON.stringify(named, convert)]);
  } else await session.print(changesOf(shown), (change) => formatChange(change, display(invocation)));

  const hidden = changesOf(compared({ ...filter, systemHeaders: true })).length - changesOf(shown).length;
  if (hidden > 0) session.noteHidden(hidden, "change");
  const { regressed, improved, changed, removedFunctions: removed, addedFunctions: added } = shown;
  if (removed.length + added.length > 0) {
    session.note(
      `did not compare ${plural(removed.length, "function")} only in the old build and ${added.length} only in the new.`,
    );
  }
  session.note(`${regressed.length} regressed, ${improved.length} improved, ${changed.length} changed.`);
  return FAILS[failOn]!(shown) ? 1 : 0;
}

async function report(session: Session): Promise<number> {
  const { values, paths } = session.invocation;
  const output = values.output ?? "report.html";
  const real = (path: string): string => (inspect(path)?.isFile() ? realpathSync(path) : path);
  if (output === "-" && values.json) throw usageError("--json and -o - cannot share standard output");
  if (output !== "-" && (isRemarkFileName(output) || paths.some((path) => real(path) === real(output)))) {
    throw usageError(`the report would replace the remarks in ${output}; give -o a name such as report.html`);
  }

  const finder = sourcesOf(session.invocation, paths);
  const remarks = listRemarks(session.read(finder));
  const options = { ...display(session.invocation), title: values.title, sources: !values["no-source"] };
  const { html, missingSources, newerSources, mixedSources } = buildReport(remarks, options, finder, session.whyEmpty);
  if (output === "-") await session.print([html]);
  else replaceFile(output, html);

  if (remarks.length > 0 && !remarks.some((remark) => remark.location)) {
    session.note("no remark has a location. Compile with -g or -gline-tables-only (rustc: -C debuginfo=1).");
  }
  if (missingSources.length > 0 && !values["no-source"]) {
    session.note(
      `the report lacks ${plural(missingSources.length, "source file")}, such as ${missingSources[0]}. Try --source-root.`,
    );
  }
  if (newerSources.length > 0) {
    session.note(`${plural(newerSources.length, "source file")} changed after the build, such as ${newerSources[0]}.`);
  }
  for (const warning of mixedSources) session.note(warning);
  if (values.json) await session.print([JSON.stringify({ output, remarks: remarks.length, missingSources })]);
  else if (output !== "-") session.note(`wrote ${plural(remarks.length, "distinct remark")} to ${output}`);
  return 0;
}

async function help(session: Session): Promise<number> {
  await session.print([HELP.trimEnd()]);
  return 0;
}

async function version(session: Session): Promise<number> {
  await session.print([ownVersion()]);
  return 0;
}

function ownVersion(): string {
  return (load("@llvm-ts/remarks/package.json") as { version: string }).version;
}
