// The text of a pipeline: `a<x,b<y>>,c`. What stands between a pass's brackets is for that pass to read.
import { UsageError } from "@llvm-ts/llvm-core";

const MAX_NESTING = 64;
/** How much of a long pipeline an error shows on each side of the place. */
const SHOWN = 60;

/** A pipeline that cannot be read or built. The message shows the place. */
export class PipelineError extends UsageError {
  override readonly name: string = "PipelineError";

  /** `offset` counts characters of `pipeline` from 0. */
  constructor(
    readonly reason: string,
    readonly pipeline: string,
    readonly offset: number,
  ) {
    const start = Math.max(0, offset - SHOWN);
    const line = pipeline.slice(start, offset + SHOWN).replace(/\s/g, " ");
    super(`${reason}\n  ${line}\n  ${" ".repeat(offset - start)}^`, { code: "pipeline" });
  }
}

/** A part of a pipeline's text. */
export interface Span {
  readonly source: string;
  readonly start: number;
  readonly end: number;
}

export interface Entry {
  readonly name: string;
  readonly offset: number;
  /** Between the brackets; empty, just after the name, if there are none. */
  readonly args: Span;
}

function closingBracket({ source, end }: Span, open: number): number {
  let depth = 0;
  for (let at = open; at < end; at++) {
    if (source[at] === "<" && ++depth > MAX_NESTING)
      throw new PipelineError(`a pipeline can nest ${MAX_NESTING} deep.`, source, at);
    if (source[at] === ">" && --depth === 0) return at;
  }
  throw new PipelineError('this "<" is never closed.', source, open);
}

/** The passes of one level. */
export function entriesOf(span: Span): Entry[] {
  const { source, end } = span;
  let at = span.start;
  const skip = (pattern: RegExp): void => {
    while (at < end && pattern.test(source[at]!)) at++;
  };
  const entries: Entry[] = [];
  skip(/\s/);
  if (at === end) return entries;
  for (;;) {
    const offset = at;
    skip(/[^\s<>,]/);
    if (at === offset) throw new PipelineError("expected the name of a pass.", source, at);
    const name = source.slice(offset, at);
    let args: Span = { source, start: at, end: at };
    skip(/\s/);
    if (at < end && source[at] === "<") {
      args = { source, start: at + 1, end: closingBracket(span, at) };
      at = args.end + 1;
      skip(/\s/);
    }
    entries.push({ name, offset, args });
    if (at === end) return entries;
    if (source[at] !== ",")
      throw new PipelineError(
        source[at] === ">" ? 'this ">" closes nothing.' : 'expected "," between passes.',
        source,
        at,
      );
    at++;
    skip(/\s/);
  }
}
