// The writer's work on globals, on the blocks and arguments that come and go with them, and on constants that hold them.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { addGlobal, GLOBALS, writeProperties } from "../mirror/globals.js";
import { ALIVE, ARGUMENT, BLOCK, CONSTANT, FUNCTION, VARIABLE } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import * as log from "../journal/journal.js";
import type { Target } from "./target.js";

type Handle = sys.LLVMValueRef;

/** The properties that still hold when a preview only declares a definition. */
const DECLARED: readonly string[] = [
  "callingConvention",
  "constant",
  "threadLocal",
  "unnamedAddr",
  "externallyInitialized",
];

/** A record's node, its first number, and where it is. */
type Entry = readonly [node: number, a: number, at: number];

export class GlobalWriter {
  #replacements: readonly Entry[] = [];
  constructor(
    private readonly mirror: Mirror,
    private readonly journal: log.Journal,
    private readonly target: Target,
  ) {}

  /** Makes the new globals and blocks, and replaces globals. Gives the constants that were made again for that. */
  declare(): number[] {
    const { graph } = this.mirror;
    const { target } = this;
    const created = this.#nodes(log.CREATE);
    for (const node of created) this.#create(node);
    const replacements = (this.#replacements = this.#records(log.REPLACE).filter(
      ([node]) => graph.kind[node]! >= FUNCTION,
    ));
    const makers = this.#constantMakers(replacements.map(([node]) => node));
    for (const [node, replacement] of replacements) {
      const handle = target.handleOf(node);
      target.module.forgetConstantUsers(handle, "was freed when a global that it held was replaced");
      // This is what redirects metadata. The operands are set afterwards in any case.
      sys.LLVMReplaceAllUsesWith(
        handle,
        makers.has(replacement) ? this.#remake(replacement, makers, new Set()) : target.handleOf(replacement),
      );
    }
    const done = new Set<number>();
    for (const constant of makers.keys()) this.#remake(constant, makers, done);
    for (const node of created) {
      if (graph.kind[node]! < FUNCTION || !graph.is(node, ALIVE) || !target.defines(node)) continue;
      graph.slotValues(node).forEach((operand, index) => operand !== 0 && this.setOperand(node, index));
    }
    return [...makers.keys()];
  }

  /** What a global or a constant that is used at the record `at` has turned into by the last record. */
  successorOf(node: number, at: number): number {
    let value = node;
    for (const [old, replacement, when] of this.#replacements) if (when > at && old === value) value = replacement;
    return value;
  }

  setOperand(global: number, index: number): void {
    const { graph } = this.mirror;
    const operand = graph.operand(global, index);
    GLOBALS[graph.kind[global]!]!.operands[index]!.write(
      this.target.handleOf(global),
      operand === 0 ? sys.NULL : this.target.handleOf(operand),
    );
  }

  /** Frees the erased blocks, which are empty by now, and the erased globals. */
  finish(): void {
    const { graph } = this.mirror;
    const { target } = this;
    const { module } = target;
    const erased = this.#nodes(log.ERASE);
    this.#replacements = [];
    for (const node of erased) {
      if (graph.kind[node] !== BLOCK || !target.defines(graph.parent[node]!)) continue;
      const block = core.asBlock(target.handleOf(node));
      module.forgetBlock(block, "was erased in a sandbox");
      module.seal(block);
      sys.LLVMDeleteBasicBlock(block);
    }
    const globals = erased
      .filter((node) => graph.kind[node]! >= FUNCTION)
      .map((node) => module.wrap<llvm.GlobalValue>(target.handleOf(node)));
    for (const { raw } of globals) module.forgetConstantUsers(raw, "was freed when a global that it held was erased");
    for (const global of globals) {
      const { raw } = global;
      // What still uses it is being erased too, or is a part of a preview that the edits have cut off.
      for (let [user] = core.finalUsersOf(raw); user; [user] = core.finalUsersOf(raw)) dropOperands(user, raw);
      global.free(module, raw);
      module.forget(raw, "was erased in a sandbox");
    }
  }

  setProperties(node: number): void {
    const { mirror, target } = this;
    const { module } = target;
    const { properties = {}, attributes = [] } = mirror.graph.pendingOf(node)!;
    const handle = target.handleOf(node);
    const isWhole = target.defines(node) || mirror.isDeclaration(node);
    const { sandboxed } = module;
    module.sandboxed = false;
    try {
      const kept = Object.entries(properties).filter(([name]) => isWhole || DECLARED.includes(name));
      writeProperties(module.wrap<llvm.GlobalValue>(handle), Object.fromEntries(kept));
    } finally {
      module.sandboxed = sandboxed;
    }
    for (const [slot, list] of attributes)
      core.writeAttributeSlot(
        "function",
        handle,
        slot,
        list.map(({ raw }) => raw),
      );
  }

  #records(action: number): Entry[] {
    const { records, end } = this.journal;
    const found: Entry[] = [];
    for (let at = 0; at < end; at += log.RECORD) {
      if (records[at + log.ACTION] === action) found.push([records[at + log.NODE]!, records[at + log.A]!, at]);
    }
    return found;
  }

  #nodes(action: number): number[] {
    return this.#records(action).map(([node]) => node);
  }

  #create(node: number): void {
    const { graph } = this.mirror;
    const { target } = this;
    const kind = graph.kind[node]!;
    const fn = graph.parent[node]!;
    if (kind === ARGUMENT) {
      target.bind(node, sys.LLVMGetParam(target.handleOf(fn), graph.orderOf(node)));
    } else if (kind === BLOCK && target.defines(fn)) {
      target.bind(
        node,
        core.blockAsValue(sys.LLVMAppendBasicBlockInContext(target.module.state.handle, target.handleOf(fn), "")),
      );
    } else if (kind >= FUNCTION) {
      const declaration = graph.pendingOf(node)!.declaration!;
      const declaredAs = declaration.valueType.isFunction() ? FUNCTION : VARIABLE;
      target.bind(node, addGlobal(target.module, target.defines(node) ? kind : declaredAs, "", declaration));
    }
  }

  /** For each constant that has changed, or that LLVM may free when the globals are replaced, how to make it again. */
  #constantMakers(replaced: readonly number[]): Map<number, (operands: readonly Handle[]) => Handle> {
    const { graph, module } = this.mirror;
    const reached = new Set([...replaced, ...this.#nodes(log.SET_USE).filter((node) => graph.kind[node] === CONSTANT)]);
    const makers = new Map<number, (operands: readonly Handle[]) => Handle>();
    for (const node of reached) {
      if (graph.kind[node] === CONSTANT) makers.set(node, core.constantMaker(module.state, graph.handleOf(node)));
      for (const slot of graph.references(node))
        if (graph.kind[graph.slots.user[slot]!] === CONSTANT) reached.add(graph.slots.user[slot]!);
    }
    return makers;
  }

  /** It recurses no deeper than constants may nest. */
  #remake(
    node: number,
    makers: ReadonlyMap<number, (operands: readonly Handle[]) => Handle>,
    done: Set<number>,
  ): Handle {
    const make = makers.get(node);
    if (make && !done.has(node)) {
      done.add(node);
      const operands = this.mirror.graph.slotValues(node).map((operand) => this.#remake(operand, makers, done));
      // A new block of a function that a preview leaves out has no handle, and then nothing there needs its address.
      if (operands.every(Boolean)) this.target.bind(node, make(operands));
    }
    return this.target.handleOf(node);
  }
}

/** Makes each operand of `user` that reaches `global` poison. */
function dropOperands(user: Handle, global: Handle): void {
  core.nativeOperandsOf(user).forEach((operand, index) => {
    if (operand && core.reaches(operand, global))
      sys.LLVMSetOperand(user, index, sys.LLVMGetPoison(sys.LLVMTypeOf(operand)));
  });
}
