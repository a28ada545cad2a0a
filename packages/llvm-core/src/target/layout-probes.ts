// What the C API has no accessor for in a data layout, learned by watching LLVM use it. The layout must be well formed.
import * as sys from "@llvm-ts/llvm-sys";
import { parseNative, quote } from "../native/snippet.js";
import { withScratchContext } from "./scratch.js";

/** The widest integer type. */
const MAX_BITS = 2 ** 23;

function withProbe<T>(
  layout: string,
  text: string,
  read: (module: sys.LLVMModuleRef, entry: sys.LLVMBasicBlockRef) => T,
): T {
  return withScratchContext((context) => {
    const module = parseNative(context, `target datalayout = ${quote(layout)} ${text}`, "probe") as sys.LLVMModuleRef;
    return read(module, sys.LLVMGetEntryBasicBlock(sys.LLVMGetFirstFunction(module)));
  });
}

/** `instcombine` casts every index of a GEP to the index type, which is no wider than the pointer. */
export function probeIndexSize(layout: string, addressSpace: number, pointerBits: number): number {
  const [pointer, index] = [`ptr addrspace(${addressSpace})`, `i${Math.min(pointerBits, MAX_BITS)}`];
  const text = `define ${pointer} @f(${pointer} %p, ${index} %i) {
    %q = getelementptr i8, ${pointer} %p, ${index} %i  ret ${pointer} %q }`;
  return withProbe(layout, text, (module, entry) => {
    const options = sys.LLVMCreatePassBuilderOptions();
    sys.takeError(sys.LLVMRunPasses(module, "instcombine<no-verify-fixpoint>", sys.NULL, options));
    sys.LLVMDisposePassBuilderOptions(options);
    const gep = sys.LLVMGetOperand(sys.LLVMGetLastInstruction(entry), 0);
    return sys.LLVMGetIntTypeWidth(sys.LLVMTypeOf(sys.LLVMGetOperand(gep, 1)));
  });
}

/** The parser reads `addrspace("A")` as the layout's address space for allocas. */
export function probeAllocaAddressSpace(layout: string): number {
  return withProbe(layout, `define void @f() { alloca i8, addrspace("A")  ret void }`, (_, entry) =>
    sys.LLVMGetPointerAddressSpace(sys.LLVMTypeOf(sys.LLVMGetFirstInstruction(entry))),
  );
}
