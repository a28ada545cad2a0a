// A seed is a group of scalars from which a tree of vectors may grow.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import type { Fault } from "../fault.js";
import type { Packer } from "../pack/packer.js";
import { outlook } from "../pack/outlook.js";
import { settle } from "../pack/settle.js";
import { after, type Workspace } from "../pack/workspace.js";
import { firstOf, isLaneType, lastOf } from "../pack/lanes.js";

/** Where a search starts, and how it replaces what it starts from. */
export interface Seed<T extends sbx.Instruction = sbx.Instruction> {
  readonly kind: string;
  readonly description: string;
  /** The search rewrites slices of these. A seed with one root is taken whole. */
  readonly roots: readonly T[];
  /** @internal How many scalars lie under a seed with one root. */
  readonly laneCount?: number;
  /** The most roots in one slice. */
  readonly width: number;
  /** How well two neighbouring roots go together. The search also tries cutting wherever this is 0. */
  affinity?(a: T, b: T): number;
  /** Why a slice cannot be rewritten in any way, if that is so. */
  check?(slice: readonly T[]): Fault | undefined;
  /** Whether a slice seems worth building at all. */
  isPromising?(slice: readonly T[]): boolean;
  /** Replaces a slice with vector code and erases what that leaves dead. */
  rewrite(slice: readonly T[], packer: Packer): void;
}

/** Yields the seeds of a block. The search edits the block between one seed and the next. */
export type SeedFinder = (block: sbx.BasicBlock, space: Workspace) => Iterable<Seed>;

/** A seed for scalars of one block whose users stay scalar, and get their lanes by extraction. */
export function listSeed(kind: string, roots: readonly sbx.Instruction[], space: Workspace): Seed {
  const [first] = roots;
  const fits = (root: unknown): boolean =>
    root instanceof sbx.Instruction && !root.isTerminator && root.type === first!.type && root.parent === first!.parent;
  if (roots.length < 2 || !roots.every(fits) || !isLaneType(first!.type)) {
    throw new llvm.UsageError("listSeed needs two or more instructions of one block and one scalar type.");
  }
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
