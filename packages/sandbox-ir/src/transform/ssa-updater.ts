// Phis for a variable that has several definitions.
import * as llvm from "@llvm-ts/llvm-core";
import { checkString, checkType, mismatch } from "@llvm-ts/llvm-core/internal";
import { BasicBlock, type Function, Instruction, type Operand, PHINode, Use, Value } from "../index.js";
import { checked, checkEditable } from "./outcome.js";
import { atStart, blockOfUse, shadowOf } from "./values.js";

/** The value at the start of a block, while it is not known whether that needs a phi. */
class Join {
  readonly predecessors: BasicBlock[];
  inputs: Source[] = [];
  readers: Join[] = [];
  /** What it has turned out to be. */
  same: Source | undefined = undefined;

  constructor(readonly block: BasicBlock) {
    this.predecessors = block.predecessors.toArray();
  }
}

type Source = Join | Value;

function resolve(source: Source): Source {
  let end = source;
  while (end instanceof Join && end.same) end = end.same;
  for (let step = source; step instanceof Join && step.same;) [step.same, step] = [end, step.same];
  return end;
}

/** Finds the joins that see one value only. In reducible control flow, each of the others needs its phi. */
function settle(joins: readonly Join[], poison: Value): void {
  const work = [...joins];
  for (let join = work.pop(); join; join = work.pop()) {
    if (join.same) continue;
    const self = join;
    const first = join.inputs.find((input) => resolve(input) !== self);
    const only = first ? resolve(first) : poison;
    if (join.inputs.some((input) => resolve(input) !== self && resolve(input) !== only)) continue;
    join.same = only;
    const readers = join.readers.filter((reader) => !reader.same);
    for (const reader of readers) {
      work.push(reader);
      if (only instanceof Join) only.readers.push(reader);
    }
  }
}

/**
 * Gives the value of a variable at any place, from its value at the ends of some blocks, and builds the phis that this
 * takes. It is poison on a path with no definition. Define all values before asking for any.
 */
export class SSAUpdater {
  readonly #type: llvm.Type;
  readonly #name: string;
  readonly #ends: Map<BasicBlock, Value> = new Map();
  /** Depends on the definitions and on `#flow`, the function's `flowRevision`. */
  readonly #starts: Map<BasicBlock, Value> = new Map();
  #flow: number = 0;
  readonly #phis: PHINode[] = [];
  #function: Function | undefined;

  /** `name` is for the phis. */
  constructor(type: llvm.Type, name: string = "") {
    if (!checkType(type, "a variable's type").holdsData() || type.kind === "token")
      throw mismatch("a variable's type", "one that a phi can have", type);
    this.#type = type;
    this.#name = checkString(name, "a variable's name");
  }

  /** The phis that it has built and that are still there. */
  get phis(): PHINode[] {
    return this.#phis.filter((phi) => phi.isAlive);
  }

  /** Says that the variable is `value` at the end of `block`. */
  define(block: BasicBlock, value: Operand): void {
    const shadow = shadowOf(this.#check(block).sandbox, value);
    if (shadow.type !== this.#type) throw mismatch("a definition", `of type ${this.#type.describe()}`, shadow);
    this.#ends.set(block, shadow);
    this.#starts.clear();
  }

  valueAtEnd(block: BasicBlock): Value {
    return this.#ends.get(this.#check(block)) ?? this.valueAtStart(block);
  }

  /** Its value ahead of the block's own definition, if that has one. */
  valueAtStart(block: BasicBlock): Value {
    const { sandbox, parent } = this.#check(block);
    if (this.#flow !== parent.flowRevision) this.#starts.clear();
    this.#flow = parent.flowRevision;
    const known = this.#knownStart(block);
    if (known) return known;
    checkEditable(sandbox);
    const joins = this.#joinsUpTo(block);
    settle(joins, sandbox.get(llvm.PoisonValue.get(this.#type)));
    using checkpoint = sandbox.checkpoint();
    this.#build(joins.filter((join) => !join.same));
    checkpoint.accept();
    for (const join of joins) this.#starts.set(join.block, resolve(join) as Value);
    return this.#starts.get(block)!;
  }

  /** Sets a use to the variable's value there. A definition counts from its instruction on, if that is in the block. */
  rewrite(use: Use): void {
    if (!(use instanceof Use) || !(use.user instanceof Instruction))
      throw mismatch("the use", "a Use by an instruction of a sandbox", use);
    if (use.value.type !== this.#type)
      throw mismatch("the value of the use", `of type ${this.#type.describe()}`, use.value);
    const block = blockOfUse(use);
    const own = this.#ends.get(block);
    const isAfter =
      use.user instanceof PHINode || (own instanceof Instruction && own.parent === block && own.comesBefore(use.user));
    use.value = isAfter ? this.valueAtEnd(block) : this.valueAtStart(block);
  }

  #check(block: BasicBlock): BasicBlock {
    const { parent } = checked(block, BasicBlock, "the block", "a BasicBlock");
    if (parent !== (this.#function ??= parent)) throw new llvm.UsageError("an SSAUpdater works on one function only.");
    return block;
  }

  #knownStart(block: BasicBlock): Value | undefined {
    const value = this.#starts.get(block);
    return value?.isAlive ? value : undefined;
  }

  /** A join for `block`, and for each block on the way back from it to the definitions. */
  #joinsUpTo(block: BasicBlock): Join[] {
    const joins = new Map([[block, new Join(block)]]);
    for (const join of joins.values()) {
      join.inputs = join.predecessors.map((from) => {
        const known = this.#ends.get(from) ?? this.#knownStart(from);
        if (known) return known;
        const input = joins.get(from) ?? new Join(from);
        joins.set(from, input);
        input.readers.push(join);
        return input;
      });
    }
    return [...joins.values()];
  }

  #build(joins: readonly Join[]): void {
    const poison = llvm.PoisonValue.get(this.#type);
    const phis = joins.map((join) => {
      const entries = join.predecessors.map((from) => [poison, from] as const);
      return (join.same = atStart(join.block).phi(this.#type, entries, { name: this.#name }));
    });
    phis.forEach((phi, position) => {
      joins[position]!.inputs.forEach((input, index) => phi.operands.set(index, resolve(input) as Value));
      this.#phis.push(phi);
    });
  }
}
