// Operations that the interpreter leaves to the machine: a target's intrinsics, and the rarer floating-point types. Each is
// compiled alone, and only if it touches no memory, so running it here can harm nothing.
import * as llvm from "@llvm-ts/llvm-core";
import { Bytes } from "../memory/bytes.js";
import type { Form } from "../values/form.js";
import { unsupported } from "../values/stop.js";
import { type Chooser, filled, freeze, mapScalars, POISON, type Value, Vague } from "../values/value.js";

const MAX_KEPT = 512;
let jit: llvm.JIT | undefined;
const compiled = new Map<string, llvm.JITFunction>();

function compile(source: string, what: string): llvm.JITFunction {
  if (compiled.size === MAX_KEPT) {
    // Those in use keep their JIT alive, and the collector frees it after them.
    compiled.clear();
    jit = undefined;
  }
  try {
    using context = new llvm.Context();
    const unit = (jit ??= new llvm.JIT({ optLevel: 1 })).addModule(context.parseModule(source), { isolated: true });
    unit.getAddress("operate");
    return compiled.set(source, unit.getFunction("operate")).get(source)!;
  } catch (error) {
    throw error instanceof llvm.LLVMError ? unsupported(`${what}, which this computer cannot run`) : error;
  }
}

export type NativeOperation = (chooser: Chooser, operands: readonly Value[]) => Value;

/**
 * `spell` gives an instruction from its operands' texts. Those in `fixed` are not loaded but written out, as some intrinsics
 * demand. Which lanes a poison operand spoils is unknown: all in the original, and none in the new version.
 */
export function nativeOperation(
  what: string,
  result: Form,
  operands: readonly Form[],
  spell: (operands: string[]) => string,
  fixed: readonly (string | undefined)[] = [],
): NativeOperation {
  let size = result.size;
  const offsets = operands.map((form) => (size += form.size) - form.size);
  const loads = operands.flatMap(({ name }, index) => [
    `%p${index} = getelementptr i8, ptr %slots, i64 ${offsets[index]}`,
    `%v${index} = load ${name}, ptr %p${index}, align 1`,
  ]);
  const source = `define void @operate(ptr %slots) "min-legal-vector-width"="512" {
    ${loads.join("\n")}
    %result = ${spell(operands.map((_, index) => fixed[index] ?? `%v${index}`))}
    store ${result.name} %result, ptr %slots, align 1
    ret void
  }`;
  const slots = new Bytes(Math.max(size, 128));
  let call: llvm.JITFunction | undefined;
  return (chooser, values) => {
    let isVague = false;
    operands.forEach((form, index) => {
      const plain = mapScalars(form, values[index]!, (scalar, each) => {
        isVague ||= scalar instanceof Vague ? (scalar.open | scalar.poison) !== 0n : Number.isNaN(scalar);
        return freeze(chooser, each, scalar);
      });
      slots.write(form, offsets[index]!, plain, false);
    });
    if (isVague && chooser.isOriginal) return filled(result, () => POISON);
    (call ??= compiled.get(source) ?? compile(source, what))(slots.data);
    // The bits of a NaN that was computed are open.
    return mapScalars(result, slots.read(result, 0, false), (scalar) => (scalar instanceof Vague ? NaN : scalar));
  };
}
