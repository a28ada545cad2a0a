// How each C type crosses to JavaScript: its native type for koffi, and its type in TypeScript.
import { type Api, collect, type Member, newest } from "./api.js";

export interface Mapped {
  native: string;
  typescript: string;
  /** A conversion that the generated wrapper applies. */
  convert?: "boolean" | "bigint";
}

const scalars: Record<string, string> = {
  void: "void",
  char: "int8",
  uint8_t: "uint8",
  uint16_t: "uint16",
  int: "int32",
  "unsigned int": "uint32",
  uint32_t: "uint32",
  int64_t: "int64",
  "long long": "int64",
  uint64_t: "uint64",
  "unsigned long long": "uint64",
  size_t: "address",
  uintptr_t: "address",
  double: "double",
};

export class TypeMap {
  readonly typedefs: Map<string, string>;
  readonly structs: Map<string, Member[]>;
  readonly enums: Set<string>;

  constructor(apis: Api[]) {
    const latest = <T>(table: (api: Api) => Map<string, T>): Map<string, T> =>
      new Map([...collect(apis, table)].map(([name, byVersion]) => [name, newest(byVersion)]));
    this.typedefs = latest((api) => api.typedefs);
    this.structs = latest((api) => api.structs);
    this.enums = new Set(latest((api) => api.enums).keys());
  }

  isHandle(type: string): boolean {
    return type.endsWith("Ref") && this.typedefs.has(type);
  }

  /** The result and parameter types of a function pointer's typedef. */
  callback(type: string): { result: string; parameters: string[] } | undefined {
    const match = /^(.*?) ?\(\*\)\((.*)\)$/.exec(this.typedefs.get(type) ?? "");
    return match ? { result: match[1]!, parameters: match[2]!.split(", ") } : undefined;
  }

  /** A value that comes from C: a result, a callback's argument or a struct's field. */
  incoming(type: string): Mapped {
    if (type === "LLVMBool") return { native: "int32", typescript: "boolean", convert: "boolean" };
    if (this.isHandle(type)) return { native: "address", typescript: type };
    if (this.structs.has(type)) return { native: type, typescript: type };
    if (this.enums.has(type)) return { native: this.typedefs.has(type) ? "uint32" : "int32", typescript: type };
    if (type.endsWith("*") || this.callback(type)) return { native: "address", typescript: "Address" };
    if (this.typedefs.has(type)) return this.incoming(this.typedefs.get(type)!);
    const native = scalars[type];
    if (!native) throw new Error(`the generator does not know the C type ${type}`);
    if (native.endsWith("int64")) return { native, typescript: "bigint", convert: "bigint" };
    return { native, typescript: native === "void" ? "void" : "number" };
  }

  /** A value that goes to C by value. */
  outgoing(type: string): Mapped {
    const mapped = this.incoming(type);
    return mapped.convert === "bigint" ? { native: mapped.native, typescript: "number | bigint" } : mapped;
  }

  /** A function's parameter, where pointers take JavaScript's own strings and arrays. */
  parameter(type: string): Mapped {
    const alias = this.typedefs.get(type);
    if (alias?.endsWith("*") && !this.isHandle(type)) return this.parameter(alias);
    if (!type.endsWith("*")) return this.outgoing(type);
    if (type === "const char *") return { native: "string", typescript: "StringArgument" };
    if (type === "const char *const *") return { native: "string[]", typescript: "ArrayArgument<string>" };

    const pointee = type.replace(/^const /, "").replace(/ ?\*$/, "");
    const isOpaque = this.typedefs.get(pointee)?.startsWith("LLVMOpaque") && !this.isHandle(pointee);
    if (pointee === "void" || pointee === "char" || isOpaque)
      return { native: "pointer", typescript: "BufferArgument" };
    if (this.structs.has(pointee)) {
      // The options of MCJIT are the only struct that LLVM fills in; the others come in arrays.
      return pointee === "LLVMMCJITCompilerOptions"
        ? { native: `${pointee}*`, typescript: `Partial<${pointee}> | BufferArgument` }
        : { native: `${pointee}[]`, typescript: `readonly ${pointee}[] | BufferArgument` };
    }
    const element = this.outgoing(pointee === "LLVMBool" ? "int" : pointee);
    return {
      native: element.native + (type.startsWith("const ") ? "[]" : "*"),
      typescript: `ArrayArgument<${element.typescript}>`,
    };
  }
}
