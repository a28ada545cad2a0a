// Rust's two schemes: the legacy one, which looks like a C++ name that ends in a hash, and v0 (RFC 2603).
import { Cursor } from "./cursor.js";

const LEGACY = /^ZN(\d.*)17h[\da-f]{16}E(\..*)?$/;
const ESCAPES: Readonly<Record<string, string>> = {
  SP: "@",
  BP: "*",
  RF: "&",
  LT: "<",
  GT: ">",
  LP: "(",
  RP: ")",
  C: ",",
};

/** The path of a legacy symbol, without its hash; undefined for any other symbol. */
export function demangleLegacyRust(symbol: string): string | undefined {
  const [, body, suffix = ""] = LEGACY.exec(symbol) ?? [];
  if (body === undefined) return undefined;
  const parts: string[] = [];
  for (let rest = body; rest !== "";) {
    const digits = /^[1-9]\d*/.exec(rest)?.[0];
    const end = (digits?.length ?? 0) + Number(digits);
    if (!digits || end > rest.length) return undefined;
    parts.push(rest.slice(digits.length, end).replace(/^_\$/, "$"));
    rest = rest.slice(end);
  }
  const path = parts
    .join("::")
    .replace(/\.\.|\$(?:u([\da-f]{2,5})|([A-Z]+))\$/g, (whole, hex?: string, code?: string) => {
      if (hex) return String.fromCodePoint(parseInt(hex, 16));
      return code ? (ESCAPES[code] ?? whole) : "::";
    });
  return path + suffix.replace(/\.llvm\.[\dA-F]+$/, "");
}

// prettier-ignore
const BASIC_TYPES: Readonly<Record<string, string>> = {
  a: "i8", b: "bool", c: "char", d: "f64", e: "str", f: "f32", h: "u8", i: "isize", j: "usize", l: "i32", m: "u32",
  n: "i128", o: "u128", p: "_", s: "i16", t: "u16", u: "()", v: "...", x: "i64", y: "u64", z: "!",
};
const BASE_62 = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CHARACTERS: Readonly<Record<number, string>> = { 9: "\\t", 10: "\\n", 13: "\\r", 39: "\\'", 92: "\\\\" };

/** Reads what follows the `_R` of a v0 symbol. */
export class RustReader extends Cursor {
  /** How many lifetimes the enclosing `for<…>` have bound. */
  #bound = 0;

  symbol(): string {
    const name = this.#path("::");
    // The crate that instantiated it is not shown.
    if (this.peek()) this.#path("");
    return this.peek() ? this.fail() : name;
  }

  #rule(read: () => string): string {
    const text = this.nested(read);
    this.spend(text.length);
    return text;
  }

  /** `turbofish` goes before generic arguments: "::" in a value, and nothing in a type. */
  #path(turbofish: string): string {
    return this.#rule(() => {
      const tag = this.take();
      if (tag === "B") return this.#earlier(() => this.#path(turbofish));
      if (tag === "I")
        return `${this.#path(turbofish)}${turbofish}<${this.until("E", () => this.#argument()).join(", ")}>`;
      if (tag === "N") return this.#member(this.take(), this.#path(turbofish));
      if (tag !== "Y") this.#counted("s");
      if (tag === "C") return this.#identifier();
      if (tag === "M" || tag === "X") this.#path("");
      else if (tag !== "Y") this.fail();
      return tag === "M" ? `<${this.#type()}>` : `<${this.#type()} as ${this.#path("")}>`;
    });
  }

  #member(namespace: string, parent: string): string {
    const index = this.#counted("s");
    const name = this.#identifier();
    if (/[a-z]/.test(namespace)) return name ? `${parent}::${name}` : parent;
    if (!/[A-Z]/.test(namespace)) this.fail();
    return `${parent}::{${{ C: "closure", S: "shim" }[namespace] ?? namespace}${name && `:${name}`}#${index}}`;
  }

  #argument(): string {
    if (this.eat("L")) return this.#lifetime(this.#number());
    return this.eat("K") ? this.#constant() : this.#type();
  }

  #type(): string {
    return this.#rule(() => {
      if (this.seesOneOf("CMXYNI")) return this.#path("");
      const tag = this.take();
      switch (tag) {
        case "A":
          return `[${this.#type()}; ${this.#constant()}]`;
        case "S":
          return `[${this.#type()}]`;
        case "T": {
          const members = this.until("E", () => this.#type());
          return `(${members.join(", ")}${members.length === 1 ? "," : ""})`;
        }
        case "R":
        case "Q": {
          const index = this.eat("L") ? this.#number() : 0;
          return `&${index ? `${this.#lifetime(index)} ` : ""}${tag === "Q" ? "mut " : ""}${this.#type()}`;
        }
        case "P":
          return `*const ${this.#type()}`;
        case "O":
          return `*mut ${this.#type()}`;
        case "F":
          return this.#binding(() => this.#signature());
        case "D": {
          const traits = this.#binding(() => this.until("E", () => this.#trait()).join(" + "));
          this.expect("L");
          const index = this.#number();
          return `dyn ${traits}${index ? ` + ${this.#lifetime(index)}` : ""}`;
        }
        case "B":
          return this.#earlier(() => this.#type());
        default:
          return BASIC_TYPES[tag] ?? this.fail();
      }
    });
  }

  #signature(): string {
    const unsafe = this.eat("U") ? "unsafe " : "";
    const abi = this.eat("K") ? `extern "${this.eat("C") ? "C" : this.#identifier().replaceAll("_", "-")}" ` : "";
    const parameters = this.until("E", () => this.#type()).join(", ");
    return `${unsafe}${abi}fn(${parameters})${this.eat("u") ? "" : ` -> ${this.#type()}`}`;
  }

  #trait(): string {
    let trait = this.#path("");
    while (this.eat("p")) {
      const open = trait.endsWith(">") ? `${trait.slice(0, -1)}, ` : `${trait}<`;
      trait = `${open}${this.#identifier()} = ${this.#type()}>`;
    }
    return trait;
  }

  #binding(read: () => string): string {
    const count = this.#counted("G");
    if (count > this.text.length) this.fail();
    this.#bound += count;
    const names = Array.from({ length: count }, (_, index) => this.#lifetime(count - index));
    const text = (count > 0 ? `for<${names.join(", ")}> ` : "") + read();
    this.#bound -= count;
    return text;
  }

  /** Lifetimes count outwards from the innermost one, and 0 is an erased one. */
  #lifetime(index: number): string {
    const depth = this.#bound - index;
    if (index === 0) return "'_";
    if (depth < 0) this.fail();
    return depth < 26 ? `'${BASE_62[10 + depth]}` : `'z${depth - 25}`;
  }

  #constant(): string {
    const tag = this.take();
    if (tag === "p") return "_";
    if (tag === "B") return this.#rule(() => this.#earlier(() => this.#constant()));
    const sign = this.eat("n") ? "-" : "";
    const hex = this.match(/0|[\da-f]+/y) || this.fail();
    this.expect("_");
    const value = BigInt(`0x${hex}`);
    if ("ahijlmnostxy".includes(tag)) return sign + (hex.length > 16 ? `0x${hex}` : value);
    if (tag === "b" && !sign && value < 2) return String(value === 1n);
    if (tag !== "c" || sign || hex.length > 6) this.fail();
    const code = Number(value);
    return `'${CHARACTERS[code] ?? (code >= 32 && code < 127 ? String.fromCharCode(code) : `\\u{${hex}}`)}'`;
  }

  /** Follows a back reference. */
  #earlier(read: () => string): string {
    const from = this.at - 1;
    const target = this.#number();
    const next = this.at;
    this.at = target < from ? target : this.fail();
    const text = read();
    this.at = next;
    return text;
  }

  #number(): number {
    const digits = this.match(/[\da-zA-Z]*/y);
    this.expect("_");
    let value = 0;
    for (const digit of digits) value = value * 62 + BASE_62.indexOf(digit);
    return digits ? value + 1 : 0;
  }

  /** A number that is 0 where its tag is absent. */
  #counted(tag: string): number {
    return this.eat(tag) ? this.#number() + 1 : 0;
  }

  #identifier(): string {
    const isEncoded = this.eat("u");
    const length = Number(this.match(/0|\d+/y) || this.fail());
    this.eat("_");
    const name = this.take(length);
    if (/\W/.test(name)) this.fail();
    return isEncoded ? this.#punycode(name) : name;
  }

  /** RFC 3492, with "_" in place of "-". Node's own decoder is for host names, and folds case. */
  #punycode(name: string): string {
    const split = name.lastIndexOf("_");
    const characters = name.slice(0, Math.max(split, 0)).split("");
    let [at, code, index, bias, damping] = [split + 1, 128, 0, 72, 700];
    while (at < name.length) {
      let delta = 0;
      for (let weight = 1, k = 36; ; k += 36) {
        const digit = "abcdefghijklmnopqrstuvwxyz0123456789".indexOf(name[at++] ?? "-");
        const threshold = Math.min(Math.max(k - bias, 1), 26);
        delta += digit * weight;
        if (digit < 0 || delta > 2 ** 32) this.fail();
        if (digit < threshold) break;
        weight *= 36 - threshold;
      }
      const slots = characters.length + 1;
      code += Math.floor((index + delta) / slots);
      index = (index + delta) % slots;
      if (code > 0x10ffff) this.fail();
      this.spend(slots);
      characters.splice(index++, 0, String.fromCodePoint(code));
      delta = Math.floor(delta / damping);
      delta += Math.floor(delta / slots);
      for (bias = 0, damping = 2; delta > 455; bias += 36) delta = Math.floor(delta / 35);
      bias += Math.floor((36 * delta) / (delta + 38));
    }
    return characters.join("");
  }
}
