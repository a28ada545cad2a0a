// A module's named metadata and its flags.
import * as sys from "@llvm-ts/llvm-sys";
import { namedNodes } from "../codec/portable-metadata.js";
import type { ModuleState } from "../lifetime/module-state.js";
import { chain, sizedString } from "../native/calls.js";
import { sequence } from "../native/enums.js";
import { checkCString, checkString, mismatch } from "../support/checks.js";
import { UsageError } from "../support/errors.js";
import { View } from "../support/view.js";
import { ConstantInt } from "./constants/scalar.js";
import {
  checkUsableIn,
  MDNode,
  type Metadata,
  metadataHandle,
  type MetadataOperand,
  MDString,
  operandFromValue,
} from "./metadata.js";

const FLAGS = "llvm.module.flags";

/** The lists of nodes that a module keeps by name, such as `llvm.ident`. */
export class NamedMetadata implements Iterable<[string, MDNode[]]> {
  readonly #moduleState: ModuleState;

  /** @internal */
  constructor(moduleState: ModuleState) {
    this.#moduleState = moduleState;
  }

  keys(): IterableIterator<string> {
    const lists = chain(sys.LLVMGetFirstNamedMetadata(this.#moduleState.settled()), sys.LLVMGetNextNamedMetadata);
    return lists.map((list) => sizedString(sys.LLVMGetNamedMetadataName, list)).values();
  }

  /** Empty if there is no such list. */
  get(name: string): MDNode[] {
    const { handle, state } = this.#moduleState;
    return namedNodes(handle, checkCString(name, "a name")).map((value) => operandFromValue(state, value) as MDNode);
  }

  /** Appends to a list, which is made if need be. */
  add(name: string, node: MDNode): void {
    const handle = this.#moduleState.edit();
    if (checkCString(name, "a name") === "" || name === FLAGS)
      throw mismatch("the name", "neither empty nor that of module.flags", name);
    if (!(node instanceof MDNode)) throw mismatch("the node", "an MDNode", node);
    if (name === "llvm.dbg.cu" && node.kind !== "DICompileUnit")
      throw mismatch("a member of llvm.dbg.cu", "a compile unit", node);
    this.#moduleState.state.assertOwns(node);
    checkUsableIn(this.#moduleState, node);
    sys.LLVMAddNamedMetadataOperand(handle, name, node.asValue());
  }

  [Symbol.iterator](): IterableIterator<[string, MDNode[]]> {
    return Array.from(this.keys(), (name): [string, MDNode[]] => [name, this.get(name)]).values();
  }
}

/** How the linker merges two flags with one key. */
export type ModuleFlagBehavior =
  | "error"
  | "warning"
  | "require"
  | "override"
  | "append"
  | "append_unique"
  | "max"
  | "min";
// prettier-ignore
const behaviors = sequence<ModuleFlagBehavior>("a flag's behavior", [
  "error", "warning", "require", "override", "append", "append_unique", "max", "min",
], 1);

export interface ModuleFlag {
  readonly behavior: ModuleFlagBehavior;
  readonly key: string;
  readonly value: MetadataOperand;
}

/** A module's flags. They are read as plain nodes, since the C API's own functions crash on `max` and `min`. */
export class ModuleFlags extends View<ModuleFlag> {
  readonly #moduleState: ModuleState;

  /** @internal */
  constructor(moduleState: ModuleState) {
    super();
    this.#moduleState = moduleState;
  }

  toArray(): ModuleFlag[] {
    return new NamedMetadata(this.#moduleState).get(FLAGS).flatMap((node) => {
      const [number, key, value = null] = node.operands;
      const behavior = number instanceof ConstantInt ? behaviors.find(Number(number.value)) : undefined;
      return behavior && key instanceof MDString ? [{ behavior, key: key.value, value }] : [];
    });
  }

  get(key: string): ModuleFlag | undefined {
    checkString(key, "a flag's key");
    return this.find((flag) => flag.key === key);
  }

  /** A number is stored as an i32. Throws if the key is taken. */
  add(behavior: ModuleFlagBehavior, key: string, value: Metadata | ConstantInt | string | number): void {
    const { state } = this.#moduleState;
    const handle = this.#moduleState.edit();
    const { i32 } = state.types;
    if (this.get(key) && behavior !== "require")
      throw new UsageError(`${this.#moduleState.describe()} already has the flag "${key}".`);
    const content = typeof value === "number" ? ConstantInt.get(i32, value) : value;
    if (!metadataHandle(state, content))
      throw mismatch("a flag's value", "metadata, a constant, a string or a number", value);
    const node = MDNode.get(state.context, [ConstantInt.get(i32, behaviors.encode(behavior)), key, content]);
    checkUsableIn(this.#moduleState, node);
    sys.LLVMAddNamedMetadataOperand(handle, FLAGS, node.asValue());
  }
}
