// The one way to run work in another process.
//
// A service is a typed module that hands its methods to `serve`. The build embeds it, with all that it imports, as
// text, and a child gets that text through its standard input. So nothing is found by path or by name but koffi and
// libLLVM, and nothing is written to disk, whatever bundler or runtime this code ends up in. Every wait has a deadline.
// A child ends when it has been idle for a while, and with the thread or the process that started it.
import { LLVMError } from "@llvm-ts/llvm-sys";
import { exchangeBlocking, startBlocking } from "./blocking.js";
import { ChildProcessError } from "./errors.js";
import { type Launch, prepareLaunch } from "./launch.js";
import { Pool } from "./pool.js";
import { READY, type Service } from "./serve.js";
import { exchangeOnce } from "./subprocess.js";
import type { Outcome, Reply, Request } from "./wire.js";

type Argument<S extends Service, M extends keyof S> = Parameters<S[M]>[0];

/** What a method gave, and what the child printed meanwhile. */
export interface Answer<T> {
  value: T;
  stdout: string;
  stderr: string;
}

/** An error that a service's method threw. The caller knows what to make of it. */
export class ServiceError extends LLVMError {
  constructor(error: { name: string; message: string; code?: string }) {
    super(error.code ?? "child-process", error.message);
    Object.assign(this, error);
  }
}

/** The caller's end of a service. Each call throws `ServiceError` or `ChildProcessError`, and the next one works. */
export class Child<S extends Service> {
  readonly #program: string;
  readonly #job: string;
  #prepared: Launch | undefined;
  #pool: Pool | undefined;

  /** `job` completes "the process that". */
  constructor(program: string, job: string) {
    this.#program = program;
    this.#job = job;
  }

  /** Starts the child that `call` uses, and does not wait for it. */
  warmUp(): void {
    startBlocking(this.#launch);
  }

  /** Blocks, while a child that stays for later calls does the work. */
  call<M extends keyof S & string>(method: M, argument: Argument<S, M>, timeout: number): Answer<ReturnType<S[M]>> {
    return this.#read(exchangeBlocking(this.#launch, encode({ method, argument }), timeout), timeout);
  }

  /** Blocks, while a child that serves no other call does the work: for what may leave its memory spoilt. */
  callOnce<M extends keyof S & string>(method: M, argument: Argument<S, M>, timeout: number): Answer<ReturnType<S[M]>> {
    return this.#read(exchangeOnce(this.#launch, encode({ method, argument }), timeout), timeout);
  }

  /** Has a pooled child do the work. Also rejects with `AbortError`. */
  async callAsync<M extends keyof S & string>(
    method: M,
    argument: Argument<S, M>,
    timeout: number,
    signal?: AbortSignal,
  ): Promise<Answer<ReturnType<S[M]>>> {
    const pool = (this.#pool ??= new Pool(this.#launch));
    const outcome = await pool.exchange(encode({ method, argument }), timeout, signal);
    try {
      return this.#read(outcome, timeout);
    } catch (error) {
      // After a fatal error LLVM has run no destructors, and may hold locks.
      if (error instanceof ServiceError && ["fatal", "codegen"].includes(error.code)) pool.drain();
      throw error;
    }
  }

  get #launch(): Launch {
    return (this.#prepared ??= prepareLaunch(this.#program));
  }

  #read<T>({ reply, ending, ...printed }: Outcome, timeout: number): Answer<T> {
    const isReady = printed.stdout.startsWith(READY);
    const stdout = printed.stdout.slice(isReady ? READY.length : 0);
    const { stderr } = printed;
    if (reply) {
      const decoded = process.getBuiltinModule("node:v8").deserialize(reply) as Reply;
      if ("error" in decoded) throw new ServiceError(decoded.error);
      return { value: decoded.value as T, stdout, stderr };
    }
    const { detail } = ending!;
    const signal = detail.startsWith("SIG") ? detail : undefined;
    // A child that fails by itself before it is ready has not been near the work.
    const kind = ending!.kind === "crash" && !isReady && !signal ? "start" : ending!.kind;
    const what = {
      start: `could not start (${detail})`,
      timeout: `was stopped at its time limit of ${timeout} ms`,
      crash: `ended with ${detail}${signal === "SIGSEGV" ? ", as it does on a stack overflow or a bad address" : ""}`,
    }[kind];
    const message = `the process that ${this.#job} ${what}. ${stderr.slice(-500)}`.trim();
    throw new ChildProcessError(message, kind, signal, stderr, stdout);
  }
}

function encode(request: Request): Uint8Array {
  return process.getBuiltinModule("node:v8").serialize(request);
}
