import type { SearchResult } from "../../ports/rich-values";
import { tally } from "../text/tally";
import { queryTermsOf, termsOf } from "../text/terms";
import { forEachInTurns } from "../turns";
import { bestOf } from "./best-of";
import { rarity, saturation } from "./bm25";
import type { WeightedText } from "./question";
import type { Place } from "./vector-index";

const TITLE_WEIGHT = 2;
const FOLLOWING = 3;

export interface Passage {
  text: string;
  page?: number;
}

export interface IndexedDocument {
  id: string;
  title: string;
  url?: string;
  passages: readonly Passage[];
}

interface Scored {
  /** In terms. */
  length: number;
  /** For the search under way. Kept here to spare a look-up for each match. */
  score: number;
}

interface DocumentEntry extends Scored, Omit<IndexedDocument, "passages"> {
  state: "adding" | "live" | "removed";
  passages: PassageEntry[];
}

interface PassageEntry extends Scored, Passage {
  document: DocumentEntry;
  place: number;
}

interface Postings {
  passages: PassageEntry[];
  counts: number[];
}

export interface Hit extends Place {
  result: SearchResult;
}

function toHit({ document: { id, title, url }, place, page, text }: PassageEntry, score: number): Hit {
  const result = { documentId: id, title, ...(url && { url }), ...(page && { page }), excerpt: text, score };
  return { documentId: id, passage: place, result };
}

/** BM25 over passages and over their whole documents, so a passage gains from an article that is on the subject. */
export class PassageIndex {
  private readonly documents = new Map<string, DocumentEntry>();
  private readonly postings = new Map<string, Postings>();
  private readonly live = { documents: 0, passages: 0, length: 0 };
  private removedPassages = 0;

  /** Replaces any document with the same id. Searches see none of it until all of it is in. */
  async add({ id, title, url, passages }: IndexedDocument): Promise<void> {
    this.remove(id);
    const document: DocumentEntry = { id, title, url, state: "adding", passages: [], length: 0, score: 0 };
    this.documents.set(id, document);
    const titleTerms = termsOf(`${title} `.repeat(TITLE_WEIGHT));
    await forEachInTurns(passages, (passage) => {
      if (document.state === "adding") this.addPassage(document, passage, [...titleTerms, ...termsOf(passage.text)]);
    });
    if (document.state === "removed") return;
    document.state = "live";
    this.countLive(document, 1);
  }

  remove(id: string): void {
    const document = this.documents.get(id);
    if (!document) return;
    if (document.state === "live") this.countLive(document, -1);
    document.state = "removed";
    this.documents.delete(id);
    this.removedPassages += document.passages.length;
    // Sweeping only when most of the index is dead keeps each removal cheap.
    if (this.removedPassages > this.live.passages) this.sweep();
  }

  /** How many passages can be found. */
  get size(): number {
    return this.live.passages;
  }

  places(): Place[] {
    const live = [...this.documents.values()].filter(({ state }) => state === "live");
    return live.flatMap(({ id, passages }) => passages.map((_, passage) => ({ documentId: id, passage })));
  }

  /** A passage among the one before it and the few after it, on its own page. */
  around({ documentId = "", excerpt, page }: SearchResult): string[] {
    const passages = this.documents.get(documentId)?.passages ?? [];
    const at = passages.findIndex((passage) => passage.text === excerpt && passage.page === page);
    const near = at < 0 ? [] : passages.slice(Math.max(0, at - 1), at + 1 + FOLLOWING);
    return near.filter((passage) => passage.page === page).map(({ text }) => text);
  }

  /** Best first. A score, from 0 to 1, is the share of the query that is matched, with rare words counting most. */
  search(query: string, limit: number): SearchResult[] {
    return this.hits([{ text: query, weight: 1 }], limit).map(({ result }) => result);
  }

  /** The best passages by the weighted sum of their scores for several texts, and then those in `also`. */
  hits(texts: readonly WeightedText[], limit: number, also: readonly Place[] = []): Hit[] {
    const weights = new Map<string, number>();
    for (const { text, weight } of texts) {
      const terms = [...queryTermsOf(text)].map((term) => ({ term, rarity: this.rarityOf(term) }));
      const total = terms.reduce((sum, { rarity }) => sum + rarity, 0);
      for (const { term, rarity } of terms) weights.set(term, (weights.get(term) ?? 0) + (weight * rarity) / total);
    }
    const found: PassageEntry[] = [];
    for (const [term, weight] of weights) this.scoreTerm(term, weight, found);

    const scoreOf = ({ score, document }: PassageEntry): number => (score + document.score) / 2;
    const others = also.flatMap(({ documentId, passage }) => {
      const document = this.documents.get(documentId);
      return (document?.state === "live" && document.passages[passage]) || [];
    });
    const hits = Array.from(new Set([...bestOf(found, limit, scoreOf), ...others]), (item) =>
      toHit(item, scoreOf(item)),
    );
    for (const passage of found) passage.score = passage.document.score = 0;
    return hits;
  }

  private rarityOf(term: string): number {
    let matches = 0;
    for (const { document } of this.postings.get(term)?.passages ?? []) if (document.state === "live") matches++;
    return rarity(matches, this.live.passages);
  }

  /** Adds a term's part to each score. */
  private scoreTerm(term: string, weight: number, found: PassageEntry[]): void {
    const { passages = [], counts = [] } = this.postings.get(term) ?? {};
    const byDocument = new Map<DocumentEntry, number>();
    const { live } = this;
    passages.forEach((passage, index) => {
      const { document } = passage;
      if (document.state !== "live") return;
      const count = counts[index] ?? 0;
      byDocument.set(document, (byDocument.get(document) ?? 0) + count);
      if (passage.score === 0) found.push(passage);
      passage.score += weight * saturation(count, (passage.length * live.passages) / live.length);
    });
    for (const [document, count] of byDocument) {
      document.score += weight * saturation(count, (document.length * live.documents) / live.length);
    }
  }

  private addPassage(document: DocumentEntry, { text, page }: Passage, terms: string[]): void {
    const passage: PassageEntry = {
      document,
      place: document.passages.length,
      text,
      page,
      length: terms.length,
      score: 0,
    };
    document.passages.push(passage);
    document.length += terms.length;
    for (const [term, count] of tally(terms)) {
      const postings = this.postings.get(term);
      postings?.passages.push(passage);
      postings?.counts.push(count);
      if (!postings) this.postings.set(term, { passages: [passage], counts: [count] });
    }
  }

  private countLive({ passages, length }: DocumentEntry, sign: 1 | -1): void {
    this.live.documents += sign;
    this.live.passages += sign * passages.length;
    this.live.length += sign * length;
  }

  private sweep(): void {
    for (const [term, postings] of this.postings) {
      const isKept = (_: unknown, index: number): boolean => postings.passages[index]?.document.state !== "removed";
      postings.counts = postings.counts.filter(isKept);
      postings.passages = postings.passages.filter(isKept);
      if (postings.passages.length === 0) this.postings.delete(term);
    }
    this.removedPassages = 0;
  }
}
