// LLVM's verdict on the debug records that a user has set. A preview of a function has none, so this takes a snapshot.
import * as llvm from "@llvm-ts/llvm-core";
import * as core from "@llvm-ts/llvm-core/internal";
import { isDerived } from "../edit/debug-records.js";
import type { Editor } from "../edit/editor.js";
import type { NodeId } from "../graph/ids.js";
import { ALIVE } from "../graph/node.js";
import { recordTableOf } from "../mirror/debug-records.js";
import { isLocatedInModule } from "../verify/debug-info.js";
import { Snapshot } from "./snapshot.js";

/** Each run of the verifier goes through much of the module's debug info, so past this many one run does for all. */
const SINGLE_RUNS = 8;

/** Throws `VerifyError`. All else of the pending state must be valid. */
export function verifyRecords({ graph, mirror, journal }: Editor): void {
  const table = recordTableOf(mirror, journal);
  /** With their subprograms. */
  const functions = new Map<NodeId, llvm.MDNode | undefined>();
  let needsModule = false;
  journal.read({
    amended(node, { records }) {
      if (!records?.length || isDerived(records)) return;
      const fn = graph.functionOf(node);
      if (!graph.is(fn, ALIVE)) return;
      if (!functions.has(fn)) functions.set(fn, mirror.metadataOf(fn).get("dbg"));
      // The store of an assignment may be in any function, and only the module lists the compile units.
      needsModule ||= records.some(
        (record) =>
          (record.kind === "assign" && !table.ownsId(record.id.raw, fn)) ||
          !isLocatedInModule(mirror, record.location, functions.get(fn)),
      );
    },
  });
  const roots = [...functions.keys()];
  for (const root of needsModule || roots.length > SINGLE_RUNS ? [0 as const] : roots) {
    using snapshot = new Snapshot(mirror, table, root);
    if (root && core.isValidFunction(snapshot.copyOf(root))) continue;
    const fault = core.verifierFault(snapshot.module.handle);
    if (fault !== undefined) throw new llvm.VerifyError(`a debug record is not valid: ${fault}`);
  }
}
