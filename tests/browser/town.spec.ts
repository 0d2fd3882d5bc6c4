import { expect } from "@playwright/test";
import { atStep, button, cli, expectAccessible, exported, importStory, open, sharedLink, test } from "./helpers";

test("a town is grown, a story is sifted from it, and its people bring their grudge to a scene", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Grow A Town", exact: true }).click();
  await expect(page.locator("#step")).toHaveText(/19\d\d/, { timeout: 60_000 });

  await open(page, "town/town?seed=3");
  await expect(page.locator("#step")).toHaveText("1839");
  await page.getByRole("slider", { name: "Year" }).fill("1680");
  await expect(page.locator("#step")).toHaveText("1979", { timeout: 60_000 });
  await page.getByRole("searchbox").fill("baker");
  await page.locator(".directory .listing", { hasText: /aged/ }).first().click();
  await expect(page.locator(".life h3")).toContainText(["Life story", "A week"]);
  await expectAccessible(page);
  await button(page, "Places").click();
  await page.locator(".directory .listing", { hasText: "bakery" }).first().click();
  await expect(page.locator(".life")).toContainText("History");
  expect(await exported(page, /People, as CSV/)).toBe(`\ufeff${cli("export", "town", "people", "--seed", "3")}`);

  await page.getByRole("link", { name: "Stories" }).click();
  await expect(page.locator(".finds > li")).toHaveCount(30);
  await expectAccessible(page);
  await page.locator(".stories nav").getByRole("button", { name: /rival/i }).click();
  const find = page.locator(".finds > li").first();
  await expect(find.locator(".fine")).toHaveText(/rival/i);
  const names = await find.locator(".prose a").allInnerTexts();
  await find.getByRole("button", { name: "Cast a scene" }).click();
  await page.locator("dialog[open] .scenes .primary").first().click();
  await expect(page.locator(".curves .rivals")).toContainText("Biggest rivals");
  const rivals = (await page.locator(".curves .rivals strong").innerText()).split(" and ");
  expect(rivals.filter((rival) => !names.some((name) => name.includes(rival)))).toEqual([]);
});

test("a pack of one's own runs, shows its pattern's matches as it is typed, and travels in a link", async ({
  page,
  browser,
}) => {
  await importStory(
    page,
    `format: 1
title: Goose Hollow
include:
  - town
  - actions:
      honk: {roles: [agent], rate: 0.5, text: <agent> was chased by a goose.}
calendar: {years: 5}
patterns:
  chased: {events: [{action: honk, roles: {agent: a}}]}
`,
  );
  await button(page, "chased").click();
  await expect(page.locator(".matches")).toContainText("chased by a goose");
  await page.getByRole("textbox", { name: "Retold as" }).fill("<a> ran.");
  await expect(page.locator(".matches")).toContainText(/\w ran\./);
  await expectAccessible(page);
  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await expect(other.locator(".life")).toContainText("chased by a goose");
});

test("a scene's stories lead to its lines", async ({ page }) => {
  await open(page, "stories/negotiation?seed=2");
  const find = page.locator(".finds > li").first();
  await find.waitFor();
  const before = await page.locator(".finds").innerText();
  await page.getByLabel("Seed", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/seed=3/);
  await expect(page.locator(".finds")).not.toHaveText(before, { useInnerText: true });
  await atStep(page, 150);
  await find.getByText("The events behind it").click();
  const line = await find.locator(".annals span").first().innerText();
  await find.locator(".annals a").first().click();
  await expect(page.locator(".line[aria-current]")).toContainText(line);
});

test("a town that is asked for on stage opens as a town", async ({ page }) => {
  await open(page, "play/town?seed=1");
  await expect(page.getByRole("link", { name: "Town", exact: true })).toHaveAttribute("aria-current", "page");
});

test("on a phone, a name in Stories leads to the person, who stays chosen", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await open(page, "town/town?seed=3");
  await page.getByRole("slider", { name: "Year" }).fill("360");
  await expect(page.locator("#step")).toHaveText("1869");
  await page.getByRole("link", { name: "Stories" }).click();
  await page.locator(".finds .prose a").first().click();
  await expect(page.locator(".life-head")).toBeInViewport({ ratio: 1 });

  await page.locator(".directory .listing", { hasText: "aged" }).first().click();
  await page.getByLabel("Choose for a scene").check();
  const name = await page.locator(".life-head h2").innerText();
  await page.getByRole("link", { name: "Stories" }).click();
  await page.getByRole("link", { name: "Town", exact: true }).click();
  await expect(page.locator(".troupe-bar")).toContainText(name);
});
