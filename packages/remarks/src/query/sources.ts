// Finds the source files that remarks point into.
//
// A record gives a path as the compiler saw it, and not the folder in which the compiler ran. So `util.c` can mean two
// files, and only the places of the record files tell them apart. `follow` therefore adds to each location the name of
// the file that it means, while filters still see the recorded path, and `renamed` then puts that name in its place.
import { realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { entryOf, memoize } from "../memoize.js";
import { inspect } from "../read/files.js";
import type { Remark, RemarkLocation } from "../remark.js";
import { normalizePath } from "./paths.js";

/** Files that are compiled, and so normally belong to one record file. */
const TRANSLATION_UNIT = /\.(?:c|cc|cpp|cxx|c\+\+|m|mm|cu)$/i;

interface Followed extends RemarkLocation {
  readonly meant?: string;
}

/** The sources of one build. */
export class SourceFinder {
  readonly #roots: readonly string[];
  readonly #buildFolders: readonly string[];
  /** By name, the files that were found by way of a record file's folder. */
  readonly #found = new Map<string, string>();
  /** By name, the time of the oldest record file that mentions a source. */
  readonly #times = new Map<string, number>();
  /** By name, the record files of a translation unit that nothing ties to one folder. */
  readonly #claims = new Map<string, Set<string>>();

  /** `buildFolders` are where the compiler may have run, beside the current folder. */
  constructor(roots: readonly string[] = [], buildFolders: readonly string[] = []) {
    this.#roots = roots.map((root) => resolve(root));
    this.#buildFolders = [".", ...buildFolders].map((folder) => resolve(folder));
  }

  /** Gives the function through which the remarks of one record file should pass. */
  follow(record: string): (remark: Remark) => Remark {
    const stats = inspect(record);
    if (!stats?.isFile()) return (remark) => remark;
    const home = dirname(resolve(record));
    let folders = this.#foldersFor(home);
    const nameOf = memoize((recorded) => {
      const path = normalizePath(recorded);
      const folder = isAbsolute(path) ? undefined : folders.find((each) => isFile(join(each, path)));
      const name = folder === undefined ? path : this.#shorten(join(folder, path));
      if (folder !== undefined) {
        // The compiler ran in one folder for all of these paths.
        folders = [folder, ...folders];
        this.#found.set(name, join(folder, path));
      }
      this.#times.set(name, Math.min(this.recordedAt(name), stats.mtimeMs));
      const isLoose = folder === undefined ? !isAbsolute(path) : folder !== home && !path.includes("/");
      if (isLoose && TRANSLATION_UNIT.test(path) && !basename(record).includes("opt.ld.")) {
        entryOf(this.#claims, name, () => new Set()).add(record);
      }
      return name === path ? recorded : name;
    });
    return (remark) =>
      mapLocations(remark, (at): Followed => (nameOf(at.file) === at.file ? at : { ...at, meant: nameOf(at.file) }));
  }

  /** The absolute path of the file that a name stands for, if there is one. */
  find(name: string): string | undefined {
    const parts = name.split("/").filter((part) => part !== "..");
    return (
      this.#found.get(name) ??
      [
        ...(isAbsolute(name) ? [name] : [...this.#roots, ...this.#buildFolders].map((folder) => join(folder, name))),
        // A build from another machine has another root.
        ...parts.flatMap((_, skip) => this.#roots.map((root) => join(root, ...parts.slice(skip)))),
      ].find(isFile)
    );
  }

  /** A name as seen from the source root that holds its file. Without roots, that is the current folder. */
  fromRoot(name: string): string {
    const file = this.find(name);
    return file === undefined ? name : this.#shorten(file);
  }

  /** When the oldest remark on a source was written; `Infinity` if that is unknown. */
  recordedAt(name: string): number {
    return this.#times.get(name) ?? Infinity;
  }

  /** The record files that use a name, if they may mean different files by it. */
  rivalsFor(name: string): string[] {
    const records = [...(this.#claims.get(name) ?? [])];
    return records.length > 1 ? records : [];
  }

  /** Where the compiler may have run, likeliest first, if it left a record file in `home`. */
  #foldersFor(home: string): string[] {
    const above: string[] = [];
    const tops = this.#roots.length > 0 ? this.#roots : this.#buildFolders;
    for (let folder = home; !above.includes(folder); folder = dirname(folder)) {
      if (!tops.some((top) => within(top, folder) !== undefined)) break;
      above.push(folder);
    }
    // Records that were copied elsewhere may have kept the layout of the sources.
    const parts = home.split(sep);
    const endings = Array.from({ length: parts.length + 1 }, (_, skip) => parts.slice(skip));
    return [...above, ...endings.flatMap((ending) => tops.map((top) => join(top, ...ending)))];
  }

  #shorten(file: string): string {
    for (const root of this.#roots.length > 0 ? this.#roots : [resolve(".")]) {
      const path = within(root, file) ?? (inspect(root) && within(realpathSync(root), realpathSync(file)));
      if (path) return normalizePath(path);
    }
    return normalizePath(file);
  }
}

/** Gives a remark that has passed through `follow` the names of the files that it means. */
export function renamed<T extends Remark>(remark: T): T {
  return mapLocations(remark, (at: Followed) => (at.meant ? { file: at.meant, line: at.line, column: at.column } : at));
}

/** Copies only what changes, which for most builds is nothing. */
function mapLocations<T extends Remark>(remark: T, map: (location: RemarkLocation) => RemarkLocation): T {
  const location = remark.location && map(remark.location);
  if (location === remark.location && remark.args.every((arg) => !arg.location || map(arg.location) === arg.location)) {
    return remark;
  }
  return {
    ...remark,
    location,
    args: remark.args.map((arg) => (arg.location ? { ...arg, location: map(arg.location) } : arg)),
  };
}

function isFile(path: string): boolean {
  return inspect(path)?.isFile() === true;
}

/** The path from a folder to something inside it. */
function within(folder: string, path: string): string | undefined {
  const way = relative(folder, path);
  return way.split(sep)[0] === ".." || isAbsolute(way) ? undefined : way;
}
