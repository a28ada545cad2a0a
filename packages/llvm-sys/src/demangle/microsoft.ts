// MSVC's symbols, through the Firefox Profiler's WebAssembly demangler.
import { readFileSync } from "node:fs";
import { requireFrom } from "../library/resolve.js";

interface Exports {
  readonly memory: { readonly buffer: ArrayBuffer };
  demangle_any(address: number, length: number): [address: number, length: number];
  __wbindgen_malloc(length: number, alignment: number): number;
  __wbindgen_free(address: number, length: number, alignment: number): void;
}

declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

/** `null` in a bundle that was shipped without the file. */
let code: object | null | undefined;
let instance: Exports | undefined;

// The package's own loader is an ES module that imports a .wasm file, which neither Node nor jest can require.
function compile(): object | null {
  try {
    const path = requireFrom().resolve("gecko-profiler-demangle/index_bg.wasm");
    return new WebAssembly.Module(readFileSync(path));
  } catch {
    return null;
  }
}

/** Undefined for a symbol that is to stay mangled. */
export function demangleMicrosoft(symbol: string): string | undefined {
  if (code === undefined) code = compile();
  if (code === null) return undefined;
  instance ??= new WebAssembly.Instance(code, { "./index_bg.js": { __wbindgen_init_externref_table() {} } }).exports;
  try {
    const input = instance.__wbindgen_malloc(symbol.length, 1);
    Buffer.from(instance.memory.buffer).write(symbol, input, "latin1");
    const [address, length] = instance.demangle_any(input, symbol.length);
    const name = Buffer.from(instance.memory.buffer, address, length).toString();
    instance.__wbindgen_free(address, length, 1);
    return name;
  } catch {
    // A trap leaves the instance's memory in an unknown state.
    instance = undefined;
    return undefined;
  }
}
