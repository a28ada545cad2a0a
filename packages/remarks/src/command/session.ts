// What all commands share: reading with progress, and printing.
import { readFileSync } from "node:fs";
import { withFile } from "../errors.js";
import { load } from "../load.js";
import { compileFilter } from "../query/filter.js";
import { printable } from "../query/merge.js";
import { readRemarks } from "../read/read.js";
import type { ReadProgress } from "../read/read.js";
import type { SkippedInput } from "../read/yaml.js";
import type { Remark } from "../remark.js";
import type { Invocation } from "./options.js";

const PRINT_BATCH_CHARACTERS = 1 << 16;

/** Where a command prints. */
export interface Streams {
  readonly stdout: NodeJS.WritableStream;
  readonly stderr: NodeJS.WritableStream & { readonly isTTY?: boolean };
}

interface ProgressBar {
  start(total: number, value: number): void;
  update(value: number): void;
  stop(): void;
}

/** One run of a command. */
export class Session {
  readonly #streams: Streams;
  #bar: ProgressBar | undefined;

  constructor(
    readonly invocation: Invocation,
    streams: Streams,
  ) {
    this.#streams = streams;
  }

  /** Streams every remark of `paths`. */
  *readAll(paths: readonly string[]): Generator<Remark, void> {
    const sources = paths.map((path) =>
      path === "-" ? withFile("read", "standard input", () => readFileSync(0)) : path,
    );
    let isEmpty = true;
    try {
      for (const remark of readRemarks(sources, {
        onSkip: this.invocation.values["keep-going"] ? (skipped) => this.#reportSkip(skipped) : undefined,
        onProgress: this.#streams.stderr.isTTY ? (progress) => this.#showProgress(progress) : undefined,
      })) {
        isEmpty = false;
        yield remark;
      }
    } finally {
      this.#hideProgress();
    }
    if (isEmpty) this.note(`there are no remarks in ${paths.join(", ")}. Was it built with optimization on?`);
  }

  /** Streams the remarks that the command line chooses. */
  *read(): Generator<Remark, void> {
    const { filter, paths } = this.invocation;
    const isShown = compileFilter(filter);
    const isWanted = compileFilter({ ...filter, systemHeaders: true });
    let shown = 0;
    let hidden = 0;
    let total = 0;
    for (const remark of this.readAll(paths)) {
      total++;
      if (isShown(remark)) {
        shown++;
        yield remark;
      } else if (isWanted(remark)) hidden++;
    }
    if (hidden > 0) this.noteHidden(hidden, "remark");
    else if (shown === 0 && total > 0) this.note(`none of the ${plural(total, "remark")} read passes the filters.`);
  }

  /** Says that system headers held more than was shown. */
  noteHidden(count: number, noun: string): void {
    this.note(`left out ${plural(count, noun)} in system headers. Add --system-headers to see all.`);
  }

  /** Tells the user something beside the result. */
  note(text: string): void {
    this.#hideProgress();
    this.#streams.stderr.write(`llvm-remarks: ${printable(text)}\n`);
  }

  /** Prints a line for each item, no faster than the reader takes them. */
  async print<T>(items: Iterable<T>, format: (item: T, index: number) => string = String): Promise<void> {
    let batch = "";
    let index = 0;
    for (const item of items) {
      batch += `${format(item, index++)}\n`;
      if (batch.length < PRINT_BATCH_CHARACTERS) continue;
      if (!(await this.#write(batch))) return;
      batch = "";
    }
    await this.#write(batch);
  }

  /** Prints a JSON array with an item a line, since the whole may be more than a string can hold. */
  async printArray<T>(items: readonly T[], convert: (item: T) => unknown): Promise<void> {
    await this.print(["["]);
    await this.print(items, (item, index) => `${JSON.stringify(convert(item))}${index < items.length - 1 ? "," : ""}`);
    await this.print(["]"]);
  }

  /** Gives false once the reader has gone. The command still ends with its own status. */
  #write(text: string): Promise<boolean> {
    return new Promise((resolve) => this.#streams.stdout.write(text, (error) => resolve(!error)));
  }

  #reportSkip({ error, lines }: SkippedInput): void {
    this.note(`skipped ${lines ? `lines ${lines.first} to ${lines.last}` : "the rest"} of ${error.message}`);
  }

  #showProgress({ bytesRead, totalBytes }: ReadProgress): void {
    if (!this.#bar) {
      const { SingleBar } = load("cli-progress") as { SingleBar: new (options: object) => ProgressBar };
      const format = "Reading remarks [{bar}] {percentage}%";
      this.#bar = new SingleBar({
        format,
        stream: this.#streams.stderr,
        clearOnComplete: true,
        linewrap: true,
        barsize: 30,
      });
      this.#bar.start(totalBytes, bytesRead);
    }
    this.#bar.update(bytesRead);
  }

  #hideProgress(): void {
    this.#bar?.stop();
    this.#bar = undefined;
  }
}

/** Gives "1 remark" or "2,000 remarks". */
export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
