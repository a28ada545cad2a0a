// Looking at a text file before and after LLVM's parser does, to say what it really is.
import { ParseError } from "../support/errors.js";
import { checkNesting } from "./nesting.js";

/** What files that are not IR begin with, read as Latin-1. */
// oxlint-disable no-control-regex
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32 text. Save it as UTF-8"],
  [/^(\xff\xfe|\xfe\xff|([ -~\t\r\n]\0){4}|(\0[ -~\t\r\n]){4})/, "UTF-16 text. Save it as UTF-8"],
  [/^\xca\xfe\xba\xbe/, "a universal Mach-O file. Take one architecture out with lipo -thin"],
  [/^(\x1f\x8b|PK\x03\x04|\xfd7zXZ|\x28\xb5\x2f\xfd)/, "a compressed file. Unpack it"],
];

const C_SOURCE =
  /^\s*(#\s*(include|define|pragma|if)|\/\/|\/\*|(typedef|static|extern|struct|int|void|float|double|char|unsigned|const|class|namespace|template|using)\b)/;

function notIR(name: string, what: string): ParseError {
  return new ParseError(`this is not LLVM IR but ${what}`, name);
}

/** The text to give to the parser. Throws for a file that is plainly something else. */
export function prepareText(bytes: Buffer, name: string): Buffer {
  const head = bytes.toString("latin1", 0, 16);
  const signature = SIGNATURES.find(([pattern]) => pattern.test(head));
  if (signature) throw notIR(name, signature[1]);
  const text = head.startsWith("\xef\xbb\xbf") ? bytes.subarray(3) : bytes;
  checkNesting(text, name);
  return text;
}

/** One item of what may come before a module's first global: space, a comment, a file name, a triple or a layout. */
const HEADER_ITEM = /\s+|;.*|(?:source_filename|target\s+(triple|datalayout))\s*=\s*"([^"]*)"/gy;
/** A longer header is left to the parser alone. */
const HEADER_BYTES = 2 ** 16;

/** The triple of a text that states one and no data layout. */
export function tripleWithoutLayout(text: Buffer): string | undefined {
  const items = [...text.toString("latin1", 0, HEADER_BYTES).matchAll(HEADER_ITEM)];
  if (items.some(([, key, value]) => key === "datalayout" && value !== "")) return undefined;
  return items.findLast(([, key]) => key === "triple")?.[2] || undefined;
}

/** The error for the parser's message about `text`. */
export function textError(message: string, text: Buffer, name: string): ParseError {
  const [, line, column, reason = message.trim()] = /^(?:.*?:(\d+):(\d+): )?error: (.*)/m.exec(message) ?? [];
  if (reason.includes("top-level entity") && C_SOURCE.test(text.toString("latin1", 0, 4096))) {
    return notIR(name, "C or C++ source. Compile it with clang -S -emit-llvm");
  }
  return line ? new ParseError(reason, name, Number(line), Number(column)) : new ParseError(reason, name);
}
