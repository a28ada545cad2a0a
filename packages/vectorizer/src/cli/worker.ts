// A thread that works on the files that it is sent.
import { parentPort } from "node:worker_threads";
import { type Job, runJob } from "./job.js";

const port = parentPort!;
port.on("message", (job: Job) => port.postMessage(runJob(job, (share) => port.postMessage(share))));
