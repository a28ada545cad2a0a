// Findings as a SARIF 2.1.0 log.
import { pathToFileURL } from "node:url";
import type { Finding } from "./findings.js";

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const ABSOLUTE = /^(?:\/|[a-z]:\/)/i;

/** The lines of a log with the first `limit` findings, one a line, since the whole may be more than a string holds. */
export function* sarifLines(findings: readonly Finding[], limit: number, version: string): Generator<string, void> {
  const fingerprints = fingerprintsOf(findings);
  const shown = findings.slice(0, limit);
  const rules = [...new Set(shown.map(({ rule }) => rule))]
    .sort()
    .map((id) => ({ id, shortDescription: { text: literal(id) } }));
  const tool = JSON.stringify({ driver: { name: "llvm-remarks", version, rules } });
  yield `{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"tool":${tool},"results":[`;
  for (const [index, finding] of shown.entries()) {
    const result = {
      ruleId: finding.rule,
      level: finding.level,
      message: { text: literal(finding.text) },
      locations: [locationOf(finding)],
      partialFingerprints: { "llvmRemark/v1": fingerprints.get(finding) },
    };
    yield JSON.stringify(result) + (index < shown.length - 1 ? "," : "");
  }
  yield "]}]}";
}

function fingerprintsOf(findings: readonly Finding[]): Map<Finding, string> {
  const { createHash } = process.getBuiltinModule("node:crypto");
  const counts = new Map<string, number>();
  const inFileOrder = findings.toSorted(
    ({ location: a }, { location: b }) => (a?.line ?? 0) - (b?.line ?? 0) || (a?.column ?? 0) - (b?.column ?? 0),
  );
  return new Map(
    inFileOrder.map((finding) => {
      const hash = createHash("sha256").update(finding.identity).digest("hex").slice(0, 32);
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
      return [finding, `${hash}:${counts.get(hash)}`];
    }),
  );
}

function locationOf({ location, function: name }: Finding): object {
  const logicalLocations = name ? [{ fullyQualifiedName: name, kind: "function" }] : undefined;
  if (!location) return { logicalLocations };
  const { file, line, column } = location;
  // Buffer replaces a lone surrogate, at which encodeURIComponent would throw.
  const artifactLocation = ABSOLUTE.test(file)
    ? { uri: pathToFileURL(file.replace(/^\/?/, "/")).href.replace(/[[\]^|]/g, encodeURIComponent) }
    : { uri: Buffer.from(file).toString().split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
  const region = line > 0 ? { startLine: line, startColumn: column || undefined } : undefined;
  return { physicalLocation: { artifactLocation, region }, logicalLocations };
}

/** SARIF reads `{0}` as a placeholder, and `[text](target)`, which `operator[](int)` resembles, as a link. */
function literal(text: string): string {
  return (text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text).replace(/[{}]/g, "$&$&");
}
