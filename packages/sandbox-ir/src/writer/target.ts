// Where the writer puts the pending edits: in the sandbox's own module, or in a copy.
import type { MDNode } from "@llvm-ts/llvm-core";
import type { ModuleState } from "@llvm-ts/llvm-core/internal";
import type { LLVMMetadataRef, LLVMValueRef } from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";

export interface Target {
  readonly module: ModuleState;
  /** Whether the body of a function, or the operands of a global, are there to be edited. */
  defines(global: NodeId): boolean;
  /** 0 for a value that has not been made yet. */
  handleOf(node: NodeId): LLVMValueRef;
  bind(node: NodeId, handle: LLVMValueRef): void;
  /** What stands here for an attachment of a node; NULL if it has to be dropped. */
  attachment(node: NodeId, kind: string, metadata: MDNode): LLVMMetadataRef;
  /** What stands here for a node of a debug record. */
  debugNode(node: LLVMMetadataRef): LLVMMetadataRef;
  /** The instructions of a composite. */
  partsOf(node: NodeId): readonly LLVMValueRef[];
  bindParts(node: NodeId, parts: readonly LLVMValueRef[]): void;
}

export class Original implements Target {
  constructor(
    private readonly graph: Graph,
    readonly module: ModuleState,
  ) {}

  defines(): boolean {
    return true;
  }

  handleOf(node: NodeId): LLVMValueRef {
    return this.graph.handleOf(node);
  }

  bind(node: NodeId, handle: LLVMValueRef): void {
    this.graph.bind(node, handle);
  }

  attachment(_node: NodeId, _kind: string, metadata: MDNode): LLVMMetadataRef {
    return metadata.raw;
  }

  debugNode(node: LLVMMetadataRef): LLVMMetadataRef {
    return node;
  }

  partsOf(node: NodeId): readonly LLVMValueRef[] {
    return this.graph.composites.get(node)!.parts;
  }

  bindParts(node: NodeId, parts: readonly LLVMValueRef[]): void {
    const composite = this.graph.composites.get(node)!;
    // Each part leads to the composite, so that `sandbox.get` finds it.
    for (const part of composite.parts) this.graph.byHandle.delete(part, node);
    for (const part of parts) this.graph.byHandle.set(part, node);
    composite.parts = parts;
  }
}
