// A function's control flow, for Graphviz.
import { edgeTexts, renderDot } from "../support/dot.js";
import type { Function } from "./function.js";

/** Printing an instruction costs its whole function, so the function is printed once and cut at its labels. */
function linesByBlock(fn: Function): string[][] {
  const lines = fn.toString().split("\n");
  // An unnamed entry block has no label in the text.
  const blocks: string[][] = fn.entryBlock?.name === "" ? [[]] : [];
  for (const line of lines.slice(lines.findIndex((each) => each.startsWith("define ")) + 1, lines.lastIndexOf("}"))) {
    if (/^[^ ;]/.test(line)) blocks.push([]);
    else if (/^ +[^ #]/.test(line)) blocks.at(-1)!.push(line);
  }
  return blocks;
}

export function functionToDot(fn: Function): string {
  const ids = new Map(fn.blocks.map((block, index) => [block, index] as const));
  const lines = ids.size > 0 ? linesByBlock(fn) : [];
  const blocks = Array.from(ids, ([block, id]) => {
    const texts = block.terminator ? edgeTexts(block.terminator) : [];
    const edges = block.successors
      .toArray()
      .flatMap((to, index) => (ids.has(to) ? { to: ids.get(to)!, text: texts[index]! } : []));
    return { id, text: `${block.label!.slice(1)}:`, lines: lines[id]!.map((text) => ({ text })), edges };
  });
  return renderDot(fn.label!, blocks);
}
