// The results as one page, which has no script and asks for nothing.
import { readFileSync } from "node:fs";
import { packageFile } from "../files.js";
import { attemptTree } from "./attempts.js";
import { type Line, markChanges } from "./changes.js";
import { Markup, markup } from "./markup.js";
import {
  displayName,
  figure,
  type FileResult,
  type FunctionOutcome,
  plural,
  printable,
  skips,
  summary,
  totalsOf,
} from "./outcome.js";

const differs = (fn: FunctionOutcome): boolean => fn.check?.status === "different";
const savingOf = (fn: FunctionOutcome): number => fn.costBefore - fn.costAfter;

/** Functions whose results differ come first, then the rest by falling saving. The first is open. */
export function renderPage(results: readonly FileResult[]): string {
  const totals = totalsOf(results.flatMap((result) => result.functions));
  const { attempts, accepted, reverted, illegal } = totals;
  const style = new Markup(readFileSync(packageFile("assets/page.css"), "utf8"));
  const firstTried = results.find(({ functions }) => functions.some((fn) => fn.seeds.length > 0));
  const counts = `Of ${plural(attempts, "attempt")}, ${figure(accepted)} accepted, ${figure(reverted - illegal)} reverted and ${figure(illegal)} illegal.`;
  return markup`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Vectorizer report</title><style>${style}</style>
    <header>
      <h1>Vectorizer report</h1>
      <label><input type="checkbox" id="only-changed"> Only changed functions</label>
      ${alerts(results)}
      <p id="summary">${summary(totals)} ${attempts > 0 && counts}</p>
    </header>
    <main>${results.map((result, index) => fileSection(result, index, result === firstTried))}</main></html>`.text;
}

/** What went wrong, with a link to each file that it went wrong in. */
function alerts(results: readonly FileResult[]): Markup[] {
  const alert = (kind: string, count: (result: FileResult) => number, say: (total: number) => string): Markup[] => {
    const links = results.flatMap((result, index) =>
      count(result) > 0 ? markup` <a href="#file-${index}">${printable(result.file)}</a>` : [],
    );
    const total = results.reduce((sum, result) => sum + count(result), 0);
    return total > 0 ? [markup`<p class="alert ${kind}">${say(total)}:${links}</p>`] : [];
  };
  return [
    ...alert(
      "different",
      ({ error, functions }) => Number(error !== undefined && !functions.some(differs)),
      (total) => `${figure(total)} of ${plural(results.length, "file")} failed`,
    ),
    ...alert(
      "different",
      ({ functions }) => functions.filter(differs).length,
      (total) => `--check found different results in ${plural(total, "function")}`,
    ),
    ...alert(
      "unchecked",
      ({ warnings }) => warnings.length,
      (total) => `LLVM gave ${plural(total, "warning")}`,
    ),
  ];
}

function fileSection({ file, functions, error, warnings, level }: FileResult, index: number, isOpen: boolean): Markup {
  const tried = functions
    .filter((fn) => fn.seeds.length > 0)
    .sort(
      (a, b) =>
        Number(differs(b)) - Number(differs(a)) || Number(b.changed) - Number(a.changed) || savingOf(b) - savingOf(a),
    );
  const rest = functions.filter((fn) => fn.seeds.length === 0 && !fn.skipped).length;
  return markup`<section id="file-${index}">
    <h2>${printable(file)}</h2>
    ${error !== undefined && markup`<p class="alert different">${printable(error)}</p>`}
    ${warnings.map((warning) => markup`<p class="alert unchecked">warning: ${printable(warning)}</p>`)}
    ${tried.map((fn, rank) => functionEntry(fn, isOpen && rank === 0, level))}
    ${skips(functions).map(
      ({ sentence, names }) =>
        markup`<details class="skipped" ${names.length <= 20 && "open"}><summary>${sentence}</summary><ul>${names.map((name) => markup`<li><code>${name}</code></li>`)}</ul></details>`,
    )}
    ${rest > 0 && markup`<p class="note">There was nothing to try in ${plural(rest, "function")}.</p>`}
  </section>`;
}

const CHECK_LABELS = { same: "same results", different: "different results", unchecked: "not checked" };

function functionEntry(fn: FunctionOutcome, isOpen: boolean, level: number | undefined): Markup {
  const { attempts, accepted, loops } = totalsOf([fn]);
  const { check, nanoseconds, unmeasured, ir } = fn;
  const share = Math.round((100 * fn.costAfter) / Math.max(fn.costBefore, 1));
  const lines = ir && markChanges(ir.before, fn.changed ? ir.after : ir.before);
  return markup`<details class="function ${fn.changed ? "changed" : "unchanged"}" ${isOpen && "open"}>
    <summary>
      <code class="name" title="${printable(fn.name)}">${displayName(fn)}</code>
      ${check && markup`<span class="tag ${check.status}">${CHECK_LABELS[check.status]}</span>`}
      ${nanoseconds && markup`<span class="note">${(nanoseconds.before / nanoseconds.after).toFixed(2)}× as fast</span>`}
      <span class="note count">${figure(accepted)} of ${plural(attempts, "attempt")} kept</span>
      ${loops && markup`<span class="note loops">${figure(loops.vectorized)} of ${plural(loops.searched, "loop")} vectorized</span>`}
      ${
        (!level || savingOf(fn) > 0) &&
        markup`<span class="bar"><span style="width:${share}%"></span></span>
        <span class="costs">${figure(fn.costBefore)} → ${figure(fn.costAfter)}</span>`
      }
    </summary>
    <div class="body">
      ${check && check.status !== "same" && markup`<p class="alert ${check.status}">${CHECK_LABELS[check.status]}: ${printable(check.detail)}</p>`}
      ${check?.status === "same" && check.unreached && markup`<p class="note">No input of --check reached ${printable(check.unreached.join(", "))}.</p>`}
      ${unmeasured && markup`<p class="alert unchecked">It could not be timed: ${printable(unmeasured)}</p>`}
      ${nanoseconds && markup`<p class="times">A call takes ${figure(nanoseconds.after)} ns, against ${figure(nanoseconds.before)} ns ${level ? `after LLVM's own -O${level}` : "before"}.</p>`}
      <h3>Attempts, with their change in cost${loops && " (for a loop, in cycles an iteration)"}</h3>
      ${attemptTree(fn.seeds)}
      ${
        lines &&
        markup`<div class="ir">
        ${listing(fn.changed ? "Before" : level ? "Before vectorizing" : "Unchanged", lines.before, "del")}
        ${fn.changed && listing("After", lines.after, "ins")}
      </div>`
      }
    </div>
  </details>`;
}

function listing(title: string, lines: readonly Line[], tag: "del" | "ins"): Markup {
  const marked = lines.map(({ text, isChanged }) =>
    isChanged ? markup`<${tag}>${`${text}\n`}</${tag}>` : `${text}\n`,
  );
  return markup`<div><h3>${title}</h3><pre tabindex="0">${marked}</pre></div>`;
}
