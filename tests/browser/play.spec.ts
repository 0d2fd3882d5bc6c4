import { expect } from "@playwright/test";
import { button, cli, open, scrub, test } from "./helpers";

function dinner(seed: number) {
  return cli("run", "dinner", "--seed", String(seed), "--format", "jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("The Dinner is watched to its end, with every speech in a bubble", async ({ page }) => {
  const events = dinner(101);
  await open(page, "play/dinner?seed=101");
  await expect(page.locator(".caption")).toContainText(events[0].text);
  await page.evaluate(() => {
    const heard: string[] = [];
    Object.assign(window, { heard });
    new MutationObserver(() => {
      const speech = document.querySelector(".bubble")?.textContent;
      if (speech && speech !== heard.at(-1)) heard.push(speech);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.getByLabel("Pace").selectOption("Hurried");
  await button(page, "Play").click();
  await expect(page.locator(".ending")).toContainText(events.at(-1).text, { timeout: 80_000 });
  expect(await page.evaluate("heard")).toEqual(events.map((event) => event.say).filter(Boolean));

  await button(page, "Watch another telling").click();
  await expect(page.getByLabel("Seed")).not.toHaveValue("101");
  await expect(button(page, "Pause")).toBeVisible();
});

test("the dish goes to whoever is passed it, and the bubble to whoever speaks", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const passing = dinner(3).find((event) => event.action === "pass_dish");
  await open(page, "play/dinner?seed=3");
  await scrub(page, passing.step);
  const middle = (selector: string, hasText?: string) =>
    page
      .locator(selector, { hasText })
      .evaluate((element) => element.getBoundingClientRect().x + element.getBoundingClientRect().width / 2);
  expect(await middle(".tail")).toBeCloseTo(await middle(".tag", passing.roles.agent), -1);
  expect(Math.abs((await middle(".prop")) - (await middle(".tag", passing.roles.recipient)))).toBeLessThan(110);
});
