// Finds the modules of a file that may be an archive, or an object file with bitcode inside.
import { dirname, resolve } from "node:path";
import { isBitcode, splitBitcode } from "../io/bitcode.js";
import { readSource } from "../io/read.js";
import { prepareText } from "../io/text.js";
import { ParseError } from "../support/errors.js";
import { isArchive, membersOf } from "./archive.js";
import { readSections } from "./object-file.js";

/** One module, as bytes that `parseUnit` takes. A member of an archive is named `lib.a(member.o)`. */
export interface Unit {
  readonly name: string;
  readonly bytes: Buffer;
}

/** What object files begin with, read as Latin-1. */
// oxlint-disable no-control-regex
const OBJECTS: readonly (readonly [RegExp, string])[] = [
  [/^\x7fELF/, "an ELF object file or program"],
  [/^[\xce\xcf]\xfa\xed\xfe/, "a Mach-O object file or program"],
  [/^(MZ|\x64[\x86\xaa]|\x4c\x01|\0\0\xff\xff\x02)/, "a Windows object file or program"],
  [/^\0asm/, "a WebAssembly object file"],
];

/** Where `-ffat-lto-objects` puts its module, and where `-fembed-bitcode` and rustc do. The first that is there counts. */
const BITCODE_SECTIONS = [".llvm.lto", ".llvmbc", "__bitcode"];
const ADVICE = "Compile with -emit-llvm, -flto or -fembed-bitcode";

function objectKind(bytes: Buffer): string | undefined {
  const head = bytes.toString("latin1", 0, 8);
  return OBJECTS.find(([pattern]) => pattern.test(head))?.[1];
}

/** The modules of a bitcode file, or of the bitcode in an object file. Anything else has none. */
function bitcodeUnits(file: Buffer, name: string): Unit[] {
  const bitcode = isBitcode(file) ? file : embeddedBitcode(file, name);
  return bitcode ? splitBitcode(bitcode, name).map((bytes) => ({ name, bytes })) : [];
}

function embeddedBitcode(file: Buffer, name: string): Buffer | undefined {
  const kind = objectKind(file);
  if (!kind) return undefined;
  try {
    const sections = readSections(file, name);
    return BITCODE_SECTIONS.flatMap((wanted) => sections.filter((section) => section.name === wanted))
      .map(({ contents }) => Buffer.from(contents.buffer, contents.byteOffset, contents.length))
      .find(isBitcode);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    throw new ParseError(`this is ${kind} that cannot be read: ${error.reason}`, name);
  }
}

/** At least one module. `isPath` says that `name` is where the file was read, so that a thin archive can be followed. */
export function unitsOf(file: Buffer, name: string, isPath: boolean): { units: Unit[]; warning?: string } {
  if (isArchive(file)) return archiveUnits(file, name, isPath);
  const units = bitcodeUnits(file, name);
  if (units.length > 0) return { units };
  const kind = objectKind(file);
  if (kind) throw new ParseError(`this is not LLVM IR but ${kind} with no bitcode inside. ${ADVICE}`, name);
  return { units: [{ name, bytes: prepareText(file, name) }] };
}

const NAMED_MEMBERS = 5;

function archiveUnits(archive: Buffer, name: string, isPath: boolean): ReturnType<typeof unitsOf> {
  const skipped: string[] = [];
  const units = membersOf(archive, name).flatMap((member) => {
    if (!member.bytes && !isPath)
      throw new ParseError("this is a thin archive, which only names its members. Read it by its path", name);
    const bytes = member.bytes ?? readSource(resolve(dirname(name), member.name));
    const found = bitcodeUnits(bytes, `${name}(${member.name})`);
    if (found.length === 0) skipped.push(member.name);
    return found;
  });
  if (units.length === 0)
    throw new ParseError(`this is not LLVM IR but an archive with no bitcode inside. ${ADVICE}`, name);
  if (skipped.length === 0) return { units };
  const more = skipped.length > NAMED_MEMBERS ? ` and ${skipped.length - NAMED_MEMBERS} more` : "";
  return {
    units,
    warning: `ignoring members of ${name} that hold no bitcode: ${skipped.slice(0, NAMED_MEMBERS).join(", ")}${more}`,
  };
}
