// Streams the remarks of files, folders and bytes, whatever their format.
import { RemarkError } from "../errors.js";
import type { Remark } from "../remark.js";
import { isBitstream } from "./container.js";
import { findInputs } from "./files.js";
import type { RemarkSource } from "./files.js";
import { LineCache } from "./line-cache.js";
import { MAX_PARSER_BYTES, RemarkParser, tooLargeForParser } from "./parser.js";
import { YamlReader } from "./yaml.js";
import type { SkippedInput } from "./yaml.js";

/** How far reading has come, over all files. */
export interface ReadProgress {
  readonly file: string;
  readonly bytesRead: number;
  /** Pipes count as empty. */
  readonly totalBytes: number;
}

/** Options of `readRemarks`. */
export interface ReadOptions {
  /** With this, damage does not throw: it is reported here, and reading goes on at the next record or file. */
  readonly onSkip?: ((skipped: SkippedInput) => void) | undefined;
  /** Called after each chunk. */
  readonly onProgress?: ((progress: ReadProgress) => void) | undefined;
}

/** First bytes, in hexadecimal, of files that people pass by mistake. */
const OTHER_FORMATS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:fffe|feff|0000feff|2d002d00|002d002d)/,
    "this file is UTF-16 or UTF-32, as a redirection in PowerShell saves it. Save it as UTF-8.",
  ],
  [/^(?:1f8b|28b52ffd|fd377a58|504b0304)/, "this file is compressed. Unpack it first."],
  [
    /^(?:7f454c46|cffaedfe|4243c0de|dec0170b)/,
    "this is an object or bitcode file. Pass the *.opt.yaml file that -fsave-optimization-record puts beside it.",
  ],
  [
    /^52454d41524b5300/,
    "this is YAML with a separate string table (yaml-strtab), which LLVM has dropped. Build with -fsave-optimization-record=yaml.",
  ],
];

/** Streams remarks in file order, in constant memory for YAML. The format is told by content. */
export function readRemarks(
  sources: RemarkSource | readonly RemarkSource[],
  options: ReadOptions = {},
): Generator<Remark, void, undefined> {
  return readFiles(sources, options, () => {});
}

/** As `readRemarks`. `onFile` hears of each file before its first remark. */
export function* readFiles(
  sources: RemarkSource | readonly RemarkSource[],
  options: ReadOptions,
  onFile: (file: string) => void,
): Generator<Remark, void, undefined> {
  const { onSkip, onProgress } = options;
  // An error that the user's own callback throws must not come back to it as damage.
  let thrownByCallback: unknown;
  const report = (skipped: SkippedInput): void => {
    try {
      onSkip?.(skipped);
    } catch (error) {
      throw (thrownByCallback = error);
    }
  };
  const onError = (error: unknown): void => {
    if (!onSkip || !(error instanceof RemarkError) || error === thrownByCallback) throw error;
    report({ error });
  };

  const inputs = findInputs([sources].flat(), onError);
  const totalBytes = inputs.reduce((sum, input) => sum + input.size, 0);
  const cache = new LineCache();
  let bytesRead = 0;

  for (const input of inputs) {
    const file = input.name;
    onFile(file);
    const yaml = new YamlReader(file, cache, onSkip && report);
    let bitstream: Uint8Array[] | undefined;
    let size = 0;
    try {
      for (const chunk of input.chunks()) {
        if (size === 0 && isBitstream(chunk)) bitstream = [];
        else if (size === 0) refuseOtherFormats(chunk, file);
        size += chunk.length;
        if (bitstream) {
          if (Math.max(size, input.size) > MAX_PARSER_BYTES) throw tooLargeForParser(file);
          bitstream.push(Buffer.from(chunk));
        } else {
          yaml.push(chunk);
          for (let remark = yaml.take(); remark; remark = yaml.take()) yield remark;
        }
        bytesRead += chunk.length;
        onProgress?.({ file, bytesRead, totalBytes });
      }
      yaml.finish();
      for (let remark = yaml.take(); remark; remark = yaml.take()) yield remark;
      if (bitstream) {
        using parser = new RemarkParser(Buffer.concat(bitstream.splice(0)), { file });
        yield* parser;
      }
    } catch (error) {
      onError(error);
    }
  }
}

function refuseOtherFormats(start: Uint8Array, file: string): void {
  const signature = Buffer.from(start.subarray(0, 8)).toString("hex");
  const problem = OTHER_FORMATS.find(([pattern]) => pattern.test(signature))?.[1];
  if (problem) throw new RemarkError("remark-format", problem, { file });
}
