// The results as one page, which has no script and asks for nothing.
import { readFileSync } from "node:fs";
import { packageFile } from "../files.js";
import type { Attempt, SeedResult } from "../index.js";
import { Markup, markup } from "./markup.js";
import {
  displayName,
  figure,
  type FileResult,
  type FunctionOutcome,
  plural,
  printable,
  summary,
  totalsOf,
} from "./outcome.js";

const savingOf = (fn: FunctionOutcome): number => fn.costBefore - fn.costAfter;

/** Functions come by falling saving, and the first is open. */
export function renderPage(results: readonly FileResult[]): string {
  const totals = totalsOf(results.flatMap((result) => result.functions));
  const style = new Markup(readFileSync(packageFile("assets/page.css"), "utf8"));
  return markup`<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <title>Vectorizer report</title><style>${style}</style>
    <header>
      <h1>Vectorizer report</h1>
      <p id="summary">${summary(totals)} Of ${plural(totals.attempts, "attempt")}, ${figure(totals.accepted)} were accepted and ${figure(totals.reverted)} reverted.</p>
      <label><input type="checkbox" id="only-changed"> Only changed functions</label>
    </header>
    <main>${results.map(fileSection)}</main></html>`.text;
}

function fileSection({ file, functions, error }: FileResult, fileIndex: number): Markup {
  const tried = functions.filter((fn) => fn.seeds.length > 0).sort((a, b) => savingOf(b) - savingOf(a));
  const rest = functions.length - tried.length;
  return markup`<section>
    <h2>${printable(file)}</h2>
    ${error !== undefined && markup`<p class="different">${printable(error)}</p>`}
    ${tried.map((fn, index) => functionEntry(fn, fileIndex === 0 && index === 0))}
    ${rest > 0 && markup`<p class="note">There was nothing to try in ${plural(rest, "function")}.</p>`}
  </section>`;
}

const CHECK_LABELS = { same: "same results", different: "different results", unchecked: "not checked" };

function functionEntry(fn: FunctionOutcome, isOpen: boolean): Markup {
  const { attempts, accepted } = totalsOf([fn]);
  const { check, nanoseconds, unmeasured, ir } = fn;
  const share = Math.round((100 * fn.costAfter) / Math.max(fn.costBefore, 1));
  const bestSeed = fn.seeds.reduce((best, seed) => (seed.saving > best.saving ? seed : best));
  return markup`<details class="function ${fn.changed ? "changed" : "unchanged"}" ${isOpen && "open"}>
    <summary>
      <code class="name" title="${printable(fn.name)}">${displayName(fn)}</code>
      ${check && markup`<span class="tag ${check.status}">${CHECK_LABELS[check.status]}</span>`}
      ${nanoseconds && markup`<span class="note">${(nanoseconds.before / nanoseconds.after).toFixed(2)}× as fast</span>`}
      <span class="note count">${figure(accepted)} of ${plural(attempts, "attempt")} kept</span>
      <span class="bar"><span style="width:${share}%"></span></span>
      <span class="costs">${figure(fn.costBefore)} → ${figure(fn.costAfter)}</span>
    </summary>
    <div class="body">
      ${check && check.status !== "same" && markup`<p class="${check.status}">${CHECK_LABELS[check.status]}: ${printable(check.detail)}</p>`}
      ${unmeasured && markup`<p class="unchecked">It could not be timed: ${printable(unmeasured)}</p>`}
      <h3>Attempts, with their change in cost</h3>
      <ul class="tree">${fn.seeds.map((seed) => seedNode(seed, seed === bestSeed))}</ul>
      ${
        ir &&
        markup`<div class="ir">
        ${listing(fn.changed ? "Before" : "Unchanged", ir.before, ir.after, "del")}
        ${fn.changed && listing("After", ir.after, ir.before, "ins")}
      </div>`
      }
    </div>
  </details>`;
}

function node(row: Markup, children: readonly Attempt[], isOpen: boolean): Markup {
  if (children.length === 0) return markup`<li><div class="row">${row}</div></li>`;
  return markup`<li><details ${isOpen && "open"}><summary class="row">${row}</summary><ul>${children.map(attemptNode)}</ul></details></li>`;
}

function cells(verdict: string, cost: number | undefined, label: string, note: string | undefined): Markup {
  const signed = cost === undefined ? "" : `${cost > 0 ? "+" : cost < 0 ? "−" : ""}${figure(Math.abs(cost))}`;
  return markup`<span class="tag ${verdict}">${verdict}</span><span class="cost">${signed}</span>
    <span class="label">${printable(label)}</span>${note && markup`<span class="note">${printable(note)}</span>`}`;
}

function seedNode(seed: SeedResult, isOpen: boolean): Markup {
  const { location, block, saving } = seed;
  const place = location ? ` at ${location.file}:${location.line}:${location.column}` : block && ` in %${block}`;
  const row = cells(
    saving > 0 ? "vectorized" : "scalar",
    saving > 0 ? -saving : undefined,
    seed.description + place,
    seed.reason,
  );
  return node(row, seed.attempts, isOpen);
}

function attemptNode({ verdict, cost, label, reason, children }: Attempt): Markup {
  return node(cells(verdict, cost, label, reason), children, verdict === "accepted");
}

/** Marks the lines that the other version lacks. Numbers of values and metadata shift, so they are not compared. */
function listing(title: string, text: string, other: string, tag: "del" | "ins"): Markup {
  const keyOf = (line: string): string => line.replace(/(?<=[%!#]|^)\d+| +; preds = .*/g, "");
  const spare = new Map<string, number>();
  for (const key of other.split("\n").map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  const lines = text.split("\n").map((line) => {
    const left = spare.get(keyOf(line)) ?? 0;
    spare.set(keyOf(line), left - 1);
    return left > 0 ? `${line}\n` : markup`<${tag}>${`${line}\n`}</${tag}>`;
  });
  return markup`<div><h3>${title}</h3><pre tabindex="0">${lines}</pre></div>`;
}
