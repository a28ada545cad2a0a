import * as llvm from "@llvm-ts/llvm-core";
import { expect, test } from "vitest";
import { knownBits, signBits, valueRange } from "../src/analysis/index.js";
import * as sbx from "../src/index.js";
import { open } from "./support.js";
import { behaviour, many, random, SCALE, tangle } from "./transform/programs.js";

function violation(value: sbx.Value, at?: sbx.BasicBlock): (actual: bigint) => boolean {
  const width = value.type.scalarSizeInBits;
  const [{ zero, one }, same] = [knownBits(value, at), signBits(value, at)];
  const [unsigned, signed] = [valueRange(value, "unsigned", at), valueRange(value, "signed", at)];
  return (actual) => {
    const [u, s] = [BigInt.asUintN(width, actual), BigInt.asIntN(width, actual)];
    const inRange = unsigned.min <= u && u <= unsigned.max && signed.min <= s && s <= signed.max;
    return !inRange || (u & zero) !== 0n || (u & one) !== one || BigInt.asIntN(width - same + 1, s) !== s;
  };
}

// prettier-ignore
const OPERATIONS = [
  "add", "add nuw", "add nsw", "sub", "sub nuw", "sub nsw", "mul", "mul nuw", "mul nsw", "and", "and", "or", "or", "xor", "shl",
  "shl nuw", "shl nsw", "lshr", "ashr", "udiv", "sdiv", "urem", "srem", "umin", "umax", "smin", "smax", "uadd.sat", "usub.sat",
  "abs", "ctpop", "ctlz", "cttz", "bitreverse", "select", "zext", "sext",
];

/** Straight-line code over two integers of four bits. */
function expression(name: string, seed: number): string {
  const { below, pick } = random(seed);
  const names = ["%a", "%b"];
  const operand = (): string => (below(4) === 0 ? String(below(16) - 8) : pick(names.slice(-3)));
  const lines = Array.from({ length: 6 }, (_, index) => {
    const [operation, x, y, result] = [pick(OPERATIONS), pick(names.slice(-2)), operand(), `%v${index}`];
    const predicate = pick(["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"]);
    const other = operand();
    names.push(result);
    if (operation === "select")
      return `%c${index} = icmp ${predicate} i4 ${x}, ${y}\n${result} = select i1 %c${index}, i4 ${other}, i4 ${y}`;
    if (operation.endsWith("ext"))
      return `%c${index} = trunc i4 ${x} to i${1 + (index % 3)}\n${result} = ${operation} i${1 + (index % 3)} %c${index} to i4`;
    if (/^(abs|ct[lt]z)/.test(operation)) return `${result} = call i4 @llvm.${operation}.i4(i4 ${x}, i1 false)`;
    if (/^(ctpop|bitrev)/.test(operation)) return `${result} = call i4 @llvm.${operation}.i4(i4 ${x})`;
    if (/min|max|sat/.test(operation)) return `${result} = call i4 @llvm.${operation}.i4(i4 ${x}, i4 ${y})`;
    return `${result} = ${operation} i4 ${x}, ${y}`;
  });
  return `define void @${name}(i4 %a, i4 %b) {\n${lines.join("\n")}\nret void\n}`;
}

/** What an instruction gives on signed operands, by the language reference; undefined for poison. */
function evaluator(inst: sbx.Instruction): (...operands: number[]) => number | undefined {
  const name = ((inst as sbx.CallInst).intrinsicName ?? (inst as sbx.ICmpInst).predicate ?? inst.opcode).replace(
    "llvm.",
    "",
  );
  const { nuw, nsw } = inst as sbx.BinaryOperator;
  const [from, width] = [inst.operands.get(0).type.scalarSizeInBits, inst.type.scalarSizeInBits];
  const cut = (value: number): number => (value << (32 - width)) >> (32 - width);
  return (x, y = 0, z = 0) => {
    const [p, q] = [x & (2 ** from - 1), y & 15];
    if ((/sh/.test(name) && q > 3) || (/div|rem/.test(name) && (y === 0 || (name[0] === "s" && x === -8 && y === -1))))
      return undefined;
    const exact = ({ add: [p + q, x + y], sub: [p - q, x - y], mul: [p * q, x * y], shl: [p << q, x << q] } as any)[
      name
    ];
    if (exact)
      return (nuw && exact[0] !== (exact[0] & 15)) || (nsw && exact[1] !== cut(exact[1])) ? undefined : cut(exact[0]);
    const digits = p.toString(2).padStart(4, "0").split("");
    // prettier-ignore
    const results: Record<string, number | boolean> = {
      and: x & y, or: x | y, xor: x ^ y, lshr: p >> q, ashr: x >> q, udiv: p / q, sdiv: x / y, urem: p % q, srem: x % y,
      umin: Math.min(p, q), umax: Math.max(p, q), smin: Math.min(x, y), smax: Math.max(x, y), "uadd.sat": Math.min(p + q, 15),
      "usub.sat": Math.max(p - q, 0), abs: Math.abs(x), ctpop: digits.filter(Number).length, ctlz: Math.clz32(p) - 28,
      cttz: 3 - digits.lastIndexOf("1"), bitreverse: parseInt(digits.toReversed().join(""), 2), select: x ? y : z, trunc: x, zext: p, sext: x,
      eq: x === y, ne: x !== y, ult: p < q, ule: p <= q, ugt: p > q, uge: p >= q, slt: x < y, sle: x <= y, sgt: x > y, sge: x >= y,
    };
    return cut(Number(results[name]));
  };
}

test(
  "at four bits, what is said holds for every input",
  () => {
    const { sandbox } = open(many(120, expression));
    let [informative, total] = [0, 0];
    for (const fn of sandbox.functions.filter((each) => !each.isDeclaration)) {
      const columns = new Map<sbx.Value, (number | undefined)[]>(
        fn.params.map((param, index) => [
          param,
          Array.from({ length: 256 }, (_, row) => ((row >> (4 * index)) << 28) >> 28),
        ]),
      );
      for (const inst of fn.instructions.filter((each) => !each.isTerminator)) {
        const inputs = (inst instanceof sbx.CallInst ? inst.args : inst.operands).map(
          (value) => columns.get(value) ?? Array(256).fill(Number((value as sbx.ConstantInt).value)),
        );
        const evaluate = evaluator(inst);
        const column = inputs[0]!.map((_, row) =>
          inputs.some((each) => each[row] === undefined) ? undefined : evaluate(...inputs.map((each) => each[row])),
        );
        columns.set(inst, column);
        const violates = violation(inst);
        const wrong = [...new Set(column)].find((actual) => actual !== undefined && violates(BigInt(actual)));
        if (wrong !== undefined) expect.fail(`%${inst.name} can be ${wrong} in\n${fn.toString()}`);
        total++;
        if (Array.from({ length: 16 }, (_, value) => BigInt(value)).some(violates)) informative++;
      }
    }
    expect(informative / total).toBeGreaterThan(1 / 3);
  },
  20_000 * SCALE,
);

test("through loops and behind branches, what is said holds of the values that run", () => {
  const { sandbox, module } = open(many(6, tangle));
  sandbox.runPasses("mem2reg");
  const functions = sandbox.functions.toArray();
  const names = functions.map((fn) => fn.name);
  const expected = behaviour(module, names);
  let claims = 0;
  sandbox.transaction(() => {
    // Each operand is forced into what is claimed of it there, which changes nothing if the claim is right.
    const uses = functions.flatMap((fn) =>
      fn.instructions.filter((inst) => inst instanceof sbx.BinaryOperator || inst instanceof sbx.StoreInst),
    );
    const facts = uses.map(
      (inst) =>
        [
          inst,
          knownBits(inst.operands.get(0), inst),
          valueRange(inst.operands.get(0), "signed", inst),
          valueRange(inst.operands.get(0), "unsigned", inst),
        ] as const,
    );
    for (const [inst, { zero, one }, signed, unsigned] of facts) {
      const builder = sbx.Builder.before(inst);
      let value = inst.operands.get(0);
      const number = (bits: bigint) =>
        llvm.ConstantInt.get(value.type, BigInt.asUintN(value.type.scalarSizeInBits, bits));
      if ((zero | one) !== 0n && !value.isConstant) claims++;
      value = builder.or(builder.and(value, number(~zero)), number(one));
      for (const [name, bound] of Object.entries({
        smax: signed.min,
        smin: signed.max,
        umax: unsigned.min,
        umin: unsigned.max,
      }))
        value = builder.intrinsic(name, [value, number(bound)]);
      inst.operands.set(0, value);
    }
    return true;
  });
  expect(claims).toBeGreaterThan(8);
  expect(behaviour(module, names)).toEqual(expected);
});

test("inductions, guards, declared ranges, alignment and vectors", () => {
  const { sandbox, inst, arg, block, int } = open(`
    define void @f(i8 range(i8 -4, 4) %small, i32 %n, ptr align 16 %p, <2 x i8> %v) {
    entry: %byte = load i8, ptr %p, !range !0
      %lanes = and <2 x i8> %v, <i8 1, i8 4>
      %frozen = freeze i8 %byte
      %fits = icmp ult i32 %n, 100
      br i1 %fits, label %loop, label %end
    loop: %i = phi i32 [0, %entry], [%next, %body]
      br label %body
    body: %next = add nsw i32 %i, 4
      %at = getelementptr i16, ptr %p, i32 %i
      br label %loop
    end: ret void
    }
    !0 = !{i8 2, i8 6}`);
  expect(knownBits(inst("i"))).toEqual({ zero: 0x80000003n, one: 0n });
  expect(knownBits(inst("at")).zero).toBe(7n);
  expect(signBits(arg("small"))).toBe(6);
  expect(valueRange(inst("byte"), "unsigned")).toEqual({ min: 2n, max: 5n });
  expect(knownBits(inst("lanes")).zero).toBe(0xfan);
  expect(knownBits(inst("frozen"))).toEqual({ zero: 0n, one: 0n });
  expect(valueRange(arg("n"), "unsigned", block("end")).min).toBe(100n);
  expect(() => knownBits(block("end"))).toThrow(llvm.UsageError);
  const checkpoint = sandbox.checkpoint();
  inst("next").rhs = int(1);
  expect(knownBits(inst("i")).zero).toBe(0x80000000n);
  checkpoint.revert();
  expect(knownBits(inst("i")).zero).toBe(0x80000003n);
});
