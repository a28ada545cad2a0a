// What the fuzzer has to know of llvm-core.
import * as llvm from "@llvm-ts/llvm-core";

export const layer = {
  packages: ["@llvm-ts/llvm-core"],
  exports: llvm,
  classes: llvm,
  /** Documented as unchecked, or would make the fuzzer's own crash report useless. */
  excluded: ["Context.wrap", "enablePrettyStackTrace"],
  /** Classes with so many members that they get a share of the calls to themselves. */
  favourites: [llvm.Builder, llvm.DebugInfo],
  isReceiver: (object) => !(object instanceof Uint8Array),
  /** The function that a value is local to, even if it is dead. */
  functionOf: (object) => (object instanceof llvm.Value ? object.scope : undefined),
  /** Whether it belongs to the round's main module, or could. */
  isOwn: (object, { context, module }) =>
    (object.state ?? object.moduleState?.state ?? context.state) === context.state &&
    (!object.moduleState || object.moduleState === module.moduleState),
  textOf: ({ module }) => (module.isAlive ? module.toString() : ""),

  setUp(objects, { seedText, random, pick }) {
    const { context, foreign, module, others } = openModules(objects, seedText);
    objects.add([context, foreign, context.fold, module, ...others, module.toBitcode()]);
    addValues(objects, llvm.Builder, [module, ...others], pick);
    if (random() < 0.3) objects.add(module.debugInfo());
  },
};

/** The main module, another in its context, and one in a foreign context. */
export function openModules(objects, seedText) {
  const [context, foreign] = [new llvm.Context(), new llvm.Context()];
  const module = context.parseModule(seedText);
  Object.assign(objects, { context, module });
  const others = [
    context.parseModule("@g = global i32 0\ndefine i32 @h(i32 %x) { ret i32 %x }"),
    foreign.parseModule("@g = global i8 0\ndefine void @h() { ret void }"),
  ];
  for (const type of [foreign.types.i32, ...Object.values(context.types)]) objects.add(type);
  return { context, foreign, module, others };
}

/** Takes two functions of the main module, so that their values meet often. The modules may be of either layer. */
export function addValues(objects, Builder, [module, ...others], pick) {
  const defined = module.functions.filter((fn) => !fn.isDeclaration);
  for (const fn of [pick(defined), pick(defined), ...others.map((other) => other.functions.at(0))]) {
    objects.add(Builder.before(pick(fn.instructions.toArray())), fn.entryBlock);
    for (const value of [fn, ...fn.params, ...fn.blocks, ...fn.instructions])
      objects.add([value, value.type, ...(value.operands ?? [])]);
  }
  for (const global of [...module.globals, ...module.aliases, ...module.ifuncs, ...module.functions])
    objects.add([global, global.valueType, global.initializer]);
}
