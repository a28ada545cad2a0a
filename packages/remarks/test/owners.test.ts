// Remarks that lie in a library's files, but belong to the user's functions.
import { expect, test } from "vitest";
import { diffRemarks, filterRemarks, formatRemark } from "../src/index.js";
import type { Remark } from "../src/index.js";
import { remark } from "./support.js";

const [CMATH, SLICE, STB] = [
  "/usr/include/c++/12/cmath:9:1",
  "library/core/src/slice/iter.rs:9:1",
  "/usr/include/stb.h:9:1",
];
const loop = (fn: string, at: string, kind: "passed" | "missed" = "missed") =>
  remark({ kind, pass: "loop-vectorize", function: fn, at });
const defined = (fn: string, at: string) =>
  remark({ kind: "analysis", pass: "prologepilog", name: "StackSize", function: fn, at });
const places = (remarks: Remark[], path?: string) =>
  [...filterRemarks(remarks, { pass: "loop-vectorize", path })].map((each) => formatRemark(each).split(": ")[0]);

test("a remark goes to the head of its function, whether that is told before or after", () => {
  const caller = { key: "Caller", value: "f", location: { file: "a.c", line: 3, column: 0 } };
  expect(places([remark({ pass: "inline", at: "a.c:5:1", args: [caller] }), loop("f", STB)])).toEqual(["a.c:3:0"]);
  const late = [loop("f", STB), defined("f", "a.c:3:0")];
  expect([places(late), places(late, "a.c"), places(late, "b.c")]).toEqual([["a.c:3:0"], ["a.c:3:0"], []]);
  expect([...filterRemarks(late)][0]!.origin).toEqual(late[0]!.location);
  expect([...filterRemarks(late, { systemHeaders: true })]).toEqual(late);
});

test("a library's function stays hidden, even with the user's code inlined into it", () => {
  expect(places([remark({ function: "walk", at: "a.c:1:1" }), loop("walk", STB), defined("walk", STB)])).toEqual([]);
  expect(places([remark({ function: "_ZSt4sortv", at: "a.cpp:1:1" }), loop("_ZSt4sortv", CMATH)])).toEqual([]);
});

test.each([
  ["_Z5rootsPf", CMATH, true],
  ["_ZN4demo5total17h0123456789abcdefE", SLICE, true],
  ["_RNvXC4demoNtC5alloc3VecNtC4demo3Sum3sum", SLICE, true],
  ["_RNvXC5allocNtC5alloc3VecNtC4core3Sum3sum", SLICE, false],
  ["_RINvC4core4foldNtC4demo4TreeE", SLICE, false],
  ["_ZN5boost4sortEv", STB, false],
])("with no word on where %s is defined, its loop at %s is shown: %s", (fn, at, isShown) => {
  expect(places([loop(fn, at)])).toHaveLength(Number(isShown));
});

test("a loop that vanished is not excused by another function's loop on the same line of a library", () => {
  const rest = [defined("f", "a.rs:1:0"), defined("g", "a.rs:5:0"), loop("g", SLICE, "passed")];
  const before = [...rest, loop("f", SLICE, "passed")];
  expect(diffRemarks(before, rest).regressed).toMatchObject([
    { before: { function: "f", location: { file: "a.rs", line: 1 } } },
  ]);
  const call = remark({ pass: "inline", at: "a.rs:2:1", args: [{ key: "Callee", value: "g" }] });
  expect(diffRemarks(before, [...rest, call]).regressed).toEqual([]);
});
