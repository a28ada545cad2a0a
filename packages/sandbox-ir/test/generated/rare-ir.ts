// Small valid modules, each with rules of LLVM's verifier that reach past one instruction. Not every LLVM takes them all.
const DEBUG_INFO = `
  !llvm.dbg.cu = !{!0}
  !0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
  !1 = !DIFile(filename: "a.c", directory: "/")
  !2 = !{i32 2, !"Debug Info Version", i32 3}
  !3 = !DISubroutineType(types: !{})
  ${[4, 5, 6].map((id) => `!${id} = distinct !DISubprogram(name: "f${id}", file: !1, type: !3, unit: !0, spFlags: DISPFlagDefinition)`).join("\n")}
  !7 = !DILocation(line: 1, scope: !4)
  !8 = !DILocation(line: 2, scope: !5)
  !9 = !DILocalVariable(name: "x", scope: !4, file: !1, type: !DIBasicType(name: "int", size: 32))`;

const callers = (linkage: string, interposition: number) => `
  define i32 @f(i32 %x, ptr %p) !dbg !4 {
    entry: %s = alloca i32, !DIAssignID !11
      #dbg_assign(i32 poison, !9, !DIExpression(), !11, ptr %s, !DIExpression(), !7)
      %y = add i32 %x, 1, !dbg !7
      call void @g(i32 %y)
      call void @h(i32 %y), !dbg !7
      br label %loop
    loop: %i = phi i32 [%y, %entry], [%j, %loop]
      #dbg_value(i32 %i, !9, !DIExpression(), !7)
      %j = add i32 %i, 1, !dbg !7
      call void @outside(i32 %j)
      %c = icmp eq i32 %j, 0
      br i1 %c, label %loop, label %exit, !llvm.loop !10
    exit: ret i32 %j }
  define ${linkage} void @g(i32 %x) !dbg !5 { %y = add i32 %x, 1, !dbg !8  ret void, !dbg !8 }
  define dso_local void @h(i32 %x) !dbg !6 { ret void }
  declare void @outside(i32)
  ${DEBUG_INFO}
  !10 = distinct !{!10, !7}
  !11 = distinct !DIAssignID()
  !12 = !{i32 1, !"SemanticInterposition", i32 ${interposition}}
  !llvm.module.flags = !{!2, !12}`;

export const RARE_MODULES: Record<string, string> = {
  "weak callees": callers("weak", 0),
  interposition: callers("", 1),
  "what ends a function": `
    define i32 @f(i32 %x, i1 %c) {
      entry: %y = add i32 %x, 1  br i1 %c, label %a, label %b
      a: %r = call i32 (...) @llvm.experimental.deoptimize.i32(i32 %y) [ "deopt"(i32 %x) ]  ret i32 %r
      b: call void (i1, ...) @llvm.experimental.guard(i1 %c) [ "deopt"() ]
        %t = musttail call i32 @f(i32 %y, i1 %c)  ret i32 %t }
    define void @h() { call void (...) @llvm.experimental.deoptimize.isVoid() [ "deopt"() ]  ret void }
    declare i32 @llvm.experimental.deoptimize.i32(...)
    declare void @llvm.experimental.deoptimize.isVoid(...)
    declare void @llvm.experimental.guard(i1, ...)`,
  "a cast after musttail": `
    define ptr @g(ptr %p) { %q = getelementptr i8, ptr %p, i32 1  %t = musttail call ptr @g(ptr %q)  %u = bitcast ptr %t to ptr  ret ptr %u }`,
  "what pointers are made from": `
    @guard = global ptr null
    define void @f(ptr %p, i32 %n) gc "shadow-stack" {
      entry: %a = alloca ptr  %b = alloca i32  %c = getelementptr ptr, ptr %a, i32 0  %d = bitcast ptr %c to ptr
        call void @llvm.gcroot(ptr %d, ptr null)
        %e = getelementptr inbounds i8, ptr %b, i32 0
        call void @llvm.stackprotector(ptr %p, ptr %e)
        call void (...) @llvm.localescape(ptr %b, ptr %e)
        br label %next
      next: %v = load i32, ptr %b  ret void }
    define ptr @g(ptr %frame, i32 %n) {
      %q = call ptr @llvm.localrecover(ptr @f, ptr %frame, i32 1)
      %h = getelementptr i8, ptr @h, i32 0
      call void @llvm.init.trampoline(ptr %q, ptr %h, ptr %frame)  ret ptr %q }
    define void @h(ptr nest %p) { ret void }
    @other = alias void (ptr), ptr @h`,
  "arguments with rules": `
    define void @f(ptr %p, i32 %n) {
      %plain = alloca i32  %args = alloca inalloca i32  %q = getelementptr inbounds i8, ptr %args, i32 0
      %error = alloca swifterror ptr  store ptr null, ptr %error  %old = load ptr, ptr %error
      call void @takesFrame(ptr inalloca(i32) %q)  call void @takesFrame(ptr %p)
      call void @throws(ptr %p, ptr swifterror %error)  call void @simple(ptr %plain)
      %x = call i32 @pure(i32 %n) speculatable  ret void }
    define void @throws(ptr %p, ptr swifterror %error) { store ptr %p, ptr %error  %q = getelementptr i8, ptr %p, i32 1  ret void }
    define i32 @bare(i32 %x, ptr %p) naked noinline { %y = add i32 1, 2  store i32 %y, ptr null  ret i32 %y }
    declare void @takesFrame(ptr inalloca(i32))
    declare void @simple(ptr)
    declare i32 @pure(i32) speculatable`,
  preallocated: `
    define void @f(ptr %p, i32 %n) {
      %t = call token @llvm.call.preallocated.setup(i32 1)
      %a = call ptr @llvm.call.preallocated.arg(token %t, i32 0) preallocated(i32)  store i32 %n, ptr %a
      call void @g(ptr preallocated(i32) %a) [ "preallocated"(token %t) ]  call void @h(ptr %p)  ret void }
    declare void @g(ptr preallocated(i32))
    declare void @h(ptr)`,
  attachments: `
    @g = global i32 0
    define float @f(ptr %p, i32 %n, float %x, i1 %c) {
      entry: store ptr %p, ptr %p, !captures !{!"address"}
        %q = load ptr, ptr %p, !nonnull !{}, !align !{i64 4}, !dereferenceable !{i64 4}
        %i = load i32, ptr %q, !range !{i32 0, i32 9}, !tbaa !{!0, !0, i64 0}, !invariant.group !{}
        %y = fadd float %x, %x, !fpmath !{float 2.0}
        %s = select i1 %c, i32 %i, i32 %n, !prof !{!"branch_weights", i32 1, i32 2}
        call void @h(i32 %s), !mmra !{!"a", !"b"}, !callees !{ptr @h}
        call void @h(i32 %n), !memprof !{!{!{i64 1}, !"cold"}}, !callsite !{i64 1}
        switch i32 %s, label %a [i32 1, label %b], !prof !{!"branch_weights", i32 1, i32 2}
      a: br i1 %c, label %a, label %b, !prof !{!"branch_weights", i32 1, i32 2}
      b: ret float %y }
    declare void @h(i32)
    !0 = !{!"int", !{!"root"}}`,
  "addresses of blocks": `
    @table = global [2 x ptr] [ptr blockaddress(@f, %b), ptr null]
    define void @f(ptr %p, i32 %n) {
      entry: br label %a
      a: store ptr blockaddress(@f, %c), ptr %p  indirectbr ptr %p, []
      b: %x = add i32 %n, 1  ret void
      c: ret void }
    define ptr @g(ptr %p) { entry: store ptr %p, ptr %p  ret ptr blockaddress(@g, %b)  b: ret ptr %p }`,
  callbr: `
    define i32 @f(i32 %n) {
      entry: %m = add i32 %n, 1  %x = callbr i32 asm "", "=r,!i"() to label %a [label %b]
      a: %y = call i32 asm "", "=r,r"(i32 %x)  ret i32 %y
      b: %z = call i32 @llvm.callbr.landingpad.i32(i32 %x)  %w = add i32 %z, %m  ret i32 %w }`,
  convergence: `
    define void @f(i1 %c, i32 %n) convergent {
      entry: %t = call token @llvm.experimental.convergence.entry()  call void @plain()  br label %loop
      loop: %l = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
        call void @vote() [ "convergencectrl"(token %l) ]  br i1 %c, label %loop, label %next
      next: call void @vote() [ "convergencectrl"(token %t) ]  br label %exit
      exit: %x = add i32 %n, 1  ret void }
    declare void @vote() convergent
    declare void @plain()`,
  kernels: `
    target triple = "amdgcn-amd-amdhsa"
    define amdgpu_cs void @f(ptr %p, i32 inreg %n, i32 %v) {
      %x = add i32 %v, 1
      call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr %p, i32 %n, i32 inreg %n, i32 %x, i32 0)
      unreachable }
    define amdgpu_cs_chain void @g(i32 inreg %n, i32 %v) {
      %w = add i32 %v, 1  %x = call i32 @llvm.amdgcn.set.inactive.chain.arg.i32(i32 %w, i32 %v)  ret void }
    declare void @llvm.amdgcn.cs.chain.p0.i32.i32.i32(ptr, i32, i32, i32, i32 immarg, ...)`,
  kill: `
    target triple = "amdgcn-amd-amdhsa"
    define void @f(i1 %c, i32 %n) {
      entry: callbr void @llvm.amdgcn.kill(i1 %c) to label %a [label %b]
      a: %x = add i32 %n, 1  ret void
      b: unreachable }`,
  statepoints: `
    define ptr addrspace(1) @f(ptr addrspace(1) %o, i32 %n) gc "statepoint-example" personality ptr @g {
      entry: %t = invoke token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0,
          ptr elementtype(void ()) @g, i32 0, i32 0, i32 0, i32 0) [ "gc-live"(ptr addrspace(1) %o) ] to label %a unwind label %b
      a: %r = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %t, i32 0, i32 0)  ret ptr addrspace(1) %r
      b: %l = landingpad token cleanup
        %s = call ptr addrspace(1) @llvm.experimental.gc.relocate.p1(token %l, i32 0, i32 0)  ret ptr addrspace(1) %s }
    declare void @g()
    declare token @llvm.experimental.gc.statepoint.p0(i64 immarg, i32 immarg, ptr, i32 immarg, i32 immarg, ...)`,
  funclets: `
    define void @f(ptr %p, i32 %n) personality ptr @__CxxFrameHandler3 {
      entry: %o = call ptr @llvm.objc.retain(ptr %p)  invoke void @g() to label %exit unwind label %choose
      choose: %s = catchswitch within none [label %catch] unwind to caller
      catch: %c = catchpad within %s [ptr null]  call void @g() [ "funclet"(token %c) ]  %x = add i32 %n, 1  catchret from %c to label %exit
      exit: ret void }
    declare void @g()
    declare i32 @__CxxFrameHandler3(...)`,
  "globals that others look into": `
    @local = thread_local global i32 0
    @resumers = constant [1 x ptr] [ptr @g]
    @kept = global i32 0
    @tied = global i32 0, !associated !{ptr @unused}
    @unused = global i32 0
    @near = dso_local global i32 0
    @far = external dso_local global i32
    @one = alias i32, ptr @kept
    @two = alias i32, ptr @one
    @resolver = alias ptr (), ptr @g
    @chosen = ifunc void (), ptr @resolver
    @llvm.used = appending global [2 x ptr] [ptr @kept, ptr @g]
    define void @f(i32 %n) presplitcoroutine {
      %p = call ptr @llvm.threadlocal.address.p0(ptr @local)  store i32 %n, ptr %p
      %t = call token @llvm.coro.id(i32 0, ptr null, ptr @f, ptr @resumers)  ret void }
    define void @h(i32 %n) { call void @chosen() [ "ptrauth"(i32 0, i64 1) ]  %v = load i32, ptr @far  ret void }
    define ptr @g() { ret ptr null }`,
  "comdats and allocators": `
    target triple = "x86_64-pc-windows-msvc"
    $key = comdat any
    @key = global i32 0
    @member = global i32 0, comdat($key)
    define ptr @f(i64 %n, ptr %p) { %q = call ptr @allocate(i64 %n)  ret ptr %q }
    declare ptr @allocate(i64) allockind("alloc,uninitialized") "alloc-family"="own" "alloc-variant-zeroed"="zeroed"
    declare ptr @zeroed(i64) allockind("alloc,zeroed") "alloc-family"="own"
    declare ptr @lonely(i64) allockind("alloc,uninitialized") "alloc-family"="own" "alloc-variant-zeroed"="plain"
    declare void @other()`,
  intrinsics: `
    define i32 @f(i32 %n, float %x, ptr %p, <4 x i32> %v, <4 x float> %w, i1 %c, ...) {
      %s = alloca i32  %a = call i32 @llvm.abs.i32(i32 %n, i1 true)  %b = call i32 @llvm.smax.i32(i32 %a, i32 1)
      %r = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %v)
      call void @llvm.memcpy.p0.p0.i32(ptr align 4 %p, ptr %s, i32 %b, i1 false)
      call void @llvm.assume(i1 true) [ "align"(ptr %p, i32 4) ]  call void @llvm.assume(i1 %c)
      call void @llvm.prefetch.p0(ptr %p, i32 0, i32 1, i32 1)  call void @llvm.va_start.p0(ptr %s)
      %k = call i1 @llvm.is.fpclass.f32(float %x, i32 3)  %t = call noundef i32 @g(i32 noundef %r) nounwind
      %o = load atomic i32, ptr %p acquire, align 4  %u = atomicrmw add ptr %p, i32 %n monotonic
      ret i32 %t }
    define i32 @g(i32 %n) { %y = add i32 %n, 1  ret i32 %y }
    declare float @llvm.sqrt.f32(float)`,
};
