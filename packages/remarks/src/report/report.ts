// Builds the report: one page that needs nothing but a browser.
import { RemarkError } from "../errors.js";
import { listRemarks, speller } from "../query/merge.js";
import type { DisplayOptions, MergedRemark } from "../query/merge.js";
import { SourceFinder } from "../query/sources.js";
import type { Remark } from "../remark.js";
import { packReport } from "./data.js";
import { BODY, STYLE } from "./layout.js";
import { pageScript } from "./page/script.js";
import { sourceReader } from "./sources.js";

const MAX_REMARKS = 1_000_000;

/** Options of `renderReport`. */
export interface ReportOptions extends DisplayOptions {
  readonly title?: string | undefined;
  /** Folders to find sources in, also by the ending of their paths, for a build from elsewhere. */
  readonly sourceRoots?: readonly string[] | undefined;
  /** `false` keeps source code out of the page. */
  readonly sources?: boolean | undefined;
}

/** Gives the HTML of a report on all of `remarks`, with the source files that they name inside it. */
export function renderReport(remarks: Iterable<Remark>, options: ReportOptions = {}): string {
  return buildReport(listRemarks(remarks), options, new SourceFinder(options.sourceRoots)).html;
}

/** A page, and what its maker should hear about its sources. */
export interface Report {
  readonly html: string;
  readonly missingSources: string[];
  readonly newerSources: string[];
  /** A sentence for each name that may stand for several files. */
  readonly mixedSources: string[];
}

/** Renders merged remarks. */
export function buildReport(
  merged: readonly MergedRemark[],
  options: ReportOptions,
  finder: SourceFinder,
  whyEmpty = "it was made from an empty list.",
): Report {
  if (merged.length > MAX_REMARKS) {
    const problem = `a report holds up to ${MAX_REMARKS} distinct remarks, but there are ${merged.length}. Filter by pass, kind or path.`;
    throw new RemarkError("remark-too-large", problem);
  }
  const readSource =
    options.sources === false ? () => ({ problem: "This report was made without source code." }) : sourceReader(finder);
  const packed = packReport(merged, speller(options), (path) => ({
    source: readSource(path),
    warning: warnOfRivals(path, finder.rivalsFor(path)),
  }));
  // With no "<" left in it, nothing in the data can end its script element.
  const data = JSON.stringify({ ...packed, whyEmpty }).replaceAll("<", "\\u003c");
  const script = pageScript();
  const { createHash } = process.getBuiltinModule("node:crypto");
  const digest = createHash("sha256").update(script).digest("base64");
  const title = (options.title ?? "Optimization remarks").replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${digest}'">
<title>${title}</title>
<style>${STYLE}</style>
<header><h1>${title}</h1><p id="summary" role="status"></p></header>
${BODY}
<script type="application/json" id="data">${data}</script>
<script>${script}</script>
</html>
`;
  return {
    html,
    missingSources: packed.files.flatMap(({ path, source }) => (source && "problem" in source ? path : [])),
    newerSources: packed.files.flatMap(({ path, source }) =>
      source && "text" in source && source.isNewer ? path : [],
    ),
    mixedSources: packed.files.flatMap(({ warning }) => warning ?? []),
  };
}

function warnOfRivals(path: string, records: readonly string[]): string | undefined {
  if (records.length === 0) return undefined;
  return (
    `${path} may be several files: ${records[0]} and ${records[1]} both name it, and do not say in which folder. ` +
    "Compile with absolute paths, or keep each record file beside its source."
  );
}
