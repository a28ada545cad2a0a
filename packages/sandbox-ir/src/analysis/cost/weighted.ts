// Costs that take into account how often each block runs.
import type { Function } from "../../ir/function.js";
import type { Instruction } from "../../ir/instruction.js";
import { frequenciesOf } from "../frequency/frequencies.js";
import { Loop } from "../loops.js";
import { carriedChain } from "./chain.js";

/** LLVM's throughputs count a simple instruction as 1, and a processor finishes about this many of them in a cycle. */
const COST_PER_CYCLE = 3;

/** What a loop is expected to cost. */
export interface LoopCost {
  /** The instructions of one iteration, each by how often it runs, and the totals of inner loops. */
  readonly throughput: number;
  /** The cycles that an iteration must wait for those before it, through phis and through memory. */
  readonly chain: number;
  /** `throughput`, or what could have been done in the time of `chain` if that is more. */
  readonly iteration: number;
  /** How many iterations it runs each time that it is entered. */
  readonly iterations: number;
  /** For each time that it is entered. */
  readonly total: number;
}

type Prices = (instructions: readonly Instruction[]) => number[];

/** For one state of one function. */
export class WeightedCosts {
  readonly #loops: Map<Loop, LoopCost> = new Map();

  /** Chains bound nothing unless `isBounded`. */
  constructor(
    readonly fn: Function,
    readonly prices: Prices,
    readonly latencies: Prices,
    readonly isBounded: boolean,
  ) {}

  ofFunction(): number {
    return this.#once(undefined);
  }

  ofLoop(outer: Loop): LoopCost {
    const loops = this.#loops.has(outer) ? [] : [outer];
    for (const loop of loops) loops.push(...loop.children.filter((child) => !this.#loops.has(child)));
    for (const loop of loops.reverse()) {
      const throughput = this.#once(loop);
      const chain = carriedChain(loop, this.latencies, (inner) => {
        const cost = this.#loops.get(inner)!;
        return cost.iterations > 1 ? cost.chain * (cost.iterations - 1) : 0;
      });
      const iteration = this.isBounded ? Math.max(throughput, chain * COST_PER_CYCLE) : throughput;
      const iterations = frequenciesOf(this.fn).flowOf(loop).trips;
      this.#loops.set(loop, { throughput, chain, iteration, iterations, total: iteration * iterations });
    }
    return this.#loops.get(outer)!;
  }

  /** One iteration of a loop, or one call of the function. */
  #once(loop: Loop | undefined): number {
    const instructions: Instruction[] = [];
    const shares: number[] = [];
    let total = 0;
    for (const [part, share] of frequenciesOf(this.fn).flowOf(loop).shares) {
      if (share === 0) continue;
      if (part instanceof Loop) total += share * this.ofLoop(part).total;
      else
        for (const inst of part.instructions) {
          instructions.push(inst);
          shares.push(share);
        }
    }
    return this.prices(instructions).reduce((sum, price, at) => sum + price * shares[at]!, total);
  }
}
