// Previews: a copy of the accepted state, or of a part of it, to which the writer adds the pending edits.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { ALIVE, BLOCK, CONSTANT, FUNCTION, type Shadow } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { isHalfErased, touchedGlobals } from "../journal/changes.js";
import type { Journal } from "../journal/journal.js";
import { recordTableOf } from "../mirror/debug-records.js";
import { metadataIn, recordsToWrite } from "./debug-records.js";
import type { Target } from "./target.js";
import { Writer } from "./writer.js";
import type { NodeId } from "../graph/ids.js";

type Handle = sys.LLVMValueRef;

/** The roots and the globals that must be defined with them: all that they reach, or only those whose blocks they name. */
function closure(mirror: Mirror, roots: Iterable<NodeId>, dependencies: core.Dependencies): Set<NodeId> {
  const { graph } = mirror;
  const reached = new Set(roots);
  const visit = (user: NodeId): void => {
    for (const value of graph.slotValues(user)) {
      const kind = graph.kind[value]!;
      if (kind === CONSTANT || (kind >= FUNCTION && dependencies === "define")) reached.add(value);
      else if (kind === BLOCK && graph.kind[user] === CONSTANT) reached.add(graph.parent[value]!);
    }
  };
  for (const node of reached) {
    visit(graph.kind[node] === CONSTANT ? node : mirror.globalOperands(node));
    if (graph.kind[node] !== FUNCTION) continue;
    for (const block of graph.children(mirror.body(node))) graph.children(block).forEach(visit);
  }
  return new Set([...reached].filter((node) => graph.kind[node] !== CONSTANT));
}

/** The locations and attachments that the writer will ask for, and the addresses within globals, which it cannot make whole. */
function pendingMetadata(journal: Journal): sys.LLVMMetadataRef[] {
  const { graph } = journal;
  const isAddress = (node: NodeId): boolean =>
    graph.kind[node] === CONSTANT &&
    graph.handleOf(node) !== 0 &&
    sys.LLVMIsAConstantExpr(graph.handleOf(node)) !== 0 &&
    sys.LLVMIsAGlobalVariable(sys.LLVMGetOperand(graph.handleOf(node), 0)) !== 0;
  return [...new Set(journal.subjects(0))].flatMap((node) => {
    const { location, metadata } = graph.pendingOf(node) ?? {};
    const nodes = [...(location ? [location] : []), ...(metadata?.values() ?? [])].map(({ raw }) => raw);
    const addresses = graph.slotValues(node).filter(isAddress);
    return [...nodes, ...addresses.map((address) => sys.LLVMValueAsMetadata(graph.handleOf(address)))];
  });
}

const handedOut = new WeakMap<core.ModuleState, { mirror: Mirror; origins: ReadonlyMap<llvm.Value, Shadow> }>();

/** What the globals of a module stand for, if it is a preview of this sandbox. */
export function previewOrigins(module: core.ModuleState, mirror: Mirror): ReadonlyMap<llvm.Value, Shadow> | undefined {
  const preview = handedOut.get(module);
  return preview?.mirror === mirror ? preview.origins : undefined;
}

/** A copy with the pending edits. Disposing it frees the module. */
export class Preview implements Target, Disposable {
  readonly module: core.ModuleState;
  readonly #copier: core.ModuleCopier;
  /** Undefined for a copy of the whole module. */
  readonly #defined: ReadonlySet<NodeId> | undefined;
  readonly #handles: Map<NodeId, Handle> = new Map();
  readonly #parts: Map<NodeId, readonly Handle[]> = new Map();

  /** Without `roots` it holds the whole module, and then it can have `debugInfo`. */
  constructor(
    private readonly mirror: Mirror,
    journal: Journal,
    roots?: Iterable<NodeId>,
    dependencies: core.Dependencies = "declare",
    debugInfo: boolean = roots === undefined,
  ) {
    const { graph, module } = mirror;
    if (isHalfErased(journal)) {
      throw new llvm.UsageError(
        "values that use each other are being erased or brought back, so there is no IR to show in this callback.",
      );
    }
    this.#defined = roots && closure(mirror, roots, dependencies);
    const records = debugInfo && recordTableOf(mirror, journal).isNeeded ? recordsToWrite(mirror, journal) : new Map();
    // A clone has its own distinct metadata, such as the scopes of debug info, so what is pending is cloned with it.
    const nodes = debugInfo ? [...new Set([...pendingMetadata(journal), ...metadataIn(records)])].filter(Boolean) : [];
    this.#copier = new core.ModuleCopier(module, roots ? dependencies : "all", { debugInfo, nodes });
    this.module = module.state.context.adopt(this.#copier.target).moduleState;
    // Bodies are copied, or paired with their clones, before anything changes them.
    for (const global of this.#defined ?? touchedGlobals(journal, 0)) {
      if (graph.kind[global]! < FUNCTION || graph.handleOf(global) === 0) continue;
      this.#copier.define(graph.handleOf(global));
    }
    this.#copier.finish();
    for (const [node, { parts }] of graph.composites) {
      if (this.defines(graph.functionOf(node)))
        this.#parts.set(
          node,
          parts.map((part) => this.#copier.map(part)),
        );
    }
    new Writer(mirror, journal, this).write(this.#copier.isClone ? records : undefined);
  }

  defines(global: NodeId): boolean {
    return this.#defined?.has(global) ?? true;
  }

  handleOf(node: NodeId): Handle {
    const original = this.mirror.graph.handleOf(node);
    return this.#handles.get(node) ?? (original && this.#copier.map(original));
  }

  bind(node: NodeId, handle: Handle): void {
    this.#handles.set(node, handle);
  }

  partsOf(node: NodeId): readonly Handle[] {
    return this.#parts.get(node)!;
  }

  bindParts(node: NodeId, parts: readonly Handle[]): void {
    this.#parts.set(node, parts);
  }

  attachment(_node: NodeId, kind: string, { raw }: llvm.MDNode): sys.LLVMMetadataRef {
    if (this.#copier.isClone) return this.debugNode(raw);
    return kind === "dbg" ? sys.NULL : core.portableNode(this.module.state, raw);
  }

  debugNode(node: sys.LLVMMetadataRef): sys.LLVMMetadataRef {
    return this.#copier.clonedNodes.get(node)!;
  }

  /** Gives the module to a user, and notes which global of the sandbox each of its own stands for. */
  handOut(shadowOf: (node: NodeId) => Shadow): llvm.Module {
    const { mirror, module } = this;
    const { graph } = mirror;
    const present = new Set(core.globalsOf(module.handle));
    const made = [...this.#handles].filter(([node]) => graph.kind[node]! >= FUNCTION);
    const copied = this.#copier.globals().map(([original, copy]) => [mirror.nodeOf(original), copy] as const);
    const origins = new Map<llvm.Value, Shadow>();
    for (const [node, copy] of [...copied, ...made])
      if (graph.is(node, ALIVE) && present.has(copy)) origins.set(module.wrap(copy), shadowOf(node));
    handedOut.set(module, { mirror, origins });
    return module.module;
  }

  /** Makes a function such that it can be looked up from outside, and drops the declarations that nothing uses. */
  expose(fn: NodeId): this {
    const root = this.module.wrap<llvm.Function>(this.handleOf(fn));
    root.linkage = "external";
    root.visibility = "default";
    root.comdat = undefined;
    const { module } = this.module;
    for (const global of [...module.functions, ...module.globals]) {
      if (global !== root && global.isDeclaration && !global.hasUses) global.erase();
    }
    return this;
  }

  [Symbol.dispose](): void {
    this.module.dispose();
  }
}
