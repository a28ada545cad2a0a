// Verifies what the open checkpoints have touched, at a cost that follows the change unless control flow has changed.
import type { Graph } from "../graph/graph.js";
import { ALIVE, BLOCK, CALL, COMPOSITE, CONSTANT, FUNCTION, INSTRUCTION, PAD, PHI, TERMINATOR } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Journal, Reader } from "../journal/journal.js";
import { debugInfoFault } from "./debug-info.js";
import { doubtsInstruction, doubtsPlace, doubtsUse, hasPersonality } from "./doubts.js";
import { bodyFault, type Fault, instructionFault, useFault, usersFault } from "./structure.js";
import type { NodeId } from "../graph/ids.js";

/** Longer phis are checked whole, which then costs less than a search for each entry that has changed. */
const SHORT_PHI = 16;

/** Whether slot `index` of a phi holds the one value for its block, so that no other entry has to agree with it. */
function isOnlyEntry(graph: Graph, phi: NodeId, index: number): boolean {
  const count = graph.operandCount[phi]!;
  if (index < 0 || count > SHORT_PHI) return false;
  for (let other = 0; other < count; other++) {
    if (other !== index && graph.incomingBlock(phi, other) === graph.incomingBlock(phi, index)) return false;
  }
  return true;
}

export class Review implements Reader {
  /** The globals that LLVM's verifier has to see, with their bodies or initializers. */
  readonly doubted: Set<NodeId> = new Set();
  /** The composite instructions that were touched, which have checks of their own. */
  readonly composites: Set<NodeId> = new Set();
  /** Functions whose control flow has changed. */
  readonly #reshaped: Set<NodeId> = new Set();
  /** Phis are checked once, however many of their entries have changed. */
  readonly #phis: Set<NodeId> = new Set();
  /** An instruction is looked at once, however many operands were appended to it. */
  readonly #grown: Set<NodeId> = new Set();
  readonly #graph: Graph;
  #fault: Fault | undefined;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
  ) {
    this.#graph = mirror.graph;
  }

  /** Gives the first fault, and fills the sets. */
  run(): Fault | undefined {
    // Clearing allocates, even when there is nothing to clear.
    if (this.doubted.size > 0) this.doubted.clear();
    if (this.composites.size > 0) this.composites.clear();
    if (this.#reshaped.size > 0) this.#reshaped.clear();
    if (this.#phis.size > 0) this.#phis.clear();
    if (this.#grown.size > 0) this.#grown.clear();
    this.#fault = undefined;
    this.journal.read(this);
    let fault = (this.#reshaped.size > 0 ? this.#functions() : undefined) ?? this.#fault;
    if (this.#phis.size > 0) for (const phi of this.#phis) fault ??= instructionFault(this.#graph, phi);
    return fault;
  }

  created(node: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) return this.#other(node, "created");
    if (!this.#touch(node)) return;
    this.#placed(node);
    if (graph.pendingOf(node)?.location) this.#report(debugInfoFault(this.mirror, node));
    if (doubtsInstruction(this.mirror, node)) this.#doubt(node);
  }

  erased(node: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) this.#other(node, "changed");
    else if (graph.is(node, TERMINATOR)) this.#reshaped.add(graph.functionOf(node));
    else if (graph.is(node, PAD)) this.#doubtFunction(graph.functionOf(node));
  }

  moved(node: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) return this.#other(node, "changed");
    if (!this.#touch(node)) return;
    this.#placed(node);
    this.#report(usersFault(graph, node));
    if (doubtsPlace(this.mirror, node)) this.#doubt(node);
  }

  useSet(user: NodeId, index: number, _value: NodeId, old: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[user] !== INSTRUCTION) return this.#other(user, "changed");
    const flags = graph.flags[user]!;
    if ((flags & ALIVE) === 0) return;
    if ((flags & COMPOSITE) !== 0) this.composites.add(user);
    const isThere = index >= 0 && index < graph.operandCount[user]!;
    if ((flags & PHI) !== 0 && !(isThere && isOnlyEntry(graph, user, index))) this.#phis.add(user);
    if (!isThere) return;
    const slot = graph.slotOf(user, index);
    const value = graph.slots.value[slot]!;
    this.#report(useFault(graph, slot));
    if (graph.kind[value] === BLOCK) this.#reshaped.add(graph.functionOf(user));
    else if (doubtsUse(this.mirror, user, old, value)) this.#doubt(user);
  }

  reshaped(user: NodeId): void {
    if (!this.#touch(user)) return;
    const graph = this.#graph;
    // Whole functions and whole phis are checked once, at the end.
    if (graph.is(user, TERMINATOR)) this.#reshaped.add(graph.functionOf(user));
    else this.#placed(user);
    // Branch weights must match the number of successors.
    if (!graph.is(user, PHI)) this.#doubt(user);
    else if (doubtsInstruction(this.mirror, user)) this.#doubt(user);
  }

  appended(user: NodeId): void {
    if (this.#grown.has(user)) return;
    this.#grown.add(user);
    this.reshaped(user);
  }

  fieldsSet(node: NodeId): void {
    if (this.#touch(node) && doubtsInstruction(this.mirror, node)) this.#doubt(node);
  }

  amended(node: NodeId): void {
    if (this.#graph.kind[node] !== INSTRUCTION) return this.#other(node, "amended");
    if (!this.#touch(node)) return;
    this.#report(debugInfoFault(this.mirror, node));
    if (this.#graph.pendingOf(node)!.needsVerifier) this.#doubt(node);
  }

  /** Notes an instruction for the checks that come at the end. Gives false if it is erased by now. */
  #touch(node: NodeId): boolean {
    const flags = this.#graph.flags[node]!;
    if ((flags & ALIVE) === 0) return false;
    if ((flags & COMPOSITE) !== 0) this.composites.add(node);
    if ((flags & PHI) !== 0) this.#phis.add(node);
    return true;
  }

  #placed(node: NodeId): void {
    const graph = this.#graph;
    if (graph.is(node, TERMINATOR)) this.#reshaped.add(graph.functionOf(node));
    if (!graph.is(node, PHI)) this.#report(instructionFault(graph, node));
  }

  #report(fault: Fault | undefined): void {
    if (fault !== undefined) this.#fault ??= fault;
  }

  #doubt(instruction: NodeId): void {
    this.doubted.add(this.#graph.functionOf(instruction));
    if (this.#graph.is(instruction, CALL)) this.#report(debugInfoFault(this.mirror, instruction));
  }

  #doubtFunction(fn: NodeId): void {
    if (this.journal.graph.is(fn, ALIVE)) this.doubted.add(fn);
  }

  #functions(): Fault | undefined {
    const { graph } = this.journal;
    for (const fn of this.#reshaped) {
      if (!graph.is(fn, ALIVE)) continue;
      const fault = bodyFault(graph, fn);
      if (fault) return fault;
      if (hasPersonality(this.mirror, fn)) this.doubted.add(fn);
    }
    return undefined;
  }

  #other(node: NodeId, how: "created" | "changed" | "amended"): void {
    const { graph } = this.journal;
    const kind = graph.kind[node]!;
    if (kind === BLOCK && graph.is(node, ALIVE) && graph.pendingOf(node)?.detached) {
      this.#reshaped.add(graph.parent[node]!);
    } else if (kind === BLOCK && how !== "amended") {
      const fn = graph.parent[node]!;
      this.#reshaped.add(fn);
      // What may be said of a function depends on whether it has a body.
      if (graph.is(fn, ALIVE) && (graph.first[fn] === 0 || graph.first[fn] === node)) this.doubted.add(fn);
      // Aliases and ifuncs need it to have one.
      if (graph.is(fn, ALIVE) && graph.first[fn] === 0) this.#doubtUsers(fn, true);
    } else if (kind === CONSTANT) {
      this.#doubtUsers(node);
    } else if (kind >= FUNCTION && graph.is(node, ALIVE)) {
      this.doubted.add(node);
      // An alias needs a definition, and a name can make a function an intrinsic.
      if (how !== "created") this.#doubtUsers(node, graph.pendingOf(node)?.name?.startsWith("llvm.") !== true);
    }
  }

  #doubtUsers(value: NodeId, globalsOnly: boolean = false): void {
    const { graph } = this.journal;
    const reached = new Set([value]);
    for (const used of reached) {
      for (const slot of graph.references(this.mirror.users(used))) {
        const user = graph.slots.user[slot]!;
        const kind = graph.kind[user]!;
        if (kind === CONSTANT) reached.add(user);
        else if (kind > FUNCTION || !globalsOnly) this.doubted.add(graph.functionOf(user) || user);
      }
    }
  }
}
