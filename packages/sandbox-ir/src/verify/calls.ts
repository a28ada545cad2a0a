// Calls, by how far LLVM's rules for them reach. A plain call has none but those that are checked here. A demanding call
// has rules about other instructions of its function, or about other globals. Any other has rules about itself alone.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { NodeId } from "../graph/ids.js";
import { FUNCTION, INSTRUCTION, PLAIN } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { isSpecial, isSpecialType } from "./values.js";

const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** The intrinsics, without `llvm.`, that have no rule but their signature. */
const PLAIN_INTRINSICS = words(`
  abs smax smin umax umin ctpop ctlz cttz bitreverse fshl fshr sadd.sat uadd.sat ssub.sat usub.sat sshl.sat ushl.sat
  sadd.with.overflow uadd.with.overflow ssub.with.overflow usub.with.overflow smul.with.overflow umul.with.overflow
  sqrt sin cos tan asin acos atan atan2 sinh cosh tanh pow exp exp2 exp10 log log2 log10 fma fmuladd fabs copysign
  minnum maxnum minimum maximum minimumnum maximumnum floor ceil trunc rint nearbyint round roundeven canonicalize
  memcpy memmove memset assume expect trap`);

/** Their rules speak of what stands around the call, or of what its pointers are made from. */
const DEMANDING =
  /^llvm\.(experimental\.(deoptimize|convergence|gc)|gcroot|stackprotector|local(escape|recover)|coro\.id|init\.trampoline|call\.preallocated|callbr|amdgcn\.(cs\.chain|kill|init\.exec|set\.inactive\.chain))/;

/** With these, a parameter asks more of its argument than its type, or a callee more of its callers. */
const DEMANDS_OF_PARAMETERS = words("swifterror inalloca preallocated");
/** What a call may say of itself only if its callee agrees. */
const ECHOES_OF_CALLEE = words("speculatable immarg elementtype");

/** The attributes of a call that are right in any company, on the kind of type that they are listed for. */
const FREE_ATTRIBUTES = {
  function: words("nounwind willreturn nofree nosync nocallback norecurse mustprogress noreturn cold memory"),
  value: words("noundef"),
  pointer: words("noundef nonnull noalias dereferenceable dereferenceable_or_null align"),
};
const FREE_METADATA = words("tbaa tbaa.struct alias.scope noalias fpmath llvm.access.group srcloc sandboxvec");
const FREE_CONVENTIONS = words("ccc fastcc coldcc");

/** A wider vector could need more alignment than a call can give. */
const MAX_BITS = 2 ** 24;

export function calleeOf({ graph }: Mirror, call: NodeId): NodeId {
  return graph.operand(call, graph.operandCount[call]! - 1);
}

/** The name of the function that is called, or "". */
function calleeName(mirror: Mirror, call: NodeId): string {
  const callee = calleeOf(mirror, call);
  return mirror.graph.kind[callee] === FUNCTION ? mirror.nameOf(callee) : "";
}

/** A function's attributes, with its pending edits. Slot 0 is the function, 1 the result, and the parameters follow. */
export function declaredAttributes({ graph, module }: Mirror, fn: NodeId, slot: number): readonly llvm.Attribute[] {
  const pending = graph.pendingOf(fn)?.attributes?.get(slot);
  const handle = graph.handleOf(fn);
  if (pending || graph.kind[fn] !== FUNCTION || !handle || slot >= sys.LLVMCountParams(handle) + 2)
    return pending ?? [];
  return module.wrap<llvm.Function>(handle).attributeSlot(slot).toArray();
}

function attributesAt(mirror: Mirror, call: NodeId, slot: number, own: core.AttributeSlots): string[] {
  return [...(own[slot] ?? []), ...declaredAttributes(mirror, calleeOf(mirror, call), slot)].map(({ name }) => name);
}

export function isMustTail(mirror: Mirror, call: NodeId): boolean {
  return mirror.graph.opcodeOf(call) === "call" && mirror.field(call, "tailCall") === "musttail";
}

export function callsDemandingIntrinsic(mirror: Mirror, call: NodeId): boolean {
  return DEMANDING.test(calleeName(mirror, call));
}

function echoesCallee(own: core.AttributeSlots): boolean {
  return own.some((slot) => slot.some(({ name }) => ECHOES_OF_CALLEE.has(name)));
}

/** Whether an edit elsewhere in its function, of control flow or of how a pointer is made, can make a call invalid. */
export function isDemanding(mirror: Mirror, call: NodeId): boolean {
  if (mirror.graph.opcodeOf(call) === "callbr" || callsDemandingIntrinsic(mirror, call)) return true;
  const isComputed = mirror.graph.kind[calleeOf(mirror, call)] === INSTRUCTION;
  if (isComputed && echoesCallee(mirror.field(call, "attributes"))) return true;
  const { params } = mirror.field(call, "functionType");
  if (!params.at(-1)?.isPointer()) return false;
  return attributesAt(mirror, call, params.length + 1, mirror.field(call, "attributes")).includes("inalloca");
}

/** Whether a rule for a call looks into another global, which a preview of its function only declares. */
export function needsDefinitions(mirror: Mirror, call: NodeId): boolean {
  const { graph } = mirror;
  const name = calleeName(mirror, call);
  if (name === "llvm.coro.id") return graph.operandCount[call]! > 4 && graph.kind[graph.operand(call, 3)] !== PLAIN;
  if (graph.kind[calleeOf(mirror, call)]! > FUNCTION) return mirror.field(call, "bundles").length > 0;
  return name === "llvm.localescape" || name === "llvm.localrecover" || name === "llvm.init.trampoline";
}

/** The verifier matches an intrinsic with its signature only where it is called, so a declaration may be wrong. */
function isPlainIntrinsic({ module }: Mirror, name: string, type: llvm.FunctionType): boolean {
  const base = core.intrinsicBaseName(name)?.slice("llvm.".length) ?? "";
  const operand = type.params.at(-1);
  const isListed =
    PLAIN_INTRINSICS.has(base) ||
    (base === "bswap" && operand !== undefined && operand.scalarSizeInBits % 16 === 0) ||
    (/^vector\.reduce\.(add|mul|and|or|xor|[su]m(in|ax))$/.test(base) && operand?.isIntOrIntVector()) ||
    (/^vector\.reduce\.f(add|mul|min|max)$/.test(base) && operand?.isFPOrFPVector());
  if (!isListed) return false;
  try {
    return core.resolveIntrinsic(module.state, name, type).name === name;
  } catch (error) {
    if (error instanceof llvm.UsageError) return false;
    throw error;
  }
}

function isPlainCallee(mirror: Mirror, call: NodeId): boolean {
  const callee = calleeOf(mirror, call);
  const name = calleeName(mirror, call);
  if (!name.startsWith("llvm.")) return !isSpecial(mirror, callee);
  const type = mirror.field(call, "functionType");
  return type === mirror.valueTypeOf(callee) && isPlainIntrinsic(mirror, name, type);
}

/** Whether the attributes of one parameter allow its argument. */
function isPlainArgument(mirror: Mirror, call: NodeId, index: number, own: core.AttributeSlots): boolean {
  const { graph } = mirror;
  const names = attributesAt(mirror, call, index + 2, own);
  if (names.some((name) => DEMANDS_OF_PARAMETERS.has(name))) return false;
  if (!names.includes("immarg")) return true;
  const argument = graph.operand(call, index);
  const isInteger = graph.kind[argument] === PLAIN && sys.LLVMIsAConstantInt(graph.handleOf(argument)) !== 0;
  return isInteger && !names.includes("range");
}

/** Whether a call that was valid still is, now that it has another operand of the same type at `index`. */
export function takesOperand(mirror: Mirror, call: NodeId, index: number): boolean {
  if (mirror.field(call, "bundles").length > 0 || !isPlainCallee(mirror, call)) return false;
  return isPlainArgument(mirror, call, index, mirror.field(call, "attributes"));
}

/** Whether a call that is valid in itself is so whatever its callee's attributes and properties now are. */
export function suitsCallee(mirror: Mirror, call: NodeId): boolean {
  const { graph } = mirror;
  if (graph.opcodeOf(call) === "callbr" || mirror.field(call, "bundles").length > 0) return false;
  if (!isPlainCallee(mirror, call) || mirror.metadataOf(call).has("mmra")) return false;
  const own = mirror.field(call, "attributes");
  if (echoesCallee(own) || attributesAt(mirror, call, 0, own).includes("convergent")) return false;
  const count = core.argumentCount(graph.opcodeOf(call), graph.operandCount[call]!, core.NO_FIELDS);
  for (let index = 0; index < count; index++) if (!isPlainArgument(mirror, call, index, own)) return false;
  return true;
}

function isPlainType(type: llvm.Type): boolean {
  const isSimple = (part: llvm.Type): boolean =>
    !part.isAggregate() && !isSpecialType(part) && part.kind !== "label" && part.primitiveSizeInBits <= MAX_BITS;
  return type.isAggregate() ? type.subtypes.every(isSimple) : isSimple(type);
}

/** Whether a new or changed call is valid, but for its place and for which values its arguments are. */
export function isPlainCall(mirror: Mirror, call: NodeId): boolean {
  const { graph } = mirror;
  if (graph.opcodeOf(call) !== "call" || isMustTail(mirror, call) || !suitsCallee(mirror, call)) return false;
  if (!FREE_CONVENTIONS.has(String(mirror.field(call, "callingConvention")))) return false;
  if (![...mirror.metadataOf(call).keys()].every((kind) => FREE_METADATA.has(kind))) return false;
  const types = [call, ...graph.slotValues(call).slice(0, -1)].map((node) => mirror.typeOf(node));
  if (!types.every(isPlainType)) return false;
  return mirror.field(call, "attributes").every((attributes, slot) => {
    const type = types[slot - 1];
    if (slot > 0 && (!type || type.isVoid())) return attributes.length === 0;
    const free = FREE_ATTRIBUTES[!type ? "function" : type.isPointer() ? "pointer" : "value"];
    return attributes.every(({ name, kind }) => kind !== "string" && free.has(name));
  });
}
