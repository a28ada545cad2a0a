// A source file, with its remarks under their lines.
//
// The file is cut into blocks. In a long file a block starts as one text node with a row for each line, which is cheap
// and which the browser's Find can search. It gets its numbers and remarks as it comes near the screen.
/// <reference lib="dom" />
import type { Model, Row } from "./model.js";
import type { Widgets } from "./widgets.js";

/** A line, and how far below the top of the pane it starts. */
export interface Place {
  readonly line: number;
  readonly top: number;
}

/** A source file that is on show. */
export interface SourceView {
  /** The line that stands `fraction` of the way down the pane. */
  placeAt(fraction: number): Place;
  placeOf(line: number): Place;
  isInSight(line: number): boolean;
  /** Scrolls a line to its place. */
  show(place: Place): void;
  /** Highlights a line, and gives it. */
  mark(line: number): HTMLElement | undefined;
  close(): void;
}

/** Runs in the browser, and appends the source to `parent`, which lies in the scrolling `pane`. */
export function pageSource(
  { groupBy }: Model,
  { element, appendPaged, drawRemark }: Widgets,
  {
    pane,
    parent,
    lines,
    rows,
    chosen,
  }: { pane: HTMLElement; parent: HTMLElement; lines: string[]; rows: Row[]; chosen: Row | undefined },
): SourceView {
  const REMARKS_PER_LINE = 4;
  const BLOCK_LINES = 100;
  const LINE_HEIGHT = 19;
  /** Up to so many lines and remarks are drawn at once. */
  const SHORT = 2000;
  const byLine = groupBy(rows, (row) => row.line);
  const drawn = new Map<number, HTMLElement>();
  const blocks: HTMLElement[] = [];
  const blockOf = (line: number): number => Math.floor((line - 1) / BLOCK_LINES);
  const linesOf = (block: number): string[] => lines.slice(block * BLOCK_LINES, (block + 1) * BLOCK_LINES);

  /** Marks the token at each remark's column, which LLVM counts in bytes of UTF-8. */
  function drawCode(code: string, here: Row[]): HTMLElement {
    const node = element("span", "code");
    const bytes = new TextEncoder().encode(here.length > 0 ? code : "");
    let at = 0;
    for (const [column, [row]] of [...groupBy(here, (each) => each.column)].sort((a, b) => a[0] - b[0])) {
      const start = column > 0 ? new TextDecoder().decode(bytes.subarray(0, column - 1)).length : -1;
      const token = start >= at ? /^(?:\w+|[^])/u.exec(code.slice(start))?.[0] : undefined;
      if (token === undefined) continue;
      node.append(code.slice(at, start), element("mark", row!.family, token));
      at = start + token.length;
    }
    node.append(code.slice(at));
    return node;
  }

  function fill(index: number): void {
    const block = blocks[index];
    if (block?.className !== "plain") return;
    block.className = "block";
    block.style.height = "";
    block.replaceChildren();
    for (const [offset, code] of linesOf(index).entries()) {
      const line = index * BLOCK_LINES + offset + 1;
      // The remark that was clicked comes first, so that it is never behind "Show more".
      const here = (byLine.get(line) ?? []).toSorted((a, b) => Number(b === chosen) - Number(a === chosen));
      drawn.set(
        line,
        block.appendChild(element("div", "line", element("span", "number", `${line}`), drawCode(code, here))),
      );
      if (here.length === 0) continue;
      appendPaged(block.appendChild(element("div", "")), here, REMARKS_PER_LINE, (row) => drawRemark(row, true));
    }
  }

  function placeOf(line: number): Place {
    const node = drawn.get(line);
    const start = (node ?? blocks[blockOf(line)]!).getBoundingClientRect().top - pane.getBoundingClientRect().top;
    return { line, top: start + (node ? 0 : ((line - 1) % BLOCK_LINES) * LINE_HEIGHT) };
  }

  function placeAt(fraction: number): Place {
    let [low, high] = [1, lines.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (placeOf(middle).top <= fraction * pane.clientHeight) low = middle;
      else high = middle - 1;
    }
    return placeOf(low);
  }

  function show({ line, top }: Place): void {
    for (const step of [-1, 0, 1]) fill(blockOf(line) + step);
    pane.scrollTop += placeOf(line).top - top;
  }

  // Filling a block makes it taller. What stands in the middle, where Find puts its match, should not move.
  const observer = new IntersectionObserver(
    (entries) => {
      const near = entries.filter((entry) => entry.isIntersecting && entry.target.className === "plain");
      if (near.length === 0) return;
      const [middle, scroll] = [placeAt(0.5), pane.scrollTop];
      const isAtEnd = scroll + pane.clientHeight >= pane.scrollHeight - 1;
      for (const { target } of near) fill(blocks.indexOf(target as HTMLElement));
      if (isAtEnd) pane.scrollTop = pane.scrollHeight;
      else if (scroll > 0) show(middle);
    },
    { root: pane, rootMargin: "600px" },
  );
  for (let index = 0; index <= blockOf(lines.length); index++) {
    const block = parent.appendChild(element("div", "plain", linesOf(index).join("\n")));
    block.style.height = `${linesOf(index).length * LINE_HEIGHT}px`;
    blocks.push(block);
    if (lines.length + rows.length <= SHORT) fill(index);
    else observer.observe(block);
  }

  return {
    placeAt,
    placeOf,
    show,
    isInSight(line) {
      const top = line >= 1 && line <= lines.length ? placeOf(line).top : -1;
      return top >= 0 && top < pane.clientHeight;
    },
    mark(line) {
      fill(blockOf(line));
      const node = drawn.get(line);
      node?.classList.add("target");
      node?.setAttribute("tabindex", "-1");
      return node;
    },
    close: () => observer.disconnect(),
  };
}
