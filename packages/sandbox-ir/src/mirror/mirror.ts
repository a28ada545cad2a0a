// Brings the parts of a module into the graph as they are first needed, and reads their properties from LLVM.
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
  PHI,
  PLAIN,
  traitsOf,
  USERS_MIRRORED,
  VARIABLE,
} from "../graph/node.js";
import { GLOBALS } from "./globals.js";

type Handle = sys.LLVMValueRef;

/** The kinds of global by `LLVMValueKind`. */
const GLOBAL_BY_VALUE_KIND: Readonly<Record<number, number>> = { 5: FUNCTION, 6: ALIAS, 7: IFUNC, 8: VARIABLE };

export class Mirror {
  /** Metadata operands that wrap a value of the module. LLVM may free one at any replacement or erase. */
  readonly fragile: Set<number> = new Set();

  constructor(
    readonly graph: Graph,
    readonly module: core.ModuleState,
  ) {}

  /** The node of any value of the module or its context. */
  nodeOf(handle: Handle): number {
    return this.graph.byHandle.get(handle) || this.#discover(handle);
  }

  /** Makes sure of a function's blocks and instructions. */
  body(fn: number): number {
    const { graph } = this;
    if (graph.is(fn, MIRRORED)) return fn;
    graph.mark(fn, MIRRORED);
    this.module.lazy?.materialize(graph.handleOf(fn));
    this.params(fn);
    for (
      let native = sys.LLVMGetFirstBasicBlock(graph.handleOf(fn));
      native;
      native = sys.LLVMGetNextBasicBlock(native)
    ) {
      const block = this.#add(BLOCK, 0, native);
      graph.insert(block, fn, 0);
      for (let handle = sys.LLVMGetFirstInstruction(native); handle; handle = sys.LLVMGetNextInstruction(handle)) {
        const instruction = this.#add(INSTRUCTION, traitsOf(core.opcodeOf(handle)), handle);

        graph.insert(instruction, block, 0);
      }
    }
    // Operands come second, since they may be defined further down.
    for (let block = graph.first[fn]!; block !== 0; block = graph.next[block]!) {
      for (let node = graph.first[block]!; node !== 0; node = graph.next[node]!) this.#instructionOperands(node);
    }
    return fn;
  }

  params(fn: number): readonly number[] {
    const { graph } = this;
    if (!graph.params.has(fn)) {
      graph.params.set(fn, []);
      for (const param of core.chain(sys.LLVMGetFirstParam(graph.handleOf(fn)), sys.LLVMGetNextParam)) {
        graph.addParam(fn, this.#add(ARGUMENT, 0, param));
      }
    }
    return graph.params.get(fn)!;
  }

  /** Makes sure of the list of one kind of global, and gives its node. */
  list(kind: number): number {
    const { graph } = this;
    const list = listOf(kind);
    if (graph.is(list, MIRRORED)) return list;
    graph.mark(list, MIRRORED);
    const { first, next } = GLOBALS[kind]!;
    for (const handle of core.chain(first(this.module.handle), next)) graph.insert(this.nodeOf(handle), list, 0);
    return list;
  }

  /** Makes sure of a global's operands, such as its initializer. One that is absent is node 0. */
  globalOperands(global: number): number {
    const { graph } = this;
    if (graph.operandCount[global] !== 0) return global;
    const handle = graph.handleOf(global);
    if (graph.kind[global] === FUNCTION) this.module.lazy?.materialize(handle);
    const handles = GLOBALS[graph.kind[global]!]!.operands.map(({ read }) => read(handle));
    graph.connect(
      global,
      handles.map((operand) => operand && this.nodeOf(operand)),
    );
    return global;
  }

  /** Makes sure that a value's use list is whole. */
  users(node: number): number {
    const { graph } = this;
    const kind = graph.kind[node]!;
    if (kind === INSTRUCTION || kind === PLAIN || graph.is(node, USERS_MIRRORED)) return node;
    if (kind === ARGUMENT) this.body(graph.parent[node]!);
    graph.mark(node, USERS_MIRRORED);
    if (kind === ARGUMENT || graph.handleOf(node) === 0) return node;
    this.module.lazy?.materializeAll();
    if (kind === BLOCK && core.has("blockAddressWithoutOperands")) this.#everything();
    for (const user of core.usersOf(graph.handleOf(node))) {
      const found = this.nodeOf(user);
      if (graph.kind[found]! >= FUNCTION) this.globalOperands(found);
    }
    return node;
  }

  typeOf(node: number): llvm.Type {
    return this.graph.knownType(node) ?? this.#readType(node);
  }

  fieldsOf(node: number): core.Fields {
    const { graph } = this;
    return (
      graph.knownFields(node) ??
      graph.setFields(node, core.readFields(this.module.state, graph.handleOf(node), graph.opcodeOf(node)))
    );
  }

  /** One field. A call has many, which take long to read, so they are left in LLVM until one of them changes. */
  field<N extends core.FieldName>(node: number, name: N): core.FieldValues[N] {
    const { graph } = this;
    const opcode = graph.opcodeOf(node);
    if (graph.knownFields(node) === undefined && core.isCall(opcode)) {
      return core.readField(this.module.state, graph.handleOf(node), opcode, name);
    }
    return core.fieldValue(this.fieldsOf(node), name);
  }

  nameOf(node: number): string {
    const { graph } = this;
    return graph.pendingOf(node)?.name ?? (graph.handleOf(node) === 0 ? "" : core.nameOf(graph.handleOf(node)));
  }

  locationOf(instruction: number): llvm.DILocation | undefined {
    const { graph } = this;
    if (graph.is(instruction, NO_LOCATION)) return undefined;
    const pending = graph.pendingOf(instruction)?.location;
    if (pending !== undefined || graph.handleOf(instruction) === 0) return pending ?? undefined;
    const location = sys.LLVMInstructionGetDebugLoc(graph.handleOf(instruction));
    if (!location) graph.mark(instruction, NO_LOCATION);
    return location ? this.module.state.wrapMetadata<llvm.DILocation>(location) : undefined;
  }

  /** The attachments of an instruction, without its location, or those of a global. */
  metadataOf(node: number): ReadonlyMap<string, llvm.MDNode> {
    const { graph } = this;
    const handle = graph.handleOf(node);
    const pending = graph.pendingOf(node)?.metadata;
    if (pending || !handle) return pending ?? new Map();
    if (graph.kind[node] === FUNCTION) this.module.lazy?.materialize(handle);
    const attachments =
      graph.kind[node] === INSTRUCTION
        ? core.instructionAttachments(handle).filter(([kind]) => kind !== core.DEBUG_KIND)
        : core.globalAttachments(handle);
    return core.attachmentMap(this.module.state, attachments);
  }

  /** Whether a global has neither a body nor an initializer. */
  isDeclaration(global: number): boolean {
    const { graph } = this;
    if (graph.kind[global] !== FUNCTION) return graph.operand(this.globalOperands(global), 0) === 0;
    return graph.is(global, MIRRORED) ? graph.first[global] === 0 : sys.LLVMIsDeclaration(graph.handleOf(global));
  }

  /** The live global of this name, or 0. */
  named(name: string): number {
    const { graph } = this;
    const pending = graph.pendingNames.get(name);
    if (pending) return pending;
    const handle = core.findGlobal(this.module.handle, name);
    const node = handle && this.nodeOf(handle);
    return graph.is(node, ALIVE) && graph.pendingOf(node)?.name === undefined ? node : 0;
  }

  /** A function's type, or the type of what another global holds. */
  valueTypeOf(global: number): llvm.Type {
    const { graph } = this;
    const declared = graph.pendingOf(global)?.declaration?.valueType;
    return declared ?? this.module.state.type(sys.LLVMGlobalGetValueType(graph.handleOf(global)));
  }

  /** An instruction over whatever `convert` makes of each node. */
  specOf<V>(node: number, convert: (operand: number) => V): core.Spec<V> {
    const { graph } = this;
    const operands = core.sizedArray<V>(graph.slotCount(node));
    for (let index = 0; index < operands.length; index++) operands[index] = convert(graph.operand(node, index));
    const blocks = graph.is(node, PHI) ? operands.splice(operands.length / 2) : core.NO_BLOCKS;
    return { opcode: graph.opcodeOf(node), type: this.typeOf(node), operands, blocks, fields: this.fieldsOf(node) };
  }

  /** Where a block's address is not among its users, it can be found only from the other side. */
  #everything(): void {
    const { graph } = this;
    if (graph.is(listOf(FUNCTION), USERS_MIRRORED)) return;
    graph.mark(listOf(FUNCTION), USERS_MIRRORED);
    for (const global of GLOBAL_KINDS.flatMap((kind) => graph.children(this.list(kind)))) {
      if (graph.kind[this.globalOperands(global)] === FUNCTION) this.body(global);
    }
  }

  #readType(node: number): llvm.Type {
    return this.graph.setType(node, this.module.state.type(sys.LLVMTypeOf(this.graph.handleOf(node))));
  }

  #add(kind: number, traits: number, handle: number): number {
    const node = this.graph.add(kind, traits);
    this.graph.bind(node, handle);
    return node;
  }

  #instructionOperands(node: number): void {
    const { graph } = this;
    const handle = graph.handleOf(node);
    const opcode = graph.opcodeOf(node);
    const count = core.operandCount(handle, opcode);
    graph.reserve(node, count);
    for (let index = 0; index < count; index++) {
      graph.fill(node, index, this.nodeOf(core.readOperand(handle, opcode, index)));
    }
    if (opcode !== "phi") return;
    for (let index = 0; index < count; index++) {
      graph.fill(node, count + index, graph.byHandle.get(sys.LLVMGetIncomingBlock(handle, index)));
    }
  }

  #discover(handle: Handle): number {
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

  #constant(handle: Handle): number {
    const globalKind = GLOBAL_BY_VALUE_KIND[sys.LLVMGetValueKind(handle)];
    if (globalKind) return this.#add(globalKind, 0, handle);
    // llvm-core gives a constant to its module if it reaches a global, and otherwise to the context.
    const isCompound = sys.LLVMGetNumOperands(handle) > 0 || sys.LLVMIsABlockAddress(handle) !== 0;
    const reachesGlobal = isCompound && this.module.wrap(handle) === this.module.values.get(handle);
    if (!reachesGlobal) return this.#add(PLAIN, 0, handle);
    const node = this.#add(CONSTANT, 0, handle);
    const operands = this.module.wrap<llvm.Constant>(handle).operands.map(({ raw }) => this.nodeOf(raw));
    this.graph.connect(node, operands);
    return node;
  }
}
