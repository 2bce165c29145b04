import { cosine, type Neural, type Work } from "../../neural/neural";
import { hasSubject } from "../../search/question";
import { termsOf } from "../../text/terms";
import { spokenSentencesOf } from "./clauses";

const ASKING = "can|could|would|will|do|does|is|are|how|what|when|where|which|who|why|please|pls|kindly";
const ADDING =
  "also|plus|second(?:ly)?|separately|in addition|additionally|by the way|btw|one more thing|another (?:thing|question)|while (?:I|you)";
const IS_REQUEST = new RegExp(
  `[?？]$|^(?:(?:and|hi|hello),? )?(?:${ASKING})\\b|\\b(?:please|I (?:want|need|would like)|I'd like)\\b`,
  "i",
);
const IS_ADDED = new RegExp(
  `^(?:and,? |oh,? )*(?:${ADDING})\\b|\\b(?:and also|I also (?:want|need|would)|(?:can|could) (?:you|I) also)\\b`,
  "i",
);
const NEXT_REQUEST = new RegExp(`,? (?=and (?:also|${ASKING}) )`, "i");
/** Two requests that are nearer than this in meaning are one, put twice. An "also" says that they are not. */
const SAME_SUBJECT = { plain: 0.25, added: 0.6 };
const MAX_REQUESTS = 12;

/** Whether a message asks for two things that one article is unlikely to answer. */
export async function asksSeveralThings(message: string, neural: Neural | undefined, work: Work): Promise<boolean> {
  const parts = spokenSentencesOf(message).flatMap((sentence) => sentence.split(NEXT_REQUEST));
  // "What do I do?" and "Can you help with it?" ask for nothing of their own.
  const isAdded = (part: string): boolean => part !== parts[0] && (IS_ADDED.test(part) || /^and /i.test(part));
  const standsAlone = (part: string): boolean =>
    isAdded(part) || (termsOf(part).length > 1 && !/\b(?:it|this|that|them|they|one)\b/i.test(part));
  const requests = parts.filter(
    (part) => hasSubject(part) && standsAlone(part) && (IS_REQUEST.test(part) || isAdded(part)),
  );
  const [first] = parts.filter(hasSubject);
  if (first && requests.some(isAdded) && !requests.includes(first)) requests.unshift(first);
  if (requests.length < 2) return false;
  if (!neural) return requests.some(isAdded);
  const vectors = await neural.embed(requests.slice(0, MAX_REQUESTS), "query", work);
  return vectors.some((vector, at) => {
    const nearest = Math.max(...vectors.slice(0, at).map((earlier) => cosine(earlier, vector)));
    return at > 0 && nearest < SAME_SUBJECT[isAdded(requests[at] ?? "") ? "added" : "plain"];
  });
}
