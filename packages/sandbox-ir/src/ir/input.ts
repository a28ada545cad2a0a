// An operand as the rules see it while an instruction is built.
import type * as llvm from "@llvm-ts/llvm-core";
import type * as core from "@llvm-ts/llvm-core/internal";
import type { Editor } from "./value.js";
import type { Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";

/** Shadows would do, but they are of so many classes that V8 would find each access to one megamorphic. */
export class Input implements core.Operand {
  declare readonly editor: Editor;
  declare readonly id: NodeId;
  declare readonly type: llvm.Type;

  constructor(editor: Editor, id: NodeId) {
    this.editor = editor;
    this.id = id;
    this.type = editor.mirror.typeOf(id);
  }

  get shadow(): Value {
    return this.editor.shadow(this.id);
  }

  get isConstant(): boolean {
    return this.shadow.isConstant;
  }

  get opcode(): llvm.Opcode | undefined {
    return this.shadow.opcode;
  }

  constantInteger(): bigint | undefined {
    return this.shadow.constantInteger();
  }

  calleeType(): llvm.FunctionType | undefined {
    return this.shadow.calleeType();
  }

  describe(): string {
    return this.shadow.describe();
  }
}
