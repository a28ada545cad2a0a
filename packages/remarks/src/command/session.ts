// What all commands share: reading with progress, and printing.
import { readFileSync } from "node:fs";
import { withFile } from "../errors.js";
import { load } from "../load.js";
import { chooseRemarks } from "../query/filter.js";
import { printable } from "../query/merge.js";
import { renamed } from "../query/sources.js";
import type { SourceFinder } from "../query/sources.js";
import { readFiles } from "../read/read.js";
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
  #total = 0;
  /** Why `read` gave nothing, if it did. */
  whyEmpty: string | undefined;

  constructor(
    readonly invocation: Invocation,
    streams: Streams,
  ) {
    this.#streams = streams;
  }

  /** Streams every remark of `paths`, and shows them to `finder`. */
  *readAll(paths: readonly string[], finder?: SourceFinder): Generator<Remark, void> {
    const sources = paths.map((path) =>
      path === "-" ? withFile("read", "standard input", () => readFileSync(0)) : path,
    );
    const options = {
      onSkip: this.invocation.values["keep-going"] ? (skipped: SkippedInput) => this.#reportSkip(skipped) : undefined,
      onProgress: this.#streams.stderr.isTTY ? (progress: ReadProgress) => this.#showProgress(progress) : undefined,
    };
    let follow: ((remark: Remark) => Remark) | undefined;
    const before = this.#total;
    try {
      for (const remark of readFiles(sources, options, (file) => (follow = finder?.follow(file)))) {
        this.#total++;
        yield follow ? follow(remark) : remark;
      }
    } finally {
      this.#hideProgress();
    }
    if (this.#total === before)
      this.note(`there are no remarks in ${paths.join(", ")}. Was it built with optimization on?`);
  }

  /** Streams the remarks that the command line chooses. With a finder, they name the files that they mean. */
  *read(finder?: SourceFinder): Generator<Remark, void> {
    const { filter, paths } = this.invocation;
    let shown = 0;
    let hidden = 0;
    for (const remark of chooseRemarks(this.readAll(paths, finder), filter, () => hidden++)) {
      shown++;
      yield finder ? renamed(remark) : remark;
    }
    const unchosen = `none of the ${plural(this.#total, "remark")} read passes the filters`;
    if (hidden > 0) this.noteHidden(hidden, "remark");
    else if (shown === 0 && this.#total > 0) this.note(`${unchosen}.`);
    if (shown > 0) return;
    const flags = (["kind", "pass", "name", "function", "path"] as const).flatMap((key) =>
      (this.invocation.values[key] ?? []).map((value) => `--${key} ${value}`),
    );
    if (hidden > 0)
      this.whyEmpty = `it left out ${plural(hidden, "remark")} in system headers. Add --system-headers to see all.`;
    else if (this.#total > 0) this.whyEmpty = `${unchosen} that it was made with: ${flags.join(" ")}`;
    else this.whyEmpty = "the record files hold none. Was the code built with optimization on?";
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
