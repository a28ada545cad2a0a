// Writes the pending edits to the sandbox's own module, and brings the graph in line with what LLVM then has.
import * as core from "@llvm-ts/llvm-core/internal";
import { ERASED, REMADE } from "../graph/fates.js";
import { ALIVE } from "../graph/node.js";
import type { Mirror } from "../mirror/mirror.js";
import type { Journal } from "../journal/journal.js";
import { type RecordTable, recordTableOf } from "../mirror/debug-records.js";
import { recordsToWrite } from "./debug-records.js";
import { Original } from "./target.js";
import { Writer } from "./writer.js";
import type { NodeId } from "../graph/ids.js";

export class Committer {
  readonly #writer: Writer;
  readonly #records: RecordTable;

  constructor(
    private readonly mirror: Mirror,
    private readonly journal: Journal,
  ) {
    this.#writer = new Writer(mirror, journal, new Original(mirror.graph, mirror.module));
    this.#records = recordTableOf(mirror, journal);
  }

  commit(): void {
    const { module, fragile } = this.mirror;
    module.lazy?.materializeAll();
    module.noteChange();
    if (module.phisByBlock.size > 0) module.phisByBlock.clear();
    const { isNeeded } = this.#records;
    const records = isNeeded ? recordsToWrite(this.mirror, this.journal) : undefined;
    if (isNeeded) this.#records.catchUp();
    const remade = this.#writer.write(records);
    if (isNeeded) this.#records.settle();
    this.journal.clear();
    if (remade.length > 0) this.#rediscover(remade);
    if (fragile.size > 0) this.#refreshFragile();
  }

  /** A constant that was made again may have folded, or may now equal another. So its shadow dies, as in llvm-core. */
  #rediscover(constants: readonly NodeId[]): void {
    const { graph } = this.mirror;
    const handles = constants.map((node) => graph.handleOf(node));
    for (const node of constants) graph.unlinkOperands(node);
    for (const node of constants) graph.bind(node, 0);
    constants.forEach((node, index) => {
      const fresh = this.mirror.nodeOf(handles[index]!);
      for (const slot of graph.references(node)) graph.relink(slot, fresh, 0);
    });
    for (const node of constants) graph.release(node, REMADE);
  }

  #refreshFragile(): void {
    const { graph, fragile } = this.mirror;
    for (const node of fragile) graph.bind(node, 0);
    for (const node of fragile) {
      const slot = graph.firstUse[node]!;
      const user = graph.slots.user[slot]!;
      if (slot !== 0 && graph.is(user, ALIVE)) {
        graph.bind(node, core.readOperand(graph.handleOf(user), graph.opcodeOf(user), graph.indexOf(slot)));
      } else {
        fragile.delete(node);
        graph.release(node, ERASED);
      }
    }
  }
}
