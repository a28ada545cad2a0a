// Known bits, sign bits and ranges. Each question looks at a bounded number of values, and nothing is kept between
// questions: so an answer follows every edit, and no order of asking changes it.
import type { IntPredicate } from "@llvm-ts/llvm-core";
import { checkChoice, inversePredicate, mismatch, swappedPredicate } from "@llvm-ts/llvm-core/internal";
import { BasicBlock } from "../../ir/basic-block.js";
import { Constant, ConstantPointerNull } from "../../ir/constants.js";
import { Instruction } from "../../ir/instruction.js";
import {
  type BinaryOperator,
  BranchInst,
  CallInst,
  GetElementPtrInst,
  ICmpInst,
  PHINode,
} from "../../ir/instructions/index.js";
import { Value } from "../../ir/value.js";
import { checkShadow, sameSandbox } from "../access.js";
import { dominatorTree } from "../dominators.js";
import { declaredFacts } from "./declared.js";
import { both, either, exactly, facts, type Facts, ones, signBitsOf, trailingOnes, unknown } from "./facts.js";
import { BINARY, comparison, constraint, UNARY, type Wraps } from "./operations.js";

const MAX_DEPTH = 12;
/** The most instructions that one question evaluates. */
const MAX_STEPS = 300;
const MAX_DOMINATORS = 32;
/** How often a guess about a phi is weakened before it is given up. */
const MAX_GUESSES = 4;

/** Comparisons that are true at some place, by the value on their left. */
type Guards = Map<Value, [predicate: IntPredicate, other: Value][]>;

function guardsAt(block: BasicBlock): Guards {
  const tree = dominatorTree(block.parent);
  const guards: Guards = new Map();
  const note = (test: Value, isTrue: boolean, depth: number): void => {
    if (test instanceof ICmpInst) {
      const predicate = isTrue ? test.predicate : inversePredicate("icmp", test.predicate);
      guards.set(test.lhs, [...(guards.get(test.lhs) ?? []), [predicate, test.rhs]]);
      guards.set(test.rhs, [...(guards.get(test.rhs) ?? []), [swappedPredicate(predicate), test.lhs]]);
    } else if (test instanceof Instruction && test.opcode === (isTrue ? "and" : "or") && depth < 3)
      for (const operand of test.operands) note(operand, isTrue, depth + 1);
  };
  let below: BasicBlock | undefined = block;
  for (let count = 0; below && count < MAX_DOMINATORS; count++, below = tree.immediateDominator(below)) {
    const jump = below.hasNUses(1) && below.predecessors.at(0)?.terminator;
    if (jump instanceof BranchInst && jump.condition) note(jump.condition, jump.successors.get(0) === below, 0);
  }
  return guards;
}

function widthOf({ type, sandbox }: Value): number {
  const { scalarType } = type;
  return scalarType.isPointer()
    ? 8 * sandbox.module.llvm.dataLayout.pointerSize(scalarType.addressSpace)
    : type.scalarSizeInBits;
}

/** A weaker guess than both, such that few rounds reach the weakest: what has moved at all is given up. */
function widen(guess: Facts, seen: Facts): Facts {
  const lost = (guess.zero & ~seen.zero) | (guess.one & ~seen.one);
  const kept = ones(trailingOnes(ones(guess.width) & ~lost));
  return facts(guess.width, {
    zero: guess.zero & kept,
    one: guess.one & kept,
    ...(seen.umin >= guess.umin && { umin: guess.umin }),
    ...(seen.umax <= guess.umax && { umax: guess.umax }),
    ...(seen.smin >= guess.smin && { smin: guess.smin }),
    ...(seen.smax <= guess.smax && { smax: guess.smax }),
  });
}

function implies(strong: Facts, weak: Facts): boolean {
  const joined = either(strong, weak);
  return (["zero", "one", "umin", "umax", "smin", "smax"] as const).every((key) => joined[key] === weak[key]);
}

class Question {
  readonly #known: Map<Value, Facts> = new Map();

  /** `guesses` hold for phis in every iteration. Guards are about the present one, so they stop at a phi. */
  constructor(
    private readonly budget: { steps: number },
    private readonly guesses: ReadonlyMap<Value, Facts>,
    private readonly guards?: Guards,
  ) {}

  of(value: Value, depth: number): Facts {
    let found = this.guesses.get(value) ?? this.#known.get(value);
    if (found) return found;
    const width = widthOf(value);
    // Unreachable code can use itself.
    this.#known.set(value, unknown(width));
    found = this.#derive(value, width, depth + 1);
    const declared = declaredFacts(value, width);
    if (declared.length > 0) found = both(found, ...declared);
    this.#known.set(value, found);
    for (const [predicate, other] of (depth < MAX_DEPTH && this.guards?.get(value)) || [])
      found = both(found, constraint(predicate, found, this.of(other, depth + 1)));
    this.#known.set(value, found);
    return found;
  }

  #derive(value: Value, width: number, depth: number): Facts {
    if (value instanceof Constant) return constantFacts(value, width);
    if (!(value instanceof Instruction) || depth > MAX_DEPTH || this.budget.steps-- <= 0) return unknown(width);
    if (value instanceof PHINode) return this.#phi(value, width, depth);
    const operand = (index: number): Facts => this.of(value.operands.get(index), depth);
    if (value instanceof ICmpInst) return comparison(value.predicate, value.inversePredicate, operand(0), operand(1));
    if (value instanceof GetElementPtrInst) return this.#address(value, width, depth);
    const name = (value instanceof CallInst && value.intrinsicName) || value.opcode;
    const flags = (): Wraps => ({
      nuw: (value as BinaryOperator).nuw === true,
      nsw: (value as BinaryOperator).nsw === true,
    });
    if (Object.hasOwn(BINARY, name)) return BINARY[name]!(operand(0), operand(1), flags());
    if (Object.hasOwn(UNARY, name)) return UNARY[name]!(operand(0), width, flags());
    if (name === "extractelement") return operand(0);
    if (name === "select") {
      const { zero, one } = operand(0);
      return one ? operand(1) : zero ? operand(2) : either(operand(1), operand(2));
    }
    // That leaves out `freeze`, which makes anything of poison.
    if (name !== "insertelement" && name !== "shufflevector") return unknown(width);
    const sources = [0, 1].filter((index) => value.operands.get(index).classId !== "PoisonValue").map(operand);
    return sources.length === 0 ? unknown(width) : either(sources[0]!, ...sources);
  }

  /** By induction: a guess from the first value is right if, given it, every incoming value fits it. */
  #phi(phi: PHINode, width: number, depth: number): Facts {
    const inputs = [...new Set(phi.operands)].filter((input) => input !== phi);
    if (inputs.length === 0 || inputs.length > this.budget.steps) return unknown(width);
    const tree = dominatorTree(phi.function);
    const starts = inputs.filter(
      (input) => !(input instanceof Instruction) || !tree.dominates(phi.parent, input.parent),
    );
    const join = (values: readonly Value[], guesses: ReadonlyMap<Value, Facts>): Facts => {
      const question = new Question(this.budget, guesses);
      return values.map((input) => question.of(input, depth)).reduce((one, other) => either(one, other));
    };
    if (starts.length === 0) return unknown(width);
    let guess = join(starts, new Map(this.guesses).set(phi, unknown(width)));
    if (starts.length === inputs.length) return guess;
    for (let round = 0; round < MAX_GUESSES; round++) {
      const seen = join(inputs, new Map(this.guesses).set(phi, guess));
      if (implies(seen, guess)) return seen;
      guess = widen(guess, seen);
    }
    return unknown(width);
  }

  /** Only the alignment. */
  #address(gep: GetElementPtrInst, width: number, depth: number): Facts {
    const layout = gep.module.llvm.dataLayout;
    const zerosOf = (size: number): number => (size === 0 ? width : trailingOnes(BigInt(size) - 1n));
    let zeros = trailingOnes(this.of(gep.pointer, depth).zero);
    let type = gep.sourceElementType;
    for (const [position, index] of gep.indices.toArray().entries()) {
      if (type.isScalable() || (position > 0 && type.isVector())) return unknown(width);
      if (position > 0 && type.isStruct()) {
        const member = Number(index.constantInteger());
        zeros = Math.min(zeros, zerosOf(layout.offsetOf(type, member)));
        type = type.subtypes[member]!;
      } else {
        if (position > 0) type = type.subtypes[0]!;
        zeros = Math.min(zeros, zerosOf(layout.sizeOf(type)) + trailingOnes(this.of(index, depth).zero));
      }
    }
    return facts(width, { zero: ones(zeros) });
  }
}

function constantFacts(constant: Constant, width: number): Facts {
  const whole = constant instanceof ConstantPointerNull ? 0n : constant.constantInteger();
  if (whole !== undefined) return exactly(width, whole);
  const lanes = constant.elements.filter((lane) => lane.classId !== "PoisonValue");
  return lanes.length === 0
    ? unknown(width)
    : lanes.map((lane) => constantFacts(lane, width)).reduce((a, b) => either(a, b));
}

function factsOf(value: Value, at: BasicBlock | Instruction | undefined): Facts {
  if (!checkShadow(value, Value, "a value").type.scalarType.isIntOrPtr())
    throw mismatch("a value whose bits are asked for", "an integer, a pointer or a vector of them", value);
  const block = at instanceof Instruction ? at.parent : at;
  if (block !== undefined) sameSandbox(checkShadow(block, BasicBlock, "a block or an instruction"), value);
  return new Question({ steps: MAX_STEPS }, new Map(), block && guardsAt(block)).of(value, 0);
}

/**
 * The bits that are 0, and those that are 1, in each lane of an integer or a pointer that is not poison. With `at`, the
 * branches that lead there count too.
 */
export function knownBits(value: Value, at?: BasicBlock | Instruction): { zero: bigint; one: bigint } {
  const { zero, one } = factsOf(value, at);
  return { zero, one };
}

/** How many of a value's highest bits are known to be the same; at least 1. Otherwise like `knownBits`. */
export function signBits(value: Value, at?: BasicBlock | Instruction): number {
  return signBitsOf(factsOf(value, at));
}

/** The least and the greatest that a value can be, both included. Otherwise like `knownBits`. */
export function valueRange(
  value: Value,
  sign: "signed" | "unsigned",
  at?: BasicBlock | Instruction,
): { min: bigint; max: bigint } {
  const isSigned = checkChoice(sign, ["signed", "unsigned"], "the sign") === "signed";
  const { umin, umax, smin, smax } = factsOf(value, at);
  return isSigned ? { min: smin, max: smax } : { min: umin, max: umax };
}
