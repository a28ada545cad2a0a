// Finding, reading and writing remark files.
import { mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/support/index.js";
import { readRemarks, remarksToYAML, writeRemarks } from "../src/index.js";
import type { ReadProgress } from "../src/index.js";
import { errorOf, fixture, read, record, remark } from "./support.js";

const names = (...args: Parameters<typeof readRemarks>) => [...readRemarks(...args)].map(({ name }) => name);

test("a folder gives the files that compilers write, in order and once each", () => {
  using folder = temporaryFolder();
  const sub = join(folder.path, "dé jà");
  mkdirSync(sub);
  symlinkSync(folder.path, join(sub, "loop"));
  const wanted = [
    "a.opt.yaml",
    "b-opt.ld.yaml",
    "b.opt.ld.yaml",
    "c.opt.ld.yaml.thin.1.yaml",
    "d-cgu.0.codegen.opt.yaml",
    "e.opt.bitstream",
  ];
  for (const name of [...wanted, "other.yaml"]) writeFileSync(join(sub, name), record({ name }));
  writeFileSync(join(sub, "empty.opt.yaml"), "");
  expect(names(folder.path)).toEqual(wanted);
  expect(names([pathToFileURL(sub), folder.path, join(sub, "a.opt.yaml"), join(sub, "other.yaml")])).toEqual([
    ...wanted,
    "other.yaml",
  ]);
});

test("a path with nothing to read is an error, or is skipped and reported", () => {
  using folder = temporaryFolder();
  const missing = join(folder.path, "missing");
  expect(errorOf(() => names(missing)).message).toBe(`${missing}: cannot read it: no such file or directory`);
  expect(() => names(folder.path)).toThrow(/holds no .*-fsave-optimization-record/);
  expect(() => names(record())).toThrow(/Buffer\.from/);
  expect(() => names(undefined as never)).toThrow(/paths or bytes/);

  const skipped: unknown[] = [];
  const sources = [missing, Buffer.from("\ufeff---", "utf16le"), Buffer.from(record())];
  expect(names(sources, { onSkip: ({ error }) => skipped.push(error.code) })).toEqual(["Name"]);
  expect(skipped).toEqual(["remark-io", "remark-format"]);
});

test("it streams, and reports progress up to the total", () => {
  using folder = temporaryFolder();
  const [path, text] = [join(folder.path, "big.opt.yaml"), record().repeat(20_000)];
  writeFileSync(path, text);
  const progress: ReadProgress[] = [];
  const remarks = readRemarks(path, { onProgress: (step) => progress.push(step) });
  remarks.next();
  expect(progress).toEqual([]);
  expect([...remarks]).toHaveLength(19_999);
  expect(progress.length).toBeGreaterThan(2);
  expect(progress.at(-1)).toEqual({ file: path, bytesRead: text.length, totalBytes: text.length });
});

test("the writer lays a file out as LLVM does", () => {
  const text = fixture("kinds.opt.yaml").toString();
  expect(remarksToYAML(read(text))).toBe(text);
  expect(remarksToYAML([{ kind: "passed", pass: "p", name: "n", function: "f", message: "done" }])).toContain(
    "  - String:          done\n",
  );
  expect(record({ hotness: 2 ** 64 })).toContain("Hotness:         18446744073709551615\n");
});

test.each([
  [{ kind: "unknown" }, /kind must be/],
  [{ pass: undefined }, /pass must be a string/],
  [{ hotness: 1.5 }, /hotness must be a whole number/],
  [{ location: { file: "a", line: -1, column: 0 } }, /location.line/],
  [{ args: [{ key: "Cost", value: 3 }] }, /value must be a string, but got 3/],
])("a failed write of %j leaves the old file", (fields, message) => {
  using folder = temporaryFolder();
  const path = join(folder.path, "a.opt.yaml");
  writeRemarks(path, [remark()]);
  expect(() => writeRemarks(path, [remark(), { ...remark(), ...fields } as never])).toThrow(message);
  expect(readFileSync(path, "utf8")).toBe(record());
  expect(readdirSync(folder.path)).toEqual(["a.opt.yaml"]);
});

test("a place that cannot be written is named", () => {
  using folder = temporaryFolder();
  expect(() => writeRemarks(folder.path, [])).toThrow(/not a regular file/);
  expect(() => writeRemarks(join(folder.path, "no/a.yaml"), [])).toThrow(/a\.yaml: cannot write it: no such file/);
});
