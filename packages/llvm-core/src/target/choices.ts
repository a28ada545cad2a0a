// Choices of a target machine that LLVM neither lists nor checks.
import { TargetError } from "./errors.js";
import type { Target } from "./target.js";

/** The targets that can write each object format that a triple may end in. Others crash when asked to. */
const FORMAT_WRITERS: Readonly<Record<string, RegExp>> = {
  xcoff: /^ppc(32|64)$/,
  coff: /^(x86|arm|thumb|aarch64|mipsel)/,
  goff: /^systemz/,
  elf: /^(?!wasm|spirv|dxil)/,
  macho: /^(x86|arm|thumb|aarch64|riscv)/,
  wasm: /^wasm/,
  spirv: /^spirv/,
  dxcontainer: /^dxil/,
};

export function checkObjectFormat(triple: string, { name }: Target): void {
  const environment = triple.split("-").slice(3).join("-");
  const format = Object.keys(FORMAT_WRITERS).find((each) => environment.endsWith(each));
  if (format && !FORMAT_WRITERS[format]!.test(name)) {
    throw new TargetError(`the triple "${triple}" asks for ${format} files, which ${name} cannot write.`);
  }
}

const ABIS: readonly (readonly [RegExp, string])[] = [
  [/^(aarch64|arm64)/, "aapcs aapcs-soft darwinpcs"],
  [/^(arm|thumb)/, "aapcs aapcs-linux aapcs-vfp aapcs16 apcs-gnu"],
  [/^loongarch32/, "ilp32s ilp32f ilp32d"],
  [/^loongarch64/, "lp64s lp64f lp64d"],
  [/^mips64/, "n32 n64"],
  [/^mips/, "o32"],
  [/^ppc64/, "elfv1 elfv2"],
  [/^riscv32/, "ilp32 ilp32f ilp32d ilp32e"],
  [/^riscv64/, "lp64 lp64f lp64d lp64e"],
  [/^wasm/, "mvp experimental-mv"],
];

export function checkAbi(abi: string, { name }: Target): void {
  const known = ABIS.find(([targets]) => targets.test(name))?.[1].split(" ") ?? [];
  if (abi && !known.includes(abi)) {
    throw new TargetError(
      `${name} has no ABI "${abi}". ${known.length > 0 ? `It has: ${known.join(", ")}` : "Leave it out"}.`,
    );
  }
}
