// An input as users see it.
import { type Argument, describeInput, giveArguments } from "./inputs/exchange.js";
import type { Input, Recipe } from "./inputs/input.js";
import type { Form } from "./values/form.js";

/** An input that was run. Pass it back among `inputs` or as `input` to run exactly that again. */
export interface Example {
  /** Pointers are typed arrays that overlap as they did. Addresses and poison that were stored in them are not kept. */
  readonly args: readonly Argument[];
  /** The arguments, and what was read from memory, from variables and from stubs. */
  readonly description: string;
}

interface Origin {
  readonly recipe: Recipe;
  readonly args?: readonly Argument[] | undefined;
}

const origins = new WeakMap<object, Origin>();

export function exampleOf({ forms }: { forms: readonly Form[] }, input: Input): Example {
  const example = { args: giveArguments(input, forms), description: describeInput(input, forms) };
  origins.set(example, { recipe: input.recipe, args: input.givenArguments });
  return example;
}

/** How to make a user's input. Arguments go with `recipe`, and so does an example that was copied. */
export function originOf(given: Example | readonly Argument[], recipe: Recipe): Origin {
  return origins.get(given) ?? { recipe, args: "args" in given ? given.args : given };
}
