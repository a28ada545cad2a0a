// The text of a pipeline: `a<x,b<y>>,c`. What stands between a pass's brackets is for that pass to read.
import { PipelineError } from "@llvm-ts/llvm-core";

const MAX_NESTING = 64;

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
      throw new PipelineError(source, `a pipeline can nest ${MAX_NESTING} deep.`, at);
    if (source[at] === ">" && --depth === 0) return at;
  }
  throw new PipelineError(source, 'this "<" is never closed.', open);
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
    if (at === offset) throw new PipelineError(source, "expected the name of a pass.", at);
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
        source,
        source[at] === ">" ? 'this ">" closes nothing.' : 'expected "," between passes.',
        at,
      );
    at++;
    skip(/\s/);
  }
}
