// Brings the parts of a module into the graph as they are first needed, and reads their properties from LLVM.
//
// Mirroring is no edit: it is not recorded, and a revert leaves it. It shows the accepted state, which is sound because
// nothing is edited before it is mirrored. A function's body comes whole, and a value's use list is whole once it is
// marked so. A property is what is pending on the node, or else what LLVM has. Work that runs out of memory is not marked
// as done, and goes on from where it stopped when it is next needed.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Graph } from "../graph/graph.js";
import {
  ALIAS,
  ALIVE,
  ARGUMENT,
  BLOCK,
  CONSTANT,
  NO_LOCATION,
  FUNCTION,
  GLOBAL_KINDS,
  IFUNC,
  INSTRUCTION,
  listOf,
  MIRRORED,
  type Pending,
  PHI,
  PLAIN,
  traitsOf,
  USERS_MIRRORED,
  VARIABLE,
} from "../graph/node.js";
import type { Kind, NodeId } from "../graph/ids.js";
import { globalKindOf, readProperties } from "./globals.js";

type Handle = sys.LLVMValueRef;

/** The kinds of global by `LLVMValueKind`. */
const GLOBAL_BY_VALUE_KIND: Readonly<Record<number, Kind>> = { 5: FUNCTION, 6: ALIAS, 7: IFUNC, 8: VARIABLE };

/** By the C API's number for the opcode. */
const nativeTraits = new Int32Array(128);

function traitsOfNative(instruction: Handle): number {
  return (nativeTraits[sys.LLVMGetInstructionOpcode(instruction)] ||= traitsOf(core.opcodeOf(instruction)));
}

export class Mirror {
  /** Metadata operands that wrap a value of the module. LLVM may free one at any replacement or erase. */
  readonly fragile: Set<NodeId> = new Set();

  constructor(
    readonly graph: Graph,
    readonly module: core.ModuleState,
  ) {}

  /** The node of any value of the module or its context. */
  nodeOf(handle: Handle): NodeId {
    return this.graph.byHandle.get(handle) || this.#discover(handle);
  }

  /** Makes sure of a function's blocks and instructions. */
  body(fn: NodeId): NodeId {
    if (!this.graph.is(fn, MIRRORED)) this.#once(fn, MIRRORED, () => this.#readBody(fn));
    return fn;
  }

  params(fn: NodeId): readonly NodeId[] {
    const { graph } = this;
    if (!graph.params.has(fn)) {
      const handles = core.chain(sys.LLVMGetFirstParam(graph.handleOf(fn)), sys.LLVMGetNextParam);
      graph.byHandle.reserve(handles.length);
      const params = handles.map(() => graph.add(ARGUMENT, 0));
      graph.params.set(fn, []);
      params.forEach((param, index) => {
        graph.bind(param, handles[index]!);
        graph.addParam(fn, param);
      });
    }
    return graph.params.get(fn)!;
  }

  /** Makes sure of the list of one kind of global, and gives its node. */
  list(kind: Kind): NodeId {
    const { graph } = this;
    const list = listOf(kind);
    if (graph.is(list, MIRRORED)) return list;
    const { first, next } = globalKindOf(kind);
    const globals = core.chain(first(this.module.handle), next).map((handle) => this.nodeOf(handle));
    for (const global of globals) graph.insert(global, list, 0);
    graph.mark(list, MIRRORED);
    return list;
  }

  /** Makes sure of a global's operands, such as its initializer. One that is absent is node 0. */
  globalOperands(global: NodeId): NodeId {
    const { graph } = this;
    if (graph.operandCount[global] !== 0) return global;
    const handle = graph.handleOf(global);
    if (graph.kind[global] === FUNCTION) this.module.lazy?.materialize(handle);
    const handles = globalKindOf(graph.kind[global]!).operands.map(({ read }) => read(handle));
    graph.connect(
      global,
      handles.map((operand) => operand && this.nodeOf(operand)),
    );
    return global;
  }

  /** Makes sure that a value's use list is whole. */
  users(node: NodeId): NodeId {
    const { graph } = this;
    const kind = graph.kind[node]!;
    if (kind === INSTRUCTION || kind === PLAIN || graph.is(node, USERS_MIRRORED)) return node;
    if (kind === ARGUMENT) this.body(graph.parent[node]!);
    else if (graph.handleOf(node) !== 0) this.#once(node, USERS_MIRRORED, () => this.#readUsers(node));
    return node;
  }

  typeOf(node: NodeId): llvm.Type {
    return this.graph.knownType(node) ?? this.#readType(node);
  }

  fieldsOf(node: NodeId): core.Fields {
    const { graph } = this;
    return (
      graph.knownFields(node) ??
      graph.setFields(node, core.readFields(this.module.state, graph.handleOf(node), graph.opcodeOf(node)))
    );
  }

  /** One field. A call has many, which take long to read, so they are left in LLVM until one of them changes. */
  field<N extends core.FieldName>(node: NodeId, name: N): core.FieldValues[N] {
    const { graph } = this;
    const opcode = graph.opcodeOf(node);
    if (graph.knownFields(node) === undefined && core.isCall(opcode)) {
      return core.readField(this.module.state, graph.handleOf(node), opcode, name);
    }
    return core.fieldValue(this.fieldsOf(node), name);
  }

  nameOf(node: NodeId): string {
    const { graph } = this;
    return graph.pendingOf(node)?.name ?? (graph.handleOf(node) === 0 ? "" : core.nameOf(graph.handleOf(node)));
  }

  locationOf(instruction: NodeId): llvm.DILocation | undefined {
    const { graph } = this;
    if (graph.is(instruction, NO_LOCATION)) return undefined;
    const pending = graph.pendingOf(instruction)?.location;
    if (pending !== undefined || graph.handleOf(instruction) === 0) return pending ?? undefined;
    const location = sys.LLVMInstructionGetDebugLoc(graph.handleOf(instruction));
    if (!location) graph.mark(instruction, NO_LOCATION);
    return location ? this.module.state.wrapMetadata<llvm.DILocation>(location) : undefined;
  }

  /** The attachments of an instruction, without its location, or those of a global. */
  metadataOf(node: NodeId): ReadonlyMap<string, llvm.MDNode> {
    const { graph } = this;
    return graph.pendingOf(node)?.metadata ?? (graph.handleOf(node) ? this.#readMetadata(node) : new Map());
  }

  /** The properties that `like` has, as LLVM has them for a node. */
  accepted(node: NodeId, like: Pending): Pending {
    const { graph, module } = this;
    const handle = graph.handleOf(node);
    if (!handle) return {};
    const location = like.location !== undefined && sys.LLVMInstructionGetDebugLoc(handle);
    const fn = (): llvm.Function => module.wrap(handle);
    return {
      name: like.name === undefined ? undefined : core.nameOf(handle),
      location: location ? module.state.wrapMetadata<llvm.DILocation>(location) : null,
      metadata: like.metadata && this.#readMetadata(node),
      properties: like.properties && readProperties(module.wrap(handle), graph.kind[node]!),
      attributes:
        like.attributes &&
        new Map([...like.attributes.keys()].map((slot) => [slot, fn().attributeSlot(slot).toArray()])),
    };
  }

  /** A constant in llvm-core or, if LLVM cannot have it yet, one of the same class and fields over other operands. */
  shapeOf(constant: NodeId): llvm.Constant {
    return this.graph.pendingOf(constant)?.template ?? this.module.wrap(this.graph.handleOf(constant));
  }

  /** Whether a global has neither a body nor an initializer. */
  isDeclaration(global: NodeId): boolean {
    const { graph } = this;
    if (graph.kind[global] !== FUNCTION) return graph.operand(this.globalOperands(global), 0) === 0;
    return graph.is(global, MIRRORED) ? graph.first[global] === 0 : sys.LLVMIsDeclaration(graph.handleOf(global));
  }

  /** The live global of this name, or 0. */
  named(name: string): NodeId {
    const { graph } = this;
    const pending = graph.pendingNames.get(name);
    if (pending) return pending;
    const handle = core.findGlobal(this.module.handle, name);
    const node = handle && this.nodeOf(handle);
    return graph.is(node, ALIVE) && graph.pendingOf(node)?.name === undefined ? node : 0;
  }

  /** A function's type, or the type of what another global holds. */
  valueTypeOf(global: NodeId): llvm.Type {
    const { graph } = this;
    const declared = graph.pendingOf(global)?.declaration?.valueType;
    return declared ?? this.module.state.type(sys.LLVMGlobalGetValueType(graph.handleOf(global)));
  }

  /** An instruction over whatever `convert` makes of each node. */
  specOf<V>(node: NodeId, convert: (operand: NodeId) => V): core.Spec<V> {
    const { graph } = this;
    const operands = core.sizedArray<V>(graph.operandCount[node]!);
    for (let index = 0; index < operands.length; index++) operands[index] = convert(graph.operand(node, index));
    const blocks = graph.is(node, PHI)
      ? operands.map((_, index) => convert(graph.incomingBlock(node, index)))
      : core.NO_BLOCKS;
    return { opcode: graph.opcodeOf(node), type: this.typeOf(node), operands, blocks, fields: this.fieldsOf(node) };
  }

  /** Marks a node first, since `work` may come back to it through a constant. */
  #once(node: NodeId, flag: number, work: () => void): void {
    this.graph.mark(node, flag);
    try {
      work();
    } catch (error) {
      this.graph.unmark(node, flag);
      throw error;
    }
  }

  #readBody(fn: NodeId): void {
    const { graph } = this;
    const isResumed = graph.first[fn] !== 0;
    this.module.lazy?.materialize(graph.handleOf(fn));
    this.params(fn);
    const entry = sys.LLVMGetFirstBasicBlock(graph.handleOf(fn));
    for (let native = entry; native; native = sys.LLVMGetNextBasicBlock(native)) {
      let block = isResumed ? graph.byHandle.get(native) : 0;
      if (block === 0) graph.insert((block = this.#add(BLOCK, 0, native)), fn, 0);
      for (let handle = sys.LLVMGetFirstInstruction(native); handle; handle = sys.LLVMGetNextInstruction(handle)) {
        if (isResumed && graph.byHandle.get(handle) !== 0) continue;
        graph.insert(this.#add(INSTRUCTION, traitsOfNative(handle), handle), block, 0);
      }
    }
    // Operands come second, since they may be defined further down.
    const found: NodeId[] = [];
    for (let block = graph.first[fn]!; block !== 0; block = graph.next[block]!) {
      for (let node = graph.first[block]!; node !== 0; node = graph.next[node]!)
        if (graph.operandCount[node] === 0) this.#readOperands(node, found);
    }
  }

  #readUsers(node: NodeId): void {
    const { graph } = this;
    this.module.lazy?.materializeAll();
    // Where a block's address is not among its users, it can be found only from the other side.
    const functions = listOf(FUNCTION);
    if (graph.kind[node] === BLOCK && core.has("blockAddressWithoutOperands") && !graph.is(functions, USERS_MIRRORED))
      this.#once(functions, USERS_MIRRORED, () => this.#readEverything());
    for (const user of core.usersOf(graph.handleOf(node))) {
      const found = this.nodeOf(user);
      if (graph.kind[found]! >= FUNCTION) this.globalOperands(found);
      else if (graph.kind[found] === INSTRUCTION) this.body(graph.functionOf(found));
    }
  }

  #readEverything(): void {
    const { graph } = this;
    for (const global of GLOBAL_KINDS.flatMap((kind) => graph.children(this.list(kind)))) {
      if (graph.kind[this.globalOperands(global)] === FUNCTION) this.body(global);
    }
  }

  #readMetadata(node: NodeId): ReadonlyMap<string, llvm.MDNode> {
    const { graph } = this;
    const handle = graph.handleOf(node);
    if (graph.kind[node] === FUNCTION) this.module.lazy?.materialize(handle);
    const attachments =
      graph.kind[node] === INSTRUCTION
        ? core.instructionAttachments(handle).filter(([kind]) => kind !== core.DEBUG_KIND)
        : core.globalAttachments(handle);
    return core.attachmentMap(this.module.state, attachments);
  }

  #readType(node: NodeId): llvm.Type {
    return this.graph.setType(node, this.module.state.type(sys.LLVMTypeOf(this.graph.handleOf(node))));
  }

  #add(kind: Kind, traits: number, handle: number, operandCount: number = 0): NodeId {
    const { graph } = this;
    graph.byHandle.reserve(1);
    const node = operandCount === 0 ? graph.add(kind, traits) : graph.addUser(kind, traits, operandCount);
    graph.bind(node, handle);
    return node;
  }

  /** `found` is scratch space. */
  #readOperands(node: NodeId, found: NodeId[]): void {
    const { graph } = this;
    const handle = graph.handleOf(node);
    const opcode = graph.opcodeOf(node);
    const count = core.operandCount(handle, opcode);
    for (let index = 0; index < count; index++) found[index] = this.nodeOf(core.readOperand(handle, opcode, index));
    graph.setSlots(node, graph.allocateSlots(node, count), count);
    for (let index = 0; index < count; index++) graph.fill(node, index, found[index]!);
    if (opcode !== "phi") return;
    for (let index = 0; index < count; index++)
      graph.fill(node, ~index, graph.byHandle.get(sys.LLVMGetIncomingBlock(handle, index)));
  }

  #discover(handle: Handle): NodeId {
    if (sys.LLVMIsConstant(handle)) return this.#constant(handle);
    if (sys.LLVMIsAArgument(handle)) {
      this.params(this.nodeOf(sys.LLVMGetParamParent(handle)));
      return this.graph.byHandle.get(handle);
    }
    const block = sys.LLVMIsAInstruction(handle)
      ? sys.LLVMGetInstructionParent(handle)
      : sys.LLVMIsABasicBlock(handle) && core.asBlock(handle);
    if (block) {
      this.body(this.nodeOf(sys.LLVMGetBasicBlockParent(block)));
      return this.graph.byHandle.get(handle);
    }
    const wrapped = sys.LLVMIsAValueAsMetadata(handle) && core.nodeOperands(handle)[0]!;
    if (!wrapped || (sys.LLVMIsConstant(wrapped) && !core.findInConstant(wrapped, sys.LLVMIsAGlobalValue)))
      return this.#add(PLAIN, 0, handle);
    const node = this.#add(CONSTANT, 0, handle);
    this.fragile.add(node);
    return node;
  }

  #constant(handle: Handle): NodeId {
    const globalKind = GLOBAL_BY_VALUE_KIND[sys.LLVMGetValueKind(handle)];
    if (globalKind) return this.#add(globalKind, 0, handle);
    // llvm-core gives a constant to its module if it reaches a global, and otherwise to the context.
    const isCompound = sys.LLVMGetNumOperands(handle) > 0 || sys.LLVMIsABlockAddress(handle) !== 0;
    const reachesGlobal = isCompound && this.module.wrap(handle) === this.module.values.get(handle);
    if (!reachesGlobal) return this.#add(PLAIN, 0, handle);
    const operands = this.module.wrap<llvm.Constant>(handle).operands.map(({ raw }) => this.nodeOf(raw));
    // A block's address may be met again while its function is read.
    const met = this.graph.byHandle.get(handle);
    if (met !== 0) return met;
    const node = this.#add(CONSTANT, 0, handle, operands.length);
    this.graph.fillAll(node, operands);
    return node;
  }
}
