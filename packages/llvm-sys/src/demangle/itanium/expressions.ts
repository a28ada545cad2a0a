// Expressions, as they stand in template arguments, `decltype` and constraints.
import { BINDS, enclosed, marked, operand, parenthesized, type Piece, plain, textOf } from "./piece.js";
import {
  BINARY_OPERATORS,
  BUILTIN_TYPES,
  CASTS,
  LITERAL_SUFFIXES,
  ON_EXPRESSION,
  ON_TYPE,
  PREFIX_OPERATORS,
} from "./tables.js";
import { TypeReader } from "./types.js";

/** Reads expressions, and with that the whole grammar. */
export class ExpressionReader extends TypeReader {
  protected override expression(): Piece {
    return this.nested(() => {
      if (this.eat("L")) return this.#literal();
      if (this.peek() === "T") return this.parameter();
      if (this.eat("fpT")) return plain("this");
      const parameter = this.match(/f(?:L\d+)?pr?V?K?\d*_/y);
      if (parameter) return plain(`fp${/(\d*)_/.exec(parameter)![1]}`);
      if (this.eat("u")) return this.#call(this.identifier(), () => this.argument());
      const global = this.eat("gs") ? "::" : "";
      if (this.seesDigit() || /^(?:sr|on|dn)/.test(this.peek() + this.peek(1))) return this.#unresolved(global);
      const code = this.take(2);
      return this.#operation(code) ?? this.#keyword(code, global);
    });
  }

  #operation(code: string): Piece | undefined {
    const next = (): Piece => this.expression();
    if (["dt", "pt", "ds", "pm"].includes(code)) {
      const { sign, binds } = BINARY_OPERATORS.get(code) ?? { sign: code === "dt" ? "." : "->", binds: BINDS.postfix };
      return this.make([next(), next()], ([a, b]) => plain(operand(a, binds) + sign + operand(b, binds - 1), binds));
    }
    const binary = BINARY_OPERATORS.get(code);
    if (binary) return this.make([next(), next()], ([a, b]) => infix(a, binary.sign, b, binary.binds));
    const step = { pp: "++", mm: "--" }[code];
    if (step && !this.eat("_"))
      return this.make([next()], ([a]) => plain(operand(a, BINDS.postfix) + step, BINDS.postfix));
    const prefix = step ?? PREFIX_OPERATORS.get(code);
    if (prefix) return this.make([next()], ([a]) => plain(prefix + operand(a, BINDS.postfix), BINDS.unary));
    if (code === "cl") return this.#call(next(), next);
    if (code === "cp") return this.#call(this.join([next()], parenthesized), next);
    if (code === "ix") {
      return this.make([next(), next()], ([a, index]) =>
        plain(`${operand(a, BINDS.primary)}[${enclosed(textOf(index))}]`, BINDS.postfix),
      );
    }
    if (code !== "qu") return undefined;
    return this.make([next(), next(), next()], ([a, b, c]) =>
      plain(`${operand(a, BINDS.orIf)} ? ${textOf(b)} : ${operand(c, BINDS.assignment)}`, BINDS.conditional),
    );
  }

  #call(callee: Piece, read: () => Piece): Piece {
    return this.join([callee, this.list(this.until("E", read))], (a, b) => a + parenthesized(b), BINDS.postfix);
  }

  #keyword(code: string, global: string): Piece {
    const next = (): Piece => this.expression();
    const keyword = ON_TYPE.get(code) ?? ON_EXPRESSION.get(code);
    if (keyword) {
      const subject = ON_TYPE.has(code) ? this.type() : next();
      return this.join([subject], (text) => `${keyword} ${parenthesized(text)}`);
    }
    const cast = CASTS.get(code);
    if (cast)
      return this.join([this.type(), next()], (type, a) => `${cast}<${type}>${parenthesized(a)}`, BINDS.postfix);
    switch (code) {
      case "cv": {
        const before = this.isInConversion;
        this.isInConversion = true;
        const type = this.type();
        this.isInConversion = before;
        const values = this.list(this.eat("_") ? this.until("E", next) : [next()]);
        return this.join([type, values], (a, b) => parenthesized(a) + parenthesized(b), BINDS.cast);
      }
      case "il":
      case "tl": {
        const type = code === "tl" ? this.type() : plain("");
        // LLVM writes an array of characters as a string, by rules that differ between its versions.
        if (type.shape === "array" && type.left === "char") this.fail();
        return this.join([type, this.list(this.until("E", () => this.#initializer()))], (a, b) => `${a}{${b}}`);
      }
      case "nw":
      case "na": {
        const [place, type] = [this.list(this.until("_", next)), this.type()];
        const hasValues = this.eat("pi");
        const values = this.list(this.until("E", () => (hasValues ? next() : this.fail())));
        const word = `${global}new${code === "na" ? "[]" : ""}`;
        const spell = (a: string, b: string, c: string): string =>
          `${word}${a && parenthesized(a)} ${b}${c && parenthesized(c)}`;
        return this.join([place, type, values], spell, BINDS.unary);
      }
      case "dl":
      case "da":
        return this.join([next()], (a) => `${global}delete${code === "da" ? "[]" : ""} ${a}`, BINDS.unary);
      case "sp":
        return this.expand(next());
      case "sZ":
        if (this.peek() === "T") return plain(`sizeof...${parenthesized(this.expand(this.parameter()).left)}`);
        return this.join([next()], (a) => `sizeof... (${a})`);
      case "sP":
        return this.join([this.list(this.until("E", () => this.argument()))], (a) => `sizeof... ${parenthesized(a)}`);
      case "tw":
        return this.join([next()], (a) => `throw ${a}`);
      case "tr":
        return plain("throw");
      case "fl":
      case "fr":
      case "fL":
      case "fR":
        return this.#fold(code);
      case "rq":
      case "rQ": {
        const parameters = code === "rQ" ? this.list(this.until("_", () => this.type())).left : "";
        const requirements = this.until("E", () => ` ${this.#requirement()};`).join("") || this.fail();
        return plain(`requires${parameters && ` (${parameters})`} {${enclosed(requirements)} }`);
      }
      default:
        return this.fail();
    }
  }

  #initializer(): Piece {
    const parts: Piece[] = [];
    for (let code; (code = this.match(/d[ixX]/y));) {
      if (code === "di") parts.push(plain(`.${this.identifier().left}`));
      else if (code === "dx") parts.push(this.join([this.expression()], (index) => `[${index}]`));
      else parts.push(this.join([this.expression(), this.expression()], (from, to) => `[${from} ... ${to}]`));
    }
    if (parts.length === 0) return this.expression();
    const path = this.make(parts, (chosen) => plain(chosen.map(textOf).join("")));
    return this.join([path, this.expression()], (a, b) => `${a} = ${b}`);
  }

  #fold(code: string): Piece {
    const { sign } = BINARY_OPERATORS.get(this.take(2)) ?? this.fail();
    const pack = (): string => parenthesized(this.expand(this.expression()).left);
    const initial = (): string => operand(this.expression(), BINDS.cast);
    const before = code === "fl" ? [] : [code === "fL" ? initial() : pack()];
    const after = code === "fr" ? [] : [code === "fR" ? initial() : pack()];
    return plain(parenthesized([...before, "...", ...after].join(` ${sign} `)));
  }

  #requirement(): string {
    if (this.eat("T")) return `typename ${textOf(this.type())}`;
    if (this.eat("Q")) return `requires ${textOf(this.expression())}`;
    this.expect("X");
    const expression = textOf(this.expression());
    const more = (this.eat("N") ? " noexcept" : "") + (this.eat("R") ? ` -> ${textOf(this.name())}` : "");
    return more ? `{${expression}}${more}` : expression;
  }

  #literal(): Piece {
    const literal = this.#literalValue();
    this.expect("E");
    return literal;
  }

  #literalValue(): Piece {
    if (this.eat("_Z")) return this.encoding();
    if (this.match(/Dn0?/y)) return plain("nullptr");
    if (this.eat("b")) return plain(this.eat("0") ? "false" : this.eat("1") ? "true" : this.fail());
    if (this.peek() === "A") return this.join([this.type()], (type) => `"<${type}>"`);
    if (this.eat("Ul")) {
      const declarator = this.lambda();
      return this.match(/\d*_/y) ? plain(`[]${declarator}{...}`) : this.fail();
    }
    if (this.eat("f")) return plain(`${this.#hexFloat(4)}f`);
    if (this.eat("d")) return plain(this.#hexFloat(8));
    if (this.seesOneOf("eTD")) this.fail();
    const code = this.peek();
    const type = this.type();
    const value = this.match(/n?\d+/y).replace("n", "-") || this.fail();
    if (LITERAL_SUFFIXES.has(code)) return plain(value + LITERAL_SUFFIXES.get(code));
    return BUILTIN_TYPES.has(code) ? plain(`(${type.left})${value}`) : this.join([type], (name) => `(${name})${value}`);
  }

  /** Spells a float or double as C's `%a` does. */
  #hexFloat(size: 4 | 8): string {
    const bytes = Buffer.from(this.take(2 * size), "hex");
    const value = bytes.length < size ? NaN : size === 4 ? bytes.readFloatBE() : bytes.readDoubleBE();
    if (!Number.isFinite(value)) this.fail();
    const double = Buffer.alloc(8);
    double.writeDoubleBE(Math.abs(value));
    const biased = double.readUInt16BE() >> 4;
    const fraction = double.toString("hex").slice(3).replace(/0+$/, "");
    const exponent = value === 0 ? 0 : Math.max(biased, 1) - 1023;
    const sign = bytes[0]! >= 0x80 ? "-" : "";
    return `${sign}0x${biased > 0 ? 1 : 0}${fraction && `.${fraction}`}p${exponent < 0 ? "" : "+"}${exponent}`;
  }

  /** A name that depends on a template parameter, such as `T::value`. */
  #unresolved(global: string): Piece {
    const parts: Piece[] = [];
    if (this.eat("srN")) {
      parts.push(this.withAnyArguments(this.#dependentType()), ...this.until("E", () => this.#simpleName()));
    } else if (this.eat("sr")) {
      if (this.seesDigit()) parts.push(...this.until("E", () => this.#simpleName()));
      else parts.push(this.withAnyArguments(this.#dependentType()));
    }
    if (this.seesDigit()) parts.push(this.#simpleName());
    else if (this.eat("dn")) {
      parts.push(this.join([this.seesDigit() ? this.#simpleName() : this.#dependentType()], (name) => `~${name}`));
    } else {
      this.eat("on");
      parts.push(this.withAnyArguments(this.operatorName()));
    }
    return this.make(parts, (chosen) => plain(global + chosen.map(textOf).join("::")));
  }

  #simpleName(): Piece {
    return this.withAnyArguments(this.identifier());
  }

  #dependentType(): Piece {
    if (this.peek() === "S") return this.substitution();
    const type = this.peek() === "T" ? this.parameter() : this.decltype();
    this.substitutions.push(type);
    return type;
  }
}

function infix(a: Piece, sign: string, b: Piece, binds: number): Piece {
  const [left, right] = binds === BINDS.assignment ? [BINDS.andIf, binds] : [binds, binds - 1];
  const text = `${operand(a, left)}${sign === "," ? "" : " "}${sign} ${operand(b, right)}`;
  return plain(sign === ">" || sign === ">>" ? marked(text) : text, binds);
}
