// Inlining. The callee is copied before the caller's blocks are changed, so a function can be inlined into itself.
import * as llvm from "@llvm-ts/llvm-core";
import { type BasicBlock, Builder, CallBase, CallInst, type Instruction, InvokeInst } from "../../index.js";
import { ReturnInst, type Value } from "../../index.js";
import { copyBlocks, mapped, shareRuntime, type ValueMap } from "../clone.js";
import { mergeUp } from "../edges.js";
import { inlinedAt, type Relocation } from "../metadata.js";
import { attempt, checked, type Outcome, refuse } from "../outcome.js";
import { moveRun } from "../records.js";
import { atStart, checkWellFormed, derivedName, firstNonPhi, poisonLike, terminatorOf } from "../values.js";
import { allocateByValue, setUpFrame } from "./frame.js";
import { addArgumentScopes } from "./noalias.js";
import { forwardUnwinding, mayUnwind, openHandler } from "./unwinding.js";
import { checkViable, mergeAttributes } from "./viable.js";

/** What inlining has brought into the caller. */
export interface Inlined {
  /** The copies of the callee's calls, other than of intrinsics: the next candidates. */
  readonly calls: CallBase[];
  /** From the callee's arguments and instructions to what stands for them. It lacks those that needed no copy. */
  readonly map: ValueMap;
}

/** The stand-in for one of the callee's returns, and the value returned. */
interface Exit {
  readonly place: Instruction;
  readonly value: Value | undefined;
}

/** Depends on the call's location. Distinct nodes are never freed, so a search that inlines a call again and again makes them once. */
const relocations = new WeakMap<CallBase, { site: llvm.DILocation; relocate: Relocation }>();

function relocationFor(call: CallBase, site: llvm.DILocation | undefined): Relocation {
  if (!site) return () => undefined;
  if (relocations.get(call)?.site !== site) relocations.set(call, { site, relocate: inlinedAt(site) });
  return relocations.get(call)!.relocate;
}

/** `tail` says that a call leaves its caller's stack alone, and the callee's arguments may now point there. */
function adjustCalls(site: CallBase, calls: readonly CallBase[], hasCopies: boolean): void {
  const kind = site instanceof CallInst && !hasCopies ? site.tailCall : "none";
  const isQuiet = site instanceof CallInst && !mayUnwind(site);
  const funclet = site.bundles.filter(({ tag }) => tag === "funclet");
  for (const call of calls) {
    // An intrinsic that never becomes a real call takes no bundle.
    const isPlain = call instanceof CallInst && /^llvm\.(?!objc\.)/.test(call.intrinsicName ?? "") && !mayUnwind(call);
    if (funclet.length > 0 && !isPlain) call.bundles = [...call.bundles, ...funclet];
    if (!(call instanceof CallInst)) continue;
    if (isQuiet && mayUnwind(call)) call.attributes.add("nounwind");
    if (call.tailCall !== "tail" && call.tailCall !== "musttail") continue;
    if (kind !== "musttail") call.tailCall = kind === "tail" ? "tail" : "none";
  }
}

/** A musttail call that stays one returns from the caller. Gives the other exits. */
function returnAfterTailCalls(exits: readonly Exit[]): Exit[] {
  return exits.filter(({ place, value }) => {
    const last = place.previous?.opcode === "bitcast" ? place.previous.previous : place.previous;
    if (!(last instanceof CallInst) || last.tailCall !== "musttail") return true;
    Builder.before(place).ret(value);
    place.erase();
    return false;
  });
}

function removeCall(call: CallBase, result: Value | undefined): void {
  if (!call.type.isVoid()) call.replaceAllUsesWith(result && result !== call ? result : poisonLike(call));
  call.erase();
}

/** The block where the caller goes on after the call, which is left last in its own block or followed by a jump. */
function continuation(call: CallBase, name: string, after: BasicBlock): BasicBlock {
  const { parent } = call;
  if (!(call instanceof InvokeInst)) {
    const rest = parent.splitBefore(call.next!, name);
    parent.terminator!.erase();
    rest.moveAfter(after);
    return rest;
  }
  const rest = call.function.blocks.add(name, { after });
  const builder = Builder.atEnd(rest);
  builder.debugLocation = call.debugLocation;
  builder.br(call.normalDest);
  for (const phi of call.normalDest.phis) phi.replaceIncomingBlock(parent, rest);
  return rest;
}

/** Puts the inlined blocks in the place of the call. */
function splice(call: CallBase, blocks: readonly BasicBlock[], exits: readonly Exit[], name: string): void {
  const entry = blocks[0]!;
  if (call instanceof CallInst && blocks.length === 1 && exits.length === 1) {
    moveRun(entry.instructions.toArray(), call.parent, call);
    exits[0]!.place.erase();
    entry.erase();
    return removeCall(call, exits[0]!.value);
  }
  const rest = continuation(call, name, blocks.at(-1)!);
  const results = exits.flatMap(({ place, value }) => (value ? [[value, place.parent] as const] : []));
  const result = results.length > 1 ? atStart(rest).phi(call.type, results, { name: call.name }) : results[0]?.[0];
  for (const { place } of exits) {
    Builder.before(place).br(rest);
    place.erase();
  }
  Builder.after(call).br(entry);
  removeCall(call, result);
  mergeUp(entry);
  mergeUp(rest);
}

function inline(call: CallBase): Inlined {
  const caller = call.function;
  const callee = call.calledFunction ?? refuse("the call is indirect, or its type is not its callee's", call);
  terminatorOf(call.parent);
  checkWellFormed([...callee.blocks, ...call.successors]);
  if (call instanceof InvokeInst && !firstNonPhi(call.unwindDest)!.isEHPad)
    refuse("the invoke unwinds to no pad", call);
  checkViable(call, callee, callee.instructions.toArray());
  shareRuntime(callee, caller, callee.blocks.toArray());
  mergeAttributes(caller, callee);
  const resumes = call instanceof InvokeInst && callee.blocks.some((block) => block.terminator?.opcode === "resume");
  const handler = resumes ? openHandler(call) : undefined;
  const byValue = allocateByValue(call, callee);
  const map: ValueMap = new Map(callee.params.map((param, index) => [param, call.args.get(index)]));
  for (const { index, slot } of byValue) map.set(callee.params.get(index), slot);

  const { subprogram } = caller;
  const site = subprogram && (call.debugLocation ?? llvm.DILocation.at(subprogram, 0));
  const body = callee.instructions.toArray();
  const before = call.parent.next;
  const blocks = copyBlocks(callee.blocks.toArray(), {
    into: caller,
    map,
    suffix: ".i",
    before,
    relocate: relocationFor(call, site),
    fallback: callee.subprogram ? undefined : site,
    holdsReturns: true,
  });
  const copies = body.map((inst) => mapped(map, inst));
  const calls = copies.filter((inst) => inst instanceof CallBase);
  adjustCalls(call, calls, byValue.length > 0);
  addArgumentScopes(callee, body, map, Builder.before(call));
  const returns = body.filter((inst) => inst instanceof ReturnInst);
  const invokes = call instanceof InvokeInst ? forwardUnwinding(call, copies, handler) : undefined;
  for (const [original, copy] of invokes ? map : []) map.set(original, invokes!.get(copy as Instruction) ?? copy);
  const exits = returnAfterTailCalls(
    returns.map((ret) => ({ place: mapped<Instruction>(map, ret), value: ret.value && mapped(map, ret.value) })),
  );
  // Calls that became invokes have split some blocks.
  const all: BasicBlock[] = [];
  for (let block = blocks[0]; block && block !== before; block = block.next) all.push(block);
  setUpFrame(
    call,
    all,
    exits.map(({ place }) => place),
    byValue,
  );
  splice(call, all, exits, derivedName(callee, ".exit"));
  for (const [original, copy] of map) if (!copy.isAlive) map.delete(original);
  return { calls: calls.map((each) => invokes?.get(each) ?? each).filter((each) => !each.intrinsicName), map };
}

/**
 * Replaces a direct call or invoke with a copy of its callee's body. It asks only whether that is right, never whether
 * it pays, so `noinline` does not stop it. The callee stays, even if nothing calls it any more.
 */
export function inlineCall(call: CallBase): Outcome<Inlined> {
  return attempt(checked(call, CallBase, "the call", "a call or an invoke").sandbox, () => inline(call));
}
