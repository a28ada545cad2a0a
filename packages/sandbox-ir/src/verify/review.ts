// Verifies what the open checkpoints have touched, at a cost that follows the change unless control flow has changed.
import type { Graph } from "../graph/graph.js";
import { ALIVE, BLOCK, CALL, COMPOSITE, CONSTANT, FUNCTION, INSTRUCTION, PAD, PHI, TERMINATOR } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import * as log from "../journal/journal.js";
import { debugInfoFault } from "./debug-info.js";
import { doubtsInstruction, doubtsPlace, doubtsUse, hasPersonality } from "./doubts.js";
import { bodyFault, type Fault, instructionFault, useFault, usersFault } from "./structure.js";

/** Longer phis are checked whole, which then costs less than a search for each entry that has changed. */
const SHORT_PHI = 16;

/** Whether slot `index` of a phi holds the one value for its block, so that no other entry has to agree with it. */
function isOnlyEntry(graph: Graph, phi: number, index: number): boolean {
  const count = graph.operandCount[phi]!;
  if (index >= count || count > SHORT_PHI) return false;
  for (let other = 0; other < count; other++) {
    if (other !== index && graph.operand(phi, count + other) === graph.operand(phi, count + index)) return false;
  }
  return true;
}

export class Review {
  /** The globals that LLVM's verifier has to see, with their bodies or initializers. */
  readonly doubted: Set<number> = new Set();
  /** The composite instructions that were touched, which have checks of their own. */
  readonly composites: Set<number> = new Set();
  /** Functions whose control flow has changed. */
  readonly #reshaped: Set<number> = new Set();
  /** Phis are checked once, however many of their entries have changed. */
  readonly #phis: Set<number> = new Set();

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: log.Journal,
  ) {}

  /** Gives the first fault, and fills the sets. */
  run(): Fault | undefined {
    const { graph, records, end } = this.journal;
    // Clearing allocates, even when there is nothing to clear.
    if (this.doubted.size > 0) this.doubted.clear();
    if (this.composites.size > 0) this.composites.clear();
    if (this.#reshaped.size > 0) this.#reshaped.clear();
    if (this.#phis.size > 0) this.#phis.clear();
    let fault: Fault | undefined;
    for (let at = 0; at < end; at += log.RECORD) {
      const action = records[at + log.ACTION]!;
      const node = records[at + log.NODE]!;
      if (action === log.REPLACE) continue;
      if (graph.kind[node] !== INSTRUCTION) this.#other(action, node);
      else if (action === log.ERASE && graph.is(node, TERMINATOR)) this.#reshaped.add(graph.functionOf(node));
      else if (action === log.ERASE && graph.is(node, PAD)) this.#doubtFunction(graph.functionOf(node));
      else if (graph.is(node, ALIVE)) {
        const found = this.#instruction(action, node, at);
        fault ??= found;
      }
    }
    if (this.#reshaped.size > 0) fault = this.#functions() ?? fault;
    if (this.#phis.size > 0) for (const phi of this.#phis) fault ??= instructionFault(graph, phi);
    return fault;
  }

  #doubtFunction(fn: number): void {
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

  #other(action: number, node: number): void {
    const { graph } = this.journal;
    const kind = graph.kind[node]!;
    if (kind === BLOCK && graph.is(node, ALIVE) && graph.pendingOf(node)?.detached) {
      this.#reshaped.add(graph.parent[node]!);
    } else if (kind === BLOCK && action !== log.SET_PENDING) {
      const fn = graph.parent[node]!;
      this.#reshaped.add(fn);
      // What may be said of a function depends on whether it has a body.
      if (graph.is(fn, ALIVE) && (graph.first[fn] === 0 || graph.first[fn] === node)) this.doubted.add(fn);
      // Aliases and ifuncs need it to have one.
      if (graph.is(fn, ALIVE) && graph.first[fn] === 0) this.#doubtUsers(fn, true);
    } else if (kind === CONSTANT) {
      this.#doubtUsers(node);
    } else if (kind >= FUNCTION && action !== log.MOVE && graph.is(node, ALIVE)) {
      this.doubted.add(node);
      // An alias needs a definition, and a name can make a function an intrinsic.
      if (action !== log.CREATE) this.#doubtUsers(node, graph.pendingOf(node)?.name?.startsWith("llvm.") !== true);
    }
  }

  #doubtUsers(value: number, globalsOnly: boolean = false): void {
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

  #instruction(action: number, node: number, at: number): Fault | undefined {
    const { mirror } = this;
    const { graph, records } = this.journal;
    let doubted = false;
    let fault: Fault | undefined;
    if (graph.is(node, COMPOSITE)) this.composites.add(node);
    if (graph.is(node, PHI) && (action !== log.SET_USE || !isOnlyEntry(graph, node, records[at + log.A]!)))
      this.#phis.add(node);
    if (action === log.SET_USE) {
      const index = records[at + log.A]!;
      if (index >= graph.operandCount[node]!) return undefined;
      const slot = graph.slotOf(node, index);
      const value = graph.slots.value[slot]!;
      if (graph.kind[value] === BLOCK) this.#reshaped.add(graph.functionOf(node));
      else doubted = doubtsUse(mirror, node, records[at + log.C]!, value);
      fault = useFault(graph, slot);
    } else if (action === log.SET_PENDING) {
      doubted = graph.pendingOf(node)!.doubtful === true;
      fault = debugInfoFault(mirror, node);
    } else {
      if (graph.is(node, TERMINATOR) && action !== log.SET_FIELDS) this.#reshaped.add(graph.functionOf(node));
      if (!graph.is(node, PHI)) fault = instructionFault(graph, node);
      if (action === log.MOVE) fault ??= usersFault(graph, node);
      doubted = action === log.MOVE ? doubtsPlace(mirror, node) : doubtsInstruction(mirror, node);
      // Branch weights must match the number of successors.
      if (action === log.RESHAPE && !graph.is(node, PHI)) doubted = true;
      if (action === log.CREATE && graph.pendingOf(node)?.location) fault ??= debugInfoFault(mirror, node);
    }
    if (doubted) this.doubted.add(graph.functionOf(node));
    return fault ?? (doubted && graph.is(node, CALL) ? debugInfoFault(mirror, node) : undefined);
  }
}
