// Turns what users pass, functions of either layer or a checkpoint, into valid functions of llvm-core.
import * as llvm from "@llvm-ts/llvm-core";
import { mismatch } from "@llvm-ts/llvm-core/internal";
import * as sbx from "@llvm-ts/sandbox-ir";

/** A function of either layer. One of a sandbox is taken with its pending edits. */
export type Version = llvm.Function | sbx.Function;

/** Owns the previews that it makes. */
export class Versions implements Disposable {
  readonly #copies: llvm.Module[] = [];

  /** Whether any function that it gave stands in a preview. */
  get arePartial(): boolean {
    return this.#copies.length > 0;
  }

  take(version: unknown): llvm.Function {
    if (!(version instanceof llvm.Function || version instanceof sbx.Function)) {
      throw mismatch("a version", "a function of llvm-core or of a sandbox", version);
    }
    if (version.isDeclaration)
      throw new llvm.UsageError(`@${version.name} is only declared, so there is nothing to run.`);
    if (version instanceof sbx.Function) this.#copies.push(version.preview({ dependencies: "define" }));
    const fn = version instanceof sbx.Function ? rootOf(this.#copies.at(-1)!) : version;
    fn.module.moduleState.valid();
    return fn;
  }

  [Symbol.dispose](): void {
    for (const copy of this.#copies) copy.dispose();
  }
}

/** The function that a preview or an extract was made for. */
export function rootOf(copy: llvm.Module): llvm.Function {
  return copy.functions.at(0)!;
}

/** The functions whose code is or holds a value, or refers to it. */
function functionsAround(value: sbx.Value): sbx.Function[] {
  if (value instanceof sbx.Function) return [value];
  if (value instanceof sbx.Instruction) return value.parent ? [value.function] : [];
  if (value instanceof sbx.BasicBlock || value instanceof sbx.Argument) return [value.parent];
  return value.users.toArray().flatMap((user) => (user instanceof sbx.GlobalValue ? [] : functionsAround(user)));
}

/** The functions that a checkpoint has changed, of those that have a body both before it and now, in the module's order. */
export function changedIn(checkpoint: sbx.Checkpoint): sbx.Function[] {
  const { created, modified, erased, sandbox } = checkpoint;
  const touched = new Set([...created, ...modified].flatMap(functionsAround));
  const definitions = (): sbx.Function[] => sandbox.functions.filter((fn) => touched.has(fn) && !fn.isDeclaration);
  const old = checkpoint.inspectBefore(() => {
    for (const fn of [...erased, ...modified].flatMap(functionsAround)) touched.add(fn);
    return new Set(definitions());
  });
  return definitions().filter((fn) => old.has(fn));
}
