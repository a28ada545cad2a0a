// Arguments for the fuzzer: mostly of the declared type, so that calls get deep, and now and then anything at all.
import * as llvm from "@llvm-ts/llvm-core";
import { entries, split } from "./declarations.mjs";

/** What a name means after `llvm.`, whichever layer is fuzzed. */
const CORE = { ...llvm };

const words = (text) => text.split(" ");

/** By the name of the parameter. No entry leads out of the working folder. */
const STRINGS = [
  [/^(path|file)$/, words("out.ll out.bc out.o missing/out.ll seed.ll .")],
  [
    /pipeline|passes/,
    words("instcombine default<O1> sroa,simplifycfg globaldce mergefunc inline deadargelim function(dce) ( no-such"),
  ],
  [/triple|target/, words("x86_64-unknown-linux-gnu aarch64-linux-gnu riscv64 wasm32-unknown-unknown nonsense")],
  [/layout/i, words("e e-p:32:32 E-i64:64-A5 e-p:0 x")],
  [/constraints/, words("=r r =r,r ~{memory} !i =*m {")],
  [/^kind$/, words("dbg tbaa prof range llvm.loop DIAssignID mine nonnull callees")],
  [
    /^(attribute|text)$/,
    words("nounwind noundef align byval memory(read) range(i8,0) sret dereferenceable noinline 1.5 -12 0x1p3 abc"),
  ],
  [
    /^source$/,
    [
      "define void @f() { ret void }",
      "define i32 @callee(i32 %x) { ret i32 %x }",
      "@counter = external global i32",
      "define",
      "BC",
    ],
  ],
  [
    /./,
    [
      ...words(
        "a b c counter callee control text group pair memory arithmetic llvm.fabs llvm.smax llvm.memcpy llvm.trap",
      ),
      ...words(
        "llvm.vector.reduce.add llvm.ctpop llvm.masked.load llvm.lround llvm.used llvm.global_ctors é spirv.Image riscv.vector.tuple",
      ),
      "",
    ],
  ],
];
const NUMBERS = [0, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8, 16, 32, 64, 128];
const ODD = [
  undefined,
  null,
  true,
  -1,
  0.5,
  NaN,
  Infinity,
  2 ** 31,
  2 ** 32,
  2 ** 53,
  2n ** 64n + 5n,
  -(2n ** 127n),
  "",
  "a\0b",
  "\ud800",
  "constructor",
  Symbol("odd"),
];
const ARRAYS = [Uint8Array, Int16Array, Uint32Array, Float32Array, Float64Array, BigInt64Array];

export class Arguments {
  constructor({ api, classes, random, objects, callback }) {
    Object.assign(this, { api, classes, random, objects, callback });
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  anything() {
    const choice = this.random();
    if (choice < 0.35) return this.pick(ODD);
    if (choice < 0.45)
      return this.pick([() => [], () => ({}), () => ({ name: 1 }), () => [this.objects.any()], () => this.callback])();
    return this.objects.any();
  }

  list(params, near) {
    const count = this.random() < 0.4 ? params.filter(({ optional }) => !optional).length : params.length;
    return params.slice(0, count).map(({ type, name }) => this.make(type, name, near, 0));
  }

  make(text, name, near, depth) {
    if (this.random() < 0.04 || depth > 5) return this.anything();
    const inner = (type, innerName = name) => this.make(type, innerName, near, depth + 1);
    const several = (type) => Array.from({ length: this.pick([0, 1, 1, 2, 2, 3]) }, () => inner(type));
    if (/^\(.*\) => /s.test(text)) return this.callback;
    const type = this.pick(split(text, "|")).replace(/^readonly /, "");
    const parts = split(type, "&");
    if (parts.length > 1)
      return Object.assign({}, ...parts.map((part) => inner(part)).filter((part) => part?.constructor === Object));
    let match;
    if ((match = /^"(.*)"$/.exec(type))) return match[1];
    if ((match = /^(?:Iterable|ReadonlyArray)<(.*)>$/s.exec(type) ?? /^(.*)\[\]$/s.exec(type)))
      return several(match[1]);
    if ((match = /^\[(.*)\]$/s.exec(type)))
      return split(match[1], ",").map((member) => inner(member.replace(/^\w+: /, "")));
    if ((match = /^\((.*)\)$/s.exec(type) ?? /^(?:Omit|Partial|Readonly|Required)<([^,]*).*>$/s.exec(type)))
      return inner(match[1]);
    if ((match = /^\{(.*)\}$/s.exec(type))) return this.object(entries(match[1], ";"), inner);
    if ((match = /^L\["(\w+)"\]$/.exec(type))) return inner(match[1] === "Input" ? "Value" : match[1]);
    return this.named(type.replace(/<.*/s, ""), name, near, inner);
  }

  object(properties, inner) {
    const given = properties.filter(({ optional }) => !optional || this.random() < 0.25);
    return Object.fromEntries(given.map(({ name, type }) => [name, inner(type, name)]));
  }

  properties(name) {
    const { bases = [], properties = [] } = this.api.interfaces.get(name.replace(/^\w+\.|<.*/gs, "")) ?? {};
    return [...bases.flatMap((base) => this.properties(base)), ...properties];
  }

  named(qualified, name, near, inner) {
    const type = qualified.replace(/^(llvm|core)\./, "");
    if (type !== qualified && this.api.classes.has(type) && CORE[type]) return this.objects.of(CORE[type], near);
    if (type === "string") return this.pick(STRINGS.find(([pattern]) => pattern.test(name))[1]);
    if (type === "number") return this.pick(NUMBERS);
    if (type === "bigint") return BigInt(this.pick(NUMBERS));
    if (type === "boolean") return this.random() < 0.5;
    if (type === "undefined") return undefined;
    if (type === "null") return null;
    if (type === "Uint8Array" && this.random() < 0.7) return this.objects.of(Uint8Array, near);
    if (globalThis[type]?.BYTES_PER_ELEMENT)
      return new (this.pick(ARRAYS))(new Uint8Array(16).map(() => this.pick(NUMBERS)).buffer);
    // These aliases are computed from tables, so the declarations do not spell them out.
    if (type === "BinaryOpcode") return this.pick(words("add sub mul sdiv urem shl ashr and xor fadd fdiv frem"));
    if (type === "CastOpcode")
      return this.pick(
        words("trunc zext sext fptoui sitofp fpext fptrunc ptrtoint ptrtoaddr inttoptr bitcast addrspacecast"),
      );
    if (type === "CallingConvention") return this.pick(["ccc", "fastcc", "cc 77", "cc 1000"]);
    if (type === "P") return inner("Predicate");
    if (this.api.aliases.has(type)) return inner(this.api.aliases.get(type));
    if (this.api.interfaces.has(type)) return this.object(this.properties(type), inner);
    return this.objects.of(this.classes[type] ?? this.classes[type === "C" ? "Constant" : "Value"], near);
  }
}
