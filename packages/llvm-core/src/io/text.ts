// Looking at a text file before and after LLVM's parser does: what it really is, and whether it nests too deeply.
import { ParseError } from "../support/errors.js";
import { limits } from "../support/limits.js";

/** What files that are not IR begin with, read as Latin-1. */
// oxlint-disable no-control-regex
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^(\xff\xfe\0\0|\0\0\xfe\xff)/, "UTF-32 text. Save it as UTF-8"],
  [/^(\xff\xfe|\xfe\xff|([ -~\t\r\n]\0){4}|(\0[ -~\t\r\n]){4})/, "UTF-16 text. Save it as UTF-8"],
  [/^\x7fELF/, "an ELF object file or program. Compile with -emit-llvm"],
  [/^([\xce\xcf]\xfa\xed\xfe|\xca\xfe\xba\xbe)/, "a Mach-O object file or program. Compile with -emit-llvm"],
  [/^(MZ|\x64[\x86\xaa]|\x4c\x01)/, "a Windows object file or program. Compile with -emit-llvm"],
  [/^\0asm/, "a WebAssembly object file. Compile with -emit-llvm"],
  [/^!<(arch|thin)>/, "an archive. Extract its members"],
  [/^(\x1f\x8b|PK\x03\x04|\xfd7zXZ|\x28\xb5\x2f\xfd)/, "a compressed file. Unpack it"],
];

const C_SOURCE =
  /^\s*(#\s*(include|define|pragma|if)|\/\/|\/\*|(typedef|static|extern|struct|int|void|float|double|char|unsigned|const|class|namespace|template|using)\b)/;

function notIR(name: string, what: string): ParseError {
  return new ParseError(`this is not LLVM IR but ${what}`, name);
}

function placeOf(text: Buffer, offset: number): [line: number, column: number] {
  const before = text.subarray(0, offset);
  let line = 1;
  for (let at = before.indexOf("\n"); at >= 0; at = before.indexOf("\n", at + 1)) line++;
  return [line, offset - before.lastIndexOf("\n")];
}

const [QUOTE, SEMICOLON] = Buffer.from('";');
const STEPS = new Int8Array(256);
for (const byte of Buffer.from("([{<")) STEPS[byte] = 1;
for (const byte of Buffer.from(")]}>")) STEPS[byte] = -1;

/** The parser recurses for each bracket, and would run off its stack. */
function checkNesting(text: Buffer, name: string): void {
  // A function's body, a call's arguments and the second bracket of each packed struct are not levels of the user's.
  const deepest = 2 * limits.nesting + 8;
  for (let at = 0, depth = 0; at < text.length; at++) {
    const byte = text[at]!;
    if (byte === QUOTE || byte === SEMICOLON) {
      at = text.indexOf(byte === QUOTE ? QUOTE : 10, at + 1);
      if (at < 0) return;
    } else if ((depth = Math.max(depth + STEPS[byte]!, 0)) > deepest) {
      throw new ParseError(
        `brackets are nested more than ${limits.nesting} deep, which is the limit`,
        name,
        ...placeOf(text, at),
      );
    }
  }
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

/** The error for the parser's message about `text`. */
export function textError(message: string, text: Buffer, name: string): ParseError {
  const [, line, column, reason = message.trim()] = /^(?:.*?:(\d+):(\d+): )?error: (.*)/m.exec(message) ?? [];
  if (reason.includes("top-level entity") && C_SOURCE.test(text.toString("latin1", 0, 4096))) {
    return notIR(name, "C or C++ source. Compile it with clang -S -emit-llvm");
  }
  return line ? new ParseError(reason, name, Number(line), Number(column)) : new ParseError(reason, name);
}
