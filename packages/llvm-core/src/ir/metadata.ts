// Metadata: strings, nodes and source locations.
import * as sys from "@llvm-ts/llvm-sys";
import { nodeOperands } from "../codec/portable-metadata.js";
import { loopId } from "../codec/portable-metadata.js";
import type { Context } from "../context.js";
import type { DILocalScope } from "../debug/nodes.js";
import { type ContextState, stateOf } from "../lifetime/context-state.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { printValue, sizedString } from "../native/calls.js";
import { checkInstance, checkInteger, checkList, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { limits } from "../support/limits.js";
import { ComputedList, type List } from "../support/view.js";
import type { Constant } from "./constants/constant.js";
import { checkValue, Value } from "./value.js";

let kindNames: Map<number, string> | undefined;

/** @internal */
export function metadataKind(handle: sys.LLVMMetadataRef): string {
  kindNames ??= new Map(
    Object.entries(sys.LLVMMetadataKind).map(([name, kind]) => [
      kind,
      name.slice("LLVM".length, -"MetadataKind".length),
    ]),
  );
  return kindNames.get(sys.LLVMGetMetadataKind(handle)) ?? "unknown";
}

/** Data beside the code. There is one object for each, which lives as long as its context. */
export class Metadata {
  #kind: string | undefined;

  /** @internal */
  constructor(
    /** @internal */ readonly state: ContextState,
    /** @internal */ readonly raw: sys.LLVMMetadataRef,
  ) {}

  get handle(): sys.LLVMMetadataRef {
    this.state.assertAlive("this metadata");
    return this.raw;
  }

  get context(): Context {
    return this.state.context;
  }

  /** LLVM's name for its class, such as `"MDTuple"` or `"DISubprogram"`. */
  get kind(): string {
    const { handle } = this;
    return (this.#kind ??= metadataKind(handle));
  }

  /** Its IR. Other nodes show as addresses, since only a module numbers them. */
  toString(): string {
    return printValue(this.asValue()).replace(/^<0x[0-9a-f]+> = /, "");
  }

  /** @internal The C API reads metadata only in this form. */
  asValue(): sys.LLVMValueRef {
    return sys.LLVMMetadataAsValue(this.state.handle, this.handle);
  }

  /** @internal */
  describe(): string {
    return this.state.alive ? `metadata of kind ${this.kind}` : "metadata of a disposed context";
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.state.alive ? this.toString() : `<${this.describe()}>`;
  }
}

/** `!"text"`. */
export class MDString extends Metadata {
  static get(context: Context, text: string): MDString {
    const state = stateOf(context);
    checkString(text, "a metadata string");
    return state.wrapMetadata(sys.LLVMMDStringInContext2(state.handle, text, Buffer.byteLength(text)));
  }

  get value(): string {
    return sizedString(sys.LLVMGetMDString, this.asValue());
  }
}

/** What a node holds. */
export type MetadataOperand = Metadata | Constant | null;

/** @internal The metadata for an operand that a user gave. */
export function metadataHandle(state: ContextState, operand: MetadataOperand | string): sys.LLVMMetadataRef {
  if (operand === null) return sys.NULL;
  if (typeof operand === "string") return MDString.get(state.context, operand).raw;
  if (operand instanceof Metadata) {
    state.assertOwns(operand);
    return operand.handle;
  }
  if (!(operand instanceof Value) || !operand.isConstant)
    throw mismatch("a metadata operand", "metadata, a constant, a string or null", operand);
  // LLVM frees this constant after the metadata that names it, and crashes.
  if (operand.type.kind === "token") throw mismatch("a metadata operand", "anything but a token", operand);
  return sys.LLVMValueAsMetadata(checkValue(operand, "a metadata operand", state).raw);
}

/** @internal An operand as the C API gives it, in the form of a value. */
export function operandFromValue(state: ContextState, value: sys.LLVMValueRef): MetadataOperand {
  if (!value) return null;
  if (sys.LLVMIsConstant(value)) return state.wrap<Constant>(value);
  const metadata = sys.LLVMValueAsMetadata(value);
  // As a value, a node of one constant has turned into that constant's metadata.
  return state.wrapMetadata(
    sys.LLVMIsAValueAsMetadata(value) ? sys.LLVMMDNodeInContext2(state.handle, [metadata], 1) : metadata,
  );
}

/** @internal The depth of a node over these operands. Throws past the limit, since LLVM walks nodes by recursion. */
export function depthOver(operands: readonly unknown[]): number {
  const depth = operands.reduce<number>(
    (most, operand) => Math.max(most, operand instanceof MDNode ? operand.depth + 1 : 0),
    0,
  );
  if (depth > limits.nesting)
    throw new UsageError(`metadata cannot be nested more than ${limits.nesting} levels deep.`);
  return depth;
}

/** @internal The wrapper of a node that was just made. */
export function wrapNode<T extends MDNode>(state: ContextState, handle: sys.LLVMMetadataRef, depth: number): T {
  const node = state.wrapMetadata<T>(handle);
  node.depth = Math.max(node.depth, depth);
  return node;
}

/** `!{...}`, or a node of debug info. */
export class MDNode extends Metadata {
  /** @internal How many nodes that were made here are below it, one inside the other. */
  depth: number = 0;

  /** The tuple of these operands. A string stands for an `MDString`. */
  static get(context: Context, operands: Iterable<MetadataOperand | string> = []): MDNode {
    const state = stateOf(context);
    const list = checkList(operands, "a node's operands");
    const handles = list.map((operand) => metadataHandle(state, operand));
    return wrapNode(state, sys.LLVMMDNodeInContext2(state.handle, handles, handles.length), depthOver(list));
  }

  /** A new ID for `!llvm.loop`: a node that names itself, and then these hints. */
  static loop(context: Context, hints: Iterable<MDNode> = []): MDNode {
    const state = stateOf(context);
    const handles = checkList(hints, "a loop's hints").map((hint) =>
      metadataHandle(state, checkInstance(hint, MDNode, "a loop's hint")),
    );
    return state.wrapMetadata(loopId(state.handle, handles));
  }

  get operands(): List<MetadataOperand> {
    return new ComputedList(() => nodeOperands(this.asValue()).map((value) => operandFromValue(this.state, value)));
  }

  override toString(): string {
    const text = super.toString();
    return sys.LLVMIsAValueAsMetadata(this.asValue()) ? `!{${text}}` : text;
  }
}

/** @internal Refuses metadata that names a global of another module, which LLVM could neither write nor keep alive. */
export function checkUsableIn(moduleState: ModuleState, root: MetadataOperand): void {
  const reached = new Set([root]);
  for (const member of reached) {
    if (member instanceof MDNode && member.kind === "MDTuple") {
      for (const operand of member.operands) reached.add(operand);
    } else if (member instanceof Value && member.moduleState && member.moduleState !== moduleState) {
      throw new UsageError(
        `this metadata names ${member.describe()} of ${member.moduleState.describe()}, and cannot be used in another module.`,
      );
    }
  }
}

const LOCAL_SCOPES: readonly string[] = ["DISubprogram", "DILexicalBlock", "DILexicalBlockFile"];

/** A place in the source. Line 0 means that it is not known. */
export class DILocation extends MDNode {
  /** `scope` is a subprogram or a lexical block. */
  static at(scope: MDNode, line: number, column: number = 0, inlinedAt?: DILocation): DILocation {
    if (!(scope instanceof MDNode) || !LOCAL_SCOPES.includes(scope.kind)) {
      throw mismatch("a location's scope", "a subprogram or a lexical block", scope);
    }
    const { state } = scope;
    checkInteger(line, "a line");
    checkInteger(column, "a column", 0, 2 ** 16 - 1);
    const handle = sys.LLVMDIBuilderCreateDebugLocation(
      state.handle,
      line,
      column,
      scope.raw,
      locationHandle(state, inlinedAt),
    );
    return wrapNode(state, handle, depthOver([scope, inlinedAt]));
  }

  get line(): number {
    return sys.LLVMDILocationGetLine(this.handle);
  }

  get column(): number {
    return sys.LLVMDILocationGetColumn(this.handle);
  }

  get scope(): DILocalScope {
    return this.state.wrapMetadata(sys.LLVMDILocationGetScope(this.handle));
  }

  /** The call that this code was inlined at. */
  get inlinedAt(): DILocation | undefined {
    const location = sys.LLVMDILocationGetInlinedAt(this.handle);
    return location ? this.state.wrapMetadata<DILocation>(location) : undefined;
  }

  /** The source file's name as the compiler was given it; empty if it is not known. */
  get filename(): string {
    return this.scope.file?.filename ?? "";
  }
}

/** @internal The handle of a location that a user gave; NULL for none. */
export function locationHandle(state: ContextState, location: DILocation | undefined): sys.LLVMMetadataRef {
  if (location === undefined) return sys.NULL;
  if (!(location instanceof DILocation)) throw mismatch("a debug location", "a DILocation or undefined", location);
  return metadataHandle(state, location);
}
