// Passes, the linker, code generation and object files on real libraries, against LLVM's own tools.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { beforeAll, expect, test } from "vitest";
import { built, corpusNames, corpusPath, findProgram, output, runTool, temporaryFolder } from "../support/index.js";

beforeAll(() => void built("packages/llvm-sys/dist"));

test.each([...corpusNames.map((name) => `${name}.ll`), "xxhash-g.ll"])(
  "default<O2> on %s gives what opt gives",
  (file) => {
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(file));
    const before = module.toString();
    module.runPasses("default<O2>");
    const expected = runTool("opt", ["-S", "-passes=default<O2>", corpusPath(file)]);
    expect(module.toString() === before).toBe(false);
    expect(module.toString() === expected).toBe(true);
  },
);

test.each([...corpusNames.map((name) => `${name}.ll`), "xxhash-g.ll"])(
  "%s prints as before after emit and link",
  (file) => {
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(file));
    const before = module.toString();
    const object = module.emitObject({ target: new llvm.TargetMachine({ triple: module.triple, optLevel: 0 }) });
    expect(llvm.readObjectFile(object).symbols.length).toBeGreaterThan(10);
    expect(module.toString() === before).toBe(true);
    context.createModule().link(module);
    expect(module.toString() === before).toBe(true);
  },
);

test("the whole corpus links into what llvm-link gives", () => {
  using context = new llvm.Context();
  const paths = corpusNames.map((name) => corpusPath(`${name}.bc`));
  const linked = context.createModule();
  linked.link(...paths.map((path) => context.readModule(path)));
  const expected = context.parseModule(runTool("llvm-link", ["-S", ...paths]));
  const sizes = (module: llvm.Module) => module.functions.map((fn) => `${fn.name} ${fn.instructions.length}`).sort();
  expect(sizes(linked)).toEqual(sizes(expected));
  expect(() => linked.link(context.readModule(corpusPath("stb.bc")))).toThrow(llvm.LinkError);
});

/** stb's PNG writer and what it calls, without the x86 target that clang wrote into it. */
function portableModule(context: llvm.Context): llvm.Module {
  const text = runTool("llvm-extract", ["-S", "--recursive", "--func=stbi_write_png_to_mem", corpusPath("stb.ll")]);
  return context.parseModule(text.replace(/^target .*|"(target-cpu|target-features|tune-cpu)"="[^"]*"/gm, ""));
}

test.each([
  ["aarch64-unknown-linux-gnu", "", "elf64-littleaarch64"],
  ["riscv64-unknown-linux-gnu", "+m,+c", "elf64-littleriscv"],
  ["wasm32-unknown-unknown", "", "wasm"],
])("llvm-objdump accepts an object for %s", (triple, features, format) => {
  using context = new llvm.Context();
  using folder = temporaryFolder();
  const path = join(folder.path, "png.o");
  writeFileSync(path, portableModule(context).emitObject({ target: new llvm.TargetMachine({ triple, features }) }));
  const dump = runTool("llvm-objdump", ["--disassemble", "--reloc", path]);
  expect(dump).toContain(`file format ${format}`);
  expect(dump).toContain("<stbi_write_png_to_mem>:");
  expect(dump).not.toContain("<unknown>");
  expect(dump.split("\n").length).toBeGreaterThan(1000);
});

test.each(["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "arm64-apple-macosx", "x86_64-pc-windows-msvc"])(
  "an object for %s reads and disassembles as it does in llvm-objdump",
  (target) => {
    using context = new llvm.Context();
    using folder = temporaryFolder();
    const path = join(folder.path, "png.o");
    writeFileSync(path, portableModule(context).emitObject({ target }));
    const { sections, symbols } = llvm.readObjectFile(path);
    const names = new Set(symbols.map(({ name }) => name));
    const listed = runTool("llvm-nm", ["--just-symbol-name", path]).trim().split("\n");
    expect(listed.filter((name) => !names.has(name))).toEqual([]);

    const code = symbols.find(({ name }) => name.endsWith("stbi_write_png_to_mem"))!.section!;
    expect(sections).toContain(code);
    const only = `--section=${code.name}`;
    const relocations = runTool("llvm-objdump", ["--reloc", "--disassemble", only, path]).matchAll(/^\t\t(\w{16}):/gm);
    const offsets = Array.from(relocations, (match) => BigInt(`0x${match[1]}`));
    expect(new Set(code.relocations.map(({ offset }) => offset))).toEqual(new Set(offsets));

    const dump = runTool("llvm-objdump", ["--disassemble", "--no-show-raw-insn", only, path]);
    const expected = Array.from(dump.matchAll(/^ +(\w+): +\t(\S+)/gm), (match) => `${match[1]} ${match[2]}`);
    const decoded = llvm.disassemble(code.contents, { target });
    expect(decoded.map(({ address, text }) => `${address.toString(16)} ${text?.split(" ")[0]}`)).toEqual(expected);
  },
);

test("an object links with cc, and runs its constructor", () => {
  using context = new llvm.Context();
  using folder = temporaryFolder();
  const module = context.parseModule(`
    @text = private constant [6 x i8] c"early\\00"
    @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]
    declare i32 @puts(ptr)
    define internal void @start() { call i32 @puts(ptr @text)  ret void }
    define i32 @main() { ret i32 0 }`);
  const [object, program] = [join(folder.path, "main.o"), join(folder.path, "main")];
  writeFileSync(object, module.emitObject());
  output(findProgram("cc"), [object, "-o", program]);
  expect(output(program, [])).toBe("early\n");
  expect(llvm.readObjectFile(readFileSync(program)).symbols.map(({ name }) => name)).toContain("main");
});
