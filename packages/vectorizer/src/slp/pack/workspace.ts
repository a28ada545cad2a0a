// What all the attempts in one function share. None of them changes its control flow.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import {
  type CostModel,
  type DominatorTree,
  dominatorTree,
  type LoopInfo,
  loopInfo,
} from "@llvm-ts/sandbox-ir/analysis";
import type { Estimates } from "./estimate.js";
import { KnownVectors } from "./known.js";
import { lastOf, MAX_LANES } from "./lanes.js";

/** Where a vector is wanted: it has to be ready before `limit`, and is of no use before `floor`, in the same block. */
export interface Site {
  readonly floor: sbx.Instruction;
  readonly limit: sbx.Instruction;
}

/** The site just before one instruction. */
export function siteAt(inst: sbx.Instruction): Site {
  return { floor: inst, limit: inst };
}

/** The first place after an instruction where another may go. */
export function after(inst: sbx.Instruction): sbx.Instruction {
  let next = inst.next!;
  while (next instanceof sbx.PHINode || next.isEHPad) next = next.next!;
  return next;
}

/** A function with its analyses, and the vectors built in it so far. */
export class Workspace {
  /** @internal */
  readonly known = new KnownVectors();
  readonly costs: CostModel;
  /** @internal */
  readonly estimates: Estimates;
  #registerBits: number | undefined;

  /** @internal */
  constructor(
    readonly sandbox: sbx.Sandbox,
    readonly fn: sbx.Function,
    estimates: Estimates,
  ) {
    this.costs = estimates.costs;
    this.estimates = estimates;
  }

  /** @internal */
  get dominators(): DominatorTree {
    return dominatorTree(this.fn);
  }

  /** @internal */
  get loops(): LoopInfo {
    return loopInfo(this.fn);
  }

  /** How many values of a type fill a vector register: the widest vector that adds as cheaply as the narrowest. */
  lanesPerRegister(type: llvm.Type): number {
    if (this.#registerBits === undefined) {
      const sizes = [128, 256, 512];
      const vectors = sizes.map((bits) => llvm.VectorType.get(type.context.types.float, bits / 32));
      const costs = this.costs.ofOperations(
        this.fn,
        vectors.map((vector) => ({ opcode: "fadd", operands: [vector, vector] })),
      );
      this.#registerBits = sizes[costs.lastIndexOf(costs[0]!)]!;
    }
    return Math.max(2, Math.min(MAX_LANES, Math.floor(this.#registerBits / (type.primitiveSizeInBits || 64))));
  }

  /** Whether a value can be an operand of an instruction placed before `point`. */
  isReady(value: sbx.Value, point: sbx.Instruction): boolean {
    if (!(value instanceof sbx.Instruction)) return true;
    if (value.parent === point.parent) return value.comesBefore(point);
    return this.dominators.dominates(
      value.isTerminator ? value : value.parent,
      value.isTerminator ? point : point.parent,
    );
  }

  /** The earliest place from `floor` on where all the inputs are ready. */
  earliest(inputs: readonly sbx.Value[], floor: sbx.Instruction): sbx.Instruction {
    const local = inputs
      .filter((input) => input instanceof sbx.Instruction)
      .filter((input) => input.parent === floor.parent);
    return lastOf([floor, ...local.map(after)]);
  }

  /** @internal Like `earliest`, but outside the loops in which no input changes. */
  hoisted(inputs: readonly sbx.Value[], floor: sbx.Instruction): sbx.Instruction {
    let point = this.earliest(inputs, floor);
    for (let loop = this.loops.loopOf(floor.parent); loop; loop = loop.parent) {
      const entry = this.dominators.immediateDominator(loop.header)!;
      const end = entry.terminator!;
      if (end.isEHPad || this.loops.depthOf(entry) >= loop.depth || !inputs.every((input) => this.isReady(input, end)))
        break;
      point = end;
    }
    return point;
  }
}
