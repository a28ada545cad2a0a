// The names of functions, variables and classes.
import { named, parenthesized, type Piece, plain, settled, textOf } from "./piece.js";
import { BINARY_OPERATORS, OF_NAME, OF_TYPE, OTHER_OPERATORS, PREFIX_OPERATORS, STANDARD_NAMES } from "./tables.js";
import { TemplateReader } from "./templates.js";

/** What a function's name says about the signature that follows it. */
interface Signature {
  isTemplate: boolean;
  /** A constructor, destructor or conversion. */
  hasNoResult: boolean;
  hasExplicitThis: boolean;
  qualifiers: string;
  /** The template's arguments, once a first reading has found them for a conversion operator. */
  ahead?: Piece[][] | "needed";
}

const STD = plain("std");
const STREAM = "char, std::char_traits<char>";

/** Reads names. */
export abstract class NameReader extends TemplateReader {
  /** What `S_`, `S0_` and so on stand for. */
  protected readonly substitutions: Piece[] = [];
  /** In a conversion operator's type, arguments after a parameter belong to the operator. */
  protected isInConversion = false;

  /** Reads all that follows the `_Z`. */
  symbol(): string {
    const name = textOf(this.encoding());
    return this.peek() ? this.fail() : settled(name, "symbol");
  }

  protected override encoding(): Piece {
    const outer = this.levels;
    this.levels = [];
    const piece = this.nested(() => (this.seesOneOf("GT") ? plain(this.#special()) : this.#entity()));
    this.levels = outer;
    return piece;
  }

  #entity(): Piece {
    const [start, known, invented] = [this.at, this.substitutions.length, { ...this.invented }];
    const signature: Signature = { isTemplate: false, hasNoResult: false, hasExplicitThis: false, qualifiers: "" };
    let name = this.name(signature);
    if (signature.ahead === "needed") {
      [signature.ahead, this.levels] = [this.levels, []];
      [this.at, this.substitutions.length, this.invented] = [start, known, invented];
      name = this.name(signature);
    }
    const isAtEnd = (): boolean => !this.peek() || this.seesOneOf("E_");
    if (isAtEnd()) return name;

    const conditions = this.eat("Ua9enable_ifI") ? this.until("E", () => this.argument()) : undefined;
    const result = signature.isTemplate && !signature.hasNoResult ? this.type() : plain("");
    const parameters: Piece[] = [];
    if (!this.eat("v")) {
      do parameters.push(this.type());
      while (!isAtEnd() && this.peek() !== "Q");
    }
    let tail = signature.qualifiers;
    if (conditions) tail += ` [enable_if:${this.list(conditions).left}]`;
    if (this.eat("Q")) tail += ` requires ${textOf(this.constraint())}`;
    return this.make([result, name, this.list(parameters)], ([{ left, right }, called, list]) => {
      const inside = parenthesized((signature.hasExplicitThis ? "this " : "") + list.left);
      return plain(`${left}${left && !right ? " " : ""}${textOf(called)}${inside}${right}${tail}`);
    });
  }

  #special(): string {
    const code = this.take(2);
    if (OF_TYPE.has(code)) return `${OF_TYPE.get(code)} ${textOf(this.type())}`;
    if (OF_NAME.has(code)) return `${OF_NAME.get(code)} ${textOf(this.name())}`;
    if (code === "TA") return `template parameter object for ${textOf(this.argument())}`;
    if (code === "GR") {
      const name = textOf(this.name());
      this.match(/[\dA-Z]*_/y);
      return `reference temporary for ${name}`;
    }
    if (code === "TC") {
      const whole = textOf(this.type());
      if (!this.match(/n?\d+_/y)) this.fail();
      return `construction vtable for ${textOf(this.type())}-in-${whole}`;
    }
    if (code !== "Tc") this.at--;
    const offsets = code === "Tc" ? /(?:(?:h|vn?\d+_)n?\d+_){2}/y : /(?:h|vn?\d+_)n?\d+_/y;
    const sort = { Tc: "covariant return", Tv: "virtual", Th: "non-virtual" }[code];
    return sort && this.match(offsets) ? `${sort} thunk to ${textOf(this.encoding())}` : this.fail();
  }

  /** `signature` is given for the name of the symbol itself, and not for names in its types. */
  protected override name(signature?: Signature): Piece {
    if (this.eat("N")) return this.#nestedName(signature);
    if (this.eat("Z")) return this.nested(() => this.#localName(signature));
    const isSubstitution = this.peek() === "S" && this.peek(1) !== "t";
    const name = isSubstitution ? this.substitution() : this.#unqualified(this.eat("St") ? STD : undefined, signature);
    if (this.peek() !== "I") return isSubstitution ? this.fail() : name;
    if (!isSubstitution) this.substitutions.push(name);
    if (signature) signature.isTemplate = true;
    return this.withArguments(name, signature !== undefined);
  }

  #nestedName(signature: Signature | undefined): Piece {
    const hasExplicitThis = this.eat("H");
    const qualifiers = hasExplicitThis ? "" : this.qualifiers() + (this.eat("O") ? " &&" : this.eat("R") ? " &" : "");
    if (signature) Object.assign(signature, { hasExplicitThis, qualifiers });
    let name: Piece | undefined;
    let isTemplate = false;
    let isNew = false;
    while (!this.eat("E")) {
      // Each prefix can be referred to later, but the whole is left to whoever reads it.
      if (isNew) this.substitutions.push(name!);
      const hasArguments = this.peek() === "I";
      isNew = this.peek() !== "S";
      if (hasArguments) name = name && !isTemplate ? this.withArguments(name, signature !== undefined) : this.fail();
      else if (this.seesOneOf("ST") || (this.peek() === "D" && this.seesOneOf("tT", 1))) {
        if (name) this.fail();
        if (this.peek() === "S") name = this.eat("St") ? STD : this.substitution();
        else name = this.peek() === "T" ? this.parameter() : this.decltype();
      } else name = this.#unqualified(name, signature);
      isTemplate = hasArguments;
      if (isNew) this.eat("M");
    }
    if (signature) signature.isTemplate = isTemplate;
    return name && isNew ? name : this.fail();
  }

  #localName(signature: Signature | undefined): Piece {
    const owner = this.encoding();
    this.expect("E");
    const outer = this.levels;
    this.levels = [];
    const isInDefault = this.match(/d\d*_/y) !== "";
    const entity = !isInDefault && this.eat("s") ? plain("string literal") : this.name(signature);
    if (!isInDefault) this.match(/_\d|__\d*_|\d+$/y);
    if (!signature) this.levels = outer;
    return this.join([owner, entity], (first, second) => `${first}::${second}`);
  }

  #unqualified(scope: Piece | undefined, signature: Signature | undefined): Piece {
    const friend = scope && this.eat("F") ? "friend " : "";
    this.eat("L");
    let name: Piece;
    if (this.seesDigit()) name = this.identifier();
    else if (this.peek() === "U") name = this.#unnamed(signature);
    else if (this.eat("DC")) name = plain(`[${this.until("E", () => this.identifier().left).join(", ")}]`);
    else if (this.seesOneOf("CD")) {
      const code = this.match(/CI?[1-5]|D[01245]/y);
      if (!code || !scope) this.fail();
      if (code.startsWith("CI")) this.name(signature);
      if (signature) signature.hasNoResult = true;
      scope = spelledOut(scope);
      name = plain((code.startsWith("D") ? "~" : "") + (scope.base ?? ""));
    } else name = this.operatorName(signature);
    name = this.#tagged(name);
    if (!scope) return name;
    return this.make([scope, name], ([outer, inner]) => named(`${textOf(outer)}::${friend}${inner.left}`, inner.base));
  }

  #tagged(name: Piece): Piece {
    while (this.eat("B")) name = { ...name, left: `${name.left}[abi:${this.identifier().left}]` };
    return name;
  }

  #unnamed(signature: Signature | undefined): Piece {
    if (signature) this.levels = [];
    const sort = this.take(2);
    const declarator = sort === "Ul" ? this.lambda() : sort === "Ut" ? "" : this.fail();
    const count = this.match(/\d*/y);
    this.expect("_");
    return plain(`'${sort === "Ul" ? "lambda" : "unnamed"}${count}'${declarator}`);
  }

  /** Reads a lambda's template parameters, constraints and parameters. */
  protected lambda(): string {
    const [outer, outerLevel] = [this.levels, this.lambdaLevel];
    const own: Piece[] = [];
    this.lambdaLevel = outer.length;
    this.levels = this.seesDeclaration() ? [...outer, own] : [...outer];
    const declarations: string[] = [];
    while (this.seesDeclaration()) declarations.push(this.declaration(own));
    let text = declarations.length > 0 ? `<${declarations.join(", ")}>` : "";
    if (this.eat("Q")) text += ` requires ${textOf(this.constraint())} `;
    const parameters: Piece[] = [];
    if (!this.eat("v")) {
      do parameters.push(this.type());
      while (!this.seesOneOf("EQ"));
    }
    text += parenthesized(this.list(parameters).left);
    if (this.eat("Q")) text += ` requires ${textOf(this.constraint())}`;
    this.expect("E");
    [this.levels, this.lambdaLevel] = [outer, outerLevel];
    return text;
  }

  protected operatorName(signature?: Signature): Piece {
    if (this.match(/v\d/y)) return plain(`operator ${this.identifier().left}`);
    const code = this.take(2);
    if (code === "li") return plain(`operator"" ${this.identifier().left}`);
    if (code === "cv") return this.join([this.#conversionTarget(signature)], (type) => `operator ${type}`);
    const sign = PREFIX_OPERATORS.get(code) ?? BINARY_OPERATORS.get(code)?.sign ?? OTHER_OPERATORS.get(code);
    return sign && code !== "ds" ? plain(`operator${sign}`) : this.fail();
  }

  #conversionTarget(signature: Signature | undefined): Piece {
    const before = [this.isInConversion, this.lookahead, this.levels] as const;
    this.isInConversion = true;
    if (Array.isArray(signature?.ahead)) this.levels = signature.ahead;
    else if (signature) this.lookahead = "allowed";
    const type = this.type();
    if (signature) signature.hasNoResult = true;
    if (signature && this.lookahead === "needed") signature.ahead = "needed";
    [this.isInConversion, this.lookahead, this.levels] = before;
    return type;
  }

  protected seesDigit(): boolean {
    return this.seesOneOf("0123456789");
  }

  protected identifier(): Piece {
    const text = this.take(Number(this.match(/[1-9]\d*/y)) || this.fail());
    const name = text.startsWith("_GLOBAL__N") ? "(anonymous namespace)" : text;
    return named(name, name);
  }

  protected qualifiers(): string {
    const [isRestrict, isVolatile, isConst] = [this.eat("r"), this.eat("V"), this.eat("K")];
    return (isConst ? " const" : "") + (isVolatile ? " volatile" : "") + (isRestrict ? " restrict" : "");
  }

  protected decltype(): Piece {
    if (!this.match(/D[tT]/y)) this.fail();
    const type = this.join([this.expression()], (text) => `decltype${parenthesized(text)}`);
    this.expect("E");
    return type;
  }

  protected substitution(): Piece {
    this.expect("S");
    const standard = STANDARD_NAMES.get(this.peek());
    if (standard) {
      this.at++;
      const name = named(`std::${standard}`, standard);
      const tagged = this.#tagged(name);
      if (tagged !== name) this.substitutions.push(tagged);
      return tagged;
    }
    const digits = this.match(/[\dA-Z]*/y);
    this.expect("_");
    return this.substitutions[digits ? parseInt(digits, 36) + 1 : 0] ?? this.fail();
  }
}

/** A constructor is named after the template, so `std::string` and the streams lose their short names. */
function spelledOut(scope: Piece): Piece {
  if (scope.left.length > "std::iostream".length || !/^std::(?:string|[io]stream|iostream)$/.test(scope.left))
    return scope;
  const base = `basic_${scope.base}`;
  return named(`std::${base}<${STREAM}${scope.base === "string" ? ", std::allocator<char>" : ""}>`, base);
}
