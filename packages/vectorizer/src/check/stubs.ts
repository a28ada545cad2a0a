// Stands in for the functions that a module only declares. Made-up arguments must never reach a real `unlink`.
import * as llvm from "@llvm-ts/llvm-core";
import { HARNESS_PREFIX } from "./harness.js";

/** These take memory from the arena, so both versions get the same addresses. The size is the arguments' product. */
export const ALLOCATORS: ReadonlySet<string> = new Set(["malloc", "calloc", "_Znwm", "_Znam"]);

const MATHS =
  /^(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p)?|pow|sqrt|cbrt|hypot|erfc?|fabs|floor|ceil|trunc|l{0,2}(round|rint)|nearbyint|fmod|remainder|fm(in|ax|a)|frexp|ldexp|modf|copysign)[fl]?$/;
const STRINGS = /^(mem(cpy|move|set|cmp|chr)|bcmp|str(n?len|n?cmp|r?chr|n?cpy|str))$/;

/** Whether it touches nothing but its arguments, so that the real one can be called. */
export function isHarmless(global: llvm.GlobalValue): boolean {
  if (!(global instanceof llvm.Function) || !global.isDeclaration) return false;
  return global.isIntrinsic || MATHS.test(global.name) || STRINGS.test(global.name);
}

/** Gives a declaration a body, which notes the call and its integer arguments, and returns zero. */
export function stub(fn: llvm.Function, identity: number): void {
  const { i64, ptr, void: none } = fn.context.types;
  const hook = (name: string, result: llvm.Type): llvm.Function =>
    fn.module.functions.getOrAdd(HARNESS_PREFIX + name, llvm.FunctionType.get(result, [i64]));
  fn.metadata.clear();
  const builder = llvm.Builder.atEnd(fn.blocks.add());
  const integers = fn.params
    .filter((param) => param.type.isInteger())
    .map((param): llvm.Value => builder.intCast(param, i64, { signed: false }));

  if (ALLOCATORS.has(fn.name) && fn.returnType === ptr && integers.length > 0) {
    builder.ret(builder.call(hook("allocate", ptr), [integers.reduce((lhs, rhs) => builder.mul(lhs, rhs))]));
  } else if (fn.attributes.has("noreturn")) {
    builder.intrinsic("llvm.trap");
    builder.unreachable();
  } else {
    // A call that is known not to write everywhere may rightly change places with others.
    const traced = fn.attributes.has("memory") ? [] : [llvm.ConstantInt.get(i64, identity), ...integers];
    for (const value of traced) builder.call(hook("trace", none), [value]);
    builder.ret(fn.returnType.isVoid() ? undefined : llvm.Constant.null(fn.returnType));
  }
}
