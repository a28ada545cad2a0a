// A function's text with its debug info, for people. Where LLVM prints the number of a node, which any edit can shift,
// this has the variable's name or the place in the source.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { NodeId } from "../graph/ids.js";
import { ARGUMENT, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Journal } from "../journal/journal.js";
import { type NodeRecord, recordTableOf, wrapRecord } from "../mirror/debug-records.js";
import type { Mirror } from "../mirror/mirror.js";

function placeOf({ filename, line, column, inlinedAt }: llvm.DILocation): string {
  return `${filename}:${line}:${column}${inlinedAt ? ` @[ ${placeOf(inlinedAt)} ]` : ""}`;
}

/** `printer` gives texts without debug info. */
export function textWithDebugInfo(
  mirror: Mirror,
  journal: Journal,
  fn: NodeId,
  printer: { text(node: NodeId): string; label(block: NodeId): string },
): string {
  const { graph } = mirror;
  const table = recordTableOf(mirror, journal);
  const operandText = (node: NodeId): string => {
    const kind = graph.kind[node]!;
    if (kind === ARGUMENT || kind === PLAIN) return printer.text(node);
    const type = mirror.typeOf(node).toString();
    if (kind !== INSTRUCTION) return mirror.nameOf(node) ? `${type} @${mirror.nameOf(node)}` : printer.text(node);
    return `${type} ${[...printer.text(node).matchAll(/^ *(%"[^"]*"|%\S+) = /gm)].at(-1)![1]}`;
  };
  const recordText = (held: NodeRecord): string => {
    const record = wrapRecord(mirror.module.state, held, operandText);
    const parts: unknown[] = [];
    if (record.kind === "label") parts.push(core.quote(record.label?.name ?? ""));
    else {
      const { values, variable, expression } = record;
      parts.push(
        values.length === 1 ? values[0] : `!DIArgList(${values.join(", ")})`,
        core.quote(variable.name),
        expression,
      );
    }
    if (record.kind === "assign") parts.push(record.address, record.addressExpression);
    return `    #dbg_${record.kind}(${[...parts, placeOf(record.location)].join(", ")})`;
  };
  const plain = printer.text(fn);
  if (mirror.isDeclaration(fn)) return plain;
  const isTracked = table.tracks(fn);
  const blocks = graph.children(mirror.body(fn)).map((block) => {
    const lines = graph.children(block).flatMap((node) => {
      const location = mirror.locationOf(node);
      const records = isTracked ? table.at(node).map(recordText) : [];
      return [...records, location ? `${printer.text(node)} ; ${placeOf(location)}` : printer.text(node)];
    });
    return [printer.label(block), ...lines].join("\n");
  });
  return `${/^[^]*?^define .*/m.exec(plain)![0]}\n${blocks.join("\n\n")}\n}`;
}
