// Values that only calls use: inline assembly and metadata.
import * as sys from "@llvm-ts/llvm-sys";
import { nodeOperands } from "../codec/portable-metadata.js";
import type { Context } from "../context.js";
import { stateOf } from "../lifetime/context-state.js";
import { sizedString } from "../native/calls.js";
import { sequence } from "../native/enums.js";
import { quote, snippetFault } from "../native/snippet.js";
import { checkBoolean, checkOptions, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import type { FunctionType } from "../types/composite.js";
import { checkType } from "../types/type.js";
import { structuralText } from "../types/walk.js";
import { type Metadata, metadataHandle } from "./metadata.js";
import { checkValue, Value } from "./value.js";

export interface InlineAsmOptions {
  sideEffects?: boolean;
  alignStack?: boolean;
  canUnwind?: boolean;
  dialect?: "att" | "intel";
}

const dialects = sequence("an assembly dialect", ["att", "intel"]);

/** Assembly that is called like a function. */
export class InlineAsm extends Value {
  /** Throws if the constraints are malformed or do not fit the type. */
  static get(type: FunctionType, assembly: string, constraints: string, options?: InlineAsmOptions): InlineAsm {
    const {
      sideEffects = false,
      alignStack = false,
      canUnwind = false,
      dialect = "att",
    } = checkOptions(options, ["sideEffects", "alignStack", "canUnwind", "dialect"]);
    const { state } = checkType(type, "the type of inline assembly");
    if (!type.isFunction() || type.isVarArg)
      throw mismatch("the type of inline assembly", "a FunctionType without varargs", type);
    checkString(assembly, "the assembly");
    checkString(constraints, "the constraints");
    const args = type.params.map(() => "i8 0").join(", ");
    const call = `call ${structuralText(type.returnType)} asm "", ${quote(constraints)}(${args})`;
    const fault = snippetFault(state.handle, `define void @f() { ${call} unreachable }`);
    if (fault) throw new UsageError(`the constraints "${constraints}" do not fit ${type.describe()}: ${fault}.`);
    return state.wrap(
      sys.LLVMGetInlineAsm(
        type.raw,
        assembly,
        Buffer.byteLength(assembly),
        constraints,
        Buffer.byteLength(constraints),
        checkBoolean(sideEffects, "sideEffects"),
        checkBoolean(alignStack, "alignStack"),
        dialects.encode(dialect),
        checkBoolean(canUnwind, "canUnwind"),
      ),
    );
  }

  get functionType(): FunctionType {
    return this.state.type(sys.LLVMGetInlineAsmFunctionType(this.handle)) as FunctionType;
  }

  get assembly(): string {
    return sizedString(sys.LLVMGetInlineAsmAsmString, this.handle);
  }

  get constraints(): string {
    return sizedString(sys.LLVMGetInlineAsmConstraintString, this.handle);
  }

  get options(): Required<InlineAsmOptions> {
    const { handle } = this;
    return {
      sideEffects: sys.LLVMGetInlineAsmHasSideEffects(handle),
      alignStack: sys.LLVMGetInlineAsmNeedsAlignedStack(handle),
      canUnwind: sys.LLVMGetInlineAsmCanUnwind(handle),
      dialect: dialects.decode(sys.LLVMGetInlineAsmDialect(handle)),
    };
  }

  /** @internal */
  get noun(): string {
    return "inline assembly";
  }

  /** @internal */
  override calleeType(): FunctionType {
    return this.functionType;
  }
}

/** Metadata as an argument of an intrinsic. It dies at the next replacement, erase or pass: read it again then. */
export class MetadataAsValue extends Value {
  /** A string stands for an `MDString`. */
  static get(context: Context, content: Metadata | Value | string): MetadataAsValue {
    const state = stateOf(context);
    if (
      content === null ||
      content instanceof InlineAsm ||
      (content instanceof Value && !checkValue(content, "the content", state).type.holdsData())
    ) {
      throw mismatch("the content", "metadata, a string or a value that holds data", content);
    }
    const metadata =
      content instanceof Value && !content.isConstant
        ? sys.LLVMValueAsMetadata(content.raw)
        : metadataHandle(state, content as Metadata);
    return state.wrap(sys.LLVMMetadataAsValue(state.handle, metadata));
  }

  /** What it wraps. */
  get content(): Metadata | Value {
    const { handle, state } = this;
    return sys.LLVMIsAValueAsMetadata(handle)
      ? state.wrap(nodeOperands(handle)[0]!)
      : state.wrapMetadata(sys.LLVMValueAsMetadata(handle));
  }

  /** @internal */
  get noun(): string {
    return "metadata value";
  }
}

/** A value of a kind that a newer LLVM has added. */
export class OpaqueValue extends Value {
  /** @internal */
  get noun(): string {
    return "value";
  }
}
