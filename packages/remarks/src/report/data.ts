// The compact form in which a report carries its remarks.
import { memoize } from "../memoize.js";
import { passOf } from "../query/filter.js";
import { familyOf } from "../query/merge.js";
import type { MergedRemark } from "../query/merge.js";
import { normalizePath } from "../query/paths.js";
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
  /** Key, value, file, line and column of its origin, and of each argument that points elsewhere. */
  related: number[][],
];

/** A file that remarks name. Only one that has remarks of its own has a source. */
export interface ReportFile {
  readonly path: string;
  readonly source?: Source;
  readonly warning?: string | undefined;
}

/** What the page's script gets. Remarks with no location, or no hotness, have -1 there. */
export interface ReportData {
  readonly strings: string[];
  readonly files: ReportFile[];
  /** Each readable name, and a symbol that it stands for. */
  readonly symbols: [name: number, symbol: string][];
  readonly remarks: PackedRemark[];
  /** For a report that has no remarks. */
  readonly whyEmpty: string;
}

/** Stores each string once. Symbols stay apart from the words around them, since they are long and recur. */
export function packReport(
  remarks: readonly MergedRemark[],
  spellSymbol: (symbol: string) => string,
  describeFile: (path: string) => Omit<ReportFile, "path">,
): Omit<ReportData, "whyEmpty"> {
  const strings: string[] = [];
  const paths: string[] = [];
  const id = memoize((text) => strings.push(text) - 1);
  const pathId = memoize((path) => paths.push(path) - 1);
  const fileId = memoize((file) => pathId(normalizePath(file)));
  const symbols: ReportData["symbols"] = [];
  const spell = memoize((symbol) => {
    const name = spellSymbol(symbol);
    if (name !== symbol) symbols.push([id(name), symbol]);
    return name;
  });
  const annotated = new Set<number>();
  const place = (at: RemarkLocation | undefined): [number, number, number] =>
    at ? [fileId(at.file), at.line, at.column] : [-1, 0, 0];

  const packed = remarks.map((remark): PackedRemark => {
    const message: number[] = [];
    const related = remark.origin ? [[id("from"), id(""), ...place(remark.origin)]] : [];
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
  const files = paths.map((path, index) => (annotated.has(index) ? { path, ...describeFile(path) } : { path }));
  return { strings, files, symbols, remarks: packed };
}
