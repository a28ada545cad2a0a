// Copies plain arrays in and out of calls. koffi can do it too, but takes some 500 ns for one element, and crashes on
// a few hundred thousand.
import { addressOf } from "./memory.js";
import type { NativeFunction } from "./native-types.js";

// A stack of 32-bit words, since a callback may call LLVM again. Its ArrayBuffer is off the heap and never moves.
const scratch = new Uint32Array(2048);
let scratchAddress = 0;
let top = 0;

const wordsPerElement: Record<string, number> = { "address*": 2, "uint32*": 1 };

/** Wraps `call` if any of its parameters is an array of handles, sizes or `unsigned`s. */
export function withFastArrays(call: NativeFunction, parameterTypes: readonly string[]): NativeFunction {
  return parameterTypes.reduce((inner, type, index) => {
    const words = wordsPerElement[type];
    return words === undefined ? inner : withArrayAt(inner, index, words);
  }, call);
}

function withArrayAt(call: NativeFunction, index: number, words: number): NativeFunction {
  scratchAddress ||= addressOf(scratch);
  return (...args) => {
    const array: unknown = args[index];
    if (!Array.isArray(array)) return call(...args);
    const before = top;
    const isShort = before + 2 * array.length < scratch.length;
    const buffer = isShort ? scratch : new Uint32Array(new ArrayBuffer(4 * words * array.length));
    const start = isShort ? before : 0;
    if (!copyIn(array, buffer, start, words)) return call(...args);
    args[index] = isShort ? scratchAddress + 4 * start : addressOf(buffer);
    if (isShort) top = start + 2 * array.length;
    try {
      const result: unknown = call(...args);
      copyOut(array, buffer, start, words);
      return result;
    } finally {
      top = before;
    }
  };
}

/** Fails for an array that holds anything unusual, which is then left to koffi. */
function copyIn(array: unknown[], buffer: Uint32Array, start: number, words: number): boolean {
  for (let i = 0; i < array.length; i++) {
    const element = array[i];
    if (typeof element !== "number" || !(element >= 0)) return false;
    buffer[start + i * words] = element;
    if (words === 2) buffer[start + 2 * i + 1] = element / 2 ** 32;
  }
  return true;
}

function copyOut(array: unknown[], buffer: Uint32Array, start: number, words: number): void {
  for (let i = 0; i < array.length; i++) {
    const low = buffer[start + i * words]!;
    const element = words === 2 ? low + buffer[start + 2 * i + 1]! * 2 ** 32 : low;
    // An array that only goes in may be frozen.
    if (element !== array[i]) array[i] = element;
  }
}
