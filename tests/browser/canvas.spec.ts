import type { Locator, Page } from "@playwright/test";
import {
  addAgent,
  api,
  box,
  button,
  card,
  drag,
  expect,
  openWorkflow,
  problems,
  select,
  sidePanel,
  test,
} from "./fixtures";

const chain = {
  inputs: { properties: { ticket: { type: "string", title: "Ticket" } }, required: ["ticket"] },
  agents: [
    { id: "first", type: "convertToText", fields: [{ name: "Ticket", from: ["input.ticket"] }] },
    { id: "second", type: "convertToText", fields: [{ name: "Words", from: ["first.text"] }] },
  ],
  outputs: [{ name: "Reply", required: true, from: ["second.text"] }],
};

const notes = (page: Page) => page.locator(".react-flow__node-note");
const placeOf = (node: Locator) => node.evaluate(({ style }) => style.transform);
const zoomOf = (page: Page) =>
  page.locator(".react-flow__viewport").evaluate(({ style }) => new DOMMatrix(style.transform).a.toFixed(3));

/** Where it is once the view has stopped gliding. */
async function areaOf(node: Locator) {
  await node.hover({ trial: true });
  const { x = 0, y = 0, width = 0, height = 0 } = (await node.boundingBox()) ?? {};
  return { x, y, right: x + width, bottom: y + height };
}

test("a note is written, resized and moved, and goes with cards as one undo, also to another workflow", async ({
  page,
  server,
}) => {
  const id = await openWorkflow(page, server, chain);
  const stored = async () => (await api(server, "GET", `/employees/${id}`)).workflow.layout?.notes;
  await button(page, "Add a note").click();
  await expect(box(page, "Text of the note")).toBeFocused();
  await page.keyboard.type("Ask <b>Sam</b>");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Alt+ArrowRight");
  await expect.poll(stored).toMatchObject([{ text: "Ask <b>Sam</b>", width: 276, height: 120 }]);
  const { right, bottom } = await areaOf(notes(page));
  await drag(page, notes(page).locator(".react-flow__resize-control"), { x: right, y: bottom + 50 });
  await expect.poll(async () => (await stored())[0].height).toBeGreaterThan(160);
  await expect(page.getByText("Every path proven")).toBeVisible();

  await card(page, "First").click({ modifiers: ["Shift"] });
  await expect(sidePanel(page)).toContainText("1 agent and 1 note selected");
  const places = () => Promise.all([placeOf(notes(page)), placeOf(card(page, "First"))]);
  const before = await places();
  await drag(page, notes(page), { x: right, y: bottom });
  await expect.poll(async () => (await places()).filter((place) => before.includes(place))).toEqual([]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(places).toEqual(before);

  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+x");
  await expect(page.locator(".react-flow__node")).toHaveCount(2);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator(".react-flow__node")).toHaveCount(5);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await openWorkflow(page, server, { inputs: chain.inputs });
  await select(page, "Outputs");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(notes(page)).toHaveText("Ask <b>Sam</b>");
  await expect(page.locator(".react-flow__edge")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page.locator(".react-flow__node")).toHaveCount(2);
});

test("cards are selected by a box and by keys, an agent goes into a wire, and Tidy keeps the zoom", async ({
  page,
  server,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await openWorkflow(page, server, chain);
  const [first, second] = [await areaOf(card(page, "First")), await areaOf(card(page, "Second"))];
  await page.keyboard.down("Shift");
  await page.mouse.move(first.x + 10, first.y - 40);
  await page.mouse.down();
  await page.mouse.move(second.x + 20, second.bottom, { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await expect(sidePanel(page)).toContainText("2 agents selected");
  await button(page, "Leave Second out of the selection").click();
  await page.keyboard.press("F6");
  await expect(card(page, "First")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Enter", { delay: 20 });
  await expect(sidePanel(page)).toContainText("2 agents selected");
  await button(sidePanel(page), "Duplicate").click();
  await expect(card(page, "Second 2")).toBeVisible();
  await button(page, "Undo").click();

  await page.getByLabel("Edge from second to (outputs)").hover({ force: true });
  await button(page, "Insert into this wire").click();
  await expect(page.getByRole("option", { name: /^Fixed Response/ })).toBeVisible();
  await expect(page.getByRole("option", { name: /^Router/ })).toBeHidden();
  await page.getByRole("option", { name: /^Merge/ }).click();
  await expect(card(page, "Merge")).toContainText("Reply");
  await expect(card(page, "Second")).not.toContainText("Reply");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(card(page, "Second")).toContainText("Reply");

  await page.keyboard.press("w");
  await page.getByRole("option", { name: "First → Second: Words" }).click();
  await page.getByRole("option", { name: /^Merge/ }).click();
  await expect(page.getByLabel(/^Edge from merge_\w+ to second$/)).toBeAttached();

  await addAgent(page, "Categorizer");
  await expect(problems(page)).toContainText("needs an input field");
  const [added, drawer] = [await areaOf(card(page, "Categorizer")), await problems(page).boundingBox()];
  expect(added.bottom).toBeLessThan((drawer?.y ?? 0) - 40);

  const [zoom, place] = [await zoomOf(page), await placeOf(card(page, "Categorizer"))];
  await button(page, "Tidy").click();
  await expect.poll(() => placeOf(card(page, "Categorizer"))).not.toBe(place);
  await areaOf(card(page, "Categorizer"));
  expect(await zoomOf(page)).toBe(zoom);

  await page.keyboard.press("m");
  await page.getByRole("img", { name: "Map of the canvas" }).click({ position: { x: 4, y: 44 } });
  await expect(card(page, "Outputs")).not.toBeInViewport();
  await button(page, "Map").click();
  await expect(page.getByRole("img", { name: "Map of the canvas" })).toBeHidden();
});

test("a board's sticky note is edited, and a node goes into its wire", async ({ page, server }) => {
  const board = {
    nodes: [
      { id: "ask", type: "input" },
      { id: "tell", type: "output" },
    ],
    edges: [{ from: "ask", out: "text", to: "tell", in: "text" }],
    metadata: { comments: [{ id: "c", text: "Mind", author: "Sam" }] },
  };
  const { id } = await api(server, "POST", "/boards", { board });
  await page.goto(`/boards/${id}`);
  await notes(page).dblclick();
  await box(page, "Text of the note").pressSequentially(" the gap");
  await page.keyboard.press("Escape");
  await page.keyboard.press("w");
  await page.getByRole("option", { name: /→/ }).click();
  await page.getByRole("option", { name: /^Pass/ }).click();
  await expect
    .poll(async () => (await api(server, "GET", `/boards/${id}`)).board)
    .toMatchObject({
      edges: [
        { from: "ask", out: "text", to: "passthrough", in: "text" },
        { from: "passthrough", out: "text", to: "tell", in: "text" },
      ],
      metadata: { comments: [{ id: "c", text: "Mind the gap", author: "Sam" }] },
    });
});
