// Tells the edits of instructions that our own rules can vouch for from those that only LLVM's verifier can judge.
// Each method gives true only for what is positively known to be valid, types, order and dominance aside.
import type * as core from "@llvm-ts/llvm-core/internal";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";
import { ARGUMENT, CALL, COMPOSITE, ORDINARY, PAD, PHI, traitsOf } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { callsDemandingIntrinsic, isMustTail, isPlainCall, suitsCallee, takesOperand } from "./calls.js";
import type { Functions } from "./functions.js";
import { hasUnaddressableLanes, isSpecial, isSpecialType } from "./values.js";

function isOrdinary(traits: number, fields: core.Fields): boolean {
  if ((traits & ORDINARY) === 0 || (fields.ordering ?? "notatomic") !== "notatomic") return false;
  return fields.sourceElementType === undefined || !hasUnaddressableLanes(fields.sourceElementType);
}

export class Voucher {
  readonly #graph: Graph;

  constructor(
    private readonly mirror: Mirror,
    private readonly functions: Functions,
  ) {
    this.#graph = mirror.graph;
  }

  /** For an instruction that is new, or whose fields or number of operands have changed. */
  instruction(node: NodeId): boolean {
    const { mirror } = this;
    const graph = this.#graph;
    const flags = graph.flags[node]!;
    if (graph.pendingOf(node)?.needsVerifier || !this.#hasFreePlace(node)) return false;
    let index = graph.operandCount[node]! - 1;
    if ((flags & (CALL | COMPOSITE | PHI)) === 0) {
      if (!isOrdinary(flags, mirror.fieldsOf(node))) return false;
    } else if ((flags & CALL) !== 0) {
      if (!isPlainCall(mirror, node)) return false;
      index--;
    } else if ((flags & PHI) !== 0) {
      if (isSpecialType(mirror.typeOf(node))) return false;
    } else if (!graph.composites.get(node)!.recipe.every((step) => isOrdinary(traitsOf(step.opcode), step.fields))) {
      return false;
    }
    for (; index >= 0; index--) if (!this.#isFree(graph.operand(node, index))) return false;
    return true;
  }

  /** For an instruction that has moved. */
  place(node: NodeId): boolean {
    const { mirror } = this;
    const graph = this.#graph;
    if (!this.#hasFreePlace(node) || graph.is(node, PAD) || graph.opcodeOf(node) === "alloca") return false;
    return !graph.is(node, CALL) || (!isMustTail(mirror, node) && suitsCallee(mirror, node));
  }

  /** For an operand that was `old` and is now `value`. */
  use(user: NodeId, index: number, old: NodeId, value: NodeId): boolean {
    const { mirror } = this;
    const graph = this.#graph;
    const flags = graph.flags[user]!;
    if (!this.#isFree(value)) return false;
    const type = mirror.typeOf(value);
    // Attachments have rules about the types of operands.
    if (type !== mirror.typeOf(old)) return mirror.metadataOf(user).size === 0 && this.anyChange(user);
    if ((flags & ORDINARY) !== 0) {
      const opcode = graph.opcodeOf(user);
      if (opcode === "getelementptr") return isOrdinary(flags, mirror.fieldsOf(user)) && this.isUnobserved(user);
      if (opcode === "addrspacecast") return this.isUnobserved(user);
      if (opcode === "bitcast") return this.#hasFreePlace(user) && this.isUnobserved(user);
      return opcode !== "ret" || this.#hasFreePlace(user);
    }
    if ((flags & CALL) === 0) {
      return ["cmpxchg", "atomicrmw", "resume", "va_arg"].includes(graph.opcodeOf(user)) || this.anyChange(user);
    }
    if (index === graph.operandCount[user]! - 1) return false;
    // One computed number for another is safe in any call that does not ask where its operands come from.
    const isComputed = graph.kind[old]! <= ARGUMENT && graph.kind[value]! <= ARGUMENT && !type.isPointer();
    if (isComputed) return !callsDemandingIntrinsic(mirror, user);
    return takesOperand(mirror, user, index) && this.isUnobserved(user);
  }

  /** For an instruction that has changed in any way, whose users may have been valid only as it was. */
  anyChange(node: NodeId): boolean {
    return this.instruction(node) && this.isUnobserved(node);
  }

  /** Some calls look through GEPs, casts and returned arguments for the object that a pointer is made from. */
  isUnobserved(node: NodeId): boolean {
    return !this.mirror.typeOf(node).isPointer() || !this.functions.hasDemandingCall(this.#graph.functionOf(node));
  }

  #isFree(value: NodeId): boolean {
    const graph = this.#graph;
    if (graph.kind[value] === ARGUMENT && !this.functions.hasPlainArguments(graph.parent[value]!)) return false;
    return !isSpecial(this.mirror, value);
  }

  /** Some calls say what must follow them, with at most a bitcast between, and a callbr how its destinations begin. */
  #hasFreePlace(node: NodeId): boolean {
    const { mirror } = this;
    const graph = this.#graph;
    let before = graph.previous[node]!;
    if (before === 0) return !this.#followsCallBr(graph.parent[node]!);
    if (graph.opcodeOf(before) === "bitcast") before = graph.previous[before]!;
    return !graph.is(before, CALL) || !(isMustTail(mirror, before) || callsDemandingIntrinsic(mirror, before));
  }

  #followsCallBr(block: NodeId): boolean {
    const graph = this.#graph;
    const { slots } = graph;
    for (let slot = graph.firstUse[block]!; slot !== 0; slot = slots.next[slot]!) {
      const user = slots.user[slot]!;
      if (graph.is(user, CALL) && graph.opcodeOf(user) === "callbr") return true;
    }
    return false;
  }
}
