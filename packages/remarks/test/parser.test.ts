// LLVM's C parser behind RemarkParser, and bitstream through readRemarks.
import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import { RemarkError, RemarkParser, readRemarks, remarksToYAML } from "../src/index.js";
import { errorOf, fixture, read, record } from "./support.js";

const [own, foreign] = library().version.major < 22 ? [19, 22] : [22, 19];
const yaml = fixture("kinds.opt.yaml");
const bitstream = fixture(`kinds-${own}.opt.bitstream`);
const expected = read(yaml);

test.each([
  ["yaml", yaml],
  ["bitstream", bitstream],
])("it reads every kind and field of %s, into remarks that outlive it", (format, bytes) => {
  const input = Buffer.from(bytes);
  const parser = new RemarkParser(input);
  input.fill(0);
  const remarks = [parser.next(), ...parser];
  expect([parser.format, parser.next()]).toEqual([format, undefined]);
  parser.dispose();
  expect(remarks).toEqual(expected);
  expect(remarks.map((remark) => remark?.kind)).toEqual([
    "passed",
    "missed",
    "analysis",
    "analysis-fp-commute",
    "analysis-aliasing",
    "failure",
  ]);
});

test("it reads what we write, and an empty file", () => {
  expect([...new RemarkParser(remarksToYAML(expected))]).toEqual(expected);
  expect([...new RemarkParser("")]).toEqual([]);
});

test("a disposed parser throws", () => {
  const parser = new RemarkParser(yaml);
  {
    using scoped = parser;
    scoped.next();
  }
  parser.dispose();
  expect(() => parser.next()).toThrow(/was disposed/);
});

test("LLVM's error comes with file and line, and stays", () => {
  using parser = new RemarkParser(`${record()}--- !Missed\nColour: red\n...\n`, { file: "a.yaml" });
  expect(parser.next()?.kind).toBe("missed");
  const error = errorOf(() => parser.next());
  expect(error).toMatchObject({ code: "remark-syntax", file: "a.yaml", line: 7 });
  expect(error.message).toContain("unknown key");
  expect(errorOf(() => parser.next())).toBe(error);
});

test("it refuses a block scalar, which LLVM would read from freed memory, and what is not input", () => {
  expect(() => new RemarkParser("--- !Missed\r\nPass: |\r\n  a\r\n")).toThrow(/:2: .*block scalar/);
  expect(() => new RemarkParser(5 as never)).toThrow(/needs YAML text or the bytes/);
});

test("bitstream files that were joined are all read", () => {
  expect(read(Buffer.concat([bitstream, bitstream]))).toEqual([...expected, ...expected]);
});

test("bitstream of another LLVM, or with no string table, says so", () => {
  const other = errorOf(() => read(fixture(`kinds-${foreign}.opt.bitstream`)));
  expect(other.code).toBe("remark-version");
  expect(other.message).toContain(`loaded LLVM ${library().version.major}`);
  expect(errorOf(() => read(fixture("no-strings-19.opt.bitstream"))).code).toBe("remark-string-table");
});

test("a cut bitstream is an error, unless LLVM 21's is cut between two records", () => {
  let unnoticed = 0;
  for (let length = 1; length < bitstream.length; length++) {
    let isSkipped = false;
    const remarks = [...readRemarks(bitstream.subarray(0, length), { onSkip: () => (isSkipped = true) })];
    expect(remarks).toEqual(expected.slice(0, remarks.length));
    if (!isSkipped) unnoticed++;
  }
  expect(unnoticed).toBe(own === 19 ? expected.length - 1 : 0);
});

test("no flipped bit ends the process", () => {
  let errors = 0;
  for (let bit = 0; bit < 8 * bitstream.length; bit++) {
    const damaged = Buffer.from(bitstream);
    damaged[bit >> 3]! ^= 1 << (bit & 7);
    try {
      using parser = new RemarkParser(damaged);
      while (parser.next());
    } catch (error) {
      if (!(error instanceof RemarkError)) throw error;
      errors++;
    }
  }
  expect(errors).toBeGreaterThan(100);
});
