// Random edits of every kind, written once for both layers. A seed gives the same edit in either, if their IR agrees.
import * as llvm from "@llvm-ts/llvm-core";
import type * as sbx from "../../src/index.js";

/** A seeded stream of choices. */
export class Dice {
  constructor(private state: number) {}

  below(bound: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) % bound;
  }

  /** Throws `NoSite` if there is nothing to pick. */
  pick<T>(choices: Iterable<T>): T {
    const all = [...choices];
    if (all.length === 0) throw new NoSite();
    return all[this.below(all.length)]!;
  }
}

/** The edit found nothing to work on. */
export class NoSite {}

/** The types are those of the sandbox; llvm-core is cast to them, which the edits then put to the test. */
export interface Layer {
  readonly ir: typeof sbx;
  readonly module: sbx.Module;
}

const ORDERINGS = ["notatomic", "monotonic", "acquire", "release", "seq_cst"];
const FLAGS = [
  "nuw",
  "nsw",
  "exact",
  "disjoint",
  "nneg",
  "sameSign",
  "inBounds",
  "nusw",
  "volatile",
  "weak",
  "cleanup",
];
const FIELD_VALUES: Record<string, readonly unknown[]> = {
  ...Object.fromEntries(FLAGS.map((flag) => [flag, [true, false]])),
  fastMath: [[], ["nnan"], ["nsz", "contract"], "fast"],
  alignment: [1, 4, 64],
  predicate: ["eq", "ult", "sge", "oeq", "une"],
  ordering: ORDERINGS,
  failureOrdering: ORDERINGS,
  syncScope: ["", "singlethread"],
  operation: ["add", "xchg", "umin"],
  tailCall: ["none", "tail", "musttail"],
  callingConvention: ["ccc", "fastcc"],
};
const GLOBAL_VALUES: Record<string, readonly unknown[]> = {
  alignment: [0, 16],
  section: ["", "own"],
  unnamedAddr: ["none", "unnamed_addr"],
  constant: [true, false],
  externallyInitialized: [true, false],
  callingConvention: ["ccc", "coldcc"],
  gc: ["", "shadow-stack"],
};

/** One edit's view of a function. */
class Site {
  readonly ir: typeof sbx;
  readonly module: sbx.Module;
  readonly dice: Dice;
  readonly name: string;
  readonly types: llvm.TypeTable;

  constructor(
    layer: Layer,
    readonly fn: sbx.Function,
    seed: number,
  ) {
    ({ ir: this.ir, module: this.module } = layer);
    this.dice = new Dice(seed);
    this.name = `n${seed}`;
    this.types = fn.context.types;
  }

  /** True now and then, for an edit that need not leave valid IR. */
  get wild(): boolean {
    return this.dice.below(16) === 0;
  }

  block(): sbx.BasicBlock {
    return this.dice.pick(this.fn.blocks);
  }

  inst(fits: (inst: sbx.Instruction) => unknown = () => true): sbx.Instruction {
    return this.dice.pick(this.block().instructions.filter(fits));
  }

  of<T>(Class: Function & { prototype: T }): T {
    return this.dice.pick(this.fn.instructions.filter((inst) => inst instanceof Class)) as T;
  }

  /** An instruction that others can be built ahead of. */
  place(): sbx.Instruction {
    return this.wild ? this.inst() : this.inst((inst) => inst.opcode !== "phi" && !inst.isEHPad);
  }

  /** A value of this type that `user` can probably see. */
  value(type: llvm.Type, user: sbx.Instruction): sbx.Operand {
    if (type.kind === "label") return this.block();
    const near = this.wild
      ? this.block().instructions.toArray()
      : user.parent.instructions.filter((inst) => inst.comesBefore(user));
    const constants = type.kind === "metadata" || type.kind === "token" ? [] : [llvm.Constant.null(type)];
    const globals = type.isPointer() ? [this.module.globals.at(-1), this.module.functions.at(-1)] : [];
    return this.dice.pick(
      [...near, ...this.fn.params, ...constants, ...globals].filter((value) => value?.type === type),
    )!;
  }

  global(): sbx.GlobalVariable | sbx.Function {
    const list = this.dice.pick([this.module.globals, this.module.functions]);
    return this.dice.pick(
      [list.at(-1), list.at(-2), list.at(this.dice.below(8))].filter((global) => global !== undefined),
    );
  }

  int(): llvm.ConstantInt {
    return llvm.ConstantInt.get(this.types.i32, this.dice.below(50));
  }

  setSome(target: object, table: Record<string, readonly unknown[]>): void {
    const key = this.dice.pick(Object.keys(table).filter((name) => name in target));
    Reflect.set(target, key, this.dice.pick(table[key]!));
  }

  /** Gives the phis of `block` an entry for a new edge. */
  addEdge(from: sbx.BasicBlock, block: sbx.BasicBlock): void {
    for (const phi of block.phis) phi.addIncoming(phi.incomingValueFor(from) ?? llvm.PoisonValue.get(phi.type), from);
  }

  removeEdge(from: sbx.BasicBlock, block: sbx.BasicBlock): void {
    for (const phi of block.phis) phi.removeIncoming(phi.incomingBlocks.indexOf(from));
  }
}

const hasResult = (inst: sbx.Instruction) => !inst.type.isVoid() && inst.type.kind !== "token";

export const EDITS: Record<string, (site: Site) => void> = {
  field: (site) => site.setSome(site.inst(), FIELD_VALUES),
  copyFlags: (site) => site.inst().copyFlags(site.inst()),
  dropFlags: (site) => site.inst().dropFlags(),
  swapOperands: (site) => (site.inst((inst) => "swapOperands" in inst) as sbx.CmpInst).swapOperands(),
  mask(site) {
    const shuffle = site.of(site.ir.ShuffleVectorInst);
    shuffle.mask = shuffle.mask.map(() => site.dice.below(3) - 1);
  },
  allocatedType: (site) =>
    (site.of(site.ir.AllocaInst).allocatedType = site.dice.pick([site.types.i64, site.types.ptr])),
  operand(site) {
    const inst = site.inst(
      (each) => each.operands.length > 0 && each.opcode !== "callbr" && (each.opcode !== "phi" || site.wild),
    );
    const index = site.dice.below(inst.operands.length);
    const { type } = inst.operands.get(index);
    if (type.kind !== "label" || site.wild)
      inst.operands.set(index, site.value(site.wild ? site.types.i32 : type, inst));
  },
  replace(site) {
    const inst = site.inst(hasResult);
    inst.replaceAllUsesWith(site.value(inst.type, inst));
  },
  replaceSome(site) {
    const inst = site.inst(hasResult);
    inst.replaceUsesWithIf(site.value(inst.type, inst), (use) => use.index === 0);
  },
  replaceInMetadata(site) {
    const inst = site.inst(hasResult);
    inst.replaceMetadataUsesWith(site.value(inst.type, inst));
  },
  replaceArgument(site) {
    const param = site.dice.pick(site.fn.params);
    param.replaceAllUsesWith(site.dice.pick(site.fn.params));
  },
  replaceWithClone(site) {
    const inst = site.inst();
    const clone = site.ir.Builder.before(inst).clone(inst);
    clone.takeName(inst);
    if (!inst.type.isVoid()) inst.replaceAllUsesWith(clone);
    inst.erase();
  },
  build(site) {
    const { i32, i64, ptr, float } = site.types;
    const at = site.place();
    const builder = site.ir.Builder.before(at);
    const [a, b, p, x] = [i32, i32, ptr, float].map((type) => site.value(type, at)) as [
      sbx.Value,
      sbx.Value,
      sbx.Value,
      sbx.Value,
    ];
    const { name } = site;
    site.dice.pick([
      () => builder.binary(site.dice.pick(["add", "xor", "shl"] as const), a, b, { name }),
      () => builder.fmul(x, x, { fastMath: ["ninf"] }),
      () => builder.select(builder.icmp("slt", a, b), a, b),
      () => builder.sext(a, i64),
      () => builder.load(i32, builder.gep(i32, p, [a]), { name }),
      () => builder.store(a, p, { alignment: 2 }),
      () => builder.alloca(i32),
      () => builder.atomicRMW("add", p, a),
      () => builder.intrinsic("llvm.umin", [a, b]),
      () => builder.insertElement(llvm.PoisonValue.get(llvm.VectorType.get(i32, 2)), a, 1),
    ])();
  },
  erase: (site) => site.inst((inst) => site.wild || (!inst.hasUses && !inst.isTerminator && !inst.isEHPad)).erase(),
  eraseUnusedValue: (site) => site.inst((inst) => !inst.hasUses && !inst.isTerminator && hasResult(inst)).erase(),
  move(site) {
    const inst = site.place();
    const { previous } = inst;
    if (site.wild) site.dice.pick([() => inst.moveAfter(site.inst()), () => inst.moveToEnd(site.block())])();
    else if (previous && !inst.isTerminator && previous.opcode !== "phi" && !inst.operands.includes(previous))
      inst.moveBefore(previous);
  },
  rename: (site) =>
    (site.dice.pick([site.inst(hasResult), site.block(), ...site.fn.params]).name = site.dice.pick([site.name, ""])),
  metadata(site) {
    const { metadata } = site.inst();
    const kind = site.wild ? "nonnull" : "unpredictable";
    if (site.dice.below(2)) metadata.set(kind, llvm.MDNode.get(site.fn.context));
    else metadata.delete(site.dice.pick([kind, "tbaa", "prof"]));
  },
  location: (site) => (site.inst().debugLocation = site.wild ? undefined : site.inst().debugLocation),
  split(site) {
    const first = site.place();
    first.parent.splitBefore(first, site.name);
  },
  moveBlock(site) {
    const [block, other] = [site.block(), site.block()];
    if (block !== site.fn.entryBlock || site.wild) block.moveAfter(other);
  },
  detach(site) {
    const block = site.block();
    if (block === site.fn.entryBlock) return;
    // llvm-core also counts an address that nothing uses any more. The move has the same effect.
    if (block.address) return block.moveAfter(site.fn.blocks.at(-1)!);
    block.detach();
    site.fn.blocks.append(block);
  },
  addBlock(site) {
    const to = site.block();
    const block = site.fn.blocks.add(site.name, { after: site.block() });
    if (to === site.fn.entryBlock) site.ir.Builder.atEnd(block).unreachable();
    else site.addEdge(site.ir.Builder.atEnd(block).br(to).parent, to);
  },
  eraseBlock(site) {
    const block = site.dice.pick(
      site.fn.blocks.filter((each) => each !== site.fn.entryBlock && each.predecessors.length === 0),
    );
    for (const successor of block.successors) site.removeEdge(block, successor);
    for (const inst of block.instructions)
      if (hasResult(inst)) inst.replaceAllUsesWith(llvm.PoisonValue.get(inst.type));
    block.erase();
  },
  replaceBlock(site) {
    const old = site.dice.pick(site.fn.blocks.filter((each) => each.phis.length === 0));
    const block = site.fn.blocks.add(site.name, { before: old });
    old.replaceAllUsesWith(block);
    for (const inst of old.instructions) inst.moveToEnd(block);
    old.erase();
  },
  redirect(site) {
    const { successors, parent } = site.inst((inst) => inst.successors.length > 0);
    const [index, to] = [site.dice.below(successors.length), site.block()];
    site.removeEdge(parent, successors.get(index));
    successors.set(index, to);
    site.addEdge(parent, to);
  },
  toSwitch(site) {
    const branch = site.inst((inst) => inst.opcode === "br" && inst.successors.length === 1);
    site.ir.Builder.before(branch).switch(site.value(site.types.i32, branch), branch.successors.get(0));
    branch.erase();
  },
  cases(site) {
    const choice = site.of(site.ir.SwitchInst);
    const index = site.dice.below(choice.cases.length + 1);
    if (index === choice.cases.length) {
      choice.addCase(site.dice.below(100), choice.defaultDest);
      site.addEdge(choice.parent, choice.defaultDest);
    } else if (site.dice.below(2)) {
      choice.setCaseValue(index, site.dice.below(100));
    } else {
      site.removeEdge(choice.parent, choice.cases.get(index).destination);
      choice.removeCase(index);
    }
  },
  addPhi(site) {
    const block = site.dice.pick(
      site.fn.blocks.filter((each) => each.predecessors.length > 0 && each.instructions.length > 0),
    );
    const value = site.int();
    const edges = site.fn.blocks
      .toArray()
      .flatMap((from) => from.successors.filter((to) => to === block).map(() => [value, from] as const));
    site.ir.Builder.before(block.instructions.get(0)).phi(value.type, edges);
  },
  exceptions(site) {
    const inst = site.dice.pick(site.fn.instructions.filter((each) => each.isEHPad || "unwindDest" in each));
    if (inst instanceof site.ir.LandingPadInst) {
      if (site.dice.below(2)) inst.addClause(llvm.Constant.null(site.types.ptr));
      else inst.removeClause(0);
    } else if ("unwindDest" in inst) inst.unwindDest = site.dice.pick([site.block(), inst.unwindDest, undefined]);
  },
  callee(site) {
    const call = site.of<sbx.CallBase>(site.dice.pick([site.ir.CallInst, site.ir.InvokeInst]));
    call.callee = site.wild ? site.global() : site.module.functions.add(site.name, call.functionType);
  },
  bundles(site) {
    site.of(site.ir.CallInst).bundles = site.dice.pick([[], [{ tag: "deopt", inputs: [site.int()] }]]);
  },
  attributes(site) {
    const { fn, dice } = site;
    const call = () => site.of(site.ir.CallBase);
    const [set, text] = dice.pick<() => [llvm.AttributeSet, string]>([
      () => [fn.attributes, dice.pick(["cold", "nounwind"])],
      () => [dice.pick(fn.params).attributes, site.wild ? "nonnull" : "noundef"],
      () => [call().attributes, "nounwind"],
      () => [call().argAttributes(0), site.wild ? "zeroext" : "noundef"],
    ])();
    if (!set.delete(text)) set.add(text);
  },
  addVariable(site) {
    const initializer = site.dice.pick<sbx.ConstantOperand>([site.int(), site.global()]);
    site.module.globals.add(site.name, initializer.type, {
      initializer,
      linkage: site.dice.pick(["internal", "weak"] as const),
    });
  },
  addFunction(site) {
    const { i32 } = site.types;
    const added = site.module.functions.add(site.name, llvm.FunctionType.get(i32, [i32]));
    const builder = site.ir.Builder.atEnd(added.blocks.add());
    builder.ret(builder.mul(added.params.get(0), site.int()));
    const at = site.place();
    site.ir.Builder.before(at).call(added, [site.value(i32, at)]);
  },
  globalProperty: (site) => site.setSome(site.global(), GLOBAL_VALUES),
  linkage(site) {
    const global = site.global();
    // LLVM remembers that a global was ever local, which a sandbox writes only if it ends up so.
    if (!["internal", "private"].includes(global.linkage) && (!global.isDeclaration || site.wild)) {
      global.linkage = site.dice.pick(["weak_odr", "external"] as const);
    }
  },
  initializer(site) {
    const variable = site.dice.pick(site.module.globals.filter((each) => each.valueType.isIntOrPtr()));
    variable.initializer = variable.valueType.isPointer() ? site.global() : llvm.Constant.allOnes(variable.valueType);
  },
  renameGlobal(site) {
    const global = site.global();
    if (!global.name.startsWith("llvm.")) global.name = site.name;
  },
  replaceGlobal(site) {
    const old = site.dice.pick(site.module.globals);
    old.replaceAllUsesWith(
      site.module.globals.add(site.name, old.valueType, { initializer: llvm.Constant.null(old.valueType) }),
    );
    if (site.dice.below(2)) old.erase();
  },
  eraseGlobal(site) {
    const global = site.global();
    if (global !== site.fn && (global.name.startsWith("n") || site.wild)) global.erase();
  },
  deleteBody(site) {
    const last = site.module.functions.at(-1)!;
    if (last !== site.fn && last.name.startsWith("n")) last.deleteBody();
  },
};

const KINDS = Object.keys(EDITS);

/** Makes the edit of this seed. Gives its kind, and whether it ran to its end. */
export function edit(
  layer: Layer,
  fn: sbx.Function,
  seed: number,
): { kind: string; outcome: "done" | "no site" | "refused" } {
  const site = new Site(layer, fn, seed);
  const kind = site.dice.pick(KINDS);
  try {
    EDITS[kind]!(site);
    return { kind, outcome: "done" };
  } catch (error) {
    if (error instanceof NoSite) return { kind, outcome: "no site" };
    if (error instanceof llvm.UsageError || error instanceof llvm.UnsupportedError) return { kind, outcome: "refused" };
    throw new Error(`the edit ${kind} of seed ${seed} failed`, { cause: error });
  }
}
