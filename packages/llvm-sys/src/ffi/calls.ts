// Calls across the boundary by address: from JavaScript to native code, and back.
import { LLVMError } from "../errors.js";
import { type Callbacks, callbackSignatures } from "../generated/types.js";
import { koffi } from "../library/koffi.js";
import type { Address } from "./handles.js";
import {
  type NativeArgument,
  type NativeFunction,
  type NativeResults,
  type NativeType,
  prototypeOf,
} from "./native-types.js";

/** A JavaScript function that native code can call. A process can have 8,192 at a time. */
export interface Callback extends Disposable {
  /** The function pointer, valid until `dispose()`. */
  readonly address: Address;
  /** Frees the callback's slot. Native code must not call it afterwards. */
  dispose(): void;
}

/** koffi gives a 64-bit integer as a number where it fits, and a null pointer as `null`. */
function isWide(type: string): boolean {
  return type === "int64" || type === "uint64" || type === "pointer";
}

/** Makes the native function at `address` callable. Nothing can check that the signature is the right one. */
export function functionAt<Result extends NativeType, const Parameters extends readonly NativeType[]>(
  address: Address | bigint,
  resultType: Result,
  parameterTypes: Parameters,
): (...args: { -readonly [I in keyof Parameters]: NativeArgument<Parameters[I]> }) => NativeResults[Result];
export function functionAt(
  address: Address | bigint,
  resultType: NativeType,
  parameterTypes: readonly NativeType[],
): NativeFunction {
  if (!address) throw new LLVMError("null-address", "functionAt needs the address of a function, but got null.");
  const call = koffi().decode(BigInt(address), prototypeOf(resultType, parameterTypes)) as NativeFunction;
  return isWide(resultType) ? (...args) => BigInt(call(...args) ?? 0) : call;
}

/** Gives `fn` an address, as one of llvm-c's callback typedefs. If it throws, native code runs on with a zero result. */
export function registerCallback<Name extends keyof Callbacks>(typeName: Name, fn: Callbacks[Name]): Callback;
/** Gives `fn` an address, with an explicit signature. */
export function registerCallback<Result extends NativeType, const Parameters extends readonly NativeType[]>(
  resultType: Result,
  parameterTypes: Parameters,
  fn: (...args: { -readonly [I in keyof Parameters]: NativeResults[Parameters[I]] }) => NativeArgument<Result>,
): Callback;
export function registerCallback(
  name: string,
  second: NativeFunction | readonly string[],
  third?: NativeFunction,
): Callback {
  if (typeof second !== "function") return register(name, second, third!);
  if (!Object.hasOwn(callbackSignatures, name)) {
    throw new LLVMError("unknown-native-type", `${name} is not a callback type of llvm-c. Give its signature instead.`);
  }
  const [result, ...parameters] = callbackSignatures[name as keyof Callbacks].split(" ");
  return register(result!, parameters, second);
}

function register(result: string, parameters: readonly string[], fn: NativeFunction): Callback {
  const type = koffi().pointer(prototypeOf(result, parameters));
  let pointer: bigint | undefined = koffi().register(adapt(result, parameters, fn), type);
  const dispose = (): void => {
    if (pointer !== undefined) koffi().unregister(pointer);
    pointer = undefined;
  };
  return { address: Number(pointer), dispose, [Symbol.dispose]: dispose };
}

function adapt(result: string, parameters: readonly string[], fn: NativeFunction): NativeFunction {
  if (![result, ...parameters].includes("LLVMBool") && !parameters.some(isWide)) return fn;
  const convert = (value: number | bigint | null, index: number): unknown => {
    const type = parameters[index]!;
    if (type === "LLVMBool") return value !== 0;
    return isWide(type) ? BigInt(value ?? 0) : value;
  };
  return (...args) => {
    const value: unknown = fn(...args.map(convert));
    return result === "LLVMBool" ? Number(Boolean(value)) : value;
  };
}
