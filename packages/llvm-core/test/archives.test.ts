// Bitcode inside archives and object files. The corpus suite reads those that LLVM's tools write.
import { expect, test } from "vitest";
import * as llvm from "../src/index.js";
import { open } from "./fixtures.js";

function archive(...members: [name: string, bytes: Uint8Array][]) {
  const parts = members.flatMap(([name, bytes]) => [
    Buffer.from(`${name.padEnd(48)}${String(bytes.length).padEnd(10)}\`\n`),
    bytes,
    Buffer.from("\n".repeat(bytes.length % 2)),
  ]);
  return Buffer.concat([Buffer.from("!<arch>\n"), ...parts]);
}

const bitcode = (name: string) => open(`define void @${name}() { ret void }`).module.toBitcode();

function objectWith(section: string, bytes: Uint8Array) {
  const data = Buffer.from(bytes).toString("hex").replace(/../g, "\\$&");
  return open(`@bc = constant [${bytes.length} x i8] c"${data}", section "${section}"`).module.emitObject();
}

test("an archive gives the modules of its bitcode and its object files, and warns of the rest", () => {
  const { context } = open("");
  const warnings: string[] = [];
  context.diagnosticHandler = ({ message }) => warnings.push(message);
  const file = archive(
    ["a.o/", bitcode("a")],
    ["notes.txt/", Buffer.from("odd")],
    ["b.o/", objectWith(".llvmbc", bitcode("b"))],
    ["native.o/", objectWith(".other", bitcode("c"))],
  );
  const modules = context.parseModules(file, { name: "lib.a" });
  expect(modules.map((module) => [module.name, module.functions.at(0)!.name])).toEqual([
    ["lib.a(a.o)", "a"],
    ["lib.a(b.o)", "b"],
  ]);
  expect(warnings).toEqual(["ignoring members of lib.a that hold no bitcode: notes.txt, native.o"]);
  expect(() => context.parseModule(file)).toThrow("it holds 2 modules");
});

test("a cut or damaged archive is refused, with the member at fault", () => {
  const { context } = open("");
  const whole = archive(["a.o/", bitcode("a")]);
  for (let length = 8; length < whole.length; length += 23)
    expect(() => context.parseModules(whole.subarray(0, length))).toThrow(llvm.ParseError);
  for (const name of ["/5", "#1/99999"])
    expect(() => context.parseModules(archive([name, bitcode("a")]))).toThrow("the archive is damaged at byte 8");
  const cutMember = archive(["a.o/", bitcode("a")], ["b.o/", bitcode("b").subarray(0, 100)]);
  expect(() => context.parseModules(cutMember, { name: "lib.a" })).toThrow("lib.a(b.o): the bitcode is cut short");
  expect(() => context.parseModule(objectWith(".llvmbc", Buffer.alloc(1)))).toThrow("with no bitcode inside");
});
