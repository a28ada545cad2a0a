// The kinds of numbers that made-up inputs hold.
import { type Form, isReal } from "../values/form.js";
import type { Random } from "../values/random.js";
import { fromBits, type Integer, ones, quietNaN, type Scalar, Vague, wrap } from "../values/value.js";
import type { Survey } from "./survey.js";

interface Numbers {
  integer(random: Random, bits: number, survey: Survey): Integer;
  real(random: Random, survey: Survey): number;
}

const sign = (random: Random): number => (random.chance(0.5) ? 1 : -1);
const EDGE_REALS = [
  0,
  -0,
  1,
  -1,
  0.5,
  Infinity,
  -Infinity,
  NaN,
  1e-40,
  1e-310,
  1e30,
  3e38,
  -3e38,
  2 ** 31,
  -(2 ** 31),
  255.5,
];

function edgeInteger(random: Random, bits: number): bigint {
  const width = random.chance(0.7) ? bits : random.pick([8, 16, 32, bits >> 1 || 1]);
  const most = ones(width - 1);
  return random.pick([
    most,
    most,
    -most - 1n,
    -most - 1n,
    most - 1n,
    -most,
    most >> 1n,
    most + 1n,
    ones(width),
    -1n,
    0n,
    1n,
  ]);
}

const whole: Numbers = {
  integer: (random) => random.between(0, 4),
  real: (random) => sign(random) * random.between(1, 4),
};
const signed: Numbers = {
  integer: (random) => random.between(-100, 100),
  real: (random) => 20 * random.fraction() - 10,
};
const noisy: Numbers = {
  integer: (random, bits) => random.bigint(bits),
  real: (random) => sign(random) * 2 ** (16 * random.fraction() - 8),
};
const edgy: Numbers = {
  integer: (random, bits) => (random.chance(0.7) ? edgeInteger(random, bits) : random.between(-2, 3)),
  real: (random) => (random.chance(0.3) ? random.pick(EDGE_REALS) : random.between(-2, 2)),
};
const quoted: Numbers = {
  integer: (random, _, { integers }) =>
    integers.length > 0 && random.chance(0.7) ? random.pick(integers) : random.between(0, 16),
  real: (random, { reals }) =>
    (reals.length > 0 ? random.pick(reals) : 0) * random.pick([1, 1, 0.99, 1.01]) + random.pick([0, 0, 1e-7, -1e-7]),
};

function blend(...parts: Numbers[]): Numbers {
  return {
    integer: (random, bits, survey) => random.pick(parts).integer(random, bits, survey),
    real: (random, survey) => random.pick(parts).real(random, survey),
  };
}

/** Small integers get past bounds and counts; the others reach the corners of arithmetic. */
const STYLES = {
  /** Sums and products of these are exact in any order. */
  whole,
  negative: { ...whole, integer: (random) => random.between(-4, -1) },
  signed,
  noisy,
  edgy,
  extreme: {
    integer: edgeInteger,
    real: (random) => random.pick(random.chance(0.5) ? EDGE_REALS : [NaN, Infinity, -Infinity, 0, -0]),
  },
  /** Differences of these are small, though nearly all else overflows. */
  lowest: { ...whole, integer: (random, bits) => -ones(bits - 1) - 1n + BigInt(random.between(0, 1)) },
  highest: { ...whole, integer: (random, bits) => ones(bits - 1) - BigInt(random.between(0, 1)) },
  quoted: blend(quoted, quoted, whole),
  mostlySmall: blend(whole, whole, whole, whole, whole, quoted, noisy, edgy),
  mixed: blend(whole, signed, noisy, edgy, quoted),
  /** For timing. Many calls in place leave these far from overflow and from denormals, which are slow. */
  steady: {
    integer: (random) => random.between(1, 8),
    real: (random) => sign(random) * (0.95 + random.fraction() / 10),
  },
} satisfies Record<string, Numbers>;

export type Style = keyof typeof STYLES;

/** The styles that a check goes through. */
export const CHECKED_STYLES: readonly Style[] = [
  "whole",
  "signed",
  "noisy",
  "edgy",
  "mostlySmall",
  "quoted",
  "extreme",
  "mixed",
];

/** A real number as a `float` or `double` holds it. A NaN that comes in has exact bits. */
export function realValue(form: Form, value: number): Scalar {
  if (Number.isNaN(value)) return new Vague(quietNaN(form));
  return form.kind === "float" ? Math.fround(value) : value;
}

/** The width of the exponent, and of the part of the significand that is stored. */
const LAYOUTS: Record<string, [exponent: number, fraction: number]> = {
  half: [5, 10],
  bfloat: [8, 7],
  x86_fp80: [15, 64],
  fp128: [15, 112],
};

/** A number near 1, of a type that is held as bits. */
function rareReal(form: Form, random: Random): Scalar {
  const [exponent, fraction] = LAYOUTS[form.name] ?? [11, 52];
  const high =
    (BigInt(random.between(0, 1)) << BigInt(exponent)) | (ones(exponent - 1) + BigInt(random.between(-2, 2)));
  const leading = form.name === "x86_fp80" ? 1n << 63n : 0n;
  return fromBits(form, new Vague((high << BigInt(fraction)) | leading | random.bigint(fraction)));
}

/** A scalar that is no pointer. */
export function makeNumber(style: Style, form: Form, random: Random, survey: Survey): Scalar {
  if (isReal(form)) return realValue(form, STYLES[style].real(random, survey));
  if (form.kind === "bits") return rareReal(form, random);
  const value = form.bits === 1 ? random.between(-1, 0) : STYLES[style].integer(random, form.bits, survey);
  return typeof value === "number" && form.bits >= 8 ? value : wrap(form.bits, BigInt(value));
}
