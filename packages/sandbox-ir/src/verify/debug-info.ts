// LLVM's rules about subprograms and locations. They are checked here since a preview of one function has no debug info.
import * as llvm from "@llvm-ts/llvm-core";
import * as sys from "@llvm-ts/llvm-sys";
import { CALL, FUNCTION } from "../graph/node.js";
import type { RecordTable } from "../mirror/debug-records.js";
import type { Mirror } from "../mirror/mirror.js";
import { calleeOf } from "./calls.js";
import { Fault } from "./structure.js";
import { hasNativeParameterWith } from "./values.js";
import type { NodeId } from "../graph/ids.js";

const subprograms = new WeakMap<llvm.MDNode, llvm.MDNode>();

function subprogramOf(scope: llvm.MDNode): llvm.MDNode {
  let found = subprograms.get(scope);
  if (!found) {
    // A lexical block's operands are its file and the scope around it.
    for (found = scope; found.kind !== "DISubprogram";) found = found.operands.get(1) as llvm.MDNode;
    subprograms.set(scope, found);
  }
  return found;
}

/** Whether a subprogram is a definition in one of the module's compile units. `known` is one that is. */
function isOfModule({ module }: Mirror, subprogram: llvm.MDNode, known?: llvm.MDNode): boolean {
  if (subprogram === known) return true;
  const { unit } = subprogram as llvm.DISubprogram;
  if (!unit) return false;
  return (
    unit === (known as llvm.DISubprogram | undefined)?.unit ||
    [...(module.module.namedMetadata.get("llvm.dbg.cu") ?? [])].includes(unit)
  );
}

/** Whether each function that a location is in, or was inlined into, is one that the module describes. */
export function isLocatedInModule(mirror: Mirror, location: llvm.DILocation, own?: llvm.MDNode): boolean {
  for (let at: llvm.DILocation | undefined = location; at; at = at.inlinedAt)
    if (!isOfModule(mirror, subprogramOf(at.scope), own)) return false;
  return true;
}

/** A record may name the value that a swiftasync argument had on entry, but that of no other. */
export function mayHaveEntryValues({ graph }: Mirror, fn: NodeId): boolean {
  const handle = graph.handleOf(fn);
  return handle !== 0 && sys.LLVMGetSubprogram(handle) !== 0 && hasNativeParameterWith(handle, "swiftasync");
}

/** A definition has a distinct subprogram of its own, and a declaration a shared one. */
export function subprogramFault(mirror: Mirror, fn: NodeId): Fault | undefined {
  const { graph } = mirror;
  const subprogram = mirror.metadataOf(fn).get("dbg");
  if (!subprogram) return undefined;
  const isDistinct = subprogram.toString().startsWith("distinct ");
  if (isDistinct === mirror.isDeclaration(fn))
    return new Fault("$0 must have a distinct subprogram if, and only if, it has a body", fn);
  if (!isDistinct || !graph.pendingOf(fn)?.needsVerifier) return undefined;
  if (!isOfModule(mirror, subprogram))
    return new Fault("the subprogram of $0 is in no compile unit of this module", fn);
  const other = graph
    .children(mirror.list(FUNCTION))
    .find((each) => each !== fn && mirror.metadataOf(each).get("dbg") === subprogram);
  if (other) return new Fault("$0 has the same subprogram as $1", fn, other);
  const instructions = graph.children(mirror.body(fn)).flatMap((block) => graph.children(block));
  return instructions.map((node) => debugInfoFault(mirror, node, true)).find(Boolean);
}

/** A call of a function that another may replace is never inlined. */
function isInterposable({ graph, module }: Mirror, fn: NodeId): boolean {
  const original = graph.handleOf(fn) === 0 ? undefined : module.wrap<llvm.Function>(graph.handleOf(fn));
  const { linkage, visibility } = graph.pendingOf(fn)?.properties ?? original!;
  if (linkage === "weak" || linkage === "linkonce" || linkage === "extern_weak") return true;
  const flag = module.module.flags.get("SemanticInterposition")?.value;
  if (!(flag instanceof llvm.ConstantInt) || flag.value === 0n) return false;
  const impliesLocal = (it: Record<string, unknown>): boolean =>
    it.linkage === "internal" || it.linkage === "private" || it.visibility !== "default";
  if (impliesLocal({ linkage, visibility })) return false;
  if (!original) return true;
  // Only the printer tells `dso_local`, and only where nothing else implies it.
  const wasImplied = impliesLocal({ linkage: original.linkage, visibility: original.visibility });
  return !wasImplied && !/^(define|declare) [^@]*\bdso_local\b/m.test(original.toString());
}

function isInlinable(mirror: Mirror, call: NodeId, callee: NodeId): boolean {
  if (mirror.isDeclaration(callee) || !mirror.metadataOf(callee).has("dbg")) return false;
  return mirror.valueTypeOf(callee) === mirror.field(call, "functionType") && !isInterposable(mirror, callee);
}

function isIn(subprogram: llvm.MDNode, location: llvm.DILocation): boolean {
  let outermost = location;
  while (outermost.inlinedAt) outermost = outermost.inlinedAt;
  return subprogramOf(outermost.scope) === subprogram;
}

/** The instructions that can carry the ID of an assignment. */
function isAssignment(mirror: Mirror, node: NodeId): boolean {
  const opcode = mirror.graph.opcodeOf(node);
  if (opcode !== "call") return opcode === "alloca" || opcode === "store";
  return /^llvm\.mem(cpy|move|set)\.(inline\.)?p/.test(mirror.nameOf(calleeOf(mirror, node)));
}

/** Whether an instruction was given the ID of an assignment, which a record in any other function may hold. */
export function hasNewAssignId({ graph, module }: Mirror, records: RecordTable, node: NodeId): boolean {
  const id = graph.pendingOf(node)?.metadata?.get("DIAssignID");
  if (id === undefined || records.ownsId(id.raw, graph.functionOf(node))) return false;
  const handle = graph.handleOf(node);
  return !handle || module.wrap<llvm.Instruction>(handle).metadata.get("DIAssignID") !== id;
}

/** With `isWhole` false it looks only at the attachments that edits have set. */
export function debugInfoFault(mirror: Mirror, node: NodeId, isWhole: boolean = false): Fault | undefined {
  const { graph } = mirror;
  const location = mirror.locationOf(node);
  const callee = graph.is(node, CALL) ? calleeOf(mirror, node) : 0;
  const metadata = isWhole || callee !== 0 ? mirror.metadataOf(node) : graph.pendingOf(node)?.metadata;
  if (metadata?.has("DIAssignID") && !isAssignment(mirror, node))
    return new Fault("$0 has a !DIAssignID, but is no alloca, store or memory intrinsic", node);
  const loop = metadata?.get("llvm.loop");
  if (!location && !loop && graph.kind[callee] !== FUNCTION) return undefined;
  const fn = graph.functionOf(node);
  const subprogram = mirror.metadataOf(fn).get("dbg");
  if (location && graph.pendingOf(node)?.location && !isLocatedInModule(mirror, location, subprogram))
    return new Fault("$0 has a debug location in a function that this module does not describe", node);
  if (!subprogram) return undefined;
  if (!location && graph.kind[callee] === FUNCTION && isInlinable(mirror, node, callee))
    return new Fault("$0 needs a debug location, since $1 and $2 both have debug info", node, fn, callee);
  if (location && !isIn(subprogram, location)) return new Fault("$0 has a debug location that is not in $1", node, fn);
  const isForeign = (operand: unknown): boolean => operand instanceof llvm.DILocation && !isIn(subprogram, operand);
  return loop?.operands.some(isForeign)
    ? new Fault("the !llvm.loop of $0 has a location that is not in $1", node, fn)
    : undefined;
}
