// The parts of debug records that the C API has no accessor for, read from what LLVM prints of their function.
import * as sys from "@llvm-ts/llvm-sys";
import type { ContextState } from "../lifetime/context-state.js";
import { blockAsValue, blocksOf, chain, instructionsOf, nameOf } from "../native/calls.js";
import { unescape, withSnippet } from "../native/snippet.js";
import { assignIdOf, expressionFrom, spareAssignId } from "./debug-nodes.js";
import { findGlobal } from "./symbols.js";

type Handle = sys.LLVMValueRef;

const ASSIGN_TAIL = /, (!\d+), (?!!DIExpression)(.*), !DIExpression\(([^)]*)\), !\d+\)$/;
const ARGUMENT_LIST = /^[^(]*\(!DIArgList\((.*?)\), !\d+, !DIExpression/;
/** The commas between operands, which are those outside quotes and brackets. */
const OPERAND = /(?:"[^"]*"|<[^>]*>|\((?:[^()]|\([^()]*\))*\)|[^,])+/g;
const NAMED = /([%@])("[^"]*"|[-\w$.]+)$/;

/** What an assignment record has beyond a value record. */
export interface Assignment<V = Handle> {
  readonly id: sys.LLVMMetadataRef;
  readonly address: V;
  readonly addressExpression: sys.LLVMMetadataRef;
}

/** The text of one function. A record is known by its position among all those of the function. */
export class RecordText {
  readonly #lines: readonly string[];
  /** By name; those without one by their number. */
  readonly #locals: Map<string | number, Handle> = new Map();
  readonly #ids: Map<string, sys.LLVMMetadataRef> = new Map();
  #spares: number = 0;

  constructor(
    private readonly state: ContextState,
    private readonly fn: Handle,
    text: string,
  ) {
    this.#lines = text.match(/^ {4}#dbg_.*/gm) ?? [];
    const printedIds = text.match(/(?<=, !DIAssignID )!\d+(?=(, !\S+ !\d+)*$)/gm) ?? [];
    let [unnamed, linked] = [0, 0];
    const list = (value: Handle): unknown => this.#locals.set(nameOf(value) || unnamed++, value);
    chain(sys.LLVMGetFirstParam(fn), sys.LLVMGetNextParam).forEach(list);
    for (const block of blocksOf(fn)) {
      list(blockAsValue(block));
      for (const instruction of instructionsOf(block)) {
        if (sys.LLVMTypeOf(instruction) !== state.types.void.raw) list(instruction);
        const id = assignIdOf(state, instruction);
        if (id) this.#ids.set(printedIds[linked++]!, id);
      }
    }
  }

  assignment(position: number): Assignment {
    const [, printed, address, expression] = ASSIGN_TAIL.exec(this.#lines[position]!)!;
    // No instruction leads to the ID of an assignment that was optimized out. Any other such ID means the same.
    if (!this.#ids.has(printed!)) this.#ids.set(printed!, spareAssignId(this.state, this.#spares++));
    return {
      id: this.#ids.get(printed!)!,
      address: this.#value(address!) ?? sys.LLVMGetPoison(this.state.types.ptr.raw),
      addressExpression: expressionFrom(this.state, expression!),
    };
  }

  /** The values of a record that has a `DIArgList`. A constant that the parser cannot make again is given up. */
  argumentList(position: number): Handle[] {
    const operands = ARGUMENT_LIST.exec(this.#lines[position]!)?.[1]!.match(OPERAND) ?? [];
    const unknown = sys.LLVMGetPoison(this.state.types.i1.raw);
    return operands.map((operand) => this.#value(operand) ?? unknown);
  }

  #value(operand: string): Handle | undefined {
    const [, sigil, printed] = NAMED.exec(operand) ?? [];
    if (printed === undefined) return this.#constant(operand);
    const name = unescape(printed.replaceAll('"', ""));
    if (sigil === "@") return findGlobal(sys.LLVMGetGlobalParent(this.fn), name) || undefined;
    return this.#locals.get(/^\d/.test(printed) ? Number(name) : name);
  }

  #constant(typed: string): Handle | undefined {
    return withSnippet<Handle | undefined>(
      this.state.handle,
      `@"snippet value" = constant ${typed}`,
      (module) => sys.LLVMGetInitializer(sys.LLVMGetFirstGlobal(module)) || undefined,
      () => undefined,
    );
  }
}
