// Brings instructions of one block next to each other, by moves that keep what the block does.
import { UsageError } from "@llvm-ts/llvm-core";
import { checkInteger, checkList, checkOptions } from "@llvm-ts/llvm-core/internal";
import type { Checkpoint } from "../checkpoints/checkpoint.js";
import { PAD, PHI, TERMINATOR } from "../graph/node.js";
import type { Instruction } from "../ir/instruction.js";
import { checkInstruction, endsFunction, sameSandbox } from "./access.js";
import { conflict, type DependencyKind } from "./memory/dependencies.js";
import { type Behaviour, behaviourOf, isPure } from "./memory/effects.js";
import { type Memo, memoOf } from "./memory/memo.js";
import type { NodeId } from "../graph/ids.js";

/** Why a bundle cannot be brought together. */
export interface ScheduleFailure {
  readonly ok: false;
  /** `"pinned"`: a terminator, a pad, a `musttail` call, or a phi with others. `"overlap"`: a member is in another bundle already. */
  readonly reason: "different-blocks" | "duplicate" | "pinned" | "overlap" | "dependency" | "too-far";
  readonly message: string;
  /** Of a dependency: `to` is a member that has to stay behind `from`, which is a member or has to stay behind one. */
  readonly from?: Instruction;
  readonly to?: Instruction;
  readonly kind?: DependencyKind;
}

/** `last` is the member that ends the bundle. */
export type ScheduleResult = { readonly ok: true; readonly last: Instruction } | ScheduleFailure;

/** The members in program order, and what lies among them but has to follow them. */
interface Plan {
  readonly members: readonly Instruction[];
  readonly followers: readonly Instruction[];
}

/** It holds until one of the checkpoints that it was formed in is taken back. Then the one that it replaced holds again. */
interface Bundle {
  readonly members: readonly Instruction[];
  readonly checkpoints: readonly Checkpoint[];
  readonly replaced: Bundle | undefined;
}

function isTakenBack({ checkpoints }: Bundle): boolean {
  return checkpoints.some(({ outcome }) => outcome !== undefined && outcome !== "accepted");
}

/** How many pairs of accesses may be compared for each instruction of the window. */
const COMPARISONS_PER_INSTRUCTION = 64;

function failure(
  reason: ScheduleFailure["reason"],
  message: string,
  cause?: Partial<ScheduleFailure>,
): ScheduleFailure {
  return { ...cause, ok: false, reason, message };
}

/** A name that needs no preview, since a search meets many failures. */
function label(inst: Instruction): string {
  return `the ${inst.opcode} SB${inst.uid}`;
}

function isTiedToReturn(inst: Instruction): boolean {
  const call = inst.opcode === "bitcast" ? inst.previous : inst;
  return call !== undefined && endsFunction(call);
}

function blocked(from: Instruction, to: Instruction, kind: DependencyKind): ScheduleFailure {
  return failure("dependency", `${label(to)} has to stay behind ${label(from)} (${kind}).`, { from, to, kind });
}

/** Forms bundles of neighbouring instructions. Those that it has formed stay together while it forms more. */
export class Scheduler {
  readonly #window: number;
  readonly #bundles: Map<Instruction, Bundle> = new Map();

  /** `window` is the most instructions that are looked at for one bundle, 4,096 by default. */
  constructor(options?: { window?: number }) {
    const { window = 4096 } = checkOptions(options, ["window"]);
    this.#window = checkInteger(window, "the window", 1);
  }

  /** The verdict that `schedule` would give, with no edit. */
  check(bundle: Iterable<Instruction>): ScheduleResult {
    const plan = this.#plan(bundle);
    return "ok" in plan ? plan : { ok: true, last: plan.members.at(-1)! };
  }

  /** Moves the members down to the last of them, and what depends on them below it. On failure nothing moves. */
  schedule(bundle: Iterable<Instruction>): ScheduleResult {
    const plan = this.#plan(bundle);
    if ("ok" in plan) return plan;
    const { members, followers } = plan;
    const last = members.at(-1)!;
    for (const follower of followers.toReversed()) follower.moveAfter(last);
    for (let index = members.length - 2; index >= 0; index--) {
      if (members[index]!.next !== members[index + 1]) members[index]!.moveBefore(members[index + 1]!);
    }
    const { checkpoints } = last.sandbox.tracker;
    for (const member of members) this.#bundles.set(member, { members, checkpoints, replaced: this.#current(member) });
    return { ok: true, last };
  }

  #plan(bundle: Iterable<Instruction>): Plan | ScheduleFailure {
    const members = checkList(bundle, "a bundle").map((member) => checkInstruction(member));
    if (members.length === 0) throw new UsageError("a bundle needs at least one instruction.");
    const memo = memoOf(members.reduce((first, member) => sameSandbox(first, member)));
    const { graph } = memo.editor;
    const [first] = members as [Instruction];
    const distinct = new Set(members);
    if (distinct.size < members.length) return failure("duplicate", "the bundle holds an instruction twice.");
    for (const member of members) {
      if (graph.parent[member.id] !== graph.parent[first.id]) {
        return failure("different-blocks", `${label(first)} and ${label(member)} are in different blocks.`);
      }
      if (graph.is(member.id, TERMINATOR | PAD) || graph.is(member.id, PHI) !== graph.is(first.id, PHI)) {
        return failure(
          "pinned",
          `${label(graph.is(first.id, PHI) ? first : member)} cannot leave its part of the block.`,
        );
      }
      if (members.length > 1 && isTiedToReturn(member)) {
        return failure("pinned", `${label(member)} has to stay just ahead of the return.`);
      }
      if (this.#bundleOf(member)?.some((other) => !distinct.has(other))) {
        return failure("overlap", `${label(member)} is in another bundle already.`);
      }
    }
    members.sort((a, b) => graph.orderOf(a.id) - graph.orderOf(b.id));
    // Phis all take their values at once, so their order means nothing.
    if (graph.is(first.id, PHI)) return { members, followers: [] };
    return this.#planByUses(memo, members) ?? this.#planByScan(memo, members);
  }

  #bundleOf(inst: Instruction): readonly Instruction[] | undefined {
    return this.#current(inst)?.members.filter((member) => member.isAlive);
  }

  #current(inst: Instruction): Bundle | undefined {
    let bundle = this.#bundles.get(inst);
    while (bundle && isTakenBack(bundle)) bundle = bundle.replaced;
    return bundle;
  }

  /** If only pure instructions have to move, their uses tell all, however far apart they are. */
  #planByUses(memo: Memo, members: readonly Instruction[]): Plan | ScheduleFailure | undefined {
    const { graph, shadowOf } = memo.editor;
    const last = members.at(-1)!.id;
    const isMember = new Set(members);
    const moving = new Set(members.slice(0, -1));
    const isAhead = (node: NodeId): boolean =>
      graph.parent[node] === graph.parent[last] && graph.orderOf(node) <= graph.orderOf(last) && !graph.is(node, PHI);
    let budget = this.#window;
    for (const inst of moving) {
      if (!isPure(behaviourOf(memo, inst))) return undefined;
      for (let slot = graph.firstUse[inst.id]!; slot !== 0; slot = graph.slots.next[slot]!) {
        if (budget-- === 0) return undefined;
        if (!isAhead(graph.slots.user[slot]!)) continue;
        const user = shadowOf(graph.slots.user[slot]!) as Instruction;
        if (isMember.has(user)) return blocked(inst, user, "use");
        for (const follower of this.#bundleOf(user) ?? [user]) if (isAhead(follower.id)) moving.add(follower);
      }
    }
    const followers = [...moving].filter((inst) => !isMember.has(inst));
    return { members, followers: followers.sort((a, b) => graph.orderOf(a.id) - graph.orderOf(b.id)) };
  }

  #planByScan(memo: Memo, members: readonly Instruction[]): Plan | ScheduleFailure {
    const { graph, shadowOf } = memo.editor;
    const isMember = new Set(members);
    const moving = new Set<NodeId>();
    const effectful: [Instruction, Behaviour][] = [];
    const followers: Instruction[] = [];
    let steps = this.#window;
    let comparisons = this.#window * COMPARISONS_PER_INSTRUCTION;

    const causeOf = (inst: Instruction): [Instruction, DependencyKind] | undefined => {
      for (let index = graph.operandCount[inst.id]! - 1; index >= 0; index--) {
        const used = graph.operand(inst.id, index);
        if (moving.has(used)) return [shadowOf(used) as Instruction, "use"];
      }
      const behaviour = behaviourOf(memo, inst);
      if (isPure(behaviour)) return undefined;
      for (const [earlier, its] of effectful) {
        comparisons--;
        const kind = conflict(memo, its, behaviour);
        if (kind) return [earlier, kind];
      }
      return undefined;
    };
    const sink = (inst: Instruction): void => {
      moving.add(inst.id);
      const behaviour = behaviourOf(memo, inst);
      if (!isPure(behaviour)) effectful.push([inst, behaviour]);
    };

    for (let node = members[0]!.id, end = graph.next[members.at(-1)!.id]; node !== end; node = graph.next[node]!) {
      if (steps-- === 0 || comparisons < 0) {
        return failure("too-far", `the members are too far apart for a window of ${this.#window} instructions.`);
      }
      const inst = shadowOf(node) as Instruction;
      if (isMember.has(inst)) {
        const cause = causeOf(inst);
        if (cause) return blocked(cause[0], inst, cause[1]);
        sink(inst);
        continue;
      }
      // An earlier bundle moves as a whole or not at all.
      const unit = this.#bundleOf(inst);
      const follows = unit ? unit.some((other) => moving.has(other.id) || causeOf(other)) : causeOf(inst);
      if (!follows) continue;
      sink(inst);
      followers.push(inst);
    }
    return { members, followers };
  }
}
