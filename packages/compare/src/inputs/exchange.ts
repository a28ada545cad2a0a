// Values as users give and get them.
import { mismatch } from "@llvm-ts/llvm-core/internal";
import type { Run } from "../interpreter/run.js";
import { addressOf, slotOf } from "../memory/block.js";
import { EXACT } from "../memory/bytes.js";
import { type Form, isReal, isScalar, memberOf } from "../values/form.js";
import { undefinedBehavior } from "../values/stop.js";
import { filled, type Integer, POISON, type Scalar, showValue, type Value, Vague, wrap } from "../values/value.js";
import type { Input } from "./input.js";
import { realValue } from "./numbers.js";
import type { Region } from "./region.js";

/** An argument as the JIT takes it, where a pointer is a typed array or `null`; or `"poison"`. */
export type Argument = boolean | number | bigint | null | "poison" | ArrayBufferView | readonly Argument[];

/** A pointer, as a stub gets it. It is good only until the stub returns. */
export interface Pointer {
  /** A copy of so many bytes from there. */
  read(length: number): Uint8Array;
  write(data: ArrayBufferView): void;
}

/** What a stub gets and gives. A stub may give back a pointer that it got. */
export type StubValue = boolean | number | bigint | null | "poison" | Pointer | readonly StubValue[];

/** A function's result, or a JavaScript function in its place. That is called in every run, so it must keep no state. */
// oxlint-disable-next-line typescript/no-explicit-any -- the parameters' types come from the IR
export type Stub = Exclude<StubValue, Pointer> | ((...args: any[]) => StubValue | void);

const pointers = new WeakMap<object, number>();

function toValue(form: Form, given: unknown, what: string, point: (given: object) => number | undefined): Value {
  const misfit = (expected: string): Error => mismatch(`${what} (${form.name})`, expected, given);
  if (given === "poison") return filled(form, () => POISON);
  if (!isScalar(form)) {
    const list = given as ArrayLike<unknown>;
    if (!(Array.isArray(given) || ArrayBuffer.isView(given)) || list.length !== form.length)
      throw misfit(`an array of ${form.length} members`);
    return Array.from(list, (member, index) => toValue(memberOf(form, index), member, `a member of ${what}`, point));
  }
  if (form.kind === "pointer") {
    const address = given === null ? 0 : typeof given === "object" ? point(given) : undefined;
    if (address === undefined)
      throw misfit("null, or else a typed array as an argument and a pointer that it got from a stub");
    return address;
  }
  if (isReal(form)) {
    if (typeof given !== "number") throw misfit("a number");
    return realValue(form, given);
  }
  const isWhole =
    typeof given === "bigint" || Number.isSafeInteger(given) || (typeof given === "boolean" && form.bits === 1);
  const whole = isWhole ? BigInt(given as number) : undefined;
  if (
    whole === undefined ||
    (BigInt.asIntN(form.bits, whole) !== whole && BigInt.asUintN(form.bits, whole) !== whole)
  ) {
    throw misfit(`a whole number that fits in ${form.bits} bits`);
  }
  return wrap(form.bits, whole);
}

function fromValue<P>(form: Form, value: Value, point: (address: number) => P): unknown {
  if (!isScalar(form))
    return (value as Value[]).map((member, index) => fromValue(memberOf(form, index), member, point));
  if (value instanceof Vague) return isReal(form) && value.open === 0n && value.poison === 0n ? NaN : "poison";
  if (form.kind === "pointer") return value === 0 ? null : point(Number(value));
  return isReal(form) ? value : form.bits === 1 ? value !== 0 : form.bits <= 32 ? value : BigInt(value as Integer);
}

/** Gives an input these arguments. Typed arrays of one buffer become one object, so they overlap as they do here. */
export function takeArguments(input: Input, forms: readonly Form[], args: readonly Argument[]): Input {
  if (!Array.isArray(args) || args.length !== forms.length)
    throw mismatch("an input", `an array of ${forms.length} arguments`, args);
  input.givenArguments = args as never[];
  const regions = new Map<ArrayBufferLike, Region>();
  for (const [index, form] of forms.entries()) {
    const point = (view: object): number | undefined => {
      if (!ArrayBuffer.isView(view)) return undefined;
      const { buffer, byteOffset, byteLength } = view;
      input.hasOverlap ||= regions.has(buffer);
      const region = regions.get(buffer) ?? input.addRegion(index, `argument ${index}`, byteOffset);
      regions.set(buffer, region.fix(Math.min(region.low, byteOffset), Math.max(region.high, byteOffset + byteLength)));
      region.contents = new Uint8Array(buffer, region.low, region.high - region.low).slice();
      region.realSize = view instanceof Float32Array ? 4 : view instanceof Float64Array ? 8 : 0;
      return addressOf(region.slot) + byteOffset;
    };
    input.args.push(toValue(form, args[index], `argument ${index}`, point));
  }
  return input;
}

/** Calls a user's stub. */
export function callStub(
  name: string,
  stub: Stub,
  run: Run,
  forms: readonly Form[],
  args: readonly Value[],
  result: Form,
): Value {
  const { memory } = run;
  const point = (address: number): Pointer => {
    const pointer: Pointer = {
      read(length) {
        if (!Number.isSafeInteger(length) || length < 0) throw mismatch("a length", "a whole number from 0", length);
        const at = memory.locateBytes(address, length);
        if (!memory.bytes.isExact(at, length))
          throw undefinedBehavior(`a read of undefined bytes by the stub of @${name}`);
        return memory.bytes.data.slice(at, at + length);
      },
      write(data) {
        if (!ArrayBuffer.isView(data)) throw mismatch("the data", "a typed array", data);
        const at = memory.locate(address, data.byteLength, 1, true);
        memory.bytes.fill(at, data.byteLength, EXACT);
        memory.bytes.data.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), at);
      },
    };
    pointers.set(pointer, address);
    return pointer;
  };
  const given =
    typeof stub === "function" ? stub(...forms.map((form, index) => fromValue(form, args[index]!, point))) : stub;
  return result.kind === "void"
    ? 0
    : toValue(result, given, `the result of the stub of @${name}`, (pointer) => pointers.get(pointer));
}

const VIEWS: Record<
  string,
  { new (buffer: ArrayBuffer, offset: number, length: number): ArrayBufferView; BYTES_PER_ELEMENT: number }
> = {
  float: Float32Array,
  double: Float64Array,
  i16: Int16Array,
  i32: Int32Array,
  i64: BigInt64Array,
};

/** The arguments of a closed input. A pointer is a typed array up to the end of its object. */
export function giveArguments(input: Input, forms: readonly Form[]): Argument[] {
  const buffers = new Map<Region, ArrayBuffer>();
  const point = (address: number): ArrayBufferView => {
    const region = input.regionAt(slotOf(address))!;
    const offset = address - addressOf(region.slot);
    // A start on a multiple of 8 keeps every kind of view possible. A pointer that is never followed may lie outside.
    const start = 8 * Math.floor(region.low / 8);
    if (!buffers.has(region))
      buffers.set(
        region,
        new Uint8Array(Buffer.concat([Buffer.alloc(region.low - start), region.image().data])).buffer,
      );
    if (offset < region.low || offset > region.high) return new Uint8Array(0);
    const [first] = region.cells;
    const Kind =
      (region.cells.every(({ form }) => form.name === first!.form.name) && VIEWS[first?.form.name ?? ""]) || Uint8Array;
    const View =
      offset % Kind.BYTES_PER_ELEMENT === 0 && region.high % Kind.BYTES_PER_ELEMENT === 0 ? Kind : Uint8Array;
    return new View(buffers.get(region)!, offset - start, (region.high - offset) / View.BYTES_PER_ELEMENT);
  };
  return forms.map((form, index) => fromValue(form, input.args[index]!, point) as Argument);
}

const MAX_SHOWN = 12;

/** An input in words. */
export function describeInput(input: Input, forms: readonly Form[]): string {
  const show = (form: Form, value: Value): string =>
    form.kind === "pointer" && typeof value === "number" ? (value ? "ptr" : "null") : showValue(form, value);
  const parts = [`(${forms.map((form, index) => show(form, input.args[index]!)).join(", ")})`];
  const hosts = new Map<number, number>();
  for (const [index, value] of input.args.entries()) {
    if (forms[index]!.kind !== "pointer" || typeof value !== "number" || value === 0) continue;
    const host = hosts.get(slotOf(value));
    if (host === undefined) hosts.set(slotOf(value), index);
    else parts.push(`argument ${index} ${value - (input.args[host] as number)} bytes from argument ${host}`);
  }
  const filledIn = [...input.regions, ...input.variables.values()].filter(({ cells }) => cells.length > 0);
  for (const { cells, label, origin } of filledIn.slice(0, MAX_SHOWN)) {
    const sorted = cells.toSorted((a, b) => a.offset - b.offset);
    const texts = sorted
      .slice(0, MAX_SHOWN)
      .map(({ offset, form, value }: { offset: number; form: Form; value: Scalar }, index) => {
        const last = sorted[index - 1];
        const follows = last?.form.name === form.name && last.offset + form.size === offset;
        return `${follows ? "" : `${offset - origin}: ${form.name} `}${show(form, value)}`;
      });
    parts.push(`${label} holding [${texts.join(", ")}${sorted.length > MAX_SHOWN ? ", ..." : ""}]`);
  }
  return parts.join(", with ");
}
