import { availableParallelism } from "node:os";
import path from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import type * as Runtime from "onnxruntime-web";
import { type About, PREPARED, readJson } from "./model-files";
import { normalized } from "./neural";

/** These networks are too small to gain from more. */
const THREADS = Math.min(availableParallelism(), 4);

// The native runtime has no build for Intel Macs or Alpine, and npm leaves it out if its install script fails.
async function loadRuntime(): Promise<typeof Runtime> {
  try {
    return (await import("onnxruntime-node")) as unknown as typeof Runtime;
  } catch {
    const runtime = await import("onnxruntime-web");
    runtime.env.wasm.numThreads = THREADS;
    return runtime;
  }
}

/** Parts of about equal length, none longer than `most`. An empty list has one part. */
function partsOf(tokens: string[], most: number): string[][] {
  const count = Math.ceil(tokens.length / most) || 1;
  const length = Math.ceil(tokens.length / count);
  return Array.from({ length: count }, (_, part) => tokens.slice(part * length, (part + 1) * length));
}

/** One prepared model, loaded. */
export class Network {
  private constructor(
    private readonly runtime: typeof Runtime,
    private readonly session: Runtime.InferenceSession,
    private readonly tokenizer: Tokenizer,
    private readonly about: Omit<About, "hashes">,
  ) {}

  static async open(folder: string, about: Omit<About, "hashes">): Promise<Network> {
    const runtime = await loadRuntime();
    const session = await runtime.InferenceSession.create(path.join(folder, PREPARED.network), {
      intraOpNumThreads: THREADS,
      // Threads that spin while they wait would take the server's processors, and gain nothing.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
    const tokenizer = new Tokenizer(...(await readJson<[object, object]>(folder, PREPARED.tokenizer)));
    return new Network(runtime, session, tokenizer, about);
  }

  /** The direction of a text's meaning. Each part of a long text counts by its length. */
  async embed(text: string, use: "query" | "passage"): Promise<Float32Array> {
    const { prefixes, maxTokens, pooling, centre } = this.about;
    const prefix = this.tokenizer.tokenize(prefixes?.[use] ?? "");
    let sum = new Float32Array(0);
    for (const part of partsOf(this.tokenizer.tokenize(text), maxTokens - prefix.length - 2)) {
      const { data, dims } = await this.run([...prefix, ...part]);
      const [states, width] = [data as Float32Array, dims.at(-1) as number];
      if (sum.length === 0) sum = new Float32Array(width);
      const [end, weight] = pooling === "first" ? [width, part.length + 1] : [states.length, 1];
      for (let at = 0; at < end; at++) (sum[at % width] as number) += weight * (states[at] as number);
    }
    const vector = normalized(sum);
    return centre ? normalized(vector.map((value, at) => value - (centre[at] as number))) : vector;
  }

  /** The score of the parts of the two that suit each other best. */
  async score(query: string, passage: string): Promise<number> {
    const room = this.about.maxTokens - 4;
    const passageTokens = this.tokenizer.tokenize(passage);
    let best = Number.NEGATIVE_INFINITY;
    for (const asked of partsOf(this.tokenizer.tokenize(query), room / 2)) {
      for (const part of partsOf(passageTokens, room - asked.length)) {
        const { data } = await this.run(asked, part);
        if (data.length !== 1) throw new Error("It is not a reranker: it gives more than one score for a passage.");
        best = Math.max(best, data[0] as number);
      }
    }
    return best;
  }

  private async run(first: string[], second?: string[]): Promise<Runtime.Tensor> {
    const { tokenizer, session, runtime } = this;
    const framed = tokenizer.post_processor?.post_process(first, second ?? null, true);
    const tokens = framed?.tokens ?? [...first, ...(second ?? [])];
    const given: Record<string, number[] | undefined> = {
      input_ids: tokens.map((token) => tokenizer.token_to_id(token) ?? tokenizer.model?.unk_token_id ?? 0),
      attention_mask: tokens.map(() => 1),
      token_type_ids: framed?.token_type_ids,
    };
    const feeds = session.inputNames.map((name) => {
      const values = BigInt64Array.from(given[name] ?? tokens.map(() => 0), BigInt);
      return [name, new runtime.Tensor("int64", values, [1, tokens.length])];
    });
    return (await session.run(Object.fromEntries(feeds)))[session.outputNames[0] as string] as Runtime.Tensor;
  }
}
