// What a node of the graph can be, and what it carries beside its links.
import type { Attribute, Constant, DILocation, MDNode, Type } from "@llvm-ts/llvm-core";
import {
  BINARY_OPCODES,
  CAST_OPCODES,
  isBinary,
  isCall,
  isEHPad,
  isTerminator,
  onlyTypesMatter,
  type Opcode,
  type Spec,
} from "@llvm-ts/llvm-core/internal";
import type { Kind, NodeId } from "./ids.js";
import { ROW } from "./layout.js";
import type { DebugRecordOf } from "./debug-record.js";

// Kinds. The locals come first and the globals last, so that each group is a range.
export const INSTRUCTION = 1 as Kind;
export const BLOCK = 2 as Kind;
export const ARGUMENT = 3 as Kind;
/** A constant that reaches no global, inline assembly, or metadata. Nothing lists its uses. */
export const PLAIN = 4 as Kind;
/** An aggregate or an expression that reaches a global. */
export const CONSTANT = 5 as Kind;
export const FUNCTION = 6 as Kind;
export const VARIABLE = 7 as Kind;
export const ALIAS = 8 as Kind;
export const IFUNC = 9 as Kind;
export const GLOBAL_KINDS: readonly Kind[] = [FUNCTION, VARIABLE, ALIAS, IFUNC];

/** The node that holds the list of the globals of one kind. */
export function listOf(kind: Kind): NodeId {
  return (kind * ROW) as NodeId;
}

// Flags.
/** Neither erased nor free. */
export const ALIVE = 1;
/** The children of a function or a list, or the operands of a constant or a global, are in the graph. */
export const MIRRORED = 2;
/** Every user of this global or constant is in the graph. */
export const USERS_MIRRORED = 4;
export const TERMINATOR = 8;
export const PHI = 16;
export const PAD = 32;
export const CALL = 64;
/** Its rule asks more of an operand than its type. */
export const CHECKS_OPERANDS = 128;
/** It is known that LLVM has no location for this instruction, which saves asking. */
export const NO_LOCATION = 256;
/** A block or a terminator: its place is part of its function's control flow. */
export const FLOW = 512;
/** It has an entry in `composites`. */
export const COMPOSITE = 1024;
/** Our own rules say all that LLVM's verifier does of this opcode, unless it is atomic. */
export const ORDINARY = 2048;
/** Its children have not changed since their shadows were last listed. */
export const LISTED = 4096;
/** An edit made it, and LLVM does not have it yet. */
export const NEW = 8192;
/** An operator on two integers, or vectors of them, of one type, which is that of its result. */
export const INTEGER_BINARY = 16384;
/** The same, on floating-point numbers. */
export const FLOAT_BINARY = 32768;

// prettier-ignore
const ORDINARY_OPCODES: readonly Opcode[] = [
  ...BINARY_OPCODES, ...CAST_OPCODES.filter((opcode) => opcode !== "ptrtoaddr"),
  "fneg", "freeze", "icmp", "fcmp", "select", "phi", "getelementptr", "extractelement", "insertelement", "shufflevector",
  "extractvalue", "insertvalue", "load", "store", "br", "switch", "unreachable", "ret",
];

/** The bits above the flags say which of these an instruction's opcode is. */
const opcodes: Opcode[] = ["unknown"];
const traitsByOpcode = new Map<Opcode, number>();

export function opcodeIndexIn(flags: number): number {
  return flags >> 20;
}

export function opcodeIn(flags: number): Opcode {
  return opcodes[opcodeIndexIn(flags)]!;
}

/** The flags that follow from an opcode, and the opcode itself. */
export function traitsOf(opcode: Opcode): number {
  return traitsByOpcode.get(opcode) ?? addTraits(opcode);
}

/** The same for an opcode that has been seen before, and 0 for anything else. */
export function knownTraitsOf(opcode: unknown): number {
  return traitsByOpcode.get(opcode as Opcode) ?? 0;
}

function addTraits(opcode: Opcode): number {
  let traits = (opcodes.push(opcode) - 1) << 20;
  if (isTerminator(opcode)) traits |= TERMINATOR | FLOW;
  if (opcode === "phi") traits |= PHI;
  if (isEHPad(opcode)) traits |= PAD;
  if (isCall(opcode)) traits |= CALL;
  if (!onlyTypesMatter(opcode)) traits |= CHECKS_OPERANDS;
  if (ORDINARY_OPCODES.includes(opcode)) traits |= ORDINARY;
  if (isBinary(opcode)) traits |= opcode.startsWith("f") ? FLOAT_BINARY : INTEGER_BINARY;
  traitsByOpcode.set(opcode, traits);
  return traits;
}

/** An operand of one step of a recipe: an operand of the composite, an earlier step, or a constant's node. */
export type Ingredient = { readonly operand: number } | { readonly step: number } | { readonly constant: NodeId };

/** The LLVM instructions that a composite instruction stands for. The last gives its value. */
export type Recipe = readonly Spec<Ingredient>[];

/** What a new global is made from. */
export interface Declaration {
  readonly valueType: Type;
  readonly addressSpace: number;
}

/** Properties that LLVM does not have yet. One that is absent is read from LLVM. Never changed in place. */
export interface Pending {
  readonly name?: string;
  /** Of an instruction; null for none. */
  readonly location?: DILocation | null;
  /** All attachments, but for an instruction's location. */
  readonly metadata?: ReadonlyMap<string, MDNode>;
  readonly declaration?: Declaration;
  /** Of a global, by the name that llvm-core gives each. */
  readonly properties?: Readonly<Record<string, unknown>>;
  /** Of a function, by slot. */
  readonly attributes?: ReadonlyMap<number, readonly Attribute[]>;
  /** In an edit, the debug records just ahead of an instruction. Later edits move them, so only the journal's is of use. */
  readonly records?: readonly DebugRecordOf<Shadow>[];
  /** Of a constant that holds a new global: the same constant over stand-ins for its globals. */
  readonly template?: Constant;
  /** A block that is out of its function's order. It waits at the end of the list. */
  readonly detached?: boolean;
  /** Only LLVM's verifier can tell whether these properties are allowed here. */
  readonly needsVerifier?: boolean;
}

/** The object that stands for a node in the public API. */
export interface Shadow {
  /** Its node or, once that is gone, its fate. */
  id: NodeId;
  readonly uid: number;
}
