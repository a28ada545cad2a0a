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

type Trial = { readonly name: string; readonly bytes: Buffer };

/** Throws `ParseError` if reading, verifying or writing one of these modules would end the process. */
export function tryInChild(modules: readonly Trial[]): void {
  const keyed = modules.map((module) => ({ ...module, key: digest(module.bytes) }));
  tryTogether(keyed.filter(({ key, bytes }) => !sound.has(key) && bytes.length <= LARGEST));
}

/** One child tries a whole archive. If it dies, halving finds the member at fault. */
function tryTogether(modules: readonly (Trial & { key: string })[]): void {
  if (modules.length === 0) return;
  const all = modules.map(({ bytes }) => bytes);
  const result = all.reduce((sum, { length }) => sum + length, 0) <= LARGEST ? runTrial("readBitcode", all) : undefined;
  if (result?.survived) return modules.forEach(({ key }) => remember(key));
  if (modules.length === 1) {
    const reason = /^LLVM ERROR: (.*)/m.exec(result!.stderr)?.[1] ?? "it crashes LLVM's reader";
    throw new ParseError(`the bitcode is damaged: ${reason}`, modules[0]!.name);
  }
  tryTogether(modules.slice(0, modules.length >> 1));
  tryTogether(modules.slice(modules.length >> 1));
}
