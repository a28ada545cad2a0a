// Machine code back to assembly, one instruction at a time.
import * as sys from "@llvm-ts/llvm-sys";
import { runTrial } from "../isolation/trials.js";
import { cString, FatalError, guarded, guardedHandle } from "../native/guard.js";
import { has } from "../native/versions.js";
import { checkBigInt, checkBoolean, checkChoice, checkInstance, checkOptions, mismatch } from "../support/checks.js";
import { TargetError } from "../target/errors.js";
import { TargetMachine, toMachine } from "../target/machine.js";

/** One decoded instruction, as plain data. */
export interface MachineInstruction {
  readonly address: bigint;
  /** A view of the bytes that were passed in. */
  readonly bytes: Uint8Array;
  /** Such as `addl %esi, %edi`. Absent where the bytes are no instruction of the target. */
  readonly text: string | undefined;
}

/** What `disassemble` takes. */
export interface DisassembleOptions {
  /** This computer by default. On most targets, only the instructions of its CPU and features are decoded. */
  target?: TargetMachine | string;
  /** The address of the first byte, 0 by default. */
  address?: number | bigint;
  /** For x86; `att` by default. */
  syntax?: "att" | "intel";
  /** Prints immediates in hexadecimal. */
  hex?: boolean;
}

/** The bytes to skip after some that do not decode: the size of the target's shortest instruction. */
function stepOf({ target: { name } }: TargetMachine): number {
  if (/^(x86|wasm|xtensa)/.test(name)) return 1;
  if (/^(riscv|thumb|systemz|avr|msp430|xcore|m68k)/.test(name)) return 2;
  return /^(bpf|ve$)/.test(name) ? 8 : 4;
}

/** Has a child process decode the bytes first. */
function tryInChild(code: Uint8Array, { triple, cpu, features }: TargetMachine): void {
  if (!runTrial("disassemble", { code, triple, cpu, features }).survived)
    throw new TargetError(`these bytes are not code for ${triple}, and crash this LLVM's disassembler.`);
}

/** Decodes machine code, such as a section's contents. Every byte ends up in exactly one entry. */
export function disassemble(code: Uint8Array, options?: DisassembleOptions): MachineInstruction[] {
  checkInstance(code, Uint8Array, "the code");
  const { target, address = 0, syntax, hex = false } = checkOptions(options, ["target", "address", "syntax", "hex"]);
  const machine = target === undefined ? TargetMachine.host() : toMachine(target);
  const start = checkBigInt(address, "the address");
  if (start !== BigInt.asUintN(64, start)) throw mismatch("the address", "from 0 to 2^64 - 1", address);
  checkBoolean(hex, "hex");
  if (syntax !== undefined) {
    checkChoice(syntax, ["att", "intel"], "the syntax");
    if (!machine.target.name.startsWith("x86"))
      throw new TargetError(`only x86 has a choice of syntax, not ${machine.triple}.`);
  }

  if (machine.target.name.startsWith("wasm") && has("fragileWasmDisassembler")) tryInChild(code, machine);

  const names = [machine.triple, machine.cpu, machine.features].map(cString);
  const instructions: MachineInstruction[] = [];
  const text = Buffer.alloc(4096);
  try {
    const decoder = guardedHandle<sys.LLVMDisasmContextRef>("LLVMCreateDisasmCPUFeatures", ...names, 0, 0, 0, 0);
    if (!decoder) throw new TargetError(`LLVM has no disassembler for ${machine.triple}.`);
    // Changing the syntax makes a new printer, so it has to come first.
    if (syntax === "intel") sys.LLVMSetDisasmOptions(decoder, sys.LLVMDisassembler_Option_AsmPrinterVariant);
    if (hex) sys.LLVMSetDisasmOptions(decoder, sys.LLVMDisassembler_Option_PrintImmHex);
    for (let offset = 0; offset < code.length;) {
      const [rest, here] = [code.subarray(offset), BigInt.asUintN(64, start + BigInt(offset))];
      const size = Number(guarded("LLVMDisasmInstruction", decoder, rest, rest.length, here, text, text.length));
      const bytes = rest.subarray(0, size || stepOf(machine));
      const line = size ? text.toString("utf8", 0, text.indexOf(0)).trim().replace(/\s+/g, " ") : undefined;
      instructions.push({ address: here, bytes, text: line });
      offset += bytes.length;
    }
    sys.LLVMDisasmDispose(decoder);
  } catch (error) {
    throw error instanceof FatalError
      ? new TargetError(`LLVM cannot disassemble for ${machine.describe()}: ${error.message}`)
      : error;
  }
  return instructions;
}
