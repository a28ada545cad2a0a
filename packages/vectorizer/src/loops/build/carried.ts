// The values that iterations hand on, in lanes: inductions, reductions, choices, scans and recurrences.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import type { Reduction } from "@llvm-ts/sandbox-ir/analysis";
import { type Carried, type Series, singleStepOf } from "../plan/carried.js";
import type { Body, Expand } from "./body.js";
import { Bundle, countOf, integer, splat, times } from "./bundle.js";
import { blend } from "./masks.js";

type Role<R extends Carried["role"]> = Extract<Carried, { role: R }>;

/** Gives, after the vector loop, the value with which the next iteration starts. */
export type Resume = () => sbx.Value;

/** The value of a series in one iteration. */
export function valueAt(builder: sbx.Builder, expand: Expand, series: Series, iteration: sbx.Value): sbx.Value {
  const [start, step] = [expand(series.start), expand(series.step)];
  const distance = builder.mul(builder.intCast(iteration, step.type, { signed: false }), step);
  return start.type.isPointer() ? builder.gep(start.context.types.i8, start, [distance]) : builder.add(start, distance);
}

/** Joins two partial results of a reduction. */
function combine(builder: sbx.Builder, kind: string, a: sbx.Value, b: sbx.Value): sbx.Value {
  return /m(in|ax)/.test(kind)
    ? builder.intrinsic(`llvm.${kind}`, [a, b])
    : builder.binary(kind as llvm.BinaryOpcode, a, b);
}

const FLOAT_REDUCTIONS: Partial<Record<string, string>> = {
  minnum: "fmin",
  maxnum: "fmax",
  minimum: "fminimum",
  maximum: "fmaximum",
};

/** Joins all the lanes of some parts. */
function reduce(builder: sbx.Builder, kind: string, parts: readonly sbx.Value[]): sbx.Value {
  const merged = parts.reduce((a, b) => combine(builder, kind, a, b));
  if (!merged.type.isVector()) return merged;
  const name = `llvm.vector.reduce.${FLOAT_REDUCTIONS[kind] ?? kind}`;
  if (kind !== "fadd" && kind !== "fmul") return builder.intrinsic(name, [merged]);
  const neutral = llvm.ConstantFP.get(merged.type.elementType, kind === "fadd" ? -0 : 1);
  return builder.intrinsic(name, [neutral, merged], { fastMath: ["reassoc"] });
}

/** Gives the phis of the header their bundles. */
export class Carrier {
  /** The last value of each reduction, in lanes. */
  readonly #partials: Map<sbx.PHINode, () => Bundle> = new Map();

  /** `first` is the iteration that the vector loop starts with. Unless it `isSteady`, its last trip steps back. */
  constructor(
    private readonly body: Body,
    private readonly first: sbx.Value,
    private readonly isSteady: boolean,
    /** Whether a sum is reduced in each trip, in place of being kept in vectors. */
    private readonly sumsEachTrip: boolean,
  ) {
    for (const [inst, series] of body.plan.series) body.overrides.set(inst, () => this.series(series));
  }

  /** An induction resumes from the counter, so it gives nothing. */
  add(carried: Carried, start: sbx.Value): Resume | undefined {
    switch (carried.role) {
      case "induction":
        this.body.overrides.set(carried.phi, () => this.series(carried.series));
        return undefined;
      case "reduction":
        return this.#storing(
          carried,
          (this.sumsEachTrip && this.#sum(carried, start)) || this.#reduction(carried, start),
        );
      case "choice":
        return this.#choice(carried, start);
      case "scan":
        return this.#scan(carried, start);
      case "previous":
        return this.#previous(carried, start);
    }
  }

  series(series: Series): Bundle {
    const { body } = this;
    const { frame, outside, lanes } = body;
    const { top } = frame;
    const [start, step] = [body.expand(series.start), body.expand(series.step)];
    const steps = (count: number): sbx.Value => outside.builder.mul(step, integer(step, step.type, count));
    const advance = (builder: sbx.Builder, from: sbx.Value, distance: sbx.Value): sbx.Value =>
      start.type.isPointer() ? builder.gep(start.context.types.i8, from, [distance]) : builder.add(from, distance);
    const spread = (site: typeof top, iteration: sbx.Value): sbx.Value => {
      const numbers = llvm.ConstantVector.get(
        times(lanes.width, (lane) => integer(step, step.type, lane).llvm as llvm.Constant),
      );
      const offsets = outside.builder.mul(splat(outside, step), numbers);
      return advance(site.builder, splat(site, valueAt(site.builder, body.expand, series, iteration)), offsets);
    };
    const bundle: Bundle = new Bundle(top, start.type, "either", (slot) => {
      const { isVector, index } = slot;
      if (index > 0) {
        const distance = isVector ? splat(outside, steps(index * lanes.width)) : steps(index);
        return advance(top.builder, bundle.at({ isVector, index: 0 }), distance);
      }
      if (!isVector) return valueAt(top.builder, body.expand, series, frame.counter!.lane(0));
      if (!this.isSteady) return spread(top, frame.counter!.lane(0));
      return frame.phi(
        bundle.typeAt(slot),
        () => spread(outside, this.first),
        (phi) => advance(sbx.Builder.before(frame.latch), phi, splat(outside, steps(countOf(lanes)))),
      );
    });
    return bundle;
  }

  /** A phi for each part, which keeps its value in the lanes that lie past the end. Gives its last value. */
  #accumulate({ phi, next }: Carried, start: Bundle): () => Bundle {
    const { body } = this;
    const { frame } = body;
    const partial = frame.carry("parts", start, () => updated());
    body.overrides.set(phi, () => partial);
    let bundle: Bundle | undefined;
    const updated = (): Bundle =>
      (bundle ??= blend(body.siteOf(body.plan.top.latch.terminator!), frame.active, body.get(next), partial));
    let last: Bundle | undefined;
    return () => (last ??= frame.leave(updated()));
  }

  #storing({ reduction: { stores } }: Role<"reduction">, resume: Resume): Resume {
    for (const store of stores) this.body.omitted.add(store);
    const [store] = stores;
    return () => {
      const total = resume();
      if (store) this.body.frame.after.builder.store(total, store.pointer, { alignment: store.alignment });
      return total;
    };
  }

  #reduction(carried: Role<"reduction">, start: sbx.Value): Resume {
    const { body } = this;
    const { kind, chain, identity } = carried.reduction;
    for (const inst of chain) body.reordered.add(inst);
    const canRepeat = /^(and|or)$|m(in|ax)/.test(kind);
    const last = this.#accumulate(carried, Bundle.of(body.outside, canRepeat ? start : start.sandbox.get(identity!)));
    this.#partials.set(carried.phi, last);
    return () => {
      const { parts } = last();
      const { builder } = body.frame.after;
      const total = reduce(builder, kind, parts);
      return canRepeat ? total : combine(builder, kind, start, total);
    };
  }

  /** Adding up each trip's lanes at once lets a backend count bits, or keep the lanes narrow. */
  #sum({ reduction }: Role<"reduction">, start: sbx.Value): Resume | undefined {
    const { body } = this;
    const step = singleStepOf(reduction);
    if (step?.operation.opcode !== "add" || body.frame.active) return undefined;
    const site = body.siteOf(step.operation);
    const sum = body.frame.carry("shared", Bundle.of(body.outside, start), () => next);
    const next: Bundle = new Bundle(site, start.type, "shared", () =>
      body
        .get(step.input)
        .parts.map((part) => reduce(site.builder, "add", [part]))
        .concat(sum.lane(0))
        .reduce((a, b) => site.builder.add(a, b)),
    );
    return () => body.frame.leave(next).lane(0);
  }

  /** In place of the chosen value, a lane holds one more than the iteration that chose it, or 0. */
  #choice(carried: Role<"choice">, start: sbx.Value): Resume {
    const { body } = this;
    const { reduction, chosen, phi } = carried;
    const { maxBackedges } = body.plan;
    const type = maxBackedges !== undefined && maxBackedges < 2n ** 32n - 1n ? phi.context.types.i32 : body.indexType;
    const [zero, one] = [integer(phi, type, 0), integer(phi, type, 1)];
    const stamps = chosen instanceof sbx.Value ? Bundle.of(body.outside, one) : this.series({ start: one, step: one });
    const stampOf = (value: sbx.Value): Bundle =>
      value === phi || reduction.chain.includes(value as sbx.Instruction) ? body.get(value) : stamps;
    for (const inst of reduction.chain) {
      body.overrides.set(inst, () =>
        inst instanceof sbx.SelectInst
          ? blend(body.siteOf(inst), body.get(inst.condition), stampOf(inst.trueValue), stampOf(inst.falseValue))
          : body.join(inst as sbx.PHINode, stampOf),
      );
    }
    const last = this.#accumulate(carried, Bundle.of(body.outside, zero));
    return () => {
      const stamp = this.#winner(reduction, last().parts);
      const { builder } = body.frame.after;
      const value =
        chosen instanceof sbx.Value ? chosen : valueAt(builder, body.expand, chosen, builder.sub(stamp, one));
      return builder.select(builder.icmp("eq", stamp, zero), start, value);
    };
  }

  /** The latest choice, or for an index the first or last among the lanes that hold the overall extreme. */
  #winner({ of, tie }: Reduction, stamps: readonly sbx.Value[]): sbx.Value {
    const { after } = this.body.frame;
    if (!of) return reduce(after.builder, "umax", stamps);
    const extremes = this.#partials.get(of.phi)!().parts;
    const { builder } = after;
    const extreme = splat(after, reduce(builder, of.kind, extremes));
    const loser = integer(extreme, stamps[0]!.type, tie === "first" ? -1 : 0);
    const candidates = stamps.map((stamp, part) =>
      builder.select(builder.icmp("eq", extremes[part]!, extreme), stamp, loser),
    );
    return reduce(builder, tie === "first" ? "umin" : "umax", candidates);
  }

  #scan(carried: Role<"scan">, start: sbx.Value): Resume {
    const { body } = this;
    const { width, parts } = body.lanes;
    const { operation, input } = carried;
    if (width === 1) return this.#previous(carried, start);
    const site = body.siteOf(operation);
    const type = llvm.VectorType.get(operation.type, width);
    const neutral = integer(start, type, operation.opcode === "and" ? -1 : operation.opcode === "mul" ? 1 : 0);
    const apply = (a: sbx.Value, b: sbx.Value): sbx.Value => site.builder.binary(operation.opcode, a, b);
    const totals: sbx.Value[] = [];
    const scanAll = (): void => {
      const inputs = body.get(input).parts;
      let sofar = body.frame.phi(
        type,
        () => splat(body.outside, start),
        () => sofar,
      );
      for (const part of times(parts)) {
        let scan = inputs[part]!;
        // In each block of 2, 4, 8... lanes, the upper half gets the total of the lower half.
        for (let half = 1; half < width; half *= 2) {
          const picks = times(width, (lane) => (lane & half ? (lane & -half) - 1 : width + lane));
          scan = apply(scan, site.builder.shuffleVector(scan, neutral, picks));
        }
        totals.push(apply(scan, sofar));
        const lastLane = times(width, () => width - 1);
        sofar = apply(site.builder.shuffleVector(scan, undefined, lastLane), sofar);
      }
    };
    const bundle = new Bundle(site, operation.type, "parts", ({ index }) => {
      if (totals.length === 0) scanAll();
      return totals[index]!;
    });
    body.overrides.set(operation, () => bundle);
    return this.#previous(carried, start);
  }

  #previous({ phi, next }: Carried, start: sbx.Value): Resume {
    const { body } = this;
    const { frame } = body;
    const { width, parts } = body.lanes;
    const site = body.siteOf(phi);
    const isSerial = body.plan.serial.has(phi);
    const bundle: Bundle = new Bundle(site, phi.type, isSerial ? "lanes" : "parts", (slot) => {
      const { isVector, index } = slot;
      const nexts = body.get(next);
      // Building the earlier lanes first keeps the recursion shallow.
      if (!isVector && index > 0) return times(index, (lane) => nexts.lane(lane)).at(-1)!;
      if (!isVector)
        return frame.phi(
          phi.type,
          () => start,
          () => nexts.lastLane,
        );
      const before =
        index > 0
          ? nexts.part(index - 1)
          : frame.phi(
              bundle.typeAt(slot),
              () => splat(body.outside, start),
              () => nexts.part(parts - 1),
            );
      const current = nexts.part(index);
      const picks = times(width, (lane) => width - 1 + lane);
      return site.builder.shuffleVector(before, current, picks);
    });
    body.overrides.set(phi, () => bundle);
    return () => (isSerial ? body.get(next) : frame.leave(body.get(next))).lastLane;
  }
}
