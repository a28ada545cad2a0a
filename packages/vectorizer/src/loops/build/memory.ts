// Loads and stores in lanes: shared, consecutive, reversed, interleaved, or one lane at a time.
import * as llvm from "@llvm-ts/llvm-core";
import { library } from "@llvm-ts/llvm-sys";
import * as sbx from "@llvm-ts/sandbox-ir";
import type { Loop } from "@llvm-ts/sandbox-ir/analysis";
import { type Access, type Group, typeOfAccess } from "../plan/accesses.js";
import type { Level } from "../plan/levels.js";
import type { Plan } from "../plan/plan.js";
import { Bundle, countOf, integer, type Lanes, type Site, times } from "./bundle.js";
import type { Frame } from "./frame.js";
import { any, type Mask } from "./masks.js";

/** What accesses need of the loop that is being built. */
export interface Surroundings {
  readonly plan: Plan;
  readonly lanes: Lanes;
  expand(expression: NonNullable<Access["address"]>["base"]): sbx.Value;
  get(value: sbx.Value): Bundle;
  siteOf(inst: sbx.Instruction): Site;
  maskOf(block: sbx.BasicBlock): Mask;
  levelOf(block: sbx.BasicBlock): Level;
  frameOf(loop: Loop): Frame;
}

/** Calls `llvm.masked.*`. Its alignment follows the pointer as an argument until LLVM 21, and is an attribute since. */
function masked(
  builder: sbx.Builder,
  name: "load" | "store",
  upToPointer: readonly sbx.Value[],
  alignment: number,
  rest: readonly sbx.Operand[],
  returnType?: llvm.Type,
): sbx.Instruction {
  const isAttribute = library().version.major >= 22;
  const argument = isAttribute ? [] : [llvm.ConstantInt.get(builder.block.context.types.i32, alignment)];
  const args = [...upToPointer, ...argument, ...rest];
  const call = builder.intrinsic(`llvm.masked.${name}`, args, returnType && { returnType });
  if (isAttribute) call.argAttributes(upToPointer.length - 1).add("align", alignment);
  return call;
}

/** Only the type of an access stays true. Scopes of `restrict` can be about one iteration. */
function tagged<T extends sbx.Instruction>(inst: T, { inst: model }: Access): T {
  const tag = model.metadata.get("tbaa");
  if (tag) inst.metadata.set("tbaa", tag);
  return inst;
}

/** A vector that starts at another lane's element is aligned only as far as all elements are. */
function alignmentOf({ inst, size }: Access): number {
  return Math.min(inst.alignment, size & -size);
}

/** Builds the accesses of one vector loop. */
export class Memory {
  readonly #records: Map<Group, sbx.Value[]> = new Map();

  constructor(private readonly body: Surroundings) {}

  load(access: Access): Bundle {
    const { inst, group } = access;
    const { width } = this.body.lanes;
    const site = this.body.siteOf(inst);
    const { type } = inst;
    const addresses = this.#addresses(access, site);
    const mask = access.isAlwaysValid ? this.#loopMask(access) : this.body.maskOf(inst.parent);
    const alignment = alignmentOf(access);
    const loadAt = (pointer: sbx.Value, condition: sbx.Value | undefined): sbx.Value => {
      const build = (builder: sbx.Builder): sbx.Instruction =>
        tagged(builder.load(type, pointer, { alignment }), access);
      return condition ? site.guard(condition, build) : build(site.builder);
    };

    if (addresses.form === "shared")
      return new Bundle(site, type, "shared", () => loadAt(addresses.lane(0), mask && any(site, mask)));
    if (width > 1 && Math.abs(access.stride ?? 0) === access.size) {
      const vector = llvm.VectorType.get(type, width);
      return new Bundle(site, type, "parts", ({ index }) => {
        const pointer = addresses.lane(this.#lowestLane(access, index));
        const bits = mask && this.#inMemoryOrder(access, site, mask.part(index));
        const loaded = bits
          ? masked(site.builder, "load", [pointer], alignment, [bits, llvm.PoisonValue.get(vector)], vector)
          : site.builder.load(vector, pointer, { alignment });
        return this.#inMemoryOrder(access, site, tagged(loaded, access));
      });
    }
    if (width > 1 && group && !this.body.maskOf(inst.parent)) {
      const picks = times(width, (lane) => lane * group.members.length + group.members.indexOf(access));
      return new Bundle(site, type, "parts", ({ index }) => {
        const records = this.#loadRecords(group, index);
        return site.builder.shuffleVector(records, undefined, picks);
      });
    }
    return new Bundle(site, type, "lanes", ({ index }) => loadAt(addresses.lane(index), mask?.lane(index)));
  }

  store(access: Access): void {
    const { body } = this;
    const inst = access.inst as sbx.StoreInst;
    const { width, parts } = body.lanes;
    let site = body.siteOf(inst);
    let values = body.get(inst.value);
    let mask = body.maskOf(inst.parent);
    if (body.plan.lastStores.has(inst)) {
      const frame = body.frameOf(body.levelOf(inst.parent).loop);
      [site, values, mask] = [frame.after, frame.leave(values), frame.active];
    }
    const addresses = this.#addresses(access, site);
    const alignment = alignmentOf(access);

    if (width > 1 && Math.abs(access.stride ?? 0) === access.size) {
      for (const part of times(parts)) {
        const value = this.#inMemoryOrder(access, site, values.part(part));
        const pointer = addresses.lane(this.#lowestLane(access, part));
        const bits = mask && this.#inMemoryOrder(access, site, mask.part(part));
        const { builder } = site;
        tagged(
          bits
            ? masked(builder, "store", [value, pointer], alignment, [bits])
            : builder.store(value, pointer, { alignment }),
          access,
        );
      }
    } else if (width > 1 && access.group && !mask) {
      if (access.group.anchor === access) for (const part of times(parts)) this.#storeRecords(access.group, part);
    } else {
      const lanes = times(countOf(body.lanes));
      // Where all lanes write to one place, the last of them wins.
      for (const lane of addresses.form === "shared" && !mask ? lanes.slice(-1) : lanes) {
        const [value, pointer] = [values.lane(lane), addresses.lane(lane)];
        const build = (builder: sbx.Builder): sbx.Instruction =>
          tagged(builder.store(value, pointer, { alignment }), access);
        if (mask) site.guard(mask.lane(lane), build);
        else build(site.builder);
      }
    }
  }

  #loopMask({ inst }: Access): Mask {
    return this.body.maskOf(this.body.levelOf(inst.parent).loop.header);
  }

  /** An affine address is computed from the counters, so it is right in a lane that skips the scalar computation too. */
  #addresses({ inst, address, stride }: Access, site: Site): Bundle {
    const { body } = this;
    if (!address) return body.get(inst.pointer);
    const { i8 } = inst.context.types;
    const advance = (pointer: sbx.Value, step: sbx.Value, count: sbx.Value): sbx.Value => {
      const { builder } = site;
      return builder.gep(i8, pointer, [builder.mul(builder.intCast(count, step.type, { signed: false }), step)]);
    };
    const bundle: Bundle = new Bundle(site, inst.pointer.type, stride === 0 ? "shared" : "lanes", ({ index }) => {
      if (index > 0) {
        const step = body.expand(address.steps.get(body.plan.top.loop)!);
        return advance(bundle.lane(0), step, integer(step, step.type, index));
      }
      return [...address.steps]
        .filter(([, step]) => step.constant !== 0n)
        .reduceRight(
          (pointer, [loop, step]) => advance(pointer, body.expand(step), body.frameOf(loop).counter!.lane(0)),
          body.expand(address.base),
        );
    });
    return bundle;
  }

  #lowestLane({ stride }: Access, part: number): number {
    const { width } = this.body.lanes;
    return part * width + (stride! < 0 ? width - 1 : 0);
  }

  #inMemoryOrder({ stride }: Access, site: Site, vector: sbx.Value): sbx.Value {
    return stride! > 0 ? vector : site.builder.shuffleVector(vector, undefined, times(this.body.lanes.width).reverse());
  }

  #recordsAddress({ members, anchor }: Group, part: number): sbx.Value {
    return this.#addresses(members[0]!, this.body.siteOf(anchor.inst)).lane(part * this.body.lanes.width);
  }

  #loadRecords(group: Group, part: number): sbx.Value {
    const { anchor, members } = group;
    const loads = this.#records.get(group) ?? this.#records.set(group, []).get(group)!;
    const type = llvm.VectorType.get(typeOfAccess(anchor), members.length * this.body.lanes.width);
    return (loads[part] ??= this.body
      .siteOf(anchor.inst)
      .builder.load(type, this.#recordsAddress(group, part), { alignment: alignmentOf(members[0]!) }));
  }

  #storeRecords(group: Group, part: number): void {
    const { width } = this.body.lanes;
    const factor = group.members.length;
    let vectors = group.members.map((member) => this.body.get((member!.inst as sbx.StoreInst).value).part(part));
    const pointer = this.#recordsAddress(group, part);
    const { builder } = this.body.siteOf(group.anchor.inst);
    for (let length = 2 * width; vectors.length > 2; length *= 2) {
      const halves = vectors;
      vectors = times(Math.ceil(halves.length / 2), (pair) =>
        builder.shuffleVector(halves[2 * pair]!, halves[2 * pair + 1], times(length)),
      );
    }
    const picks = times(factor * width, (place) => (place % factor) * width + Math.floor(place / factor));
    const records = builder.shuffleVector(vectors[0]!, vectors[1], picks);
    builder.store(records, pointer, { alignment: alignmentOf(group.members[0]!) });
  }
}
