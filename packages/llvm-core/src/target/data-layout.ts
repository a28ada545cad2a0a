// How a target lays out types in memory.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../context.js";
import type { GlobalVariable } from "../ir/globals/data.js";
import { Value } from "../ir/value.js";
import { type ContextState, stateOf } from "../lifetime/context-state.js";
import { quote, snippetFault } from "../native/snippet.js";
import { checkCString, checkIndex, checkInteger, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import type { StructType } from "../types/composite.js";
import type { IntegerType } from "../types/scalar.js";
import { checkType, type Type } from "../types/type.js";
import { reachableTypes } from "../types/walk.js";
import { TargetError } from "./errors.js";
import { probeAllocaAddressSpace, probeIndexSize } from "./layout-probes.js";
import { withScratchContext } from "./scratch.js";

const wellFormed = new Set<string>();

/** A native layout remembers structs by their address, so each context has its own. */
const natives = new WeakMap<ContextState, Map<string, sys.LLVMTargetDataRef>>();

function nativeLayout(state: ContextState, text: string): sys.LLVMTargetDataRef {
  let byText = natives.get(state);
  if (!byText) natives.set(state, (byText = new Map()));
  let layout = byText.get(text);
  if (!layout) {
    byText.set(text, (layout = sys.LLVMCreateTargetData(text)));
    state.resources.cleanups.add(sys.LLVMDisposeTargetData.bind(undefined, layout));
  }
  return layout;
}

function checkAddressSpace(addressSpace: number): number {
  return checkInteger(addressSpace, "an address space", 0, 2 ** 24 - 1);
}

/** A data layout string and what follows from it. It never changes and needs no disposal. Sizes are in bytes. */
export class DataLayout {
  readonly #text: string;
  readonly #indexSizes: Map<number, number> = new Map();
  #allocaAddressSpace: number | undefined;

  /** Throws `TargetError` for a malformed string. The empty string is LLVM's default, which fits no real target. */
  constructor(text: string) {
    if (!wellFormed.has(checkCString(text, "a data layout"))) {
      // Only the parser reports a malformed layout; the C API ends the process.
      const fault = withScratchContext((context) => snippetFault(context, `target datalayout = ${quote(text)}`));
      if (fault !== undefined) throw new TargetError(`"${text}" is not a data layout: ${fault}.`);
      wellFormed.add(text);
    }
    this.#text = text;
  }

  get byteOrder(): "little" | "big" {
    return this.#ask(sys.LLVMByteOrder) === sys.LLVMByteOrdering.LLVMBigEndian ? "big" : "little";
  }

  /** Where an alloca lives unless it says otherwise. */
  get allocaAddressSpace(): number {
    return (this.#allocaAddressSpace ??= probeAllocaAddressSpace(this.#text));
  }

  pointerSize(addressSpace: number = 0): number {
    checkAddressSpace(addressSpace);
    return this.#ask((layout) => sys.LLVMPointerSizeForAS(layout, addressSpace));
  }

  /** The width in which a GEP adds its offsets, which can be less than a pointer's. */
  indexSizeInBits(addressSpace: number = 0): number {
    let bits = this.#indexSizes.get(addressSpace);
    if (bits === undefined) {
      bits = probeIndexSize(this.#text, addressSpace, this.pointerSize(addressSpace) * 8);
      this.#indexSizes.set(addressSpace, bits);
    }
    return bits;
  }

  /** The integer type that is as wide as a pointer. */
  intPtrType(context: Context, addressSpace: number = 0): IntegerType {
    const state = stateOf(context);
    const layout = nativeLayout(state, this.#text);
    return state.type(
      sys.LLVMIntPtrTypeForASInContext(state.handle, layout, checkAddressSpace(addressSpace)),
    ) as IntegerType;
  }

  /** C's `sizeof`: the distance between two elements of an array, padding included. */
  sizeOf(type: Type): number {
    return Number(sys.LLVMABISizeOfType(this.#forFixed(type), type.raw));
  }

  /** The most bytes that a store of the type overwrites: 10 for `x86_fp80`. */
  storeSizeOf(type: Type): number {
    return Number(sys.LLVMStoreSizeOfType(this.#forFixed(type), type.raw));
  }

  /** The bits that hold the value: 1 for `i1`. */
  sizeInBitsOf(type: Type): number {
    return Number(sys.LLVMSizeOfTypeInBits(this.#forFixed(type), type.raw));
  }

  /** C's `alignof`: what the ABI demands. */
  alignmentOf(type: Type): number {
    return sys.LLVMABIAlignmentOfType(this.#forSized(type), type.raw);
  }

  /** What LLVM gives a stack slot of a type, or a global variable, where it is free to choose. */
  preferredAlignmentOf(subject: Type | GlobalVariable): number {
    if (!(subject instanceof Value)) return sys.LLVMPreferredAlignmentOfType(this.#forSized(subject), subject.raw);
    const { handle, state } = subject;
    if (!sys.LLVMIsAGlobalVariable(handle)) throw mismatch("the subject", "a Type or a GlobalVariable", subject);
    return sys.LLVMPreferredAlignmentOfGlobal(this.#forFixed(state.type(sys.LLVMGlobalGetValueType(handle))), handle);
  }

  /** C's `offsetof`. */
  offsetOf(struct: StructType, index: number): number {
    const layout = this.#forStruct(struct);
    return Number(sys.LLVMOffsetOfElement(layout, struct.raw, checkIndex(index, struct.elements.length, "element")));
  }

  /** The index of the element that holds a byte. Padding counts toward the element before it. */
  elementAtOffset(struct: StructType, offset: number): number {
    const layout = this.#forStruct(struct);
    return sys.LLVMElementAtOffset(layout, struct.raw, checkIndex(offset, this.sizeOf(struct), "byte"));
  }

  /** Whether both say the same, in whatever order. */
  equals(other: DataLayout | string): boolean {
    const parts = (text: string): string => text.split("-").sort().join("-");
    return parts(this.#text) === parts(toDataLayout(other).#text);
  }

  /** As it is written in IR. */
  toString(): string {
    return this.#text;
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `DataLayout "${this.#text}"`;
  }

  #ask<T>(question: (layout: sys.LLVMTargetDataRef) => T): T {
    const layout = sys.LLVMCreateTargetData(this.#text);
    const answer = question(layout);
    sys.LLVMDisposeTargetData(layout);
    return answer;
  }

  #forSized(type: Type): sys.LLVMTargetDataRef {
    if (!checkType(type, "the type").isSized()) throw new UsageError(`${type.describe()} has no size in memory.`);
    return nativeLayout(type.state, this.#text);
  }

  #forFixed(type: Type): sys.LLVMTargetDataRef {
    const layout = this.#forSized(type);
    if (type.isScalable()) throw new UsageError(`the size of ${type.describe()} is known only at run time.`);
    if (!type.isAggregate()) return layout;
    // LLVM counts bits modulo 2^64, so a type that is too large would come out small.
    for (const inner of reachableTypes(type)) {
      if (!inner.isAggregate()) continue;
      const bytes = inner.subtypes.reduce((sum, member) => sum + Number(sys.LLVMABISizeOfType(layout, member.raw)), 0);
      if (bytes * (inner.isArray() ? inner.length : 1) >= 2 ** 50) {
        throw new UsageError(`${type.describe()} takes 2^50 bytes or more, which is too large to measure.`);
      }
    }
    return layout;
  }

  #forStruct(struct: StructType): sys.LLVMTargetDataRef {
    if (!checkType(struct, "the struct").isStruct()) throw mismatch("the type", "a StructType", struct);
    return this.#forFixed(struct);
  }
}

/** A layout that a user passed in. */
export function toDataLayout(layout: DataLayout | string): DataLayout {
  if (layout instanceof DataLayout) return layout;
  if (typeof layout !== "string") throw mismatch("a data layout", "a DataLayout or a string", layout);
  return new DataLayout(layout);
}
