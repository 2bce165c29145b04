import type { IdReply } from "../../api/endpoint";
import type { AddedDocument, KnowledgeDocument } from "../../api/knowledge";
import type { Watch } from "../../api/progress";
import type { RichValues } from "../../ports/rich-values";
import { authorize, type Caller } from "../access";
import { notFound } from "../app-error";
import type { Document, Prisma, PrismaClient } from "../generated/client";
import { readUpload, readUploadAs } from "../uploads";
import { type DocumentColumns, fileColumns } from "./document-columns";
import { revise } from "./revise";
import { OLDER, type Older, storeDocument } from "./store-document";

/**
 * The documents that a newer file of their name replaces. Earlier releases kept every file, so several may have that
 * name and be on different subjects: those with the file's title go, or else the newest.
 */
async function namesakesOf(
  tx: Prisma.TransactionClient,
  collectionId: string,
  { name, title }: DocumentColumns,
): Promise<Older[]> {
  const namesakes = await tx.document.findMany({
    // A Mac may spell an accent in a file's name as a character of its own.
    where: { collectionId, name: { in: [name, name.normalize("NFC"), name.normalize("NFD")] } },
    select: OLDER,
    orderBy: { position: "desc" },
  });
  const alike = namesakes.filter((older) => older.title === title);
  return alike.length > 0 ? alike : namesakes.slice(0, 1);
}

/** Adds a file, in place of any of the same name. */
export async function addDocument(
  caller: Caller,
  collectionId: string,
  file: File,
  watch: Watch,
): Promise<AddedDocument> {
  const runtime = authorize(caller, "build");
  if ((await runtime.prisma.collection.count({ where: { id: collectionId } })) === 0) throw notFound("collection");
  const document = await readUploadAs("passages", file, runtime.reader, watch);
  const columns = await readUpload(file, async (named) => fileColumns(named, document));
  return storeDocument(runtime, collectionId, document, watch, async (tx) => {
    const older = await namesakesOf(tx, collectionId, columns);
    const typed = columns.url ? undefined : older.find(({ isUrlTyped }) => isUrlTyped);
    return { columns: { ...columns, ...(typed && { url: typed.url, isUrlTyped: true }) }, older };
  });
}

/** Stores nothing: the result is the value of a document input. */
export const readAsInput = (caller: Caller, file: File, watch: Watch): Promise<RichValues["document"]> =>
  readUploadAs("value", file, authorize(caller, "answer").reader, watch);

/** The document with this id, or the one that has replaced it. */
export async function findLatest(
  prisma: PrismaClient,
  id: string,
  collectionId?: string,
): Promise<Document & Pick<KnowledgeDocument, "collection">> {
  const document = await prisma.document.findFirst({
    where: { collectionId, OR: [{ id }, { replaced: { some: { id } } }] },
    include: { collection: { select: { id: true, name: true } } },
  });
  if (!document) throw notFound("document");
  return document;
}

/** A source names only its document, so the collection need not be given. */
export async function getDocument(caller: Caller, citedId: string, collectionId?: string): Promise<KnowledgeDocument> {
  // A reviewer opens the sources that a run cites, and cannot list any others.
  const { prisma } = authorize(caller, collectionId ? "build" : "read");
  const { id, name, title, url, collection, pageCount, passages } = await findLatest(prisma, citedId, collectionId);
  return { id, name, title, url, collection, pageCount, passages: JSON.parse(passages) };
}

export async function deleteDocument(caller: Caller, collectionId: string, id: string): Promise<IdReply> {
  await revise(authorize(caller, "build").prisma, collectionId, async (tx) => {
    const { count } = await tx.document.deleteMany({ where: { id, collectionId } });
    if (count === 0) throw notFound("document");
  });
  return { id };
}
