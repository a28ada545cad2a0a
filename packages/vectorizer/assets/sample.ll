; ModuleID = 'sample.c'
source_filename = "sample.c"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @multiply_matrices(ptr noalias nocapture noundef writeonly %out, ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #0 {
entry:
  %arrayidx12 = getelementptr inbounds i8, ptr %b, i64 16
  %arrayidx19 = getelementptr inbounds i8, ptr %b, i64 32
  %arrayidx25 = getelementptr inbounds i8, ptr %b, i64 48
  %0 = load float, ptr %a, align 4, !tbaa !4
  %arrayidx11 = getelementptr inbounds i8, ptr %a, i64 4
  %1 = load float, ptr %arrayidx11, align 4, !tbaa !4
  %arrayidx18 = getelementptr inbounds i8, ptr %a, i64 8
  %2 = load float, ptr %arrayidx18, align 4, !tbaa !4
  %arrayidx24 = getelementptr inbounds i8, ptr %a, i64 12
  %3 = load float, ptr %arrayidx24, align 4, !tbaa !4
  %4 = load float, ptr %b, align 4, !tbaa !4
  %5 = load float, ptr %arrayidx12, align 4, !tbaa !4
  %mul15 = fmul float %1, %5
  %6 = tail call float @llvm.fmuladd.f32(float %0, float %4, float %mul15)
  %7 = load float, ptr %arrayidx19, align 4, !tbaa !4
  %8 = tail call float @llvm.fmuladd.f32(float %2, float %7, float %6)
  %9 = load float, ptr %arrayidx25, align 4, !tbaa !4
  %10 = tail call float @llvm.fmuladd.f32(float %3, float %9, float %8)
  store float %10, ptr %out, align 4, !tbaa !4
  %arrayidx8.1 = getelementptr inbounds i8, ptr %b, i64 4
  %11 = load float, ptr %arrayidx8.1, align 4, !tbaa !4
  %arrayidx14.1 = getelementptr inbounds i8, ptr %b, i64 20
  %12 = load float, ptr %arrayidx14.1, align 4, !tbaa !4
  %mul15.1 = fmul float %1, %12
  %13 = tail call float @llvm.fmuladd.f32(float %0, float %11, float %mul15.1)
  %arrayidx21.1 = getelementptr inbounds i8, ptr %b, i64 36
  %14 = load float, ptr %arrayidx21.1, align 4, !tbaa !4
  %15 = tail call float @llvm.fmuladd.f32(float %2, float %14, float %13)
  %arrayidx27.1 = getelementptr inbounds i8, ptr %b, i64 52
  %16 = load float, ptr %arrayidx27.1, align 4, !tbaa !4
  %17 = tail call float @llvm.fmuladd.f32(float %3, float %16, float %15)
  %arrayidx31.1 = getelementptr inbounds i8, ptr %out, i64 4
  store float %17, ptr %arrayidx31.1, align 4, !tbaa !4
  %arrayidx8.2 = getelementptr inbounds i8, ptr %b, i64 8
  %18 = load float, ptr %arrayidx8.2, align 4, !tbaa !4
  %arrayidx14.2 = getelementptr inbounds i8, ptr %b, i64 24
  %19 = load float, ptr %arrayidx14.2, align 4, !tbaa !4
  %mul15.2 = fmul float %1, %19
  %20 = tail call float @llvm.fmuladd.f32(float %0, float %18, float %mul15.2)
  %arrayidx21.2 = getelementptr inbounds i8, ptr %b, i64 40
  %21 = load float, ptr %arrayidx21.2, align 4, !tbaa !4
  %22 = tail call float @llvm.fmuladd.f32(float %2, float %21, float %20)
  %arrayidx27.2 = getelementptr inbounds i8, ptr %b, i64 56
  %23 = load float, ptr %arrayidx27.2, align 4, !tbaa !4
  %24 = tail call float @llvm.fmuladd.f32(float %3, float %23, float %22)
  %arrayidx31.2 = getelementptr inbounds i8, ptr %out, i64 8
  store float %24, ptr %arrayidx31.2, align 4, !tbaa !4
  %arrayidx8.3 = getelementptr inbounds i8, ptr %b, i64 12
  %25 = load float, ptr %arrayidx8.3, align 4, !tbaa !4
  %arrayidx14.3 = getelementptr inbounds i8, ptr %b, i64 28
  %26 = load float, ptr %arrayidx14.3, align 4, !tbaa !4
  %mul15.3 = fmul float %1, %26
  %27 = tail call float @llvm.fmuladd.f32(float %0, float %25, float %mul15.3)
  %arrayidx21.3 = getelementptr inbounds i8, ptr %b, i64 44
  %28 = load float, ptr %arrayidx21.3, align 4, !tbaa !4
  %29 = tail call float @llvm.fmuladd.f32(float %2, float %28, float %27)
  %arrayidx27.3 = getelementptr inbounds i8, ptr %b, i64 60
  %30 = load float, ptr %arrayidx27.3, align 4, !tbaa !4
  %31 = tail call float @llvm.fmuladd.f32(float %3, float %30, float %29)
  %arrayidx31.3 = getelementptr inbounds i8, ptr %out, i64 12
  store float %31, ptr %arrayidx31.3, align 4, !tbaa !4
  %arrayidx.1 = getelementptr inbounds i8, ptr %a, i64 16
  %32 = load float, ptr %arrayidx.1, align 4, !tbaa !4
  %arrayidx11.1 = getelementptr inbounds i8, ptr %a, i64 20
  %33 = load float, ptr %arrayidx11.1, align 4, !tbaa !4
  %arrayidx18.1 = getelementptr inbounds i8, ptr %a, i64 24
  %34 = load float, ptr %arrayidx18.1, align 4, !tbaa !4
  %arrayidx24.1 = getelementptr inbounds i8, ptr %a, i64 28
  %35 = load float, ptr %arrayidx24.1, align 4, !tbaa !4
  %mul15.157 = fmul float %33, %5
  %36 = tail call float @llvm.fmuladd.f32(float %32, float %4, float %mul15.157)
  %37 = tail call float @llvm.fmuladd.f32(float %34, float %7, float %36)
  %38 = tail call float @llvm.fmuladd.f32(float %35, float %9, float %37)
  %arrayidx31.158 = getelementptr inbounds i8, ptr %out, i64 16
  store float %38, ptr %arrayidx31.158, align 4, !tbaa !4
  %mul15.1.1 = fmul float %33, %12
  %39 = tail call float @llvm.fmuladd.f32(float %32, float %11, float %mul15.1.1)
  %40 = tail call float @llvm.fmuladd.f32(float %34, float %14, float %39)
  %41 = tail call float @llvm.fmuladd.f32(float %35, float %16, float %40)
  %arrayidx31.1.1 = getelementptr inbounds i8, ptr %out, i64 20
  store float %41, ptr %arrayidx31.1.1, align 4, !tbaa !4
  %mul15.2.1 = fmul float %33, %19
  %42 = tail call float @llvm.fmuladd.f32(float %32, float %18, float %mul15.2.1)
  %43 = tail call float @llvm.fmuladd.f32(float %34, float %21, float %42)
  %44 = tail call float @llvm.fmuladd.f32(float %35, float %23, float %43)
  %arrayidx31.2.1 = getelementptr inbounds i8, ptr %out, i64 24
  store float %44, ptr %arrayidx31.2.1, align 4, !tbaa !4
  %mul15.3.1 = fmul float %33, %26
  %45 = tail call float @llvm.fmuladd.f32(float %32, float %25, float %mul15.3.1)
  %46 = tail call float @llvm.fmuladd.f32(float %34, float %28, float %45)
  %47 = tail call float @llvm.fmuladd.f32(float %35, float %30, float %46)
  %arrayidx31.3.1 = getelementptr inbounds i8, ptr %out, i64 28
  store float %47, ptr %arrayidx31.3.1, align 4, !tbaa !4
  %arrayidx.2 = getelementptr inbounds i8, ptr %a, i64 32
  %48 = load float, ptr %arrayidx.2, align 4, !tbaa !4
  %arrayidx11.2 = getelementptr inbounds i8, ptr %a, i64 36
  %49 = load float, ptr %arrayidx11.2, align 4, !tbaa !4
  %arrayidx18.2 = getelementptr inbounds i8, ptr %a, i64 40
  %50 = load float, ptr %arrayidx18.2, align 4, !tbaa !4
  %arrayidx24.2 = getelementptr inbounds i8, ptr %a, i64 44
  %51 = load float, ptr %arrayidx24.2, align 4, !tbaa !4
  %mul15.259 = fmul float %49, %5
  %52 = tail call float @llvm.fmuladd.f32(float %48, float %4, float %mul15.259)
  %53 = tail call float @llvm.fmuladd.f32(float %50, float %7, float %52)
  %54 = tail call float @llvm.fmuladd.f32(float %51, float %9, float %53)
  %arrayidx31.260 = getelementptr inbounds i8, ptr %out, i64 32
  store float %54, ptr %arrayidx31.260, align 4, !tbaa !4
  %mul15.1.2 = fmul float %49, %12
  %55 = tail call float @llvm.fmuladd.f32(float %48, float %11, float %mul15.1.2)
  %56 = tail call float @llvm.fmuladd.f32(float %50, float %14, float %55)
  %57 = tail call float @llvm.fmuladd.f32(float %51, float %16, float %56)
  %arrayidx31.1.2 = getelementptr inbounds i8, ptr %out, i64 36
  store float %57, ptr %arrayidx31.1.2, align 4, !tbaa !4
  %mul15.2.2 = fmul float %49, %19
  %58 = tail call float @llvm.fmuladd.f32(float %48, float %18, float %mul15.2.2)
  %59 = tail call float @llvm.fmuladd.f32(float %50, float %21, float %58)
  %60 = tail call float @llvm.fmuladd.f32(float %51, float %23, float %59)
  %arrayidx31.2.2 = getelementptr inbounds i8, ptr %out, i64 40
  store float %60, ptr %arrayidx31.2.2, align 4, !tbaa !4
  %mul15.3.2 = fmul float %49, %26
  %61 = tail call float @llvm.fmuladd.f32(float %48, float %25, float %mul15.3.2)
  %62 = tail call float @llvm.fmuladd.f32(float %50, float %28, float %61)
  %63 = tail call float @llvm.fmuladd.f32(float %51, float %30, float %62)
  %arrayidx31.3.2 = getelementptr inbounds i8, ptr %out, i64 44
  store float %63, ptr %arrayidx31.3.2, align 4, !tbaa !4
  %arrayidx.3 = getelementptr inbounds i8, ptr %a, i64 48
  %64 = load float, ptr %arrayidx.3, align 4, !tbaa !4
  %arrayidx11.3 = getelementptr inbounds i8, ptr %a, i64 52
  %65 = load float, ptr %arrayidx11.3, align 4, !tbaa !4
  %arrayidx18.3 = getelementptr inbounds i8, ptr %a, i64 56
  %66 = load float, ptr %arrayidx18.3, align 4, !tbaa !4
  %arrayidx24.3 = getelementptr inbounds i8, ptr %a, i64 60
  %67 = load float, ptr %arrayidx24.3, align 4, !tbaa !4
  %68 = load float, ptr %b, align 4, !tbaa !4
  %69 = load float, ptr %arrayidx12, align 4, !tbaa !4
  %mul15.361 = fmul float %65, %69
  %70 = tail call float @llvm.fmuladd.f32(float %64, float %68, float %mul15.361)
  %71 = load float, ptr %arrayidx19, align 4, !tbaa !4
  %72 = tail call float @llvm.fmuladd.f32(float %66, float %71, float %70)
  %73 = load float, ptr %arrayidx25, align 4, !tbaa !4
  %74 = tail call float @llvm.fmuladd.f32(float %67, float %73, float %72)
  %arrayidx31.362 = getelementptr inbounds i8, ptr %out, i64 48
  store float %74, ptr %arrayidx31.362, align 4, !tbaa !4
  %75 = load float, ptr %arrayidx8.1, align 4, !tbaa !4
  %76 = load float, ptr %arrayidx14.1, align 4, !tbaa !4
  %mul15.1.3 = fmul float %65, %76
  %77 = tail call float @llvm.fmuladd.f32(float %64, float %75, float %mul15.1.3)
  %78 = load float, ptr %arrayidx21.1, align 4, !tbaa !4
  %79 = tail call float @llvm.fmuladd.f32(float %66, float %78, float %77)
  %80 = load float, ptr %arrayidx27.1, align 4, !tbaa !4
  %81 = tail call float @llvm.fmuladd.f32(float %67, float %80, float %79)
  %arrayidx31.1.3 = getelementptr inbounds i8, ptr %out, i64 52
  store float %81, ptr %arrayidx31.1.3, align 4, !tbaa !4
  %82 = load float, ptr %arrayidx8.2, align 4, !tbaa !4
  %83 = load float, ptr %arrayidx14.2, align 4, !tbaa !4
  %mul15.2.3 = fmul float %65, %83
  %84 = tail call float @llvm.fmuladd.f32(float %64, float %82, float %mul15.2.3)
  %85 = load float, ptr %arrayidx21.2, align 4, !tbaa !4
  %86 = tail call float @llvm.fmuladd.f32(float %66, float %85, float %84)
  %87 = load float, ptr %arrayidx27.2, align 4, !tbaa !4
  %88 = tail call float @llvm.fmuladd.f32(float %67, float %87, float %86)
  %arrayidx31.2.3 = getelementptr inbounds i8, ptr %out, i64 56
  store float %88, ptr %arrayidx31.2.3, align 4, !tbaa !4
  %89 = load float, ptr %arrayidx8.3, align 4, !tbaa !4
  %90 = load float, ptr %arrayidx14.3, align 4, !tbaa !4
  %mul15.3.3 = fmul float %65, %90
  %91 = tail call float @llvm.fmuladd.f32(float %64, float %89, float %mul15.3.3)
  %92 = load float, ptr %arrayidx21.3, align 4, !tbaa !4
  %93 = tail call float @llvm.fmuladd.f32(float %66, float %92, float %91)
  %94 = load float, ptr %arrayidx27.3, align 4, !tbaa !4
  %95 = tail call float @llvm.fmuladd.f32(float %67, float %94, float %93)
  %arrayidx31.3.3 = getelementptr inbounds i8, ptr %out, i64 60
  store float %95, ptr %arrayidx31.3.3, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fmuladd.f32(float, float, float) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @blend_pixels(ptr noalias nocapture noundef writeonly %out, ptr nocapture noundef readonly %over, ptr nocapture noundef readonly %under, i8 noundef zeroext %alpha) local_unnamed_addr #0 {
entry:
  %conv1 = zext i8 %alpha to i32
  %sub = xor i32 %conv1, 255
  %0 = load i8, ptr %over, align 1, !tbaa !8
  %conv = zext i8 %0 to i32
  %mul = mul nuw nsw i32 %conv, %conv1
  %1 = load i8, ptr %under, align 1, !tbaa !8
  %conv4 = zext i8 %1 to i32
  %mul6 = mul nuw nsw i32 %sub, %conv4
  %add = add nuw nsw i32 %mul6, %mul
  %shr = lshr i32 %add, 8
  %conv7 = trunc i32 %shr to i8
  store i8 %conv7, ptr %out, align 1, !tbaa !8
  %arrayidx.1 = getelementptr inbounds i8, ptr %over, i64 1
  %2 = load i8, ptr %arrayidx.1, align 1, !tbaa !8
  %conv.1 = zext i8 %2 to i32
  %mul.1 = mul nuw nsw i32 %conv.1, %conv1
  %arrayidx3.1 = getelementptr inbounds i8, ptr %under, i64 1
  %3 = load i8, ptr %arrayidx3.1, align 1, !tbaa !8
  %conv4.1 = zext i8 %3 to i32
  %mul6.1 = mul nuw nsw i32 %sub, %conv4.1
  %add.1 = add nuw nsw i32 %mul6.1, %mul.1
  %shr.1 = lshr i32 %add.1, 8
  %conv7.1 = trunc i32 %shr.1 to i8
  %arrayidx9.1 = getelementptr inbounds i8, ptr %out, i64 1
  store i8 %conv7.1, ptr %arrayidx9.1, align 1, !tbaa !8
  %arrayidx.2 = getelementptr inbounds i8, ptr %over, i64 2
  %4 = load i8, ptr %arrayidx.2, align 1, !tbaa !8
  %conv.2 = zext i8 %4 to i32
  %mul.2 = mul nuw nsw i32 %conv.2, %conv1
  %arrayidx3.2 = getelementptr inbounds i8, ptr %under, i64 2
  %5 = load i8, ptr %arrayidx3.2, align 1, !tbaa !8
  %conv4.2 = zext i8 %5 to i32
  %mul6.2 = mul nuw nsw i32 %sub, %conv4.2
  %add.2 = add nuw nsw i32 %mul6.2, %mul.2
  %shr.2 = lshr i32 %add.2, 8
  %conv7.2 = trunc i32 %shr.2 to i8
  %arrayidx9.2 = getelementptr inbounds i8, ptr %out, i64 2
  store i8 %conv7.2, ptr %arrayidx9.2, align 1, !tbaa !8
  %arrayidx.3 = getelementptr inbounds i8, ptr %over, i64 3
  %6 = load i8, ptr %arrayidx.3, align 1, !tbaa !8
  %conv.3 = zext i8 %6 to i32
  %mul.3 = mul nuw nsw i32 %conv.3, %conv1
  %arrayidx3.3 = getelementptr inbounds i8, ptr %under, i64 3
  %7 = load i8, ptr %arrayidx3.3, align 1, !tbaa !8
  %conv4.3 = zext i8 %7 to i32
  %mul6.3 = mul nuw nsw i32 %sub, %conv4.3
  %add.3 = add nuw nsw i32 %mul6.3, %mul.3
  %shr.3 = lshr i32 %add.3, 8
  %conv7.3 = trunc i32 %shr.3 to i8
  %arrayidx9.3 = getelementptr inbounds i8, ptr %out, i64 3
  store i8 %conv7.3, ptr %arrayidx9.3, align 1, !tbaa !8
  %arrayidx.4 = getelementptr inbounds i8, ptr %over, i64 4
  %8 = load i8, ptr %arrayidx.4, align 1, !tbaa !8
  %conv.4 = zext i8 %8 to i32
  %mul.4 = mul nuw nsw i32 %conv.4, %conv1
  %arrayidx3.4 = getelementptr inbounds i8, ptr %under, i64 4
  %9 = load i8, ptr %arrayidx3.4, align 1, !tbaa !8
  %conv4.4 = zext i8 %9 to i32
  %mul6.4 = mul nuw nsw i32 %sub, %conv4.4
  %add.4 = add nuw nsw i32 %mul6.4, %mul.4
  %shr.4 = lshr i32 %add.4, 8
  %conv7.4 = trunc i32 %shr.4 to i8
  %arrayidx9.4 = getelementptr inbounds i8, ptr %out, i64 4
  store i8 %conv7.4, ptr %arrayidx9.4, align 1, !tbaa !8
  %arrayidx.5 = getelementptr inbounds i8, ptr %over, i64 5
  %10 = load i8, ptr %arrayidx.5, align 1, !tbaa !8
  %conv.5 = zext i8 %10 to i32
  %mul.5 = mul nuw nsw i32 %conv.5, %conv1
  %arrayidx3.5 = getelementptr inbounds i8, ptr %under, i64 5
  %11 = load i8, ptr %arrayidx3.5, align 1, !tbaa !8
  %conv4.5 = zext i8 %11 to i32
  %mul6.5 = mul nuw nsw i32 %sub, %conv4.5
  %add.5 = add nuw nsw i32 %mul6.5, %mul.5
  %shr.5 = lshr i32 %add.5, 8
  %conv7.5 = trunc i32 %shr.5 to i8
  %arrayidx9.5 = getelementptr inbounds i8, ptr %out, i64 5
  store i8 %conv7.5, ptr %arrayidx9.5, align 1, !tbaa !8
  %arrayidx.6 = getelementptr inbounds i8, ptr %over, i64 6
  %12 = load i8, ptr %arrayidx.6, align 1, !tbaa !8
  %conv.6 = zext i8 %12 to i32
  %mul.6 = mul nuw nsw i32 %conv.6, %conv1
  %arrayidx3.6 = getelementptr inbounds i8, ptr %under, i64 6
  %13 = load i8, ptr %arrayidx3.6, align 1, !tbaa !8
  %conv4.6 = zext i8 %13 to i32
  %mul6.6 = mul nuw nsw i32 %sub, %conv4.6
  %add.6 = add nuw nsw i32 %mul6.6, %mul.6
  %shr.6 = lshr i32 %add.6, 8
  %conv7.6 = trunc i32 %shr.6 to i8
  %arrayidx9.6 = getelementptr inbounds i8, ptr %out, i64 6
  store i8 %conv7.6, ptr %arrayidx9.6, align 1, !tbaa !8
  %arrayidx.7 = getelementptr inbounds i8, ptr %over, i64 7
  %14 = load i8, ptr %arrayidx.7, align 1, !tbaa !8
  %conv.7 = zext i8 %14 to i32
  %mul.7 = mul nuw nsw i32 %conv.7, %conv1
  %arrayidx3.7 = getelementptr inbounds i8, ptr %under, i64 7
  %15 = load i8, ptr %arrayidx3.7, align 1, !tbaa !8
  %conv4.7 = zext i8 %15 to i32
  %mul6.7 = mul nuw nsw i32 %sub, %conv4.7
  %add.7 = add nuw nsw i32 %mul6.7, %mul.7
  %shr.7 = lshr i32 %add.7, 8
  %conv7.7 = trunc i32 %shr.7 to i8
  %arrayidx9.7 = getelementptr inbounds i8, ptr %out, i64 7
  store i8 %conv7.7, ptr %arrayidx9.7, align 1, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @clamp_samples(ptr noalias nocapture noundef writeonly %out, ptr nocapture noundef readonly %in, float noundef %low, float noundef %high) local_unnamed_addr #0 {
entry:
  %0 = load float, ptr %in, align 4, !tbaa !4
  %cmp1 = fcmp olt float %0, %low
  %cmp4 = fcmp ogt float %0, %high
  %high. = select i1 %cmp4, float %high, float %0
  %cond10 = select i1 %cmp1, float %low, float %high.
  store float %cond10, ptr %out, align 4, !tbaa !4
  %arrayidx.1 = getelementptr inbounds i8, ptr %in, i64 4
  %1 = load float, ptr %arrayidx.1, align 4, !tbaa !4
  %cmp1.1 = fcmp olt float %1, %low
  %cmp4.1 = fcmp ogt float %1, %high
  %high..1 = select i1 %cmp4.1, float %high, float %1
  %cond10.1 = select i1 %cmp1.1, float %low, float %high..1
  %arrayidx12.1 = getelementptr inbounds i8, ptr %out, i64 4
  store float %cond10.1, ptr %arrayidx12.1, align 4, !tbaa !4
  %arrayidx.2 = getelementptr inbounds i8, ptr %in, i64 8
  %2 = load float, ptr %arrayidx.2, align 4, !tbaa !4
  %cmp1.2 = fcmp olt float %2, %low
  %cmp4.2 = fcmp ogt float %2, %high
  %high..2 = select i1 %cmp4.2, float %high, float %2
  %cond10.2 = select i1 %cmp1.2, float %low, float %high..2
  %arrayidx12.2 = getelementptr inbounds i8, ptr %out, i64 8
  store float %cond10.2, ptr %arrayidx12.2, align 4, !tbaa !4
  %arrayidx.3 = getelementptr inbounds i8, ptr %in, i64 12
  %3 = load float, ptr %arrayidx.3, align 4, !tbaa !4
  %cmp1.3 = fcmp olt float %3, %low
  %cmp4.3 = fcmp ogt float %3, %high
  %high..3 = select i1 %cmp4.3, float %high, float %3
  %cond10.3 = select i1 %cmp1.3, float %low, float %high..3
  %arrayidx12.3 = getelementptr inbounds i8, ptr %out, i64 12
  store float %cond10.3, ptr %arrayidx12.3, align 4, !tbaa !4
  %arrayidx.4 = getelementptr inbounds i8, ptr %in, i64 16
  %4 = load float, ptr %arrayidx.4, align 4, !tbaa !4
  %cmp1.4 = fcmp olt float %4, %low
  %cmp4.4 = fcmp ogt float %4, %high
  %high..4 = select i1 %cmp4.4, float %high, float %4
  %cond10.4 = select i1 %cmp1.4, float %low, float %high..4
  %arrayidx12.4 = getelementptr inbounds i8, ptr %out, i64 16
  store float %cond10.4, ptr %arrayidx12.4, align 4, !tbaa !4
  %arrayidx.5 = getelementptr inbounds i8, ptr %in, i64 20
  %5 = load float, ptr %arrayidx.5, align 4, !tbaa !4
  %cmp1.5 = fcmp olt float %5, %low
  %cmp4.5 = fcmp ogt float %5, %high
  %high..5 = select i1 %cmp4.5, float %high, float %5
  %cond10.5 = select i1 %cmp1.5, float %low, float %high..5
  %arrayidx12.5 = getelementptr inbounds i8, ptr %out, i64 20
  store float %cond10.5, ptr %arrayidx12.5, align 4, !tbaa !4
  %arrayidx.6 = getelementptr inbounds i8, ptr %in, i64 24
  %6 = load float, ptr %arrayidx.6, align 4, !tbaa !4
  %cmp1.6 = fcmp olt float %6, %low
  %cmp4.6 = fcmp ogt float %6, %high
  %high..6 = select i1 %cmp4.6, float %high, float %6
  %cond10.6 = select i1 %cmp1.6, float %low, float %high..6
  %arrayidx12.6 = getelementptr inbounds i8, ptr %out, i64 24
  store float %cond10.6, ptr %arrayidx12.6, align 4, !tbaa !4
  %arrayidx.7 = getelementptr inbounds i8, ptr %in, i64 28
  %7 = load float, ptr %arrayidx.7, align 4, !tbaa !4
  %cmp1.7 = fcmp olt float %7, %low
  %cmp4.7 = fcmp ogt float %7, %high
  %high..7 = select i1 %cmp4.7, float %high, float %7
  %cond10.7 = select i1 %cmp1.7, float %low, float %high..7
  %arrayidx12.7 = getelementptr inbounds i8, ptr %out, i64 28
  store float %cond10.7, ptr %arrayidx12.7, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local i32 @dot_product(ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b) local_unnamed_addr #2 {
entry:
  %0 = load i32, ptr %a, align 4, !tbaa !9
  %1 = load i32, ptr %b, align 4, !tbaa !9
  %mul = mul nsw i32 %1, %0
  %arrayidx.1 = getelementptr inbounds i8, ptr %a, i64 4
  %2 = load i32, ptr %arrayidx.1, align 4, !tbaa !9
  %arrayidx2.1 = getelementptr inbounds i8, ptr %b, i64 4
  %3 = load i32, ptr %arrayidx2.1, align 4, !tbaa !9
  %mul.1 = mul nsw i32 %3, %2
  %add.1 = add nsw i32 %mul.1, %mul
  %arrayidx.2 = getelementptr inbounds i8, ptr %a, i64 8
  %4 = load i32, ptr %arrayidx.2, align 4, !tbaa !9
  %arrayidx2.2 = getelementptr inbounds i8, ptr %b, i64 8
  %5 = load i32, ptr %arrayidx2.2, align 4, !tbaa !9
  %mul.2 = mul nsw i32 %5, %4
  %add.2 = add nsw i32 %mul.2, %add.1
  %arrayidx.3 = getelementptr inbounds i8, ptr %a, i64 12
  %6 = load i32, ptr %arrayidx.3, align 4, !tbaa !9
  %arrayidx2.3 = getelementptr inbounds i8, ptr %b, i64 12
  %7 = load i32, ptr %arrayidx2.3, align 4, !tbaa !9
  %mul.3 = mul nsw i32 %7, %6
  %add.3 = add nsw i32 %mul.3, %add.2
  %arrayidx.4 = getelementptr inbounds i8, ptr %a, i64 16
  %8 = load i32, ptr %arrayidx.4, align 4, !tbaa !9
  %arrayidx2.4 = getelementptr inbounds i8, ptr %b, i64 16
  %9 = load i32, ptr %arrayidx2.4, align 4, !tbaa !9
  %mul.4 = mul nsw i32 %9, %8
  %add.4 = add nsw i32 %mul.4, %add.3
  %arrayidx.5 = getelementptr inbounds i8, ptr %a, i64 20
  %10 = load i32, ptr %arrayidx.5, align 4, !tbaa !9
  %arrayidx2.5 = getelementptr inbounds i8, ptr %b, i64 20
  %11 = load i32, ptr %arrayidx2.5, align 4, !tbaa !9
  %mul.5 = mul nsw i32 %11, %10
  %add.5 = add nsw i32 %mul.5, %add.4
  %arrayidx.6 = getelementptr inbounds i8, ptr %a, i64 24
  %12 = load i32, ptr %arrayidx.6, align 4, !tbaa !9
  %arrayidx2.6 = getelementptr inbounds i8, ptr %b, i64 24
  %13 = load i32, ptr %arrayidx2.6, align 4, !tbaa !9
  %mul.6 = mul nsw i32 %13, %12
  %add.6 = add nsw i32 %mul.6, %add.5
  %arrayidx.7 = getelementptr inbounds i8, ptr %a, i64 28
  %14 = load i32, ptr %arrayidx.7, align 4, !tbaa !9
  %arrayidx2.7 = getelementptr inbounds i8, ptr %b, i64 28
  %15 = load i32, ptr %arrayidx2.7, align 4, !tbaa !9
  %mul.7 = mul nsw i32 %15, %14
  %add.7 = add nsw i32 %mul.7, %add.6
  %arrayidx.8 = getelementptr inbounds i8, ptr %a, i64 32
  %16 = load i32, ptr %arrayidx.8, align 4, !tbaa !9
  %arrayidx2.8 = getelementptr inbounds i8, ptr %b, i64 32
  %17 = load i32, ptr %arrayidx2.8, align 4, !tbaa !9
  %mul.8 = mul nsw i32 %17, %16
  %add.8 = add nsw i32 %mul.8, %add.7
  %arrayidx.9 = getelementptr inbounds i8, ptr %a, i64 36
  %18 = load i32, ptr %arrayidx.9, align 4, !tbaa !9
  %arrayidx2.9 = getelementptr inbounds i8, ptr %b, i64 36
  %19 = load i32, ptr %arrayidx2.9, align 4, !tbaa !9
  %mul.9 = mul nsw i32 %19, %18
  %add.9 = add nsw i32 %mul.9, %add.8
  %arrayidx.10 = getelementptr inbounds i8, ptr %a, i64 40
  %20 = load i32, ptr %arrayidx.10, align 4, !tbaa !9
  %arrayidx2.10 = getelementptr inbounds i8, ptr %b, i64 40
  %21 = load i32, ptr %arrayidx2.10, align 4, !tbaa !9
  %mul.10 = mul nsw i32 %21, %20
  %add.10 = add nsw i32 %mul.10, %add.9
  %arrayidx.11 = getelementptr inbounds i8, ptr %a, i64 44
  %22 = load i32, ptr %arrayidx.11, align 4, !tbaa !9
  %arrayidx2.11 = getelementptr inbounds i8, ptr %b, i64 44
  %23 = load i32, ptr %arrayidx2.11, align 4, !tbaa !9
  %mul.11 = mul nsw i32 %23, %22
  %add.11 = add nsw i32 %mul.11, %add.10
  %arrayidx.12 = getelementptr inbounds i8, ptr %a, i64 48
  %24 = load i32, ptr %arrayidx.12, align 4, !tbaa !9
  %arrayidx2.12 = getelementptr inbounds i8, ptr %b, i64 48
  %25 = load i32, ptr %arrayidx2.12, align 4, !tbaa !9
  %mul.12 = mul nsw i32 %25, %24
  %add.12 = add nsw i32 %mul.12, %add.11
  %arrayidx.13 = getelementptr inbounds i8, ptr %a, i64 52
  %26 = load i32, ptr %arrayidx.13, align 4, !tbaa !9
  %arrayidx2.13 = getelementptr inbounds i8, ptr %b, i64 52
  %27 = load i32, ptr %arrayidx2.13, align 4, !tbaa !9
  %mul.13 = mul nsw i32 %27, %26
  %add.13 = add nsw i32 %mul.13, %add.12
  %arrayidx.14 = getelementptr inbounds i8, ptr %a, i64 56
  %28 = load i32, ptr %arrayidx.14, align 4, !tbaa !9
  %arrayidx2.14 = getelementptr inbounds i8, ptr %b, i64 56
  %29 = load i32, ptr %arrayidx2.14, align 4, !tbaa !9
  %mul.14 = mul nsw i32 %29, %28
  %add.14 = add nsw i32 %mul.14, %add.13
  %arrayidx.15 = getelementptr inbounds i8, ptr %a, i64 60
  %30 = load i32, ptr %arrayidx.15, align 4, !tbaa !9
  %arrayidx2.15 = getelementptr inbounds i8, ptr %b, i64 60
  %31 = load i32, ptr %arrayidx2.15, align 4, !tbaa !9
  %mul.15 = mul nsw i32 %31, %30
  %add.15 = add nsw i32 %mul.15, %add.14
  ret i32 %add.15
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @butterfly(ptr noalias nocapture noundef writeonly %out, ptr nocapture noundef readonly %a, ptr nocapture noundef readonly %b, ptr nocapture noundef readonly %gain) local_unnamed_addr #0 {
entry:
  %0 = load float, ptr %a, align 4, !tbaa !4
  %1 = load float, ptr %b, align 4, !tbaa !4
  %sub = fsub float %0, %1
  %2 = load float, ptr %gain, align 4, !tbaa !4
  %div = fdiv float %sub, %2
  store float %div, ptr %out, align 4, !tbaa !4
  %arrayidx4 = getelementptr inbounds i8, ptr %a, i64 4
  %3 = load float, ptr %arrayidx4, align 4, !tbaa !4
  %arrayidx5 = getelementptr inbounds i8, ptr %b, i64 4
  %4 = load float, ptr %arrayidx5, align 4, !tbaa !4
  %add = fadd float %3, %4
  %arrayidx6 = getelementptr inbounds i8, ptr %gain, i64 4
  %5 = load float, ptr %arrayidx6, align 4, !tbaa !4
  %div7 = fdiv float %add, %5
  %arrayidx8 = getelementptr inbounds i8, ptr %out, i64 4
  store float %div7, ptr %arrayidx8, align 4, !tbaa !4
  %arrayidx9 = getelementptr inbounds i8, ptr %a, i64 8
  %6 = load float, ptr %arrayidx9, align 4, !tbaa !4
  %arrayidx10 = getelementptr inbounds i8, ptr %b, i64 8
  %7 = load float, ptr %arrayidx10, align 4, !tbaa !4
  %sub11 = fsub float %6, %7
  %arrayidx12 = getelementptr inbounds i8, ptr %gain, i64 8
  %8 = load float, ptr %arrayidx12, align 4, !tbaa !4
  %div13 = fdiv float %sub11, %8
  %arrayidx14 = getelementptr inbounds i8, ptr %out, i64 8
  store float %div13, ptr %arrayidx14, align 4, !tbaa !4
  %arrayidx15 = getelementptr inbounds i8, ptr %b, i64 12
  %9 = load float, ptr %arrayidx15, align 4, !tbaa !4
  %arrayidx16 = getelementptr inbounds i8, ptr %a, i64 12
  %10 = load float, ptr %arrayidx16, align 4, !tbaa !4
  %add17 = fadd float %9, %10
  %arrayidx18 = getelementptr inbounds i8, ptr %gain, i64 12
  %11 = load float, ptr %arrayidx18, align 4, !tbaa !4
  %div19 = fdiv float %add17, %11
  %arrayidx20 = getelementptr inbounds i8, ptr %out, i64 12
  store float %div19, ptr %arrayidx20, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local void @scale_overlapping(ptr nocapture noundef writeonly %out, ptr nocapture noundef readonly %in, float noundef %factor) local_unnamed_addr #0 {
entry:
  %0 = load float, ptr %in, align 4, !tbaa !4
  %mul = fmul float %0, %factor
  store float %mul, ptr %out, align 4, !tbaa !4
  %arrayidx2 = getelementptr inbounds i8, ptr %in, i64 4
  %1 = load float, ptr %arrayidx2, align 4, !tbaa !4
  %mul3 = fmul float %1, %factor
  %arrayidx4 = getelementptr inbounds i8, ptr %out, i64 4
  store float %mul3, ptr %arrayidx4, align 4, !tbaa !4
  %arrayidx5 = getelementptr inbounds i8, ptr %in, i64 8
  %2 = load float, ptr %arrayidx5, align 4, !tbaa !4
  %mul6 = fmul float %2, %factor
  %arrayidx7 = getelementptr inbounds i8, ptr %out, i64 8
  store float %mul6, ptr %arrayidx7, align 4, !tbaa !4
  %arrayidx8 = getelementptr inbounds i8, ptr %in, i64 12
  %3 = load float, ptr %arrayidx8, align 4, !tbaa !4
  %mul9 = fmul float %3, %factor
  %arrayidx10 = getelementptr inbounds i8, ptr %out, i64 12
  store float %mul9, ptr %arrayidx10, align 4, !tbaa !4
  ret void
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable
define dso_local void @divide_unevenly(ptr noalias nocapture noundef writeonly %out, i64 noundef %a, i64 noundef %b, i64 noundef %c, i64 noundef %d) local_unnamed_addr #3 {
entry:
  %div = sdiv i64 %a, %b
  store i64 %div, ptr %out, align 8, !tbaa !11
  %div1 = sdiv i64 %c, %d
  %arrayidx2 = getelementptr inbounds i8, ptr %out, i64 8
  store i64 %div1, ptr %arrayidx2, align 8, !tbaa !11
  ret void
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1, !2, !3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!5, !5, i64 0}
!5 = !{!"float", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !6, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"long", !6, i64 0}
