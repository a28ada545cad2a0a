// Binds a function of libLLVM, at its first call.
import { MissingFunctionError } from "../errors.js";
import { library, libraryHandle } from "../library/load.js";
import { withFastArrays } from "./arrays.js";
import { koffiType, type NativeFunction } from "./native-types.js";

/** Places for a module's functions, each empty until its first call. A variable for each would slow the import. */
export function slots(count: number): (NativeFunction | undefined)[] {
  return new Array(count);
}

/** `signature` lists the result's type and then the parameters'; `versions` is given when only some have `name`. */
export function bind(name: string, signature: string, versions?: readonly number[]): NativeFunction {
  const loaded = library();
  if (!loaded.has(name)) {
    const { major } = loaded.version;
    const remedy =
      versions && !versions.includes(major)
        ? `It is in LLVM ${versions.join(", ")}; choose one of those with LLVM_TS_LIBRARY.`
        : "This library was built without it; choose another with LLVM_TS_LIBRARY.";
    throw new MissingFunctionError(name, `${name} is not in LLVM ${major} (${loaded.path}). ${remedy}`);
  }
  const [result, ...parameters] = signature.split(" ");
  return withFastArrays(libraryHandle().func(name, koffiType(result!), parameters.map(koffiType)), parameters);
}
