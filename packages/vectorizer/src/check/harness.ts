// Runs compiled code in a fenced piece of memory, and comes back from its crashes and endless loops.
import { constants } from "node:os";
import * as llvm from "@llvm-ts/llvm-core";

/** The start of the arena holds a hash of the calls to stubs, then the heap's next address and its end. */
export const HEADER = { trace: 0, heapNext: 8, heapEnd: 16, size: 64 } as const;

/** Every name that the harness defines starts so. */
export const HARNESS_PREFIX = "harness.";

/** One call's nanoseconds, or the signal that ended it. */
export type Ending = number | NodeJS.Signals;

const SIGNALS = ["SIGSEGV", "SIGBUS", "SIGFPE", "SIGILL", "SIGTRAP", "SIGALRM"] as const;
const CLOCK_MONOTONIC_RAW = 4;
const { MAP_PRIVATE_ANONYMOUS, SIG_SETMASK } =
  process.platform === "darwin"
    ? { MAP_PRIVATE_ANONYMOUS: 0x1002, SIG_SETMASK: 3 }
    : { MAP_PRIVATE_ANONYMOUS: 0x22, SIG_SETMASK: 2 };

/** No 32-bit index into the arena reaches past this much unmapped memory on either side. */
const FENCE_BYTES = 2 ** 35;

const SOURCE = `
@jump = internal global [128 x i64] zeroinitializer, align 16
@caught = internal global i32 0
@is_running = internal global i1 false
@origin = internal global ptr null
@opened = internal global i64 0
@zeros = internal constant [128 x i8] zeroinitializer, align 8
@${HARNESS_PREFIX}doubt = global i8 0

declare ptr @mmap(ptr, i64, i32, i32, i32, i64)
declare i32 @mprotect(ptr, i64, i32)
declare ptr @memcpy(ptr, ptr, i64)
declare ptr @signal(i32, ptr)
declare i32 @sigprocmask(i32, ptr, ptr)
declare i32 @setitimer(i32, ptr, ptr)
declare i32 @clock_gettime(i32, ptr)
declare i32 @_setjmp(ptr) returns_twice
declare void @_exit(i32) noreturn
declare void @_longjmp(ptr, i32) noreturn
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define ptr @reserve() {
  %start = call ptr @mmap(ptr null, i64 ${2 * FENCE_BYTES}, i32 0, i32 ${MAP_PRIVATE_ANONYMOUS}, i32 -1, i64 0)
  %origin = getelementptr i8, ptr %start, i64 ${FENCE_BYTES}
  store ptr %origin, ptr @origin
  ret ptr %origin
}

define i32 @open_arena(i64 %size) {
  %origin = load ptr, ptr @origin
  %opened = load i64, ptr @opened
  call i32 @mprotect(ptr %origin, i64 %opened, i32 0)
  store i64 %size, ptr @opened
  %status = call i32 @mprotect(ptr %origin, i64 %size, i32 3)
  ret i32 %status
}

define internal void @escape(i32 %signal) {
  %is_running = load volatile i1, ptr @is_running
  store volatile i1 false, ptr @is_running
  br i1 %is_running, label %back, label %lost
back:
  store volatile i32 %signal, ptr @caught
  call void @_longjmp(ptr @jump, i32 1)
  unreachable
lost:
  call void @_exit(i32 1)
  unreachable
}

define void @catch(i32 %signal, i1 %on) {
  %handler = select i1 %on, ptr @escape, ptr null
  call ptr @signal(i32 %signal, ptr %handler)
  ret void
}

define internal i64 @now() {
  %time = alloca [2 x i64]
  call i32 @clock_gettime(i32 ${CLOCK_MONOTONIC_RAW}, ptr %time)
  %seconds = load i64, ptr %time
  %rest = getelementptr i64, ptr %time, i64 1
  %nanoseconds = load i64, ptr %rest
  %whole = mul i64 %seconds, 1000000000
  %now = add i64 %whole, %nanoseconds
  ret i64 %now
}

; Code that reads a stack slot before it writes it then finds the same in both versions.
define internal void @scrub_stack() {
  %slots = alloca [16384 x i8]
  call void @llvm.memset.p0.i64(ptr %slots, i8 0, i64 16384, i1 true)
  ret void
}

; Code that overruns an array on its stack then hits the cushion, and not our frames.
define internal i64 @time(ptr %driver, ptr %frame, i64 %count, ptr %input) {
  %cushion = alloca [262144 x i8]
  store volatile i8 0, ptr %cushion
  call void @scrub_stack()
  %origin = load ptr, ptr @origin
  %size = load i64, ptr @opened
  call ptr @memcpy(ptr %origin, ptr %input, i64 %size)
  %start = call i64 @now()
  call void %driver(ptr %frame, i64 %count)
  %end = call i64 @now()
  %taken = sub i64 %end, %start
  ret i64 %taken
}

; Gives the nanoseconds taken, or the negated number of a signal.
define double @run(ptr %driver, ptr %frame, i64 %count, ptr %input, ptr %output, ptr %timer) {
  %origin = load ptr, ptr @origin
  %size = load i64, ptr @opened
  %escaped = call i32 @_setjmp(ptr @jump) returns_twice
  %is_first = icmp eq i32 %escaped, 0
  br i1 %is_first, label %call, label %failed
call:
  store volatile i1 true, ptr @is_running
  call i32 @setitimer(i32 0, ptr %timer, ptr null)
  %taken = call i64 @time(ptr %driver, ptr %frame, i64 %count, ptr %input)
  call i32 @setitimer(i32 0, ptr @zeros, ptr null)
  store volatile i1 false, ptr @is_running
  call ptr @memcpy(ptr %output, ptr %origin, i64 %size)
  %nanoseconds = sitofp i64 %taken to double
  ret double %nanoseconds
failed:
  call i32 @setitimer(i32 0, ptr @zeros, ptr null)
  call i32 @sigprocmask(i32 ${SIG_SETMASK}, ptr @zeros, ptr null)
  %signal = load volatile i32, ptr @caught
  %negated = sub i32 0, %signal
  %result = sitofp i32 %negated to double
  ret double %result
}

define void @${HARNESS_PREFIX}trace(i64 %value) {
  %origin = load ptr, ptr @origin
  %old = load i64, ptr %origin
  %mixed = mul i64 %old, 1099511628211
  %new = add i64 %mixed, %value
  store i64 %new, ptr %origin
  ret void
}

define ptr @${HARNESS_PREFIX}allocate(i64 %size) {
  %origin = load ptr, ptr @origin
  %next_slot = getelementptr i8, ptr %origin, i64 ${HEADER.heapNext}
  %end_slot = getelementptr i8, ptr %origin, i64 ${HEADER.heapEnd}
  %next = load i64, ptr %next_slot
  %end = load i64, ptr %end_slot
  %left = sub i64 %end, %next
  %fits = icmp ult i64 %size, %left
  %padded = add i64 %size, 16
  %rounded = and i64 %padded, -16
  %taken = select i1 %fits, i64 %rounded, i64 0
  %following = add i64 %next, %taken
  store i64 %following, ptr %next_slot
  %address = select i1 %fits, i64 %next, i64 0
  %block = inttoptr i64 %address to ptr
  ret ptr %block
}`;

/** What one run starts from. */
export interface Input {
  /** The whole arena, a multiple of the page size long. */
  memory: Uint8Array;
  /** Where in it the arguments are. */
  frame: number;
}

type Run = (driver: bigint, frame: bigint, count: number, ...memory: ArrayBufferView[]) => number;

/** There is one for each process, since it takes over signals. */
export class Harness {
  readonly jit: llvm.JIT = new llvm.JIT();
  /** The address of the arena. */
  readonly origin: bigint;
  /** What instrumented code sets when it does something whose result LLVM leaves open. */
  readonly doubt: llvm.JITGlobal;
  readonly #run: Run;
  readonly #catch: (signal: number, on: boolean) => void;
  #openedBytes: number = 0;

  constructor() {
    if (process.platform === "win32") throw new Error("running code needs POSIX signals, which Windows lacks");
    using context = new llvm.Context();
    this.jit.addModule(context.parseModule(SOURCE));
    this.origin = this.jit.getFunction<() => bigint>("reserve")();
    this.doubt = this.jit.getGlobal(`${HARNESS_PREFIX}doubt`);
    this.#run = this.jit.getFunction<Run>("run");
    this.#catch = this.jit.getFunction("catch");
  }

  /** Signals are caught until the result is disposed. Compile nothing meanwhile: LLVM's own crash would go astray. */
  catchSignals(): Disposable {
    const set = (on: boolean): void => {
      for (const signal of SIGNALS) this.#catch(constants.signals[signal], on);
    };
    set(true);
    return { [Symbol.dispose]: () => set(false) };
  }

  /** Calls a driver's function `count` times, and leaves the arena as it then is in `output`. */
  run(driver: bigint, { memory, frame }: Input, output: Uint8Array, limitMs: number, count: number = 1): Ending {
    if (memory.length !== this.#openedBytes) {
      if (this.jit.getFunction("open_arena")(memory.length) !== 0) throw new Error("the system gave no memory for it");
      this.#openedBytes = memory.length;
    }
    const timer = BigInt64Array.of(0n, 0n, BigInt(Math.floor(limitMs / 1000)), BigInt((limitMs % 1000) * 1000));
    const result = this.#run(driver, this.origin + BigInt(frame), count, memory, output, timer);
    return result >= 0 ? result : SIGNALS.find((signal) => constants.signals[signal] === -result)!;
  }
}
