// The metadata that a copy of some code cannot share with its original: locations, loop IDs and alias scopes.
import * as llvm from "@llvm-ts/llvm-core";
import { distinctLocation } from "@llvm-ts/llvm-core/internal";
import { type CallBase, type Instruction, type MetadataAsValue } from "../index.js";
import { intrinsicOf } from "./values.js";

export const SCOPE_DECLARATION = "llvm.experimental.noalias.scope.decl";

/** Gives a copy's location for the original's; undefined drops it. */
export type Relocation = (location: llvm.DILocation) => llvm.DILocation | undefined;

export function memoized<K, V>(make: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key)!;
}

/** Locations as they are once their code is inlined at `site`. Debuggers tell inlined calls apart by distinct nodes. */
export function inlinedAt(site: llvm.DILocation): (location: llvm.DILocation) => llvm.DILocation {
  const calls = new Map<llvm.DILocation | undefined, llvm.DILocation>([
    [undefined, distinctLocation(site, site.inlinedAt)],
  ]);
  return memoized((location) => {
    const chain: llvm.DILocation[] = [];
    for (let call = location.inlinedAt; !calls.has(call); call = call!.inlinedAt) chain.push(call!);
    for (const call of chain.reverse()) calls.set(call, distinctLocation(call, calls.get(call.inlinedAt)));
    return llvm.DILocation.at(location.scope, location.line, location.column, calls.get(location.inlinedAt));
  });
}

/** The nodes among the operands of a node. */
export function nodesIn(node: llvm.MDNode | undefined): llvm.MDNode[] {
  return node?.operands.filter((operand) => operand instanceof llvm.MDNode) ?? [];
}

/** A new alias domain or, given its domain, a new scope. Like a loop's ID, each is a node that names itself. */
export function newScope(context: llvm.Context, domain?: llvm.MDNode): llvm.MDNode {
  return llvm.MDNode.loop(context, domain ? [domain] : []);
}

function declaredList(declaration: CallBase): llvm.MDNode {
  return (declaration.args.get(0) as MetadataAsValue).content as llvm.MDNode;
}

/** Gives copies their own loop IDs and alias scopes. One of these serves all the instructions that are copied together. */
export class MetadataCopier {
  readonly #loopId: (id: llvm.MDNode) => llvm.MDNode;
  readonly #scopes: (list: llvm.MDNode) => llvm.MDNode;

  /**
   * A scope holds for one run of its declaration, or of its function. So a copy in the same activation needs new scopes
   * for those that `originals` declare, and any other, with `allScopes`, for every one.
   */
  constructor(context: llvm.Context, originals: readonly Instruction[], allScopes: boolean, relocate: Relocation) {
    const declarations = allScopes ? [] : originals.filter((inst) => intrinsicOf(inst) === SCOPE_DECLARATION);
    const declared = new Set(declarations.flatMap((inst) => nodesIn(declaredList(inst as CallBase))));
    const domainFor = memoized((domain: llvm.MDNode) => (allScopes ? newScope(context) : domain));
    const scopeFor = memoized((scope: llvm.MDNode) =>
      allScopes || declared.has(scope) ? newScope(context, domainFor(scope.operands.get(1) as llvm.MDNode)) : scope,
    );
    this.#scopes = memoized((list) => llvm.MDNode.get(context, nodesIn(list).map(scopeFor)));
    this.#loopId = memoized((id) => {
      const hints = nodesIn(id).filter((hint) => hint !== id);
      return llvm.MDNode.loop(
        context,
        hints.flatMap((hint) => (hint instanceof llvm.DILocation ? (relocate(hint) ?? []) : hint)),
      );
    });
  }

  update(original: Instruction, copy: Instruction): void {
    const id = original.isTerminator && original.metadata.get("llvm.loop");
    if (id) copy.metadata.set("llvm.loop", this.#loopId(id));
    for (const [kind, list] of copy.metadata) {
      if ((kind === "alias.scope" || kind === "noalias") && this.#scopes(list) !== list)
        copy.metadata.set(kind, this.#scopes(list));
    }
    if (intrinsicOf(copy) === SCOPE_DECLARATION)
      copy.operands.set(0, llvm.MetadataAsValue.get(copy.context, this.#scopes(declaredList(copy as CallBase))));
  }
}
