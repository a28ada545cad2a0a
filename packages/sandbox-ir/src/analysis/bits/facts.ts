// What is known of an integer: some of its bits, and its bounds read as unsigned and as signed. Facts hold for each lane
// that is not poison. Every one is made by `facts`, which lets each of the three sharpen the others.

export interface Facts {
  readonly width: number;
  readonly zero: bigint;
  readonly one: bigint;
  readonly umin: bigint;
  readonly umax: bigint;
  readonly smin: bigint;
  readonly smax: bigint;
}

export const least = (...all: bigint[]): bigint => all.reduce((one, other) => (other < one ? other : one));
export const most = (...all: bigint[]): bigint => all.reduce((one, other) => (other > one ? other : one));

/** The lowest `count` bits. */
export function ones(count: number): bigint {
  return (1n << BigInt(count)) - 1n;
}

export function bitLength(value: bigint): number {
  return value === 0n ? 0 : value.toString(2).length;
}

/** How many of the lowest bits of `bits`, which is not negative, are set. */
export function trailingOnes(bits: bigint): number {
  return bitLength(bits ^ (bits + 1n)) - 1;
}

export function unknown(width: number): Facts {
  return { width, zero: 0n, one: 0n, umin: 0n, umax: ones(width), smin: ~ones(width - 1), smax: ones(width - 1) };
}

/** Facts from any that are given, which may reach past the width. Where they contradict, the value is always poison. */
export function facts(width: number, given: Partial<Facts>): Facts {
  const all = unknown(width);
  const [mask, sign] = [all.umax, -all.smin];
  let [zero, one] = [(given.zero ?? 0n) & mask, (given.one ?? 0n) & mask];
  let { umin = 0n, umax = mask, smin = all.smin, smax = all.smax } = given;
  for (let round = 0; round < 2; round++) {
    [umin, umax] = [most(umin, one), least(umax, mask & ~zero)];
    smin = most(smin, BigInt.asIntN(width, one | (sign & ~zero)));
    smax = least(smax, BigInt.asIntN(width, ~zero & ~(sign & ~one)));
    if (smin >= 0n || umax < sign) [smin, smax] = [umin, umax] = [most(umin, smin), least(umax, smax)];
    else if (smax < 0n || umin >= sign) {
      [umin, umax] = [most(umin, smin + 2n * sign), least(umax, smax + 2n * sign)];
      [smin, smax] = [umin - 2n * sign, umax - 2n * sign];
    }
    if (umin > umax || smin > smax) return all;
    const shared = mask & ~ones(bitLength(umin ^ umax));
    [zero, one] = [zero | (shared & ~umin), one | (shared & umin)];
    if ((zero & one) !== 0n) return all;
  }
  return { width, zero, one, umin, umax, smin, smax };
}

export function exactly(width: number, value: bigint): Facts {
  return facts(width, { zero: ~value, one: value });
}

/** What holds of a value that is one of these. */
export function either(first: Facts, ...others: Facts[]): Facts {
  return others.reduce(
    (a, b) => ({
      width: a.width,
      zero: a.zero & b.zero,
      one: a.one & b.one,
      umin: least(a.umin, b.umin),
      umax: most(a.umax, b.umax),
      smin: least(a.smin, b.smin),
      smax: most(a.smax, b.smax),
    }),
    first,
  );
}

/** What holds of a value of which all of these do. */
export function both(a: Facts, ...others: Partial<Facts>[]): Facts {
  const all = [a, ...others];
  const each = (key: keyof Omit<Facts, "width">): bigint[] => all.flatMap((known) => known[key] ?? []);
  const union = (key: "zero" | "one"): bigint => each(key).reduce((one, other) => one | other);
  return facts(a.width, {
    zero: union("zero"),
    one: union("one"),
    umin: most(...each("umin")),
    umax: least(...each("umax")),
    smin: most(...each("smin")),
    smax: least(...each("smax")),
  });
}

/** The bounds of the integers from `min` to `max`, once they are cut to a width. */
export function wrapped(width: number, min: bigint, max: bigint): Partial<Facts> {
  const [umin, smin] = [BigInt.asUintN(width, min), BigInt.asIntN(width, min)];
  const [umax, smax] = [umin + max - min, smin + max - min];
  return { ...(umax <= ones(width) && { umin, umax }), ...(smax <= ones(width - 1) && { smin, smax }) };
}

/** How many of the highest bits are the same; at least 1. */
export function signBitsOf({ width, smin, smax }: Facts): number {
  return width - bitLength(most(~smin, smax));
}
