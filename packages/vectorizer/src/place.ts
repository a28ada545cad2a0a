// Where in the source an instruction comes from.
import type * as llvm from "@llvm-ts/llvm-core";
import type { Place } from "./results.js";

/** With the calls that it was inlined at. Line 0 is LLVM's mark for code of no one line, so its call site stands in. */
export function placeOf(location: llvm.DILocation | undefined): Place | undefined {
  const chain: llvm.DILocation[] = [];
  for (let each = location; each; each = each.inlinedAt) if (each.line > 0) chain.push(each);
  return chain.reduceRight<Place | undefined>(
    (inlinedAt, { filename, line, column }) => ({ file: filename, line, column, ...(inlinedAt && { inlinedAt }) }),
    undefined,
  );
}
