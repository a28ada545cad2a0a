// One call of one version on one input: its memory, its choices, and what it did that others could see.
import type { Block, Wish } from "../memory/block.js";
import { Memory, type World } from "../memory/memory.js";
import type { Form } from "../values/form.js";
import { Stop, undefinedBehavior } from "../values/stop.js";
import { type Chooser, isPoison, type Scalar, type Value, type Vague } from "../values/value.js";
import { Random } from "../values/random.js";

/** A call to another module, or a volatile access. */
export interface Event {
  readonly name: string;
  readonly forms: readonly Form[];
  readonly args: readonly Value[];
  /** If it was noted: the written objects that the callee could read, as they were then, by slot. Large ones are undefined. */
  readonly visible?: ReadonlyMap<number, Block | undefined> | undefined;
}

/** What stands in for the functions of other modules. */
export interface Outside {
  /** The result of the `index`th call of a function. */
  resultOf(run: Run, name: string, index: number, form: Form, wish: Wish | undefined): Value;
  /** The user's own stand-in for a function, if there is one. */
  stubFor(
    name: string,
  ): ((run: Run, forms: readonly Form[], args: readonly Value[], result: Form) => Value) | undefined;
}

export interface RunSettings {
  readonly isOriginal: boolean;
  readonly isAlternative: boolean;
  readonly seed: number;
  /** How many instructions it may take. */
  readonly steps: number;
  /** Which way the original goes at its first branches on a frozen value. At later ones it takes the first way. */
  readonly path: readonly number[];
}

export class Run implements Chooser {
  readonly isOriginal: boolean;
  readonly isAlternative: boolean;
  hasAlternative: boolean = false;
  isRelaxed: boolean = false;
  readonly memory: Memory;
  readonly events: Event[] = [];
  /** How often each stub was called. */
  readonly calls: Map<string, number> = new Map();
  /** The numbers of the blocks that were entered, as `Program` gives them out. */
  readonly entered: Set<number> = new Set();
  /** How many ways there were at each branch on a frozen value. */
  readonly forks: number[] = [];
  /** The live `alloca`s of all frames. */
  readonly stack: Block[] = [];
  /** If it is asked for: what each comparison or switch last had on its left, and then what it held that against. */
  comparisons: Map<unknown, readonly Scalar[]> | undefined;
  stepsLeft: number;
  depth: number = 0;
  result: Value = 0;
  /** Why it did not return, if it did not. */
  stop: Stop | undefined;
  #random: Random | undefined;

  constructor(
    world: World,
    readonly outside: Outside,
    readonly settings: RunSettings,
  ) {
    this.isOriginal = settings.isOriginal;
    this.isAlternative = settings.isAlternative;
    this.stepsLeft = settings.steps;
    this.memory = new Memory(world, settings.isOriginal);
  }

  get steps(): number {
    return this.settings.steps - Math.max(this.stepsLeft, 0);
  }

  /** Whether it came to a proper end. */
  get isComplete(): boolean {
    return this.stop === undefined || this.stop.kind === "exit";
  }

  arbitrary(bits: number): bigint {
    const random = (this.#random ??= new Random(this.settings.seed));
    return random.chance(0.25) ? 0n : random.bigint(bits);
  }

  spend(steps: number): void {
    if ((this.stepsLeft -= steps) < 0) throw new Stop("limit", "it ran too long");
  }

  /** Which of several ways a branch on a value that is not plain takes. */
  fork(condition: Vague, ways: number): number {
    if (isPoison(condition) || condition.isUndef || !this.isOriginal) {
      throw undefinedBehavior(`a branch on ${isPoison(condition) ? "poison" : "undef"}`);
    }
    return this.settings.path[this.forks.push(ways) - 1] ?? 0;
  }
}
