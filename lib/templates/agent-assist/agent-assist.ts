import type { Agent, NamedOutput } from "../../workflow/document";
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

const agents: Agent[] = [
  {
    id: "screen",
    type: "screening",
    title: "Screening",
    position: { x: 320, y: 0 },
    fields: [{ name: "Ticket", from: ["input.ticket"] }],
  },
  {
    id: "categorize",
    type: "taxonomyCategorizer",
    title: "Categorize",
    position: { x: 660, y: 470 },
    settings: { taxonomy },
    fields: [{ name: "Ticket", from: ["screen.message"] }],
  },
  {
    id: "search",
    type: "knowledgeSearch",
    title: "Find articles",
    position: { x: 1000, y: 470 },
    settings: { collection: COLLECTION },
    inputs: { query: "screen.question", topic: "categorize.l3" },
  },
  {
    id: "draft",
    type: "respond",
    title: "Draft reply",
    position: { x: 1330, y: 250 },
    inputs: { query: "screen.question", results: "search.results" },
  },
  { ...publicReply, position: { x: 1330, y: -160 }, runIf: isSafeToSend },
  { ...privateNote, position: { x: 1680, y: -20 } },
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
    from: ["draft.response"],
  },
  {
    name: "Abstain Reason",
    description: "Why there is no reply.",
    type: "string",
    from: ["screen.reason", "draft.reason"],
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
    layout: { inputs: { x: 0, y: 0 }, outputs: { x: 1680, y: 300 } },
  },
  knowledge: { name: COLLECTION, documents: articles },
};
