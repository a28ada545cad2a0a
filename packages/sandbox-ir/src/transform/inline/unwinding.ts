// Exceptions of code that is inlined at an invoke: what would have left the callee goes to the invoke's handler.
import { type BasicBlock, Builder, CallInst, InlineAsm, type Instruction, type InvokeInst } from "../../index.js";
import { LandingPadInst, type PHINode, ResumeInst } from "../../index.js";
import { atStart, callHas, derivedName, firstNonPhi, removeEntries, replaceAndErase } from "../values.js";

/** The few intrinsics that may be invoked. */
const THROWING_INTRINSICS =
  /^llvm\.(experimental\.(gc\.statepoint|patchpoint)|coro\.(resume|destroy|await)|wasm\.(re)?throw)/;

export function mayUnwind(call: CallInst): boolean {
  const { callee, intrinsicName } = call;
  if (callee instanceof InlineAsm && !callee.options.canUnwind) return false;
  return !callHas(call, "nounwind") && (!intrinsicName || THROWING_INTRINSICS.test(intrinsicName));
}

/** The part of a handler after its landing pad, where an inlined `resume` goes on. */
export interface Handler {
  readonly block: BasicBlock;
  /** For each phi of the pad's block and then for the pad itself, the phi that now stands for it. */
  readonly phis: readonly PHINode[];
}

export function openHandler({ unwindDest }: InvokeInst): Handler {
  const pad = firstNonPhi(unwindDest)!;
  const block = unwindDest.splitBefore(pad.next!, derivedName(unwindDest, ".body"));
  const builder = atStart(block);
  const phis = [...unwindDest.phis, pad].map((outer) => {
    const phi = builder.phi(outer.type, [], { name: derivedName(outer, ".body") });
    outer.replaceAllUsesWith(phi);
    phi.addIncoming(outer, unwindDest);
    return phi;
  });
  return { block, phis };
}

/** Ends the call's block with an invoke that does the same. */
function makeInvoke(call: CallInst, unwindDest: BasicBlock): InvokeInst {
  const { parent, functionType, callingConvention, bundles } = call;
  const rest = parent.splitBefore(call.next!, derivedName(call, ".cont"));
  parent.terminator!.erase();
  const options = { functionType, callingConvention, bundles };
  const invoke = Builder.after(call).invoke(call.callee, call.args, rest, unwindDest, options);
  for (const attribute of call.attributes) invoke.attributes.add(attribute);
  for (const attribute of call.returnAttributes) invoke.returnAttributes.add(attribute);
  for (let index = 0; index < call.args.length; index++)
    for (const attribute of call.argAttributes(index)) invoke.argAttributes(index).add(attribute);
  for (const [kind, node] of call.metadata) invoke.metadata.set(kind, node);
  invoke.takeName(call);
  if (call.type.isVoid()) call.erase();
  else replaceAndErase(call, invoke);
  return invoke;
}

/** Sends all that unwinds out of the `inlined` instructions where `site` sends it. Gives the invoke for each call that has become one. */
export function forwardUnwinding(
  site: InvokeInst,
  inlined: readonly Instruction[],
  handler: Handler | undefined,
): Map<Instruction, InvokeInst> {
  const { unwindDest, parent } = site;
  const pad = firstNonPhi(unwindDest);
  const phis = unwindDest.phis.toArray();
  const values = phis.map((phi) => phi.incomingValueFor(parent)!);
  const invokes = new Map<Instruction, InvokeInst>();
  // Backwards, so that each split moves only what no other has moved.
  for (const inst of inlined.toReversed()) {
    if (inst instanceof CallInst && mayUnwind(inst)) invokes.set(inst, makeInvoke(inst, unwindDest));
    else if (inst instanceof LandingPadInst && pad instanceof LandingPadInst) {
      for (const clause of pad.clauses) inst.addClause(clause);
      if (pad.cleanup) inst.cleanup = true;
    } else if (inst instanceof ResumeInst) {
      [...values, inst.value].forEach((value, index) => handler!.phis[index]!.addIncoming(value, inst.parent));
      Builder.before(inst).br(handler!.block);
      inst.erase();
    }
  }
  phis.forEach((phi, index) => {
    for (const invoke of invokes.values()) phi.addIncoming(values[index]!, invoke.parent);
    removeEntries(phi, (from) => from === parent);
  });
  return invokes;
}
