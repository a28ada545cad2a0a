// The short way from lines to a remark, for records laid out exactly as LLVM does it.
import { kindOfTag } from "../remark.js";
import type { Remark, RemarkArg, RemarkLocation } from "../remark.js";
import { Shape } from "./yaml-line.js";
import type { Line } from "./yaml-line.js";

/** Reads `lines` up to their `...`; undefined if anything is unusual or wrong. */
export function parseUsualRecord(tag: string, lines: readonly Line[]): Remark | undefined {
  const kind = kindOfTag(tag);
  if (kind === "unknown" || lines[0]!.shape !== Shape.Pass || lines[1]!.shape !== Shape.Name) return undefined;
  let at = 2;
  let location: RemarkLocation | undefined;
  if (lines[at]!.shape === Shape.Location) {
    location = locationAt(lines, at);
    if (!location) return undefined;
    at += lines[at]!.column < 0 ? 2 : 1;
  }
  const symbol = lines[at++]!;
  if (symbol.shape !== Shape.Function) return undefined;
  let hotness: number | undefined;
  if (lines[at]!.shape === Shape.Hotness) {
    const digits = lines[at++]!.value;
    if (!/^\d{1,19}$/.test(digits)) return undefined;
    hotness = Number(digits);
  }

  const args: RemarkArg[] = [];
  let message = "";
  if (lines[at]!.shape === Shape.Args) {
    for (at++; lines[at]!.shape === Shape.Arg;) {
      const { key, value } = lines[at++]!;
      let place: RemarkLocation | undefined;
      if (lines[at]!.shape === Shape.ArgLocation) {
        place = locationAt(lines, at);
        if (!place) return undefined;
        at += lines[at]!.column < 0 ? 2 : 1;
      }
      args.push({ key, value, location: place });
      message += value;
    }
  }
  if (lines[at]!.shape !== Shape.End) return undefined;
  return {
    kind,
    pass: lines[0]!.value,
    name: lines[1]!.value,
    function: symbol.value,
    message,
    location,
    hotness,
    args,
  };
}

function locationAt(lines: readonly Line[], at: number): RemarkLocation | undefined {
  const first = lines[at]!;
  if (first.column >= 0) return { file: first.value, line: first.line, column: first.column };
  const second = lines[at + 1]!;
  if (second.shape !== Shape.LocationEnd || first.line < 0 === second.line < 0) return undefined;
  return { file: first.value, line: Math.max(first.line, second.line), column: second.column };
}
