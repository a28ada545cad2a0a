// Static archives as `ar` and `lib` write them: the GNU, BSD, COFF and thin forms. LLVM's C API cannot open one.
import { ParseError } from "../support/errors.js";

const MAGIC_BYTES = 8;
const HEADER_BYTES = 60;
/** The names of symbol tables, and of other members that are no file of the user's. */
const TABLE = /^(\/|\/SYM64\/|\/<\w+>\/|__\.SYMDEF.*)$/;

/** One file of an archive. A thin archive holds no `bytes`: the name is a path, from the archive's folder. */
export interface Member {
  readonly name: string;
  readonly bytes: Buffer | undefined;
}

export function isArchive(bytes: Buffer): boolean {
  return /^!<(arch|thin)>\n/.test(bytes.toString("latin1", 0, MAGIC_BYTES));
}

/** The members in their order. Throws `ParseError` if the archive is cut or damaged. */
export function membersOf(archive: Buffer, file: string): Member[] {
  const isThin = archive.toString("latin1", 2, 6) === "thin";
  const cut = (): ParseError => new ParseError(`the archive is cut short: it ends at byte ${archive.length}`, file);
  const damaged = (at: number): ParseError => new ParseError(`the archive is damaged at byte ${at}`, file);
  const members: Member[] = [];
  let longNames: Buffer = Buffer.alloc(0);
  for (let offset = MAGIC_BYTES; offset < archive.length; offset += offset % 2) {
    const start = offset + HEADER_BYTES;
    if (start > archive.length) throw cut();
    const size = /^(\d+) *`\n$/.exec(archive.toString("latin1", offset + 48, start))?.[1];
    if (size === undefined) throw damaged(start - HEADER_BYTES);
    let name = archive.toString("utf8", offset, offset + 16).trimEnd();
    const isOutside = isThin && name !== "//" && !TABLE.test(name);
    offset = start + (isOutside ? 0 : Number(size));
    if (offset > archive.length) throw cut();
    let bytes = archive.subarray(start, offset);

    const [, form, number] = /^(\/|#1\/)(\d+)$/.exec(name) ?? [];
    if (name === "//") {
      longNames = bytes;
      continue;
    } else if (form === "/") {
      if (Number(number) >= longNames.length) throw damaged(start - HEADER_BYTES);
      name = firstName(longNames.subarray(Number(number)));
    } else if (form === "#1/") {
      if (Number(number) > bytes.length) throw damaged(start - HEADER_BYTES);
      name = firstName(bytes.subarray(0, Number(number)));
      bytes = bytes.subarray(Number(number));
    }
    if (!TABLE.test(name)) members.push({ name: name.replace(/\/$/, ""), bytes: isOutside ? undefined : bytes });
  }
  return members;
}

/** No system has longer paths. */
const NAME_BYTES = 4096;

/** A long name ends with a newline in GNU's form, and with a NUL or its field in the others. */
function firstName(bytes: Buffer): string {
  const field = bytes.subarray(0, NAME_BYTES);
  const end = field.findIndex((byte) => byte === 0 || byte === 0x0a);
  return field.toString("utf8", 0, end < 0 ? undefined : end);
}
