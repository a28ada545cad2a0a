// llvm-sys: the C API under its own names. Nothing is checked here, and what you create you must free.
import * as sys from "@llvm-ts/llvm-sys";

const context = sys.LLVMContextCreate();
const module = sys.LLVMModuleCreateWithNameInContext("sum", context);
const builder = sys.LLVMCreateBuilderInContext(context);

// Handles are numbers, and a C array is a JavaScript array followed by its length.
const i32 = sys.LLVMInt32TypeInContext(context);
const sum = sys.LLVMAddFunction(module, "sum", sys.LLVMFunctionType(i32, [i32, i32], 2, false));
sys.LLVMPositionBuilderAtEnd(builder, sys.LLVMAppendBasicBlockInContext(context, sum, "entry"));
sys.LLVMBuildRet(builder, sys.LLVMBuildAdd(builder, sys.LLVMGetParam(sum, 0), sys.LLVMGetParam(sum, 1), "total"));

// An out-parameter is an array of one. takeMessage reads a string that LLVM allocated, and frees it.
const message = [0];
const broken = sys.LLVMVerifyModule(module, sys.LLVMVerifierFailureAction.LLVMReturnStatusAction, message);
const complaint = sys.takeMessage(message[0]!);
console.log(broken ? complaint : sys.takeMessage(sys.LLVMPrintValueToString(sum)));

sys.LLVMDisposeBuilder(builder);
sys.LLVMDisposeModule(module);
sys.LLVMContextDispose(context);
