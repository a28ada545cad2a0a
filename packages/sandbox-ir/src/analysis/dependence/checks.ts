// Conditions that can be tested ahead of a loop, and the list of those that one analysis has come to rely on.
import { ConstantInt } from "@llvm-ts/llvm-core";
import { checkList, mismatch } from "@llvm-ts/llvm-core/internal";
import type { Builder } from "../../ir/builder.js";
import type { Instruction } from "../../ir/instruction.js";
import type { Value } from "../../ir/value.js";
import { type Evolution, evolutionOf } from "../evolution/evolution.js";
import { Expander } from "../evolution/expand.js";
import { widthFor } from "../evolution/operations.js";
import { print } from "../evolution/print.js";
import type { Prover } from "../evolution/prover.js";
import { checkBuilder, checkLoop, scalarEvolution } from "../evolution/scalar-evolution.js";
import {
  constant,
  divide,
  floorDivide,
  commonFactor,
  keyOf,
  plus,
  type Sum,
  subtract,
  wrap,
} from "../evolution/sum.js";
import type { BasicBlock } from "../../ir/basic-block.js";
import type { Loop } from "../loops.js";

/** Past this many, what is unknown stays so. */
const MAX_CHECKS = 128;

/** A comparison of two sums at a width. */
export interface Test {
  readonly predicate: "eq" | "uge" | "sge";
  readonly left: Sum;
  readonly right: Sum;
  readonly bits: number;
}

/** What a check rules out: ranges that overlap, accesses too close together, an unusual stride, or a wrap. */
export type RuntimeCheckKind = "overlap" | "distance" | "stride" | "no-wrap";

/** A condition on values that are known before a loop starts. `expandChecks` builds it. */
export class RuntimeCheck {
  readonly kind: RuntimeCheckKind;
  /** The accesses that need it. */
  readonly instructions: readonly Instruction[];
  /** @internal It passes if all tests of one of these do. */
  readonly ways: readonly (readonly Test[])[];

  /** @internal */
  constructor(kind: RuntimeCheckKind, instructions: readonly Instruction[], ways: readonly (readonly Test[])[]) {
    this.kind = kind;
    this.instructions = instructions;
    this.ways = ways;
  }

  /** @internal */
  get sums(): Sum[] {
    return this.ways.flat().flatMap(({ left, right, bits }) => [wrap(left, bits), wrap(right, bits)]);
  }

  /** Whether it can also be tested ahead of this loop, which lies further out. */
  isInvariant(loop: Loop): boolean {
    const evolution = scalarEvolution(checkLoop(loop).function);
    for (const sum of this.sums) evolution.checkSum(sum);
    return this.sums.every((sum) => evolutionOf(loop.function).recurrences.isInvariant(sum, loop));
  }

  toString(): string {
    const text = ({ predicate, left, right, bits }: Test): string =>
      `${print(wrap(left, bits))} ${{ eq: "==", uge: ">=u", sge: ">=" }[predicate]} ${print(wrap(right, bits))}`;
    return this.ways.map((tests) => tests.map(text).join(" and ")).join(", or ");
  }
}

/** Builds an `i1` that is true if all checks pass. It is never poison, and nothing in it can trap. */
export function expandChecks(checks: Iterable<RuntimeCheck>, builder: Builder): Value {
  const { parent: fn, sandbox, context } = checkBuilder(builder).block;
  const list = checkList(checks, "the checks");
  for (const check of list) {
    if (!(check instanceof RuntimeCheck)) throw mismatch("a check", "a RuntimeCheck", check);
    for (const sum of check.sums) scalarEvolution(fn).checkSum(sum);
  }
  const expander = new Expander(builder);
  const compare = ({ predicate, left, right, bits }: Test): Value =>
    builder.icmp(predicate, expander.integer(left, bits), expander.integer(right, bits));
  const all = (values: Value[]): Value => values.reduce((a, b) => builder.and(a, b));
  if (list.length === 0) return sandbox.get(ConstantInt.get(context.types.i1, 1));
  // A value that only an access which never runs would use may be poison, and must not spoil the other checks.
  return all(
    list.map(({ ways }) =>
      builder.freeze(ways.map((tests) => all(tests.map(compare))).reduce((a, b) => builder.or(a, b))),
    ),
  );
}

export class Assumptions {
  readonly checks: RuntimeCheck[] = [];
  /** The sums that the checks keep from being negative, and whose check each is. */
  #facts: { readonly fact: Sum; readonly instructions: Instruction[] }[] = [];
  readonly #provers: Map<BasicBlock, Prover> = new Map();

  constructor(
    readonly evolution: Evolution,
    readonly loop: Loop,
    readonly isAllowed: boolean,
  ) {}

  get hasRoom(): boolean {
    return this.isAllowed && this.checks.length < MAX_CHECKS;
  }

  /** It knows what the checks so far say. */
  at(block: BasicBlock): Prover {
    let prover = this.#provers.get(block);
    if (prover) return prover;
    prover = this.evolution.at(block);
    if (this.#facts.length > 0) prover = prover.assuming(this.#facts.map(({ fact }) => fact));
    this.#provers.set(block, prover);
    return prover;
  }

  /** Makes sure that none of these sums is negative where `inst` runs, by checks if need be. It adds all or none. */
  require(kind: RuntimeCheckKind, inst: Instruction, sums: readonly Sum[]): boolean {
    const prover = this.at(inst.parent);
    const open = sums.filter((sum) => !prover.atLeast(sum, 0n));
    const canTest = (sum: Sum): boolean =>
      this.hasRoom && this.evolution.recurrences.isInvariant(sum, this.loop) && !prover.atMost(sum, -1n);
    if (!open.every(canTest)) return false;
    for (const sum of open) this.#add(kind, inst, sum);
    return true;
  }

  #add(kind: RuntimeCheckKind, inst: Instruction, sum: Sum): void {
    const variable = plus(sum, -sum.constant);
    const factor = commonFactor(variable);
    const [left, least] = [divide(variable, factor), -floorDivide(sum.constant, factor)];
    const fact = subtract(left, constant(least));
    const known = this.#facts.find((each) => keyOf(each.fact) === keyOf(fact));
    if (known) return void known.instructions.push(inst);
    const bounds = [this.evolution.at(this.loop.header).bounds(left), { min: least, max: least }];
    const { bits, signed } = widthFor(bounds, 32);
    const instructions = [inst];
    this.checks.push(
      new RuntimeCheck(kind, instructions, [
        [{ predicate: signed ? "sge" : "uge", left, right: constant(least), bits }],
      ]),
    );
    this.#facts.push({ fact, instructions });
    this.#provers.clear();
  }
}
