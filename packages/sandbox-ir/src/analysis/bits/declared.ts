// What the IR states of a value: its range, or its alignment.
import * as llvm from "@llvm-ts/llvm-core";
import { Argument } from "../../ir/function.js";
import { GlobalVariable } from "../../ir/globals.js";
import { Instruction } from "../../ir/instruction.js";
import { AllocaInst, CallBase } from "../../ir/instructions/index.js";
import type { Value } from "../../ir/value.js";
import { attributesAt } from "../access.js";
import { either, facts, type Facts, wrapped } from "./facts.js";

/** From `start` up to `end`, which is left out, round the end of the integers if need be. */
function interval(width: number, start: bigint, end: bigint): Facts {
  return facts(width, wrapped(width, start, start + BigInt.asUintN(width, end - start - 1n)));
}

function aligned(width: number, alignment: number | bigint): Facts {
  return facts(width, { zero: alignment > 0 ? BigInt(alignment) - 1n : 0n });
}

export function declaredFacts(value: Value, width: number): Facts[] {
  if (value instanceof AllocaInst || value instanceof GlobalVariable) return [aligned(width, value.alignment)];
  const attributes =
    value instanceof Argument ? value.attributes.toArray() : value instanceof CallBase ? attributesAt(value, 1) : [];
  const all = attributes.flatMap((attribute) => {
    if (attribute.name === "align" && attribute.kind === "enum") return aligned(width, attribute.value as bigint);
    const bounds = /^range\(i\d+ (-?\d+), (-?\d+)\)$/.exec(attribute.toString());
    return bounds ? interval(width, BigInt(bounds[1]!), BigInt(bounds[2]!)) : [];
  });
  const mayHaveRange = value instanceof CallBase || (value instanceof Instruction && value.opcode === "load");
  const bounds = (mayHaveRange && value.metadata.get("range")?.operands.toArray()) || [];
  if (bounds.length < 2 || !bounds.every((bound) => bound instanceof llvm.ConstantInt)) return all;
  const parts = bounds.flatMap((end, index) =>
    index % 2 === 1 ? interval(width, bounds[index - 1]!.value, end.value) : [],
  );
  return [...all, parts.reduce((one, other) => either(one, other))];
}
