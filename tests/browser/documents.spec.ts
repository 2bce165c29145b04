import { BY_WORDS } from "../support/by-words";
import { HANDBOOK, pdfOf } from "../support/documents";
import { api, box, button, chooseFile, expect, openWorkflow, output, result, test } from "./fixtures";

test("a PDF is uploaded, and a reply's citation is followed to its page", async ({ page, server, context }) => {
  const { id } = await api(server, "POST", "/knowledge", { name: "Staff" });
  await page.goto(`/knowledge/${id}`);
  await chooseFile(page, button(page, "Upload files"), [
    { name: "scan.pdf", text: pdfOf([[]]) },
    { name: "handbook.pdf", text: HANDBOOK },
  ]);
  await expect(page.getByRole("main").getByRole("alert")).toContainText('"scan.pdf" has no text');
  await expect(page.getByRole("listitem").filter({ hasText: "Staff handbook" })).toContainText("3 pages");

  await openWorkflow(page, server, {
    inputs: { properties: { ask: { type: "string", examples: ["Where do visitors park?"] } }, required: ["ask"] },
    agents: [
      { id: "find", type: "knowledgeSearch", settings: { collection: "Staff" }, inputs: { query: "input.ask" } },
      { id: "reply", type: "respond", settings: BY_WORDS, inputs: { query: "input.ask", results: "find.results" } },
    ],
    outputs: [{ name: "Reply", type: "textWithSources", from: ["reply.response"] }],
  });
  await button(page, "Test").click();
  await button(page, "Run").click();
  const link = result(page).getByRole("link", { name: "Open Staff handbook, page 2" });
  const [cited] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(box(cited, "Page")).toHaveValue("2");
  await expect(cited.getByRole("mark")).toHaveText("Parking Visitors park in the north yard.");
  await expect(cited.getByRole("article")).toContainText("Book trains");
  await button(cited, "Next").click();
  await expect(cited.getByRole("article")).toHaveText("Parking Bicycles go in the shed.");
});

test("a PDF is loaded into a document input", async ({ page, server }) => {
  await openWorkflow(page, server, {
    inputs: { properties: { form: { type: "object", behavior: ["document"] } }, required: ["form"] },
    agents: [{ id: "read", type: "convertToText", fields: [{ name: "Form", from: ["input.form"] }] }],
    outputs: [{ name: "Text", required: true, from: ["read.text"] }],
  });
  await button(page, "Test").click();
  await chooseFile(page, button(page, "Load"), [{ name: "handbook.pdf", text: HANDBOOK }]);
  await expect(page.getByText("3 pages.")).toBeVisible();
  await button(page, "Run").click();
  await expect(output(page, "Text")).toContainText("Bicycles go in the shed.");
});
