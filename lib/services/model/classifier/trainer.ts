import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { Piscina } from "piscina";
import type { Category } from "../../../steps/categories";
import { Kept } from "../../neural/kept";
import type { Neural } from "../../neural/neural";
import { VectorIndex } from "../../search/vector-index";
import { type PackedVectors, packVectors } from "../../search/vectors";
import { workerFile } from "../../workers/worker-file";
import type { Learnt } from "./predict";
import { type Classifier, type Lesson, textsOf } from "./train";

/** Raised whenever training gives another classifier for the same lesson, so that kept ones are not used. */
const FORMAT = 1;
const CACHE = { classifiers: 500, bytes: 256 * 1024 * 1024 };
// Two, so that a small Categorizer need not wait for a large one.
const THREADS = 2;
const IDLE_MS = 10_000;
/** Vectors are kept in groups of this many texts, so that adding an example embeds only its own group again. */
const GROUP_TEXTS = 64;
const VECTOR_BYTES = 450;

const bytesOf = ({ classifier: { vocabulary, weights, textCount }, examples }: Learnt): number =>
  2 * (vocabulary.features.byteLength + weights.values.byteLength) +
  weights.starts.byteLength +
  (examples ? textCount * VECTOR_BYTES : 0);

interface Subject {
  categories: readonly Category[];
  neural: Neural | undefined;
}

/** Learns each set of categories once, in another thread, however many ask at once and however often it restarts. */
export class Trainer {
  /** How many sets of categories it is learning now. */
  lessonsUnderWay = 0;
  private readonly hashes = new WeakMap<readonly Category[], string>();
  private readonly closing = new AbortController();
  private readonly learnt = new LRUCache<string, Learnt, Subject>({
    max: CACHE.classifiers,
    maxSize: CACHE.bytes,
    sizeCalculation: bytesOf,
    fetchMethod: (key, _stale, { context }) => {
      this.lessonsUnderWay++;
      return this.learn(key, context).finally(() => this.lessonsUnderWay--);
    },
    // One that is pushed out while it trains still reaches those who wait for it.
    ignoreFetchAbort: true,
  });
  private readonly threads = new Piscina<Lesson, Classifier>({
    filename: workerFile("training"),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
  });

  async learntFrom(categories: readonly Category[], neural?: Neural): Promise<Learnt> {
    const hash =
      this.hashes.get(categories) ??
      createHash("sha256")
        .update(JSON.stringify(categories.map(({ name, description, examples }) => [name, description, examples])))
        .digest("base64");
    this.hashes.set(categories, hash);
    return this.learnt.forceFetch(`${FORMAT} ${neural?.encoderId} ${hash}`, { context: { categories, neural } });
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.threads.destroy();
  }

  private async learn(key: string, { categories, neural }: Subject): Promise<Learnt> {
    const kept = new Kept(neural?.keptFolder);
    const texts = categories.map(textsOf);
    const meanings: PackedVectors[] = [];
    if (neural) for (const own of texts) meanings.push(await this.meaningsOf(own, neural, kept));
    const classifier = await kept.get(key, () => this.threads.run({ texts, ...(neural && { meanings }) }));
    await kept.prune().catch(() => {});
    if (!neural) return { classifier };
    const examples = new VectorIndex(neural.encoderId);
    for (const [place, vectors] of meanings.entries()) examples.add(String(place), 0, vectors);
    return { classifier, examples };
  }

  private async meaningsOf(texts: string[], neural: Neural, kept: Kept): Promise<PackedVectors> {
    const groups: PackedVectors[] = [];
    for (let start = 0; start < texts.length; start += GROUP_TEXTS) {
      const group = texts.slice(start, start + GROUP_TEXTS);
      const embed = async (): Promise<PackedVectors> =>
        packVectors(await neural.embed(group, "query", { signal: this.closing.signal, pace: "background" }));
      groups.push(await kept.get(JSON.stringify([neural.encoderId, group]), embed));
    }
    return {
      dimensions: groups[0]?.dimensions ?? 0,
      bytes: new Uint8Array(Buffer.concat(groups.map(({ bytes }) => bytes))),
    };
  }
}
