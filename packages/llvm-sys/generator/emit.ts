// Writes the TypeScript modules for the APIs of all supported versions.
import { type Api, collect, type FunctionDeclaration, newest } from "./api.js";
import { type Mapped, TypeMap } from "./type-map.js";

const targetInitializer = /^LLVMInitialize(\w+?)(TargetInfo|Target|TargetMC|AsmPrinter|AsmParser|Disassembler)$/;

/** Returns the text of each module of src/generated, by file name. */
export function emit(apis: Api[]): Map<string, string> {
  const types = new TypeMap(apis);
  const majors = apis.map((api) => api.major);
  const modules = new Map<string, string[]>();
  const homes = new Map<string, string>();
  const add = (header: string, text: string, ...typeNames: string[]): void => {
    const file = fileName(header);
    modules.set(file, [...(modules.get(file) ?? []), text]);
    for (const name of typeNames) homes.set(name, `./${file}.js`);
  };

  for (const name of types.typedefs.keys()) {
    if (types.isHandle(name)) add("Types", `export type ${name} = Handle<"${name}">;`, name);
  }
  for (const [name, fields] of types.structs) {
    const field = (type: string): string => types.outgoing(type === "LLVMBool" ? "int" : type).typescript;
    add("Types", `export interface ${name} {\n${fields.map((f) => `${f.name}: ${field(f.type)};`).join("\n")}}`, name);
  }
  for (const [name, byVersion] of collect(apis, (api) => api.enums)) {
    add("Enums", emitEnum(name, apis, newest(byVersion).anonymous ?? false), name);
  }
  for (const [name, byVersion] of collect(apis, (api) => api.macros)) {
    add("Enums", `export const ${name} = ${newest(byVersion).value};`);
  }
  add("Types", emitTypeTables(types));

  const targets = new Set<string>();
  const slotCounts = new Map<string, number>();
  for (const [name, byVersion] of collect(apis, (api) => api.functions)) {
    const target = targetInitializer.exec(name)?.[1];
    if (target) targets.add(target);
    const { header } = newest(byVersion);
    const slot = slotCounts.get(header) ?? 0;
    slotCounts.set(header, slot + 1);
    // Which targets a library has depends on how it was built, not on its version.
    add(header, emitFunction(name, slot, byVersion, target ? [...byVersion.keys()] : majors, types));
  }
  for (const [header, count] of slotCounts) modules.get(fileName(header))!.unshift(`const bound = slots(${count});`);
  add("Targets", `export const targetNames = ${JSON.stringify([...targets].sort())};`);

  const files = new Map([...modules].map(([file, parts]) => [file, withImports(file, parts.join("\n\n"), homes)]));
  const reexports = [...files.keys()]
    .filter((file) => file !== "targets" && file !== "types")
    .sort()
    .map((file) => `export * from "./${file}.js";`);
  const typeNames = [...homes].filter(([, home]) => home === "./types.js").map(([name]) => name);
  files.set(
    "index",
    `${reexports.join("\n")}\nexport type { Callbacks, Structs, ${typeNames.join()} } from "./types.js";`,
  );
  const banner = `// Generated from the llvm-c headers of LLVM ${majors[0]} to ${majors.at(-1)} by generator/main.ts. Do not edit.`;
  return new Map([...files].map(([file, text]) => [`${file}.ts`, `${banner}\n${text}\n`]));
}

function fileName(header: string): string {
  return header.replaceAll(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "-").toLowerCase();
}

function emitEnum(name: string, apis: Api[], anonymous: boolean): string {
  const members = collect(apis, (api) => api.enums.get(name)?.members);
  const constants: string[] = [];
  const lines = [...members].map(([member, byVersion]) => {
    // In a version that lacks the member, its number may mean another one. Then it must match nothing.
    const numbers = apis.map((api) => {
      const taken = [...(api.enums.get(name)?.members.values() ?? [])];
      return byVersion.get(api.major) ?? (taken.includes(newest(byVersion)) ? -1 : newest(byVersion));
    });
    if (new Set(numbers).size > 1) return `get ${member}(): number { return byVersion(${numbers.join()}); },`;
    if (anonymous) constants.push(`export const ${member} = ${numbers[0]};`);
    return `${member}: ${numbers[0]},`;
  });
  return [`export const ${name} = {`, ...lines, "} as const;", `export type ${name} = number;`, ...constants].join(
    "\n",
  );
}

function emitFunction(
  name: string,
  slot: number,
  byVersion: Map<number, FunctionDeclaration>,
  majors: number[],
  types: TypeMap,
): string {
  const signatureOf = ({ result, parameters }: FunctionDeclaration): string =>
    [types.incoming(result), ...parameters.map(({ type }) => types.parameter(type))].map((t) => t.native).join(" ");
  const declaration = newest(byVersion);
  const signature = signatureOf(declaration);
  // A function may gain a last parameter. C ignores a surplus argument, so the newest form serves all.
  for (const [major, other] of byVersion) {
    if (!signature.startsWith(signatureOf(other))) throw new Error(`${name} has another signature in LLVM ${major}`);
  }
  const shorter = [...byVersion].filter(([, other]) => signatureOf(other) !== signature).map(([major]) => major);

  const parameters = declaration.parameters.map((p) => ({ name: p.name, ...types.parameter(p.type) }));
  const declared = parameters.map((p) => `${p.name}: ${p.typescript}`);
  const result = types.incoming(declaration.result);
  const versions = [...byVersion.keys()];
  const isEverywhere = versions.length === majors.length;
  const bind = `bind("${name}", "${signature}"${isEverywhere ? "" : `, [${versions.join()}]`})`;
  const args = parameters.map((p) => (p.convert === "boolean" ? `${p.name} ? 1 : 0` : p.name));
  const notes = [
    ...(isEverywhere ? [] : [`Only in LLVM ${versions.join(", ")}.`]),
    ...(shorter.length > 0 ? [`The last parameter is ignored in LLVM ${shorter.join(", ")}.`] : []),
    ...(declaration.deprecated ? ["@deprecated"] : []),
  ];
  return [
    ...(notes.length > 0 ? [`/** ${notes.join(" ")} */`] : []),
    `export function ${name}(${declared.join()}): ${result.typescript} {`,
    returning(result, `(bound[${slot}] ??= ${bind})(${args.join()})`),
    "}",
  ].join("\n");
}

function returning({ convert, native }: Mapped, call: string): string {
  if (native === "void") return `${call};`;
  if (convert === "boolean") return `return ${call} !== 0;`;
  return convert === "bigint" ? `return BigInt(${call});` : `return ${call};`;
}

function emitTypeTables(types: TypeMap): string {
  const layouts = [...types.structs].map(([name, fields]) => {
    return `${name}: { ${fields.map((f) => `${f.name}: "${types.incoming(f.type).native}"`).join()} },`;
  });
  const signatures: string[] = [];
  const callbacks: string[] = [];
  for (const name of types.typedefs.keys()) {
    const callback = types.callback(name);
    if (!callback) continue;
    const all = [types.outgoing(callback.result), ...callback.parameters.map((type) => types.incoming(type))];
    signatures.push(`${name}: "${all.map((t) => (t.convert === "boolean" ? "LLVMBool" : t.native)).join(" ")}",`);
    const parameters = all.slice(1).map((t, index) => `arg${index}: ${t.typescript}`);
    callbacks.push(`${name}: (${parameters.join()}) => ${all[0]!.typescript};`);
  }
  return `/** The structs of llvm-c, by name. */
    export interface Structs {\n${[...types.structs.keys()].map((name) => `${name}: ${name};`).join("\n")}}

    export const structLayouts: Record<string, Record<string, string>> = {\n${layouts.join("\n")}};

    /** The JavaScript function that each callback typedef of llvm-c stands for. */
    export interface Callbacks {\n${callbacks.join("\n")}}

    export const callbackSignatures: Record<keyof Callbacks, string> = {\n${signatures.join("\n")}};`;
}

function withImports(file: string, body: string, homes: Map<string, string>): string {
  const sources = new Map([
    ...["Address", "ArrayArgument", "BufferArgument", "Handle", "StringArgument"].map(
      (name) => [`type ${name}`, "../ffi/handles.js"] as const,
    ),
    ["bind", "../ffi/bind.js"],
    ["slots", "../ffi/bind.js"],
    ["byVersion", "../library/load.js"],
    ...[...homes].map(([name, home]) => [`type ${name}`, home] as const),
  ]);
  // Strings and the names of parameters and fields are no uses of an import.
  const words = new Set(body.replaceAll(/"[^"]*"|\w+:|\bHandle\b(?!<)/g, "").match(/\w+/g));
  const imports = new Map<string, string[]>();
  for (const [binding, source] of sources) {
    if (source === `./${file}.js` || !words.has(binding.replace("type ", ""))) continue;
    imports.set(source, [...(imports.get(source) ?? []), binding]);
  }
  const lines = [...imports].map(([source, bindings]) =>
    bindings.every((binding) => binding.startsWith("type "))
      ? `import type { ${bindings.join().replaceAll("type ", "")} } from "${source}";`
      : `import { ${bindings.join()} } from "${source}";`,
  );
  return `${lines.join("\n")}\n\n${body}`;
}
