define i32 @f(i32 %a, i32 %0, i1 %c) !dbg !3 {
entry:
  %"the slot" = alloca i32, align 4, !DIAssignID !7
    #dbg_assign(i1 undef, !5, !DIExpression(), !7, ptr %"the slot", !DIExpression(), !6)
  %1 = alloca [2 x i32], align 4
    #dbg_declare(ptr %1, !9, !DIExpression(), !6)
    #dbg_value(i32 %a, !10, !DIExpression(), !6)
  br i1 %c, label %body, label %exit, !dbg !6

body:
    #dbg_label(!8, !11)
  %sum = add i32 %a, %0, !dbg !11
    #dbg_value(!DIArgList(i32 %sum, i32 %0, i32 7), !10, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_LLVM_arg, 2, DW_OP_mul, DW_OP_stack_value), !11)
    #dbg_assign(i32 %0, !9, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !13, ptr %1, !DIExpression(DW_OP_plus_uconst, 4), !11)
  store i32 %sum, ptr %"the slot", align 4, !dbg !11, !DIAssignID !12
    #dbg_assign(i32 %sum, !5, !DIExpression(), !12, ptr %"the slot", !DIExpression(), !11)
    #dbg_value(i32 2, !10, !DIExpression(), !11)
  call void @use(ptr %"the slot", ptr %1), !dbg !11
  br label %exit, !dbg !11

exit:
  %result = phi i32 [ %a, %entry ], [ %sum, %body ]
    #dbg_value(i32 %result, !10, !DIExpression(), !6)
  ret i32 %result, !dbg !6
}

declare void @use(ptr, ptr)

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !16}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !1, file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!5, !8, !9, !10})
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "slot", scope: !3, file: !1, line: 1, type: !14)
!6 = !DILocation(line: 1, column: 3, scope: !3)
!7 = distinct !DIAssignID()
!8 = !DILabel(scope: !3, name: "again", file: !1, line: 2)
!9 = !DILocalVariable(name: "pair", scope: !3, file: !1, line: 1, type: !15)
!10 = !DILocalVariable(name: "x", scope: !3, file: !1, line: 1, type: !14)
!11 = !DILocation(line: 2, column: 5, scope: !3)
!12 = distinct !DIAssignID()
!13 = distinct !DIAssignID()
!14 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!15 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!16 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
