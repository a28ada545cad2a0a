// The globals and the constants of one version. A global has the same slot in both, since slots go by name.
import * as llvm from "@llvm-ts/llvm-core";
import { nameBytes } from "@llvm-ts/llvm-core/internal";
import { addressOf, FIRST_INPUT_SLOT, type Source } from "../memory/block.js";
import { Bytes, EXACT, UNDEF } from "../memory/bytes.js";
import { bitcast, cast } from "../values/casts.js";
import { type Forms, isScalar, laneOf } from "../values/form.js";
import { integerBinary } from "../values/integers.js";
import { acrossLanes } from "../values/operation.js";
import { unsupported } from "../values/stop.js";
import {
  anything,
  type Chooser,
  filled,
  fromBits,
  POISON,
  type Scalar,
  type Value,
  Vague,
  wrap,
} from "../values/value.js";
import { addressing } from "./addressing.js";

/** The slots that both versions share. */
export class Slots {
  readonly #slots: Map<string, number> = new Map();
  readonly keys: string[] = [""];

  of(key: string): number {
    if (!this.#slots.has(key)) {
      if (this.keys.length === FIRST_INPUT_SLOT) throw unsupported(`more than ${FIRST_INPUT_SLOT} globals`);
      this.#slots.set(key, this.keys.push(key) - 1);
    }
    return this.#slots.get(key)!;
  }
}

const MAX_IMAGE_BYTES = 64 << 20;
/** Starts the keys that are not names. No name in valid IR holds it. */
const NOT_A_NAME = "\0";

/** Whether `name` is exact: it is not, where a name is missing or is not UTF-8. */
const isExact = (name: string): boolean => name !== "" && !name.includes("\uFFFD");

export class Globals {
  readonly #chooser: Chooser;
  readonly #targets: Map<number, llvm.GlobalValue | llvm.BasicBlock> = new Map();
  readonly #sources: Map<number, Source> = new Map();
  #oddKeys: Map<llvm.GlobalValue, string> | undefined;

  constructor(
    readonly module: llvm.Module,
    readonly forms: Forms,
    readonly slots: Slots,
    isOriginal: boolean,
  ) {
    this.#chooser = { isOriginal, isAlternative: false, hasAlternative: false, isRelaxed: false, arbitrary: () => 0n };
  }

  /** What tells a global from all others, and finds it in the other version. */
  keyOf(global: llvm.GlobalValue): string {
    const { name } = global;
    return isExact(name) ? name : this.#listOddKeys().get(global)!;
  }

  /** The global or the block that has a slot, if this version has it. */
  targetAt(slot: number): llvm.GlobalValue | llvm.BasicBlock | undefined {
    const known = this.#targets.get(slot);
    const key = this.slots.keys[slot];
    if (known || !key) return known;
    if (!key.startsWith(NOT_A_NAME)) return this.module.globals.get(key) ?? this.module.functions.get(key);
    return [...this.#listOddKeys()].find(([, other]) => other === key)?.[0];
  }

  /** A global as its initializer has it. */
  sourceAt(slot: number): Source | undefined {
    const target = this.#sources.has(slot) ? undefined : this.targetAt(slot);
    if (target) this.#sources.set(slot, this.#sourceOf(target));
    return this.#sources.get(slot);
  }

  valueOf(constant: llvm.Value): Value {
    const form = this.forms.of(constant.type);
    if (constant instanceof llvm.ConstantInt && isScalar(form)) return wrap(form.bits, constant.value);
    if (constant instanceof llvm.ConstantFP && isScalar(form)) return fromBits(form, new Vague(constant.bits));
    if (constant instanceof llvm.PoisonValue) return filled(form, () => POISON);
    if (constant instanceof llvm.UndefValue) return filled(form, (scalar) => anything(scalar, true));
    if (constant instanceof llvm.GlobalAlias) return this.valueOf(constant.aliasee);
    if (constant instanceof llvm.GlobalValue) return this.#address(this.keyOf(constant), constant);
    if (constant instanceof llvm.DSOLocalEquivalent || constant instanceof llvm.NoCFIValue)
      return this.valueOf(constant.global);
    if (constant instanceof llvm.BlockAddress) {
      const { function: fn, block } = constant;
      return this.#address(`${NOT_A_NAME}${this.keyOf(fn)} ${block.name || fn.blocks.indexOf(block)}`, block);
    }
    if (constant instanceof llvm.ConstantExpr) return this.#evaluate(constant);
    if (constant instanceof llvm.Constant && constant.isNull) return filled(form, () => 0);
    if (constant instanceof llvm.Constant && !isScalar(form))
      return constant.elements.map((each) => this.valueOf(each));
    throw unsupported(`the constant ${constant.toString()}`);
  }

  #address(key: string, target: llvm.GlobalValue | llvm.BasicBlock): number {
    const slot = this.slots.of(key);
    this.#targets.set(slot, target);
    return addressOf(slot);
  }

  #listOddKeys(): Map<llvm.GlobalValue, string> {
    const { globals, functions, ifuncs } = this.module;
    let unnamed = 0;
    const spell = (global: llvm.GlobalValue): string =>
      Buffer.from(nameBytes(global.handle)).toString("hex") || `#${unnamed++}`;
    this.#oddKeys ??= new Map(
      [...globals, ...functions, ...ifuncs]
        .filter(({ name }) => !isExact(name))
        .map((each) => [each, NOT_A_NAME + spell(each)]),
    );
    return this.#oddKeys;
  }

  #evaluate(expression: llvm.ConstantExpr): Value {
    const { opcode, sourceElementType, type } = expression;
    const operands = expression.operands.toArray();
    const values = operands.map((each) => this.valueOf(each));
    const [from, to] = [this.forms.of(operands[0]!.type), this.forms.of(type)];
    if (sourceElementType && isScalar(to)) {
      return addressing(this.forms, sourceElementType, operands.slice(1), {})(undefined, values as Scalar[]);
    }
    if (opcode === "bitcast") return bitcast(this.#chooser, from, to, values[0]!);
    const isCast = /^(trunc|ptrto|inttoptr|addrspacecast)/.test(opcode);
    if (!isCast && !/^(add|sub|mul|xor|shl)$/.test(opcode)) throw unsupported(`the constant ${expression.toString()}`);
    const operation = isCast ? cast(opcode, laneOf(from), laneOf(to)) : integerBinary(opcode, laneOf(to));
    return acrossLanes(to, operation)(this.#chooser, values[0]!, values[1] ?? 0, 0);
  }

  #sourceOf(target: llvm.GlobalValue | llvm.BasicBlock): Source {
    const common = { label: `@${target.name}`, low: 0, isObserved: true };
    if (!(target instanceof llvm.GlobalVariable)) {
      return { ...common, kind: "function", high: 0, isReadOnly: true, isShared: false, fill: () => {} };
    }
    const { valueType, initializer, constant } = target;
    const size = valueType.isSized() ? this.forms.layout.sizeOf(valueType) : 0;
    let image: Bytes | undefined;
    const isZero = !initializer || initializer.isNull;
    const fill: Source["fill"] = (bytes, zero, from, to) => {
      if (isZero) return bytes.fill(zero + from, to - from, EXACT);
      if (initializer instanceof llvm.UndefValue) return bytes.fill(zero + from, to - from, UNDEF);
      if (size > MAX_IMAGE_BYTES) throw unsupported(`an initializer of more than ${MAX_IMAGE_BYTES >> 20} MiB`);
      image ??= this.#draw(new Bytes(size), 0, initializer);
      bytes.copy(zero + from, image, from, to - from);
    };
    const isShared = !constant && !isLocal(target);
    return { ...common, kind: constant ? "constant" : "variable", high: size, isReadOnly: constant, isShared, fill };
  }

  /** Padding is left zero. */
  #draw(image: Bytes, at: number, constant: llvm.Constant): Bytes {
    const { type } = constant;
    const { layout } = this.forms;
    if (constant.isNull) return image;
    if (constant instanceof llvm.ConstantDataSequential) image.data.set(constant.bytes, at);
    else if (constant instanceof llvm.UndefValue) image.fill(at, layout.storeSizeOf(type), UNDEF);
    else if (!type.isAggregate()) image.write(this.forms.of(type), at, this.valueOf(constant), false);
    else {
      const offsetOf = (index: number): number =>
        type.isStruct() ? layout.offsetOf(type, index) : index * layout.sizeOf(type.elementType);
      constant.elements.toArray().forEach((each, index) => this.#draw(image, at + offsetOf(index), each));
    }
    return image;
  }
}

export function isLocal({ linkage }: llvm.GlobalValue): boolean {
  return linkage === "internal" || linkage === "private";
}
