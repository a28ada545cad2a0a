// IR that the tests of passes, targets and object files share.

/** A function that calls another and reads a global, with names of the lengths that formats treat specially. */
export const CALLER = `
@counter = global i32 0
@eightchr = global i32 7
declare i32 @external(i32)
define i32 @add_to_external(i32 %a) {
  %count = load i32, ptr @counter
  %result = call i32 @external(i32 %count)
  %sum = add i32 %a, %result
  ret i32 %sum
}`;

/** A loop that can be vectorized. */
export const LOOP = `
define void @scale(ptr noalias %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %at = getelementptr float, ptr %p, i64 %i
  %x = load float, ptr %at
  %y = fmul float %x, 3.0
  store float %y, ptr %at
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}`;

/** Two functions that each add zero. */
export const REDUNDANT = `
define i32 @f(i32 %a) {
  %sum = add i32 %a, 0
  ret i32 %sum
}
define i32 @g(i32 %a) {
  %sum = add i32 %a, 0
  ret i32 %sum
}`;

export const X86 = "x86_64-unknown-linux-gnu";
export const ARM64 = "aarch64-unknown-linux-gnu";
