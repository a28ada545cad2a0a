// The remarks of the page, and searching them.
import type { ReportData, ReportFile } from "../data.js";

/** A remark. `fn`, `message` and `related` hold numbers, as in `PackedRemark`. */
export interface Row {
  readonly index: number;
  readonly family: string;
  readonly kind: string;
  readonly pass: string;
  readonly name: string;
  readonly fn: number;
  readonly file: number;
  readonly line: number;
  readonly column: number;
  readonly hotness: number;
  readonly count: number;
  readonly message: number[];
  readonly related: number[][];
}

/** The page's data, and the wording that drawing and searching share. */
export interface Model {
  readonly families: readonly string[];
  readonly rows: Row[];
  readonly files: ReportFile[];
  readonly text: (id: number) => string;
  readonly format: (count: number) => string;
  readonly pathOf: (file: number) => string;
  readonly shortPath: (file: number) => string;
  /** What follows a path to make it a place. */
  readonly positionOf: (file: number, line: number, column: number) => string;
  /** The pass and name, hotness and count. */
  readonly labelsOf: (row: Row) => string[];
  readonly linesOf: (file: number) => string[] | undefined;
  readonly search: (rows: Row[], query: string) => Row[];
  readonly groupBy: <K>(rows: Row[], keyOf: (row: Row) => K) => Map<K, Row[]>;
}

/** Runs in the browser. */
export function pageModel({ strings, files, symbols, remarks }: ReportData): Model {
  const text = (id: number): string => strings[id]!;
  const rows = remarks.map(
    ([family, kind, pass, name, fn, file, line, column, hotness, count, message, related], index) => ({
      index,
      family: text(family),
      kind: text(kind),
      pass: text(pass),
      name: text(name),
      fn,
      file,
      line,
      column,
      hotness,
      count,
      message,
      related,
    }),
  );
  const numbers = new Intl.NumberFormat("en-US");
  const format = (count: number): string => numbers.format(count);
  const pathOf = (file: number): string => files[file]?.path ?? "(no location)";
  const sources: (string[] | undefined)[] = [];
  /** For each remark, all that is shown of it but its function and message, which are long and shared. */
  const captions: string[] = [];
  let lowerCase: string[] | undefined;

  function positionOf(file: number, line: number, column: number): string {
    if (file < 0) return "";
    return line > 0 ? `:${line}${column > 0 ? `:${column}` : ""}` : " (line unknown)";
  }

  function labelsOf({ pass, name, hotness, count }: Row): string[] {
    const labels = [`${pass}/${name}`];
    if (hotness >= 0) labels.push(`hotness ${format(hotness)}`);
    if (count > 1) labels.push(`${format(count)} times`);
    return labels;
  }

  function linesOf(file: number): string[] | undefined {
    const source = files[file]?.source;
    if (!source || "problem" in source) return undefined;
    return (sources[file] ??= source.text.replace(/\r?\n$/, "").split(/\r\n?|\n/));
  }

  function captionOf(row: Row): string {
    const { kind, file, line, column, hotness, related } = row;
    const parts = [kind, "in", pathOf(file) + positionOf(file, line, column), ...labelsOf(row)];
    if (column > 0) parts.push("column");
    if (hotness >= 0) parts.push(`${hotness}`);
    for (const [key, , ...at] of related) parts.push(text(key!), pathOf(at[0]!) + positionOf(at[0]!, at[1]!, at[2]!));
    return parts.join(" ").toLowerCase();
  }

  /** Each word must be somewhere in what is shown of a remark, in its line of source, or in one of its symbols. */
  function search(found: Row[], query: string): Row[] {
    for (const word of query.toLowerCase().split(/\s+/).filter(Boolean)) {
      const lower = (lowerCase ??= strings.map((string) => string.toLowerCase()));
      const inString = lower.map((string) => string.includes(word));
      for (const [name, symbol] of symbols) inString[name] ||= symbol.toLowerCase().includes(word);
      const inSource = files.map(
        ({ source }) => source && "text" in source && source.text.toLowerCase().includes(word),
      );
      found = found.filter(
        (row) =>
          inString[row.fn] ||
          row.message.some((id) => inString[id]) ||
          (captions[row.index] ??= captionOf(row)).includes(word) ||
          (inSource[row.file] && linesOf(row.file)![row.line - 1]?.toLowerCase().includes(word)) ||
          // A word such as 'f()' spans a name and the quotes around it, and a copied one may start with the kind.
          ((row.message.length > 1 || word.startsWith(row.kind)) &&
            (
              row.kind +
              row.message
                .map((id) => lower[id])
                .join("")
                .trim()
            ).includes(word)),
      );
    }
    return found;
  }

  function groupBy<K>(all: Row[], keyOf: (row: Row) => K): Map<K, Row[]> {
    const groups = new Map<K, Row[]>();
    for (const row of all) {
      const group = groups.get(keyOf(row));
      if (group) group.push(row);
      else groups.set(keyOf(row), [row]);
    }
    return groups;
  }

  const shortPath = (file: number): string => pathOf(file).split("/").slice(-2).join("/");
  const families = ["passed", "missed", "analysis", "unknown"];
  return { families, rows, files, text, format, pathOf, shortPath, positionOf, labelsOf, linesOf, search, groupBy };
}
