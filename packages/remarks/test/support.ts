// Helpers of this package's tests.
import { readFileSync } from "node:fs";
import { Writable } from "node:stream";
import { run } from "../src/command/commands.js";
import { readRemarks, remarksToYAML } from "../src/index.js";
import type { Remark, RemarkError, RemarkInit } from "../src/index.js";

/**
 * The bytes of a file in fixtures/. `kinds-N.opt.bitstream` is `kinds.opt.yaml` after LLVM N's
 * `llvm-remarkutil yaml2bitstream`; `no-strings-19` came from `opt -pass-remarks-format=bitstream`.
 */
export function fixture(name: string): Buffer {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url));
}

/** Reads YAML text, or bytes. */
export function read(input: string | Uint8Array): Remark[] {
  return [...readRemarks(Buffer.from(input))];
}

/** Makes a remark from the fields that matter to a test. `at` is `file:line:column`. */
export function remark({ at, ...fields }: Partial<RemarkInit> & { at?: string } = {}): Remark {
  const [, file = "", line, column] = /^(.*):(\d+):(\d+)$/s.exec(at ?? "") ?? [];
  const location = at ? { file, line: Number(line), column: Number(column) } : undefined;
  const init: RemarkInit = { kind: "missed", pass: "licm", name: "Name", function: "f", location, ...fields };
  const args = init.args ?? (init.message ? [{ key: "String", value: init.message }] : []);
  return { ...init, args, message: args.map((arg) => arg.value).join("") };
}

/** The text of a file with one remark, made from the same fields. */
export function record(fields: Parameters<typeof remark>[0] = {}): string {
  return remarksToYAML([remark(fields)]);
}

/** Runs `llvm-remarks` in this process. */
export async function command(args: string[], isTTY = false) {
  const printed = { stdout: "", stderr: "" };
  const stream = (name: keyof typeof printed) =>
    new Writable({
      write(chunk, _, done) {
        printed[name] += chunk;
        done();
      },
    });
  const status = await run(args, { stdout: stream("stdout"), stderr: Object.assign(stream("stderr"), { isTTY }) });
  return { status, ...printed };
}

/** What a call throws. */
export function errorOf(call: () => unknown): RemarkError {
  try {
    call();
  } catch (error) {
    return error as RemarkError;
  }
  throw new Error("the call did not throw");
}
