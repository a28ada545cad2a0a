// Random loop nests in C, free of undefined behaviour. Integers that can overflow are unsigned, a divisor is tested
// or made odd, and every index stays within the buffers of driver.c.

/** The element types, in the order of `sizes` in driver.c. */
const TYPES = ["uint8_t", "int8_t", "int16_t", "uint16_t", "uint32_t", "uint64_t", "float", "double"] as const;
type CType = (typeof TYPES)[number];

const isFloat = (type: CType): boolean => type === "float" || type === "double";

/** A seeded source of choices. */
export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  below(limit: number): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  /** Runs one of the choices, each as often as its weight says. */
  weighted<T>(choices: readonly (readonly [number, () => T])[]): T {
    let left = this.below(choices.reduce((sum, [weight]) => sum + weight, 0));
    return choices.find(([weight]) => (left -= weight) < 0)![1]();
  }
}

/** What a statement can name. */
interface Scope {
  readonly counters: readonly string[];
  readonly values: string[];
  /** Variables that it may assign. */
  readonly variables: readonly string[];
}

class Nest {
  readonly #dice: Dice;
  readonly types: CType[];
  /** The type that expressions are computed in. */
  readonly #type: CType;
  readonly #depth: number;
  /** Most nests keep to what can be vectorized, or few would be. */
  readonly #isWild: boolean;
  readonly #results: string[] = [];
  readonly #declarations: string[] = [];
  #names = 0;

  constructor(seed: number) {
    const dice = (this.#dice = new Dice(seed));
    const main = dice.pick([...TYPES, "uint32_t", "float"] as const);
    this.types = [0, 1, 2, 3].map(() => (dice.chance(75) ? main : dice.pick(TYPES)));
    this.#type = isFloat(main) || main === "uint64_t" ? main : "uint32_t";
    this.#depth = dice.pick([1, 1, 1, 1, 2, 2, 2, 2, 3]);
    this.#isWild = dice.chance(25);
  }

  /** The definition of the function. */
  write(name: string): string {
    const body = this.#loop({ counters: [], values: ["x"], variables: [] });
    const pointers = this.types.map((type, index) => `${type} *${"abcd"[index]} = p${index};`).join(" ");
    return [
      `uint64_t NAME(${name})(void *p0, void *p1, void *p2, void *p3, int n, int m, int s) {`,
      `${pointers} ${this.#type} x = s + 2;`,
      ...this.#declarations,
      body,
      `return ${this.#results.map((result) => `BITS(${result}) * ${2 * ++this.#names + 1}u`).join(" + ") || "0"};`,
      "}",
    ].join("\n");
  }

  #name(prefix: string): string {
    return prefix + this.#names++;
  }

  /** A variable that lives through the whole nest, and that is usually part of the result. */
  #carried(start: string, type: string = this.#type): string {
    const name = this.#name("r");
    this.#declarations.push(`${type} ${name} = ${start};`);
    if (this.#dice.chance(85)) this.#results.push(name);
    return name;
  }

  #loop(outer: Scope): string {
    const dice = this.#dice;
    const level = outer.counters.length;
    const i = this.#name("i");
    const usual = ["n", "m", "(m & 7)"][level]!;
    const count = dice.weighted<string>([
      [16, () => usual],
      [1, () => String(dice.pick(level === 0 ? [37, 64, 100] : [5, 40]))],
      [level === 1 ? 1 : 0, () => `(${outer.counters[0]} & 31)`],
      [level === 1 ? 1 : 0, () => `(int)(${this.#integer(outer)} & 7)`],
    ]);
    const head = dice.weighted<string>([
      [10, () => `for (int ${i} = 0; ${i} < ${count}; ${i}++)`],
      [2, () => `for (long ${i} = 1; ${i} <= ${count}; ${i}++)`],
      [2, () => `for (int ${i} = ${count} - 1; ${i} >= 0; ${i}--)`],
      [1, () => `for (int ${i} = s; ${i} < ${count}; ${i} += ${dice.pick([2, 3])})`],
      [1, () => `for (unsigned ${i}u = 0, ${i} = 0; ${i}u != (unsigned)${count}; ${i}u++, ${i} = ${i}u)`],
      [1, () => `for (uint8_t ${i} = 200; ${i} != (uint8_t)(200 + ${count}); ${i}++)`],
    ]);
    // As a long, a counter can go into a negative index, whatever its own type.
    const scope = { ...outer, counters: [...outer.counters, `(long)${i}`], values: [...outer.values] };
    const lines: string[] = [];
    if (level + 1 < this.#depth) {
      const variables = Array.from({ length: dice.pick([0, 1, 1, 1, 2]) }, () => this.#name("v"));
      for (const name of variables) lines.push(`${this.#type} ${name} = ${this.#expression(scope, dice.below(2))};`);
      if (dice.chance(20)) lines.push(this.#statement(scope, 1));
      const inner = this.#loop({ ...scope, values: [...scope.values, ...variables], variables });
      lines.push(dice.chance(12) ? `if (${this.#condition(scope, 1)}) ${inner}` : inner);
      scope.values.push(...variables);
      for (const name of variables) lines.push(this.#keep(scope, name));
    } else {
      for (const name of scope.variables) lines.push(this.#update(scope, name));
      const more = scope.variables.length > 0 ? dice.pick([0, 0, 0, 1]) : dice.pick([1, 1, 2, 2, 3]);
      for (let left = more; left > 0; left--) lines.push(this.#statement(scope, 2));
    }
    if (dice.chance(this.#isWild || level > 0 ? 20 : 4)) {
      const leaves = dice.chance(50) ? `${i} > m + 9` : this.#condition(scope, 1);
      lines.push(`if (${leaves}) ${dice.pick(["break", "break", "break", "return 7"])};`);
      if (dice.chance(50)) lines.push(this.#statement(scope, 0));
    }
    return `${this.#pragma(level)}${head} {\n${lines.join("\n")}\n}`;
  }

  /** With FORCE defined, this makes a loop take a form that would lose on its price. */
  #pragma(level: number): string {
    const dice = this.#dice;
    if (!dice.chance(45)) return "";
    const form = `vectorize_width(${dice.pick([2, 4, 4, 8, 16])}) interleave_count(${dice.pick([1, 1, 2])})`;
    const pragma = dice.weighted([
      [5, () => `clang loop ${form}`],
      [2, () => `clang loop ${form} vectorize_predicate(enable)`],
      [2, () => "clang loop vectorize(enable)"],
      [level + 1 < this.#depth ? 2 : 0, () => `unroll_and_jam(${dice.pick([2, 4])})`],
    ]);
    return `\n#ifdef FORCE\n#pragma ${pragma}\n#endif\n`;
  }

  /** Makes a value count. */
  #keep(scope: Scope, value: string): string {
    if (scope.variables.length > 0 && this.#dice.chance(50)) return `${scope.variables[0]} += ${value};`;
    return this.#dice.chance(85) ? this.#store(scope, value) : `${this.#carried("0")} += ${value};`;
  }

  #update(scope: Scope, name: string): string {
    const dice = this.#dice;
    const value = this.#expression(scope, 2);
    const operator = dice.pick(isFloat(this.#type) ? ["+", "+", "-", "*"] : ["+", "+", "-", "*", "^", "|", "&"]);
    const update = dice.weighted<string>([
      [6, () => `${name} ${operator}= ${value};`],
      [1, () => `${name} = ${name} * ${this.#expression(scope, 0)} + ${value};`],
      [2, () => `{ ${this.#type} t = ${value}; if (t ${dice.pick(["<", ">", ">="])} ${name}) ${name} = t; }`],
    ]);
    return dice.chance(20) ? `if (${this.#condition(scope, 1)}) ${update}` : update;
  }

  #statement(scope: Scope, depth: number): string {
    const dice = this.#dice;
    const i = scope.counters.at(-1)!;
    const value = (): string => this.#expression(scope, 2);
    const branch = (): string => `{ ${this.#statement({ ...scope, values: [...scope.values] }, depth - 1)} }`;
    const define = (text: string): string => {
      const name = this.#name("t");
      scope.values.push(name);
      return `${this.#type} ${name} = ${text};`;
    };
    const carry = (): string => this.#carried(dice.pick(["0", "1", "x"]));
    const nests = depth > 0 ? 1 : 0;
    return dice.weighted<string>([
      [20, () => this.#store(scope, value())],
      [3, () => `${define(value())} ${this.#store(scope, value())}`],
      [6, () => this.#update(scope, carry())],
      [1, () => this.#update(scope, this.#carried("1", isFloat(this.#type) ? "double" : dice.pick(TYPES.slice(0, 6))))],
      [1, () => `${this.#carried("0", "uint64_t")} += ${this.#condition(scope, 1)};`],
      [1, () => `${carry()} = ${value()};`],
      [1, () => `if (${this.#condition(scope, 1)}) ${this.#carried("-1", "long")} = ${dice.pick([i, "3"])};`],
      [5 * nests, () => `if (${this.#condition(scope, 1)}) ${branch()}`],
      [2 * nests, () => `if (${this.#condition(scope, 1)}) ${branch()} else ${branch()}`],
      [
        nests,
        () =>
          `switch (${this.#integer(scope)} & 3) { case 0: ${branch()} break; case 2: ${branch()} default: ${branch()} }`,
      ],
      [2, () => this.#store(scope, `(${carry()} ${dice.pick(["+=", "+=", "-=", "*="])} ${value()})`)],
      [1, () => `${this.#element(0, dice.pick(["0", "s"]))} += ${this.#convert(value(), this.types[0]!)};`],
      [
        2,
        () => {
          const [previous, older, next] = [carry(), carry(), this.#name("t")];
          const [load, store] = [`${this.#type} ${next} = ${value()};`, this.#store(scope, `${previous} - ${older}`)];
          const shift = `${older} = ${dice.pick([previous, next])}; ${previous} = ${next};`;
          return dice.chance(75) ? `${load} ${store} ${shift}` : `${store} ${load} ${shift}`;
        },
      ],
      [
        2,
        () => {
          const [best, where] = [carry(), this.#carried("-1", dice.pick(["int", "long", "uint8_t"]))];
          const test = `t ${dice.pick(["<", ">", "<=", ">="])} ${best}`;
          return `{ ${this.#type} t = ${this.#expression(scope, 1)}; if (${test}) ${best} = t, ${where} = ${i}; }`;
        },
      ],
      [
        2,
        () => {
          const factor = dice.pick([2, 2, 3, 4]);
          const member = (array: number, at: number): string => this.#element(array, `${factor} * ${i} + ${at}`);
          const members = Array.from({ length: factor }, (_, at) => at).filter(() => dice.chance(90));
          const made = (): string => `${this.#from(2, member(2, dice.below(factor)))} + ${this.#expression(scope, 0)}`;
          return members.map((at) => `${member(0, at)} = ${this.#convert(made(), this.types[0]!)};`).join(" ");
        },
      ],
      [
        1,
        () => {
          const name = this.#name("q");
          this.#declarations.push(`${this.types[1]} *${name} = b;`);
          const step = dice.pick(["+= 1", "+= 1", "-= 1", "+= s"]);
          return `AT(${name}, 0) = ${this.#convert(value(), this.types[1]!)}; ${name} ${step};`;
        },
      ],
      [this.#isWild ? 3 : 0, () => `note(${this.#integer(scope)});`],
    ]);
  }

  #element(array: number, index: string): string {
    return `AT(${"abcd"[array]}, ${index})`;
  }

  #store(scope: Scope, value: string): string {
    const array = this.#dice.pick([0, 0, 1]);
    const element = this.#element(array, this.#index(scope, true));
    const isUpdate = this.#dice.chance(25);
    return `${element} ${isUpdate ? "+=" : "="} ${this.#convert(value, this.types[array]!)};`;
  }

  /** A float goes through `whole`, since one that does not fit an integer is undefined. */
  #convert(value: string, to: CType): string {
    return `(${to})${isFloat(this.#type) && !isFloat(to) ? "whole" : ""}(${value})`;
  }

  #from(array: number, element: string): string {
    return `(${this.#type})${isFloat(this.types[array]!) && !isFloat(this.#type) ? "whole" : ""}(${element})`;
  }

  #index(scope: Scope, isStore: boolean): string {
    const dice = this.#dice;
    const { counters } = scope;
    const [i, j] = [counters.at(-1)!, counters.at(-2)];
    const any = dice.pick(counters);
    const wild = this.#isWild ? 3 : isStore ? 0 : 1;
    const index = dice.weighted<string>([
      [j && isStore ? 4 : 24, () => (isStore ? i : any)],
      [3, () => `n - ${any}`],
      [3, () => `${dice.pick([2, 3, 4, -2])} * ${any}`],
      [2, () => `${any} * s`],
      [j ? 10 : 0, () => `${j} * m + ${i}`],
      [j ? 10 : 0, () => `${i} * n + ${j}`],
      [j && !isStore ? 8 : 0, () => `${j} + ${i}`],
      [wild, () => dice.pick(["0", "m"])],
      [wild, () => `(uint8_t)(${any} + 230)`],
      [wild, () => `(unsigned)${any} + (unsigned)m & 0x7fff`],
      [wild, () => `${any} >> 1`],
      [wild, () => `(uint8_t)${this.#integer(scope)}`],
    ]);
    return dice.chance(25)
      ? `(long)(${index}) + ${dice.pick(["1", "-1", "2", "-4", "8", "17", "s", "m", "-n"])}`
      : index;
  }

  #load(scope: Scope, index: string = this.#index(scope, false)): string {
    const array = this.#dice.chance(this.#isWild ? 50 : 88) ? 2 + this.#dice.below(2) : this.#dice.below(2);
    return this.#from(array, this.#element(array, index));
  }

  #integer(scope: Scope): string {
    const value = this.#load(scope, this.#dice.pick(scope.counters));
    return isFloat(this.#type) ? `whole(${value} * 9)` : value;
  }

  #condition(scope: Scope, depth: number): string {
    const dice = this.#dice;
    const value = (): string => this.#expression(scope, depth - 1);
    return dice.weighted<string>([
      [6, () => `${value()} ${dice.pick(["<", ">", "<=", "!="])} ${this.#load(scope)}`],
      [3, () => `(${this.#integer(scope)} & ${dice.pick([1, 3, 31])}) ${dice.pick(["==", "!="])} 0`],
      [2, () => `${dice.pick(scope.counters)} ${dice.pick(["<", ">", "!="])} ${dice.pick(["m", "5", "n - 2"])}`],
      [1, () => "s > 0"],
      [
        depth > 0 ? 2 : 0,
        () => `(${this.#condition(scope, 0)} ${dice.pick(["&&", "||"])} ${this.#condition(scope, 0)})`,
      ],
    ]);
  }

  #expression(scope: Scope, depth: number): string {
    const dice = this.#dice;
    const type = this.#type;
    if (depth <= 0 || dice.chance(15)) {
      return dice.weighted<string>([
        [10, () => this.#load(scope)],
        [3, () => dice.pick(scope.values)],
        [1, () => `(${type})${dice.pick(scope.counters)}`],
        [1, () => `(${type})${dice.below(40)}`],
      ]);
    }
    const part = (): string => this.#expression(scope, depth - 1);
    const suffix = type === "float" ? "f" : "";
    const [float, integer] = isFloat(type) ? [1, 0] : [0, 1];
    return dice.weighted<string>([
      [12, () => `(${part()} ${dice.pick(["+", "+", "-", "*"])} ${part()})`],
      [2, () => `(${this.#condition(scope, 1)} ? ${part()} : ${part()})`],
      [float, () => `(${part()} / ${part()})`],
      [float, () => `__builtin_fabs${suffix}(${part()})`],
      [float, () => `__builtin_fma${suffix}(${part()}, ${part()}, ${part()})`],
      [float, () => `__builtin_floor${suffix}(${part()})`],
      [3 * integer, () => `(${part()} ${dice.pick(["^", "&", "|"])} ${part()})`],
      [2 * integer, () => `(${part()} ${dice.pick([">>", "<<"])} ${dice.pick(["3", `(${part()} & 15)`])})`],
      [integer, () => `(${part()} ${dice.pick(["/", "%"])} ${dice.pick(["9", `(${part()} | 1)`])})`],
      [integer, () => `({ ${type} by = ${part()} & 3; by ? 1000 / by : x; })`],
      [integer, () => `(${type})__builtin_abs((int16_t)${part()} - (int8_t)${part()})`],
      [integer, () => `(${type})pure(${part()})`],
    ]);
  }
}

const PRELUDE = `#include <stdint.h>
#ifdef REFERENCE
void *touch(void *address, int size);
#define NAME(name) reference_##name
#define AT(p, i) (*(__typeof__(p))touch(&(p)[i], sizeof *(p)))
#else
#define NAME(name) name
#define AT(p, i) (p)[i]
#endif
void note(uint32_t);
__attribute__((const, nothrow)) uint32_t pure(uint32_t);
static inline uint32_t whole(double value) { return value > -1e9 && value < 1e9 ? (int32_t)value : 5; }
static inline uint64_t real_bits(double value) {
  uint64_t bits = 1;
  if (value == value) __builtin_memcpy(&bits, &value, 8);
  return bits;
}
#define BITS(value) _Generic(value, float: real_bits(value), double: real_bits(value), default: (uint64_t)(value))
`;

/** A C file with the function `nest_SEED` for each seed, and the table that driver.c reads. */
export function generateNests(seeds: readonly number[]): string {
  const nests = seeds.map((seed) => new Nest(seed));
  const rows = nests.map(
    ({ types }, index) =>
      `{${seeds[index]}, {${types.map((type) => TYPES.indexOf(type)).join()}}, NAME(nest_${seeds[index]})},`,
  );
  return [
    PRELUDE,
    ...nests.map((nest, index) => nest.write(`nest_${seeds[index]}`)),
    "const struct { int seed, types[4]; void *function; } NAME(nests)[] = {",
    ...rows,
    "{0}};\n",
  ].join("\n");
}
