// The tutorial language's object file, judged by the system's linker, llvm-dwarfdump and gdb.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { built, findProgram, output, root, runTool, temporaryFolder } from "../support/index.js";

const folder = temporaryFolder();
const object = join(folder.path, "fibonacci.o");
const executable = join(folder.path, "fibonacci");

function gdb(...commands: string[]) {
  const script = ["set debuginfod enabled off", ...commands].flatMap((command) => ["-ex", command]);
  return output(findProgram("gdb"), ["-batch", "-nx", ...script, executable]);
}

beforeAll(() => {
  const source = join(root, "apps/examples/tutorials/tiny/fibonacci.tiny");
  output(process.execPath, [built("apps/examples/dist/tutorials/tiny/main.js"), source, object]);
  output(findProgram("cc"), [object, "-o", executable]);
});

afterAll(() => folder[Symbol.dispose]());

test("it links with cc and runs", () => {
  expect(output(executable, [])).toBe("1\n1\n2\n3\n5\n8\n13\n21\n34\n55\n");
});

test("llvm-dwarfdump verifies it", () => {
  expect(runTool("llvm-dwarfdump", ["--verify", object])).toContain("No errors.");
  expect(runTool("llvm-dwarfdump", ["--name=following", object])).toContain("DW_TAG_variable");
});

test("gdb stops on a source line, shows it, and prints variables", () => {
  const session = gdb(
    "break fibonacci.tiny:11",
    "ignore 1 9",
    "run",
    "print current",
    "print following",
    "up",
    "print i",
  );
  expect(session).toMatch(/fibonacci \(n=0\) at .*fibonacci\.tiny:11\n11\s+return current;/);
  expect(session).toMatch(/\$1 = 55\n\$2 = 89\n.*fibonacci\.tiny:16\n.*\n\$3 = 10\n/);
});

test("gdb stops after a function's prologue, and sees a variable only in its block", () => {
  const session = gdb("break fibonacci", "run", "info locals", "echo inside\\n", "advance 8", "info locals");
  const [outside, inside] = session.split("inside\n");
  expect(outside).toMatch(/fibonacci \(n=1\) at .*:3\n/);
  expect(outside).not.toContain("sum =");
  expect(inside).toContain("sum = 1\n");
});
