import { expect } from "@playwright/test";
import { button, expectAccessible, move, open, SOLUTION, test } from "./helpers";

test("the mystery is solved, from only what the ghost perceives", async ({ page }) => {
  await open(page, "play/inn?seed=0");
  await expect(page.locator(".map .room")).toHaveText([/Number Four/, /Upstairs passage/]);
  await expect(page.locator(".tag:not(.off)")).toHaveText(["Ghost"]);
  await expectAccessible(page);
  for (const label of SOLUTION) {
    if (label === "Appear to Dr Crane") await expect(page.locator(".explore")).not.toContainText("killed you");
    await move(page, label);
  }
  await expect(page.locator(".notebook")).toContainText("Dr Crane killed you");
  await expect(page.locator(".ending > h2")).toContainText("At rest");
  await button(page, "See the strings").click();
  await expect(page.getByRole("dialog")).toContainText("left you alone");
});

test("a ghost who destroys a clue and lingers is steered, which Backstage shows", async ({ page }) => {
  await open(page, "play/inn?seed=0");
  await page.getByLabel("Sound").check();
  await move(page, "Destroy the brandy glass");
  await page
    .locator(".map")
    .getByRole("button", { name: /Upstairs passage/ })
    .click();
  await expect(page.locator(".scene")).toContainText("Upstairs passage");
  for (let turn = 0; turn < 16; turn++) await move(page, "Wait");
  await expect(page.locator(".log .cue").first()).toHaveText("sound");
  await page.getByRole("link", { name: "Backstage" }).click();
  await expect(page.locator("ol.strings")).toContainText("had become impossible");
  await expect(page.locator(".plot li")).toHaveCount(16);
  await expectAccessible(page);
});

test("the forms change a plot", async ({ page }) => {
  await open(page, "edit/inn?seed=0");
  await button(page, "Make my own copy").click();
  await button(page, "Undo").waitFor();
  for (const part of ["hall", "ledger", "chime", "poisoned"]) {
    await page.locator(".outline").getByRole("button", { name: part, exact: true }).first().click();
    await expectAccessible(page);
  }
  await page.getByRole("checkbox", { name: "forged", exact: true }).check();
  await page.locator(".outline").getByRole("button", { name: "overheard", exact: true }).click();
  await page.getByRole("checkbox", { name: "poisoned", exact: true }).check();
  await expect(page.locator(".problems")).toContainText(/poisoned.*(cycle|after)|(cycle|circle).*poisoned/);
});
