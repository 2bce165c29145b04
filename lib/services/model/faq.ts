import { type Question, wordingOf } from "./question";
import { type RatedPassage, shareIn } from "./relevance";

const QUESTION_LINE = /^(.*[?？])[*_]*$/m;
const LABEL = /^\W*(q|a|question|answer)[:.][*_]*\s/i;

/** The passage's heading, or else its title, and each line that is a question, with what follows it. */
function entriesOf({ source, heading, body }: RatedPassage): { asks: string; answer: string }[] {
  const pieces = [heading.split(" › ").at(-1) || source.title, ...body.split(QUESTION_LINE)];
  const bare = pieces.map((piece) => piece.trim().replace(LABEL, ""));
  return bare.flatMap((asks, index) => (index % 2 ? [] : { asks, answer: bare[index + 1] ?? "" }));
}

/** The passages that put the same question, cut down to its answer. The topic is only a guess, and does not count. */
export function answersTo({ wording }: Question, passages: readonly RatedPassage[]): RatedPassage[] {
  const isSame = (other: string[]): boolean =>
    Math.min(shareIn(wording, new Set(other)), shareIn(other, new Set(wording))) > 2 / 3;
  return passages.flatMap((passage) => {
    const entry = entriesOf(passage).find(({ asks, answer }) => answer && isSame(wordingOf(asks)));
    return entry ? { ...passage, body: entry.answer } : [];
  });
}
