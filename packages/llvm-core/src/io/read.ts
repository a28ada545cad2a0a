// From bytes to native modules.
import { readFileSync, statSync } from "node:fs";
import * as sys from "@llvm-ts/llvm-sys";
import { namedNodes, nodeOperands } from "../codec/portable-metadata.js";
import type { ContextState } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { chain } from "../native/calls.js";
import { FatalError, guarded } from "../native/guard.js";
import { verifierFault } from "../native/verify.js";
import { mismatch } from "../support/checks.js";
import { ParseError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import { isBitcode } from "./bitcode.js";
import { textError, tripleWithoutLayout } from "./text.js";
import { onFile } from "./write.js";

type Handle = sys.LLVMModuleRef;

function checkSize(size: number, name: string): void {
  if (size > limits.fileBytes) throw new ParseError(`it has ${size} bytes, and the limit is ${limits.fileBytes}`, name);
}

export function readSource(path: string): Buffer {
  checkSize(
    onFile(path, "read", () => statSync(path).size),
    path,
  );
  return onFile(path, "read", () => readFileSync(path));
}

/** The bytes of a source that a user gave. */
export function bytesOf(source: string | Uint8Array, name: string): Buffer {
  if (typeof source !== "string" && !(source instanceof Uint8Array))
    throw mismatch("the source", "a string or bytes", source);
  checkSize(Buffer.byteLength(source), name);
  return typeof source === "string"
    ? Buffer.from(source)
    : Buffer.from(source.buffer, source.byteOffset, source.length);
}

let upgradeDisabled: boolean = false;

/** LLVM's readers end the process when a module with debug info is not valid, unless this step is left to us. */
export function disableDebugInfoUpgrade(): void {
  if (upgradeDisabled) return;
  sys.withProcessLock(() => sys.LLVMParseCommandLineOptions(2, ["llvm-ts", "-disable-auto-upgrade-debug-info"], ""));
  upgradeDisabled = true;
}

function parse(state: ContextState, unit: Buffer, name: string, context: sys.LLVMContextRef = state.handle): Handle {
  disableDebugInfoUpgrade();
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(unit, unit.length, name);
  const [module, message] = [new BigUint64Array(1), new BigUint64Array(1)];
  try {
    // The parser frees the buffer.
    guarded("LLVMParseIRInContext", context, buffer, module, message);
  } catch (error) {
    if (!(error instanceof FatalError)) throw error;
    // Half a module is left in the context. That does not touch the others, but cannot be freed.
    state.resources.isAbandoned = true;
    throw new ParseError(`the reader gave up, as it does on metadata of the wrong shape: ${error.message}`, name);
  }
  if (module[0]) return Number(module[0]) as Handle;
  const reason = sys.takeMessage(Number(message[0]));
  if (!isBitcode(unit)) throw textError(reason.replaceAll(name, "-"), unit, name);
  throw new ParseError(`the bitcode is damaged: ${reason.replace(/^.*?error: /s, "").trim()}`, name);
}

/** As `opt` does, takes the alignments that a text leaves out from its triple's layout. The module still states none. */
function parseForTriple(state: ContextState, unit: Buffer, name: string, layoutOf: (triple: string) => string): Handle {
  const triple = isBitcode(unit) ? undefined : tripleWithoutLayout(unit);
  if (triple === undefined) return parse(state, unit, name);
  const header = `target datalayout = "${layoutOf(triple)}"\n`;
  let module: Handle;
  try {
    module = parse(state, Buffer.concat([Buffer.from(header), unit]), name);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    // An error has to name a line of the user's own text.
    return parse(state, unit, name);
  }
  sys.LLVMSetDataLayout(module, "");
  return module;
}

/** LLVM looks up flags all over, and takes their shape for granted. */
function isFlag(node: sys.LLVMValueRef): boolean {
  const [, key, value] = nodeOperands(node);
  return value !== undefined && !!key && !!sys.LLVMIsAMDString(key);
}

const DEBUG_INFO_VERSION = 3;

/** Parses one module. As LLVM's tools do, it drops debug info that is outdated or invalid, with a warning. */
export function parseUnit(
  state: ContextState,
  unit: Buffer,
  name: string,
  layoutOf: (triple: string) => string,
): Handle {
  const module = parseForTriple(state, unit, name, layoutOf);
  if (!namedNodes(module, "llvm.module.flags").every(isFlag)) {
    sys.LLVMDisposeModule(module);
    throw new ParseError("each of !llvm.module.flags must be a behavior, a string and a value", name);
  }
  const version = sys.LLVMGetModuleDebugMetadataVersion(module);
  if (version === 0 && sys.LLVMGetNamedMetadataNumOperands(module, "llvm.dbg.cu") === 0) return module;
  const isCurrent = version === DEBUG_INFO_VERSION;
  if (isCurrent && verifierFault(module) === undefined) return module;
  if (isCurrent && !isValidWithoutDebugInfo(state, unit, name)) return module;
  if (sys.LLVMStripModuleDebugInfo(module)) {
    const message = isCurrent
      ? `ignoring invalid debug info in ${name}`
      : `ignoring debug info with an invalid version (${version}) in ${name}`;
    state.diagnostics.report({ severity: "warning", message });
  }
  return module;
}

function inScratchContext<T>(state: ContextState, unit: Buffer, name: string, work: (module: Handle) => T): T {
  const context = sys.LLVMContextCreate();
  try {
    return work(parse(state, unit, name, context));
  } finally {
    if (!state.resources.isAbandoned) sys.LLVMContextDispose(context);
  }
}

function isValidWithoutDebugInfo(state: ContextState, unit: Buffer, name: string): boolean {
  return inScratchContext(
    state,
    unit,
    name,
    (copy) => sys.LLVMStripModuleDebugInfo(copy) && verifierFault(copy) === undefined,
  );
}

/** Reads all of a bitcode module but its function bodies. */
export function parseLazily(state: ContextState, unit: Buffer, name: string): Handle {
  disableDebugInfoUpgrade();
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(unit, unit.length, name);
  const module: Handle[] = [sys.NULL];
  // The module owns the buffer only if it was read.
  if (!sys.LLVMGetBitcodeModuleInContext2(state.handle, buffer, module)) return module[0]!;
  sys.LLVMDisposeMemoryBuffer(buffer);
  throw new ParseError(`the bitcode is damaged: ${state.diagnostics.takeErrors()}`, name);
}

/** Reads the bodies of a lazy module as they are asked for. */
export function lazyReader(moduleState: ModuleState, source: Buffer, name: string): NonNullable<ModuleState["lazy"]> {
  let unchecked: Buffer | undefined = Buffer.from(source);
  const read = new Set<sys.LLVMValueRef>();
  const materialize = (fn: sys.LLVMValueRef): void => {
    if (read.has(fn) || !sys.LLVMIsAFunction(fn) || sys.LLVMIsDeclaration(fn)) return;
    // The C API reads a body only as a side effect of running no passes on it, and then a damaged one ends the
    // process. So the first body waits for a trial run over the whole file.
    if (unchecked) inScratchContext(moduleState.state, unchecked, name, () => undefined);
    unchecked = undefined;
    const manager = sys.LLVMCreateFunctionPassManagerForModule(moduleState.handle);
    sys.LLVMRunFunctionPassManager(manager, fn);
    sys.LLVMDisposePassManager(manager);
    read.add(fn);
  };
  return {
    materialize,
    materializeAll(): void {
      for (const fn of chain(sys.LLVMGetFirstFunction(moduleState.handle), sys.LLVMGetNextFunction)) materialize(fn);
      moduleState.lazy = undefined;
    },
  };
}
