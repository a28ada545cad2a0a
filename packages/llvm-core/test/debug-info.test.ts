import { library } from "@llvm-ts/llvm-sys";
import { afterEach, describe, expect, test } from "vitest";
import * as llvm from "../src/index.js";

const { major } = library().version;
const contexts: llvm.Context[] = [];
afterEach(() => contexts.splice(0).forEach((context) => context.dispose()));

const CODE = `
  @counter = internal global i32 0
  define i32 @f(i32 %x) {
  entry:
    %slot = alloca i32
    store i32 %x, ptr %slot
    br label %exit
  exit:
    %y = phi i32 [ %x, %entry ]
    ret i32 %y
  }
  define void @g() { ret void }`;

function open(ir = CODE) {
  const context = new llvm.Context();
  contexts.push(context);
  const module = context.parseModule(ir);
  const di = module.debugInfo();
  const file = di.file("démo.c", { directory: "/src" });
  const unit = di.compileUnit(file, { language: "DW_LANG_C11", producer: "test" });
  const int = di.basicType("int", 32, "DW_ATE_signed");
  const fn = module.functions.require("f");
  const scope = di.subprogram(fn, { line: 3, type: di.subroutineType(int, [int]) });
  const at = (index: number) => fn.instructions.at(index)!;
  const [slot, store, phi, ret] = [at(0), at(1), at(3), at(4)];
  return { context, module, di, file, unit, int, fn, scope, slot, store, phi, ret, x: fn.params.get(0) };
}

/** The text of a module that verifies, and that LLVM reads back without dropping its debug info. */
function printed(module: llvm.Module) {
  module.verify();
  const text = module.toString();
  expect(module.context.parseModule(module.toBitcode()).toString()).toContain("!llvm.dbg.cu");
  return text;
}

/** Runs `work`, or on an older LLVM expects it to name the version that it needs. */
function since(version: number, work: () => void) {
  if (major >= version) work();
  else expect(work).toThrow(`needs LLVM ${version} or later`);
}

describe("the module", () => {
  test("has one builder, which sets the flags once", () => {
    const { module, di } = open();
    expect(module.debugInfo()).toBe(di);
    expect(printed(module).match(/!"Debug Info Version", i32 3|!"Dwarf Version", i32 5/g)).toHaveLength(2);
    expect(() => module.debugInfo({ dwarfVersion: 4 })).toThrow("already has another DWARF version");
  });

  test.each([
    ["x86_64-pc-windows-msvc", '!"CodeView", i32 1'],
    ["arm64-apple-macosx", '!"Dwarf Version", i32 4'],
  ])("for %s gets its platform's format", (triple, flag) => {
    expect(printed(open(`target triple = "${triple}"\n${CODE}`).module)).toContain(flag);
  });

  test("is whole whenever it is looked at, and can be added to afterwards", () => {
    const { module, di, int, scope, unit } = open();
    di.localVariable(scope, "first", int);
    di.macro("ONE", "1");
    expect(printed(module)).toContain('name: "first"');
    di.localVariable(scope, "second", int);
    di.macro("TWO", "2");
    expect(printed(module.clone())).toMatch(/"ONE".*"TWO".*"first".*"second"/s);
    expect(unit.macros.length).toBe(2);
  });

  test("that was read from a file keeps its lists when more is added", () => {
    const first = open();
    first.di.globalVariable("counter", first.int, { global: first.module.globals.require("counter") });
    const module = first.context.parseModule(first.module.toString());
    const di = module.debugInfo();
    di.globalVariable("answer", first.int, { expression: di.constantExpression(42) });
    expect(di.subprogram(module.functions.require("g")).unit).toBe(di.compileUnits.get(0));
    expect(di.compileUnits.get(0).globals.map((global) => global.variable!.name)).toEqual(["counter", "answer"]);
    expect(printed(module)).toContain("DW_OP_constu, 42, DW_OP_stack_value");
  });

  test("can have several compile units", () => {
    const { module, di, unit, scope } = open();
    const second = di.compileUnit(di.file("other.rs"), { language: "DW_LANG_Rust" });
    expect(di.subprogram(module.functions.require("g")).unit).toBe(second);
    expect(scope.unit).toBe(unit);
    expect(di.compileUnits.map((each) => each.language)).toEqual(["DW_LANG_C11", "DW_LANG_Rust"]);
    printed(module);
  });

  test("can be stripped", () => {
    const { module, di, scope, int, store, slot, fn } = open();
    di.declare(store, di.localVariable(scope, "v", int), slot);
    const block = fn.blocks.get(1);
    block.detach();
    expect(() => di.strip()).toThrow("detached");
    fn.blocks.append(block);
    di.strip();
    module.verify();
    expect(module.toString()).not.toMatch(/dbg|!DI/);
    expect(fn.subprogram).toBeUndefined();
    expect(() => di.localVariable(scope, "late", int)).toThrow("compile unit that module");
  });
});

describe("types", () => {
  test("a struct can point to itself, and two that start alike stay apart", () => {
    const { module, di, int } = open();
    const node = di.structType("Node", { sizeInBits: 128 });
    const twin = di.structType("Node", { sizeInBits: 128 });
    const pointer = di.pointerType(node);
    di.member(node, "value", int);
    di.member(node, "next", pointer, { offsetInBits: 64, line: 7 });
    di.retainType(node);
    expect(printed(module)).toContain('name: "next"');
    expect(twin.elements.length).toBe(0);
    expect(pointer.baseType).toBe(node);
    expect(node.elements.get(1)).toMatchObject({
      name: "next",
      line: 7,
      offsetInBits: 64,
      sizeInBits: 64,
      tag: "DW_TAG_member",
    });
    expect(node.elements.get(1).scope).toBe(node);
  });

  test("each kind prints as what it is", () => {
    const { context, module, di, int } = open();
    const base = di.classType("Base", { sizeInBits: 64, vtableHolder: "self", identifier: "_ZTS4Base" });
    const derived = di.classType("Derived", { sizeInBits: 128, vtableHolder: base, flags: ["DIFlagNonTrivial"] });
    const property = di.objCProperty(derived, "size", int, { getter: "getSize" });
    const cases: [llvm.MDNode, RegExp][] = [
      [base, /DW_TAG_class_type, name: "Base".*vtableHolder: .*identifier: "_ZTS4Base"/],
      [di.unspecifiedType("auto"), /DW_TAG_unspecified_type, name: "auto"/],
      [di.nullPointerType(), /decltype\(nullptr\)/],
      [
        di.pointerType(undefined, { sizeInBits: 32, addressSpace: 3 }),
        /baseType: null, size: 32, dwarfAddressSpace: 3/,
      ],
      [di.referenceType(int), /DW_TAG_reference_type/],
      [di.referenceType(int, { rvalue: true }), /DW_TAG_rvalue_reference_type/],
      [di.memberPointerType(int, base), /DW_TAG_ptr_to_member_type.*size: 64, extraData/],
      [di.qualifiedType("DW_TAG_volatile_type", int), /DW_TAG_volatile_type/],
      [di.typedef("id", int, { line: 2, alignInBits: 64 }), /DW_TAG_typedef, name: "id".*line: 2.*align: 64/],
      [di.artificialType(int), /DIFlagArtificial/],
      [di.objectPointerType(di.pointerType(base)), /DIFlagArtificial \| DIFlagObjectPointer/],
      [di.arrayType(int, [2, { count: 3, lowerBound: 1 }]), /DW_TAG_array_type.*size: 192/],
      [di.vectorType(int, 4), /size: 128, flags: DIFlagVector/],
      [di.unionType("U", { sizeInBits: 32 }), /DW_TAG_union_type, name: "U"/],
      [di.forwardDeclaration("DW_TAG_structure_type", "Later"), /name: "Later".*DIFlagFwdDecl/],
    ];
    for (const [type] of cases) di.retainType(type as llvm.DIType);
    cases.push(
      [di.inheritance(derived, base, { flags: ["DIFlagPublic"] }), /DW_TAG_inheritance.*DIFlagPublic/],
      [
        di.bitField(derived, "bits", int, { sizeInBits: 3, offsetInBits: 66, storageOffsetInBits: 64 }),
        /size: 3, offset: 66, flags: DIFlagBitField, extraData: i64 64/,
      ],
      [
        di.staticMember(derived, "limit", int, { value: llvm.ConstantInt.get(context.types.i32, 9) }),
        /DIFlagStaticMember, extraData: i32 9/,
      ],
      [
        di.objCInstanceVariable(derived, "_size", int, { property, offsetInBits: 96 }),
        /name: "_size".*offset: 96, extraData/,
      ],
      [di.declareSubprogram("method", { scope: derived }), /DISubprogram\(name: "method"/],
    );
    di.retainType(derived);
    for (const [node, pattern] of cases) expect(node.toString()).toMatch(pattern);
    expect(derived.elements.map((member) => member.name)).toEqual(["size", "", "bits", "limit", "_size", "method"]);
    printed(module);
  });

  test("an enumeration keeps values of any width", () => {
    const { module, di, int, unit, scope } = open();
    const values = (type: llvm.DICompositeType) => type.elements.map((each) => (each as llvm.DIEnumerator).value);
    expect(values(di.enumerationType("A", int, { low: -(2 ** 31), high: 5 }))).toEqual([-(2n ** 31n), 5n]);
    expect(
      values(di.enumerationType("B", di.basicType("u64", 64, "DW_ATE_unsigned"), { max: 2n ** 64n - 1n })),
    ).toEqual([2n ** 64n - 1n]);
    expect(
      values(di.enumerationType("C", di.basicType("i128", 128, "DW_ATE_signed"), { a: -(2n ** 100n), b: 2n ** 100n })),
    ).toEqual([-(2n ** 100n), 2n ** 100n]);
    expect(unit.enums.map((each) => each.name)).toEqual(["A", "B", "C"]);
    di.enumerationType("Local", int, { a: 1 }, { scope });
    expect(printed(module)).toContain('name: "Local"');
  });

  test("sets, subranges and dynamic arrays need LLVM 21", () => {
    const { module, di, int } = open();
    since(21, () => {
      di.retainType(di.subrangeType("Any", int));
      const lowerBound = di.expression(["DW_OP_LLVM_convert", 32, "DW_ATE_signed"]);
      expect(() => di.subrangeType("Odd", int, { lowerBound })).toThrow("standard DWARF operations");
      di.retainType(di.setType("Digits", int, { sizeInBits: 16 }));
      di.retainType(di.subrangeType("Month", int, { lowerBound: 1, upperBound: 12 }));
      di.retainType(
        di.dynamicArrayType(int, [-1], { dataLocation: di.expression(["DW_OP_push_object_address", "DW_OP_deref"]) }),
      );
      expect(printed(module)).toMatch(
        /DW_TAG_set_type.*lowerBound: i64 1, upperBound: i64 12.*dataLocation: !DIExpression\(DW_OP_push/s,
      );
    });
  });

  test("one that is declared in a block goes to its function", () => {
    const { module, di, int, scope } = open();
    const type = di.typedef("T", int, { scope: di.lexicalBlock(scope) });
    di.retainType(type);
    expect(type.scope).toBe(scope);
    expect(module.emitObject().length).toBeGreaterThan(0);
  });

  test("an anonymous struct can point to itself in DWARF, but not in CodeView", () => {
    const link = ({ di }: ReturnType<typeof open>) => {
      const type = di.structType("", { sizeInBits: 64 });
      return di.member(type, "next", di.pointerType(type));
    };
    expect(link(open()).name).toBe("next");
    expect(() => link(open(`target triple = "x86_64-pc-windows-msvc"\n${CODE}`))).toThrow(
      "needs a name or an identifier",
    );
  });

  test("a signature reads back", () => {
    const { di, int } = open();
    const type = di.subroutineType(undefined, [int], { varArg: true });
    expect([type.returnType, type.params.toArray(), type.isVarArg]).toEqual([undefined, [int], true]);
    expect(di.subroutineType(int).returnType).toBe(int);
    expect(di.subroutineType().isVarArg).toBe(false);
  });
});

describe("scopes and variables", () => {
  test("read back as they were given", () => {
    const { module, di, int, scope, fn, file, unit } = open();
    const block = di.lexicalBlock(scope, { line: 4, column: 2 });
    const variable = di.localVariable(di.lexicalBlockFile(block, { discriminator: 5 }), 'a, line: 9 "', int, {
      line: 5,
    });
    expect(variable).toMatchObject({ name: 'a, line: 9 "', line: 5, arg: 0 });
    expect([variable.type, variable.file, variable.scope!.scope, block.subprogram, fn.subprogram]).toEqual([
      int,
      file,
      block,
      scope,
      scope,
    ]);
    expect(di.parameter(scope, 1, "x", int).arg).toBe(1);
    expect(scope).toMatchObject({ name: "f", line: 3, isDefinition: true, linkageName: "" });
    expect(di.subprogram(module.functions.require("g"), { name: "source" }).linkageName).toBe("g");
    expect(block).toMatchObject({ line: 4, column: 2, name: "" });
    expect(file).toMatchObject({ filename: "démo.c", directory: "/src", source: undefined });
    expect(unit).toMatchObject({ producer: "test", isOptimized: false });
    expect(int).toMatchObject({ name: "int", sizeInBits: 32, encoding: "DW_ATE_signed", tag: "DW_TAG_base_type" });
    printed(module);
  });

  test("a file can carry its checksum and its text", () => {
    const file = open().di.file("a.c", {
      checksum: { kind: "CSK_MD5", value: "0f".repeat(16) },
      source: 'puts("é");\n',
    });
    expect(file.source).toBe('puts("é");\n');
    expect(file.toString()).toContain(`checksumkind: CSK_MD5, checksum: "${"0f".repeat(16)}"`);
  });

  test("a static variable of a function is listed where this LLVM wants it", () => {
    const { module, di, int, scope } = open();
    const global = module.globals.require("counter");
    const node = di.globalVariable("counter", int, { scope, global });
    expect(global.metadata.get("dbg")).toBe(node);
    expect(printed(module)).toContain("isLocal: true");
  });

  test("namespaces, modules, imports and macros are listed", () => {
    const { module, di, int, scope, unit, file } = open();
    const space = di.namespace("inner", { scope: di.namespace("outer") });
    const alias = di.importDeclaration(space, { name: "short", line: 1 });
    di.importModule(alias);
    di.importModule(di.module("M", { includePath: "/include" }), { elements: [alias] });
    const local = di.importModule(space, { scope });
    di.importDeclaration(di.typedef("T", int, { scope: space }));
    const header = di.macroFile(file, { line: 1 });
    di.macro("GUARD", "", { parent: header });
    di.macro("GUARD", undefined, { line: 9 });
    expect(unit.imports.map((each) => each.entity!.name)).toEqual(["inner", "short", "M", "T"]);
    expect(scope.retainedNodes.toArray()).toEqual([local]);
    expect(space.scope!.name).toBe("outer");
    expect(printed(module)).toMatch(
      /DIMacroFile\(line: 1, file: .*nodes:.*DW_MACINFO_define, name: "GUARD".*DW_MACINFO_undef, line: 9/s,
    );
  });
});

describe("records", () => {
  test("go before an instruction, at the end of a block, or where a builder is", () => {
    const { context, module, di, int, scope, slot, store, ret, phi, x } = open();
    const variable = di.parameter(scope, 1, "x", int, { line: 3 });
    di.declare(store, variable, slot);
    di.value(ret.parent, di.localVariable(scope, "y", int), phi, {
      expression: di.expression(["DW_OP_plus_uconst", 1, "DW_OP_stack_value"]),
    });
    const fn = module.functions.add("h", llvm.FunctionType.get(context.types.void, [x.type]));
    const inner = di.subprogram(fn);
    const builder = llvm.Builder.atEnd(fn.blocks.add("entry"));
    builder.debugLocation = llvm.DILocation.at(inner, 20, 4);
    di.value(builder, di.parameter(inner, 1, "z", int), fn.params.get(0));
    const last = builder.ret();
    const text = printed(module);
    expect(text).toMatch(/#dbg_declare\(ptr %slot, .*\n +store/);
    expect(text).toMatch(/#dbg_value\(i32 %y, .*DW_OP_plus_uconst, 1.*\n +ret i32/);
    expect(text).toMatch(/#dbg_value\(i32 %0, .*\n +ret void, !dbg/);
    expect(last.debugLocation).toMatchObject({ line: 20, column: 4, filename: "démo.c" });
    since(22, () => {
      const [record] = store.debugRecords;
      expect(record).toEqual({
        kind: "declare",
        variable,
        values: [slot],
        expression: di.expression(),
        location: llvm.DILocation.at(scope, 3),
      });
      expect(last.debugRecords[0]!.location).toBe(builder.debugLocation);
      expect(slot.debugRecords).toEqual([]);
    });
  });

  test("with several values read back whole", () => {
    const { context, module, di, int, scope, store, x } = open();
    di.value(store, di.localVariable(scope, "v", int), x);
    const text = module
      .toString()
      .replace(
        /i32 %x, (!\d+), !DIExpression\(\)/,
        "!DIArgList(i32 %x, i32 7), $1, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus)",
      );
    const copy = context.parseModule(text).functions.require("f").instructions.at(1)!;
    since(22, () =>
      expect(copy.debugRecords.flatMap((record) => ("values" in record ? record.values.map(String) : []))).toEqual([
        "i32 %x",
        "i32 7",
      ]),
    );
  });

  test("mark labels from LLVM 20", () => {
    const { module, di, scope, ret } = open();
    since(20, () => {
      di.label(scope, "unplaced", { line: 1 });
      expect(() => di.label(scope, "nowhere", { line: 0 })).toThrow("a label's line");
      di.placeLabel(ret, di.label(scope, "done", { line: 8 }));
      expect(printed(module)).toMatch(/#dbg_label\(.*\n +ret i32/);
    });
  });

  test("an expression reads back", () => {
    const elements = [
      "DW_OP_constu",
      2n ** 64n - 1n,
      "DW_OP_plus",
      "DW_OP_LLVM_convert",
      32n,
      "DW_ATE_signed",
      "DW_OP_stack_value",
    ] as const;
    expect(open().di.expression(elements).elements).toEqual(elements);
  });
});

describe("misuse", () => {
  type Opened = ReturnType<typeof open>;
  test.each<[string, (opened: Opened) => unknown]>([
    ["must be a DIType", ({ di, file }) => di.pointerType(file as never)],
    ["belongs to another context", ({ di }) => di.pointerType(open().int)],
    ["not void or a signature", ({ di, scope }) => di.localVariable(scope, "v", di.typedef("nothing", undefined))],
    [
      "not a member of one",
      ({ di, int }) => di.pointerType(di.member(di.structType("S", { sizeInBits: 32 }), "m", int)),
    ],
    ["not just declared", ({ di, int }) => di.member(di.forwardDeclaration("DW_TAG_class_type", "C"), "m", int)],
    [
      "does not contain it",
      ({ di }) => {
        const type = di.structType("S", { sizeInBits: 8 });
        di.member(type, "self", di.arrayType(type, [1]));
      },
    ],
    ["the definition of a function", ({ di, int }) => di.localVariable(di.declareSubprogram("d"), "v", int)],
    [
      "is already",
      ({ di, int, scope }) => ["a", "b"].map((name) => di.parameter(scope, 1, name, int, { alwaysPreserve: false })),
    ],
    ["from 0 to 255", ({ di }) => di.enumerationType("E", di.basicType("u8", 8, "DW_ATE_unsigned"), { big: 256 })],
    ["exclude each other", ({ di }) => di.structType("S", { sizeInBits: 8, flags: ["DIFlagPublic", "DIFlagPrivate"] })],
    ['no option "lines"', ({ di, fn }) => di.subprogram(fn, { lines: 1 } as never)],
    ["free of NUL", ({ di }) => di.file("a\0b")],
    ["32 hexadecimal digits", ({ di }) => di.file("a", { checksum: { kind: "CSK_MD5", value: "00" } })],
    ["needs 2 values on the stack", ({ di }) => di.expression(["DW_OP_plus"])],
    ["argument 1 of DW_OP_constu", ({ di }) => di.expression(["DW_OP_constu"])],
    ["ends an expression", ({ di }) => di.expression(["DW_OP_stack_value", "DW_OP_deref"])],
    [
      "not a proper part",
      ({ di, int }) => di.globalVariable("g", int, { expression: di.expression(["DW_OP_LLVM_fragment", 0, 32]) }),
    ],
    [
      "a pointer",
      ({ di, int, scope, store, x }) =>
        di.declare(store, di.localVariable(scope, "v", int, { alwaysPreserve: false }), x),
    ],
    [
      "ahead of a phi",
      ({ di, int, scope, phi, x }) => di.value(phi, di.localVariable(scope, "v", int, { alwaysPreserve: false }), x),
    ],
    [
      "has no subprogram",
      ({ di, int, scope, module, context }) =>
        di.value(
          module.functions.require("g").blocks.get(0),
          di.localVariable(scope, "v", int, { alwaysPreserve: false }),
          llvm.ConstantInt.get(context.types.i32, 0),
        ),
    ],
    ["no compile unit yet", ({ context }) => context.createModule("m").debugInfo().namespace("n")],
    ["cannot be used in another module", ({ di, module }) => di.subprogram(module.clone().functions.require("f"))],
    [
      "levels deep",
      ({ di, int }) => {
        for (let type: llvm.DIType = int; ;) type = di.pointerType(type);
      },
    ],
  ])("is refused, and changes nothing: %s", (message, misuse) => {
    const opened = open();
    const before = opened.module.toString();
    expect(() => misuse(opened)).toThrow(
      expect.objectContaining({ name: "UsageError", message: expect.stringContaining(message) }),
    );
    expect(opened.module.toString()).toBe(before);
  });

  test("a builder dies with its module, and a node with its context", () => {
    const { context, module, di, int } = open();
    module.dispose();
    expect(() => di.nullPointerType()).toThrow(llvm.LifetimeError);
    expect(int.name).toBe("int");
    context.dispose();
    expect(() => int.name).toThrow(llvm.LifetimeError);
  });
});
