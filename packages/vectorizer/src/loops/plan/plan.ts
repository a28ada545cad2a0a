// Proves that consecutive iterations of a loop can run in lockstep, and gathers all that the vector code is built from.
//
// A plan is made before any edit and asks no analysis afterwards. It holds for every number of lanes up to `maxLanes`,
// wherever its run-time checks pass. The loop may have inner loops: each lane then runs them for itself, in step with
// the other lanes, so no lane ever changes the order of its own operations.
import * as sbx from "@llvm-ts/sandbox-ir";
import {
  type Loop,
  type LoopDependence,
  type LoopDependences,
  loopDependences,
  type RuntimeCheck,
  scalarEvolution,
  type Scev,
} from "@llvm-ts/sandbox-ir/analysis";
import { loopHints } from "@llvm-ts/sandbox-ir/transform";
import { Refusal } from "../refusal.js";
import { type Access, accessesOf, areDependent, distanceBetween, groupAccesses, typeOfAccess } from "./accesses.js";
import { type Carried, carriedOf, delaysOf, serialOf, type Series, seriesOf } from "./carried.js";
import { type Divergence, divergenceOf } from "./divergence.js";
import { isInside, Level } from "./levels.js";
import { checkEffects, isHint, isLaneType, isMemoryLaneType } from "./operations.js";

/** Past these a loop is left alone, which bounds the time that one loop can take. */
export const LIMITS = { instructions: 600, blocks: 48, depth: 4, checks: 16 };

/** What the run-time checks are for. */
export interface Assumptions {
  /** The most iterations that will run in lockstep. */
  readonly lanes: number;
  /** Whether strides that are not known are tested for being 1. */
  readonly unitStrides: boolean;
}

/** All that is known about a loop that can be vectorized. */
export interface Plan {
  readonly top: Level;
  readonly backedges: Scev;
  readonly maxBackedges: bigint | undefined;
  readonly maxLanes: number;
  readonly checks: readonly RuntimeCheck[];
  /** Where these pass as well, an iteration can be run twice. Undefined if it never can. Ask before any edit. */
  repeatChecks(): readonly RuntimeCheck[] | undefined;
  /** Whether the checks let an output be one of the inputs. */
  readonly allowsInPlace: boolean;
  /** Whether the scalar loop must run the last iteration: to take an exit, to give a result, or to cover a gap. */
  readonly needsScalarEnd: boolean;
  /** Whether all that differs between the lanes fits in vectors. If not, iterations can still be jammed. */
  readonly hasVectorTypes: boolean;
  readonly carried: readonly Carried[];
  /** Truncated inductions, which are cheaper to count in their own type. */
  readonly series: ReadonlyMap<sbx.Instruction, Series>;
  readonly serial: ReadonlySet<sbx.Value>;
  readonly delays: ReadonlyMap<sbx.Instruction, sbx.Instruction>;
  readonly divergence: Divergence;
  readonly accesses: ReadonlyMap<sbx.Instruction, Access>;
  /** Stores that an inner loop repeats to one place, of which only the last matters. */
  readonly lastStores: ReadonlySet<sbx.Instruction>;
}

/** Refuses a loop for what can be seen without any analysis of its values. */
export function checkBody(loop: Loop): void {
  const { blocks } = loop;
  const size = blocks.reduce((sum, block) => sum + block.instructions.length, 0);
  const depthOf = (each: Loop): number => 1 + Math.max(0, ...each.children.map(depthOf));
  if (blocks.length > LIMITS.blocks || size > LIMITS.instructions || depthOf(loop) > LIMITS.depth) {
    throw new Refusal(
      `it has more than ${LIMITS.instructions} instructions, ${LIMITS.blocks} blocks or ${LIMITS.depth} levels`,
    );
  }
  for (const block of blocks) for (const inst of block.instructions) checkEffects(inst);
  const searches = searchesOf(loop);
  if (searches.length > 0) throw uncounted(searches);
}

/** The blocks that leave by what the loop has just loaded. Most loops with no count have one, and this finds it at once. */
export function searchesOf(loop: Loop): sbx.BasicBlock[] {
  return loop.exitingBlocks.filter((block) => testsMemory(block.terminator!, loop));
}

function testsMemory(branch: sbx.Instruction, loop: Loop): boolean {
  const reached = new Set([branch]);
  for (const inst of reached) {
    if (inst instanceof sbx.LoadInst) return true;
    if (inst instanceof sbx.PHINode) continue;
    for (const operand of inst.operands)
      if (operand instanceof sbx.Instruction && loop.contains(operand)) reached.add(operand);
  }
  return false;
}

function uncounted(exits: readonly sbx.BasicBlock[]): Refusal {
  return new Refusal(
    "the number of iterations is not known when the loop starts",
    exits.map((block) => block.terminator!),
    "Leave the loop only by a counter, and keep its bound in a local variable.",
  );
}

/** Plans a loop that has passed `checkBody`, and whose whole nest is in simplified form. Throws a `Refusal`. */
export function planLoop(loop: Loop, assumptions: Assumptions): Plan {
  const evolution = scalarEvolution(loop.function);
  const backedges = evolution.backedgeCount(loop);
  const isCounted = backedges && backedges.type.primitiveSizeInBits <= 64;
  if (!isCounted || !evolution.canExpand(backedges, loop.preheader!.terminator!))
    throw uncounted(loop.exitingBlocks.filter((block) => !evolution.exitCount(loop, block)));

  const { dependences, accesses, analyse } = memoryOf(loop, assumptions);
  const ranks = new Map(accesses.map(({ inst }, index) => [inst.parent, index]));
  const top = new Level(loop, (block) => ranks.get(block) ?? -1);
  const body = top.blocks.flatMap((block) => [...block.instructions]);
  const byInstruction = new Map<sbx.Instruction, Access>(accesses.map((access) => [access.inst, access]));
  if (body.filter((inst) => byInstruction.has(inst)).some((inst, index) => inst !== accesses[index]!.inst))
    throw new Refusal("its branches cannot be laid out in the order of their accesses");
  for (const level of top.levels) {
    if (level !== top) checkFinite(level);
    const own = accesses.filter(({ inst }) => level.steps.includes(inst.parent));
    const certain = own.filter(({ inst }) => level.alwaysRuns(inst.parent));
    for (const access of own)
      access.isAlwaysValid = certain.some(
        (other) =>
          other.size >= access.size &&
          other.inst.alignment >= access.inst.alignment &&
          distanceBetween(other, access) === 0,
      );
  }

  const carried = carriedOf(top, (stores) =>
    dependences.dependences.every(({ source, sink }) => stores.includes(source) === stores.includes(sink)),
  );
  const delays = delaysOf(top, carried);
  const divergence = divergenceOf(top, (load) => byInstruction.get(load)!.stride === 0);
  const series = new Map<sbx.Instruction, Series>();
  for (const inst of body) {
    const found = inst.opcode === "trunc" && divergence.values.has(inst) && seriesOf(inst, top);
    if (found) series.set(inst, found);
  }

  const needsVector = (inst: sbx.Instruction): boolean =>
    divergence.values.has(inst) && (inst instanceof sbx.PHINode || inst.type.isVector());
  const leavesGap = ({ group }: Access): boolean => group !== undefined && group.members.at(-1) === undefined;
  const onlyCounts = carried.every(({ role }) => role === "induction");
  let repeat: { checks: readonly RuntimeCheck[] | undefined } | undefined;
  return {
    top,
    backedges,
    maxBackedges: evolution.maxBackedgeCount(loop),
    maxLanes: Math.min(limitOf(dependences)?.minDistance ?? Infinity, assumptions.lanes),
    checks: dependences.checks,
    repeatChecks: () => (repeat ??= { checks: onlyCounts ? repeatChecksOf(dependences, analyse) : undefined }).checks,
    allowsInPlace: allowsInPlace(dependences),
    needsScalarEnd: accesses.some(leavesGap) || !givesResults(top, carried),
    hasVectorTypes:
      body.every((inst) => !needsVector(inst) || isLaneType(inst.type)) &&
      accesses.every((access) => isMemoryLaneType(typeOfAccess(access))),
    carried,
    series,
    serial: serialOf(top, carried),
    delays,
    divergence,
    accesses: byInstruction,
    lastStores: lastStoresOf(top, divergence, accesses, dependences),
  };
}

/**
 * The dependence that bounds the lanes. A store of the loop itself writes its lanes in order, so where only such stores
 * meet themselves, as one to a fixed place does, there is no bound.
 */
function limitOf({ limiting, dependences, accesses }: LoopDependences): LoopDependence | undefined {
  if (!limiting || limiting.source !== limiting.sink || limiting.loops.length > 1) return limiting;
  const placeOf = (inst: sbx.Instruction): number => accesses.findIndex(({ instruction }) => instruction === inst);
  const isHarmless = ({ source, sink, carrier, loops }: LoopDependence): boolean =>
    carrier !== limiting.carrier || (loops.length === 1 && placeOf(source) <= placeOf(sink));
  return dependences.filter((each) => !isHarmless(each)).sort((a, b) => a.minDistance - b.minDistance)[0];
}

type Analyse = (options: { width?: number; disjoint?: boolean }) => LoopDependences;

function memoryOf(
  loop: Loop,
  { lanes, unitStrides }: Assumptions,
): { dependences: LoopDependences; accesses: Access[]; analyse: Analyse } {
  let over = loop;
  while (over.parent) over = over.parent;
  const analyse: Analyse = (options) => loopDependences(loop, { checks: true, unitStrides, over, ...options });
  const dependences = analyse(loop.children.length === 0 ? { width: lanes } : {});
  const obstacles = dependences.obstacles.filter((inst) => !isHint(inst));
  if (obstacles.length > 0) throw new Refusal("its use of memory cannot be analysed", obstacles);
  const help = "If the arrays never overlap, declare the pointers restrict.";
  const limit = limitOf(dependences);
  if (limit && limit.minDistance < 2) {
    const { source, sink, kind } = limit;
    throw new Refusal(
      `one iteration may depend on another through memory (${kind})`,
      [...new Set([source, sink])],
      help,
    );
  }
  if (dependences.checks.length > LIMITS.checks)
    throw new Refusal(`it would need more than ${LIMITS.checks} run-time checks`, [], help);

  const accesses = accessesOf(loop, dependences);
  if (groupAccesses(loop, accesses, dependences)) {
    // Stricter checks leave fewer dependences, so that the members of a record can move together.
    const strict = analyse({ disjoint: true });
    const regrouped = accessesOf(loop, strict);
    const isUsable =
      (limitOf(strict)?.minDistance ?? Infinity) >= (limit?.minDistance ?? Infinity) &&
      strict.checks.length <= LIMITS.checks;
    if (isUsable && !groupAccesses(loop, regrouped, strict))
      return { dependences: strict, accesses: regrouped, analyse };
  }
  return { dependences, accesses, analyse };
}

/** Whether some array is read only at the very index at which another one, that it may be, is written. */
function allowsInPlace(found: LoopDependences): boolean {
  return found.dependences.some(({ source, sink, carrier, kind }) => {
    const [input, output] = [found.accessOf(source)!.address, found.accessOf(sink)!.address];
    if (carrier || kind !== "write-after-read" || input.base === output.base) return false;
    const evolution = scalarEvolution(source.function);
    const offsetOf = (address: Scev): Scev => evolution.sub(address, evolution.of(address.base!));
    return found.accesses.every(({ address }) => address.base !== input.base || offsetOf(address) === offsetOf(output));
  });
}

/** Running the last iterations again changes nothing if no load reads what a store writes. */
function repeatChecksOf(dependences: LoopDependences, analyse: Analyse): readonly RuntimeCheck[] | undefined {
  const onlyOverwrites = (each: LoopDependences): boolean =>
    each.dependences.every(({ kind }) => kind === "write-after-write");
  if (onlyOverwrites(dependences)) return [];
  const strict = analyse({ disjoint: true });
  return onlyOverwrites(strict) && strict.checks.length <= LIMITS.checks ? strict.checks : undefined;
}

/** If one lane stayed in an inner loop for ever, the next lane would do what the program never does. */
function checkFinite({ loop, latch }: Level): void {
  if (loop.function.attributes.has("mustprogress") || loopHints(loop).has("llvm.loop.mustprogress")) return;
  if (scalarEvolution(loop.function).maxBackedgeCount(loop) === undefined)
    throw new Refusal("an inner loop may never end", [latch.terminator!]);
}

/** Whether all that is used after the loop is known without running its last iteration by itself. */
function givesResults({ loop, latch }: Level, carried: readonly Carried[]): boolean {
  const [exit, ...others] = loop.exitBlocks;
  if (others.length > 0 || loop.exitingBlocks.some((block) => block !== latch)) return false;
  return exit!.phis.every((phi) => {
    const value = phi.incomingValueFor(latch)!;
    return !isInside(value, loop) || carried.some(({ next }) => next === value);
  });
}

function lastStoresOf(
  top: Level,
  divergence: Divergence,
  accesses: readonly Access[],
  dependences: LoopDependences,
): Set<sbx.Instruction> {
  const stores = new Set<sbx.Instruction>();
  for (const level of top.levels.slice(1)) {
    if (divergence.loops.has(level)) continue;
    const inside = accesses.filter(({ inst }) => level.loop.contains(inst));
    for (const access of inside) {
      const { inst, address, group } = access;
      if (!(inst instanceof sbx.StoreInst) || group || !level.alwaysRuns(inst.parent)) continue;
      const isAlone = inside.every((other) => other === access || !areDependent(dependences, access, other));
      if (isAlone && address?.steps.get(level.loop)!.constant === 0n) stores.add(inst);
    }
  }
  return stores;
}
