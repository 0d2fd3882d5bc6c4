import { expect, type Page } from "@playwright/test";
import { atStep, button, cli, downloaded, expectAccessible, exported, open, sharedLink, test } from "./helpers";

const sorted = (csv: string) => csv.trim().split("\n").sort();

async function run(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, typed] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(typed);
  await button(page, "Run the experiment").click();
}

async function opened(page: Page, condition: string): Promise<Page> {
  const [other] = await Promise.all([page.context().waitForEvent("page"), button(page, condition).click()]);
  return other;
}

const visit = (page: Page, view: string) => page.getByRole("link", { name: view, exact: true }).click();

test("one click repeats Figure 2, with the command line's numbers", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "What keeps conflict alive?" }).click();
  await expect(page.locator("#progress")).toContainText("Finished 600 runs", { timeout: 80_000 });
  await expect(page.locator(".verdict")).toContainText("conflict is 0.258 under FD");
  expect(sorted(await downloaded(page, () => button(page, "Download CSV").click()))).toEqual(
    sorted(cli("sweep", "forces-figure-2")),
  );
  expect(await downloaded(page, () => button(page, "Download figure").click())).toMatch(/^<svg.*random · FD-IF/s);
  for (const figure of ["Heat map", "Distribution"]) {
    await button(page, figure).click();
    await expectAccessible(page);
  }
});

test("the Lab's command makes the same runs again", async ({ page }) => {
  await open(page, "lab/dinner");
  await run(page, { "Vary this setting": "turns", "over these values": "random, round_robin", "Last seed": "3" });
  await expect(page.locator("#progress")).toContainText("Finished 6 runs");
  const [program, ...words] = (await page.locator(".command code").innerText()).split(" ");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download experiment").click()]);
  expect([program, ...words]).toEqual(["unscripted", "sweep", "dinner-2", "--experiment", file.suggestedFilename()]);
  const rows = await downloaded(page, () => button(page, "Download CSV").click());
  expect(sorted(cli(...words.slice(0, -1), await file.path()))).toEqual(sorted(rows));
});

test("a click on a panel or a cell opens its run", async ({ page, context }) => {
  await open(page, "lab/forces-figure-2");
  await run(page, { "Last seed": "1" });
  await expect(page.locator("#progress")).toContainText("Finished");
  await button(page, "Table").click();
  await expect(page.getByRole("columnheader", { name: "random · FD: conflict" })).toBeVisible();
  await page.keyboard.press("Escape");
  for (const figure of ["Curves", "Heat map"]) {
    await button(page, figure).click();
    const [other] = await Promise.all([context.waitForEvent("page"), page.locator("[data-pick='3']").click()]);
    await atStep(other, 300);
    expect(await exported(other, /SVG/)).toContain("forces.choice=greedy");
    await other.close();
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
  const last = (await downloaded(page, () => button(page, "Download CSV").click())).trim().split("\n").at(-1);
  expect(await downloaded(page, () => button(page, "Download figure").click())).toContain(
    `seeds 1 to ${last?.split(",")[0]},`,
  );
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

test("an experiment goes on behind another view, and a new one leaves a way back to it", async ({ page }) => {
  await open(page, "lab/dinner");
  await run(page, { "Last seed": "90000" });
  await expect(page.locator("#progress")).toContainText("s left");
  await visit(page, "Relations");
  await visit(page, "Lab");
  await expect(page.locator("#progress")).toContainText("s left");
  await button(page, "Stop").click();
  await expect(page.locator("#progress")).toContainText(/Stopped after [1-9]/);
  const rows = () => downloaded(page, () => button(page, "Download CSV").click());
  const first = await rows();

  await run(page, { "Last seed": "2" });
  await expect(page.locator("#progress")).toContainText("Finished 2 runs");
  await page.goto("#/lab/negotiation");
  await expect(page.locator(".report")).toContainText("Choose what to vary");
  await page.goto("#/lab/dinner");
  await expect(page.locator("#source")).toContainText("seeds 1 to 2");
  await page.getByLabel("Results to show").selectOption("1");
  expect(await rows()).toBe(first);
  await button(page, "Set this one up again").click();
  await expect(page.getByLabel("Last seed")).toHaveValue("90000");
  await expectAccessible(page);
});

test("a run that is opened from the Lab is whole, and its reports name its settings", async ({ page }) => {
  await open(page, "lab/negotiation");
  await run(page, { "Vary this setting": "forces.choice", "over these values": "greedy", "Last seed": "2" });
  await expect(page.locator("#progress")).toContainText("Finished");
  const other = await opened(page, "greedy");
  await atStep(other, 150);
  expect(await exported(other, /SVG/)).toContain("Settings: forces.choice=greedy.");
  expect((await exported(other, /CSV/)).split("\n")[1]).toMatch(/,forces.choice=greedy$/);
  await visit(other, "Lab");
  await run(other, { "Last seed": "2" });
  await expect(other.locator("#progress")).toContainText("Finished");
  await expect(other.locator(".report tbody th")).toHaveText("forces.choice=greedy");
  expect(sorted(await downloaded(other, () => button(other, "Download CSV").click()))).toEqual(
    sorted(cli("sweep", "negotiation", "--seeds", "1..2", "--set", "forces.choice=greedy")),
  );
});

test("the Lab says what it would take instead", async ({ page }) => {
  await open(page, "lab/dinner");
  const alert = page.locator(".setup [role=alert]");
  await run(page, { "Settings for every run": "forces.choice=best" });
  await expect(alert).toContainText("`greedy`");
  await run(page, { "Settings for every run": "greedy" });
  await expect(alert).toContainText("It cannot run: a setting is PATH=VALUE");
  for (const typed of ["1,5", "1 50", "1000,000"]) {
    await run(page, { "Settings for every run": "", Steps: typed });
    await expect(alert).toContainText(`“${typed}” is not a whole number`);
  }
  await run(page, { Steps: "1,000", "Last seed": "1" });
  await expect(page.locator("#source")).toContainText("At most 1,000 steps");
});
