// The class for each kind of metadata.
import * as sys from "@llvm-ts/llvm-sys";
import { DILocation, MDNode, MDString, Metadata } from "../ir/metadata.js";
import type { ContextState } from "../lifetime/context-state.js";

const CLASSES: Readonly<Record<string, typeof Metadata>> = {
  MDString,
  DILocation,
  ConstantAsMetadata: Metadata,
  LocalAsMetadata: Metadata,
  DIArgList: Metadata,
};

export function makeMetadata(state: ContextState, handle: sys.LLVMMetadataRef): Metadata {
  return new (CLASSES[new Metadata(state, handle).kind] ?? MDNode)(state, handle);
}
