// Attributes of functions, results, parameters and calls.
import * as sys from "@llvm-ts/llvm-sys";
import { readAttributeSlot } from "../codec/attributes.js";
import type { Context } from "../context.js";
import { type ContextState, stateOf } from "../lifetime/context-state.js";
import { printValue, sizedString } from "../native/calls.js";
import { withScratchModule, withSnippet } from "../native/snippet.js";
import { checkBigInt, checkCString, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { View } from "../support/view.js";
import { checkType, Type } from "../types/type.js";

/** LLVM's parser knows which attributes exist and what each takes, where the C API would accept anything. */
function parse(state: ContextState, text: string): sys.LLVMAttributeRef {
  const attempt = (
    declaration: string,
    slot: number,
    fail: (reason: string) => sys.LLVMAttributeRef,
  ): sys.LLVMAttributeRef =>
    withSnippet(
      state.handle,
      `declare void @f${declaration}`,
      (module) => {
        const found = readAttributeSlot("function", sys.LLVMGetFirstFunction(module), slot);
        return found.length === 1 ? found[0]! : fail("that is not exactly one attribute");
      },
      fail,
    );
  const refuse = (reason: string): never => {
    throw new UsageError(`"${text}" is not an attribute of this LLVM: ${reason}.`);
  };
  const unquoted = text.replace(/"[^"]*"/g, "");
  if (text.length > 4096 || /[@%!#;"\0\n]/.test(unquoted))
    refuse("it must be one attribute, and name no value or struct");
  // The one attribute that only a call can have.
  if (text === "builtin")
    return sys.LLVMCreateEnumAttribute(state.handle, sys.LLVMGetEnumAttributeKindForName(text, text.length), 0);
  return attempt(`(ptr ${text})`, 2, () => attempt(`() ${text}`, 0, refuse));
}

/** An attribute. There is one object for each, which never changes and lives as long as its context. */
export class Attribute {
  #text: string | undefined;

  /** @internal */
  constructor(
    /** @internal */ readonly state: ContextState,
    /** @internal */ readonly raw: sys.LLVMAttributeRef,
  ) {}

  /** One of LLVM's own, as spelled in IR (`"nounwind"`, `"memory(read)"`), or by its name and its number or type. */
  static get(context: Context, text: string, value?: number | bigint | Type): Attribute {
    const state = stateOf(context);
    checkCString(text, "an attribute");
    if (value === undefined) return state.attribute(parse(state, text));
    if (!(value instanceof Type))
      return state.attribute(parse(state, `${text}(${checkBigInt(value, "an attribute's value")})`));
    const sample = parse(state, `${text}(i8)`);
    if (!sys.LLVMIsTypeAttribute(sample)) throw new UsageError(`the attribute ${text} does not take a type.`);
    const type = checkType(value, "an attribute's type", state);
    return state.attribute(sys.LLVMCreateTypeAttribute(state.handle, sys.LLVMGetEnumAttributeKind(sample), type.raw));
  }

  /** A free-form attribute, such as `"target-cpu"="haswell"`. */
  static string(context: Context, key: string, value: string = ""): Attribute {
    const state = stateOf(context);
    if (checkCString(key, "an attribute's key") === "") throw mismatch("an attribute's key", "not empty", key);
    checkCString(value, "an attribute's value");
    return state.attribute(
      sys.LLVMCreateStringAttribute(state.handle, key, Buffer.byteLength(key), value, Buffer.byteLength(value)),
    );
  }

  get handle(): sys.LLVMAttributeRef {
    this.state.assertAlive("this attribute");
    return this.raw;
  }

  /** `"enum"` covers LLVM's attributes with a number or with nothing; `"range"` those that only their text describes. */
  get kind(): "enum" | "string" | "type" | "range" {
    const { handle } = this;
    if (sys.LLVMIsStringAttribute(handle)) return "string";
    return sys.LLVMIsTypeAttribute(handle) ? "type" : sys.LLVMIsEnumAttribute(handle) ? "enum" : "range";
  }

  /** Its keyword, or the key of a string attribute. */
  get name(): string {
    return this.kind === "string"
      ? sizedString(sys.LLVMGetStringAttributeKind, this.raw)
      : /^\w+/.exec(this.toString())![0];
  }

  /** An enum attribute's number (0 if it takes none), a string attribute's text, or a type attribute's type. */
  get value(): bigint | string | Type | undefined {
    const { kind, raw } = this;
    if (kind === "string") return sizedString(sys.LLVMGetStringAttributeValue, raw);
    if (kind === "type") return this.state.type(sys.LLVMGetTypeAttributeValue(raw));
    return kind === "enum" ? sys.LLVMGetEnumAttributeValue(raw) : undefined;
  }

  /** As it is written in IR. */
  toString(): string {
    const { handle, state } = this;
    return (this.#text ??= withScratchModule(state.handle, (module) => {
      const fn = sys.LLVMAddFunction(
        module,
        "f",
        sys.LLVMFunctionType(state.types.void.raw, [state.types.ptr.raw], 1, false),
      );
      sys.LLVMAddAttributeAtIndex(fn, 1, handle);
      return /@f\(ptr (.*)\)/s.exec(printValue(fn))![1]!;
    }));
  }

  /** @internal */
  describe(): string {
    return this.state.alive ? `the attribute ${this.toString()}` : "an attribute of a disposed context";
  }

  /** @internal */
  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return this.state.alive ? this.toString() : `<${this.describe()}>`;
  }
}

/** @internal Where the attributes of a set are kept. */
export interface AttributeHost {
  readonly state: ContextState;
  read(): readonly Attribute[];
  write(attributes: readonly Attribute[]): void;
}

/** The attributes of one function, result, parameter or argument, by name. */
export class AttributeSet extends View<Attribute> {
  readonly #host: AttributeHost;

  /** @internal */
  constructor(host: AttributeHost) {
    super();
    this.#host = host;
  }

  toArray(): Attribute[] {
    return [...this.#host.read()];
  }

  get(name: string): Attribute | undefined {
    checkString(name, "an attribute's name");
    return this.#host.read().find((attribute) => attribute.name === name);
  }

  has(name: string): boolean {
    return this.get(name) !== undefined;
  }

  /** Adds an attribute, or what `Attribute.get` makes of the arguments, in place of any other of that name. */
  add(attribute: Attribute | string, value?: number | bigint | Type): void {
    const { state } = this.#host;
    const added = typeof attribute === "string" ? Attribute.get(state.context, attribute, value) : attribute;
    if (!(added instanceof Attribute)) throw mismatch("an attribute", "an Attribute or its text", attribute);
    state.assertOwns(added);
    const isString = added.kind === "string";
    const others = this.#host
      .read()
      .filter((other) => other.name !== added.name || (other.kind === "string") !== isString);
    this.#host.write([...others, added]);
  }

  /** Gives whether there was one of that name. */
  delete(name: string): boolean {
    const found = this.get(name);
    if (found) this.#host.write(this.#host.read().filter((other) => other !== found));
    return found !== undefined;
  }
}
