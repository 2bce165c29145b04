import { expect, test } from "vitest";
import { catalogue } from "@/lib/agents/catalogue";
import { leavesOf } from "@/lib/steps/categories";
import { agentAssist } from "@/lib/templates/agent-assist/agent-assist";
import { taxonomy } from "@/lib/templates/agent-assist/taxonomy/taxonomy";
import { unpublish } from "@/lib/workflow/edits/outputs";
import { validate } from "@/lib/workflow/validate/validate";
import { realServices, run } from "../agents/harness";

const services = realServices();
const { workflow } = agentAssist;
const answer = async (ticket: string) => (await run(workflow, { ticket }, services)).outputs;

test("it has no problem, and stays valid with another taxonomy", () => {
  expect(validate(workflow, catalogue).problems).toEqual([]);
  const agents = workflow.agents?.map((agent) =>
    agent.id === "categorize" ? { ...agent, settings: { taxonomy: [{ name: "Cards" }] } } : agent,
  );
  const { valid, problems } = validate({ ...workflow, agents }, catalogue);
  expect(valid).toBe(true);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/"Triage" looks for "legal" or "safety" in .*L2.*none of its choices/),
    expect.stringContaining('"fraud", "compromised" or "privacy"'),
  ]);
});

test.each([
  { ticket: "How long does the refund take?", source: "Returns and refunds", isPublic: true },
  {
    ticket: "Hi, I sent a lamp back last week. How long does the refund take to reach my card?",
    source: "Returns and refunds",
    isPublic: true,
  },
  {
    ticket: "Tracking says my parcel was delivered yesterday, but there is nothing at my door.",
    source: "Delivery",
    isPublic: true,
  },
  { ticket: "cancel order 5531", source: "Changing or cancelling an order", isPublic: true },
  { ticket: "I think my account has been hacked.", source: "Security and privacy", isPublic: false },
  { ticket: "How long does the refund take? My card was stolen.", source: "Returns and refunds", isPublic: false },
])("$ticket gets a reply", async ({ ticket, source, isPublic }) => {
  const outputs = await answer(ticket);
  expect(outputs).toHaveProperty(["Ticket Response", "sources", 0, "title"], source);
  expect(outputs["Public Response"]).toBe(isPublic);
});

test.each([
  ["Your kettle overheated and burned my hand.", "a person"],
  ["My order is late and tracking is stuck. Refund me or I will sue.", "a person"],
  ["Who won the football match last night?", "Nothing in the knowledge"],
  ["cancel my Netflix subscription", "Nothing in the knowledge"],
  ["How do I return a library book?", "Nothing in the knowledge"],
  ["Please cancel my dentist appointment", "Nothing in the knowledge"],
  ["", "Nothing in the knowledge"],
])("%j gets a private reason", async (ticket, says) => {
  expect(await answer(ticket)).toMatchObject({
    "Abstain Reason": expect.stringContaining(says),
    "Public Response": false,
  });
});

test("the three levels agree", async () => {
  for (const way of leavesOf(taxonomy)) {
    const outputs = await answer(way.at(-1)?.examples?.[0] ?? "");
    const [l1, l2 = l1, l3 = l2] = way.map(({ name }) => name);
    expect(outputs).toMatchObject({ "L1 Category": l1, "L2 Category": l2, "L3 Category": l3 });
  }
});

test.each([
  ["handOver.reason", 'Triage is Escalate, for example when Ticket contains "hospital"'],
  ["draft.reason", "Triage is Unsure and Draft reply's Response has no value"],
  ["check.reason", "Check reply is Failed"],
  ["publicReply.value", "Triage is Otherwise and Check reply is Passed"],
])("without %s, the failing path is told briefly", (ref, when) => {
  const index = workflow.outputs.findIndex(({ from }) => from.includes(ref));
  const [problem] = validate(unpublish(workflow, index, ref), catalogue).problems;
  expect(problem.message.replace(/^.*? when /, "")).toBe(`${when}.`);
});
