import type { Locator, Page } from "@playwright/test";
import { box, button, card, expect, output, problems, sidePanel, test } from "./fixtures";

const MOST_TABS = 30;

/** Presses Tab until the focus is there. It fails where that would be tiresome. */
async function tabTo(page: Page, target: Locator, key = "Tab") {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press(key);
  }
  await expect(target).toBeFocused({ timeout: 1 });
}

test("a workflow is built, mended, tested and deployed by keyboard alone", async ({ page }) => {
  const { keyboard } = page;
  const pointed: string[] = [];
  await page.exposeFunction("notePointer", (type: string) => pointed.push(type));
  await page.addInitScript(`for (const type of ["pointerdown", "pointermove", "mousedown", "wheel"])
    addEventListener(type, () => notePointer(type), true)`);

  async function press(target: Locator, key?: string) {
    await tabTo(page, target, key);
    await keyboard.press("Enter");
  }
  async function write(target: Locator, text: string) {
    await tabTo(page, target);
    await keyboard.press("ControlOrMeta+a");
    await keyboard.insertText(text);
  }
  /** A closed list takes the first letters of an option. */
  async function choose(list: Locator, letters: string) {
    await tabTo(page, list);
    await keyboard.type(letters);
  }
  /** From a text box, Escape leads back to the canvas, where a letter is a command. */
  async function command(key: string, focused: Locator) {
    await keyboard.press("Escape");
    await keyboard.press(key);
    await expect(focused).toBeFocused();
  }
  async function addAgent(words: string, kind: string, title: string) {
    await command("n", page.getByRole("combobox", { name: "Add an agent" }));
    await keyboard.insertText(words);
    await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toContainText(kind);
    await keyboard.press("Enter");
    await expect(card(page, kind)).toBeFocused();
    await keyboard.press("Enter");
    await expect(box(page, "Agent title")).toBeFocused();
    await write(box(page, "Agent title"), title);
    await keyboard.press("Enter");
  }
  async function addReply(title: string, text: string, category: string) {
    await addAgent("canned", "Fixed Response", title);
    await write(box(page, "Text"), text);
    await choose(box(page, "Add a test"), "T");
    await expect(box(page, "Port to test")).toBeFocused();
    await keyboard.press("ArrowDown");
    await choose(box(page, "Value"), category.slice(0, 2));
    await expect(card(page, title)).toContainText(`If Triage is ${category}`);
  }

  await page.goto("/");
  await press(button(page, "New AI Employee"));
  await expect(card(page, "Inputs")).toBeVisible();
  await command("i", box(page, "Title of a new input"));
  await keyboard.insertText("Ticket");
  await keyboard.press("Enter");

  await addAgent("clasify", "Categorizer", "Triage");
  await press(button(page, "Input Field"));
  await choose(box(page, "Source"), "Ti");
  await press(button(page, "Add category"));
  await write(box(page, "Category name"), "Refund");
  await write(box(page, "Examples"), "I want my money back\nPlease refund my order");
  await addReply("Refund reply", "Refund started.", "Refund");

  await command("o", button(page, "Output"));
  await keyboard.press("Enter");
  await write(box(page, "Output name"), "Reply");
  await press(button(sidePanel(page), "Publish Refund reply"));
  await expect(problems(page)).toContainText('"Reply" gets no value when Triage is Fallback.');
  await command("l", problems(page).getByRole("button").first());
  await press(button(problems(page), "Show"));
  await expect(page.getByText("Showing a failing path")).toBeVisible();

  await addReply("Other reply", "A person will answer.", "Fallback");
  await command("o", button(page, "Output"));
  await press(page.getByRole("button", { name: /^Reply 1 Published/ }));
  await press(button(sidePanel(page), "Publish Other reply"));
  await expect(page.getByText("Every path proven")).toBeVisible();

  await command("r", page.getByRole("textbox", { name: "Ticket" }));
  await keyboard.insertText("Refund my money");
  await press(button(page, "Run"));
  await expect(output(page, "Reply")).toHaveText("Refund started.");

  await keyboard.press("ControlOrMeta+k");
  await expect(page.getByRole("combobox", { name: "Find a command or an agent" })).toBeFocused();
  await keyboard.insertText("deploy");
  await expect(page.getByRole("dialog").getByRole("option", { selected: true })).toContainText("Deploy");
  await keyboard.press("Enter");
  await press(page.getByRole("button", { name: "Deploy version 1", disabled: false }));
  await expect(page.getByText("Version 1 is deployed")).toBeVisible();
  await keyboard.press("Escape");
  await expect(button(page, "Deployed")).toBeVisible();
  expect(pointed).toEqual([]);
});
