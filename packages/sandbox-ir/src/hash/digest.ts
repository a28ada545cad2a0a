// Digests of what an instruction holds. They come from text alone, so they are the same in every process.
import { createHash } from "node:crypto";
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";

/** 64 bits, and the nodes that count by their identity, in the order in which they were met. */
export interface Digest {
  readonly high: number;
  readonly low: number;
  readonly distinct: readonly llvm.MDNode[];
}

/** Takes in 32 bits at a time. Each step permutes the state, so inputs that differ in one word never collide. */
export class Mixer {
  high: number = 0x243f6a88;
  low: number = 0x13198a2e;

  add(word: number): void {
    let low = Math.imul(this.low ^ word, 0x85ebca6b);
    low ^= low >>> 15;
    let high = Math.imul(this.high + low, 0xc2b2ae35);
    high ^= high >>> 13;
    this.high = high;
    this.low = (Math.imul(low, 0x27d4eb2f) + high) | 0;
  }

  get value(): bigint {
    return (BigInt(this.high >>> 0) << 32n) | BigInt(this.low >>> 0);
  }
}

/** The most texts whose digests are kept. */
const MAX_TEXTS = 50_000;
const byText = new Map<string, Digest>();

export function digestOf(text: string, distinct: readonly llvm.MDNode[] = core.NO_BLOCKS): Digest {
  let digest = byText.get(text);
  if (!digest) {
    const bytes = createHash("sha256").update(text).digest();
    digest = { high: bytes.readInt32LE(0), low: bytes.readInt32LE(4), distinct: core.NO_BLOCKS };
    if (byText.size >= MAX_TEXTS) byText.clear();
    if (text.length < 1000) byText.set(text, digest);
  }
  return distinct.length === 0 ? digest : { ...digest, distinct };
}

const typeTexts = new WeakMap<llvm.Type, string>();

/** A struct counts by its members, since its name depends on what else the context has read. */
export function typeText(type: llvm.Type): string {
  let text = typeTexts.get(type);
  if (text === undefined) {
    const shape = type.isStruct() ? type.isPacked : type.isArray() ? type.length : type.isFunction() && type.isVarArg;
    const { high, low } = digestOf(`${type.kind} ${shape} ${type.subtypes.map(typeText).join()}`);
    typeTexts.set(type, (text = type.isAggregate() || type.isFunction() ? `${high}:${low}` : type.toString()));
  }
  return text;
}

export function attributesText(slots: Iterable<Iterable<llvm.Attribute>>): string {
  const text = (attribute: llvm.Attribute): string =>
    attribute.kind === "type" ? `${attribute.name}(${typeText(attribute.value as llvm.Type)})` : attribute.toString();
  return Array.from(slots, (slot) => Array.from(slot, text).sort().join(" "))
    .join("|")
    .replace(/\|+$/, "");
}

export function fieldsText(opcode: llvm.Opcode, fields: core.Fields): string {
  const text = (name: core.FieldName): string => {
    const value = core.fieldValue(fields, name);
    if (name === "attributes") return attributesText(value as core.AttributeSlots);
    return value instanceof llvm.Type
      ? typeText(value)
      : name === "bundles"
        ? JSON.stringify(value)
        : (value as number).toString();
  };
  return core.fieldsOf(opcode).map(text).join(";");
}

const byNode = new WeakMap<llvm.Metadata, Digest>();

/**
 * Debug info is left out, and a global counts only as being one. Alias scopes and loop IDs, which name themselves, and
 * access groups, which are empty, count by which uses share them.
 */
export function metadataDigest(root: llvm.Metadata): Digest {
  let digest = byNode.get(root);
  if (digest) return digest;
  const numbers = new Map<llvm.Metadata, number>([[root, 0]]);
  const distinct: llvm.MDNode[] = [];
  const lines: string[] = [];
  for (const node of numbers.keys()) {
    if (!(node instanceof llvm.MDNode) || node.kind !== "MDTuple") {
      lines.push(node instanceof llvm.MDString ? JSON.stringify(node.value) : node.kind);
      continue;
    }
    const operands = node.operands.filter((operand) => !(operand instanceof llvm.DILocation));
    const namesItself = operands[0] === node;
    if (namesItself || operands.length === 0) distinct.push(node);
    const parts = operands.flatMap((operand) => {
      if (!(operand instanceof llvm.Metadata)) return operand?.moduleState ? "@" : String(operand);
      if (namesItself && operand instanceof llvm.MDString) return [];
      if (!numbers.has(operand)) numbers.set(operand, numbers.size);
      return `!${numbers.get(operand)}`;
    });
    lines.push(parts.join());
  }
  byNode.set(root, (digest = digestOf(lines.join("\n"), distinct)));
  return digest;
}
