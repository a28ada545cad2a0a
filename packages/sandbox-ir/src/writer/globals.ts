// The writer's work on globals, on the blocks and arguments that come and go with them, and on constants that hold them.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { addGlobal, globalKindOf, writeProperties } from "../mirror/globals.js";
import { ALIVE, ARGUMENT, BLOCK, CONSTANT, FUNCTION, INSTRUCTION, VARIABLE } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Journal } from "../journal/journal.js";
import type { Target } from "./target.js";
import type { NodeId } from "../graph/ids.js";

type Handle = sys.LLVMValueRef;

/** The properties that still hold when a preview only declares a definition. */
const DECLARED: readonly string[] = [
  "callingConvention",
  "constant",
  "threadLocal",
  "unnamedAddr",
  "externallyInitialized",
];

export class GlobalWriter {
  /** The globals that are replaced, in order, and how many of those the replay has passed. */
  #replacements: (readonly [old: NodeId, replacement: NodeId])[] = [];
  #passed: number = 0;
  #erased: NodeId[] = [];

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
    private readonly target: Target,
  ) {}

  /** Makes the new globals and blocks, and replaces globals. Gives the live constants that were made again for that. */
  declare(): NodeId[] {
    const { graph } = this.mirror;
    const { target } = this;
    const replacements = this.#replacements;
    const created: NodeId[] = [];
    const changedConstants: NodeId[] = [];
    this.journal.read({
      created: (node) => graph.kind[node] !== INSTRUCTION && created.push(node),
      erased: (node) => graph.kind[node] !== INSTRUCTION && this.#erased.push(node),
      useSet: (user) => graph.kind[user] === CONSTANT && changedConstants.push(user),
      replaced: (node, replacement) => graph.kind[node]! >= FUNCTION && replacements.push([node, replacement]),
    });
    for (const node of created) this.#create(node);
    const makers = this.#constantMakers([
      ...replacements.map(([node]) => node),
      ...changedConstants,
      ...created.filter((node) => graph.kind[node] === CONSTANT),
    ]);
    for (const [node, replacement] of replacements) {
      const handle = target.handleOf(node);
      target.module.forgetConstantUsers(handle, "was freed when a global that it held was replaced");
      // This is what redirects metadata. The operands are set afterwards in any case.
      sys.LLVMReplaceAllUsesWith(
        handle,
        makers.has(replacement) ? this.#remake(replacement, makers, new Set()) : target.handleOf(replacement),
      );
    }
    const done = new Set<NodeId>();
    for (const constant of makers.keys()) this.#remake(constant, makers, done);
    for (const node of created) {
      if (graph.kind[node]! < FUNCTION || !graph.is(node, ALIVE) || !target.defines(node)) continue;
      graph.slotValues(node).forEach((operand, index) => operand !== 0 && this.setOperand(node, index));
    }
    // An erased one is freed with the block or the global that it holds.
    return [...makers.keys()].filter((constant) => graph.is(constant, ALIVE));
  }

  /** Call when the replay comes to the replacement of a global, which `declare` has made already. */
  passReplacement(): void {
    this.#passed++;
  }

  /** What a global that is used at this point of the replay has turned into by its end. */
  successorOf(node: NodeId): NodeId {
    let value = node;
    for (const [old, replacement] of this.#replacements.slice(this.#passed)) if (old === value) value = replacement;
    return value;
  }

  setOperand(global: NodeId, index: number): void {
    const { graph } = this.mirror;
    const operand = graph.operand(global, index);
    globalKindOf(graph.kind[global]!).operands[index]!.write(
      this.target.handleOf(global),
      operand === 0 ? sys.NULL : this.target.handleOf(operand),
    );
  }

  /** Frees the erased blocks, which are empty by now, and the erased globals. */
  finish(): void {
    const { graph } = this.mirror;
    const { target } = this;
    const { module } = target;
    const erased = this.#erased;
    this.#erased = [];
    this.#replacements = [];
    this.#passed = 0;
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

  setProperties(node: NodeId): void {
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

  #create(node: NodeId): void {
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
  #constantMakers(changed: readonly NodeId[]): Map<NodeId, (operands: readonly Handle[]) => Handle> {
    const { graph, module } = this.mirror;
    const reached = new Set(changed);
    const makers = new Map<NodeId, (operands: readonly Handle[]) => Handle>();
    for (const node of reached) {
      if (graph.kind[node] === CONSTANT)
        makers.set(node, core.constantMaker(module.state, this.mirror.shapeOf(node).raw));
      for (const slot of graph.references(node))
        if (graph.kind[graph.slots.user[slot]!] === CONSTANT) reached.add(graph.slots.user[slot]!);
    }
    return makers;
  }

  /** It recurses no deeper than constants may nest. */
  #remake(
    node: NodeId,
    makers: ReadonlyMap<NodeId, (operands: readonly Handle[]) => Handle>,
    done: Set<NodeId>,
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
