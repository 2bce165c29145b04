import type { Preparation } from "./prepare";

export type Task =
  | ({ kind: "prepare" } & Preparation)
  | { kind: "embed"; folder: string; use: "query" | "passage"; texts: string[] }
  | { kind: "rerank"; folder: string; query: string; texts: string[] };

export type Job = Task & { timeoutMs: number };

export type JobResult =
  { kind: "done"; values: (Float32Array | number)[] } | { kind: "failed"; message: string; code?: string };

export const NEURAL_PROCESS = { worker: "neural", heapBytes: 1024 * 2 ** 20, serialization: "advanced" } as const;
