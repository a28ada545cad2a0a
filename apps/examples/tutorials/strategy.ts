// vectorizer: teach it something that it does not know, from outside. Here, that a function has a twin for vectors.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { type Lane, lanewise, type Strategy, vectorizeModule } from "@llvm-ts/vectorizer";

const pixel = (lane: number): string => `
    %from${lane} = getelementptr float, ptr %in, i64 ${lane}
    %to${lane} = getelementptr float, ptr %out, i64 ${lane}
    %dark${lane} = load float, ptr %from${lane}
    %bright${lane} = call float @gamma(float %dark${lane})
    store float %bright${lane}, ptr %to${lane}`;

using context = new llvm.Context();
const module = context.parseModule(`
  define float @gamma(float %x) #0 {
    %y = call float @llvm.sqrt.f32(float %x)
    ret float %y
  }
  define <4 x float> @gamma4(<4 x float> %x) #0 {
    %y = call <4 x float> @llvm.sqrt.v4f32(<4 x float> %x)
    ret <4 x float> %y
  }
  define void @brighten(ptr noalias %out, ptr %in) {
    ${[0, 1, 2, 3].map(pixel).join("")}
    ret void
  }
  attributes #0 = { memory(none) nounwind willreturn speculatable }`);

const isGamma = (lane: Lane): lane is sbx.CallInst =>
  lane instanceof sbx.CallInst && lane.calledFunction?.name === "gamma";

// A strategy looks at some lanes and makes offers. It edits nothing until the search calls an offer's `build`.
const twin: Strategy = (lanes, site, packer) => {
  if (lanes.length !== 4 || !lanes.every(isGamma) || lanes.some((call) => call.parent !== lanes[0]!.parent)) return [];
  const callee = packer.space.sandbox.functions.require("gamma4");
  const inputs = lanes.map((call) => call.args.get(0));
  const build = (): sbx.Value => lanewise(packer, lanes, site, [inputs], (builder, x) => builder.call(callee, [x]));
  return [{ label: "call gamma4", build }];
};

// It has to be right, but it need not be wise: an offer that does not pay is priced and taken back.
for (const { name, changed, costBefore, costAfter } of vectorizeModule(module, { strategies: [twin] })) {
  if (changed) console.log(`${name}: the cost fell from ${costBefore} to ${costAfter}`);
}
console.log(module.functions.require("brighten").toString());

using jit = new llvm.JIT();
const out = new Float32Array(4);
jit.addModule(module).getFunction("brighten")(out, Float32Array.of(1, 4, 9, 16));
console.log(out.join());
