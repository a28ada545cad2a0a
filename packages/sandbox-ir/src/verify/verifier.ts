// Verifies shadows and pending edits. If the accepted IR is valid, an accept gives the verdict of LLVM's verifier on
// the module after it (the manual names two oddities on which it is stricter). There are three ways to that verdict, and
// an edit gets the cheapest that is sure: our own rules, which vouch only for what they positively know; LLVM on a copy
// of the touched globals; and LLVM on a copy of the module, for the few rules that tie one global to another. Types
// were checked when each edit was made.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../edit/editor.js";
import type { Graph } from "../graph/graph.js";
import { BLOCK, FUNCTION, INSTRUCTION, VARIABLE } from "../graph/node.js";
import { restoreAttachments } from "./attachments.js";
import { debugInfoFault, subprogramFault } from "./debug-info.js";
import { needsWholeModule } from "./globals.js";
import { Review } from "./review.js";
import { bodyFault, type Fault, instructionFault } from "./structure.js";
import { Preview } from "../writer/preview.js";
import type { NodeId } from "../graph/ids.js";

/** An alias or an ifunc needs the definition that it leads to. */
function hasAlias(graph: Graph, globals: readonly NodeId[]): boolean {
  return globals.some((node) => graph.kind[node]! > VARIABLE);
}

export class Verifier {
  readonly #review: Review;

  constructor(private readonly editor: Editor) {
    this.#review = new Review(editor.mirror, editor.journal);
  }

  /** Call when the module has changed by other means than edits. */
  invalidate(): void {
    this.#review.invalidate();
  }

  /** What the open checkpoints have touched. */
  pending(): void {
    const review = this.#review;
    this.#report(review.run());
    if (review.agenda === undefined) return;
    const { composites, forLLVM, attached, needsModule } = review.agenda;
    if (composites.size > 0) this.#composites(composites);
    if (forLLVM.size > 0 || needsModule) this.#globals([...forLLVM], attached, needsModule);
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

  /** LLVM's verdict on a preview of some globals, or without `roots` on one of the module. */
  #faultByLLVM(roots: readonly NodeId[] | undefined, attached: Iterable<NodeId>): string | undefined {
    const { graph, mirror, journal } = this.editor;
    const dependencies = roots && hasAlias(graph, roots) ? "define" : "declare";
    using preview = new Preview(mirror, journal, roots, dependencies);
    restoreAttachments(mirror, preview, attached);
    return core.verifierFault(preview.module.handle);
  }

  #globals(nodes: readonly NodeId[], attached: Iterable<NodeId> = [], needsModule: boolean = false): void {
    const { graph, mirror, module } = this.editor;
    for (const node of nodes) if (graph.kind[node] === FUNCTION) this.#report(subprogramFault(mirror, node));
    let found: string | undefined;
    if (!needsModule && !nodes.some((node) => needsWholeModule(mirror, node))) {
      found = this.#faultByLLVM(nodes, attached);
      // In a part of the module, an alias that only metadata leads to lacks its definition. So the whole has to agree.
      if (found !== undefined && hasAlias(graph, nodes) && !this.#faultByLLVM(undefined, attached)) return;
    } else {
      found = this.#faultByLLVM(undefined, attached);
      // A fault that the module had before is none of these edits.
      if (found !== undefined && core.verifierFault(module.settled()) !== undefined)
        found = this.#faultByLLVM(nodes, attached);
    }
    if (found === undefined) return;
    // The same text with fewer roots shows whose fault it is.
    const isCulprit = (node: NodeId): boolean =>
      !mirror.isDeclaration(node) && this.#faultByLLVM([node], attached) !== undefined;
    const culprit = nodes.length === 1 ? nodes[0] : (nodes.find(isCulprit) ?? nodes[0]);
    const subject = culprit === undefined ? module : this.editor.shadow(culprit);
    throw new llvm.VerifyError(`${subject.describe()} is not valid IR: ${found}`);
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
