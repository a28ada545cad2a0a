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
  const functions = new Set<NodeId>();
  let needsModule = false;
  journal.read({
    amended(node, { records }) {
      if (!records?.length || isDerived(records)) return;
      functions.add(graph.functionOf(node));
      // The store of an assignment may be in any function, and only the module lists the compile units.
      needsModule ||= records.some(({ kind, location }) => kind === "assign" || !isLocatedInModule(mirror, location));
    },
  });
  const roots = [...functions].filter((fn) => graph.is(fn, ALIVE));
  for (const root of needsModule || roots.length > SINGLE_RUNS ? [0 as const] : roots) {
    using snapshot = new Snapshot(mirror, recordTableOf(mirror, journal), root);
    if (root && core.isValidFunction(snapshot.copyOf(root))) continue;
    const fault = core.verifierFault(snapshot.module.handle);
    if (fault !== undefined) throw new llvm.VerifyError(`a debug record is not valid: ${fault}`);
  }
}
