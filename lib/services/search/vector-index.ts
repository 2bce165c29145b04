import { bestOf } from "./best-of";
import { type PackedVectors, packVectors, type Vector, VectorRows } from "./vectors";

/** How many vectors are compared exactly. Where there are more, their signs choose which. */
const SHORTLIST = 4000;

export interface Place {
  documentId: string;
  /** Its place in the document, from 0. */
  passage: number;
}

export interface Neighbour extends Place {
  cosine: number;
}

interface Batch {
  documentId: string;
  start: number;
  rows: VectorRows;
}

/** The vectors that one model gave the passages of a collection. */
export class VectorIndex {
  private readonly batches = new Map<string, Batch[]>();

  constructor(readonly model: string) {}

  /** How many vectors it holds. */
  get size(): number {
    return [...this.batches.values()].flat().reduce((sum, { rows }) => sum + rows.count, 0);
  }

  /** The vectors of a document's passages from `start` on. */
  add(documentId: string, start: number, packed: PackedVectors): void {
    const others = (this.batches.get(documentId) ?? []).filter((batch) => batch.start !== start);
    this.batches.set(documentId, [...others, { documentId, start, rows: new VectorRows(packed) }]);
  }

  keepOnly(documentIds: ReadonlySet<string>): void {
    for (const documentId of this.batches.keys()) if (!documentIds.has(documentId)) this.batches.delete(documentId);
  }

  has(place: Place): boolean {
    return this.batchOf(place) !== undefined;
  }

  vectorAt(place: Place): Float32Array | undefined {
    const batch = this.batchOf(place);
    return batch?.rows.vectorAt(place.passage - batch.start);
  }

  private batchOf({ documentId, passage }: Place): Batch | undefined {
    return this.batches.get(documentId)?.find(({ start, rows }) => passage >= start && passage < start + rows.count);
  }

  /** Nearest first, without any that has nothing in common with it. None if no vector is of its size. */
  nearest(vector: Vector, limit: number): Neighbour[] | undefined {
    const query = new VectorRows(packVectors([vector]));
    const batches = [...this.batches.values()].flat().filter(({ rows }) => rows.dimensions === query.dimensions);
    if (batches.length === 0) return undefined;

    const apart = new Uint32Array(batches.reduce((sum, { rows }) => sum + rows.count, 0));
    let at = 0;
    for (const { rows } of batches)
      for (let row = 0; row < rows.count; row++) apart[at++] = rows.signsApart(row, query);
    const mostApart = apart.toSorted()[SHORTLIST - 1] ?? query.dimensions;

    const near: Neighbour[] = [];
    at = 0;
    for (const { documentId, start, rows } of batches) {
      for (let row = 0; row < rows.count; row++) {
        const cosine = (apart[at++] as number) <= mostApart ? rows.cosine(row, query) : 0;
        if (cosine > 0) near.push({ documentId, passage: start + row, cosine });
      }
    }
    return bestOf(near, limit, ({ cosine }) => cosine);
  }
}
