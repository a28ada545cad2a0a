// A function's structural hash. What an instruction is apart from its operands is slow to read, and is kept until that
// instruction is rewritten. Operands count by their position in the function, which any edit can shift, so they are
// mixed in anew: a pass over integers that calls LLVM only for the names of globals.
import * as llvm from "@llvm-ts/llvm-core";
import type { NodeId } from "../graph/ids.js";
import { ARGUMENT, BLOCK, CONSTANT, PHI, PLAIN } from "../graph/node.js";
import type { Function } from "../ir/function.js";
import type { GlobalValue } from "../ir/globals.js";
import type { Editor, Value } from "../ir/value.js";
import { attributesText, type Digest, digestOf, fieldsText, metadataDigest, Mixer, typeText } from "./digest.js";

const DEBUG_KINDS: readonly string[] = ["dbg", "DIAssignID", "heapallocsite"];

/** Debug info gives a loop an ID that holds nothing but its source range. */
function isDebugOnly(kind: string, node: llvm.MDNode): boolean {
  if (kind !== "llvm.loop") return DEBUG_KINDS.includes(kind);
  return node.operands.every((operand) => operand === node || operand instanceof llvm.DILocation);
}

class Hasher {
  /** Depends on that value's own fields, properties and attachments. */
  #own: WeakMap<Value, Digest> = new WeakMap();
  /** Depends on `#revision`. */
  readonly #hashes: Map<Function, bigint> = new Map();
  #revision: number = 0;

  constructor(private readonly editor: Editor) {
    editor.journal.onRewrite((node) => {
      if (node === 0) this.#own = new WeakMap();
      else this.#own.delete(editor.graph.shadowOf(node) as Value);
    });
  }

  hash(fn: Function): bigint {
    const { revision } = this.editor.journal;
    if (revision !== this.#revision) this.#hashes.clear();
    this.#revision = revision;
    if (!this.#hashes.has(fn)) this.#hashes.set(fn, this.#compute(fn));
    return this.#hashes.get(fn)!;
  }

  #compute(fn: Function): bigint {
    const { graph, mirror } = this.editor;
    const locals: NodeId[] = [...mirror.params(fn.id)];
    for (const block of fn.blocks) {
      locals.push(block.id);
      for (let node = graph.first[block.id]!; node !== 0; node = graph.next[node]!) locals.push(node);
    }
    const positions = new Map<NodeId | llvm.MDNode, number>([[fn.id, 0]]);
    for (const node of locals) positions.set(node, positions.size);
    const mixer = new Mixer();
    const add = ({ high, low, distinct }: Digest): void => {
      mixer.add(high);
      mixer.add(low);
      for (const node of distinct) mixer.add(positions.get(node) ?? positions.set(node, positions.size).get(node)!);
    };
    const addOperand = (node: NodeId): void => {
      const position = positions.get(node);
      if (position !== undefined || node === 0) return mixer.add(position ?? -1);
      const kind = graph.kind[node]!;
      add(kind === PLAIN || kind === CONSTANT ? this.#digest(node) : digestOf(this.#label(node)));
      if (kind === CONSTANT) graph.slotValues(node).forEach(addOperand);
    };
    add(this.#digest(fn.id));
    graph.slotValues(mirror.globalOperands(fn.id)).forEach(addOperand);
    for (const node of locals) {
      if (graph.kind[node] === ARGUMENT || graph.kind[node] === BLOCK) {
        mixer.add(-2);
        continue;
      }
      const count = graph.operandCount[node]!;
      add(this.#digest(node));
      mixer.add(count);
      for (let index = 0; index < count; index++) addOperand(graph.operand(node, index));
      if (graph.is(node, PHI)) for (let index = 0; index < count; index++) addOperand(graph.incomingBlock(node, index));
    }
    return mixer.value;
  }

  /** A global's name, or else its place; or the place of a block of another function, whose address is taken. */
  #label(node: NodeId): string {
    const { graph } = this.editor;
    const { name } = this.editor.shadow<GlobalValue>(node);
    if (name !== "" && graph.kind[node] !== BLOCK) return `@${name}`;
    if (graph.kind[node] !== BLOCK) this.editor.mirror.list(graph.kind[node]!);
    const parent = graph.parent[node]!;
    return `${graph.kind[node] === BLOCK ? this.#label(parent) : graph.kind[node]} ${graph.children(parent).indexOf(node)}`;
  }

  #digest(node: NodeId): Digest {
    const value = this.editor.shadow(node);
    let digest = this.#own.get(value);
    if (!digest) this.#own.set(value, (digest = this.#read(value)));
    return digest;
  }

  #read(value: Value): Digest {
    const { graph, mirror } = this.editor;
    const kind = graph.kind[value.id]!;
    if (kind === PLAIN || kind === CONSTANT) {
      const constant = value.llvm!;
      if (constant instanceof llvm.MetadataAsValue && constant.content instanceof llvm.Metadata)
        return metadataDigest(constant.content);
      // The globals in a constant may have been renamed or replaced since, and are mixed in as its operands.
      return digestOf(kind === PLAIN ? String(constant) : String(constant).replace(/[@%]("[^"]*"|[-\w$.]+)/g, ""));
    }
    const attached = [...mirror.metadataOf(value.id)]
      .filter(([name, node]) => !isDebugOnly(name, node))
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([name, node]) => ({ name, ...metadataDigest(node) }));
    const { opcode } = value;
    const own = opcode
      ? `${opcode} ${value.classId} ${typeText(value.type)} ${fieldsText(opcode, mirror.fieldsOf(value.id))}`
      : signatureText(value as Function);
    return digestOf(
      own + attached.map(({ name, high, low }) => ` !${name} ${high} ${low}`).join(""),
      attached.flatMap(({ distinct }) => distinct),
    );
  }
}

function signatureText(fn: Function): string {
  const slots = [fn.attributes, fn.returnAttributes, ...fn.params.map((param) => param.attributes)];
  return [typeText(fn.functionType), fn.callingConvention, fn.gc, fn.section, fn.alignment, attributesText(slots)].join(
    ";",
  );
}

const hashers = new WeakMap<Editor, Hasher>();

export function structuralHash(fn: Function): bigint {
  const { editor } = fn;
  if (!hashers.has(editor)) hashers.set(editor, new Hasher(editor));
  return hashers.get(editor)!.hash(fn);
}
