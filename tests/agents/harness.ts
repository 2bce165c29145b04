import { afterAll } from "vitest";
import { catalogue } from "@/lib/agents/catalogue";
import type { Values } from "@/lib/ports/json";
import type { Library } from "@/lib/run/library";
import { runWorkflow } from "@/lib/run/run-workflow";
import { createServices } from "@/lib/services/create-services";
import { LocalCollection } from "@/lib/services/search/local-collection";
import type { Services } from "@/lib/steps/services";
import { articles } from "@/lib/templates/agent-assist/articles";
import { compile } from "@/lib/workflow/validate/compile";

export const call = { signal: new AbortController().signal };

/** The real services, with these documents as every collection. Without `neuralSettings` they go by words. */
export function servicesOn(documents, neuralSettings?, allowHosts: string[] = []) {
  const collection = LocalCollection.ofTexts(documents);
  const search = async (request, call) => (await collection).search(request, await services.neural.find(), call);
  const services = createServices({ allowHosts, knowledge: { search }, neuralSettings });
  afterAll(services.close);
  return services;
}

/** The real services by words, with the sample articles as every collection. */
export const realServices = (allowHosts: string[] = []): Services => servicesOn(articles, undefined, allowHosts);

export function run(document: unknown, inputs: Values, services: Services, library?: Library) {
  const { plan, problems } = compile(document, catalogue);
  if (!plan) throw new Error(problems[0]?.message);
  return runWorkflow(
    plan,
    { id: "run", inputs, pins: {}, steps: [] },
    { ...call, services, library, answer: () => ({ decision: "approved" }), save: async () => {} },
  );
}
