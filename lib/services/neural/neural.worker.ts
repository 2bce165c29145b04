import { serveJobs } from "../workers/serve-jobs";
import type { Job, JobResult } from "./jobs";
import { type About, PREPARED, readJson } from "./model-files";
import { Network } from "./network";
import { prepare } from "./prepare";

const networks = new Map<string, Network>();

async function perform(job: Job): Promise<(Float32Array | number)[]> {
  if (job.kind === "prepare") return prepare(job).then(() => []);
  const { folder, texts } = job;
  const network = networks.get(folder) ?? (await Network.open(folder, await readJson<About>(folder, PREPARED.about)));
  networks.set(folder, network);
  const values = [];
  for (const text of texts) {
    values.push(await (job.kind === "embed" ? network.embed(text, job.use) : network.score(job.query, text)));
  }
  return values;
}

serveJobs((job: Job) =>
  perform(job).then(
    (values): JobResult => ({ kind: "done", values }),
    ({ message, code }: NodeJS.ErrnoException): JobResult => ({ kind: "failed", message, code }),
  ),
);
