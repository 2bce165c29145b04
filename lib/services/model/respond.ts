import type { RichValues } from "../../ports/rich-values";
import { quote } from "../../ports/wording";
import { type FieldValue, fieldText } from "../../steps/field-value";
import type { Model } from "../../steps/models/model";
import { answersTo } from "./faq";
import { passagesOf } from "./passages";
import { readQuestion } from "./question";
import { quotationFrom } from "./quotation";
import { rate, thoseAddressing } from "./relevance";

const MAX_QUOTATIONS = 2;

/** The ticket or the conversation that a query comes from matches it best, and is no answer. */
const isOriginOf = (query: string, field: FieldValue): boolean =>
  query.includes(fieldText(field)) ||
  field.parts.some(
    ({ type, value }) =>
      type === "chatConversation" && (value as RichValues[typeof type]).messages.some(({ text }) => text === query),
  );

/** Quotes the first passage that addresses the query, and a second if it does as well and covers more of it. */
export function respond({
  query,
  results,
  context,
}: Parameters<Model["respond"]>[0]): Awaited<ReturnType<Model["respond"]>> {
  const question = readQuestion(query);
  if (question.asked.length === 0) return { reason: "The query has no words to look for." };
  const others = context.filter((field) => !isOriginOf(query, field));
  const passages = passagesOf(results, others).map((source) => rate(source, question));
  const closest = passages.find(({ matched }) => matched.length > 0);
  if (!closest) return { reason: "Nothing in the knowledge matches the query." };

  const terms = new Set([...question.topic, ...question.asked]);
  const answers = answersTo(question, passages);
  const [first, ...rest] = (answers.length > 0 ? answers : thoseAddressing(question, passages))
    .map((passage) => ({ ...passage, quotation: quotationFrom(passage.body, terms) }))
    .filter(({ quotation }) => quotation);
  if (!first) {
    return {
      reason: `Nothing in the knowledge addresses the query closely enough. The closest is ${quote(closest.source.title)}.`,
    };
  }
  const further = rest.filter(
    ({ relevance, matched }) => relevance >= first.relevance && matched.some((term) => !first.matched.includes(term)),
  );
  const quoted = [first, ...further].slice(0, MAX_QUOTATIONS);
  return {
    response: {
      text: quoted.map(({ quotation }, index) => `${quotation} [${index + 1}]`).join("\n\n"),
      sources: quoted.map(({ source }) => source),
    },
  };
}
