import { expect } from "@playwright/test";
import {
  atStep,
  button,
  currentStep,
  expectAccessible,
  exported,
  newStory,
  open,
  pressOn,
  scrub,
  test,
  toNextTurn,
} from "./helpers";

test("The Interview is played to an ending, which its link replays", async ({ page, browser }) => {
  test.setTimeout(240_000);
  await open(page, "play/interview?seed=3");
  await toNextTurn(page);
  await expectAccessible(page);
  const [moves, first] = [page.locator(".moves button:not(.pass)"), await currentStep(page)];
  await pressOn(page, moves.last());
  await atStep(page, first + 1);
  await button(page, "Undo").click();
  await atStep(page, first);
  while (await moves.first().isVisible()) {
    expect([3, 4, 5]).toContain(await moves.count());
    const step = await currentStep(page);
    await moves.first().click();
    await expect.poll(() => currentStep(page)).toBeGreaterThan(step);
    await toNextTurn(page);
  }
  await expect(page.locator(".lived svg")).toHaveAccessibleName(/Lived \(off by (0|1)\./);
  await expectAccessible(page);
  const story = await exported(page, /Story/);
  await button(page, "Share a replay").click();
  const replay = await (await browser.newContext()).newPage();
  await replay.goto(await page.getByRole("dialog").getByLabel("Link", { exact: true }).inputValue());
  await replay.locator(".stage").waitFor();
  await atStep(replay, 0);
  await toNextTurn(replay);
  await expect(replay.locator(".ending > h2")).toHaveText((await page.locator(".ending > h2").textContent()) ?? "");
  expect(await exported(replay, /Story/)).toBe(story);
});

test("the paper's tables are backstage", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: /worked example/ }).click();
  await page.locator(".steering").waitFor();
  await scrub(page, 1);
  const offers = page.getByRole("table", { name: "What each actor offers" });
  await expect(offers.getByRole("row", { name: /shortlisted/ })).toHaveCount(2);
  await expect(offers.locator(".taken")).toContainText(/teamwork.*distress \+3\.00/i);
  await expect(page.locator(".ranking tbody tr")).toHaveCount(3);
  await expectAccessible(page);
});

test("an arc is redrawn by pointer and keyboard, and tried under each director and many seeds", async ({ page }) => {
  await open(page, "backstage/interview?seed=1");
  const point = page.getByRole("button", { name: /^Point 4/ });
  await expect(point).toHaveAccessibleName("Point 4: level 4 at step 34");
  await pressOn(page, point, "ArrowLeft");
  await expect(point).toHaveAccessibleName("Point 4: level 4 at step 33");
  await point.dragTo(page.getByRole("button", { name: /^Point 3/ }));
  await expect(point).toHaveAccessibleName(/level (0|−?0\.1) at step 19/);
  expect(await exported(page, /Scenario file/)).toMatch(/\[19, -?0(\.1)?\]/);
  await page.getByLabel("Pick a shape").selectOption("False dawn");
  await expect(page.locator(".handle")).toHaveCount(5);
  await button(page, "Compare directors").click();
  await expect(page.locator(".arc svg")).toHaveAccessibleName(
    /No director \(off by [2-9].*Drama manager \(off by [01]/,
  );
  const compared = (await page.locator(".arc svg").getAttribute("aria-label")) ?? "";
  await page.getByLabel("Pick a shape").selectOption("Slow burn");
  await expect(page.locator(".arc svg")).toHaveAccessibleName(/off by/);
  await expect(page.locator(".arc svg")).not.toHaveAccessibleName(compared);
  await button(page, "100 runs").click();
  await expect(page.locator(".arc svg")).toHaveAccessibleName(/80% of 100 runs/, { timeout: 60_000 });
  await expectAccessible(page);
});

test("a delegate is taken over, and given an arc", async ({ page }) => {
  await open(page, "play/negotiation?seed=1");
  await page.getByLabel("Your part").selectOption("Play as Ophelia");
  await toNextTurn(page);
  await page.getByLabel("Which moves to show").selectOption("Involving Osric");
  await page.locator(".moves button").first().click();
  await expect(page.locator(".caption .now")).toContainText("Ophelia");
  await page.getByRole("link", { name: "Backstage" }).click();
  await page.getByLabel("Pick a shape").selectOption("Slow burn");
  await page.getByLabel("Director", { exact: true }).selectOption("Drama manager");
  await expect(page.locator(".steering h2").first()).toContainText("conflict");
  await scrub(page, 1);
  await expect(page.locator(".ranking .taken")).toBeVisible();
  await expect(page.locator(".changes")).toContainText("text has been changed");
  await button(page, "Make my own copy").click();
  await expect(page.locator(".saved")).toHaveText("Saved");
  await page.getByRole("link", { name: "Backstage" }).click();
  await expect(page.getByLabel("Director", { exact: true })).toHaveValue("ddm");
});

test("a story of one's own gets an arc to start from, and still replays in Edit", async ({ page }) => {
  await newStory(page);
  await page.getByRole("link", { name: "Backstage" }).click();
  await page.getByLabel("The player’s character").selectOption({ index: 1 });
  await expect(page.locator(".handle")).toHaveCount(5);
  await page.getByRole("link", { name: "Edit", exact: true }).click();
  await expect(page.locator(".feedback")).toContainText("as far as your next move");
  await button(page, /^Let \w+ choose/).click();
  await expect(page.locator(".replay li").nth(8)).toBeAttached();
});
