// A seed is a group of scalars from which a tree of vectors may grow.
import type * as sbx from "@llvm-ts/sandbox-ir";
import type { Packer } from "../pack/packer.js";
import { outlook } from "../pack/outlook.js";
import { settle } from "../pack/settle.js";
import { after, type Workspace } from "../pack/workspace.js";
import { firstOf, lastOf } from "../pack/lanes.js";

export interface Seed<T extends sbx.Instruction = sbx.Instruction> {
  readonly kind: string;
  readonly description: string;
  /** The search rewrites slices of these. A seed with one root is taken whole. */
  readonly roots: readonly T[];
  /** The most roots in one slice. */
  readonly width: number;
  /** How well two neighbouring roots go together. The search also tries cutting wherever this is 0. */
  affinity?(a: T, b: T): number;
  /** Why a slice cannot be rewritten in any way, if that is so. */
  check?(slice: readonly T[]): string | undefined;
  /** Whether a slice seems worth building at all. */
  isPromising?(slice: readonly T[]): boolean;
  /** Replaces a slice with vector code and erases what that leaves dead. */
  rewrite(slice: readonly T[], packer: Packer): void;
}

/** Yields the seeds of a block. The search edits the block between one seed and the next. */
export type SeedFinder = (block: sbx.BasicBlock, space: Workspace) => Iterable<Seed>;

/** A seed for scalars of one block whose users stay scalar, and get their lanes by extraction. */
export function listSeed(kind: string, roots: readonly sbx.Instruction[], space: Workspace): Seed {
  return {
    kind,
    description: `${roots.length} ${kind} of ${roots[0]!.type.toString()}`,
    roots,
    width: space.lanesPerRegister(roots[0]!.type),
    // Each lane has to be extracted, which is free only for the first in floating point.
    isPromising: (slice) => outlook(space, slice) > slice.length - Number(slice[0]!.type.isFloatingPoint()),
    rewrite(slice, packer) {
      const limit = after(lastOf(slice));
      packer.pack(slice, {
        floor: slice[0]!.opcode === "phi" ? limit : firstOf(slice),
        limit: limit.parent.terminator!,
      });
      settle(packer, slice);
    },
  };
}
