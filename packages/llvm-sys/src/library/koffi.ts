// Loads koffi on first use, so that importing this package costs next to nothing.
import type Koffi from "koffi";
import { LLVMError } from "../errors.js";
import { requireFrom, thisFile } from "./resolve.js";

// LLVM recurses over nested types and expressions, and native calls run on koffi's stack. This is its maximum.
const stackSize = 16 * 1024 * 1024;

let loaded: typeof Koffi | undefined;

/** The koffi module, set up for LLVM. */
export function koffi(): typeof Koffi {
  return (loaded ??= load());
}

/** @internal The file that koffi is loaded from, which child processes load too. */
export function koffiPath(): string {
  return requireFrom().resolve("koffi");
}

function requireKoffi(): typeof Koffi {
  try {
    return requireFrom()("koffi") as typeof Koffi;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new LLVMError(
      "koffi-not-found",
      `could not load koffi, through which LLVM is called, from ${thisFile()}: ${reason}\n` +
        "It is a native module, so a bundle needs it in a node_modules folder beside or above it: npm install koffi",
      { cause },
    );
  }
}

function load(): typeof Koffi {
  const module = requireKoffi();
  if (module.config().sync_stack_size !== stackSize) {
    try {
      module.config({ sync_stack_size: stackSize });
    } catch {
      process.emitWarning(
        "koffi was in use before llvm-ts could enlarge its stack, so deeply nested IR may overflow it. " +
          "Call library() of @llvm-ts/llvm-sys before other code loads a library through koffi.",
        { code: "LLVM_TS_SMALL_STACK" },
      );
    }
  }
  return module;
}
