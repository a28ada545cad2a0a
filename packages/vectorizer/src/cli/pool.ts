// Shares files out among threads, and shows how far they are.
import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { packageFile } from "../files.js";
import { type Job, type JobResult, runJob } from "./job.js";

/** The results are in the order of the jobs, however many threads there are. */
export async function runJobs(jobs: readonly Job[], threads: number): Promise<JobResult[]> {
  using progress = await showProgress(jobs.length);
  if (threads === 1 || jobs.length === 1) {
    return jobs.map((job, index) => runJob(job, (share) => progress.update(index, share)));
  }
  const results: JobResult[] = [];
  const queue = jobs.entries();
  const drain = async (worker: Worker): Promise<void> => {
    for (const [index, job] of queue) {
      worker.postMessage(job);
      for await (const [message] of on(worker, "message") as AsyncIterable<[number | JobResult]>) {
        progress.update(index, typeof message === "number" ? message : 1);
        if (typeof message === "number") continue;
        results[index] = message;
        break;
      }
    }
  };
  const workers = jobs.slice(0, threads).map(() => new Worker(packageFile("dist/cli/worker.js")));
  try {
    await Promise.all(workers.map(drain));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return results;
}

interface Progress extends Disposable {
  update(job: number, share: number): void;
}

async function showProgress(jobCount: number): Promise<Progress> {
  if (!process.stderr.isTTY) return { update() {}, [Symbol.dispose]() {} };
  const { SingleBar } = (await import("cli-progress")).default;
  const format = `Vectorizing [{bar}] {percentage}%${jobCount > 1 ? `  {finished} of ${jobCount} files` : ""}`;
  const bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true });
  const shares = new Float64Array(jobCount);
  bar.start(jobCount, 0, { finished: 0 });
  return {
    update(job, share) {
      shares[job] = share;
      const finished = shares.filter((each) => each === 1).length;
      bar.update(
        shares.reduce((sum, each) => sum + each),
        { finished },
      );
    },
    [Symbol.dispose]: () => bar.stop(),
  };
}
