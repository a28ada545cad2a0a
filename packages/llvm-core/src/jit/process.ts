// The process that JIT code lives in: its symbols, its libraries and its memory.
import * as sys from "@llvm-ts/llvm-sys";
import { FileError, UsageError } from "../support/errors.js";

let isSearchable: boolean = false;

/** The address of a symbol of Node or of a library that is loaded, such as libc, or 0. */
export function processSymbol(name: string): sys.Address {
  isSearchable ||= !sys.LLVMLoadLibraryPermanently(null);
  return name.includes("\0") ? 0 : sys.LLVMSearchForAddressOfSymbol(name);
}

export function loadLibrary(path: string): void {
  // Making a generator loads the library for good, and unlike the plain call it says why it could not.
  const generator: sys.LLVMOrcDefinitionGeneratorRef[] = [sys.NULL];
  const fault = sys.takeError(sys.LLVMOrcCreateDynamicLibrarySearchGeneratorForPath(generator, path, 0, 0, null));
  if (fault !== undefined) throw new FileError(path, `cannot be loaded as a shared library: ${fault}`);
  sys.LLVMOrcDisposeDefinitionGenerator(generator[0]!);
}

const PAGE_BYTES = 4096;

/** Opens a way to ask whether the byte at an address can be read. */
type Probe = () => Disposable & { canRead(address: bigint): boolean };

let probe: Probe | undefined;

/** The kernel refuses to write to a pipe from a bad address, where reading it ourselves would crash. */
function pipeProbe(): Probe {
  const pipe = sys.functionAt(processSymbol("pipe"), "int32", ["pointer"]);
  const close = sys.functionAt(processSymbol("close"), "int32", ["int32"]);
  const write = sys.functionAt(processSymbol("write"), "int32", ["int32", "pointer", "address"]);
  const read = sys.functionAt(processSymbol("read"), "int32", ["int32", "pointer", "address"]);
  const sink = new Uint8Array(1);
  return () => {
    const ends = new Int32Array(2);
    if (pipe(ends) !== 0)
      throw new sys.LLVMError("system", "cannot check an address: the process has too many open files.");
    return {
      canRead: (address) => write(ends[1]!, address, 1) === 1 && read(ends[0]!, sink, 1) === 1,
      [Symbol.dispose]: () => ends.forEach((end) => close(end)),
    };
  };
}

function windowsProbe(): Probe {
  const isBad = sys.functionAt(processSymbol("IsBadReadPtr"), "int32", ["pointer", "address"]);
  return () => ({ canRead: (address) => !isBad(address, 1), [Symbol.dispose]: () => {} });
}

/** Copies `length` bytes, or those before the first NUL. Memory that is not mapped gives an error and no crash. */
export function readMemory(address: bigint, length?: number): Uint8Array {
  using memory = (probe ??= process.platform === "win32" ? windowsProbe() : pipeProbe())();
  let done = 0;
  while (done < (length ?? Infinity)) {
    const at = address + BigInt(done);
    if (!memory.canRead(at)) throw new UsageError(`the memory at 0x${at.toString(16)} cannot be read.`);
    const rest = PAGE_BYTES - Number(at % BigInt(PAGE_BYTES));
    const end = length === undefined ? sys.readBytes(at, rest).indexOf(0) : -1;
    if (end >= 0) length = done + end;
    done += rest;
  }
  return sys.readBytes(address, length!);
}
