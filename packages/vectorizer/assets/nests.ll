; ModuleID = 'nests.c'
source_filename = "nests.c"

; Function Attrs: nounwind uwtable
define dso_local void @convolve(ptr noundef %out, ptr noundef %signal, ptr noundef %weights, i32 noundef %count, i32 noundef %width) #0 {
entry:
  %out.addr = alloca ptr, align 8
  %signal.addr = alloca ptr, align 8
  %weights.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  %width.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %sum = alloca float, align 4
  %k = alloca i32, align 4
  store ptr %out, ptr %out.addr, align 8, !tbaa !4
  store ptr %signal, ptr %signal.addr, align 8, !tbaa !4
  store ptr %weights, ptr %weights.addr, align 8, !tbaa !4
  store i32 %count, ptr %count.addr, align 4, !tbaa !8
  store i32 %width, ptr %width.addr, align 4, !tbaa !8
  call void @llvm.lifetime.start.p0(i64 4, ptr %i) #3
  store i32 0, ptr %i, align 4, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !8
  %1 = load i32, ptr %count.addr, align 4, !tbaa !8
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %i) #3
  br label %for.end11

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(i64 4, ptr %sum) #3
  store float 0.000000e+00, ptr %sum, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(i64 4, ptr %k) #3
  store i32 0, ptr %k, align 4, !tbaa !8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %k, align 4, !tbaa !8
  %3 = load i32, ptr %width.addr, align 4, !tbaa !8
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %k) #3
  br label %for.end

for.body4:                                        ; preds = %for.cond1
  %4 = load ptr, ptr %signal.addr, align 8, !tbaa !4
  %5 = load i32, ptr %i, align 4, !tbaa !8
  %6 = load i32, ptr %k, align 4, !tbaa !8
  %add = add nsw i32 %5, %6
  %idxprom = sext i32 %add to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %7 = load float, ptr %arrayidx, align 4, !tbaa !10
  %8 = load ptr, ptr %weights.addr, align 8, !tbaa !4
  %9 = load i32, ptr %k, align 4, !tbaa !8
  %idxprom5 = sext i32 %9 to i64
  %arrayidx6 = getelementptr inbounds float, ptr %8, i64 %idxprom5
  %10 = load float, ptr %arrayidx6, align 4, !tbaa !10
  %11 = load float, ptr %sum, align 4, !tbaa !10
  %12 = call float @llvm.fmuladd.f32(float %7, float %10, float %11)
  store float %12, ptr %sum, align 4, !tbaa !10
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %13 = load i32, ptr %k, align 4, !tbaa !8
  %inc = add nsw i32 %13, 1
  store i32 %inc, ptr %k, align 4, !tbaa !8
  br label %for.cond1, !llvm.loop !12

for.end:                                          ; preds = %for.cond.cleanup3
  %14 = load float, ptr %sum, align 4, !tbaa !10
  %15 = load ptr, ptr %out.addr, align 8, !tbaa !4
  %16 = load i32, ptr %i, align 4, !tbaa !8
  %idxprom7 = sext i32 %16 to i64
  %arrayidx8 = getelementptr inbounds float, ptr %15, i64 %idxprom7
  store float %14, ptr %arrayidx8, align 4, !tbaa !10
  call void @llvm.lifetime.end.p0(i64 4, ptr %sum) #3
  br label %for.inc9

for.inc9:                                         ; preds = %for.end
  %17 = load i32, ptr %i, align 4, !tbaa !8
  %inc10 = add nsw i32 %17, 1
  store i32 %inc10, ptr %i, align 4, !tbaa !8
  br label %for.cond, !llvm.loop !14

for.end11:                                        ; preds = %for.cond.cleanup
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

; Function Attrs: nounwind uwtable
define dso_local void @spread(ptr noundef %out, ptr noundef %points, ptr noundef %others, i32 noundef %count, i32 noundef %otherCount) #0 {
entry:
  %out.addr = alloca ptr, align 8
  %points.addr = alloca ptr, align 8
  %others.addr = alloca ptr, align 8
  %count.addr = alloca i32, align 4
  %otherCount.addr = alloca i32, align 4
  %i = alloca i32, align 4
  %cleanup.dest.slot = alloca i32, align 4
  %sum = alloca float, align 4
  %k = alloca i32, align 4
  %gap = alloca float, align 4
  store ptr %out, ptr %out.addr, align 8, !tbaa !4
  store ptr %points, ptr %points.addr, align 8, !tbaa !4
  store ptr %others, ptr %others.addr, align 8, !tbaa !4
  store i32 %count, ptr %count.addr, align 4, !tbaa !8
  store i32 %otherCount, ptr %otherCount.addr, align 4, !tbaa !8
  call void @llvm.lifetime.start.p0(i64 4, ptr %i) #3
  store i32 0, ptr %i, align 4, !tbaa !8
  br label %for.cond

for.cond:                                         ; preds = %for.inc9, %entry
  %0 = load i32, ptr %i, align 4, !tbaa !8
  %1 = load i32, ptr %count.addr, align 4, !tbaa !8
  %cmp = icmp slt i32 %0, %1
  br i1 %cmp, label %for.body, label %for.cond.cleanup

for.cond.cleanup:                                 ; preds = %for.cond
  store i32 2, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %i) #3
  br label %for.end11

for.body:                                         ; preds = %for.cond
  call void @llvm.lifetime.start.p0(i64 4, ptr %sum) #3
  store float 0.000000e+00, ptr %sum, align 4, !tbaa !10
  call void @llvm.lifetime.start.p0(i64 4, ptr %k) #3
  store i32 0, ptr %k, align 4, !tbaa !8
  br label %for.cond1

for.cond1:                                        ; preds = %for.inc, %for.body
  %2 = load i32, ptr %k, align 4, !tbaa !8
  %3 = load i32, ptr %otherCount.addr, align 4, !tbaa !8
  %cmp2 = icmp slt i32 %2, %3
  br i1 %cmp2, label %for.body4, label %for.cond.cleanup3

for.cond.cleanup3:                                ; preds = %for.cond1
  store i32 5, ptr %cleanup.dest.slot, align 4
  call void @llvm.lifetime.end.p0(i64 4, ptr %k) #3
  br label %for.end

for.body4:                                        ; preds = %for.cond1
  call void @llvm.lifetime.start.p0(i64 4, ptr %gap) #3
  %4 = load ptr, ptr %points.addr, align 8, !tbaa !4
  %5 = load i32, ptr %i, align 4, !tbaa !8
  %idxprom = sext i32 %5 to i64
  %arrayidx = getelementptr inbounds float, ptr %4, i64 %idxprom
  %6 = load float, ptr %arrayidx, align 4, !tbaa !10
  %7 = load ptr, ptr %others.addr, align 8, !tbaa !4
  %8 = load i32, ptr %k, align 4, !tbaa !8
  %idxprom5 = sext i32 %8 to i64
  %arrayidx6 = getelementptr inbounds float, ptr %7, i64 %idxprom5
  %9 = load float, ptr %arrayidx6, align 4, !tbaa !10
  %sub = fsub float %6, %9
  store float %sub, ptr %gap, align 4, !tbaa !10
  %10 = load float, ptr %gap, align 4, !tbaa !10
  %11 = load float, ptr %gap, align 4, !tbaa !10
  %12 = load float, ptr %sum, align 4, !tbaa !10
  %13 = call float @llvm.fmuladd.f32(float %10, float %11, float %12)
  store float %13, ptr %sum, align 4, !tbaa !10
  call void @llvm.lifetime.end.p0(i64 4, ptr %gap) #3
  br label %for.inc

for.inc:                                          ; preds = %for.body4
  %14 = load i32, ptr %k, align 4, !tbaa !8
  %inc = add nsw i32 %14, 1
  store i32 %inc, ptr %k, align 4, !tbaa !8
  br label %for.cond1, !llvm.loop !15

for.end:                                          ; preds = %for.cond.cleanup3
  %15 = load float, ptr %sum, align 4, !tbaa !10
  %16 = load ptr, ptr %out.addr, align 8, !tbaa !4
  %17 = load i32, ptr %i, align 4, !tbaa !8
  %idxprom7 = sext i32 %17 to i64
  %arrayidx8 = getelementptr inbounds float, ptr %16, i64 %idxprom7
  store float %15, ptr %arrayidx8, align 4, !tbaa !10
  call void @llvm.lifetime.end.p0(i64 4, ptr %sum) #3
  br label %for.inc9

for.inc9:                                         ; preds = %for.end
  %18 = load i32, ptr %i, align 4, !tbaa !8
  %inc10 = add nsw i32 %18, 1
  store i32 %inc10, ptr %i, align 4, !tbaa !8
  br label %for.cond, !llvm.loop !16

for.end11:                                        ; preds = %for.cond.cleanup
  ret void
}

attributes #0 = { nounwind uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"any pointer", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{!9, !9, i64 0}
!9 = !{!"int", !6, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"float", !6, i64 0}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = distinct !{!14, !13}
!15 = distinct !{!15, !13}
!16 = distinct !{!16, !13}
