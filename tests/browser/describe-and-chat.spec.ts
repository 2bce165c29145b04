import { FIRST_DRAFT, MEND } from "../support/described";
import { HAS_MODEL } from "../support/model";
import { type MockProvider, pause, startProvider } from "../support/providers";
import type { TestServer } from "../support/server";
import { api, box, button, card, expect, FIRST_RUN, follow, test } from "./fixtures";

test.use({ hasModel: true });

let mock: MockProvider | undefined;

async function connect(server: TestServer): Promise<MockProvider> {
  mock = await startProvider("openai", "drafter");
  await api(server, "POST", "/providers", { ...mock.provider, defaultModelId: mock.modelId });
  return mock;
}

test.afterEach(async ({ server }) => {
  if (mock) await api(server, "DELETE", `/providers/${mock.name}`);
  mock?.close();
  mock = undefined;
});

test("a description is drafted, mended, accepted and undone, and so is a change", async ({ page, server }) => {
  const dialog = page.getByRole("dialog");
  await page.goto("/");
  await button(page, "Describe it").click();
  await expect(dialog.getByRole("link", { name: "Models" })).toBeVisible();

  const model = await connect(server);
  model.reply({ json: FIRST_DRAFT }, { text: ["{", pause()] }, { json: FIRST_DRAFT }, { json: MEND });
  await page.reload();
  await button(page, "Describe it").click();
  await box(page, "What should it do?").fill("Answer refund tickets.");
  await button(page, "Draft it").click();
  await expect(dialog).toContainText("Mending 1 problem · try 2 of 5");
  await expect.poll(() => model.requests.length).toBe(2);
  await button(dialog, "Cancel").click();
  await model.requests[1]?.closed;
  await button(page, "Draft it").click();
  await expect(dialog).toContainText("Every path is proven");
  await expect(dialog).toContainText("30 tokens in 2 tries");
  await button(page, "Accept").click();
  await expect(page.getByText("Every path proven")).toBeVisible();
  await expect(card(page, "Other reply")).toBeVisible();

  const place = await card(page, "Triage").evaluate((node) => node.style.transform);
  const sign = { id: "sign", type: "fixedResponse", title: "Sign off", settings: { text: "Bye" } };
  model.always({ json: { agents: [sign, { id: "refund", settings: { text: "Refunded." } }] } });
  for (const choice of ["Discard", "Accept"]) {
    await expect(card(page, "Sign off")).toHaveCount(0);
    await page.keyboard.press("ControlOrMeta+k");
    await page.getByRole("option", { name: /^Describe it/ }).click();
    await box(page, "What should change?").fill("Sign off.");
    await page.keyboard.press("Enter");
    await expect(dialog.getByRole("listitem")).toHaveText([/Changed.*Refund reply.*"Refunded."/, /Added.*Sign off/]);
    await button(page, choice).click();
  }
  await expect(card(page, "Sign off")).toBeVisible();
  expect(await card(page, "Triage").evaluate((node) => node.style.transform)).toBe(place);

  await button(page, "Undo").click();
  await expect(card(page, "Sign off")).toHaveCount(0);
  await expect(card(page, "Refund reply")).toContainText("Your refund is on");
  await button(page, "Undo").click();
  await expect(button(page, "Describe what it should do")).toBeVisible();
  await expect(page.getByRole("link", { name: "Chat" })).toHaveCount(0);
});

test("a chat keeps its turns and sources across a reload, streams, and tries again", async ({ page, server }) => {
  test.skip(!HAS_MODEL, "The built-in model could not be fetched.");
  test.slow();
  const replies = page.getByRole("article", { name: "Reply" });
  async function say(text: string): Promise<void> {
    await box(page, "Message").fill(text);
    await button(page, "Send").click();
  }
  await page.goto("/");
  await button(page, "Use Knowledge chatbot").click();
  await follow(page, "Chat");
  await say("How do I claim expenses?");
  await expect(replies.last()).toContainText("receipt", FIRST_RUN);
  await say("Who approves them?");
  await expect(replies.last()).toContainText("$500");
  await box(page, "Message").fill("Not sent yet");
  await page.reload();
  await expect(replies).toHaveText([/receipt.*\[1\] Expenses and travel.*Draft/s, /\$500.*\[1\] Expenses and travel/s]);
  await expect(box(page, "Message")).toHaveValue("Not sent yet");

  await say("<marquee>{{Football}}</marquee>");
  await expect(replies.last()).toContainText("It did not answer.");
  await expect(page.getByText("<marquee>{{Football}}</marquee>")).toBeVisible();

  const held = pause();
  const model = await connect(server);
  model.reply(
    { error: "badKey" },
    { json: { category: "Question", confidence: 0.9 } },
    { text: ['{"response":"You get 28', held, ' days [S1].","reason":null}'] },
  );
  await say("How much holiday do I get?");
  await expect(replies.last().getByRole("alert")).toContainText("key");
  await button(page, "Try again").click();
  await expect(replies.last()).toContainText("You get 28");
  await page.reload();
  await expect(replies.last()).toContainText("You get 28");
  held.release();
  await expect(replies.last()).toContainText("You get 28 days [1].");
  await expect(replies).toHaveCount(4);

  await replies.last().getByRole("link", { name: "Open the run" }).click();
  await expect(page).toHaveURL(/\/runs\/\w+/);
  await page.goBack();
  await button(page, "New conversation").click();
  await expect(replies).toHaveCount(0);
});
