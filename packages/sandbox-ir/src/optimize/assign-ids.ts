// LLVM finds the stores and records of a `!DIAssignID` through the context, whatever module they are in. So a snapshot
// must not have the IDs of its original. It borrows others, which are used again, since an ID is never freed.
import * as core from "@llvm-ts/llvm-core/internal";
import type { LLVMMetadataRef } from "@llvm-ts/llvm-sys";

const pools = new WeakMap<core.ContextState, LLVMMetadataRef[]>();

export class AssignIds {
  readonly #pool: LLVMMetadataRef[];
  readonly #borrowed: Map<LLVMMetadataRef, LLVMMetadataRef> = new Map();
  readonly #originals: Map<LLVMMetadataRef, LLVMMetadataRef> = new Map();

  constructor(private readonly state: core.ContextState) {
    this.#pool = pools.get(state) ?? pools.set(state, []).get(state)!;
  }

  /** What the snapshot has for an ID. */
  borrow(original: LLVMMetadataRef): LLVMMetadataRef {
    let id = this.#borrowed.get(original);
    if (!id) {
      this.#borrowed.set(original, (id = this.#pool.pop() ?? core.newAssignId(this.state).raw));
      this.#originals.set(id, original);
    }
    return id;
  }

  /** What the sandbox has for an ID of the snapshot. One that a pass has made stands for itself. */
  originalOf(id: LLVMMetadataRef): LLVMMetadataRef {
    return this.#originals.get(id) ?? id;
  }

  giveBack(): void {
    for (const id of this.#originals.keys()) this.#pool.push(id);
    this.#originals.clear();
  }
}
