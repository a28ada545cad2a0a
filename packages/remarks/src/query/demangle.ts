// Turns C++ and Rust symbols into readable names.
import { readFileSync } from "node:fs";
import { load } from "../load.js";
import { joinArgs } from "../remark.js";
import type { Remark } from "../remark.js";

/** The Firefox Profiler's WebAssembly build of the demanglers for Itanium, MSVC and Rust. */
interface Demangler {
  demangle_any(symbol: string): string;
  __wbg_set_wasm(exports: unknown): void;
}

// The library would also read a C function called `i` as the type `int`.
const MANGLED = /^(?:_?_[ZR][A-Z\da-z][\w$.]*|\?[\w?$<>-]+@[\w?$@<>.-]+)$/;
const CACHE_SIZE = 20_000;
const cache = new Map<string, string>();
let demangler: Demangler | undefined;

// The package's own entry point imports a .wasm file, which only bundlers can do.
function loadDemangler(): Demangler {
  const glue = load("gecko-profiler-demangle/index_bg.js") as Demangler;
  const code = new WebAssembly.Module(readFileSync(load.resolve("gecko-profiler-demangle/index_bg.wasm")));
  const { exports } = new WebAssembly.Instance(code, { "./index_bg.js": { ...glue } });
  glue.__wbg_set_wasm(exports);
  (exports["__wbindgen_start"] as () => void)();
  return glue;
}

/** Gives the readable name of a C++ or Rust symbol, and any other text unchanged. */
export function demangle(symbol: string): string {
  // LLVM puts this byte before a name that the target must not decorate.
  const bare = symbol.startsWith("\x01") ? symbol.slice(1) : symbol;
  if (!MANGLED.test(bare)) return symbol;
  let name = cache.get(symbol);
  if (name === undefined) {
    if (cache.size >= CACHE_SIZE) cache.clear();
    name = demangleAfresh(bare) ?? symbol;
    cache.set(symbol, name);
  }
  return name;
}

function demangleAfresh(symbol: string): string | undefined {
  demangler ??= loadDemangler();
  try {
    const name = demangler.demangle_any(symbol);
    // What it cannot read, it gives back less one underscore.
    return name === symbol || name === symbol.slice(1) ? undefined : name;
  } catch {
    // A trap leaves the instance's memory in an unknown state.
    demangler = undefined;
    return undefined;
  }
}

/** Gives a copy with readable names in its function, arguments and message. */
export function demangleRemark<T extends Remark>(remark: T): T {
  const args = remark.args.map((arg) => ({ ...arg, value: demangle(arg.value) }));
  return { ...remark, function: demangle(remark.function), args, message: joinArgs(args) };
}
