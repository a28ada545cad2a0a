// Finds the blocks of the new version that the original does not have, whatever they are called and wherever they stand.
import * as llvm from "@llvm-ts/llvm-core";

/** Those that an opcode has. Reading the others gives undefined or false. */
const PROPERTIES = [
  "nsw",
  "nuw",
  "exact",
  "disjoint",
  "nneg",
  "sameSign",
  "inBounds",
  "predicate",
  "alignment",
  "volatile",
  "mask",
  "indices",
];

/** A text for each block, in which an operand from another block is known by what it is made of. */
function signaturesOf(fn: llvm.Function): Map<llvm.BasicBlock, string> {
  const places = new Map<llvm.Value, number>();
  for (const block of fn.blocks) block.instructions.toArray().forEach((inst, index) => places.set(inst, index));
  const spell = (value: llvm.Value, within: llvm.BasicBlock | undefined, depth: number): string => {
    if (value instanceof llvm.Argument) return `%${value.index}`;
    if (value instanceof llvm.GlobalValue) return `@${value.name}`;
    if (value instanceof llvm.BasicBlock) return value.name || `${value.instructions.length}`;
    if (value instanceof llvm.ConstantInt) return `${value.value}`;
    if (!(value instanceof llvm.Instruction)) return value instanceof llvm.Constant ? value.toString() : "";
    if (value.parent === within) return `#${places.get(value)}`;
    return depth === 0
      ? value.opcode
      : `${value.opcode}(${value.operands.map((each) => spell(each, undefined, depth - 1)).join()})`;
  };
  const line = (inst: llvm.Instruction, block: llvm.BasicBlock): string => {
    const fields = PROPERTIES.map((name) => (inst as unknown as Record<string, unknown>)[name]).map((field) =>
      field instanceof llvm.View ? "" : field,
    );
    const indexed =
      inst instanceof llvm.GetElementPtrInst ? inst.sourceElementType.toString().replace(/\.\d+\b/g, "") : "";
    const type = inst.type.isAggregate() ? "" : inst.type.toString();
    return [
      inst.opcode,
      type,
      indexed,
      ...fields,
      inst.fastMath,
      ...inst.operands.map((each) => spell(each, block, 1)),
    ].join();
  };
  return new Map(fn.blocks.map((block) => [block, block.instructions.map((inst) => line(inst, block)).join("\n")]));
}

/** Where several blocks read alike and the new version has more of them, all count as changed. */
export function changedBlocks(before: llvm.Function, after: llvm.Function): Set<llvm.BasicBlock> {
  const surplus = new Map<string, number>();
  const signatures = signaturesOf(after);
  for (const text of signatures.values()) surplus.set(text, (surplus.get(text) ?? 0) + 1);
  for (const text of signaturesOf(before).values()) surplus.set(text, (surplus.get(text) ?? 0) - 1);
  return new Set([...signatures].filter(([, text]) => surplus.get(text)! > 0).map(([block]) => block));
}

/** The labels of a function's blocks, as its text has them. */
export function labelsOf(fn: llvm.Function): Map<llvm.BasicBlock, string> {
  let next = fn.params.filter(({ name }) => name === "").length;
  const labels = new Map<llvm.BasicBlock, string>();
  for (const block of fn.blocks) {
    labels.set(block, `%${block.name || next++}`);
    next += block.instructions.filter(({ name, type }) => name === "" && !type.isVoid()).length;
  }
  return labels;
}
