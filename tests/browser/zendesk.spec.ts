import { HAS_MODEL } from "../support/model";
import { ACCOUNT, API_TOKEN, SIGNING_SECRET, sendEvent, startZendesk, ticketCreated } from "../support/zendesk";
import { api, box, button, expect, FIRST_RUN, follow, problems, test } from "./fixtures";

const HACKED = "Someone got into my account and changed my password. I think I have been hacked.";
const EDITED = "We have locked your account, and will call you today.";

test.use({ hasModel: true });
test.skip(!HAS_MODEL, "The built-in model could not be fetched.");

test("an invited reviewer edits and approves a risky reply, which Zendesk then receives once", async ({
  page,
  server,
  reviewer,
}) => {
  test.slow();
  const zendesk = await startZendesk();
  await api(server, "PUT", "/secrets/ZENDESK_API_TOKEN", { value: API_TOKEN });
  await page.goto("/");
  await button(page, "Use Agent Assist for Zendesk").click();
  await button(problems(page).getByRole("listitem").filter({ hasText: "Subdomain" }), "Show").click();
  await box(page, "Subdomain").fill(ACCOUNT.subdomain);
  await box(page, "Email").fill(ACCOUNT.email);
  await page.getByText("More settings").click();
  await box(page, "Address").fill(zendesk.address);
  await expect(page.getByText("Every path proven").first()).toBeVisible();

  await follow(page, "Triggers");
  await button(page, "Deploy it").click();
  await button(page, "Deploy version 1").click();
  await expect(page.getByText("Version 1 is deployed")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Add Zendesk").click();
  await expect(box(page, "Ticket ID")).toHaveValue("id");
  await button(page, "Add the trigger").click();
  await button(page, "Paste the secret").click();
  await box(page, "Signing secret").fill(SIGNING_SECRET);
  await button(page, "Save").click();
  await expect(page.getByText("Needs its secret")).toBeHidden();
  const url = await page.getByRole("figure", { name: "Address" }).innerText();

  const event = ticketCreated("first", "35436", HACKED);
  const { body } = await sendEvent(url, event);
  const status = async () => (await api(server, "GET", `/runs/${body.runId}`)).status;
  await expect.poll(status, FIRST_RUN).toBe("waiting");
  await reviewer.reload();
  const question = reviewer.getByRole("region", { name: "Question" });
  await expect(question).toContainText(HACKED);
  const { comments } = zendesk.ticket("35436");
  expect(comments).toEqual([]);
  await box(question, "Reply").fill(EDITED);
  await button(question, "Approve").click();

  await expect.poll(status).toBe("succeeded");
  expect((await sendEvent(url, event)).body).toEqual(body);
  await page.reload();
  await page.getByRole("link", { name: "Open its run" }).click();
  await expect(page.getByRole("region", { name: "Result" })).toContainText(EDITED);
  expect(comments).toEqual([{ public: true, body: expect.stringContaining(`${EDITED}\n\nSources:\n[1] `) }]);
  zendesk.close();
});
