// The instructions that allocate, address, read and write memory. There is one thread, so atomics are plain.
import * as llvm from "@llvm-ts/llvm-core";
import { addressOf, type Wish } from "../memory/block.js";
import type { Access } from "../memory/memory.js";
import { select } from "../values/casts.js";
import { type Form, isReal, isScalar, POINTER } from "../values/form.js";
import { integerBinary, integerCompare, integerIntrinsic } from "../values/integers.js";
import type { Operation } from "../values/operation.js";
import { realBinary, realFunction } from "../values/reals.js";
import { undefinedBehavior, unsupported } from "../values/stop.js";
import { type Scalar, unsigned, type Value } from "../values/value.js";
import { addressing } from "./addressing.js";
import type { Scope, Step } from "./code.js";
import { guardOf, promisedByMetadata } from "./promises.js";
import type { Run } from "./run.js";

export function accessOf(
  scope: Scope,
  inst: llvm.Instruction,
  form: Form,
  alignment: number,
  isWrite: boolean,
  wish?: Wish,
): Access {
  return { form, alignment, claim: scope.aliasing?.claimOf(inst, isWrite) ?? -1, wish };
}

function noteVolatile(run: Run, name: string, forms: Form[], args: Value[]): void {
  run.events.push({ name, forms, args });
}

/** Undefined for any other instruction. */
export function translateAccess(scope: Scope, inst: llvm.Instruction): Step | undefined {
  if (inst instanceof llvm.GetElementPtrInst) return address(scope, inst);
  if (inst instanceof llvm.LoadInst) {
    const [form, promises] = [scope.formOf(inst), promisedByMetadata(inst)];
    const access = accessOf(scope, inst, form, inst.alignment, false, promises);
    const guard = guardOf(form, promises, "a loaded value");
    const [pointer, result, isVolatile] = [scope.registerOf(inst.pointer), scope.registerOf(inst), inst.volatile];
    return (registers, run) => {
      const value = run.memory.load(registers[pointer] as Scalar, access);
      if (isVolatile) noteVolatile(run, "a volatile load", [POINTER], [registers[pointer]!]);
      registers[result] = guard ? guard(run, value) : value;
    };
  }
  if (inst instanceof llvm.StoreInst) {
    const access = accessOf(scope, inst, scope.formOf(inst.value), inst.alignment, true);
    const [pointer, value, isVolatile] = [scope.registerOf(inst.pointer), scope.registerOf(inst.value), inst.volatile];
    return (registers, run) => {
      run.memory.store(registers[pointer] as Scalar, access, registers[value]!);
      if (isVolatile)
        noteVolatile(run, "a volatile store", [POINTER, access.form], [registers[pointer]!, registers[value]!]);
    };
  }
  if (inst instanceof llvm.AllocaInst) {
    if (inst.allocatedType.isScalable()) throw unsupported("scalable vectors");
    const size = BigInt(scope.globals.forms.layout.sizeOf(inst.allocatedType));
    const [count, result, { bits }] = [scope.registerOf(inst.count), scope.registerOf(inst), scope.formOf(inst.count)];
    return (registers, run) => {
      const elements = registers[count] as Scalar;
      if (typeof elements === "object") throw undefinedBehavior("an alloca of undefined size");
      const block = run.memory.allocate("stack", unsigned(bits, elements) * size);
      run.stack.push(block);
      registers[result] = addressOf(block.slot);
    };
  }
  if (inst instanceof llvm.FenceInst) return () => {};
  return inst instanceof llvm.AtomicRMWInst || inst instanceof llvm.AtomicCmpXchgInst
    ? exchange(scope, inst)
    : undefined;
}

function address(scope: Scope, inst: llvm.GetElementPtrInst): Step {
  const { inBounds, nusw, nuw } = inst;
  const compute = addressing(scope.globals.forms, inst.sourceElementType, inst.indices.toArray(), {
    inBounds,
    nusw,
    nuw,
  });
  const operands = inst.operands.map((each) => scope.registerOf(each));
  const [form, result] = [scope.formOf(inst), scope.registerOf(inst)];
  if (isScalar(form)) {
    const values: Scalar[] = operands.map(() => 0);
    return (registers, run) => {
      for (let index = 0; index < operands.length; index++) values[index] = registers[operands[index]!] as Scalar;
      registers[result] = compute(run, values);
    };
  }
  const laneIn = (value: Value, lane: number): Scalar => (Array.isArray(value) ? value[lane] : value) as Scalar;
  return (registers, run) => {
    registers[result] = Array.from({ length: form.length }, (_, lane) =>
      compute(
        run,
        operands.map((each) => laneIn(registers[each]!, lane)),
      ),
    );
  };
}

function updateOf(name: string, form: Form): Operation {
  if (name === "xchg") return (_, _old, value) => value;
  let operation: Operation | undefined;
  if (isReal(form))
    operation = /^f(add|sub)$/.test(name) ? realBinary(name, form) : realFunction(name, form, [form, form]);
  else if (form.kind === "integer" && /^(add|sub|and|or|xor)$/.test(name)) operation = integerBinary(name, form);
  else if (form.kind === "integer")
    operation = integerIntrinsic(/^m(in|ax)$/.test(name) ? `s${name}` : name, form, [form, form]);
  if (!operation) throw unsupported(`atomicrmw ${name} on ${form.name}`);
  return operation;
}

function exchange(scope: Scope, inst: llvm.AtomicRMWInst | llvm.AtomicCmpXchgInst): Step {
  const form = scope.formOf(inst.operands.get(1));
  const access = accessOf(scope, inst, form, inst.alignment, true);
  const [pointer, first, second] = inst.operands.map((each) => scope.registerOf(each));
  const update = inst instanceof llvm.AtomicRMWInst ? updateOf(inst.operation, form) : undefined;
  const equals = integerCompare("eq", form);
  const result = scope.registerOf(inst);
  return (registers, run) => {
    const [at, operand] = [registers[pointer!] as Scalar, registers[first!] as Scalar];
    const old = run.memory.load(at, access) as Scalar;
    const isEqual = update ? 0 : equals(run, old, operand, 0);
    run.memory.store(
      at,
      access,
      update ? update(run, old, operand, 0) : select(run, form, isEqual, registers[second!]!, old),
    );
    registers[result] = update ? old : [old, isEqual];
  };
}
