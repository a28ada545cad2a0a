// The cycles of one trip round a loop, on a processor that runs out of order. LLVM's cost model prices each
// instruction. A trip takes as long as the busiest kind of unit needs, or as its longest carried chain.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { blockFrequencies, type CostModel, type Loop, loopInfo, scalarEvolution } from "@llvm-ts/sandbox-ir/analysis";
import { isInside, type Level } from "../plan/levels.js";
import type { Plan } from "../plan/plan.js";
import { type ByCase, byCase, ENTRY } from "./counts.js";

/** How much of each kind of work is done in a cycle. These are round figures for the cores of the last ten years. */
const PER_CYCLE = { all: 4, vector: 2.5, load: 2, store: 1, shuffle: 1.5, divide: 1.5 };
type Unit = keyof typeof PER_CYCLE;

/** About how many instructions are in flight, so that the chain of a short loop overlaps with what follows it. */
const WINDOW = 100;

/** The vector registers that a trip needs beside those that hold a value all through it. */
const TEMPORARIES = 4;

/** What a branch costs on top, in instructions, if it goes either way as often. */
const MISPREDICTION = 4;

/** What a function is compiled for. */
export interface Target {
  readonly registerBits: number;
  readonly registers: number;
  /** Whether it has registers for masks. */
  readonly hasMasks: boolean;
}

/** The widest vectors that cost no more than the narrowest. */
export function targetOf(fn: sbx.Function, costs: CostModel): Target {
  const sizes = [128, 256, 512];
  const prices = costs.ofOperations(
    fn,
    sizes
      .map((bits) => llvm.VectorType.get(fn.context.types.float, bits / 32))
      .map((type) => ({ opcode: "fsub", operands: [type, type] })),
  );
  const registerBits = sizes.findLast((_, index) => prices[index]! < 2 * prices[0]!) ?? 128;
  const hasMasks = String(fn.attributes.get("target-features")?.value).includes("+avx512");
  const hasFew = !hasMasks && /^(x86|i.86|arm(?!64)|thumb)/.test(fn.module.llvm.target.triple);
  return { registerBits, registers: hasFew ? 16 : 32, hasMasks };
}

/** What one trip asks of each kind of unit, and of the vector registers. */
type Demand = Record<Unit | "registers", number>;

const noDemand = (): Demand => ({ all: 0, vector: 0, load: 0, store: 0, shuffle: 0, divide: 0, registers: 0 });

/** The parts of a trip's price that do not depend on any count. */
export interface Work {
  /** What a trip with more vectors would do for each of them. */
  readonly each: Demand;
  /** What it would do once: counting, and spreading a scalar over the lanes. */
  readonly once: Demand;
  readonly chain: number;
  readonly registers: number;
  /** How often each inner loop is entered in a trip. */
  readonly children: readonly (readonly [Loop, number])[];
}

/** The cycles of a trip with `copies` times the vectors, given those from entering each inner loop to leaving it. */
export function tripOf(work: Work, counts: ByCase, inner: (loop: Loop) => ByCase, copies: number = 1): ByCase {
  const busy = (unit: keyof Demand): number => work.once[unit] + copies * work.each[unit];
  const spills = Math.max(0, busy("registers") - work.registers);
  const spilling: Partial<Demand> = { load: spills, store: spills / 2, all: 1.5 * spills };
  const units = Object.keys(PER_CYCLE) as Unit[];
  const throughput = Math.max(...units.map((unit) => (busy(unit) + (spilling[unit] ?? 0)) / PER_CYCLE[unit]));
  const children = work.children.map(([loop, share]) => [inner(loop), share] as const);
  return byCase((index) => {
    const overlap = Math.min(1, 0.5 + (counts[index]! * busy("all")) / (2 * WINDOW));
    const nested = children.reduce((sum, [cycles, share]) => sum + share * cycles[index]!, 0);
    return Math.max(throughput + nested, work.chain * overlap);
  });
}

/** The cycles from entering a loop to leaving it. */
export function entryOf(trip: ByCase, counts: ByCase): ByCase {
  return byCase((index) => ENTRY + counts[index]! * trip[index]!);
}

function unitOf(inst: sbx.Instruction): Unit {
  const name = (inst instanceof sbx.CallInst && inst.intrinsicName) || inst.opcode;
  if (/(^|masked\.)load$/.test(name)) return "load";
  if (/(^|masked\.)store$/.test(name)) return "store";
  if (/^(fdiv|llvm\.sqrt)$/.test(name) || (/^[su](div|rem)$/.test(name) && !inst.operands.get(1).isConstant))
    return "divide";
  if (/^(shufflevector|insertelement|extractelement)$/.test(name)) return "shuffle";
  return inst.type.isVector() || inst.type.isFloatingPoint() ? "vector" : "all";
}

function isSplat(inst: sbx.Instruction): boolean {
  return (
    inst instanceof sbx.ShuffleVectorInst &&
    inst.lhs instanceof sbx.InsertElementInst &&
    inst.mask.every((lane) => lane === 0)
  );
}

/** Counters and addresses that step evenly end up in addressing modes and one test, which are priced as a whole. */
function onlyCounts(inst: sbx.Instruction, loop: Loop): boolean {
  if (inst.isTerminator) return loop.latches.includes(inst.parent) || inst.successors.length === 1;
  if (inst instanceof sbx.ICmpInst) return inst.users.every((user) => user === loop.latches[0]!.terminator);
  if (!inst.type.isIntOrPtr() || inst instanceof sbx.LoadInst) return false;
  return scalarEvolution(loop.function).recurrence(inst, loop) !== undefined;
}

/** Prices the loops of functions that have one target. */
export class Pricer {
  constructor(
    readonly costs: CostModel,
    readonly target: Target,
  ) {}

  /** The cycles of code that runs once. */
  once(instructions: Iterable<sbx.Instruction>): number {
    return this.costs.sum(instructions) / (PER_CYCLE.all / 2);
  }

  /** With `isUnrolled`, for a scalar loop that LLVM will unroll if it is small. */
  workOf(loop: Loop, isUnrolled: boolean = false): Work {
    const fn = loop.function;
    const [info, frequencies] = [loopInfo(fn), blockFrequencies(fn)];
    const blocks = loop.blocks.filter((block) => info.loopOf(block) === loop);
    const isStraight = blocks.every((block) => loop.latches.includes(block) || block.successors.length === 1);
    const shareOf = (runs: () => number): number =>
      isStraight ? 1 : Math.min(1, runs() / frequencies.of(loop.header) || 0);
    const shares = new Map(blocks.map((block) => [block, shareOf(() => frequencies.of(block))]));
    const own = blocks.flatMap((block) => [...block.instructions]);
    const working = own.filter((inst) => !onlyCounts(inst, loop));
    const priced = working.filter((inst) => !(inst instanceof sbx.PHINode));

    const [each, once] = [noDemand(), noDemand()];
    const shared = new Set<sbx.Value>();
    for (const inst of priced.toReversed())
      if (isSplat(inst) || (inst.hasUses && inst.users.every((user) => shared.has(user)))) shared.add(inst);
    this.costs.ofEach(priced).forEach((listed, index) => {
      const inst = priced[index]!;
      const [unit, share, busy] = [unitOf(inst), shares.get(inst.parent)!, shared.has(inst) ? once : each];
      const cost = this.#corrected(inst, listed, loop) * share;
      if (unit !== "all") busy[unit] += cost;
      if (unit === "shuffle") busy.vector += cost;
      busy.all += unit === "divide" ? share : cost;
    });
    once.all += isUnrolled && each.all < 20 ? 0.75 : 2;

    const isInnermost = loop.children.length === 0;
    const phis = working.filter((inst) => inst instanceof sbx.PHINode && inst.parent === loop.header);
    if (isInnermost) {
      const inputs = new Set(
        priced.flatMap((inst) => inst.operands.filter((value) => !value.isConstant && !isInside(value, loop))),
      );
      for (const value of [...phis, ...inputs])
        (value instanceof sbx.Instruction && !isSplat(value) ? each : once).registers += this.registersOf(value.type);
      once.registers += TEMPORARIES;
    }
    const mayChain = phis.length > 0 || (isUnrolled && each.load > 0 && each.store > 0);
    return {
      each,
      once,
      chain: isInnermost && mayChain ? this.costs.chainOf(loop) : 0,
      registers: this.target.registers,
      children: loop.children.map((child) => [
        child,
        shareOf(() => frequencies.of(child.header) / frequencies.tripCount(child)),
      ]),
    };
  }

  /** The vector registers that a value takes. */
  registersOf(type: llvm.Type): number {
    if (!type.isVector()) return type.isFloatingPoint() ? 1 : 0;
    return Math.ceil((type.length * (type.elementType.primitiveSizeInBits || 64)) / this.target.registerBits);
  }

  #corrected(inst: sbx.Instruction, listed: number, loop: Loop): number {
    if (inst instanceof sbx.BranchInst) {
      const isExit = inst.successors.some((to) => !loop.contains(to));
      const chance = isExit ? 0 : blockFrequencies(loop.function).probability(inst.parent, inst.successors.get(0));
      return 1 + 2 * Math.min(chance, 1 - chance) * MISPREDICTION;
    }
    if (!(inst instanceof sbx.ShuffleVectorInst)) return listed;
    // Backends know the shuffles of interleaved accesses, which the model takes for arbitrary ones.
    return Math.min(listed, 2 * Math.max(this.registersOf(inst.type), this.registersOf(inst.lhs.type)));
  }
}

/** The least that one iteration can cost in vectors: the accesses that go lane by lane. */
export function floorOf(level: Level, plan: Plan, countsOf: (loop: Loop) => ByCase): ByCase {
  let own = 0;
  const busy = { load: 0, store: 0 };
  for (const { inst, stride, size, group } of plan.accesses.values()) {
    const isConsecutive = stride === 0 || Math.abs(stride ?? 0) === size;
    if (isConsecutive || plan.lastStores.has(inst) || !level.steps.includes(inst.parent)) continue;
    // Under a mask, each lane has a branch of its own.
    if (!level.alwaysRuns(inst.parent)) own += 1;
    else if (!group) busy[inst.opcode] += 1 / PER_CYCLE[inst.opcode];
  }
  own += Math.max(busy.load, busy.store);
  const inner = level.children
    .filter((child) => level.alwaysRuns(child.preheader))
    .map((child) => [floorOf(child, plan, countsOf), countsOf(child.loop)] as const);
  return byCase((index) => inner.reduce((sum, [trip, counts]) => sum + trip[index]! * counts[index]!, own));
}
