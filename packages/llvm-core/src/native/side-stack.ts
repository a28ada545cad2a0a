// A stack for calls whose failure must not cost their context. When LLVM gives up, no destructor runs, and the context
// keeps pointers into the frames of that call. On a stack that is never used again they stay valid, as if the call
// had only paused. So the context can go on, as long as the module that the call worked on is left alone.

/** Four times koffi's, since nothing guards its end. Only the pages that are touched take memory. */
export const SIDE_STACK_BYTES = 64 * 1024 * 1024;

/** The calling conventions of these let a function move the stack pointer. */
export const HAS_SIDE_STACK: boolean = process.platform !== "win32" && ["x64", "arm64"].includes(process.arch);

/**
 * A stack's lowest words are a diagnostic handler, its context, and the place where the first stack was left. JavaScript
 * can run only on the first stack, so `llvm_ts_relay` takes a diagnostic back there.
 */
export const SIDE_STACK_SOURCE = `
%side = type { ptr, ptr, ptr }

declare ptr @llvm.stacksave.p0()
declare void @llvm.stackrestore.p0(ptr)

define internal i64 @call_at(ptr %top, ptr %left, i64 %one, ptr %callee, ptr %a, ptr %b, ptr %c, ptr %d) noinline {
  ; With a size that is not known, the frame is addressed by the frame pointer.
  %anchor = alloca i8, i64 %one, align 16
  store volatile i8 0, ptr %anchor
  %here = call ptr @llvm.stacksave.p0()
  %below = getelementptr i8, ptr %here, i64 -256
  store ptr %below, ptr %left
  call void @llvm.stackrestore.p0(ptr %top)
  %result = call i64 %callee(ptr %a, ptr %b, ptr %c, ptr %d)
  call void @llvm.stackrestore.p0(ptr %here)
  ret i64 %result
}

define i64 @llvm_ts_aside(ptr %stack, ptr %callee, ptr %a, ptr %b, ptr %c, ptr %d) {
  %top = getelementptr i8, ptr %stack, i64 ${SIDE_STACK_BYTES - 256}
  %left = getelementptr %side, ptr %stack, i32 0, i32 2
  %result = call i64 @call_at(ptr %top, ptr %left, i64 1, ptr %callee, ptr %a, ptr %b, ptr %c, ptr %d)
  ret i64 %result
}

define void @llvm_ts_relay(ptr %info, ptr %stack) {
  %unused = alloca ptr
  %side = load %side, ptr %stack
  %handler = extractvalue %side %side, 0
  %context = extractvalue %side %side, 1
  %top = extractvalue %side %side, 2
  call i64 @call_at(ptr %top, ptr %unused, i64 1, ptr %handler, ptr %info, ptr %context, ptr null, ptr null)
  ret void
}`;
