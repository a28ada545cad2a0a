// The builder's operations, on constants.
import { fold } from "../../codec/fold.js";
import type { ContextState } from "../../lifetime/context-state.js";
import { mapSpec, type Spec } from "../../semantics/spec.js";
import { UnsupportedError, UsageError } from "../../support/errors.js";
import { checkConstant, checkParts, type Constant, nested } from "../constants/constant.js";
import type { ValueClasses } from "./options.js";
import { ValueBuilder } from "./value-builder.js";

/**
 * Computes with constants: `context.fold.mul(a, b)`. Where the result depends on an address it is a `ConstantExpr`,
 * or, if LLVM has no expression for the operation, an `UnsupportedError`. An expression keeps one wrap flag at most.
 */
export class ConstantFolder extends ValueBuilder<Record<keyof ValueClasses, Constant>, Constant> {
  /** @internal */
  constructor(/** @internal */ readonly state: ContextState) {
    super();
  }

  /** @internal */
  operand(value: unknown): Constant {
    return checkConstant(value as Constant, "an operand to fold", this.state);
  }

  /** @internal */
  insert(spec: Spec<Constant>, name: string): Constant {
    if (name !== "") throw new UsageError("a constant cannot have a name.");
    checkParts(spec.operands);
    return nested(spec.operands, () => this.fold(spec));
  }

  private fold(spec: Spec<Constant>): Constant {
    const constant = fold(
      this.state,
      mapSpec(spec, ({ handle }) => handle),
    );
    if (constant) return this.state.wrap(constant);
    const operands = spec.operands.map((operand) => operand.describe()).join(", ");
    throw new UnsupportedError(
      `${spec.opcode} of ${operands} does not fold, and LLVM has no such constant expression. Build an instruction.`,
    );
  }
}
