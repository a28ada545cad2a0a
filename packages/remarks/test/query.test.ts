// Filtering, merging, counting, demangling and printing.
import { expect, test } from "vitest";
import { countRemarks, demangle, demangleRemark, filterRemarks, formatRemark, listRemarks } from "../src/index.js";
import type { RemarkFilter } from "../src/index.js";
import { remark } from "./support.js";

const remarks = [
  remark({ kind: "passed", pass: "inline", name: "Inlined", function: "_ZN3app3runEv", at: "src/a.cpp:1:1" }),
  remark({ kind: "missed", pass: "inline", name: "NotInlined", at: "src\\c++\\b.cpp:1:1" }),
  remark({ kind: "analysis-aliasing", pass: "", name: "Pragma" }),
  remark({ kind: "failure", pass: "loop-unroll", name: "System", at: "/usr/include/x.h:1:1" }),
];

test.each<[RemarkFilter, string]>([
  [{}, "Inlined NotInlined Pragma"],
  [{ systemHeaders: true, pass: "loop-*" }, "Pragma System"],
  [{ kind: ["passed", "analysis"] }, "Inlined Pragma"],
  [{ name: "Inlined" }, "Inlined"],
  [{ name: /Inlined/g }, "Inlined NotInlined"],
  [{ name: ["P*a*a", "Inlined*d"] }, "Pragma"],
  [{ function: "app::run(" }, "Inlined"],
  [{ function: "3app3run" }, "Inlined"],
  [{ path: "src/c++/" }, "NotInlined"],
  [{ path: "src", kind: "missed" }, "NotInlined"],
])("the filter %j", (filter, names) => {
  expect([...filterRemarks(remarks, filter)].map(({ name }) => name).join(" ")).toBe(names);
});

test.each([
  ["/usr/bin/../lib/gcc/x86_64-linux-gnu/12/../../../../include/c++/12/bits/vector.tcc", true],
  ["/usr/lib/llvm-22/lib/clang/22/include/xmmintrin.h", true],
  ["/Library/Developer/CommandLineTools/SDKs/MacOSX.sdk/usr/include/stdio.h", true],
  ["C:\\Program Files (x86)\\Windows Kits\\10\\Include\\ucrt\\stdio.h", true],
  ["library/core/src/ptr/mod.rs", true],
  ["/home/me/.cargo/registry/src/index/serde/src/lib.rs", true],
  ["/usr/src/app/include/app.h", false],
  ["/usr/app/include/app.h", false],
  ["/home/me/project/include/a.h", false],
  ["library/parser/src/lib.rs", false],
])("%s is a system header: %s", (file, isSystem) => {
  expect([...filterRemarks([remark({ at: `${file}:1:1` })])]).toHaveLength(isSystem ? 0 : 1);
});

test("with no location, the standard library is known by its symbols", () => {
  const all = ["_ZNSt6vectorIiE5clearEv", "_ZN3app3runEv"].map((name) => remark({ function: name }));
  expect([...filterRemarks(all)]).toEqual([all[1]]);
});

test("a wrong kind or key, or a path in place of remarks, is refused", () => {
  expect(() => listRemarks("build/" as never)).toThrow(/readRemarks\(path\), but got "build\/"/);
  expect(() => [...filterRemarks([], { kind: "miss" as never })]).toThrow(/no kind "miss"/);
  expect(() => countRemarks([], "toString" as never)).toThrow(/Choose one of pass/);
});

test("duplicates merge with a count, hottest first and then by place", () => {
  const list = listRemarks([
    remark({ name: "Nowhere" }),
    remark({ name: "NoLine", at: "a.c:0:0" }),
    remark({ name: "Ten", at: "a.c:10:1" }),
    remark({ name: "Nine", at: "a.c:9:1" }),
    remark({ name: "Hot", at: "z.c:1:1", hotness: 5 }),
    remark({ name: "Hot", at: "./x/../z.c:1:1", hotness: 70 }),
    remark({ name: "Nine", at: "a.c:9:1", message: "other" }),
  ]);
  expect(list.map(({ name, count, hotness }) => `${name} ${count} ${hotness ?? "-"}`)).toEqual([
    "Hot 2 70",
    "Nine 1 -",
    "Nine 1 -",
    "Ten 1 -",
    "NoLine 1 -",
    "Nowhere 1 -",
  ]);
  expect(listRemarks([...list, ...list])[0]!.count).toBe(4);
});

test("counts tell distinct remarks from all", () => {
  expect(countRemarks([...remarks, remarks[0]!])[0]).toEqual({
    key: "inline",
    passed: 1,
    missed: 1,
    analysis: 0,
    unknown: 0,
    distinct: 2,
    total: 3,
  });
  expect(countRemarks(remarks, "file").map(({ key }) => key)).toEqual([
    "",
    "/usr/include/x.h",
    "src/a.cpp",
    "src/c++/b.cpp",
  ]);
  expect(countRemarks(remarks, "name").map(({ key }) => key)).toContain("loop-vectorize/Pragma");
});

test.each([
  ["_Z3addPfS_i", "add(float*, float*, int)"],
  ["\x01__Z3fooi", "foo(int)"],
  ["?foo@@YAHH@Z", "foo(int)"],
  ["_ZN3app3run17h0123456789abcdefE", "app::run"],
  ["_RNvCs15kBYyAo9fc_3app3run", "app::run"],
  ["i", "i"],
  ["_start", "_start"],
  ["_Zap", "_Zap"],
  ["_Reset", "_Reset"],
])("%j demangles to %s", (symbol, name) => {
  expect(demangle(symbol)).toBe(name);
});

test("a remark prints as one compiler-style line, with no control characters", () => {
  const args = [
    { key: "Callee", value: "_Z1gv" },
    { key: "String", value: " is\nred \x1b[31m" },
  ];
  const one = remark({ at: "a.c:3:5", function: "_Z1fv", hotness: 9, args });
  expect(formatRemark(listRemarks([one, one])[0]!)).toBe(
    "a.c:3:5: missed: g() is red \\x1b[31m [licm/Name, in f(), hotness 9, 2 times]",
  );
  expect(formatRemark(remark({ function: "_Z1fv", message: "m" }), { demangle: false })).toBe(
    "<unknown>:0:0: missed: m [licm/Name, in _Z1fv]",
  );
  expect(demangleRemark(one)).toMatchObject({ function: "f()", message: "g() is\nred \x1b[31m" });
});
