// What LLVM only prints, or may answer by ending the process. Each call gets a process of its own.
import * as sys from "@llvm-ts/llvm-sys";
import { print, serve } from "./serve.js";

function initializeTargets(): void {
  sys.LLVMInitializeAllTargetInfos();
  sys.LLVMInitializeAllTargets();
  sys.LLVMInitializeAllTargetMCs();
}

function bufferOf(bytes: Uint8Array): sys.LLVMMemoryBufferRef {
  return sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(bytes, bytes.length, "");
}

export const trials = serve({
  /** Prints a target's CPUs and features to standard error. */
  listProcessors({ name, triple }: { name: string; triple: string }): void {
    initializeTargets();
    sys.LLVMCreateTargetMachine(
      sys.LLVMGetTargetFromName(name),
      triple,
      "",
      "+help",
      0 as never,
      0 as never,
      0 as never,
    );
  },

  /** Sets options, prints `survived`, lists all options that there are, and ends. */
  setOptions({ argv, survived }: { argv: string[]; survived: string }): void {
    initializeTargets();
    sys.LLVMParseCommandLineOptions(argv.length, argv, "");
    print(1, survived);
    sys.LLVMParseCommandLineOptions(2, [argv[0]!, "--help-list-hidden"], "");
  },

  /** Reads, verifies and writes each module. */
  readBitcode(modules: Uint8Array[]): void {
    sys.LLVMParseCommandLineOptions(2, ["llvm-ts", "-disable-auto-upgrade-debug-info"], "");
    for (const bytes of modules) {
      const context = sys.LLVMContextCreate();
      const module: sys.LLVMModuleRef[] = [sys.NULL];
      if (!sys.LLVMParseIRInContext(context, bufferOf(bytes), module, [0])) {
        const isBroken = sys.LLVMVerifyModule(module[0]!, sys.LLVMVerifierFailureAction.LLVMReturnStatusAction, [0]);
        if (isBroken) sys.LLVMPrintModuleToString(module[0]!);
        else sys.LLVMDisposeMemoryBuffer(sys.LLVMWriteBitcodeToMemoryBuffer(module[0]!));
      }
      sys.LLVMContextDispose(context);
    }
  },

  openObject(bytes: Uint8Array): void {
    initializeTargets();
    sys.LLVMCreateBinary(bufferOf(bytes), sys.NULL, [0]);
  },

  disassemble({
    code,
    triple,
    cpu,
    features,
  }: {
    code: Uint8Array;
    triple: string;
    cpu: string;
    features: string;
  }): void {
    initializeTargets();
    sys.LLVMInitializeAllDisassemblers();
    const text = Buffer.alloc(4096);
    const decoder = sys.LLVMCreateDisasmCPUFeatures(triple, cpu, features, 0, 0, 0, 0);
    for (let at = 0; decoder && at < code.length;) {
      at += sys.LLVMDisasmInstruction(decoder, code.subarray(at), code.length - at, 0, text, text.length) || 1;
    }
  },
});
