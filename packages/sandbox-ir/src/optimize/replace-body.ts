// Takes the body of a function of llvm-core, most often an edited preview, into a function of the sandbox.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Editor } from "../edit/editor.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE, CONSTANT } from "../graph/node.js";
import { previewOrigins } from "../writer/preview.js";
import { freeName, GlobalAdopter, type MetadataSource } from "./adopt-globals.js";
import { isLocal } from "./properties.js";

type Handle = sys.LLVMValueRef;

export function replaceBody(editor: Editor, fn: NodeId, from: llvm.Function): void {
  const { graph, mirror, module } = editor;
  const target = editor.shadow(fn);
  if (!(from instanceof llvm.Function) || from.isDeclaration)
    throw core.mismatch("the source of a body", "a Function of llvm-core that has one", from);
  module.state.assertOwns(from);
  if (from.moduleState === module)
    throw new llvm.UsageError(`${from.describe()} is of the sandbox's own module. Take the body of its preview.`);
  if (from.functionType !== mirror.valueTypeOf(fn))
    throw core.mismatch(
      `the source of the body of ${target.describe()}`,
      `of type ${mirror.valueTypeOf(fn).describe()}`,
      from,
    );
  from.moduleState.valid();

  const origins = previewOrigins(from.moduleState, mirror);
  const match = (global: Handle): NodeId | string => {
    if (global === from.raw) return fn;
    const name = core.nameOf(global);
    const origin = origins?.get(from.moduleState.wrap(global));
    if (origin && !graph.is(origin.id, ALIVE))
      throw new llvm.UsageError(`the body uses @${name}, which the sandbox no longer has.`);
    // What a preview has gained for its own use is new, whatever its name.
    const node = origin?.id ?? (origins && isLocal(global) ? 0 : mirror.named(name));
    if (node !== 0 && mirror.typeOf(node).raw !== sys.LLVMTypeOf(global))
      throw new llvm.UsageError(`the body uses @${name} in another address space than the sandbox has it in.`);
    return node || freeName(editor, name);
  };
  let subprogram = mirror.metadataOf(fn).get("dbg")?.raw;
  const metadata = withoutDebugInfo(module.state, () => subprogram);
  editor.compound(() => {
    const adopter = new GlobalAdopter(editor, from.moduleState, metadata, match);
    keepAddressedBlocks(editor, fn, from, adopter);
    adopter.define(from.raw);
    // The functions that come along have no debug info.
    subprogram = undefined;
    adopter.finish();
  });
}

/** The other module's scopes are not the sandbox's. Only lines and columns come along, in the function's subprogram. */
function withoutDebugInfo(state: core.ContextState, scope: () => sys.LLVMMetadataRef | undefined): MetadataSource {
  return {
    location(given, opcode) {
      const subprogram = scope();
      // A call must have a location, if only line 0.
      if (!subprogram || (!given && !core.isCall(opcode))) return sys.NULL;
      let outermost = given;
      while (outermost && sys.LLVMDILocationGetInlinedAt(outermost))
        outermost = sys.LLVMDILocationGetInlinedAt(outermost);
      const [line, column] = outermost
        ? [sys.LLVMDILocationGetLine(outermost), sys.LLVMDILocationGetColumn(outermost)]
        : [0, 0];
      return sys.LLVMDIBuilderCreateDebugLocation(state.handle, line, column, subprogram, sys.NULL);
    },
    attachment: (_kind, node) => core.portableNode(state, node),
    records: () => new Map(),
  };
}

/** A block whose address is taken stays the same block, and is found in the new body by its name. */
function keepAddressedBlocks(editor: Editor, fn: NodeId, from: llvm.Function, { values }: GlobalAdopter): void {
  const { graph, mirror } = editor;
  for (const block of graph.children(mirror.body(fn))) {
    const users = graph.references(mirror.users(block)).map((slot) => graph.slots.user[slot]!);
    const name = users.some((user) => graph.kind[user] === CONSTANT) ? mirror.nameOf(block) : "";
    const same = name === "" ? undefined : from.blocks.find((each) => each.name === name);
    if (same) values.nodes.set(same.raw, block);
  }
}
