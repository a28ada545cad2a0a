// What an instruction does besides giving a value.
import type { Attribute } from "@llvm-ts/llvm-core";
import { isEHPad, isTerminator, type Opcode } from "@llvm-ts/llvm-core/internal";
import { InlineAsm } from "../../ir/constants.js";
import type { Instruction } from "../../ir/instruction.js";
import type { CallBase } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { argumentsOf, attributesAt, calleeOf, checkInstruction, field, named, operand } from "../access.js";
import { layoutOf } from "../layout.js";
import { type Memo, memoOf } from "./memo.js";
import type { Tags } from "./tags.js";

// As in the value of LLVM's `memory` attribute, which has two such bits for each kind of memory.
export const READ = 1;
export const WRITE = 2;
const BOTH = READ | WRITE;

// State that is not memory.
/** The stack pointer. */
const STACK = 1;
/** Which thread runs the code. */
const THREAD = 2;
/** What convergent calls exchange with the other threads of their group. */
const LANES = 4;

/** Bytes that are read or written through a known pointer. */
export interface Touch {
  readonly pointer: Value;
  /** Undefined for any bytes of the pointer's object, before or after it. */
  readonly size: number | undefined;
  readonly mode: number;
}

export interface Behaviour {
  readonly touches: readonly Touch[];
  /** What it does to any memory that has escaped. */
  readonly escaped: number;
  /** What it does to memory that no pointer of the module reaches. */
  readonly hidden: number;
  /** All that it does to any memory. */
  readonly mode: number;
  readonly tags: Tags;
  /** Volatile or atomic: it keeps its place among all accesses. */
  readonly isOrdered: boolean;
  readonly mayNotContinue: boolean;
  readonly speculatable: boolean;
  /** The state other than memory that it depends on, and that it changes: `STACK`, `THREAD` and `LANES`. */
  readonly observes: number;
  readonly changes: number;
}

// prettier-ignore
const PURE: Behaviour = {
  touches: [], escaped: 0, hidden: 0, mode: 0, tags: {}, isOrdered: false, mayNotContinue: false, speculatable: true,
  observes: 0, changes: 0,
};
const GUARDED: Behaviour = { ...PURE, speculatable: false };
const ALLOCATION: Behaviour = { ...GUARDED, observes: STACK };
const ALL_STATE = STACK | THREAD | LANES;
const BARRIER: Behaviour = { ...GUARDED, escaped: BOTH, hidden: BOTH, mode: BOTH, isOrdered: true };
const ANYTHING: Behaviour = { ...BARRIER, mayNotContinue: true, observes: ALL_STATE, changes: ALL_STATE };

const DIVISIONS: readonly Opcode[] = ["udiv", "sdiv", "urem", "srem"];
// prettier-ignore
const EFFECTFUL: readonly Opcode[] = [
  "load", "store", "cmpxchg", "atomicrmw", "fence", "va_arg", "alloca", "call", "unknown", ...DIVISIONS,
];

function tagsOf({ editor, id }: Instruction): Tags {
  const all = editor.mirror.metadataOf(id);
  return { tbaa: all.get("tbaa"), scopes: all.get("alias.scope"), noalias: all.get("noalias") };
}

function access(inst: Instruction, pointerIndex: number, value: Value, mode: number): Behaviour {
  const isVolatile = field(inst, "volatile");
  const touch = { pointer: operand(inst, pointerIndex), size: layoutOf(inst).storeSize(value.type), mode };
  const isOrdered = isVolatile || field(inst, "ordering") !== "notatomic";
  return {
    ...GUARDED,
    touches: [touch],
    mode,
    tags: tagsOf(inst),
    isOrdered,
    // A volatile access may trap.
    mayNotContinue: isVolatile,
  };
}

function argumentMode(attributes: readonly Attribute[], allowed: number): number {
  if (named(attributes, "byval")) return READ;
  if (named(attributes, "readnone")) return 0;
  return allowed & (named(attributes, "readonly") ? READ : BOTH) & (named(attributes, "writeonly") ? WRITE : BOTH);
}

/** With these, a value that is poison or does not point to enough memory is undefined behaviour. */
const DEMANDS: readonly string[] = ["noundef", "dereferenceable", "dereferenceable_or_null", "byval"];

/** A callee's `speculatable` is a promise about its body, and not about what a call of it demands. */
function isHarmlessCall(inst: Instruction, argumentCount: number): boolean {
  const callee = calleeOf(inst);
  if (!callee || inst.opcode !== "call" || callee.callingConvention !== field(inst, "callingConvention")) return false;
  const demands = (attributes: readonly Attribute[]): boolean => DEMANDS.some((name) => named(attributes, name));
  if (demands(field(inst, "attributes")[1] ?? [])) return false;
  for (let index = 0; index < argumentCount; index++) if (demands(attributesAt(inst, index + 2))) return false;
  return true;
}

/** The intrinsics whose result depends on the thread, though they touch no memory. Any other function's may too. */
const PER_THREAD = /^llvm\.(threadlocal\.address|thread\.pointer|read_register|frameaddress|sponentry|returnaddress)/;

function call(memo: Memo, inst: Instruction): Behaviour {
  const { callee } = inst as CallBase;
  memo.dependOn(inst, callee);
  const name = calleeOf(inst)?.name ?? "";
  if (/^llvm\.stack(save|restore)/.test(name)) return { ...BARRIER, observes: STACK, changes: STACK };
  const attributes = attributesAt(inst, 0);
  const memory = attributes.reduce(
    (bits, attribute) => (named([attribute], "memory") ? bits & Number(attribute.value) : bits),
    0xffff,
  );
  // Locals are in a coroutine's frame, which these may free, and what follows may be resumed on another thread.
  if (name.startsWith("llvm.coro.") && memory !== 0) return ANYTHING;
  // A bundle can do more than the callee's attributes say, and a second return sees what was done after the first.
  if ((field(inst, "bundles").length > 0 && name !== "llvm.assume") || named(attributes, "returns_twice"))
    return { ...ANYTHING, observes: THREAD | LANES, changes: LANES };
  const args = argumentsOf(inst);
  const isIntrinsic = name.startsWith("llvm.");
  const isTransfer = /^llvm\.mem(cpy|move|set)\.(inline\.)?p/.test(name);
  const length = isTransfer ? args[2]?.constantInteger() : undefined;
  const size = length !== undefined && length >= 0n ? Number(length) : undefined;
  const touches: Touch[] = [];
  let escaped = 0;
  for (let bits = memory >> 4; bits !== 0; bits >>= 2) escaped |= bits & BOTH;
  const isOrdered = isTransfer
    ? args[3]?.constantInteger() !== 0n
    : callee instanceof InlineAsm && callee.options.sideEffects;
  args.forEach((pointer, index) => {
    const mode = pointer.type.isPtrOrPtrVector() ? argumentMode(attributesAt(inst, index + 2), memory & BOTH) : 0;
    if (mode === 0) return;
    if (pointer.type.isPointer()) touches.push({ pointer, size, mode });
    else escaped |= mode;
  });
  // It may take or release a lock that it is given, and so order the accesses around it.
  if (!isIntrinsic && !named(attributes, "nosync") && touches.some(({ mode }) => mode & WRITE)) escaped = BOTH;
  const hidden = ((memory >> 2) & BOTH) | (isOrdered ? BOTH : 0);
  const lanes = named(attributes, "convergent") ? LANES : 0;
  const thread = !isIntrinsic || PER_THREAD.test(name) ? THREAD : 0;
  let speculatable = named(attributes, "speculatable") && lanes === 0 && isHarmlessCall(inst, args.length);
  if (speculatable && thread !== 0) {
    const fn = inst.parent.parent;
    memo.dependOn(inst, fn);
    speculatable = !named(fn.attributes.toArray(), "presplitcoroutine");
  }
  return {
    touches,
    escaped,
    hidden,
    mode: touches.reduce((mode, touch) => mode | touch.mode, escaped | hidden),
    tags: tagsOf(inst),
    isOrdered,
    mayNotContinue: !named(attributes, "nounwind") || !named(attributes, "willreturn") || (isTransfer && isOrdered),
    speculatable,
    observes: lanes | thread,
    changes: lanes,
  };
}

function analyse(memo: Memo, inst: Instruction, opcode: Opcode): Behaviour {
  switch (opcode) {
    case "load":
      return access(inst, 0, inst, READ);
    case "store":
      return access(inst, 1, operand(inst, 0), WRITE);
    case "cmpxchg":
    case "atomicrmw":
      return access(inst, 0, operand(inst, 1), BOTH);
    case "call":
    case "invoke":
    case "callbr":
      return call(memo, inst);
    case "fence":
    case "va_arg":
      return BARRIER;
    case "alloca":
      return ALLOCATION;
    case "udiv":
    case "urem":
    case "sdiv":
    case "srem": {
      const divisor = operand(inst, 1).constantInteger() ?? 0n;
      return divisor === 0n || (divisor === -1n && opcode.startsWith("s")) ? GUARDED : PURE;
    }
    case "br":
    case "switch":
    case "indirectbr":
    case "phi":
    case "landingpad":
      return GUARDED;
    case "ret":
    case "resume":
    case "unreachable":
      return { ...GUARDED, mayNotContinue: true };
    case "unknown": {
      const parts = inst.editor.graph.composites.get(inst.id)?.recipe;
      return parts && !parts.some((part) => EFFECTFUL.includes(part.opcode)) ? PURE : ANYTHING;
    }
    default:
      return isTerminator(opcode) || isEHPad(opcode) ? ANYTHING : PURE;
  }
}

export function behaviourOf(memo: Memo, inst: Instruction): Behaviour {
  const known = memo.table<Behaviour>("behaviour");
  let behaviour = known.get(inst);
  if (!behaviour) known.set(inst, (behaviour = analyse(memo, inst, inst.opcode)));
  return behaviour;
}

/** Whether it can be moved past anything that does not use it or give it an operand. */
export function isPure(behaviour: Behaviour): boolean {
  return behaviour.speculatable && behaviour.mode === 0 && behaviour.observes === 0 && !behaviour.mayNotContinue;
}

/** What an instruction may do besides giving a value. */
export interface Effects {
  readonly reads: boolean;
  /** Also true of a volatile or atomic load, whose order others can see. */
  readonly writes: boolean;
  /** It may throw, leave the function or never finish. */
  readonly mayNotContinue: boolean;
  /** It is harmless to run where it would not have run. */
  readonly speculatable: boolean;
}

/** What an instruction may do, by its opcode, its operands and the attributes of a call and its callee. */
export function effectsOf(inst: Instruction): Effects {
  const { mode, isOrdered, mayNotContinue, speculatable } = behaviourOf(memoOf(checkInstruction(inst)), inst);
  return { reads: (mode & READ) !== 0, writes: (mode & WRITE) !== 0 || isOrdered, mayNotContinue, speculatable };
}

/** Whether an instruction has no uses, and erasing it would change nothing. */
export function isTriviallyDead(inst: Instruction): boolean {
  const opcode = checkInstruction(inst).opcode;
  if (inst.hasUses || isTerminator(opcode) || isEHPad(opcode)) return false;
  const { writes, mayNotContinue } = effectsOf(inst);
  return !writes && !mayNotContinue;
}
