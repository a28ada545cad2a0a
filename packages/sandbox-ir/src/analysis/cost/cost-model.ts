// LLVM's own costs, for instructions, for operations that are not built and for checkpoints.
import { LifetimeError, TargetMachine, UsageError } from "@llvm-ts/llvm-core";
import {
  checkBoolean,
  checkChoice,
  checkCString,
  checkList,
  checkOptions,
  mismatch,
  quote,
} from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { Editor } from "../../edit/editor.js";
import type { NodeId } from "../../graph/ids.js";
import { INSTRUCTION } from "../../graph/node.js";
import { BasicBlock } from "../../ir/basic-block.js";
import type { Function } from "../../ir/function.js";
import { Instruction } from "../../ir/instruction.js";
import type { CallInst } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import type { Sandbox } from "../../sandbox.js";
import { Checkpoint } from "../../checkpoints/checkpoint.js";
import { checkFunction, checkInstruction } from "../access.js";
import { evolutionOf } from "../evolution/evolution.js";
import { checkLoop } from "../evolution/scalar-evolution.js";
import type { Loop } from "../loops.js";
import { memoOf } from "../memory/memo.js";
import { type Quote, quoteOf } from "./built.js";
import { carriedChain } from "./chain.js";
import { warmUp } from "./client.js";
import { type Operation, Planner } from "./operation.js";
import { Moment } from "./past.js";
import { type CostKind, type PriceList, priceListFor } from "./price-list.js";
import { dependsOnUses, type Probe, probeOf, shapesUsers } from "./probe.js";
import { type LoopCost, WeightedCosts } from "./weighted.js";

/** What to price for, in place of each function's `"target-cpu"` and `"target-features"`. */
export interface CostOptions {
  readonly cpu?: string | undefined;
  /** Such as `"+avx2,-fma"`. With `cpu` alone, the features are that CPU's. */
  readonly features?: string | undefined;
  /** `"throughput"` if left out. */
  readonly kind?: CostKind | undefined;
}

/** How to add up costs. */
export interface WeightOptions {
  /** Count each block by how often it runs, and no loop as faster than its carried chain. */
  readonly weighted?: boolean | undefined;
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

function isWeighted(options: WeightOptions | undefined): boolean {
  return checkBoolean(checkOptions(options, ["weighted"]).weighted ?? false, "the option weighted");
}

/** The costs that LLVM's own passes go by. `Infinity` is for what the target cannot do. */
export class CostModel {
  readonly #editor: Sandbox["editor"];
  readonly #present: Moment;
  readonly #overrides: ReadonlyMap<string, string | undefined>;
  readonly #kind: CostKind;
  #latencyModel: CostModel | undefined;
  readonly #options: CostOptions;

  /** Starts the process that answers in the background, so make it early. */
  constructor(sandbox: Sandbox, options?: CostOptions) {
    if (!(sandbox?.editor instanceof Editor)) throw mismatch("what a cost model prices", "a Sandbox", sandbox);
    const { cpu, features, kind = "throughput" } = checkOptions(options, ["cpu", "features", "kind"]);
    this.#kind = checkChoice(kind, ["throughput", "latency", "code-size"], "the kind of cost");
    this.#options = { cpu, features };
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

  /** All of its instructions, or with `weighted` one call of it, less what its callees cost. */
  ofFunction(fn: Function, options?: WeightOptions): number {
    this.#own(checkFunction(fn));
    if (!isWeighted(options)) return this.sum(fn.instructions);
    return fn.isDeclaration ? 0 : this.#weighted(fn).ofFunction();
  }

  /** An iteration of a loop and a whole run of it, by the estimates of `blockFrequencies`. */
  ofLoop(loop: Loop): LoopCost {
    this.#own(checkLoop(loop).function);
    return this.#weighted(loop.function).ofLoop(loop);
  }

  /** The `chain` of `ofLoop` alone. For an innermost loop it needs no frequencies, and prices only what is on a cycle. */
  chainOf(loop: Loop): number {
    this.#own(checkLoop(loop).function);
    const latencies = (instructions: readonly Instruction[]): number[] => this.#latencies(loop.function, instructions);
    return loop.children.length > 0 ? this.ofLoop(loop).chain : carriedChain(loop, latencies, () => 0);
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
  ofCheckpoint(checkpoint: Checkpoint, options?: WeightOptions): number {
    const editor = this.#editor;
    if (!(checkpoint instanceof Checkpoint) || checkpoint.sandbox !== editor.sandbox)
      throw mismatch("the checkpoint", "a Checkpoint of this cost model's sandbox", checkpoint);
    if (!checkpoint.isOpen) throw new LifetimeError("a checkpoint can be priced only while it is open.");
    if (isWeighted(options)) return this.#weightedChange(checkpoint);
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

  #weighted(fn: Function): WeightedCosts {
    const prices = (instructions: readonly Instruction[]): number[] => this.ofEach(instructions);
    const latencies = (instructions: readonly Instruction[]): number[] => this.#latencies(fn, instructions);
    return evolutionOf(fn).remember(
      "costs",
      this,
      () => new WeightedCosts(fn, prices, latencies, this.#kind === "throughput"),
    );
  }

  #latencies(fn: Function, instructions: readonly Instruction[]): number[] {
    const model = (this.#latencyModel ??= new CostModel(fn.sandbox, { ...this.#options, kind: "latency" }));
    return model.ofEach(instructions).map((latency, at) => {
      const inst = instructions[at]!;
      // LLVM gives 1 for a fused multiply and add, which is no quicker than the addition alone.
      const isFused = inst.opcode === "call" && /^llvm\.fm(a|uladd)$/.test((inst as CallInst).intrinsicName ?? "");
      return isFused
        ? Math.max(latency, model.ofOperation(fn, { opcode: "fadd", operands: [inst.type, inst.type] }))
        : latency;
    });
  }

  /** Frequencies belong to a whole function, so each that has changed is priced twice. */
  #weightedChange(checkpoint: Checkpoint): number {
    const functionsOf = (values: readonly Value[]): Function[] =>
      values.flatMap((value) => {
        if (value instanceof Instruction) return value.parent.parent;
        return value instanceof BasicBlock ? value.parent : value.classId === "Function" ? (value as Function) : [];
      });
    const { created, erased, modified } = checkpoint;
    const functions = new Set(functionsOf([...created, ...modified]));
    const cost = (): number =>
      total([...functions].filter((fn) => fn.isAlive).map((fn) => this.ofFunction(fn, { weighted: true })));
    const before = checkpoint.inspectBefore(() => {
      for (const fn of functionsOf([...erased, ...modified])) functions.add(fn);
      return cost();
    });
    const after = cost();
    return after === before ? 0 : after - before;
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
    const layout = sys.readString(sys.LLVMGetDataLayoutStr(this.#editor.module.handle));
    return priceListFor(this.#triple, layout, attributes, this.#kind);
  }
}
