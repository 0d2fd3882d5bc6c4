import { inflateRawSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { button, cli, expectAccessible, open, pressOn, scrub, sharedLink, test } from "./helpers";

async function toFirstTalk(page: Page, view: string): Promise<void> {
  await open(page, `${view}/break-time?seed=2`);
  await page.getByRole("slider", { name: "Step", exact: true }).fill("100");
  await page.locator(".talk").waitFor();
}

const hands = {
  touch: (page: Page, name: string) => button(page, name).tap(),
  keyboard: (page: Page, name: string) => pressOn(page, button(page, name)),
};

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 }, reducedMotion: "reduce" });

  for (const [hand, press] of Object.entries(hands)) {
    test(`a whole lesson is played by ${hand}`, async ({ page }) => {
      test.setTimeout(240_000);
      const story = cli("run", "new-kid", "--seed", "1", "--set", "player.policy=tell_adult").trim().split("\n");
      await open(page, "play/new-kid?seed=1");
      await page.getByLabel("Pace").selectOption("Hurried");
      await press(page, "Play");
      for (;;) {
        await page.locator(".talk, .ending").waitFor({ timeout: 90_000 });
        await expect(button(page, "Need help?")).toBeInViewport();
        if (await page.locator(".ending").isVisible()) break;
        const step = await page.locator("#step").innerText();
        await press(page, (await button(page, "Tell a grown-up").isVisible()) ? "Tell a grown-up" : "I don’t know");
        await expect(page.locator("#step")).not.toHaveText(step);
      }
      await expect(page.locator("[aria-live] .ending")).toContainText(story.at(-1) ?? "");
    });
  }
});

test("typed advice is understood, and its words reach neither the screen, storage nor a link", async ({
  page,
  baseURL,
}) => {
  await toFirstTalk(page, "play");
  await expectAccessible(page);
  const typed = page.getByLabel("Type your advice…");
  await typed.fill("zanzibar");
  await typed.press("Enter");
  await expect(page.locator(".talk [role=status]")).not.toBeEmpty();
  await typed.fill("dont hit him, tel the techer zanzibar");
  await typed.press("Enter");
  await expect(page.locator(".caption")).toContainText("grown-up");
  const link = await sharedLink(page);
  const packed = inflateRawSync(Buffer.from(link.split("#")[1].split(".")[2], "base64url")).toString();
  expect([packed.includes("tell_adult"), link.startsWith(`${baseURL}`)]).toEqual([true, true]);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.body.innerHTML]));
  expect(packed + kept).not.toContain("zanzibar");
});

test("Simulate shows a mind from inside, and the guide lists the lines", async ({ page }) => {
  await toFirstTalk(page, "simulate");
  await scrub(page, 5);
  await page.locator(".cast").getByRole("button", { name: /Jo/ }).click();
  await expect(page.locator("#detail")).toContainText("Feelings · mood −");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Guide" }).click();
  await expect(page.locator(".script")).toContainText("Cabbage Head");
});
