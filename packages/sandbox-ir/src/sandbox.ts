// The sandbox: a module's shadow, isolated from it as a transaction is from its database.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import type { Checkpoint } from "./checkpoints/checkpoint.js";
import { checkPatch, type Patch } from "./checkpoints/patch.js";
import { Editor } from "./edit/editor.js";
import type { BasicBlock } from "./ir/basic-block.js";
import { makeShadow } from "./ir/classes.js";
import type { Constant, ConstantFP, ConstantInt } from "./ir/constants.js";
import type { Argument, Function } from "./ir/function.js";
import type { GlobalVariable } from "./ir/globals.js";
import type { Instruction } from "./ir/instruction.js";
import { type FunctionList, Module, type VariableList } from "./ir/module.js";
import type { Value } from "./ir/value.js";
import { resetAround } from "./mirror/reset.js";
import { Tracker } from "./checkpoints/tracker.js";
import { Verifier } from "./verify/verifier.js";
import { Preview } from "./writer/preview.js";
import { Printer } from "./writer/printer.js";
import { redoAll } from "./checkpoints/rebase.js";
import { recordTableOf } from "./mirror/debug-records.js";
import { runPasses } from "./optimize/run-passes.js";
import { unpack } from "./portable/container.js";
import { makeStoredEdits } from "./portable/read.js";

/** How `sandbox.apply` treats a state other than the one that the patch began from. */
export interface ApplyOptions {
  /** Applies it all the same, unless it conflicts with what has changed. */
  rebase?: boolean;
}

/** Edits a module in checkpoints. While it is open, llvm-core reads the last accepted state and refuses to change it. */
export class Sandbox implements Disposable {
  readonly module: Module;
  readonly tracker: Tracker;
  /** @internal */
  readonly editor: Editor<Value, Sandbox>;
  /** @internal */
  readonly verifier: Verifier;
  /** @internal */
  readonly printer: Printer;
  readonly #dependent: core.Dependent = { release: () => this.#close("was closed when its module was disposed") };

  /** Costs nothing until it is used. A module can have one open sandbox at a time. */
  constructor(module: llvm.Module) {
    if (!(module instanceof llvm.Module)) throw core.mismatch("the module", "a Module of llvm-core", module);
    const { moduleState } = module;
    moduleState.assertAlive();
    if (moduleState.sandboxed)
      throw new llvm.UsageError(`${moduleState.describe()} already has an open sandbox. Dispose that first.`);
    moduleState.assertNothingDetached();
    const editor = (this.editor = new Editor<Value, Sandbox>(this, moduleState, { make: makeShadow }));
    this.verifier = new Verifier(editor);
    this.printer = new Printer(editor.mirror, editor.journal);
    this.tracker = new Tracker(editor, this.verifier);
    this.module = new Module(editor);
    moduleState.sandboxed = true;
    moduleState.dependents.add(this.#dependent);
  }

  get context(): llvm.Context {
    return this.module.context;
  }

  get isAlive(): boolean {
    return this.editor.closed === undefined;
  }

  /** Short for `module.functions`. */
  get functions(): FunctionList {
    return this.module.functions;
  }

  /** Short for `module.globals`. */
  get globals(): VariableList {
    return this.module.globals;
  }

  /** False on LLVM 21, whose C API cannot read debug records. */
  get canReadDebugRecords(): boolean {
    return core.canReadRecords();
  }

  /** The ID of the present state. A revert restores it, and no other state ever gets it; so it can key a cache. */
  get revision(): number {
    this.editor.assertOpen();
    return this.editor.journal.revision;
  }

  /** The shadow of a value of the module, or of a constant of its context. */
  get(value: llvm.Instruction): Instruction;
  get(value: llvm.BasicBlock): BasicBlock;
  get(value: llvm.Argument): Argument;
  get(value: llvm.Function): Function;
  get(value: llvm.GlobalVariable): GlobalVariable;
  get(value: llvm.ConstantInt): ConstantInt;
  get(value: llvm.ConstantFP): ConstantFP;
  get(value: llvm.Constant): Constant;
  get(value: llvm.Value): Value;
  get(value: llvm.Value): Value {
    this.editor.assertOpen();
    return this.editor.shadow(this.editor.lookUp(core.checkValue(value, "the argument of get")));
  }

  /** Opens a checkpoint, inside any that are open. */
  checkpoint(): Checkpoint {
    return this.tracker.open();
  }

  /** Runs `attempt` in a checkpoint, and gives its result: true accepts, and false reverts. All else reverts and throws. */
  transaction(attempt: (checkpoint: Checkpoint) => boolean): boolean {
    core.checkFunction(attempt, "the argument of transaction");
    using checkpoint = this.checkpoint();
    const keep: unknown = attempt(checkpoint);
    if (keep instanceof Promise)
      throw new llvm.UsageError("a transaction cannot be async, since its checkpoint closes when it returns.");
    if (core.checkBoolean(keep, "the result of a transaction")) checkpoint.accept();
    return keep as boolean;
  }

  /**
   * Makes a stashed attempt again in the open checkpoint, with the same objects. The state must be the one it began from
   * or, with `rebase`, one in which nothing that it read or wrote has changed; else that throws `PatchConflictError`.
   */
  apply(patch: Patch, options?: ApplyOptions): void {
    const { editor } = this;
    const { rebase = false } = core.checkOptions(options, ["rebase"]);
    checkPatch(patch, this);
    const isAtBase = patch.base === this.revision;
    if (!core.checkBoolean(rebase, "rebase") && !isAtBase) {
      throw new llvm.UsageError(
        `this patch begins from revision ${patch.base}, but the sandbox is at ${this.revision}. Revert to that state first, or pass { rebase: true }.`,
      );
    }
    // With no checkpoint open, it is accepted at once.
    using checkpoint = editor.depth === 0 ? this.checkpoint() : undefined;
    editor.compound(() => redoAll(editor, patch.steps, isAtBase ? patch.exactSteps : 0));
    if (isAtBase) editor.journal.revision = patch.revision;
    checkpoint?.accept();
  }

  /** The patch that `patch.toBytes()` stored, ready to be applied here. Throws `PatchError` if it is damaged or for other IR. */
  readPatch(bytes: Uint8Array): Patch {
    this.editor.assertIdle();
    const contents = unpack(bytes);
    return this.draft(() => makeStoredEdits(this.editor, contents));
  }

  /** A copy of the whole module with the pending edits, valid or not. It is yours to dispose, but its debug info stays in the context. */
  preview(options?: { debugInfo?: boolean }): llvm.Module {
    const { editor } = this;
    const { debugInfo = true } = core.checkOptions(options, ["debugInfo"]);
    editor.assertOpen();
    core.checkBoolean(debugInfo, "debugInfo");
    return new Preview(editor.mirror, editor.journal, undefined, undefined, debugInfo).handOut(editor.shadowOf);
  }

  /** Runs LLVM's passes on the module. In a checkpoint that is an edit; with none open it is final. Instructions and blocks are replaced. */
  runPasses(pipeline: string, options?: llvm.PassOptions): void {
    if (this.editor.depth > 0) runPasses(this.editor, 0, pipeline, options);
    else this.transform(() => this.module.llvm.runPasses(pipeline, options));
  }

  /** Drops the pending edits, kills every shadow and gives the module back to llvm-core. Doing so again does nothing. */
  dispose(): void {
    if (!this.isAlive) return;
    this.editor.assertIdle();
    this.#close("was disposed");
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** @internal The patch of what `edit` does. No callback hears of it. */
  draft(edit: () => void): Patch {
    return this.editor.listeners.silently(() => {
      using checkpoint = this.checkpoint();
      edit();
      return checkpoint.stash();
    });
  }

  /** @internal Runs work that goes straight to the module. No checkpoint may be open. */
  transform(work: () => void): void {
    const { editor } = this;
    const { module } = editor;
    editor.assertIdle();
    module.sandboxed = false;
    try {
      editor.readOnly("while passes run", () => resetAround(editor.mirror, work));
    } finally {
      module.sandboxed = this.isAlive;
      editor.journal.revision = 0;
      editor.journal.rewritten(0);
      this.verifier.invalidate();
      recordTableOf(editor.mirror, editor.journal).reset();
    }
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.isAlive ? `<Sandbox of ${this.editor.module.describe()}>` : "<a disposed Sandbox>";
  }

  #close(reason: string): void {
    const { module } = this.editor;
    this.editor.close(reason);
    module.sandboxed = false;
    module.dependents.delete(this.#dependent);
  }
}
