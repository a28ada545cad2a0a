// Why a slice stayed scalar: the instructions at fault, and what would help.
import * as sbx from "@llvm-ts/sandbox-ir";
import type { DependencyKind } from "@llvm-ts/sandbox-ir/analysis";

/** Why a slice cannot be built, or does not pay. */
export interface Fault {
  readonly reason: string;
  readonly instructions?: readonly sbx.Value[];
  /** What the author of the source could change. */
  readonly advice?: string;
}

/** An access that cannot move past another instruction. */
export function blocked(access: sbx.Instruction, blocker: sbx.Instruction, kind: DependencyKind): Fault {
  const advice =
    kind === "ordering"
      ? "Volatile and atomic accesses keep their order. Move them out from between the lanes."
      : blocker instanceof sbx.CallBase
        ? "Move the call out from between the lanes, or declare its function const or pure."
        : "If these never overlap, declare the pointers restrict. If they may, read all inputs before the first store.";
  return {
    reason: `a ${access.opcode} cannot move past a ${blocker.opcode} (${kind})`,
    instructions: [access, blocker],
    advice,
  };
}

/** Lanes that were not worth building. */
export function unlike(roots: readonly sbx.Instruction[]): Fault {
  return {
    reason: "the lanes are too unlike to be worth building",
    instructions: roots.map((root) => (root instanceof sbx.StoreInst && !root.value.isConstant ? root.value : root)),
    advice: "A vector pays where every lane does the same work on neighbouring memory, and is stored whole.",
  };
}

/** An attempt that was built and did not pay. `moved` are the scalars that went into or out of vectors one by one. */
export function unprofitable(reason: string, roots: readonly sbx.Instruction[], moved: readonly sbx.Value[]): Fault {
  const instructions = moved.filter((value) => value instanceof sbx.Instruction);
  if (instructions.length === 0) {
    return { reason, instructions: roots, advice: "There is too little work in these lanes to pay for a vector." };
  }
  const advice = instructions.every((inst) => inst instanceof sbx.LoadInst)
    ? "These are loaded one by one. Put them side by side in memory, with no store between them that may overlap."
    : "These go into or out of a vector one by one. Give every lane the same operations, on a type that the CPU has vectors of.";
  return { reason, instructions, advice };
}
