// The process that times compiled code. The versions take turns, so that whatever else the machine does hits all alike.
import * as llvm from "@llvm-ts/llvm-core";
import { libc, serve } from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import { DRIVER, prepare } from "./prepare.js";
import type { Race, Segment } from "./protocol.js";

/** No 32-bit index into the arena reaches past this much unmapped memory on either side. */
const FENCE_BYTES = 2 ** 35;
const MAP_PRIVATE_ANONYMOUS = process.platform === "darwin" ? 0x1002 : 0x22;
const PROT_READ_WRITE = 3;
/** A burst is at least this long, so that the clock and the call into native code hardly count. */
const BURST_NANOSECONDS = 40_000;
const [MIN_TURNS, MAX_TURNS] = [9, 100_000];

/** Memory with nothing near it, so that a stray access ends this process and does not spoil it. */
function openArena(size: number): Disposable & { origin: number } {
  const span = 2 * FENCE_BYTES + size;
  const mmap = sys.functionAt(libc("mmap"), "int64", ["address", "address", "int32", "int32", "int32", "int64"]);
  const start = Number(mmap(0, span, 0, MAP_PRIVATE_ANONYMOUS, -1, 0));
  const protect = sys.functionAt(libc("mprotect"), "int32", ["address", "address", "int32"]);
  if (start === -1 || protect(start + FENCE_BYTES, size, PROT_READ_WRITE) !== 0)
    throw new Error("the system gave no memory for it");
  const unmap = sys.functionAt(libc("munmap"), "int32", ["address", "address"]);
  return { origin: start + FENCE_BYTES, [Symbol.dispose]: () => void unmap(start, span) };
}

/** How many of a segment's real numbers are denormal, infinite or NaN. */
function countSlowReals(bytes: Uint8Array, { realSize }: Segment): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let count = 0;
  for (let at = 0; at + realSize <= bytes.length; at += realSize) {
    const size = Math.abs(realSize === 4 ? view.getFloat32(at, true) : view.getFloat64(at, true));
    if (size !== 0 && !(size >= (realSize === 4 ? 2 ** -100 : 2 ** -900) && size < Infinity)) count++;
  }
  return count;
}

class Runner {
  readonly #call: (calls: number) => void;
  readonly #places: { address: number; segment: Segment }[];
  readonly #copy = sys.functionAt(libc("memcpy"), "address", ["address", "pointer", "address"]);

  constructor(jit: llvm.JIT, bitcode: Uint8Array, race: Race, origin: number) {
    using context = new llvm.Context();
    const module = context.parseModule(bitcode, { trusted: true });
    prepare(module, race, origin, jit.target);
    const unit = jit.addModule(module, { isolated: true });
    this.#call = unit.getFunction(DRIVER);
    this.#places = race.segments.flatMap((segment) => {
      const { variable, at, bytes } = segment;
      if (variable === undefined) return [{ address: origin + at, segment }];
      const global = unit.has(variable) ? unit.getGlobal(variable) : undefined;
      return global && !global.isConstant && at >= 0 && at + bytes.length <= global.size
        ? [{ address: Number(global.address) + at, segment }]
        : [];
    });
  }

  /** Puts the input back, and gives the nanoseconds of so many calls in a row. */
  burst(calls: number): number {
    for (const { address, segment } of this.#places) this.#copy(address, segment.bytes, segment.bytes.length);
    const start = process.hrtime.bigint();
    this.#call(calls);
    return Number(process.hrtime.bigint() - start);
  }

  slowReals(): number {
    const reals = this.#places.filter(({ segment }) => segment.realSize > 0);
    return reals.reduce(
      (sum, { address, segment }) => sum + countSlowReals(sys.readBytes(address, segment.bytes.length), segment),
      0,
    );
  }
}

/** The most calls in a row that are short, and that do not drive numbers that are changed in place to the slow ones. */
function chooseBurst(runners: readonly Runner[], limit: number): number {
  // The first call pays for linking and for page faults.
  for (const runner of runners) runner.burst(1);
  const slowReals = runners[0]!.slowReals();
  let calls = 1;
  while (
    2 * calls <= limit &&
    Math.min(...runners.map((runner) => Math.min(runner.burst(calls), runner.burst(calls)))) < BURST_NANOSECONDS
  ) {
    runners[0]!.burst(2 * calls);
    if (runners[0]!.slowReals() > slowReals) break;
    calls *= 2;
  }
  return calls;
}

export const timer = serve({
  /** For each version, the nanoseconds of one call in each turn. */
  race(race: Race): number[][] {
    using arena = openArena(race.arenaBytes);
    using jit = new llvm.JIT();
    for (const { bytes, pointers } of race.segments) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      for (const at of pointers) view.setBigInt64(at, view.getBigInt64(at, true) + BigInt(arena.origin), true);
    }
    const runners = race.modules.map((bitcode) => new Runner(jit, bitcode, race, arena.origin));
    const calls = chooseBurst(runners, race.burst);
    const samples = runners.map((): number[] => []);
    let overhead = Infinity;
    const end = performance.now() + race.milliseconds;
    for (let turn = 0; turn < MIN_TURNS || (turn < MAX_TURNS && performance.now() < end); turn++) {
      for (let place = 0; place < runners.length; place++) {
        const index = (turn + place) % runners.length;
        samples[index]!.push(runners[index]!.burst(calls));
      }
      if (turn < 64) overhead = Math.min(overhead, runners[0]!.burst(0));
    }
    return samples.map((each) => each.map((sample) => Math.max(sample - overhead, 1) / calls));
  },
});
