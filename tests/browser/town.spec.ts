import { expect, type Page } from "@playwright/test";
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

/** Opens seed 3 at the end of 1878, and takes over someone of thirty or so. Gives their name. */
async function playSomeone(page: Page): Promise<string> {
  await open(page, "town/town?seed=3");
  await page.getByRole("slider", { name: "Year" }).fill("480");
  await expect(page.locator("#step")).toHaveText("1879");
  await page
    .locator(".directory .listing", { hasText: /aged 3\d/ })
    .first()
    .click();
  const name = await page.locator("#detail .life-head h2").innerText();
  await button(page, "Play this life").click();
  await page.locator(".asked button").first().waitFor();
  return name;
}

test("a lie that is told on a visit is believed ten years on by someone who was not there", async ({ page }) => {
  const liar = await playSomeone(page);
  await page.locator(".living h2 a").click();
  const invitation = page.locator(".invitations li", { hasText: `Supper with ${liar}` });
  const guests = (await invitation.locator(".help").innerText()).split(", ");
  await invitation.getByRole("button").click();
  await expect(page.locator(".scene")).toHaveText(`Supper with ${liar}, 1879`);
  await page.getByLabel("Pace").selectOption({ index: 3 });
  const [thief, victim, dupe] = guests.filter((guest) => guest !== liar);
  const given = (name: string) => new RegExp(`^${name.split(" ")[0]}`);
  const makeUp = button(page, "Make one up…");
  await expect(async () => {
    if (await button(page, "Say nothing").last().isVisible()) await page.locator(".moves .pass").click();
    await expect(makeUp).toBeVisible({ timeout: 1000 });
  }).toPass();
  await makeUp.click();
  await page.getByLabel("Did what").selectOption("stole money from someone");
  await page
    .locator(".makings select")
    .first()
    .selectOption({ index: guests.indexOf(thief) });
  await page.getByLabel("To whom").selectOption({ index: guests.indexOf(victim) });
  await page
    .locator(".listeners")
    .getByRole("button", { name: given(dupe) })
    .click();
  await button(page, /^Lie to .* stole money from/).click();
  await expect(page.locator(".bubble.lie")).toBeVisible();
  await page.reload();
  await expectAccessible(page);
  await button(page, "End the visit").click();
  await button(page, "Stop playing").click();
  await expect(page.locator(".living")).toBeHidden();

  const year = page.getByRole("slider", { name: "Year" });
  await year.fill(String(Number(await year.inputValue()) + 120));
  await expect(page.locator("#step")).toHaveText("1889");
  await page.getByRole("searchbox").fill(thief);
  await page.locator(".directory .listing", { hasText: thief }).click();
  await page.locator(".said .listing", { hasText: `False${thief} stole money from ${victim}` }).click();
  await expect(page.locator(".lot.believing").first()).toBeVisible();
  const believers = await page.locator(".believers button").allInnerTexts();
  const outsider = believers.findLast((name) => !guests.includes(name)) ?? "nobody";
  await page.locator(".believers").getByRole("button", { name: outsider }).click();
  await expect(page.locator("#detail h3").first()).toHaveText(`How it reached ${outsider}`);
  await expect(page.locator(".way li")).toContainText([`${liar} has put the extra leaf`, "stole money", outsider]);
  await expectAccessible(page);
});

test("on a phone a newcomer's life is played, shared, and handed on to an heir", async ({ page, browser }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await importStory(
    page,
    `format: 1
title: Short Lives
include: town-2
world: {size: {start: 60}}
actions: {death: {rate: "if(since(arrive_alone, agent) > 4 and happened(arrive_alone, agent), 12, 0)"}}
`,
  );
  await page.getByRole("link", { name: "Town", exact: true }).click();
  await page.getByRole("slider", { name: "Year" }).fill("120");
  await button(page, "Arrive as a newcomer").click();
  await expect(page.locator(".asked button").first()).toBeInViewport();
  const name = await page.locator(".living h2").innerText();
  await expectAccessible(page);
  await expect(async () => {
    const heirs = page.locator(".obituary");
    if (!(await heirs.isVisible())) await button(page, /^(Let time pass|Yes)$/).click({ timeout: 1000 });
    await expect(heirs).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0] });
  await expect(page.locator("#heard")).toContainText(new RegExp(`${name} (died|drowned|fell|was)`));
  const heir = (
    await button(page, /^Go on as/)
      .first()
      .innerText()
  ).replace("Go on as ", "");
  await button(page, `Go on as ${heir}`).click();
  await expect(page.locator(".living h2")).toHaveText(heir);
  await page.locator(".asked button").first().waitFor();

  const heard = await page.locator("#heard").innerText();
  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await expect(other.locator("#heard")).toHaveText(heard, { useInnerText: true });
});

test("Relations draws a town round one person, and moves to whoever is chosen", async ({ page }) => {
  const name = await playSomeone(page);
  await page.getByRole("link", { name: "Relations", exact: true }).click();
  await expect(page.locator(".node[aria-pressed=true]")).toHaveText(name);
  await expectAccessible(page);
  const friend = await page.locator(".node[aria-pressed=false]").first().innerText();
  await button(page, friend).click();
  await expect(page.locator(".node[aria-pressed=true]")).toHaveText(friend);
  await page.getByRole("link", { name: "Life story" }).click();
  await expect(page.locator("#detail h2")).toHaveText(friend);
});
