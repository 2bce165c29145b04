import { NUMBER_WORDS } from "../../text/stop-words";

const DAYS: Record<string, number> = { hour: 1 / 24, day: 1, week: 7, fortnight: 14, month: 30, year: 365 };
const PERIOD = `\\b(\\d{1,3}|an?|${NUMBER_WORDS.join("|")})[ -](working |business )?(${Object.keys(DAYS).join("|")})s?\\b`;
const ELAPSED = new RegExp(
  `(?:\\b(?:been|after|waited|waiting|(?:had|used|owned) \\w+(?: for)?|waiting for)(?: over| nearly| almost| about| more than)? ${PERIOD})|(?:${PERIOD} (?:ago|later|now|late|old)\\b)`,
  "gi",
);

interface Period {
  words: string;
  days: number;
}

const periodsIn = (text: string): Period[] =>
  Array.from(text.toLowerCase().matchAll(new RegExp(PERIOD, "g")), ([words, amount = "", working, unit = ""]) => ({
    words,
    days: (Number(amount) || NUMBER_WORDS.indexOf(amount) + 1 || 1) * (DAYS[unit] ?? 1) * (working ? 7 / 5 : 1),
  }));

const longestOf = (periods: Period[]): Period | undefined => periods.sort((a, b) => b.days - a.days)[0];

/** The time that a customer says has passed, where it is longer than every period that the answer speaks of. */
export function outlasted(question: string, answer: string): { elapsed: string; limit: string } | undefined {
  const elapsed = longestOf((question.match(ELAPSED) ?? []).flatMap(periodsIn));
  const limit = longestOf(periodsIn(answer));
  return elapsed && limit && elapsed.days > limit.days ? { elapsed: elapsed.words, limit: limit.words } : undefined;
}
