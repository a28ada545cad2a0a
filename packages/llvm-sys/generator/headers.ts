// Reads the llvm-c headers of one LLVM version, through clang's syntax tree.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import type { Api, Member } from "./api.js";

interface Node {
  id: string;
  kind: string;
  name?: string;
  value?: string;
  storageClass?: string;
  loc?: object;
  type?: { qualType: string };
  decl?: Node;
  inner?: Node[];
}

// These describe libLTO and a hash function, not libLLVM's API.
const foreignHeaders = new Set(["lto.h", "blake3.h"]);

/** Functions that a header declares but libLLVM does not export, each with the last version where that is so. */
const notExportedUntil = {
  // It lives in libRemarks.
  LLVMRemarkVersion: Infinity,
  // The declaration had a parameter too many, which left the definition with a C++ name.
  LLVMOrcCreateStaticLibrarySearchGeneratorForPath: 20,
};

/** Describes the API under `include`, the folder that holds llvm-c/ and llvm/. */
export function readHeaders(clang: string, include: string): Api {
  const headers = readdirSync(join(include, "llvm-c/"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".h") && !foreignHeaders.has(name))
    .sort();
  const input = ["llvm/Config/llvm-config.h", ...headers.map((name) => `llvm-c/${name}`)]
    .map((name) => `#include <${name}>\n`)
    .join("");
  const run = (...flags: string[]): string =>
    execFileSync(clang, ["-xc", "-I", include, ...flags, "-"], { input, encoding: "utf8", maxBuffer: Infinity });

  const defines = run("-E", "-dM");
  const api: Api = {
    major: Number(/LLVM_VERSION_MAJOR (\d+)/.exec(defines)![1]),
    functions: new Map(),
    enums: new Map(),
    structs: new Map(),
    typedefs: new Map(),
    macros: new Map(),
  };
  for (const [, name, value] of defines.matchAll(/^#define (LLVMDisassembler_\w+) (\w+)$/gm)) {
    api.macros.set(name!, { header: "Disassembler", value: Number(value) });
  }
  readDeclarations(api, (JSON.parse(run("-fsyntax-only", "-Xclang", "-ast-dump=json")) as Node).inner!);
  for (const [name, last] of Object.entries(notExportedUntil)) if (api.major <= last) api.functions.delete(name);
  return api;
}

function readDeclarations(api: Api, nodes: Node[]): void {
  let file = "";
  nodes.forEach((node, index) => {
    const declaredIn = lastFile(node.loc) ?? file;
    file = lastFile(node) ?? file;
    const header = declaredIn.endsWith(".def") ? "Target" : basename(declaredIn, ".h");
    const name = node.name ?? nodes[index + 1]?.name ?? "";
    if (!name.startsWith("LLVM")) return;

    if (node.kind === "FunctionDecl" && node.storageClass !== "static") {
      api.functions.set(name, {
        header,
        result: normalize(node.type!.qualType.split("(")[0]!),
        parameters: members(node, "ParmVarDecl"),
        deprecated: children(node, "DeprecatedAttr").length > 0,
      });
    } else if (node.kind === "EnumDecl") {
      const anonymous = !node.name && !nodes[index + 1]!.type!.qualType.startsWith("enum ");
      api.enums.set(name, { header, anonymous, members: enumMembers(node) });
    } else if (node.kind === "RecordDecl" && children(node, "FieldDecl").length > 0) {
      api.structs.set(name, members(node, "FieldDecl"));
    } else if (node.kind === "TypedefDecl" && normalize(node.type!.qualType) !== name) {
      api.typedefs.set(name, normalize(node.type!.qualType));
    }
  });
}

/** The last file named within a node. Clang names a file only where it differs from the one before. */
function lastFile(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  let file: string | undefined;
  for (const [key, child] of Object.entries(value)) {
    if (key === "file") file = child as string;
    else if (key !== "includedFrom") file = lastFile(child) ?? file;
  }
  return file;
}

function children(node: Node, kind: string): Node[] {
  return (node.inner ?? []).filter((child) => child.kind === kind);
}

function members(node: Node, kind: string): Member[] {
  return children(node, kind).map((child, index) => ({
    name: child.name ?? `Arg${index}`,
    type: normalize(child.type!.qualType),
  }));
}

function enumMembers(node: Node): Map<string, number> {
  const constantOf = (child: Node): string | undefined =>
    child.kind === "ConstantExpr" ? child.value : child.inner?.map(constantOf).find((value) => value !== undefined);
  let value = -1;
  return new Map(
    children(node, "EnumConstantDecl").map((child) => {
      value = Number(constantOf(child) ?? value + 1);
      return [child.name!, value];
    }),
  );
}

function normalize(type: string): string {
  return type.replaceAll(/\b(enum|struct) /g, "").trim();
}
