// Choosing an intrinsic's overload. The C API would crash on types that do not fit, so the verifier is asked instead.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { sizedString } from "../native/calls.js";
import { withScratchModule } from "../native/snippet.js";
import { verifierFault } from "../native/verify.js";
import { checkCString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { FunctionType, StructType, VectorType } from "../types/composite.js";
import { IntegerType } from "../types/scalar.js";
import { checkType, Type } from "../types/type.js";

export interface Overload {
  readonly name: string;
  readonly type: FunctionType;
}

const baseNames = new Map<string, string | undefined>();

/** An intrinsic's name without the types of its overload. Undefined for a name that this LLVM does not know. */
export function intrinsicBaseName(name: string): string | undefined {
  if (!name.startsWith("llvm.")) return undefined;
  if (!baseNames.has(name)) {
    const id = sys.LLVMLookupIntrinsicID(name, Buffer.byteLength(name));
    baseNames.set(name, id ? sizedString(sys.LLVMIntrinsicGetName, id) : undefined);
  }
  return baseNames.get(name);
}

/** The name of the overload with this type, if there is one. The verifier tells it when it sees the bare name. */
function mangledName(state: ContextState, base: string, type: FunctionType): string | undefined {
  return withScratchModule(state.handle, (module) => {
    const { looseBuilder, builder, context } = state.resources;
    const callee = sys.LLVMAddFunction(module, base, type.raw);
    const caller = sys.LLVMAddFunction(module, "f", sys.LLVMFunctionType(state.types.void.raw, null, 0, false));
    const args = type.params.map((param) =>
      param.kind === "metadata"
        ? sys.LLVMMetadataAsValue(context, sys.LLVMMDNodeInContext2(context, null, 0))
        : (param.isIntOrIntVector() || param.isFPOrFPVector() || param.kind === "token"
            ? sys.LLVMConstNull
            : sys.LLVMGetPoison)(param.raw),
    );
    sys.LLVMPositionBuilderAtEnd(builder, sys.LLVMAppendBasicBlockInContext(context, caller, ""));
    sys.LLVMSetCurrentDebugLocation2(builder, sys.NULL);
    sys.LLVMInsertIntoBuilder(builder, sys.LLVMBuildCall2(looseBuilder, type.raw, callee, args, args.length, ""));
    sys.LLVMBuildUnreachable(builder);
    return /Should be: (.*)/.exec(verifierFault(module) ?? "")?.[1];
  });
}

/** The result types that intrinsics derive from their arguments, and a few more to notice a result that is free. */
function likelyResults(state: ContextState, params: readonly Type[]): Set<Type> {
  const { types, context } = state;
  const results = new Set<Type>([types.void, types.i1, types.i32, types.i64, types.float, types.double, types.ptr]);
  for (const type of params) {
    if (!type.holdsData()) continue;
    const like = (element: Type): Type => (type.isVector() ? type.withElementType(element) : element);
    for (const result of [type, type.scalarType, like(types.i1), like(types.i32), like(types.i64)]) results.add(result);
    if (type.isIntOrIntVector() || type.isFPOrFPVector()) {
      for (const second of [like(types.i1), type]) results.add(StructType.get(context, [type, second]));
      results.add(like(IntegerType.get(context, type.scalarSizeInBits)));
    }
    if (type.isVector() && type.length <= 1024)
      results.add(VectorType.get(type.elementType, 2 * type.length, { scalable: type.isScalable() }));
  }
  return results;
}

const resolved = new WeakMap<ContextState, Map<string, Overload>>();

/** The overload of an intrinsic for a whole type, or for the types of a call's arguments and perhaps of its result. */
export function resolveIntrinsic(
  state: ContextState,
  given: string,
  signature: FunctionType | { params: readonly Type[]; returnType: Type | undefined },
): Overload {
  const name = checkCString(given, "an intrinsic's name").startsWith("llvm.") ? given : `llvm.${given}`;
  if (
    signature instanceof Type
      ? !checkType(signature, "an intrinsic's type", state).isFunction()
      : !Array.isArray(signature?.params)
  ) {
    throw mismatch("an intrinsic's type", "a FunctionType", signature);
  }
  const { params, returnType } = signature;
  if (returnType !== undefined) checkType(returnType, "the result type", state);
  let cache = resolved.get(state);
  if (!cache) resolved.set(state, (cache = new Map()));
  const key = `${name} ${(signature instanceof Type ? signature : returnType)?.raw} ${params.map(({ raw }) => raw).join()}`;
  const known = cache.get(key);
  if (known) return known;

  const id = sys.LLVMLookupIntrinsicID(name, Buffer.byteLength(name));
  if (!id) throw new UsageError(`this version of LLVM has no intrinsic named "${name}".`);
  const base = sizedString(sys.LLVMIntrinsicGetName, id);
  let fitting: Overload[];
  if (sys.LLVMIntrinsicIsOverloaded(id)) {
    const results = returnType ? [returnType] : [...likelyResults(state, params)];
    const types = signature instanceof Type ? [signature] : results.map((result) => FunctionType.get(result, params));
    fitting = types
      .map((type) => ({ name: mangledName(state, base, type) ?? "", type }))
      .filter((overload) => overload.name !== "");
    if (name !== base) fitting = fitting.filter((overload) => overload.name === name);
  } else {
    const type = state.type(sys.LLVMIntrinsicGetType(state.handle, id, null, 0)) as FunctionType;
    const fits = signature instanceof Type ? signature === type : (returnType ?? type.returnType) === type.returnType;
    fitting = fits ? [{ name, type }] : [];
  }
  const takes = `(${params.map((type) => type.describe()).join(", ")})`;
  if (fitting.length > 1)
    throw new UsageError(`${name} on ${takes} has several result types. Give the option returnType.`);
  if (fitting.length === 0) {
    const result = returnType
      ? ` and gives ${returnType.describe()}.`
      : ". If its result does not follow from these, give the option returnType.";
    throw new UsageError(`${name} has no overload that takes ${takes}${result}`);
  }
  cache.set(key, fitting[0]!);
  return fitting[0]!;
}
