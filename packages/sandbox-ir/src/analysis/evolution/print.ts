// Sums as text, with recurrences in LLVM's notation: `{start,+,step}<%loop>`.
import type { Value } from "../../ir/value.js";
import { loopInfo } from "../loops.js";
import { absolute, type Atom, atomOf, factorsOf, mentions, split, type Sum } from "./sum.js";

function nameOf(value: Value): string {
  if (!value.isAlive || value.name === "") return `SB${value.uid}`;
  return `${value.isConstant ? "@" : "%"}${value.name}`;
}

function printAtom(atom: Atom): string {
  const { kind, bits, operands, value, loop } = atom;
  if (value) return nameOf(value);
  if (loop) return `{0,+,1}<${nameOf(loop.header)}>`;
  if (kind === "product") return factorsOf(atom).map(printAtom).join(" * ");
  return `${kind === "first" ? "umin" : kind}.i${bits}(${operands.map(print).join(", ")})`;
}

export function print(sum: Sum): string {
  if (atomOf(sum)) return printAtom(atomOf(sum)!);
  // The recurrence of the innermost loop goes outside.
  const iterations = sum.terms.flatMap((term) => factorsOf(term.atom)).filter((atom) => atom.loop);
  for (const iteration of iterations.sort((a, b) => depthOf(b) - depthOf(a) || b.order - a.order)) {
    const { rest, slope } = split(sum, iteration);
    if (!mentions(rest, iteration) && !mentions(slope, iteration))
      return `{${print(rest)},+,${print(slope)}}<${nameOf(iteration.loop!.header)}>`;
  }
  const parts = sum.terms.map(({ atom, scale }) => ({
    isNegative: scale < 0n,
    text: absolute(scale) === 1n ? printAtom(atom) : `${absolute(scale)} * ${printAtom(atom)}`,
  }));
  if (sum.constant !== 0n || parts.length === 0)
    parts.push({ isNegative: sum.constant < 0n, text: `${absolute(sum.constant)}` });
  return parts
    .sort((a, b) => Number(a.isNegative) - Number(b.isNegative))
    .map(({ isNegative, text }, at) => (at === 0 ? (isNegative ? "-" : "") : isNegative ? " - " : " + ") + text)
    .join("");
}

function depthOf({ loop }: Atom): number {
  return loop!.header.isAlive ? loopInfo(loop!.function).depthOf(loop!.header) : 0;
}
