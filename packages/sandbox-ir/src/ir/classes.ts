// From a node to the class of its shadow.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { ALIAS, ARGUMENT, BLOCK, FUNCTION, IFUNC, INSTRUCTION, opcodeIndexIn, VARIABLE } from "../graph/node.js";
import { BasicBlock } from "./basic-block.js";
import * as constants from "./constants.js";
import { Argument, Function } from "./function.js";
import { GlobalAlias, GlobalIFunc, GlobalVariable } from "./globals.js";
import { OpaqueInst } from "./instruction.js";
import * as inst from "./instructions/index.js";
import type { Editor, Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";

type ShadowClass = new (editor: Editor, node: NodeId) => Value;
type ShadowFactory = (editor: Editor, node: NodeId) => Value;

const BY_KIND: Readonly<Record<number, ShadowClass>> = {
  [BLOCK]: BasicBlock,
  [ARGUMENT]: Argument,
  [FUNCTION]: Function,
  [VARIABLE]: GlobalVariable,
  [ALIAS]: GlobalAlias,
  [IFUNC]: GlobalIFunc,
};

/** The class of each other shadow, by the class of its value in llvm-core. */
const BY_CORE_CLASS = new Map<unknown, ShadowClass>([
  [llvm.ConstantInt, constants.ConstantInt],
  [llvm.ConstantFP, constants.ConstantFP],
  [llvm.ConstantArray, constants.ConstantArray],
  [llvm.ConstantStruct, constants.ConstantStruct],
  [llvm.ConstantVector, constants.ConstantVector],
  [llvm.ConstantAggregateZero, constants.ConstantAggregateZero],
  [llvm.ConstantDataArray, constants.ConstantDataArray],
  [llvm.ConstantDataVector, constants.ConstantDataVector],
  [llvm.UndefValue, constants.UndefValue],
  [llvm.PoisonValue, constants.PoisonValue],
  [llvm.ConstantPointerNull, constants.ConstantPointerNull],
  [llvm.ConstantTokenNone, constants.ConstantTokenNone],
  [llvm.ConstantTargetNone, constants.ConstantTargetNone],
  [llvm.OpaqueConstant, constants.OpaqueConstant],
  [llvm.BlockAddress, constants.BlockAddress],
  [llvm.ConstantPtrAuth, constants.ConstantPtrAuth],
  [llvm.DSOLocalEquivalent, constants.DSOLocalEquivalent],
  [llvm.NoCFIValue, constants.NoCFIValue],
  [llvm.ConstantExpr, constants.ConstantExpr],
  [llvm.OpaqueValue, constants.OpaqueValue],
  [llvm.InlineAsm, constants.InlineAsm],
  [llvm.MetadataAsValue, constants.MetadataAsValue],
]);

const MAKERS = core.perOpcode<ShadowFactory>({
  BinaryOperator: (editor, node) => new inst.BinaryOperator(editor, node),
  UnaryOperator: (editor, node) => new inst.UnaryOperator(editor, node),
  CastInst: (editor, node) => new inst.CastInst(editor, node),
  ICmpInst: (editor, node) => new inst.ICmpInst(editor, node),
  FCmpInst: (editor, node) => new inst.FCmpInst(editor, node),
  SelectInst: (editor, node) => new inst.SelectInst(editor, node),
  FreezeInst: (editor, node) => new inst.FreezeInst(editor, node),
  AllocaInst: (editor, node) => new inst.AllocaInst(editor, node),
  LoadInst: (editor, node) => new inst.LoadInst(editor, node),
  StoreInst: (editor, node) => new inst.StoreInst(editor, node),
  GetElementPtrInst: (editor, node) => new inst.GetElementPtrInst(editor, node),
  FenceInst: (editor, node) => new inst.FenceInst(editor, node),
  AtomicCmpXchgInst: (editor, node) => new inst.AtomicCmpXchgInst(editor, node),
  AtomicRMWInst: (editor, node) => new inst.AtomicRMWInst(editor, node),
  VAArgInst: (editor, node) => new inst.VAArgInst(editor, node),
  ExtractElementInst: (editor, node) => new inst.ExtractElementInst(editor, node),
  InsertElementInst: (editor, node) => new inst.InsertElementInst(editor, node),
  ShuffleVectorInst: (editor, node) => new inst.ShuffleVectorInst(editor, node),
  ExtractValueInst: (editor, node) => new inst.ExtractValueInst(editor, node),
  InsertValueInst: (editor, node) => new inst.InsertValueInst(editor, node),
  ReturnInst: (editor, node) => new inst.ReturnInst(editor, node),
  UnreachableInst: (editor, node) => new inst.UnreachableInst(editor, node),
  BranchInst: (editor, node) => new inst.BranchInst(editor, node),
  SwitchInst: (editor, node) => new inst.SwitchInst(editor, node),
  IndirectBrInst: (editor, node) => new inst.IndirectBrInst(editor, node),
  PHINode: (editor, node) => new inst.PHINode(editor, node),
  CallInst: (editor, node) => new inst.CallInst(editor, node),
  InvokeInst: (editor, node) => new inst.InvokeInst(editor, node),
  CallBrInst: (editor, node) => new inst.CallBrInst(editor, node),
  LandingPadInst: (editor, node) => new inst.LandingPadInst(editor, node),
  ResumeInst: (editor, node) => new inst.ResumeInst(editor, node),
  CatchPadInst: (editor, node) => new inst.CatchPadInst(editor, node),
  CleanupPadInst: (editor, node) => new inst.CleanupPadInst(editor, node),
  CatchSwitchInst: (editor, node) => new inst.CatchSwitchInst(editor, node),
  CatchReturnInst: (editor, node) => new inst.CatchReturnInst(editor, node),
  CleanupReturnInst: (editor, node) => new inst.CleanupReturnInst(editor, node),
  OpaqueInst: (editor, node) => new OpaqueInst(editor, node),
});

const makerByOpcodeIndex: ShadowFactory[] = [];

export function makeShadow(editor: Editor, node: NodeId): Value {
  const { graph } = editor;
  const kind = graph.kind[node]!;
  if (kind !== INSTRUCTION) {
    return new (BY_KIND[kind] ?? BY_CORE_CLASS.get(editor.mirror.shapeOf(node).constructor)!)(editor, node);
  }
  return (makerByOpcodeIndex[opcodeIndexIn(graph.flags[node]!)] ??= MAKERS.get(graph.opcodeOf(node))!)(editor, node);
}
