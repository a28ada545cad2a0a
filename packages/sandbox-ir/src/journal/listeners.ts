// Users' callbacks, and what keeps the graph whole when one of them throws.
import { FAILED } from "../graph/fates.js";
import type { Journal, Observer } from "./journal.js";
import type { NodeId, Slot } from "../graph/ids.js";

/** Calls each observer. A throw takes back the edit under way; during a revert it waits until that is done. */
export class Listeners implements Observer {
  /** True while a callback runs, when the graph is in the middle of a change. */
  calling: boolean = false;

  readonly #observers: Set<Partial<Observer>> = new Set();
  #editMark: number = 0;
  #editRevision: number = 0;
  #thrown: unknown[] | undefined;

  constructor(private readonly journal: Journal) {}

  /** Gives the function that removes it again. */
  add(observer: Partial<Observer>): () => void {
    this.#observers.add(observer);
    this.journal.observer = this;
    return () => {
      this.#observers.delete(observer);
      if (this.#observers.size === 0) this.journal.observer = undefined;
    };
  }

  /** Notes where an edit begins. */
  beginEdit(): void {
    this.#editMark = this.journal.end;
    this.#editRevision = this.journal.revision;
  }

  /** Runs work that must not stop halfway, and then throws the first error of a callback, if there was one. */
  uninterrupted<T>(work: () => T): T {
    const outer = this.#thrown;
    const thrown: unknown[] = (this.#thrown = []);
    let result: T;
    try {
      result = work();
    } finally {
      this.#thrown = outer;
    }
    if (thrown.length > 0) throw thrown[0];
    return result;
  }

  /** Runs work that no callback hears of. */
  silently<T>(work: () => T): T {
    const { observer } = this.journal;
    this.journal.observer = undefined;
    try {
      return work();
    } finally {
      this.journal.observer = observer && this.#observers.size > 0 ? this : this.journal.observer;
    }
  }

  /** Undoes a failed edit, whose own error matters more than any that the callbacks now throw. */
  takeBack(mark: number, revision: number): void {
    const outer = this.#thrown;
    this.#thrown = [];
    this.journal.undoTo(mark, FAILED);
    this.journal.revision = revision;
    this.#thrown = outer;
  }

  created(node: NodeId, restored?: boolean): void {
    this.#each((observer) => observer.created?.(node, restored));
  }

  erasing(node: NodeId): void {
    this.#each((observer) => observer.erasing?.(node));
  }

  moving(node: NodeId, parent: NodeId, before: NodeId): void {
    this.#each((observer) => observer.moving?.(node, parent, before));
  }

  settingUse(slot: Slot, value: NodeId): void {
    this.#each((observer) => observer.settingUse?.(slot, value));
  }

  #each(call: (observer: Partial<Observer>) => void): void {
    for (const observer of this.#observers) {
      this.calling = true;
      try {
        call(observer);
      } catch (error) {
        if (this.#thrown) this.#thrown.push(error);
        else {
          this.takeBack(this.#editMark, this.#editRevision);
          throw error;
        }
      } finally {
        this.calling = false;
      }
    }
  }
}
