// Opens a sandbox on one function with a counted loop.
import { loopInfo, scalarEvolution } from "../../src/analysis/index.js";
import { open } from "../support.js";

export function openLoops(source: string) {
  const opened = open(source);
  const loop = (header: string = "loop") => loopInfo(opened.fn).loopOf(opened.block(header))!;
  return { ...opened, loop, evolution: scalarEvolution(opened.fn) };
}

export const PARAMS = "ptr %a, ptr %b, i32 %n, i32 %m, float %x";

/** `for (i = 0; i < n; i++) body`, with a 64-bit `%i` as clang leaves it. The body may begin with phis. */
export function counted(body: string, { params = PARAMS, after = "", rest = "" } = {}): string {
  return `target triple = "x86_64-linux-gnu"
    define void @f(${params}) "target-cpu"="haswell" {
    start:
      %any = icmp sgt i32 %n, 0
      br i1 %any, label %entry, label %done
    entry:
      %end = zext nneg i32 %n to i64
      br label %loop
    loop:
      %i = phi i64 [ 0, %entry ], [ %i.next, %latch ]
      ${body}
      br label %latch
    latch:
      %i.next = add nuw nsw i64 %i, 1
      %more = icmp ne i64 %i.next, %end
      br i1 %more, label %loop, label %exit
    exit:
      ${after}
      br label %done
    done:
      ret void
    }
    ${rest}`;
}

/** Another loop for the body of `counted`, in which `%j` goes from 0 up to a 64-bit `bound` that must be positive. */
export function inner(body: string, bound: string = "%end"): string {
  return `br label %before
    before:
      br label %inner
    inner:
      %j = phi i64 [ 0, %before ], [ %j.next, %inner ]
      ${body}
      %j.next = add nuw nsw i64 %j, 1
      %again = icmp ne i64 %j.next, ${bound}
      br i1 %again, label %inner, label %after
    after:`;
}
