// The YAML reader and writer against a general YAML library, on random remarks.
import fc from "fast-check";
import { expect, test } from "vitest";
import YAML from "yaml";
import { RemarkError, remarksToYAML } from "../src/index.js";
import type { Remark, RemarkLocation } from "../src/index.js";
import { LineCache } from "../src/read/line-cache.js";
import { YamlReader } from "../src/read/yaml.js";
import type { SkippedInput } from "../src/read/yaml.js";
import { KIND_TAGS, KINDS, kindOfTag } from "../src/remark.js";
import { remark } from "./support.js";

const settings = { seed: 6, numRuns: Number(process.env.LLVM_TS_PROPERTY_RUNS ?? 300) };
const pieces = [
  "a",
  "Zz9",
  "some words",
  " ",
  "  ",
  "\n",
  "\t",
  "'",
  '"',
  "\\",
  ": ",
  " #",
  "- ",
  ", ",
  "{",
  "}",
  "|",
  "...",
  "---",
  "é",
  "😀",
  "\x01",
  "\x7f",
  "\r",
  "\xa0",
  "\u2028",
  "null",
  "/",
];
const text = fc.oneof(
  fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }),
  fc.constantFrom("inline", "a.c", "_Z1fv"),
);
const location = fc.option(fc.record({ file: text, line: fc.nat(2 ** 32 - 1), column: fc.nat(200) }), {
  nil: undefined,
});
const remarks = fc.array(
  fc
    .record({
      kind: fc.constantFrom(...KINDS.slice(1)),
      pass: text,
      name: text,
      function: text,
      location,
      hotness: fc.option(fc.maxSafeNat(), { nil: undefined }),
      args: fc.array(
        fc.record({ key: fc.constantFrom("String", "Callee", "INST_a", "a: b", "é'", ""), value: text, location }),
        { maxLength: 4 },
      ),
    })
    .map(remark),
  { maxLength: 3 },
);
const chunkSizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 });
const cache = new LineCache();

function readInChunks(source: string, sizes: number[], onSkip?: (skipped: SkippedInput) => void): Remark[] {
  const bytes = Buffer.from(source);
  const reader = new YamlReader("test", cache, onSkip);
  const found: Remark[] = [];
  const drain = () => {
    for (let next = reader.take(); next; next = reader.take()) found.push(next);
  };
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    reader.push(bytes.subarray(at, (at += sizes[turn % sizes.length]!)));
    drain();
  }
  reader.finish();
  drain();
  return found;
}

function readWithLibrary(source: string): Remark[] {
  const place = (at: any) => at && { file: at.File, line: Number(at.Line), column: Number(at.Column) };
  return YAML.parseAllDocuments(source, { schema: "failsafe" }).map((document) => {
    expect(document.errors).toEqual([]);
    const { Pass, Name, Function, DebugLoc, Hotness, Args = [] } = document.toJS();
    const args = Args.map(({ DebugLoc, ...rest }: any) => {
      const [key, value] = Object.entries(rest)[0]!;
      return { key, value, location: place(DebugLoc) };
    });
    const kind = kindOfTag(document.contents!.tag!.slice(1));
    return remark({
      kind,
      pass: Pass,
      name: Name,
      function: Function,
      location: place(DebugLoc),
      hotness: Hotness && Number(Hotness),
      args,
    });
  });
}

function writeWithLibrary(list: Remark[], options: YAML.ToStringOptions, flowLocations: boolean): string {
  const documents = list.map(({ kind, pass, name, function: symbol, location, hotness, args }) => {
    const document = new YAML.Document();
    const place = (at: RemarkLocation | undefined) =>
      at && document.createNode({ File: at.file, Line: at.line, Column: at.column }, { flow: flowLocations });
    const Args = args.map((arg) => ({ [arg.key]: arg.value, DebugLoc: place(arg.location) }));
    document.contents = document.createNode({
      Pass: pass,
      Name: name,
      DebugLoc: place(location),
      Function: symbol,
      Hotness: hotness,
      Args,
    });
    return `--- !${KIND_TAGS[kind]}\n${document.toString({ ...options, defaultKeyType: "PLAIN" })}...\n`;
  });
  // The library may fold a line inside a surrogate pair, which no file can hold.
  return Buffer.from(documents.join("")).toString();
}

test("what we write, wrapped as LLVM wraps it, reads back alike by us and by the library", () => {
  const wraps = fc.constantFrom(/$^/g, /(?<=, )(?=Line: \d+, Column: \d+ \}$)/gm, /(?<=, )(?=Column: \d+ \}$)/gm);
  fc.assert(
    fc.property(remarks, wraps, fc.constantFrom("\n", "\r\n"), chunkSizes, (list, wrap, newline, sizes) => {
      const source = remarksToYAML(list)
        .replace(wrap, list.length > 0 ? `\n${" ".repeat(19)}` : "")
        .replaceAll("\n", newline);
      expect(readWithLibrary(source)).toEqual(list);
      expect(readInChunks(source, sizes)).toEqual(list);
    }),
    settings,
  );
});

test("we read what the library writes, in each of its styles, as it does itself", () => {
  const styles = fc.record({
    defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED"),
    lineWidth: fc.constantFrom(0, 25, 80),
    minContentWidth: fc.constantFrom(5, 20),
    doubleQuotedMinMultiLineLength: fc.constantFrom(4, 40),
    indentSeq: fc.boolean(),
  });
  fc.assert(
    fc.property(remarks, styles, fc.boolean(), chunkSizes, (list, style, flowLocations, sizes) => {
      const source = writeWithLibrary(list, style, flowLocations);
      expect(readInChunks(source, sizes), source).toEqual(readWithLibrary(source));
    }),
    settings,
  );
});

test("whatever is spliced into a file, its other records are read, and its errors are ours", () => {
  fc.assert(
    fc.property(remarks, fc.nat(), fc.nat(), fc.nat(60), chunkSizes, (list, at, from, length, sizes) => {
      const whole = remarksToYAML(list);
      const [cut, start] = [at % (whole.length + 1), from % (whole.length + 1)];
      const last = remark({ name: "Last" });
      const source = `${whole.slice(0, cut)}${whole.slice(start, start + length)}${whole.slice(cut)}\n${remarksToYAML([last])}`;
      const found = readInChunks(source, sizes, ({ error }) => expect(error).toBeInstanceOf(RemarkError));
      expect(found.at(-1)).toEqual(last);
      expect(found.length).toBeGreaterThanOrEqual(list.length - 1);
    }),
    settings,
  );
});
