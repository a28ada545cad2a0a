// Copies of blocks. Inlining, cloning a function and every loop transform copy code through `copyBlocks`.
import * as llvm from "@llvm-ts/llvm-core";
import { checkList, checkOptions, checkString, mismatch } from "@llvm-ts/llvm-core/internal";
import { BasicBlock, Builder, Function, Instruction, type Operand, Value } from "../index.js";
import { inlinedAt, MetadataCopier, type Relocation } from "./metadata.js";
import { attempt, checked, type Outcome, refuse } from "./outcome.js";
import { copyRecords } from "./records.js";
import { derivedName, poisonLike, reversePostorder, shadowOf } from "./values.js";

/** From each original block and instruction to its copy, and from any other value to what stands for it there. */
export type ValueMap = Map<Value, Value>;

/** Where and how `copyBlocks` copies. */
export interface Copying {
  readonly into: Function;
  /** The copies are added. An instruction that it has already is left out. */
  readonly map: ValueMap;
  readonly suffix: string;
  readonly before?: BasicBlock | undefined;
  /** Given when the copy runs as another activation than the original, and so has other locations and alias scopes. */
  readonly relocate?: Relocation | undefined;
  /** The location of a copy that would have none. */
  readonly fallback?: llvm.DILocation | undefined;
  /** Puts `unreachable` in place of each `ret`, for the caller to replace. */
  readonly holdsReturns?: boolean;
}

export function mapped<T extends Value>(map: ValueMap, value: T): T {
  return (map.get(value) ?? value) as T;
}

/** Gives the copies in the order of `blocks`. */
export function copyBlocks(blocks: readonly BasicBlock[], how: Copying): BasicBlock[] {
  const { into, map, suffix, before, relocate } = how;
  const inside = new Set(blocks);
  const entries = blocks.filter((block) => !block.predecessors.some((from) => inside.has(from)));
  const originals = reversePostorder([...entries, ...blocks], (block) => inside.has(block))
    .flatMap((block) => block.instructions.toArray())
    .filter((inst) => !map.has(inst));
  const jump = originals.find((inst) => inst.opcode === "indirectbr");
  if (jump) refuse("an indirectbr cannot be copied, since the addresses that it takes are of the originals", jump);
  const metadata = new MetadataCopier(into.context, originals, relocate !== undefined, relocate ?? ((same) => same));
  const copies = blocks.map((block) => into.blocks.add(derivedName(block, suffix), { before }));
  blocks.forEach((block, index) => map.set(block, copies[index]!));

  // An operand that is copied later, as a phi's can be, is poison until then.
  const waiting = new Set<Value>(originals);
  const early = new Set<Instruction>();
  let current: Instruction;
  const operands = {
    get(value: Value): Value | undefined {
      if (!waiting.has(value)) return map.get(value);
      early.add(current);
      return poisonLike(value);
    },
  };
  for (current of originals) {
    const builder = Builder.atEnd(mapped(map, current.parent));
    const old = current.debugLocation;
    const location = (builder.debugLocation = (old && relocate ? relocate(old) : old) ?? how.fallback);
    const copy =
      how.holdsReturns && current.opcode === "ret"
        ? builder.unreachable()
        : builder.clone(current, { name: derivedName(current, suffix), map: operands });
    if (copy.debugLocation !== location) copy.debugLocation = location;
    metadata.update(current, copy);
    map.set(current, copy);
    waiting.delete(current);
  }
  for (const original of early) {
    const { operands: list } = mapped(map, original);
    original.operands.toArray().forEach((value, index) => {
      if (value instanceof Instruction && list.get(index) !== mapped(map, value)) list.set(index, mapped(map, value));
    });
  }
  copyRecords(blocks, into, map, relocate);
  return copies;
}

/** Gives `into` what the code of `from` needs of its function, if it has nothing else in that place. */
export function shareRuntime(from: Function, into: Function, blocks: readonly BasicBlock[]): void {
  const { personality, gc } = from;
  if (
    personality &&
    blocks.some((block) => block.instructions.some((inst) => inst.isEHPad || inst.opcode === "resume"))
  ) {
    into.personality ??= personality;
    if (into.personality!.stripPointerCasts() !== personality.stripPointerCasts())
      refuse(`${from.describe()} and ${into.describe()} have different personalities`);
  }
  if (gc !== "" && (into.gc ||= gc) !== gc)
    refuse(`${from.describe()} and ${into.describe()} have different garbage collectors`);
}

/** Code from elsewhere shows as inlined in a function with debug info, and has no locations in one without. */
export function relocationInto({ subprogram }: Function): Relocation {
  return subprogram ? inlinedAt(llvm.DILocation.at(subprogram, 0)) : () => undefined;
}

/** A user's map as one of shadows. */
export function checkMap(near: Value, map: ReadonlyMap<Value, Operand> | undefined): ValueMap {
  if (map !== undefined && !(map instanceof Map)) throw mismatch("the option map", "a Map", map);
  const result: ValueMap = new Map();
  for (const [key, value] of map ?? []) {
    const [from, to] = [checked(key, Value, "a key of the map", "a value"), shadowOf(near.sandbox, value)];
    if (from.type !== to.type) throw mismatch(`what stands for ${from.describe()}`, "of its type", to);
    result.set(from, to);
  }
  return result;
}

/** Where the copies of blocks go, and what they use. */
export interface CloneBlocksOptions {
  /** What the copies use in place of a value or a block. An instruction that it has is not copied. It is only read. */
  map?: ReadonlyMap<Value, Operand>;
  /** Added to each name; `".copy"` by default. */
  suffix?: string;
  /** Their function, if it is another. Every argument, instruction and block that they use must then be copied or mapped. */
  into?: Function;
  /** The block that they go ahead of; by default they go last. */
  before?: BasicBlock;
}

/**
 * Copies blocks of one function. The copies use each other where the originals did. Nothing goes to them yet, their
 * phis keep the entries for outside blocks, and the phis of outside blocks have no entries for them.
 */
export function cloneBlocks(
  blocks: Iterable<BasicBlock>,
  options?: CloneBlocksOptions,
): Outcome<{ readonly blocks: BasicBlock[]; readonly map: ValueMap }> {
  const list = checkList(blocks, "the blocks").map((block) => checked(block, BasicBlock, "a block", "a BasicBlock"));
  const from = list[0]?.parent;
  if (!from || list.some((block) => block.parent !== from) || new Set(list).size < list.length)
    throw new llvm.UsageError("cloneBlocks needs one or more different blocks of one function.");
  const given = checkOptions(options, ["map", "suffix", "into", "before"]);
  const before =
    given.before === undefined ? undefined : checked(given.before, BasicBlock, "the option before", "a BasicBlock");
  const into = checked(given.into ?? before?.parent ?? from, Function, "the option into", "a Function");
  const suffix = checkString(given.suffix ?? ".copy", "the option suffix");
  const map = checkMap(from, given.map);
  return attempt(from.sandbox, () => {
    if (into === from) return { blocks: copyBlocks(list, { into, map, suffix, before }), map };
    shareRuntime(from, into, list);
    const fallback = into.subprogram && !from.subprogram ? llvm.DILocation.at(into.subprogram, 0) : undefined;
    return { blocks: copyBlocks(list, { into, map, suffix, before, relocate: relocationInto(into), fallback }), map };
  });
}
