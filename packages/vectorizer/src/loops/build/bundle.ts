// One value in all the lanes. Its instructions are built when something asks for them, so none is dead.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";

/** How many iterations run in lockstep: `parts` vectors of `width` lanes. With a width of 1, a part is a scalar. */
export interface Lanes {
  readonly width: number;
  readonly parts: number;
}

/** The number of iterations that run in lockstep. */
export function countOf({ width, parts }: Lanes): number {
  return width * parts;
}

/** 0, 1, and so on, or what `each` makes of them. */
export function times<T = number>(count: number, each: (index: number) => T = (index) => index as T): T[] {
  return Array.from({ length: count }, (_, index) => each(index));
}

/** An integer, or a vector of them. Larger numbers wrap. */
export function integer(near: sbx.Value, type: llvm.Type, value: number | bigint): sbx.Value {
  return near.sandbox.get(llvm.ConstantInt.get(type, BigInt.asUintN(type.scalarSizeInBits, BigInt(value))));
}

/** A place in the vector code. All that is built there goes before `anchor`, in the order in which it is built. */
export class Site {
  constructor(
    readonly lanes: Lanes,
    readonly anchor: sbx.Instruction,
    readonly location?: llvm.DILocation,
  ) {}

  get builder(): sbx.Builder {
    const builder = sbx.Builder.before(this.anchor);
    builder.debugLocation = this.location;
    return builder;
  }

  /** Builds code that runs only if `condition` holds. Its result is poison otherwise. */
  guard(condition: sbx.Value, build: (builder: sbx.Builder) => sbx.Instruction): sbx.Value {
    const before = this.anchor.parent;
    const after = before.splitBefore(this.anchor, "lane.next");
    const guarded = before.parent.blocks.add("lane.on", { after: before });
    before.terminator!.erase();
    sbx.Builder.atEnd(before).condBr(condition, guarded, after);
    const result = build(new Site(this.lanes, sbx.Builder.atEnd(guarded).br(after), this.location).builder);
    if (result.type.isVoid()) return result;
    return this.builder.phi(result.type, [
      [result, guarded],
      [llvm.PoisonValue.get(result.type), before],
    ]);
  }
}

/**
 * What a bundle can compute directly: one scalar for all lanes, a scalar for each lane, a vector for each part, or
 * either of the last two. The rest comes from that by splats, inserts and extracts.
 */
export type Form = "shared" | "lanes" | "parts" | "either";

/** One scalar or vector of a bundle. */
export interface Slot {
  readonly isVector: boolean;
  /** The number of the part for a vector, and of the lane for a scalar. */
  readonly index: number;
}

/** A value of the scalar loop, or a mask, in all the lanes. */
export class Bundle {
  readonly #scalars: sbx.Value[] = [];
  readonly #vectors: sbx.Value[] = [];

  /** `type` is that of one lane. */
  constructor(
    readonly site: Site,
    readonly type: llvm.Type,
    readonly form: Form,
    private readonly make: (slot: Slot) => sbx.Value,
  ) {}

  /** The same value in each lane. */
  static of(site: Site, value: sbx.Value): Bundle {
    return new Bundle(site, value.type, "shared", () => value);
  }

  /** Applies an operation to each lane, or to each part. By default that follows the inputs. */
  static map(
    site: Site,
    type: llvm.Type,
    inputs: readonly Bundle[],
    operation: (builder: sbx.Builder, ...values: sbx.Value[]) => sbx.Value,
    form: Form = "parts",
  ): Bundle {
    const isShared = inputs.every((input) => input.form === "shared");
    return new Bundle(site, type, isShared ? "shared" : form, (slot) => {
      const values = inputs.map((input) => input.at(slot));
      return operation(site.builder, ...values);
    });
  }

  get parts(): sbx.Value[] {
    return times(this.site.lanes.parts, (index) => this.part(index));
  }

  get lastLane(): sbx.Value {
    return this.lane(countOf(this.site.lanes) - 1);
  }

  at({ isVector, index }: Slot): sbx.Value {
    return isVector ? this.part(index) : this.lane(index);
  }

  typeAt({ isVector }: Slot): llvm.Type {
    return isVector ? llvm.VectorType.get(this.type, this.site.lanes.width) : this.type;
  }

  lane(index: number): sbx.Value {
    const { width } = this.site.lanes;
    if (this.form === "shared") index = 0;
    if (this.form !== "parts" || width === 1) return (this.#scalars[index] ??= this.make({ isVector: false, index }));
    const vector = this.part(Math.floor(index / width));
    return (this.#scalars[index] ??= this.site.builder.extractElement(vector, index % width));
  }

  part(index: number): sbx.Value {
    const { width } = this.site.lanes;
    if (width === 1) return this.lane(index);
    if (this.form === "shared") return (this.#vectors[0] ??= splat(this.site, this.lane(0)));
    return (this.#vectors[index] ??= this.form === "lanes" ? this.#pack(index) : this.make({ isVector: true, index }));
  }

  #pack(index: number): sbx.Value {
    const { site } = this;
    const { width } = site.lanes;
    let vector: sbx.Value = site.anchor.sandbox.get(llvm.PoisonValue.get(llvm.VectorType.get(this.type, width)));
    for (const lane of times(width)) {
      const scalar = this.lane(index * width + lane);
      vector = site.builder.insertElement(vector, scalar, lane);
    }
    return vector;
  }
}

/** A part with a scalar in each lane. */
export function splat(site: Site, scalar: sbx.Value): sbx.Value {
  const { width } = site.lanes;
  if (width === 1) return scalar;
  if (!(scalar instanceof sbx.ConstantInt || scalar instanceof sbx.ConstantFP))
    return site.builder.splat(scalar, width);
  return scalar.sandbox.get(llvm.ConstantVector.splat(llvm.VectorType.get(scalar.type, width), scalar.llvm));
}
