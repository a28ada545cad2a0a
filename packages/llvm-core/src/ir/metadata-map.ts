// The metadata attached to an instruction or a global, as a map from kind to node.
import type { Attachment } from "../codec/attachments.js";
import { metadataKindName } from "../codec/attachments.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { checkCString, inspected, mismatch } from "../support/checks.js";
import { type AttachmentOwner, checkAttachment } from "./attachment-rules.js";
import { checkUsableIn, MDNode } from "./metadata.js";

/** @internal Where the attachments of a map are kept. `write` is given checked arguments. */
export interface MetadataHost {
  readonly moduleState: ModuleState;
  readonly owner: AttachmentOwner;
  read(): ReadonlyMap<string, MDNode>;
  write(kind: string, node: MDNode | undefined): void;
}

/** @internal Names the kinds and wraps the nodes. Of several attachments of one kind, a global shows its last. */
export function attachmentMap(state: ContextState, attachments: readonly Attachment[]): Map<string, MDNode> {
  return new Map(attachments.map(([kind, node]) => [metadataKindName(state, kind), state.wrapMetadata<MDNode>(node)]));
}

/** Attachments by their kind's name, without the `!`: `"tbaa"`, `"dbg"`, or any of your own. */
export class MetadataMap implements Iterable<[string, MDNode]> {
  readonly #host: MetadataHost;

  /** @internal */
  constructor(host: MetadataHost) {
    this.#host = host;
  }

  get size(): number {
    return this.#host.read().size;
  }

  get(kind: string): MDNode | undefined {
    return this.#host.read().get(checkCString(kind, "a metadata kind"));
  }

  has(kind: string): boolean {
    return this.get(kind) !== undefined;
  }

  set(kind: string, node: MDNode): void {
    const { moduleState, owner } = this.#host;
    if (checkCString(kind, "a metadata kind") === "") throw mismatch("a metadata kind", "not empty", kind);
    if (!(node instanceof MDNode)) throw mismatch("an attachment", "an MDNode", node);
    moduleState.state.assertOwns(node);
    checkAttachment(owner, kind, node);
    checkUsableIn(moduleState, node);
    this.#host.write(kind, node);
  }

  /** Gives whether there was one of that kind. */
  delete(kind: string): boolean {
    const had = this.has(kind);
    if (had) this.#host.write(kind, undefined);
    return had;
  }

  clear(): void {
    for (const kind of this.keys()) this.#host.write(kind, undefined);
  }

  keys(): IterableIterator<string> {
    return [...this.#host.read().keys()].values();
  }

  [Symbol.iterator](): IterableIterator<[string, MDNode]> {
    return [...this.#host.read()].values();
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): unknown {
    return inspected(() => this.#host.read());
  }
}
