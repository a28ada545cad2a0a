import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { rebuildBody, withSortedPredecessors } from "../../packages/llvm-core/test/copy-by-api.js";
import { corpusFiles, corpusNames, corpusPath, corpusTextFiles, runTool, temporaryFolder } from "../support/index.js";

/** Compares line by line, since a diff of megabytes would say nothing. */
function expectSameText(actual: string, expected: string) {
  const [ours, theirs] = [actual.split("\n"), expected.split("\n")];
  const first = theirs.findIndex((line, index) => line !== ours[index]);
  expect([ours[first], ours.length]).toEqual([theirs[first], theirs.length]);
}

test.each(corpusFiles)("%s prints as llvm-dis prints it", (file) => {
  using folder = temporaryFolder();
  using context = new llvm.Context();
  let path = corpusPath(file);
  if (file.endsWith(".ll")) runTool("llvm-as", [path, "-o", (path = `${folder.path}/assembled.bc`)]);
  const expected = runTool("llvm-dis", [path, "-o", "-"]);
  expectSameText(context.readModule(path).toString(), expected);
  // The text parser leaves uses in another order than llvm-as records, which shows in the comments on predecessors.
  using other = new llvm.Context();
  const direct = other.readModule(corpusPath(file));
  direct.name = path;
  expectSameText(withSortedPredecessors(direct.toString()), withSortedPredecessors(expected));
});

test.each(corpusTextFiles)("every function of %s, built again through the public API, has the same text", (file) => {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(file));
  // Debug records are not instructions, and are not copied. They shift the numbers of metadata.
  const code = () => {
    const text = withSortedPredecessors(module.toString());
    return file.endsWith("-g.ll") ? text.replace(/^( +#dbg_|!).*\n/gm, "").replace(/!\d+/g, "!") : text;
  };
  const before = code();
  for (const fn of module.functions) rebuildBody(fn);
  expectSameText(code(), before);
  module.verify();
});

test.each(corpusNames)("every function of %s can be extracted, and the module stays as it was", (name) => {
  using context = new llvm.Context();
  const module = context.readModule(corpusPath(`${name}-g.ll`));
  const before = module.toBitcode();
  module.functions
    .filter((fn) => !fn.isDeclaration)
    .forEach((fn, index) => {
      using copy = fn.extract({ dependencies: index % 10 === 0 ? "define" : "declare" });
      copy.verify();
      expect(copy.functions.require(fn.name).instructions.length).toBe(fn.instructions.length);
    });
  expect(Buffer.compare(module.toBitcode(), before)).toBe(0);
});

test("a split ThinLTO object gives both of its modules", () => {
  using folder = temporaryFolder();
  using context = new llvm.Context();
  const path = `${folder.path}/split.o`;
  const input = "struct A { virtual int f(); }; int A::f() { return 1; } int g(A *a) { return a->f(); }";
  runTool("clang", ["-xc++", "-", "-c", "-flto=thin", "-fsplit-lto-unit", "-fwhole-program-vtables", "-o", path], {
    input,
  });
  const modules = context.readModules(path);
  for (const module of modules) module.verify();
  expect(modules.map((module) => module.globals.get("_ZTV1A")?.isDeclaration ?? true)).toEqual([true, false]);
});
