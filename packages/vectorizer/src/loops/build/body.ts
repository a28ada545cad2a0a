// The body of a vector loop.
//
// Branches are flattened: the blocks run one after the other, each under the mask of the lanes that reach it. An inner
// loop stays a loop, and repeats while any lane is still in it. First the blocks are laid out, with a marker where each
// scalar instruction stood. Then the stores and the results ask for their operands, each of which is built at its own
// marker. So the order of the accesses is that of the scalar loop, whatever the order in which they are built.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { effectsOf, type Loop, type Scev } from "@llvm-ts/sandbox-ir/analysis";
import { incomingOf, isInside, Level } from "../plan/levels.js";
import { repeatOn, vectorOperandCount } from "../plan/operations.js";
import type { Plan } from "../plan/plan.js";
import { Bundle, type Form, integer, type Lanes, Site } from "./bundle.js";
import { Frame } from "./frame.js";
import { any, blend, both, either, type Mask } from "./masks.js";
import { Memory } from "./memory.js";

/** Gives the value of an expression that does not change in the loop. */
export type Expand = (expression: Scev | sbx.Value) => sbx.Value;

/** Builds one vector loop from a plan. */
export class Body {
  /** Before the loop. */
  readonly outside: Site;
  /** The vector form of each loop of the nest. */
  readonly frames: Map<Level, Frame> = new Map();
  /** Instructions that get a bundle other than the usual one. */
  readonly overrides: Map<sbx.Value, () => Bundle> = new Map();
  /** The operations of reductions, which may overflow where the scalar ones did not. */
  readonly reordered: Set<sbx.Value> = new Set();
  /** The stores of totals, which happen after the loop. */
  readonly omitted: Set<sbx.Instruction> = new Set();
  readonly #sites: Map<sbx.Instruction, Site> = new Map();
  readonly #levels: Map<sbx.BasicBlock, Level> = new Map();
  readonly #bundles: Map<sbx.Value, Bundle> = new Map();
  readonly #masks: Map<string, Mask> = new Map();
  readonly #markers: sbx.Instruction[] = [];
  readonly #work: (() => void)[] = [];
  /** What gives each inner loop its mask. That can depend on the loops around it and before it, which come first. */
  readonly #innerLoops: (() => void)[] = [];
  readonly #memory: Memory = new Memory(this);
  #block: sbx.BasicBlock;

  /** Lays the loop out after `preheader`, which has no terminator yet. Nor has the block that it leaves to. */
  constructor(
    readonly plan: Plan,
    readonly lanes: Lanes,
    readonly indexType: llvm.Type,
    readonly expand: Expand,
    preheader: sbx.BasicBlock,
  ) {
    this.#block = preheader;
    this.outside = this.#mark();
    this.#layOut(plan.top);
  }

  /** The vector loop itself. Its `counter` and `active` are the caller's to set, as is the condition of its latch. */
  get frame(): Frame {
    return this.frames.get(this.plan.top)!;
  }

  /** Builds the stores and all that is still owed, and removes the markers. */
  finish(): void {
    for (const access of this.plan.accesses.values())
      if (access.inst instanceof sbx.StoreInst && !this.omitted.has(access.inst)) this.#memory.store(access);
    for (const work of this.#work) work();
    for (const marker of this.#markers) marker.erase();
  }

  siteOf(inst: sbx.Instruction): Site {
    return this.#sites.get(this.plan.delays.get(inst) ?? inst)!;
  }

  levelOf(block: sbx.BasicBlock): Level {
    return this.#levels.get(block)!;
  }

  frameOf(loop: Loop): Frame {
    return this.frames.get(this.levelOf(loop.header))!;
  }

  /** A value of the scalar loop, in all lanes. */
  get(value: sbx.Value): Bundle {
    let bundle = this.#bundles.get(value);
    if (!bundle) this.#bundles.set(value, (bundle = this.overrides.get(value)?.() ?? this.#translate(value)));
    return bundle;
  }

  /** The lanes that run a block. */
  maskOf(block: sbx.BasicBlock): Mask {
    const level = this.levelOf(block);
    const leader = level.leaderOf(block);
    return this.#remember(`full ${leader.uid}`, () =>
      both(this.#startOf(leader), this.frames.get(level)!.active, this.#reaches(leader)),
    );
  }

  /** The choice that a phi makes, among bundles that `get` gives for its entries. */
  join(phi: sbx.PHINode, get: (value: sbx.Value) => Bundle): Bundle {
    const level = this.levelOf(phi.parent);
    const entries = incomingOf(phi).map(([from, value]) => {
      const child = level.childWith(from);
      return { from, bundle: child ? this.#resultOf(child, from, phi.parent, get(value)) : get(value) };
    });
    const form = this.plan.serial.has(phi) ? "lanes" : undefined;
    return entries
      .slice(1)
      .reduce(
        (other, { from, bundle }) => blend(this.siteOf(phi), this.#takes(level, from, phi.parent), bundle, other, form),
        entries[0]!.bundle,
      );
  }

  #mark(location?: llvm.DILocation): Site {
    const marker = sbx.Builder.atEnd(this.#block).freeze(this.#constant(0));
    this.#markers.push(marker);
    return new Site(this.lanes, marker, location);
  }

  #constant(bit: 0 | 1): sbx.Value {
    return integer(this.#block, this.#block.context.types.i1, bit);
  }

  #newBlock(name: string): sbx.BasicBlock {
    return this.#block.parent.blocks.add(name, { after: this.#block });
  }

  #layOut(level: Level): void {
    const later = (work: () => void): void => void this.#work.push(work);
    const location = level.latch.terminator!.debugLocation;
    const before = this.#mark(location);
    const start = this.#block;
    const entry = sbx.Builder.atEnd(start).br(
      (this.#block = this.#newBlock(level.parent ? "lanes.inner" : "lanes.body")),
    );
    const frame = new Frame(entry, this.#block, this.#mark(), later);
    this.frames.set(level, frame);
    if (level.parent) this.#innerLoops.push(() => this.#connect(level, frame, before, end));
    for (const step of level.steps) {
      if (step instanceof Level) this.#layOut(step);
      else {
        this.#levels.set(step, level);
        for (const inst of step.instructions) this.#sites.set(inst, this.#mark(inst.debugLocation));
      }
    }
    const end = this.#mark(location);
    const exit = this.#newBlock("lanes.exit");
    frame.latch = sbx.Builder.atEnd(this.#block).condBr(this.#constant(0), frame.header, exit);
    frame.latch.debugLocation = location;
    this.#block = exit;
    frame.after = this.#mark(location);
  }

  /** Gives the inner loops their masks and conditions, once the vector loop has its own mask and its phis. */
  connect(): void {
    for (const connect of this.#innerLoops.splice(0)) connect();
  }

  #connect(level: Level, frame: Frame, before: Site, end: Site): void {
    const entering = this.maskOf(level.preheader);
    const repeats = (): Mask => this.#takes(level, level.latch, level.loop.header);
    const zero = Bundle.of(this.outside, integer(frame.header, this.indexType, 0));
    frame.counter = frame.carry("shared", zero, () =>
      Bundle.map(end, zero.type, [frame.counter!], (builder, count) =>
        builder.add(count, integer(count, count.type, 1)),
      ),
    );
    let goesOn = repeats;
    frame.active = entering;
    if (this.plan.divergence.loops.has(level)) {
      goesOn = () => this.#remember(`again ${level.latch.uid}`, () => both(end, frame.active, repeats()));
      frame.active = frame.carry("parts", entering ?? Bundle.of(this.outside, this.#constant(1)), () => goesOn()!);
    }
    frame.later(() => (frame.latch.condition = any(end, goesOn()!)));
    if (!entering) return;
    // What all lanes share is computed without a mask, which is right only if some lane runs the loop.
    const start = frame.entry.parent;
    const preheader = start.splitBefore(frame.entry, "lanes.enter");
    start.terminator!.erase();
    frame.bypass = sbx.Builder.atEnd(start).condBr(this.#constant(0), preheader, frame.latch.successors.get(1));
    frame.later(() => (frame.bypass!.condition = any(before, entering)));
  }

  #remember(key: string, make: () => Mask): Mask {
    if (!this.#masks.has(key)) this.#masks.set(key, make());
    return this.#masks.get(key);
  }

  #startOf(block: sbx.BasicBlock): Site {
    return this.#sites.get(block.instructions.get(0))!;
  }

  /** Of the lanes in an iteration of the block's own loop, those that reach it. */
  #reaches(block: sbx.BasicBlock): Mask {
    const level = this.levelOf(block);
    const leader = level.leaderOf(block);
    if (leader === level.loop.header) return undefined;
    const edges = (): Mask[] => [...new Set(leader.predecessors)].map((from) => this.#takes(level, from, leader));
    return this.#remember(`block ${leader.uid}`, () => either(this.#startOf(leader), edges()));
  }

  /** Of the lanes in an iteration of `level`, those that take an edge. */
  #takes(level: Level, from: sbx.BasicBlock, to: sbx.BasicBlock): Mask {
    return this.#remember(`edge ${level.latch.uid} ${from.uid} ${to.uid}`, () => {
      const child = level.childWith(from);
      if (!child) return both(this.#sites.get(from.terminator!)!, this.#reaches(from), this.#chooses(level, from, to));
      const entered = this.#reaches(child.preheader);
      if (child.exits.length === 1) return entered;
      const [yes, no] = ([1, 0] as const).map((bit) => Bundle.of(this.outside, this.#constant(bit)));
      const frame = this.frames.get(child)!;
      const took = this.plan.divergence.loops.has(child)
        ? this.#resultOf(child, from, to, yes!, no)
        : frame.leave(this.#takes(child, from, to)!);
      return both(frame.after, entered, took);
    });
  }

  #chooses(level: Level, from: sbx.BasicBlock, to: sbx.BasicBlock): Mask {
    const condition = level.conditionOf(from);
    if (!condition) return undefined;
    const branch = from.terminator!;
    const site = this.#sites.get(branch)!;
    const { i1 } = branch.context.types;
    const not = (mask: Bundle): Bundle => Bundle.map(site, i1, [mask], (builder, bits) => builder.not(bits));
    const value = this.get(condition);
    if (!(branch instanceof sbx.SwitchInst)) return branch.successors.get(0) === to ? value : not(value);
    const isDefault = branch.defaultDest === to;
    const matches = branch.cases
      .filter(({ destination }) => (destination === to) !== isDefault)
      .map((each) => Bundle.map(site, i1, [value, this.get(each.value)], (builder, a, b) => builder.icmp("eq", a, b)));
    return isDefault ? not(either(site, matches)!) : either(site, matches);
  }

  /** What each lane held when it left an inner loop by an edge. */
  #resultOf(child: Level, from: sbx.BasicBlock, to: sbx.BasicBlock, inside: Bundle, otherwise?: Bundle): Bundle {
    const frame = this.frames.get(child)!;
    if (!this.plan.divergence.loops.has(child)) return frame.leave(inside);
    const site = this.#sites.get(from.terminator!)!;
    const start = otherwise ?? Bundle.of(this.outside, from.sandbox.get(llvm.PoisonValue.get(inside.type)));
    const leaving = both(site, frame.active, this.#takes(child, from, to));
    const kept: Bundle = blend(
      site,
      leaving,
      inside,
      frame.carry("parts", start, () => kept),
    );
    return frame.leave(kept);
  }

  #translate(value: sbx.Value): Bundle {
    if (!isInside(value, this.plan.top.loop)) return Bundle.of(this.outside, value);
    if (value instanceof sbx.LoadInst) return this.#memory.load(this.plan.accesses.get(value)!);
    if (!(value instanceof sbx.PHINode)) return this.#compute(value);
    const level = this.levelOf(value.parent);
    if (value.parent !== level.loop.header) return this.join(value, (entry) => this.get(entry));
    const form = this.plan.divergence.values.has(value) ? "parts" : "shared";
    const start = this.get(value.incomingValueFor(level.preheader)!);
    return this.frames.get(level)!.carry(form, start, () => this.get(value.incomingValueFor(level.latch)!));
  }

  #compute(inst: sbx.Instruction): Bundle {
    const site = this.siteOf(inst);
    const count = vectorOperandCount(inst);
    const inputs = [...inst.operands].slice(0, count).map((operand) => this.get(operand));
    const isShared = inputs.every(({ form }) => form === "shared");
    const isSafe = count === undefined && inst instanceof sbx.CallInst ? false : effectsOf(inst).speculatable;
    let mask = isSafe ? undefined : this.maskOf(inst.parent);
    if (mask && isShared) {
      const lanes = mask;
      mask = new Bundle(site, lanes.type, "shared", () => any(site, lanes));
    }
    if (count === undefined) return this.#repeat(inst, inputs, mask);

    const isSerial = this.plan.serial.has(inst);
    if (mask && inst instanceof sbx.BinaryOperator) {
      const one = Bundle.of(this.outside, integer(inst, inst.type, 1));
      inputs[1] = blend(site, mask, inputs[1]!, one, isSerial ? "lanes" : undefined);
    }
    // Arithmetic on counters is cheaper to do again for one lane than to extract.
    const isCounting = inst.opcode !== "freeze" && inputs.every(({ form }) => form === "shared" || form === "either");
    const form: Form = isSerial ? "lanes" : isCounting ? "either" : "parts";
    const operation = (builder: sbx.Builder, ...values: sbx.Value[]): sbx.Value => {
      const result = repeatOn(builder, inst, values);
      if (this.reordered.has(inst) && inst.type.isInteger()) result.dropFlags();
      return result;
    };
    return Bundle.map(site, inst.type, inputs, operation, form);
  }

  /** An instruction that has no vector form, once for each lane. */
  #repeat(inst: sbx.Instruction, inputs: readonly Bundle[], mask: Mask): Bundle {
    const site = this.siteOf(inst);
    const isShared = inputs.every(({ form }) => form === "shared");
    return new Bundle(site, inst.type, isShared ? "shared" : "lanes", ({ index }) => {
      const values = inputs.map((input) => input.lane(index));
      const build = (builder: sbx.Builder): sbx.Instruction => {
        const copy = builder.clone(inst);
        values.forEach((value, operand) => value !== inst.operands.get(operand) && copy.operands.set(operand, value));
        return copy;
      };
      return mask ? site.guard(mask.lane(index), build) : build(site.builder);
    });
  }
}
