// Demangling. test/corpus/demangle.test.ts compares many real symbols with llvm-cxxfilt.
import fc from "fast-check";
import { expect, test } from "vitest";
import { demangle } from "../src/index.js";

const NAMES = [
  ["_Z1fIJidEEvDpOT_", "void f<int, double>(int&&, double&&)"],
  ["_Z1fIJRiEEvDpOT_", "void f<int&>(int&)"],
  ["_Z1fIJEEvcDpT_", "void f<>(char)"],
  // llvm-cxxfilt 22 does not expand a constrained pack.
  ["_Z1fITpTk1CJidEEvDpOT_", "void f<int, double>(int&&, double&&)"],
  ["_Z1fIiTnNSt9enable_ifIXgtstT_Li2EEiE4typeELi0EEvS1_", "void f<int, 0>(int)"],
  ["_Z1fPFPA3_iiEM1PKFiiRE", "f(int (* (*)(int)) [3], int (P::*)(int) const &)"],
  ["_ZNK1PcvPT_IiEEv", "P::operator int*<int>() const"],
  ["_ZNSsC1Ev", "std::basic_string<char, std::char_traits<char>, std::allocator<char>>::basic_string()"],
  ["_ZZ1fvENK3$_0clIcEEDaT_", "auto f()::$_0::operator()<char>(char) const"],
  ["_Z1fIiE1AIXaagtfp_fp_cl1ggtfp_fp_EEET_", "A<(fp > fp) && g(fp > fp)> f<int>(int)"],
  ["_ZThn8_N1A1fEv.cold", "non-virtual thunk to A::f() (.cold)"],
  ["_Z7größev", "größe()"],
  ["?foo@@YAHH@Z", "foo(int)"],
  ["_ZN39_$LT$app..Tree$u20$as$u20$core..Sum$GT$3sum17h0123456789abcdefE.llvm.12", "<app::Tree as core::Sum>::sum"],
  ["_RINvC3app3mapTRehEKj10_EB2_", "app::map::<(&str, u8), 16>"],
  ["_RNCNvC3appu9gre_6ka8i0", "app::größe::{closure#0}"],
] as const;

test.each(NAMES)("%s is %s", (symbol, name) => expect(demangle(symbol)).toBe(name));

test.each(["", "main", "_Z", "_Z3fo", "_Z1fS_", "_Z1fT_", "_Z1fvX", "_RNvB_1f", "_RC3appX", "?x@"])(
  "%j stays as it is",
  (text) => expect(demangle(text)).toBe(text),
);

test("a symbol that nests too deeply, or doubles again and again, stays mangled", () => {
  const doubling = Array.from({ length: 60 }, (_, index) => `S${index.toString(36).toUpperCase()}_`);
  for (const symbol of [
    `_Z1f${"P".repeat(100_000)}i`,
    `_Z1f1AIiE${doubling.map((earlier) => `S_I${earlier}${earlier}E`).join("")}`,
    `_R${"Nv".repeat(100_000)}C1a`,
  ]) {
    expect(demangle(symbol) === symbol).toBe(true);
  }
  expect(() => demangle(undefined as never)).toThrow("demangle needs a string");
});

test("a damaged symbol is read or left, and never throws", () => {
  const symbols = fc.constantFrom(...NAMES.map(([symbol]) => symbol));
  const damaged = fc.tuple(symbols, fc.nat(50), symbols, fc.nat(50)).map(([a, i, b, j]) => a.slice(0, i) + b.slice(j));
  const isText = (symbol: string) => !/\p{Cc}|undefined/u.test(demangle(symbol));
  fc.assert(fc.property(damaged, isText), { seed: 1, numRuns: 5000 });
});
