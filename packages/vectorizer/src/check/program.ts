// Compiles two versions of some functions so that they differ in nothing else. Each version is a unit of its own,
// and one shared unit has all that they refer to, so a callee or a constant has one address for both.
import * as llvm from "@llvm-ts/llvm-core";
import { reportDoubts } from "./doubts.js";
import { type Harness, HEADER } from "./harness.js";
import type { Versions } from "./protocol.js";
import { isHarmless, stub } from "./stubs.js";
import { alignTo, type Frame, isMutableVariable, type Survey, survey } from "./survey.js";

/** A function that is ready to run. Each driver takes a frame and a count of calls. */
export interface Subject extends Survey {
  /** Where in the arena each variable of the module lies. */
  offsets: ReadonlyMap<string, number>;
  before: bigint;
  after: bigint;
  /** The first version, reporting its doubts. It is compiled when first asked for. */
  doubting(): bigint;
}

const SHARED_PREFIX = "shared.";
const DRIVER_PREFIX = "driver.";
/** A cache line, so that no version is faster only for where it lies. */
const ALIGNMENT = 64;
/** The room for a variable that is declared without a size. */
const UNSIZED_BYTES = 4096;

/** The compiled code of one request. */
export class Program {
  readonly #harness: Harness;
  readonly #versions: Versions;
  readonly #surveys: Map<string, Survey> = new Map();
  readonly #refusals: Map<string, unknown> = new Map();
  readonly #offsets: Map<string, number> = new Map();
  readonly #units: Map<"shared" | "before" | "after" | "doubting", llvm.JITUnit> = new Map();

  constructor(harness: Harness, versions: Versions, names: readonly string[]) {
    this.#harness = harness;
    this.#versions = versions;
    using context = new llvm.Context();
    const module = this.#read(context, versions.before);
    const layout = module.dataLayout;
    for (const name of names) {
      try {
        this.#surveys.set(name, survey(module.functions.require(name), layout));
      } catch (error) {
        this.#refusals.set(name, error);
      }
    }
    if (this.#surveys.size === 0) return;
    this.#placeVariables(module);
    try {
      const needed = new Set<string>();
      for (const side of ["before", "after"] as const) this.#units.set(side, this.#compile(versions[side], needed));
      this.#units.set("shared", this.#compileShared(module, needed));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Throws, with the reason, if the function cannot be driven. */
  subject(name: string): Subject {
    const found = this.#surveys.get(name);
    if (!found) throw this.#refusals.get(name);
    const driver = (side: "before" | "after" | "doubting"): bigint =>
      this.#units.get(side)!.getAddress(DRIVER_PREFIX + name);
    const doubting = (): bigint => {
      if (!this.#units.has("doubting")) {
        this.#units.set("doubting", this.#compile(this.#versions.before, new Set(), reportDoubts));
      }
      return driver("doubting");
    };
    return { ...found, offsets: this.#offsets, before: driver("before"), after: driver("after"), doubting };
  }

  dispose(): void {
    for (const unit of this.#units.values()) unit.dispose();
  }

  /** Parses a version, and takes away all that ties its globals to each other or to a linker. */
  #read(context: llvm.Context, bitcode: Uint8Array): llvm.Module {
    const module = context.parseModule(bitcode);
    if (module.triple === "") module.target = this.#harness.jit.target;
    module.inlineAsm = "";
    for (const variable of module.globals) if (variable.name.startsWith("llvm.")) variable.erase();
    for (const alias of module.aliases) {
      alias.replaceAllUsesWith(alias.aliasee);
      alias.linkage = "internal";
    }
    // Which function a resolver picks is as unknown as the body of a declaration.
    for (const ifunc of module.ifuncs) {
      const declaration = module.functions.add("", ifunc.valueType as llvm.FunctionType);
      declaration.takeName(ifunc);
      ifunc.replaceAllUsesWith(declaration);
      ifunc.erase();
    }
    for (const [index, global] of [...module.globals, ...module.functions].entries()) {
      global.name ||= `unnamed.${index}`;
      global.comdat = undefined;
      global.section = "";
    }
    for (const fn of module.functions.filter((each) => each.name.startsWith("llvm.threadlocal.address"))) {
      for (const call of fn.users.toArray() as llvm.CallInst[]) {
        call.replaceAllUsesWith(call.args.get(0));
        call.erase();
      }
    }
    return module;
  }

  /** The small ones come first, since a run copies the arena up to the last variable that it reaches. */
  #placeVariables(module: llvm.Module): void {
    const sizeOf = ({ valueType }: llvm.GlobalVariable): number =>
      (valueType.isSized() && module.dataLayout.sizeOf(valueType)) || UNSIZED_BYTES;
    const variables = module.globals.filter(isMutableVariable).sort((a, b) => sizeOf(a) - sizeOf(b));
    let end: number = HEADER.size;
    for (const variable of variables) {
      const offset = alignTo(end, Math.max(variable.alignment, ALIGNMENT));
      this.#offsets.set(variable.name, offset);
      end = offset + sizeOf(variable);
    }
  }

  #moveVariables(module: llvm.Module): void {
    const { fold, types } = module.context;
    for (const variable of module.globals) {
      const offset = this.#offsets.get(variable.name);
      if (offset === undefined) continue;
      const address = llvm.ConstantInt.get(types.i64, this.#harness.origin + BigInt(offset));
      variable.replaceAllUsesWith(fold.inttoptr(address, variable.type));
    }
  }

  /** Compiles the subjects of one version with their drivers, and adds to `needed` what they refer to. */
  #compile(bitcode: Uint8Array, needed: Set<string>, instrument?: (fn: llvm.Function) => void): llvm.JITUnit {
    using context = new llvm.Context();
    const module = this.#read(context, bitcode);
    this.#moveVariables(module);
    const subjects = [...this.#surveys].map(([name, { frame }]) => ({
      fn: module.functions.require(name),
      name,
      frame,
    }));
    for (const global of [...module.globals, ...module.functions]) {
      if (isHarmless(global)) continue;
      global.replaceAllUsesWith(redeclare(global));
      if (!global.isDeclaration) global.linkage = "internal";
    }
    for (const { fn, name, frame } of subjects) {
      instrument?.(fn);
      fn.alignment = ALIGNMENT;
      addDriver(fn, DRIVER_PREFIX + name, frame);
    }
    dropUnused(module);
    for (const { name } of [...module.globals, ...module.functions]) needed.add(name);
    return this.#harness.jit.addModule(module, { isolated: true });
  }

  #compileShared(module: llvm.Module, needed: ReadonlySet<string>): llvm.JITUnit {
    this.#moveVariables(module);
    for (const [index, global] of [...module.globals, ...module.functions].entries()) {
      if (isHarmless(global) || isMutableVariable(global)) {
        if (!global.isDeclaration) global.linkage = "internal";
        continue;
      }
      global.linkage = "external";
      if (global instanceof llvm.Function && global.isDeclaration) stub(global, index + 1);
      global.name = SHARED_PREFIX + global.name;
      global.visibility = "default";
      if (!needed.has(global.name)) global.linkage = "internal";
    }
    dropUnused(module);
    return this.#harness.jit.addModule(module);
  }
}

/** Only a pass can erase the aliases, and until then they need something that is defined. */
function dropUnused(module: llvm.Module): void {
  const { i8 } = module.context.types;
  for (const alias of module.aliases) {
    const { addressSpace } = alias;
    alias.aliasee = module.globals.add("", i8, {
      initializer: llvm.Constant.null(i8),
      linkage: "private",
      addressSpace,
    });
  }
  module.runPasses("globaldce");
}

/** Declares the shared unit's version of a global. */
function redeclare(global: llvm.Function | llvm.GlobalVariable): llvm.Constant {
  const name = SHARED_PREFIX + global.name;
  if (global instanceof llvm.GlobalVariable) {
    return global.module.globals.add(name, global.valueType, { addressSpace: global.addressSpace });
  }
  const declaration = global.module.functions.add(name, global.functionType);
  declaration.callingConvention = global.callingConvention;
  for (const param of global.params) {
    for (const attribute of param.attributes) declaration.params.get(param.index).attributes.add(attribute);
  }
  return declaration;
}

/** Adds `void name(ptr frame, i64 count)`, which calls `fn` that often with the arguments in the frame. */
function addDriver(fn: llvm.Function, name: string, frame: Frame): void {
  const { i8, i64, ptr, void: none } = fn.context.types;
  const driver = fn.module.functions.add(name, llvm.FunctionType.get(none, [ptr, i64]));
  driver.alignment = ALIGNMENT;
  // The CPU's features decide which registers carry vectors.
  for (const attribute of fn.attributes) {
    if (/^(target-|min-legal-vector-width)/.test(attribute.name)) driver.attributes.add(attribute);
  }
  const [entry, loop, exit] = [driver.blocks.add(), driver.blocks.add(), driver.blocks.add()];
  llvm.Builder.atEnd(entry).br(loop);
  llvm.Builder.atEnd(exit).ret();

  const builder = llvm.Builder.atEnd(loop);
  const slot = (offset: number): llvm.Value => builder.gep(i8, driver.params.get(0), [offset]);
  const left = builder.phi(i64, [[driver.params.get(1), entry]]);
  const args = fn.params.map((param) => builder.load(param.type, slot(frame.params[param.index]!), { alignment: 1 }));
  const call = builder.call(fn, args);
  for (const param of fn.params) {
    for (const attribute of param.attributes) call.argAttributes(param.index).add(attribute);
  }
  if (!call.type.isVoid()) builder.store(call, slot(frame.result), { alignment: 1 });
  const next = builder.sub(left, llvm.ConstantInt.get(i64, 1));
  left.addIncoming(next, loop);
  builder.condBr(builder.isNull(next), exit, loop);
}
