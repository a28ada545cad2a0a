// Reads the journal, checks what our own rules can, and notes what LLVM's verifier has to see. The cost follows the
// change, unless control flow has changed. Each record is judged by the state at the end, not by that of its time.
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import type { NodeId } from "../graph/ids.js";
// prettier-ignore
import {
  ALIVE, ARGUMENT, BLOCK, CALL, COMPOSITE, CONSTANT, FUNCTION, INSTRUCTION, NEW, PAD, type Pending, PHI, TERMINATOR,
  VARIABLE,
} from "../graph/node.js";
import type { Journal, Reader } from "../journal/journal.js";
import { recordTableOf } from "../mirror/debug-records.js";
import type { Mirror } from "../mirror/mirror.js";
import { calleeOf, isDemanding, needsDefinitions, suitsCallee } from "./calls.js";
import { debugInfoFault, hasNewAssignId, mayHaveEntryValues } from "./debug-info.js";
import { Functions, hasPersonality } from "./functions.js";
import { hasLink, isAllocator, zeroingTwins } from "./globals.js";
import { bodyFault, Fault, instructionFault, useFault, usersFault } from "./structure.js";
import { Voucher } from "./vouch.js";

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

/** What is left for the end of a review. Most accepts leave nothing, and then none is made. */
export class Agenda {
  /** The globals that LLVM's verifier has to see, with their bodies or initializers. */
  readonly forLLVM: Set<NodeId> = new Set();
  /** Whether it has to see all of the module instead. */
  needsModule: boolean = false;
  /** The instructions and globals whose attachments were set. */
  readonly attached: Set<NodeId> = new Set();
  /** The composite instructions that were touched, which have checks of their own. */
  readonly composites: Set<NodeId> = new Set();
  /** Functions whose control flow has changed. */
  readonly reshaped: Set<NodeId> = new Set();
  /** An instruction is looked at once, however many operands were appended to it. */
  readonly grown: Set<NodeId> = new Set();
  /** The globals that have changed, whose users are looked at once. True if the name is among the changes. */
  readonly changed: Map<NodeId, boolean> = new Map();
  /** Functions in which a call has changed, which may have been a demanding one. */
  readonly unsettled: Set<NodeId> = new Set();
}

export class Review implements Reader {
  /** Of the last run. */
  agenda: Agenda | undefined;
  /** Phis are checked once, however many of their entries have changed. */
  readonly #phis: Set<NodeId> = new Set();
  readonly #graph: Graph;
  readonly #functions: Functions;
  readonly #vouch: Voucher;
  /** Whether any global names another in an attachment that must not lose it. Undefined until that is needed. */
  #hasLinks: boolean | undefined;
  /** Undefined until it is needed, and again once an allocator may have changed. */
  #zeroingTwins: Set<string> | undefined;
  #fault: Fault | undefined;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
  ) {
    this.#graph = mirror.graph;
    this.#functions = new Functions(mirror);
    this.#vouch = new Voucher(mirror, this.#functions);
  }

  /** Gives the first fault, and leaves the rest in `agenda`. */
  run(): Fault | undefined {
    // Clearing allocates, even when there is nothing to clear.
    if (this.#phis.size > 0) this.#phis.clear();
    this.agenda = this.#fault = undefined;
    this.journal.read(this);
    let fault = this.agenda === undefined ? this.#fault : this.#finish(this.agenda);
    if (this.#phis.size > 0) for (const phi of this.#phis) fault ??= instructionFault(this.#graph, phi);
    return fault;
  }

  /** Call when the module has changed by other means than edits. */
  invalidate(): void {
    this.#functions.invalidate();
    this.#hasLinks = this.#zeroingTwins = undefined;
  }

  created(node: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) return this.#other(node, true);
    if (!this.#touch(node)) return;
    this.#placed(node);
    const pending = graph.pendingOf(node);
    if (pending?.location || pending?.metadata || graph.is(node, CALL)) this.#report(debugInfoFault(this.mirror, node));
    if (this.#vouch.instruction(node)) return;
    this.#ask(node);
    if (pending?.needsVerifier) this.#later.attached.add(node);
  }

  erased(node: NodeId): void {
    const { mirror } = this;
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) return this.#other(node);
    const flags = graph.flags[node]!;
    if ((flags & (TERMINATOR | PAD | CALL)) === 0) return;
    if ((flags & TERMINATOR) !== 0) this.#later.reshaped.add(graph.functionOf(node));
    if ((flags & PAD) !== 0) this.#ask(node);
    if ((flags & CALL) === 0 || !isDemanding(mirror, node)) return;
    this.#ask(node);
    if (needsDefinitions(mirror, node)) this.#later.needsModule = true;
  }

  moved(node: NodeId, _parent: NodeId, _before: NodeId, _oldParent: NodeId, oldBefore: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[node] !== INSTRUCTION) return this.#other(node);
    // It may have stood between a musttail call and its return.
    if (graph.opcodeOf(node) === "bitcast" && graph.is(oldBefore, ALIVE) && !this.#vouch.place(oldBefore))
      this.#ask(oldBefore);
    if (!this.#touch(node)) return;
    this.#placed(node);
    this.#report(usersFault(graph, node));
    if (!this.#vouch.place(node)) this.#ask(node);
  }

  useSet(user: NodeId, index: number, _value: NodeId, old: NodeId): void {
    const graph = this.#graph;
    if (graph.kind[user] !== INSTRUCTION) return this.#other(user);
    const flags = graph.flags[user]!;
    if ((flags & CALL) !== 0 && graph.kind[old] === FUNCTION) this.#lostFunction(user, old);
    if ((flags & ALIVE) === 0) return;
    if ((flags & COMPOSITE) !== 0) this.#later.composites.add(user);
    const isThere = index >= 0 && index < graph.operandCount[user]!;
    if ((flags & PHI) !== 0 && !(isThere && isOnlyEntry(graph, user, index))) this.#phis.add(user);
    if (!isThere) return;
    const slot = graph.slotOf(user, index);
    const value = graph.slots.value[slot]!;
    this.#report(useFault(graph, slot));
    if (graph.kind[value] === BLOCK) this.#later.reshaped.add(graph.functionOf(user));
    else if (!this.#vouch.use(user, index, old, value)) this.#ask(user);
  }

  reshaped(user: NodeId): void {
    const graph = this.#graph;
    if (graph.is(user, CALL)) this.#later.unsettled.add(graph.functionOf(user));
    if (!this.#touch(user)) return;
    // Whole functions and whole phis are checked once, at the end.
    if (graph.is(user, TERMINATOR)) this.#later.reshaped.add(graph.functionOf(user));
    else this.#placed(user);
    // Branch weights must match the number of successors.
    if (!graph.is(user, PHI) || !this.#vouch.instruction(user)) this.#ask(user);
  }

  appended(user: NodeId): void {
    const { grown } = this.#later;
    if (grown.has(user)) return;
    grown.add(user);
    this.reshaped(user);
  }

  fieldsSet(node: NodeId): void {
    const graph = this.#graph;
    const isNew = graph.is(node, NEW);
    if (graph.is(node, CALL) && !isNew) this.#later.unsettled.add(graph.functionOf(node));
    // A new instruction is judged where it is created.
    if (this.#touch(node) && !isNew && !this.#vouch.anyChange(node)) this.#ask(node);
  }

  amended(node: NodeId, change: Pending): void {
    const graph = this.#graph;
    if (graph.kind[node] === INSTRUCTION) {
      if (!this.#touch(node)) return;
      this.#report(debugInfoFault(this.mirror, node));
      // One attachment can need another, so a removal counts too.
      const { needsVerifier, metadata } = graph.pendingOf(node)!;
      if (needsVerifier && hasNewAssignId(this.mirror, recordTableOf(this.mirror, this.journal), node))
        this.#later.needsModule = true;
      if (!needsVerifier && !metadata?.has("memprof")) return;
      this.#ask(node);
      this.#later.attached.add(node);
    } else if (graph.kind[node]! >= FUNCTION && graph.is(node, ALIVE)) {
      this.#other(node);
      if (change.name !== undefined) this.#later.changed.set(node, true);
      if (change.attributes && mayHaveEntryValues(this.mirror, node)) this.#later.needsModule = true;
      if (change.metadata === undefined) return;
      this.#later.attached.add(node);
      if (hasLink(this.mirror, node)) this.#hasLinks = true;
    } else if (graph.kind[node] === BLOCK && graph.is(node, ALIVE) && graph.pendingOf(node)?.detached) {
      this.#later.reshaped.add(graph.parent[node]!);
    }
  }

  replaced(node: NodeId, replacement: NodeId): void {
    const { mirror } = this;
    const { kind, parent } = this.#graph;
    if (kind[node]! < FUNCTION) {
      if (kind[node] === ARGUMENT && mayHaveEntryValues(mirror, parent[node]!)) this.#later.needsModule = true;
      return;
    }
    this.#unlinked();
    // This flag names callers and callees, which must be functions.
    if (kind[node] === FUNCTION && kind[replacement] !== FUNCTION && mirror.module.module.flags.get("CG Profile"))
      this.#later.needsModule = true;
  }

  get #later(): Agenda {
    return (this.agenda ??= new Agenda());
  }

  /** Notes an instruction for the checks that come at the end. Gives false if it is erased by now. */
  #touch(node: NodeId): boolean {
    const flags = this.#graph.flags[node]!;
    if ((flags & ALIVE) === 0) return false;
    if ((flags & COMPOSITE) !== 0) this.#later.composites.add(node);
    if ((flags & PHI) !== 0) this.#phis.add(node);
    return true;
  }

  #placed(node: NodeId): void {
    const graph = this.#graph;
    if (graph.is(node, TERMINATOR)) this.#later.reshaped.add(graph.functionOf(node));
    if (!graph.is(node, PHI)) this.#report(instructionFault(graph, node));
  }

  #report(fault: Fault | undefined): void {
    if (fault !== undefined) this.#fault ??= fault;
  }

  /** Leaves an instruction's function, or a global, to LLVM. */
  #ask(node: NodeId): void {
    const graph = this.#graph;
    const isInstruction = graph.kind[node] === INSTRUCTION;
    const global = isInstruction ? graph.functionOf(node) : node;
    if (graph.is(global, ALIVE)) this.#later.forLLVM.add(global);
    if (isInstruction && graph.is(node, CALL) && graph.is(node, ALIVE)) this.#report(debugInfoFault(this.mirror, node));
  }

  /** Another function may recover the locals that a call of the old callee let escape. */
  #lostFunction(call: NodeId, old: NodeId): void {
    this.#later.unsettled.add(this.#graph.functionOf(call));
    if (this.mirror.nameOf(old) === "llvm.localescape") this.#later.needsModule = true;
  }

  /** Attachments follow a global that is erased or replaced, and nothing lists which do. */
  #unlinked(): void {
    const { mirror } = this;
    this.#hasLinks ??= core.globalsOf(mirror.module.handle).some((handle) => hasLink(mirror, mirror.nodeOf(handle)));
    if (this.#hasLinks) this.#later.needsModule = true;
  }

  /** For a block, a constant or a global that was created, erased, moved or changed. */
  #other(node: NodeId, isCreated: boolean = false): void {
    const graph = this.#graph;
    const kind = graph.kind[node]!;
    const { reshaped, changed, unsettled, attached } = this.#later;
    if (kind === BLOCK) {
      const fn = graph.parent[node]!;
      reshaped.add(fn);
      // What may be said of a function, and what its users may do, depends on whether it has a body.
      if (graph.is(fn, ALIVE) && graph.first[fn] === 0) this.#other(fn);
      else if (graph.first[fn] === node) {
        this.#ask(fn);
        attached.add(fn);
      }
    } else if (kind === CONSTANT) {
      changed.set(node, true);
    } else if (kind >= FUNCTION && graph.is(node, ALIVE)) {
      this.#ask(node);
      // The users of a new global are new too.
      if (!isCreated && !graph.is(node, NEW) && graph.handleOf(node) !== 0 && !changed.has(node))
        changed.set(node, false);
    } else if (kind >= FUNCTION) {
      unsettled.add(node);
      if (!isCreated) this.#unlinked();
    }
  }

  /** What the users of a changed global or constant owe it. With `isAnother`, it is as if they had got a new operand. */
  #reviewUsers(value: NodeId, isAnother: boolean): void {
    const { mirror } = this;
    const graph = this.#graph;
    const isMeaningful = (name: string): boolean => name.startsWith("llvm.");
    const handle = graph.handleOf(value);
    const changesMeaning =
      isAnother &&
      (graph.kind[value] === CONSTANT ||
        isMeaningful(mirror.nameOf(value)) ||
        (handle !== 0 && isMeaningful(core.nameOf(handle))));
    if (changesMeaning && handle !== 0 && core.nameOf(handle) === "llvm.localescape") this.#later.needsModule = true;
    const reached = new Set([value]);
    for (const used of reached) {
      for (const slot of graph.references(mirror.users(used))) {
        const user = graph.slots.user[slot]!;
        const kind = graph.kind[user]!;
        if (kind === CONSTANT || kind > VARIABLE) reached.add(user);
        if (kind === CONSTANT) continue;
        // An alias needs a definition. A variable asks only that members have names, and a personality is told by name.
        if (kind !== INSTRUCTION ? kind > VARIABLE || isAnother : changesMeaning) this.#ask(user);
        else if (kind !== INSTRUCTION) continue;
        else if (!this.#vouch.isUnobserved(user)) this.#ask(user);
        else if (!graph.is(user, CALL)) continue;
        else if (!suitsCallee(mirror, user)) this.#ask(user);
        else if (calleeOf(mirror, user) === value) this.#report(debugInfoFault(mirror, user));
      }
    }
  }

  /** A function that takes a name which an allocator gives has to suit that allocator. */
  #reviewNames(globals: Iterable<NodeId>): void {
    const { mirror } = this;
    const graph = this.#graph;
    const edited = [...globals].filter((node) => graph.kind[node] === FUNCTION && graph.pendingOf(node));
    for (const fn of edited) {
      const { name } = graph.pendingOf(fn)!;
      if (name && (this.#zeroingTwins ??= zeroingTwins(mirror)).has(name)) this.#later.needsModule = true;
    }
    if (edited.some((fn) => isAllocator(mirror, fn))) this.#zeroingTwins = undefined;
  }

  #finish({ changed, reshaped, forLLVM, unsettled }: Agenda): Fault | undefined {
    for (const [value, isAnother] of changed) this.#reviewUsers(value, isAnother);
    this.#reviewNames(forLLVM);
    let fault: Fault | undefined;
    for (const fn of reshaped) if (this.#graph.is(fn, ALIVE)) fault ??= this.#flowFault(fn);
    // What was learned of the pending state need not hold if that is reverted.
    if (changed.size > 0) this.#functions.invalidate();
    for (const fn of [...forLLVM, ...unsettled]) this.#functions.forget(fn);
    return fault ?? this.#fault;
  }

  #flowFault(fn: NodeId): Fault | undefined {
    if (hasPersonality(this.mirror, fn) || this.#functions.hasDemandingCall(fn)) this.#ask(fn);
    return bodyFault(this.#graph, fn) ?? this.#entryFault(fn);
  }

  #entryFault(fn: NodeId): Fault | undefined {
    const { mirror } = this;
    const graph = this.#graph;
    const entry = graph.first[fn]!;
    const handle = graph.handleOf(entry);
    // Finding the users of a block's address can cost the module, so only a block that has become the entry pays it.
    if (handle !== 0 && sys.LLVMGetPreviousBasicBlock(core.asBlock(handle))) mirror.users(entry);
    const reached = new Set([entry]);
    for (const used of reached) {
      for (const slot of graph.references(used === entry ? used : mirror.users(used))) {
        const user = graph.slots.user[slot]!;
        if (graph.kind[user] === CONSTANT) reached.add(user);
        else if (used !== entry) return new Fault("$0 is the entry block, so $1 may not use its address", entry, user);
      }
    }
    return undefined;
  }
}
