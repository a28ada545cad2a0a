// Builds the report: one page that needs nothing but a browser.
import { RemarkError } from "../errors.js";
import { load } from "../load.js";
import { listRemarks, speller } from "../query/merge.js";
import type { DisplayOptions, MergedRemark } from "../query/merge.js";
import type { Remark } from "../remark.js";
import { packReport } from "./data.js";
import { BODY, STYLE } from "./layout.js";
import { runPage } from "./page.js";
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
  return buildReport(listRemarks(remarks), options, []).html;
}

/** Renders merged remarks. `buildFolders` are where the compiler may have run. */
export function buildReport(
  merged: readonly MergedRemark[],
  options: ReportOptions,
  buildFolders: readonly string[],
): { html: string; missingSources: string[] } {
  if (merged.length > MAX_REMARKS) {
    const problem = `a report holds up to ${MAX_REMARKS} distinct remarks, but there are ${merged.length}. Filter by pass, kind or path.`;
    throw new RemarkError("remark-too-large", problem);
  }
  const readSource =
    options.sources === false
      ? () => ({ problem: "This report was made without source code." })
      : sourceReader(options.sourceRoots ?? [], buildFolders);
  const packed = packReport(merged, speller(options), readSource);
  // With no "<" left in it, nothing in the data can end its script element.
  const data = JSON.stringify(packed).replaceAll("<", "\\u003c");
  const script = `(${runPage.toString()})(JSON.parse(document.getElementById("data").textContent));`;
  const { createHash } = load("node:crypto") as typeof import("node:crypto");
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
  const missing = packed.files.filter(({ source }) => source && "problem" in source);
  return { html, missingSources: missing.map(({ path }) => path) };
}
