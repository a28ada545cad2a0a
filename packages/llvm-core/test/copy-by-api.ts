// Rebuilds a function's body from the public getters and the builder alone.
import * as llvm from "../src/index.js";

function build(b: llvm.Builder, inst: llvm.Instruction, map: (value: any) => any): llvm.Instruction {
  const { fastMath } = inst;
  const all = (values: Iterable<llvm.Value>) => Array.from(values, map);
  const access = ({ alignment, volatile, ordering, syncScope }: any) => ({ alignment, volatile, ordering, syncScope });
  if (inst instanceof llvm.BinaryOperator) {
    const { nuw, nsw, exact, disjoint } = inst;
    return b.binary(inst.opcode, map(inst.lhs), map(inst.rhs), { nuw, nsw, exact, disjoint, fastMath });
  }
  if (inst instanceof llvm.CastInst) {
    return b.cast(inst.opcode, map(inst.value), inst.type, { nuw: inst.nuw, nsw: inst.nsw, nneg: inst.nneg, fastMath });
  }
  if (inst instanceof llvm.UnaryOperator) return b.fneg(map(inst.value), { fastMath });
  if (inst instanceof llvm.ICmpInst)
    return b.icmp(inst.predicate, map(inst.lhs), map(inst.rhs), { sameSign: inst.sameSign });
  if (inst instanceof llvm.FCmpInst) return b.fcmp(inst.predicate, map(inst.lhs), map(inst.rhs), { fastMath });
  if (inst instanceof llvm.SelectInst)
    return b.select(map(inst.condition), map(inst.trueValue), map(inst.falseValue), { fastMath });
  if (inst instanceof llvm.FreezeInst) return b.freeze(map(inst.value));
  if (inst instanceof llvm.AllocaInst)
    return b.alloca(inst.allocatedType, { count: map(inst.count), alignment: inst.alignment });
  if (inst instanceof llvm.LoadInst) return b.load(inst.type, map(inst.pointer), access(inst));
  if (inst instanceof llvm.StoreInst) return b.store(map(inst.value), map(inst.pointer), access(inst));
  if (inst instanceof llvm.GetElementPtrInst) {
    return b.gep(inst.sourceElementType, map(inst.pointer), all(inst.indices), {
      nusw: inst.nusw,
      inBounds: inst.inBounds,
      nuw: inst.nuw,
    });
  }
  if (inst instanceof llvm.FenceInst) return b.fence(inst.ordering, { syncScope: inst.syncScope });
  if (inst instanceof llvm.AtomicCmpXchgInst) {
    const { weak, failureOrdering } = inst;
    return b.cmpXchg(map(inst.pointer), map(inst.expected), map(inst.replacement), {
      ...access(inst),
      weak,
      failureOrdering,
    });
  }
  if (inst instanceof llvm.AtomicRMWInst)
    return b.atomicRMW(inst.operation, map(inst.pointer), map(inst.value), access(inst));
  if (inst instanceof llvm.VAArgInst) return b.vaArg(map(inst.pointer), inst.type);
  if (inst instanceof llvm.ExtractElementInst) return b.extractElement(map(inst.vector), map(inst.index));
  if (inst instanceof llvm.InsertElementInst)
    return b.insertElement(map(inst.vector), map(inst.element), map(inst.index));
  if (inst instanceof llvm.ShuffleVectorInst) return b.shuffleVector(map(inst.lhs), map(inst.rhs), inst.mask);
  if (inst instanceof llvm.ExtractValueInst) return b.extractValue(map(inst.aggregate), inst.indices);
  if (inst instanceof llvm.InsertValueInst) return b.insertValue(map(inst.aggregate), map(inst.value), inst.indices);
  if (inst instanceof llvm.PHINode) {
    return b.phi(
      inst.type,
      inst.operands.map((value, index) => [map(value), map(inst.incomingBlocks.get(index))] as const),
      { fastMath },
    );
  }
  if (inst instanceof llvm.ReturnInst) return b.ret(inst.value && map(inst.value));
  if (inst instanceof llvm.BranchInst) {
    const [first, second] = all(inst.successors);
    return inst.isConditional ? b.condBr(map(inst.condition), first, second) : b.br(first);
  }
  if (inst instanceof llvm.SwitchInst) {
    return b.switch(
      map(inst.condition),
      map(inst.defaultDest),
      inst.cases.map(({ value, destination }) => [value, map(destination)] as const),
    );
  }
  if (inst instanceof llvm.IndirectBrInst) return b.indirectBr(map(inst.address), all(inst.successors));
  if (inst instanceof llvm.CallBase) {
    const { functionType, callingConvention } = inst;
    const bundles = inst.bundles.map(({ tag, inputs }) => ({ tag, inputs: all(inputs) }));
    const options = { functionType, callingConvention, bundles, fastMath };
    const [callee, args] = [map(inst.callee), all(inst.args)];
    const call =
      inst instanceof llvm.InvokeInst
        ? b.invoke(callee, args, map(inst.normalDest), map(inst.unwindDest), options)
        : inst instanceof llvm.CallBrInst
          ? b.callBr(callee, args, map(inst.defaultDest), all(inst.indirectDests), options)
          : b.call(callee, args, { ...options, tailCall: (inst as llvm.CallInst).tailCall });
    const slots = (of: llvm.CallBase) => [
      of.attributes,
      of.returnAttributes,
      ...args.map((_, index) => of.argAttributes(index)),
    ];
    const targets = slots(call);
    slots(inst).forEach((slot, index) => slot.map((attribute) => targets[index]!.add(attribute)));
    return call;
  }
  if (inst instanceof llvm.LandingPadInst) return b.landingPad(inst.type, inst.clauses, { cleanup: inst.cleanup });
  if (inst instanceof llvm.ResumeInst) return b.resume(map(inst.value));
  if (inst instanceof llvm.CatchSwitchInst)
    return b.catchSwitch(map(inst.parentPad), all(inst.handlers), { unwindDest: map(inst.unwindDest) });
  if (inst instanceof llvm.CatchPadInst) return b.catchPad(map(inst.parentPad), all(inst.args));
  if (inst instanceof llvm.CleanupPadInst) return b.cleanupPad(map(inst.parentPad), all(inst.args));
  if (inst instanceof llvm.CatchReturnInst) return b.catchRet(map(inst.catchPad), map(inst.destination));
  if (inst instanceof llvm.CleanupReturnInst) return b.cleanupRet(map(inst.cleanupPad), map(inst.unwindDest));
  if (inst.opcode === "unreachable") return b.unreachable();
  throw new Error(`no class for ${inst.toString()}`);
}

/** Replaces every block and instruction of a function with a new one. */
export function rebuildBody(fn: llvm.Function): void {
  const originals = fn.blocks.toArray();
  const copies = new Map<llvm.Value, llvm.Value>(originals.map((block) => [block, fn.blocks.add()]));
  // A value that lies ahead stays the original until its copy exists.
  const map = (value: llvm.Value) => copies.get(value) ?? value;
  for (const block of originals) {
    const builder = llvm.Builder.atEnd(map(block) as llvm.BasicBlock);
    for (const inst of block.instructions) {
      const copy = build(builder, inst, map);
      for (const [kind, node] of inst.metadata) copy.metadata.set(kind, node);
      copies.set(inst, copy);
    }
  }
  for (const [original, copy] of copies) {
    copy.takeName(original);
    if (!(original instanceof llvm.BasicBlock)) original.replaceAllUsesWith(copy);
    else if (original.address) original.replaceAllUsesWith(copy);
  }
  fn.blocks.erase(originals);
}

/** The order of the `; preds` comments follows the order in which branches were built. */
export function withSortedPredecessors(text: string): string {
  return text.replace(/(?<=; preds = ).*/g, (list) => list.split(", ").sort().join(", "));
}
