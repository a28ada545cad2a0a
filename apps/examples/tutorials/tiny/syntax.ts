// Tiny, step 1: from text to a tree. Every value is a double, and every node knows where it was written.

export interface Position {
  readonly line: number;
  readonly column: number;
}

export type Operator = "+" | "-" | "*" | "/" | "<" | ">" | "<=" | ">=" | "==" | "!=";

export type Expression = Position &
  (
    | { kind: "number"; value: number }
    | { kind: "variable"; name: string }
    | { kind: "call"; name: string; args: Expression[] }
    | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
  );

export type Statement = Position &
  (
    | { kind: "let" | "assign"; name: string; value: Expression }
    | { kind: "return" | "evaluate"; value: Expression }
    | { kind: "if"; condition: Expression; body: Statement[]; otherwise: Statement[] }
    | { kind: "while"; condition: Expression; body: Statement[] }
  );

export interface Definition extends Position {
  readonly name: string;
  readonly params: string[];
  readonly body: Statement[];
}

export interface Program {
  readonly definitions: Definition[];
  /** What stands outside any function. */
  readonly statements: Statement[];
}

/** A mistake in a Tiny program. */
export class TinyError extends Error {
  constructor(at: Position, message: string) {
    super(`${at.line}:${at.column}: ${message}`);
  }
}

interface Token extends Position {
  readonly text: string;
}

const KEYWORDS = ["fn", "let", "return", "if", "else", "while"];
/** From the loosest to the tightest. */
const PRECEDENCE = [
  ["<", ">", "<=", ">=", "==", "!="],
  ["+", "-"],
  ["*", "/"],
];

function tokenize(source: string): Token[] {
  return source.split("\n").flatMap((text, row) =>
    Array.from(text.replace(/#.*/, "").matchAll(/\d+(\.\d+)?|\w+|[<>=!]=|\S/gu), (match) => ({
      text: match[0],
      line: row + 1,
      column: match.index + 1,
    })),
  );
}

export function parse(source: string): Program {
  const tokens = tokenize(source);
  const end: Token = { line: 1, column: 1, ...tokens.at(-1), text: "" };
  let next = 0;

  const peek = (ahead: number = 0): Token => tokens[next + ahead] ?? end;
  const here = (): Position => ({ line: peek().line, column: peek().column });

  function accept(text: string): boolean {
    if (peek().text !== text) return false;
    next++;
    return true;
  }

  function expected(what: string): never {
    throw new TinyError(peek(), `expected ${what}, but found ${peek() === end ? "the end" : `"${peek().text}"`}`);
  }

  function expect(text: string): void {
    if (!accept(text)) expected(`"${text}"`);
  }

  function name(): string {
    if (!/^[a-z_]/i.test(peek().text) || KEYWORDS.includes(peek().text)) expected("a name");
    return tokens[next++]!.text;
  }

  function list<T>(item: () => T): T[] {
    const items: T[] = [];
    expect("(");
    while (!accept(")")) {
      if (items.length > 0) expect(",");
      items.push(item());
    }
    return items;
  }

  function primary(): Expression {
    const at = here();
    if (/^\d/.test(peek().text)) return { ...at, kind: "number", value: Number(tokens[next++]!.text) };
    if (accept("-"))
      return { ...at, kind: "binary", operator: "-", left: { ...at, kind: "number", value: 0 }, right: primary() };
    if (accept("(")) {
      const inner = expression();
      expect(")");
      return inner;
    }
    if (peek(1).text === "(") return { ...at, kind: "call", name: name(), args: list(expression) };
    return { ...at, kind: "variable", name: name() };
  }

  function expression(level: number = 0): Expression {
    const operators = PRECEDENCE[level];
    if (!operators) return primary();
    let left = expression(level + 1);
    while (operators.includes(peek().text)) {
      left = {
        ...here(),
        kind: "binary",
        operator: tokens[next++]!.text as Operator,
        left,
        right: expression(level + 1),
      };
    }
    return left;
  }

  function block(): Statement[] {
    const statements: Statement[] = [];
    expect("{");
    while (!accept("}")) statements.push(peek() === end ? expected('"}"') : statement());
    return statements;
  }

  function statement(): Statement {
    const at = here();
    if (accept("while")) return { ...at, kind: "while", condition: expression(), body: block() };
    if (accept("if"))
      return { ...at, kind: "if", condition: expression(), body: block(), otherwise: accept("else") ? block() : [] };
    let result: Statement;
    if (peek().text === "let" || peek(1).text === "=") {
      const kind = accept("let") ? "let" : "assign";
      const target = name();
      expect("=");
      result = { ...at, kind, name: target, value: expression() };
    } else {
      result = { ...at, kind: accept("return") ? "return" : "evaluate", value: expression() };
    }
    if (peek() !== end && peek().text !== "}") expect(";");
    return result;
  }

  const program: Program = { definitions: [], statements: [] };
  while (peek() !== end) {
    const at = here();
    if (accept("fn")) program.definitions.push({ ...at, name: name(), params: list(name), body: block() });
    else program.statements.push(statement());
  }
  return program;
}
