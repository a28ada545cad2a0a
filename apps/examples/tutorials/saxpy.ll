; for (long i = 0; i < n; i++) y[i] += a * x[i];
define void @saxpy(ptr %y, ptr %x, float %a, i64 %n) {
entry:
  %any = icmp sgt i64 %n, 0
  br i1 %any, label %loop, label %exit

loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr inbounds float, ptr %x, i64 %i
  %to = getelementptr inbounds float, ptr %y, i64 %i
  %xi = load float, ptr %from, align 4
  %yi = load float, ptr %to, align 4
  %product = fmul float %a, %xi
  %sum = fadd float %yi, %product
  store float %sum, ptr %to, align 4
  %next = add nuw nsw i64 %i, 1
  %more = icmp ne i64 %next, %n
  br i1 %more, label %loop, label %exit

exit:
  ret void
}
