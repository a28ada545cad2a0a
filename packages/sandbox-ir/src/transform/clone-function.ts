// Copies of whole functions.
import * as llvm from "@llvm-ts/llvm-core";
import { artificialSubprogram, checkOptions } from "@llvm-ts/llvm-core/internal";
import { type Argument, CallInst, Function, type Module, type Operand, type Value } from "../index.js";
import { checkMap, copyBlocks, relocationInto, type ValueMap } from "./clone.js";
import { attempt, checked, type Outcome, refuse } from "./outcome.js";

/** How a function's copy differs from it. */
export interface CloneFunctionOptions {
  /** By default the original's with a suffix. Throws if it is taken. */
  name?: string;
  /** What the copy uses in place of a value. A parameter that it has is left out of the signature. It is only read. */
  map?: ReadonlyMap<Value, Operand>;
}

/** These attributes and attachments count parameters, or describe the signature. */
const OF_SIGNATURE: readonly string[] = ["allocsize", "allockind", "alloc-family", "callback", "type", "kcfi_type"];

function freeName({ functions, globals, aliases, ifuncs }: Module, base: string): string {
  for (let count = 0; ; count++) {
    const name = count === 0 ? base : `${base}.${count}`;
    if (![functions, globals, aliases, ifuncs].some((list) => list.has(name))) return name;
  }
}

function checkSpecializable(fn: Function, fixed: readonly Argument[]): void {
  for (const name of ["byval", "inalloca", "preallocated", "swifterror"])
    if (fixed.some((param) => param.attributes.has(name))) refuse(`a ${name} parameter cannot be replaced`);
  const call =
    fixed.length > 0 && fn.instructions.find((inst) => inst instanceof CallInst && inst.tailCall === "musttail");
  if (call) refuse("a musttail call needs the function's own signature", call);
}

function declareLike(fn: Function, name: string, params: readonly Argument[]): Function {
  const { returnType, functionType, addressSpace, subprogram } = fn;
  const type = llvm.FunctionType.get(
    returnType,
    params.map((param) => param.type),
    { varArg: functionType.isVarArg },
  );
  const copy = fn.module.functions.add(name, type, { linkage: "internal" });
  if (copy.addressSpace !== addressSpace) refuse(`${fn.describe()} is not in the address space of new functions`);
  const holds = (key: string): boolean => type === functionType || !OF_SIGNATURE.includes(key);
  for (const key of [
    "callingConvention",
    "gc",
    "section",
    "alignment",
    "unnamedAddr",
    "personality",
    "prefixData",
    "prologueData",
  ] as const)
    if (copy[key] !== fn[key]) Object.assign(copy, { [key]: fn[key] });
  for (const attribute of fn.attributes) if (holds(attribute.name)) copy.attributes.add(attribute);
  for (const attribute of fn.returnAttributes) copy.returnAttributes.add(attribute);
  params.forEach((param, index) => {
    copy.params.get(index).name = param.name;
    for (const attribute of param.attributes) copy.params.get(index).attributes.add(attribute);
  });
  for (const [kind, node] of fn.metadata) if (kind !== "dbg" && holds(kind)) copy.metadata.set(kind, node);
  if (subprogram) copy.metadata.set("dbg", artificialSubprogram(subprogram, name));
  return copy;
}

/**
 * Adds an internal copy of a definition to its module. Its recursive calls still go to the original. With debug info it
 * gets a subprogram of its own, in which the original shows as inlined, with all its lines and variables.
 */
export function cloneFunction(
  fn: Function,
  options?: CloneFunctionOptions,
): Outcome<{ readonly function: Function; readonly map: ValueMap }> {
  const { sandbox, module } = checked(fn, Function, "the function", "a Function");
  const { name = freeName(module, `${fn.name}.copy`), map: given } = checkOptions(options, ["name", "map"]);
  const map = checkMap(fn, given);
  return attempt(sandbox, () => {
    if (fn.isDeclaration) refuse(`${fn.describe()} has no body`);
    checkSpecializable(
      fn,
      fn.params.filter((param) => map.has(param)),
    );
    const params = fn.params.filter((param) => !map.has(param));
    const into = declareLike(fn, name, params);
    params.forEach((param, index) => map.set(param, into.params.get(index)));
    copyBlocks(fn.blocks.toArray(), { into, map, suffix: "", relocate: relocationInto(into) });
    return { function: into, map };
  });
}
