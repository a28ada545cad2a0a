// The form that the loop transforms start from and leave: a preheader, one latch, dedicated exits, and LCSSA.
import { mismatch } from "@llvm-ts/llvm-core/internal";
import { dominatorTree, Loop, loopInfo } from "../../analysis/index.js";
import type { BasicBlock, Instruction, PHINode, Sandbox, Use } from "../../index.js";
import { splitOff } from "../edges.js";
import { attempt, type Outcome, refuse } from "../outcome.js";
import { SSAUpdater } from "../ssa-updater.js";
import { atStart, blockOfUse, derivedName, firstNonPhi, isLifetimeMarker, poisonLike } from "../values.js";
import { checkWellFormed, replaceTerminator } from "../values.js";

/** The blocks of a loop in simplified form. */
export interface LoopForm {
  /** The one block that enters it, and goes nowhere else. */
  readonly preheader: BasicBlock;
  /** The one block that goes back to its header, over one edge. */
  readonly latch: BasicBlock;
  /** The blocks that it leaves to. Nothing else goes there, and only their phis use its values from outside. */
  readonly exits: readonly BasicBlock[];
}

/** Gives the sandbox of a loop that is still one. */
export function checkLoop(loop: Loop): Sandbox {
  if (!(loop instanceof Loop)) throw mismatch("the loop", "a Loop, from loopInfo(fn)", loop);
  // This throws if its header no longer heads a loop.
  loop.contains(loop.header);
  return loop.function.sandbox;
}

/** The loop and those inside it, inner ones first. */
function nestOf(loop: Loop): Loop[] {
  const nest = [loop];
  for (const outer of nest) for (const inner of outer.children) nest.push(inner);
  return nest.reverse();
}

/** Unreachable code may jump into the middle of a loop, or use its values anywhere. */
function cutOffUnreachable(loop: Loop): void {
  const tree = dominatorTree(loop.function);
  const blocks = loop.blocks;
  const sources = blocks.flatMap((block) => block.predecessors.filter((from) => !tree.isReachable(from)));
  for (const from of new Set(sources)) replaceTerminator(from, undefined);
}

/** It asks the analyses before its first edit only, since each edit of an edge makes them start again. */
function shape(loop: Loop): void {
  const { header, exitBlocks } = loop;
  const inside = new Set(loop.blocks);
  const pad = firstNonPhi(header);
  if (pad?.isEHPad) refuse("the loop's header is an exception pad", pad);
  const entering = header.predecessors.filter((from) => !inside.has(from));
  if (entering.length > 1 || entering[0]!.successors.length > 1 || entering[0]!.terminator!.opcode !== "br")
    splitOff(header, entering, derivedName(header, ".preheader"));
  for (const exit of exitBlocks) {
    const exiting = exit.predecessors.filter((from) => inside.has(from));
    if (exiting.length < exit.predecessors.length) splitOff(exit, exiting, derivedName(exit, ".exit"));
  }
  const latches = header.predecessors.filter((from) => inside.has(from));
  if (latches.length > 1) splitOff(header, latches, derivedName(header, ".latch"));
}

/** The uses of an instruction outside `inside`. */
export function escapingUses(inst: Instruction, inside: ReadonlySet<BasicBlock>): Use[] {
  return inst.hasUses ? inst.uses.filter((use) => !inside.has(blockOfUse(use))) : [];
}

/** Routes the uses of a value outside its loop through phis in the exits. Gives the phis that have new uses. */
function closeValue(inst: Instruction, inside: ReadonlySet<BasicBlock>, exits: readonly BasicBlock[]): PHINode[] {
  const tree = dominatorTree(inst.function);
  const uses = escapingUses(inst, inside).filter((use) => {
    if (tree.isReachable(blockOfUse(use))) return true;
    use.value = poisonLike(inst);
    return false;
  });
  if (uses.length === 0) return [];
  if (inst.type.kind === "token") refuse("a token is used outside its loop, and no phi can hold it", inst);
  const marker = uses.find((use) => isLifetimeMarker(use.user));
  if (marker) refuse("an alloca in the loop has a lifetime marker outside it", inst, marker.user as Instruction);
  const name = derivedName(inst, ".lcssa");
  const updater = new SSAUpdater(inst.type, name);
  const fresh: PHINode[] = [];
  const reused: PHINode[] = [];
  for (const exit of exits.filter((block) => tree.dominates(inst, block))) {
    const old = exit.phis.find((phi) => phi.operands.every((value) => value === inst));
    if (old) reused.push(old);
    else
      fresh.push(
        atStart(exit).phi(
          inst.type,
          exit.predecessors.map((from) => [inst, from]),
          { name },
        ),
      );
    updater.define(exit, old ?? fresh.at(-1)!);
  }
  for (const use of uses) updater.rewrite(use);
  for (const phi of fresh) if (!phi.hasUses) phi.erase();
  return [...reused, ...fresh.filter((phi) => phi.isAlive), ...updater.phis];
}

/** Brings a nest with dedicated exits into LCSSA. A new phi may be in another of its loops, and is then closed too. */
function closeNest(loop: Loop): void {
  const info = loopInfo(loop.function);
  const bounds = new Map(nestOf(loop).map((each) => [each.header, [new Set(each.blocks), each.exitBlocks] as const]));
  const work = loop.blocks.flatMap((block) => block.instructions.toArray());
  for (const inst of work) {
    const header = inst.hasUses && info.loopOf(inst)?.header;
    const around = header && bounds.get(header);
    if (around) for (const phi of closeValue(inst, ...around)) work.push(phi);
  }
}

/** Simplifies a loop, and those inside it, within a transform that is under way. */
export function simplify(loop: Loop): LoopForm {
  checkWellFormed([...loop.blocks, ...loop.exitBlocks]);
  cutOffUnreachable(loop);
  for (const each of nestOf(loop)) shape(each);
  closeNest(loop);
  return { preheader: loop.preheader!, latch: loop.latches[0]!, exits: loop.exitBlocks };
}

/** Gives a loop, and each loop inside it, a preheader, one latch and dedicated exits, and brings them into LCSSA. */
export function simplifyLoop(loop: Loop): Outcome<LoopForm> {
  return attempt(checkLoop(loop), () => simplify(loop));
}
