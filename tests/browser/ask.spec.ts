import { expect, type Page } from "@playwright/test";
import { atStep, button, cli, expectAccessible, importStory, open, tab, test } from "./helpers";

const FAIR = `format: 1
title: The Fair
world: {ticket: {start: false}, won: {start: false}, flown: {start: false}}
characters: {Ada: {mind: affect}}
actions:
  hum: {roles: [agent], urge: 1, text: Ada hums.}
  buy: {roles: [agent], when: step == 2, urge: 5, do: world.ticket = true, text: Ada buys a ticket.}
  draw: {roles: [agent], when: step == 5, urge: 9, do: {chance: 'if(world.ticket, 0.8, 0.1)', do: world.won = true}, text: The draw.}
  fly: {roles: [agent], when: step > 50, urge: 9, do: world.flown = true}
endings: {won: {text: She wins., when: world.won}, lost: {text: She loses., when: step >= 5}}
tests:
  she can win: {sometimes: {ending: won}}
  it is short: {never: {until: step > 5}}
`;

async function ask(page: Page, question: string): Promise<void> {
  await tab(page, "Ask").click();
  await page.getByText(question, { exact: true }).click();
}

test("Show me how opens the run that the command finds, and explains a miss", async ({ page }) => {
  const { seed } = JSON.parse(cli("find", "dinner", "--ending", "nina_leaves"));
  await open(page, "ask/dinner");
  await page.getByLabel("Outcome").selectOption({ index: 0 });
  await button(page, "Show me how").click();
  await expect(page.locator(".notice")).toContainText(`Seed ${seed} gets there`);
  await expect(page.locator(".ending")).toBeVisible();

  await importStory(page, FAIR);
  await ask(page, "Can it happen?");
  await page.getByLabel("Outcome").selectOption("A condition of your own…");
  await page.getByRole("textbox").fill("world.flwn");
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".ask [role=alert]")).toContainText("did you mean");
  await page.getByRole("textbox").fill("world.flown");
  await page.getByRole("textbox").press("Enter");
  await expect(page.locator(".chain")).toContainText("It may be rare, or out of reach.");
  await expect(page.locator(".chain")).toContainText("step > 50");
  await expectAccessible(page);
});

test("a turning point is named, with a telling that lacks it, and the map opens a run", async ({ page }) => {
  await importStory(page, FAIR);
  await ask(page, "What mattered?");
  await page.getByLabel("Outcome").selectOption({ label: "Won" });
  await button(page, "Weigh the moves").click();
  const moment = page.locator(".moments li", { hasText: "Ada buys a ticket." });
  await expect(moment).toContainText("If Ada had not done it");
  await expect(page.locator(".moments")).not.toContainText("Ada hums.");
  await expectAccessible(page);
  await moment.getByRole("button").click();
  const [real, other] = [0, 1].map((at) => page.locator(".futures section").nth(at));
  await expect(real).toContainText("Ada buys a ticket.");
  await expect(other).toContainText("The draw.");
  await expect(other).not.toContainText("Ada buys a ticket.");
  await page.keyboard.press("Escape");

  await page.getByText("The map", { exact: true }).click();
  await page.getByRole("button", { name: /to “Lost”/ }).press("Enter");
  await atStep(page, 5);
  await expect(page.locator("main")).toContainText("She loses.");
  await page.goBack();
  await expect(page.locator(".flow")).toBeVisible();
});

test("tests run after an edit, open their counter-example, and can be kept from a run", async ({ page }) => {
  await importStory(page, FAIR.replace("step >= 5", "step >= 6"));
  await page.locator(".feedback").getByText("Tests", { exact: true }).click();
  await expect(page.locator(".tests li.passed")).toHaveCount(1);
  await button(page, "Keep this run as a test").click();
  await expect(page.locator(".tests li.passed")).toHaveCount(2);
  await expect(page.locator(".tests li.failed")).toContainText("it is short");
  await expectAccessible(page);
  await button(page, "Open the counter-example").click();
  await expect(page.locator(".replay")).toContainText("She loses.");
  await expect(button(page, "1 test fails")).toBeVisible();
});
