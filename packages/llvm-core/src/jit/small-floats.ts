// The two 16-bit floating-point formats, which Node 20 can neither read nor write.

const FRACTION_BITS = { half: 10, bfloat: 7 };

type Format = keyof typeof FRACTION_BITS;

function parameters(format: Format): { one: number; infinity: number; minExponent: number } {
  const one = 2 ** FRACTION_BITS[format];
  return { one, infinity: 0x8000 - one, minExponent: 2 - 2 ** (14 - FRACTION_BITS[format]) };
}

export function fromSmallFloat(format: Format, bits: number): number {
  const { one, infinity, minExponent } = parameters(format);
  const sign = bits & 0x8000 ? -1 : 1;
  const magnitude = bits & 0x7fff;
  if (magnitude >= infinity) return magnitude === infinity ? sign * Infinity : NaN;
  const steps = Math.max(Math.floor(magnitude / one) - 1, 0);
  return sign * (magnitude / one - steps) * 2 ** (minExponent + steps);
}

/** Rounds to the nearest value, and a tie to the even one. */
export function toSmallFloat(format: Format, value: number): number {
  const { one, infinity, minExponent } = parameters(format);
  if (Number.isNaN(value)) return infinity + one / 2;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const magnitude = Math.min(Math.abs(value), 2 ** 200);
  // The logarithm errs only next to a power of two, where both exponents round to the same bits.
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), minExponent);
  const exact = (magnitude / 2 ** exponent) * one;
  const significand = exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact);
  return sign + Math.min((exponent - minExponent) * one + significand, infinity);
}
