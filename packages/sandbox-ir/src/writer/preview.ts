// Previews: a copy of the accepted state, or of a part of it, to which the writer adds the pending edits.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { BLOCK, CONSTANT, FUNCTION, INSTRUCTION } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { isHalfErased, touchedGlobals } from "../journal/changes.js";
import type { Journal } from "../journal/journal.js";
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

/** A copy with the pending edits. Disposing it frees the module. */
export class Preview implements Target, Disposable {
  readonly module: core.ModuleState;
  readonly #copier: core.ModuleCopier;
  /** Undefined for a copy of the whole module. */
  readonly #defined: ReadonlySet<NodeId> | undefined;
  readonly #handles: Map<NodeId, Handle> = new Map();
  readonly #parts: Map<NodeId, readonly Handle[]> = new Map();
  /** A clone has its own distinct metadata, such as the scopes of debug info. */
  readonly #clonedMetadata: Map<sys.LLVMMetadataRef, sys.LLVMMetadataRef> = new Map();

  /** Without `roots` it holds the whole module. */
  constructor(
    private readonly mirror: Mirror,
    journal: Journal,
    roots?: Iterable<NodeId>,
    dependencies: core.Dependencies = "declare",
  ) {
    const { graph, module } = mirror;
    if (isHalfErased(journal)) {
      throw new llvm.UsageError(
        "values that use each other are being erased or brought back, so there is no IR to show in this callback.",
      );
    }
    this.#defined = roots && closure(mirror, roots, dependencies);
    this.#copier = new core.ModuleCopier(module, roots ? dependencies : "all");
    this.module = module.state.context.adopt(this.#copier.target).home;
    // Bodies are copied, or paired with their clones, before anything changes them.
    for (const global of this.#defined ?? touchedGlobals(journal, 0)) {
      if (graph.kind[global]! < FUNCTION || graph.handleOf(global) === 0) continue;
      this.#copier.define(graph.handleOf(global));
      if (!roots) this.#pairMetadata(graph.handleOf(global));
    }
    this.#copier.finish();
    for (const [node, { parts }] of graph.composites) {
      if (this.defines(graph.functionOf(node)))
        this.#parts.set(
          node,
          parts.map((part) => this.#copier.map(part)),
        );
    }
    new Writer(mirror, journal, this).write();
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

  attachment(node: NodeId, kind: string, metadata: llvm.MDNode): sys.LLVMMetadataRef {
    const { graph, module } = this.mirror;
    const cloned = this.#clonedMetadata.get(metadata.raw);
    if (cloned || kind !== "dbg") return cloned ?? core.portableNode(module.state, metadata.raw);
    const subprogram = graph.kind[node] === INSTRUCTION && sys.LLVMGetSubprogram(this.handleOf(graph.functionOf(node)));
    if (!subprogram) return sys.NULL;
    const { line, column } = metadata as llvm.DILocation;
    return sys.LLVMDIBuilderCreateDebugLocation(module.state.handle, line, column, subprogram, sys.NULL);
  }

  /** Makes a function such that it can be looked up from outside, and drops the declarations that nothing uses. */
  expose(fn: NodeId): llvm.Module {
    const root = this.module.wrap<llvm.Function>(this.handleOf(fn));
    root.linkage = "external";
    root.visibility = "default";
    root.comdat = undefined;
    const { module } = this.module;
    for (const global of [...module.functions, ...module.globals]) {
      if (global !== root && global.isDeclaration && !global.hasUses) global.erase();
    }
    return module;
  }

  [Symbol.dispose](): void {
    this.module.dispose();
  }

  #pairMetadata(global: Handle): void {
    const pair = (read: (value: Handle) => core.Attachment[], original: Handle): void => {
      const copies = read(this.#copier.map(original));
      read(original).forEach(
        ([kind, node], index) => copies[index]?.[0] === kind && this.#clonedMetadata.set(node, copies[index][1]),
      );
    };
    if (sys.LLVMIsAGlobalObject(global)) pair(core.globalAttachments, global);
    if (!sys.LLVMIsAFunction(global)) return;
    for (const block of core.blocksOf(global))
      for (const inst of core.instructionsOf(block)) pair(core.instructionAttachments, inst);
  }
}
