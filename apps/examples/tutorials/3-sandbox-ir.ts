// sandbox-ir: try a rewrite everywhere, run each attempt, and keep only those that prove right.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";

using context = new llvm.Context();
const module = context.parseModule(`
  define i32 @f(i32 %x) {
    %product = mul i32 %x, 8
    %quotient = sdiv i32 %x, 4
    %sum = add i32 %product, %quotient
    ret i32 %sum
  }`);

using jit = new llvm.JIT();
using sandbox = new sbx.Sandbox(module);
const fn = sandbox.functions.require("f");

/** What the function gives, with the edits so far, for some inputs. */
function results(): string {
  using copy = fn.preview();
  using unit = jit.addModule(copy, { isolated: true });
  return [-7, 0, 5, 1000].map((x) => unit.getFunction("f")(x)).join();
}

const expected = results();
for (const inst of fn.instructions) {
  if (!(inst instanceof sbx.BinaryOperator) || (inst.opcode !== "mul" && inst.opcode !== "sdiv")) continue;
  const constant = inst.operands.get(1);
  if (!(constant instanceof sbx.ConstantInt)) continue;
  const { name, opcode } = inst;

  // Unless it is accepted, a checkpoint takes back every edit at the end of its scope.
  using checkpoint = sandbox.checkpoint();
  const places = llvm.ConstantInt.get(context.types.i32, Math.floor(Math.log2(Number(constant.value))));
  inst.replaceAllUsesWith(
    sbx.Builder.before(inst).binary(opcode === "mul" ? "shl" : "ashr", inst.operands.get(0), places),
  );
  inst.erase();

  // A shift rounds down where a division rounds towards zero, so -7 finds the second rewrite out.
  const isRight = results() === expected;
  if (isRight) checkpoint.accept();
  console.log(`%${name} as a shift: ${isRight ? "accepted" : "reverted"}`);
}

console.log(module.functions.require("f").toString());
