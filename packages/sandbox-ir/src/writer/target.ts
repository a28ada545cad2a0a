// Where the writer puts the pending edits: in the sandbox's own module, or in a copy.
import type { MDNode } from "@llvm-ts/llvm-core";
import type { ModuleState } from "@llvm-ts/llvm-core/internal";
import type { LLVMMetadataRef, LLVMValueRef } from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";

export interface Target {
  readonly module: ModuleState;
  /** Whether the body of a function, or the operands of a global, are there to be edited. */
  defines(global: number): boolean;
  /** 0 for a value that has not been made yet. */
  handleOf(node: number): LLVMValueRef;
  bind(node: number, handle: LLVMValueRef): void;
  /** What stands here for an attachment of a node; NULL if it has to be dropped. */
  attachment(node: number, kind: string, metadata: MDNode): LLVMMetadataRef;
  /** The instructions of a composite. */
  partsOf(node: number): readonly LLVMValueRef[];
  bindParts(node: number, parts: readonly LLVMValueRef[]): void;
}

export class Original implements Target {
  constructor(
    private readonly graph: Graph,
    readonly module: ModuleState,
  ) {}

  defines(): boolean {
    return true;
  }

  handleOf(node: number): LLVMValueRef {
    return this.graph.handleOf(node);
  }

  bind(node: number, handle: LLVMValueRef): void {
    this.graph.bind(node, handle);
  }

  attachment(_node: number, _kind: string, metadata: MDNode): LLVMMetadataRef {
    return metadata.raw;
  }

  partsOf(node: number): readonly LLVMValueRef[] {
    return this.graph.composites.get(node)!.parts;
  }

  bindParts(node: number, parts: readonly LLVMValueRef[]): void {
    const composite = this.graph.composites.get(node)!;
    // Each part leads to the composite, so that `sandbox.get` finds it.
    for (const part of composite.parts) this.graph.byHandle.delete(part, node);
    for (const part of parts) this.graph.byHandle.set(part, node);
    composite.parts = parts;
  }
}
