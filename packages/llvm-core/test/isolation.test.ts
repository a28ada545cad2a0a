import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { linkPackages, runScript, temporaryFolder } from "../../../test/support/index.js";
import { Child } from "../src/isolation/child.js";
import { frame, Stream } from "../src/isolation/wire.js";
import type { service } from "./isolation-service.js";
import { program } from "./isolation-service.program";

const child = new Child<typeof service>(program, "is tested");
const PATIENCE = 30_000;

describe.each(["call", "callOnce", "callAsync"] as const)("%s", (how) => {
  const call = async (method: keyof typeof service, argument?: unknown, timeout = PATIENCE) =>
    (child[how] as any)(method, argument, timeout);

  test("carries data both ways, apart from what is printed", async () => {
    const data = { big: 2n ** 70n, bytes: new Uint8Array(3 << 20).fill(7), text: "é" };
    const { value, stdout, stderr } = await call("echo", data);
    expect([value.big, Buffer.compare(value.bytes, data.bytes), stdout, stderr]).toEqual([data.big, 0, "out", "err"]);
  });

  test("tells an error, a crash and a timeout apart, and works again after each", async () => {
    await expect(call("fail")).rejects.toMatchObject({ name: "RangeError", message: "no" });
    await expect(call("die")).rejects.toMatchObject({ reason: "crash", signal: "SIGKILL", stderr: "last words" });
    await expect(call("spin", undefined, 200)).rejects.toMatchObject({ name: "ChildProcessError", reason: "timeout" });
    expect((await call("echo", 1)).value).toBe(1);
  });
});

test("a program that does not come up is told from a crash", () => {
  const broken = new Child<typeof service>(`throw new Error("bad program")`, "is broken");
  expect(() => broken.call("echo", 1, PATIENCE)).toThrow(/the process that is broken could not start.*bad program/s);
});

test("a stream is taken apart wherever it is cut", () => {
  const bytes = Buffer.concat([Buffer.from("some MAR text"), Buffer.from("MARK"), frame(Buffer.from("reply"))]);
  for (let size = 1; size <= bytes.length; size++) {
    const stream = new Stream("MARK");
    for (let at = 0; at < bytes.length; at += size) {
      expect(stream.payload).toBeUndefined();
      stream.add(bytes.subarray(at, at + size));
    }
    expect([stream.printed, stream.payload?.toString()]).toEqual(["some MAR text", "reply"]);
  }
});

describe.runIf(process.platform === "linux")("no child is left", () => {
  const prelude = `import { Child } from "@llvm-ts/llvm-core/internal";
    import { existsSync, writeSync } from "node:fs";
    const child = new Child(${JSON.stringify(program)}, "is tested");`;

  test.each(["call", "callAsync"])("by a worker that is terminated in %s, not even as a zombie", (how) => {
    const { stdout, stderr } = runScript(`${prelude}
      import { isMainThread, parentPort, Worker } from "node:worker_threads";
      import { setTimeout } from "node:timers/promises";
      if (isMainThread) {
        const worker = new Worker(new URL(import.meta.url));
        const pid = await new Promise((resolve) => worker.once("message", resolve));
        await setTimeout(100);
        console.log(existsSync("/proc/" + pid));
        await worker.terminate();
        for (let tries = 0; tries < 500 && existsSync("/proc/" + pid); tries++) await setTimeout(10);
        console.log(existsSync("/proc/" + pid));
      } else {
        parentPort.postMessage((await child.${how}("pid", undefined, ${PATIENCE})).value);
        await child.${how}("spin", undefined, ${PATIENCE});
      }`);
    expect([stdout, stderr]).toEqual(["true\nfalse\n", ""]);
  });

  test.each(["call", "callAsync"])("by a process that gets SIGTERM in %s", async (how) => {
    using folder = temporaryFolder();
    linkPackages(folder.path);
    const script = join(folder.path, "script.js");
    writeFileSync(
      script,
      `${prelude} writeSync(1, String((await child.${how}("pid", undefined, ${PATIENCE})).value));
       await child.${how}("spin", undefined, ${PATIENCE});`,
    );
    const parent = spawn(process.execPath, [script]);
    const stat = `/proc/${String((await once(parent.stdout, "data"))[0])}/stat`;
    // Whoever adopts an orphan may be slow to collect it.
    const state = () => (existsSync(stat) ? readFileSync(stat, "utf8").split(") ")[1]![0] : "Z");
    await expect.poll(state, { timeout: PATIENCE }).toBe("R");
    parent.kill("SIGTERM");
    await expect.poll(state, { timeout: 5000 }).toBe("Z");
  });

  test("that needs a temporary folder, or the loaders in its parent's options", () => {
    const hook = `data:text/javascript,console.log(typeof%20process)`;
    const { stdout, stderr } = runScript(`${prelude} console.log(child.call("echo", 5, ${PATIENCE}));`, {
      env: { TMPDIR: "/proc/nowhere", NODE_OPTIONS: `--import=${hook}` },
    });
    expect([stdout, stderr]).toEqual(["object\n{ value: 5, stdout: 'out', stderr: 'err' }\n", ""]);
  });
});
