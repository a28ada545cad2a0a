// Arithmetic on `float` and `double`. A `double` holds the exact result of the basic operations on two `float`s closely
// enough that rounding it again is right. What JavaScript lacks comes from the C library, as LLVM's own folding does.
import type * as llvm from "@llvm-ts/llvm-core";
import { libc } from "@llvm-ts/llvm-core/internal";
import { functionAt, type NativeType } from "@llvm-ts/llvm-sys";
import { BOOLEAN, type Form, isReal } from "./form.js";
import { lift, type Operation, type Plain } from "./operation.js";
import { unsupported } from "./stop.js";
import { either, isPoison, POISON, quietNaN, type Scalar, toBits, Vague, withOpenBits, wrap } from "./value.js";

const BINARY: Record<string, (a: number, b: number) => number> = {
  fadd: (a, b) => a + b,
  fsub: (a, b) => a - b,
  fmul: (a, b) => a * b,
  fdiv: (a, b) => a / b,
  frem: (a, b) => a % b,
};

function rounding(form: Form): (value: number) => number {
  return form.kind === "float" ? Math.fround : (value) => value;
}

export function realBinary(opcode: string, form: Form): Operation {
  const compute = BINARY[opcode]!;
  return lift<number>(form, [form, form], form.kind === "float" ? (a, b) => Math.fround(compute(a, b)) : compute);
}

/** In this order, a predicate's place has one bit each for equal, greater, less and unordered. */
const PREDICATES = "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true".split(" ");

export function realCompare(predicate: llvm.FloatPredicate, form: Form): Operation {
  const accepted = PREDICATES.indexOf(predicate);
  return lift<number>(BOOLEAN, [form, form], (a, b) => (accepted & (a === b ? 1 : a > b ? 2 : a < b ? 4 : 8) ? -1 : 0));
}

/** The bit that `llvm.is.fpclass` and `nofpclass` have for a value that has no open bits. */
export function classOf(form: Form, value: Scalar): number {
  if (value instanceof Vague) return (value.bits & quietNaN(form)) === quietNaN(form) ? 2 : 1;
  if (Number.isNaN(value)) return 2;
  const size = Math.abs(value as number);
  const rank = size === 0 ? 0 : size < (form.kind === "float" ? 2 ** -126 : 2 ** -1022) ? 1 : size < Infinity ? 2 : 3;
  return value < 0 || Object.is(value, -0) ? 32 >> rank : 64 << rank;
}

export const NAN_CLASSES = 0x3;
const INFINITE_CLASSES = 0x204;

/** Adds what fast-math flags say. `forms` are those of the operands and then of the result, as scalars. */
export function withFastMath(
  operation: Operation,
  flags: readonly llvm.FastMathFlag[],
  forms: readonly Form[],
): Operation {
  if (flags.length === 0) return operation;
  const banned = (flags.includes("nnan") ? NAN_CLASSES : 0) | (flags.includes("ninf") ? INFINITE_CLASSES : 0);
  const isRelaxed = flags.some((flag) => flag !== "nnan" && flag !== "ninf");
  const result = forms.at(-1)!;
  const isBanned = (form: Form, value: Scalar, isOriginal: boolean): boolean => {
    if (!isReal(form) || isPoison(value)) return false;
    return value instanceof Vague && value.open !== 0n ? isOriginal : (classOf(form, value) & banned) !== 0;
  };
  const ignoresSign = flags.includes("nsz") && isReal(result);
  return (chooser, a, b, c) => {
    const value = operation(chooser, a, b, c);
    if (isRelaxed) chooser.isRelaxed = true;
    const values = [a, b, c].slice(0, forms.length - 1).concat(value);
    if (banned && values.some((each, index) => isBanned(forms[index]!, each, chooser.isOriginal))) return POISON;
    return ignoresSign && value === 0 && chooser.isOriginal ? either(result, 0, -0, false) : value;
  };
}

/** `fneg`, `fabs` and `copysign` change one bit, even of a NaN. */
export function signOperation(name: "fneg" | "fabs" | "copysign", form: Form): Operation {
  const sign = 1n << BigInt(form.bits - 1);
  return (chooser, a, b) => {
    if (isReal(form) && typeof a === "number" && typeof b === "number" && !Number.isNaN(a) && !Number.isNaN(b)) {
      return name === "fneg" ? -a : b < 0 || Object.is(b, -0) ? -Math.abs(a) : Math.abs(a);
    }
    const [x, y] = [toBits(form, a, chooser.isOriginal), toBits(form, b, chooser.isOriginal)];
    if (x.poison !== 0n || y.poison !== 0n) return POISON;
    if (name === "fneg") return withOpenBits(form, x.bits ^ sign, x.open, x.isUndef);
    return withOpenBits(
      form,
      (x.bits & ~sign) | (y.bits & sign),
      (x.open & ~sign) | (y.open & sign),
      x.isUndef || y.isUndef,
    );
  };
}

const bound = new Map<string, (...args: unknown[]) => number | bigint>();

function nativeType(form: Form): NativeType {
  return isReal(form) ? (form.kind as NativeType) : form.bits === 64 ? "int64" : "int32";
}

/** The C library's function for `float` or `double`, by the name of the latter. */
function mathFunction(name: string, result: Form, operands: readonly Form[]): Plain<number> {
  const symbol = operands[0]!.kind === "float" ? `${name}f` : name;
  const key = [symbol, ...[result, ...operands].map(nativeType)].join();
  if (!bound.has(key)) {
    const address = libc(symbol);
    if (!address) throw unsupported(`${symbol}, which the C library lacks`);
    bound.set(key, functionAt(address, nativeType(result), operands.map(nativeType)) as () => number);
  }
  const call = bound.get(key)!;
  const { length } = operands;
  return (a, b, c) => {
    const value = length === 1 ? call(a) : length === 2 ? call(a, b) : call(a, b, c);
    return typeof value === "bigint" ? wrap(64, value) : value;
  };
}

/** The functions of `math.h` by their results and parameters: `r` for the real type, `i` for `int`, `l` for `long`. */
const MATH: Record<string, string> = {
  rr: "sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10 log1p logb cbrt erf erfc tgamma floor ceil trunc round roundeven rint nearbyint",
  rrr: "atan2 pow hypot fmod remainder fdim nextafter",
  rrrr: "fma",
  rri: "ldexp scalbn",
  lr: "lround llround lrint llrint",
};

/** An intrinsic or a function of `math.h`, by its name for `double`, if it is known here and has these types. */
export function realFunction(name: string, result: Form, operands: readonly Form[]): Operation | undefined {
  const real = operands[0]!;
  const letter = (form: Form): string =>
    form.kind === real.kind ? "r" : form.name === "i32" ? "i" : form.name === "i64" ? "l" : "?";
  const signature = [result, ...operands].map(letter).join("");
  const lifted = (plain: Plain<number>): Operation => lift(result, operands, plain);
  const round = rounding(real);
  if (MATH[signature]?.split(" ").includes(name)) return lifted(mathFunction(name, result, operands));
  const extreme = (pick: (a: number, b: number) => number, areZerosAlike: boolean): Operation =>
    lifted((a, b, _, { isOriginal }) => {
      if (Number.isNaN(a) || Number.isNaN(b)) return Number.isNaN(a) ? b : a;
      return a === 0 && b === 0 && areZerosAlike && isOriginal ? either(real, a, b, false) : pick(a, b);
    });
  switch (`${name} ${signature}`) {
    case "fabs rr":
    case "copysign rrr":
      return signOperation(name as "fabs", real);
    case "sqrt rr":
      return lifted((a) => round(Math.sqrt(a)));
    case "minnum rrr":
    case "fmin rrr":
      return extreme(Math.min, true);
    case "maxnum rrr":
    case "fmax rrr":
      return extreme(Math.max, true);
    case "minimumnum rrr":
      return extreme(Math.min, false);
    case "maximumnum rrr":
      return extreme(Math.max, false);
    case "minimum rrr":
      return lifted((a, b) => Math.min(a, b));
    case "maximum rrr":
      return lifted((a, b) => Math.max(a, b));
    case "fmuladd rrrr": {
      const fused = mathFunction("fma", result, operands);
      return lifted((a, b, c, chooser) => {
        chooser.hasAlternative = true;
        return chooser.isAlternative ? round(round(a * b) + c) : fused(a, b, c, chooser);
      });
    }
    default:
      return undefined;
  }
}
