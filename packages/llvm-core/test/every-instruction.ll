; Every instruction, and every kind of global and constant, in a form that LLVM 19 to 23 read.
%pair = type { i32, float }
%nest = type { %pair, [2 x i16] }

$group = comdat any

@counter = global i32 7, align 4
@text = private unnamed_addr constant [4 x i8] c"a\00b\00"
@table = internal constant [2 x ptr] [ptr @counter, ptr getelementptr inbounds (i8, ptr @text, i64 1)]
@record = linkonce_odr global %nest { %pair { i32 1, float 2.0 }, [2 x i16] [i16 3, i16 4] }, comdat($group)
@elsewhere = external thread_local global i64
@label = global ptr blockaddress(@control, %left)
@other = alias i32, ptr @counter
@chosen = ifunc i32 (i32), ptr @choose

declare i32 @personality(...)
declare i32 @callee(i32)
declare i32 @variadic(ptr, ...)
declare float @llvm.fabs.f32(float)

define ptr @choose() {
  ret ptr @callee
}

define float @arithmetic(i32 noundef %a, i32 %b, float %x, float %y, ptr %p) nounwind {
entry:
  %add = add nuw nsw i32 %a, %b
  %sub = sub nsw i32 %add, 1
  %mul = mul i32 %sub, ptrtoint (ptr @counter to i32)
  %udiv = udiv exact i32 %mul, %b
  %sdiv = sdiv i32 %udiv, %b
  %urem = urem i32 %sdiv, %b
  %srem = srem i32 %urem, %b
  %shl = shl nuw i32 %srem, 2
  %lshr = lshr exact i32 %shl, 1
  %ashr = ashr i32 %lshr, 1
  %and = and i32 %ashr, 255
  %or = or disjoint i32 %and, 256
  %xor = xor i32 %or, -1
  %unfolded = add i32 1, 2
  %fadd = fadd fast float %x, %y
  %fsub = fsub nnan ninf float %fadd, 1.0
  %fmul = fmul contract float %fsub, %y, !fpmath !0
  %fdiv = fdiv arcp float %fmul, %y
  %frem = frem float %fdiv, %y
  %fneg = fneg nsz float %frem
  %trunc = trunc nuw i32 %xor to i8
  %zext = zext nneg i8 %trunc to i64
  %sext = sext i8 %trunc to i128
  %fptrunc = fptrunc float %fneg to half
  %fpext = fpext half %fptrunc to double
  %fptoui = fptoui double %fpext to i32
  %fptosi = fptosi double %fpext to i32
  %uitofp = uitofp nneg i32 %fptoui to float
  %sitofp = sitofp i32 %fptosi to float
  %ptrtoint = ptrtoint ptr %p to i64
  %inttoptr = inttoptr i64 %ptrtoint to ptr
  %bitcast = bitcast float %sitofp to i32
  %same = bitcast ptr %p to ptr
  %far = addrspacecast ptr %same to ptr addrspace(1)
  %icmp = icmp slt i32 %bitcast, %a
  %fcmp = fcmp nnan oge float %uitofp, %x
  %select = select nsz i1 %icmp, float %x, float %y
  %freeze = freeze float %select
  ret float %freeze
}

define void @memory(ptr %p, i64 %n, ptr %list) {
entry:
  %slot = alloca %nest, align 16
  %many = alloca i32, i64 %n, align 4
  %field = getelementptr inbounds nuw %nest, ptr %slot, i64 0, i32 1, i64 %n
  %lanes = getelementptr i32, ptr %p, <2 x i64> <i64 0, i64 1>
  %load = load volatile i16, ptr %field, align 2, !range !1
  store i16 %load, ptr %p, align 1
  %atomic = load atomic i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic i32 %atomic, ptr @counter release, align 4
  fence seq_cst
  %swap = cmpxchg weak volatile ptr %p, i32 0, i32 %atomic acq_rel monotonic, align 4
  %rmw = atomicrmw umax ptr %many, i32 1 monotonic, align 4
  %next = va_arg ptr %list, i32
  ret void
}

define <2 x float> @members(<4 x float> %v, %nest %s, <vscale x 2 x i32> %z) {
entry:
  %lane = extractelement <4 x float> %v, i64 2
  %with = insertelement <4 x float> %v, float %lane, i32 0
  %shuffle = shufflevector <4 x float> %with, <4 x float> <float 1.0, float 2.0, float 3.0, float 4.0>, <2 x i32> <i32 5, i32 poison>
  %splat = shufflevector <vscale x 2 x i32> %z, <vscale x 2 x i32> poison, <vscale x 2 x i32> zeroinitializer
  %inner = extractvalue %nest %s, 0
  %deep = extractvalue %nest %s, 0, 1
  %changed = insertvalue %pair %inner, float %deep, 1
  %deeper = insertvalue { i8, [2 x float] } undef, float %deep, 1, 1
  ret <2 x float> %shuffle
}

define i32 @control(i32 %n, i1 %c, ptr %to) {
entry:
  br i1 %c, label %loop, label %choice
loop:
  %i = phi i32 [ 0, %entry ], [ %step, %loop ]
  %step = add i32 %i, 1
  %done = icmp eq i32 %step, %n
  br i1 %done, label %choice, label %loop, !prof !2, !llvm.loop !3
choice:
  switch i32 %n, label %jump [
    i32 1, label %left
    i32 -5, label %right
  ]
jump:
  indirectbr ptr %to, [label %left, label %right]
left:
  br label %exit
right:
  callbr void asm sideeffect "", "!i"() to label %exit [label %never]
never:
  unreachable
exit:
  %result = phi i32 [ 1, %left ], [ %n, %right ]
  ret i32 %result
}

define i32 @calls(i32 %n, ptr %f, float %x) personality ptr @personality {
entry:
  %direct = tail call noundef i32 @callee(i32 signext %n) nounwind
  %indirect = call fastcc i32 %f(i32 %direct) [ "deopt"(i32 %n, float %x) ]
  %more = call i32 (ptr, ...) @variadic(ptr @text, i32 %indirect, double 1.0)
  %abs = call nnan float @llvm.fabs.f32(float %x)
  %tried = invoke i32 @callee(i32 %more) to label %fine unwind label %landing
fine:
  ret i32 %tried
landing:
  %exception = landingpad { ptr, i32 } cleanup catch ptr @counter filter [1 x ptr] [ptr @text]
  resume { ptr, i32 } %exception
}

define void @funclets() personality ptr @personality {
entry:
  %tried = invoke i32 @callee(i32 0) to label %exit unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null, i32 64]
  catchret from %catch to label %exit
cleanup:
  %pad = cleanuppad within none []
  cleanupret from %pad unwind to caller
exit:
  ret void
}

!llvm.module.flags = !{!5}
!notes = !{!6}

!0 = !{float 2.5}
!1 = !{i16 0, i16 100}
!2 = !{!"branch_weights", i32 1, i32 9}
!3 = distinct !{!3, !4}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{!"note", ptr @counter, null}
