// The rules that tie a global to others. A preview of a few globals cannot show them, so they need the whole module.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { FUNCTION, VARIABLE } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { declaredAttributes, needsDefinitions } from "./calls.js";
import { someCall } from "./functions.js";

/** The attachments of a global that must name another. */
const LINKS: readonly string[] = ["associated", "implicit.ref"];

/** An allocator may name its zeroing twin, which has to be of its family. */
const OF_ALLOCATORS: readonly string[] = ["allockind", "alloc-family", "alloc-variant-zeroed"];

export function hasLink(mirror: Mirror, global: NodeId): boolean {
  const metadata = mirror.graph.kind[global]! <= VARIABLE ? mirror.metadataOf(global) : undefined;
  return LINKS.some((kind) => metadata?.has(kind));
}

export function isAllocator(mirror: Mirror, fn: NodeId): boolean {
  const handle = mirror.graph.handleOf(fn);
  const family = "alloc-family";
  if (handle && sys.LLVMGetStringAttributeAtIndex(handle, 0xffffffff, family, family.length)) return true;
  return declaredAttributes(mirror, fn, 0).some(({ name }) => OF_ALLOCATORS.includes(name));
}

/** The names that the module's allocators give as their zeroing twins, whether or not there are such functions. */
export function zeroingTwins({ module }: Mirror): Set<string> {
  const key = "alloc-variant-zeroed";
  const functions = core.chain(sys.LLVMGetFirstFunction(module.handle), sys.LLVMGetNextFunction);
  const attributes = functions.flatMap(
    (fn) => sys.LLVMGetStringAttributeAtIndex(fn, 0xffffffff, key, key.length) || [],
  );
  return new Set(attributes.map((attribute) => core.sizedString(sys.LLVMGetStringAttributeValue, attribute)));
}

/** For a global that LLVM is to be asked about. */
export function needsWholeModule(mirror: Mirror, global: NodeId): boolean {
  const { graph, module } = mirror;
  const isFunction = graph.kind[global] === FUNCTION;
  if (isFunction && someCall(mirror, global, needsDefinitions)) return true;
  const name = mirror.nameOf(global);
  // Lists such as `llvm.used` say what kinds of global they may hold.
  if (!isFunction && name.startsWith("llvm.")) return true;
  const pending = graph.pendingOf(global);
  if (!pending) return false;
  // All declarations of this intrinsic must have one calling convention.
  if (name.startsWith("llvm.experimental.deoptimize") || (isFunction && isAllocator(mirror, global))) return true;
  const { dllStorageClass, linkage } = pending.properties ?? {};
  // Only LLVM's own copy keeps `dso_local`, which an import may not have.
  if (dllStorageClass === "dllimport" && graph.handleOf(global) !== 0) return true;
  // In COFF, the namesake of a comdat may not be private.
  const isPrivate = (linkage ?? module.wrap<llvm.GlobalValue>(graph.handleOf(global)).linkage) === "private";
  return isPrivate && name !== "" && /windows|coff|uefi/.test(module.module.triple);
}
