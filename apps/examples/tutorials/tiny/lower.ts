// Tiny, step 2: from the tree to IR, with the debug info that leads from the IR back to the text.
import { basename, dirname, resolve } from "node:path";
import * as llvm from "@llvm-ts/llvm-core";
import { type Definition, type Expression, type Position, type Statement, TinyError } from "./syntax.js";

const ARITHMETIC = { "+": "fadd", "-": "fsub", "*": "fmul", "/": "fdiv" } as const;
const COMPARISONS = { "<": "olt", ">": "ogt", "<=": "ole", ">=": "oge", "==": "oeq", "!=": "une" } as const;

/** The number of parameters of each function that can be called. */
export type Arities = ReadonlyMap<string, number>;

/** The variables that can be seen at some point, and what a debugger calls that region. */
interface Scope {
  readonly slots: Map<string, llvm.AllocaInst>;
  readonly debug: llvm.DILocalScope;
}

/** Adds Tiny functions to a module. */
export class Lowering {
  readonly #double: llvm.Type;
  readonly #debug: llvm.DebugInfo;
  readonly #number: llvm.DIType;

  constructor(
    private readonly module: llvm.Module,
    private readonly arities: Arities,
    path: string,
  ) {
    this.#double = module.context.types.double;
    this.#debug = module.debugInfo();
    this.#debug.compileUnit(this.#debug.file(basename(path), { directory: dirname(resolve(path)) }), {
      producer: "tiny",
    });
    this.#number = this.#debug.basicType("number", 64, "DW_ATE_float");
  }

  /** The function of that name in this module, which is declared if it is new. */
  declare(name: string, arity: number): llvm.Function {
    const params = Array.from({ length: arity }, () => this.#double);
    const fn = this.module.functions.getOrAdd(name, llvm.FunctionType.get(this.#double, params));
    // LLVM would otherwise take a Tiny function called sqrt for the one in libm.
    fn.attributes.add("nobuiltin");
    return fn;
  }

  define({ name, params, body, line }: Definition): llvm.Function {
    const fn = this.declare(name, params.length);
    const type = this.#debug.subroutineType(
      this.#number,
      params.map(() => this.#number),
    );
    const subprogram = this.#debug.subprogram(fn, { line, type });
    const builder = llvm.Builder.atEnd(fn.blocks.add("entry"));
    const scope: Scope = { slots: new Map(), debug: subprogram };
    // These stores get no location, which makes them the prologue that a breakpoint on the function skips.
    params.forEach((param, index) => {
      const variable = this.#debug.parameter(subprogram, index + 1, param, this.#number, { line });
      this.#bind(builder, scope, variable, fn.params.get(index));
    });
    this.#statements(builder, scope, body);
    builder.ret(this.#constant(0));
    return fn;
  }

  #constant(value: number): llvm.Constant {
    return llvm.ConstantFP.get(this.#double, value);
  }

  /** Gives a variable a stack slot. Passes turn the slots of the entry block into registers. */
  #bind(builder: llvm.Builder, scope: Scope, variable: llvm.DILocalVariable, value: llvm.Value): void {
    const entry = builder.block.parent.blocks.get(0);
    const first = entry.instructions.at(0);
    const top = first ? llvm.Builder.before(first) : llvm.Builder.atEnd(entry);
    top.debugLocation = undefined;
    const slot = top.alloca(this.#double, { name: variable.name });
    builder.store(value, slot);
    this.#debug.declare(builder, variable, slot);
    scope.slots.set(variable.name, slot);
  }

  #slot(scope: Scope, node: Position & { name: string }): llvm.AllocaInst {
    const slot = scope.slots.get(node.name);
    if (!slot) throw new TinyError(node, `there is no variable ${node.name}`);
    return slot;
  }

  /** What is built from now on belongs to this place in the text. */
  #locate(builder: llvm.Builder, scope: Scope, { line, column }: Position): void {
    builder.debugLocation = llvm.DILocation.at(scope.debug, line, column);
  }

  #statements(builder: llvm.Builder, scope: Scope, statements: readonly Statement[]): void {
    for (const statement of statements) this.#statement(builder, scope, statement);
  }

  /** Fills `block` with statements in a scope of their own, and goes on to `next`. */
  #branch(
    builder: llvm.Builder,
    outer: Scope,
    at: Position,
    statements: readonly Statement[],
    block: llvm.BasicBlock,
    next: llvm.BasicBlock,
  ): void {
    const debug = this.#debug.lexicalBlock(outer.debug, { line: at.line, column: at.column });
    builder.positionAtEnd(block);
    this.#statements(builder, { slots: new Map(outer.slots), debug }, statements);
    this.#locate(builder, outer, at);
    builder.br(next);
  }

  #statement(builder: llvm.Builder, scope: Scope, statement: Statement): void {
    const { blocks } = builder.block.parent;
    this.#locate(builder, scope, statement);
    if (statement.kind === "if") {
      const [then, otherwise, done] = [blocks.add("then"), blocks.add("else"), blocks.add("done")];
      builder.condBr(this.#condition(builder, scope, statement.condition), then, otherwise);
      this.#branch(builder, scope, statement, statement.body, then, done);
      this.#branch(builder, scope, statement, statement.otherwise, otherwise, done);
      builder.positionAtEnd(done);
    } else if (statement.kind === "while") {
      const [test, loop, done] = [blocks.add("test"), blocks.add("loop"), blocks.add("done")];
      builder.br(test);
      builder.positionAtEnd(test);
      builder.condBr(this.#condition(builder, scope, statement.condition), loop, done);
      this.#branch(builder, scope, statement, statement.body, loop, test);
      builder.positionAtEnd(done);
    } else {
      const value = this.#expression(builder, scope, statement.value);
      this.#locate(builder, scope, statement);
      if (statement.kind === "let") {
        this.#bind(
          builder,
          scope,
          this.#debug.localVariable(scope.debug, statement.name, this.#number, { line: statement.line }),
          value,
        );
      } else if (statement.kind === "assign") {
        builder.store(value, this.#slot(scope, statement));
      } else if (statement.kind === "return") {
        builder.ret(value);
        // Whatever follows a return goes to a block that nothing reaches.
        builder.positionAtEnd(blocks.add("unreached"));
      }
    }
  }

  #condition(builder: llvm.Builder, scope: Scope, expression: Expression): llvm.Value {
    return builder.fcmp("une", this.#expression(builder, scope, expression), this.#constant(0));
  }

  #expression(builder: llvm.Builder, scope: Scope, expression: Expression): llvm.Value {
    switch (expression.kind) {
      case "number":
        return this.#constant(expression.value);
      case "variable":
        this.#locate(builder, scope, expression);
        return builder.load(this.#double, this.#slot(scope, expression));
      case "call": {
        const { name, args } = expression;
        const arity = this.arities.get(name);
        if (arity !== args.length)
          throw new TinyError(
            expression,
            arity === undefined ? `there is no function ${name}` : `${name} takes ${arity}, not ${args.length}`,
          );
        const values = args.map((arg) => this.#expression(builder, scope, arg));
        this.#locate(builder, scope, expression);
        return builder.call(this.declare(name, arity), values);
      }
      case "binary": {
        const { operator } = expression;
        const left = this.#expression(builder, scope, expression.left);
        const right = this.#expression(builder, scope, expression.right);
        this.#locate(builder, scope, expression);
        if (operator === "+" || operator === "-" || operator === "*" || operator === "/")
          return builder.binary(ARITHMETIC[operator], left, right);
        return builder.cast("uitofp", builder.fcmp(COMPARISONS[operator], left, right), this.#double);
      }
    }
  }
}
