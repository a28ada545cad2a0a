// Reading and writing each field of an instruction. A field without `write` changes only by a rebuild.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { printDetached, sizedString } from "../native/calls.js";
import {
  atomicOperations,
  callingConventions,
  fastMathFromBits,
  fastMathToBits,
  floatPredicates,
  intPredicates,
  orderings,
  tailCallKinds,
} from "../native/enums.js";
import { unescape } from "../native/snippet.js";
import { has, need } from "../native/versions.js";
import { fieldsOf, fieldValue } from "../semantics/fields.js";
import type { Opcode } from "../semantics/opcodes.js";
import { type FieldName, type Fields, type FieldValues, NO_FIELDS } from "../semantics/spec.js";
import type { FunctionType } from "../types/composite.js";
import type { IntegerType } from "../types/scalar.js";
import { readAttributeSlot, writeAttributeSlot } from "./attributes.js";
import { readInteger } from "./integers.js";
import { operandCount, readCaseValue } from "./operands.js";

type Handle = sys.LLVMValueRef;

interface Access<T> {
  read(handle: Handle, opcode: Opcode, state: ContextState): T;
  /** Gives false if this particular change needs a rebuild. */
  write?(handle: Handle, value: T, opcode: Opcode, state: ContextState): void | false;
}

function plain<T>(read: (handle: Handle) => T, write: (handle: Handle, value: T) => void): Access<T> {
  return { read: (handle) => read(handle), write: (handle, value) => write(handle, value) };
}

function listOf<T>(length: number, read: (index: number) => T): readonly T[] {
  return Object.freeze(Array.from({ length }, (_, index) => read(index)));
}

const GEP_BITS = { inBounds: 1, nusw: 2, nuw: 4 } as const;

export function gepBits(fields: Fields): number {
  return (
    (fields.inBounds ? GEP_BITS.inBounds : 0) | (fields.nusw ? GEP_BITS.nusw : 0) | (fields.nuw ? GEP_BITS.nuw : 0)
  );
}

export function gepFields(gep: Handle): Fields {
  const bits = sys.LLVMGEPGetNoWrapFlags(gep);
  return { inBounds: !!(bits & GEP_BITS.inBounds), nusw: !!(bits & GEP_BITS.nusw), nuw: !!(bits & GEP_BITS.nuw) };
}

function gepFlag(name: keyof typeof GEP_BITS): Access<boolean> {
  return plain(
    (gep) => (sys.LLVMGEPGetNoWrapFlags(gep) & GEP_BITS[name]) !== 0,
    (gep, value) => sys.LLVMGEPSetNoWrapFlags(gep, gepBits({ ...gepFields(gep), [name]: value })),
  );
}

const gepNUW = gepFlag("nuw");
const operatorNUW = plain(sys.LLVMGetNUW, sys.LLVMSetNUW);

const scopeNames = new WeakMap<ContextState, string[]>();

function isAtomic(handle: Handle, opcode: Opcode): boolean {
  return (opcode !== "load" && opcode !== "store") || sys.LLVMGetOrdering(handle) !== 0;
}

/** Only the printer knows the name of a scope. */
function printedScope(handle: Handle): string {
  return unescape(/ syncscope\("([^"]*)"\) /.exec(printDetached(handle))?.[1] ?? "");
}

const ACCESS: { readonly [N in FieldName]: Access<FieldValues[N]> } = {
  nuw: {
    read: (handle, opcode, state) => (opcode === "getelementptr" ? gepNUW : operatorNUW).read(handle, opcode, state),
    write: (handle, value, opcode, state) =>
      (opcode === "getelementptr" ? gepNUW : operatorNUW).write!(handle, value, opcode, state),
  },
  nsw: plain(sys.LLVMGetNSW, sys.LLVMSetNSW),
  exact: plain(sys.LLVMGetExact, sys.LLVMSetExact),
  disjoint: plain(sys.LLVMGetIsDisjoint, sys.LLVMSetIsDisjoint),
  nneg: plain(sys.LLVMGetNNeg, sys.LLVMSetNNeg),
  sameSign: plain((handle) => has("sameSign") && sys.LLVMGetICmpSameSign(handle), sys.LLVMSetICmpSameSign),
  inBounds: gepFlag("inBounds"),
  nusw: gepFlag("nusw"),
  fastMath: {
    read: (handle) => fastMathFromBits(sys.LLVMCanValueUseFastMathFlags(handle) ? sys.LLVMGetFastMathFlags(handle) : 0),
    write(handle, flags): void | false {
      if (!sys.LLVMCanValueUseFastMathFlags(handle)) return;
      const bits = fastMathToBits(flags);
      // LLVM's setter only adds flags.
      if (sys.LLVMGetFastMathFlags(handle) & ~bits) return false;
      sys.LLVMSetFastMathFlags(handle, bits);
    },
  },
  predicate: {
    read: (handle, opcode) =>
      opcode === "icmp"
        ? intPredicates.decode(sys.LLVMGetICmpPredicate(handle))
        : floatPredicates.decode(sys.LLVMGetFCmpPredicate(handle)),
  },
  // The largest alignment, 2^32, overflows to 0.
  alignment: plain(
    (handle) => sys.LLVMGetAlignment(handle) || 2 ** 32,
    (handle, value) => sys.LLVMSetAlignment(handle, Math.min(value, 2 ** 31)),
  ),
  volatile: plain(sys.LLVMGetVolatile, sys.LLVMSetVolatile),
  weak: plain(sys.LLVMGetWeak, sys.LLVMSetWeak),
  ordering: {
    read: (handle, opcode) =>
      orderings.decode((opcode === "cmpxchg" ? sys.LLVMGetCmpXchgSuccessOrdering : sys.LLVMGetOrdering)(handle)),
    write(handle, value, opcode): void {
      // A scope can be set only while the access is atomic, and would come back with the next ordering.
      if (value === "notatomic" && isAtomic(handle, opcode)) sys.LLVMSetAtomicSingleThread(handle, false);
      (opcode === "cmpxchg" ? sys.LLVMSetCmpXchgSuccessOrdering : sys.LLVMSetOrdering)(handle, orderings.encode(value));
    },
  },
  failureOrdering: plain(
    (handle) => orderings.decode(sys.LLVMGetCmpXchgFailureOrdering(handle)),
    (handle, value) => sys.LLVMSetCmpXchgFailureOrdering(handle, orderings.encode(value)),
  ),
  syncScope: {
    read(handle, opcode, state): string {
      if (!isAtomic(handle, opcode)) return "";
      if (!has("syncScopes")) return printedScope(handle);
      let names = scopeNames.get(state);
      if (!names) scopeNames.set(state, (names = []));
      return (names[sys.LLVMGetAtomicSyncScopeID(handle)] ??= printedScope(handle));
    },
    write(handle, scope, opcode, state): void {
      if (!isAtomic(handle, opcode)) return;
      if (scope === "" || scope === "singlethread") return sys.LLVMSetAtomicSingleThread(handle, scope !== "");
      need("syncScopes", `syncscope("${scope}")`);
      sys.LLVMSetAtomicSyncScopeID(handle, sys.LLVMGetSyncScopeID(state.handle, scope, Buffer.byteLength(scope)));
    },
  },
  operation: plain(
    (handle) => atomicOperations.decode(sys.LLVMGetAtomicRMWBinOp(handle)),
    (handle, value) => sys.LLVMSetAtomicRMWBinOp(handle, atomicOperations.encode(value)),
  ),
  allocatedType: { read: (handle, _, state) => state.type(sys.LLVMGetAllocatedType(handle)) },
  sourceElementType: { read: (handle, _, state) => state.type(sys.LLVMGetGEPSourceElementType(handle)) },
  mask: { read: (handle) => listOf(sys.LLVMGetNumMaskElements(handle), (lane) => sys.LLVMGetMaskValue(handle, lane)) },
  indices: {
    read: (handle) => Object.freeze([...sys.readUint32s(sys.LLVMGetIndices(handle), sys.LLVMGetNumIndices(handle))]),
  },
  caseValues: {
    read(handle, opcode, state): readonly bigint[] {
      const type = state.type(sys.LLVMTypeOf(sys.LLVMGetOperand(handle, 0))) as IntegerType;
      return listOf(operandCount(handle, opcode) - 2, (index) => readInteger(type, readCaseValue(handle, index)));
    },
  },
  cleanup: plain(sys.LLVMIsCleanup, sys.LLVMSetCleanup),
  hasUnwindDest: { read: (handle) => sys.LLVMGetUnwindDest(handle) !== 0 },
  functionType: { read: (handle, _, state) => state.type(sys.LLVMGetCalledFunctionType(handle)) as FunctionType },
  callingConvention: plain(
    (handle) => callingConventions.decode(sys.LLVMGetInstructionCallConv(handle)),
    (handle, value) => sys.LLVMSetInstructionCallConv(handle, callingConventions.encode(value)),
  ),
  tailCall: plain(
    (handle) => tailCallKinds.decode(sys.LLVMGetTailCallKind(handle)),
    (handle, value) => sys.LLVMSetTailCallKind(handle, tailCallKinds.encode(value)),
  ),
  attributes: {
    read: (handle, _, state) =>
      listOf(sys.LLVMGetNumArgOperands(handle) + 2, (slot) =>
        readAttributeSlot("call", handle, slot).map((attribute) => state.attribute(attribute)),
      ),
    write(handle, slots): void {
      for (let slot = 0, count = sys.LLVMGetNumArgOperands(handle) + 2; slot < count; slot++) {
        writeAttributeSlot("call", handle, slot, slots[slot]?.map((attribute) => attribute.raw) ?? []);
      }
    },
  },
  bundles: {
    read: (handle) =>
      listOf(sys.LLVMGetNumOperandBundles(handle), (index) => {
        const bundle = sys.LLVMGetOperandBundleAtIndex(handle, index);
        const shape = {
          tag: sizedString(sys.LLVMGetOperandBundleTag, bundle),
          count: sys.LLVMGetNumOperandBundleArgs(bundle),
        };
        sys.LLVMDisposeOperandBundle(bundle);
        return shape;
      }),
  },
  // The default destination is the one successor that is not indirect.
  indirectDestCount: { read: (handle) => sys.LLVMGetNumSuccessors(handle) - 1 },
};

/** One field of an instruction; its default if the opcode lacks it. */
export function readField<N extends FieldName>(
  state: ContextState,
  handle: Handle,
  opcode: Opcode,
  name: N,
): FieldValues[N] {
  return fieldsOf(opcode).includes(name) ? ACCESS[name].read(handle, opcode, state) : fieldValue(NO_FIELDS, name);
}

export function readFields(state: ContextState, handle: Handle, opcode: Opcode): Fields {
  const fields: Record<string, unknown> = {};
  for (const name of fieldsOf(opcode)) fields[name] = ACCESS[name].read(handle, opcode, state);
  return fields;
}

/** Equality of field values, which are primitives, interned objects, bundle shapes or arrays of these. */
export function sameField(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((member, index) => sameField(member, b[index]));
  const isPlain = (value: unknown): value is object => typeof value === "object" && value?.constructor === Object;
  return isPlain(a) && isPlain(b) && sameField(Object.values(a), Object.values(b));
}

/** Sets the fields of a new instruction that its builder call did not. */
export function initializeFields(state: ContextState, handle: Handle, opcode: Opcode, fields: Fields): void {
  if (fields === NO_FIELDS) return;
  for (const name of fieldsOf(opcode)) {
    const value = fields[name];
    if (value === undefined || value === fieldValue(NO_FIELDS, name)) continue;
    (ACCESS[name] as Access<unknown>).write?.(handle, value, opcode, state);
  }
}

/** Changes an instruction's fields in place. Gives false if it must be rebuilt instead; some may then have changed. */
export function writeFields(state: ContextState, handle: Handle, opcode: Opcode, fields: Fields): boolean {
  const changed = fieldsOf(opcode).filter(
    (name) => !sameField(fieldValue(fields, name), ACCESS[name].read(handle, opcode, state)),
  );
  if (!changed.every((name) => "write" in ACCESS[name])) return false;
  return changed.every(
    (name) => (ACCESS[name] as Access<unknown>).write!(handle, fieldValue(fields, name), opcode, state) !== false,
  );
}
