// The part of the page that shows a function's loops and seeds, each with its tree of attempts.
import { type Attempt, countAttempts, type Place, type SeedResult } from "../results.js";
import { type Markup, markup } from "./markup.js";
import { figure, outcomeOf, plural, printable } from "./outcome.js";

/** Loops come first, and the search that saved the most is open. */
export function attemptTree(seeds: readonly SeedResult[]): Markup {
  const ordered = seeds.toSorted((a, b) => Number(b.kind === "loop") - Number(a.kind === "loop"));
  const rivals = ordered.filter((seed) => ordered[0]!.kind !== "loop" || seed.kind === "loop");
  const best = rivals.reduce((a, b) => (b.saving > a.saving ? b : a));
  return markup`<ul class="tree">${ordered.map((seed) => seedNode(seed, seed === best))}</ul>`;
}

function placeText({ file, line, column, inlinedAt }: Place): string {
  return `${file}:${line}${column > 0 ? `:${column}` : ""}${inlinedAt ? `, inlined at ${placeText(inlinedAt)}` : ""}`;
}

function verdictCells(verdict: string, cost: number | undefined): Markup {
  const signed = cost === undefined ? "" : `${cost > 0 ? "+" : cost < 0 ? "−" : ""}${figure(Math.abs(cost))}`;
  return markup`<span class="tag ${verdict}">${verdict}</span><span class="cost">${signed}</span>`;
}

function words(label: string, note: string | undefined): Markup {
  return markup`<span class="words"><span class="label">${printable(label)}</span> ${note && markup`<span class="note">${printable(note)}</span>`}</span>`;
}

function seedNode(seed: SeedResult, isOpen: boolean): Markup {
  const { location, block, saving, culprits = [], advice, attempts } = seed;
  const place = location ? ` at ${placeText(location)}` : block && ` in %${block}`;
  const line = markup`${verdictCells(outcomeOf(seed) === "llvm" ? "LLVM" : saving > 0 ? "vectorized" : "scalar", saving > 0 ? -saving : undefined)}${words(seed.description + place, seed.reason)}`;
  if (attempts.length + culprits.length === 0 && !advice) return markup`<li><div class="line">${line}</div></li>`;
  return markup`<li><details class="seed" ${isOpen && "open"}><summary class="line">${line}</summary>
    ${
      (culprits.length > 0 || advice !== undefined) &&
      markup`<div class="why">
        ${culprits.map(({ text, location }) => markup`<div class="culprit"><code>${printable(text)}</code> ${location && markup`<span class="note">${printable(placeText(location))}</span>`}</div>`)}
        ${advice && markup`<p class="advice">${printable(advice)}</p>`}
      </div>`
    }
    <ul>${attempts.map(attemptNode)}</ul>
  </details></li>`;
}

function attemptNode(attempt: Attempt): Markup {
  const { verdict, cost, delay = 0, label, reason, code, children } = attempt;
  if (children.length > 0) {
    // A group built nothing itself, so it has neither a cost nor a verdict.
    const { attempts, accepted } = countAttempts([{ attempts: children }]);
    const line = words(label, `${figure(accepted)} of ${plural(attempts, "attempt")} kept`);
    return markup`<li><details class="group" ${accepted > 0 && "open"}><summary class="line">${line}</summary><ul>${children.map(attemptNode)}</ul></details></li>`;
  }
  const line = markup`${verdictCells(verdict, cost)}${words(delay > 0 ? `${label}, with a delay of ${figure(delay)}` : label, reason)}`;
  if (!code) return markup`<li><div class="row line">${line}</div></li>`;
  const lines = code.split("\n").map((each) => {
    const tag = each.startsWith("+ ") ? "ins" : each.startsWith("- ") ? "del" : "span";
    return markup`<${tag}>${printable(each)}</${tag}>`;
  });
  return markup`<li><details class="row"><summary class="line">${line}</summary><div class="code" tabindex="0">${lines}</div></details></li>`;
}
