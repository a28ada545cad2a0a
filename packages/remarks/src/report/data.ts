// The compact form in which a report carries its remarks.
import { memoize, normalizePath, passOf } from "../query/filter.js";
import { familyOf } from "../query/merge.js";
import type { MergedRemark } from "../query/merge.js";
import type { RemarkLocation } from "../remark.js";
import type { Source } from "./sources.js";

/** Numbers other than lines, columns, hotness and counts are indices into `strings` or `files`. */
export type PackedRemark = [
  family: number,
  kind: number,
  pass: number,
  name: number,
  fn: number,
  file: number,
  line: number,
  column: number,
  hotness: number,
  count: number,
  message: number[],
  /** Key, value, file, line and column of each argument that points elsewhere. */
  related: number[][],
];

/** What the page's script gets. Remarks with no location, or no hotness, have -1 there. */
export interface ReportData {
  readonly strings: string[];
  readonly files: { readonly path: string; readonly source: Source | undefined }[];
  readonly remarks: PackedRemark[];
}

/** Stores each string once. Symbols stay apart from the words around them, since they are long and recur. */
export function packReport(
  remarks: readonly MergedRemark[],
  spell: (symbol: string) => string,
  readSource: (path: string) => Source,
): ReportData {
  const strings: string[] = [];
  const paths: string[] = [];
  const id = memoize((text) => strings.push(text) - 1);
  const pathId = memoize((path) => paths.push(path) - 1);
  const fileId = memoize((file) => pathId(normalizePath(file)));
  const annotated = new Set<number>();
  const place = (at: RemarkLocation | undefined): [number, number, number] =>
    at ? [fileId(at.file), at.line, at.column] : [-1, 0, 0];

  const packed = remarks.map((remark): PackedRemark => {
    const message: number[] = [];
    const related: number[][] = [];
    let words = "";
    for (const { key, value, location } of remark.args) {
      const text = spell(value);
      if (location && location.line > 0 && key !== "Caller") related.push([id(key), id(text), ...place(location)]);
      if (text === value) words += text;
      else {
        message.push(id(words), id(text));
        words = "";
      }
    }
    message.push(id(words));
    const at = place(remark.location);
    annotated.add(at[0]);
    const labels = [
      id(familyOf(remark)),
      id(remark.kind),
      id(passOf(remark)),
      id(remark.name),
      id(spell(remark.function)),
    ] as const;
    return [...labels, ...at, remark.hotness ?? -1, remark.count, message, related];
  });
  const files = paths.map((path, index) => ({ path, source: annotated.has(index) ? readSource(path) : undefined }));
  return { strings, files, remarks: packed };
}
