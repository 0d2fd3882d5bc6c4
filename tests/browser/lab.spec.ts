import { expect } from "@playwright/test";
import { button, cli, downloaded, expectAccessible, open, sharedLink, test } from "./helpers";

const sorted = (csv: string) => csv.trim().split("\n").sort();

test("one click repeats Figure 2, with the command line's numbers", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "What keeps conflict alive?" }).click();
  await expect(page.locator("#progress")).toContainText("Finished 600 runs", { timeout: 80_000 });
  await expect(page.locator(".verdict")).toContainText("conflict is 0.258 under FD");
  expect(sorted(await downloaded(page, () => button(page, "Download CSV").click()))).toEqual(
    sorted(cli("sweep", "forces-figure-2")),
  );
  expect(await downloaded(page, () => button(page, "Download figure").click())).toMatch(/^<svg.*random · FD-IF/);
  for (const figure of ["Heat map", "Distribution"]) {
    await button(page, figure).click();
    await expectAccessible(page);
  }
});

test("every preset runs, and says what it finds", async ({ page }) => {
  test.setTimeout(400_000);
  await open(page, "lab/dinner");
  for (const preset of await page
    .locator(".presets a")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")))) {
    await page.goto("");
    await page.goto(preset ?? "");
    await page.getByLabel("Last seed").fill("2");
    await button(page, "Run the experiment").click();
    await expect(page.locator("#progress")).toContainText("Finished", { timeout: 120_000 });
    await expect(page.locator(".verdict .prose").last()).toContainText(/\d/);
    await expect(page.locator(".numbers .fault")).toHaveCount(0);
  }
});

test("an experiment of one's own is stopped, shared, and opens a run", async ({ page, context }) => {
  await open(page, "lab/dinner");
  await page.getByLabel("Vary this setting").fill("forces.fiction");
  await page.getByLabel("over these values").fill("0.1, 7");
  await button(page, "Run the experiment").click();
  await expect(page.locator(".setup [role=alert]")).toContainText("fiction");
  await page.getByLabel("Vary this setting").fill("forces.friction");
  await page.getByLabel("Last seed").fill("90000");
  await button(page, "Run the experiment").click();
  await expect(page.locator("#progress")).toContainText("s left");
  await button(page, "Stop").click();
  await expect(page.locator("#progress")).toContainText(/Stopped after [1-9]/);
  await expect(page.getByRole("row", { name: /friction 7/ })).toContainText(/failed: .*0 to 1/);

  const [run] = await Promise.all([
    context.waitForEvent("page"),
    page.locator("[data-pick='4'] circle").dispatchEvent("click"),
  ]);
  await expect(run.getByLabel("Seed")).toHaveValue("3");
  await expect(run.getByRole("slider", { name: "Friction" })).toHaveValue("0.1");

  const other = await context.newPage();
  await other.goto(await sharedLink(page));
  await expect(other.getByLabel("over these values")).toHaveValue("0.1, 7");
});
