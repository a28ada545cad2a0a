// Tiny, step 3: running it at once, with a JIT.
import * as llvm from "@llvm-ts/llvm-core";
import { type Arities, Lowering } from "./lower.js";
import { type Definition, parse, TinyError } from "./syntax.js";

/** The functions that have been defined so far. */
export class Session implements Disposable {
  readonly #context: llvm.Context = new llvm.Context();
  readonly #jit: llvm.JIT = new llvm.JIT();
  #arities: Arities = new Map([["print", 1]]);

  /** `print` is what Tiny's function of that name calls. */
  constructor(print: (value: number) => void) {
    this.#jit.define("print", (value: number) => {
      print(value);
      return value;
    });
  }

  /** Takes in the definitions of a text and runs its statements. Gives the value of the last, if that is an expression. */
  evaluate(source: string): number | undefined {
    const { definitions, statements } = parse(source);
    for (const definition of definitions) {
      const { name, params } = definition;
      const arity = this.#arities.get(name) ?? params.length;
      if (arity !== params.length)
        throw new TinyError(definition, `${name} has callers that pass ${arity}, not ${params.length}`);
      const arities = new Map(this.#arities).set(name, arity);
      // A module for each function, so that no caller has inlined one that is later replaced.
      this.#compile(definition, arities, { replace: true });
      this.#arities = arities;
    }

    const last = statements.at(-1);
    if (!last) return undefined;
    const body = last.kind === "evaluate" ? statements.with(-1, { ...last, kind: "return" }) : statements;
    using unit = this.#compile({ name: "tiny.input", params: [], body, line: 1, column: 1 }, this.#arities, {
      isolated: true,
    });
    const result = unit.getFunction<() => number>("tiny.input")();
    return last.kind === "evaluate" ? result : undefined;
  }

  #compile(definition: Definition, arities: Arities, options: llvm.AddModuleOptions): llvm.JITUnit {
    using module = this.#context.createModule(definition.name);
    new Lowering(module, arities, "input").define(definition);
    module.runPasses("default<O2>");
    return this.#jit.addModule(module, options);
  }

  [Symbol.dispose](): void {
    this.#jit.dispose();
    this.#context.dispose();
  }
}
