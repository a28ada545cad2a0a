// LLVM's passes as an edit. They run on a snapshot, and what they leave is taken over by ordinary edits, all or none.
// Until then the sandbox is only read, so a pass that fails or aborts has changed nothing.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Editor } from "../edit/editor.js";
import type { NodeId } from "../graph/ids.js";
import { recordTableOf } from "../mirror/debug-records.js";
import { isLocal } from "./properties.js";
import { adoptResult } from "./adopt-result.js";
import { Snapshot } from "./snapshot.js";

/** These rename struct types, which belong to the context. */
const RENAMING = /(?:^|[(,])\s*(strip|strip-nondebug|metarenamer)\s*(?:$|[,)])/;

const OUTSIDE = "Run it with no checkpoint open";

/** Runs a pipeline on the function `fn` or, if that is 0, on the module. */
export function runPasses(editor: Editor, fn: NodeId, pipeline: string, given: llvm.PassOptions | undefined): void {
  const { mirror, journal, module } = editor;
  editor.begin();
  const options = core.checkPassOptions(given);
  const renaming = RENAMING.exec(core.checkString(pipeline, "a pipeline"));
  if (renaming)
    throw new llvm.UnsupportedError(`${renaming[1]} renames types, which cannot be taken back. ${OUTSIDE}.`);
  const target = core.machineFor(module, options.target);
  if (target && !target.dataLayout.equals(module.layout.toString())) {
    throw new llvm.UsageError(
      `${module.describe()} does not have the data layout of ${target.triple}, and a checkpoint cannot give it one. Assign module.target first.`,
    );
  }
  const others: NodeId[] = [];
  for (;;) {
    using snapshot = new Snapshot(mirror, recordTableOf(mirror, journal), fn, others);
    editor.readOnly("while passes run", () => optimize(snapshot, pipeline, { ...options, target }));
    const unseen = fn ? unseenGlobals(snapshot) : [];
    if (unseen.length === 0) return editor.compound(() => adoptResult(editor, snapshot));
    others.push(...unseen);
  }
}

/** The module's globals that a pass has declared anew, such as `puts`. With them in view it may do otherwise. */
function unseenGlobals({ module, mirror, origins, addresses }: Snapshot): NodeId[] {
  return core.globalsOf(module.handle).flatMap((global) => {
    const name = core.nameOf(global);
    const isKnown = origins.has(name) || addresses.has(name) || isLocal(global) || name.startsWith("llvm.");
    return (!isKnown && mirror.named(name)) || [];
  });
}

function optimize(snapshot: Snapshot, pipeline: string, options: llvm.PassOptions): void {
  const { module, root } = snapshot;
  const fn = root ? { handle: snapshot.copyOf(root) } : undefined;
  // The module's verifier would also go through all of its debug info.
  if (fn && !sys.LLVMIsDeclaration(fn.handle)) module.verified = core.isValidFunction(fn.handle);
  if (fn) return core.runPasses(module, pipeline, options, fn);
  const before = moduleWideState(module);
  const restore = saveDebugNodes(module);
  try {
    core.runPasses(module, pipeline, options);
  } finally {
    if (module.state.alive) restore();
  }
  if (moduleWideState(module) !== before) {
    throw new llvm.UnsupportedError(
      `"${pipeline}" changes the module's flags, named metadata or assembly, which a checkpoint cannot hold. ${OUTSIDE}.`,
    );
  }
}

/** Nodes that name globals are left out: they are hints, such as the profile of the call graph. */
function moduleWideState({ handle, state }: core.ModuleState): string {
  const lists = core
    .namedListsOf(handle)
    .map((list) =>
      core.namedNodes(handle, list).filter((node) => !core.namesGlobal(state, sys.LLVMValueAsMetadata(node))),
    );
  return `${lists.flat().join()} ${core.sizedString(sys.LLVMGetModuleInlineAsm, handle)}`;
}

/** A few passes on modules change a subprogram or a compile unit in place, and the snapshot shares those. */
function saveDebugNodes({ handle, state }: core.ModuleState): () => void {
  const subprograms = core
    .globalsOf(handle)
    .flatMap((global) => (sys.LLVMIsAFunction(global) && sys.LLVMGetSubprogram(global)) || [])
    .map((subprogram) => sys.LLVMMetadataAsValue(state.handle, subprogram));
  const nodes = [...subprograms, ...core.namedNodes(handle, "llvm.dbg.cu")];
  const saved = nodes.map((node) => core.nodeOperands(node));
  return () => {
    nodes.forEach((node, position) => {
      core.nodeOperands(node).forEach((operand, index) => {
        const old = saved[position]![index]!;
        if (operand !== old)
          sys.LLVMReplaceMDNodeOperandWith(node, index, old ? sys.LLVMValueAsMetadata(old) : sys.NULL);
      });
    });
  };
}
