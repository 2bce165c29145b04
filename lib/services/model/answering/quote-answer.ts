import { quote } from "../../../ports/wording";
import type { Responded, RespondRequest } from "../../../steps/models/model";
import type { Neural, Work } from "../../neural/neural";
import { entryFor } from "../../search/signs";
import { entriesOf, type Headed } from "../../text/passage-parts";
import { queryTermsOf, termsOf } from "../../text/terms";
import { withoutContents } from "./contents";
import { otherLanguage } from "./language";
import { quotationFrom } from "./quotation";
import { outlasted } from "./time-limits";
import { type Evidence, type Weighed, weigh } from "./weigh";

/** Of a passage's entries, the one whose heading has most of the terms. */
function entryByWords(passage: string, terms: ReadonlySet<string>): Headed {
  const sharedBy = ({ heading }: Headed): number => termsOf(heading).filter((term) => terms.has(term)).length;
  return entriesOf(passage).reduce((best, entry) => (sharedBy(entry) > sharedBy(best) ? entry : best));
}

/** The best passage of the best document that has something to say. Someone who asks for more is not told the same. */
async function chooseQuotation(
  { question, conversation, passages }: Evidence,
  query: string,
  neural: Neural | undefined,
  work: Work,
) {
  const terms = queryTermsOf(question.text);
  const wantsMore = question.text !== query;
  const said = conversation.filter(({ role }) => wantsMore && role === "assistant").map(({ text }) => text);
  const [best] = passages;
  for (const passage of passages.filter(
    ({ documentId, title }) => documentId === best?.documentId && title === best?.title,
  )) {
    const excerpt = withoutContents(passage.excerpt);
    const { body } = neural
      ? await entryFor(question, { ...passage, excerpt }, neural, work)
      : entryByWords(excerpt, terms);
    const quotation = quotationFrom(body, terms);
    if (quotation && !said.some((text) => text.includes(quotation))) return { passage, quotation };
  }
  return undefined;
}

const sourceOf = ({ score, confidence, ...source }: Weighed) => source;

/** Answers with the part of one document that is likeliest to answer, word for word. */
export async function quoteAnswer(request: RespondRequest, neural: Neural | undefined, work: Work): Promise<Responded> {
  const evidence = await weigh(request, neural, work);
  const { question, passages, objection } = evidence;
  const [best] = passages;
  const confidence = best?.confidence ?? 0;
  if (objection || !best) return { confidence, reason: objection ?? "Nothing in the knowledge matches the question." };
  const declined = (reason: string): Responded => ({ confidence: 0, reason });
  const title = quote(best.title);

  const chosen = await chooseQuotation(evidence, request.query, neural, work);
  if (!chosen) return declined(`${title} is on the subject, but has nothing more to quote.`);
  const { passage, quotation } = chosen;
  const languages = otherLanguage(question.text, passage.excerpt);
  if (languages) return declined(`The question is in ${languages.asked}, and ${title} is in ${languages.answered}.`);
  const late = outlasted(question.text, quotation);
  if (late) return declined(`The customer speaks of ${late.elapsed}, which is past the ${late.limit} in ${title}.`);
  const link = passage.url ? `\n\n[1] ${passage.url}` : "";
  return { confidence, response: { text: `${quotation} [1]${link}`, sources: [sourceOf(passage)] } };
}
