// What can differ between the lanes, when each lane runs one iteration of the outermost loop.
import * as sbx from "@llvm-ts/sandbox-ir";
import { Level } from "./levels.js";

/** All that is not listed is the same in every lane that computes it. */
export interface Divergence {
  readonly values: ReadonlySet<sbx.Value>;
  /** The inner loops that some lanes may leave before others. */
  readonly loops: ReadonlySet<Level>;
}

/** `isShared` tells the loads that are known to read the same place in all lanes. */
export function divergenceOf(top: Level, isShared: (load: sbx.LoadInst) => boolean): Divergence {
  const values = new Set<sbx.Value>(top.loop.header.phis);
  const loops = new Set<Level>();
  /** Those that only some of the lanes in an iteration of their own loop reach. */
  const blocks = new Set<sbx.BasicBlock>();

  const splits = (level: Level, from: sbx.BasicBlock): boolean => {
    const child = level.childWith(from);
    if (child) return loops.has(child) || blocks.has(child.preheader);
    const condition = level.conditionOf(from);
    return blocks.has(from) || (condition !== undefined && values.has(condition));
  };
  const visit = (level: Level): void => {
    for (const step of level.steps) {
      if (step instanceof Level) {
        visit(step);
        continue;
      }
      const sources = step === level.loop.header ? [] : [...new Set(step.predecessors)];
      const isSplit = sources.some((from) => splits(level, from));
      const leader = level.leaderOf(step);
      if (leader === step ? isSplit : blocks.has(leader)) blocks.add(step);
      const joinsLanes = sources.length > 1 ? isSplit : sources.some((from) => loops.has(level.childWith(from)!));
      for (const inst of step.instructions) {
        if (inst instanceof sbx.LoadInst && isShared(inst)) continue;
        if ((inst instanceof sbx.PHINode && joinsLanes) || inst.operands.some((operand) => values.has(operand)))
          values.add(inst);
      }
    }
    if (level.exits.some(([from]) => splits(level, from)) || (level.parent && splits(level, level.latch)))
      loops.add(level);
  };

  for (let before = -1; before !== (before = values.size + loops.size + blocks.size);) visit(top);
  return { values, loops };
}
