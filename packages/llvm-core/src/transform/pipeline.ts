// The text of a pipeline: where `opt`'s reading of it would end the process.
import { checkCString } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { limits } from "../support/limits.js";

/** How much of a long pipeline an error shows. */
const SHOWN = 120;

function pipelineMessage(pipeline: string, reason: string, offset: number | undefined): string {
  if (offset === undefined)
    return `cannot run "${pipeline.length > SHOWN ? `${pipeline.slice(0, SHOWN)}...` : pipeline}": ${reason}.`;
  const start = Math.max(0, offset - SHOWN / 2);
  const line = pipeline.slice(start, offset + SHOWN / 2).replace(/\s/g, " ");
  return `${reason}\n  ${line}\n  ${" ".repeat(offset - start)}^`;
}

/** A pipeline, of LLVM's passes or of a sandbox's, that cannot be read or run. Nothing ran. */
export class PipelineError extends UsageError {
  override readonly name: string = "PipelineError";

  constructor(
    readonly pipeline: string,
    readonly reason: string,
    /** The place of the fault in `pipeline`, counted from 0. LLVM does not tell it for its own passes. */
    readonly offset?: number,
  ) {
    super(pipelineMessage(pipeline, reason, offset), { code: "pipeline" });
  }
}

const NEEDS_MEMORY_SSA = /^ln?icm(<|$)/;

/** Passes that crash, by design or for want of what only `llc` sets up. */
const CRASHING = /^(trigger-crash|(free-)?machine-function$)/;

/**
 * Gives the text to hand to LLVM. Spaces between passes are dropped. A bare `instcombine` gets what LLVM's own pipelines
 * give it, since by name it checks for a fixpoint, for LLVM's tests, and aborts without one.
 */
export function preparePipeline(pipeline: string, unit: "module" | "function" = "module"): string {
  const tokens = checkCString(pipeline, "a pipeline")
    .split(/([(),])/)
    .map((token) => token.trim());
  if (tokens.join("") === "")
    throw new PipelineError(pipeline, `it names no pass. Try "default<O2>" or "mem2reg,instcombine"`);
  // LLVM wraps a module's whole pipeline to suit its first pass.
  const open = [unit === "module" && NEEDS_MEMORY_SSA.test(tokens[0]!) ? "loop-mssa" : ""];
  const prepared = tokens.map((token, index) => {
    if (token === "(") open.push(tokens[index - 1]!);
    else if (token === ")") open.pop();
    if (open.length === 0) throw new PipelineError(pipeline, "it closes a parenthesis that it did not open");
    if (open.length > limits.nesting)
      throw new PipelineError(pipeline, `it is nested more than ${limits.nesting} deep`);
    if (NEEDS_MEMORY_SSA.test(token) && !open.includes("loop-mssa")) {
      if (unit === "function" && open.length === 1) return `loop-mssa(${token})`;
      throw new PipelineError(pipeline, `${token} needs MemorySSA here, so write loop-mssa(${token})`);
    }
    if (CRASHING.test(token)) throw new PipelineError(pipeline, `${token} would crash LLVM`);
    if (token === "codegenprepare" && !tokens.slice(0, index).includes("require<profile-summary>")) {
      throw new PipelineError(pipeline, "write require<profile-summary>,function(codegenprepare)");
    }
    const instcombine = /^instcombine(?:<(.*)>)?$/.exec(token);
    if (!instcombine || token.includes("verify-fixpoint")) return token;
    return `instcombine<${instcombine[1] ? `${instcombine[1]};` : ""}no-verify-fixpoint>`;
  });
  // Only inside `function(...)` may a function's pipeline begin with a loop pass.
  return unit === "function" ? `function(${prepared.join("")})` : prepared.join("");
}
