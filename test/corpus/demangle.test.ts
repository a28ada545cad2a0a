// Real symbols, with llvm-cxxfilt as the oracle.
import { readFileSync } from "node:fs";
import { demangle } from "@llvm-ts/llvm-core";
import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import { corpusSource, findProgram, output, runTool, temporaryFolder } from "../support/index.js";

const symbolsIn = (text: string) => [...new Set(text.match(/(?<=[@" ])_[ZR][\w$.]+(?=[@"( ,\n])/g))];

/** Where llvm-cxxfilt can read a symbol, we give the same. */
function expectAgreement(symbols: string[], atLeast: number) {
  const names = runTool("llvm-cxxfilt", [], { input: symbols.join("\n") }).split("\n");
  const readable = symbols.map((symbol, index) => [symbol, names[index]!] as const).filter(([a, b]) => a !== b);
  expect(readable.length).toBeGreaterThan(atLeast);
  expect(readable.filter(([symbol, name]) => demangle(symbol) !== name).slice(0, 3)).toEqual([]);
}

const irOf = (flags: string[], input?: string) =>
  runTool("clang++", ["-w", "-S", "-emit-llvm", "-o-", ...flags], { input });

test("the JSON library's symbols", () => expectAgreement(symbolsIn(irOf([corpusSource("json")])), 1500));

test("libLLVM's symbols", () => expectAgreement(symbolsIn(runTool("llvm-nm", ["-D", library().path])), 20_000));

test("ranges, concepts, folds and expressions in signatures", () => {
  const source = `
    #include <algorithm>
    #include <array>
    #include <ranges>
    #include <variant>
    #include <vector>
    template <class... T> auto sum(T... t) -> decltype((1 + ... + t)) { return (1 + ... + t); }
    template <class... T> auto count(T... t) -> std::array<int, sizeof...(T) + sizeof...(t)> { return {}; }
    template <int N> std::enable_if_t<(N > 2) && (N >> 1) != 7, int> big(char (&)[N][N + 1]) { return N; }
    template <class T> requires std::integral<T> && requires(T a) { { a * a } noexcept -> std::same_as<T>; }
    T square(T a) { return a * a; }
    struct P { int x; double y; template <class T> operator T *() const { return 0; } int f(this P &) { return 1; } };
    template <P p, float f, double d, auto m> int constants() { return p.x; }
    template <class T> auto all(T t) -> decltype(new T(t), delete[] &t, t++, --t, t ? t : -t, static_cast<long>(t),
      (char)t, sizeof(T) + alignof(T), noexcept(t), T{t}) { return t; }
    int odd(int (*(*)(int))[3], int P::*, _Complex float, _BitInt(7), _Float16, float __attribute__((vector_size(16)))) { return 1; }
    int main() {
      char grid[3][4]; P p; int *q = p; std::vector<int> v;
      std::ranges::sort(v, std::greater{});
      std::visit([](auto &&) {}, std::variant<int, double>());
      for (int x : v | std::views::filter([](int x) { return x > 1; }) | std::views::take(3) | std::views::reverse) q += x;
      return sum(1, 2.0) + count(1, 2)[0] + big(grid) + square(2) + p.f() + constants<P{1, 2.5}, 1.5f, -0.1, &P::x>() + all(1);
    }`;
  expectAgreement(symbolsIn(irOf(["-std=c++23", "-xc++", "-"], source)), 200);
});

test("rustc's symbols, in both schemes", () => {
  using folder = temporaryFolder();
  const input = `
    pub fn pick<const N: usize, const C: char, T>(_: T) -> usize { N }
    pub fn größe(words: &[String], f: for<'a> unsafe extern "C" fn(&'a u8) -> !, g: &dyn Fn(u8) -> (u8,)) -> usize {
      let map: std::collections::BTreeMap<_, _> = words.iter().map(|word| (word.clone(), [1u8; 3])).collect();
      pick::<3, 'é', _>(f) + pick::<4, 'x', _>(g) + format!("{map:?}").len()
    }`;
  const compile = (scheme: string) => {
    const flags = ["-", "--crate-type=lib", "--crate-name=demo", "--emit=llvm-ir", "-Zunstable-options"];
    const options = { cwd: folder.path, input, env: { RUSTC_BOOTSTRAP: "1" } };
    output(findProgram("rustc"), [...flags, `-Csymbol-mangling-version=${scheme}`], options);
    return symbolsIn(readFileSync(`${folder.path}/demo.ll`, "utf8"));
  };
  expectAgreement(
    compile("v0").filter((symbol) => symbol.startsWith("_R")),
    100,
  );

  // llvm-cxxfilt takes the legacy scheme for C++, so here the oracle is that of binutils, less the hash.
  const legacy = compile("legacy").filter((symbol) => symbol.startsWith("_Z") && !symbol.includes("$uf6$"));
  const names = output(findProgram("c++filt"), ["--format=rust"], { input: legacy.join("\n") });
  expect(legacy.length).toBeGreaterThan(100);
  expect(legacy.map(demangle)).toEqual(
    names
      .trimEnd()
      .replace(/::h[\da-f]{16}$/gm, "")
      .split("\n"),
  );
});
