// One edge from a user to a value.
import { LifetimeError } from "../support/errors.js";
import type { User } from "./user.js";
import type { Value } from "./value.js";

/** The operand `index` of `user`. Assigning to `value` sets that operand. */
export class Use {
  #value: Value;

  /** @internal */
  constructor(
    readonly user: User,
    readonly index: number,
    value: Value,
  ) {
    this.#value = value;
  }

  /** False once the user is gone, or its operand was changed by other means. */
  get isAlive(): boolean {
    return this.user.isAlive && this.user.operands.at(this.index) === this.#value;
  }

  get value(): Value {
    return this.user.operands.get(this.index);
  }

  set value(value: Value) {
    if (!this.isAlive) throw new LifetimeError("this use is gone: its user was erased, or its operand has changed.");
    this.user.operands.set(this.index, value);
    this.#value = value;
  }
}
