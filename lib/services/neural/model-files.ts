import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";

/** The files of a model as the hub has them. */
export const SOURCE = {
  config: "config.json",
  tokenizer: "tokenizer.json",
  tokenizerConfig: "tokenizer_config.json",
  pooling: "1_Pooling/config.json",
  sentenceConfig: "sentence_bert_config.json",
  weights: "model.safetensors",
  /** For a model outside the BERT family, in order of preference. */
  onnx: ["onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx"],
} as const;

/** The files of a model that has been prepared for use. */
export const PREPARED = { network: "network.onnx", tokenizer: "tokenizer.json", about: "about.json" } as const;

export interface About {
  maxTokens: number;
  pooling: "mean" | "first";
  prefixes?: Record<"query" | "passage", string>;
  /** What an encoder's vectors have in common whatever the text, where that is much. */
  centre?: number[];
  /** The SHA-256 of the network's file and of the tokenizer's. */
  hashes: { network: string; tokenizer: string };
}

/** Trying again will not help. Its message names the fix. */
export class UnusableModel extends Error {}

export const readJson = async <T>(folder: string, name: string): Promise<T> =>
  JSON.parse(await readFile(path.join(folder, name), "utf8"));

export async function hashOf(file: string, hash = createHash("sha256")): Promise<string> {
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

export const hashesIn = async (folder: string): Promise<About["hashes"]> => ({
  network: await hashOf(path.join(folder, PREPARED.network)),
  tokenizer: await hashOf(path.join(folder, PREPARED.tokenizer)),
});

/** What a prepared model says of itself, if every byte of it is as it was written. */
export async function readIfWhole(folder: string): Promise<About | undefined> {
  try {
    const [about, hashes] = await Promise.all([readJson<About>(folder, PREPARED.about), hashesIn(folder)]);
    return about.hashes.network === hashes.network && about.hashes.tokenizer === hashes.tokenizer ? about : undefined;
  } catch {
    return undefined;
  }
}
