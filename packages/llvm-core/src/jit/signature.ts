// All that decides how a function is called, as plain data.
import * as sys from "@llvm-ts/llvm-sys";
import { readAttributeSlot } from "../codec/attributes.js";
import { filled, sizedString } from "../native/calls.js";
import { callingConventions } from "../native/enums.js";
import { quote } from "../native/snippet.js";
import { UnsupportedError } from "../support/errors.js";
import { countValues, type Shape, type ShapeReader, spell } from "./shape.js";

/** A parameter or the result. */
export interface Passed {
  readonly shape: Shape;
  /** The IR attributes that bear on how it is passed. */
  readonly attributes: readonly string[];
}

export interface Signature {
  readonly result: Passed;
  readonly params: readonly Passed[];
  readonly isVarArg: boolean;
  readonly convention: string;
  /** The function's attributes that decide which registers hold a vector. */
  readonly targetAttributes: ReadonlyMap<string, string>;
  /** Such as `fastcc i32 (ptr, i64)`. A caller and a callee agree if these are equal. */
  readonly text: string;
}

/** Scalars and aggregates in the arguments and the result of one call. Past this a thunk takes long to compile. */
const MAX_VALUES = 2048;

const TARGET_ATTRIBUTES = ["target-cpu", "target-features", "min-legal-vector-width", "prefer-vector-width"];
const FLAGS = ["zeroext", "signext", "inreg", "nest", "swiftself", "swiftasync"];
const UNCALLABLE_FLAGS = ["inalloca", "preallocated", "swifterror"];
// prettier-ignore
const CALLABLE_CONVENTIONS = [
  "ccc", "fastcc", "coldcc", "tailcc", "swiftcc", "swifttailcc", "preserve_mostcc", "preserve_allcc", "preserve_nonecc",
  "ghccc", "x86_64_sysvcc", "win64cc", "x86_vectorcallcc", "x86_regcallcc", "aarch64_vector_pcs",
];

function passingAttributes(fn: sys.LLVMValueRef, slot: number, shapes: ShapeReader): string[] {
  if (sys.LLVMGetAttributeCountAtIndex(fn, slot) === 0) return [];
  const find = (name: string): sys.LLVMAttributeRef =>
    sys.LLVMGetEnumAttributeAtIndex(fn, slot, sys.LLVMGetEnumAttributeKindForName(name, name.length));
  const attributes = [...FLAGS, ...UNCALLABLE_FLAGS].filter(find);
  if (find("sret")) attributes.push("sret(i8)");
  if (find("alignstack")) attributes.push(`alignstack(${sys.LLVMGetEnumAttributeValue(find("alignstack"))})`);
  if (find("byval")) {
    const type = sys.LLVMGetTypeAttributeValue(find("byval"));
    const stated = find("align") && sys.LLVMGetEnumAttributeValue(find("align"));
    const alignment = stated || sys.LLVMABIAlignmentOfType(shapes.layout, type);
    attributes.push(`byval([${shapes.read(type).size} x i8])`, `align ${alignment}`);
  }
  return attributes;
}

function targetAttributes(fn: sys.LLVMValueRef): Map<string, string> {
  const found = new Map<string, string>();
  for (const attribute of readAttributeSlot("function", fn, 0)) {
    if (!sys.LLVMIsStringAttribute(attribute)) continue;
    const key = sizedString(sys.LLVMGetStringAttributeKind, attribute);
    if (TARGET_ATTRIBUTES.includes(key)) found.set(key, sizedString(sys.LLVMGetStringAttributeValue, attribute));
  }
  return found;
}

/** The signature of a function type, with the convention and the attributes of `fn` if that is given. */
export function readSignature(shapes: ShapeReader, type: sys.LLVMTypeRef, fn?: sys.LLVMValueRef): Signature {
  const paramTypes = filled<sys.LLVMTypeRef, sys.LLVMTypeRef>(
    sys.LLVMGetParamTypes,
    type,
    sys.LLVMCountParamTypes(type),
  );
  const [result, ...params] = [sys.LLVMGetReturnType(type), ...paramTypes].map((passed, slot): Passed => ({
    shape: shapes.read(passed),
    attributes: fn ? passingAttributes(fn, slot, shapes) : [],
  }));
  const isVarArg = sys.LLVMIsFunctionVarArg(type);
  const convention = fn ? callingConventions.decode(sys.LLVMGetFunctionCallConv(fn)) : "ccc";
  const list = params.map(({ shape, attributes }) =>
    [spell(shape), ...attributes.filter((attribute) => attribute.startsWith("byval"))].join(" "),
  );
  if (isVarArg) list.push("...");
  const text = `${convention === "ccc" ? "" : `${convention} `}${spell(result!.shape)} (${list.join(", ")})`;
  return {
    result: result!,
    params,
    isVarArg,
    convention,
    targetAttributes: fn ? targetAttributes(fn) : new Map(),
    text,
  };
}

/** The target attributes as IR text. */
export function spellTarget({ targetAttributes }: Signature): string {
  return Array.from(targetAttributes, ([key, value]) => `"${key}"=${quote(value)}`).join(" ");
}

function obstacle({ result, params, isVarArg, convention }: Signature): string | undefined {
  if (isVarArg) return "it takes a variable number of arguments";
  if (!CALLABLE_CONVENTIONS.includes(convention)) return `it has the calling convention ${convention}`;
  let values = 0;
  for (const { shape, attributes } of [result, ...params]) {
    if (shape.kind === "other") return `JavaScript has no value for ${shape.text}`;
    const flag = attributes.find((attribute) => UNCALLABLE_FLAGS.includes(attribute));
    if (flag) return `it has a parameter that is ${flag}`;
    values += countValues(shape);
  }
  return values > MAX_VALUES ? `it passes more than ${MAX_VALUES} values` : undefined;
}

/** Refuses a signature whose calls cannot cross between JavaScript and native code. */
export function assertCrosses(name: string, signature: Signature): void {
  const reason = obstacle(signature);
  if (reason === undefined) return;
  throw new UnsupportedError(
    `calls of "${name}" cannot cross to or from JavaScript: ${reason}. Wrap it in an IR function that does without.`,
  );
}
