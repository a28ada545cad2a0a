// Makes the edits of a stored patch in the open checkpoint.
import { LLVMError, UnsupportedError } from "@llvm-ts/llvm-core";
import type { Editor } from "../ir/value.js";
import { type Contents, PatchError } from "./container.js";
import { EditReader } from "./read-edits.js";
import { baseReaders, globalReaders } from "./read-globals.js";
import { ConstantReader, metadataReaders, typeReaders } from "./read-values.js";
import { readItem, Table } from "./table.js";

/** The caller reverts if this throws. */
export function makeStoredEdits(editor: Editor, { base, edits }: Contents): void {
  const table = new Table();
  using constants = new ConstantReader(editor, table);
  const finders = baseReaders(editor, table);
  const makers = {
    ...typeReaders(editor.module.state.context, table),
    ...metadataReaders(editor, table),
    ...constants.readers,
    ...globalReaders(editor, table),
    ...new EditReader(editor, table).readers,
  };
  try {
    for (const item of base) table.base.push(readItem(finders, item));
    for (const item of edits) table.edits.push(readItem(makers, item));
  } catch (error) {
    if (!(error instanceof LLVMError) || error instanceof PatchError || error instanceof UnsupportedError) throw error;
    // What the digests do not cover can differ too: a global that the patch only names, or one that it adds.
    const message = `this patch does not fit this IR, or is damaged: ${error.message}`;
    throw new PatchError("other-ir", message, { cause: error });
  }
}
