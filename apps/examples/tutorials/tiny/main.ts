// Tiny's command: `main.js` is a REPL, and `main.js program.tiny program.o` a compiler.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { writeWholeFile } from "@llvm-ts/llvm-sys";
import { compile } from "./compile.js";
import { Session } from "./session.js";
import { TinyError } from "./syntax.js";

/** Shows a mistake in the Tiny program. Any other error is a fault of the compiler, and keeps its stack. */
function report(error: unknown, file: string): void {
  if (!(error instanceof TinyError)) throw error;
  console.error(`${file}:${error.message}`);
}

async function repl(): Promise<void> {
  using session = new Session(console.log);
  const lines = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stdout : undefined,
    prompt: "tiny> ",
  });
  lines.prompt();
  for await (const line of lines) {
    try {
      const result = session.evaluate(line);
      if (result !== undefined) console.log(`= ${result}`);
    } catch (error) {
      report(error, "input");
    }
    lines.prompt();
  }
}

const [source, object = "a.o"] = process.argv.slice(2);
if (source === undefined) {
  await repl();
} else {
  try {
    writeWholeFile(object, compile(readFileSync(source, "utf8"), source));
  } catch (error) {
    report(error, source);
    process.exitCode = 1;
  }
}
