import type { Watch } from "../../api/progress";
import type { ReadDocument } from "../../services/files/read-document";
import type { Embeddings } from "../../services/search/embeddings";
import { titled } from "../../services/search/signs";
import { packVectors } from "../../services/search/vectors";
import { storable } from "../database/storable";
import type { Prisma, VectorBatch } from "../generated/client";

const BATCH_PASSAGES = 64;
/** An upload waits for this much. The background does the rest. */
const WHILE_UPLOADING = { passages: 2048, ms: 30_000 };

type Batch = Pick<VectorBatch, "start" | "model" | "dimensions"> & { bytes: Uint8Array };

const endOf = ({ start, bytes, dimensions }: Batch): number => start + bytes.length / dimensions;

/** The vectors of a document's passages from `from` on. Its title goes with each, as it does in a search by words. */
export async function* embedPassages(
  embeddings: Embeddings,
  { title, passages }: ReadDocument,
  from: number,
  signal: AbortSignal,
): AsyncGenerator<Batch> {
  for (let start = from; start < passages.length; start += BATCH_PASSAGES) {
    const texts = passages.slice(start, start + BATCH_PASSAGES).map(({ text }) => titled(title, text));
    const { model, vectors } = await embeddings.embed(texts, "passage", { signal });
    yield { start, model, ...packVectors(vectors) };
  }
}

export const NO_FAILURE = { embeddingFailure: null, embeddingFailedAt: null };

export const failureColumns = ({ message }: Error) => ({
  embeddingFailure: storable(message),
  embeddingFailedAt: new Date(),
});

/** Stores a batch if it is the document's next, and says whether it was. A first batch replaces any other model's. */
export async function storeBatch(tx: Prisma.TransactionClient, id: string, batch: Batch): Promise<boolean> {
  const { start, model, bytes } = batch;
  const { count } = await tx.document.updateMany({
    where: { id, ...(start > 0 && { embeddingModel: model, embeddedCount: start }) },
    data: { embeddingModel: model, embeddedCount: endOf(batch), ...NO_FAILURE },
  });
  if (count === 0) return false;
  if (start === 0) await tx.vectorBatch.deleteMany({ where: { documentId: id } });
  await tx.vectorBatch.createMany({ data: { ...batch, bytes: new Uint8Array(bytes), documentId: id } });
  return true;
}

/** As many of a new document's vectors as its upload can wait for. A provider's failure does not fail the upload. */
export async function embedUpload(
  embeddings: Embeddings,
  document: ReadDocument,
  watch: Watch,
): Promise<{ batches: Batch[]; failure?: Error }> {
  const batches: Batch[] = [];
  if (!(await embeddings.model())) return { batches };
  const total = document.passages.length;
  // Node 20 collects a timeout that only `any` holds, and it then never fires. The `catch` below keeps this one.
  const timeout = AbortSignal.timeout(WHILE_UPLOADING.ms);
  const signal = AbortSignal.any([watch.signal, timeout]);
  try {
    watch.report({ stage: "embedding", done: 0, total });
    for await (const batch of embedPassages(embeddings, document, 0, signal)) {
      batches.push(batch);
      watch.report({ stage: "embedding", done: endOf(batch), total });
      if (endOf(batch) >= WHILE_UPLOADING.passages) break;
    }
  } catch (error) {
    watch.signal.throwIfAborted();
    if (!timeout.aborted) return { batches, failure: error as Error };
  }
  return { batches };
}
