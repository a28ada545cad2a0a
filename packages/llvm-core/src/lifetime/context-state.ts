// What a context owns, and the death of all of it.
import * as sys from "@llvm-ts/llvm-sys";
import type { Context } from "../context.js";
import type { Attribute } from "../ir/attribute.js";
import type { Function } from "../ir/function.js";
import type { Metadata } from "../ir/metadata.js";
import type { Value } from "../ir/value.js";
import { mismatch } from "../support/checks.js";
import { LifetimeError, UsageError } from "../support/errors.js";
import type { TypeTable } from "../types/table.js";
import type { Type } from "../types/type.js";
import { Diagnostics } from "./diagnostics.js";
import type { ModuleState } from "./module-state.js";

/** Makes wrappers. The context injects it, so that a class need not import its subclasses. */
export interface Factory {
  types(state: ContextState): TypeTable;
  type(state: ContextState, handle: sys.LLVMTypeRef): Type;
  /** Makes and registers the wrapper. `fn` saves looking up the function of a local value. */
  value(state: ContextState, handle: sys.LLVMValueRef, fn: Function | undefined): Value;
  /** The same for a value that is known to be an instruction of `fn`. */
  instruction(handle: sys.LLVMValueRef, fn: Function): Value;
  metadata(state: ContextState, handle: sys.LLVMMetadataRef): Metadata;
  attribute(state: ContextState, handle: sys.LLVMAttributeRef): Attribute;
}

/** Native objects that go with a context. It holds no wrapper, so that the garbage collector's backstop can keep it. */
class Resources {
  readonly context: sys.LLVMContextRef = sys.LLVMContextCreate();
  readonly builder: sys.LLVMBuilderRef = sys.LLVMCreateBuilderInContext(this.context);
  /** Never positioned, so what it builds has no parent. */
  readonly looseBuilder: sys.LLVMBuilderRef = sys.LLVMCreateBuilderInContext(this.context);
  /** Used by `emit` alone, which can then leave it where it is for a run of instructions. */
  readonly emitter: sys.LLVMBuilderRef = sys.LLVMCreateBuilderInContext(this.context);
  /** The block at whose end the emitter stands with no debug location, or NULL. */
  emitterAtEndOf: sys.LLVMBasicBlockRef = sys.NULL;
  readonly cleanups: Set<() => void> = new Set();

  /** Set when LLVM left the context in the middle of a change, so that not even freeing it is safe. */
  isAbandoned: boolean = false;
  /** Set when it is sound but for one module, which freeing it would free too. */
  holdsAbandonedModule: boolean = false;

  free(): void {
    for (const cleanup of [...this.cleanups].reverse()) cleanup();
    sys.LLVMDisposeBuilder(this.builder);
    sys.LLVMDisposeBuilder(this.looseBuilder);
    sys.LLVMDisposeBuilder(this.emitter);
    if (!this.isAbandoned && !this.holdsAbandonedModule) sys.LLVMContextDispose(this.context);
  }
}

const backstop = new FinalizationRegistry<Resources>((resources) => resources.free());

export class ContextState {
  readonly resources: Resources = new Resources();
  readonly diagnostics: Diagnostics = new Diagnostics(this.resources.context);
  readonly types: TypeTable;
  readonly modules: Map<sys.LLVMModuleRef, ModuleState> = new Map();
  /** Constants that reach no global, and inline assembly. */
  readonly values: Map<sys.LLVMValueRef, Value> = new Map();
  /** Metadata wrapped as a value, which LLVM frees or merges without notice. */
  readonly fragile: Map<sys.LLVMValueRef, Value> = new Map();
  readonly metadata: Map<sys.LLVMMetadataRef, Metadata> = new Map();
  /** Aggregates and expressions that passes or the linker could free. */
  readonly unpinned: sys.LLVMValueRef[] = [];
  alive: boolean = true;
  /** LLVM holds a name with a NUL, but cannot read one back, so writers look for them once this is set. */
  hasNulNames: boolean = false;

  readonly #types: Map<sys.LLVMTypeRef, Type> = new Map();
  readonly #attributes: Map<sys.LLVMAttributeRef, Attribute> = new Map();
  #pins: sys.LLVMModuleRef = sys.NULL;

  constructor(
    readonly context: Context,
    readonly factory: Factory,
  ) {
    this.types = factory.types(this);
    this.resources.cleanups.add(this.diagnostics.release);
    backstop.register(this, this.resources, this);
  }

  /** The one checked way to the native context. */
  get handle(): sys.LLVMContextRef {
    this.assertAlive("this context");
    return this.resources.context;
  }

  assertAlive(what: string): void {
    if (!this.alive) {
      throw new LifetimeError(
        what === "this context" ? "this context was disposed." : `${what} was freed when its context was disposed.`,
      );
    }
  }

  /** Refuses a type, value, attribute or metadata of another context. */
  assertOwns(thing: { readonly state: ContextState; describe(): string }): void {
    if (thing.state !== this) throw new UsageError(`${thing.describe()} belongs to another context.`);
  }

  type(handle: sys.LLVMTypeRef): Type {
    let type = this.#types.get(handle);
    if (!type) this.#types.set(handle, (type = this.factory.type(this, handle)));
    return type;
  }

  /** The wrapper of any value. Where the module is known, its own `wrap` is quicker. */
  wrap<T extends Value = Value>(handle: sys.LLVMValueRef): T {
    return (this.values.get(handle) ?? this.factory.value(this, handle, undefined)) as T;
  }

  wrapMetadata<T extends Metadata = Metadata>(handle: sys.LLVMMetadataRef): T {
    let node = this.metadata.get(handle);
    if (!node) this.metadata.set(handle, (node = this.factory.metadata(this, handle)));
    return node as T;
  }

  attribute(handle: sys.LLVMAttributeRef): Attribute {
    let attribute = this.#attributes.get(handle);
    if (!attribute) this.#attributes.set(handle, (attribute = this.factory.attribute(this, handle)));
    return attribute;
  }

  /** Call at every replacement, erase or pass. */
  dropFragile(): void {
    if (this.fragile.size === 0) return;
    for (const value of this.fragile.values())
      value.kill("may have been freed by a replacement, an erase or a pass. Read it again from its user");
    this.fragile.clear();
  }

  /** Makes each wrapped aggregate the initializer of a hidden global, so that LLVM never finds it unused. */
  pinConstants(): void {
    if (this.unpinned.length === 0) return;
    this.#pins ||= sys.LLVMModuleCreateWithNameInContext("pins", this.handle);
    for (const constant of this.unpinned.splice(0)) {
      sys.LLVMSetInitializer(sys.LLVMAddGlobal(this.#pins, sys.LLVMTypeOf(constant), ""), constant);
    }
  }

  /** Disposes it after a fatal error, leaving its native memory alone. */
  abandon(): void {
    this.resources.isAbandoned = true;
    this.dispose();
  }

  dispose(): void {
    if (!this.alive) return;
    const reason = "was freed when its context was disposed";
    for (const module of this.modules.values()) module.dispose(reason);
    for (const values of [this.values, this.fragile]) {
      for (const value of values.values()) value.kill(reason);
      values.clear();
    }
    this.#types.clear();
    this.#attributes.clear();
    this.metadata.clear();
    this.alive = false;
    backstop.unregister(this);
    this.resources.free();
  }
}

/** The state of a live context that a user passed in. */
export function stateOf(context: Context): ContextState {
  const state = (context as Partial<Context> | null | undefined)?.state;
  if (!(state instanceof ContextState) || state.context !== context)
    throw mismatch("the context", "a Context", context);
  state.assertAlive("this context");
  return state;
}
