// Stubs: functions that jump to an address kept in memory. Units call each other through them, so that a definition
// can be replaced or removed under its callers. They touch no register that any calling convention gives a meaning.
import * as sys from "@llvm-ts/llvm-sys";
import { UnsupportedError } from "../support/errors.js";
import type { Session } from "./session.js";

export interface Stub {
  readonly address: sys.Address;
  /** Makes calls go to `target` from now on. */
  point(target: sys.Address | bigint): void;
}

const STUB_BYTES = 32;
const BLOCK_STUBS = 128;

/** The assembly of a jump to the address that is stored at `cell`. `$$` is a dollar sign. */
const JUMPS: Record<string, (cell: bigint) => string[]> = {
  x64: (cell) => [`movabsq $$${cell}, %r11`, "jmpq *(%r11)"],
  arm64: (cell) => [
    ...[0n, 16n, 32n, 48n].map(
      (shift) => `${shift ? "movk" : "movz"} x16, #${(cell >> shift) & 0xffffn}, lsl #${shift}`,
    ),
    "ldr x16, [x16]",
    "br x16",
  ],
};

export function assertSupportedHost(): void {
  if (!JUMPS[process.arch])
    throw new UnsupportedError(`the JIT runs on x64 and arm64, but this machine is ${process.arch}.`);
}

/** IR for a run of stubs, one for each of the 8-byte cells from `cells` on. */
export function stubBlock(architecture: string, cells: sys.Address): string {
  const lines = Array.from({ length: BLOCK_STUBS }, (_, index) => [
    ...JUMPS[architecture]!(BigInt(cells + index * 8)),
    `.balign ${STUB_BYTES}`,
  ]);
  return `define void @entry() naked nounwind align ${STUB_BYTES} {
    call void asm sideeffect "${lines.flat().join("\\0A")}", ""()
    unreachable
  }`;
}

/** Makes a block of stubs, which last as long as the session. */
export function createStubs(session: Session): Stub[] {
  const cells = sys.allocate(BLOCK_STUBS * 8);
  session.cleanups.add(() => sys.free(cells));
  const code = session.load("the JIT's stubs", stubBlock(process.arch, cells));
  return Array.from({ length: BLOCK_STUBS }, (_, index) => ({
    address: code + index * STUB_BYTES,
    point: (target) => sys.writeBytes(cells + index * 8, BigUint64Array.of(BigInt(target))),
  }));
}
