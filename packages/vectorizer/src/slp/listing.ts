// The text of a function's instructions and of the attempts on it, for reports.
//
// The original instructions are printed once, by LLVM, so they keep the numbers that they have in the input. Printing
// each attempt that way would cost the size of the function, so new instructions get a short form of our own.
import * as sbx from "@llvm-ts/sandbox-ir";
import { placeOf } from "../place.js";
import type { Culprit } from "../results.js";

/** Made before the first edit of a function. */
export class Listing {
  readonly #lines = new Map<sbx.Value, string>();
  readonly #names = new Map<sbx.Value, string>();

  constructor(fn: sbx.Function) {
    let unnamed = 0;
    for (const param of fn.params) this.#names.set(param, `%${param.name || unnamed++}`);
    for (const inst of fn.instructions) {
      const line = inst.dump().replace(/^\s+|(, ![\w.]+ !\d+)*( ; SB\d+\. \(\w+\))?\s*$/g, "");
      this.#lines.set(inst, line);
      this.#names.set(inst, /^%("[^"]*"|\S+)/.exec(line)?.[0] ?? "");
    }
  }

  culprit(inst: sbx.Instruction): Culprit {
    const location = placeOf(inst.debugLocation);
    return { text: this.#lineOf(inst), ...(location && { location }) };
  }

  /** What an open checkpoint has created and erased, as lines that begin with `+` and `-`. */
  changes(checkpoint: sbx.Checkpoint): string {
    const erased = checkpoint.erased.toSorted((a, b) => a.uid - b.uid).flatMap((inst) => this.#lines.get(inst) ?? []);
    const created = checkpoint.created
      .filter((value) => value instanceof sbx.Instruction)
      .sort((a, b) => a.parent.uid - b.parent.uid || (a.comesBefore(b) ? -1 : 1));
    return [...created.map((inst) => `+ ${this.#lineOf(inst)}`), ...erased.map((line) => `- ${line}`)].join("\n");
  }

  #lineOf(inst: sbx.Instruction): string {
    if (this.#lines.has(inst)) return this.#lines.get(inst)!;
    const isCall = inst instanceof sbx.CallInst;
    const operands = [...(isCall ? inst.args : inst.operands)].map((operand) => this.#nameOf(operand));
    if (inst instanceof sbx.ShuffleVectorInst)
      operands.push(`<${inst.mask.map((lane) => (lane < 0 ? "_" : lane)).join(", ")}>`);
    const list = isCall ? `@${inst.calledFunction?.name}(${operands.join(", ")})` : operands.join(", ");
    const operation = inst instanceof sbx.CmpInst ? `${inst.opcode} ${inst.predicate}` : inst.opcode;
    const { type } = inst instanceof sbx.StoreInst ? inst.value : inst;
    const line = `${inst.type.isVoid() ? "" : `${this.#nameOf(inst)} = `}${operation} ${type.toString()} ${list}`;
    this.#lines.set(inst, line);
    return line;
  }

  #nameOf(value: sbx.Value): string {
    if (value instanceof sbx.GlobalValue) return `@${value.name}`;
    if (value.isConstant) return value.llvm?.toString().slice(value.type.toString().length + 1) ?? "constant";
    return this.#names.get(value) ?? `%v${value.uid}`;
  }
}
