import type { SearchResult } from "../../ports/rich-values";
import { splitHeading } from "../text/passage-parts";
import type { Signs } from "./signs";

/** No data set has enough codes to fit this. It makes an exact code worth a large lead in meaning. */
const CODE_STRENGTH = 3;
/** Past this lead over its rivals, only a passage's own match adds to its confidence. */
const MAX_LEAD = 5;

export interface Calibration {
  /** Weighs the signs into a strength, by which passages are ranked. */
  strength: Record<Exclude<keyof Signs, "code" | "joined">, number>;
  /** How much weaker a rival counts when it is another section of the same document. */
  sameDocument: number;
  /** The strength of "no passage answers", which is always among the rivals. */
  silence: number;
  /** Weighs the lead over the rivals, and the passage's own match, into log-odds. */
  odds: Record<"lead" | "joined" | "words" | "earlier" | "base", number>;
}

export type Rival = Pick<SearchResult, "documentId" | "excerpt"> & { signs: Signs };

export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export const strengthOf = (signs: Signs, weights: Calibration["strength"]): number =>
  Object.entries(weights).reduce(
    (sum, [sign, weight]) => sum + weight * signs[sign as keyof Signs],
    CODE_STRENGTH * signs.code,
  );

/**
 * The chance that each passage comes from a document that answers. A reranker's score says only that a passage is on
 * the subject; most of what tells an answer from a near miss is how far it leads the passages that say other things.
 */
export function confidencesOf(
  rivals: readonly Rival[],
  { strength: weights, sameDocument, silence, odds }: Calibration,
): { strength: number; confidence: number }[] {
  const all = rivals.map((rival) => ({
    ...rival,
    strength: strengthOf(rival.signs, weights),
    ...splitHeading(rival.excerpt),
  }));
  // Where one document holds everything, its sections are as unrelated as documents are.
  const discount = all.every(({ documentId }) => documentId === all[0]?.documentId) ? 0 : sameDocument;
  return all.map((own) => {
    let against = Math.exp(silence);
    for (const other of all) {
      const isSibling = other.documentId === own.documentId;
      const isSameSection = isSibling && other.heading === own.heading && (own.heading !== "" || discount > 0);
      if (!isSameSection && other.excerpt !== own.excerpt)
        against += Math.exp(other.strength - (isSibling ? discount : 0));
    }
    const { strength, signs } = own;
    const lead = Math.min(strength - Math.log(against), MAX_LEAD);
    const match = odds.joined * signs.joined + odds.words * signs.words + odds.earlier * signs.earlier;
    return { strength, confidence: logistic(odds.base + odds.lead * lead + match) };
  });
}
