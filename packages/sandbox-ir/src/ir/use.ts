// One edge from a user to a value.
import { LifetimeError } from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { User } from "./user.js";
import type { Operand, Value } from "./value.js";

/** The operand `index` of `user`. Assigning to `value` sets that operand. */
export class Use {
  #value: Value;

  /** @internal */
  constructor(
    readonly user: User,
    readonly index: number,
  ) {
    this.#value = user.operand(index);
  }

  /** False while the user is gone, or its operand has been changed by other means. */
  get isAlive(): boolean {
    return this.user.isAlive && this.user.operands.at(this.index) === this.#value;
  }

  get value(): Value {
    return this.user.operands.get(this.index);
  }

  set value(value: Operand) {
    if (!this.isAlive) throw new LifetimeError("this use is gone: its user was erased, or its operand has changed.");
    this.user.operands.set(this.index, value);
    this.#value = this.value;
  }

  /** Exchanges the values of two uses. */
  swap(other: Use): void {
    if (!(other instanceof Use)) throw mismatch("the other use", "a Use of this sandbox", other);
    const [mine, theirs] = [this.value, other.value];
    this.user.editor.compound(() => {
      this.user.operands.set(this.index, theirs);
      other.user.operands.set(other.index, mine);
    });
    this.#value = theirs;
    other.#value = mine;
  }

  /** The value, its user and the index, a line each. */
  dump(): string {
    return `Def:  ${this.value.dump().trim()}\nUser: ${this.user.dump().trim()}\nOperandNo: ${this.index}`;
  }
}
