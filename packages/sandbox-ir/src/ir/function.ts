// Functions and their arguments.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { structuralHash } from "../hash/structural.js";
import { flowOf } from "../graph/flow.js";
import { withContents } from "../edit/uses.js";
import { Preview } from "../writer/preview.js";
import { type BasicBlock, BlockList } from "./basic-block.js";
import type { Constant } from "./constants.js";
import { functionToDot } from "./dot.js";
import type { Checkpoint } from "../checkpoints/checkpoint.js";
import { type ConstantOperand, GlobalObject } from "./globals.js";
import type { Instruction } from "./instruction.js";
import { KeptList } from "./lists.js";
import { live, Value } from "./value.js";
import type { NodeId } from "../graph/ids.js";
import { debugUsersOf } from "../edit/debug-records.js";
import { replaceBody } from "../optimize/replace-body.js";
import { runPasses } from "../optimize/run-passes.js";

/** A parameter, as the function's body sees it. */
export class Argument extends Value {
  static override readonly classId: string = "Argument";

  readonly index: number = this.editor.graph.orderOf(this.id);

  override get llvm(): llvm.Argument | undefined {
    return super.llvm as llvm.Argument | undefined;
  }

  get parent(): Function {
    return this.editor.shadow(this.editor.graph.parent[live(this)]!);
  }

  get attributes(): llvm.AttributeSet {
    return this.parent.attributeSlot(this.index + 2);
  }

  /** The instructions whose debug records name it. */
  get debugUsers(): readonly Instruction[] {
    return this.editor.shadows(debugUsersOf(this.editor, live(this)));
  }

  /** @internal */
  override get noun(): string {
    return "argument";
  }
}

/** How much of the module a function's preview holds. */
export interface PreviewOptions {
  /** What it refers to is declared (the default) or, with `"define"`, copied too. */
  dependencies?: "declare" | "define";
}

/** A function: a definition if it has blocks, and otherwise a declaration. Its body is mirrored on first use. */
export class Function extends GlobalObject {
  static override readonly classId: string = "Function";

  #functionType: llvm.FunctionType | undefined;

  override get llvm(): llvm.Function | undefined {
    return super.llvm as llvm.Function | undefined;
  }

  get functionType(): llvm.FunctionType {
    live(this);
    return (this.#functionType ??= this.valueType as llvm.FunctionType);
  }

  /** What a debugger knows of it. */
  get subprogram(): llvm.DISubprogram | undefined {
    const node = this.metadata.get("dbg");
    return node?.kind === "DISubprogram" ? (node as llvm.DISubprogram) : undefined;
  }

  get returnType(): llvm.Type {
    return this.functionType.returnType;
  }

  get params(): llvm.List<Argument> {
    const { editor } = this;
    const count = (): number => this.functionType.params.length;
    return new core.IndexedList({
      noun: "parameter",
      count,
      read: (index) => editor.shadow<Argument>(editor.mirror.params(this.id)[index]!),
    });
  }

  get blocks(): BlockList {
    return new BlockList(this);
  }

  get entryBlock(): BasicBlock | undefined {
    return this.blocks.at(0);
  }

  /** The instructions of all of its blocks, in order. */
  get instructions(): llvm.List<Instruction> {
    const { graph, mirror } = this.editor;
    return new KeptList(
      this.editor,
      () => {
        const all: NodeId[] = [];
        const fn = mirror.body(live(this));
        for (let block = graph.first[fn]!; block !== 0; block = graph.next[block]!) {
          if (graph.pendingOf(block)?.detached) continue;
          for (let node = graph.first[block]!; node !== 0; node = graph.next[node]!) all.push(node);
        }
        return all;
      },
      this,
    );
  }

  /** A number that changes whenever its blocks or their edges do. A revert restores it, and no other flow gets it. */
  get flowRevision(): number {
    return flowOf(this.editor.graph, this.editor.mirror.body(live(this))).revision;
  }

  /**
   * 64 bits that are the same, in any process, for functions that differ only in their own and their local names, their
   * linkage and their debug info. After an edit only the instructions that it rewrote are read again.
   */
  structuralHash(): bigint {
    live(this);
    return structuralHash(this);
  }

  get isIntrinsic(): boolean {
    return this.name.startsWith("llvm.");
  }

  /** Of an intrinsic, its name without the types of its overload: `"llvm.smax"` for `@llvm.smax.i32`. */
  get intrinsicName(): string | undefined {
    return core.intrinsicBaseName(this.name);
  }

  get callingConvention(): llvm.CallingConvention {
    return this.property("callingConvention");
  }

  set callingConvention(convention: llvm.CallingConvention) {
    this.setProperty("callingConvention", convention);
  }

  /** The name of its garbage collector; empty for none. */
  get gc(): string {
    return this.property("gc");
  }

  set gc(name: string) {
    this.setProperty("gc", name);
  }

  /** The routine that handles its exceptions. */
  get personality(): Constant | undefined {
    return this.held(0);
  }

  set personality(routine: ConstantOperand | undefined) {
    this.hold(0, routine, "a personality");
  }

  /** Data placed just before its entry point. */
  get prefixData(): Constant | undefined {
    return this.held(1);
  }

  set prefixData(data: ConstantOperand | undefined) {
    this.hold(1, data, "prefix data");
  }

  /** Data placed at its entry point, and run. */
  get prologueData(): Constant | undefined {
    return this.held(2);
  }

  set prologueData(data: ConstantOperand | undefined) {
    this.hold(2, data, "prologue data");
  }

  /** The function's own; a parameter has its own `attributes`. */
  get attributes(): llvm.AttributeSet {
    return this.attributeSlot(0);
  }

  get returnAttributes(): llvm.AttributeSet {
    return this.attributeSlot(1);
  }

  /** A new module with a copy of this function and its pending edits, made external and without debug info. */
  preview(options?: PreviewOptions): llvm.Module {
    const { dependencies = "declare" } = core.checkOptions(options, ["dependencies"]);
    const { mirror, journal } = this.editor;
    core.checkChoice(dependencies, ["declare", "define"], "dependencies");
    return new Preview(mirror, journal, [live(this)], dependencies).expose(this.id).handOut(this.editor.shadowOf);
  }

  /** Like `sandbox.runPasses`, with function passes on this function alone. */
  runPasses(pipeline: string, options?: llvm.PassOptions): void {
    const fn = this.llvm;
    if (this.editor.depth > 0) runPasses(this.editor, this.id, pipeline, options);
    else this.sandbox.transform(() => fn!.runPasses(pipeline, options));
  }

  /** Takes the body of a function of llvm-core with the same type, such as an edited preview, as one edit. */
  replaceBody(from: llvm.Function): void {
    replaceBody(this.editor, this.edit(), from);
  }

  /** Makes it an external declaration. */
  deleteBody(): void {
    const { editor } = this;
    editor.compound(() => {
      this.blocks.erase(editor.shadows<BasicBlock>(editor.graph.children(editor.mirror.body(live(this)))));
      this.personality = this.prefixData = this.prologueData = this.comdat = undefined;
      this.metadata.clear();
      this.linkage = "external";
    });
  }

  /** Its control flow for Graphviz's `dot`, with the changes of `checkpoint` marked, or else all that are pending. */
  toDot(options?: { checkpoint?: Checkpoint }): string {
    const open = this.sandbox.tracker.checkpoints;
    const { checkpoint = open[0] } = core.checkOptions(options, ["checkpoint"]);
    live(this);
    if (checkpoint !== undefined && !open.includes(checkpoint))
      throw core.mismatch("the checkpoint to mark", "an open one of this function's sandbox", checkpoint);
    return functionToDot(this, checkpoint);
  }

  /** Its signature, and the dump of each block. */
  override dump(): string {
    const head = `${this.returnType.toString()} @${this.name}(${this.params.map(String).join(", ")})`;
    return this.isDeclaration
      ? `${head} ; SB${this.uid}. (${this.classId})`
      : `${head} {\n${this.blocks.map((block) => block.dump()).join("\n\n")}\n}`;
  }

  /** @internal */
  override get noun(): string {
    return "function";
  }

  /** @internal */
  override calleeType(): llvm.FunctionType {
    return this.functionType;
  }

  /** @internal */
  attributeSlot(slot: number): llvm.AttributeSet {
    const { editor } = this;
    const pending = (): ReadonlyMap<number, readonly llvm.Attribute[]> | undefined =>
      editor.graph.pendingOf(live(this))?.attributes;
    return new llvm.AttributeSet({
      state: editor.module.state,
      read: () => pending()?.get(slot) ?? this.llvm?.attributeSlot(slot).toArray() ?? [],
      write: (attributes) => editor.amend(this.edit(), { attributes: new Map(pending()).set(slot, attributes) }),
    });
  }

  /** @internal */
  override contents(): NodeId[] {
    const { graph, mirror } = this.editor;
    return [...withContents(graph, graph.children(mirror.body(this.id))), ...mirror.params(this.id).toReversed()];
  }
}
