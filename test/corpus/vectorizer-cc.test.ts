// llvm-ts-cc and llvm-ts-c++ in place of clang, with clang itself as the oracle.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { built, findProgram, output, run, type RunOptions, runTool, temporaryFolder } from "../support/index.js";

const folder = temporaryFolder();
afterAll(() => folder[Symbol.dispose]());
const cwd = join(folder.path, "my é project");
const scratch = join(folder.path, "tmp");
for (const path of [cwd, scratch]) mkdirSync(path);

const [CC, CXX] = ["cc", "cxx"].map((name) => built(`packages/vectorizer/dist/cli/cc/${name}.js`)) as [string, string];
const CLANG = findProgram("clang-22");
const OURS = "llvm-ts-cc: compiled with our middle end\n";
const write = (name: string, text: string) => writeFileSync(join(cwd, name), text);
const read = (name: string) => readFileSync(join(cwd, name), "latin1");
const cc = (args: string[], options: RunOptions = {}) =>
  run(CC, args, { cwd, ...options, env: { TMPDIR: scratch, LLVM_TS_CC_VERBOSE: "1", ...options.env } });
const clang = (args: string[], options?: RunOptions) => run(CLANG, args, { cwd, ...options });

write("size.h", "#define SIZE 100\n");
write(
  "sum.c",
  `#include "size.h"\nint sum(const int *a) { int s = 0; for (int i = 0; i < SIZE; i++) s += a[i]; return s; }\n`,
);
write(
  "main.c",
  `#include <stdio.h>\nint sum(const int *);\nint main(void) { int a[100]; for (int i = 0; i < 100; i++) a[i] = i; printf("%s %d\\n", NAME, sum(a)); }\n`,
);
write("unused.c", "int f(void) { int unused; return 0; }\n");
write("broken.c", "int f(void) { return oops; }\n");
write("frame.c", "void g(char *);\nvoid f(void) { char big[5000]; g(big); }\n");
write("asm.c", `void f(void) { __asm__("no such instruction"); }\n`);
write("pragma.c", "int g(int);\nvoid f(int n) {\n#pragma clang loop vectorize(enable)\n  while (g(n)) n++;\n}\n");

test("it compiles and links several files at once, from a response file with awkward words", () => {
  write("flags", `-O3 '-DNAME="a \\\\\\"b\\\\\\" $c"' main.c sum.c`);
  expect(cc(["@flags", "-o", "a program"])).toMatchObject({ status: 0, stderr: OURS });
  expect(output(join(cwd, "a program"), [])).toBe(`a "b" $c 4950\n`);
  expect(readdirSync(scratch)).toEqual([]);
});

test.each([
  [["-Wall", "unused.c"], 0],
  [["-Wall", "-Werror", "unused.c"], 1],
  [["-lm", "sum.c"], 0],
  [["broken.c"], 1],
  [["missing.c"], 1],
  [["--no-such-flag", "sum.c"], 1],
  [["asm.c"], 1],
  [["-Wframe-larger-than=100", "frame.c"], 0],
  [["pragma.c"], 0],
  [["-Werror", "pragma.c"], 1],
])("for %j the diagnostics, the status and the file left are clang's", (flags, status) => {
  const [ours, theirs] = [cc, clang].map((compiler) => {
    write("out.o", "old");
    const result = compiler(["-O2", "-c", ...flags, "-o", "out.o"], { env: { LLVM_TS_CC_VERBOSE: undefined } });
    return { ...result, left: existsSync(join(cwd, "out.o")) && read("out.o").slice(0, 4) };
  });
  expect(theirs).toMatchObject({ status, stderr: expect.stringMatching(/warning|error/) });
  expect(ours).toEqual(theirs);
});

test("dependency files and compilation databases are clang's", () => {
  const args = ["-O2", "-c", "sum.c", "-MD", "-MP"];
  for (const [flags, file] of [
    [[], "sum.d"],
    [["-MJ", "sum.json"], "sum.json"],
  ] as const) {
    clang([...args, ...flags]);
    const expected = read(file);
    rmSync(join(cwd, file));
    expect(cc([...args, ...flags]).stderr).toBe(OURS);
    expect(read(file)).toBe(expected);
  }
});

test("flags of the code generator reach it", () => {
  const flags = ["-O3", "-march=haswell", "-masm=intel", "-ffunction-sections", "-g", "-S", "sum.c", "-o", "-"];
  const { stdout, stderr } = cc(flags);
  expect(stderr).toBe(OURS);
  for (const part of [".intel_syntax", ".text.sum", ".debug_info", "vpaddd\tymm"]) expect(stdout).toContain(part);
  expect(cc(["-O2", "--target=aarch64-linux-gnu", "-g", "-gsplit-dwarf", "-c", "sum.c"]).stderr).toBe(OURS);
  expect(runTool("llvm-objdump", ["-h", "sum.dwo"], { cwd })).toMatch(/aarch64[^]*debug_info\.dwo/);
});

test.each([
  ["-O2 -E sum.c"],
  ["-O0 -c sum.c"],
  ["-Os -c sum.c"],
  ["-O2 -flto -c sum.c"],
  ["-O2 -fno-vectorize -c sum.c"],
  ["-O2 -fsanitize=address -c sum.c"],
  ["-O2 -fprofile-generate -c sum.c"],
  ["-O2 -x c -c -"],
  ["-x assembler -c /dev/null"],
  ["-O2 -mllvm -force-vector-width=2 -c sum.c"],
])("%s is passed through", (line) => {
  const [ours, theirs] = [cc, clang].map((compiler) => {
    const { status, stderr } = compiler([...line.split(" "), "-o", "out"], { input: "int x = 1;" });
    return { status, stderr, made: read("out") };
  });
  expect(ours).toEqual({
    ...theirs,
    status: 0,
    stderr: expect.stringMatching(/^llvm-ts-cc: left to clang, since .*\n$/),
  });
});

test("if our step crashes, it says so and compiles with clang alone", () => {
  write("crash.cjs", `if (process.argv[1].endsWith("step.js")) process.kill(process.pid, "SIGSEGV");`);
  const { status, stderr } = cc(["-O2", "-c", "sum.c", "-o", "ours.o"], {
    env: { NODE_OPTIONS: "--require ./crash.cjs" },
  });
  clang(["-O2", "-c", "sum.c", "-o", "theirs.o"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringMatching(/clang alone.*sum\.c.*SIGSEGV\n$/) });
  expect(read("ours.o")).toBe(read("theirs.o"));
});

test("it picks the clang of the libLLVM, and explains one that does not fit", () => {
  const env = { LLVM_TS_LIBRARY: "/usr/lib/llvm-19/lib/libLLVM-19.so" };
  expect(cc(["-O2", "-c", "sum.c"], { env }).stderr).toBe(OURS);
  expect(read("sum.o")).toContain("clang version 19");
  expect(cc(["-O2", "-c", "sum.c"], { env: { ...env, LLVM_TS_CLANG: CLANG } })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("version 22, which is newer than libLLVM 19. Set LLVM_TS_LIBRARY"),
  });
  expect(cc(["sum.c"], { env: { LLVM_TS_CLANG: "/no/clang" } })).toMatchObject({
    status: 127,
    stderr: expect.stringContaining("cannot run /no/clang"),
  });
});

test("a signal ends it, and leaves no scratch files", async () => {
  write(
    "wait.cjs",
    `if (process.argv[1].endsWith("step.js")) process.kill(process.ppid), Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 9000);`,
  );
  const env = { ...process.env, TMPDIR: scratch, NODE_OPTIONS: "--require ./wait.cjs" };
  expect(await once(spawn(CC, ["-O2", "-c", "sum.c"], { cwd, env }), "exit")).toEqual([null, "SIGTERM"]);
  expect(readdirSync(scratch)).toEqual([]);
});

test("CMake and make build C and C++ with it", () => {
  write(
    "main.cpp",
    `#include <cstdio>\nextern "C" int sum(const int *);\nint main() { int *a = new int[100](); a[7] = 42; try { throw sum(a); } catch (int s) { std::printf("%d\\n", s); } }\n`,
  );
  write(
    "CMakeLists.txt",
    "cmake_minimum_required(VERSION 3.20)\nproject(demo C CXX)\nadd_executable(demo main.cpp sum.c)\n",
  );
  output("cmake", ["-B", "build", "-DCMAKE_BUILD_TYPE=Release"], { cwd, env: { CC, CXX } });
  const { stderr } = run("make", ["-C", "build"], { cwd, env: { LLVM_TS_CC_VERBOSE: "1" } });
  expect(stderr.match(/compiled with our middle end/g)).toHaveLength(2);
  expect(output(join(cwd, "build/demo"), [])).toBe("42\n");
});
