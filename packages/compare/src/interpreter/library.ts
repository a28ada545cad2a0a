// The functions of the C and C++ libraries that LLVM knows and rewrites, and that touch nothing but their arguments.
import { addressOf } from "../memory/block.js";
import { EXACT } from "../memory/bytes.js";
import type { Access } from "../memory/memory.js";
import { BYTE, type Form, integerForm, isReal } from "../values/form.js";
import { undefinedBehavior } from "../values/stop.js";
import { type Integer, POISON, type Scalar, type Value, wrap } from "../values/value.js";
import { copyBytes, setBytes, sizeIn } from "./bulk.js";
import { type Callee, laneWise, type Site } from "./intrinsics.js";
import type { Run } from "./run.js";

/** Their arguments are plain numbers: any other is undefined behaviour. */
type Routine = (run: Run, a: number, b: number, c: number) => Value;

const plainAccess = (form: Form): Access => ({ form, alignment: 1, claim: -1, wish: { isDefined: true } });
const CHARACTER = plainAccess(BYTE);

function byteAt(run: Run, pointer: number): number {
  run.spend(1);
  const byte = run.memory.load(pointer, CHARACTER);
  if (typeof byte !== "number") throw undefinedBehavior("a string with undefined bytes");
  return byte & 0xff;
}

/** A limit of a function that stops at a NUL may be any `size_t`. */
const limitOf = (limit: number): number => (limit < 0 ? Infinity : limit);

function lengthOf(run: Run, text: number, limit: number = Infinity): number {
  let length = 0;
  while (length < limit && byteAt(run, text + length) !== 0) length++;
  return length;
}

/** Only the sign of the result is specified. */
function order(run: Run, a: number, b: number, limit: number, isText: boolean): number {
  if (!isText && sizeIn(run, limit) > 0) for (const each of [a, b]) run.memory.locateBytes(each, limit);
  for (let index = 0; index < limit; index++) {
    const [x, y] = [byteAt(run, a + index), byteAt(run, b + index)];
    run.hasAlternative ||= x !== y;
    if (x !== y) return run.isAlternative ? Math.sign(x - y) : x - y;
    if (isText && x === 0) break;
  }
  return 0;
}

function find(run: Run, start: number, wanted: number, limit: number): number {
  for (let index = 0; index < limit; index++) if (byteAt(run, start + index) === (wanted & 0xff)) return start + index;
  return 0;
}

function allocate(run: Run, size: number): number {
  return addressOf(run.memory.allocate("heap", size).slot);
}

function release(run: Run, pointer: number): number {
  if (pointer === 0) return 0;
  const block = run.memory.blockOf(pointer);
  if (
    !block?.isAlive ||
    !/heap|input/.test(block.source.kind) ||
    (block.source.kind === "heap" && pointer !== addressOf(block.slot))
  ) {
    throw undefinedBehavior("freeing what is not allocated");
  }
  block.isAlive = false;
  return 0;
}

function reallocate(run: Run, old: number, size: number): number {
  const block = run.memory.blockOf(old);
  const pointer = allocate(run, size);
  // How large an input is depends on all that is done with it, so it counts as large enough.
  if (block)
    copyBytes(run, [pointer, old, block.source.kind === "heap" ? Math.min(block.source.high, size) : size], false);
  release(run, old);
  return pointer;
}

/** By name, with the kinds of the result and the parameters: `p` for a pointer, `i` for an integer, `v` for none. */
const ROUTINES: Record<string, Routine> = {
  "malloc pi": allocate,
  "calloc pii": (run, count, size) => setBytes(run, [allocate(run, count * size), 0, count * size]),
  "aligned_alloc pii": (run, _, size) => allocate(run, size),
  "realloc ppi": reallocate,
  "free vp": release,
  "memcpy pppi": (run, ...args) => copyBytes(run, args, false),
  "memmove pppi": (run, ...args) => copyBytes(run, args, true),
  "memset ppii": (run, ...args) => setBytes(run, args),
  "memcmp ippi": (run, a, b, size) => order(run, a, b, size, false),
  "bcmp ippi": (run, a, b, size) => order(run, a, b, size, false),
  "strcmp ipp": (run, a, b) => order(run, a, b, Infinity, true),
  "strncmp ippi": (run, a, b, limit) => order(run, a, b, limitOf(limit), true),
  "strlen ip": (run, text) => lengthOf(run, text),
  "strnlen ipi": (run, text, limit) => lengthOf(run, text, limitOf(limit)),
  "memchr ppii": (run, start, wanted, size) => find(run, start, wanted, limitOf(size)),
  "strchr ppi": (run, text, wanted) => find(run, text, wanted, lengthOf(run, text) + 1),
  "strrchr ppi": (run, text, wanted) => {
    for (let at = text + lengthOf(run, text); at >= text; at--) if (byteAt(run, at) === (wanted & 0xff)) return at;
    return 0;
  },
  "strcpy ppp": (run, to, from) => copyBytes(run, [to, from, lengthOf(run, from) + 1], false),
  "stpcpy ppp": (run, to, from) =>
    (copyBytes(run, [to, from, lengthOf(run, from) + 1], false) as number) + lengthOf(run, to),
  "strncpy pppi": (run, to, from, size) => {
    const length = lengthOf(run, from, sizeIn(run, size));
    if (size > length)
      run.memory.bytes.fill(run.memory.locate(to + length, size - length, 1, true), size - length, EXACT);
    return copyBytes(run, [to, from, length], false);
  },
};

/** C++'s `new` and `delete`, in all their forms. */
export const NEW = /^_Zn[wa]m/;
export const DELETE = /^_Zd[la]Pv/;

/** The two parts of a real number, for `modf` and `frexp`. */
function split(name: string, value: number): [number, number] {
  if (name === "modf")
    return [Number.isFinite(value) || Number.isNaN(value) ? value % 1 : value < 0 ? -0 : 0, Math.trunc(value)];
  let [fraction, exponent] = [value, 0];
  if (value === 0 || !Number.isFinite(value)) return [fraction, exponent];
  for (; Math.abs(fraction) >= 1; exponent++) fraction /= 2;
  for (; Math.abs(fraction) < 0.5; exponent--) fraction *= 2;
  return [fraction, exponent];
}

function mathematics(site: Site, name: string): Callee | undefined {
  const { forms, result } = site;
  const real = forms[0]!;
  if (real.kind === "float" && !name.endsWith("f")) return undefined;
  const base = real.kind === "float" ? name.slice(0, -1) : name;
  if (!/^(modf|frexp)$/.test(base) || forms[1]?.kind !== "pointer" || result.kind !== real.kind) {
    return /^(m..num|m..imum.*|fmuladd)$/.test(base) ? undefined : laneWise(site, base);
  }
  const access = plainAccess(base === "modf" ? real : integerForm(32));
  return (run, [value, pointer]) => {
    if (typeof value !== "number") throw undefinedBehavior(`${name} of a value that is undefined or NaN`);
    const [first, second] = split(base, value);
    run.memory.store(pointer as Scalar, access, second);
    return first;
  };
}

/** Undefined for a function that is not known here, or is declared with other types. */
export function libraryFunction(site: Site, name: string): Callee | undefined {
  const { forms, result } = site;
  if (forms[0] && isReal(forms[0])) return mathematics(site, name);
  const signature = [result, ...forms].map(({ kind }) => kind[0]).join("");
  if (/^l{0,2}abs$/.test(name) && signature === "ii") {
    const magnitude = (value: Integer): Integer => wrap(result.bits, BigInt(value < 0 ? -value : value));
    return (_, [value]) => (typeof value === "object" || magnitude(value!) < 0 ? POISON : magnitude(value!));
  }
  const isNew = NEW.test(name) && signature.startsWith("pi");
  const routine = isNew
    ? allocate
    : DELETE.test(name) && signature.startsWith("vp")
      ? release
      : ROUTINES[`${name} ${signature}`];
  if (!routine) return undefined;
  return (run, args) => {
    if (args.some((arg) => typeof arg === "object"))
      throw undefinedBehavior(`a call of ${name} with an undefined argument`);
    return routine(run, Number(args[0]), Number(args[1]), Number(args[2]));
  };
}
