import type { Source } from "../../ports/rich-values";
import { termsOf } from "../text/terms";
import type { Question } from "./question";
import { splitHeading } from "./quotation";

const MIN_RELEVANCE = 1.5;
/** Past this many terms, a question is mostly background, which no passage can be expected to repeat. */
const LONG_QUESTION_TERMS = 16;
/** Fewer terms than this are often shared by chance, so they count only if they are most of the question. */
const MANY_TERMS = 4;

export interface RatedPassage {
  source: Source;
  heading: string;
  body: string;
  /** The terms of its title and heading, which say what it is about. */
  subject: ReadonlySet<string>;
  terms: ReadonlySet<string>;
  /** The question's terms that it has. */
  matched: string[];
  relevance: number;
}

const countIn = (terms: readonly string[], known: ReadonlySet<string>): number =>
  terms.filter((term) => known.has(term)).length;

export const shareIn = (terms: readonly string[], known: ReadonlySet<string>): number =>
  countIn(terms, known) / Math.max(terms.length, 1);

/** A term counts twice if the title or heading has it. */
export function rate(source: Source, { asked }: Question): RatedPassage {
  const { heading, body } = splitHeading(source.excerpt);
  const subject = new Set(termsOf(`${source.title}\n${heading}`));
  const terms = new Set([...subject, ...termsOf(source.excerpt)]);
  const matched = asked.filter((term) => terms.has(term));
  const relevance = (matched.length + countIn(asked, subject)) / Math.sqrt(Math.min(asked.length, LONG_QUESTION_TERMS));
  return { source, heading, body, subject, terms, matched, relevance };
}

function coversWording({ terms, matched, relevance }: RatedPassage, { topic, asked }: Question): boolean {
  const coverage = Math.min(shareIn(asked, terms), shareIn([...new Set([...topic, ...asked])], terms));
  return relevance >= MIN_RELEVANCE && (matched.length >= MANY_TERMS || coverage > 2 / 3);
}

// A topic is somebody's guess, so a clause must bear it out. "Cancel my gym membership" does not bear out
// "Cancel order": for its one term that the passage has, it has two that are in no passage.
function coversTopic({ subject, terms }: RatedPassage, { topic, clauses }: Question, known: ReadonlySet<string>) {
  const isOnTopic = shareIn(topic, terms) === 1 && shareIn(topic, subject) > 1 / 2;
  return isOnTopic && clauses.some((clause) => 2 * countIn(clause, terms) > clause.length - countIn(clause, known));
}

/** The passages, in their order, that have much of the question's wording or are about its topic. */
export function thoseAddressing(question: Question, passages: readonly RatedPassage[]): RatedPassage[] {
  const known = new Set(passages.flatMap(({ terms }) => [...terms]));
  return passages.filter((passage) => coversWording(passage, question) || coversTopic(passage, question, known));
}
