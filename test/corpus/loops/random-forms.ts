// Gives loops any legal form in place of the best one, which covers far more of the code generator than a search does.
import type * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import type { Loop } from "@llvm-ts/sandbox-ir/analysis";
import type { Stage } from "../../../packages/vectorizer/src/loops/build/stages.js";
import { checkBody } from "../../../packages/vectorizer/src/loops/plan/plan.js";
import { orRefusal } from "../../../packages/vectorizer/src/loops/refusal.js";
import { openLoopsOf } from "../../../packages/vectorizer/src/loops/search/decide.js";
import { describeStages } from "../../../packages/vectorizer/src/loops/search/shapes.js";
import { apply } from "../../../packages/vectorizer/src/loops/vectorize.js";
import { stagesFor } from "../../../packages/vectorizer/src/pipeline-passes.js";
import type { Form } from "../../support/nests/check.js";
import { Dice } from "../../support/nests/generate.js";

function randomStages(dice: Dice): Stage[] {
  const end = dice.pick(["leave", "mask", "overlap"] as const);
  const main = { width: dice.pick([1, 2, 4, 4, 8]), parts: dice.pick([1, 2]), sumsEachTrip: dice.chance(25) };
  if (main.width * main.parts < 4 || dice.chance(70)) return [{ ...main, parts: main.width > 1 ? main.parts : 2, end }];
  return [
    { ...main, end: "leave" },
    { width: 2, parts: 1, end },
  ];
}

/** Vectorizes the nests of a generated module, each by the seed in its name. */
export function giveRandomForms(module: llvm.Module): Form[] {
  const passes = stagesFor(module, 3);
  module.runPasses(passes.simplify);
  const forms: Form[] = [];
  {
    using sandbox = new sbx.Sandbox(module);
    for (const fn of sandbox.functions.filter(({ name }) => name.startsWith("nest_"))) {
      const dice = new Dice(~Number(fn.name.slice("nest_".length)));
      const tryOn = (loop: Loop, stages: Stage[]): boolean =>
        sandbox.transaction(() => {
          const isOuter = loop.children.length > 0;
          if (orRefusal(() => apply(loop, { stages, unitStrides: dice.chance(30) }))) return false;
          return forms.push({ nest: fn.name, isOuter, label: describeStages(stages) }) > 0;
        });
      for (const loop of openLoopsOf(fn)) {
        if (orRefusal(() => checkBody(loop))) continue;
        const stages = randomStages(dice);
        const plain = stages.map((stage): Stage => ({ ...stage, end: "leave" }));
        if (!tryOn(loop, stages) && stages.at(-1)!.end !== "leave") tryOn(loop, plain);
      }
    }
  }
  // Passes that exploit poison turn a wrong flag into a wrong result.
  module.runPasses("function(instcombine,simplifycfg,early-cse)");
  return forms;
}
