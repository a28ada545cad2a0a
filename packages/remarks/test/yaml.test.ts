// The YAML reader on what LLVM writes, on what people make of it, and on damage.
import { LLVMError } from "@llvm-ts/llvm-sys";
import { describe, expect, test } from "vitest";
import { RemarkError, readRemarks } from "../src/index.js";
import type { SkippedInput } from "../src/index.js";
import { errorOf, fixture, read, record } from "./support.js";

const HEAD = "--- !Missed\nPass: p\nName: n\nFunction: f\n";
const withLines = (lines: string) => read(`${HEAD}${lines}\n...\n`)[0]!;
const sample = fixture("kinds.opt.yaml").toString();

function readSkipping(text: string | Buffer) {
  const skipped: SkippedInput[] = [];
  const remarks = [...readRemarks(Buffer.from(text), { onSkip: (skip) => skipped.push(skip) })];
  return {
    names: remarks.map(({ name }) => name),
    skipped: skipped.map(({ error, lines }) => [error.code, lines?.first, lines?.last]),
  };
}

test("a remark is plain data with every field", () => {
  const [first, second] = read(sample);
  expect(first).toEqual({
    kind: "passed",
    pass: "inline",
    name: "Inlined",
    function: "main",
    message: "square inlined into main",
    location: { file: "src/main.c", line: 12, column: 7 },
    hotness: 300,
    args: [
      { key: "Callee", value: "square", location: { file: "src/math.h", line: 3, column: 0 } },
      { key: "String", value: " inlined into " },
      { key: "Caller", value: "main" },
    ],
  });
  expect(second).toMatchObject({ function: "größe", location: undefined, hotness: undefined });
  expect(structuredClone(first)).toStrictEqual(first);
});

test("equal records share no objects", () => {
  const [a, b] = read(record({ at: "a.c:1:2", message: "m" }).repeat(2));
  expect(a).toEqual(b);
  expect(a!.location).not.toBe(b!.location);
  expect(a!.args[0]).not.toBe(b!.args[0]);
});

test.each([
  ["''''", "'"],
  ["''' inlined into '''", "' inlined into '"],
  ["''", ""],
  ["a, b # note", "a, b"],
  ["'a # b: c'", "a # b: c"],
  ["007", "007"],
  [String.raw`"\n\t\"\\\0\e\x01\u00e9\U0001F600\N\_\L\P"`, '\n\t"\\\0\x1b\x01é😀\x85\xa0\u2028\u2029'],
  ["'one\n      two\n\n      three'", "one two\nthree"],
  ['"one\\\n      two"', "onetwo"],
  ["|\n      one\n\n        two\n      --- !Passed\n      ...", "one\n\n  two\n--- !Passed\n...\n"],
  ["|\n        %a = add\n      label:", "  %a = add\nlabel:\n"],
  ["|\n      \n      one", "\none\n"],
  ["|-\n      one\n", "one"],
  ["|+\n      one\n", "one\n\n"],
  [">\n      one\n      two\n\n      three", "one two\nthree\n"],
])("the scalar %j", (source, value) => {
  expect(withLines(`Args:\n  - String: ${source}\n  - Next: x`).args.map((arg) => arg.value)).toEqual([value, "x"]);
});

test.each([
  ["{ File: 'a b.c', \n                   Line: 1, Column: 2 }", "a b.c"],
  ["{ File: a.c, Line: 1, \n                   Column: 2 }", "a.c"],
  ["{ File: a.c, \n         Line: 1, \n         Column: 2 }", "a.c"],
  ["{ File: a,b.c, Line: 1, Column: 2 }", "a,b.c"],
  ["{ File: 'it''s, Line: 9 }.c', Line: 1, Column: 2 }", "it's, Line: 9 }.c"],
  [String.raw`{ File: "C:\\é\\a.c", Line: 1, Column: 2 }`, "C:\\é\\a.c"],
  ["{Column: 2, Line: 1, File: a.c}", "a.c"],
  ["\n  File: a.c\n  Line: 1\n  Column: 2", "a.c"],
])("the location %j", (source, file) => {
  const [remark] = read(`--- !Missed\nPass: p\nName: n\nDebugLoc: ${source}\nFunction: f\n...\n`);
  expect(remark!.location).toEqual({ file, line: 1, column: 2 });
});

test("what LLVM writes and its own parser refuses", () => {
  expect(read("--- !Analysis\nPass: ''\nName: n\nFunction: ''\n...\n")).toMatchObject([{ pass: "", function: "" }]);
  expect(withLines("Hotness: 9007199254740991").hotness).toBe(2 ** 53 - 1);
  expect(withLines("Hotness: 18446744073709551615").hotness).toBe(2 ** 64);
  expect(withLines("Args:\n  - DebugLoc: 'a.c:1:2'").args).toEqual([{ key: "DebugLoc", value: "a.c:1:2" }]);
  expect(read("")).toEqual([]);
});

test("unknown tags and keys are kept", () => {
  const text = `${HEAD}Owner: me\nMore:\n  a: 1\nDebugLoc: { File: a, Line: 1, Column: 2, End: 3 }\nArgs:\n  - A: b\n    Note: c\n...\n`;
  expect(read(text.replace("Missed", "Future"))[0]).toMatchObject({
    kind: "unknown",
    tag: "Future",
    message: "b",
    extra: [
      { key: "Owner", value: "me" },
      { key: "More", value: "a: 1" },
      { key: "DebugLoc.End", value: "3" },
      { key: "Args[0].Note", value: "c" },
    ],
  });
});

test.each<[string, (text: string) => string]>([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["no final newline", (text) => text.trimEnd()],
  ["all three", (text) => `\ufeff${text.replaceAll("\n", "\r\n").trimEnd()}`],
  ["spaces at the ends of lines", (text) => text.replaceAll("\n", "  \n")],
  ["comments and blank lines", (text) => `# note\n${text.replaceAll("\n", "\n\n# note\n")}`],
])("a file with %s reads the same, alone and joined to another", (_, resave) => {
  expect(read(resave(sample))).toEqual(read(sample));
  expect(read(resave(sample) + resave(sample))).toEqual([...read(sample), ...read(sample)]);
});

test("more distinct lines than the reader remembers", () => {
  const values = Array.from({ length: 80_000 }, (_, index) =>
    `v${index % 50_000}`.padEnd(index % 997 === 0 ? 20_000 : 0, "x"),
  );
  const { args } = withLines(`Args:\n${values.map((value) => `  - K: ${value}`).join("\n")}`);
  expect(args.map((arg) => arg.value).join()).toBe(values.join());
});

describe("damage", () => {
  test("a file cut at any byte is an error, unless the cut is between records", () => {
    const bytes = fixture("kinds.opt.yaml");
    for (let length = 1; length < bytes.length; length++) {
      const cut = bytes.subarray(0, length);
      if (/\n\.\.\.\n?$/.test(cut.toString())) expect(read(cut)).toHaveLength(cut.toString().split("\n...").length - 1);
      else expect(() => read(cut), `${length} bytes`).toThrow(RemarkError);
    }
  });

  test.each([
    [HEAD, "remark-truncated", 4, /ends before the "..." that ends the record of line 1/],
    [HEAD + record(), "remark-truncated", 5, /another record starts/],
    [`${HEAD}Pass: q\n...\n`, "remark-syntax", 5, /a second Pass/],
    [`${HEAD}Args:\n  - A: 'open\n...\n`, "remark-syntax", 6, /quotes closed/],
    [`${HEAD}Args:\n  - A: "\\q"\n...\n`, "remark-syntax", 6, /escapes valid/],
    [`${HEAD}Args:\n  - A: one  - B: two\n...\n`, "remark-syntax", 6, /expected a string/],
    [`${HEAD}Args:\n  - A: b\n--- !Pas  - String: x\n...\n`, "remark-syntax", 7, /expected a key/],
    [
      `${HEAD}FuncName:            Inlined\nPasPass: x\n  - A: b\nFunction: g\n...\n`,
      "remark-syntax",
      8,
      /a second Function/,
    ],
    [`${HEAD}Hotness: 18446744073709551616\n...\n`, "remark-syntax", 5, /64 bits/],
    [`${HEAD}DebugLoc: { File: a, Line: -1, Column: 0 }\n...\n`, "remark-syntax", 5, /Line must be/],
    [`${HEAD}DebugLoc: { File: a, Line: 1,\n...\n`, "remark-syntax", 5, /a location/],
    [`${HEAD}\0\0\0\n...\n`, "remark-syntax", 5, /NUL/],
    ["--- !Missed\nPass: p\nName: n\n...\n", "remark-syntax", 1, /no Function/],
    [`${HEAD}...\n  - A: b\n...\n`, "remark-syntax", 6, /expected a record to start/],
    [`${HEAD}Args:\n\t- A: b\n...\n`, "remark-syntax", 6, /with a tab/],
    [HEAD.replaceAll("\n", "\r"), "remark-format", 1, /carriage return/],
    ["name: ci\non: push\n", "remark-format", 1, /-fsave-optimization-record/],
  ])("%j is an error with its line", (text, code, line, message) => {
    const error = errorOf(() => read(text));
    expect(error).toBeInstanceOf(LLVMError);
    expect(error).toMatchObject({ name: "RemarkError", code, file: "<bytes>", line });
    expect(error.message).toMatch(message);
    expect(error.message.startsWith(`<bytes>:${line}: `)).toBe(true);
  });

  test("with onSkip, reading goes on at the next record and says what it skipped", () => {
    const [a, b, c] = ["A", "B", "C"].map((name) => record({ name }));
    expect(readSkipping(`${a}${HEAD}${b}stray\nmore\n...\n${c}${HEAD}Pass: q\n...\n${HEAD}`)).toEqual({
      names: ["A", "B", "C"],
      skipped: [
        ["remark-truncated", 6, 9],
        ["remark-syntax", 15, 17],
        ["remark-syntax", 23, 28],
        ["remark-truncated", 29, 32],
      ],
    });
  });

  test("an error thrown by onSkip ends the reading", () => {
    let calls = 0;
    const onSkip = ({ error }: SkippedInput) => {
      calls++;
      throw error;
    };
    expect(() => [...readRemarks(Buffer.from(HEAD + HEAD), { onSkip })]).toThrow(/another record starts/);
    expect(calls).toBe(1);
  });

  test.each([
    ["one line", `  - A: ${"x".repeat(17 << 20)}\n`, 7],
    ["many lines", `  - A: ${"x".repeat(1 << 10)}\n`.repeat(17 << 10), 6 + (17 << 10)],
  ])("a record over 16 MiB in %s is refused", (_, body, last) => {
    const text = `${HEAD}Args:\n${body}...\n${record({ name: "After" })}`;
    expect(() => read(text)).toThrow(/limit of 16 MiB/);
    expect(readSkipping(text)).toEqual({ names: ["After"], skipped: [["remark-too-large", 1, last]] });
  });

  test.each(["x", "'xxxxxxx''", '"xxxxxxx\\n', "{ File: x, "])(
    "a line of 8 MiB that repeats %j does not overflow a stack",
    (unit) => {
      const value =
        unit[0] +
        unit
          .slice(1)
          .padEnd(1, "x")
          .repeat((8 << 20) / unit.length) +
        unit[0];
      const { names, skipped } = readSkipping(`${HEAD}Args:\n  - A: ${value}\n...\n`);
      expect([names.length, skipped.length]).toEqual(unit.startsWith("{") ? [0, 1] : [1, 0]);
    },
  );

  test.each([
    [Buffer.from(`\ufeff${sample}`, "utf16le"), /UTF-16/],
    [Buffer.from(sample, "utf16le"), /UTF-16/],
    [Buffer.from(`\ufeff${sample}`, "utf16le").swap16(), /UTF-16/],
    [Buffer.from("1f8b0800", "hex"), /compressed/],
    [Buffer.from("\x7fELF\x02"), /object or bitcode/],
    [Buffer.from("REMARKS\0\0\0"), /string table/],
  ])("another format is named: %#", (bytes, message) => {
    expect(() => read(bytes)).toThrow(message);
  });
});
