// What a parent and its child write to each other's pipes.
//
// The parent writes frames: a length, then that many bytes. The first is the child's program, and each later one a
// request. The child's two output streams also carry whatever LLVM prints, so it ends its share of each with a mark
// that nothing else can guess. On standard output a frame with the reply follows the mark.

/** What a child is told through its environment, before it has a program. */
export interface Settings {
  readonly mark: string;
  readonly parent: number;
  /** The file of koffi that the parent loaded. It is all that a child needs from the disk besides libLLVM. */
  readonly koffi: string;
  /** Yarn's Plug'n'Play runtime, without which koffi cannot be loaded there. */
  readonly pnp: string | undefined;
}

/** The environment variable that holds the settings, as JSON. */
export const SETTINGS = "LLVM_TS_CHILD";

/** A call of one of a service's methods. */
export interface Request {
  readonly method: string;
  readonly argument: unknown;
}

/** What the method gave, or the fields of what it threw. */
export type Reply = { readonly value: unknown } | { readonly error: { name: string; message: string; code?: string } };

/** What came of one request. There is a `reply` unless the child ended first. */
export interface Outcome {
  reply?: Uint8Array | undefined;
  stdout: string;
  stderr: string;
  /** How the child ended, if it did. */
  ending?: Ending;
}

/** A child never started, was ended for being late, or ended otherwise. `detail` is a signal, a status or a reason. */
export interface Ending {
  kind: "start" | "timeout" | "crash";
  detail: string;
}

export const LENGTH_BYTES = 4;
/** More than this of what a child prints in one call is dropped. */
export const MAX_PRINTED_BYTES = 64 << 20;

export function frame(payload: Uint8Array): Buffer {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(payload.length);
  return Buffer.concat([length, payload]);
}

/** Takes one output stream apart as it arrives: what was printed, the mark, and what follows it. */
export class Stream {
  readonly #mark: Buffer;
  readonly #printed: Buffer[] = [];
  #printedBytes: number = 0;
  /** The last few bytes, which may be the start of the mark. */
  #tail: Buffer = Buffer.alloc(0);
  #rest: Buffer[] | undefined;
  #restBytes: number = 0;

  constructor(mark: string) {
    this.#mark = Buffer.from(mark);
  }

  add(chunk: Buffer): this {
    if (this.#rest) {
      this.#rest.push(chunk);
      this.#restBytes += chunk.length;
      return this;
    }
    const bytes = Buffer.concat([this.#tail, chunk]);
    const found = bytes.indexOf(this.#mark);
    const end = found >= 0 ? found : Math.max(bytes.length - this.#mark.length, 0);
    if (this.#printedBytes < MAX_PRINTED_BYTES) this.#printed.push(bytes.subarray(0, end));
    this.#printedBytes += end;
    this.#tail = bytes.subarray(end, found >= 0 ? end : undefined);
    if (found < 0) return this;
    this.#rest = [];
    return this.add(bytes.subarray(found + this.#mark.length));
  }

  get isMarked(): boolean {
    return this.#rest !== undefined;
  }

  get printed(): string {
    return Buffer.concat([...this.#printed, this.#tail]).toString();
  }

  /** The frame after the mark, once it is whole. */
  get payload(): Buffer | undefined {
    if (!this.#rest || this.#restBytes < LENGTH_BYTES) return undefined;
    const end = LENGTH_BYTES + Buffer.concat(this.#rest.slice(0, LENGTH_BYTES + 1), LENGTH_BYTES).readUInt32LE();
    return this.#restBytes < end ? undefined : Buffer.concat(this.#rest).subarray(LENGTH_BYTES, end);
  }
}
