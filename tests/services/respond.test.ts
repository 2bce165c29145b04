import { expect, test } from "vitest";
import { quotationFrom } from "@/lib/services/model/quotation";
import { respond } from "@/lib/services/model/respond";
import { indexOfTexts } from "@/lib/services/search/texts-index";
import { queryTermsOf } from "@/lib/services/text/terms";

const results = [
  { title: "Orders", excerpt: "Cancel an order\nYou can cancel until it ships, and we refund your card.", score: 1 },
  { title: "Errors", excerpt: "Error 504\nThe server was slow. Reload the page.", score: 1 },
];

test.each([
  { when: "the passage has all its words", query: "Can I cancel an order?", source: "Orders" },
  { when: "a clause bears out its topic", query: "Cancel order: I hate the blue rug, so cancel it", source: "Orders" },
  { when: "it asks about its topic", query: "Error 504: what is it?", source: "Errors" },
  { when: "it is only a number", query: "504", source: "Errors" },
  { when: "only its topic fits", query: "Cancel order: my kettle is noisy" },
  { when: "one word of three fits", query: "Cancel order: cancel my gym membership" },
  { when: "its topic is another", query: "Virtual card limits: can I order a card?" },
  { when: "it shares two words by chance", query: "Can I order a card for my savings account?" },
  { when: "it has no words", query: "Hello?" },
])("reply or reason: $when", ({ query, source }) => {
  const { response, reason } = respond({ query, results, context: [], instructions: "" });
  expect(response?.sources[0]?.title).toBe(source);
  expect(reason === undefined).toBe(source !== undefined);
});

const FAQ = [
  ["How long does a refund take?", "Five working days."],
  ["Do you ship abroad?", "Yes, to the EU."],
  ["Can I cancel my order?", "Until it ships."],
  ["How do I reset my password?", "Choose Forgot password."],
];

test.each([
  { name: "faq.csv", text: `Question,Answer\n${FAQ.map(([q, a]) => `${q},"${a}"`).join("\n")}` },
  {
    name: "ids.csv",
    text: `Id;Question;Answer\n${FAQ.map(([q, a], id) => `${id};${q.slice(0, -1)};${a}`).join("\n")}`,
  },
  { name: "faq.md", text: `# FAQ\n\n${FAQ.map(([q, a]) => `## ${q}\n\n${a}`).join("\n\n")}` },
  { name: "untitled.md", text: FAQ.map(([q, a]) => `## ${q}\n\n${a}`).join("\n\n") },
  { name: "faq.txt", text: FAQ.map(([q, a]) => `Q: ${q}\nA: ${a}`).join("\n\n") },
  { name: "bold.md", text: FAQ.map(([q, a]) => `**${q}**\n\n${a}`).join("\n\n") },
])("$name answers each of its own questions under any topic, and no other", async (document) => {
  const index = await indexOfTexts([document]);
  const ask = async (ticket) => {
    const query = `Wrong guess: Hi, ${ticket}`;
    return respond({ query, results: await index.search(query, 5), context: [], instructions: "" }).response?.text;
  };
  for (const [question, answer] of FAQ) expect(await ask(question)).toBe(`${answer} [1]`);
  expect(await ask("I want a refund")).toBeUndefined();
  expect(await ask("Can I cancel my gym membership?")).toBeUndefined();
});

const filler = "Our kettles are made of steel and last for years. ".repeat(13);
const numbered = "To descale it:\n1. Unplug it.\n2. Pour in vinegar.\n3. Rinse it.";
const inOneLine = "To descale it:\nUnplug it. Pour in vinegar. Rinse it.";
const unannounced = "Open the menu. Then choose the vinegar cycle.";
const long = `To use vinegar:\n${"- Rinse the kettle with plenty of cold water.\n".repeat(15)}- Dry it.`;

test.each([
  { what: "numbered steps from their lead-in", body: `${filler}\n${numbered}`, quotation: numbered },
  { what: "steps in one line from their lead-in", body: `${filler}\n${inOneLine}`, quotation: inOneLine },
  { what: "a step with the one before it", body: `${filler}\n${unannounced}`, quotation: unannounced },
  { what: "a long procedure to its end", body: long, quotation: long },
  { what: "no lead-in without its steps", body: "Vinegar helps. Do as follows:", quotation: "Vinegar helps." },
  { what: "nothing from a lead-in alone", body: "**To use vinegar:**", quotation: "" },
])("a quotation has $what", ({ body, quotation }) => {
  expect(quotationFrom(body, queryTermsOf("vinegar"))).toBe(quotation);
});
