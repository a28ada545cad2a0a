// The process that runs compiled code.
import { compare } from "./compare.js";
import { Harness } from "./harness.js";
import { Program } from "./program.js";
import type { Reply, Request, Timing, Verdict } from "./protocol.js";
import { time } from "./time.js";

let harness: Harness | undefined;
let program: Program | undefined;

function serve(request: Request): Verdict | Timing | undefined {
  harness ??= new Harness();
  if (request.kind === "load") {
    program?.dispose();
    program = undefined;
    program = new Program(harness, request.versions, request.names);
    return undefined;
  }
  return (request.kind === "check" ? compare : time)(harness, program!.subject(request.name));
}

process.on("message", (request: Request) => {
  let reply: Reply;
  try {
    reply = { value: serve(request) };
  } catch (error) {
    reply = { failure: (error as Error).message.split("\n")[0]!, isFatal: false };
  }
  process.send!(reply);
});
