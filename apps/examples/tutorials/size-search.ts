// Searches for smaller code than -Oz gives, over inlining and the order of passes, on every core.
//   clang -Oz -c -emit-llvm code.c && node size-search.js code.bc smaller.bc
// Each thread tries things in a sandbox of its own, and sends what worked back as patches.
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import * as llvm from "@llvm-ts/llvm-core";
import * as sbx from "@llvm-ts/sandbox-ir";
import { applyBest, codeSize, inlineCall } from "@llvm-ts/sandbox-ir/transform";

const PASSES = ["sroa", "early-cse", "gvn", "gvn-hoist", "sink", "reassociate", "jump-threading", "loop(loop-rotate)"];
const CLEANUP = "instcombine,simplifycfg<sink-common-insts;hoist-common-insts>";
const ORDERS_TRIED = 6;

const sizeOf = (functions: sbx.Function[]): number => functions.reduce((sum, fn) => sum + codeSize(fn), 0);

/** Each step makes edits, and gives the bytes that they save. */
const STEPS = {
  /** Inlines every call of a function, which can then be dropped. */
  inline(fn: sbx.Function): number {
    const calls = fn.users.filter((user) => user instanceof sbx.CallBase && user.callee === fn) as sbx.CallBase[];
    const callers = [...new Set(calls.map((call) => call.function))];
    if (!/^(internal|linkonce)/.test(fn.linkage) || calls.length !== fn.useCount || calls.length > 4) return 0;
    const before = sizeOf([fn, ...callers]);
    if (callers.includes(fn) || !calls.every((call) => inlineCall(call).ok)) return 0;
    for (const caller of callers) caller.runPasses(`sroa,early-cse,${CLEANUP}`);
    return before - sizeOf(callers);
  },

  /** Keeps the best of some random orders of passes. The same ones are drawn on every run. */
  reorder(fn: sbx.Function): number {
    let seed = fn.instructions.length;
    const draw = (): string => PASSES[(seed = (seed * 48271) % 2147483647) % PASSES.length]!;
    const orders = Array.from({ length: ORDERS_TRIED }, () => `${draw()},${draw()},${CLEANUP},${draw()}`);
    const baseline = codeSize(fn);
    const { best } = applyBest(fn.sandbox, orders, (order) => (fn.runPasses(order), codeSize(fn)), { baseline });
    return baseline - (best?.score ?? baseline);
  },
};

type Job = { bitcode: Uint8Array; step: keyof typeof STEPS; thread: number; threads: number };
type Find = { saved: number; patch: Uint8Array };

function search({ bitcode, step, thread, threads }: Job): Find[] {
  using context = new llvm.Context();
  using sandbox = new sbx.Sandbox(context.parseModule(bitcode));
  const share = sandbox.functions.filter((fn) => !fn.isDeclaration).filter((_, index) => index % threads === thread);
  return share.flatMap((fn) => {
    using checkpoint = sandbox.checkpoint();
    const saved = STEPS[step](fn);
    return saved > 0 ? [{ saved, patch: checkpoint.stash().toBytes() }] : [];
  });
}

/** Applies the finds, the best first. Of two that changed the same function, the second is left out. */
function applyAll(sandbox: sbx.Sandbox, finds: Find[]): void {
  finds.sort((one, other) => other.saved - one.saved);
  for (const patch of finds.map((find) => sandbox.readPatch(find.patch))) {
    try {
      sandbox.apply(patch, { rebase: true });
    } catch (error) {
      if (!(error instanceof sbx.PatchConflictError)) throw error;
    }
  }
  sandbox.runPasses("globaldce");
}

async function main(input: string, output: string): Promise<void> {
  using context = new llvm.Context();
  const module = context.readModule(input);
  const threads = availableParallelism();
  for (const step of ["inline", "reorder"] as const) {
    const bitcode = module.toBitcode();
    const workers = Array.from({ length: threads }, (_, thread) => {
      const job: Job = { bitcode, step, thread, threads };
      return once(new Worker(new URL(import.meta.url), { workerData: job }), "message");
    });
    using sandbox = new sbx.Sandbox(module);
    const before = sizeOf(sandbox.functions.toArray());
    applyAll(sandbox, (await Promise.all(workers)).flat(2) as Find[]);
    console.log(`${step}: ${before} -> ${sizeOf(sandbox.functions.toArray())} bytes of code`);
  }
  module.writeFile(output);
}

const [input, output] = process.argv.slice(2);
if (!isMainThread) parentPort!.postMessage(search(workerData as Job));
else if (input && output) await main(input, output);
else throw new Error("usage: size-search.js INPUT OUTPUT");
