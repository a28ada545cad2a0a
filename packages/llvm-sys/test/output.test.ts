// Writing files and standard streams when the system gets in the way.
import * as fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { built, run, temporaryFolder } from "../../../test/support/index.js";
import { writeWholeFile } from "../src/index.js";

let folder: ReturnType<typeof temporaryFolder>;
const at = (path: string) => join(folder.path, path);
const read = (path: string) => fs.readFileSync(at(path), "utf8");
const listed = () => fs.readdirSync(folder.path).sort();
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => folder[Symbol.dispose]());

/** Runs a line of bash in which `program` runs `code`, and gives the status of the line's first command. */
function shell(line: string, code: string) {
  const url = pathToFileURL(built("packages/llvm-sys/dist/index.js")).href;
  const script = `program() { "$NODE" --input-type=module -e "$CODE"; }; ${line}; exit \${PIPESTATUS[0]}`;
  const env = { NODE: process.execPath, CODE: `import * as sys from "${url}"; ${code}` };
  return run("bash", ["-c", script], { cwd: folder.path, env });
}

describe.skipIf(process.platform !== "linux")("writeWholeFile", () => {
  test("keeps the mode, and writes just the bytes of a view", () => {
    const name = "é ".repeat(85);
    fs.writeFileSync(at(name), "old");
    fs.chmodSync(at(name), 0o767);
    writeWholeFile(at(name), new TextEncoder().encode("a new one").subarray(2, 5));
    expect([read(name), fs.statSync(at(name)).mode & 0o777, listed()]).toEqual(["new", 0o767, [name]]);
  });

  test("follows links, also to a file that is not there yet, and refuses a cycle", () => {
    fs.mkdirSync(at("a/b"), { recursive: true });
    fs.symlinkSync("a/b", at("deep"));
    fs.symlinkSync("deep/../file", at("second"));
    fs.symlinkSync(at("second"), at("first"));
    for (const text of ["made", "replaced"]) {
      writeWholeFile(at("first"), text);
      expect([read("a/file"), fs.readlinkSync(at("first"))]).toEqual([text, at("second")]);
    }
    fs.symlinkSync("cycle", at("cycle"));
    expect(() => writeWholeFile(at("cycle"), "")).toThrow("ELOOP");
    expect(() => writeWholeFile(at("absent/"), "")).toThrow("not a regular file");
  });

  test("fails when the system cuts it short, and leaves the old file alone", () => {
    fs.writeFileSync(at("out"), "old");
    const { stderr } = shell("ulimit -f 2; program", `sys.writeWholeFile("out", "x".repeat(9000))`);
    expect(stderr).toContain("EFBIG");
    expect([read("out"), listed()]).toEqual(["old", ["out"]]);
  });

  test("writes into a pipe", () => {
    const { stdout } = shell("mkfifo p; wc -c <p & program; wait", `sys.writeWholeFile("p", "x".repeat(1e6))`);
    expect([stdout, fs.statSync(at("p")).isFIFO()]).toEqual(["1000000\n", true]);
  });

  test("takes a descriptor's path for the stream, wherever that leads", () => {
    const code = `process.stdout; sys.writeWholeFile("/dev/fd/1", "x".repeat(5e5))`;
    expect(shell("echo old >log; program >>log; program", code).stdout).toHaveLength(5e5);
    expect(read("log")).toHaveLength(5e5 + 4);
  });

  test("does not swallow Ctrl-C", () => {
    fs.writeFileSync(at("stop.cjs"), `require("node:fs").fsyncSync = () => process.kill(process.pid, "SIGINT");`);
    fs.writeFileSync(at("out"), "old");
    const { status } = shell("NODE_OPTIONS='-r ./stop.cjs' program", `sys.writeWholeFile("out", "new")`);
    expect([status, read("out")]).toEqual([130, "old"]);
  });
});

describe.skipIf(process.platform !== "linux")("guardStandardStreams", () => {
  const code = `sys.guardStandardStreams("p"); console.log("x".repeat(2e5)); process.stderr.write("note"); process.exitCode = 7`;
  test.each([
    ["program >out", 7, /^note$/],
    ["program | true", 7, /^note$/],
    ["program 2>&1 | true", 7, /^$/],
    ["program >&- 2>&-", 7, /^$/],
    ["program 2>/dev/full", 7, /^$/],
    ["program >/dev/full", 2, /^notep: cannot write to standard output: ENOSPC.*\n$/],
    ["program >/dev/full 2>&1", 2, /^$/],
    ["ulimit -f 2; program >out", 2, /^notep: cannot write to standard output: EFBIG.*\n$/],
  ])("%s ends with status %i", (line, status, stderr) => {
    expect(shell(line, code)).toMatchObject({ status, stderr: expect.stringMatching(stderr) });
  });
});
