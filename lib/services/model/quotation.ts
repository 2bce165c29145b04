import { CELL_SEPARATOR } from "../files/readers/contents";
import { isLeadIn, isListItem, isNextStep } from "../text/procedures";
import { sentencesOf } from "../text/sentences";
import { tally } from "../text/tally";
import { termsOf } from "../text/terms";

const QUOTE_CHARACTERS = 600;
const HEADING_AND_BODY = /^([^\n]{0,250}[^\n.!:,;])\n(?=[^\n])/;
const QUESTION_CELL = /^questions?: |[?？]$/i;
const COLUMN_NAME = /^[^:]{1,100}: /;

interface Headed {
  heading: string;
  body: string;
}

/** A table's row that has a question, and then its answer. */
function splitRow(passage: string): Headed | undefined {
  const cells = passage.includes("\n") ? [] : passage.split(CELL_SEPARATOR);
  const at = cells.slice(0, -1).findIndex((cell) => QUESTION_CELL.test(cell));
  if (at < 0) return undefined;
  const [heading = "", ...answer] = cells.slice(at);
  return { heading: heading.replace(COLUMN_NAME, ""), body: answer.join(CELL_SEPARATOR).replace(/^answers?: /i, "") };
}

/** A passage's first line is its heading, if it is short and is neither a statement nor part of a list. */
export function splitHeading(passage: string): Headed {
  const row = splitRow(passage);
  if (row) return row;
  const [line = "", heading = ""] = HEADING_AND_BODY.exec(passage) ?? [];
  const body = passage.slice(line.length);
  const isWrappedLine = /^\p{Ll}/u.test(body);
  return isWrappedLine || isListItem(heading) ? { heading: "", body: passage } : { heading, body };
}

/** Where each piece that can be quoted alone lies: a sentence, or a procedure with its lead-in and all its steps. */
function piecesOf(body: string): { start: number; end: number }[] {
  const pieces: { start: number; end: number }[] = [];
  let end = 0;
  let isAnnounced = false;
  let isInSteps = false;
  for (const line of body.split("\n").filter((text) => text.trim())) {
    isInSteps = isAnnounced || isListItem(line) || (isInSteps && /^\s/.test(line));
    for (const sentence of sentencesOf(line)) {
      const start = body.indexOf(sentence, end);
      end = start + sentence.length;
      const last = pieces.at(-1);
      const isFollowing = isAnnounced || (!isLeadIn(sentence) && (isInSteps || isNextStep(sentence)));
      if (last && (isFollowing || isListItem(line))) last.end = end;
      else pieces.push({ start, end });
      isAnnounced = isLeadIn(sentence);
    }
  }
  return pieces;
}

/** A passage can end on a lead-in whose steps are in the next one, or were a picture. */
function withoutLastLeadIns(body: string): string {
  const kept = sentencesOf(body).findLast((sentence) => !isLeadIn(sentence));
  return kept ? body.slice(0, body.lastIndexOf(kept) + kept.length) : "";
}

/** The run of whole pieces, word for word, that has most of the query's terms. It favours the start of a passage. */
export function quotationFrom(passageBody: string, queryTerms: ReadonlySet<string>): string {
  const body = withoutLastLeadIns(passageBody);
  const pieces = piecesOf(body).map(({ start, end }) => ({
    start,
    end,
    terms: new Set(termsOf(body.slice(start, end)).filter((term) => queryTerms.has(term))),
  }));
  // A term that is in every piece does not tell them apart.
  const counts = tally(pieces.flatMap(({ terms }) => [...terms]));
  let best = { text: "", score: -1 };
  for (const [index, first] of pieces.entries()) {
    const run = pieces.slice(index).filter((next) => next === first || next.end - first.start <= QUOTE_CHARACTERS);
    const terms = new Set(run.flatMap((piece) => [...piece.terms]));
    const score = [...terms].reduce((sum, term) => sum + 1 / Math.sqrt(counts.get(term) ?? 1), 0);
    const canStartHere = index === 0 || first.terms.size > 0;
    if (canStartHere && score > best.score + 0.01) best = { text: body.slice(first.start, run.at(-1)?.end), score };
  }
  return best.text;
}
