import { expect } from "@playwright/test";
import { atStep, button, cli, currentStep, exported, open, runFlatOut, scrub, test } from "./helpers";

test("one click on Home starts a story", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Watch The Negotiation" }).click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(2);
  await button(page, "Pause").click();
  const seed = await page.getByLabel("Seed").inputValue();
  await expect(page.locator(".line").first()).toContainText(cli("run", "negotiation", "--seed", seed).split("\n")[0]);
});

test("the page tells the same 1,000 steps as the command line, also after a rewind", async ({ page }) => {
  const options = ["run", "negotiation", "--seed", "18446744073709551615", "--steps", "1000"];
  await open(page, `simulate/negotiation?seed=${options[3]}`);
  await runFlatOut(page, 1000);
  await atStep(page, 1000);
  expect(await exported(page, /Story, as/)).toBe(cli(...options));
  expect(await exported(page, /CSV/)).toBe(`\ufeff${cli(...options, "--format", "csv")}`);
  await page.getByLabel("Whole run").check();
  await expect(page.locator(".chart svg")).toHaveAttribute("aria-label", /from step 0 to/);
  await button(page, "Table").click();
  const steps = page.locator("dialog[open] tbody th");
  await expect(steps.first()).toHaveText("0 to 1");
  await expect(steps.last()).toHaveText("1000");
  await page.keyboard.press("Escape");

  // Moving a dial and putting it back forgets the later steps, so that they really are told again.
  await scrub(page, 377);
  await page.getByRole("slider", { name: "Friction" }).fill("0.5");
  await page.getByRole("slider", { name: "Friction" }).fill("0.05");
  await expect(page.locator(".line.ahead")).toHaveCount(0);
  await button(page, "Run").click();
  await atStep(page, 1000);
  expect(await exported(page, /Story, as/)).toBe(cli(...options));
});

test("a live setting takes effect from the next step", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=5");
  await page.getByRole("slider", { name: "Witness scale" }).fill("0");
  await scrub(page, 60);
  expect(await exported(page, /Story, as/)).toBe(
    cli("run", "negotiation", "--seed", "5", "--steps", "60", "--set", "forces.witness=0"),
  );
});

test("a line, a point on a curve or a character is selected everywhere", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=42");
  await scrub(page, 150);
  const events = cli("run", "negotiation", "--seed", "42", "--format", "jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const event = events.findLast((event) => event.step <= 147);
  await page.locator(".line", { hasText: event.text }).click();
  await atStep(page, event.step);
  await expect(page.locator(".cast [aria-pressed=true]")).toContainText(event.roles.agent);
  await expect(page.locator("#detail")).toContainText(`What ${event.roles.agent} weighed`);

  await page.locator(".chart").click({ position: { x: 330, y: 100 } });
  await expect.poll(() => currentStep(page)).toBeLessThan(90);
  const step = await currentStep(page);
  expect(step).toBeGreaterThan(60);
  await expect(page.locator(".line[aria-current] .number")).toHaveText(String(step));
  await expect(page.locator(".line[aria-current]")).toBeInViewport();

  await page
    .locator(".cast")
    .getByRole("button", { name: /Garnet/ })
    .click();
  await expect(page.locator("#detail")).toContainText("How it seems to Garnet");
  await button(page, "One").click();
  const chart = await exported(page, /SVG/);
  expect([chart.includes("Garnet"), chart.includes("Osric")]).toEqual([true, false]);
});

test("why leads to the earlier events, and what if draws both futures", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=42");
  await scrub(page, 118);
  const line = page.locator(".line[aria-current] .prose");
  const told = await line.innerText();
  await button(page, /^What if\?/)
    .first()
    .click();
  await expect(page.locator(".line[aria-current] .before")).toContainText(told);
  await expect(line).not.toHaveText(told);
  expect(await exported(page, /SVG/)).toContain(", before");
  await button(page, "Go back").click();
  await expect(line).toHaveText(told);

  await page.locator(".further summary").click();
  await page.locator(".reason a").first().click();
  await expect.poll(() => currentStep(page)).toBeLessThan(118);
});

test("faces follow the state", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=42");
  const faces = () =>
    page
      .locator(".cast ul")
      .evaluate((list) => [...list.querySelectorAll(".portrait svg")].map((face) => face.innerHTML));
  const first = await faces();
  await scrub(page, 60);
  await expect.poll(faces).not.toEqual(first);
  await button(page, "Restart").click();
  await expect.poll(faces).toEqual(first);
});

test("Relations shows any step's hostility, and a pair's history", async ({ page }) => {
  await open(page, "relations/negotiation?seed=42");
  await scrub(page, 80);
  const csv = cli("run", "negotiation", "--seed", "42", "--steps", "80", "--measure", "hostility.Robinia.Feldspar");
  const hostility = Math.abs(Number(csv.trim().split(",").at(-1))).toFixed(2);
  await button(page, new RegExp(`^Robinia to Feldspar: .${hostility}`)).click();
  await expect(page.getByRole("heading", { name: "Robinia and Feldspar" })).toBeVisible();
  expect(await page.locator(".bond.hostile").count()).toBeGreaterThan(0);
  await page.locator(".history li button").nth(2).click();
  await expect.poll(() => currentStep(page)).toBeLessThan(80);
});

test("a bad address, seed or length is named", async ({ page }) => {
  await page.goto("#/simulate/nothing");
  await expect(page.getByRole("alert")).toContainText("no story called “nothing”");
  await open(page, "simulate/negotiation?seed=1");
  for (const [field, typed, kept] of [
    ["Seed", "-4", "1"],
    ["Steps in the run", "lots", "150"],
  ]) {
    await page.getByLabel(field).fill(typed);
    await page.getByLabel(field).press("Enter");
    await expect(page.getByRole("alert")).toContainText(`“${typed}” is not a`);
    await expect(page.getByLabel(field)).toHaveValue(kept);
  }
});

test("a story that is chosen before any code has come starts by itself", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/start.js", (route) => held.then(() => route.continue()));
  await page.goto("", { waitUntil: "commit" });
  await page.getByRole("link", { name: "Watch The Negotiation" }).click();
  release();
  await expect(page.locator(".story li").nth(1)).toBeVisible();
});

test("the current line is whole on screen after a first jump", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=7");
  await page.evaluate(() => document.fonts.ready);
  await scrub(page, 96);
  await page.evaluate(() => document.fonts.ready);
  await expect(page.locator(".line[aria-current]")).toBeInViewport({ ratio: 0.99 });
});

test("a dial that is moved on the way is marked in the story, the chart and the table", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=5");
  await scrub(page, 40);
  await page.getByRole("slider", { name: "Friction" }).fill("0.5");
  await scrub(page, 60);
  await expect(page.locator(".story li:has(.changed)")).toContainText(/^Friction set to 0.541/);
  expect(await exported(page, /SVG/)).toMatch(/Friction set to 0.5.*forces.friction=0.5 from step 41/s);
  const rows = (await exported(page, /CSV/)).trim().split("\n");
  expect(rows.map((row) => row.split(",").at(-1)).filter(Boolean)).toEqual(["settings", "forces.friction=0.5"]);
  expect(rows[41]).toMatch(/^41,.*=0.5$/);
});

test("feelings are listed strongest first, are exported, and have an earlier future", async ({ page }) => {
  await open(page, "simulate/break-time?seed=7");
  await page.locator(".cast").getByRole("button", { name: "Jo" }).click();
  await expect(page.locator("#detail")).toContainText(/Intentions\s*None just now/);
  await scrub(page, 12);
  const levels = (await page.locator("#detail .gauges").first().locator(".number").allInnerTexts()).map(Number);
  expect(levels.length).toBeGreaterThan(1);
  expect(levels).toEqual([...levels].sort((a, b) => b - a));

  const csv = (await exported(page, /Feelings/)).slice(1);
  const measures = csv.split("\n")[0].split(",").slice(3);
  expect(measures).toContain("distress.Jo");
  expect(csv).toBe(
    cli("run", "break-time", "--seed", "7", "--steps", "12", ...measures.flatMap((name) => ["--measure", name])),
  );

  await button(page, "Why?").click();
  const whatIf = button(page, /^What if\?/).first();
  for (let step = 11; !(await whatIf.isVisible()) && step > 0; step--) await scrub(page, step);
  await whatIf.click();
  await expect(page.locator(".fork")).toContainText("dashed");
  expect(await exported(page, /SVG/)).toContain("mood, before");
});

test("a pair's history is whole, has a key, and stays when a line of it is picked", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open(page, "relations/negotiation?seed=42");
  await runFlatOut(page, 400);
  await atStep(page, 400);
  const [lines, earlier] = [page.locator(".history li button"), button(page, /^Show earlier/)];
  await expect(lines).toHaveCount(30);
  await expect(page.locator(".chart-key text")).toHaveText(
    (await page.locator(".couple h2").innerText()).split(" and "),
  );
  const left = Number((await earlier.innerText()).replace(/\D/g, ""));
  await earlier.click();
  await expect(lines).toHaveCount(30 + Math.min(left, 30));
  const all = await lines.allInnerTexts();
  await lines.nth(30).click();
  await expect(lines.nth(30)).toHaveAttribute("aria-current", "step");
  expect(await lines.allInnerTexts()).toEqual(all);
});

test("Relations offers a talk, and shows the author's own relations", async ({ page }) => {
  await open(page, "relations/break-time?seed=7");
  await page.getByLabel("Pace").selectOption("Flat out");
  await button(page, "Run").click();
  await expect(page.locator(".awaited")).toContainText("the story waits for you");
  const step = await currentStep(page);
  await page
    .locator(".awaited")
    .getByRole("button", { name: /grown-up/ })
    .first()
    .click();
  await atStep(page, step + 1);

  await open(page, "relations/dinner");
  await page.getByLabel("Relation to show").selectOption("sibling");
  await button(page, /: yes$/)
    .first()
    .click();
  await expect(page.locator(".history .ties")).toHaveText("sibling: yes");
});
