// A module for LLVM's passes to work on: the pending state of one function, or of the whole module, built straight from
// the graph. So it costs what it holds, however many edits led there. It is in the sandbox's context and shares that
// module's metadata, debug info included, which is why it is never handed to users. What comes back from it then names
// the same scopes and variables, and nothing is left in the context when it goes.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { BLOCK, CONSTANT, FUNCTION, GLOBAL_KINDS, PLAIN, VARIABLE } from "../graph/node.js";
import type { RecordTable } from "../mirror/debug-records.js";
import { addGlobal, globalKindOf, writeProperties } from "../mirror/globals.js";
import type { Mirror } from "../mirror/mirror.js";
import { AssignIds } from "./assign-ids.js";
import { copyBody } from "./copy-body.js";
import { copyProperties, type Fingerprint, fingerprintOf, readDsoLocals } from "./properties.js";

type Handle = sys.LLVMValueRef;

/** What a global of the snapshot stands for, and what it was like before any pass ran. */
export interface Origin {
  readonly node: NodeId;
  /** False if it has only a stand-in for its body or initializer. */
  readonly isWhole: boolean;
  readonly fingerprint: Fingerprint;
}

/** The lists that say how the code of any one function is to be read. */
const SHARED_LISTS: readonly string[] = ["llvm.module.flags", "llvm.dbg.cu"];

export class Snapshot implements Disposable {
  readonly module: core.ModuleState;
  readonly assignIds: AssignIds;
  /** By name, which is all that passes keep of a global's identity. One that has no name is given one. */
  readonly origins: Map<string, Origin> = new Map();
  /** Each address of a block, by the name of a variable that holds it, and so follows what passes do to the block. */
  readonly addresses: Map<string, NodeId> = new Map();
  /** Constants that say more than the C API can make again, by what it makes of them in the sandbox's module. */
  readonly simplified: Map<Handle, NodeId> = new Map();
  readonly copies: Map<NodeId, Handle> = new Map();

  readonly #globals: NodeId[] = [];
  readonly #whole: Set<NodeId> = new Set();
  readonly #remade: Map<NodeId, Handle> = new Map();

  /** Without a `root` it holds the whole module. With one, `others` are there too, though it does not use them. */
  constructor(
    readonly mirror: Mirror,
    readonly records: RecordTable,
    readonly root: NodeId,
    others: readonly NodeId[] = [],
  ) {
    const { state } = mirror.module;
    if (!root) readDsoLocals(mirror.module);
    this.assignIds = new AssignIds(state);
    this.module = state.context.adopt(this.#emptyModule()).moduleState;
    this.module.isExpendable = true;
    try {
      this.#fill(root ? [root, ...others] : GLOBAL_KINDS.flatMap((kind) => mirror.graph.children(mirror.list(kind))));
    } catch (error) {
      this.module.dispose();
      throw error;
    }
  }

  /** The copy of a constant, a global, or a local value that has been copied. */
  copyOf(node: NodeId): Handle {
    const { graph } = this.mirror;
    const kind = graph.kind[node]!;
    if (kind === PLAIN) return graph.handleOf(node);
    let copy = this.copies.get(node);
    if (copy) return copy;
    if (kind === BLOCK) {
      this.#addBlocks(graph.parent[node]!);
      return this.copies.get(node)!;
    }
    this.copies.set(node, (copy = kind === CONSTANT ? this.#constant(node) : this.#declare(node)));
    return copy;
  }

  [Symbol.dispose](): void {
    // A module that was given up still has its IDs.
    if (this.module.alive) this.assignIds.giveBack();
    this.module.dispose();
  }

  #emptyModule(): sys.LLVMModuleRef {
    const { state, handle: from } = this.mirror.module;
    const to = core.emptyModuleLike(this.mirror.module, this.root === 0);
    for (const list of this.root ? SHARED_LISTS : core.namedListsOf(from)) {
      for (const node of core.namedNodes(from, list))
        if (!core.namesGlobal(state, sys.LLVMValueAsMetadata(node))) sys.LLVMAddNamedMetadataOperand(to, list, node);
    }
    return to;
  }

  #fill(first: readonly NodeId[]): void {
    const { mirror, root } = this;
    const { graph } = mirror;
    for (const node of first) this.copyOf(node);
    if (root) this.#addBlocks(root);
    // Defining a global can add more, and the address of a block can call for a body that was passed over.
    for (const node of this.#globals) if (graph.kind[node] !== FUNCTION) this.#defineData(node);
    let defined = this.#globals.length;
    if (!root) for (const node of first) if (graph.kind[node] === FUNCTION) this.#addBlocks(node);
    for (const node of this.#whole) {
      if (graph.kind[node] === FUNCTION) this.#defineFunction(node);
      for (; defined < this.#globals.length; defined++)
        if (graph.kind[this.#globals[defined]!] !== FUNCTION) this.#defineData(this.#globals[defined]!);
    }
    for (const node of this.#globals) {
      const copy = this.copies.get(node)!;
      if (graph.kind[node] === FUNCTION && !this.#whole.has(node) && !mirror.isDeclaration(node)) {
        // Passes on a function look into no other, but do ask whether the module defines it.
        this.module.seal(sys.LLVMAppendBasicBlockInContext(this.module.state.handle, copy, ""));
      }
      if (core.nameOf(copy) === "") core.setName(copy, "unnamed");
      this.origins.set(core.nameOf(copy), { node, isWhole: this.#whole.has(node), fingerprint: fingerprintOf(copy) });
    }
  }

  #declare(node: NodeId): Handle {
    const { mirror, module } = this;
    const { graph } = mirror;
    const { addressSpace } = mirror.typeOf(node) as llvm.PointerType;
    const valueType = mirror.valueTypeOf(node);
    const copy = addGlobal(module, graph.kind[node]!, "", { valueType, addressSpace });
    core.setName(copy, mirror.nameOf(node));
    const { properties, attributes } = graph.pendingOf(node) ?? {};
    if (graph.handleOf(node)) copyProperties(mirror.module, graph.handleOf(node), module, copy, this.root === 0);
    if (properties) writeProperties(module.wrap<llvm.GlobalValue>(copy), properties);
    for (const [slot, list] of attributes ?? []) {
      const handles = list.map(({ raw }) => raw);
      core.writeAttributeSlot("function", copy, slot, handles);
    }
    this.#globals.push(node);
    return copy;
  }

  #defineData(node: NodeId): void {
    const { mirror } = this;
    const copy = this.copies.get(node)!;
    const isOpaque = this.root !== 0 && mirror.graph.kind[node] === VARIABLE && !sys.LLVMIsGlobalConstant(copy);
    if (!isOpaque) this.#define(node);
    else if (!mirror.isDeclaration(node)) sys.LLVMSetInitializer(copy, sys.LLVMGetUndef(mirror.valueTypeOf(node).raw));
  }

  /** Gives a global its operands and attachments. */
  #define(node: NodeId): void {
    const { mirror } = this;
    const { graph } = mirror;
    const copy = this.copies.get(node)!;
    const kind = graph.kind[node]!;
    this.#whole.add(node);
    graph.slotValues(mirror.globalOperands(node)).forEach((operand, index) => {
      if (operand !== 0) globalKindOf(kind).operands[index]!.write(copy, this.copyOf(operand));
    });
    if (kind > VARIABLE) return;
    for (const [name, { raw }] of mirror.metadataOf(node))
      sys.LLVMGlobalSetMetadata(copy, core.metadataKindId(this.module.state, name), raw);
  }

  #addBlocks(fn: NodeId): void {
    if (this.#whole.has(fn)) return;
    const { mirror } = this;
    const copy = this.copyOf(fn);
    this.#whole.add(fn);
    for (const block of mirror.graph.children(mirror.body(fn))) {
      if (mirror.graph.pendingOf(block)?.detached)
        throw new llvm.VerifyError(`a block of @${mirror.nameOf(fn)} is detached. Append it again or erase it.`);
      const made = core.blockAsValue(sys.LLVMAppendBasicBlockInContext(this.module.state.handle, copy, ""));
      this.copies.set(block, made);
    }
  }

  #defineFunction(fn: NodeId): void {
    const { mirror } = this;
    const { graph } = mirror;
    this.#define(fn);
    copyBody(this, fn);
    for (const block of graph.children(fn)) {
      for (const slot of graph.references(mirror.users(block))) {
        const address = graph.slots.user[slot]!;
        if (graph.kind[address] !== CONSTANT || graph.useCount[mirror.users(address)] === 0) continue;
        const holder = sys.LLVMAddGlobal(this.module.handle, mirror.typeOf(address).raw, "address of a block");
        sys.LLVMSetInitializer(holder, this.copyOf(address));
        this.addresses.set(core.nameOf(holder), address);
      }
    }
  }

  #constant(node: NodeId): Handle {
    const { mirror } = this;
    const { graph } = mirror;
    if (mirror.fragile.has(node))
      throw new llvm.UnsupportedError(
        "passes cannot run in a checkpoint on metadata that wraps a value as an operand.",
      );
    const handle = graph.handleOf(node);
    const make = core.constantMaker(mirror.module.state, mirror.shapeOf(node).raw);
    const operands = graph.slotValues(node);
    const copy = make(operands.map((operand) => this.copyOf(operand)));
    const originals = operands.map((operand) => this.#remade.get(operand) ?? graph.handleOf(operand));
    if (handle && originals.every(Boolean)) {
      // Where two constants come to the same, neither can be told from the other.
      const remade = make(originals);
      this.#remade.set(node, remade);
      this.simplified.set(remade, this.simplified.has(remade) ? 0 : node);
    }
    return copy;
  }
}
