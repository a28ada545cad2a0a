// What the fuzzer has to know of sandbox-ir. Objects of llvm-core are only arguments here.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import * as analysis from "@llvm-ts/sandbox-ir/analysis";
import * as transform from "@llvm-ts/sandbox-ir/transform";
import { addValues, layer as core, openModules } from "./core-layer.mjs";

const ARGUMENTS_ONLY = [llvm.Value, llvm.Type, llvm.Module, llvm.Context, llvm.Metadata, llvm.Use, Uint8Array];
const functions = new WeakMap();

export const layer = {
  packages: [...core.packages, "@llvm-ts/sandbox-ir"],
  exports: { ...sbx, ...analysis, ...transform },
  classes: { ...llvm, ...sbx, ...analysis, ...transform },
  /** A hook, which only the builder calls. */
  excluded: ["PackInst.expand"],
  favourites: [sbx.Builder],
  isReceiver: (object) => !ARGUMENTS_ONLY.some((kind) => object instanceof kind),
  functionOf(object) {
    const isLocal = [sbx.Instruction, sbx.BasicBlock, sbx.Argument].some((kind) => object instanceof kind);
    if (isLocal && object.isAlive && !functions.has(object)) functions.set(object, object.function ?? object.parent);
    return functions.get(object) ?? core.functionOf(object);
  },
  isOwn: (object, objects) => (object.sandbox ? object.sandbox === objects.sandbox : core.isOwn(object, objects)),
  /** A node that a replacement makes equal to one from an earlier preview turns distinct. */
  textOf: ({ sandbox }) => (sandbox.isAlive ? sandbox.module.toString().replaceAll("= distinct !{", "= !{") : ""),

  setUp(objects, { seedText, pick }) {
    const { context, foreign, module, others } = openModules(objects, seedText);
    const { i32, ptr } = context.types;
    const sandboxes = [module, ...others].map((each) => new sbx.Sandbox(each));
    const [sandbox] = sandboxes;
    objects.sandbox = sandbox;
    objects.add([...sandboxes, sandbox.module, sandbox.tracker, module, context, foreign]);
    objects.add([llvm.ConstantInt.get(i32, 1), llvm.Constant.null(ptr), llvm.MDNode.get(context, ["note"])]);
    addValues(
      objects,
      sbx.Builder,
      sandboxes.map((each) => each.module),
      pick,
    );
  },

  /** Without a checkpoint every edit ends at the first check, and without an accept nothing reaches LLVM. */
  beforeCall(objects, random) {
    const { sandbox } = objects;
    if (!sandbox.isAlive) return;
    const { current } = sandbox.tracker;
    if (!current) {
      if (random() < 0.9) objects.add(sandbox.checkpoint());
    } else if (random() < 0.05) {
      try {
        current.accept();
      } catch (error) {
        if (!(error instanceof llvm.VerifyError)) throw error;
        if (random() < 0.5) current.revert();
      }
    }
  },

  finalFault({ module }) {
    try {
      module.verify();
      return undefined;
    } catch (error) {
      return `an accept wrote invalid IR: ${error.message}`;
    }
  },
};
