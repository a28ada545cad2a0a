// Distinct nodes of debug info, which the C API cannot make. Each is parsed with a stand-in scope, and then completed.
import * as sys from "@llvm-ts/llvm-sys";
import { namedNodes } from "../codec/portable-metadata.js";
import { depthOver, type DILocation, MDString, type MDNode, type Metadata, wrapNode } from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import { withSnippet } from "../native/snippet.js";
import { UnsupportedError } from "../support/errors.js";
import { type DISubprogram, SUBPROGRAM_OPERANDS } from "./nodes.js";

function distinctNode<T extends MDNode>(
  state: ContextState,
  text: string,
  operands: Readonly<Record<number, Metadata | undefined>>,
): T {
  const node = withSnippet(
    state.handle,
    `!node = !{!0} !0 = distinct ${text}`,
    (module) => namedNodes(module, "node")[0]!,
    (reason) => {
      throw new UnsupportedError(`cannot make ${text}: ${reason}.`);
    },
  );
  for (const [index, operand] of Object.entries(operands))
    if (operand) sys.LLVMReplaceMDNodeOperandWith(node, Number(index), operand.raw);
  return wrapNode(state, sys.LLVMValueAsMetadata(node), depthOver(Object.values(operands)));
}

/** @internal `distinct !{}`, as an access group is. */
export function emptyDistinctNode(state: ContextState): MDNode {
  return distinctNode(state, "!{}", {});
}

/** @internal A location that equals no other, at the place of `like`. */
export function distinctLocation(like: DILocation, inlinedAt: DILocation | undefined): DILocation {
  const text = `!DILocation(line: ${like.line}, column: ${like.column}, scope: !{}${inlinedAt ? ", inlinedAt: !{}" : ""})`;
  return distinctNode(like.state, text, { 0: like.scope, 1: inlinedAt });
}

/** @internal The subprogram of a function that the compiler has made from the one that `like` describes. */
export function artificialSubprogram(like: DISubprogram, name: string): DISubprogram {
  const { state, line, file, type, unit } = like;
  const flags = "flags: DIFlagArtificial, spFlags: DISPFlagDefinition | DISPFlagLocalToUnit | DISPFlagOptimized";
  return distinctNode(state, `!DISubprogram(line: ${line}, scopeLine: ${line}, type: !{}, ${flags})`, {
    0: file,
    1: file,
    2: MDString.get(state.context, name),
    [SUBPROGRAM_OPERANDS.type]: type,
    [SUBPROGRAM_OPERANDS.unit]: unit,
  });
}
