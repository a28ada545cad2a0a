// Spelling paths, and telling whose they are.
import { posix } from "node:path";

/** The libraries of C++ and Rust, and the compiler's own headers. All that they define has a reserved name. */
const STANDARD = [
  "/(?:include/(?:[\\w-]+/)?c\\+\\+|lib(?:64)?/clang/[\\d.]+/include|lib/gcc|VC/Tools/MSVC|rustlib/src)/",
  "^/rustc/[\\da-f]+/",
  "^library/(?:core|alloc|std|stdarch|portable-simd)/",
];
const INSTALLED = [
  "^/(?:usr(?:/local)?|opt/(?:homebrew|local))/(?:\\w+-\\w+-[\\w-]+/)?include/",
  "^/(?:usr/lib(?:64)?|opt/homebrew/Cellar|usr/local/Cellar|nix/store|rust/deps)/",
  "(?:\\.sdk|/sysroot)/(?:usr/include|System/Library)/",
  "/(?:Windows Kits|\\.cargo/(?:registry|git))/",
];
const [STANDARD_PATH, INSTALLED_PATH] = [STANDARD, INSTALLED].map((list) => new RegExp(list.join("|"), "i"));

/** Whether a file is part of a standard library, of another installed one, or the user's own. */
export function ownerOfPath(path: string): "standard" | "installed" | "user" {
  const normal = normalizePath(path);
  return STANDARD_PATH!.test(normal) ? "standard" : INSTALLED_PATH!.test(normal) ? "installed" : "user";
}

/** Spells a path the same however the compiler reached it. */
export function normalizePath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/"));
}
