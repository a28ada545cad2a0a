// Whatever the debug info builder accepts, LLVM must be able to optimize and compile without crashing.
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";

const CODE = `
  @a = global i64 1
  @b = internal global i32 2
  declare void @use(ptr)
  define i32 @f(i32 %x, double %y) {
    %slot = alloca i64
    %sum = add i32 %x, 1
    call void @use(ptr %slot)
    ret i32 %sum
  }
  define i32 @g(i32 %x) {
    %slot = alloca i32
    store i32 %x, ptr %slot
    %result = call i32 @f(i32 %x, double 1.0)
    ret i32 %result
  }`;

const SEEDS = Number(process.env.LLVM_TS_SEEDS ?? 60);
const TRIPLES = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "arm64-apple-macosx"];
const STEPS = [
  ["DW_OP_deref"],
  ["DW_OP_plus_uconst", 4],
  ["DW_OP_consts", -1],
  ["DW_OP_constu", 3],
  ["DW_OP_mul"],
  ["DW_OP_dup"],
  ["DW_OP_swap"],
  ["DW_OP_over"],
  ["DW_OP_xderef"],
  ["DW_OP_deref_size", 2],
  ["DW_OP_lit0"],
  ["DW_OP_lt"],
  ["DW_OP_not"],
  ["DW_OP_push_object_address"],
  ["DW_OP_stack_value"],
  ["DW_OP_LLVM_convert", 32, "DW_ATE_signed"],
  ["DW_OP_LLVM_fragment", 0, 8],
];

/** Makes random calls, most of them sound, and gives how many were accepted. */
function describeAtRandom(module: llvm.Module, seed: number) {
  const below = (limit: number) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
  const pick = <T>(choices: readonly T[]) => choices[below(choices.length)] as T;
  const di = module.debugInfo();
  const functions = ["f", "g"].map((name) => module.functions.require(name));
  const nodes: unknown[] = [
    di.compileUnit(di.file("a.cpp"), { language: "DW_LANG_C_plus_plus" }),
    di.basicType("int", 32, "DW_ATE_signed"),
  ];
  for (const fn of functions) {
    nodes.push(di.subprogram(fn, { line: 1 }));
    for (const inst of fn.instructions) inst.debugLocation = llvm.DILocation.at(fn.subprogram!, 2);
  }
  const some = (kind: abstract new (...args: never[]) => unknown) =>
    pick(below(20) ? nodes.filter((node) => node instanceof kind) : nodes) as never;
  const [type, owner, local] = [
    () => some(llvm.DIType),
    () => some(llvm.DICompositeType),
    () => some(llvm.DILocalScope),
  ];
  const name = () => pick(["", "a", "b", "c", "d"]);
  const size = () => pick([0, 1, 8, 32, 64, 128]);
  const place = () => ({ scope: below(2) ? some(llvm.DIScope) : undefined, line: below(3) });
  const flags = () =>
    pick<llvm.DIFlag[]>([
      [],
      [],
      ["DIFlagVirtual"],
      ["DIFlagObjectPointer"],
      ["DIFlagArtificial"],
      ["DIFlagIntroducedVirtual"],
      ["DIFlagThunk"],
    ]);
  const expression = () => di.expression(Array.from({ length: below(4) }, () => pick(STEPS)).flat() as never);
  const record = (kind: "declare" | "value") => () => {
    const fn = pick(functions);
    const values = [
      ...fn.params,
      fn.instructions.at(0)!,
      module.globals.require("a"),
      llvm.ConstantInt.get(module.context.types.i32, -1),
    ];
    di[kind](pick(fn.instructions.toArray()), some(llvm.DILocalVariable), pick(values), { expression: expression() });
  };
  const calls = [
    () =>
      di.basicType(
        name(),
        size(),
        pick(["DW_ATE_float", "DW_ATE_unsigned", "DW_ATE_boolean", "DW_ATE_UTF", "DW_ATE_signed_fixed"] as const),
      ),
    () => (below(2) ? di.unspecifiedType(name()) : di.nullPointerType()),
    () => di.pointerType(type()),
    () => di.referenceType(type()),
    () => di.memberPointerType(type(), owner()),
    () => di.qualifiedType(pick(["DW_TAG_const_type", "DW_TAG_atomic_type", "DW_TAG_immutable_type"] as const), type()),
    () => di.typedef(name(), type(), place()),
    () => (below(2) ? di.artificialType(type()) : di.objectPointerType(type())),
    () => di.subroutineType(type(), below(2) ? [type()] : [], { varArg: !below(4) }),
    () => (below(2) ? di.arrayType(type(), [below(4) - 1]) : di.vectorType(type(), 3, { sizeInBits: size() })),
    () => di.enumerationType(name(), type(), { one: 1 }, place()),
    () =>
      pick([
        () => di.setType(name(), type(), { sizeInBits: 8 }),
        () => di.subrangeType(name(), type(), { upperBound: some(llvm.DIVariable) }),
        () => di.dynamicArrayType(type(), [-1], { dataLocation: expression() }),
      ])(),
    () =>
      di[pick(["structType", "classType", "unionType"] as const)](name(), {
        ...place(),
        sizeInBits: size(),
        flags: flags(),
      }),
    () => di.forwardDeclaration(pick(["DW_TAG_class_type", "DW_TAG_enumeration_type"] as const), name(), place()),
    () => di.member(owner(), name(), type(), { offsetInBits: size(), flags: flags() }),
    () => di.bitField(owner(), name(), type(), { sizeInBits: size() }),
    () => di.staticMember(owner(), name(), type(), { value: llvm.ConstantInt.get(module.context.types.i32, 1) }),
    () => di.inheritance(owner(), type(), { flags: flags() }),
    () => di.objCInstanceVariable(owner(), name(), type(), { property: di.objCProperty(owner(), name(), type()) }),
    () => (below(2) ? di.namespace(name()) : di.module(name())),
    () => di.declareSubprogram(name(), { ...place(), type: some(llvm.DISubroutineType), flags: flags() }),
    () => di.lexicalBlock(local(), { line: 3 }),
    () => di.lexicalBlockFile(local()),
    () => di.label(local(), name(), { line: below(3) }),
    () => di.localVariable(local(), name(), type(), { flags: flags() }),
    () => di.parameter(local(), 1 + below(3), name(), type(), { flags: flags() }),
    () =>
      di.globalVariable(name(), type(), {
        ...place(),
        global: pick([undefined, ...module.globals]),
        expression: expression(),
      }),
    () => di.importDeclaration(some(llvm.DINode), { ...place(), name: name() }),
    () => di.importModule(some(llvm.DIScope), place()),
    () => di.retainType(type()),
    record("declare"),
    record("value"),
    record("value"),
  ];
  let accepted = 0;
  for (let step = 0; step < 120; step++) {
    try {
      nodes.push(pick(calls)());
      accepted++;
    } catch (error) {
      if (!(error instanceof llvm.UsageError || error instanceof llvm.UnsupportedError)) throw error;
    }
  }
  return accepted;
}

test("random debug info verifies and compiles, as DWARF and as CodeView", () => {
  const targets = TRIPLES.map((triple) => new llvm.TargetMachine({ triple, optLevel: 1 }));
  let accepted = 0;
  for (let seed = 0; seed < SEEDS; seed++) {
    using context = new llvm.Context();
    const module = context.parseModule(CODE);
    const target = targets[seed % targets.length]!;
    module.target = target;
    accepted += describeAtRandom(module, seed);
    context.parseModule(module.toString()).verify();
    if (seed % 2) module.runPasses("default<O2>");
    expect(module.emitObject().length, `seed ${seed}`).toBeGreaterThan(0);
  }
  expect(accepted / SEEDS).toBeGreaterThan(40);
});
