// What is remembered of whole functions between accepts, so that an edit need not look at more than itself. Only good
// news is kept. An edit that could spoil it is one that LLVM is asked about, and the review then calls `forget`.
import type { NodeId } from "../graph/ids.js";
import { CALL } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import { isDemanding } from "./calls.js";
import { hasNativeAttribute, hasNativeParameterWith } from "./values.js";

const FUNCTION_INDEX = 0xffffffff;

/** Whether any call in a function passes a test. */
export function someCall(mirror: Mirror, fn: NodeId, test: (mirror: Mirror, call: NodeId) => boolean): boolean {
  const { graph } = mirror;
  for (let block = graph.first[mirror.body(fn)]!; block !== 0; block = graph.next[block]!) {
    for (let node = graph.first[block]!; node !== 0; node = graph.next[node]!)
      if (graph.is(node, CALL) && test(mirror, node)) return true;
  }
  return false;
}

export function hasPersonality(mirror: Mirror, fn: NodeId): boolean {
  return mirror.graph.operand(mirror.globalOperands(fn), 0) !== 0;
}

export class Functions {
  readonly #withPlainArguments: Set<NodeId> = new Set();
  /** The member of that set that was last asked about. */
  #last: NodeId = 0;
  readonly #undemanding: Set<NodeId> = new Set();

  constructor(private readonly mirror: Mirror) {}

  /** A naked function may not use its arguments at all, and a swifterror argument has few uses. */
  hasPlainArguments(fn: NodeId): boolean {
    if (fn === this.#last) return true;
    const handle = this.mirror.graph.handleOf(fn);
    // A new function goes to LLVM whole.
    if (!handle) return true;
    if (!this.#withPlainArguments.has(fn)) {
      if (hasNativeAttribute(handle, FUNCTION_INDEX, "naked")) return false;
      if (hasNativeParameterWith(handle, "swifterror")) return false;
      this.#withPlainArguments.add(fn);
    }
    this.#last = fn;
    return true;
  }

  hasDemandingCall(fn: NodeId): boolean {
    if (this.#undemanding.has(fn)) return false;
    if (someCall(this.mirror, fn, isDemanding)) return true;
    this.#undemanding.add(fn);
    return false;
  }

  forget(fn: NodeId): void {
    this.#withPlainArguments.delete(fn);
    this.#undemanding.delete(fn);
    this.#last = 0;
  }

  /** After passes, or a change to a global that any function may call. */
  invalidate(): void {
    this.#withPlainArguments.clear();
    this.#undemanding.clear();
    this.#last = 0;
  }
}
