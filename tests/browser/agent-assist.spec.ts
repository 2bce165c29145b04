import { execSync } from "node:child_process";
import { test } from "@playwright/test";
import { HAS_MODEL, WITH_MODEL } from "../support/model";
import { startServer, type TestServer } from "../support/server";
import {
  banner,
  box,
  button,
  card,
  expect,
  FIRST_RUN,
  follow,
  OWNER,
  output,
  problems,
  result,
  sidePanel,
} from "./fixtures";

test.skip(!HAS_MODEL, "The built-in model could not be fetched.");

let server: TestServer;
test.beforeAll(async () => {
  server = await startServer(WITH_MODEL);
});
test.afterAll(() => server.stop());

test("a new owner tries Agent Assist, breaks it, sees the path, mends it, deploys and calls it", async ({ page }) => {
  test.slow();
  await page.goto(server.url);
  await expect(page.getByText("Open the link that Everypath printed")).toBeVisible();
  await page.goto(server.setupLink ?? "");
  await box(page, "Name").fill(OWNER.name);
  await box(page, "Email").fill(OWNER.email);
  await box(page, "Password").fill(OWNER.password);
  await button(page, "Make the account").click();
  await button(page, "Use Agent Assist").click();
  await expect(page.getByText("Every path proven")).toBeVisible();
  await expect(banner(page)).toBeHidden();

  await test.step("a ticket gets three categories and a cited reply, and an unrelated one a reason", async () => {
    const ticket = page.getByRole("textbox", { name: "Ticket" });
    await button(page, "Test").click();
    await ticket.fill("I returned my order a week ago. When will I get my refund?");
    await button(page, "Run").click();
    await expect(output(page, "Ticket Response")).toContainText("[1] Returns and refunds", FIRST_RUN);
    await expect(output(page, "L1 Category")).toHaveText("Billing");
    await expect(output(page, "L2 Category")).toHaveText("Refunds");
    await expect(output(page, "L3 Category")).toHaveText("Refund status");
    await expect(output(page, "Public Response")).toHaveText("Yes");
    await expect(card(page, "Private note")).toContainText(/Skipped. It runs only if .*Public reply/);

    await ticket.fill("Who won the football match last night?");
    await button(page, "Run").click();
    await expect(output(page, "Ticket Response")).toHaveText("No value");
    await expect(output(page, "Abstain Reason")).not.toHaveText("No value");
    await expect(output(page, "Public Response")).toHaveText("No");
    await button(page, "Back to outputs").click();
  });

  await test.step("unpublishing an agent names the path that fails, draws it, and blocks the deploy", async () => {
    await page.getByRole("button", { name: /^Abstain Reason 2 Published/ }).click();
    await button(page, "Unpublish Screening's Reason").click();
    await expect(problems(page)).toContainText('Neither "Ticket Response" nor "Abstain Reason" gets a value when');
    await button(problems(page), "Show").click();
    await expect(card(page, "Draft reply").locator("[data-look]")).toHaveAttribute("data-look", "dimmed");
    await expect(card(page, "Screening").locator("[data-look]")).toHaveAttribute("data-look", "onPath");

    await button(page, "Deploy").click();
    await expect(page.getByRole("dialog")).toContainText("Mend 1 problem before you deploy");
    await button(page, "Close").click();

    await button(page, "Run this path").click();
    await expect(result(page)).toContainText("Failed");
    await expect(result(page)).toContainText('Neither "Ticket Response" nor "Abstain Reason" gets a value');
    await button(page, "Back to outputs").click();
  });

  await test.step("publishing it from its card mends the path", async () => {
    await button(problems(page), "Show").click();
    await expect(sidePanel(page).getByRole("button", { expanded: true })).toHaveCount(0);
    await page.getByRole("button", { name: /^Abstain Reason 1 Published/ }).click();
    await button(card(page, "Screening"), "Publish").click();
    await page.getByRole("menuitemcheckbox", { name: "Reason", exact: true }).click();
    await expect(page.getByText("Every path proven")).toBeVisible();
  });

  await test.step("the deployed version answers the command that the page shows", async () => {
    await button(page, "Deploy").click();
    await button(page, "Deploy version 1").click();
    await button(page, "Make an API key and fill it in").click();
    await expect(page.getByText("shown only this once")).toBeVisible();
    const command = await page.getByRole("figure").locator("pre").innerText();
    const run = JSON.parse(execSync(`${command} --silent --noproxy '*'`, { encoding: "utf8" }));
    expect(run).toMatchObject({ status: "succeeded", version: 1, outputs: { "L2 Category": "Refunds" } });
    await button(page, "Close").click();

    await follow(page, "Runs");
    const rows = page.getByRole("table", { name: "Runs" }).locator("tbody tr");
    await expect(rows).toHaveCount(4);
    await expect(rows.first()).toContainText("Version 1");
    await rows.first().getByRole("link").click();
    await expect(output(page, "L2 Category")).toHaveText("Refunds");
  });
});
