// The native half of a guarded call, as IR: JavaScript cannot jump out of native frames.
import { constants } from "node:os";

export const REASON_BYTES = 2048;
const KEY = process.platform === "darwin" ? "i64" : "i32";

/** Each thread keeps its innermost frame, a reason's buffer and a `jmp_buf`, under one key. */
const JUMPS = `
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

const { SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV } = constants.signals;
const CRASHES = [SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV];
const CRASH = "LLVM crashed, which is a bug in LLVM";
/** `SA_SIGINFO`, and `SA_NODEFER`, since a jump out of the handler would leave the signal blocked. */
const ACTION_FLAGS = 0x4 | 0x40000000;

/** A crash outside a guarded call goes to whoever had its signal before, such as V8, which traps WebAssembly by it. */
const SIGNALS = `
%action = type { ptr, [16 x i64], i32, ptr }
@ours = private constant %action { ptr @crashed, [16 x i64] zeroinitializer, i32 ${ACTION_FLAGS}, ptr null }
@theirs = internal global [${Math.max(...CRASHES) + 1} x %action] zeroinitializer
@is_installed = internal global [${Math.max(...CRASHES) + 1} x i8] zeroinitializer
@is_catching = internal global i1 false
@crash = private constant [${CRASH.length + 1} x i8] c"${CRASH}\\00"

declare i32 @sigaction(i32, ptr, ptr)
declare i32 @raise(i32)

define internal void @crashed(i32 %signal, ptr %info, ptr %registers) {
  %key = load ${KEY}, ptr @key
  %frame = call ptr @pthread_getspecific(${KEY} %key)
  %guarded = icmp ne ptr %frame, null
  %is_catching = load volatile i1, ptr @is_catching
  %is_ours = and i1 %guarded, %is_catching
  br i1 %is_ours, label %recover, label %foreign
recover:
  call void @llvm_ts_fail(ptr @crash)
  unreachable
foreign:
  %action = getelementptr %action, ptr @theirs, i32 %signal
  %handler = load ptr, ptr %action
  %defaultOrIgnored = icmp ule ptr %handler, inttoptr (i64 1 to ptr)
  br i1 %defaultOrIgnored, label %again, label %forward
forward:
  call void %handler(i32 %signal, ptr %info, ptr %registers)
  ret void
again:
  call i32 @sigaction(i32 %signal, ptr %action, ptr null)
  call i32 @raise(i32 %signal)
  ret void
}

; A handler that was installed over ours may hand signals on to it, so then ours stays, and only hands them on in turn.
define internal void @handle(i32 %signal, i1 %on) {
  %now = alloca %action
  %theirs = getelementptr %action, ptr @theirs, i32 %signal
  %slot = getelementptr i8, ptr @is_installed, i32 %signal
  %is_installed = load i1, ptr %slot
  %is_done = icmp eq i1 %is_installed, %on
  br i1 %is_done, label %done, label %change
change:
  br i1 %on, label %set, label %look
look:
  call i32 @sigaction(i32 %signal, ptr null, ptr %now)
  %handler = load ptr, ptr %now
  %is_ours = icmp eq ptr %handler, @crashed
  br i1 %is_ours, label %set, label %done
set:
  %new = select i1 %on, ptr @ours, ptr %theirs
  %old = select i1 %on, ptr %theirs, ptr null
  call i32 @sigaction(i32 %signal, ptr %new, ptr %old)
  store i1 %on, ptr %slot
  br label %done
done:
  ret void
}

define void @llvm_ts_catch_crashes(i32 %wanted) {
  %on = icmp ne i32 %wanted, 0
  store volatile i1 %on, ptr @is_catching
${CRASHES.map((signal) => `call void @handle(i32 ${signal}, i1 %on)`).join("\n")}
  ret void
}`;

/**
 * A worker that is terminated runs no more JavaScript, and nothing would collect its children. But the system runs the
 * destructors of a thread's keys. Each child gets a key, whose value holds the key above the child's ID.
 */
const REAPER = `
declare i32 @pthread_key_delete(${KEY})
declare i32 @waitpid(i32, ptr, i32)
declare i32 @kill(i32, i32)

define i64 @llvm_ts_adopt(i32 %child) {
  %slot = alloca i64
  store i64 0, ptr %slot
  %status = call i32 @pthread_key_create(ptr %slot, ptr @reap)
  %is_made = icmp eq i32 %status, 0
  br i1 %is_made, label %keep, label %fail
keep:
  %key = load ${KEY}, ptr %slot
  %wide = load i64, ptr %slot
  %high = shl i64 %wide, 32
  %low = zext i32 %child to i64
  %both = or i64 %high, %low
  %value = inttoptr i64 %both to ptr
  call i32 @pthread_setspecific(${KEY} %key, ptr %value)
  ret i64 %wide
fail:
  ret i64 -1
}

define void @llvm_ts_release(i64 %wide) {
  %key = ${KEY === "i64" ? "bitcast" : "trunc"} i64 %wide to ${KEY}
  call i32 @pthread_key_delete(${KEY} %key)
  ret void
}

define internal void @reap(ptr %value) {
  %both = ptrtoint ptr %value to i64
  %child = trunc i64 %both to i32
  %key = lshr i64 %both, 32
  call void @llvm_ts_release(i64 %key)
  %state = call i32 @waitpid(i32 %child, ptr null, i32 1)
  %is_running = icmp eq i32 %state, 0
  br i1 %is_running, label %end, label %done
end:
  call i32 @kill(i32 %child, i32 ${constants.signals.SIGKILL})
  call i32 @waitpid(i32 %child, ptr null, i32 0)
  br label %done
done:
  ret void
}`;

/** `%action` and the flags are those of Linux on these processors. */
export const CATCHES_CRASHES: boolean =
  process.platform === "linux" && (process.arch === "x64" || process.arch === "arm64");

export const GUARD_SOURCE: string = JUMPS + REAPER + (CATCHES_CRASHES ? SIGNALS : "");
