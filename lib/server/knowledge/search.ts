import type { SearchResult } from "../../ports/rich-values";
import { count, quote } from "../../ports/wording";
import type { Embeddings } from "../../services/search/embeddings";
import type { Neighbour, VectorIndex } from "../../services/search/vector-index";
import type { Call } from "../../steps/call";
import { StepFailure } from "../../steps/failure";
import type { Knowledge } from "../../steps/services";
import { batchedLookUp } from "../database/batched";
import type { Database } from "../database/database";
import { storable } from "../database/storable";
import type { Collection } from "../generated/client";
import type { Indexes } from "./indexes";

/** How far down each ranking is fused. */
const FUSED_PLACES = 100;
/** Within what small embedding models take, and as long as the longest passage. */
const QUERY_CHARACTERS = 1800;
const QUERY_MS = 20_000;
const BY_ANY_NAME = `SELECT collections.*, known.name AS "knownAs"
  FROM collection_names known JOIN collections ON collections.id = known."collectionId" WHERE known.name = ANY($1)`;

interface Found {
  results: SearchResult[];
  /** Why it went by words alone, where it should have gone by meaning too. */
  warning?: string;
}

export interface Searcher extends Knowledge {
  searchIn(collection: Collection, query: string, limit: number, call: Call): Promise<Found>;
}

/** Searches by words, and by meaning too as far as the embedding model that is set has given vectors. */
export function createSearcher({ pool }: Database, indexes: Indexes, embeddings: Embeddings): Searcher {
  const findByName = batchedLookUp(
    async (names) => (await pool.query<Collection & { knownAs: string }>(BY_ANY_NAME, [names])).rows,
    ({ knownAs }) => knownAs,
  );

  async function neighboursOf(query: string, index: VectorIndex, call: Call): Promise<Neighbour[]> {
    const timeout = AbortSignal.timeout(QUERY_MS);
    const signal = AbortSignal.any([call.signal, timeout]);
    const text = query.slice(0, QUERY_CHARACTERS).toWellFormed();
    const { model, vectors } = await embeddings.embed([text], "query", { ...call, signal }).catch((error) => {
      if (!timeout.aborted || call.signal.aborted) throw error;
      throw new StepFailure(`The embedding model did not answer within ${count(QUERY_MS / 1000, "second")}.`);
    });
    const neighbours = model === index.model && index.nearest(vectors[0] ?? [], FUSED_PLACES);
    if (neighbours) return neighbours;
    throw new StepFailure(
      `${quote(model)} no longer gives vectors like those that are stored. Rename its provider, to have them made again.`,
    );
  }

  async function searchIn(collection: Collection, query: string, limit: number, call: Call): Promise<Found> {
    const words = await indexes.words(collection);
    const model = query.trim() && (await embeddings.model());
    const vectors = model && (await indexes.vectors(collection, model));
    if (!vectors || vectors.isEmpty) return { results: words.search(query, limit) };
    try {
      return { results: words.searchWith(await neighboursOf(query, vectors, call), query, limit, FUSED_PLACES) };
    } catch (error) {
      if (!(error instanceof StepFailure)) throw error;
      return { results: words.search(query, limit), warning: `This search went by words alone. ${error.message}` };
    }
  }

  return {
    searchIn,
    async search({ collection: name, query, limit }, call) {
      const collection = await findByName(storable(name));
      if (!collection) {
        throw new StepFailure(`There is no knowledge collection ${quote(name)}. Make it, or choose another.`);
      }
      const { results, warning } = await searchIn(collection, query, limit, call);
      if (warning) call.step?.warn(warning);
      return results;
    },
  };
}
