// From a node to the class of its shadow.
import * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "../edit.js";
import { ALIAS, ARGUMENT, BLOCK, FUNCTION, IFUNC, INSTRUCTION, opcodeIndexIn, VARIABLE } from "../graph/node.js";
import { BasicBlock } from "./basic-block.js";
import * as constants from "./constants.js";
import { Argument, Function } from "./function.js";
import { GlobalAlias, GlobalIFunc, GlobalVariable } from "./globals.js";
import { OpaqueInst } from "./instruction.js";
import * as instructions from "./instructions/index.js";
import type { Value } from "./value.js";

type ShadowClass = new (editor: Editor, node: number) => Value;

const BY_KIND: Readonly<Record<number, ShadowClass>> = {
  [BLOCK]: BasicBlock,
  [ARGUMENT]: Argument,
  [FUNCTION]: Function,
  [VARIABLE]: GlobalVariable,
  [ALIAS]: GlobalAlias,
  [IFUNC]: GlobalIFunc,
};

/** A shadow's class has the name of its class in llvm-core. */
const BY_NAME = { ...instructions, ...constants, OpaqueInst } as unknown as Readonly<Record<string, ShadowClass>>;

const byOpcode: ShadowClass[] = [];

export function makeShadow(editor: Editor, node: number): Value {
  const { graph } = editor;
  const kind = graph.kind[node]!;
  if (kind !== INSTRUCTION) {
    return new (BY_KIND[kind] ?? BY_NAME[editor.module.wrap(graph.handleOf(node)).constructor.name]!)(editor, node);
  }
  const Class = (byOpcode[opcodeIndexIn(graph.flags[node]!)] ??=
    BY_NAME[core.instructionClass(graph.opcodeOf(node)).name]!);
  return new Class(editor, node);
}
