// Loads koffi on first use, so that importing this package costs next to nothing.
import { createRequire } from "node:module";
import type Koffi from "koffi";

// LLVM recurses over nested types and expressions, and native calls run on koffi's stack. This is its maximum.
const stackSize = 16 * 1024 * 1024;

let loaded: typeof Koffi | undefined;

/** The koffi module, set up for LLVM. */
export function koffi(): typeof Koffi {
  return (loaded ??= load());
}

/** @internal The file that koffi is loaded from, which child processes load too. */
export function koffiPath(): string {
  return createRequire(import.meta.url).resolve("koffi");
}

function load(): typeof Koffi {
  const module = createRequire(import.meta.url)("koffi") as typeof Koffi;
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
