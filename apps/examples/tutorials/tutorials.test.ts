import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { built, output, run, temporaryFolder } from "../../../test/support/index.js";
import { Session } from "./tiny/session.js";

const program = (name: string) => built(`apps/examples/dist/tutorials/${name}.js`);
const sample = join(import.meta.dirname, "tiny/fibonacci.tiny");

test.each([
  ["1-llvm-sys", /%total = add i32 %0, %1\n +ret i32 %total/],
  ["2-llvm-core", /^UsageError: add .*\nvectorized: true\nsum: 5050\n$/],
  [
    "3-sandbox-ir",
    /^%product as a shift: accepted\n%quotient as a shift: reverted\n.*shl i32 %x, 3\n +%quotient = sdiv i32 %x, 4/s,
  ],
  ["4-remarks", /scale: 1 vectorized, 0 missed.*loops\.c:9:39: .*reorder floating-point/s],
  [
    "5-compare",
    /^%quarter: right, \d+ ns before and \d+ ns after\n%third: wrong on \(ptr, 1\), with argument 0 holding .*\n$/,
  ],
  ["vectorize-loop", /^width \d+ changes the cost by -.*fadd <\d+ x float>.*apart: true\noverlapping: true\n$/s],
  ["strategy", /^brighten: the cost fell.*call <4 x float> @gamma4.*\n1,2,3,4\n$/s],
])("%s prints what it promises", (name, expected) => {
  using folder = temporaryFolder();
  expect(output(process.execPath, [program(name)], { cwd: folder.path })).toMatch(expected);
});

describe("Tiny", () => {
  test("runs its sample, and prints through JavaScript", () => {
    const printed: number[] = [];
    using session = new Session((value) => printed.push(value));
    expect(session.evaluate(readFileSync(sample, "utf8"))).toBeUndefined();
    expect(printed).toEqual([1, 1, 2, 3, 5, 8, 13, 21, 34, 55]);
  });

  test.each([
    ["1 + 2 * 3 - 8 / 4 / 2", 6],
    ["-(1.5 + 1) < -2", 1],
    ["let x = 1; if x { let x = 2; x = 3 } x", 1],
    ["fn f(n) { if n <= 1 { return 1 } else { return n * f(n - 1) } } f(10)", 3628800],
    ["fn sqrt(x) { return 7 } sqrt(4)", 7],
    ["fn nothing() {} nothing()", 0],
  ])("%s is %d", (source, value) => {
    using session = new Session(() => {});
    expect(session.evaluate(source)).toBe(value);
  });

  test("the REPL lets callers follow a redefinition, and goes on after a mistake", () => {
    const input = [
      "fn rate() { return 2 }",
      "fn price(n) { return n * rate() }",
      "price(10)",
      "fn rate() { return oops }",
      "fn rate(x) { return x }",
      "price(",
      "price(1, 2)",
      "price(10)",
      "fn rate() { return 3 }",
      "print(price(10)) + 1",
    ].join("\n");
    const { status, stdout, stderr } = run(process.execPath, [program("tiny/main")], { input });
    expect([status, stdout]).toEqual([0, "= 20\n= 20\n30\n= 31\n"]);
    expect(stderr.trimEnd().split("\n")).toEqual([
      "input:1:20: there is no variable oops",
      "input:1:1: rate has callers that pass 0, not 1",
      "input:1:6: expected a name, but found the end",
      "input:1:1: price takes 1, not 2",
    ]);
  });

  test("the compiler writes an object that names the source and its variables", () => {
    using folder = temporaryFolder();
    const object = join(folder.path, "fibonacci.o");
    output(process.execPath, [program("tiny/main"), sample, object]);
    expect(readFileSync(object, "latin1")).toMatch(/\0fibonacci\.tiny\0.*\0following\0/s);
  });
});
