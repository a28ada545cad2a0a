// The text of shadows. It is taken from previews, so that LLVM stays the only printer.
import * as core from "@llvm-ts/llvm-core/internal";
import { ARGUMENT, BLOCK, FUNCTION, PLAIN, VARIABLE } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Journal } from "../journal/journal.js";
import { textWithDebugInfo } from "./debug-text.js";
import { Preview } from "./preview.js";
import type { NodeId } from "../graph/ids.js";

/** How many functions' texts are kept. */
const KEPT = 16;

/** The lines of an instruction after its first are indented further, but for the bracket that ends a switch. */
const PIECE = /\n(?! {3}| {2}\]|$)/;

export class Printer {
  #revision: number = 0;
  /** By the UID of the function, and then of each value in it. */
  readonly #texts: Map<number, Map<number, string>> = new Map();

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
  ) {}

  text(node: NodeId): string {
    const { graph } = this.mirror;
    const kind = graph.kind[node]!;
    if (kind === BLOCK) return [this.label(node), ...graph.children(node).map((inst) => this.#local(inst))].join("\n");
    if (kind <= ARGUMENT) return this.#local(node);
    if (kind === PLAIN || this.mirror.fragile.has(node)) return core.printValue(graph.handleOf(node));
    using preview = new Preview(this.mirror, this.journal, [node], kind > VARIABLE ? "define" : "declare");
    return core.printValue(preview.handleOf(node)).trim();
  }

  /** The same, with a function's locations and debug records. */
  textWithDebugInfo(node: NodeId): string {
    const { mirror, journal } = this;
    return mirror.graph.kind[node] === FUNCTION ? textWithDebugInfo(mirror, journal, node, this) : this.text(node);
  }

  label(block: NodeId): string {
    return this.#local(block);
  }

  #local(node: NodeId): string {
    const { graph } = this.mirror;
    const fn = graph.functionOf(node);
    if (this.#revision !== this.journal.revision || this.#texts.size > KEPT) this.#texts.clear();
    this.#revision = this.journal.revision;
    let texts = this.#texts.get(graph.uidOf(fn));
    if (!texts) this.#texts.set(graph.uidOf(fn), (texts = this.#print(fn)));
    return texts.get(graph.uidOf(node))!;
  }

  /** Printing a value costs its whole function, so the function is printed once and cut up. */
  #print(fn: NodeId): Map<number, string> {
    const { graph } = this.mirror;
    using preview = new Preview(this.mirror, this.journal, [fn]);
    const texts = new Map<number, string>();
    let unnamed = 0;
    for (const param of this.mirror.params(fn)) {
      const name = this.mirror.nameOf(param);
      const text =
        name === ""
          ? `${this.mirror.typeOf(param).toString()} %${unnamed++}`
          : core.printValue(preview.handleOf(param));
      texts.set(graph.uidOf(param), text);
    }
    const pieces = core
      .printValue(preview.handleOf(fn))
      .split(PIECE)
      .filter((piece) => piece.trim() !== "");
    let next = pieces.findIndex((piece) => piece.startsWith("define ")) + 1;
    for (const block of graph.children(fn)) {
      // An unnamed entry block has no label in the text.
      const isImplicit = block === graph.first[fn] && this.mirror.nameOf(block) === "";
      texts.set(graph.uidOf(block), isImplicit ? `${unnamed}:` : /^("[^"]*"|[^:]*):/.exec(pieces[next++]!)![0]);
      for (const inst of graph.children(block)) {
        const count = graph.composites.get(inst)?.recipe.length ?? 1;
        texts.set(
          graph.uidOf(inst),
          pieces
            .slice(next, (next += count))
            .join("\n")
            .trimEnd(),
        );
      }
    }
    return texts;
  }
}
