// The interpreter against compiled code. Each operation runs in the JIT on seeded operands, and must then be the same
// as a function that returns that result, and different from one that returns another.
import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { compare } from "../src/index.js";
import { Random } from "../src/values/random.js";
import { parse } from "./support.js";

const CASES = 12;
const bitsOf = (type: string) => {
  const [, lanes = 1, scalar] = /^(?:<(\d+) x )?(\w+)/.exec(type)!;
  return Number(lanes) * ({ half: 16, float: 32, double: 64 }[scalar!] ?? Number(scalar!.slice(1)));
};

/** Operands `%a`, `%b` and `%c` of one type, the type of the result, and the instruction. */
const OPERATIONS: (readonly [string, string, string])[] = [];
const call = (type: string, result: string, name: string, ...args: string[]) =>
  OPERATIONS.push([
    type,
    result,
    `call ${result} @llvm.${name}(${args.map((arg) => (arg.startsWith("%") ? `${type} ${arg}` : arg)).join(", ")})`,
  ]);

for (const type of ["i8", "i17", "i32", "i64", "i128", "<2 x i16>"]) {
  for (const opcode of ["add", "sub", "mul", "and", "or", "xor"])
    OPERATIONS.push([type, type, `${opcode} ${type} %a, %b`]);
  for (const opcode of ["udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr"])
    OPERATIONS.push([type, type, `${opcode} ${type} %a, %small`]);
  for (const name of ["smin", "umax", "sadd.sat", "usub.sat"]) call(type, type, name, "%a", "%b");
  for (const name of ["ctlz", "cttz", "abs"]) call(type, type, name, "%a", "i1 false");
  for (const name of ["ctpop", "bitreverse"]) call(type, type, name, "%a");
  for (const name of ["fshl", "fshr"]) call(type, type, name, "%a", "%b", "%c");
  if (type.startsWith("<")) continue;
  for (const predicate of ["eq", "ult", "uge", "slt", "sge"])
    OPERATIONS.push([type, "i1", `icmp ${predicate} ${type} %a, %b`]);
  for (const opcode of ["zext", "sext"]) OPERATIONS.push([type, "i129", `${opcode} ${type} %a to i129`]);
  OPERATIONS.push([type, "i5", `trunc ${type} %a to i5`]);
  if (type !== "i128")
    for (const opcode of ["sitofp", "uitofp"]) OPERATIONS.push([type, "float", `${opcode} ${type} %a to float`]);
}
for (const type of ["float", "double"]) {
  for (const opcode of ["fadd", "fsub", "fmul", "fdiv", "frem"])
    OPERATIONS.push([type, type, `${opcode} ${type} %a, %b`]);
  for (const predicate of ["olt", "uge", "one", "ueq"])
    OPERATIONS.push([type, "i1", `fcmp ${predicate} ${type} %a, %b`]);
  for (const name of ["sqrt", "fabs", "floor", "round", "rint", "sin", "exp2"]) call(type, type, name, "%a");
  for (const name of ["copysign", "minimum", "pow"]) call(type, type, name, "%a", "%b");
  call(type, type, "fma", "%a", "%b", "%c");
  call(type, "i32", "fptosi.sat", "%a");
}
OPERATIONS.push(["double", "float", "fptrunc double %a to float"], ["float", "half", "fptrunc float %a to half"]);
OPERATIONS.push([
  "<4 x i8>",
  "<4 x i8>",
  "shufflevector <4 x i8> %a, <4 x i8> %b, <4 x i32> <i32 7, i32 0, i32 4, i32 2>",
]);
for (const name of ["add", "mul", "xor", "smax", "umin"]) call("<4 x i8>", "i8", `vector.reduce.${name}`, "%a");
call("i64", "i64", "bswap", "%a");

test.each([0, 1, 2, 3])("part %i of the operations gives what compiled code gives", (part) => {
  using jit = new llvm.JIT({ optLevel: 0 });
  const random = new Random(part);
  const operations = OPERATIONS.filter((_, index) => index % 4 === part);
  const definition = ([type, result, instruction]: (typeof OPERATIONS)[number], name: string) => {
    const [from, to] = [`i${bitsOf(type)}`, `i${bitsOf(result)}`];
    const splat = (value: number) => (type.startsWith("<") ? `splat (${/i\d+/.exec(type)![0]} ${value})` : value);
    return `define ${to} @${name}(${from} %x, ${from} %y, ${from} %z) {
      %a = bitcast ${from} %x to ${type}  %b = bitcast ${from} %y to ${type}  %c = bitcast ${from} %z to ${type}
      ${instruction.includes("%small") ? `%low = and ${type} %b, ${splat(6)}  %small = or ${type} %low, ${splat(1)}` : ""}
      %r = ${instruction}  %bits = bitcast ${result} %r to ${to}  ret ${to} %bits }`;
  };
  const module = new llvm.Context().parseModule(
    operations.map((each, index) => definition(each, `f${index}`)).join("\n"),
  );
  const unit = jit.addModule(module);
  let told = 0;
  for (const [index, [type, result, instruction]] of operations.entries()) {
    const bits = bitsOf(type);
    const operand = () => {
      const real = Buffer.from((type === "float" ? Float32Array : Float64Array).of(8 * random.fraction() - 3).buffer);
      const edge =
        (1n << BigInt(random.pick([0, 31, 32, 52, 53, bits - 1]))) * random.pick([1n, -1n]) +
        BigInt(random.between(-1, 1));
      const value = /float|double/.test(type)
        ? BigInt(`0x${real.reverse().toString("hex")}`)
        : random.pick([edge, random.bigint(bits), BigInt(random.between(-9, 9))]);
      return bits <= 32 ? Number(BigInt.asIntN(bits, value)) : BigInt.asIntN(bits, value);
    };
    const constant = parse(`define i${bitsOf(result)} @f(i${bits}, i${bits}, i${bits}) { ret i${bitsOf(result)} 0 }`);
    for (let count = 0; count < CASES; count++) {
      const args = [operand(), operand(), operand()];
      const value = BigInt(unit.getFunction(`f${index}`)(...args));
      const verdictOn = (returned: bigint) => {
        constant.instructions
          .get(0)
          .operands.set(0, llvm.ConstantInt.get(constant.returnType, BigInt.asUintN(bitsOf(result), returned)));
        return compare(module.functions.require(`f${index}`), constant, { inputs: [args] }).verdict;
      };
      expect(verdictOn(value), `${instruction} on ${args.join(", ")}`).toBe("same");
      if (verdictOn(value ^ 1n) === "different") told++;
      else expect(result, `${instruction} on ${args.join(", ")} leaves a bit open`).toMatch(/float|double/);
    }
    constant.context.dispose();
  }
  // Only the low bit of a NaN is open.
  expect(told).toBeGreaterThan(0.95 * CASES * operations.length);
});
