// Paths: names for values that mean the same in another sandbox on the same IR, in any process.
//
//     @f   @f/arg/0   @f/2   @f/2/5      a global, its argument, its third block, that block's sixth instruction
//     #functions.3                       a global with no name, by its place in its list
//
// These count in the last accepted state, so no pending edit changes them. A value that is itself pending has no place
// there: its path starts with "+", and counts in the present state.
import * as llvm from "@llvm-ts/llvm-core";
import { checkString, mismatch } from "@llvm-ts/llvm-core/internal";
import { Argument, BasicBlock, GlobalValue, Instruction, Sandbox, Value } from "../index.js";
import { checked } from "./outcome.js";

const LISTS = ["functions", "globals", "aliases", "ifuncs"] as const;
const PATH = /^(\+?)(?:@([^/]+)|#(functions|globals|aliases|ifuncs)\.(\d+))(?:\/arg\/(\d+)|\/(\d+)(?:\/(\d+))?)?$/;

interface Members {
  at(index: number): Place | undefined;
  indexOf(member: Place): number;
}

/** What both layers' globals, arguments, blocks and instructions have, where they have it. */
interface Place {
  readonly name: string;
  readonly parent?: Place;
  readonly params?: Members;
  readonly blocks?: Members;
  readonly instructions?: Members;
}

type Lists = Record<(typeof LISTS)[number], Members & { get(name: string): Place | undefined }>;

function listsOf({ module }: Sandbox, isPending: boolean): Lists {
  return (isPending ? module : module.llvm) as unknown as Lists;
}

function globalPath(lists: Lists, global: Place): string {
  if (global.name !== "") return `@${global.name.replace(/[%/]/g, encodeURIComponent)}`;
  const list = LISTS.find((each) => lists[each].indexOf(global) >= 0)!;
  return `#${list}.${lists[list].indexOf(global)}`;
}

function blockPath(lists: Lists, block: Place): string {
  return `${globalPath(lists, block.parent!)}/${block.parent!.blocks!.indexOf(block)}`;
}

/**
 * A text that names a global, an argument, a block or an instruction for `valueAt`. It holds through all pending edits,
 * until an accept changes that function. That of a value which is still pending holds in the present state only.
 */
export function pathOf(value: Value): string {
  const native = checked(value, Value, "the value", "a value").llvm;
  const [lists, place] = [listsOf(value.sandbox, !native), (native ?? value) as unknown as Place];
  const mark = native ? "" : "+";
  if (value instanceof GlobalValue) return mark + globalPath(lists, place);
  if (value instanceof Argument) return `${mark}${globalPath(lists, place.parent!)}/arg/${value.index}`;
  if (!(value instanceof BasicBlock || value instanceof Instruction))
    throw mismatch("what has a path", "a global, an argument, a block or an instruction", value);
  if (!native && (value instanceof BasicBlock ? value : value.parent).isDetached)
    throw new llvm.UsageError(`${value.describe()} is detached, and so has no path.`);
  if (value instanceof BasicBlock) return mark + blockPath(lists, place);
  return `${mark}${blockPath(lists, place.parent!)}/${place.parent!.instructions!.indexOf(place)}`;
}

/** The value that a path from `pathOf` names; undefined if there is none, or if a pending edit has erased it. */
export function valueAt(sandbox: Sandbox, path: string): Value | undefined {
  if (!(sandbox instanceof Sandbox)) throw mismatch("the sandbox", "a Sandbox", sandbox);
  const parts = PATH.exec(checkString(path, "a path"));
  if (!parts) throw mismatch("a path", 'one from pathOf, such as "@f/2/5"', path);
  if (!sandbox.isAlive) throw new llvm.LifetimeError("this sandbox was disposed.");
  const [, mark, name, list, position, param, block, inst] = parts;
  const lists = listsOf(sandbox, mark === "+");
  const at = (members: Members | undefined, index: string): Place | undefined =>
    Number(index) < 2 ** 31 ? members?.at(Number(index)) : undefined;
  let place = name
    ? LISTS.map((each) => lists[each].get(name.replace(/%25|%2F/g, decodeURIComponent))).find(Boolean)
    : at(lists[list as keyof Lists], position!);
  if (param) place = at(place?.params, param);
  if (block) place = at(place?.blocks, block);
  if (inst) place = at(place?.instructions, inst);
  try {
    return place instanceof llvm.Value ? sandbox.get(place) : (place as Value | undefined);
  } catch (error) {
    if (error instanceof llvm.LifetimeError) return undefined;
    throw error;
  }
}
