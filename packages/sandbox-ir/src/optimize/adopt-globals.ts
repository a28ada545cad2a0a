// Makes globals of the sandbox like those of another module, and creates those that it lacks.
import type * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import * as sys from "@llvm-ts/llvm-sys";
import type { Editor } from "../edit/editor.js";
import { createGlobal } from "../edit/globals.js";
import type { Kind, NodeId } from "../graph/ids.js";
import { ALIAS, FUNCTION, IFUNC, type Pending, VARIABLE } from "../graph/node.js";
import { globalKindOf, readProperties } from "../mirror/globals.js";
import { adoptBody, type BodySource } from "./adopt-body.js";
import { ConstantAdopter } from "./adopt-constants.js";
import { attributesOf } from "./properties.js";

type Handle = sys.LLVMValueRef;

/** How the metadata of the other module becomes that of the sandbox. */
export type MetadataSource = Omit<BodySource, "values">;

export function kindOf(global: Handle): Kind {
  if (sys.LLVMIsAFunction(global)) return FUNCTION;
  return sys.LLVMIsAGlobalVariable(global) ? VARIABLE : sys.LLVMIsAGlobalAlias(global) ? ALIAS : IFUNC;
}

/** A name like `name` that no global of the sandbox has, made as LLVM makes one. */
export function freeName({ mirror }: Editor, name: string): string {
  let free = name;
  for (let suffix = 1; free !== "" && mirror.named(free) !== 0; suffix++) free = `${name}.${suffix}`;
  return free;
}

export class GlobalAdopter {
  readonly values: ConstantAdopter;
  /** New globals that do not have their operands and bodies yet. */
  readonly #undefined: Handle[] = [];

  /** `match` gives the node of a global of `from`, or the name under which it is to be created. */
  constructor(
    private readonly editor: Editor,
    private readonly from: core.ModuleState,
    private readonly metadata: MetadataSource,
    match: (global: Handle) => NodeId | string,
    simplified?: ReadonlyMap<Handle, NodeId>,
  ) {
    const globalOf = (global: Handle): NodeId => {
      const found = match(global);
      return typeof found === "string" ? this.#create(global, found) : found;
    };
    this.values = new ConstantAdopter(editor, globalOf, simplified);
  }

  properties(global: Handle): NonNullable<Pending["properties"]> {
    const properties = readProperties(this.from.wrap<llvm.GlobalValue>(global), kindOf(global));
    const comdat = properties.comdat as llvm.Comdat | undefined;
    return comdat ? { ...properties, comdat: core.comdatNamed(this.editor.module, comdat.name) } : properties;
  }

  attributes(global: Handle): NonNullable<Pending["attributes"]> {
    const slots = sys.LLVMIsAFunction(global) ? attributesOf(global) : [];
    return new Map(slots.map((list, slot) => [slot, list.map((each) => this.from.state.attribute(each))]));
  }

  attachments(global: Handle): NonNullable<Pending["metadata"]> {
    const all = sys.LLVMIsAGlobalObject(global) ? core.globalAttachments(global) : [];
    const own = all.map(([kind, node]): core.Attachment => [kind, this.metadata.attachment(kind, node)]);
    return core.attachmentMap(
      this.from.state,
      own.filter(([, node]) => node),
    );
  }

  /** Takes over a global's operands, and a function's body. */
  define(global: Handle): void {
    const { editor, values } = this;
    const { graph, journal, mirror } = editor;
    const node = mirror.globalOperands(values.nodeOf(global));
    globalKindOf(graph.kind[node]!).operands.forEach(({ read }, index) => {
      const operand = read(global) ? values.nodeOf(read(global)) : 0;
      if (operand !== graph.operand(node, index)) journal.setUse(graph.slotOf(node, index), operand);
    });
    if (graph.kind[node] === FUNCTION && !(sys.LLVMIsDeclaration(global) && mirror.isDeclaration(node)))
      adoptBody(editor, node, global, { ...this.metadata, values });
  }

  /** Defines the globals that were created on the way. */
  finish(): void {
    for (const global of this.#undefined) this.define(global);
  }

  #create(global: Handle, name: string): NodeId {
    const { valueType, addressSpace } = this.from.wrap<llvm.GlobalValue>(global);
    const metadata = this.attachments(global);
    this.#undefined.push(global);
    return createGlobal(this.editor, kindOf(global), 0, {
      name,
      declaration: { valueType, addressSpace },
      properties: this.properties(global),
      attributes: this.attributes(global),
      ...(metadata.size > 0 && { metadata }),
    });
  }
}
