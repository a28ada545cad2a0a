// Asks LLVM in a process of its own, for what it only prints, or answers by exiting.
import { createRequire } from "node:module";
import { library, LLVMError } from "@llvm-ts/llvm-sys";

const READY = "ready\n";

/** Runs `body`, in which `sys` is llvm-sys with every target registered and `input` is a copy of that argument. */
export function runInChild(body: string, input: unknown): { stdout: string; stderr: string } {
  const require = createRequire(import.meta.url);
  const { spawnSync } = require("node:child_process") as typeof import("node:child_process");
  const script = `
    import { readFileSync, writeSync } from "node:fs";
    import { createRequire } from "node:module";
    import { pathToFileURL } from "node:url";
    const { parent, input } = JSON.parse(readFileSync(0, "utf8"));
    const sys = await import(pathToFileURL(createRequire(parent).resolve("@llvm-ts/llvm-sys")));
    sys.LLVMInitializeAllTargetInfos();
    sys.LLVMInitializeAllTargets();
    sys.LLVMInitializeAllTargetMCs();
    writeSync(1, ${JSON.stringify(READY)});
    ${body}`;
  const { error, stdout, stderr } = spawnSync(
    process.execPath,
    ["--no-warnings", "--input-type=module", "--eval", script],
    {
      input: JSON.stringify({ parent: import.meta.url, input }),
      env: { ...process.env, LLVM_TS_LIBRARY: library().path, NODE_OPTIONS: "", ELECTRON_RUN_AS_NODE: "1" },
      encoding: "utf8",
      maxBuffer: Infinity,
      windowsHide: true,
    },
  );
  if (error || !stdout.startsWith(READY)) {
    const reason = error?.message ?? stderr.trim();
    throw new LLVMError("child-process", `could not load LLVM in a child process: ${reason}`, { cause: error });
  }
  return { stdout: stdout.slice(READY.length), stderr };
}

/** Runs `body` as `runInChild` does. If that ends the child, gives what it printed to standard error. */
export function crashInChild(body: string, input: unknown): string | undefined {
  const { stdout, stderr } = runInChild(`${body}\nwriteSync(1, "survived");`, input);
  return stdout === "survived" ? undefined : stderr;
}
