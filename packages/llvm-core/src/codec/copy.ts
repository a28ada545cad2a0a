// Copying part of a module into a new one, at the cost of what is copied. The source need not be valid.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import {
  asBlock,
  blockAsValue,
  blocksOf,
  chain,
  globalsOf,
  instructionsOf,
  nameBytes,
  nameOf,
  setName,
  setNameBytes,
  sizedBytes,
} from "../native/calls.js";
import { constantOperands } from "../native/block-address.js";
import { cloneModule } from "../native/clone.js";
import { linkages } from "../native/enums.js";
import { has } from "../native/versions.js";
import { attachToInstruction, DEBUG_KIND, globalAttachments, instructionAttachments } from "./attachments.js";
import { readAttributeSlot, writeAttributeSlot } from "./attributes.js";
import { readIncomingBlocks } from "./operands.js";
import { namedNodes, nodeOperands, portableNode } from "./portable-metadata.js";
import { constantMaker } from "./remake.js";
import { comdatName } from "./symbols.js";

type Handle = sys.LLVMValueRef;

/** What a copy does with the globals that it refers to. */
export type Dependencies = "declare" | "define";

function transfer<T>(
  from: Handle,
  to: Handle,
  read: (global: Handle) => T,
  write: (global: Handle, value: T) => void,
): void {
  write(to, read(from));
}

function paramsOf(fn: Handle): Handle[] {
  return chain(sys.LLVMGetFirstParam(fn), sys.LLVMGetNextParam);
}

/** As a value, a tuple of one constant has turned into that constant's metadata. */
function nodeFromValue(state: ContextState, value: Handle): sys.LLVMMetadataRef {
  const node = sys.LLVMValueAsMetadata(value);
  return sys.LLVMIsAValueAsMetadata(value) ? sys.LLVMMDNodeInContext2(state.handle, [node], 1) : node;
}

/** Gives a value without a name that of another. */
export function copyName(from: Handle, to: Handle): void {
  // A string is quicker than bytes, and exact unless the name is not UTF-8.
  const name = nameOf(from);
  if (name.includes("\uFFFD")) setNameBytes(to, nameBytes(from));
  else if (name !== "") setName(to, name);
}

/** A new module with the names, the target and the layout of another, and nothing in it. */
export function emptyModuleLike({ state, handle: from }: ModuleState, withAssembly: boolean): sys.LLVMModuleRef {
  const to = sys.LLVMModuleCreateWithNameInContext("", state.handle);
  const texts = [
    [sys.LLVMGetModuleIdentifier, sys.LLVMSetModuleIdentifier],
    [sys.LLVMGetSourceFileName, sys.LLVMSetSourceFileName],
    [sys.LLVMGetModuleInlineAsm, sys.LLVMSetModuleInlineAsm2],
  ] as const;
  for (const [read, write] of withAssembly ? texts : texts.slice(0, 2)) {
    const text = sizedBytes(read, from);
    if (text.length > 0) write(to, text, text.length);
  }
  sys.LLVMSetTarget(to, sys.readString(sys.LLVMGetTarget(from)));
  sys.LLVMSetModuleDataLayout(to, sys.LLVMGetModuleDataLayout(from));
  return to;
}

/** How a whole module is copied. */
export interface WholeCopyOptions {
  /** Without it, no distinct node is copied, so nothing stays in the context when the copy is disposed. */
  readonly debugInfo?: boolean;
  /** Nodes whose copies are wanted in `clonedNodes`, whether or not the module has them. A constant among them keeps its `inrange`. */
  readonly nodes?: readonly sys.LLVMMetadataRef[];
}

/** Makes a new module in the same context. Whoever calls `finish` owns it. */
export class ModuleCopier {
  readonly target: sys.LLVMModuleRef;
  readonly clonedNodes: Map<sys.LLVMMetadataRef, sys.LLVMMetadataRef> = new Map();
  readonly #copies: Map<Handle, Handle> = new Map();
  readonly #defined: Set<Handle> = new Set();
  readonly #pending: Handle[] = [];
  /** Set when LLVM has cloned the whole module, so that bodies only have to be paired up. */
  readonly #isClone: boolean;

  /** With `"all"` it starts as a copy of the whole module, debug info included if every block is terminated. */
  constructor(
    private readonly source: ModuleState,
    private readonly dependencies: Dependencies | "all",
    { debugInfo = true, nodes = [] }: WholeCopyOptions = {},
  ) {
    const from = dependencies === "all" ? source.settled() : source.handle;
    const globals = dependencies === "all" ? globalsOf(from) : [];
    // LLVM's own cloning crashes on a block without a terminator.
    const isTerminated = (block: sys.LLVMBasicBlockRef): boolean =>
      !!sys.LLVMGetLastInstruction(block) && !!sys.LLVMIsATerminatorInst(sys.LLVMGetLastInstruction(block));
    this.#isClone =
      dependencies === "all" &&
      debugInfo &&
      globals.every((global) => !sys.LLVMIsAFunction(global) || blocksOf(global).every(isTerminated));
    this.target = this.#isClone ? this.cloneCarrying(from, nodes) : this.emptyLike(from);
    if (this.#isClone) this.pair(globals, globalsOf(this.target));
    else for (const global of globals) this.map(global);
  }

  /** Whether the copy has the original's debug info. */
  get isClone(): boolean {
    return this.#isClone;
  }

  /** Each global that has been copied, and its copy. */
  globals(): [original: Handle, copy: Handle][] {
    return [...this.#copies].filter(([original]) => sys.LLVMIsAGlobalValue(original));
  }

  /** The copy of a value. A global is declared on demand, and a local value brings the body of its function. */
  map(value: Handle): Handle {
    let copy = this.#copies.get(value);
    if (copy === undefined) this.#copies.set(value, (copy = this.copyOf(value)));
    return copy;
  }

  /** Copies a global with its body or initializer and its linkage, and gives the copy. */
  define(global: Handle): Handle {
    const copy = this.map(global);
    if (
      this.#defined.has(global) ||
      sys.LLVMIsDeclaration(global) ||
      !sys.LLVMIsAGlobalObject(global) ||
      sys.LLVMIsAGlobalIFunc(global)
    )
      return copy;
    this.#defined.add(global);
    const isFunction = sys.LLVMIsAFunction(global) !== 0;
    if (this.#isClone) {
      const locals = (fn: Handle): Handle[] => [
        ...paramsOf(fn),
        ...blocksOf(fn).flatMap((block) => [blockAsValue(block), ...instructionsOf(block)]),
      ];
      if (isFunction) this.pair(locals(global), locals(copy));
      return copy;
    }
    if (isFunction) this.copyBody(global, copy);
    else sys.LLVMSetInitializer(copy, this.map(sys.LLVMGetInitializer(global)));
    this.copyDefinitionProperties(global, copy);
    return copy;
  }

  /** Defines a function so that it can be looked up from outside, whatever its linkage was. */
  addRoot(fn: Handle): Handle {
    const copy = this.define(fn);
    sys.LLVMSetLinkage(copy, linkages.encode("external"));
    sys.LLVMSetVisibility(copy, 0);
    sys.LLVMSetComdat(copy, sys.NULL);
    return copy;
  }

  /** Defines the dependencies that are still waiting, and gives the module. It can be called again after more `map`s. */
  finish(): sys.LLVMModuleRef {
    for (let global = this.#pending.pop(); global; global = this.#pending.pop()) this.define(global);
    return this.target;
  }

  private pair(originals: readonly Handle[], copies: readonly Handle[]): void {
    originals.forEach((original, index) => this.#copies.set(original, copies[index]!));
  }

  private emptyLike(from: sys.LLVMModuleRef): sys.LLVMModuleRef {
    const to = emptyModuleLike(this.source, this.dependencies !== "declare");
    const list = "llvm.module.flags";
    for (const flag of namedNodes(from, list))
      if (portableNode(this.source.state, sys.LLVMValueAsMetadata(flag)))
        sys.LLVMAddNamedMetadataOperand(to, list, flag);
    return to;
  }

  /** Clones the module with a variable that holds the nodes, so that LLVM clones them too, and tells which is which. */
  private cloneCarrying(from: sys.LLVMModuleRef, nodes: readonly sys.LLVMMetadataRef[]): sys.LLVMModuleRef {
    if (nodes.length === 0) return cloneModule(from);
    const { state } = this.source;
    const carrier = sys.LLVMAddGlobal(from, state.types.i8.raw, "");
    // The null operand keeps a tuple of one constant from turning into that constant.
    sys.LLVMGlobalSetMetadata(
      carrier,
      DEBUG_KIND,
      sys.LLVMMDNodeInContext2(state.handle, [...nodes, sys.NULL], nodes.length + 1),
    );
    const clone = cloneModule(from);
    const copy = sys.LLVMGetLastGlobal(clone);
    const copies = nodeOperands(sys.LLVMMetadataAsValue(state.handle, globalAttachments(copy)[0]![1]));
    nodes.forEach((node, index) => {
      const made = copies[index]!;
      if (sys.LLVMIsConstant(made))
        this.#copies.set(nodeOperands(sys.LLVMMetadataAsValue(state.handle, node))[0]!, made);
      else this.clonedNodes.set(node, nodeFromValue(state, made));
    });
    sys.LLVMDeleteGlobal(carrier);
    sys.LLVMDeleteGlobal(copy);
    return clone;
  }

  private copyOf(value: Handle): Handle {
    if (sys.LLVMIsAGlobalValue(value)) return this.declare(value);
    if (sys.LLVMIsConstant(value)) {
      const operands = constantOperands(value);
      const mapped = operands.map((operand) => this.map(operand));
      return mapped.every((operand, index) => operand === operands[index])
        ? value
        : constantMaker(this.source.state, value)(mapped);
    }
    if (sys.LLVMIsAValueAsMetadata(value)) {
      return sys.LLVMMetadataAsValue(
        this.source.state.handle,
        sys.LLVMValueAsMetadata(this.map(nodeOperands(value)[0]!)),
      );
    }
    const block = sys.LLVMIsAInstruction(value)
      ? sys.LLVMGetInstructionParent(value)
      : sys.LLVMValueIsBasicBlock(value)
        ? asBlock(value)
        : sys.NULL;
    const fn = block
      ? sys.LLVMGetBasicBlockParent(block)
      : sys.LLVMIsAArgument(value)
        ? sys.LLVMGetParamParent(value)
        : sys.NULL;
    if (!fn) return value;
    const copy = this.define(fn);
    if (sys.LLVMIsDeclaration(fn)) this.pair(paramsOf(fn), paramsOf(copy));
    return this.#copies.get(value)!;
  }

  private declare(global: Handle): Handle {
    const { target } = this;
    const type = sys.LLVMGlobalGetValueType(global);
    const space = sys.LLVMGetPointerAddressSpace(sys.LLVMTypeOf(global));
    const defines = this.dependencies !== "declare";
    const poison = sys.LLVMGetPoison(sys.LLVMTypeOf(global));
    let copy: Handle;
    if (defines && (sys.LLVMIsAGlobalAlias(global) || sys.LLVMIsAGlobalIFunc(global))) {
      copy = sys.LLVMIsAGlobalAlias(global)
        ? sys.LLVMAddAlias2(target, type, space, poison, "")
        : sys.LLVMAddGlobalIFunc(target, "", 0, type, space, poison);
      this.#copies.set(global, copy);
      sys.LLVMSetOperand(copy, 0, this.map(sys.LLVMGetOperand(global, 0)));
      transfer(global, copy, sys.LLVMGetLinkage, sys.LLVMSetLinkage);
    } else if (this.source.state.type(type).isFunction()) {
      copy = sys.LLVMAddFunction(target, nameOf(global), type);
      if (sys.LLVMIsAFunction(global)) this.copySignature(global, copy);
    } else {
      copy = sys.LLVMAddGlobalInAddressSpace(target, type, "", space);
      transfer(global, copy, sys.LLVMGetThreadLocalMode, sys.LLVMSetThreadLocalMode);
      if (sys.LLVMIsAGlobalVariable(global)) {
        transfer(global, copy, sys.LLVMIsGlobalConstant, sys.LLVMSetGlobalConstant);
        transfer(global, copy, sys.LLVMIsExternallyInitialized, sys.LLVMSetExternallyInitialized);
        transfer(global, copy, sys.LLVMGetAlignment, sys.LLVMSetAlignment);
      }
    }
    setNameBytes(copy, nameBytes(global));
    transfer(global, copy, sys.LLVMGetUnnamedAddress, sys.LLVMSetUnnamedAddress);
    transfer(global, copy, sys.LLVMGetVisibility, sys.LLVMSetVisibility);
    if (sys.LLVMIsDeclaration(global)) {
      transfer(global, copy, sys.LLVMGetLinkage, sys.LLVMSetLinkage);
      transfer(global, copy, sys.LLVMGetDLLStorageClass, sys.LLVMSetDLLStorageClass);
    } else if (defines) {
      this.#pending.push(global);
    }
    return copy;
  }

  private copySignature(fn: Handle, copy: Handle): void {
    transfer(fn, copy, sys.LLVMGetFunctionCallConv, sys.LLVMSetFunctionCallConv);
    for (let slot = 0, count = sys.LLVMCountParams(fn) + 2; slot < count; slot++) {
      writeAttributeSlot("function", copy, slot, readAttributeSlot("function", fn, slot));
    }
  }

  private copyDefinitionProperties(global: Handle, copy: Handle): void {
    const { state } = this.source;
    transfer(global, copy, sys.LLVMGetLinkage, sys.LLVMSetLinkage);
    transfer(global, copy, sys.LLVMGetDLLStorageClass, sys.LLVMSetDLLStorageClass);
    transfer(global, copy, sys.LLVMGetAlignment, sys.LLVMSetAlignment);
    sys.LLVMSetSection(copy, sys.readString(sys.LLVMGetSection(global)));
    const comdat = sys.LLVMGetComdat(global);
    if (comdat) {
      const own = sys.LLVMGetOrInsertComdat(this.target, comdatName(state, comdat));
      sys.LLVMSetComdatSelectionKind(own, sys.LLVMGetComdatSelectionKind(comdat));
      sys.LLVMSetComdat(copy, own);
    }
    for (const [kind, node] of globalAttachments(global)) {
      const portable = portableNode(state, node);
      if (portable)
        (has("globalAddMetadata") ? sys.LLVMGlobalAddMetadata : sys.LLVMGlobalSetMetadata)(copy, kind, portable);
    }
  }

  private copyBody(fn: Handle, copy: Handle): void {
    const { state } = this.source;
    this.source.lazy?.materialize(fn);
    const adopt = (original: Handle, made: Handle): Handle => {
      copyName(original, made);
      this.#copies.set(original, made);
      return made;
    };
    const params = paramsOf(copy);
    paramsOf(fn).forEach((param, index) => adopt(param, params[index]!));

    // Everything is made before any operand is mapped, since operands can lie ahead.
    const { builder } = state.resources;
    const made: [original: Handle, copy: Handle, isPhi: boolean][] = [];
    sys.LLVMSetCurrentDebugLocation2(builder, sys.NULL);
    for (const block of blocksOf(fn)) {
      sys.LLVMPositionBuilderAtEnd(
        builder,
        asBlock(adopt(blockAsValue(block), blockAsValue(sys.LLVMAppendBasicBlockInContext(state.handle, copy, "")))),
      );
      for (const original of instructionsOf(block)) {
        // A cloned phi would keep the original's blocks, which cannot be set.
        const isPhi = sys.LLVMIsAPHINode(original) !== 0;
        const clone = isPhi
          ? sys.LLVMBuildPhi(builder, sys.LLVMTypeOf(original), "")
          : sys.LLVMInstructionClone(original);
        if (!isPhi) sys.LLVMInsertIntoBuilder(builder, clone);
        else if (sys.LLVMCanValueUseFastMathFlags(original))
          transfer(original, clone, sys.LLVMGetFastMathFlags, sys.LLVMSetFastMathFlags);
        for (const [kind, node] of instructionAttachments(original)) {
          const portable = kind === DEBUG_KIND ? sys.NULL : portableNode(state, node);
          if (isPhi || portable !== node) attachToInstruction(state, clone, kind, portable);
        }
        made.push([original, adopt(original, clone), isPhi]);
      }
    }
    for (const [original, clone, isPhi] of made) {
      const blocks = isPhi ? readIncomingBlocks(original) : undefined;
      for (let index = 0, count = sys.LLVMGetNumOperands(original); index < count; index++) {
        const operand = sys.LLVMGetOperand(original, index);
        const mapped = this.map(operand);
        if (blocks) sys.LLVMAddIncoming(clone, [mapped], [asBlock(this.map(blocks[index]!))], 1);
        else if (mapped !== operand) sys.LLVMSetOperand(clone, index, mapped);
      }
    }

    if (sys.LLVMGetGC(fn)) sys.LLVMSetGC(copy, sys.readString(sys.LLVMGetGC(fn)));
    if (sys.LLVMHasPersonalityFn(fn)) sys.LLVMSetPersonalityFn(copy, this.map(sys.LLVMGetPersonalityFn(fn)));
    if (sys.LLVMHasPrefixData(fn)) sys.LLVMSetPrefixData(copy, this.map(sys.LLVMGetPrefixData(fn)));
    if (sys.LLVMHasPrologueData(fn)) sys.LLVMSetPrologueData(copy, this.map(sys.LLVMGetPrologueData(fn)));
  }
}
