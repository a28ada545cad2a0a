// Verifies shadows and pending edits: by our own rules first, and by LLVM's verifier where only that can tell.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../edit/editor.js";
import { BLOCK, FUNCTION, INSTRUCTION, VARIABLE } from "../graph/node.js";
import { debugInfoFault, subprogramFault } from "./debug-info.js";
import { Review } from "./review.js";
import { bodyFault, type Fault, instructionFault } from "./structure.js";
import { Preview } from "../writer/preview.js";
import type { NodeId } from "../graph/ids.js";

export class Verifier {
  readonly #review: Review;

  constructor(private readonly editor: Editor) {
    this.#review = new Review(editor.mirror, editor.journal);
  }

  /** What the open checkpoints have touched. */
  pending(): void {
    const review = this.#review;
    this.#report(review.run());
    if (review.composites.size > 0) this.#composites(review.composites);
    if (review.doubted.size > 0) this.#globals([...review.doubted]);
  }

  value(node: NodeId): void {
    const { graph, mirror } = this.editor;
    const kind = graph.kind[node]!;
    if (kind === INSTRUCTION) return this.#instruction(node);
    if (kind === BLOCK || kind === FUNCTION) {
      const blocks = kind === BLOCK ? [node] : graph.children(mirror.body(node));
      this.#report(bodyFault(graph, node));
      for (const inst of blocks.flatMap((block) => graph.children(block))) this.editor.shadow(inst).verify();
    }
    if (kind >= FUNCTION) this.#globals([node]);
  }

  module(): void {
    const { editor } = this;
    editor.assertOpen();
    this.pending();
    using preview = new Preview(editor.mirror, editor.journal);
    preview.module.valid();
  }

  #instruction(node: NodeId): void {
    const { editor } = this;
    const { graph, mirror } = editor;
    try {
      core.checkEdited(mirror.specOf(node, editor.shadowOf), editor.functionTypeOf(graph.functionOf(node)));
    } catch (error) {
      if (!(error instanceof llvm.UsageError)) throw error;
      throw new llvm.VerifyError(`${editor.shadow(node).describe()} is ill-typed: ${error.message}`);
    }
    this.#report(instructionFault(graph, node) ?? debugInfoFault(mirror, node));
  }

  #composites(nodes: Iterable<NodeId>): void {
    const { editor } = this;
    editor.readOnly("while it is verified", () => {
      for (const composite of editor.shadows(nodes)) composite.verify();
    });
  }

  #globals(nodes: readonly NodeId[]): void {
    const { graph, mirror, journal } = this.editor;
    for (const node of nodes) if (graph.kind[node] === FUNCTION) this.#report(subprogramFault(mirror, node));
    const fault = (roots: readonly NodeId[]): string | undefined => {
      // An alias or an ifunc needs the definition that it leads to.
      using preview = new Preview(
        mirror,
        journal,
        roots,
        roots.some((node) => graph.kind[node]! > VARIABLE) ? "define" : "declare",
      );
      return core.verifierFault(preview.module.handle);
    };
    const found = fault(nodes);
    if (found === undefined) return;
    // The same text with fewer roots shows whose fault it is.
    const culprit = nodes.find((node) => !mirror.isDeclaration(node) && fault([node]) !== undefined) ?? nodes[0]!;
    throw new llvm.VerifyError(`${this.editor.shadow(culprit).describe()} is not valid IR: ${found}`);
  }

  #report(fault: Fault | undefined): void {
    if (fault === undefined) return;
    const { editor } = this;
    const text = fault.text.replace(/\$(\d)/g, (_, index: string) =>
      editor.shadow(fault.nodes[Number(index)]!).describe(),
    );
    const fn = editor.graph.functionOf(fault.nodes[0]!);
    throw new llvm.VerifyError(`${fn === 0 ? "" : `in ${editor.shadow(fn).describe()}, `}${text}.`);
  }
}
