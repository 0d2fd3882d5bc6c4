import { expect } from "@playwright/test";
import { atStep, button, importStory, scrub, tab, test } from "./helpers";

const WAITER = `format: 1
title: The Bell
turns: round_robin
archetypes: { waiter: { mind: resident, name: Gus } }
characters:
  Jo:
    mind: affect
    reactions: [{ action: spill, desirability: -6, praiseworthiness: -6 }]
    tendencies: [{ action: scold, emotion: anger }]
actions:
  ring: { roles: [agent, help], urge: 1, once: true, cast: { help: { new: waiter } }, text: <agent> rings for <help>. }
  spill: { roles: help, after: ring, delay: 1, text: <help> spills the soup. }
  scold: { roles: [agent, other], text: <agent> scolds <other>. }
`;

test("someone whom a story makes joins the cast, and is named in the reasons and drawn on the stage", async ({
  page,
}) => {
  await importStory(page, WAITER);
  await tab(page, "Simulate").click();
  await atStep(page, 1);
  await scrub(page, 3);
  await expect(page.locator(".story li")).toContainText([
    "Jo rings for Gus.",
    "Gus spills the soup.",
    "Jo scolds Gus.",
  ]);
  await expect(page.locator("#detail")).toContainText("because Gus chose “Spill”");
  await page.reload();
  await atStep(page, 3);
  await expect(page.locator(".cast")).toContainText("Gus");
  await tab(page, "Relations").click();
  await expect(page.locator("main")).toContainText("Gus");
  await tab(page, "Play").click();
  await expect(page.locator(".stage")).toContainText("Gus");
});

test("a town runs with a character who feels and a player who is waited for", async ({ page }) => {
  const town = WAITER.replace("round_robin", "calendar\ncalendar: { years: 2 }")
    .replace("characters:", "characters:\n  Pat: { mind: player }")
    .replace("delay: 1, ", "");
  await importStory(page, town);
  await tab(page, "Town").click();
  await expect(async () => {
    await button(page, "Let time pass").click({ timeout: 2000 });
    await expect(page.locator("#detail")).toContainText("Jo scolds Gus.", { timeout: 500 });
  }).toPass({ intervals: [0] });
});
