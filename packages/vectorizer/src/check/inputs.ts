// Makes seeded arguments and memory for a function.
import { HEADER, type Input } from "./harness.js";
import type { Subject } from "./program.js";
import { Random } from "./random.js";
import { type Scalar, type Shape, sizeOf } from "./shapes.js";
import { alignTo } from "./survey.js";

/** The kind of numbers that an input holds. An integer that is `"any"` gets random bits. */
export interface Profile {
  integer(random: Random, isArgument: boolean): number | "any";
  real(random: Random): number;
}

const sign = (random: Random): number => (random.chance(0.5) ? 1 : -1);
const EDGE_INTEGERS = [0, 1, -1, 127, 128, 255, -128, 32767, -32768, 2 ** 31 - 1, -(2 ** 31)];
const EDGE_REALS = [0, -0, 1, -1, Infinity, -Infinity, NaN, 1e-40, 1e30];

/** Small integers get past bounds and loop counts; the others reach the corners of arithmetic. */
export const PROFILES = {
  /** Hundreds of calls in place leave these far from overflow and from denormals, which are slow. */
  steady: {
    integer: (random) => random.between(1, 8),
    real: (random) => sign(random) * (0.95 + random.fraction() / 10),
  },
  /** Sums and products of these are exact in any order. */
  whole: { integer: (random) => random.between(0, 4), real: (random) => sign(random) * random.between(1, 4) },
  signed: { integer: (random) => random.between(-100, 100), real: (random) => 20 * random.fraction() - 10 },
  noisy: {
    integer: (random, isArgument) => (isArgument && random.chance(0.7) ? random.between(0, 16) : "any"),
    real: (random) => sign(random) * 2 ** (16 * random.fraction() - 8),
  },
  edgy: {
    integer: (random) => (random.chance(0.3) ? random.pick(EDGE_INTEGERS) : random.between(0, 3)),
    real: (random) => (random.chance(0.15) ? random.pick(EDGE_REALS) : random.between(-2, 2)),
  },
} satisfies Record<string, Profile>;

/** An input, with names for its parts. */
export interface LabelledInput extends Input {
  /** By rising offset. */
  labels: { offset: number; label: string }[];
  /** Which pointers overlap, and how. */
  overlaps: string[];
}

/** The largest page size in use. */
const PAGE_BYTES = 16384;
const MAX_ARENA_BYTES = 16 << 20;
const HEAP_BYTES = 256 << 10;
/** Room on both sides of what is known to be used: much where there is an index, and else enough for an overlap. */
const MARGIN = { openEnded: 2048, closed: 128 };
const BYTE: Scalar = { kind: "integer", bits: 8 };

const scratch = new DataView(new ArrayBuffer(MAX_ARENA_BYTES));

/** The same seed gives the same input. It is valid until the next is made. */
export function makeInput(
  subject: Subject,
  origin: bigint,
  options: { seed: number; profile: Profile; overlap: boolean },
): LabelledInput {
  const { profile } = options;
  const random = new Random(options.seed);
  const labels: LabelledInput["labels"] = [{ offset: 0, label: "the calls to other modules" }];
  const placed = new Map<Shape, number>();
  let end = 0;

  const reserve = (bytes: number): number => {
    const start = alignTo(end, 64);
    if (start + bytes > MAX_ARENA_BYTES) throw new Error(`it needs more than ${MAX_ARENA_BYTES >> 20} MiB of memory`);
    new Uint8Array(scratch.buffer).fill(0, end, start + bytes);
    end = start + bytes;
    return start;
  };
  const writeAddress = (at: number, offset: number): void => scratch.setBigUint64(at, origin + BigInt(offset), true);

  const write = (at: number, scalar: Scalar, owner: string, isArgument: boolean = false): void => {
    if (scalar.kind === "pointer")
      writeAddress(at, place(scalar.target, isArgument ? owner : `what ${owner} refers to`));
    else if (scalar.kind === "integer") writeInteger(at, scalar, profile.integer(random, isArgument), random);
    else if (scalar.kind === "float") scratch.setFloat32(at, profile.real(random), true);
    else scratch.setFloat64(at, profile.real(random), true);
  };

  const fill = (shape: Shape, at: number, margin: number, label: string): void => {
    const element = shape.element ?? shape.fields.values().next().value ?? BYTE;
    const stride = 2 ** Math.ceil(Math.log2(sizeOf(element)));
    for (let offset = -margin; offset + stride <= shape.size + margin; offset += stride)
      write(at + offset, element, label);
    // Pointers go last, so that no wider field spoils them.
    for (const [offset, scalar] of shape.fields) if (scalar.kind !== "pointer") write(at + offset, scalar, label);
    for (const [offset, scalar] of shape.fields) if (scalar.kind === "pointer") write(at + offset, scalar, label);
  };

  const place = (shape: Shape, label: string): number => {
    let at = placed.get(shape);
    if (at !== undefined) return at;
    const margin = shape.isOpenEnded || shape.size === 0 ? MARGIN.openEnded : MARGIN.closed;
    at = alignTo(reserve(shape.size + 2 * margin + shape.alignment) + margin, shape.alignment);
    placed.set(shape, at);
    labels.push({ offset: at, label });
    fill(shape, at, margin, label);
    return at;
  };

  const variables = [...subject.variables].map(([name, shape]) => ({ name, shape, at: subject.offsets.get(name)! }));
  reserve(Math.max(HEADER.size, ...variables.map(({ shape, at }) => at + shape.size)));
  for (const { name, shape, at } of variables) {
    labels.push({ offset: at, label: `@${name}` });
    fill(shape, at, 0, `@${name}`);
  }

  const frame = reserve(subject.frame.size);
  const argumentAt = (offset: number): string => `argument ${subject.frame.params.findLastIndex((at) => at <= offset)}`;
  labels.push({ offset: frame + subject.frame.result, label: "the result" });
  for (const [offset, scalar] of subject.shape.fields) {
    if (offset < subject.frame.result) write(frame + offset, scalar, argumentAt(offset), true);
  }

  const overlaps: string[] = [];
  const targetAt = (offset: number): Shape => (subject.shape.fields.get(offset) as Scalar & { kind: "pointer" }).target;
  const hosts: number[] = [];
  for (const guest of options.overlap ? subject.aliasable : []) {
    const host = random.chance(0.8) ? hosts.find((each) => mayOverlap(targetAt(each), targetAt(guest))) : undefined;
    if (host === undefined) {
      hosts.push(guest);
      continue;
    }
    const shift = shiftBetween(targetAt(host), targetAt(guest), random);
    writeAddress(frame + guest, placed.get(targetAt(host))! + shift);
    overlaps.push(`${argumentAt(guest)} ${shift} bytes from ${argumentAt(host)}`);
  }

  if (subject.allocates) {
    const heap = reserve(HEAP_BYTES);
    labels.push({ offset: heap, label: "the heap" });
    writeAddress(HEADER.heapNext, heap);
    writeAddress(HEADER.heapEnd, end);
  }
  reserve(alignTo(end, PAGE_BYTES) - alignTo(end, 64));
  labels.sort((a, b) => a.offset - b.offset);
  return { memory: new Uint8Array(scratch.buffer, 0, end), frame, labels, overlaps };
}

function writeInteger(at: number, scalar: Scalar & { kind: "integer" }, value: number | "any", random: Random): void {
  const { bits, range } = scalar;
  if (bits === 32 && !range) return scratch.setInt32(at, value === "any" ? random.bits() : value, true);
  if (bits === 8 && !range) return scratch.setInt8(at, value === "any" ? random.bits() : value);
  let whole = value === "any" ? 0n : BigInt(value);
  if (value === "any") for (let made = 0; made < bits; made += 32) whole = (whole << 32n) | BigInt(random.bits());
  if (range) {
    const [start, count] = [range[0], BigInt.asUintN(bits, range[1] - range[0])];
    const distance = BigInt.asUintN(bits, whole - start);
    if (distance >= count) whole = start + (distance % count);
  }
  whole = BigInt.asUintN(bits, whole);
  for (let byte = 0; byte * 8 < bits; byte++, whole >>= 8n) scratch.setUint8(at + byte, Number(whole & 0xffn));
}

/** C's rules on types forbid some overlaps, and the vectorizer may count on that. */
function mayOverlap(a: Shape, b: Shape): boolean {
  return a.tags.size === 0 || b.tags.size === 0 || [...a.tags].some((tag) => b.tags.has(tag));
}

/** Arrays can overlap at any element, and structs only exactly. */
function shiftBetween(host: Shape, guest: Shape, random: Random): number {
  if (host.tags.size > 1 || guest.tags.size > 1) return 0;
  const reach = Math.min(random.pick([1, 3, 8]), Math.floor(MARGIN.closed / guest.alignment));
  return random.between(-reach, reach) * guest.alignment;
}
