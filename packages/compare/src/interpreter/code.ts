// A function that is ready to run, and the loop that runs it.
//
// Each instruction is a closure over the numbers of its registers, and constants are registers that start out set.
// Phis are moves on the edges. An instruction that cannot be interpreted stops only the runs that reach it.
import type * as llvm from "@llvm-ts/llvm-core";
import type { Form } from "../values/form.js";
import { Stop } from "../values/stop.js";
import type { Value } from "../values/value.js";
import type { Globals } from "./globals.js";
import type { Aliasing } from "../memory/aliasing.js";
import type { Guard } from "./promises.js";
import type { Run } from "./run.js";

export type Registers = Value[];
export type Step = (registers: Registers, run: Run) => void;
/** Gives the edge to follow, or nothing after it has put the result into register `RESULT`. */
export type Jump = (registers: Registers, run: Run) => Edge | undefined;

/** The first two registers. The second holds 0, for operands that are not there. */
export const RESULT = 0;
export const ZERO = 1;

export interface Piece {
  /** Unique in its program. */
  readonly number: number;
  readonly instructions: llvm.Instruction[];
  /** Whether it holds nothing but `unreachable`, so that no input that counts can reach it. */
  readonly isDeadEnd: boolean;
  readonly steps: Step[];
  jump: Jump;
}

export interface Edge {
  readonly target: Piece;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

export interface Code {
  readonly registers: Registers;
  /** The arguments follow `ZERO`. */
  readonly paramGuards: readonly (Guard | undefined)[];
  readonly resultGuard: Guard | undefined;
  readonly pieces: ReadonlyMap<llvm.BasicBlock, Piece>;
  readonly entry: Piece;
}

/** What the translation of an instruction can ask of its function and its program. */
export interface Scope {
  readonly globals: Globals;
  /** Undefined in the new version, whose claims are not checked. */
  readonly aliasing: Aliasing | undefined;
  formOf(value: llvm.Value): Form;
  registerOf(value: llvm.Value): number;
  edge(from: llvm.BasicBlock, to: llvm.BasicBlock): Edge;
  codeOf(fn: llvm.Function): Code;
}

/** Each level takes a few frames of JavaScript's stack. */
const MAX_DEPTH = 400;

export function execute(code: Code, run: Run, args: readonly Value[]): Value {
  if (++run.depth > MAX_DEPTH) throw new Stop("limit", "it recursed too deeply");
  const { stack, entered } = run;
  const height = stack.length;
  const registers = code.registers.slice();
  const moved: Value[] = [];
  run.spend(registers.length >> 5);
  code.paramGuards.forEach(
    (guard, index) => (registers[ZERO + 1 + index] = guard ? guard(run, args[index]!) : args[index]!),
  );
  let piece = code.entry;
  let index = 0;
  try {
    for (;;) {
      const { steps } = piece;
      entered.add(piece.number);
      index = 0;
      run.spend(steps.length + 1);
      for (; index < steps.length; index++) steps[index]!(registers, run);
      const edge = piece.jump(registers, run);
      if (!edge) break;
      const { from, to } = edge;
      for (let move = 0; move < from.length; move++) moved[move] = registers[from[move]!]!;
      for (let move = 0; move < from.length; move++) registers[to[move]!] = moved[move]!;
      piece = edge.target;
    }
    while (stack.length > height) stack.pop()!.isAlive = false;
    run.depth--;
    return code.resultGuard ? code.resultGuard(run, registers[RESULT]!) : registers[RESULT]!;
  } catch (error) {
    if (error instanceof Stop) error.at ??= piece.instructions[index];
    throw error;
  }
}
