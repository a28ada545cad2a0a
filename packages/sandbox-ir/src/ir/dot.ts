// A function's control flow for Graphviz, with what a checkpoint has changed. What it erased stands where it stood.
import {
  type DotBlock,
  type DotChange,
  type DotEdge,
  type DotLine,
  edgeTexts,
  renderDot,
} from "@llvm-ts/llvm-core/internal";
import type { Checkpoint } from "../checkpoints/checkpoint.js";
import type { Function } from "./function.js";

/** A block in one state of the sandbox. Its `id`, and that of each line, is a UID. */
interface BlockState extends DotBlock {
  readonly lines: readonly (DotLine & { readonly id: number })[];
}

function blocksOf(fn: Function): BlockState[] {
  const blocks = new Set(fn.isAlive ? fn.blocks : []);
  return Array.from(blocks, (block) => {
    const texts = block.terminator ? edgeTexts(block.terminator) : [];
    return {
      id: block.uid,
      text: `${block.label!.slice(1)}:`,
      lines: block.instructions.map((inst) => ({ id: inst.uid, text: inst.toString() })),
      edges: block.successors
        .toArray()
        .flatMap((to, index) => (blocks.has(to) ? { to: to.uid, text: texts[index]! } : [])),
    };
  });
}

function edgesWithChanges(before: readonly DotEdge[], after: readonly DotEdge[]): DotEdge[] {
  const keyOf = ({ to, text }: DotEdge): string => `${to} ${text}`;
  const [old, kept] = [new Set(before.map(keyOf)), new Set(after.map(keyOf))];
  return [
    ...after.map((edge) => (old.has(keyOf(edge)) ? edge : { ...edge, change: "created" as const })),
    ...before.filter((edge) => !kept.has(keyOf(edge))).map((edge) => ({ ...edge, change: "erased" as const })),
  ];
}

function withChanges(before: BlockState[], after: BlockState[], modified: Set<number>): DotBlock[] {
  const idsOf = (blocks: BlockState[]): Set<number> =>
    new Set(blocks.flatMap(({ id, lines }) => [id, ...lines.map((line) => line.id)]));
  const [old, kept] = [idsOf(before), idsOf(after)];
  const changeOf = (id: number): DotChange | undefined =>
    !old.has(id) ? "created" : !kept.has(id) ? "erased" : modified.has(id) ? "modified" : undefined;
  const oldBlocks = new Map(before.map((block) => [block.id, block]));
  const emptied = before
    .filter(({ id }) => !kept.has(id))
    .map((block): BlockState => ({ ...block, lines: [], edges: [] }));

  return [...after, ...emptied].map((block) => {
    const was = oldBlocks.get(block.id);
    // The erased lines, under the ID of the last line before them that is still in this block, or of the block.
    const erasedAfter = new Map<number, BlockState["lines"][number][]>(
      [block, ...block.lines].map(({ id }) => [id, []]),
    );
    let run = erasedAfter.get(block.id)!;
    for (const line of was?.lines ?? []) {
      if (kept.has(line.id)) run = erasedAfter.get(line.id) ?? run;
      else run.push(line);
    }
    const lines = [
      ...erasedAfter.get(block.id)!,
      ...block.lines.flatMap((line) => [line, ...erasedAfter.get(line.id)!]),
    ];
    return {
      ...block,
      change: changeOf(block.id),
      lines: lines.map(({ id, text }) => ({ text, change: changeOf(id) })),
      edges: edgesWithChanges(was?.edges ?? [], block.edges),
    };
  });
}

/** With no checkpoint, nothing is marked. */
export function functionToDot(fn: Function, checkpoint: Checkpoint | undefined): string {
  const title = fn.label ?? "";
  if (!checkpoint) return renderDot(title, blocksOf(fn));
  const before = checkpoint.inspectBefore(() => blocksOf(fn));
  return renderDot(title, withChanges(before, blocksOf(fn), new Set(checkpoint.modified.map(({ uid }) => uid))));
}
