// Undoing records in such a way that they can be made again.
// A step names values by their shadows and not by their nodes, so it holds no part of the graph and needs no freeing.
import { LifetimeError } from "@llvm-ts/llvm-core";
import { fateOf, FIRST_NODE } from "../graph/fates.js";
import { type Shadow, FUNCTION } from "../graph/node.js";
import * as log from "./journal.js";

/** Makes one record again. */
export type Step = () => void;

/** Gives a function that finds the node again, under whatever number it has by then. */
type Remember = (node: number) => () => number;

function redoCreate(journal: log.Journal, at: number, shadow: Shadow, remember: Remember): Step {
  const { graph, records } = journal;
  const node = shadow.id;
  const [parent, before] = [remember(records[at + log.A]!), remember(records[at + log.B]!)];
  const values = graph.slotValues(node).map(remember);
  const [kind, flags, uid] = [graph.kind[node]!, graph.flags[node]!, graph.uidOf(node)];
  const [type, fields, pending] = [graph.knownType(node), graph.knownFields(node), graph.pendingOf(node)];
  const composite = graph.composites.get(node);
  return () => {
    const operands = values.map((value) => value());
    const revived = (shadow.id = graph.add(kind, flags));
    graph.setShadow(revived, shadow);
    graph.setUid(revived, uid);

    graph.setType(revived, type);
    graph.setFields(revived, fields);
    graph.setPending(revived, pending);
    if (composite) graph.composites.set(revived, composite);
    if (kind === FUNCTION) graph.params.set(revived, []);
    graph.connect(revived, operands);
    journal.create(revived, parent(), before());
  };
}

/** The step for the last record, read while the graph is as that record left it. */
function lastStep(journal: log.Journal, shadowOf: (node: number) => Shadow, remember: Remember): Step {
  const { graph, records } = journal;
  const at = journal.end - log.RECORD;
  const [action, subject, a, b] = records.subarray(at) as unknown as [number, number, number, number];
  const node = remember(subject);
  switch (action) {
    case log.CREATE:
      return redoCreate(journal, at, shadowOf(subject), remember);
    case log.ERASE:
      return () => journal.erase(node());
    case log.MOVE: {
      const [parent, before] = [remember(a), remember(b)];
      return () => journal.move(node(), parent(), before());
    }
    case log.SET_USE: {
      const value = remember(b);
      return () => journal.setUse(graph.slotOf(node(), a), value());
    }
    case log.RESHAPE: {
      const values = graph.slotValues(subject).map(remember);
      return () =>
        journal.reshape(
          node(),
          values.map((value) => value()),
        );
    }
    case log.SET_FIELDS: {
      const fields = graph.knownFields(subject)!;
      return () => journal.setFields(node(), fields);
    }
    case log.SET_PENDING: {
      const pending = graph.pendingOf(subject)!;
      return () => journal.setPending(node(), pending);
    }
    default: {
      const replacement = remember(a);
      return () => journal.noteReplacement(node(), replacement());
    }
  }
}

/** Undoes the records after `mark`, and gives the steps that make them again with the same shadows and UIDs. */
export function undoKeeping(
  journal: log.Journal,
  mark: number,
  fate: number,
  shadowOf: (node: number) => Shadow,
): Step[] {
  const remember: Remember = (node) => {
    // Neither "none" nor a list of globals is a value, and their numbers are fixed.
    if (node < FIRST_NODE) return () => node;
    const shadow = shadowOf(node);
    return () => {
      if (shadow.id < FIRST_NODE) throw new LifetimeError(`this patch needs a value that ${fateOf(shadow.id)}.`);
      return shadow.id;
    };
  };
  const steps: Step[] = [];
  while (journal.end > mark) {
    steps.push(lastStep(journal, shadowOf, remember));
    journal.undoLast(fate);
  }
  return steps.reverse();
}
