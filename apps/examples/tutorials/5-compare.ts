// Ask of each attempt whether it is still right, and then whether it is faster.
import { compare, time } from "@llvm-ts/compare";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";

using context = new llvm.Context();
const module = context.parseModule(`
  define void @scale(ptr noundef %values, i64 noundef %count) {
  entry:
    br label %test
  test:
    %i = phi i64 [ 0, %entry ], [ %next, %body ]
    %more = icmp slt i64 %i, %count
    br i1 %more, label %body, label %done
  body:
    %slot = getelementptr inbounds double, ptr %values, i64 %i
    %value = load double, ptr %slot
    %quarter = fdiv double %value, 4.0
    %third = fdiv double %quarter, 3.0
    store double %third, ptr %slot
    %next = add nsw i64 %i, 1
    br label %test
  done:
    ret void
  }`);
using sandbox = new sbx.Sandbox(module);

// Only some numbers have an exact inverse. For those the back end multiplies anyway, as the clock will show.
for (const division of sandbox.functions.require("scale").instructions.filter((inst) => inst.opcode === "fdiv")) {
  const { name } = division;
  using checkpoint = sandbox.checkpoint();
  const divisor = division.operands.get(1).llvm as llvm.ConstantFP;
  const inverse = llvm.ConstantFP.get(division.type, 1 / divisor.value);
  division.replaceAllUsesWith(sbx.Builder.before(division).fmul(division.operands.get(0), inverse));
  division.erase();

  const result = compare(checkpoint);
  if (result.verdict === "different") {
    console.log(`%${name}: wrong on ${result.input.description}`);
  } else if (result.verdict === "same") {
    const [before, after] = time(checkpoint);
    console.log(
      `%${name}: right, ${before.nanoseconds.toFixed(0)} ns before and ${after.nanoseconds.toFixed(0)} ns after`,
    );
    checkpoint.accept();
  }
}
