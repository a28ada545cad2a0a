// Random edits that aim at the rules of LLVM's verifier, and that often break them.
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "../../src/index.js";
import type { Dice } from "../model/edits.js";

const words = (text: string) => text.trim().split(/\s+/);
const ATTRIBUTES = {
  function: [
    ...words(`speculatable convergent naked noinline alwaysinline optnone nounwind cold hot noreturn willreturn nosync
      memory(none) memory(read) builtin preallocated(i32) allockind("free") strictfp "alloc-family"="else" nonnull`),
  ],
  value: words(`noundef nonnull noalias swifterror inalloca(i32) preallocated(i32) byval(i32) immarg inreg nest zeroext
    signext returned readonly dereferenceable(4) elementtype(i32) sret(i32) nounwind`),
};
const KINDS = words(`nonnull range tbaa prof fpmath mmra captures callees llvm.loop DIAssignID callsite invariant.group
  annotation noalias srcloc own`);
const INTRINSICS = words(`abs ctlz smin fshl bswap ctpop sqrt fma maxnum uadd.sat smul.with.overflow vector.reduce.add
  vector.reduce.fmax vector.reduce.fadd memset assume expect trap scmp lrint is.fpclass ptrmask donothing va_start`);
const NAMES = words(`llvm.smax.i32 llvm.sqrt.f32 llvm.trap llvm.own llvm.used llvm.experimental.deoptimize.i32 key plain
  __gxx_personality_v0 __CxxFrameHandler3`);
const PROPERTIES: Record<string, readonly unknown[]> = {
  linkage: words("external internal private weak weak_odr linkonce available_externally extern_weak common appending"),
  visibility: ["default", "hidden"],
  dllStorageClass: ["default", "dllimport", "dllexport"],
  threadLocal: ["none", "generaldynamic"],
  constant: [true, false],
  callingConvention: ["ccc", "fastcc", "amdgpu_kernel", "amdgpu_cs_chain", "tailcc"],
  gc: ["", "shadow-stack"],
};

/** One edit's view of a module. */
export class Scene {
  constructor(
    readonly fn: sbx.Function,
    readonly dice: Dice,
  ) {}

  inst(fits: (inst: sbx.Instruction) => unknown = () => true): sbx.Instruction {
    return this.dice.pick(this.fn.instructions.filter(fits));
  }

  anyInst(): sbx.Instruction {
    return this.dice.pick(this.fn.module.functions.toArray().flatMap((fn) => fn.instructions.toArray()));
  }

  call(): sbx.CallBase {
    return this.inst((inst) => inst instanceof sbx.CallBase) as sbx.CallBase;
  }

  global(): sbx.GlobalValue {
    const { functions, globals, aliases, ifuncs } = this.fn.module;
    return this.dice.pick<sbx.GlobalValue>([...functions, ...globals, ...aliases, ...ifuncs]);
  }

  type(): llvm.Type {
    const { i1, i8, i32, i64, float, ptr } = this.fn.context.types;
    return this.dice.pick([
      i1,
      i8,
      i32,
      i32,
      i64,
      float,
      ptr,
      ...[i32, float, i1].map((lane) => llvm.VectorType.get(lane, 4)),
    ]);
  }

  /** A value that `user` can see, mostly. */
  value(type: llvm.Type, user: sbx.Instruction): sbx.Operand {
    const { fn, dice } = this;
    const earlier = fn.instructions.filter((inst) =>
      inst.parent === user.parent ? inst.comesBefore(user) : inst.parent === fn.entryBlock,
    );
    const constants = [type.isInteger() ? llvm.ConstantInt.get(type, dice.below(2)) : undefined];
    const others = type.isPointer() ? [this.global(), dice.pick(this.anyInst().operands)] : [];
    const zero = type.holdsData() ? llvm.Constant.null(type) : undefined;
    return dice.pick(
      [...earlier, ...fn.params, ...constants, ...others, zero].filter((value) => value?.type === type),
    )!;
  }

  toggle(set: llvm.AttributeSet, texts: readonly string[]): void {
    if (set.length > 0 && this.dice.below(2)) set.delete(this.dice.pick(set).name);
    else set.add(this.dice.pick(texts));
  }

  node(): llvm.MDNode {
    const { dice, fn } = this;
    const other = this.anyInst();
    const member = dice.pick([other.debugLocation, this.global().llvm]);
    return dice.below(4) || !member ? dice.pick(other.metadata)[1] : llvm.MDNode.get(fn.context, [member]);
  }
}

export const RARE_EDITS: Record<string, (scene: Scene) => void> = {
  insert(scene) {
    const at = scene.inst();
    const builder = sbx.Builder.before(at);
    const [type, { ptr, i32 }] = [scene.type(), scene.fn.context.types];
    scene.dice.pick([
      () => builder.freeze(scene.value(type, at)),
      () => builder.store(scene.value(type, at), scene.value(ptr, at)),
      () => builder.gep(type, scene.value(ptr, at), [0, scene.value(i32, at)].slice(0, type.isVector() ? 2 : 1)),
    ])();
  },
  setOperand(scene) {
    const inst = scene.inst((each) => each.operands.length > 0);
    const index = scene.dice.below(inst.operands.length);
    inst.operands.set(index, scene.value(scene.dice.below(5) ? inst.operands.get(index).type : scene.type(), inst));
  },
  setPointerPart(scene) {
    const inst = scene.inst((each) => each.opcode === "getelementptr" || each.opcode === "bitcast");
    const index = scene.dice.below(inst.operands.length);
    inst.operands.set(index, scene.value(inst.operands.get(index).type, inst));
  },
  moveAnywhere: (scene) => scene.inst().moveBefore(scene.inst()),
  eraseCall: (scene) => scene.call().erase(),
  eraseEntry: (scene) => scene.fn.entryBlock!.erase(),
  newEntry: (scene) => scene.dice.pick(scene.fn.blocks).moveBefore(scene.fn.entryBlock!),
  copyAnywhere(scene) {
    const [original, at] = [scene.dice.below(2) ? scene.inst() : scene.anyInst(), scene.inst()];
    const isLocal = (value: sbx.Value) => value instanceof sbx.Instruction || value instanceof sbx.Argument;
    const map = { get: (value: sbx.Value) => (isLocal(value) ? scene.value(value.type, at) : undefined) };
    sbx.Builder.before(at).clone(original, { map });
  },
  merge(scene) {
    const inst = scene.inst();
    inst.mergeFrom([scene.inst((each) => each.opcode === inst.opcode)]);
  },
  newCall(scene) {
    const [callee, at] = [scene.dice.pick(scene.fn.module.functions), scene.inst()];
    const builder = sbx.Builder.before(at);
    if (scene.dice.below(2)) builder.debugLocation = undefined;
    builder.call(
      callee,
      callee.functionType.params.map((type) => scene.value(type, at)),
    );
  },
  newIntrinsic(scene) {
    const { dice, fn } = scene;
    const [at, type, { i1, i8, i32, ptr, float }] = [scene.inst(), scene.type(), fn.context.types];
    const name = dice.pick(INTRINSICS);
    const shapes: Record<string, llvm.Type[]> = {
      abs: [type, i1],
      ctlz: [type, i1],
      memset: [ptr, i8, i32, i1],
      "is.fpclass": [type, i32],
      "vector.reduce.fadd": [float, type],
      ptrmask: [ptr, type],
    };
    const params = shapes[name] ?? Array<llvm.Type>(dice.pick([0, 1, 1, 1, 2, 2, 2, 3])).fill(type);
    sbx.Builder.before(at).intrinsic(
      name,
      params.map((param) => scene.value(param, at)),
    );
  },
  declare(scene) {
    const type = scene.type();
    scene.fn.module.functions.add(
      scene.dice.pick(NAMES),
      llvm.FunctionType.get(type, [type, type].slice(scene.dice.below(2))),
    );
  },
  otherCallee(scene) {
    const call = scene.call();
    call.callee = scene.dice.below(4) ? scene.dice.pick(scene.fn.module.functions) : scene.global();
  },
  convention: (scene) => Reflect.set(scene.call(), "callingConvention", scene.dice.pick(PROPERTIES.callingConvention!)),
  callAttribute(scene) {
    const call = scene.call();
    const slot = scene.dice.below(call.args.length + 2);
    const set = slot === 0 ? call.attributes : slot === 1 ? call.returnAttributes : call.argAttributes(slot - 2);
    scene.toggle(set, ATTRIBUTES[slot === 0 ? "function" : "value"]);
  },
  functionAttribute(scene) {
    const fn = scene.dice.pick(scene.fn.module.functions);
    const set = scene.dice.below(2)
      ? undefined
      : scene.dice.pick([fn.returnAttributes, ...fn.params.map((param) => param.attributes)]);
    scene.toggle(set ?? fn.attributes, ATTRIBUTES[set ? "value" : "function"]);
  },
  attach: (scene) => scene.inst().metadata.set(scene.dice.pick(KINDS), scene.node()),
  copyAttachment: (scene) => scene.inst().metadata.set(...scene.dice.pick(scene.anyInst().metadata)),
  dropAttachment(scene) {
    const { metadata } = scene.inst((inst) => inst.metadata.size > 0);
    metadata.delete(scene.dice.pick(metadata.keys()));
  },
  attachToGlobal(scene) {
    const [global, other] = [0, 1].map(() =>
      scene.dice.pick([...scene.fn.module.functions, ...scene.fn.module.globals]),
    );
    const kind = scene.dice.pick(["dbg", "dbg", "associated", "own"]);
    const node = kind === "dbg" ? other!.metadata.get(kind) : scene.node();
    if (node) global!.metadata.set(kind, node);
    else global!.metadata.delete(kind);
  },
  property(scene) {
    const global = scene.global();
    const key = scene.dice.pick(["linkage", ...Object.keys(PROPERTIES)].filter((name) => name in global));
    Reflect.set(global, key, scene.dice.pick(PROPERTIES[key]!));
  },
  renameAny: (scene) => (scene.global().name = scene.dice.pick([...NAMES, ""])),
  eraseAny: (scene) => scene.global().erase(),
  replaceAny: (scene) => scene.global().replaceAllUsesWith(scene.global()),
  retarget(scene) {
    const global = scene.global();
    const key = scene.dice.pick(["aliasee", "resolver", "initializer", "personality"].filter((name) => name in global));
    Reflect.set(global, key, scene.dice.below(3) ? scene.global() : undefined);
  },
  body(scene) {
    const fn = scene.dice.pick(scene.fn.module.functions.filter((each) => each !== scene.fn));
    if (fn.isDeclaration) sbx.Builder.atEnd(fn.blocks.add()).unreachable();
    else fn.deleteBody();
  },
};
