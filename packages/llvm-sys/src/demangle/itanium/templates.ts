// Template arguments and parameters, and packs of them.
//
// The grammar of the Itanium C++ ABI (section 5.1) refers to itself throughout, so its reader is a chain of classes,
// one a file: templates, names, types and expressions. Each declares as abstract what it needs from a later one.
import { Cursor } from "../cursor.js";
import { listOf, type Piece, plain, settled, textOf } from "./piece.js";

const NOTHING = plain("");

/** Reads templates. */
export abstract class TemplateReader extends Cursor {
  /** What template parameters stand for: the function's own, then those of each lambda that is being read. */
  protected levels: Piece[][] = [];
  /** The level of the lambda whose parameters are being read. One that it did not declare is an `auto`. */
  protected lambdaLevel = -1;
  /** How many parameters of each sort have been given made-up names. */
  protected invented: Record<string, number> = {};
  /** A conversion operator names its template's parameters before the arguments have been read. */
  protected lookahead: "allowed" | "needed" | undefined;
  #isInConstraint = false;

  protected abstract name(): Piece;
  protected abstract type(): Piece;
  protected abstract expression(): Piece;
  protected abstract encoding(): Piece;

  /** Makes a piece from others, and again for each member of the first pack among them. */
  protected make<const Parts extends readonly Piece[]>(parts: Parts, build: (parts: Parts) => Piece): Piece {
    const piece = build(parts);
    this.spend(piece.left.length + piece.right.length);
    const variants = parts
      .find((part) => part.variants)
      ?.variants!.map((_, index) => {
        const chosen = parts.map((part) => (part.variants ? (part.variants[index] ?? NOTHING) : part));
        const variant = build(chosen as readonly Piece[] as Parts);
        this.spend(variant.left.length + variant.right.length + 16 * parts.length);
        return variant;
      });
    return variants ? { ...piece, variants } : piece;
  }

  /** Makes a piece from the texts of others. */
  protected join(parts: readonly Piece[], build: (...texts: string[]) => string, binds?: number): Piece {
    return this.make(parts, (chosen) => plain(build(...chosen.map(textOf)), binds));
  }

  protected list(parts: readonly Piece[]): Piece {
    return this.make(parts, (chosen) => plain(listOf(chosen)));
  }

  protected expand(pattern: Piece): Piece {
    this.spend(pattern.variants?.reduce((sum, { left, right }) => sum + left.length + right.length, 0) ?? 0);
    const members = (pattern.variants ?? [pattern]).map(textOf).join(", ");
    return plain(pattern.variants && !pattern.keepsDots ? members : `${members}...`);
  }

  /** Appends the arguments that come next. If they are the function's own, its parameters stand for them from now on. */
  protected withArguments(template: Piece, areOwn = false): Piece {
    this.expect("I");
    const own: Piece[] = [];
    if (areOwn) this.levels = [own];
    const values: Piece[] = [];
    do {
      const keepsDots = this.seesDeclaration();
      const value = this.argument();
      values.push(value);
      own.push(value.members ? { ...packOf(value.members), keepsDots } : value);
      if (this.eat("Q")) this.constraint();
    } while (!this.eat("E"));
    return this.make([template, this.list(values)], ([name, list]) => ({
      left: `${textOf(name)}<${settled(list.left, "arguments")}>`,
      right: "",
      base: name.base,
    }));
  }

  /** Appends arguments, if any come next. */
  protected withAnyArguments(template: Piece): Piece {
    return this.peek() === "I" ? this.withArguments(template) : template;
  }

  protected argument(): Piece {
    return this.nested(() => {
      if (this.eat("J")) {
        const members = this.until("E", () => this.argument());
        return { ...this.list(members), members };
      }
      if (this.seesDeclaration()) {
        this.declaration([]);
        return this.argument();
      }
      const isWrapped = this.eat("X");
      if (!isWrapped && !this.eat("LZ")) return this.peek() === "L" ? this.expression() : this.type();
      const value = isWrapped ? this.expression() : this.encoding();
      this.expect("E");
      return value;
    });
  }

  protected parameter(): Piece {
    const start = this.at;
    this.expect("T");
    const level = this.eat("L") ? this.#index() : 0;
    const index = this.#index();
    // A constraint can name the parameters of enclosing templates, which a symbol does not keep apart.
    if (this.#isInConstraint) return plain(this.text.slice(start, this.at - 1));
    if (this.lookahead && level === 0) {
      this.lookahead = "needed";
      return NOTHING;
    }
    const known = this.levels[level]?.[index];
    if (known) return known;
    if (level !== this.lambdaLevel || level > this.levels.length) this.fail();
    this.levels[level] ??= [];
    return plain("auto");
  }

  #index(): number {
    const digits = this.match(/\d*/y);
    this.expect("_");
    return digits ? Number(digits) + 1 : 0;
  }

  protected constraint(): Piece {
    const before = this.#isInConstraint;
    this.#isInConstraint = true;
    const constraint = this.expression();
    this.#isInConstraint = before;
    return constraint;
  }

  protected seesDeclaration(): boolean {
    return this.peek() === "T" && this.seesOneOf("yknpt", 1);
  }

  /** Reads the declaration of a template parameter, and adds a made-up name for it to `level`. */
  protected declaration(level: Piece[], dots = ""): string {
    const invent = (sort: string): string => {
      const count = this.invented[sort] ?? 0;
      this.invented[sort] = count + 1;
      const name = `$${sort}${count > 0 ? count - 1 : ""}`;
      level.push(plain(name));
      return dots + name;
    };
    return this.nested(() => {
      if (this.eat("Tp")) return this.declaration(level, `${dots}...`);
      if (this.eat("Ty")) return `typename ${invent("T")}`;
      if (this.eat("Tk")) {
        const before = this.#isInConstraint;
        this.#isInConstraint = true;
        const concept = textOf(this.name());
        this.#isInConstraint = before;
        return `${concept} ${invent("T")}`;
      }
      if (this.eat("Tn")) {
        const name = invent("N");
        const { left, right } = this.type();
        return `${left}${right ? "" : " "}${name}${right}`;
      }
      this.expect("Tt");
      const name = invent("TT");
      const outer = this.levels;
      const inner: Piece[] = [];
      this.levels = [...outer, inner];
      const declarations = this.until("E", () => this.declaration(inner));
      this.levels = outer;
      return `template<${declarations.join(", ")}> typename ${name}`;
    });
  }
}

/** Until it is expanded, a pack reads as its first member. */
function packOf(members: readonly Piece[]): Piece {
  const variants = members.map((member) => ({ ...member, binds: undefined, variants: undefined, members: undefined }));
  return { ...(variants[0] ?? NOTHING), variants };
}
