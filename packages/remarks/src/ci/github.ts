// Findings as the workflow commands of GitHub Actions, which become annotations on a pull request.
import { printable } from "../query/merge.js";
import type { Finding } from "./findings.js";

/** One line, whatever the finding's text holds. */
export function githubCommand({ rule, level, text, location }: Finding): string {
  const properties = Object.entries({
    file: location?.file,
    line: location?.line,
    col: location?.line && location.column,
    title: rule,
  }).flatMap(([key, value]) =>
    value ? `${key}=${printable(`${value}`.replace(/[%\r\n:,]/g, encodeURIComponent))}` : [],
  );
  return `::${level === "note" ? "notice" : level} ${properties.join(",")}::${printable(text).replaceAll("%", "%25")}`;
}
