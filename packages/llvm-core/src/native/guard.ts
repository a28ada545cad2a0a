// Calls that survive `report_fatal_error`. LLVM ends the process when its fatal error handler returns, and JavaScript
// cannot jump out of native frames, so the handler and the call are a few lines of IR that LLVM compiles once a process.
import * as sys from "@llvm-ts/llvm-sys";
import { parseNative } from "./snippet.js";

/**
 * LLVM gave up in the middle of a call. No destructor ran, so what the call was working on, and the context of that,
 * must be neither used nor freed.
 */
export class FatalError extends sys.LLVMError {
  override readonly name: string = "FatalError";

  constructor(message: string) {
    super("fatal", message);
  }
}

const REASON_BYTES = 2048;
const KEY = process.platform === "darwin" ? "i64" : "i32";

/** Each thread keeps its innermost frame, a reason's buffer and a `jmp_buf`, under one key. */
const SOURCE = `
%frame = type { ptr, [128 x i64] }
@key = internal global ${KEY} 0
@library = internal global ptr null
@llvm_ts_handler = global ptr null
@format = private constant [16 x i8] c"LLVM ERROR: %s\\0A\\00"

declare i32 @pthread_key_create(ptr, ptr)
declare ptr @pthread_getspecific(${KEY})
declare i32 @pthread_setspecific(${KEY}, ptr)
declare i32 @_setjmp(ptr) returns_twice
declare void @_longjmp(ptr, i32) noreturn
declare ptr @dlopen(ptr, i32)
declare ptr @dlsym(ptr, ptr)
declare i32 @dprintf(i32, ptr, ...)
declare i32 @snprintf(ptr, i64, ptr, ...)

define void @llvm_ts_start(ptr %path) {
  call i32 @pthread_key_create(ptr @key, ptr null)
  %library = call ptr @dlopen(ptr %path, i32 1)
  store ptr %library, ptr @library
  ret void
}

define ptr @llvm_ts_find(ptr %name) {
  %library = load ptr, ptr @library
  %address = call ptr @dlsym(ptr %library, ptr %name)
  ret ptr %address
}

define void @llvm_ts_fail(ptr %reason) {
  %key = load ${KEY}, ptr @key
  %frame = call ptr @pthread_getspecific(${KEY} %key)
  %unguarded = icmp eq ptr %frame, null
  br i1 %unguarded, label %report, label %jump
report:
  %handler = load ptr, ptr @llvm_ts_handler
  %unheard = icmp eq ptr %handler, null
  br i1 %unheard, label %print, label %forward
forward:
  call void %handler(ptr %reason)
  ret void
print:
  call i32 (i32, ptr, ...) @dprintf(i32 2, ptr @format, ptr %reason)
  ret void
jump:
  %buffer = load ptr, ptr %frame
  call i32 (ptr, i64, ptr, ...) @snprintf(ptr %buffer, i64 ${REASON_BYTES}, ptr @format, ptr %reason)
  %state = getelementptr %frame, ptr %frame, i32 0, i32 1
  call void @_longjmp(ptr %state, i32 1)
  unreachable
}

define i64 @llvm_ts_call(ptr %buffer, ptr %callee, ptr %a, ptr %b, ptr %c, ptr %d, ptr %e, ptr %f, ptr %g) {
entry:
  %frame = alloca %frame, align 16
  store ptr %buffer, ptr %frame
  %key = load ${KEY}, ptr @key
  %outer = call ptr @pthread_getspecific(${KEY} %key)
  call i32 @pthread_setspecific(${KEY} %key, ptr %frame)
  %state = getelementptr %frame, ptr %frame, i32 0, i32 1
  %jumped = call i32 @_setjmp(ptr %state) returns_twice
  %first = icmp eq i32 %jumped, 0
  br i1 %first, label %run, label %done
run:
  %value = call i64 %callee(ptr %a, ptr %b, ptr %c, ptr %d, ptr %e, ptr %f, ptr %g)
  br label %done
done:
  %result = phi i64 [ %value, %run ], [ 0, %entry ]
  call i32 @pthread_setspecific(${KEY} %key, ptr %outer)
  ret i64 %result
}`;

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
  const module = parseNative(sys.LLVMContextCreate(), SOURCE, "guard") as sys.LLVMModuleRef;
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
  for (const name of ["llvm_ts_handler", "llvm_ts_find", "llvm_ts_call"]) sys.LLVMAddSymbol(name, addressOf(name));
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
    if (!address) addresses.set(name, (address = find(cString(name))));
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
