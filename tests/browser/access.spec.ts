import { expect } from "@playwright/test";
import {
  atStep,
  button,
  cli,
  downloaded,
  expectAccessible,
  newStory,
  open,
  pressOn,
  scrub,
  tabTo,
  test,
} from "./helpers";

const screens = { laptop: [1366, 768], tablet: [820, 1180], phone: [390, 844] };

for (const [screen, [width, height]] of Object.entries(screens)) {
  test(`axe finds nothing on a ${screen}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await open(page, "");
    await expectAccessible(page);
    await open(page, "simulate/negotiation?seed=42");
    await expectAccessible(page);
    await scrub(page, 12);
    await button(page, /^What if\?/)
      .first()
      .click();
    await button(page, "Go back").waitFor();
    await expectAccessible(page);
    await button(page, "Character").click();
    await expectAccessible(page);
    await button(page, "Share").click();
    await page.locator(".qr").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    for (const view of ["Relations", "Play"]) {
      await page.getByRole("link", { name: view }).click();
      await page.locator(`.${view.toLowerCase()}`).waitFor();
      await expectAccessible(page);
    }
  });
}

for (const [screen, [width, height]] of Object.entries(screens)) {
  test(`axe finds nothing in the editor on a ${screen}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await newStory(page);
    for (const part of ["Mabel", "sing", "Coverage", "Text"]) {
      await button(page, part).click();
      await page.locator(part === "Text" ? ".cm-editor" : part === "Coverage" ? ".tally" : "#name").waitFor();
      await expectAccessible(page);
    }
  });
}

test("everything works by keyboard", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=42");
  await pressOn(page, button(page, "Skip to the story controls"));
  await expect(button(page, "Run")).toBeFocused();
  await pressOn(page, button(page, "Step"));
  await atStep(page, 1);
  await pressOn(page, page.getByRole("slider", { name: "Step", exact: true }), "End");
  await atStep(page, 150);

  await pressOn(page, page.locator(".line[aria-current]"), "ArrowUp");
  await atStep(page, 149);
  await expect(page.locator(".line[aria-current]")).toBeFocused();
  await pressOn(page, button(page, /^What if\?/).first());
  await pressOn(page, button(page, "Keep this one"));
  await expect(page.locator("#detail")).toContainText("You chose this");

  await pressOn(page, page.locator(".cast").getByRole("button", { name: /Osric/ }));
  await expect(page.locator("#detail")).toContainText("How it seems to Osric");
  await pressOn(page, page.getByRole("slider", { name: "Friction" }), "ArrowRight");
  await expect(page.locator(".dials")).toContainText("0.06");

  await pressOn(page, page.locator(".menu summary"));
  expect(await downloaded(page, () => pressOn(page, button(page, /CSV/)))).toContain("conflict.Osric");

  await pressOn(page, page.getByRole("link", { name: "Relations" }));
  await tabTo(page, button(page, /^Ophelia to Feldspar/));
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Robinia and Feldspar" })).toBeVisible();
});

// A window of 683 by 384 is a laptop's at 200% zoom.
const trying = { "at 200% zoom, in the dark": [683, 384, "dark"], "on a small phone": [360, 640, "light"] } as const;
const views = [
  "play/interview",
  "backstage/interview",
  "play/inn",
  "backstage/inn",
  "lesson/break-time",
  "stories/dinner",
  "relations/dinner",
  "simulate/dinner",
  "town/town",
  "lab/dinner",
];

for (const [how, [width, height, colorScheme]] of Object.entries(trying)) {
  test(`every view holds up ${how}`, async ({ page }) => {
    test.setTimeout(180_000);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    for (const view of views) {
      await open(page, `${view}?seed=1`);
      await expect(page).toHaveTitle(new RegExp(`${view.split("/")[0]} · Unscripted`, "i"));
      await page.locator("main .card").first().waitFor();
      if (!/^(lab|stories)/.test(view)) await page.locator(".scrubber input").first().fill("24");
      await expectAccessible(page);
    }
    await newStory(page);
    await expectAccessible(page);
  });
}

test("a chart has a table as its alternative", async ({ page }) => {
  await open(page, "simulate/dinner?seed=3");
  await scrub(page, 5);
  await pressOn(page, button(page, "Table"));
  const conflict = cli("run", "dinner", "--seed", "3", "--steps", "5", "--measure", "conflict.Ruth")
    .trim()
    .split(",")
    .at(-1);
  await expect(page.getByRole("dialog").getByRole("row").last().getByRole("cell").first()).toHaveText(
    String(Number(Number(conflict).toFixed(3))),
  );
});
