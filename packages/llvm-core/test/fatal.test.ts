import { describe, expect, test } from "vitest";
import { runScript } from "../../../test/support/index.js";

/** A malformed layout is fatal when it goes straight to the C API. */
const fail = `sys.LLVMCreateTargetData("e-p:0");`;
const imports = `import * as llvm from "@llvm-ts/llvm-core"; import * as sys from "@llvm-ts/llvm-sys"; import { writeSync } from "node:fs";`;

test("the fatal error handler hears why LLVM gives up", () => {
  const { status, stdout } = runScript(`${imports}
    llvm.enablePrettyStackTrace();
    llvm.setFatalErrorHandler((reason) => writeSync(1, "heard: " + reason));${fail}`);
  expect(stdout).toMatch(/^heard: .*(size|specification)/i);
  expect(status).not.toBe(0);
});

test("without one, LLVM reports the error itself", () => {
  const { stdout, stderr } = runScript(`${imports}
    llvm.setFatalErrorHandler(() => writeSync(1, "heard"));
    llvm.setFatalErrorHandler(undefined);${fail}`);
  expect([stdout, stderr.slice(0, 10)]).toEqual(["", "LLVM ERROR"]);
});

describe.runIf(process.platform === "linux")("a crash", () => {
  /** LLVM's code generator takes these pads for granted to be on Windows, and follows a null pointer. */
  const crash = `const module = new llvm.Context().parseModule(\`
      declare i32 @__CxxFrameHandler3(...)
      define void @f() personality ptr @__CxxFrameHandler3 {
        invoke void @f() to label %end unwind label %dispatch
      dispatch:
        %switch = catchswitch within none [label %handler] unwind to caller
      handler:
        %pad = catchpad within %switch []
        catchret from %pad to label %end
      end:
        ret void
      }\`);
    try { module.emitAssembly({ target: "aarch64-linux-gnu" }); } catch (error) { writeSync(1, error.name + ": " + error.message + "\\n"); }`;

  test("inside LLVM becomes an error, as often as it happens, and LLVM can be used on", () => {
    const { status, stdout } = runScript(`${imports} { ${crash} } { ${crash} }
      const unit = new llvm.JIT().addModule(new llvm.Context().parseModule("define i32 @f() { ret i32 7 }"));
      writeSync(1, String(unit.getFunction("f")()));`);
    expect(stdout).toMatch(/^(CodegenError: .*LLVM crashed.*\n){2}7$/);
    expect(status).toBe(0);
  });

  test("on metadata of the wrong shape is the fault of the input, and the context's other modules live on", () => {
    const { status, stdout } = runScript(`${imports}
      const context = new llvm.Context();
      const other = context.parseModule("@g = global i32 1");
      for (const kind of ["tbaa", "alias.scope"]) {
        try {
          context.parseModule("define void @f(ptr %p) { load i32, ptr %p, !" + kind + " !{null, null, null} ret void }").verify();
        } catch (error) {
          console.log(error.name, /wrong shape/.test(error.message));
        }
      }
      console.log(other.globals.at(0).toString());
      context.dispose();`);
    expect([status, stdout]).toEqual([0, "ParseError true\nVerifyError true\n@g = global i32 1\n"]);
  });

  test.each([
    ["SIGSEGV", "store volatile i8 0, ptr inttoptr (i64 8 to ptr)"],
    [process.arch === "x64" ? "SIGILL" : "SIGTRAP", "call void @llvm.trap()"],
  ])("elsewhere still ends the process with %s", (expected, body) => {
    const { signal } = runScript(`${imports} ${crash}
      new llvm.JIT().addModule(new llvm.Context().parseModule("define void @f() { ${body} ret void }")).getFunction("f")();`);
    expect(signal).toBe(expected);
  });

  test("in WebAssembly is still a trap", () => {
    // A module with one page of memory, whose start function loads from address 2^32 - 1.
    const bytes = "0061736d010000000104016000000302010005030100010801000a0a010800417f2802001a0b";
    const { stdout } = runScript(`${imports} ${crash}
      await WebAssembly.instantiate(Buffer.from("${bytes}", "hex")).catch((error) => writeSync(1, error.message));`);
    expect(stdout).toMatch(/\n.*out of bounds$/);
  });
});

describe.runIf(process.platform === "linux")("signal handlers", () => {
  /** Prints the handlers of the five signals as they are now, against those that the process began with. */
  const prelude = `${imports}
    sys.LLVMLoadLibraryPermanently(null);
    const sigaction = sys.functionAt(sys.LLVMSearchForAddressOfSymbol("sigaction"), "int32", ["int32", "pointer", "pointer"]);
    const handlers = () => [4, 5, 7, 8, 11].map((signal) => { const action = new BigUint64Array(32); sigaction(signal, null, action); return action[0]; });
    const first = handlers();
    const report = () => writeSync(1, handlers().filter((each, index) => each !== first[index]).length + " ");
    const work = () => new llvm.Context().parseModule("define void @f() { ret void }").runPasses("dce");`;

  test("are installed by default, and can be taken away and put back", () => {
    const { stdout } = runScript(`${prelude} work(); report();
      llvm.setSignalHandlers(false); report(); work(); report(); llvm.setSignalHandlers(true); report();`);
    expect(stdout).toBe("5 0 0 5 ");
  });

  test("are never installed if the host says so first, and fatal errors are still thrown", () => {
    const fatal = `try { new llvm.Context().createModule().runPasses("function-import"); } catch (error) { writeSync(1, error.name); }`;
    expect(runScript(`${prelude} llvm.setSignalHandlers(false); work(); report(); ${fatal}`).stdout).toBe(
      "0 FatalError",
    );
    expect(runScript(`${prelude} work(); report();`, { env: { LLVM_TS_SIGNAL_HANDLERS: "0" } }).stdout).toBe("0 ");
  });
});
