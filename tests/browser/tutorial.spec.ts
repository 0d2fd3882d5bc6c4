import { expect } from "@playwright/test";
import { button, newStory, sharedLink, test } from "./helpers";

test("the tutorial can be followed word for word", async ({ page, browser }) => {
  await newStory(page);
  await page.getByRole("textbox", { name: "Title" }).fill("The Thin Wall");
  const add = async (what: string, name: string) => {
    await button(page, what).click();
    await expect(page.locator("#name")).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await button(page, name).waitFor();
  };
  await add("Add a character", "Priya");
  await page.getByRole("combobox", { name: "Pronouns" }).selectOption("she");
  await page.getByRole("slider", { name: /Warmth/ }).fill("1");
  await add("Add an action", "bake");
  await button(page, "Add an effect").click();
  await page.getByLabel("Subject of effect 1").selectOption("agent’s Warmth");
  await expect(page.getByLabel("Value of effect 1")).toHaveValue("0.2");
  await page.getByRole("textbox", { name: "Narration" }).fill("<agent> leaves a warm cake at <recipient>'s door.");
  await button(page, "Add a condition").click();
  await page.getByLabel("Subject of condition 1").selectOption("the step");
  await page.getByLabel("Value of condition 1").fill("5");
  await expect(page.locator(".replay")).toContainText("Priya leaves a warm cake");

  await page.getByRole("link", { name: "Play" }).click();
  await button(page, "Play").click();
  await button(page, "New seed").click();
  await page.getByRole("link", { name: "Simulate" }).click();
  await button(page, "Run").click();
  await page.locator(".line", { hasText: "Priya leaves a warm cake" }).first().click();
  await expect(page.locator("#detail")).toContainText("Priya wants");
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(await sharedLink(page));
  await expect(friend.locator(".line[aria-current]")).toContainText("Priya leaves a warm cake");
});
