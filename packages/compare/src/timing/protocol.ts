// What the process that times code is given, and gives back.

/** An object of the input. It is put back before every burst of calls. */
export interface Segment {
  /** The variable that it is the contents of. Otherwise it lies in the arena. */
  readonly variable: string | undefined;
  /** Its offset in the arena or the variable. */
  readonly at: number;
  readonly bytes: Uint8Array;
  /** Where in it there are pointers. They hold offsets in the arena. */
  readonly pointers: readonly number[];
  /** 4 or 8 if it holds real numbers, and otherwise 0. */
  readonly realSize: number;
}

export interface Race {
  /** Each version, as the first function of a module. */
  readonly modules: readonly Uint8Array[];
  readonly arenaBytes: number;
  readonly segments: readonly Segment[];
  /** Where in the arena each argument is, and where the result goes. */
  readonly params: readonly number[];
  readonly result: number;
  /** Where in the arena the result of each stub is, by its function's name. Those of the user replace definitions too. */
  readonly stubs: ReadonlyMap<string, { at: number; isForced: boolean }>;
  /** The most calls in a row. */
  readonly burst: number;
  readonly milliseconds: number;
}

/** The arena starts with how much of the heap is used, and then the heap. */
export const HEAP_START = 64;
export const HEAP_END = 4 << 20;
