import { FALLBACK } from "../../steps/categories";
import type { Route } from "../../steps/settings";
import type { Agent, NamedOutput } from "../../workflow/document";
import { containsAny } from "../contains-any";
import type { Template } from "../template";
import { articles } from "./articles";
import { taxonomy } from "./taxonomy/taxonomy";
import { isSafeToSend, privateNote, publicReply } from "./visibility";

const COLLECTION = "Sample help center";

const TICKETS = [
  "Hi, I sent a lamp back last week. How long does the refund take to reach my card?",
  "Tracking says my parcel was delivered yesterday, but there is nothing at my door.",
  "Someone got into my account and changed my password. I think I have been hacked.",
  "Your kettle overheated and burned my hand.",
  "Who won the football match last night?",
];

// The routes test words, not listed categories, so they stay valid when the taxonomy is replaced.
const routes: Route[] = [
  {
    name: "Escalate",
    when: {
      any: [
        ...containsAny("categorize.l2", "legal", "safety"),
        // A threat is often one line in a ticket that is mostly about something else.
        ...containsAny("input.ticket", "lawyer", "attorney", "legal action", "will sue", "to sue", "injur", "hospital"),
      ],
    },
  },
  {
    name: "Sensitive",
    when: {
      any: [
        ...containsAny("categorize.l2", "fraud", "compromised", "privacy"),
        ...containsAny("input.ticket", "fraud", "hacked", "stole", "scam"),
      ],
    },
  },
  {
    name: "Unsure",
    when: {
      any: [
        { ref: "categorize.l1", op: "equals", value: FALLBACK },
        { ref: "categorize.confidence", op: "lessThan", value: 0.7 },
      ],
    },
  },
];

const agents: Agent[] = [
  {
    id: "categorize",
    type: "taxonomyCategorizer",
    title: "Categorize",
    position: { x: 0, y: 300 },
    settings: { taxonomy },
    fields: [{ name: "Ticket", from: ["input.ticket"] }],
  },
  { id: "triage", type: "router", title: "Triage", position: { x: 350, y: 60 }, settings: { routes } },
  {
    id: "handOver",
    type: "abstain",
    title: "Hand to a person",
    position: { x: 700, y: -60 },
    settings: { reason: "This ticket may be a legal or safety matter, so a person should answer it." },
    runIf: { ref: "triage.route", op: "equals", value: "Escalate" },
  },
  {
    // Customers seldom use an article's words, but a category's name does.
    id: "question",
    type: "fixedResponse",
    title: "Add topic",
    position: { x: 350, y: 620 },
    settings: { text: "{{Topic}}: {{Ticket}}" },
    fields: [
      { name: "Topic", from: ["categorize.l3"] },
      { name: "Ticket", from: ["input.ticket"] },
    ],
    runIf: { ref: "triage.route", op: "notEquals", value: "Escalate" },
  },
  {
    id: "search",
    type: "knowledgeSearch",
    title: "Find articles",
    position: { x: 700, y: 480 },
    settings: { collection: COLLECTION },
    inputs: { query: "question.text" },
  },
  {
    id: "draft",
    type: "respond",
    title: "Draft reply",
    position: { x: 700, y: 650 },
    inputs: { query: "question.text", results: "search.results" },
  },
  {
    id: "check",
    type: "responseValidator",
    title: "Check reply",
    position: { x: 1050, y: 580 },
    inputs: { query: "question.text", response: "draft.response" },
  },
  { ...publicReply, position: { x: 1050, y: 110 }, runIf: isSafeToSend },
  {
    ...privateNote,
    position: { x: 1050, y: 340 },
    runIf: {
      any: [
        { ref: "triage.route", op: "notEquals", value: "Otherwise" },
        { ref: "check.response", op: "hasNoValue" },
      ],
    },
  },
];

const category = (level: number, description: string): NamedOutput => ({
  name: `L${level} Category`,
  description,
  type: "string",
  required: true,
  from: [`categorize.l${level}`],
});

const outputs: NamedOutput[] = [
  {
    name: "Ticket Response",
    description: "The reply, with the articles that it comes from.",
    type: "textWithSources",
    from: ["check.response"],
  },
  {
    name: "Abstain Reason",
    description: "Why there is no reply.",
    type: "string",
    from: ["handOver.reason", "draft.reason", "check.reason"],
  },
  category(1, "The broad area of the ticket."),
  category(2, "The topic within that area."),
  category(3, "What exactly the customer needs."),
  {
    name: "Public Response",
    description: "Yes sends the reply to the customer. No leaves a private note for your team.",
    type: "boolean",
    required: true,
    from: ["publicReply.value", "privateNote.value"],
  },
];

export const agentAssist: Template = {
  id: "agent-assist",
  workflow: {
    format: 1,
    name: "Agent Assist",
    description: "Sorts a support ticket into three levels, then answers it from your help articles or says why not.",
    inputs: {
      type: "object",
      properties: {
        ticket: { type: "string", title: "Ticket", description: "What the customer wrote.", examples: TICKETS },
      },
      required: ["ticket"],
    },
    agents,
    outputs,
    rules: [{ exactlyOne: ["Ticket Response", "Abstain Reason"] }],
    layout: { inputs: { x: 0, y: 60 }, outputs: { x: 1400, y: 230 } },
  },
  knowledge: { name: COLLECTION, documents: articles },
};
