// LLVM's enums, spelled as in IR. Their C numbers are part of the stable ABI.
import { checkChoice, mismatch } from "../support/checks.js";
import { UnsupportedError } from "../support/errors.js";

/** Both directions between the IR spellings of an enum and its C numbers. */
export class Spelling<T extends string> {
  readonly names: readonly T[];
  readonly #byNumber: T[] = [];

  constructor(
    private readonly what: string,
    private readonly numbers: Readonly<Record<T, number>>,
  ) {
    this.names = Object.keys(numbers) as T[];
    for (const name of this.names) this.#byNumber[numbers[name]] = name;
  }

  check(name: unknown): T {
    return checkChoice(name, this.names, this.what);
  }

  /** The C number of a name, which is checked. */
  encode(name: T): number {
    return this.numbers[this.check(name)];
  }

  find(number: number): T | undefined {
    return this.#byNumber[number];
  }

  decode(number: number): T {
    const name = this.#byNumber[number];
    if (name === undefined)
      throw new UnsupportedError(`${this.what} has number ${number}, which llvm-ts does not know.`);
    return name;
  }
}

/** An enum whose numbers run on from `first`. */
export function sequence<const T extends string>(what: string, names: readonly T[], first: number = 0): Spelling<T> {
  return new Spelling(what, Object.fromEntries(names.map((name, index) => [name, first + index])) as Record<T, number>);
}

export type IntPredicate = "eq" | "ne" | "ugt" | "uge" | "ult" | "ule" | "sgt" | "sge" | "slt" | "sle";
export const intPredicates: Spelling<IntPredicate> = sequence(
  "an icmp's predicate",
  ["eq", "ne", "ugt", "uge", "ult", "ule", "sgt", "sge", "slt", "sle"],
  32,
);

// prettier-ignore
export type FloatPredicate =
  | "false" | "oeq" | "ogt" | "oge" | "olt" | "ole" | "one" | "ord"
  | "uno" | "ueq" | "ugt" | "uge" | "ult" | "ule" | "une" | "true";
// prettier-ignore
export const floatPredicates: Spelling<FloatPredicate> = sequence("an fcmp's predicate", [
  "false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "uno", "ueq", "ugt", "uge", "ult", "ule", "une", "true",
]);

export type AtomicOrdering = "notatomic" | "unordered" | "monotonic" | "acquire" | "release" | "acq_rel" | "seq_cst";
// prettier-ignore
export const orderings: Spelling<AtomicOrdering> = new Spelling("an atomic ordering", {
  notatomic: 0, unordered: 1, monotonic: 2, acquire: 4, release: 5, acq_rel: 6, seq_cst: 7,
});

// prettier-ignore
export type AtomicRMWOperation =
  | "xchg" | "add" | "sub" | "and" | "nand" | "or" | "xor" | "max" | "min" | "umax" | "umin" | "fadd" | "fsub"
  | "fmax" | "fmin" | "uinc_wrap" | "udec_wrap" | "usub_cond" | "usub_sat" | "fmaximum" | "fminimum";
// prettier-ignore
export const atomicOperations: Spelling<AtomicRMWOperation> = sequence("an atomicrmw's operation", [
  "xchg", "add", "sub", "and", "nand", "or", "xor", "max", "min", "umax", "umin", "fadd", "fsub",
  "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum",
]);

export type TailCallKind = "none" | "tail" | "musttail" | "notail";
export const tailCallKinds: Spelling<TailCallKind> = sequence("a tail call kind", [
  "none",
  "tail",
  "musttail",
  "notail",
]);

export type FastMathFlag = "reassoc" | "nnan" | "ninf" | "nsz" | "arcp" | "contract" | "afn";
/** In the order of their bits, which is also the order in which LLVM prints them. */
export const FAST_MATH_FLAGS: readonly FastMathFlag[] = ["reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"];

const flagSets: (readonly FastMathFlag[])[] = [];

/** The one frozen array for a set of flags, so that sets compare with `===`. */
export function fastMathFromBits(bits: number): readonly FastMathFlag[] {
  return (flagSets[bits] ??= Object.freeze(FAST_MATH_FLAGS.filter((_, bit) => bits & (1 << bit))));
}

export function fastMathToBits(flags: readonly FastMathFlag[]): number {
  let bits = 0;
  for (const flag of flags)
    bits |= 1 << FAST_MATH_FLAGS.indexOf(checkChoice(flag, FAST_MATH_FLAGS, "a fast-math flag"));
  return bits;
}

// prettier-ignore
export type Linkage =
  | "external" | "available_externally" | "linkonce" | "linkonce_odr" | "weak" | "weak_odr" | "appending"
  | "internal" | "private" | "extern_weak" | "common";
// prettier-ignore
export const linkages: Spelling<Linkage> = new Spelling("a linkage", {
  external: 0, available_externally: 1, linkonce: 2, linkonce_odr: 3, weak: 5, weak_odr: 6, appending: 7,
  internal: 8, private: 9, extern_weak: 12, common: 14,
});

export type Visibility = "default" | "hidden" | "protected";
export const visibilities: Spelling<Visibility> = sequence("a visibility", ["default", "hidden", "protected"]);

export type DLLStorageClass = "default" | "dllimport" | "dllexport";
// prettier-ignore
export const dllStorageClasses: Spelling<DLLStorageClass> = sequence("a DLL storage class", [
  "default", "dllimport", "dllexport",
]);

export type UnnamedAddr = "none" | "local_unnamed_addr" | "unnamed_addr";
// prettier-ignore
export const unnamedAddrs: Spelling<UnnamedAddr> = sequence("unnamedAddr", [
  "none", "local_unnamed_addr", "unnamed_addr",
]);

export type ThreadLocalMode = "none" | "generaldynamic" | "localdynamic" | "initialexec" | "localexec";
// prettier-ignore
export const threadLocalModes: Spelling<ThreadLocalMode> = sequence("a thread-local mode", [
  "none", "generaldynamic", "localdynamic", "initialexec", "localexec",
]);

export type ComdatSelection = "any" | "exactmatch" | "largest" | "nodeduplicate" | "samesize";
// prettier-ignore
export const comdatSelections: Spelling<ComdatSelection> = sequence("a comdat's selection", [
  "any", "exactmatch", "largest", "nodeduplicate", "samesize",
]);

export type Severity = "error" | "warning" | "remark" | "note";
export const severities: Spelling<Severity> = sequence("a severity", ["error", "warning", "remark", "note"]);

// prettier-ignore
const CALLING_CONVENTIONS = {
  ccc: 0, fastcc: 8, coldcc: 9, ghccc: 10, anyregcc: 13, preserve_mostcc: 14, preserve_allcc: 15, swiftcc: 16,
  cxx_fast_tlscc: 17, tailcc: 18, cfguard_checkcc: 19, swifttailcc: 20, preserve_nonecc: 21, x86_stdcallcc: 64,
  x86_fastcallcc: 65, arm_apcscc: 66, arm_aapcscc: 67, arm_aapcs_vfpcc: 68, msp430_intrcc: 69, x86_thiscallcc: 70,
  ptx_kernel: 71, ptx_device: 72, spir_func: 75, spir_kernel: 76, intel_ocl_bicc: 77, x86_64_sysvcc: 78, win64cc: 79,
  x86_vectorcallcc: 80, x86_intrcc: 83, avr_intrcc: 84, avr_signalcc: 85, amdgpu_vs: 87, amdgpu_gs: 88, amdgpu_ps: 89,
  amdgpu_cs: 90, amdgpu_kernel: 91, x86_regcallcc: 92, amdgpu_hs: 93, amdgpu_ls: 95, amdgpu_es: 96,
  aarch64_vector_pcs: 97, aarch64_sve_vector_pcs: 98, amdgpu_gfx: 100,
} as const;

/** A calling convention by its IR keyword, or as `cc <number>`. */
export type CallingConvention = keyof typeof CALLING_CONVENTIONS | `cc ${number}`;

const namedConventions = new Spelling("a calling convention", CALLING_CONVENTIONS);

export const callingConventions = {
  encode(name: CallingConvention): number {
    if (typeof name === "string") {
      if (Object.hasOwn(CALLING_CONVENTIONS, name))
        return CALLING_CONVENTIONS[name as keyof typeof CALLING_CONVENTIONS];
      const number = Number(/^cc (\d+)$/.exec(name)?.[1]);
      if (number <= 1023) return number;
    }
    throw mismatch("a calling convention", 'an IR keyword such as "fastcc", or "cc 0" to "cc 1023"', name);
  },
  decode(number: number): CallingConvention {
    return namedConventions.find(number) ?? `cc ${number}`;
  },
};
