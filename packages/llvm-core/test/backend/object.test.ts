// Reading object files, and disassembling their code.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { built, temporaryFolder } from "../../../../test/support/index.js";
import * as llvm from "../../src/index.js";
import { ARM64, CALLER, X86 } from "./samples.js";

beforeAll(() => void built("packages/llvm-sys/dist"));

function compile(target: string, text = CALLER) {
  using context = new llvm.Context();
  return context.parseModule(text).emitObject({ target });
}

const FORMATS = [
  [X86, "elf", "", ".text"],
  ["powerpc-unknown-linux-gnu", "elf", "", ".text"],
  ["arm64-apple-macosx", "mach-o", "_", "__text"],
  ["x86_64-pc-windows-msvc", "coff", "", ".text"],
  ["wasm32-unknown-unknown", "wasm", "", "CODE"],
] as const;

test.each(FORMATS)("an object for %s has its sections, symbols and relocations", (target, format, prefix, code) => {
  const file = llvm.readObjectFile(compile(target));
  const symbol = (name: string) => file.symbols.find((each) => each.name === prefix + name)!;
  const { section } = symbol("add_to_external");
  expect([file.format, section!.name, section!.contents.length]).toEqual([format, code, section!.size]);
  expect(file.sections).toContain(section);
  expect(symbol("external").section).toBeUndefined();
  expect(symbol("eightchr").section!.contents).toContain(7);
  expect(symbol("eightchr").size).toBe(format === "elf" ? 4 : undefined);
  expect(section!.relocations.map((relocation) => relocation.symbol)).toContain(symbol("external"));
});

test("names that fill their field or are long come out whole, and .bss has no contents", () => {
  const names = (target: string, text: string) => {
    const { sections, symbols } = llvm.readObjectFile(compile(target, text));
    return [...sections, ...symbols].map(({ name }) => name);
  };
  expect(names("arm64-apple-macosx", `@g = global i8 1, section "__DATA,__sixteen_chars_"`)).toContain(
    "__sixteen_chars_",
  );
  expect(names("wasm32", `@"${"é".repeat(100)}" = global i8 1`)).toContain("é".repeat(100));
  const { sections } = llvm.readObjectFile(compile(X86, "@g = global [1000000 x i8] zeroinitializer"));
  expect(sections.find(({ name }) => name === ".bss")).toMatchObject({ size: 1e6, contents: new Uint8Array(0) });
});

test("a file is read from its path, and a universal binary by its architecture", () => {
  using folder = temporaryFolder();
  const object = compile("arm64-apple-macosx");
  const header = Buffer.alloc(4096);
  [0xcafebabe, 1, 0x0100000c, 0, 4096, object.length, 12].forEach((word, index) =>
    header.writeUInt32BE(word, index * 4),
  );
  const path = join(folder.path, "fat é.o");
  writeFileSync(path, Buffer.concat([header, object]));
  expect(llvm.readObjectFile(path, { arch: "arm64" })).toEqual(llvm.readObjectFile(object));
  expect(() => llvm.readObjectFile(path)).toThrow(/universal binary/);
  expect(() => llvm.readObjectFile(path, { arch: "x86_64" })).toThrow(/x86_64/);
  expect(() => llvm.readObjectFile(join(folder.path, "absent.o"))).toThrow(llvm.FileError);
});

test("what is not an object file is named", () => {
  using context = new llvm.Context();
  expect(() => llvm.readObjectFile(new Uint8Array(0))).toThrow(/not ELF/);
  expect(() => llvm.readObjectFile(Buffer.from("!<arch>\n"))).toThrow(/archive/);
  expect(() => llvm.readObjectFile(context.createModule().toBitcode())).toThrow(/bitcode/);
});

test("a WebAssembly object whose relocations have no symbols, which crashes LLVM, is refused", () => {
  const object = Buffer.from(compile("wasm32"));
  object.write("lacking", object.indexOf("linking"));
  expect(() => llvm.readObjectFile(object)).toThrow(llvm.ParseError);
});

test("an ELF section of relocations that have no size is refused", () => {
  const object = Buffer.from(compile(X86));
  const index = llvm.readObjectFile(object).sections.findIndex(({ name }) => name === ".rela.text");
  object.writeUInt32LE(0, object.readUInt32LE(40) + index * 64 + 56);
  expect(() => llvm.readObjectFile(object)).toThrow(/relocations have no size/);
});

test.each(FORMATS.slice(0, -1))("a damaged object for %s is read or refused", (target) => {
  const object = compile(target);
  let refused = 0;
  for (let at = 0; at < object.length; at++) {
    try {
      llvm.readObjectFile(object.with(at, object[at]! ^ 0x7f));
    } catch (error) {
      expect(error).toBeInstanceOf(llvm.ParseError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(20);
});

test("code is disassembled in either syntax, at an address", () => {
  const code = Uint8Array.of(0x83, 0xc0, 0x10, 0x06, 0xc3);
  expect(llvm.disassemble(code, { target: X86, address: 2n ** 63n })).toEqual([
    { address: 2n ** 63n, bytes: code.subarray(0, 3), text: "addl $16, %eax" },
    { address: 2n ** 63n + 3n, bytes: code.subarray(3, 4), text: undefined },
    { address: 2n ** 63n + 4n, bytes: code.subarray(4), text: "retq" },
  ]);
  expect(llvm.disassemble(code, { target: X86, syntax: "intel", hex: true })[0]!.text).toBe("add eax, 0x10");
  const arm = llvm.disassemble(Uint8Array.of(0xc0, 0x03, 0x5f, 0xd6, 0), { target: ARM64 });
  expect(arm.map(({ text }) => text)).toEqual(["ret", undefined]);
  expect(() => llvm.disassemble(code, { target: ARM64, syntax: "intel" })).toThrow(llvm.TargetError);
  expect(() => llvm.disassemble(code, { target: "nvptx64" })).toThrow(/no disassembler/);
});
