// Finds what a function needs in order to run: its arguments, its variables and its heap.
import * as llvm from "@llvm-ts/llvm-core";
import { Shape, ShapeFinder } from "./shapes.js";
import { ALLOCATORS } from "./stubs.js";

/** All that the making of inputs and the judging of outputs need to know of a function. */
export interface Survey {
  frame: Frame;
  /** The arguments and the result, as they lie in the frame. */
  shape: Shape;
  /** The offsets in the frame of the pointers that may overlap others. */
  aliasable: number[];
  /** The mutable variables that it can reach. */
  variables: Map<string, Shape>;
  allocates: boolean;
  hasFloats: boolean;
  /** Whether fast-math flags let its results change. */
  isRelaxed: boolean;
}

/** Where a driver finds each argument, and leaves the result. */
export interface Frame {
  params: number[];
  result: number;
  size: number;
}

const SLOT_ALIGNMENT = 64;

/** Rounds up to a multiple. */
export function alignTo(offset: number, alignment: number): number {
  return Math.ceil(offset / alignment) * alignment;
}

/** Throws, with the reason, for a function that cannot be driven. */
export function survey(fn: llvm.Function, layout: llvm.DataLayout): Survey {
  const finder = new ShapeFinder(layout);
  const shape = new Shape();
  const aliasable: number[] = [];
  const slot = (type: llvm.Type): number => {
    const offset = alignTo(shape.size, SLOT_ALIGNMENT);
    if (!type.isVoid()) finder.place(shape, type, offset);
    return offset;
  };
  const params = fn.params.map((param) => {
    const offset = slot(param.type);
    const scalar = shape.fields.get(offset);
    const { attributes } = param;
    if (scalar?.kind === "integer") scalar.range = rangeOf(param);
    if (scalar?.kind !== "pointer" || !param.type.isPointer()) return offset;
    const { target } = scalar;
    const pointee = (attributes.get("byval") ?? attributes.get("sret"))?.value;
    if (pointee instanceof llvm.Type) finder.place(target, pointee, 0);
    else if (!attributes.has("noalias")) aliasable.push(offset);
    finder.follow(param, target);
    target.size = Math.max(target.size, Number(attributes.get("dereferenceable")?.value ?? 0));
    target.alignment = Math.max(target.alignment, Number(attributes.get("align")?.value ?? 1));
    return offset;
  });
  const frame = { params, result: slot(fn.returnType), size: shape.size };

  const reached = reachedFrom(fn);
  if (reached.some((value) => value instanceof llvm.InlineAsm && value.assembly.trim() !== "")) {
    throw new Error("it reaches inline assembly, which could do anything");
  }
  if (fn.instructions.some(({ opcode }) => opcode === "indirectbr")) {
    throw new Error("it jumps to computed addresses, which differ between the two versions");
  }
  const variables = new Map<string, Shape>();
  for (const variable of reached.filter(isMutableVariable)) {
    const contents = new Shape();
    if (variable.valueType.isSized()) contents.element = finder.place(contents, variable.valueType, 0);
    variables.set(variable.name, contents);
  }
  const instructions = fn.instructions.toArray();
  return {
    frame,
    shape,
    aliasable,
    variables,
    allocates: reached.some((value) => value instanceof llvm.Function && ALLOCATORS.has(value.name)),
    hasFloats: instructions.some((instruction) => instruction.type.isFPOrFPVector()),
    isRelaxed: instructions.some((instruction) => instruction.fastMath.length > 0),
  };
}

/** These live in the arena, where they are seeded and compared. So do those that the module only declares. */
export function isMutableVariable(value: llvm.Value): value is llvm.GlobalVariable {
  return value instanceof llvm.GlobalVariable && (!value.constant || value.isDeclaration);
}

function rangeOf(param: llvm.Argument): [bigint, bigint] | undefined {
  const bounds = /(-?\d+), (-?\d+)/.exec(param.attributes.get("range")?.toString() ?? "");
  return bounds ? [BigInt(bounds[1]!), BigInt(bounds[2]!)] : undefined;
}

/** The constants, globals and assembly that a function refers to, however indirectly. */
function reachedFrom(fn: llvm.Function): llvm.Value[] {
  const reached = new Set<llvm.Value>([fn]);
  const addOperands = (user: llvm.User): void => {
    for (const operand of user.operands) {
      if (operand instanceof llvm.Constant || operand instanceof llvm.InlineAsm) reached.add(operand);
    }
  };
  for (const value of reached) {
    if (value instanceof llvm.Function) for (const instruction of value.instructions) addOperands(instruction);
    else if (value instanceof llvm.User && !isMutableVariable(value)) addOperands(value);
  }
  return [...reached];
}
