// What can stand behind a name in a JIT: a member of a unit, a JavaScript function, or an address.
import type * as sys from "@llvm-ts/llvm-sys";
import type { AnyFunction, Entry, NativeCallback } from "./bridge.js";
import type { Manifest, Member } from "./prepare.js";
import type { Signature } from "./signature.js";

/** A compiled module. It is linked when it is first needed, so that what it calls may be added after it. */
export class UnitState {
  readonly definitions: Map<string, UnitDefinition> = new Map();
  /** The definitions whose addresses are written into its code, which therefore cannot follow a change. */
  readonly pinned: Set<Definition> = new Set();
  /** What runs at disposal, last first. */
  readonly exitHooks: { address: sys.Address; argument: sys.Address }[] = [];
  readonly cleanups: (() => void)[] = [];
  /** The contents of its table, once it is linked. */
  addresses: sys.Address[] | undefined;
  /** The epoch at which all that it can reach was last found to be in place. */
  checkedAt: number = -1;
  isInitialized: boolean = false;
  isDisposed: boolean = false;

  constructor(
    readonly description: string,
    readonly manifest: Manifest,
    /** Dropped once it is linked. */
    public object: Uint8Array | undefined,
    readonly isolated: boolean,
  ) {
    for (const [index, member] of manifest.members.entries()) {
      this.definitions.set(member.name, { kind: "member", ...member, unit: this, index });
    }
  }

  /** The definitions that other units can see. */
  get exports(): UnitDefinition[] {
    return this.isolated ? [] : [...this.definitions.values()].filter(({ binding }) => binding !== "local");
  }
}

export interface UnitDefinition extends Member {
  readonly kind: "member";
  readonly unit: UnitState;
  /** Its place in the unit's table. */
  readonly index: number;
  entry?: Entry;
}

export interface CallbackDefinition {
  readonly kind: "callback";
  readonly name: string;
  readonly fn: AnyFunction;
  /** Without one, it takes the signature of each declaration that refers to it. */
  readonly signature: Signature | undefined;
  /** By the text of the signature. */
  readonly callbacks: Map<string, NativeCallback>;
  isDisposed: boolean;
}

export interface AddressDefinition {
  readonly kind: "address";
  readonly name: string;
  readonly address: bigint;
  readonly signature: Signature | undefined;
  /** The typed array that the address is of, which must not be collected. */
  readonly memory: ArrayBufferView | undefined;
  isDisposed: boolean;
}

export type Definition = UnitDefinition | CallbackDefinition | AddressDefinition;

export function isDisposed(definition: Definition): boolean {
  return (definition.kind === "member" ? definition.unit : definition).isDisposed;
}

export function isWeak(definition: Definition): boolean {
  return definition.kind === "member" && definition.binding === "weak";
}

export function isVariable(definition: Definition): boolean {
  if (definition.kind === "member") return definition.variable !== undefined;
  return definition.kind === "address" && definition.memory !== undefined;
}

/** Who made a definition, for a message. */
export function originOf(definition: Definition): string {
  return definition.kind === "member" ? definition.unit.description : "a call of define()";
}

/** All that `start` reaches, each after what it leads to, as far as cycles allow. */
export function postOrder<T>(start: T, successors: (node: T) => T[]): T[] {
  const order: T[] = [];
  const seen = new Set([start]);
  const path = [{ node: start, rest: successors(start) }];
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const node = top.rest.pop();
    if (node === undefined) {
      order.push(path.pop()!.node);
    } else if (!seen.has(node)) {
      seen.add(node);
      path.push({ node, rest: successors(node) });
    }
  }
  return order;
}
