// Bitcode has no checksum, and LLVM's reader trusts it: about one changed bit in fifty ends the process. So bitcode
// from elsewhere is read by a child process first.
import { createRequire } from "node:module";
import { ParseError } from "../support/errors.js";
import { crashInChild } from "../native/child.js";

/** The child gets the bytes as text, which must fit a string. */
const LARGEST = 2 ** 28;
const REMEMBERED = 10_000;

/** Digests of bitcode that this thread wrote or has tried, oldest first. */
const sound = new Set<string>();

function digest(bitcode: Uint8Array): string {
  const { hash } = createRequire(import.meta.url)("node:crypto") as typeof import("node:crypto");
  return hash("sha1", bitcode, "base64");
}

function remember(key: string): void {
  if (sound.add(key).size > REMEMBERED) sound.delete(sound.values().next().value!);
}

/** Spares the trial for bitcode that we wrote. */
export function noteWritten(bitcode: Uint8Array): void {
  remember(digest(bitcode));
}

/** Throws `ParseError` if reading, verifying or writing this module would end the process. */
export function tryInChild(bitcode: Buffer, name: string): void {
  const key = digest(bitcode);
  if (sound.has(key) || bitcode.length > LARGEST) return;
  const crash = crashInChild(
    `sys.LLVMParseCommandLineOptions(2, ["llvm-ts", "-disable-auto-upgrade-debug-info"], "");
     const [bytes, module, context] = [Buffer.from(input, "base64"), [0], sys.LLVMContextCreate()];
     const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, bytes.length, "");
     if (!sys.LLVMParseIRInContext(context, buffer, module, [0])) {
       const broken = sys.LLVMVerifyModule(module[0], sys.LLVMVerifierFailureAction.LLVMReturnStatusAction, [0]);
       if (broken) sys.LLVMPrintModuleToString(module[0]);
       else sys.LLVMWriteBitcodeToMemoryBuffer(module[0]);
     }
     sys.LLVMContextDispose(context);`,
    bitcode.toString("base64"),
  );
  if (crash !== undefined) {
    const reason = /^LLVM ERROR: (.*)/m.exec(crash)?.[1] ?? "it crashes LLVM's reader";
    throw new ParseError(`the bitcode is damaged: ${reason}`, name);
  }
  remember(key);
}
