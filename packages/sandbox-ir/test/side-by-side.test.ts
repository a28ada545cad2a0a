// The sandbox has llvm-core's classes and members under the same names, and reads the same from them.
import { readdirSync, readFileSync } from "node:fs";
import * as llvm from "@llvm-ts/llvm-core";
import { library } from "@llvm-ts/llvm-sys";
import { expect, test } from "vitest";
import * as sbx from "../src/index.js";
import { open } from "./support.js";

const EVERY = readFileSync(new URL("../../llvm-core/test/every-instruction.ll", import.meta.url), "utf8");

/** What llvm-core has and the sandbox, on purpose, has not. */
const LEFT_OUT: Record<string, string> = {
  handle: "a pending value has none; use llvm.handle",
  extract: "preview does this, with the pending edits",
  removeDeadConstantUsers: "a dead constant is never a user here",
};

/** The names of the members that the sources in these folders mark as internal or private. */
function hiddenIn(...folders: string[]): Set<string> {
  const marked = /(?:@internal(?:(?!\*\/).)*\*\/\s+|private )(?:(?:override|abstract|get|declare|readonly) )*(\w+)/gs;
  const sources = folders.flatMap((folder) => {
    const url = new URL(folder, import.meta.url);
    const files = readdirSync(url, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
    return files.map((file) => readFileSync(new URL(file, url), "utf8"));
  });
  const names = new Set(sources.flatMap((source) => [...source.matchAll(marked)].map((match) => match[1]!)));
  // These are hidden in one class and public in another.
  for (const name of ["operands", "opcode", "free", "function", "module", "type", "tracker", "user"])
    names.delete(name);
  return names;
}

const HIDDEN = hiddenIn("../../llvm-core/src/ir/", "../../llvm-core/src/support/", "../src/");

/** Each public member of a class, as "get name", "set name" or "name()". */
function membersOf(Class: { prototype: object }): Set<string> {
  const members = new Set<string>();
  for (let prototype = Class.prototype; prototype !== Object.prototype; prototype = Object.getPrototypeOf(prototype)) {
    for (const [name, { get, set, value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (name === "constructor" || name in LEFT_OUT || HIDDEN.has(name)) continue;
      for (const member of [get && `get ${name}`, set && `set ${name}`, value && `${name}()`])
        if (member) members.add(member);
    }
  }
  return members;
}

const VALUE_CLASSES = Object.entries(llvm).filter(
  ([, Class]) => Class === llvm.Value || (Class as any).prototype instanceof llvm.Value,
);

test("every class of value, the builder and Use have all of their members in the sandbox too", () => {
  const missing = [...VALUE_CLASSES, ["Builder", llvm.Builder], ["Use", llvm.Use]].flatMap(([name, Class]: any) => {
    const Shadow = (sbx as any)[name];
    if (!Shadow) return [name];
    const own = membersOf(Shadow);
    return [...membersOf(Class)]
      .filter((member) => !own.has(member) && member !== "get opcode" && (member !== "free()" || name === "Builder"))
      .map((member) => `${name}: ${member}`);
  });
  expect(VALUE_CLASSES.length).toBeGreaterThan(70);
  expect(missing).toEqual([]);
});

/** A shadow turns into its value, and a collection into an array. */
function plain(value: any): unknown {
  if (value instanceof sbx.Value || value instanceof sbx.Module) return plain(value.llvm);
  if (value instanceof llvm.Value || value instanceof llvm.Type || value instanceof llvm.Module) return value.handle;
  if (value instanceof llvm.Metadata || value instanceof llvm.Attribute || value instanceof llvm.Comdat)
    return value.handle;
  if (value instanceof llvm.Context) return value.handle;
  if (value instanceof sbx.Use || value instanceof llvm.Use) return `${String(plain(value.user))} ${value.index}`;
  if (typeof value !== "object" || value === null) return value;
  return Symbol.iterator in value ? [...value].map(plain) : Object.entries(value).map(plain);
}

test("every property of every value reads the same in both layers, and each value dumps and verifies", () => {
  const { sandbox } = open(EVERY);
  const { functions, globals, aliases, ifuncs } = sandbox.module;
  const values = new Set<sbx.Value>([...functions, ...globals, ...aliases, ...ifuncs]);
  for (const fn of functions) for (const local of [...fn.params, ...fn.blocks, ...fn.instructions]) values.add(local);
  for (const value of values) if (value instanceof sbx.User) for (const operand of value.operands) values.add(operand);
  for (const value of values) {
    const original = value.llvm!;
    expect(value.constructor.name).toBe(original.constructor.name);
    for (const member of membersOf(original.constructor)) {
      const name = member.slice("get ".length);
      // LLVM pads a function's operands with nulls.
      if (!member.startsWith("get ") || (value instanceof sbx.Function && name === "operands")) continue;
      if (name === "debugRecords" && library().version.major < 22) continue;
      const [ours, theirs] = [value, original].map((each) => plain(Reflect.get(each, name)));
      // Use lists have no agreed order.
      if (["users", "uses", "predecessors"].includes(name))
        expect(new Set(ours as []), `${name} of ${value.describe()}`).toEqual(new Set(theirs as []));
      else expect(ours, `${name} of ${value.describe()}`).toEqual(theirs);
    }
    // The numbers of metadata and of attribute groups are those of a preview.
    const unnumbered = (text: string) => text.trim().replace(/([!#])\d+/g, "$1");
    if (value instanceof sbx.Instruction)
      expect(unnumbered(value.dump())).toBe(`${unnumbered(original.toString())} ; SB${value.uid}. (${value.classId})`);
    else expect(value.dump()).not.toContain("undefined");
    value.verify();
  }
  sandbox.module.verify();
  expect(new Set([...values].map(({ classId }) => classId)).size).toBeGreaterThan(50);
});

test("no argument, however wrong, gets anything but an LLVMError or leaves a trace after a revert", () => {
  const { sandbox, module, before } = open(EVERY);
  const other = open("define void @g(i32 %a) { %b = add i32 %a, 1  ret void }");
  const [arithmetic, control] = [sandbox.functions.require("arithmetic"), sandbox.functions.require("control")];
  const checkpoint = sandbox.checkpoint();
  const dead = sbx.Builder.before(arithmetic.instructions.get(0)).freeze(arithmetic.params.get(0));
  checkpoint.revert();
  // prettier-ignore
  const junk = [
    undefined, null, -1, 1.5, "junk", {}, [null], () => 0, dead, other.inst("b"), other.fn.entryBlock, other.int(1), other.types.i32,
    arithmetic.llvm!.params.get(0), arithmetic.entryBlock, control.params.get(0), control.instructions.get(0), arithmetic,
  ];
  const values = sandbox.functions.toArray().flatMap((fn) => [fn, ...fn.params, ...fn.blocks, ...fn.instructions]);
  const { globals, aliases, ifuncs, functions } = sandbox.module;
  const subjects = new Map(
    [...values, ...globals, ...aliases, ...ifuncs].map((value) => [value.classId, value as object]),
  );
  const builder = sbx.Builder.before(control.instructions.get(0));
  const use = arithmetic.params.get(0).uses.at(0)!;
  const faults = new Set<string>();
  const lists = [functions, globals, aliases, ifuncs, control.blocks, arithmetic.instructions.get(0).operands];
  for (const subject of [
    ...subjects.values(),
    dead,
    builder,
    use,
    sandbox,
    sandbox.tracker,
    sandbox.module,
    ...lists,
  ]) {
    const Class = subject.constructor;
    for (const member of membersOf(Class)) {
      const name = member.replace(/^[gs]et |\(\)$/, "");
      if (name === "dispose" || name === "on" || (subject === builder && name === "operands")) continue;
      const method = member.endsWith("()") ? Reflect.get(subject, name) : undefined;
      for (const [index, value] of (member.startsWith("get ") || method?.length === 0 ? [undefined] : junk).entries()) {
        using _ = sandbox.checkpoint();
        try {
          if (method)
            method.call(subject, value, junk[(index * 5 + 1) % junk.length], junk[(index * 7 + 2) % junk.length]);
          else if (member.startsWith("set ")) Reflect.set(subject, name, value);
          else Reflect.get(subject, name);
        } catch (error) {
          if (!(error instanceof llvm.LLVMError)) faults.add(`${Class.name}: ${member}: ${String(error)}`);
        }
      }
    }
  }
  expect([...faults]).toEqual([]);
  expect([module.toString(), sandbox.tracker.size]).toEqual([before, 0]);
});

test("after disposal, everything that needs the sandbox throws LifetimeError", () => {
  for (const end of ["sandbox", "module", "context"] as const) {
    const opened = open(EVERY);
    const { sandbox, fn } = opened;
    const [inst, block, checkpoint] = [fn.instructions.get(0), fn.blocks.get(0), sandbox.checkpoint()];
    const [builder, blocks] = [sbx.Builder.before(inst), fn.blocks];
    opened[end].dispose();
    // prettier-ignore
    const uses = [
      () => inst.dump(), () => inst.operands.get(0), () => [...block.instructions], () => blocks.length, () => fn.preview(),
      () => fn.linkage, () => builder.unreachable(), () => checkpoint.revert(), () => checkpoint.created, () => sandbox.checkpoint(),
      () => sandbox.functions.get("f"), () => [...sandbox.globals], () => sandbox.preview(), () => sandbox.runPasses("dce"),
      () => sandbox.tracker.dump(), () => sandbox.module.verify(), () => sandbox.revision,
    ];
    for (const use of uses) expect(use, `${end}: ${String(use)}`).toThrow(llvm.LifetimeError);
    checkpoint[Symbol.dispose]();
    sandbox.dispose();
  }
});
