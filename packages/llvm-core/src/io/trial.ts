// Bitcode has no checksum, and LLVM's reader trusts it: about one changed bit in fifty ends the process. So bitcode
// from elsewhere is read by a child process first.
import { ParseError } from "../support/errors.js";
import { runTrial } from "../isolation/trials.js";

/** A request to a child must fit one buffer. */
const LARGEST = 2 ** 30;
const REMEMBERED = 10_000;

/** Digests of bitcode that this thread wrote or has tried, oldest first. */
const sound = new Set<string>();

function digest(bitcode: Uint8Array): string {
  const { hash } = process.getBuiltinModule("node:crypto");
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
  const { survived, stderr } = runTrial("readBitcode", bitcode);
  if (!survived) {
    const reason = /^LLVM ERROR: (.*)/m.exec(stderr)?.[1] ?? "it crashes LLVM's reader";
    throw new ParseError(`the bitcode is damaged: ${reason}`, name);
  }
  remember(key);
}
