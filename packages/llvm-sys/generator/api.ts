// The description of LLVM's C API that the generator works on, for one version and for all together.

/** A parameter or a struct's field, with its type as C spells it. */
export interface Member {
  name: string;
  type: string;
}

export interface FunctionDeclaration {
  header: string;
  result: string;
  parameters: Member[];
  deprecated?: boolean;
}

export interface EnumDeclaration {
  header: string;
  /** In C the enum has no name of its own, and borrows that of the typedef after it. */
  anonymous?: boolean;
  members: Map<string, number>;
}

/** What the headers of one major version declare. */
export interface Api {
  major: number;
  functions: Map<string, FunctionDeclaration>;
  enums: Map<string, EnumDeclaration>;
  structs: Map<string, Member[]>;
  typedefs: Map<string, string>;
  macros: Map<string, { header: string; value: number }>;
}

/** Joins one table of every version, oldest first, into name → (major → entry). */
export function collect<T>(apis: Api[], table: (api: Api) => Map<string, T> | undefined): Map<string, Map<number, T>> {
  const joined = new Map<string, Map<number, T>>();
  for (const api of apis) {
    for (const [name, entry] of table(api) ?? []) {
      joined.set(name, (joined.get(name) ?? new Map<number, T>()).set(api.major, entry));
    }
  }
  return joined;
}

/** The entry of the newest version that has one. */
export function newest<T>(byVersion: Map<number, T>): T {
  return [...byVersion.values()].at(-1)!;
}
