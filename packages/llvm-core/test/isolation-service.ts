// A service that misbehaves on request.
import { print, serve } from "../src/isolation/serve.js";
import { withBufferedStderr } from "../src/isolation/stderr.js";

export const service = serve({
  echo(value: unknown) {
    print(1, "out");
    withBufferedStderr(() => print(2, "err"));
    return value;
  },
  pid: () => process.pid,
  fail() {
    throw new RangeError("no");
  },
  die() {
    print(2, "last words");
    process.kill(process.pid, "SIGKILL");
  },
  spin() {
    for (;;);
  },
});
