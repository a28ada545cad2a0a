// The native side of a JIT: ORC as a linker of object files. Which symbol means what is decided above this.
import * as sys from "@llvm-ts/llvm-sys";
import type { TargetMachine } from "../target/machine.js";
import { compileText } from "./compile.js";
import { JITError, listNames } from "./error.js";

/** Objects that were linked together, and are freed together. */
export interface Image {
  /** The address of each symbol that was asked for. */
  readonly addresses: readonly sys.Address[];
  free(): void;
}

/** ORC answers through callbacks, but on this thread and before it returns, so all sessions share one mailbox. */
const mailbox = { faults: [] as string[], found: new Map<number, sys.Address>() };
let callbacks: { report: sys.Address; answer: sys.Address } | undefined;

function report(_: sys.Address, error: sys.LLVMErrorRef): void {
  mailbox.faults.push(sys.takeError(error)!);
}

function answer(error: sys.LLVMErrorRef, pairs: sys.Address, count: number): void {
  if (error) return report(0, error);
  for (const { Name, Sym } of sys.readStructs("LLVMOrcCSymbolMapPair", pairs, count)) {
    mailbox.found.set(Name, Number(Sym.Address));
  }
}

function check(error: sys.LLVMErrorRef, what: string): void {
  const fault = sys.takeError(error);
  if (fault !== undefined) throw new JITError("jit", `cannot ${what}: ${fault}`);
}

/** What is missing at this depth is a routine that code generation chose to call, or a name in inline assembly. */
function linkFault(what: string, fault: string): JITError {
  const names = /Symbols not found: \[ (.*) \]/.exec(fault)?.[1]!.split(", ");
  if (!names) return new JITError("jit", `cannot link ${what}: ${fault}`);
  const message =
    `the machine code of ${what} needs ${listNames(names)}, which the process lacks. ` +
    "Load a library that has it, such as a newer libgcc_s or libatomic, and try again.";
  return new JITError("unresolved-symbol", message, names);
}

export class Session {
  /** Run when the session is freed. They must hold nothing that holds the JIT, or it would never be collected. */
  readonly cleanups: Set<() => void> = new Set();
  readonly #jit: sys.LLVMOrcLLJITRef;
  readonly #session: sys.LLVMOrcExecutionSessionRef;
  /** The C API cannot remove a dylib, so emptied ones are used again. */
  readonly #spareDylibs: sys.LLVMOrcJITDylibRef[] = [];
  #dylibCount: number = 0;

  constructor(readonly machine: TargetMachine) {
    callbacks ??= {
      report: sys.registerCallback("LLVMOrcErrorReporterFunction", report).address,
      answer: sys.registerCallback("LLVMOrcExecutionSessionLookupHandleResultFunction", answer).address,
    };
    const jit: sys.LLVMOrcLLJITRef[] = [sys.NULL];
    check(sys.LLVMOrcCreateLLJIT(jit, sys.NULL), "create a JIT");
    this.#jit = jit[0]!;
    this.#session = sys.LLVMOrcLLJITGetExecutionSession(this.#jit);
    sys.LLVMOrcExecutionSessionSetErrorReporter(this.#session, callbacks.report, null);
  }

  /** Links objects in a namespace of their own, which sees `imports` and then the process. A failure leaves no trace. */
  link(
    what: string,
    objects: readonly Uint8Array[],
    imports: ReadonlyMap<string, sys.Address | bigint>,
    wanted: readonly string[],
  ): Image {
    const dylib = this.#spareDylibs.pop() ?? this.#createDylib();
    const free = (): void => {
      check(sys.LLVMOrcJITDylibClear(dylib), `free ${what}`);
      sys.LLVMOrcSymbolStringPoolClearDeadEntries(sys.LLVMOrcExecutionSessionGetSymbolStringPool(this.#session));
      this.#spareDylibs.push(dylib);
    };
    try {
      const Flags = { GenericFlags: sys.LLVMJITSymbolGenericFlags.LLVMJITSymbolGenericFlagsExported, TargetFlags: 0 };
      const pairs = Array.from(imports, ([name, Address]) => ({ Name: this.#intern(name), Sym: { Address, Flags } }));
      if (pairs.length > 0) {
        check(sys.LLVMOrcJITDylibDefine(dylib, sys.LLVMOrcAbsoluteSymbols(pairs, pairs.length)), `link ${what}`);
      }
      for (const object of objects) {
        const buffer = sys.LLVMCreateMemoryBufferWithMemoryRangeCopy(object, object.length, "jit");
        check(sys.LLVMOrcLLJITAddObjectFile(this.#jit, dylib, buffer), `link ${what}`);
      }
      return { addresses: this.#lookUp(what, dylib, wanted), free };
    } catch (error) {
      free();
      throw error;
    }
  }

  /** Compiles IR of our own, and gives the address of its function `@entry`. It lasts as long as the session. */
  load(what: string, source: string): sys.Address {
    return this.link(what, [compileText(what, source, this.machine)], new Map(), ["entry"]).addresses[0]!;
  }

  free(): void {
    sys.takeError(sys.LLVMOrcDisposeLLJIT(this.#jit));
    for (const cleanup of this.cleanups) cleanup();
  }

  #intern(name: string): sys.LLVMOrcSymbolStringPoolEntryRef {
    return sys.LLVMOrcLLJITMangleAndIntern(this.#jit, name);
  }

  #createDylib(): sys.LLVMOrcJITDylibRef {
    const generator: sys.LLVMOrcDefinitionGeneratorRef[] = [sys.NULL];
    const prefix = sys.LLVMOrcLLJITGetGlobalPrefix(this.#jit);
    check(sys.LLVMOrcCreateDynamicLibrarySearchGeneratorForProcess(generator, prefix, 0, null), "search the process");
    const dylib = sys.LLVMOrcExecutionSessionCreateBareJITDylib(this.#session, `image ${this.#dylibCount++}`);
    sys.LLVMOrcJITDylibAddGenerator(dylib, generator[0]!);
    return dylib;
  }

  #lookUp(what: string, dylib: sys.LLVMOrcJITDylibRef, names: readonly string[]): sys.Address[] {
    const LookupFlags = sys.LLVMOrcSymbolLookupFlags.LLVMOrcSymbolLookupFlagsRequiredSymbol;
    const JDLookupFlags = sys.LLVMOrcJITDylibLookupFlags.LLVMOrcJITDylibLookupFlagsMatchAllSymbols;
    // The lookup takes over these references to the names.
    const set = names.map((name) => ({ Name: this.#intern(name), LookupFlags }));
    const kind = sys.LLVMOrcLookupKind.LLVMOrcLookupKindStatic;
    mailbox.faults.length = 0;
    mailbox.found.clear();
    sys.LLVMOrcExecutionSessionLookup(
      this.#session,
      kind,
      [{ JD: dylib, JDLookupFlags }],
      1,
      set,
      set.length,
      callbacks!.answer,
      null,
    );
    if (mailbox.found.size < set.length) throw linkFault(what, mailbox.faults[0] ?? "ORC gave no answer");
    return set.map(({ Name }) => mailbox.found.get(Name)!);
  }
}
