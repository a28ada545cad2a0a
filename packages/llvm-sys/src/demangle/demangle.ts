// Turns C++ and Rust symbols into readable names.
//
// Itanium and Rust symbols are read here in plain JavaScript, so a name is the same on every system and in a bundle,
// and needs no libLLVM. The spelling is llvm-cxxfilt's. A symbol is read whole or not at all: whatever a grammar here
// does not cover, and whatever passes the limits in `cursor.ts`, stays mangled.
import { LLVMError } from "../errors.js";
import { Unreadable } from "./cursor.js";
import { ExpressionReader } from "./itanium/expressions.js";
import { demangleMicrosoft } from "./microsoft.js";
import { demangleLegacyRust, RustReader } from "./rust.js";

const MANGLED = /^(?:_?_[ZR][A-Z\da-z][\w$.\u0080-\uffff]*|\?[\w?$<>-]+@[\w?$@<>.-]+)$/;
const CACHE_SIZE = 20_000;
const cache = new Map<string, string>();

/** Gives the readable name of a C++ or Rust symbol, and any other text unchanged. It needs no libLLVM. */
export function demangle(symbol: string): string {
  if (typeof symbol !== "string") throw new LLVMError("usage", `demangle needs a string, but got ${typeof symbol}.`);
  let name = cache.get(symbol);
  if (name !== undefined) return name;
  // LLVM puts this byte before a name that the target must not decorate.
  const bare = symbol.startsWith("\x01") ? symbol.slice(1) : symbol;
  if (!MANGLED.test(bare)) return symbol;
  name = read(bare) ?? symbol;
  if (cache.size >= CACHE_SIZE) cache.clear();
  cache.set(symbol, name);
  return name;
}

function read(symbol: string): string | undefined {
  if (symbol.startsWith("?")) return demangleMicrosoft(symbol);
  // Mach-O adds an underscore. The lengths inside a symbol count bytes of UTF-8.
  const bytes = Buffer.from(symbol.replace(/^_+/, "")).toString("latin1");
  const dot = bytes.indexOf(".");
  const [body, suffix] = dot < 0 ? [bytes.slice(1), ""] : [bytes.slice(1, dot), ` (${bytes.slice(dot)})`];
  try {
    if (bytes.startsWith("R")) return new RustReader(body).symbol() + suffix;
    return demangleLegacyRust(bytes) ?? Buffer.from(new ExpressionReader(body).symbol() + suffix, "latin1").toString();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
