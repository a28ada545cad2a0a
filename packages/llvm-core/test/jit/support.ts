// A JIT that takes IR as text, and is disposed when the test ends.
import { onTestFinished } from "vitest";
import { type AddModuleOptions, Context, JIT, type JITUnit } from "../../src/index.js";

export function open(): { jit: JIT; add: (ir: string, options?: AddModuleOptions) => JITUnit } {
  const jit = new JIT();
  onTestFinished(() => jit.dispose());
  // The context is gone before any code runs, so every test shows that a unit does not need it.
  const add = (ir: string, options?: AddModuleOptions): JITUnit => {
    using context = new Context();
    return jit.addModule(context.parseModule(ir), options);
  };
  return { jit, add };
}

/** A function `@name` that returns `value`. */
export function constant(name: string, value: number, linkage: string = ""): string {
  return `define ${linkage} i32 @${name}() { ret i32 ${value} }\n`;
}

/** A function `@name` that returns what `@callee` does. */
export function forward(name: string, callee: string): string {
  return `define i32 @${name}() { %r = call i32 @${callee}()  ret i32 %r }\n`;
}

/** As `forward`, with a callee that is defined elsewhere. */
export function caller(name: string, callee: string): string {
  return `declare i32 @${callee}()\n${forward(name, callee)}`;
}
