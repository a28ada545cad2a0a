// Comparing builds: what counts as a change, and what does not.
import fc from "fast-check";
import { expect, test } from "vitest";
import { diffRemarks, formatChange } from "../src/index.js";
import type { Remark, RemarkFilter } from "../src/index.js";
import { remark } from "./support.js";

const arg = (key: string, value: string | number) => ({ key, value: `${value}` });
const vectorized = (at: string, width = 4, fn = "f") =>
  remark({
    kind: "passed",
    pass: "loop-vectorize",
    name: "Vectorized",
    at,
    function: fn,
    args: [arg("String", "width "), arg("VectorizationFactor", width)],
  });
const scalar = (at: string, fn = "f") =>
  remark({ pass: "loop-vectorize", name: "MissedDetails", at, function: fn, message: "scalar" });
const hoisted = (at: string, fn = "f") => remark({ kind: "passed", at, function: fn, message: "hoisted" });
const call = (kind: "passed" | "missed", at: string, callee: string, fn = "f") =>
  remark({ kind, pass: "inline", at, function: fn, args: [arg("Callee", callee)] });
const stack = (bytes: number, fn = "f", at = "a.c:1:0") =>
  remark({
    kind: "analysis",
    pass: "prologepilog",
    name: "StackSize",
    at,
    function: fn,
    args: [arg("NumStackBytes", bytes)],
  });

function changes(before: Remark[], after: Remark[], filter?: RemarkFilter): string[] {
  const { regressed, improved, changed } = diffRemarks(before, after, filter);
  return [...regressed, ...improved, ...changed].map((change) => formatChange(change).replace(/ \[.*/, ""));
}

test("a lost optimization comes with the pass's reason, and the other way round it is a gain", () => {
  const reason = remark({ kind: "analysis", pass: "", at: "a.c:5:9", message: "a call" });
  const [good, bad] = [[vectorized("a.c:5:3")], [reason, scalar("a.c:5:3")]];
  expect(diffRemarks(good, bad).regressed).toEqual([{ change: "regressed", before: good[0], after: bad[1], reason }]);
  expect(changes(good, bad)).toEqual(["a.c:5:3: regressed: width 4 -> a call"]);
  expect(changes(bad, good)).toEqual(["a.c:5:3: improved: a call -> width 4"]);
});

test("a pass that falls silent has lost what it did", () => {
  expect(changes([stack(0), vectorized("a.c:5:3"), hoisted("a.c:6:1")], [stack(0)])).toEqual([
    "a.c:5:3: regressed: width 4 -> no remark",
    "a.c:6:1: regressed: hoisted -> no remark",
  ]);
});

test("a loop that is only interleaved is not vectorized", () => {
  const interleaved = remark({
    kind: "passed",
    pass: "loop-vectorize",
    name: "Interleaved",
    at: "a.c:5:3",
    message: "interleaved",
  });
  expect(changes([vectorized("a.c:5:3")], [interleaved])).toEqual(["a.c:5:3: regressed: width 4 -> interleaved"]);
});

test("measures change, for better or worse", () => {
  const spills = remark({
    pass: "regalloc",
    name: "SpillReloadCopies",
    at: "a.c:2:1",
    args: [arg("NumSpills", 2), arg("NumFoldedSpills", 1)],
  });
  expect(changes([stack(64), vectorized("a.c:5:3", 8)], [stack(16), spills, vectorized("a.c:5:3", 4)])).toEqual([
    "a.c:1:0: changed: stack size 64 -> 16",
    "a.c:2:1: changed: spills 0 -> 3, worse",
    "a.c:5:3: changed: vector width 8 -> 4, worse",
  ]);
});

test.each<[string, Remark[], Remark[]]>([
  ["another reason for a miss", [scalar("a.c:5:3")], [{ ...scalar("a.c:5:3"), name: "Other" }]],
  ["a site that is both passed and missed", [vectorized("a.c:5:3")], [scalar("a.c:5:3"), vectorized("a.c:5:3")]],
  [
    "a loop moved onto the line of another",
    [vectorized("a.c:10:3"), scalar("a.c:20:3")],
    [vectorized("a.c:20:3"), scalar("a.c:30:3")],
  ],
  ["a new indentation", [vectorized("a.c:5:3"), scalar("a.c:9:3")], [vectorized("a.c:6:5"), scalar("a.c:10:5")]],
  ["a new loop that is missed", [vectorized("a.c:5:3")], [scalar("a.c:5:3"), vectorized("a.c:8:3")]],
  [
    "two functions that swap places",
    [vectorized("a.c:5:3"), scalar("a.c:9:3", "g")],
    [scalar("a.c:5:3", "g"), vectorized("a.c:9:3")],
  ],
  [
    "another build root",
    [vectorized("/ci/1/x/u.c:5:3"), scalar("/ci/1/y/u.c:5:3")],
    [scalar("C:\\b\\y\\u.c:5:3"), vectorized("C:\\b\\x\\u.c:5:3")],
  ],
  [
    "another Rust hash",
    [vectorized("a.rs:5:3", 4, "_ZN1a1f17h0123456789abcdefE")],
    [vectorized("a.rs:5:3", 4, "_ZN1a1f17hfedcba9876543210E.llvm.12")],
  ],
  [
    "a call that is gone",
    [call("passed", "a.c:5:3", "g"), call("passed", "a.c:5:9", "h")],
    [call("passed", "a.c:5:9", "h")],
  ],
  [
    "a deleted statement",
    [hoisted("a.c:3:1"), hoisted("a.c:5:7"), hoisted("a.c:9:2")],
    [hoisted("a.c:3:1"), hoisted("a.c:8:2")],
  ],
  ["a build with no locations", [vectorized("a.c:5:3"), stack(8)], [vectorized(""), stack(8, "f", "")]],
])("%s is no change", (_, before, after) => {
  expect(changes(before, after)).toEqual([]);
  expect(diffRemarks(before, after).removedFunctions).toEqual([]);
});

test("a function that was inlined away has not regressed", () => {
  const before = [
    stack(0, "g"),
    vectorized("a.c:5:3", 4, "g"),
    hoisted("a.c:6:1", "g"),
    call("missed", "a.c:9:1", "g"),
  ];
  const after = [call("passed", "a.c:9:1", "g"), vectorized("a.c:5:3")];
  expect(changes(before, after)).toEqual(["a.c:9:1: improved: g -> g"]);
  expect(diffRemarks(before, after).removedFunctions).toEqual(["g"]);
  // Early passes still report on it before it goes.
  expect(diffRemarks(before, [after[0]!, hoisted("a.c:6:1", "g")]).regressed).toEqual([]);
});

test("a block is not taken for a similar one that another block already is", () => {
  const block = (first: number, loop: typeof scalar, isHoisted: boolean) =>
    [0, 1, 2].flatMap((step) => [
      loop(`a.c:${first + step}:3`),
      ...(isHoisted ? [remark({ at: `a.c:${first + step}:9` })] : []),
    ]);
  const asVector = (at: string) => vectorized(at);
  const before = [hoisted("a.c:1:1"), ...block(10, asVector, true), ...block(20, asVector, true)];
  const after = [hoisted("a.c:1:1"), ...block(10, scalar, true), ...block(20, scalar, false)];
  expect(diffRemarks(before, after).regressed.map((change) => change.after?.location?.line)).toEqual([
    10, 11, 12, 20, 21, 22,
  ]);
});

test("a filter picks changes, and does not hide the outcomes that they rest on", () => {
  const before = [vectorized("a.c:5:3"), hoisted("a.c:6:1"), vectorized("/usr/include/x.h:1:1")];
  const after = [scalar("a.c:5:3"), scalar("/usr/include/x.h:1:1")];
  expect(changes(before, after)).toHaveLength(2);
  expect(changes(before, after, { systemHeaders: true })).toHaveLength(3);
  expect(changes(before, after, { kind: "missed" })).toEqual(["a.c:5:3: regressed: width 4 -> scalar"]);
});

test("wherever lines are inserted, just the loop that was lost is reported", () => {
  const loops = fc.array(
    fc.record({ gap: fc.integer({ min: 1, max: 9 }), column: fc.constantFrom(3, 5, 7), isVector: fc.boolean() }),
    { minLength: 1, maxLength: 25 },
  );
  fc.assert(
    fc.property(
      loops,
      fc.nat(),
      fc.array(fc.tuple(fc.nat(25), fc.integer({ min: 1, max: 30 })), { maxLength: 3 }),
      (list, pick, insertions) => {
        const lost = pick % list.length;
        let line = 0;
        const sites = list.map(({ gap, column, isVector }, index) => {
          line += gap;
          const moved = insertions.reduce((sum, [before, count]) => sum + (before <= index ? count : 0), line);
          const [old, current] = [`old/a.c:${line}:${column}`, `new/a.c:${moved}:${column}`];
          return {
            before: isVector || index === lost ? vectorized(old) : scalar(old),
            after: isVector && index !== lost ? vectorized(current) : scalar(current),
            current,
          };
        });
        expect(
          changes(
            sites.map((site) => site.before),
            sites.map((site) => site.after).reverse(),
          ),
        ).toEqual([`${sites[lost]!.current}: regressed: width 4 -> scalar`]);
      },
    ),
    { seed: 6, numRuns: Number(process.env.LLVM_TS_PROPERTY_RUNS ?? 300) },
  );
});
