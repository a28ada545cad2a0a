// Random C expressions with no undefined behaviour, which come out almost alike in each lane.
import type { Random } from "./random.js";

/** The scalar types, by their names in types.h. */
export const TYPES = ["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "f32", "f64"] as const;
export type Type = (typeof TYPES)[number];

/** The text of an expression in one lane. */
export type Lanes = (lane: number) => string;

/** What expressions can refer to. */
export interface Scope {
  random: Random;
  lanes: number;
  /** The chance that a lane departs from the others at any one node. */
  noise: number;
  arrays: { name: string; type: Type }[];
  /** Earlier groups of values, one for each lane. */
  groups: { type: Type; at: Lanes }[];
  /** Numbers from 0 to 8 that are known only at run time. */
  indices: string[];
}

type Form = (x: string, y: string, z: string, lane: number) => string;

/** Whether a type is `f32` or `f64`. */
export const isFloat = (type: Type): boolean => type.startsWith("f");

/** The numbers below `count`. */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A copy in random order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  return items
    .map((item) => ({ item, key: random.bits() }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** A float out of an integer's range would be undefined, so it is bounded first. */
export function convert(text: string, from: Type, to: Type): string {
  if (from === to) return text;
  return isFloat(from) && !isFloat(to) ? `(${to})bound_${from}(${text})` : `(${to})${text}`;
}

/** Which element each lane takes. */
export function indexPattern({ random, lanes, indices }: Scope, isStore: boolean = false): Lanes {
  const start = random.pick([0, 0, 0, 0, 1, 2, 4, lanes]);
  const base = random.chance(0.15) ? `${random.pick(indices)} + ` : "";
  const order = shuffled(random, range(lanes));
  const gap = random.between(1, lanes);
  const forward = (lane: number): number => lane;
  const rare = [
    (lane: number): number => lanes - 1 - lane,
    (lane: number): number => order[lane]!,
    (lane: number): number => lane + Number(lane >= gap),
    (lane: number): number => 2 * lane,
    (lane: number): number => lane ^ 1,
    (lane: number): number => (lane + 1) % lanes,
    (lane: number): number => lane >> 1,
    (lane: number): number => lane % 2,
    (): number => 0,
  ];
  const pattern = random.chance(isStore ? 0.8 : 0.6) ? forward : random.pick(rare);
  return (lane) => `${base}${start + pattern(lane)}`;
}

/** One number for all lanes, or one for each. */
function numbers({ random, lanes }: Scope, draw: () => number): (lane: number) => number {
  const drawn = range(random.chance(0.5) ? 1 : lanes).map(draw);
  return (lane) => drawn[lane % drawn.length]!;
}

function leaf(scope: Scope, type: Type): Lanes {
  const { random, arrays, groups, lanes } = scope;
  const choice = random.fraction();
  if (choice < 0.1) {
    const name = random.pick(["s", "t"]);
    return () => convert(name, arrays[0]!.type, type);
  }
  if (choice < 0.2) {
    const value = numbers(scope, () =>
      isFloat(type) ? random.between(-8, 8) / 4 : random.pick([0, 1, 2, 3, 7, 100, 255, -1, -5]),
    );
    return (lane) => `(${type})${value(lane)}`;
  }
  if (choice < 0.4 && groups.length > 0) {
    const group = random.pick(groups);
    const turn = random.pick([0, 0, 1]);
    return (lane) => convert(group.at((lane + turn) % lanes), group.type, type);
  }
  const alike = arrays.filter((array) => array.type === type);
  const array = random.pick(alike.length > 0 && random.chance(0.8) ? alike : arrays);
  const index = indexPattern(scope);
  return (lane) => convert(`${array.name}[${index(lane)}]`, array.type, type);
}

/** Each family holds forms that lanes may mix. */
function families(scope: Scope, type: Type): Form[][] {
  const { random } = scope;
  const infix =
    (operator: string, cast: string = ""): Form =>
    (x, y) =>
      `${cast}${x} ${operator} ${cast}${y}`;
  const call =
    (name: string, count: number): Form =>
    (x, y, z) =>
      `${name}(${[x, y, z].slice(0, count).join(", ")})`;
  const comparisons = ["<", "<=", ">", ">=", "==", "!="];
  const shared = [
    [call(`min_${type}`, 2), call(`max_${type}`, 2)],
    comparisons.map(
      (operator): Form =>
        (x, y, z) =>
          `pick_${type}(${x} ${operator} ${y}, ${z}, ${y})`,
    ),
    comparisons.map((operator) => infix(operator)),
  ];
  if (isFloat(type)) {
    const builtin = (name: string): string => `__builtin_${name}${type === "f32" ? "f" : ""}`;
    const arithmetic = [infix("+"), infix("-"), infix("*")];
    return [
      ...shared,
      ...range(6).map(() => arithmetic),
      [
        (x, y, z) => `${x} * ${y} + ${z}`,
        (x, y, z) => `${x} * ${y} - ${z}`,
        (x, y, z) => `${z} - ${x} * ${y}`,
        infix("*"),
      ],
      [call(builtin("fma"), 3), (x, y, z) => `${x} * ${y} + ${z}`],
      [(x, y) => `${x} / (${builtin("fabs")}(${y}) + 1)`, infix("*")],
      [
        (x) => `-${x}`,
        call(builtin("fabs"), 1),
        call(builtin("floor"), 1),
        (x) => `${builtin("sqrt")}(${builtin("fabs")}(${x}))`,
      ],
      // Either of two zeros may be the least, so the sign is taken off.
      ["fmin", "fmax"].map(
        (name): Form =>
          (x, y) =>
            `${builtin(name)}(${x}, ${y}) + 0`,
      ),
    ];
  }
  const bits = Number(type.slice(1));
  const unsigned = bits === 64 ? "(u64)" : "(u32)";
  // Narrow operands cannot overflow an int, and so give `nsw`.
  const arithmetic = [
    infix("+", bits < 32 ? "" : unsigned),
    infix("-", bits < 32 ? "" : unsigned),
    infix("*", bits < 16 ? "" : unsigned),
  ];
  const amount = numbers(scope, () => random.between(0, bits - 1));
  const divisor = numbers(scope, () => random.pick([1, 2, 3, 4, 7, 16]));
  return [
    ...shared,
    ...range(4).map(() => arithmetic),
    [infix("&"), infix("|"), infix("^"), (x) => `~${x}`],
    [infix("^"), arithmetic[0]!],
    [
      (x, _y, _z, lane) => `${unsigned}${x} << ${amount(lane)}`,
      (x, _y, _z, lane) => `${x} >> ${amount(lane)}`,
      arithmetic[2]!,
    ],
    [(x, y) => `${unsigned}${x} << (${y} & ${bits - 1})`, (x, y) => `${x} >> (${y} & ${bits - 1})`],
    [
      (x, _y, _z, lane) => `${x} / ${divisor(lane)}`,
      (x, _y, _z, lane) => `${x} % ${divisor(lane)}`,
      (x, y) => `${x} / ((${y} & 15) + 1)`,
    ],
    [(x, _y, _z, lane) => `__builtin_rotateleft${bits}(${x}, ${amount(lane)})`, call("__builtin_popcountll", 1)],
    [
      (x, y, z, lane) => `((i16)${x} * (u8)${y} + (i8)${z}) >> ${amount(lane) % 16}`,
      (x, y) => `__builtin_abs((i16)${x} - (i16)${y})`,
    ],
    [(x, y) => `((u8)${x} + (u8)${y} + 1) >> 1`, (x, y) => `min_i32(max_i32((i16)${x} + (i16)${y}, 0), 255)`],
  ];
}

/** A tree of the given type. A lane may swap operands, change or skip an operation, or be something else. */
export function expression(scope: Scope, type: Type, depth: number): Lanes {
  const { random, lanes, noise } = scope;
  if (depth === 0 || random.chance(0.1)) return leaf(scope, type);
  if (random.chance(0.1)) {
    const from = random.pick(TYPES);
    const inner = expression(scope, from, depth - 1);
    return (lane) => convert(inner(lane), from, type);
  }
  const family = random.pick(families(scope, type));
  const [even, other] = [random.pick(family), random.pick(family)];
  const odd = random.chance(0.2) ? other : even;
  const operands = [depth - 1, random.between(0, depth - 1), 0].map((each) => expression(scope, type, each));
  const texts = range(lanes).map((lane) => {
    let [x, y, z] = operands.map((operand) => operand(lane)) as [string, string, string];
    if (random.chance(2 * noise)) [x, y] = [y, x];
    if (random.chance(noise / 2)) return x;
    if (random.chance(noise / 2)) y = leaf(scope, type)(lane);
    if (random.chance(noise / 4)) z = x = `opaque_${type}(${x})`;
    const form = random.chance(noise) ? random.pick(family) : lane % 2 === 0 ? even : odd;
    return `(${type})(${form(x, y, z, lane)})`;
  });
  return (lane) => texts[lane]!;
}
