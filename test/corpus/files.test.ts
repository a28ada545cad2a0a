// What other tools write or read: archives, objects with bitcode inside, Graphviz's graphs, and linked programs.
import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  corpusPath,
  findProgram,
  llvmTool,
  output,
  root,
  runScript,
  runTool,
  temporaryFolder,
} from "../support/index.js";

const folder = temporaryFolder();
const context = new llvm.Context();
const at = (name: string) => join(folder.path, name);
const tool = (name: string, ...args: string[]) => runTool(name, args, { cwd: folder.path });
const defined = (module: llvm.Module) => module.functions.filter((fn) => !fn.isDeclaration).map(({ name }) => name);
const LONG = "a long name é for a member.o";

beforeAll(() => {
  mkdirSync(at("lib"));
  for (const name of ["one", "two", "main"]) writeFileSync(at(`${name}.c`), `int ${name}(void) { return 0; }`);
  tool("clang", "-c", "-flto=thin", "one.c");
  tool("clang", "-c", "-fembed-bitcode", "two.c", "-o", LONG);
});

afterAll(() => {
  context.dispose();
  folder[Symbol.dispose]();
});

test.each(["--format=gnu", "--format=bsd", "--format=darwin", "--format=coff", "--thin"])(
  "an archive made with %s",
  (form) => {
    const path = `lib/${form}.a`;
    tool("llvm-ar", form, "rcs", path, "one.o", LONG);
    const members = tool("llvm-ar", "t", path).trim().split("\n");
    const modules = context.readModules(at(path));
    expect(modules.map(defined)).toEqual([["one"], ["two"]]);
    const names = form === "--thin" ? ["../one.o", `../${LONG}`] : members;
    expect(modules.map(({ name }) => name)).toEqual(names.map((name) => `${at(path)}(${name})`));
    if (form === "--thin") expect(() => context.parseModules(readFileSync(at(path)))).toThrow("Read it by its path");
  },
);

test.each([
  "-fembed-bitcode",
  "-flto -ffat-lto-objects",
  "-flto=thin -ffat-lto-objects",
  "-fembed-bitcode --target=arm64-apple-macos",
  "-fembed-bitcode --target=x86_64-windows-msvc",
  "-fembed-bitcode --target=wasm32",
])("an object file compiled with %s", (flags) => {
  tool("clang", "-c", "-O1", ...flags.split(" "), "two.c", "-o", "fat.o");
  expect(llvm.readObjectFile(at("fat.o")).sections.length).toBeGreaterThan(1);
  const module = context.readModule(at("fat.o"));
  module.verify();
  expect(defined(module)).toEqual(["two"]);
});

test("a program linked from -fembed-bitcode objects holds a module for each", () => {
  tool("clang", "-fembed-bitcode", "one.c", "two.c", "main.c", "-o", "program");
  expect(context.readModules(at("program")).map(defined)).toEqual([["one"], ["two"], ["main"]]);
});

test("of the damaged members of an archive, one that would end the process is named", () => {
  const sound = context
    .parseModule(readFileSync(join(root, "packages/llvm-core/test/every-instruction.ll")))
    .toBitcode();
  const names = Array.from({ length: 200 }, (_, index) => {
    const bytes = Buffer.from(sound);
    // The middle of the file is inside the module's block, where only LLVM's reader can tell.
    bytes[(bytes.length >> 2) + index * 5]! ^= 1 << (index % 8);
    writeFileSync(at(`${index}.bc`), bytes);
    return `${index}.bc`;
  });
  tool("llvm-ar", "rcS", "--format=gnu", "damaged.a", ...names);
  let error: unknown;
  try {
    context.readModules(at("damaged.a"));
  } catch (caught) {
    error = caught;
  }
  const { file, reason } = error as llvm.ParseError;
  expect(reason).toBe("the bitcode is damaged: it crashes LLVM's reader");
  expect(() => context.readModule(at(/\((.*)\)$/.exec(file)![1]!))).toThrow(reason);
});

test("each label in a real library is the one that LLVM prints", () => {
  using module = context.readModule(corpusPath("xxhash-g.ll"));
  const text = module.toString();
  const values = module.functions.toArray().flatMap((fn) => fn.instructions.toArray());
  const printed = [...text.matchAll(/^ {2}(%\S+) = /gm)].map(([, label]) => label);
  expect(printed.length).toBeGreaterThan(1000);
  expect(values.flatMap(({ label }) => label ?? [])).toEqual(printed);
  for (const fn of module.functions)
    expect(fn.toDot().split("<tr>").length - 1).toBeGreaterThanOrEqual(fn.blocks.length + fn.instructions.length);
});

test("Graphviz draws each line as the IR has it", () => {
  using module = context.parseModule(String.raw`
    define <2 x i8> @"<f> & \22g\22"(<2 x i8> %"\E2N\\") {
    "a|{b}":
      %sum = add <2 x i8> %"\E2N\\", %"\E2N\\"
      br label %"</td>"
    "</td>":
      ret <2 x i8> %sum
    }`);
  using sandbox = new sbx.Sandbox(module);
  const fn = sandbox.functions.at(0)!;
  const drawn = (dot: string) =>
    [...output(findProgram("dot"), ["-Tjson"], { input: dot }).matchAll(/"text": (".*")/g)].map(([, text]) =>
      JSON.parse(text!).trim(),
    );
  const lines = fn.instructions.map((inst) => inst.toString().trim());
  expect(drawn(fn.llvm!.toDot())).toEqual([fn.label, '"a|{b}":', lines[0], lines[1], '"</td>":', lines[2]]);

  using _ = sandbox.checkpoint();
  fn.instructions.get(0).replaceAllUsesWith(fn.params.get(0));
  fn.instructions.get(0).erase();
  expect(drawn(fn.toDot())).toContain(`- ${lines[0]}`);
});

const tutorial = readFileSync(join(root, "docs/executables.md"), "utf8");

test.each([0, 1])("sample %i of the page on executables prints what its comments say", (index) => {
  const code = [...tutorial.matchAll(/^```js\n([^]*?)^```/gm)][index]![1]!;
  const PATH = [dirname(realpathSync(llvmTool("clang"))), process.env.PATH].join(delimiter);
  const expected = [...code.matchAll(/^console\.log.*; \/\/ (.*\n)/gm)].map(([, line]) => line).join("");
  expect(expected).not.toBe("");
  expect(runScript(code, { env: { PATH } })).toMatchObject({ status: 0, stdout: expected });
});
