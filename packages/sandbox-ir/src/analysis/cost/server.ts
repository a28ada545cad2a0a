// The cost process. LLVM tells its costs only to descriptor 2, which is why this is not the user's process.
import { serve, withBufferedStderr } from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";

/** Modules to run `print<cost-model>` on. */
export interface Request {
  readonly triple: string;
  readonly modules: readonly string[];
  readonly verify: boolean;
  /** As `opt -cost-kind` takes it; `throughput` by default. */
  readonly kind?: "throughput" | "latency" | "code-size" | "size-latency" | undefined;
}

sys.LLVMInitializeAllTargetInfos();
sys.LLVMInitializeAllTargets();
sys.LLVMInitializeAllTargetMCs();
const passOptions = sys.LLVMCreatePassBuilderOptions();
const machines = new Map<string, sys.LLVMTargetMachineRef>();

/** The CPU and its features come with each function. */
function machineFor(triple: string): sys.LLVMTargetMachineRef {
  let machine = machines.get(triple);
  if (machine) return machine;
  const target: sys.LLVMTargetRef[] = [sys.NULL];
  const message = [0];
  if (sys.LLVMGetTargetFromTriple(triple, target, message)) throw new Error(sys.takeMessage(message[0]!));
  machine = sys.LLVMCreateTargetMachine(
    target[0]!,
    triple,
    "",
    "",
    sys.LLVMCodeGenOptLevel.LLVMCodeGenLevelDefault,
    sys.LLVMRelocMode.LLVMRelocDefault,
    sys.LLVMCodeModel.LLVMCodeModelDefault,
  );
  machines.set(triple, machine);
  return machine;
}

function printCosts(text: string, { triple, verify }: Request): void {
  const context = sys.LLVMContextCreate();
  try {
    const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(text, Buffer.byteLength(text), "");
    const module: sys.LLVMModuleRef[] = [sys.NULL];
    const message = [0];
    const isBroken =
      sys.LLVMParseIRInContext(context, buffer, module, message) ||
      (verify && sys.LLVMVerifyModule(module[0]!, sys.LLVMVerifierFailureAction.LLVMReturnStatusAction, message));
    const complaint = sys.takeMessage(message[0]!);
    if (isBroken) throw new Error(complaint);
    // As in opt, a module that names no layout gets its target's.
    if (sys.readString(sys.LLVMGetDataLayoutStr(module[0]!)) === "") {
      const layout = sys.LLVMCreateTargetDataLayout(machineFor(triple));
      sys.LLVMSetModuleDataLayout(module[0]!, layout);
      sys.LLVMDisposeTargetData(layout);
    }
    const error = sys.takeError(sys.LLVMRunPasses(module[0]!, "print<cost-model>", machineFor(triple), passOptions));
    if (error) throw new Error(error);
  } finally {
    sys.LLVMContextDispose(context);
  }
}

let currentKind: Request["kind"] = "throughput";

export const costs = serve({
  print(request: Request): void {
    const { kind = "throughput" } = request;
    if (kind !== currentKind) sys.LLVMParseCommandLineOptions(2, ["llvm-ts", `-cost-kind=${kind}`], "");
    currentKind = kind;
    withBufferedStderr(() => {
      for (const text of request.modules) printCosts(text, request);
    });
  },
});
