// Makes a module fit to be timed: nothing in it can reach the world, and a driver calls its function in a loop.
import * as llvm from "@llvm-ts/llvm-core";
import { HEAP_END, HEAP_START, type Race } from "./protocol.js";

/** `void (i64 calls)`. The space keeps the name from being any other's. */
export const DRIVER = "timing driver";
/** A cache line, so that no version is faster only for where it lies. */
const ALIGNMENT = 64;
/** The room for a variable that is declared without a size, past what the input has in it. */
const UNSIZED_BYTES = 4096;

/** These touch nothing but their arguments, so the real ones are called. */
const MATHS =
  /^(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p|b)?|pow|sqrt|cbrt|hypot|erfc?|tgamma|fabs|floor|ceil|trunc|l{0,2}(round|rint)|roundeven|nearbyint|fmod|remainder|fdim|nextafter|fm(in|ax|a)|frexp|ldexp|scalbn|modf|copysign)[fl]?$/;
const STRINGS = /^(mem(cpy|move|set|cmp|chr)|bcmp|stpcpy|str(n?len|n?cmp|r?chr|n?cpy)|l{0,2}abs)$/;
const ALLOCATORS = /^(malloc|calloc|realloc|aligned_alloc|_Zn[wa]m.*)$/;

/** `origin` is the address of the arena. Throws, with the reason, if the module could do harm. */
export function prepare(module: llvm.Module, race: Race, origin: number, target: llvm.TargetMachine): void {
  const { fold, types } = module.context;
  const subject = module.functions.at(0)!;
  const at = (offset: number): llvm.Constant =>
    fold.inttoptr(llvm.ConstantInt.get(types.i64, origin + offset), types.ptr);
  if (module.triple === "") module.target = target;
  module.inlineAsm = "";
  // Which function a resolver picks is as unknown as the body of a declaration.
  for (const ifunc of module.ifuncs) {
    const declaration = module.functions.add("", ifunc.valueType as llvm.FunctionType);
    declaration.takeName(ifunc);
    ifunc.replaceAllUsesWith(declaration);
    ifunc.erase();
  }
  for (const variable of module.globals) {
    if (variable.name.startsWith("llvm.")) variable.erase();
    else if (variable.isDeclaration) define(variable, race);
  }
  for (const fn of module.functions) {
    const stub = race.stubs.get(fn.name);
    if (stub?.isForced && fn !== subject) fn.deleteBody();
    if (
      fn.instructions.some(
        (inst) =>
          inst instanceof llvm.CallBase && inst.callee instanceof llvm.InlineAsm && inst.callee.assembly.trim() !== "",
      )
    ) {
      throw new Error("it reaches inline assembly, which could do anything");
    }
    if (!fn.isDeclaration || fn.isIntrinsic || (!stub?.isForced && (MATHS.test(fn.name) || STRINGS.test(fn.name))))
      continue;
    fn.metadata.clear();
    fn.linkage = "internal";
    const builder = llvm.Builder.atEnd(fn.blocks.add());
    if (fn.attributes.has("noreturn")) {
      builder.intrinsic("llvm.trap");
      builder.unreachable();
    } else if (fn.returnType.isVoid()) builder.ret();
    else if (stub) builder.ret(builder.load(fn.returnType, at(stub.at), { alignment: 1 }));
    else
      builder.ret(
        ALLOCATORS.test(fn.name) && fn.returnType === types.ptr
          ? allocate(fn, builder, at)
          : llvm.Constant.null(fn.returnType),
      );
  }
  for (const global of [...module.globals, ...module.functions]) [global.comdat, global.section] = [undefined, ""];
  subject.alignment = ALIGNMENT;
  addDriver(subject, race, at);
}

function define(variable: llvm.GlobalVariable, { segments }: Race): void {
  const { module, name, valueType } = variable;
  const segment = segments.find((each) => each.variable === name);
  const size = Math.max(
    valueType.isSized() ? module.dataLayout.sizeOf(valueType) : 0,
    (segment?.at ?? 0) + (segment?.bytes.length ?? 0) + UNSIZED_BYTES,
  );
  const type = llvm.ArrayType.get(module.context.types.i8, size);
  const defined = module.globals.add("", type, {
    initializer: llvm.Constant.null(type),
    addressSpace: variable.addressSpace,
  });
  defined.alignment = Math.max(variable.alignment, ALIGNMENT);
  defined.threadLocal = variable.threadLocal;
  defined.takeName(variable);
  variable.replaceAllUsesWith(defined);
  variable.erase();
}

/** Takes the next piece of a heap that starts afresh at each call of the subject, and gives null when that is used up. */
function allocate(fn: llvm.Function, builder: llvm.Builder, at: (offset: number) => llvm.Constant): llvm.Value {
  const { i8, i64, ptr } = fn.context.types;
  const number = (value: number): llvm.Constant => llvm.ConstantInt.get(i64, value);
  const integers = fn.params
    .filter(({ type }) => type.isInteger())
    .map((param): llvm.Value => builder.intCast(param, i64, { signed: false }));
  const size =
    fn.name === "calloc" ? builder.mul(integers[0]!, integers[1]!) : integers.at(fn.name === "aligned_alloc" ? -1 : 0)!;
  const used = builder.load(i64, at(0));
  const fits = builder.icmp("ult", size, builder.sub(number(HEAP_END - HEAP_START - ALIGNMENT), used));
  const taken = builder.select(fits, size, number(0));
  builder.store(builder.and(builder.add(builder.add(used, taken), number(ALIGNMENT - 1)), number(-ALIGNMENT)), at(0));
  const block = builder.gep(i8, at(HEAP_START), [used]);
  const no = llvm.ConstantInt.get(fn.context.types.i1, 0);
  if (fn.name === "calloc") builder.intrinsic("llvm.memset", [block, llvm.ConstantInt.get(i8, 0), taken, no]);
  if (fn.name === "realloc") {
    const old = fn.params.get(0);
    builder.intrinsic("llvm.memmove", [block, old, builder.select(builder.isNull(old), number(0), taken), no]);
  }
  return builder.select(fits, block, llvm.Constant.null(ptr));
}

function addDriver(fn: llvm.Function, race: Race, at: (offset: number) => llvm.Constant): void {
  const { i64, void: none } = fn.context.types;
  const driver = fn.module.functions.add(DRIVER, llvm.FunctionType.get(none, [i64]));
  driver.alignment = ALIGNMENT;
  // The CPU's features decide which registers carry vectors.
  for (const attribute of fn.attributes) {
    if (/^(target-|min-legal-vector-width)/.test(attribute.name)) driver.attributes.add(attribute);
  }
  const [entry, loop, exit] = [driver.blocks.add(), driver.blocks.add(), driver.blocks.add()];
  const start = llvm.Builder.atEnd(entry);
  start.condBr(start.isNull(driver.params.get(0)), exit, loop);
  llvm.Builder.atEnd(exit).ret();

  const builder = llvm.Builder.atEnd(loop);
  const left = builder.phi(i64, [[driver.params.get(0), entry]]);
  if (fn.module.functions.some(({ name }) => ALLOCATORS.test(name))) builder.store(llvm.Constant.null(i64), at(0));
  const call = builder.call(
    fn,
    fn.params.map(({ type, index }) => builder.load(type, at(race.params[index]!), { alignment: 1 })),
  );
  for (const param of fn.params)
    for (const attribute of param.attributes) call.argAttributes(param.index).add(attribute);
  if (!call.type.isVoid()) builder.store(call, at(race.result), { alignment: 1 });
  const next = builder.sub(left, llvm.ConstantInt.get(i64, 1));
  left.addIncoming(next, loop);
  builder.condBr(builder.isNull(next), exit, loop);
}
