// The C API's recurring idioms: strings with a length, lists that are filled in, and linked lists.
import * as sys from "@llvm-ts/llvm-sys";

/** Room for an `unsigned` or a `size_t`. koffi passes a typed array eight times as fast as a plain one. */
const lengthOut = new Uint32Array(2);

/** The string of a function that reports its length through its last argument. */
export function sizedString<H>(read: (handle: H, length: Uint32Array) => number, handle: H): string {
  const address = read(handle, lengthOut);
  return lengthOut[0] ? sys.readString(address, lengthOut[0]) : "";
}

/** The handles of a function that fills an array of a known size. */
export function filled<H, R extends number>(fill: (handle: H, into: R[]) => void, handle: H, count: number): R[] {
  // oxlint-disable-next-line no-new-array
  const into = new Array<R>(count).fill(0 as R);
  if (count > 0) fill(handle, into);
  return into;
}

/** The members of one of LLVM's linked lists. */
export function chain<H extends number>(first: H, next: (handle: H) => H): H[] {
  const handles: H[] = [];
  for (let handle = first; handle; handle = next(handle)) handles.push(handle);
  return handles;
}

export function nameOf(value: sys.LLVMValueRef): string {
  return sizedString(sys.LLVMGetValueName2, value);
}

export function setName(value: sys.LLVMValueRef, name: string): void {
  sys.LLVMSetValueName2(value, name, Buffer.byteLength(name));
}

/** A block is a value at the same address, so both of its handles are the same number. */
export function asBlock(value: sys.LLVMValueRef): sys.LLVMBasicBlockRef {
  return value as number as sys.LLVMBasicBlockRef;
}

export function blockAsValue(block: sys.LLVMBasicBlockRef): sys.LLVMValueRef {
  return block as number as sys.LLVMValueRef;
}

export function blocksOf(fn: sys.LLVMValueRef): sys.LLVMBasicBlockRef[] {
  return chain(sys.LLVMGetFirstBasicBlock(fn), sys.LLVMGetNextBasicBlock);
}

export function instructionsOf(block: sys.LLVMBasicBlockRef): sys.LLVMValueRef[] {
  return chain(sys.LLVMGetFirstInstruction(block), sys.LLVMGetNextInstruction);
}

/** One entry per use. */
export function usersOf(value: sys.LLVMValueRef): sys.LLVMValueRef[] {
  return chain(sys.LLVMGetFirstUse(value), sys.LLVMGetNextUse).map((use) => sys.LLVMGetUser(use));
}

/** LLVM's own operands, in its own order. */
export function nativeOperandsOf(user: sys.LLVMValueRef): sys.LLVMValueRef[] {
  const operands: sys.LLVMValueRef[] = [];
  for (let index = 0, count = sys.LLVMGetNumOperands(user); index < count; index++) {
    operands.push(sys.LLVMGetOperand(user, index));
  }
  return operands;
}

/** Every function, variable, alias and ifunc of a module. */
export function globalsOf(module: sys.LLVMModuleRef): sys.LLVMValueRef[] {
  return [
    ...chain(sys.LLVMGetFirstGlobal(module), sys.LLVMGetNextGlobal),
    ...chain(sys.LLVMGetFirstFunction(module), sys.LLVMGetNextFunction),
    ...chain(sys.LLVMGetFirstGlobalAlias(module), sys.LLVMGetNextGlobalAlias),
    ...chain(sys.LLVMGetFirstGlobalIFunc(module), sys.LLVMGetNextGlobalIFunc),
  ];
}

export function printValue(value: sys.LLVMValueRef): string {
  return sys.takeMessage(sys.LLVMPrintValueToString(value));
}

/** Prints a parentless copy, which costs the instruction's size and not its module's. Only for atomic accesses: others may need their module. */
export function printDetached(instruction: sys.LLVMValueRef): string {
  const copy = sys.LLVMInstructionClone(instruction);
  const text = printValue(copy);
  sys.LLVMDeleteInstruction(copy);
  return text;
}

/** Little-endian 64-bit words of a number that is not negative. */
export function toWords(value: bigint, bits: number): BigUint64Array {
  const count = Math.ceil(bits / 64);
  const digits = value.toString(16).padStart(count * 16, "0");
  return BigUint64Array.from({ length: count }, (_, index) =>
    BigInt(`0x${digits.slice((count - index - 1) * 16, (count - index) * 16)}`),
  );
}

/** The bytes of a function that reports their number through its last argument. */
export function sizedBytes<H>(read: (handle: H, length: Uint32Array) => number, handle: H): Uint8Array {
  const address = read(handle, lengthOut);
  return lengthOut[0] ? sys.readBytes(address, lengthOut[0]) : new Uint8Array(0);
}

/** A value's name, byte for byte, since LLVM does not insist on UTF-8. */
export function nameBytes(value: sys.LLVMValueRef): Uint8Array {
  return sizedBytes(sys.LLVMGetValueName2, value);
}

export function setNameBytes(value: sys.LLVMValueRef, name: Uint8Array): void {
  if (name.length > 0) sys.LLVMSetValueName2(value, name, name.length);
}

/** Gives `to` the name of `from`, which is left without one. */
export function moveName(from: sys.LLVMValueRef, to: sys.LLVMValueRef): void {
  const name = nameBytes(from);
  if (name.length === 0) return;
  sys.LLVMSetValueName2(from, null, 0);
  setNameBytes(to, name);
}
