// The builder call for each opcode. These calls fold constants; `emit` prevents that and `fold` relies on it.
import * as sys from "@llvm-ts/llvm-sys";
import { asBlock } from "../native/calls.js";
import {
  atomicOperations,
  type FloatPredicate,
  floatPredicates,
  type IntPredicate,
  intPredicates,
  orderings,
} from "../native/enums.js";
import { bundlesOf } from "../semantics/edits.js";
import { BINARY_OPCODES, CAST_OPCODES, type Opcode, OPCODE_NUMBERS } from "../semantics/opcodes.js";
import { argumentCount, type Spec, successorRange } from "../semantics/spec.js";
import { UnsupportedError } from "../support/errors.js";
import type { IntegerType } from "../types/scalar.js";
import { gepBits } from "./fields.js";
import { makeInteger } from "./integers.js";

type Handle = sys.LLVMValueRef;
/** As many operands as the opcode has. The rules have seen to that. */
type Operands = readonly [Handle, Handle, Handle, ...Handle[]];
type Build = (builder: sys.LLVMBuilderRef, operands: Operands, spec: Spec<Handle>) => Handle;

function blocks(handles: readonly Handle[]): sys.LLVMBasicBlockRef[] {
  return handles.map((handle) => asBlock(handle));
}

function maskConstant({ type, fields }: Spec<Handle>): Handle {
  const { i32 } = type.state.types;
  const mask = fields.mask!;
  if (type.isScalable()) {
    return (mask[0] === 0 ? sys.LLVMConstNull : sys.LLVMGetPoison)(sys.LLVMScalableVectorType(i32.raw, mask.length));
  }
  const lanes = mask.map((lane) => (lane < 0 ? sys.LLVMGetPoison(i32.raw) : sys.LLVMConstInt(i32.raw, lane, false)));
  return sys.LLVMConstVector(lanes, lanes.length);
}

function call(builder: sys.LLVMBuilderRef, operands: Operands, spec: Spec<Handle>): Handle {
  const { opcode, fields } = spec;
  const type = fields.functionType!.raw;
  const callee = operands.at(-1)!;
  const args = operands.slice(0, argumentCount(opcode, operands.length, fields));
  const [first, ...others] = blocks(operands.slice(...successorRange(opcode, operands.length, fields)));
  const bundles = bundlesOf(spec).map(({ tag, inputs }) =>
    sys.LLVMCreateOperandBundle(tag, Buffer.byteLength(tag), inputs, inputs.length),
  );
  const tail = [bundles.length > 0 ? bundles : null, bundles.length, ""] as const;
  const made =
    opcode === "call"
      ? sys.LLVMBuildCallWithOperandBundles(builder, type, callee, args, args.length, ...tail)
      : opcode === "invoke"
        ? sys.LLVMBuildInvokeWithOperandBundles(builder, type, callee, args, args.length, first!, others[0]!, ...tail)
        : sys.LLVMBuildCallBr(builder, type, callee, first!, others, others.length, args, args.length, ...tail);
  for (const bundle of bundles) sys.LLVMDisposeOperandBundle(bundle);
  return made;
}

const BUILDS: Partial<Record<Opcode, Build>> = {
  ret: (builder, operands) =>
    operands.length > 0 ? sys.LLVMBuildRet(builder, operands[0]) : sys.LLVMBuildRetVoid(builder),
  br: (builder, [first, ifTrue, ifFalse]) =>
    ifTrue
      ? sys.LLVMBuildCondBr(builder, first, asBlock(ifTrue), asBlock(ifFalse))
      : sys.LLVMBuildBr(builder, asBlock(first)),
  switch(builder, [condition, fallback, ...cases], { type, fields }): Handle {
    const made = sys.LLVMBuildSwitch(builder, condition, asBlock(fallback), cases.length);
    const integer = type.state.type(sys.LLVMTypeOf(condition)) as IntegerType;
    cases.forEach((block, index) =>
      sys.LLVMAddCase(made, makeInteger(integer, fields.caseValues![index]!), asBlock(block)),
    );
    return made;
  },
  indirectbr(builder, [address, ...destinations]): Handle {
    const made = sys.LLVMBuildIndirectBr(builder, address, destinations.length);
    for (const block of destinations) sys.LLVMAddDestination(made, asBlock(block));
    return made;
  },
  unreachable: (builder) => sys.LLVMBuildUnreachable(builder),
  resume: (builder, [exception]) => sys.LLVMBuildResume(builder, exception),
  call,
  invoke: call,
  callbr: call,
  landingpad(builder, clauses, { type }): Handle {
    const made = sys.LLVMBuildLandingPad(builder, type.raw, sys.NULL, clauses.length, "");
    for (const clause of clauses) sys.LLVMAddClause(made, clause);
    return made;
  },
  catchswitch(builder, [parent, ...rest], { fields }): Handle {
    const handlers = blocks(rest);
    const unwind = fields.hasUnwindDest ? handlers.shift()! : sys.NULL;
    const made = sys.LLVMBuildCatchSwitch(builder, parent, unwind, handlers.length, "");
    for (const handler of handlers) sys.LLVMAddHandler(made, handler);
    return made;
  },
  catchpad: (builder, operands) => sys.LLVMBuildCatchPad(builder, operands.at(-1)!, operands, operands.length - 1, ""),
  cleanuppad: (builder, operands) =>
    sys.LLVMBuildCleanupPad(builder, operands.at(-1)!, operands, operands.length - 1, ""),
  catchret: (builder, [pad, block]) => sys.LLVMBuildCatchRet(builder, pad, asBlock(block)),
  cleanupret: (builder, [pad, block]) => sys.LLVMBuildCleanupRet(builder, pad, asBlock(block ?? sys.NULL)),
  fneg: (builder, [value]) => sys.LLVMBuildFNeg(builder, value, ""),
  freeze: (builder, [value]) => sys.LLVMBuildFreeze(builder, value, ""),
  icmp: (builder, [left, right], { fields }) =>
    sys.LLVMBuildICmp(builder, intPredicates.encode(fields.predicate as IntPredicate), left, right, ""),
  fcmp: (builder, [left, right], { fields }) =>
    sys.LLVMBuildFCmp(builder, floatPredicates.encode(fields.predicate as FloatPredicate), left, right, ""),
  select: (builder, [condition, ifTrue, ifFalse]) => sys.LLVMBuildSelect(builder, condition, ifTrue, ifFalse, ""),
  phi(builder, values, spec): Handle {
    const made = sys.LLVMBuildPhi(builder, spec.type.raw, "");
    if (values.length > 0) sys.LLVMAddIncoming(made, values, blocks(spec.blocks), values.length);
    return made;
  },
  alloca: (builder, [count], { fields }) => sys.LLVMBuildArrayAlloca(builder, fields.allocatedType!.raw, count, ""),
  load: (builder, [pointer], { type }) => sys.LLVMBuildLoad2(builder, type.raw, pointer, ""),
  store: (builder, [value, pointer]) => sys.LLVMBuildStore(builder, value, pointer),
  getelementptr: (builder, [base, ...indices], { fields }) =>
    sys.LLVMBuildGEPWithNoWrapFlags(
      builder,
      fields.sourceElementType!.raw,
      base,
      indices,
      indices.length,
      "",
      gepBits(fields),
    ),
  fence: (builder, _, { fields }) => sys.LLVMBuildFence(builder, orderings.encode(fields.ordering!), false, ""),
  cmpxchg(builder, [pointer, expected, replacement], { fields }): Handle {
    const [success, failure] = [orderings.encode(fields.ordering!), orderings.encode(fields.failureOrdering!)];
    return sys.LLVMBuildAtomicCmpXchg(builder, pointer, expected, replacement, success, failure, false);
  },
  atomicrmw: (builder, [pointer, value], { fields }) =>
    sys.LLVMBuildAtomicRMW(
      builder,
      atomicOperations.encode(fields.operation!),
      pointer,
      value,
      orderings.encode(fields.ordering!),
      false,
    ),
  va_arg: (builder, [list], { type }) => sys.LLVMBuildVAArg(builder, list, type.raw, ""),
  extractelement: (builder, [vector, index]) => sys.LLVMBuildExtractElement(builder, vector, index, ""),
  insertelement: (builder, [vector, element, index]) => sys.LLVMBuildInsertElement(builder, vector, element, index, ""),
  shufflevector: (builder, [left, right], spec) =>
    sys.LLVMBuildShuffleVector(builder, left, right, maskConstant(spec), ""),
  extractvalue: (builder, [aggregate], { fields }) =>
    sys.LLVMBuildExtractValue(builder, aggregate, fields.indices![0]!, ""),
  insertvalue: (builder, [aggregate, value], { fields }) =>
    sys.LLVMBuildInsertValue(builder, aggregate, value, fields.indices![0]!, ""),
};

const builds = new Map(Object.entries(BUILDS));
for (const opcode of BINARY_OPCODES) {
  const number = OPCODE_NUMBERS[opcode];
  builds.set(opcode, (builder, operands) => sys.LLVMBuildBinOp(builder, number, operands[0], operands[1], ""));
}
for (const opcode of CAST_OPCODES) {
  const number = OPCODE_NUMBERS[opcode];
  builds.set(opcode, (builder, operands, spec) => sys.LLVMBuildCast(builder, number, operands[0], spec.type.raw, ""));
}

/** Makes the builder call for a spec that the rules have passed. Only the first index of an aggregate is used. */
export function build(builder: sys.LLVMBuilderRef, spec: Spec<Handle>): Handle {
  const run = builds.get(spec.opcode);
  if (!run) throw new UnsupportedError("this instruction is newer than llvm-ts, which cannot build one like it.");
  return run(builder, spec.operands as Operands, spec);
}
