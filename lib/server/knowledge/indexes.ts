import { LRUCache } from "lru-cache";
import { PassageIndex } from "../../services/search/passage-index";
import { VectorIndex } from "../../services/search/vector-index";
import type { Database } from "../database/database";
import type { Collection, VectorBatch } from "../generated/client";

const CACHED_INDEXES = 100;
const LOAD_BYTES = 4 * 1024 * 1024;
const LOAD_BATCHES = 32;

export interface Indexes {
  /** The words of a collection, at least as new as the row that is given. */
  words(collection: Collection): Promise<PassageIndex>;
  /** The same for the vectors that a model has given it. */
  vectors(collection: Collection, model: string): Promise<VectorIndex>;
  forget(collectionId: string): void;
}

/** An index, and how much of its collection it has read. */
class Follower<Index> {
  /** That of the last row that was read. */
  position = 0n;
  private revision = -1;
  /** The end of the line of those who are bringing it up to date. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(readonly index: Index) {}

  async reach(revision: number, catchUp: () => Promise<void>): Promise<Index> {
    const update = async (): Promise<void> => {
      if (this.revision >= revision) return;
      await catchUp();
      this.revision = revision;
    };
    if (this.revision < revision) {
      this.turn = this.turn.then(update, update);
      await this.turn;
    }
    return this.index;
  }
}

interface Entry {
  words: Follower<PassageIndex>;
  documentIds: Set<string>;
  vectors?: Follower<VectorIndex>;
}

/** Groups documents so that no one query holds the database for long. */
function* toLoads(documents: { id: string; bytes: number }[]): Generator<string[]> {
  let ids: string[] = [];
  let total = 0;
  for (const [index, { id, bytes }] of documents.entries()) {
    ids.push(id);
    total += bytes + 4096;
    if (total < LOAD_BYTES && index < documents.length - 1) continue;
    yield ids;
    ids = [];
    total = 0;
  }
}

/** Search indexes in memory. Each search asks for its collection's revision, so another process's changes count. */
export function createIndexes({ prisma, pool }: Database): Indexes {
  const entries = new LRUCache<string, Entry>({ max: CACHED_INDEXES });

  function entryOf(collectionId: string): Entry {
    const entry = entries.get(collectionId) ?? { words: new Follower(new PassageIndex()), documentIds: new Set() };
    entries.set(collectionId, entry);
    return entry;
  }

  async function loadDocuments({ words, documentIds }: Entry, collectionId: string): Promise<void> {
    const orderBy = { position: "asc" } as const;
    const added = await prisma.document.findMany({
      where: { collectionId, position: { gt: words.position } },
      select: { id: true, bytes: true },
      orderBy,
    });
    for (const ids of toLoads(added)) {
      const documents = await prisma.document.findMany({
        where: { id: { in: ids } },
        omit: { text: true },
        include: { replaced: true },
        orderBy,
      });
      for (const { id, title, url, passages, position, replaced } of documents) {
        await words.index.add({ id, title, url: url ?? undefined, passages: JSON.parse(passages) });
        // At once, so that a search that is under way never finds both.
        for (const older of replaced) words.index.remove(older.id);
        documentIds.add(id);
        words.position = position;
      }
    }
  }

  async function dropDeleted({ words, documentIds, vectors }: Entry, collectionId: string): Promise<void> {
    const count = await prisma.document.count({ where: { collectionId, position: { lte: words.position } } });
    if (count === documentIds.size) return;
    const stored = await prisma.document.findMany({ where: { collectionId }, select: { id: true } });
    // A document that was replaced a moment ago stays until its successor is loaded, so that a search finds one of them.
    const outgoing = await prisma.replacedDocument.findMany({
      where: { successor: { collectionId, position: { gt: words.position } } },
    });
    const storedIds = new Set([...stored, ...outgoing].map(({ id }) => id));
    for (const id of documentIds) {
      if (storedIds.has(id)) continue;
      words.index.remove(id);
      documentIds.delete(id);
    }
    vectors?.index.keepOnly(storedIds);
  }

  async function loadVectors(vectors: Follower<VectorIndex>, collectionId: string): Promise<void> {
    for (let isMore = true; isMore; ) {
      const { rows } = await pool.query<VectorBatch>(
        `SELECT batch.* FROM vector_batches batch JOIN documents ON documents.id = batch."documentId"
         WHERE "collectionId" = $1 AND model = $2 AND batch.position > $3 ORDER BY batch.position LIMIT $4`,
        [collectionId, vectors.index.model, vectors.position, LOAD_BATCHES],
      );
      for (const { documentId, start, position, dimensions, bytes } of rows) {
        vectors.index.add(documentId, start, { dimensions, bytes });
        vectors.position = BigInt(position);
      }
      isMore = rows.length === LOAD_BATCHES;
    }
  }

  return {
    words({ id, revision }) {
      const entry = entryOf(id);
      return entry.words.reach(revision, () => loadDocuments(entry, id).then(() => dropDeleted(entry, id)));
    },
    vectors({ id, revision }, model) {
      const entry = entryOf(id);
      const vectors = entry.vectors?.index.model === model ? entry.vectors : new Follower(new VectorIndex(model));
      entry.vectors = vectors;
      return vectors.reach(revision, () => loadVectors(vectors, id));
    },
    forget: (id) => void entries.delete(id),
  };
}
