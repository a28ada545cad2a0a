// Calls from JavaScript to an address, and addresses for JavaScript functions.
import * as sys from "@llvm-ts/llvm-sys";
import { UsageError } from "../support/errors.js";
import { compileText } from "./compile.js";
import { crossing, fail, settle, underNative } from "./crossing.js";
import { JITError } from "./error.js";
import type { Session } from "./session.js";
import type { Shape } from "./shape.js";
import { assertCrosses, type Signature } from "./signature.js";
import { callbackThunk, callThunk, directTypes, layOutFrame } from "./thunks.js";
import { fits, misfit, readValue, writeValue } from "./values.js";

export type AnyFunction = (...args: unknown[]) => unknown;

/** A native function, ready to call. */
export interface Entry {
  readonly signature: Signature;
  /** The parameters that the caller has to check. An `invoke` that fills a frame checks them as it goes. */
  readonly unchecked: readonly Shape[];
  readonly invoke: AnyFunction;
}

/** An address that native code can call. */
export interface NativeCallback {
  readonly address: sys.Address;
  free(): void;
}

/** The arguments of the thunk calls in progress. A frame holds only the addresses of their typed arrays. */
const inUse: unknown[][] = [];

function argumentName(name: string, index: number): string {
  return `argument ${index + 1} of "${name}"`;
}

/** A function that checks its arguments and calls what `resolve` gives, which is asked again when the epoch moves. */
export function callable(name: string, clock: { readonly epoch: number }, resolve: () => Entry): AnyFunction {
  let epoch = clock.epoch;
  let entry = resolve();
  const call = (...args: unknown[]): unknown => {
    while (epoch !== clock.epoch) {
      const now = clock.epoch;
      entry = resolve();
      epoch = now;
    }
    const { signature, unchecked, invoke } = entry;
    if (args.length !== signature.params.length) {
      const { length } = signature.params;
      const wanted = `${length} argument${length === 1 ? "" : "s"}`;
      throw new UsageError(`"${name}" is ${signature.text}, so it takes ${wanted}, but got ${args.length}.`);
    }
    for (let index = 0; index < unchecked.length; index++) {
      if (!fits(unchecked[index]!, args[index]))
        throw misfit(unchecked[index]!, args[index], argumentName(name, index));
    }
    const result = invoke(...args);
    if (crossing.unsettled) settle();
    return result;
  };
  return Object.defineProperty(call, "name", { value: name });
}

/** Calls a constructor or a destructor. The caller settles after the last, so that an exception skips none. */
export function callHook(address: sys.Address, argument: sys.Address = 0): void {
  sys.functionAt(address, "void", ["address"])(argument);
}

/** Reaches `fn` weakly: koffi keeps a callback until it is freed, and `fn` may hold the JIT whose collection would. */
function weakly(fn: WeakRef<AnyFunction>, fallback: unknown): AnyFunction {
  return (...args) => underNative(() => fn.deref()!(...args), fallback);
}

function disposer(callback: sys.Callback): () => void {
  return () => callback.dispose();
}

function orphanedCall(): bigint {
  const message =
    "native code called a function whose definition was disposed, or replaced by one that it cannot call. " +
    "The call did nothing.";
  fail(new JITError("unresolved-symbol", message));
  return 0n;
}

let trap: sys.Address | undefined;

/** Where a stub points while it has no definition. */
export function trapAddress(): sys.Address {
  return (trap ??= sys.registerCallback("int64", [], orphanedCall).address);
}

export class Bridge {
  /** By their IR. */
  readonly #thunks: Map<string, (target: sys.Address, frame: DataView) => void> = new Map();
  /** The handlers that koffi reaches only weakly. */
  readonly #handlers: Set<AnyFunction> = new Set();

  constructor(private readonly session: Session) {}

  entry(name: string, signature: Signature, address: sys.Address | bigint): Entry {
    assertCrosses(name, signature);
    const shapes = signature.params.map(({ shape }) => shape);
    const direct = directTypes(signature);
    if (direct) {
      return {
        signature,
        unchecked: shapes,
        invoke: sys.functionAt(address, direct[0], direct.slice(1)) as AnyFunction,
      };
    }
    const thunk = this.#thunk(name, signature);
    const { offsets, size } = layOutFrame(signature);
    const names = shapes.map((_, index) => argumentName(name, index));
    // The thunk empties the frame before the call and fills it after, so recursive calls can share it.
    const frame = new DataView(new ArrayBuffer(size));
    const invoke = (...args: unknown[]): unknown => {
      shapes.forEach((shape, index) => writeValue(shape, frame, offsets[index]!, args[index], names[index]!));
      inUse.push(args);
      try {
        thunk(Number(address), frame);
      } finally {
        inUse.pop();
      }
      return readValue(signature.result.shape, frame, 0);
    };
    return { signature, unchecked: [], invoke };
  }

  /** If `fn` throws or gives a wrong result, native code gets zero, and the error waits for the outer call. */
  callback(name: string, signature: Signature, fn: AnyFunction): NativeCallback {
    assertCrosses(name, signature);
    const result = signature.result.shape;
    const what = `the result of "${name}"`;
    const direct = directTypes(signature);
    if (direct) {
      return this.register(direct, (...args) => {
        const value = fn(...args);
        if (result.kind === "void") return undefined;
        if (!fits(result, value)) throw misfit(result, value, what);
        return ArrayBuffer.isView(value) ? BigInt(sys.addressOf(value)) : value;
      });
    }
    const { offsets, size } = layOutFrame(signature);
    const object = compileText(`the thunk of "${name}"`, callbackThunk(signature), this.session.machine);
    const handler = this.register(["void", "address"], (address) => {
      const frame = new DataView(sys.readBytes(address as sys.Address, size).buffer);
      const value = new DataView(new ArrayBuffer(result.size));
      sys.writeBytes(address as sys.Address, value);
      const args = signature.params.map(({ shape }, index) => readValue(shape, frame, offsets[index]!));
      writeValue(result, value, 0, fn(...args), what);
      sys.writeBytes(address as sys.Address, value);
    });
    const image = this.session.link(`the thunk of "${name}"`, [object], new Map([["handler", handler.address]]), [
      "entry",
    ]);
    const free = (): void => {
      image.free();
      handler.free();
    };
    return { address: image.addresses[0]!, free };
  }

  /** Gives `handler` an address, with the types of its result and its parameters. */
  register([result, ...params]: [sys.NativeType, ...sys.NativeType[]], handler: AnyFunction): NativeCallback {
    const guarded = weakly(new WeakRef(handler), result === "pointer" ? null : 0);
    let callback: sys.Callback;
    try {
      callback = sys.registerCallback(result, params, guarded as never);
    } catch (error) {
      const reason = (error as Error).message;
      throw new JITError("jit", `cannot give another JavaScript function an address (${reason}). Dispose unused ones.`);
    }
    const dispose = disposer(callback);
    this.session.cleanups.add(dispose);
    this.#handlers.add(handler);
    const free = (): void => {
      this.#handlers.delete(handler);
      this.session.cleanups.delete(dispose);
      dispose();
    };
    return { address: callback.address, free };
  }

  #thunk(name: string, signature: Signature): (target: sys.Address, frame: DataView) => void {
    const source = callThunk(signature);
    let thunk = this.#thunks.get(source);
    if (!thunk) {
      thunk = sys.functionAt(this.session.load(`the thunk of "${name}"`, source), "void", ["address", "pointer"]);
      this.#thunks.set(source, thunk);
    }
    return thunk;
  }
}
