// LLVM's diagnostics for a context. With no handler installed, an error among them ends the process.
import * as sys from "@llvm-ts/llvm-sys";
import { type Severity, severities } from "../native/enums.js";

/** A message from LLVM, as plain data. */
export interface Diagnostic {
  readonly severity: Severity;
  readonly message: string;
}

export type DiagnosticHandler = (diagnostic: Diagnostic) => void;

/** The queue of each context. One native callback serves them all, because koffi has only so many. */
const queues = new Map<number, Diagnostic[]>();
let callback: sys.Address = 0;

function receive(info: sys.LLVMDiagnosticInfoRef, context: number): void {
  const severity = severities.decode(sys.LLVMGetDiagInfoSeverity(info));
  queues.get(context)?.push({ severity, message: sys.takeMessage(sys.LLVMGetDiagInfoDescription(info)) });
}

/** Made apart from the class so that the closure holds on to no user's handler. */
function releaser(context: sys.LLVMContextRef): () => void {
  return () => void queues.delete(context);
}

/** Queues diagnostics during a native call and delivers them after it, when a handler can no longer harm LLVM. */
export class Diagnostics {
  handler: DiagnosticHandler | undefined;
  readonly release: () => void;
  readonly #queue: Diagnostic[] = [];

  constructor(context: sys.LLVMContextRef) {
    callback ||= sys.registerCallback("LLVMDiagnosticHandler", receive).address;
    queues.set(context, this.#queue);
    this.release = releaser(context);
    sys.LLVMContextSetDiagnosticHandler(context, callback, context);
  }

  /** Queues a diagnostic of our own, or one from a copy in another context. */
  report(diagnostic: Diagnostic): void {
    this.#queue.push(diagnostic);
  }

  /** Removes and joins the queued errors, for the caller to throw. Empty if there are none. */
  takeErrors(): string {
    const all = this.#queue.splice(0);
    for (const diagnostic of all) if (diagnostic.severity !== "error") this.#queue.push(diagnostic);
    return all.flatMap(({ severity, message }) => (severity === "error" ? [message] : [])).join("\n");
  }

  /** Runs the user's handler, which may throw or dispose anything: call this last. */
  deliver(): void {
    for (const diagnostic of this.#queue.splice(0)) {
      if (this.handler) this.handler(diagnostic);
      else if (diagnostic.severity === "warning") process.emitWarning(diagnostic.message, "LLVMWarning");
    }
  }
}
