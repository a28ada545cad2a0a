// How each value that one iteration hands to the next is computed in lanes.
import * as sbx from "@llvm-ts/sandbox-ir";
import { carriedValues, type Reduction, scalarEvolution, type Scev } from "@llvm-ts/sandbox-ir/analysis";
import { Refusal } from "../refusal.js";
import { isInside, type Level } from "./levels.js";
import { isHint, isLaneType } from "./operations.js";

/** A value that is `start + step * iteration`. */
export interface Series {
  readonly start: Scev | sbx.Value;
  readonly step: Scev | sbx.Value;
}

/** A phi of the header. */
export type Carried = { readonly phi: sbx.PHINode; readonly start: sbx.Value; readonly next: sbx.Value } & (
  | { readonly role: "induction"; readonly series: Series }
  /** Each lane has a partial result. */
  | { readonly role: "reduction"; readonly reduction: Reduction }
  /** Each lane notes in which iteration it chose the value. */
  | { readonly role: "choice"; readonly reduction: Reduction; readonly chosen: Series | sbx.Value }
  /** A running total, by shifts within the vector. */
  | { readonly role: "scan"; readonly operation: sbx.BinaryOperator; readonly input: sbx.Value }
  /** Each lane takes `next` from the lane before it. */
  | { readonly role: "previous" }
);

const CHOICES = ["any-of", "find-last", "index"];

/** The series of an integer or a pointer, if it has one that can be computed before the loop. */
export function seriesOf(value: sbx.Value, { loop, preheader }: Level): Series | undefined {
  const evolution = scalarEvolution(loop.function);
  const series = value.type.isIntOrPtr() ? evolution.recurrence(value, loop) : undefined;
  return series && [series.start, series.step].every((part) => evolution.canExpand(part, preheader.terminator!))
    ? series
    : undefined;
}

/**
 * Gives each phi of the header a role. What fits no other takes its value from the lane before, which is always right.
 * `areUnseen` tells whether no other access of the loop depends on some stores.
 */
export function carriedOf(top: Level, areUnseen: (stores: readonly sbx.Instruction[]) => boolean): Carried[] {
  const { loop, preheader, latch } = top;
  const { inductions, reductions, scans } = carriedValues(loop);
  const evolution = scalarEvolution(loop.function);
  const chosenOf = ({ kind, chosen }: Reduction): Series | sbx.Value | undefined =>
    kind === "any-of" ? chosen : seriesOf(chosen!, top);
  // A total that is stored in each iteration can be stored once, after the lanes are joined.
  const storesTotal = ({ stores, next }: Reduction): boolean =>
    stores.every(({ pointer, parent }) => pointer === stores[0]!.pointer && top.alwaysRuns(parent)) &&
    !isInside(stores[0]!.pointer, loop) &&
    top.blocks
      .flatMap((block) => block.instructions.filter((inst) => stores.includes(inst as sbx.StoreInst)))
      .at(-1)!
      .operands.get(0) === next &&
    areUnseen(stores);
  const isSplittable = (reduction: Reduction): boolean =>
    !reduction.ordered &&
    (reduction.stores.length === 0 || (!CHOICES.includes(reduction.kind) && storesTotal(reduction))) &&
    reduction.chain.every((inst) => !top.childWith(inst.parent) || !CHOICES.includes(reduction.kind)) &&
    (!CHOICES.includes(reduction.kind) || chosenOf(reduction) !== undefined) &&
    (reduction.of?.phi.type.isInteger() ?? true);
  // An index and its maximum read each other's partial values, so both are split or neither is.
  const family = (reduction: Reduction): Reduction[] => {
    const head = reduction.of ?? reduction;
    return [head, ...reductions.filter(({ of }) => of?.phi === head.phi)];
  };

  return loop.header.phis.map((phi): Carried => {
    const ends = { phi, start: phi.incomingValueFor(preheader)!, next: phi.incomingValueFor(latch)! };
    const induction = inductions.find((each) => each.phi === phi);
    if (induction && induction.kind !== "float" && evolution.canExpand(induction.step, preheader.terminator!))
      return { ...ends, role: "induction", series: { start: ends.start, step: induction.step } };
    const reduction = reductions.find((each) => each.phi === phi);
    if (reduction && family(reduction).every(isSplittable)) {
      return CHOICES.includes(reduction.kind)
        ? { ...ends, role: "choice", reduction, chosen: chosenOf(reduction)! }
        : { ...ends, role: "reduction", reduction };
    }
    const scan = scans.find((each) => each.phi === phi);
    const step = scan && singleStepOf(scan);
    return step && isLaneType(phi.type) ? { ...ends, role: "scan", ...step } : { ...ends, role: "previous" };
  });
}

/** The operation and its other operand, for a reduction that is one integer operation. */
export function singleStepOf({
  phi,
  chain,
}: Reduction): { operation: sbx.BinaryOperator; input: sbx.Value } | undefined {
  const [operation] = chain;
  if (chain.length !== 1 || !(operation instanceof sbx.BinaryOperator)) return undefined;
  if (!["add", "xor", "or", "and", "mul"].includes(operation.opcode)) return undefined;
  return { operation, input: operation.lhs === phi ? operation.rhs : operation.lhs };
}

function closure(roots: readonly sbx.Value[], next: (value: sbx.Value) => Iterable<sbx.Value>): Set<sbx.Value> {
  const found = new Set(roots.flatMap((root) => [...next(root)]));
  for (const value of found) for (const other of next(value)) found.add(other);
  return found;
}

/** The instructions on a cycle from one iteration to the next, which run for one lane after the other. */
export function serialOf({ loop }: Level, carried: readonly Carried[]): Set<sbx.Value> {
  const inputs = (value: sbx.Value): sbx.Value[] =>
    (value as sbx.Instruction).operands.filter((operand) => isInside(operand, loop));
  const users = (value: sbx.Value): sbx.Value[] => value.users.filter((user) => isInside(user, loop));
  const serial = new Set<sbx.Value>();
  for (const { phi, role } of carried) {
    if (role !== "previous") continue;
    const before = closure([phi], inputs);
    for (const value of closure([phi], users)) if (before.has(value)) serial.add(value);
  }
  return serial;
}

/**
 * A lane can have the value of the lane before it only once that is computed, so whatever uses it has to wait. Gives
 * each instruction that waits the one that it waits for.
 */
export function delaysOf(top: Level, carried: readonly Carried[]): Map<sbx.Instruction, sbx.Instruction> {
  const order = top.blocks.flatMap((block) => [...block.instructions]);
  const places = new Map<sbx.Value, number>(order.map((inst, index) => [inst, index]));
  const waiting = carried.filter(({ role }) => role === "previous" || role === "scan");
  const delayed = new Set<sbx.Instruction>();
  const delay = (inst: sbx.Instruction, place: number, cause: sbx.PHINode): void => {
    if (places.get(inst)! >= place || isHint(inst)) return;
    const isPinned =
      inst instanceof sbx.LoadInst ||
      inst instanceof sbx.StoreInst ||
      (inst.isTerminator && top.conditionOf(inst.parent) !== undefined) ||
      top.childWith(inst.parent) !== undefined;
    if (isPinned)
      throw new Refusal("an iteration needs a value from the one before it, too early to run beside it", [cause, inst]);
    places.set(inst, place);
    delayed.add(inst);
    for (const user of inst.users) {
      if (!isInside(user, top.loop)) continue;
      const isCarried = user instanceof sbx.PHINode && user.parent === top.loop.header;
      if (!isCarried || waiting.some(({ phi }) => phi === user)) delay(user, place, cause);
    }
  };
  for (const { phi, next } of waiting) delay(phi, places.get(next) ?? 0, phi);
  return new Map([...delayed].map((inst) => [inst, order[places.get(inst)!]!]));
}
