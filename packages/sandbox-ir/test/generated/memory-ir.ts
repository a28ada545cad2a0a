// Random functions that access memory, with odd types, layouts, address spaces and linkages. Each comes in two forms:
// over its integer arguments, and with every index and choice fixed as one input would fix it. No flag makes poison on
// that input, so what holds for the first form must hold for the second.
import type { Dice } from "../model/edits.js";

const HEADERS = [
  "",
  'target triple = "i686-unknown-linux-gnu"',
  'target datalayout = "e-i64:64-i128:128-f80:128-p1:32:32-p2:16:16"',
  'target datalayout = "E-p:32:32-p1:64:64:64:32-p2:128:128:128:48-i8:8:32-i32:16-i64:32-f80:32-a:32-v96:32"',
  'target datalayout = "e-p:64:64:64:24-p1:24:32-i1:16-i16:32-i24:8-f16:64-v24:8-v32:8"',
];
const SCALARS = ["i1", "i8", "i16", "i17", "i24", "i32", "i64", "i128", "half", "x86_fp80", "ptr", "ptr addrspace(1)"];
// prettier-ignore
const LINKAGES = [
  "", "", "internal", "private", "weak", "linkonce", "weak_odr", "linkonce_odr", "available_externally", "common",
  "external", "extern_weak", "hidden", "protected", "dso_local",
];
const ALIAS_LINKAGES = ["", "internal", "weak", "linkonce_odr", "hidden", "dso_local"];
/** LLVM follows only six steps from a pointer to its object. */
const MAX_DEPTH = 4;

interface Shape {
  readonly text: string;
  readonly members?: readonly Shape[];
  readonly isStruct?: boolean;
}

interface Pointer {
  readonly name: string;
  readonly space: number;
  readonly depth: number;
  /** The type of its object, if that is known on the fixed input. */
  readonly object?: string | undefined;
  /** On the fixed input, the pointer that it starts from, if that is another, and the last `addrspacecast` since. */
  readonly root?: string;
  readonly cast?: string | undefined;
}

interface Integer {
  readonly name: string;
  readonly bits: number;
  /** Signed. */
  readonly value: bigint;
}

/** The access `%v<index>` of a function, through the pointer `%a<index>`. */
export interface Access {
  readonly type: string;
  readonly object: string | undefined;
  readonly root: string;
  readonly cast: string | undefined;
}

/** A pointer that is one step from another. */
function derived(from: Pointer, name: string): Pointer {
  return { ...from, name, root: from.root ?? from.name, depth: from.depth + 1 };
}

const pointerType = (space: number) => `ptr addrspace(${space})`;

function shape(dice: Dice, depth = 0): Shape {
  const kind = depth === 2 ? 0 : dice.below(5);
  if (kind < 2) return { text: dice.pick(SCALARS) };
  if (kind === 4) {
    const members = Array.from({ length: 1 + dice.below(3) }, () => shape(dice, depth + 1));
    const body = `{ ${members.map(({ text }) => text).join(", ")} }`;
    return { text: dice.below(3) ? body : `<${body}>`, members, isStruct: true };
  }
  const element = shape(dice, kind === 2 ? 2 : depth + 1);
  const length = 1 + dice.below(5);
  return { text: kind === 2 ? `<${length} x ${element.text}>` : `[${length} x ${element.text}]`, members: [element] };
}

const alignment = (dice: Dice) => dice.pick(["", "", ", align 1", ", align 4", ", align 16"]);
const objectType = (dice: Dice) => (dice.below(2) ? "[256 x i8]" : shape(dice).text);

function globals(dice: Dice): { lines: string[]; pointers: Pointer[] } {
  const lines: string[] = [];
  const pointers: Pointer[] = [];
  for (let index = 0; index < 5; index++) {
    const [linkage, space, object] = [dice.pick(LINKAGES), dice.pick([0, 0, 1, 2]), objectType(dice)];
    const isDeclared = linkage.startsWith("extern");
    const contents = `${object} ${isDeclared ? "" : "zeroinitializer"}${alignment(dice)}`;
    lines.push(`@g${index} = ${linkage} addrspace(${space}) global ${contents}`);
    pointers.push({ name: `@g${index}`, space, depth: 0, object });
    if (isDeclared || ["available_externally", "common"].includes(linkage) || dice.below(2)) continue;
    const aliasee = `getelementptr (i8, ${pointerType(space)} @g${index}, i32 ${1 + dice.below(3)})`;
    lines.push(`@h${index} = ${dice.pick(ALIAS_LINKAGES)} alias i8, ${aliasee}`);
    pointers.push({ name: `@h${index}`, space, depth: 2, object });
  }
  return { lines, pointers };
}

class Body {
  readonly general: string[] = [];
  readonly fixed: string[] = [];
  readonly accesses: Access[] = [];
  readonly #integers: Integer[];
  readonly #pointers: Pointer[];

  constructor(
    readonly dice: Dice,
    outside: readonly Pointer[],
  ) {
    const input = () => BigInt(dice.pick([0, 1, 2, 3, -1, -2, 127, -128, dice.below(9)]));
    this.#integers = [8, 32, 64].map((bits) => ({ name: `%i${bits}`, bits, value: input() }));
    this.#pointers = [
      ...outside.filter(() => dice.below(3) === 0),
      ...["%p", "%q", "%own"].map((name) => ({ name, space: 0, depth: 0 })),
      { name: "%copy", space: 0, depth: 0, object: "[256 x i8]" },
      { name: "%far", space: 1, depth: 0 },
      { name: "%odd", space: 2, depth: 0 },
    ];
  }

  line(general: string, fixed = general): void {
    this.general.push(general);
    this.fixed.push(fixed);
  }

  define(general: string, fixed = general): string {
    const name = `%t${this.general.length}`;
    this.line(`${name} = ${general}`, `${name} = ${fixed}`);
    return name;
  }

  /** The newest ones mostly, so that many pointers share an object. */
  pointer(): Pointer {
    const usable = this.#pointers.filter(({ depth }) => depth < MAX_DEPTH);
    return this.dice.pick(this.dice.below(3) ? usable.slice(-3) : usable);
  }

  allocate(): void {
    const object = objectType(this.dice);
    const isHeap = this.dice.below(3) === 0;
    const name = this.define(isHeap ? "call ptr @allocate()" : `alloca ${object}${alignment(this.dice)}`);
    this.#pointers.push({ name, space: 0, depth: 0, object: isHeap ? undefined : object });
  }

  integer(): void {
    const { dice } = this;
    const { name, bits, value } = dice.pick(this.#integers);
    const unsigned = (number: bigint, width = bits) => BigInt.asUintN(width, number);
    const flags = (holding: Record<string, boolean>) =>
      Object.keys(holding)
        .filter((flag) => holding[flag] && dice.below(4))
        .join(" ");
    const width = dice.pick([8, 16, 32, 64, 128]);
    if (width !== bits && dice.below(2)) {
      const isSigned = dice.below(2) === 0;
      const result = BigInt.asIntN(width, isSigned ? value : unsigned(value));
      const narrowing = { nuw: unsigned(result, width) === unsigned(value), nsw: result === value };
      const cast =
        width < bits ? `trunc ${flags(narrowing)}` : isSigned ? "sext" : `zext ${flags({ nneg: value >= 0n })}`;
      this.#integers.push({ name: this.define(`${cast} i${bits} ${name} to i${width}`), bits: width, value: result });
      return;
    }
    const opcode = dice.pick(["add", "add", "sub", "mul", "shl", "or", "xor"] as const);
    const constant = BigInt(opcode === "shl" ? dice.below(8) : dice.pick([1, 2, 3, 4, -1, -1, 127, -128]));
    const variable =
      opcode !== "shl" && dice.below(4) === 0 && dice.pick(this.#integers.filter((it) => it.bits === bits));
    const other = variable || { name: String(constant), value: constant };
    const apply = (a: bigint, b: bigint) =>
      opcode === "shl" ? a << b : { add: a + b, sub: a - b, mul: a * b, or: a | b, xor: a ^ b }[opcode];
    const [exact, exactUnsigned] = [apply(value, other.value), apply(unsigned(value), unsigned(other.value))];
    const wrapping = { nuw: unsigned(exactUnsigned) === exactUnsigned, nsw: BigInt.asIntN(bits, exact) === exact };
    const own = opcode === "xor" ? "" : flags(opcode === "or" ? { disjoint: (value & other.value) === 0n } : wrapping);
    const made = this.define(`${opcode} ${own} i${bits} ${name}, ${other.name}`);
    this.#integers.push({ name: made, bits, value: BigInt.asIntN(bits, exact) });
  }

  offset(): void {
    const { dice } = this;
    const from = this.pointer();
    const source = dice.below(3) ? shape(dice) : { text: "i8" };
    const [general, fixed]: [string[], string[]] = [[], []];
    const add = (bits: number, name: string | number, value: bigint | string | number = name) => {
      general.push(`i${bits} ${name}`);
      fixed.push(`i${bits} ${value}`);
    };
    const step = () => {
      const { bits, name, value } = dice.pick(this.#integers.slice(-4));
      if (dice.below(3) === 0) add(bits, name, value);
      else if (dice.below(20) === 0) add(64, dice.pick([2 ** 16, 2 ** 24, 2 ** 32, 2 ** 48]) + dice.below(3));
      else add(dice.pick([8, 32, 64]), dice.below(5) - 1);
    };
    step();
    for (let type: Shape = source; type.members && dice.below(4);) {
      const member = dice.below(type.members.length);
      if (type.isStruct) add(32, member);
      else step();
      type = type.members[member]!;
    }
    const gep = (indices: string[]) =>
      `getelementptr ${source.text}, ${pointerType(from.space)} ${from.name}, ${indices.join(", ")}`;
    this.#pointers.push(derived(from, this.define(gep(general), gep(fixed))));
  }

  choose(): void {
    const first = this.pointer();
    const second = this.dice.pick(
      this.#pointers.filter(({ space, depth }) => space === first.space && depth < MAX_DEPTH),
    );
    const type = pointerType(first.space);
    const [condition, chosen] = this.dice.pick([["%yes", first] as const, ["%no", second] as const]);
    const name = this.define(
      `select i1 ${condition}, ${type} ${first.name}, ${type} ${second.name}`,
      `getelementptr i8, ${type} ${chosen.name}, i8 0`,
    );
    this.#pointers.push(derived(chosen, name));
  }

  cast(): void {
    const from = this.pointer();
    const space = (from.space + 1) % 3;
    const name = this.define(`addrspacecast ${pointerType(from.space)} ${from.name} to ${pointerType(space)}`);
    this.#pointers.push({ ...derived(from, name), space, cast: name });
  }

  /** Lets a pointer escape or only lends it, and gets one from elsewhere. */
  exchange(): void {
    const { name, space } = this.pointer();
    if (space === 0)
      this.line(
        this.dice.pick([`call void @keep(ptr ${name})`, `call void @borrow(ptr ${name})`, `store ptr ${name}, ptr %q`]),
      );
    this.#pointers.push({ name: this.define("load ptr, ptr %q"), space: 0, depth: 0 });
  }

  access(): void {
    const { name, space, object, root = name, cast } = this.dice.pick(this.#pointers.slice(-4));
    const type = this.dice.below(4) ? this.dice.pick(SCALARS) : shape(this.dice).text;
    const index = this.accesses.push({ type, object, root, cast }) - 1;
    // LLVM looks through an alias only on its way down a GEP that adds something.
    this.line(`%a${index} = getelementptr i8, ${pointerType(space)} ${name}, i8 ${root.startsWith("@h") ? 1 : 0}`);
    this.line(`%v${index} = load ${type}, ${pointerType(space)} %a${index}`);
  }
}

/** A module of functions `@f0`, `@f1` and so on, each of one block. */
export function memoryModule(dice: Dice, count: number, steps: number) {
  const { lines, pointers } = globals(dice);
  const bodies = Array.from({ length: count }, () => {
    const body = new Body(dice, pointers);
    for (let left = dice.below(4); left > 0; left--) body.allocate();
    const kinds = { integer: 4, offset: 6, access: 6, choose: 1, cast: dice.below(2), exchange: dice.below(2) };
    const bag = Object.entries(kinds).flatMap(([kind, weight]) => Array<string>(weight).fill(kind));
    for (let left = steps; left > 0; left--) body[dice.pick(bag) as keyof typeof kinds]();
    return body;
  });
  const head = [
    dice.pick(HEADERS),
    ...lines,
    "declare noalias ptr @allocate()",
    "declare void @keep(ptr)",
    "declare void @borrow(ptr nocapture) nounwind willreturn",
    dice.below(3) ? "" : '!llvm.module.flags = !{!0}  !0 = !{i32 1, !"SemanticInterposition", i32 1}',
  ];
  const params = `ptr %p, ptr %q, ptr noalias %own, ptr byval([256 x i8]) %copy, ptr addrspace(1) %far,
    ptr addrspace(2) %odd, i8 %i8, i32 %i32, i64 %i64, i1 %yes, i1 %no`;
  const write = (form: "general" | "fixed") =>
    [
      ...head,
      ...bodies.map((body, at) => `define void @f${at}(${params}) {\n${body[form].join("\n")}\nret void\n}`),
    ].join("\n");
  return { general: write("general"), fixed: write("fixed"), accesses: bodies.map((body) => body.accesses) };
}
