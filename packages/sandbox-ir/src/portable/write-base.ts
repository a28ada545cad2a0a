// The first list of a stored patch: what it needs of the IR that it begins from.
import * as llvm from "@llvm-ts/llvm-core";
import { FUNCTION, GLOBAL_KINDS } from "../graph/node.js";
import type { GlobalValue } from "../ir/globals.js";
import type { Editor, Value } from "../ir/value.js";
import { globalKindOf } from "../mirror/globals.js";
import type { Item } from "./container.js";
import { Survey, type Thing } from "./survey.js";

export class BaseWriter {
  readonly items: Item[] = [];
  readonly #references: Map<Thing | Survey, number> = new Map();
  readonly #surveys: Map<GlobalValue, Survey> = new Map();
  /** Those whose digests the patch holds. */
  readonly #relied: Set<Survey> = new Set();
  readonly #named: Set<GlobalValue> = new Set();

  constructor(private readonly editor: Editor) {}

  /** Call for each live value that a step refers to, before anything is looked for. `isChanged` if the step is about it. */
  note(value: Value, isChanged: boolean): void {
    const { editor } = this;
    const fn = editor.graph.functionOf(value.id);
    if (fn !== 0) this.#survey(editor.shadow(fn));
    else if (editor.graph.kind[value.id]! < FUNCTION) return;
    else if (isChanged) this.#survey(value as GlobalValue);
    else this.#named.add(value as GlobalValue);
  }

  global(global: GlobalValue): number {
    return this.#add(global, () => {
      const { graph, mirror } = this.editor;
      const kind = graph.kind[global.id]!;
      const unnamed = (): number =>
        graph
          .children(mirror.list(kind))
          .filter((node) => mirror.nameOf(node) === "")
          .indexOf(global.id);
      return ["global", globalKindOf(kind).noun, global.name || unnamed()];
    });
  }

  /** Points at something in the functions and globals that the patch changes, if it is there. */
  find(thing: Thing): number | undefined {
    const known = this.#references.get(thing);
    if (known !== undefined) return known;
    const inRecords = thing instanceof llvm.MDNode && thing.kind !== "MDTuple";
    for (const survey of this.#relied) if (survey.placeOf(thing, inRecords)) return this.#point(survey, thing);
    return undefined;
  }

  /** Looks in those, then in the globals that the patch names, and at last in the whole module. */
  findAnywhere(thing: Thing): number | undefined {
    const found = this.find(thing);
    if (found !== undefined) return found;
    const survey = this.#holder((global) => !!this.#surveyOf(global).placeOf(thing, thing instanceof llvm.MDNode));
    return survey && this.#point(survey, thing);
  }

  /** A subprogram of the module that is like a new one in all but its name. */
  findTwin(subprogram: llvm.DISubprogram): number | undefined {
    const isTwin = (other: unknown): other is llvm.DISubprogram =>
      other instanceof llvm.DISubprogram &&
      (["line", "file", "type", "unit"] as const).every((name) => other[name] === subprogram[name]);
    const own = (global: GlobalValue): unknown => Reflect.get(global, "subprogram");
    const survey = this.#holder((global) => isTwin(own(global)));
    return survey && this.#point(survey, own(survey.global) as llvm.DISubprogram);
  }

  #holder(holds: (global: GlobalValue) => boolean): Survey | undefined {
    const { graph, mirror } = this.editor;
    const all = GLOBAL_KINDS.flatMap((kind) => this.editor.shadows<GlobalValue>(graph.children(mirror.list(kind))));
    for (const global of new Set([...this.#named, ...all])) if (holds(global)) return this.#surveyOf(global);
    return undefined;
  }

  #surveyOf(global: GlobalValue): Survey {
    if (!this.#surveys.has(global)) this.#surveys.set(global, new Survey(global));
    return this.#surveys.get(global)!;
  }

  #survey(global: GlobalValue): number {
    const survey = this.#surveyOf(global);
    this.#relied.add(survey);
    return this.#add(survey, () => ["survey", this.global(global), survey.digest]);
  }

  #point(survey: Survey, thing: Thing): number {
    return this.#add(thing, () => ["found", this.#survey(survey.global), ...survey.placeOf(thing)!]);
  }

  #add(key: Thing | Survey, make: () => Item): number {
    if (!this.#references.has(key)) {
      const item = make();
      this.#references.set(key, ~(this.items.push(item) - 1));
    }
    return this.#references.get(key)!;
  }
}

export function cannotStore(what: string): llvm.UnsupportedError {
  return new llvm.UnsupportedError(`a patch that holds ${what} cannot be written as bytes.`);
}
