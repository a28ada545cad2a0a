// LLVM's own costs, for instructions, for operations that are not built and for checkpoints.
import { LifetimeError, TargetMachine, UsageError } from "@llvm-ts/llvm-core";
import { checkCString, checkList, checkOptions, mismatch, quote } from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { Editor } from "../../edit/editor.js";
import { INSTRUCTION } from "../../graph/node.js";
import type { Function } from "../../ir/function.js";
import type { Instruction } from "../../ir/instruction.js";
import type { Value } from "../../ir/value.js";
import type { Sandbox } from "../../sandbox.js";
import { Checkpoint } from "../../checkpoints/checkpoint.js";
import { checkFunction, checkInstruction } from "../access.js";
import { memoOf } from "../memory/memo.js";
import { type Quote, quoteOf } from "./built.js";
import { warmUp } from "./client.js";
import { type Operation, Planner } from "./operation.js";
import { Moment } from "./past.js";
import { PriceList } from "./price-list.js";
import { dependsOnUses, type Probe, probeOf, shapesUsers } from "./probe.js";
import type { NodeId } from "../../graph/ids.js";

/** What to price for, in place of each function's `"target-cpu"` and `"target-features"`. */
export interface CostOptions {
  readonly cpu?: string | undefined;
  /** Such as `"+avx2,-fma"`. With `cpu` alone, the features are that CPU's. */
  readonly features?: string | undefined;
}

/** The attributes of a function that choose its subtarget. */
// prettier-ignore
const TARGET_ATTRIBUTES: readonly string[] = [
  "target-cpu", "target-features", "tune-cpu", "prefer-vector-width", "min-legal-vector-width", "use-soft-float",
  "vscale_range", "optsize", "minsize",
];

function total(costs: readonly number[]): number {
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** The reciprocal throughputs that LLVM's vectorizers go by. `Infinity` is for what the target cannot do. */
export class CostModel {
  readonly #editor: Sandbox["editor"];
  readonly #present: Moment;
  readonly #overrides: ReadonlyMap<string, string | undefined>;
  readonly #lists: Map<string, PriceList> = new Map();

  /** Starts the process that answers in the background, so make it early. */
  constructor(sandbox: Sandbox, options?: CostOptions) {
    if (!(sandbox?.editor instanceof Editor)) throw mismatch("what a cost model prices", "a Sandbox", sandbox);
    const { cpu, features } = checkOptions(options, ["cpu", "features"]);
    const overrides = new Map<string, string | undefined>();
    if (cpu !== undefined)
      overrides
        .set("target-cpu", checkCString(cpu, "a CPU"))
        .set("tune-cpu", undefined)
        .set("target-features", undefined);
    if (features !== undefined) overrides.set("target-features", checkCString(features, "the features"));
    this.#editor = sandbox.editor;
    this.#editor.assertOpen();
    // LLVM would only warn of a CPU or a feature that it does not know.
    if (overrides.size > 0) new TargetMachine({ triple: this.#triple, cpu, features });
    this.#present = new Moment(this.#editor.graph);
    this.#overrides = overrides;
    warmUp();
  }

  /** With its operands and its user as they are now. A composite costs the sum of its parts. */
  of(inst: Instruction): number {
    return this.ofEach([inst])[0]!;
  }

  /** Asks LLVM once for all that it has not priced before, which is far quicker than one by one. */
  ofEach(instructions: Iterable<Instruction>): number[] {
    const nodes = checkList(instructions, "the instructions").map((inst) => this.#own(checkInstruction(inst)));
    return this.price(nodes.map((node) => quoteOf(this.#editor, this.#present, node)));
  }

  sum(instructions: Iterable<Instruction>): number {
    return total(this.ofEach(instructions));
  }

  /** What an operation would cost in `fn`. */
  ofOperation(fn: Function, operation: Operation): number {
    return this.ofOperations(fn, [operation])[0]!;
  }

  /** Each by itself: an operation that is another's operand is context, and is not added. */
  ofOperations(fn: Function, operations: Iterable<Operation>): number[] {
    const list = this.#listOf(this.#own(checkFunction(fn)));
    const probes = checkList(operations, "the operations").map((operation) =>
      probeOf(new Planner(this.#editor, this.#present).plan(operation)),
    );
    list.learn(probes, true);
    return probes.map((probe) => list.priceOf(probe));
  }

  /** The cost now less the cost when an open checkpoint began, so a saving is negative. Dead code counts until it is erased. */
  ofCheckpoint(checkpoint: Checkpoint): number {
    const editor = this.#editor;
    if (!(checkpoint instanceof Checkpoint) || checkpoint.sandbox !== editor.sandbox)
      throw mismatch("the checkpoint", "a Checkpoint of this cost model's sandbox", checkpoint);
    if (!checkpoint.isOpen) throw new LifetimeError("a checkpoint can be priced only while it is open.");
    const past = Moment.at(editor.journal, checkpoint.mark);
    const affected = [...this.#affected(past)];
    const quotes = (moment: Moment): Quote[] =>
      affected.filter((node) => moment.has(node)).map((node) => quoteOf(editor, moment, node));
    const before = quotes(past);
    const costs = this.price([...before, ...quotes(this.#present)]);
    const invalid = (part: number[]): number => part.filter((cost) => cost === Infinity).length;
    const [old, current] = [costs.slice(0, before.length), costs.slice(before.length)];
    const newlyInvalid = invalid(current) - invalid(old);
    return newlyInvalid === 0
      ? total(current.filter(Number.isFinite)) - total(old.filter(Number.isFinite))
      : newlyInvalid * Infinity;
  }

  /** @internal */
  price(quotes: readonly Quote[]): number[] {
    const batches = new Map<PriceList, Probe[]>();
    const lists: PriceList[] = [];
    quotes.forEach(({ fn, probes }, index) => {
      const list = quotes[index - 1]?.fn === fn ? lists[index - 1]! : this.#listOf(fn);
      lists.push(list);
      const batch = batches.get(list) ?? batches.set(list, []).get(list)!;
      for (const probe of probes) batch.push(probe);
    });
    for (const [list, probes] of batches) list.learn(probes);
    return quotes.map(({ probes }, index) => probes.reduce((sum, probe) => sum + lists[index]!.priceOf(probe), 0));
  }

  /** The instructions that have changed, and those whose probes mention one that has. */
  #affected(past: Moment): Set<NodeId> {
    const { graph } = this.#editor;
    const changed = new Set([...past.unborn, ...past.operands.keys(), ...past.fields.keys(), ...past.parents.keys()]);
    const affected = new Set([...changed].filter((node) => graph.kind[node] === INSTRUCTION));
    const isInstruction = (node: NodeId): boolean => graph.kind[node] === INSTRUCTION;
    for (const node of changed) {
      if (!isInstruction(node)) continue;
      for (const used of [...past.operandsOf(node), ...this.#present.operandsOf(node)]) {
        if (!isInstruction(used) || !dependsOnUses(graph.opcodeOf(used))) continue;
        affected.add(used);
        // A load that gains or loses a user starts or stops folding into its other one.
        if (graph.opcodeOf(used) !== "load") continue;
        for (const moment of [past, this.#present]) affected.add(moment.soleUserOf(used));
      }
      if (shapesUsers(graph.opcodeOf(node)))
        for (const slot of graph.references(node)) affected.add(graph.slots.user[slot]!);
    }
    affected.delete(0);
    return affected;
  }

  get #triple(): string {
    return (
      sys.readString(sys.LLVMGetTarget(this.#editor.module.handle)) || sys.takeMessage(sys.LLVMGetDefaultTargetTriple())
    );
  }

  #own(value: Value): NodeId {
    if (value.editor !== this.#editor)
      throw new UsageError(`${value.describe()} is not of the sandbox that this cost model was made for.`);
    return value.id;
  }

  #listOf(node: NodeId): PriceList {
    const fn = this.#editor.shadow<Function>(node);
    const known = memoOf(fn).table<Map<CostModel, PriceList>>("price lists");
    const lists = known.get(fn) ?? known.set(fn, new Map()).get(fn)!;
    return lists.get(this) ?? lists.set(this, this.#findList(fn)).get(this)!;
  }

  #findList(fn: Function): PriceList {
    const own = fn.isAlive
      ? fn.attributes.filter(({ name }) => TARGET_ATTRIBUTES.includes(name) && !this.#overrides.has(name))
      : [];
    const given = [...this.#overrides].map(([name, value]) => (value === undefined ? "" : `"${name}"=${quote(value)}`));
    const attributes = [...own.map(String), ...given].join(" ");
    let list = this.#lists.get(attributes);
    if (!list) {
      const { handle } = this.#editor.module;

      this.#lists.set(
        attributes,
        (list = new PriceList(this.#triple, sys.readString(sys.LLVMGetDataLayoutStr(handle)), attributes)),
      );
    }
    return list;
  }
}
