// How a command treats a standard output or error that cannot be written.
import { fstatSync } from "node:fs";
import { writeAll } from "./files.js";

/**
 * For the start of a command. A reader that leaves early, as `head` does, and a standard error that fails leave the
 * exit status alone. Any other failure of standard output ends the process with a message and status 2.
 */
export function guardStandardStreams(program: string): void {
  const { stdout, stderr } = process;
  stderr.on("error", () => {});
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "ECONNRESET") return;
    stderr.write(`${program}: cannot write to standard output: ${error.message}\n`);
    process.exit(2);
  });
  // To a file, Node's own stream takes a short write for a whole one.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Uint8Array, _encoding, done): void => {
      try {
        writeAll(stdout.fd, chunk);
      } catch (error) {
        return done(error as Error);
      }
      done();
    };
  }
}
