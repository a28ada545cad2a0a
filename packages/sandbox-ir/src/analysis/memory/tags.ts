// What `!tbaa`, `!alias.scope` and `!noalias` say of two accesses.
import { ConstantInt, MDNode, type MetadataOperand } from "@llvm-ts/llvm-core";

/** The attachments of an access that speak of aliasing. */
export interface Tags {
  readonly tbaa?: MDNode | undefined;
  readonly scopes?: MDNode | undefined;
  readonly noalias?: MDNode | undefined;
}

/** Deeper type graphs are taken to be cyclic, and say nothing. */
const MAX_DEPTH = 256;

const operandLists = new WeakMap<MDNode, readonly MetadataOperand[]>();

function operands(node: MetadataOperand | undefined): readonly MetadataOperand[] {
  if (!(node instanceof MDNode)) return [];
  let list = operandLists.get(node);
  if (!list) operandLists.set(node, (list = node.operands.toArray()));
  return list;
}

function offsetIn(operand: MetadataOperand | undefined): number {
  return operand instanceof ConstantInt ? Number(operand.unsignedValue) : 0;
}

/** An access of the scalar type `access`, `offset` bytes into an object of type `base`. */
interface TypedAccess {
  readonly base: MDNode;
  readonly access: MDNode;
  readonly offset: number;
}

function readTag(tag: MDNode): TypedAccess | undefined {
  const [base, access, offset] = operands(tag);
  if (!(base instanceof MDNode) || !(access instanceof MDNode)) return undefined;
  // In the newer format, which clang writes only on request, a type starts with its parent and not with its name.
  return operands(access)[0] instanceof MDNode ? undefined : { base, access, offset: offsetIn(offset) };
}

function ancestors(type: MDNode): MDNode[] {
  const path = new Set([type]);
  for (const member of path) {
    const parent = operands(member)[1];
    if (parent instanceof MDNode) path.add(parent);
  }
  return [...path];
}

/** Whether they may overlap, if the object of `inner` can be a part of what `outer` goes through; otherwise undefined. */
function overlapsAsPart(outer: TypedAccess, inner: TypedAccess, common: MDNode): boolean | undefined {
  if (outer.base === outer.access && outer.access === common) return true;
  let type: MetadataOperand | undefined = outer.base;
  let { offset } = outer;
  for (let depth = 0; type instanceof MDNode; depth++) {
    if (depth > MAX_DEPTH) return true;
    if (type === inner.base) return offset === inner.offset || type === outer.access || inner.base === inner.access;
    // After its name a type lists members and their offsets, in rising order. A scalar's one member is its parent.
    const members = operands(type);
    let at = 1;
    while (at + 2 < members.length && offsetIn(members[at + 3]) <= offset) at += 2;
    offset -= offsetIn(members[at + 1]);
    type = members[at];
  }
  return undefined;
}

function typesDiffer(first: MDNode, second: MDNode): boolean {
  const [a, b] = [readTag(first), readTag(second)];
  if (!a || !b) return false;
  const above = ancestors(b.access);
  const common = ancestors(a.access).find((type) => above.includes(type));
  // Types with no root in common are of different languages.
  return common !== undefined && !(overlapsAsPart(a, b, common) ?? overlapsAsPart(b, a, common) ?? false);
}

/** Whether, in some domain, an access is in scopes and `noalias` lists them all. */
function scopesExcluded(scopes: MDNode, noalias: MDNode): boolean {
  const excluded = new Set(operands(noalias));
  const verdicts = new Map<MetadataOperand | undefined, boolean>();
  for (const scope of operands(scopes)) {
    const domain = operands(scope)[1];
    if (domain instanceof MDNode) verdicts.set(domain, (verdicts.get(domain) ?? true) && excluded.has(scope));
  }
  return [...verdicts.values()].includes(true);
}

/** Nodes never change, so neither does the answer for a pair of them. */
function remembered(
  test: (a: MDNode, b: MDNode) => boolean,
): (a: MDNode | undefined, b: MDNode | undefined) => boolean {
  const rows = new WeakMap<MDNode, Map<MDNode, boolean>>();
  return (a, b) => {
    if (!a || !b) return false;
    let row = rows.get(a);
    if (!row) rows.set(a, (row = new Map()));
    let answer = row.get(b);
    if (answer === undefined) row.set(b, (answer = test(a, b)));
    return answer;
  };
}

const byType = remembered(typesDiffer);
const byScope = remembered(scopesExcluded);

/** Whether the tags promise that two accesses touch no byte in common. */
export function tagsSeparate(a: Tags, b: Tags): boolean {
  return (a.tbaa !== b.tbaa && byType(a.tbaa, b.tbaa)) || byScope(a.scopes, b.noalias) || byScope(b.scopes, a.noalias);
}
