// Finds accesses that meet although their `!tbaa` or `!alias.scope` says that they cannot. Passes rely on that, so an input
// on which the original does it proves nothing. Each byte has the number of the set of accesses that it has seen.
import * as llvm from "@llvm-ts/llvm-core";

interface Tag {
  readonly base: llvm.MDNode;
  readonly access: llvm.MDNode;
  readonly offset: number;
}

interface Claim {
  readonly tag: Tag | undefined;
  readonly scopes: readonly unknown[];
  readonly apartFrom: readonly unknown[];
  readonly isWrite: boolean;
}

/** Stand for the next set where two accesses clash by type, and by scope. */
export const TYPE_CLASH = -1;
export const SCOPE_CLASH = -2;
const MAX_SETS = 0xffff;

const numberIn = (operand: unknown): number => (operand instanceof llvm.ConstantInt ? Number(operand.value) : 0);

/** The member of a type at an offset, and the offset within that. A scalar's one member is its parent. */
function memberAt(type: llvm.MDNode, offset: number): [llvm.MDNode | undefined, number] {
  const operands = type.operands.toArray();
  let index = 1;
  while (index + 3 < operands.length && numberIn(operands[index + 3]) <= offset) index += 2;
  const member = operands[index];
  return [member instanceof llvm.MDNode ? member : undefined, offset - numberIn(operands[index + 1])];
}

function ancestorsOf(type: llvm.MDNode): llvm.MDNode[] {
  const ancestors: llvm.MDNode[] = [];
  for (let each: llvm.MDNode | undefined = type; each && !ancestors.includes(each); [each] = memberAt(each, 0))
    ancestors.push(each);
  return ancestors;
}

function typesMayAlias(a: Tag, b: Tag): boolean {
  const others = ancestorsOf(b.access);
  const common = ancestorsOf(a.access).find((type) => others.includes(type));
  if (!common) return true;
  const within = (outer: Tag, inner: Tag): boolean | undefined => {
    if (outer.base === outer.access && outer.access === common) return true;
    for (
      let [type, offset]: [llvm.MDNode | undefined, number] = [outer.base, outer.offset];
      type;
      [type, offset] = memberAt(type, offset)
    ) {
      if (type === inner.base) return offset === inner.offset || type === outer.access || inner.base === inner.access;
    }
    return undefined;
  };
  return within(a, b) ?? within(b, a) ?? false;
}

function tagOf(node: llvm.MDNode | undefined): Tag | undefined {
  const [base, access, offset] = node?.operands ?? [];
  // In the newer format, which clang does not write unasked, a type starts with its parent and not with its name.
  if (!(base instanceof llvm.MDNode && access instanceof llvm.MDNode) || access.operands.at(0) instanceof llvm.MDNode)
    return undefined;
  return { base, access, offset: numberIn(offset) };
}

export class Aliasing {
  readonly #claims: Claim[] = [];
  readonly #numbers: Map<string, number> = new Map();
  readonly #sets: (readonly number[])[] = [[]];
  readonly #setNumbers: Map<string, number> = new Map();
  /** By set and then by claim. */
  readonly #transitions: number[][] = [[]];

  /** The number of what an access's metadata claims, or -1 if it claims nothing. */
  claimOf({ metadata }: llvm.Instruction, isWrite: boolean): number {
    const [tag, scopes, apartFrom] = ["tbaa", "alias.scope", "noalias"].map((kind) => metadata.get(kind));
    if (!tag && !scopes && !apartFrom) return -1;
    const key = [tag?.handle, scopes?.handle, apartFrom?.handle, isWrite].join();
    if (!this.#numbers.has(key)) {
      this.#numbers.set(key, this.#claims.length);
      this.#claims.push({
        tag: tagOf(tag),
        scopes: [...(scopes?.operands ?? [])],
        apartFrom: [...(apartFrom?.operands ?? [])],
        isWrite,
      });
    }
    return this.#numbers.get(key)!;
  }

  /** The set after one more access, or the kind of clash. */
  next(set: number, claim: number): number {
    return (this.#transitions[set]![claim] ??= this.#add(this.#sets[set]!, claim));
  }

  #add(set: readonly number[], claim: number): number {
    const added = this.#claims[claim]!;
    const rivals = set.map((each) => this.#claims[each]!).filter((other) => other.isWrite || added.isWrite);
    if (rivals.some(({ tag }) => tag && added.tag && !typesMayAlias(tag, added.tag))) return TYPE_CLASH;
    const excludes = (a: Claim, b: Claim): boolean => a.scopes.some((scope) => b.apartFrom.includes(scope));
    if (rivals.some((other) => excludes(other, added) || excludes(added, other))) return SCOPE_CLASH;
    const members = [...new Set([...set, claim])].sort((a, b) => a - b);
    const key = members.join();
    if (!this.#setNumbers.has(key)) {
      if (this.#sets.length === MAX_SETS) return TYPE_CLASH;
      this.#setNumbers.set(key, this.#sets.length);
      this.#sets.push(members);
      this.#transitions.push([]);
    }
    return this.#setNumbers.get(key)!;
  }
}
