// Terms for instructions that are not built, checked by the rules that the builders use.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../../ir/value.js";
import type { Operand } from "../../ir/value.js";
import { termOf } from "./built.js";
import type { Moment } from "./past.js";
import type { Term } from "./term.js";

/** An instruction that is not built. */
export interface Operation {
  readonly opcode: llvm.Opcode;
  /** A type stands for some value of that type, and an operation for its result. A call lists only its arguments. */
  readonly operands: readonly (Operand | llvm.Type | Operation)[];
  /** Of the result. A cast, a load and a phi need it, and so does an intrinsic whose arguments do not tell it. */
  readonly type?: llvm.Type;
  /** What a `"call"` calls, such as `"llvm.fmuladd"`. */
  readonly intrinsic?: string;
  readonly predicate?: llvm.IntPredicate | llvm.FloatPredicate;
  readonly mask?: readonly number[];
  readonly alignment?: number;
  readonly fastMath?: "fast" | readonly llvm.FastMathFlag[];
  readonly sourceElementType?: llvm.Type;
  readonly indices?: readonly number[];
}

const MAX_NESTING = 32;

/** The least and the most operands that each opcode takes, and the property that it cannot do without. */
const SHAPES: Partial<Record<string, readonly [number, number, (keyof Operation)?]>> = {
  ...Object.fromEntries(core.BINARY_OPCODES.map((opcode) => [opcode, [2, 2]])),
  ...Object.fromEntries(core.CAST_OPCODES.map((opcode) => [opcode, [1, 1, "type"]])),
  fneg: [1, 1],
  freeze: [1, 1],
  icmp: [2, 2, "predicate"],
  fcmp: [2, 2, "predicate"],
  select: [3, 3],
  extractelement: [2, 2],
  insertelement: [3, 3],
  shufflevector: [2, 2, "mask"],
  extractvalue: [1, 1, "indices"],
  insertvalue: [2, 2, "indices"],
  load: [1, 1, "type"],
  store: [2, 2],
  getelementptr: [1, Infinity, "sourceElementType"],
  phi: [0, Infinity, "type"],
  call: [0, Infinity, "intrinsic"],
};

/** A term that the rules can check too. */
type Planned = Term & core.Operand;

/** @internal Terms for the operations of one question. */
export class Planner {
  readonly #known: Map<Operation, Planned> = new Map();

  constructor(
    readonly editor: Editor,
    readonly present: Moment,
  ) {}

  plan(operation: Operation, depth: number = 0, user?: () => Term): Planned {
    const known = this.#known.get(operation);
    if (known) return known;
    const { state } = this.editor.module;
    const { opcode, operands: given, type: wanted, intrinsic, ...options } = operation ?? {};
    const shape = Object.hasOwn(SHAPES, opcode) ? SHAPES[opcode] : undefined;
    if (!shape) throw core.mismatch("an operation's opcode", `one of ${Object.keys(SHAPES).join(", ")}`, opcode);
    if (depth > MAX_NESTING)
      throw new llvm.UsageError(`operations can nest ${MAX_NESTING} deep. Give a type for a deeper operand.`);
    const [least, most, needed] = shape;
    const operands = core
      .checkList(given, "an operation's operands")
      .map((value) => this.#operand(value, depth, () => term));
    if (operands.length < least || operands.length > most) {
      throw new llvm.UsageError(
        `${opcode} needs ${most > least ? "at least " : ""}${least} operands, but got ${operands.length}.`,
      );
    }
    if (needed && operation[needed] === undefined)
      throw new llvm.UsageError(`the operation ${opcode} needs "${needed}".`);
    let type: llvm.Type =
      wanted === undefined ? state.types.void : core.checkType(wanted, "an operation's type", state);
    let fields: core.Fields = {};
    for (const [name, value] of Object.entries(options))
      if (value !== undefined) fields = core.withField(opcode, type, fields, name, value);
    if (opcode === "call") {
      const { name, type: functionType } = core.resolveIntrinsic(state, intrinsic!, {
        params: operands.map((arg) => arg.type),
        returnType: wanted,
      });
      operands.push({ ...unknown(state.types.ptr), global: { name, isLocal: false, valueType: functionType } });
      fields = { ...fields, functionType };
      type = functionType.returnType;
    } else type = core.resultType({ opcode, type, operands, blocks: [], fields });
    const term: Planned = {
      ...unknown(type),
      opcode,
      operands: () => operands,
      field: (name) => core.fieldValue(fields, name),
      soleUser: () => user?.(),
    };
    this.#known.set(operation, term);
    return term;
  }

  #operand(given: Operation["operands"][number], depth: number, user: () => Term): Planned {
    const { editor } = this;
    if (given instanceof llvm.Type) return unknown(core.checkType(given, "an operand's type", editor.module.state));
    if (typeof given === "object" && given !== null && Array.isArray((given as Operation).operands))
      return this.plan(given as Operation, depth + 1, user);
    const value = editor.shadow(editor.nodeOf(given as Operand));
    const term = termOf(editor, this.present, value.id);
    return Object.create(term, {
      isConstant: { value: value.isConstant },
      constantInteger: { value: () => value.constantInteger() },
      describe: { value: () => value.describe() },
      // Once it is built, the operation is the only user of a value that has none yet.
      soleUser: { value: () => (value.hasUses ? undefined : user()) },
    }) as Planned;
  }
}

function unknown(type: llvm.Type): Planned {
  return {
    identity: {},
    type,
    isConstant: false,
    operands: () => [],
    field: (name) => core.fieldValue({}, name),
    soleUser: () => undefined,
    constantInteger: () => undefined,
    calleeType: () => undefined,
    describe: () => type.describe(),
  };
}
