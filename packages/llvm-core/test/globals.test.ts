import { inspect } from "node:util";
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { building, ir, open } from "./fixtures.js";

test("a variable's properties print as they were set, and read back", () => {
  const { module, i32 } = open("");
  const g = module.globals.add("g", i32, { addressSpace: 1 });
  expect([g.isDeclaration, g.module, g.valueType, g.isConstant]).toEqual([true, module, i32, true]);
  g.initializer = llvm.ConstantInt.get(i32, 1);
  g.linkage = "weak_odr";
  g.visibility = "protected";
  g.dllStorageClass = "dllexport";
  g.threadLocal = "initialexec";
  g.unnamedAddr = "local_unnamed_addr";
  g.externallyInitialized = g.constant = true;
  g.section = ".données";
  g.alignment = 8;
  g.comdat = module.comdat("a group");
  g.comdat.selection = "largest";
  expect(ir(g)).toBe(
    '@g = weak_odr protected dllexport thread_local(initialexec) local_unnamed_addr addrspace(1) externally_initialized constant i32 1, section ".donn\\C3\\A9es", comdat($"a group"), align 8',
  );
  const read = module.clone().globals.require("g");
  expect([
    read.linkage,
    read.visibility,
    read.dllStorageClass,
    read.threadLocal,
    read.unnamedAddr,
    read.section,
    read.alignment,
    read.comdat!.name,
    read.comdat!.selection,
  ]).toEqual([
    "weak_odr",
    "protected",
    "dllexport",
    "initialexec",
    "local_unnamed_addr",
    ".données",
    8,
    "a group",
    "largest",
  ]);
  expect(() => (g.initializer = g)).toThrow("must be of type i32");
});

test("the classes of globals and uses nest as LLVM's do", () => {
  const { module } = open();
  const [variable, alias] = [module.globals.require("counter"), module.aliases.require("other")];
  const classes = [llvm.User, llvm.Constant, llvm.GlobalValue, llvm.GlobalObject];
  expect(classes.map((kind) => [variable instanceof kind, alias instanceof kind].join())).toEqual([
    "true,true",
    "true,true",
    "true,true",
    "true,false",
  ]);
  expect(variable.uses.find(({ user }) => user === alias)).toBeInstanceOf(llvm.Use);
});

test("named lists find, add and refuse", () => {
  const { module, i8, i32 } = open();
  const callee = module.functions.require("callee");
  expect([
    module.functions.get("counter"),
    module.globals.getOrAdd("counter", i32).name,
    module.functions.getOrAdd("callee", callee.functionType),
  ]).toEqual([undefined, "counter", callee]);
  expect(() => module.functions.add("counter", callee.functionType)).toThrow('already has a variable named "counter"');
  expect(() => (callee.name = "other")).toThrow('alias named "other"');
  expect(() => module.globals.getOrAdd("counter", i8)).toThrow("already has type i32");
  expect(() => module.globals.require("absent")).toThrow('no variable named "absent"');
  expect([
    callee.next!.name,
    callee.previous!.name,
    module.globals.get("text")!.next!.name,
    module.globals.at(1)!.previous!.name,
  ]).toEqual(["variadic", "personality", "table", "counter"]);
  expect(ir(module.addString("hi", "greeting"))).toBe(
    '@greeting = private unnamed_addr constant [3 x i8] c"hi\\00", align 1',
  );
});

test("aliases and ifuncs point where they are told", () => {
  const { module, i32 } = open();
  const other = module.aliases.require("other");
  const alias = module.aliases.add("again", i32, other);
  expect([
    alias.previous,
    other.next,
    alias.stripPointerCasts(),
    alias.stripPointerCasts({ aliases: true }).name,
  ]).toEqual([other, alias, alias, "counter"]);
  expect(() => (other.aliasee = alias)).toThrow("alias of itself");
  const chosen = module.ifuncs.require("chosen");
  const ifunc = module.ifuncs.add("too", chosen.valueType as llvm.FunctionType, chosen.resolver);
  expect([ir(ifunc), ifunc.previous, chosen.next]).toEqual(["@too = ifunc i32 (i32), ptr @choose", chosen, ifunc]);
  ifunc.erase();
  expect([module.ifuncs.length, alias instanceof llvm.GlobalAlias, chosen instanceof llvm.GlobalIFunc]).toEqual([
    1,
    true,
    true,
  ]);
});

test("attributes are interned, and go by name", () => {
  const { context, module, i64 } = open("declare ptr @f(ptr, i8)");
  const fn = module.functions.require("f");
  const [pointer, byte] = fn.params.toArray() as [llvm.Argument, llvm.Argument];
  fn.attributes.add("memory(argmem: read)");
  fn.attributes.add(llvm.Attribute.string(context, "clé", "é"));
  fn.returnAttributes.add("align", 4);
  fn.returnAttributes.add("align", 16);
  pointer.attributes.add("byval", i64);
  byte.attributes.add("range(i8 0, 9)");
  fn.callingConvention = "coldcc";
  fn.gc = "shadow-stack";
  expect(ir(fn)).toContain('declare coldcc align 16 ptr @f(ptr byval(i64), i8 range(i8 0, 9)) #0 gc "shadow-stack"');
  const all = [fn.attributes.get("clé")!, ...fn.returnAttributes, ...pointer.attributes, ...byte.attributes];
  expect(all.map(({ kind, name, value }) => [kind, name, value])).toEqual([
    ["string", "clé", "é"],
    ["enum", "align", 16n],
    ["type", "byval", i64],
    ["range", "range", undefined],
  ]);
  expect(llvm.Attribute.get(context, "align 16")).toBe(all[1]);
  expect([fn.attributes.delete("memory"), fn.attributes.delete("clé"), fn.attributes.length]).toEqual([true, true, 0]);
  for (const text of ["byval", "nonsense", "nounwind cold"])
    expect(() => fn.attributes.add(text)).toThrow("is not an attribute");
});

test("metadata is a map of nodes", () => {
  const { context, module, find, i32 } = open();
  const inst = find("arithmetic", "add");
  const inner = llvm.MDNode.get(context, [llvm.ConstantInt.get(i32, 1)]);
  const node = llvm.MDNode.get(context, ["é\0", null, inner]);
  const bitcode = module.toBitcode();
  expect([inst.metadata.get("mine"), inst.metadata.size]).toEqual([undefined, 0]);
  expect(module.toBitcode()).toEqual(bitcode);
  inst.metadata.set("my kind", node);
  expect([...inst.metadata]).toEqual([["my kind", node]]);
  expect(node.operands.toArray()).toEqual([llvm.MDString.get(context, "é\0"), null, inner]);
  expect([(node.operands.get(0) as llvm.MDString).value, inner.toString(), inst.metadata.delete("my kind")]).toEqual([
    "é\0",
    "!{i32 1}",
    true,
  ]);
  expect(() => inst.metadata.set("dbg", node)).toThrow("must be a DILocation");
  module.globals.require("counter").metadata.set("mine", inner);
  expect(ir(module.globals.require("counter"))).toMatch(/, !mine !\d+$/);
  const foreign = llvm.MDNode.get(context, [context.parseModule("@g = global i8 0").globals.require("g")]);
  expect(() => inst.metadata.set("mine", llvm.MDNode.get(context, [foreign]))).toThrow("another module");
});

test("a loop's ID names itself", () => {
  const { context, module, find } = open();
  const hint = llvm.MDNode.get(context, ["llvm.loop.unroll.disable"]);
  const id = llvm.MDNode.loop(context, [hint]);
  expect(() => find("control", "br").metadata.set("llvm.loop", llvm.MDNode.get(context))).toThrow("MDNode.loop");
  find("control", "br").metadata.set("llvm.loop", id);
  expect(module.toString()).toMatch(/^(!\d+) = distinct !\{\1, (!\d+)\}\n\2 = !\{!"llvm.loop.unroll.disable"\}/m);
});

test("a module has flags, named metadata and assembly", () => {
  const { context, module } = open();
  module.flags.add("max", "level", 3);
  module.namedMetadata.add("notes", llvm.MDNode.get(context));
  module.inlineAsm = "nop";
  module.name = "renamed";
  expect(module.flags.map(({ behavior, key, value }) => `${behavior} ${key} ${ir(value!)}`)).toEqual([
    "min PIC Level i32 2",
    "max level i32 3",
  ]);
  expect([module.flags.get("absent"), module.namedMetadata.get("notes").length, module.inlineAsm, module.name]).toEqual(
    [undefined, 2, "nop\n", "renamed"],
  );
  expect(() => module.flags.add("error", "level", 1)).toThrow("already has the flag");
});

test("uses in metadata are replaced with the others, or by themselves", () => {
  const { context, module, find } = open("@a = global i8 0\n@b = global i8 0\ndefine ptr @f() { ret ptr @a }");
  const [a, b] = module.globals.toArray() as [llvm.GlobalVariable, llvm.GlobalVariable];
  const node = llvm.MDNode.get(context, ["x", a]);
  const asValue = llvm.MetadataAsValue.get(context, node);
  expect(asValue.content).toBe(node);
  a.replaceMetadataUsesWith(b);
  expect([node.operands.get(1), ir(find("f", "ret")), asValue.isAlive]).toEqual([b, "ret ptr @a", false]);
  a.replaceAllUsesWith(b);
  a.erase();
  expect(ir(find("f", "ret"))).toBe("ret ptr @b");
});

test("inline assembly is checked against its type", () => {
  const { builder, a, i32 } = building();
  const type = llvm.FunctionType.get(i32, [i32]);
  const swap = llvm.InlineAsm.get(type, "bswap $0", "=r,0", { sideEffects: true });
  expect([ir(builder.call(swap, [a])), swap.constraints, swap.options.dialect]).toEqual([
    'call i32 asm sideeffect "bswap $0", "=r,0"(i32 %a)',
    "=r,0",
    "att",
  ]);
  expect(() => llvm.InlineAsm.get(type, "", "=r")).toThrow("do not fit i32 (i32)");
});

test.each(["declare", "define"] as const)(
  "an extracted function is the same, with its dependencies: %s",
  (dependencies) => {
    const { module } = open();
    const before = module.toString();
    const body = (fn: llvm.Function) => fn.instructions.map((inst) => ir(inst).replace(/[!#]\d+/g, ""));
    for (const fn of module.functions.filter(({ isDeclaration }) => !isDeclaration)) {
      using copy = fn.extract({ dependencies });
      copy.verify();
      expect(body(copy.functions.require(fn.name))).toEqual(body(fn));
      if (fn.name === "calls") expect(copy.globals.require("text").isDeclaration).toBe(dependencies === "declare");
    }
    expect(module.toString()).toBe(before);
  },
);

test("names hold any character, and one with a NUL is not written to a file that LLVM cannot read", () => {
  const { module, fn, a } = building();
  [fn.name, a.name] = ["函数\0x", "é\0"];
  expect([fn.name, a.name, module.functions.get("函数\0x"), module.functions.get("函数")]).toEqual([
    "函数\0x",
    "é\0",
    fn,
    undefined,
  ]);
  expect(() => module.toBitcode()).toThrow("holds a NUL");
});

test("in the REPL a value prints as its IR", () => {
  const { builder, a, i32 } = building();
  expect(inspect([builder.add(a, a, { name: "sum" }), i32])).toBe("[ %sum = add i32 %a, %a, i32 ]");
});

test("attachments that would crash LLVM's verifier are refused, and kinds of your own take anything", () => {
  const { context, module, builder, p, i32 } = building();
  const { metadata } = builder.load(i32, p);
  const hollow = llvm.MDNode.get(context, [null, null]);
  const nodes = [
    hollow,
    llvm.MDNode.get(context, [hollow]),
    llvm.MDNode.get(context, [module.globals.add("g", i32)]),
    module.debugInfo().unspecifiedType("t"),
  ];
  for (const node of nodes) {
    for (const kind of ["tbaa", "range", "alias.scope", "llvm.access.group", "annotation"]) {
      expect(() => metadata.set(kind, node)).toThrow("made of tuples, strings and numbers alone");
    }
    metadata.set("mine", node);
  }
  expect(() => metadata.set("memprof", llvm.MDNode.get(context, ["x"]))).toThrow("a list of nodes");
  expect([...metadata.keys()]).toEqual(["mine"]);
});
