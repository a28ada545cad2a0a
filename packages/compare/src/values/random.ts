// Seeded random numbers.

/** Mixes two 32-bit words into one. */
export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 16), 0x2c1b3c6d) + Math.imul(b, 0x9e3779b1) + 0x7f4a7c15;
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

export class Random {
  readonly #seed: number;
  #count: number = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  /** Signed. */
  word(): number {
    return mix(this.#seed, this.#count++);
  }

  fraction(): number {
    return (this.word() >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Both ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)]!;
  }

  /** Unsigned. */
  bigint(bits: number): bigint {
    let value = 0n;
    for (let made = 0; made < bits; made += 32) value = (value << 32n) | BigInt(this.word() >>> 0);
    return BigInt.asUintN(bits, value);
  }
}
