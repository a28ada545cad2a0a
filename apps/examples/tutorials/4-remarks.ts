// remarks: find the loops that were not vectorized, and why. Give it a build folder, or it reads a small sample.
import { countRemarks, filterRemarks, formatRemark, listRemarks, readRemarks } from "@llvm-ts/remarks";

// From `clang -O2 -fsave-optimization-record`.
const sample = new URL("loops.opt.yaml", import.meta.url);
// readRemarks streams, so only what passes the filter is ever held in memory.
const remarks = [...filterRemarks(readRemarks(process.argv[2] ?? sample), { pass: "loop-vectorize" })];

for (const { key, passed, missed } of countRemarks(remarks, "function")) {
  console.log(`${key}: ${passed} vectorized, ${missed} missed`);
}

// A miss says only that it happened; the analysis remark at the same loop gives the reason.
for (const remark of listRemarks(remarks)) {
  if (remark.kind.startsWith("analysis")) console.log(formatRemark(remark));
}
