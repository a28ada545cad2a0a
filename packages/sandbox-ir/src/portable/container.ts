// Patches as bytes. The manual describes the format, which every later release has to read.
//
// A stored patch is two lists of items. The first finds what the patch starts from, in functions whose digests it holds;
// the second makes types, constants and metadata, and then edits with them. An item is an array that begins with its tag,
// and refers to earlier items by their index, those of the first list by its complement. Reading trusts nothing: each
// edit goes through the checks that a user's would, in a checkpoint that is stashed in the end.
import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { LLVMError } from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";

/** As in PNG, its odd bytes show whether a file was treated as text. */
const MAGIC = Buffer.from("\x89LTP\r\n\x1a\n", "latin1");
const VERSION = 1;
const VERSION_AT = MAGIC.length;
const CHECKSUM_AT = VERSION_AT + 4;
const CONTENTS_AT = CHECKSUM_AT + 32;

/** Of the contents, packed or not. A patch that replaces a function of 500,000 instructions fits. */
const MAX_BYTES = 128 * 2 ** 20;

export type Item = readonly [tag: string, ...args: unknown[]];

export interface Contents {
  readonly base: readonly Item[];
  readonly edits: readonly Item[];
}

/** Bytes that cannot be read as a patch of this sandbox. Nothing has changed. */
export class PatchError extends LLVMError {
  override readonly name: string = "PatchError";

  /** @internal */
  constructor(
    readonly reason: "damaged" | "newer-version" | "other-ir" | "too-large",
    message: string,
    options?: ErrorOptions,
  ) {
    super("patch", message, options);
  }
}

function damaged(how: string, cause?: unknown): PatchError {
  return new PatchError("damaged", `this patch is damaged: ${how.replace(/\.$/, "")}.`, { cause });
}

function tooLarge(): PatchError {
  return new PatchError("too-large", `a stored patch can hold at most ${MAX_BYTES / 2 ** 20} MiB.`);
}

function checksum(bytes: Uint8Array): Buffer {
  return createHash("sha256").update(bytes).digest();
}

export function pack(contents: Contents): Uint8Array {
  const text = Buffer.from(JSON.stringify(contents));
  if (text.length > MAX_BYTES) throw tooLarge();
  const packed = deflateRawSync(text, { level: 1 });
  const head = Buffer.concat([MAGIC], CHECKSUM_AT);
  head.writeUInt32LE(VERSION, VERSION_AT);
  // A small Buffer shares its memory with others, and could not be handed to a worker.
  return new Uint8Array(Buffer.concat([head, checksum(packed), packed]));
}

export function unpack(given: Uint8Array): Contents {
  if (!(given instanceof Uint8Array)) throw mismatch("a stored patch", "a Uint8Array", given);
  if (given.length > MAX_BYTES) throw tooLarge();
  const bytes = Buffer.from(given.buffer, given.byteOffset, given.length);
  if (!bytes.subarray(0, VERSION_AT).equals(MAGIC))
    throw new PatchError("damaged", "these bytes do not begin as a patch does. Were they saved or sent as text?");
  if (bytes.length < CONTENTS_AT) throw damaged("it is cut short");
  const version = bytes.readUInt32LE(VERSION_AT);
  if (version > VERSION)
    throw new PatchError("newer-version", `this patch has version ${version}, and needs a newer @llvm-ts/sandbox-ir.`);
  const packed = bytes.subarray(CONTENTS_AT);
  if (version === 0 || !checksum(packed).equals(bytes.subarray(CHECKSUM_AT, CONTENTS_AT)))
    throw damaged("it is cut short, or some of its bytes have changed");
  let contents: Partial<Contents> | null;
  try {
    contents = JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_BYTES }).toString()) as Contents | null;
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : damaged("its contents cannot be unpacked", error);
  }
  const isItems = (list: unknown): boolean => Array.isArray(list) && list.every((item) => Array.isArray(item));
  if (!isItems(contents?.base) || !isItems(contents?.edits)) throw damaged("it does not hold two lists of items");
  return contents as Contents;
}
