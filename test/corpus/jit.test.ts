// Real libraries, run by the JIT.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";
import { Context, JIT, type JITUnit } from "@llvm-ts/llvm-core";
import { expect, onTestFinished, test } from "vitest";
import { corpusPath, corpusSource, output, runTool, temporaryFolder } from "../support/index.js";

/** Adds a module to a new JIT, and checks that this left it as it was. */
function load(path: string): { jit: JIT; unit: JITUnit } {
  using context = new Context();
  const jit = new JIT();
  onTestFinished(() => jit.dispose());
  const module = context.readModule(path);
  const before = module.toString();
  const unit = jit.addModule(module);
  expect(module.toString() === before).toBe(true);
  return { jit, unit };
}

/** The top bytes of a linear congruential generator, which the C program below repeats. */
function noise(length: number): Uint8Array {
  let state = 1;
  return Uint8Array.from({ length }, () => (state = Math.imul(state, 1664525) + 1013904223) >>> 24);
}

test("stb writes a PNG and reads the same pixels back", () => {
  const { jit } = load(corpusPath("stb-g.ll"));
  const [width, height] = [61, 47];
  const pixels = noise(width * height * 4).map((byte, index) => (index % 8 < 4 ? byte : index >> 5));
  const length = new Int32Array(1);
  const png = jit.readBytes(jit.getFunction("stbi_write_png_to_mem")(pixels, 0, width, height, 4, length), length[0]!);
  // The signature and the header take 33 bytes; then comes one chunk with a filter byte before each row.
  expect(inflateSync(png.subarray(41, -16)).length).toBe(height * (width * 4 + 1));

  const read = jit.getFunction("stbi_load_from_memory");
  const size = new Int32Array(3);
  const decoded = read(png, png.length, size, size.subarray(1), size.subarray(2), 0);
  expect([...size]).toEqual([width, height, 4]);
  expect(jit.readBytes(decoded, pixels.length)).toEqual(pixels);
  jit.getFunction("stbi_image_free")(decoded);

  expect(read(noise(64), 64, size, size, size, 0)).toBe(0n);
  expect(jit.readString(jit.getFunction("stbi_failure_reason")())).toBe("unknown image type");
});

test("xxhash gives the hashes of its native build", () => {
  using folder = temporaryFolder();
  const lengths = [...Array(300).keys(), 1023, 1024, 1025, 100_000];
  const source = `#include ${JSON.stringify(corpusSource("xxhash"))}
    #include <stdio.h>
    static unsigned char data[100000];
    int main(void) {
      unsigned state = 1, lengths[] = {${lengths.join()}};
      for (int i = 0; i < sizeof data; i++) data[i] = (state = state * 1664525 + 1013904223) >> 24;
      for (int i = 0; i < ${lengths.length}; i++) {
        unsigned n = lengths[i];
        XXH128_hash_t wide = XXH3_128bits_withSeed(data, n, i);
        printf("%d %ld %ld %ld %ld\\n", XXH32(data, n, i), XXH64(data, n, -i), XXH3_64bits(data, n), wide.low64, wide.high64);
      }
    }`;
  const program = join(folder.path, "hashes");
  runTool("clang", ["-w", "-x", "c", "-", "-o", program], { input: source });

  const { jit } = load(corpusPath("xxhash.ll"));
  const data = noise(100_000);
  const call = (name: string, ...args: number[]) => jit.getFunction(name)(data, ...args);
  const lines = lengths.map((n, i) =>
    [call("XXH32", n, i), call("XXH64", n, -i), call("XXH3_64bits", n), ...call("XXH3_128bits_withSeed", n, i)].join(
      " ",
    ),
  );
  expect(lines).toEqual(output(program, []).trimEnd().split("\n"));
});

test("cglm's internal functions can be called", () => {
  const { unit } = load(corpusPath("cglm.ll"));
  const cross = new Float32Array(3);
  unit.getFunction("glm_vec3_cross")(Float32Array.of(1, 2, 3), Float32Array.of(4, 5, 6), cross);
  expect([...cross]).toEqual([-3, 6, -3]);
});

test("C++ in two units shares templates, constructs its statics and catches an exception from the other", () => {
  using folder = temporaryFolder();
  const source = `#include <stdexcept>
    #include <string>
    std::string patched(const std::string &, const std::string &);
    static std::string document = R"({"list": [1, 2], "name": "long enough to need the heap"})", result;
    extern "C" const char *patch(const char *text) {
      try { result = patched(document, text); } catch (const std::exception &error) { result = error.what(); }
      return result.c_str();
    }`;
  const { jit } = load(corpusPath("json.ll"));
  using context = new Context();
  const path = join(folder.path, "main.cpp");
  writeFileSync(path, source);
  jit.addModule(context.parseModule(runTool("clang++", ["-S", "-emit-llvm", path, "-o", "-"])));
  const patch = (text: string) => jit.readString(jit.getFunction("patch")(Buffer.from(`${text}\0`)));
  expect(JSON.parse(patch(`[{"op": "add", "path": "/list/-", "value": 3}]`)).list).toEqual([1, 2, 3]);
  expect(patch("[oops")).toMatch(/parse_error/);
});

test("a shared library's functions resolve once it is loaded", () => {
  using folder = temporaryFolder();
  const path = join(folder.path, "lib é.so");
  runTool("clang", ["-shared", "-x", "c", "-", "-o", path], { input: "int from_library(void) { return 42; }" });
  using context = new Context();
  using jit = new JIT();
  jit.addModule(
    context.parseModule("declare i32 @from_library() define i32 @f() { %r = call i32 @from_library() ret i32 %r }"),
  );
  expect(() => jit.getFunction("f")).toThrow(/from_library/);
  jit.loadLibrary(path);
  expect(jit.getFunction("f")()).toBe(42);
});
