// The manual, as the site publishes it.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { filesIn } from "../../site/seal.mjs";
import { button, expectAccessible, newStory, sharedLink, test } from "./helpers";

test("every page of the manual has the site's policy, and its links lead somewhere", async ({ page, baseURL }) => {
  const policy = () => page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  await page.goto("");
  const [own, files] = [await policy(), filesIn("dist")];
  const [known, links] = [new Set(files.map((path) => baseURL + path)), new Set<string>()];
  for (const path of files.filter((path) => /^manual\/.*html$/.test(path))) {
    await page.goto(path);
    expect(await policy()).toBe(own);
    const ids = await page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
    expect(ids.length, path).toBe(new Set(ids).size);
    for (const id of ids) known.add(`${baseURL}${path}#${id}`);
    const hrefs = await page.locator("a[href]").evaluateAll((all: HTMLAnchorElement[]) => all.map(({ href }) => href));
    for (const href of hrefs) links.add(href.replace(/#s1\..*\.end$/, ""));
  }
  expect(links).toContain(`${baseURL}manual/reference.html#action-cooldown`);
  expect([...links].filter((link) => !known.has(link) && !link.startsWith("https:"))).toEqual([]);
});

test("the manual can be read on a phone and in the dark, and its new lines copy as they are", async ({ page }) => {
  for (const [width, colorScheme] of [[360, "dark"] as const, [1366, "light"] as const]) {
    await page.setViewportSize({ width, height: 768 });
    await page.emulateMedia({ colorScheme });
    for (const name of ["index", "tutorial", "command-line"]) {
      await page.goto(`manual/${name}.html`);
      await expectAccessible(page);
    }
  }
  await page.goto("manual/tutorial.html");
  await page.locator(".diff ins").first().selectText();
  const copied = await page.evaluate(() => String(getSelection()));
  expect(readFileSync("docs/tutorial/2-feel.yaml", "utf8").split("\n")).toContain(copied.trimEnd());
  expect(copied).toContain("reactions:");
});

test("the guide to the forms can be followed word for word", async ({ page, browser }) => {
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
