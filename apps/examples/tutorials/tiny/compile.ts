// Tiny, step 4: an object file for the system's linker and debugger.
import * as llvm from "@llvm-ts/llvm-core";
import { Lowering } from "./lower.js";
import { parse, TinyError } from "./syntax.js";

/** `print`, and the `main` that runs a program's statements. */
const RUNTIME = String.raw`
  @tiny.format = private constant [7 x i8] c"%.15g\0A\00"
  declare i32 @printf(ptr, ...)
  declare double @tiny.program()

  define internal double @print(double %value) {
    call i32 (ptr, ...) @printf(ptr @tiny.format, double %value)
    ret double %value
  }

  define i32 @main() {
    call double @tiny.program()
    ret i32 0
  }`;

/** Compiles the text of the file at `path`. It is left unoptimized, so that a debugger sees every variable. */
export function compile(source: string, path: string): Uint8Array {
  const { definitions, statements } = parse(source);
  using context = new llvm.Context();
  const module = context.parseModule(RUNTIME);
  module.target = new llvm.TargetMachine({ optLevel: 0 });

  const arities = new Map([["print", 1]]);
  const lowering = new Lowering(module, arities, path);
  for (const definition of definitions) {
    const { name, params } = definition;
    if (module.functions.get(name)) throw new TinyError(definition, `the name ${name} is taken`);
    arities.set(name, params.length);
    lowering.declare(name, params.length).linkage = "internal";
  }
  for (const definition of definitions) lowering.define(definition);
  lowering.define({ name: "tiny.program", params: [], body: statements, line: statements[0]?.line ?? 1, column: 1 });
  return module.emitObject();
}
