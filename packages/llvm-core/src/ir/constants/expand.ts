// Turning the constants that are built on a value into instructions.
import { describeExpression } from "../../codec/describe.js";
import { checkEmittable } from "../../codec/emit.js";
import { mapSpec } from "../../semantics/spec.js";
import { checkBoolean, checkInstance, checkList, checkOptions } from "../../support/checks.js";
import { Builder } from "../builder/builder.js";
import { Function } from "../function.js";
import { Instruction } from "../instruction.js";
import { PHINode } from "../instructions/control.js";
import { checkValue, type Value } from "../value.js";
import { ConstantAggregate } from "./aggregate.js";
import { checkConstant, type Constant } from "./constant.js";
import { ConstantExpr, PoisonValue } from "./special.js";

export interface ConvertUsersOptions {
  /** Converts the uses in this function only. */
  within?: Function;
  /** Also converts the given constants themselves, where they are expressions or aggregates. */
  includeSelf?: boolean;
}

function isExpandable(value: Value): value is Constant {
  return value instanceof ConstantExpr || value instanceof ConstantAggregate;
}

function expand(constant: Value, chosen: ReadonlySet<Value>, builder: Builder, done: Map<Value, Value>): Value {
  if (!chosen.has(constant)) return constant;
  let made = done.get(constant);
  if (made) return made;
  const inner = (value: Value): Value => expand(value, chosen, builder, done);
  if (constant instanceof ConstantExpr) {
    made = builder.insert(
      mapSpec(describeExpression(constant.state, constant.raw), (handle) => inner(constant.wrap(handle))),
      "",
    );
  } else {
    const isVector = constant.type.isVector();
    made = (constant as Constant).operands
      .map(inner)
      .reduce<Value>(
        (whole, member, index) =>
          isVector ? builder.insertElement(whole, member, index) : builder.insertValue(whole, member, index),
        PoisonValue.get(constant.type),
      );
  }
  done.set(constant, made);
  return made;
}

/**
 * Rewrites the expressions and aggregates that hold any of `constants` as instructions, at each instruction that uses
 * them; for a phi, in its incoming block. Exception pads keep theirs. Gives whether anything changed.
 */
export function convertUsersToInstructions(constants: Iterable<Constant>, options?: ConvertUsersOptions): boolean {
  const { within, includeSelf = false } = checkOptions(options, ["within", "includeSelf"]);
  const roots = checkList(constants, "the constants").map((constant) => checkConstant(constant, "a constant"));
  if (within !== undefined) checkValue(checkInstance(within, Function, "within"), "within");
  const chosen = new Set<Value>(checkBoolean(includeSelf, "includeSelf") ? roots.filter(isExpandable) : []);
  for (const root of roots) for (const user of root.users) if (isExpandable(user)) chosen.add(user);
  const sites = new Set<Instruction>();
  for (const constant of chosen) {
    if (constant instanceof ConstantExpr) checkEmittable(describeExpression(constant.state, constant.raw));
    for (const user of constant.users) {
      if (isExpandable(user)) chosen.add(user);
      else if (user instanceof Instruction && !user.isEHPad && (!within || user.function === within)) sites.add(user);
    }
  }
  for (const site of sites) {
    site.edit();
    if (site instanceof PHINode) for (const block of site.incomingBlocks) block.edit();
  }
  for (const site of sites) {
    // A phi's entries for one block must stay one value.
    const doneByPlace = new Map<Value, Map<Value, Value>>();
    for (const [index, operand] of site.operands.toArray().entries()) {
      if (!chosen.has(operand)) continue;
      const block = site instanceof PHINode ? site.incomingBlocks.get(index) : undefined;
      const before = block ? block.terminator : site;
      const done = doneByPlace.get(block ?? site) ?? new Map<Value, Value>();
      doneByPlace.set(block ?? site, done);
      site.operands.set(index, expand(operand, chosen, before ? Builder.before(before) : Builder.atEnd(block!), done));
    }
  }
  for (const root of roots) if (root.isAlive) root.removeDeadConstantUsers();
  return sites.size > 0;
}
