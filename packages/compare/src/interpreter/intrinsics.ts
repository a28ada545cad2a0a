// LLVM's intrinsics. Those that are not written out here, and that touch no memory, are left to the machine.
import * as llvm from "@llvm-ts/llvm-core";
import { addressOf } from "../memory/block.js";
import { type Form, isReal, laneOf, memberOf } from "../values/form.js";
import { integerBinary, integerIntrinsic, overflows } from "../values/integers.js";
import { acrossLanes, type Operation } from "../values/operation.js";
import { realBinary, realFunction, withFastMath } from "../values/reals.js";
import { Stop, undefinedBehavior, unsupported } from "../values/stop.js";
import { anything, type Scalar, type Value } from "../values/value.js";
import { accessOf } from "./accesses.js";
import type { Scope } from "./code.js";
import { copyBytes, setBytes } from "./bulk.js";
import { nativeOperation } from "./native.js";
import { checkDereferenceable } from "./promises.js";
import type { Run } from "./run.js";

/** One call, as it is translated. */
export interface Site {
  readonly scope: Scope;
  readonly call: llvm.CallBase;
  readonly args: readonly llvm.Value[];
  readonly forms: readonly Form[];
  readonly result: Form;
}

/** The inputs of operand bundles follow the arguments. */
export type Callee = (run: Run, args: Value[]) => Value;

const IGNORED =
  /^(prefetch|donothing|sideeffect|pseudoprobe|invariant\.(start|end)|var\.annotation|fake\.use|va_end|stack(save|restore))$/;
const IDENTITY =
  /^(expect.*|threadlocal\.address|(launder|strip)\.invariant\.group|ssa\.copy|(ptr\.)?annotation|arithmetic\.fence)$/;

export function intrinsic(site: Site, fn: llvm.Function): Callee {
  const { call, forms, result } = site;
  const name = fn.name.slice("llvm.".length).replace(/(\.(v\d+)?(i\d+|b?f\d+|p\d+|ppcf128))+$/, "");
  const alignmentOf = (index: number): number => Number(call.argAttributes(index).get("align")?.value ?? 1);
  if (IGNORED.test(name)) return () => 0;
  if (IDENTITY.test(name)) return (_, [value]) => value!;
  if (/^mem(cpy|move)(\.inline)?$/.test(name)) {
    const alignments = [alignmentOf(0), alignmentOf(1)];
    return (run, args) => copyBytes(run, args as Scalar[], name === "memmove", alignments);
  }
  if (/^memset(\.inline)?$/.test(name)) {
    const alignment = alignmentOf(0);
    return (run, args) => setBytes(run, args as Scalar[], alignment);
  }
  if (name.startsWith("lifetime.")) return (run, args) => mark(run, args.at(-1)!, name.endsWith("start"));
  if (name === "assume") return assumption(call);
  if (/^(ubsan|debug)?trap$/.test(name)) {
    return (run) => {
      run.events.push({ name: "llvm.trap", forms: [], args: [] });
      throw new Stop("exit", "it traps");
    };
  }
  // Passes answer these with what they happen to know.
  if (name === "objectsize")
    return (run, [, isLowerBound]) => (run.isOriginal ? anything(result) : isLowerBound ? 0 : -1);
  if (name === "is.constant") return (run) => (run.isOriginal ? anything(result) : 0);
  if (name === "vector.reverse") return (_, [lanes]) => (lanes as Value[]).toReversed();
  if (/^masked\.(load|store|gather|scatter|expandload|compressstore)$/.test(name))
    return masked(site, name.slice("masked.".length));
  const known = reduction(site, name) ?? withOverflow(site, name) ?? laneWise(site, name);
  if (known) return known;
  if (fn.attributes.get("memory")?.toString() !== "memory(none)" || result.kind === "void" || forms.length === 0) {
    throw unsupported(`the intrinsic ${fn.name}`);
  }
  const fixed = site.args.map((arg, index) =>
    fn.params.at(index)?.attributes.has("immarg") ? arg.toString().replace(/^\S+ /, "") : undefined,
  );
  const spell = (texts: string[]): string =>
    `call ${result.name} @${fn.name}(${texts.map((text, index) => `${forms[index]!.name} ${text}`).join(", ")})`;
  return nativeOperation(`the intrinsic ${fn.name}`, result, forms, spell, fixed);
}

function flagsOf({ call, result }: Site): readonly llvm.FastMathFlag[] {
  return isReal(laneOf(result)) ? call.fastMath : [];
}

/** A function of up to three numbers, applied to each lane. Undefined if it is none of those known. */
export function laneWise(site: Site, name: string): Callee | undefined {
  const [result, operands] = [laneOf(site.result), site.forms.map(laneOf)];
  const first = operands[0];
  if (!first || operands.length > 3) return undefined;
  const operation = isReal(first)
    ? realFunction(name, result, operands)
    : first.kind === "integer" && integerIntrinsic(name, result, operands);
  if (!operation) return undefined;
  const apply = acrossLanes(site.result, withFastMath(operation, flagsOf(site), [...operands, result]));
  return (run, [a, b = 0, c = 0]) => apply(run, a!, b, c);
}

function withOverflow({ result, forms }: Site, name: string): Callee | undefined {
  const operation = /^([su](?:add|sub|mul))\.with\.overflow$/.exec(name)?.[1];
  if (!operation) return undefined;
  const lane = laneOf(forms[0]!);
  const parts = [integerBinary(operation.slice(1), lane), overflows(operation, lane)].map((each, index) =>
    acrossLanes(memberOf(result, index), each),
  );
  return (run, [a, b]) => parts.map((part) => part(run, a!, b!, 0));
}

function reduction(site: Site, name: string): Callee | undefined {
  const kind = /^vector\.reduce\.(\w+)$/.exec(name)?.[1];
  const { result } = site;
  if (!kind || result.kind === "bits") return undefined;
  let combine: Operation | undefined;
  if (isReal(result))
    combine = /^f(add|mul)$/.test(kind)
      ? realBinary(kind, result)
      : realFunction(kind.replace(/^f(?=m..imum)/, ""), result, [result, result]);
  else combine = integerIntrinsic(kind, result, [result, result]) ?? integerBinary(kind, result);
  const step = withFastMath(combine!, flagsOf(site), [result, result, result]);
  return (run, args) => (args.flat() as Scalar[]).reduce((sum, lane) => step(run, sum, lane, 0));
}

/** Up to LLVM 21 the alignment is an argument, after the pointer. From 22 it is the pointer's attribute. */
function masked({ scope, call, args, forms, result }: Site, kind: string): Callee {
  const isWrite = result.kind === "void";
  const pointerAt = isWrite ? 1 : 0;
  const maskAt = isWrite ? args.length - 1 : args.length - 2;
  const given =
    maskAt > pointerAt + 1
      ? (args[pointerAt + 1] as llvm.ConstantInt).value
      : call.argAttributes(pointerAt).get("align")?.value;
  const lane = laneOf(isWrite ? forms[0]! : result);
  const [isScattered, isDense] = [/gather|scatter/.test(kind), /expand|compress/.test(kind)];
  const alignment = Math.min(Number(given ?? 1) || 1, isScattered ? Infinity : lane.size & -lane.size);
  const access = accessOf(scope, call, lane, alignment, isWrite);
  return (run, values) => {
    const pointers = values[pointerAt]!;
    let taken = 0;
    return (values[maskAt] as Scalar[]).map((isOn, index) => {
      if (typeof isOn === "object")
        throw run.isOriginal ? undefinedBehavior("a mask that is undefined") : unsupported("a mask that is undefined");
      if (!isOn) return isWrite ? 0 : (values.at(-1) as Value[])[index]!;
      let pointer = (isScattered ? (pointers as Scalar[])[index] : pointers) as Scalar;
      if (!isScattered && typeof pointer === "number") pointer += lane.size * (isDense ? taken++ : index);
      if (!isWrite) return run.memory.load(pointer, access);
      run.memory.store(pointer, access, (values[0] as Value[])[index]!);
      return 0;
    });
  };
}

/** Starts or ends the life of an `alloca`. */
function mark(run: Run, pointer: Value, isAlive: boolean): Value {
  const block = run.memory.blockOf(pointer);
  if (block?.source.kind !== "stack" || pointer !== addressOf(block.slot)) return 0;
  block.isAlive = isAlive;
  if (isAlive) block.reset();
  return 0;
}

function assumption(call: llvm.CallBase): Callee {
  const bundles = call.bundles.map(({ tag, inputs }) => ({ tag, count: inputs.length }));
  return (run, [condition, ...rest]) => {
    let holds = condition === -1;
    for (const { tag, count } of bundles) {
      const [pointer, second, offset = 0] = rest.splice(0, count) as number[];
      if (tag === "nonnull") holds &&= typeof pointer === "number" && pointer !== 0;
      if (tag === "align") holds &&= typeof pointer === "number" && (pointer - Number(offset)) % Number(second) === 0;
      if (tag === "separate_storage") holds &&= run.memory.blockOf(pointer!) !== run.memory.blockOf(second!);
      if (tag === "dereferenceable" && second)
        checkDereferenceable(run, pointer!, Number(second), "an assumed pointer");
    }
    if (!holds) throw undefinedBehavior("an assumption that does not hold");
    return 0;
  };
}
