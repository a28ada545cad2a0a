// llvm-core: build a loop, optimize it, and run it on a typed array.
import * as llvm from "@llvm-ts/llvm-core";

// A context owns all that is made in it, and `using` frees it at the end of the scope.
using context = new llvm.Context();
const { i32, ptr } = context.types;
const module = context.createModule("sum");
const fn = module.functions.add("sum", llvm.FunctionType.get(i32, [ptr, i32]));
const [numbers, count] = [fn.params.get(0), fn.params.get(1)];
const [entry, test, body, done] = [
  fn.blocks.add("entry"),
  fn.blocks.add("test"),
  fn.blocks.add("body"),
  fn.blocks.add("done"),
];
const [zero, one] = [llvm.ConstantInt.get(i32, 0), llvm.ConstantInt.get(i32, 1)];

const builder = llvm.Builder.atEnd(entry);
builder.br(test);

builder.positionAtEnd(test);
const index = builder.phi(i32, [[zero, entry]], { name: "index" });
const total = builder.phi(i32, [[zero, entry]], { name: "total" });
builder.condBr(builder.icmp("slt", index, count), body, done);

builder.positionAtEnd(body);
const number = builder.load(i32, builder.gep(i32, numbers, [index]));
total.addIncoming(builder.add(total, number), body);
index.addIncoming(builder.add(index, one, { nsw: true }), body);
builder.br(test);

builder.positionAtEnd(done);
// A mistake throws and changes nothing, where LLVM itself would go on with broken IR.
try {
  builder.add(total, numbers);
} catch (error) {
  console.log(String(error));
}
builder.ret(total);

module.runPasses("default<O2>");
console.log(`vectorized: ${fn.instructions.toArray().some((inst) => inst.type.isVector())}`);

// The JIT reads the signature from the IR, and passes the array without copying it.
using jit = new llvm.JIT();
jit.addModule(module);
const input = Int32Array.from({ length: 100 }, (_, position) => position + 1);
console.log(`sum: ${jit.getFunction("sum")(input, input.length)}`);
