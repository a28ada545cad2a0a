// Types.
import { NameReader } from "./names.js";
import { arrayOf, parenthesized, type Piece, plain, pointing, referring, textOf } from "./piece.js";
import { BUILTIN_TYPES } from "./tables.js";

const FUNCTION_AHEAD = /(?=r?V?K?(?:F|D[oOwx]))/y;
const ELABORATIONS: Readonly<Record<string, string>> = { s: "struct", u: "union", e: "enum" };

/** Reads types. */
export abstract class TypeReader extends NameReader {
  protected override type(): Piece {
    const code = this.peek() === "D" ? `D${this.peek(1)}` : this.peek();
    const builtin = BUILTIN_TYPES.get(code);
    if (builtin) {
      this.at += code.length;
      return plain(builtin);
    }
    if (this.eat("DF16b")) return plain("std::bfloat16_t");
    if (code === "DF") return plain(`_Float${this.match(/DF\d+_/y).slice(2, -1) || this.fail()}`);
    let type: Piece;
    if (code === "S" && this.peek(1) !== "t") {
      type = this.substitution();
      if (this.peek() !== "I" || this.isInConversion) return type;
      type = this.withArguments(type);
    } else type = this.nested(() => this.#compound(code));
    this.substitutions.push(type);
    return type;
  }

  #compound(code: string): Piece {
    FUNCTION_AHEAD.lastIndex = this.at;
    if (FUNCTION_AHEAD.test(this.text)) return this.#function();
    if ("rVKU".includes(code)) return this.#qualified();
    if (code === "Dt" || code === "DT") return this.decltype();
    if (code === "T") return this.#parameterOrElaborated();
    if (this.seesDigit() || this.seesOneOf("NZSL")) return this.name();
    this.take(code.length);
    switch (code) {
      case "P":
        return this.make([this.type()], ([target]) => pointing(target, "*"));
      case "R":
      case "O":
        return this.make([this.type()], ([target]) => referring(target, code === "R" ? "&" : "&&"));
      case "M":
        return this.make([this.type(), this.type()], ([owner, member]) => pointing(member, `${textOf(owner)}::*`, " "));
      case "A":
        return this.make([this.#size(), this.type()], ([size, element]) => arrayOf(element, textOf(size)));
      case "Dv":
        return this.join([this.#size(), this.type()], (size, element) => `${element} vector[${size}]`);
      case "C":
      case "G":
        return this.join([this.type()], (part) => `${part} ${code === "C" ? "complex" : "imaginary"}`);
      case "Dp":
        return this.expand(this.type());
      case "DB":
      case "DU":
        return this.join([this.#size()], (size) => `${code === "DU" ? "unsigned " : ""}_BitInt(${size})`);
      case "Dk":
      case "DK":
        return this.join([this.name()], (concept) => `${concept} ${code === "Dk" ? "auto" : "decltype(auto)"}`);
      case "u": {
        const name = this.identifier();
        if (!this.eat("I")) return name;
        const applied = this.join([this.type()], (type) => `${name.left}(${type})`);
        this.expect("E");
        return applied;
      }
      default:
        return this.fail();
    }
  }

  #size(): Piece {
    const size = this.seesDigit() || this.peek() === "_" ? plain(this.match(/\d*/y)) : this.expression();
    this.expect("_");
    return size;
  }

  #parameterOrElaborated(): Piece {
    const keyword = ELABORATIONS[this.peek(1)];
    if (keyword) {
      this.at += 2;
      return this.join([this.name()], (name) => `${keyword} ${name}`);
    }
    const parameter = this.parameter();
    if (this.peek() !== "I" || this.isInConversion) return parameter;
    this.substitutions.push(parameter);
    return this.withArguments(parameter);
  }

  #qualified(): Piece {
    if (this.eat("U")) {
      const vendor = this.withAnyArguments(this.identifier());
      if (vendor.left.startsWith("objcproto")) this.fail();
      return this.join([vendor, this.nested(() => this.#qualified())], (qualifier, type) => `${type} ${qualifier}`);
    }
    const qualifiers = this.qualifiers();
    const type = this.type();
    return qualifiers
      ? this.make([type], ([{ left, right, shape }]) => ({ left: left + qualifiers, right, shape }))
      : type;
  }

  #function(): Piece {
    let qualifiers = this.qualifiers();
    const throws = this.#exceptions();
    this.eat("Dx");
    this.expect("F");
    this.eat("Y");
    const result = this.type();
    const parameters: Piece[] = [];
    while (!this.eat("E")) {
      if (this.seesOneOf("RO") && this.peek(1) === "E") qualifiers += this.take() === "R" ? " &" : " &&";
      else if (!this.eat("v")) parameters.push(this.type());
    }
    return this.make([result, this.list(parameters), throws], ([{ left, right }, list, exceptions]) => ({
      left: `${left} `,
      right: parenthesized(list.left) + right + qualifiers + exceptions.left,
      shape: "function",
    }));
  }

  #exceptions(): Piece {
    if (this.eat("Dw")) return this.join([this.list(this.until("E", () => this.type()))], (list) => ` throw(${list})`);
    if (!this.eat("DO")) return plain(this.eat("Do") ? " noexcept" : "");
    const condition = this.expression();
    this.expect("E");
    return this.join([condition], (text) => ` noexcept${parenthesized(text)}`);
  }
}
