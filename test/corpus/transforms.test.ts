// The transforms on real IR: each loop and each call goes through them, and the programs print what they printed.
import { join } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { knownBits, type Loop, loopInfo, valueRange } from "@llvm-ts/sandbox-ir/analysis";
import * as tx from "@llvm-ts/sandbox-ir/transform";
import { afterAll, expect, test } from "vitest";
import { corpusPath, output, root, runTool, temporaryFolder } from "../support/index.js";

const FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf";
const DRIVERS: Record<string, string> = { stb: "stb.c", xxhash: "xxhash.c", json: "json.cpp" };
const folder = temporaryFolder();
const cwd = folder.path;
afterAll(() => folder[Symbol.dispose]());

/** Each takes a function, and says for each thing that it tried whether that worked. */
type Transform = (fn: sbx.Function) => boolean[];

const eachLoop =
  (
    transform: (loop: Loop, index: number) => { ok: boolean },
    wanted = (loop: Loop) => loop.children.length === 0,
  ): Transform =>
  (fn) =>
    loopInfo(fn)
      .loops.filter(wanted)
      .map((loop, index) => transform(loop, index).ok);

const isOuter = (loop: Loop): boolean => loop.children.length > 0;
const holdsInnermost = (loop: Loop): boolean => isOuter(loop) && !loop.children.some(isOuter);
const choose = (index: number) => (builder: sbx.Builder) =>
  llvm.ConstantInt.get(builder.block.context.types.i1, index % 2);

/** Forces each integer that is stored, or that a division takes, into what is claimed of it there. */
function forceClaims(fn: sbx.Function): boolean[] {
  const users = fn.instructions.filter(
    (inst) => /^(store|.div|.rem|.ext|trunc)$/.test(inst.opcode) && inst.operands.get(0).type.isInteger(),
  );
  const claims = users.map(
    (inst) => [inst, knownBits(inst.operands.get(0), inst), valueRange(inst.operands.get(0), "signed", inst)] as const,
  );
  return claims.map(([inst, { zero, one }, { min, max }]) => {
    const [builder, value] = [sbx.Builder.before(inst), inst.operands.get(0)];
    if (value.isConstant || (zero | one) === 0n) return false;
    const number = (bits: bigint) =>
      llvm.ConstantInt.get(value.type, BigInt.asUintN(value.type.scalarSizeInBits, bits));
    const masked = builder.or(builder.and(value, number(~zero)), number(one));
    inst.operands.set(0, builder.intrinsic("smin", [builder.intrinsic("smax", [masked, number(min)]), number(max)]));
    return true;
  });
}

/** With the share that must succeed. */
const TRANSFORMS: Record<string, [Transform, number]> = {
  simplify: [eachLoop(tx.simplifyLoop), 0.9],
  version: [eachLoop((loop, index) => tx.versionLoop(loop, choose(index))), 0.9],
  peel: [eachLoop((loop) => tx.peelLoop(loop, 1)), 0.9],
  unroll: [eachLoop((loop, index) => tx.unrollLoop(loop, 2 + (index % 2))), 0.9],
  "outer loops": [
    eachLoop((loop, index) => (index % 2 ? tx.unrollLoop(loop, 2) : tx.peelLoop(loop, 1)), holdsInnermost),
    0.9,
  ],
  "if-convert": [eachLoop(tx.ifConvert), 0.4],
  jam: [eachLoop((loop) => tx.unrollAndJam(loop, 2, { checks: true }), isOuter), 0],
  interchange: [eachLoop((loop) => tx.interchangeLoops(loop, { checks: true }), isOuter), 0],
  inline: [
    (fn) =>
      fn.instructions
        .filter((inst) => inst instanceof sbx.CallBase)
        .filter(
          (call) =>
            call.calledFunction?.isDeclaration === false && call.calledFunction.instructions.length < LARGEST_CALLEE,
        )
        .map((call) => tx.inlineCall(call).ok),
    0.95,
  ],
  "known bits": [forceClaims, 0.02],
};

const EVERYTHING = process.env.LLVM_TS_TRANSFORM_CORPUS === "all";
const LARGEST_CALLEE = EVERYTHING ? 2000 : 150;

/** LLVM_TS_TRANSFORM_CORPUS=all takes every file through each transform alone. */
const CASES: [file: string, names: string[]][] = EVERYTHING
  ? Object.keys(DRIVERS)
      .flatMap((name) => [name, `${name}-g`])
      .flatMap((file) => Object.keys(TRANSFORMS).map((name): [string, string[]] => [file, [name]]))
  : [
      ["stb", ["jam", "interchange", "if-convert", "unroll", "known bits"]],
      ["json", ["version", "inline"]],
      ["xxhash-g", ["simplify", "peel", "unroll", "inline"]],
    ];

const printedBefore = new Map<string, string>();

function printed(name: string, library: string): string {
  runTool("clang++", ["-O0", "-w", library, `${name}.o`, "-o", "program"], { cwd });
  return output(join(cwd, "program"), [FONT]);
}

test.each(CASES)(
  "%s prints the same after %j, and a revert is exact",
  (file, names) => {
    const name = file.replace(/-g$/, "");
    if (!printedBefore.has(name)) {
      runTool("clang", ["-w", "-c", join(root, "test/corpus/programs", DRIVERS[name]!), "-o", `${name}.o`], { cwd });
      printedBefore.set(name, printed(name, corpusPath(`${name}.bc`)));
    }
    using context = new llvm.Context();
    const module = context.readModule(corpusPath(`${file}.ll`));
    using sandbox = new sbx.Sandbox(module);
    const functions = sandbox.functions.filter((fn) => !fn.isDeclaration);
    const state = () => functions.map((fn) => [fn.structuralHash(), ...fn.instructions.map((inst) => inst.uid)].join());
    const [bitcode, before] = [Buffer.from(module.toBitcode()), state()];

    const checkpoint = sandbox.checkpoint();
    for (const each of names) {
      const [transform, share] = TRANSFORMS[each]!;
      const results = functions.flatMap(transform);
      const succeeded = results.filter(Boolean).length;
      if (EVERYTHING) console.log(`${file}, ${each}: ${succeeded} of ${results.length}`);
      expect(succeeded, each).toBeGreaterThanOrEqual(share * results.length);
    }
    const patch = checkpoint.stash();
    expect(state()).toEqual(before);
    expect(bitcode.equals(module.toBitcode())).toBe(true);

    sandbox.apply(patch);
    module.writeFile(join(cwd, "out.bc"));
    expect(runTool("opt", ["-passes=verify", "-disable-output", "out.bc"], { cwd })).toBe("");
    expect(printed(name, "out.bc")).toBe(printedBefore.get(name));
  },
  900_000,
);
