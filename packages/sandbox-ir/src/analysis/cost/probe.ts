// Writes the smallest function in which an instruction costs what it does in its place.
import type { Type } from "@llvm-ts/llvm-core";
import {
  argumentCount,
  type ContextState,
  isBinary,
  isCast,
  type Opcode,
  quote,
  takesFastMath,
} from "@llvm-ts/llvm-core/internal";
import type { Term } from "./term.js";

export interface Probe {
  readonly params: string;
  readonly body: string;
  /** The position of the instruction to price. */
  readonly subject: number;
  readonly declarations: readonly string[];
  /** All types that it names. */
  readonly types: readonly Type[];
}

const LOAD_FOLDERS: readonly Opcode[] = ["zext", "sext", "fpext", "sitofp", "uitofp", "shufflevector"];

/** Whether LLVM's price for `user` depends on how this operand is computed. */
function looksInto(user: Term, index: number, operand: Term): boolean {
  const opcode = user.opcode!;
  switch (operand.opcode) {
    case "load":
      return LOAD_FOLDERS.includes(opcode) || (opcode === "insertelement" && index === 1);
    case "zext":
    case "sext":
      return user.type.isVector() && (opcode === "mul" || opcode === "add" || opcode === "sub");
    case "icmp":
    case "fcmp":
      return opcode === "select" && index === 0;
    case "and":
      return opcode === "icmp";
    case "fmul":
      return opcode === "fneg";
    case "shufflevector":
      return (isBinary(opcode) || opcode === "call") && operand.field("mask").every((lane) => lane <= 0);
    default:
      return false;
  }
}

const EXTENSION_USERS: readonly Opcode[] = ["add", "sub", "mul", "shl", "trunc", "getelementptr"];
/** These take an extension in only as vectors. */
const WIDENING: readonly Opcode[] = ["add", "sub", "mul"];

/** For each opcode, the sole users that can change its price. */
const TELLING_USERS: Partial<Record<Opcode, readonly Opcode[]>> = {
  getelementptr: ["load", "store"],
  trunc: ["store"],
  fptrunc: ["store"],
  zext: EXTENSION_USERS,
  sext: EXTENSION_USERS,
  fneg: ["fmul"],
};

/** Whether its price can depend on who uses it or its operands. */
export function dependsOnUses(opcode: Opcode | undefined): boolean {
  return opcode === "load" || (opcode !== undefined && opcode in TELLING_USERS);
}

/** Whether its users' prices can depend on it. A composite may end in anything. */
export function shapesUsers(opcode: Opcode | undefined): boolean {
  return ["load", "zext", "sext", "icmp", "fcmp", "and", "fmul", "shufflevector", "unknown"].includes(opcode!);
}

const UNREAD_OPERANDS: ReadonlySet<Opcode> = new Set(["phi", "switch", "ret"]);

const typeTexts = new WeakMap<Type, string>();

export function typeText(type: Type): string {
  let text = typeTexts.get(type);
  if (text === undefined) typeTexts.set(type, (text = type.toString()));
  return text;
}

class ProbeWriter {
  readonly params: string[] = [];
  readonly lines: string[] = [];
  readonly declarations: string[] = [];
  readonly types: Type[] = [];
  /** Side by side. A probe has too few values to pay for a map. */
  readonly #identities: unknown[] = [];
  readonly #names: string[] = [];
  /** Whether constants are written as any other value. */
  hidesConstants: boolean = false;

  /** Writes an instruction and, if asked, the operands that its price depends on. */
  define(term: Term, withContext: boolean): void {
    const operands = UNREAD_OPERANDS.has(term.opcode!) ? [] : term.operands();
    for (let index = 0; withContext && index < operands.length; index++) {
      if (looksInto(term, index, operands[index]!)) this.#context(term, operands[index]!);
    }
    const text = this.#instruction(term, operands);
    this.lines.push(term.type.isVoid() ? text : `${this.#name(term, `%v${this.lines.length}`)} = ${text}`);
  }

  #name(term: Term, name: string): string {
    this.#identities.push(term.identity);
    this.#names.push(name);
    return name;
  }

  #context(user: Term, operand: Term): void {
    if (this.#identities.includes(operand.identity)) return;
    this.define(operand, false);
    // Only a load with one user folds into it.
    if (operand.opcode === "load" && operand.soleUser()?.identity !== user.identity) this.addUser(operand);
  }

  /** A user that no target folds anything into. */
  addUser(term: Term): void {
    this.lines.push(`%v${this.lines.length} = freeze ${this.#typed(term)}`);
  }

  #type(type: Type): string {
    if (type.isAggregate() || type.kind === "target") this.types.push(type);
    return typeText(type);
  }

  #value(term: Term): string {
    const literal = this.hidesConstants ? undefined : term.literal;
    if (literal !== undefined) return literal;
    const known = this.#identities.indexOf(term.identity);
    if (known >= 0) return this.#names[known]!;
    const name = this.#name(term, `%a${this.params.length}`);
    this.params.push(`${this.#type(term.type)} ${name}`);
    return name;
  }

  #typed(term: Term): string {
    return `${this.#type(term.type)} ${this.#value(term)}`;
  }

  #list(terms: readonly Term[]): string {
    return terms.map((term) => this.#typed(term)).join(", ");
  }

  /** It has a result if the term has. */
  #instruction(term: Term, operands: readonly Term[]): string {
    const opcode = term.opcode!;
    const [first, second] = operands as [Term, Term];
    switch (opcode) {
      case "icmp":
      case "fcmp":
        return `${opcode}${fastMath(term)} ${term.field("predicate")} ${this.#typed(first)}, ${this.#value(second)}`;
      case "fneg":
      case "freeze":
      case "select":
      case "extractelement":
      case "insertelement":
        return `${opcode}${fastMath(term)} ${this.#list(operands)}`;
      case "extractvalue":
      case "insertvalue":
        return `${opcode} ${this.#list(operands)}, ${term.field("indices").join(", ")}`;
      case "shufflevector":
        return `shufflevector ${this.#list(operands)}, ${maskText(term)}`;
      case "load":
        return `load ${this.#type(term.type)}, ${this.#typed(first)}${alignment(term)}`;
      case "store":
        return `store ${this.#list(operands)}${alignment(term)}`;
      case "getelementptr": {
        const parts = [this.#base(first), ...operands.slice(1).map((index) => this.#typed(index))];
        return `getelementptr ${this.#type(term.field("sourceElementType"))}, ${parts.join(", ")}`;
      }
      case "alloca":
        return term.isInEntryBlock && first.literal !== undefined ? "alloca i8" : "alloca i8, i32 poison";
      case "phi":
        return `phi ${this.#type(term.type)}`;
      case "call":
      case "invoke":
      case "callbr":
        return this.#call(term, operands);
      case "br":
        return operands.length === 1 ? "br label %next\nnext:" : "br i1 poison, label %next, label %next\nnext:";
      case "switch":
        return "switch i8 poison, label %next []\nnext:";
      case "ret":
        return "ret void";
      case "unreachable":
        return "unreachable";
      default:
        if (isBinary(opcode)) return `${opcode}${fastMath(term)} ${this.#typed(first)}, ${this.#value(second)}`;
        if (isCast(opcode)) return `${opcode} ${this.#typed(first)} to ${this.#type(term.type)}`;
        // LLVM gives all other instructions one price, whatever their operands.
        return term.type.isVoid() ? "fence seq_cst" : "va_arg ptr poison, i8";
    }
  }

  /** A global can be part of an addressing mode, if it needs no table to find it. */
  #base(pointer: Term): string {
    const { global, type } = pointer;
    if (!global || !type.isPointer()) return this.#typed(pointer);
    const name = `@${global.isLocal ? "near" : "far"}.${type.addressSpace}`;
    this.declarations.push(
      `${name} = external ${global.isLocal ? "dso_local " : ""}addrspace(${type.addressSpace}) global i8`,
    );
    return `${typeText(type)} ${name}`;
  }

  #call(term: Term, operands: readonly Term[]): string {
    const signature = term.field("functionType");
    const { global } = operands.at(-1)!;
    const indirectDestCount = term.opcode === "callbr" ? term.field("indirectDestCount") : 0;
    const args = operands.slice(
      0,
      argumentCount(term.opcode!, operands.length, { bundles: term.field("bundles"), indirectDestCount }),
    );
    if (global?.name.startsWith("llvm.")) {
      const [name, result] = [`@${quote(global.name)}`, this.#type(term.type)];
      const params = [...signature.params.map((type) => this.#type(type)), ...(signature.isVarArg ? ["..."] : [])].join(
        ", ",
      );
      this.declarations.push(`declare ${result} ${name}(${params})`);
      return `call${fastMath(term)} ${result} (${params}) ${name}(${this.#list(args)})`;
    }
    // Any other call is priced by its name and the number of its arguments.
    const isDirect = global?.valueType === signature;
    const bytes = (isDirect ? signature.params : args).map(() => "i8");
    const name = isDirect && global.name ? `@${global.name}` : "poison";
    const result = term.type.isVoid() ? "void" : "i8";
    if (name !== "poison") this.declarations.push(`declare ${result} ${name}(${bytes.join(", ")})`);
    return `call ${result} ${name}(${bytes.map(() => "i8 0").join(", ")})`;
  }
}

function fastMath(term: Term): string {
  if (!takesFastMath(term.opcode!, term.type)) return "";
  return term.field("fastMath").reduce((text, flag) => `${text} ${flag}`, "");
}

function alignment(term: Term): string {
  const bytes = term.field("alignment");
  return bytes ? `, align ${bytes}` : "";
}

function maskText(shuffle: Term): string {
  const mask = shuffle.field("mask");
  if (shuffle.type.isScalable())
    return `<vscale x ${mask.length} x i32> ${mask[0] === 0 ? "zeroinitializer" : "poison"}`;
  return `<${mask.length} x i32> <${mask.map((lane) => `i32 ${lane < 0 ? "poison" : lane}`).join(", ")}>`;
}

/** For each context, by subject and body. */
const probes = new WeakMap<ContextState, Map<string, Probe>[]>();

/** Probes that read the same are one object. */
export function probeOf(term: Term): Probe {
  const writer = new ProbeWriter();
  writer.define(term, true);
  const subject = writer.lines.length - 1;
  const telling = TELLING_USERS[term.opcode!];
  const user = telling && term.soleUser();
  if (user && telling.includes(user.opcode!) && (!WIDENING.includes(user.opcode!) || user.type.isVector())) {
    // A store's value does not change the price of its address, and would only split the cache.
    writer.hidesConstants = user.opcode === "store";
    writer.define(user, true);
  } else if (telling === EXTENSION_USERS) {
    // An extension is free if all of its users absorb it, as they do if it has none.
    writer.addUser(term);
  }
  const { params, lines, declarations, types } = writer;
  const body = lines.length === 1 ? lines[0]! : lines.join("\n");
  const { state } = term.type;
  const known = probes.get(state) ?? probes.set(state, []).get(state)!;
  let probe = (known[subject] ??= new Map()).get(body);
  if (!probe) known[subject].set(body, (probe = { params: params.join(", "), body, subject, declarations, types }));
  return probe;
}
