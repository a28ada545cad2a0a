// A value as the cost model sees it, whether it is in the IR, was there at a checkpoint, or is only planned.
import type { Type } from "@llvm-ts/llvm-core";
import type { FieldName, FieldValues, Opcode } from "@llvm-ts/llvm-core/internal";

/** What the cost of a call or an address takes from a global. */
export interface GlobalFacts {
  /** Of an intrinsic, or of a function that the C library may define; otherwise empty. */
  readonly name: string;
  readonly isLocal: boolean;
  readonly valueType: Type;
}

export interface Term {
  /** Equal for the same value. */
  readonly identity: unknown;
  readonly type: Type;
  /** Of an instruction. */
  readonly opcode?: Opcode | undefined;
  /** The IR of a constant that reaches no global, without its type. */
  readonly literal?: string | undefined;
  readonly global?: GlobalFacts | undefined;
  readonly isInEntryBlock?: boolean;
  operands(): readonly Term[];
  field<N extends FieldName>(name: N): FieldValues[N];
  /** The instruction that holds all of its uses, if one does. */
  soleUser(): Term | undefined;
}
