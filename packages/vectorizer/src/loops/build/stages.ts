// Puts vector loops in front of a scalar loop.
//
// The run-time checks come first. Then each stage takes as many of the remaining iterations as it can, and hands on
// the number of the next one and the carried values. The scalar loop stays: it runs what is left, or everything if a
// check fails.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { expandChecks, scalarEvolution, type Scev } from "@llvm-ts/sandbox-ir/analysis";
import { isInside, type Level } from "../plan/levels.js";
import type { Plan } from "../plan/plan.js";
import { Body, type Expand } from "./body.js";
import { Bundle, countOf, integer, type Lanes, times } from "./bundle.js";
import { Carrier, valueAt } from "./carried.js";

/** One vector loop. */
export interface Stage extends Lanes {
  /**
   * What becomes of the iterations that do not fill a trip: they are left to the next loop, or run under a mask, or
   * the last trip steps back so that it ends with them.
   */
  readonly end: "leave" | "mask" | "overlap";
  /** Whether sums are reduced in each trip. */
  readonly sumsEachTrip?: boolean;
}

/** What was built for a stage. */
export interface BuiltStage {
  /** From its preheader to its exit. */
  readonly blocks: readonly sbx.BasicBlock[];
  /** The branch that repeats each loop of the nest. */
  readonly latches: ReadonlyMap<Level, sbx.BranchInst>;
  /** The carried values that it computes. */
  readonly results: readonly sbx.Value[];
}

/** Whether a plan allows a stage. */
export function allows(plan: Plan, stage: Stage): boolean {
  if (countOf(stage) > plan.maxLanes || (stage.width > 1 && !plan.hasVectorTypes)) return false;
  if (stage.end === "overlap") return plan.repeatChecks() !== undefined;
  return stage.end === "leave" || plan.carried.every(({ role }) => role !== "previous" && role !== "scan");
}

/** Where the loops stand between two stages. Inductions have no value here. */
interface Progress {
  readonly iteration: sbx.Value;
  readonly values: readonly (sbx.Value | undefined)[];
}

/** Only the last stage may mask or overlap. A trial has no checks: it is for pricing, and must be taken back. */
export function buildStages(plan: Plan, stages: readonly Stage[], isTrial: boolean = false): BuiltStage[] {
  return new Cascade(plan, stages, isTrial).built;
}

class Cascade {
  readonly built: BuiltStage[] = [];
  readonly #indexType: llvm.Type;
  /** How many iterations the vector loops may run. */
  readonly #count: sbx.Value;
  readonly #expand: Expand;
  readonly #scalar: sbx.BasicBlock;
  #block: sbx.BasicBlock;

  constructor(
    private readonly plan: Plan,
    stages: readonly Stage[],
    isTrial: boolean,
  ) {
    const { loop, preheader, latch } = plan.top;
    const fn = loop.function;
    const evolution = scalarEvolution(fn);
    const exit = plan.needsScalarEnd ? undefined : loop.exitBlocks[0]!;
    const results = (exit?.phis.toArray() ?? []).map((phi) => {
      const value = phi.incomingValueFor(latch)!;
      return { phi, value, from: isInside(value, loop) ? plan.carried.findIndex(({ next }) => next === value) : -1 };
    });
    const pointerType = fn.module.llvm.dataLayout.intPtrType(fn.context);
    this.#indexType =
      plan.backedges.type.primitiveSizeInBits > pointerType.bitWidth ? fn.context.types.i64 : pointerType;

    this.#scalar = preheader.splitBefore(preheader.terminator!, "lanes.scalar");
    preheader.terminator!.erase();
    this.#block = preheader;
    let builder = this.#builder;
    const backedges = builder.intCast(evolution.expand(plan.backedges, builder), this.#indexType, { signed: false });
    // A count that wraps to 0 is left to the scalar loop.
    this.#count = plan.needsScalarEnd ? backedges : builder.add(backedges, this.#index(1));
    const least = Math.min(...stages.map((stage) => (stage.end === "mask" ? 1 : countOf(stage))));
    const skipping = [preheader];
    this.#branch(builder.icmp("uge", this.#count, this.#index(least)), "lanes.checks");
    if (plan.checks.length > 0 && !isTrial) {
      skipping.push(this.#block);
      this.#branch(expandChecks(plan.checks, this.#builder), "lanes.start");
    }

    const shared = this.#builder.br((this.#block = this.#newBlock("lanes.stage")));
    const expanded = new Map<Scev, sbx.Value>();
    this.#expand = (expression) => {
      if (expression instanceof sbx.Value) return expression;
      if (!expanded.has(expression)) expanded.set(expression, evolution.expand(expression, sbx.Builder.before(shared)));
      return expanded.get(expression)!;
    };
    let progress: Progress = {
      iteration: this.#index(0),
      values: plan.carried.map(({ role, start }) => (role === "induction" ? undefined : start)),
    };
    for (const stage of stages) progress = this.#add(stage, progress, isTrial);

    builder = this.#builder;
    const values = plan.carried.map((carried, index) =>
      carried.role === "induction"
        ? valueAt(builder, this.#expand, carried.series, progress.iteration)
        : progress.values[index]!,
    );
    plan.carried.forEach(({ phi, start }, index) => {
      const entries = [...skipping.map((block) => [start, block] as const), [values[index]!, this.#block] as const];
      phi.setIncomingValueFor(this.#scalar, sbx.Builder.before(this.#scalar.terminator!).phi(phi.type, entries));
    });
    if (!exit) builder.br(this.#scalar);
    else {
      builder.condBr(builder.icmp("eq", progress.iteration, this.#count), exit, this.#scalar);
      for (const { phi, value, from } of results) phi.addIncoming(values[from] ?? value, this.#block);
    }
  }

  get #builder(): sbx.Builder {
    const builder = sbx.Builder.atEnd(this.#block);
    builder.debugLocation = this.plan.top.latch.terminator!.debugLocation;
    return builder;
  }

  #index(value: number): sbx.Value {
    return integer(this.plan.top.latch, this.#indexType, value);
  }

  #newBlock(name: string): sbx.BasicBlock {
    return this.#scalar.parent.blocks.add(name, { before: this.#scalar });
  }

  /** Goes on in a new block if the condition holds, and to the scalar loop if not. */
  #branch(condition: sbx.Value, name: string): void {
    const next = this.#newBlock(name);
    this.#builder.condBr(condition, next, this.#scalar);
    this.#block = next;
  }

  /** The iteration before which a stage stops. */
  #endOf(stage: Stage, first: sbx.Value, isTrial: boolean): sbx.Value {
    if (stage.end === "mask") return this.#count;
    const builder = this.#builder;
    const whole = builder.sub(this.#count, builder.urem(builder.sub(this.#count, first), this.#index(countOf(stage))));
    if (stage.end === "leave") return whole;
    const checks = isTrial ? [] : this.plan.repeatChecks()!;
    return checks.length === 0 ? this.#count : builder.select(expandChecks(checks, builder), this.#count, whole);
  }

  #add(stage: Stage, { iteration: first, values }: Progress, isTrial: boolean): Progress {
    const { plan } = this;
    const end = this.#endOf(stage, first, isTrial);
    const [head, preheader, after] = [this.#block, this.#newBlock("lanes.setup"), this.#newBlock("lanes.stage")];
    this.#builder.condBr(this.#builder.icmp("ult", first, end), preheader, after);

    const body = new Body(plan, stage, this.#indexType, this.#expand, preheader);
    const { frame, outside } = body;
    const leave = sbx.Builder.atEnd(frame.latch.successors.get(1)).br(after);
    const lanes = this.#index(countOf(stage));
    const index = frame.phi(
      this.#indexType,
      () => first,
      () => next,
    );
    const atLatch = sbx.Builder.before(frame.latch);
    const next: sbx.Value = atLatch.add(index, lanes, { nuw: stage.end === "leave" });
    // Counting what is left cannot overflow, where a trip may step past the end.
    frame.latch.condition =
      stage.end === "leave" ? atLatch.icmp("ne", next, end) : atLatch.icmp("ugt", atLatch.sub(end, index), lanes);
    frame.counter = new Bundle(frame.top, this.#indexType, "shared", () =>
      stage.end === "overlap"
        ? frame.top.builder.intrinsic("llvm.umin", [index, outside.builder.sub(this.#count, lanes)])
        : index,
    );
    if (stage.end === "mask") frame.active = this.#before(body, index, end);

    const carrier = new Carrier(body, first, stage.end !== "overlap", stage.sumsEachTrip ?? false);
    const resumes = plan.carried.map((carried, at) => carrier.add(carried, values[at] ?? carried.start));
    body.connect();
    const results = resumes.map((resume) => resume?.());
    body.finish();

    const blocks: sbx.BasicBlock[] = [];
    for (let block = preheader; block !== after; block = block.next!) blocks.push(block);
    const latches = new Map([...body.frames].map(([level, { latch }]) => [level, latch]));
    this.built.push({ blocks, latches, results: results.filter((result) => result !== undefined) });
    this.#block = after;
    const merge = (skipped: sbx.Value, ran: sbx.Value): sbx.Value =>
      this.#builder.phi(ran.type, [
        [skipped, head],
        [ran, leave.parent],
      ]);
    return { iteration: merge(first, end), values: results.map((result, at) => result && merge(values[at]!, result)) };
  }

  /** The lanes whose iteration comes before the end. They are numbered in a narrow type, to fit more in a register. */
  #before(body: Body, index: sbx.Value, end: sbx.Value): Bundle {
    const { top } = body.frame;
    const { i1, i32 } = index.context.types;
    const { builder } = top;
    const left = builder.intrinsic("llvm.umin", [builder.sub(end, index), this.#index(countOf(body.lanes))]);
    const limit = Bundle.of(top, builder.intCast(left, i32, { signed: false }));
    const { width } = body.lanes;
    const numbers = new Bundle(top, i32, "either", ({ isVector, index: at }) =>
      isVector
        ? index.sandbox.get(
            llvm.ConstantVector.get(times(width, (lane) => llvm.ConstantInt.get(i32, at * width + lane))),
          )
        : integer(index, i32, at),
    );
    return Bundle.map(top, i1, [numbers, limit], (each, number, bound) => each.icmp("slt", number, bound), "either");
  }
}
