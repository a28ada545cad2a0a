// Calls that survive `report_fatal_error`, and on Linux a crash too. LLVM ends the process when its fatal error handler
// returns, so the handler and the call are a few lines of IR that LLVM compiles once a process.
import * as sys from "@llvm-ts/llvm-sys";
import { CATCHES_CRASHES, GUARD_SOURCE, REASON_BYTES } from "./guard-source.js";
import { HAS_SIDE_STACK, SIDE_STACK_BYTES, SIDE_STACK_SOURCE } from "./side-stack.js";
import { parseNative } from "./snippet.js";

/**
 * LLVM gave up, or crashed, in the middle of a pass. No destructor ran, so if the pass was working on your module, its
 * context is now disposed, and using it throws. If it was working on a copy, nothing is lost. The message says which.
 */
export class FatalError extends sys.LLVMError {
  override readonly name: string = "FatalError";

  constructor(message: string) {
    super("fatal", message);
  }
}

/** An integer, a handle, or memory that the callee may read and write. */
type Word = number | bigint | ArrayBufferView;
type Caller = (name: string, args: readonly Word[]) => bigint;

/** A string as an argument of `guarded`. */
export function cString(text: string): Uint8Array {
  return Buffer.from(`${text}\0`);
}

/** Compiles the guard and lists it among LLVM's symbols, where other threads find it. Nothing of it is ever freed. */
function install(): void {
  if (sys.LLVMInitializeNativeTarget() || sys.LLVMInitializeNativeAsmPrinter()) return;
  const jit: sys.LLVMOrcLLJITRef[] = [sys.NULL];
  if (sys.takeError(sys.LLVMOrcCreateLLJIT(jit, sys.NULL))) return;
  const source = HAS_SIDE_STACK ? GUARD_SOURCE + SIDE_STACK_SOURCE : GUARD_SOURCE;
  const module = parseNative(sys.LLVMContextCreate(), source, "guard") as sys.LLVMModuleRef;
  const safeModule = sys.LLVMOrcCreateNewThreadSafeModule(module, sys.LLVMOrcCreateNewThreadSafeContext());
  if (sys.takeError(sys.LLVMOrcLLJITAddLLVMIRModule(jit[0]!, sys.LLVMOrcLLJITGetMainJITDylib(jit[0]!), safeModule)))
    return;
  const addressOf = (name: string): number => {
    const address = new BigUint64Array(1);
    return sys.takeError(sys.LLVMOrcLLJITLookup(jit[0]!, address, name)) ? 0 : Number(address[0]);
  };
  const start = addressOf("llvm_ts_start");
  if (!start) return;
  sys.functionAt(start, "void", ["pointer"])(cString(sys.library().path));
  sys.LLVMInstallFatalErrorHandler(addressOf("llvm_ts_fail"));
  if (HAS_SIDE_STACK) for (const name of ["llvm_ts_aside", "llvm_ts_relay"]) sys.LLVMAddSymbol(name, addressOf(name));
  const names = ["handler", "find", "adopt", "release", ...(CATCHES_CRASHES ? ["catch_crashes"] : []), "call"];
  for (const name of names) sys.LLVMAddSymbol(`llvm_ts_${name}`, addressOf(`llvm_ts_${name}`));
  applySignalChoice();
}

let wantsSignals: boolean | undefined;

function applySignalChoice(): void {
  const address = sys.LLVMSearchForAddressOfSymbol("llvm_ts_catch_crashes");
  const isWanted = wantsSignals ?? process.env.LLVM_TS_SIGNAL_HANDLERS !== "0";
  if (address) sys.functionAt(address, "void", ["int32"])(Number(isWanted));
}

/** Installs or removes the signal handlers, for all threads. */
export function chooseSignalHandlers(isWanted: boolean): void {
  wantsSignals = isWanted;
  caller ??= connect();
  sys.withProcessLock(applySignalChoice);
}

/** The native functions that make a thread's end the end of a child process, where the system has them. */
export function reaperAddresses(): { adopt: sys.Address; release: sys.Address } | undefined {
  if ((caller ??= connect()) === callDirectly) return undefined;
  return {
    adopt: sys.LLVMSearchForAddressOfSymbol("llvm_ts_adopt"),
    release: sys.LLVMSearchForAddressOfSymbol("llvm_ts_release"),
  };
}

/** For Windows, whose `longjmp` unwinds, and for systems that forbid a JIT. */
function callDirectly(name: string, args: readonly Word[]): bigint {
  return BigInt((sys as unknown as Record<string, (...args: Word[]) => number | bigint | void>)[name]!(...args) ?? 0);
}

function connect(): Caller {
  const entry = sys.withProcessLock(() => {
    if (process.platform !== "win32" && !sys.LLVMSearchForAddressOfSymbol("llvm_ts_call")) install();
    return sys.LLVMSearchForAddressOfSymbol("llvm_ts_call");
  });
  if (!entry) return callDirectly;
  const find = sys.functionAt(sys.LLVMSearchForAddressOfSymbol("llvm_ts_find"), "address", ["pointer"]);
  const call = sys.functionAt(
    entry,
    "uint64",
    Array.from({ length: 9 }, () => "pointer" as const),
  );
  const addresses = new Map<string, number>();
  const reason = Buffer.alloc(REASON_BYTES);
  return (name, args) => {
    let address = addresses.get(name);
    if (!address) addresses.set(name, (address = find(cString(name)) || sys.LLVMSearchForAddressOfSymbol(name)));
    if (!address) return callDirectly(name, args);
    reason[0] = 0;
    const result = call(reason, address, ...Array.from({ length: 7 }, (_, index) => args[index] ?? null));
    if (reason[0]) throw new FatalError(reason.toString("utf8", "LLVM ERROR: ".length, reason.indexOf(0)).trim());
    return result;
  };
}

let caller: Caller | undefined;

/** Calls a function of the C API with up to seven words, and gives all 64 bits of its result. Throws `FatalError`. */
export function guarded(name: keyof typeof sys & `LLVM${string}`, ...args: Word[]): bigint {
  return (caller ??= connect())(name, args);
}

/** Sets, or with 0 clears, the native function that hears of fatal errors outside `guarded`. */
export function setUnguardedHandler(handler: sys.Address): void {
  if ((caller ??= connect()) !== callDirectly) {
    sys.writeHandles(sys.LLVMSearchForAddressOfSymbol("llvm_ts_handler"), [handler]);
    return;
  }
  sys.LLVMResetFatalErrorHandler();
  if (handler) sys.LLVMInstallFatalErrorHandler(handler);
}

/** `guarded`, for a function that gives a pointer. */
export function guardedHandle<T extends number = sys.Address>(name: Parameters<typeof guarded>[0], ...args: Word[]): T {
  return Number(guarded(name, ...args)) as T;
}

let sideStack: sys.Address = 0;
let findInLibrary: ((name: Uint8Array) => number) | undefined;

/** Whether `guardedAside` can be called here. */
export function canCallAside(): boolean {
  return (caller ??= connect()) !== callDirectly && sys.LLVMSearchForAddressOfSymbol("llvm_ts_aside") !== 0;
}

/** `guardedHandle` for a call in `context` that leaves the context usable if it fails, though not fit to be freed. */
export function guardedAside<T extends number = sys.Address>(
  context: sys.LLVMContextRef,
  name: Parameters<typeof guarded>[0],
  ...args: [Word, Word, Word, Word]
): T {
  findInLibrary ??= sys.functionAt(sys.LLVMSearchForAddressOfSymbol("llvm_ts_find"), "address", ["pointer"]);
  const callee = findInLibrary(cString(name));
  const [handler, data] = [sys.LLVMContextGetDiagnosticHandler(context), sys.LLVMContextGetDiagnosticContext(context)];
  const stack = sideStack || sys.allocate(SIDE_STACK_BYTES);
  sideStack = 0;
  sys.writeHandles(stack, [handler, data]);
  sys.LLVMContextSetDiagnosticHandler(context, sys.LLVMSearchForAddressOfSymbol("llvm_ts_relay"), stack);
  try {
    const result = caller!("llvm_ts_aside", [stack, callee, ...args]);
    // Only a stack whose call has returned is used again.
    sideStack = stack;
    return Number(result) as T;
  } finally {
    sys.LLVMContextSetDiagnosticHandler(context, handler, data);
  }
}
