// IR for the calls that koffi cannot make by itself. The values travel in a frame of memory, and LLVM, which alone
// knows where its conventions put a struct, a vector or an odd integer, does the rest.
import type { NativeType } from "@llvm-ts/llvm-sys";
import { type Shape, spell } from "./shape.js";
import { type Passed, type Signature, spellTarget } from "./signature.js";

/** koffi takes no more parameters than this. */
const DIRECT_PARAMETERS = 32;

const NATIVE_TYPES: Record<string, NativeType> = {
  void: "void",
  i32: "int32",
  i64: "int64",
  float: "float",
  double: "double",
  ptr: "pointer",
};

/** koffi's types for the result and the parameters, if the signature is plain C and needs no thunk. */
export function directTypes({ convention, result, params }: Signature): [NativeType, ...NativeType[]] | undefined {
  if (convention !== "ccc" || params.length > DIRECT_PARAMETERS) return undefined;
  const types = [result, ...params].map(
    ({ shape, attributes }) => attributes.length === 0 && NATIVE_TYPES[spell(shape)],
  );
  return types.every(Boolean) ? (types as [NativeType, ...NativeType[]]) : undefined;
}

/** Where each argument lies in a frame. The result lies at its start. */
export interface Frame {
  readonly offsets: readonly number[];
  readonly size: number;
}

export function layOutFrame({ result, params }: Signature): Frame {
  let size = result.shape.size;
  const offsets = params.map(({ shape }) => (size += shape.size) - shape.size);
  return { offsets, size: Math.max(size, 1) };
}

function parameterList(params: readonly Passed[]): string {
  return params
    .map(({ shape, attributes }, index) => [spell(shape), ...attributes, `%arg${index}`].join(" "))
    .join(", ");
}

function head({ convention, result }: Signature): string {
  return [convention, ...result.attributes, spell(result.shape)].join(" ");
}

function eachArgument(signature: Signature, access: (shape: Shape, value: string, pointer: string) => string): string {
  const { offsets } = layOutFrame(signature);
  const lines = signature.params.flatMap(({ shape }, index) => [
    `%at${index} = getelementptr i8, ptr %frame, i64 ${offsets[index]}`,
    access(shape, `%arg${index}`, `%at${index}`),
  ]);
  return lines.join("\n");
}

function load(shape: Shape, value: string, pointer: string): string {
  return `${value} = load ${spell(shape)}, ptr ${pointer}, align 1`;
}

function store(shape: Shape, value: string, pointer: string): string {
  return `store ${spell(shape)} ${value}, ptr ${pointer}, align 1`;
}

/** `void (ptr target, ptr frame)`, which calls a function of this signature. */
export function callThunk(signature: Signature): string {
  const { shape } = signature.result;
  const call = `call ${head(signature)} %target(${parameterList(signature.params)})`;
  return `define void @entry(ptr %target, ptr %frame) ${spellTarget(signature)} {
    ${eachArgument(signature, load)}
    ${shape.kind === "void" ? call : `%result = ${call}\n${store(shape, "%result", "%frame")}`}
    ret void
  }`;
}

/** A function of this signature, which calls `@handler`, a `void (ptr frame)`. */
export function callbackThunk(signature: Signature): string {
  const { shape } = signature.result;
  return `declare void @handler(ptr)
  define ${head(signature)} @entry(${parameterList(signature.params)}) ${spellTarget(signature)} {
    %frame = alloca [${layOutFrame(signature).size} x i8]
    ${eachArgument(signature, store)}
    call void @handler(ptr %frame)
    ${shape.kind === "void" ? "ret void" : `${load(shape, "%result", "%frame")}\nret ${spell(shape)} %result`}
  }`;
}
