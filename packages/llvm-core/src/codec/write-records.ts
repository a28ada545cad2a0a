// Writing debug records. The C API builds only plain values and declarations, and can neither erase a record nor take
// one to another block. Each of the rest is done by giving LLVM a task of which it is a side effect.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { blockAsValue, instructionsOf, moveName } from "../native/calls.js";
import { parseNative, withScratchModule, withSnippet } from "../native/snippet.js";
import { UnsupportedError } from "../support/errors.js";
import { structuralText } from "../types/walk.js";
import { expressionArity } from "./debug-nodes.js";
import { move } from "./emit.js";
import type { NativeRecord } from "./read-records.js";

type Handle = sys.LLVMValueRef;
type Block = sys.LLVMBasicBlockRef;

const OPERAND_COUNTS = { label: 1, declare: 3, value: 3, assign: 6 } as const;

/** Runs `work` while some blocks are in the function `host`, and puts each back in its place. */
function withBlocksIn(host: Handle, blocks: Iterable<Block>, work: () => void): void {
  const places = Array.from(blocks, (block) => {
    const [fn, next] = [sys.LLVMGetBasicBlockParent(block), sys.LLVMGetNextBasicBlock(block)];
    sys.LLVMRemoveBasicBlockFromParent(block);
    sys.LLVMAppendExistingBasicBlock(host, block);
    return { block, fn, next };
  });
  work();
  for (const { block, fn, next } of places.reverse()) {
    sys.LLVMRemoveBasicBlockFromParent(block);
    sys.LLVMAppendExistingBasicBlock(fn, block);
    if (next) sys.LLVMMoveBasicBlockBefore(block, next);
  }
}

let upgraderBitcode: Uint8Array | undefined;

/**
 * A module that declares the old debug intrinsics, and has one function whose body is not read yet. When LLVM reads that
 * body, it turns every call of those intrinsics in the function into a record. `strictfp` keeps it from upgrading more.
 */
function openUpgrader({ handle: context }: ContextState): sys.LLVMModuleRef {
  if (!upgraderBitcode) {
    // A new context, so that reading this registers no metadata kind in another.
    const own = sys.LLVMContextCreate();
    const module = parseNative(own, "define void @host() strictfp { ret void }", "") as sys.LLVMModuleRef;
    for (const [kind, count] of Object.entries(OPERAND_COUNTS)) {
      const params = Array<sys.LLVMTypeRef>(count).fill(sys.LLVMMetadataTypeInContext(own));
      const type = sys.LLVMFunctionType(sys.LLVMVoidTypeInContext(own), params, count, false);
      sys.LLVMAddFunction(module, `llvm.dbg.${kind}`, type);
    }
    const buffer = sys.LLVMWriteBitcodeToMemoryBuffer(module);
    upgraderBitcode = sys.readBytes(sys.LLVMGetBufferStart(buffer), sys.LLVMGetBufferSize(buffer));
    sys.LLVMDisposeMemoryBuffer(buffer);
    sys.LLVMContextDispose(own);
  }
  const module: sys.LLVMModuleRef[] = [sys.NULL];
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(upgraderBitcode, upgraderBitcode.length, "");
  sys.LLVMGetBitcodeModuleInContext2(context, buffer, module);
  return module[0]!;
}

/** A `DIArgList` as an operand. Only the parser makes one, so it is parsed over arguments that are then replaced. */
function argumentList(state: ContextState, values: readonly Handle[]): Handle {
  const params = values.map((value, index) => `${structuralText(state.type(sys.LLVMTypeOf(value)))} %${index}`).join();
  return withSnippet(
    state.handle,
    `define void @f(${params}) { call void null(metadata !DIArgList(${params})) ret void }`,
    (module) => {
      const fn = sys.LLVMGetFirstFunction(module);
      values.forEach((value, index) => sys.LLVMReplaceAllUsesWith(sys.LLVMGetParam(fn, index), value));
      return sys.LLVMGetOperand(sys.LLVMGetFirstInstruction(sys.LLVMGetFirstBasicBlock(fn)), 0);
    },
    (reason) => {
      throw new UnsupportedError(`cannot build the values of a debug record: ${reason}.`);
    },
  );
}

function intrinsicOperands(
  state: ContextState,
  { kind, subject, expression, values, assignment }: NativeRecord,
): Handle[] {
  const asValue = (node: sys.LLVMMetadataRef): Handle => sys.LLVMMetadataAsValue(state.handle, node);
  const wrap = (value: Handle): Handle => asValue(sys.LLVMValueAsMetadata(value));
  if (kind === "label") return [asValue(subject)];
  const start =
    values.length === 0
      ? asValue(sys.LLVMMDNodeInContext2(state.handle, null, 0))
      : expressionArity(state, expression) > 0
        ? argumentList(state, values)
        : wrap(values[0]!);
  const operands = [start, asValue(subject), asValue(expression)];
  if (assignment)
    operands.push(asValue(assignment.id), wrap(assignment.address), asValue(assignment.addressExpression));
  return operands;
}

/** Puts records just ahead of instructions, behind those that are there. A label that is not known is left out. */
export function insertRecords(
  module: ModuleState,
  lists: Iterable<readonly [before: Handle, records: readonly NativeRecord[]]>,
): void {
  const { state } = module;
  const { builder } = state.resources;
  const debugBuilder = sys.LLVMCreateDIBuilder(module.handle);
  const withCalls = new Set<Block>();
  let upgrader: sys.LLVMModuleRef = sys.NULL;
  for (const [before, records] of lists) {
    for (const record of records) {
      const { kind, subject, expression, location, values } = record;
      if ((kind === "value" || kind === "declare") && values.length === 1 && expressionArity(state, expression) === 0) {
        const insert =
          kind === "value" ? sys.LLVMDIBuilderInsertDbgValueRecordBefore : sys.LLVMDIBuilderInsertDeclareRecordBefore;
        insert(debugBuilder, values[0]!, subject, expression, location, before);
      } else if (subject) {
        const callee = sys.LLVMGetNamedFunction((upgrader ||= openUpgrader(state)), `llvm.dbg.${kind}`);
        const operands = intrinsicOperands(state, record);
        sys.LLVMPositionBuilderBefore(builder, before);
        sys.LLVMSetCurrentDebugLocation2(builder, location);
        sys.LLVMBuildCall2(builder, sys.LLVMGlobalGetValueType(callee), callee, operands, operands.length, "");
        withCalls.add(sys.LLVMGetInstructionParent(before));
      }
    }
  }
  sys.LLVMDisposeDIBuilder(debugBuilder);
  if (!upgrader) return;
  sys.LLVMSetCurrentDebugLocation2(builder, sys.NULL);
  const host = sys.LLVMGetNamedFunction(upgrader, "host");
  withBlocksIn(host, withCalls, () => {
    // The C API reads a body only as a side effect of running no passes on it.
    const manager = sys.LLVMCreateFunctionPassManagerForModule(upgrader);
    sys.LLVMRunFunctionPassManager(manager, host);
    sys.LLVMDisposePassManager(manager);
  });
  sys.LLVMDisposeModule(upgrader);
}

/** Erases a block's records, by moving all else to a new block that takes its place, name, uses and wrapper. Gives that. */
export function withoutRecords(module: ModuleState, old: Block): Block {
  const { state } = module;
  const instructions = instructionsOf(old);
  const last = instructions.pop();
  const replace = (from: Block, moved: readonly Handle[]): Block => {
    const to = sys.LLVMInsertBasicBlockInContext(state.handle, old, "");
    // LLVM updates the phis in the successors of the old block's terminator, and the new block can be one of those.
    for (const instruction of moved) move(state, instruction, to, sys.NULL);
    sys.LLVMReplaceAllUsesWith(blockAsValue(from), blockAsValue(to));
    if (last) move(state, last, to, sys.NULL);
    return to;
  };
  // A replacement turns the list of uses around, which decides the order of predecessors. So there are two.
  const between = replace(old, instructions.filter(sys.LLVMIsAPHINode));
  const fresh = replace(between, instructions);
  moveName(blockAsValue(old), blockAsValue(fresh));
  for (const block of [old, between]) {
    module.seal(block);
    sys.LLVMDeleteBasicBlock(block);
  }
  state.resources.emitterAtEndOf = sys.NULL;
  module.rebind(blockAsValue(old), blockAsValue(fresh));
  return fresh;
}

/**
 * Moves `first` and all after it, with their records, to a new block behind its own, and gives that block. Phis in the
 * successors follow, and the old block is left without a terminator. LLVM splits a block so when it lowers a guard.
 */
export function splitWithRecords(module: ModuleState, first: Handle): Block {
  const { state } = module;
  const { builder } = state.resources;
  const head = sys.LLVMGetInstructionParent(first);
  const fn = sys.LLVMGetBasicBlockParent(head);
  const last = sys.LLVMGetLastInstruction(head);
  module.seal(head);
  const seal = sys.LLVMGetNextInstruction(last);
  let tail: Block = sys.NULL;
  withScratchModule(state.handle, (scratch) => {
    const { void: nothing, i1 } = state.types;
    const type = sys.LLVMFunctionType(nothing.raw, [i1.raw], 1, true);
    const [host, guard] = ["host", "llvm.experimental.guard"].map((name) => sys.LLVMAddFunction(scratch, name, type));
    const bundle = sys.LLVMCreateOperandBundle("deopt", "deopt".length, null, 0);
    sys.LLVMPositionBuilderBeforeInstrAndDbgRecords(builder, first);
    sys.LLVMBuildCallWithOperandBundles(builder, type, guard!, [sys.LLVMGetParam(host!, 0)], 1, [bundle], 1, "");
    sys.LLVMDisposeOperandBundle(bundle);
    withBlocksIn(host!, [head], () => {
      const options = sys.LLVMCreatePassBuilderOptions();
      sys.takeError(sys.LLVMRunPasses(scratch, "lower-guard-intrinsic", sys.NULL, options));
      sys.LLVMDisposePassBuilderOptions(options);
      const branch = sys.LLVMGetLastInstruction(head);
      tail = sys.LLVMGetSuccessor(branch, 0);
      sys.LLVMInstructionEraseFromParent(branch);
      sys.LLVMRemoveBasicBlockFromParent(tail);
      sys.LLVMSetValueName2(blockAsValue(tail), null, 0);
    });
  });
  sys.LLVMAppendExistingBasicBlock(fn, tail);
  sys.LLVMMoveBasicBlockAfter(tail, head);
  if (seal) sys.LLVMInstructionEraseFromParent(seal);
  return tail;
}
