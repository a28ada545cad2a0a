// LLVM's parser, as the way to what the C API can neither build nor check.
import * as sys from "@llvm-ts/llvm-sys";

/** Parses text or bitcode. Gives the module, or LLVM's message. */
export function parseNative(
  context: sys.LLVMContextRef,
  source: string | Uint8Array,
  name: string,
): sys.LLVMModuleRef | string {
  const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(source, Buffer.byteLength(source), name);
  const module: sys.LLVMModuleRef[] = [sys.NULL];
  const message = [0];
  // The parser frees the buffer.
  return sys.LLVMParseIRInContext(context, buffer, module, message) ? sys.takeMessage(message[0]!) : module[0]!;
}

/** Runs `read` on a throwaway module. If the text does not parse, gives what `fail` makes of LLVM's reason. */
export function withSnippet<T>(
  context: sys.LLVMContextRef,
  text: string,
  read: (module: sys.LLVMModuleRef) => T,
  fail: (reason: string) => T,
): T {
  const module = parseNative(context, text, "snippet");
  if (typeof module === "string") return fail(/error: (.*)/.exec(module)?.[1] ?? module);
  return using(module, read);
}

/** Runs `work` on an empty throwaway module. */
export function withScratchModule<T>(context: sys.LLVMContextRef, work: (module: sys.LLVMModuleRef) => T): T {
  return using(sys.LLVMModuleCreateWithNameInContext("scratch", context), work);
}

function using<T>(module: sys.LLVMModuleRef, work: (module: sys.LLVMModuleRef) => T): T {
  try {
    return work(module);
  } finally {
    sys.LLVMDisposeModule(module);
  }
}

/** Why a snippet does not parse, if it does not. */
export function snippetFault(context: sys.LLVMContextRef, text: string): string | undefined {
  return withSnippet<string | undefined>(
    context,
    text,
    () => undefined,
    (reason) => reason,
  );
}

/** A string literal of IR that stands for exactly `text`. */
export function quote(text: string): string {
  const escaped = text.replace(/[^ !#-[\]-~]+/g, (run) => Buffer.from(run).toString("hex").replace(/../g, "\\$&"));
  return `"${escaped}"`;
}

/** Undoes the `\XX` escapes of a name or string that LLVM printed. */
export function unescape(text: string): string {
  return text.replace(/\\\\|(?:\\[0-9A-F]{2})+/gi, (run) =>
    run === "\\\\" ? "\\" : Buffer.from(run.replaceAll("\\", ""), "hex").toString(),
  );
}
