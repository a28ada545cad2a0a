// One version of a function, with all that it calls. A function is translated when it is first called.
import * as llvm from "@llvm-ts/llvm-core";
import type { Aliasing } from "../memory/aliasing.js";
import { addressOf } from "../memory/block.js";
import { type Form, Forms } from "../values/form.js";
import { Stop, undefinedBehavior, unsupported } from "../values/stop.js";
import type { Value } from "../values/value.js";
import { type Code, type Edge, execute, type Piece, type Registers, type Scope } from "./code.js";
import { translateJump } from "./control.js";
import { Globals, type Slots } from "./globals.js";
import { translateStep } from "./instructions.js";
import { type Guard, guardOf, promisedBy } from "./promises.js";
import type { Run } from "./run.js";

export class Program {
  readonly forms: Forms;
  readonly globals: Globals;
  readonly #codes: Map<llvm.Function, Code> = new Map();
  #pieceCount: number = 0;

  /** Only the original has `aliasing`. */
  constructor(
    readonly fn: llvm.Function,
    slots: Slots,
    readonly aliasing: Aliasing | undefined,
  ) {
    const { module } = fn;
    const layout = module.dataLayout;
    if (layout.byteOrder !== "little" || layout.pointerSize() !== 8) {
      throw unsupported("a target that is big-endian, or whose pointers do not have 64 bits");
    }
    this.forms = new Forms(layout);
    this.globals = new Globals(module, this.forms, slots, aliasing !== undefined);
  }

  /** Calls the function, and leaves in `run` how that ended. */
  call(run: Run, args: readonly Value[]): Run {
    try {
      run.result = execute(this.codeOf(this.fn), run, args);
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      run.stop = error;
    }
    return run;
  }

  codeOf(fn: llvm.Function): Code {
    let code = this.#codes.get(fn);
    if (!code) this.#codes.set(fn, (code = new Translation(this, fn, () => this.#pieceCount++).finish()));
    return code;
  }
}

/** Gives what `translate` gives or, if that is not supported, something that says so when it is reached. */
function deferring<T>(translate: () => T): T | (() => never) {
  try {
    return translate();
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return () => {
      throw new Stop(error.kind, error.reason);
    };
  }
}

class Translation implements Scope {
  readonly globals: Globals;
  readonly aliasing: Aliasing | undefined;
  readonly #registers: Registers = [0, 0];
  readonly #numbers: Map<llvm.Value, number> = new Map();
  readonly #pieces: Map<llvm.BasicBlock, Piece> = new Map();
  readonly #phis: Map<llvm.BasicBlock, { phi: llvm.PHINode; incoming: Map<llvm.BasicBlock, llvm.Value> }[]> = new Map();

  constructor(
    readonly program: Program,
    readonly fn: llvm.Function,
    nextNumber: () => number,
  ) {
    this.globals = program.globals;
    this.aliasing = program.aliasing;
    for (const param of fn.params) this.registerOf(param);
    for (const block of fn.blocks) {
      const all = block.instructions.toArray();
      const phis = all.filter((inst) => inst instanceof llvm.PHINode);
      const incomingOf = (phi: llvm.PHINode): Map<llvm.BasicBlock, llvm.Value> =>
        new Map(phi.incomingBlocks.map((from, index) => [from, phi.operands.get(index)]));
      this.#phis.set(
        block,
        phis.map((phi) => ({ phi, incoming: incomingOf(phi) })),
      );
      this.#pieces.set(block, {
        number: nextNumber(),
        instructions: all.slice(phis.length),
        isDeadEnd: all[phis.length]!.opcode === "unreachable",
        steps: [],
        jump: () => undefined,
      });
    }
  }

  finish(): Code {
    const { fn } = this;
    for (const piece of this.#pieces.values()) {
      for (const inst of piece.instructions.slice(0, -1)) piece.steps.push(deferring(() => translateStep(this, inst)));
      piece.jump = deferring(() => translateJump(this, piece.instructions.at(-1)!));
    }
    return {
      registers: this.#registers,
      paramGuards: fn.params.map((param) => this.#guardParam(param)),
      resultGuard: fn.attributes.has("noreturn")
        ? () => {
            throw undefinedBehavior("a return from a function that is noreturn");
          }
        : guardOf(this.program.forms.of(fn.returnType), promisedBy(fn.returnAttributes), "a result"),
      pieces: this.#pieces,
      entry: this.#pieces.get(fn.entryBlock!)!,
    };
  }

  formOf(value: llvm.Value): Form {
    return this.program.forms.of(value.type);
  }

  registerOf(value: llvm.Value): number {
    let number = this.#numbers.get(value);
    if (number === undefined) {
      const isLocal = value instanceof llvm.Instruction || value instanceof llvm.Argument;
      number = this.#registers.push(isLocal ? 0 : this.globals.valueOf(value)) - 1;
      this.#numbers.set(value, number);
    }
    return number;
  }

  edge(from: llvm.BasicBlock, to: llvm.BasicBlock): Edge {
    const phis = this.#phis.get(to)!;
    return {
      target: this.#pieces.get(to)!,
      from: phis.map(({ incoming }) => this.registerOf(incoming.get(from)!)),
      to: phis.map(({ phi }) => this.registerOf(phi)),
    };
  }

  codeOf(fn: llvm.Function): Code {
    return this.program.codeOf(fn);
  }

  #guardParam(param: llvm.Argument): Guard | undefined {
    const attributes = param.attributes.toArray();
    const guard = guardOf(this.formOf(param), promisedBy(attributes), "an argument");
    const copied = attributes.find(({ name }) => name === "byval")?.value;
    if (!(copied instanceof llvm.Type)) return guard;
    const size = this.program.forms.layout.sizeOf(copied);
    return (run, pointer) => {
      const block = run.memory.allocate("stack", size);
      run.stack.push(block);
      if (size > 0) run.memory.move(addressOf(block.slot), pointer as number, size);
      return addressOf(block.slot);
    };
  }
}
