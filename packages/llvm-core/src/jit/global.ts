// A variable of JIT-compiled code, as JavaScript sees it.
import * as sys from "@llvm-ts/llvm-sys";
import { UnsupportedError, UsageError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import type { Member } from "./prepare.js";
import { countValues, type Shape } from "./shape.js";
import { type JITArgument, type JITValue, readValue, writeValue } from "./values.js";

/** A global variable in native memory. Each access reads or writes the memory itself. */
export class JITGlobal {
  readonly #variable: NonNullable<Member["variable"]>;
  readonly #locate: () => sys.Address;

  /** @internal `locate` throws once the memory is gone. */
  constructor(
    readonly name: string,
    variable: NonNullable<Member["variable"]>,
    locate: () => sys.Address,
  ) {
    this.#variable = variable;
    this.#locate = locate;
  }

  /** To pass as a `ptr`. It is valid until its unit is disposed. */
  get address(): bigint {
    return BigInt(this.#locate());
  }

  /** In bytes, with padding. */
  get size(): number {
    return this.#variable.shape.size;
  }

  /** Whether it is a `constant`, which cannot be assigned. */
  get isConstant(): boolean {
    return this.#variable.isConstant;
  }

  /** Its contents, converted as a function's result or argument would be. */
  get value(): JITValue {
    return readValue(this.#shape(), new DataView(this.readBytes().buffer), 0)!;
  }

  set value(value: JITArgument) {
    if (this.isConstant) throw new UsageError(`"${this.name}" is a constant, so it cannot be assigned.`);
    const shape = this.#shape();
    const view = new DataView(this.readBytes().buffer);
    writeValue(shape, view, 0, value, `the value of "${this.name}"`);
    sys.writeBytes(this.#locate(), view);
  }

  /** A copy of its memory. */
  readBytes(): Uint8Array {
    return sys.readBytes(this.#locate(), this.size);
  }

  #shape(): Shape {
    const { shape } = this.#variable;
    if (shape.kind !== "other" && countValues(shape) <= limits.listedElements) return shape;
    const reason =
      shape.kind === "other" ? `is ${shape.text}, for which JavaScript has no value` : "is too large to list";
    throw new UnsupportedError(`"${this.name}" ${reason}. Use readBytes() or its address.`);
  }
}
