// The results as JSON.
import { type FileResult, totalsOf } from "./outcome.js";

/** The code of the attempts is for the page. */
const withoutCode = (key: string, value: unknown): unknown => (key === "code" ? undefined : value);

/** One document, on one line. */
export function toJSON(results: readonly FileResult[]): string {
  const files = results.map(({ file, error, warnings, functions }) => ({
    file,
    error,
    warnings,
    totals: totalsOf(functions),
    functions: functions.map((fn) => ({ ...fn, ir: undefined })),
  }));
  return `${JSON.stringify({ files, totals: totalsOf(results.flatMap((result) => result.functions)) }, withoutCode)}\n`;
}
