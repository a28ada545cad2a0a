// The back ends of the loaded LLVM, and the CPUs and features that each knows.
import * as sys from "@llvm-ts/llvm-sys";
import { chain } from "../native/calls.js";
import { checkCString } from "../support/checks.js";
import { runTrial } from "../isolation/trials.js";
import { TargetError } from "./errors.js";

let targets: Map<sys.LLVMTargetRef, Target> | undefined;

/** Registers every back end, with its assembler and disassembler. Only the first call costs anything. */
export function initializeTargets(): ReadonlyMap<sys.LLVMTargetRef, Target> {
  return (targets ??= sys.withProcessLock(() => {
    sys.LLVMInitializeAllTargetInfos();
    sys.LLVMInitializeAllTargets();
    sys.LLVMInitializeAllTargetMCs();
    sys.LLVMInitializeAllAsmPrinters();
    sys.LLVMInitializeAllAsmParsers();
    sys.LLVMInitializeAllDisassemblers();
    return new Map(chain(sys.LLVMGetFirstTarget(), sys.LLVMGetNextTarget).map((raw) => [raw, new Target(raw)]));
  }));
}

/** The canonical spelling of a triple: `x86_64-linux-gnu` is `x86_64-unknown-linux-gnu`. */
export function normalizeTriple(triple: string): string {
  return sys.takeMessage(sys.LLVMNormalizeTargetTriple(checkCString(triple, "a triple")));
}

/** The triple that code runs on in this process. */
export function hostTriple(): string {
  return sys.takeMessage(sys.LLVMGetDefaultTargetTriple());
}

/** The back end for a triple, if the loaded LLVM has one. */
export function findTarget(triple: string): Target | undefined {
  const all = initializeTargets();
  const found: sys.LLVMTargetRef[] = [sys.NULL];
  const message = [0];
  if (!sys.LLVMGetTargetFromTriple(normalizeTriple(triple), found, message)) return all.get(found[0]!);
  sys.takeMessage(message[0]!);
  return undefined;
}

/** One of LLVM's back ends. There is one object for each, so `===` compares them. */
export class Target {
  /** As `llc --version` lists it, such as `x86-64` or `riscv32`. */
  readonly name: string;
  readonly description: string;
  readonly hasJIT: boolean;
  #catalog: { cpus: readonly string[]; features: readonly string[] } | undefined;

  /** @internal */
  constructor(/** For calls to llvm-sys. */ readonly handle: sys.LLVMTargetRef) {
    if (targets || !chain(sys.LLVMGetFirstTarget(), sys.LLVMGetNextTarget).includes(handle)) {
      throw new TargetError("a Target cannot be constructed. Use Target.fromTriple or Target.all.");
    }
    this.name = sys.readString(sys.LLVMGetTargetName(handle));
    this.description = sys.readString(sys.LLVMGetTargetDescription(handle));
    this.hasJIT = sys.LLVMTargetHasJIT(handle);
    Object.freeze(this);
  }

  /** Every back end that the loaded LLVM was built with, by name. */
  static all(): Target[] {
    return [...initializeTargets().values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** Throws `TargetError` if the loaded LLVM has no back end for the triple. */
  static fromTriple(triple: string): Target {
    const target = findTarget(triple);
    if (target) return target;
    const names = Target.all().map(({ name }) => name);
    throw new TargetError(
      `LLVM has no target for the triple "${triple}". A triple looks like "${hostTriple()}", and the targets are: ${names.join(", ")}.`,
    );
  }

  /** The names that a target machine's `cpu` can have. The first use of this or `features` starts a short process. */
  get cpus(): readonly string[] {
    return this.#read().cpus;
  }

  /** The names that a target machine's `features` can turn on and off. */
  get features(): readonly string[] {
    return this.#read().features;
  }

  /** LLVM only prints these lists, to standard error and once a process. */
  #read(): { cpus: readonly string[]; features: readonly string[] } {
    if (this.#catalog) return this.#catalog;
    const triple = `${ARCHITECTURES[this.name] ?? this.name}-unknown-unknown`;
    const { stderr } = runTrial("listProcessors", { name: this.name, triple });
    const [cpus = "", features = ""] = stderr.split("Available features");
    const names = (list: string): readonly string[] =>
      Object.freeze(Array.from(list.matchAll(/^ {2}(\S+) +- /gm), (match) => match[1]!));
    return (this.#catalog = { cpus: names(cpus), features: names(features) });
  }
}

/** The targets whose name is not how a triple starts. */
const ARCHITECTURES: Readonly<Record<string, string>> = { x86: "i386", "x86-64": "x86_64" };
