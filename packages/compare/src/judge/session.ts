// Runs versions of one function on inputs. The runs on one input share one array of bytes, which the next input takes over.
import * as llvm from "@llvm-ts/llvm-core";
import { type Argument, callStub, type Stub, takeArguments } from "../inputs/exchange.js";
import { Input, type Parameter, type Recipe } from "../inputs/input.js";
import { type Survey, survey } from "../inputs/survey.js";
import { isLocal, Slots } from "../interpreter/globals.js";
import { Program } from "../interpreter/program.js";
import { promisedBy } from "../interpreter/promises.js";
import { type Outside, Run } from "../interpreter/run.js";
import { Aliasing } from "../memory/aliasing.js";
import { addressOf, FIRST_INPUT_SLOT, slotOf, type Source } from "../memory/block.js";
import { Bytes } from "../memory/bytes.js";
import type { Form } from "../values/form.js";
import { Stop, unsupported } from "../values/stop.js";

/** The original is followed down at most this many paths that depend on frozen values. */
const MAX_PATHS = 16;
const MAX_CELLS = 4_000_000;
/** Making up a scalar takes about as long as this many instructions. */
const STEPS_PER_CELL = 8;

export interface SessionOptions {
  readonly stubs: ReadonlyMap<string, Stub>;
  /** Whether the modules are previews, which lack the globals that their function does not refer to. */
  readonly arePartial: boolean;
}

/** The runs of the original on one input. All are complete, unless there is a `stop`. */
export interface Exploration {
  readonly runs: readonly Run[];
  readonly stop: Stop | undefined;
}

export class Session {
  readonly before: Program;
  readonly after: Program;
  readonly params: readonly Parameter[];
  readonly forms: readonly Form[];
  readonly result: Form;
  readonly survey: Survey;
  /** The instructions that all runs together have taken. */
  steps: number = 0;
  readonly #bytes: Bytes = new Bytes(4096);
  readonly #aliasing: Aliasing = new Aliasing();
  readonly #options: SessionOptions;
  readonly #variables: Map<
    number,
    { variable: llvm.GlobalVariable; isDeclared: boolean; isRemade: boolean } | undefined
  > = new Map();

  /** Throws `Stop` if they cannot be run. */
  constructor(before: llvm.Function, after: llvm.Function, options: SessionOptions) {
    const slots = new Slots();
    this.#options = options;
    this.before = new Program(before, slots, this.#aliasing);
    this.after = new Program(after, slots, undefined);
    const [old, now] = [this.before, this.after].map(signatureOf);
    if (old !== now) throw new Stop("unsupported", `its type has changed from ${old} to ${now}`);
    if (!before.module.dataLayout.equals(after.module.dataLayout)) throw unsupported("two different data layouts");
    this.params = before.params.map((param) => {
      const attributes = param.attributes.toArray();
      const has = (pattern: RegExp): boolean => attributes.some(({ name }) => pattern.test(name));
      const promises = promisedBy(attributes);
      const isCopied = has(/^(byval|inalloca|preallocated)$/);
      if (isCopied || has(/^sret$/)) promises.isNonNull = promises.isDefined = true;
      return {
        form: this.before.forms.of(param.type),
        promises,
        isExclusive: isCopied || has(/^(noalias|sret)$/),
        isWritable: has(/^(writable|sret)$/),
        isObserved: !isCopied && !has(/^dead_on_return$/),
        alignment: promises.alignment ?? 1,
        stride: Infinity,
      };
    });
    this.forms = this.params.map(({ form }) => form);
    this.result = this.before.forms.of(before.returnType);
    this.survey = survey(before === after ? [before] : [before, after]);
  }

  /** An input that is still open, with the user's arguments if there are any. */
  open(recipe: Recipe, args?: readonly Argument[]): Input {
    const input = new Input(recipe, this.survey);
    return args ? takeArguments(input, this.forms, args) : input.makeArguments(this.params);
  }

  /** Lets the original shape an input, and closes that. The runs of earlier inputs are void from here on. */
  shape(input: Input, steps: number): Exploration {
    this.#bytes.clear();
    input.maxCells = Math.min(steps / 2, MAX_CELLS);
    const exploration = this.explore(input, steps, false);
    this.steps += STEPS_PER_CELL * input.cells.length;
    input.close();
    for (const [index, param] of this.params.entries()) {
      const pointer = input.args[index];
      const region =
        param.form.kind === "pointer" && typeof pointer === "number" ? input.regionAt(slotOf(pointer)) : undefined;
      if (!region || input.recipe.overlaps?.length) continue;
      param.alignment = Math.max(param.alignment, region.alignment);
      param.stride = Math.min(param.stride, region.stride);
    }
    return exploration;
  }

  /** Runs the original down each way that its frozen values allow. */
  explore(input: Input, steps: number, isAlternative: boolean): Exploration {
    const runs: Run[] = [];
    const paths: number[][] = [[]];
    for (const path of paths) {
      const run = this.run(this.before, input, steps, isAlternative, path);
      runs.push(run);
      if (!run.isComplete) return { runs, stop: run.stop };
      for (let fork = path.length; fork < run.forks.length && paths.length <= MAX_PATHS; fork++) {
        const taken = [...path, ...Array.from({ length: fork - path.length }, () => 0)];
        for (let way = 1; way < run.forks[fork]!; way++) paths.push([...taken, way]);
      }
      if (paths.length > MAX_PATHS)
        return { runs, stop: new Stop("limit", "it branches too often on values that are left open") };
    }
    return { runs, stop: undefined };
  }

  run(program: Program, input: Input, steps: number, isAlternative: boolean, path: readonly number[] = []): Run {
    const world = {
      bytes: this.#bytes,
      aliasing: this.#aliasing,
      get hasOverlap() {
        return input.hasOverlap;
      },
      sourceAt: (slot: number) =>
        slot >= FIRST_INPUT_SLOT ? input.regionAt(slot) : this.#globalAt(program, input, slot),
    };
    const settings = { isOriginal: program === this.before, isAlternative, seed: input.recipe.seed, steps, path };
    const run = new Run(world, this.#outside(input), settings);
    if (input.isOpen) run.comparisons = input.comparisons;
    program.call(run, input.args);
    this.steps += run.steps;
    return run;
  }

  #outside(input: Input): Outside {
    const { stubs } = this.#options;
    return {
      resultOf(run, name, index, form, wish) {
        // Timed code gets the same result every time.
        const offset = input.recipe.style === "steady" ? 0 : index * form.size;
        return run.memory.load(addressOf(input.resultsOf(name).slot) + offset, { form, alignment: 1, claim: -1, wish });
      },
      stubFor(name) {
        if (!stubs.has(name)) return undefined;
        return (run, forms, args, form) => {
          const value = callStub(name, stubs.get(name)!, run, forms, args, form);
          if (!input.firstResults.has(name)) input.firstResults.set(name, { form, value });
          return value;
        };
      },
    };
  }

  #globalAt(program: Program, input: Input, slot: number): Source | undefined {
    const source =
      program.globals.sourceAt(slot) ?? (program === this.before ? this.after : this.before).globals.sourceAt(slot);
    if (!source || source.kind === "function") return source;
    if (!this.#variables.has(slot)) this.#variables.set(slot, this.#describeVariable(slot));
    const known = this.#variables.get(slot);
    if (known?.isRemade) return { ...source, isObserved: false, isShared: false };
    if (!known || (input.recipe.isInitial && !known.isDeclared)) return source;
    return input.variable(slot, known.variable, source.high, source.isShared);
  }

  /** Undefined for a constant whose contents are known. */
  #describeVariable(
    slot: number,
  ): { variable: llvm.GlobalVariable; isDeclared: boolean; isRemade: boolean } | undefined {
    const sides = [this.before, this.after].map(({ globals }) => ({
      target: globals.targetAt(slot),
      source: globals.sourceAt(slot),
    }));
    const variable = sides.map(({ target }) => target).find((target) => target instanceof llvm.GlobalVariable)!;
    if (variable.constant && !variable.isDeclaration) return undefined;
    const [old, now] = sides.map(({ source }) => source);
    // A pass that sees all the uses of a variable may drop it, or make it smaller or constant.
    const hasChanged = old && now ? old.kind !== now.kind || old.high !== now.high : !this.#options.arePartial;
    return {
      variable,
      isDeclared: variable.isDeclaration || variable.externallyInitialized,
      isRemade: hasChanged && isLocal(variable),
    };
  }
}

/** The same for the same type in any context. */
function signatureOf({ fn, forms }: Program): string {
  return `${forms.of(fn.returnType).name} (${fn.params.map(({ type }) => forms.of(type).name).join(", ")})`;
}
