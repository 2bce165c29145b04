import type { WorkflowDocument } from "../../lib/workflow/document";

/** Settings with which Respond replies by words alone. By default it needs the built-in model to be sure enough. */
export const BY_WORDS = { minConfidence: 0.01 };

/** The same workflow, with those settings for each Respond. For a test that is not about the quality of a reply. */
export const replyingByWords = (workflow: WorkflowDocument): WorkflowDocument => ({
  ...workflow,
  agents: workflow.agents?.map((agent) =>
    agent.type === "respond" ? { ...agent, settings: { ...agent.settings, ...BY_WORDS } } : agent,
  ),
});
