import { expect, type Page } from "@playwright/test";
import { button, test } from "./helpers";

/** Goes as far as the story allows, again and again, and takes the first choice wherever it waits for one. */
async function playOut(page: Page): Promise<void> {
  const slider = page.locator(".scrubber").getByRole("slider");
  const choice = page.locator(".talk .buttons button:visible:enabled").first();
  const [ending, step] = [page.locator(".ending"), page.locator("#step")];
  await page.locator("main .card").first().waitFor();
  // A town runs for its years, and a story without an ending for a length that can be typed.
  if (await page.locator(".town, .scrubber .length").count()) {
    const last = Number(await slider.getAttribute("max"));
    expect(last).toBeGreaterThan(50);
    await slider.fill(String(last));
    const reached = (await slider.getAttribute("aria-valuetext"))?.match(/\d[\d,]*/)?.[0];
    await expect(step).toHaveText(reached ?? "the last step", { timeout: 60_000 });
    return;
  }
  // An explorer is shown a whole turn at once, after its steps have gone by.
  const progress = (await page.locator(".explore").count()) ? page.locator(".bearings h2").first() : step;
  while (!(await ending.isVisible())) {
    if (!(await choice.isVisible())) await slider.fill((await slider.getAttribute("max")) ?? "");
    await expect(choice.or(ending).or(page.locator(".notice")).first()).toBeVisible();
    expect(await page.locator(".notice").allInnerTexts()).toEqual([]);
    if (await ending.isVisible()) break;
    const before = (await progress.textContent()) ?? "";
    await choice.dispatchEvent("click");
    await expect(progress).not.toHaveText(before);
  }
  await expect(ending.getByRole("heading").first()).toBeVisible();
}

test("every story on Home plays to its end", async ({ page }) => {
  test.setTimeout(300_000);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("");
  const addresses = await page
    .locator(".cover a.primary")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")?.replace("seed=any", "seed=1") ?? ""));
  expect(addresses.length).toBeGreaterThanOrEqual(9);
  for (const address of addresses) {
    await test.step(address, async () => {
      await page.goto("about:blank");
      await page.goto(address);
      await playOut(page);
      await expect(page.locator(".notice")).toHaveText([]);
    });
  }
});

for (const [width, height] of [
  [1366, 768],
  [375, 667],
]) {
  test(`at ${width} px, Home shows everyone's first step without scrolling`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("");
    for (const [door, there] of [
      ["Play a story", page.getByRole("heading", { name: "The Green Room", level: 1 })],
      ["Teach a lesson", page.getByRole("link", { name: "Teacher", exact: true })],
      ["Test a model", button(page, "Run the experiment")],
    ] as const) {
      const card = page.locator(".shell #doors li", { hasText: door });
      await expect(card).toBeInViewport({ ratio: 1 });
      await card.click();
      await expect(there).toBeVisible();
      await page.goBack();
    }
    await expect(button(page, "Write your own")).toBeInViewport({ ratio: 1 });
    await button(page, "Write your own").click();
    await expect(page.getByRole("dialog", { name: "Write your own" })).toBeVisible();
  });
}

test("a story's bar has only the views that help with it, and the one that is open", async ({ page }) => {
  const tabs = page.getByRole("navigation", { name: "Views" }).getByRole("link");
  for (const [route, names] of [
    ["play/dinner", "Play Simulate Relations Stories Ask Edit Lab"],
    ["backstage/dinner", "Play Simulate Relations Backstage Stories Ask Edit Lab"],
    ["simulate/break-time", "Play Simulate Relations Stories Ask Edit Teacher"],
    ["relations/green-room", "Play Simulate People Backstage Stories Ask Edit Lab"],
  ]) {
    await page.goto(`#/${route}`);
    await expect(tabs).toHaveText(names.split(" "));
  }
  await page.getByRole("navigation", { name: "People" }).getByRole("link", { name: "Who knows what" }).click();
  await expect(page).toHaveURL(/who-knows/);
  await expect(tabs.filter({ hasText: "People" })).toHaveAttribute("aria-current", "page");
});
