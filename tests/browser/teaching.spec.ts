import { expectAccessible } from "./axe";
import { box, button, card, choice, chooseFile, expect, openWorkflow, select, test } from "./fixtures";

const EXPORT = [
  "Id,Requester,Subject,Description,Group,About [list]",
  "1,Ann,Charged twice,You took my money two times.,Finance,Billing::Refunds",
  "2,Bo,Invoice,Please send the invoice for May.,Finance,Billing::Invoices",
  "3,Cy,Late,Where is my lamp?,Shipping,Delivery::Late parcel",
  "4,Di,Hello,Is anybody there?,Front desk,-",
].join("\n");

test("a Categorizer is taught from a ticket export, with the columns that the person chooses", async ({
  page,
  server,
}) => {
  const agent = { id: "sort", type: "categorizer", title: "Sort", settings: { categories: [{ name: "Spam" }] } };
  await openWorkflow(page, server, { agents: [agent] });
  await select(page, "Sort");
  await button(page, "Import examples").click();
  await chooseFile(page, button(page, "Choose a file"), [{ name: "empty.csv", text: "" }]);
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText('"empty.csv" is empty');
  await chooseFile(page, button(page, "Choose a file"), [{ name: "tickets.csv", text: EXPORT }]);

  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("3 categories and 3 examples to add, from 4 rows");
  await expect(preview).toContainText("1 skipped. The category is empty. Row 5.");
  await expect(preview.getByRole("row", { name: /Billing › Refunds/ })).toContainText("Charged twice. You took");
  await expectAccessible(page);
  await choice(page, "Levels to use").selectOption("Only the first");
  await expect(preview).toContainText("2 categories and 3 examples");
  await choice(page, "Category").selectOption("None");
  await expect(button(page, "Add these")).toBeDisabled();
  await choice(page, "Category").selectOption("Group");
  await choice(page, "More text").selectOption("None");
  await expect(preview).toContainText("3 categories and 4 examples");
  await button(page, "Add these").click();
  await expect(card(page, "Sort")).toContainText("Picks one of 4 categories");
  await button(page, "Details of Finance").click();
  await expect(box(page, "Examples")).toHaveValue("Charged twice\nInvoice");

  await button(page, "Import examples").click();
  await chooseFile(page, button(page, "Choose a file"), [{ name: "one.csv", text: "text,category\nHi,Greeting" }]);
  await page.getByRole("switch", { name: "Keep the categories that are here" }).click();
  await button(page, "Replace with these").click();
  await expect(card(page, "Sort")).toContainText("Picks Greeting or Fallback");
  await page.keyboard.press("Control+z");
  await expect(card(page, "Sort")).toContainText("Picks one of 4 categories");
});
