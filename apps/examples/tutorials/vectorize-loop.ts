// Vectorizes saxpy behind a check for overlap, with the scalar loop as its remainder, at the width that costs least.
import { fileURLToPath } from "node:url";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import * as analysis from "@llvm-ts/sandbox-ir/analysis";
import { applyBest, eraseDead, versionLoop } from "@llvm-ts/sandbox-ir/transform";

using context = new llvm.Context();
const module = context.readModule(fileURLToPath(new URL("../../tutorials/saxpy.ll", import.meta.url)));
using sandbox = new sbx.Sandbox(module);
const fn = sandbox.functions.require("saxpy");
const loop = analysis.loopInfo(fn).loops[0]!;
const [evolution, costs] = [analysis.scalarEvolution(fn), new analysis.CostModel(sandbox)];

const { best } = applyBest(sandbox, [2, 4, 8, 16], (width, checkpoint) => {
  // Ask first, then edit. The vector loop leaves at least one iteration to the scalar one.
  const { checks, maxSafeWidth } = analysis.loopDependences(loop, { width });
  const { phi, next, start } = analysis.carriedValues(loop).inductions[0]!;
  const whole = evolution.mul(evolution.udiv(evolution.backedgeCount(loop)!, width), width);
  const end = evolution.expand(whole, sbx.Builder.before(fn.entryBlock!.terminator!));
  const versions = versionLoop(loop, (b) => b.and(b.isNotNull(end), analysis.expandChecks(checks, b)));
  if (!versions.ok || maxSafeWidth < width) return undefined;
  const wide = new Map<sbx.Value, sbx.Value>();
  for (const inst of loop.header.instructions) {
    const builder = sbx.Builder.before(inst);
    for (const used of inst.operands)
      if (used.type.isFloatingPoint() && !wide.has(used)) wide.set(used, builder.splat(used, width));
    if (inst instanceof sbx.LoadInst)
      wide.set(inst, builder.load(llvm.VectorType.get(inst.type, width), inst.pointer, { alignment: inst.alignment }));
    else if (inst instanceof sbx.StoreInst) inst.value = wide.get(inst.value)!;
    else if (inst instanceof sbx.ICmpInst) inst.rhs = end;
    else if (inst.type.isFloatingPoint()) wide.set(inst, builder.clone(inst, { map: wide }));
  }
  (next as sbx.BinaryOperator).rhs = llvm.ConstantInt.get(phi.type, width);
  const [done, rest] = [loop.exitBlocks[0]!, versions.slow.preheader!];
  const from = sbx.Builder.before(rest.terminator!).phi(phi.type, [
    [start, rest.predecessors.get(0)],
    [end, done],
  ]);
  (versions.map.get(phi) as sbx.PHINode).setIncomingValueFor(rest, from);
  done.terminator!.successors.set(0, rest);
  eraseDead(fn);
  return costs.ofCheckpoint(checkpoint, { weighted: true });
});
console.log(`width ${best!.alternative} changes the cost by ${best!.score.toFixed(0)}\n${fn.toString()}`);

using jit = new llvm.JIT();
const saxpy = jit.addModule(module).getFunction("saxpy");
const [x, y] = [Float32Array.from({ length: 100 }, (_, i) => i), new Float32Array(100).fill(1)];
saxpy(y, x, 2, 100n);
console.log(
  "apart:",
  y.every((value, i) => value === 1 + 2 * i),
);
// Each element now needs the one before it, so the check must send this call to the scalar loop.
y.fill(1);
saxpy(y.subarray(1), y, 1, 99n);
console.log(
  "overlapping:",
  y.every((value, i) => value === 1 + i),
);
