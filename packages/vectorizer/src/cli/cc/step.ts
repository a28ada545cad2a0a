// Optimizes one file of bitcode in place. It is a process of its own, so that no fault of ours can end a build.
// Usage: step.js FILE LEVEL. Standard error gets LLVM's warnings, and then the cause of a failure.
import { setFlagsFromString } from "node:v8";
import * as llvm from "@llvm-ts/llvm-core";
import { optimizeModule } from "../../pipeline.js";

// The process is too short to earn back what V8 spends on inlining, which is a fifth of its time.
setFlagsFromString("--no-turbo-inlining");

const [file, level] = process.argv.slice(2) as [string, string];
try {
  const context = new llvm.Context();
  context.diagnosticHandler = ({ severity, message }) => {
    if (severity === "warning") console.error(message);
  };
  const module = context.readModule(file, { trusted: true });
  optimizeModule(module, { level: level === "2" ? 2 : 3, own: process.env.LLVM_TS_CC_OWN === "1" });
  module.verify();
  module.writeFile(file, { format: "bitcode" });
} catch (error) {
  console.error((error as Error).message.replace(/\s*\n\s*/g, " "));
  process.exitCode = 1;
}
