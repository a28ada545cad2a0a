import fc from "fast-check";
import { expect, test } from "vitest";
import { FileError, JITError, type JITUnit, LifetimeError, UsageError } from "../../src/index.js";
import { caller, constant, forward, open } from "./support.js";

test("an unresolved symbol throws with its name, and the same function works once it is defined", () => {
  const { jit, add } = open();
  add(caller("outer", "middle"));
  add(caller("middle", "not_there"));
  expect(() => jit.getFunction("outer")).toThrow(JITError);
  expect(() => jit.getFunction("outer")).toThrow(
    expect.objectContaining({ code: "unresolved-symbol", symbols: ["not_there"] }),
  );
  add(constant("not_there", 3));
  expect(jit.getFunction("outer")()).toBe(3);
});

test("a link that fails inside ORC can be tried again and harms no other unit", () => {
  const { add } = open();
  const broken = add(
    `module asm ".data\\0Aslot: .quad nowhere_to_be_found"\n@slot = external global ptr\ndefine ptr @f() { ret ptr @slot }`,
  );
  for (let attempt = 0; attempt < 2; attempt++) expect(() => broken.getFunction("f")).toThrow(/nowhere_to_be_found/);
  expect(add(constant("g", 2)).getFunction("g")()).toBe(2);
});

test("a second definition is refused whole", () => {
  const { jit, add } = open();
  add(constant("f", 1));
  expect(() => add(constant("g", 2) + constant("f", 2))).toThrow(
    expect.objectContaining({ code: "duplicate-symbol", symbols: ["f"] }),
  );
  expect([jit.has("g"), jit.getFunction("f")()]).toEqual([false, 1]);
});

test("isolated units live side by side, and see the JIT's definitions", () => {
  const { jit, add } = open();
  add(constant("shared", 9));
  const ir = (value: number) => constant("f", value, "linkonce_odr") + forward("g", "f") + caller("h", "shared");
  const units = [1, 2].map((value) => add(ir(value), { isolated: true }));
  expect(units.map((unit) => unit.getFunction("g")())).toEqual([1, 2]);
  expect(units[0]!.getFunction("h")()).toBe(9);
  expect(() => jit.getFunction("g")).toThrow(/isolated/);
});

test("callers, tables and JavaScript all follow a replacement, and go back when it is disposed", () => {
  const { jit, add } = open();
  const first = add(`${constant("f", 1)}${forward("beside", "f")}
    @table = constant [1 x ptr] [ptr @f]
    define i32 @indirect() { %f = load volatile ptr, ptr @table  %r = call i32 %f()  ret i32 %r }`);
  add(caller("apart", "f"));
  const functions = ["f", "beside", "indirect", "apart"].map((name) => jit.getFunction(name));
  const second = add(constant("f", 2), { replace: true });
  expect(functions.map((f) => f())).toEqual([2, 2, 2, 2]);
  expect(first.getFunction("f")()).toBe(1);
  expect(jit.getGlobal("table").value).toEqual([jit.getAddress("f")]);
  second.dispose();
  expect(functions.map((f) => f())).toEqual([1, 1, 1, 1]);
});

test("a signature may change only when no caller is left behind", () => {
  const { jit, add } = open();
  add(constant("f", 1));
  const user = add(caller("g", "f"));
  const changed = "define double @f(double %x) { ret double %x }";
  expect(() => add(changed, { replace: true })).toThrow(/calls "f" as i32 \(\).*double \(double\)/);
  expect(jit.getFunction("g")()).toBe(1);
  user.dispose();
  add(changed, { replace: true });
  expect(jit.getFunction("f")(0.5)).toBe(0.5);
  expect(() => add(caller("h", "f")).getFunction("h")).toThrow(expect.objectContaining({ code: "signature-mismatch" }));
});

test("a weak definition gives way to a strong one, whichever came first", () => {
  const { jit, add } = open();
  add(constant("f", 1, "weak") + forward("g", "f"));
  add(constant("f", 2));
  add(constant("f", 3, "linkonce_odr"));
  expect(jit.getFunction("g")()).toBe(2);
});

test("weak variables of one name are one variable", () => {
  const { jit, add } = open();
  const ir = (name: string) => `$n = comdat any\n@n = linkonce_odr global i32 0, comdat
    define i32 @${name}() { %old = atomicrmw add ptr @n, i32 1 monotonic  ret i32 %old }`;
  add(ir("a"));
  add(ir("b"));
  expect(["a", "b", "a"].map((name) => jit.getFunction(name)())).toEqual([0, 1, 2]);
});

test("a call after disposal throws, also by way of a caller or a stored pointer", () => {
  const { jit, add } = open();
  const unit = add(constant("f", 1));
  add(`${caller("g", "f")} define i32 @apply(ptr %f) { %r = call i32 %f()  ret i32 %r }`);
  const [own, shared, g, pointer] = [
    unit.getFunction("f"),
    jit.getFunction("f"),
    jit.getFunction("g"),
    jit.getAddress("f"),
  ];
  const apply = add("define i32 @run(ptr %f) { %r = call i32 %f()  ret i32 %r }").getFunction("run");
  unit.dispose();
  unit.dispose();
  expect(own).toThrow(LifetimeError);
  expect(shared).toThrow(LifetimeError);
  expect(g).toThrow(/needs "f"/);
  expect(() => apply(pointer)).toThrow(/disposed/);
  add(constant("f", 2));
  expect([g(), apply(pointer)]).toEqual([2, 2]);
  jit.dispose();
  for (const use of [g, () => jit.has("g"), () => add(""), () => unit.has("f")]) expect(use).toThrow(LifetimeError);
});

test("units may refer to each other's functions and variables", () => {
  const { jit, add } = open();
  const ir = (own: string, other: string, value: number) => `
    @"${own} v" = global i32 ${value}
    @"${other} v" = external dso_local global i32
    declare hidden i32 @${other}(i32)
    define i32 @${own}(i32 %n) {
      %done = icmp eq i32 %n, 0
      br i1 %done, label %stop, label %go
    stop:
      %v = load i32, ptr @"${other} v"
      ret i32 %v
    go:
      %m = sub i32 %n, 1
      %r = call i32 @${other}(i32 %m)
      ret i32 %r
    }`;
  const a = add(ir("a", "b", 10));
  add(ir("b", "a", 20));
  const b = jit.getFunction("b");
  expect([b(4), b(5)]).toEqual([10, 20]);
  expect(() => add(`@"a v" = global i32 0`, { replace: true })).toThrow(/holds its address/);
  a.dispose();
  expect(() => b(0)).toThrow(/"a v", which was disposed/);
});

test("aliases, block addresses, odd names and absent weak symbols link", () => {
  const { jit, add } = open();
  add(`${constant("f", 5)}${constant('"é \\22x"', 6)}
    @other = alias i32 (), ptr @f
    declare extern_weak void @perhaps_absent()
    define ptr @absent() { ret ptr @perhaps_absent }
    define i32 @jump() {
      indirectbr ptr blockaddress(@jump, %to), [label %to]
    to:
      %r = call i32 @other()
      ret i32 %r
    }`);
  add(caller("odd", '"é \\22x"'));
  expect(["other", "jump", "absent", "odd"].map((name) => jit.getFunction(name)())).toEqual([5, 5, 0n, 6]);
});

test("libc and libm resolve, and strings can be read", () => {
  const { jit, add } = open();
  add(`@format = private constant [8 x i8] c"%.3f \\C3\\A9\\00"
    declare i32 @snprintf(ptr, i64, ptr, ...)
    declare double @cbrt(double)
    define ptr @show(ptr %out, double %x) {
      %root = call double @cbrt(double %x)
      %sine = call double @llvm.sin.f64(double %root)
      call i32 (ptr, i64, ptr, ...) @snprintf(ptr %out, i64 32, ptr @format, double %sine)
      ret ptr %out
    }`);
  const out = new Uint8Array(32);
  const address = jit.getFunction("show")(out, 8);
  expect([jit.readString(address), jit.readString(address, 3)]).toEqual(["0.909 é", "0.9"]);
  expect(jit.readBytes(address, 32)).toEqual(out);
});

test("a string may span pages, and memory that is not mapped is an error", () => {
  const { jit, add } = open();
  const text = "abc".repeat(5000);
  expect(jit.readString(add(`@s = constant [15001 x i8] c"${text}\\00"`).getAddress("s"))).toBe(text);
  for (const address of [0n, 8n, 2n ** 63n, 8 as never]) expect(() => jit.readString(address)).toThrow(UsageError);
  expect(() => jit.loadLibrary("no-such-library.so")).toThrow(FileError);
});

test("globals are read and written in place", () => {
  const { add } = open();
  const unit = add(`
    @pair = internal global { i8, i64 } { i8 1, i64 2 }
    @fixed = constant float 1.5
    @local = thread_local global i32 4
    define i64 @second() { %v = load i64, ptr getelementptr ({ i8, i64 }, ptr @pair, i32 0, i32 1)  ret i64 %v }
    define i32 @own() { %p = call ptr @llvm.threadlocal.address.p0(ptr @local)  %v = load i32, ptr %p  ret i32 %v }`);
  const pair = unit.getGlobal("pair");
  expect([pair.value, pair.size]).toEqual([[1, 2n], 16]);
  pair.value = [3, 4n];
  expect(() => (pair.value = [9, 0.5])).toThrow(UsageError);
  expect([pair.value, unit.getFunction("second")(), unit.getFunction("own")()]).toEqual([[3, 4n], 4n, 4]);
  expect(() => (unit.getGlobal("fixed").value = 2)).toThrow(/constant/);
  expect(() => unit.getFunction("pair")).toThrow(/is a variable/);
  expect(() => unit.getGlobal("second")).toThrow(/is a function/);
  unit.dispose();
  expect(() => pair.value).toThrow(LifetimeError);
});

const HOOKS = `
  @llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
    { i32, ptr, ptr } { i32 200, ptr @late, ptr null }, { i32, ptr, ptr } { i32 100, ptr @early, ptr null }]
  @llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @end, ptr null }]
  @__dso_handle = external hidden global i8
  declare void @note(i64)
  declare i32 @__cxa_atexit(ptr, ptr, ptr)
  define internal void @early() { call void @note(i64 1)  ret void }
  define void @late() {
    call void @note(i64 2)
    call i32 @__cxa_atexit(ptr @note, ptr inttoptr (i64 3 to ptr), ptr @__dso_handle)
    ret void
  }
  define internal void @end() { call void @note(i64 4)  ret void }`;

test.each(["unit", "jit"])("constructors run by priority, and destructors when the %s is disposed", (owner) => {
  const { jit, add } = open();
  const notes: bigint[] = [];
  jit.define("note", (note) => notes.push(note));
  const unit = add(HOOKS);
  expect(notes).toEqual([1n, 2n]);
  (owner === "unit" ? unit : jit).dispose();
  jit.dispose();
  expect(notes).toEqual([1n, 2n, 3n, 4n]);
});

test("constructors wait for what they call, and one that throws undoes addModule", () => {
  const { jit, add } = open();
  const notes: bigint[] = [];
  const unit = add(HOOKS);
  const note = jit.define("note", (value) => notes.push(value));
  unit.getAddress("early");
  expect(notes).toEqual([1n, 2n]);
  unit.dispose();
  note.dispose();
  jit.define("note", (value) => {
    if (value === 1n) throw new RangeError("no");
  });
  expect(() => add(HOOKS)).toThrow(RangeError);
  expect(jit.has("late")).toBe(false);
});

test("any order of adding, replacing and disposing agrees with a stack per name", () => {
  const step = fc.record({ level: fc.nat(2), dispose: fc.option(fc.nat(), { freq: 2 }) });
  const property = fc.property(fc.array(step, { minLength: 12, maxLength: 20 }), (steps) => {
    const { jit, add } = open();
    const live: { level: number; id: number; unit: JITUnit }[] = [];
    const model = (level: number): number =>
      level < 0 ? 0 : (live.findLast((each) => each.level === level)?.id ?? NaN) + 100 * model(level - 1);
    for (const [id, { level, dispose }] of steps.entries()) {
      const ir =
        level === 0
          ? constant("f0", id)
          : `declare i32 @f${level - 1}()
             define i32 @f${level}() { %a = call i32 @f${level - 1}()  %b = mul i32 %a, 100  %c = add i32 %b, ${id}  ret i32 %c }`;
      if (dispose !== null && live.length > 0) live.splice(dispose % live.length, 1)[0]!.unit.dispose();
      else live.push({ level, id, unit: add(ir, { replace: true }) });
      for (const each of [2, 1, 0]) {
        const call = () => jit.getFunction(`f${each}`)();
        if (Number.isNaN(model(each))) expect(call).toThrow(JITError);
        else expect(call()).toBe(model(each));
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 10 });
});

test("a function that is declared as a variable can be called through its address", () => {
  const { add } = open();
  add(constant("f", 4));
  expect(add(`@f = external global i8\n${forward("g", "f")}`).getFunction("g")()).toBe(4);
});

test("a destructor that throws skips no other, and the unit is still disposed", () => {
  const { jit, add } = open();
  const notes: bigint[] = [];
  jit.define("note", (note) => {
    if (notes.push(note) === 3) throw new RangeError("no");
  });
  const unit = add(HOOKS);
  expect(() => unit.dispose()).toThrow(RangeError);
  expect([notes, unit.isAlive]).toEqual([[1n, 2n, 3n, 4n], false]);
});
