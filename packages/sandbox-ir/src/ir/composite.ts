// Instructions of the sandbox that stand for several of LLVM's.
import * as llvm from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { Builder } from "./builder.js";
import { Instruction } from "./instruction.js";
import { live, type Value, type Operand } from "./value.js";

/**
 * The base of your own instructions. Give the subclass a static `classId` and a static `expand`, and make one with
 * `builder.composite`. It stays one instruction in the sandbox; LLVM gets its expansion, and `llvm` is the last of
 * that. An accept calls its `verify`, which you may override, as you may `dump`.
 */
export abstract class CompositeInst extends Instruction {
  static override readonly classId: string = "Composite";
  declare readonly opcode: "unknown";

  /** The instructions that it stands for, in llvm-core. Empty until it is accepted. */
  get parts(): llvm.Instruction[] {
    const { graph, module } = this.editor;
    return graph.composites.get(live(this))!.parts.map((part) => module.wrap<llvm.Instruction>(part));
  }

  /** @internal */
  override get noun(): string {
    return this.classId;
  }
}

/** A subclass of `CompositeInst`. */
export interface CompositeClass<T extends CompositeInst> {
  readonly prototype: T;
  /** Builds what it stands for, the result last. The operands are stand-ins that have the types of the real ones. */
  expand(builder: Builder, operands: readonly Value[]): void;
}

/** A vector of its lanes, which are scalars, or shorter vectors whose lanes follow one another. */
export class PackInst extends CompositeInst {
  static override readonly classId: string = "Pack";

  static expand(builder: Builder, lanes: readonly Value[]): void {
    const element = lanes[0]?.type.scalarType;
    if (!element) throw new llvm.UsageError("a pack needs at least one lane.");
    const widths = lanes.map(({ type }, index) => {
      if (type.scalarType !== element || type.isScalable())
        throw mismatch(`the type of lane ${index}`, element.describe(), type);
      return type.isVector() ? type.length : 1;
    });
    const length = widths.reduce((sum, width) => sum + width);
    let vector: Value | llvm.Constant = llvm.PoisonValue.get(llvm.VectorType.get(element, length));
    let position = 0;
    lanes.forEach((lane, index) => {
      for (let inner = 0; inner < widths[index]!; inner++) {
        vector = builder.insertElement(
          vector,
          lane.type.isVector() ? builder.extractElement(lane, inner) : lane,
          position++,
        );
      }
    });
  }

  override get type(): llvm.VectorType {
    return super.type as llvm.VectorType;
  }

  get lanes(): llvm.MutableList<Value, Operand> {
    return this.operands;
  }
}
