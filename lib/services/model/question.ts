import { sentencesOf } from "../text/sentences";
import { VAGUE_WORDS } from "../text/stop-words";
import { MAX_QUERY, queryTermsOf, stemOf } from "../text/terms";

const TOPIC = /^([^\n:.!?]{1,100}):\s/;
const VAGUE_TERMS = new Set(VAGUE_WORDS.map(stemOf));

/** The terms of a query, which may open with a topic and a colon. */
export interface Question {
  topic: string[];
  /** Those after the topic. */
  asked: string[];
  /** The same terms, clause by clause. */
  clauses: string[][];
  /** With the vague ones too, which tell "How long does a refund take?" from "I want a refund". */
  wording: string[];
}

/** The terms of a text, without numbers such as an order's. */
export const wordingOf = (text: string): string[] => [...queryTermsOf(text)].filter((term) => !/^\d/.test(term));

const informativeTermsOf = (text: string): string[] => wordingOf(text).filter((term) => !VAGUE_TERMS.has(term));

export function readQuestion(query: string): Question {
  const [opening = "", topic = ""] = TOPIC.exec(query) ?? [];
  const rest = query.slice(opening.length, MAX_QUERY.characters);
  const asked = informativeTermsOf(rest);
  // "Error 504: what is it?" asks about its topic, and "504" about a number.
  if (asked.length === 0) return { topic: [], asked: [...queryTermsOf(query)], clauses: [], wording: [] };
  const clauses = sentencesOf(rest).flatMap((sentence) => sentence.split(/[,;]\s/));
  return {
    topic: informativeTermsOf(topic),
    asked,
    clauses: clauses.map(informativeTermsOf),
    wording: wordingOf(rest),
  };
}
