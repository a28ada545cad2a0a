import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { library } from "@llvm-ts/llvm-sys";
import { expect, onTestFinished, test } from "vitest";
import * as llvm from "../src/index.js";
import { withSortedPredecessors } from "./copy-by-api.js";
import { EVERY_INSTRUCTION, open } from "./fixtures.js";

function folder() {
  const path = mkdtempSync(join(tmpdir(), "llvm-ts é "));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

const body = (module: llvm.Module) =>
  withSortedPredecessors(module.toString()).replace(/^(; ModuleID|source_filename).*\n/gm, "");

test.each<[string, string | Uint8Array]>([
  ["a byte-order mark", `\ufeff${EVERY_INSTRUCTION}`],
  ["CRLF", EVERY_INSTRUCTION.replaceAll("\n", "\r\n")],
  ["no final newline", EVERY_INSTRUCTION.trimEnd()],
  ["a comment in Latin-1", Buffer.from(`; caf\xe9 "(((\n${EVERY_INSTRUCTION}`, "latin1")],
])("a file with %s, under any name, gives the same module", (_, content) => {
  const path = join(folder(), "my kernel.bc");
  writeFileSync(path, content);
  expect(body(open("").context.readModule(path))).toBe(body(open().module));
});

test.each(["out.ll", "out.bc"])("%s is written and read back", (name) => {
  const { module } = open();
  const path = join(folder(), name);
  module.writeFile(path);
  expect(readFileSync(path).subarray(0, 2).toString()).toBe(name === "out.bc" ? "BC" : "; ");
  expect(body(open("").context.readModule(path))).toBe(body(module));
});

test("a failed write leaves the old file and nothing else", () => {
  const { module } = open("define void @f() { entry: br label %entry }");
  const place = folder();
  writeFileSync(join(place, "out.bc"), "old");
  expect(() => module.writeFile(join(place, "out.bc"))).toThrow(llvm.VerifyError);
  expect(() => module.writeFile(join(place, "absent", "out.ll"))).toThrow("cannot write it: no such file or directory");
  expect([readdirSync(place), readFileSync(join(place, "out.bc"), "utf8")]).toEqual([["out.bc"], "old"]);
  expect(() => module.context.readModule(place)).toThrow(llvm.FileError);
});

test.each<[string, string | Uint8Array]>([
  ["UTF-16 text", Buffer.from("\ufeffdefine", "utf16le")],
  ["UTF-16 text", Buffer.from("define", "utf16le")],
  ["an ELF object file", Buffer.from("\x7fELF\x02\x01", "latin1")],
  ["C or C++ source", "#include <stdio.h>\nint main() {}"],
  ["C or C++ source", "int main(void) { return 0; }"],
  ["nested more than 1000 deep", `@g = external global ${"[1 x ".repeat(100_000)}`],
])("input that is not IR is named: %s", (what, content) => {
  expect(() => open("").context.parseModule(content)).toThrow(
    expect.objectContaining({ code: "parse", message: expect.stringContaining(what) }),
  );
});

test("a syntax error has its place", () => {
  const parse = (text: string) => () => open("").context.parseModule(text, { name: "kernel.ll" });
  expect(parse("\ndeclare void @f(oops)")).toThrow(
    expect.objectContaining({ file: "kernel.ll", line: 2, column: 17, message: "kernel.ll:2:17: expected type" }),
  );
  expect(parse('target datalayout = "nonsense"')).toThrow(llvm.ParseError);
});

test("nesting at the limit is read and printed", () => {
  const depth = llvm.limits.nesting;
  const { module } = open(`@g = external global ${"<{".repeat(depth)}i8${"}>".repeat(depth)}`);
  expect(module.globals.require("g").valueType.isSized()).toBe(true);
  expect(module.toString()).toContain("<{ i8 }>");
});

test("bitcode that is cut anywhere is refused, or is whole enough to give the same module", () => {
  const { context, module } = open("define void @f() { ret void }");
  const bitcode = module.toBitcode();
  let refused = 0;
  for (let length = 4; length < bitcode.length; length++) {
    try {
      expect(body(context.parseModule(bitcode.subarray(0, length), { trusted: true }))).toBe(body(module));
    } catch (error) {
      expect(error).toBeInstanceOf(llvm.ParseError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(bitcode.length - 20);
});

test("bitcode from a newer LLVM names both versions", () => {
  const { context, module } = open("");
  const bitcode = Buffer.from(module.toBitcode());
  // The producer "LLVM<major>..." is in six-bit characters from bit 134, and 61 stands for "9".
  const at = 134 + 4 * 6;
  bitcode.writeUInt32LE(((bitcode.readUInt32LE(at >> 3) & ~(63 << (at & 7))) | (61 << (at & 7))) >>> 0, at >> 3);
  const { major } = library().version;
  expect(() => context.parseModule(bitcode)).toThrow(
    new RegExp(`written by LLVM 9${major % 10}\\..*loaded LLVM ${major}\\.`),
  );
});

test("bitcode with changed bits is read or refused, and never ends the process", () => {
  const { module } = open();
  const bitcode = module.toBitcode();
  let refused = 0;
  for (let step = 1; step <= 12; step++) {
    const at = Math.floor((bitcode.length * step) / 13);
    try {
      open("").context.parseModule(bitcode.slice().fill(0xff, at, at + 6));
    } catch (error) {
      expect(error).toBeInstanceOf(llvm.ParseError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(6);
});

test.each<[string, number, (index: number) => string]>([
  ["named types", llvm.limits.nesting, (index) => (index ? `%t${index} = type { %t${index - 1} }` : "%t0 = type {}")],
  [
    "aliases",
    llvm.limits.nesting,
    (index) => (index ? `@a${index} = alias i8, ptr @a${index - 1}` : "@a0 = alias i8, ptr @g\n@g = global i8 0"),
  ],
  ["metadata nodes", llvm.limits.metadataChain, (index) => (index ? `!${index} = !{!${index - 1}}` : "!0 = !{}")],
])("a chain of %s is read up to the limit, and refused past it", (what, limit, line) => {
  const chain = (length: number) => Array.from({ length }, (_, index) => line(index)).join("\n");
  expect(open(`${chain(limit)}\n!top = !{${what.startsWith("m") ? `!${limit - 1}` : ""}}`).module.toString()).toContain(
    "!top",
  );
  expect(() => open(chain(limit + 1))).toThrow(
    `${limit + 1 + Number(what === "aliases")}:1: ${what} are nested more than ${limit} deep`,
  );
});

test("a file can hold several modules", () => {
  const { context } = open("");
  const joined = Buffer.concat(["a", "b"].map((name) => context.parseModule(`@${name} = global i8 0`).toBitcode()));
  expect(context.parseModules(joined).map((module) => module.globals.at(0)!.name)).toEqual(["a", "b"]);
  expect(() => context.parseModule(joined)).toThrow("holds 2 modules");
});

test("a lazy module reads its bodies when they are needed", () => {
  const { module } = open();
  const lazy = () => open("").context.parseModule(module.toBitcode(), { lazy: true });
  expect(lazy().functions.require("control").instructions.length).toBe(
    module.functions.require("control").instructions.length,
  );
  expect(lazy().functions.require("callee").users.length).toBe(4);
  expect(body(lazy())).toBe(body(module));
});

const DEBUG_FLAG = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n';

test("a broken module with debug info is read, where LLVM would end the process", () => {
  const { module } = open(`${DEBUG_FLAG}define void @f() { entry: br label %entry }`);
  expect(() => module.verify()).toThrow(llvm.VerifyError);
});

test("invalid debug info is dropped, with a warning to the handler", () => {
  const { context } = open("");
  const heard: llvm.Diagnostic[] = [];
  context.diagnosticHandler = (diagnostic) => heard.push(diagnostic);
  context.parseModule(`${DEBUG_FLAG}!llvm.dbg.cu = !{!1}\n!1 = !{}`, { name: "a.ll" }).verify();
  expect(heard).toEqual([{ severity: "warning", message: "ignoring invalid debug info in a.ll" }]);
});

test.each(["!{}", "!{i32 1}", "!{i32 1, i32 2, i32 3}", "!{i32 1, null, i32 3}"])(
  "the module flag %s is refused",
  (flag) => {
    using context = new llvm.Context();
    expect(() => context.parseModule(`!llvm.module.flags = !{!0}\n!0 = ${flag}`)).toThrow(llvm.ParseError);
  },
);
