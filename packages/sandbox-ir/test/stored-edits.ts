// Edits of many kinds on fixtures/stored.ll. Their patch is fixtures/version-1.patch.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "../src/index.js";
import { cloneFunction, inlineCall } from "../src/transform/index.js";

export function makeStoredEdits(sandbox: sbx.Sandbox): void {
  const { context, functions, globals } = sandbox;
  const { i32, i64, float, ptr } = context.types;
  const fn = functions.require("f");
  const named = <T extends sbx.Instruction>(name: string) => fn.instructions.find((each) => each.name === name) as T;
  const int = (value: number, type: llvm.Type = i32) => llvm.ConstantInt.get(type, value);
  const [sum, result] = [named<sbx.BinaryOperator>("sum"), named<sbx.PHINode>("result")];

  cloneFunction(functions.require("twice"), { name: "again" });
  inlineCall(named<sbx.CallInst>("call"));
  const two = fn.blocks.add("two", { before: result.parent });
  fn.instructions.find((each) => each instanceof sbx.SwitchInst)!.addCase(-2, two);
  const builder = sbx.Builder.atEnd(two);
  builder.debugLocation = sum.debugLocation;
  const lanes = builder.pack([fn.params.get(0), named("old")], { name: "lanes" });
  const product = builder.mul(lanes, llvm.ConstantVector.get([int(3), int(5)]), { nuw: true, name: "product" });
  const total = builder.intrinsic("llvm.vector.reduce.add", [product], { name: "total" });
  const table = globals.require("table").llvm!;
  const second = context.fold.gep(table.valueType, table, [int(0, i64), int(1, i64)]);
  const seen = globals.add("seen", ptr, { initializer: second, linkage: "internal" });
  builder.store(llvm.ConstantFP.get(float, 0.5), seen, { alignment: 4, volatile: true });
  builder.br(result.parent).metadata.set("note", llvm.MDNode.get(context, ["naïve", int(7), null]));
  result.addIncoming(total, two);
  sum.swapOperands();
  sum.nsw = false;
  sum.parent.moveAfter(two);
  fn.attributes.add("nounwind");
  fn.params.get(1).attributes.add("dereferenceable", 32);
  globals.require("unused").erase();
}
