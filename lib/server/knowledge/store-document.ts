import type { AddedDocument } from "../../api/knowledge";
import type { Watch } from "../../api/progress";
import type { ReadDocument } from "../../services/files/read-document";
import type { Document, Prisma } from "../generated/client";
import { newId } from "../ids";
import type { Runtime } from "../runtime";
import type { DocumentColumns } from "./document-columns";
import { embedUpload, failureColumns, storeBatch } from "./embedding";
import { revise } from "./revise";

export const OLDER = { id: true, name: true, title: true, url: true, isUrlTyped: true } as const;
export type Older = Pick<Document, keyof typeof OLDER>;

/** Gives the new row and the documents that it replaces. Nothing else changes the collection meanwhile. */
type Place = (tx: Prisma.TransactionClient) => Promise<{ columns: DocumentColumns; older: Older[] }>;

async function replace(tx: Prisma.TransactionClient, olderIds: string[], successorId: string): Promise<void> {
  await tx.replacedDocument.updateMany({ where: { successorId: { in: olderIds } }, data: { successorId } });
  await tx.replacedDocument.createMany({ data: olderIds.map((id) => ({ id, successorId })) });
  await tx.document.deleteMany({ where: { id: { in: olderIds } } });
}

/** Every search that starts after this returns finds the document, and none that it replaced, in any process. */
export async function storeDocument(
  { prisma, indexes, services, bus }: Runtime,
  collectionId: string,
  document: ReadDocument,
  watch: Watch,
  place: Place,
): Promise<AddedDocument> {
  const { batches, failure } = await embedUpload(services.embeddings, document, watch);
  const id = newId();
  let replaced: string[] = [];
  watch.report({ stage: "indexing" });
  const collection = await revise(prisma, collectionId, async (tx) => {
    const { columns, older } = await place(tx);
    await tx.document.createMany({ data: { ...columns, id, collectionId } });
    replaced = older.map((entry) => entry.id);
    if (replaced.length > 0) await replace(tx, replaced, id);
    for (const batch of batches) await storeBatch(tx, id, batch);
    if (failure) await tx.document.updateMany({ where: { id }, data: failureColumns(failure) });
    watch.signal.throwIfAborted();
  });
  if (batches.length > 0 && !failure) bus.publish("embed");
  await indexes.words(collection);
  return { id, ...(replaced.length > 0 && { replaced }) };
}
