// A seeded generator of C kernels that tempt a vectorizer, with the traps that should stop it.
import { Random } from "./random.js";
import {
  convert,
  expression,
  indexPattern,
  isFloat,
  type Lanes,
  range,
  type Scope,
  shuffled,
  type Type,
  TYPES,
} from "./expressions.js";

/** One function, `T name(T *d, A *a, B *b, T s, T t, int n)`. */
export interface Kernel {
  name: string;
  source: string;
  /** Its line in the table of driver.c. */
  entry: string;
}

/** Writes statements into a kernel whose values have one type. */
class Body {
  readonly lines: string[] = [];
  #names: number = 0;

  constructor(
    readonly scope: Scope,
    readonly type: Type,
    /** The chance of a trap after each statement. */
    readonly danger: number,
  ) {}

  /** Adds a statement for each lane, perhaps out of order, and with traps between them. */
  eachLane(statement: Lanes): void {
    const { random, lanes } = this.scope;
    for (const lane of random.chance(0.2) ? shuffled(random, range(lanes)) : range(lanes)) {
      this.lines.push(statement(lane));
      if (random.chance(this.danger)) this.lines.push(this.#trap());
    }
  }

  expression(): Lanes {
    return expression(this.scope, this.type, this.scope.random.pick([0, 1, 1, 2, 2, 3]));
  }

  /** Declares a variable for each lane. Later expressions may use them, and so may the result. */
  group(): Lanes {
    const { random, lanes, groups } = this.scope;
    const [name, value] = [`x${this.#names++}`, this.expression()];
    const at: Lanes = (lane) => `${name}_${lane}`;
    this.eachLane((lane) => `${this.type} ${at(lane)} = ${value(lane)};`);
    groups.push({ type: this.type, at });
    while (random.chance(0.25)) this.lines.push(this.use(at(random.between(0, lanes - 1))));
    return at;
  }

  store(value: Lanes): void {
    const index = indexPattern(this.scope, true);
    const array = this.scope.random.pick(this.scope.arrays.filter(({ type }) => type === this.type));
    const name = this.scope.random.chance(0.8) ? "d" : array.name;
    this.eachLane((lane) => `${name}[${index(lane)}] = ${value(lane)};`);
  }

  /** Makes the result depend on a value. */
  use(value: string): string {
    return isFloat(this.type) ? `r -= ${value};` : `r = (u64)r * 3 + ${value};`;
  }

  #trap(): string {
    const { random, lanes, arrays, indices } = this.scope;
    const { name, type } = random.pick(arrays);
    const element = `${name}[${random.chance(0.2) ? random.pick(indices) : random.between(0, lanes)}]`;
    return random.pick([
      `observe_${type}(${name});`,
      `disturb_${type}(&${element});`,
      this.use(convert(`peek_${type}(&${element})`, type, this.type)),
      `*(volatile ${type} *)&${element} = 5;`,
      this.use(convert(`*(volatile ${type} *)&${element}`, type, this.type)),
      `${element} = ${random.between(0, 9)};`,
      this.use(convert(element, type, this.type)),
      isFloat(type) ? `__builtin_memset(&${element}, 0, 2 * sizeof *${name});` : `((u8 *)&${element})[1] ^= 1;`,
      `if (n == ${random.between(0, 8)}) return r;`,
      "__atomic_thread_fence(__ATOMIC_SEQ_CST);",
    ]);
  }
}

function reduction(body: Body): void {
  const { scope, type, lines } = body;
  const { random, lanes } = scope;
  const mayReorder = isFloat(type) && random.chance(0.6);
  // Small whole numbers add up to the same in any order.
  const bytes = expression(scope, "i8", 1);
  const value: Lanes = mayReorder
    ? (lane) => `(${type})${bytes(lane)}`
    : random.chance(0.3)
      ? body.group()
      : body.expression();
  const operators = isFloat(type) ? ["+", "+", "-"] : ["+", "+", "+", "-", "*", "^", "|", "&", "min", "max"];
  const usual = random.pick(operators);
  const combine = (x: string, y: string): string => {
    const operator = random.chance(scope.noise / 2) ? random.pick(operators) : usual;
    if (operator.length > 1) return `${operator}_${type}(${x}, ${y})`;
    return isFloat(type)
      ? `(${x} ${operator} ${y})`
      : `(${type})((${type.endsWith("64") ? "u64" : "u32"})${x} ${operator} ${y})`;
  };
  const tree = (terms: string[]): string => {
    if (terms.length === 1) return terms[0]!;
    const cut = random.chance(0.7) ? terms.length - 1 : random.between(1, terms.length - 1);
    return combine(tree(terms.slice(0, cut)), tree(terms.slice(cut)));
  };
  const terms = range(lanes).map(value);
  const cut = random.chance(0.2) ? random.between(1, lanes - 1) : 0;
  lines.push("{", `${type} part = 0, all;`, "{");
  if (mayReorder) lines.push("#pragma clang fp reassociate(on)");
  if (cut > 0) lines.push(`part = ${tree(terms.slice(0, cut))};`);
  lines.push(
    `all = ${tree([...(cut > 0 ? ["part"] : []), ...terms.slice(cut)])};`,
    "}",
    body.use("all"),
    body.use("part"),
    "}",
  );
}

function loop(body: Body): void {
  const { scope, type, lines } = body;
  const at = body.group();
  lines.push("#pragma clang loop unroll(disable)", "for (int i = 0; i < n; i++) {");
  scope.indices.push("i", "i");
  const step = body.expression();
  const next: Lanes = (lane) =>
    isFloat(type) ? `${at(lane)} / 2 + ${step(lane)}` : `(u64)${at(lane)} + ${step(lane)}`;
  if (scope.random.chance(0.5)) {
    body.eachLane((lane) => `${type} next${lane} = ${next(lane)};`);
    body.eachLane((lane) => `${at(lane)} = next${lane};`);
  } else body.eachLane((lane) => `${at(lane)} = ${next(lane)};`);
  if (scope.random.chance(0.3)) body.store(at);
  scope.indices.length -= 2;
  lines.push("}");
  body.store(at);
}

function branch(body: Body): void {
  const at = body.group();
  for (const opening of ["if (n & 1) {", "else if (n > 3) {"].slice(0, body.scope.random.between(1, 2))) {
    const value = body.expression();
    body.lines.push(opening);
    body.eachLane((lane) => `${at(lane)} = ${value(lane)};`);
    body.lines.push("}");
  }
  body.store(at);
}

function vector(body: Body): void {
  const { scope, type, lines } = body;
  const width = 2 ** Math.floor(Math.log2(scope.lanes));
  const value = body.expression();
  const start = scope.random.chance(0.5) ? "{0}" : `*(vector *)a`;
  const filled = shuffled(scope.random, range(width)).slice(scope.random.pick([0, 0, 1]));
  lines.push(
    "{",
    `typedef ${type} vector __attribute__((vector_size(${width} * sizeof(${type})), aligned(1), may_alias));`,
  );
  lines.push(
    `vector v = ${scope.arrays[1]!.type === type ? start : "{0}"};`,
    ...filled.map((lane) => `v[${lane}] = ${value(lane)};`),
  );
  lines.push("*(vector *)d = v;", "}");
}

/** Indices that are loaded, offset and stored as a vector, and then used to read a table. */
function lookup(body: Body): void {
  const { scope, type, lines } = body;
  const { random, lanes, arrays } = scope;
  const { name, type: from } = random.pick(arrays);
  const [source, turn, step] = [indexPattern(scope), indexPattern({ ...scope, indices: ["0"] }), random.between(1, 7)];
  const wide = random.pick(["i32", "i32", "i64", "u32"]);
  lines.push("{");
  for (const lane of range(lanes))
    lines.push(`${wide} k${lane} = ${convert(`${name}[${source(lane)}]`, from, "i32")} & 7;`);
  const partner = (lane: number): number => parseInt(turn(lane).split(" ").at(-1)!) % lanes;
  for (const lane of range(lanes)) lines.push(`${wide} j${lane} = k${partner(lane)} + ${step};`);
  if (random.chance(0.8)) body.eachLane((lane) => `global_${wide}[${lane + 24}] = j${lane};`);
  // Neighbouring lanes that count from one loaded value, by different routes, look like one vector load.
  const pivot = random.between(0, lanes - 1);
  const indices = range(lanes).map((lane) =>
    random.pick([`j${lane}`, `j${pivot}`, `j${pivot} + ${lane % 4}`, `k${partner(pivot)} + ${lane % 8}`]),
  );
  body.store((lane) => `global_${type}[${indices[lane]}]`);
  lines.push("}");
}

const PARTS: ((body: Body) => void)[] = [
  (body) => body.store(body.expression()),
  (body) => body.store(body.expression()),
  (body) => body.store(body.group()),
  (body) => body.store(body.group()),
  (body) => body.store(body.group()),
  reduction,
  reduction,
  loop,
  branch,
  vector,
  lookup,
  lookup,
];

/** The same seed always gives the same kernel. */
export function generateKernel(seed: number): Kernel {
  const random = new Random(seed);
  const type = random.pick([...TYPES, "f32", "f32", "f64", "i32", "u32"] as const);
  const [a, b] = range(2).map(() => (random.chance(0.7) ? type : random.pick(TYPES))) as [Type, Type];
  const arrays = [
    { name: "d", type },
    { name: "a", type: a },
    { name: "b", type: b },
  ];
  if (random.chance(0.15)) arrays.push({ name: `global_${type}`, type });
  const lanes = random.pick([2, 2, 3, 4, 4, 4, 4, 5, 6, 7, 8, 8, 9, 12, 16]);
  const scope = { random, lanes, noise: random.pick([0, 0, 0.05, 0.1, 0.25]), arrays, groups: [], indices: ["n"] };
  const body = new Body(scope, type, random.pick([0, 0, 0.3, 1]) / lanes);
  for (let parts = random.pick([1, 1, 2, 3]); parts > 0; parts--) random.pick(PARTS)(body);

  const name = `kernel${seed}`;
  const isRestrict = random.chance(0.4);
  const head = `${type} ${name}(${type} *${isRestrict ? "restrict " : ""}d, ${a} *a, ${b} *b, ${type} s, ${type} t, int n)`;
  // Nothing promises a caller's `n`, and an index must stay in bounds.
  const source = [`${head} {`, `${type} r = 0;`, "n = (u32)n % 9;", ...body.lines, "return r;"].join("\n  ");
  return { name, source: `${source}\n}\n`, entry: `KERNEL(${name}, ${type}, ${a}, ${b}, ${Number(isRestrict)})` };
}
