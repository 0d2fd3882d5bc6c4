// What people stored with the release opens whole. `tests/released/README.md` describes the samples.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { button, downloaded, exported, test } from "./helpers";

interface Sample {
  name: string;
  address: string;
  storage?: Record<string, string>;
  /** What the released page showed: the step, text on the page, values in its boxes, and its export of the story. */
  step?: string;
  texts?: string[];
  values?: Record<string, string>;
  story?: string;
}

const released: { samples: Sample[]; backup: string; library: Record<string, string> } = JSON.parse(
  readFileSync("tests/released/browser.json", "utf8"),
);

for (const { name, address, storage = {}, step, texts = [], values = {}, story } of released.samples) {
  test(`from the release, ${name} opens as it did`, async ({ page }) => {
    await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
    await page.goto(address);
    if (step) await expect(page.locator("#step")).toHaveText(step);
    for (const text of texts) await expect(page.locator("body")).toContainText(text);
    for (const [label, value] of Object.entries(values)) {
      await expect(page.getByLabel(label, { exact: true }).first()).toHaveValue(value);
    }
    if (story) expect(await exported(page, /Story, as/)).toBe(story);
    await expect(page.locator("body")).not.toContainText(/differently|cannot/);
  });
}

test("from the release, a backup brings back each story", async ({ page }) => {
  await page.goto("");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(released.backup) };
  await page.locator("input[type=file]").setInputFiles(file);
  for (const [title, text] of Object.entries(released.library)) {
    expect(await downloaded(page, () => button(page, `Download ${title}`).click())).toBe(text);
  }
});
