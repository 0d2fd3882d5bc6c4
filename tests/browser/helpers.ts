import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

/** Every test also fails on a panic, a missing file or a request to another origin. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("response", (response) => response.status() >= 400 && faults.push(`missing ${response.url()}`));
      context.on("request", (request) => {
        if (!request.url().startsWith(`${baseURL}`) && !request.url().startsWith("blob:")) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function cli(...args: string[]): string {
  return execFileSync("target/debug/unscripted", args, { encoding: "utf8", maxBuffer: 1e8 });
}

export function button(page: Page, name: string | RegExp): Locator {
  return page.getByRole("button", { name, exact: true });
}

export async function open(page: Page, route: string): Promise<void> {
  await page.goto(`#/${route}`);
  await page.locator("main .card").first().waitFor();
}

export async function atStep(page: Page, step: number): Promise<void> {
  await expect(page.locator("#step")).toHaveText(step.toLocaleString("en"), { timeout: 240_000 });
}

export async function currentStep(page: Page): Promise<number> {
  return Number((await page.locator("#step").innerText()).replaceAll(",", ""));
}

export async function scrub(page: Page, step: number): Promise<void> {
  await page.getByRole("slider", { name: "Step", exact: true }).fill(String(step));
  await atStep(page, step);
}

export async function runFlatOut(page: Page, steps: number): Promise<void> {
  await page.getByLabel("Steps in the run").fill(String(steps));
  await page.getByLabel("Steps in the run").press("Enter");
  await page.getByLabel("Pace").selectOption("Flat out");
  await button(page, "Run").click();
}

export async function downloaded(page: Page, ask: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), ask()]);
  return readFileSync(await download.path(), "utf8");
}

export async function exported(page: Page, name: RegExp): Promise<string> {
  await page.getByText("Export", { exact: true }).click();
  return downloaded(page, () => page.getByRole("banner").getByRole("button", { name }).click());
}

export async function newStory(page: Page): Promise<void> {
  await page.goto("");
  await button(page, "Write a new story").click();
  await expect(page.locator(".replay li").first()).toBeVisible();
}

/** Opens a scenario file as someone would, and waits for the editor. */
export async function importStory(page: Page, text: string): Promise<void> {
  await page.goto("");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "story.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.locator(".workspace").waitFor();
}

export async function sharedLink(page: Page): Promise<string> {
  await button(page, "Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
}

/** Presses Tab until the focus is on `target`. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 200; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function pressOn(page: Page, target: Locator, key = "Enter"): Promise<void> {
  await tabTo(page, target);
  await page.keyboard.press(key);
}

/** A way to solve The Inn with seed 0, which the stories' own tests also play. */
export const SOLUTION: string[] = readFileSync("crates/stories/tests/stories/inn/solution.txt", "utf8")
  .trim()
  .split("\n");

/** Makes an explorer's move, and waits for the round to be told. */
export async function move(page: Page, label: string): Promise<void> {
  const turn = page.locator(".bearings h2").first();
  const before = await turn.innerText();
  await page.locator(".moves").getByRole("button", { name: label, exact: true }).click();
  await expect(turn).not.toHaveText(before, { useInnerText: true });
}

export function tab(page: Page, name: string): Locator {
  return page.getByRole("navigation", { name: "Views" }).getByRole("link", { name, exact: true });
}

/** Goes on to the next talk or turn, or the end. */
export async function toNextTurn(page: Page): Promise<void> {
  const slider = page.getByRole("slider", { name: "Step", exact: true });
  await slider.fill((await slider.getAttribute("max")) ?? "");
  await page.locator(".shell[data-settled]").locator(".talk, .ending").first().waitFor();
}

/** The run's inputs, as Share gives them. */
export async function inputsOf(page: Page): Promise<{ step: number }[]> {
  const payload = (await sharedLink(page)).split("#")[1].split(".")[2];
  const packed = inflateRawSync(Buffer.from(payload, "base64url")).toString();
  return (packed.match(/\{"step":\d+,(?:[^{}]|\{[^{}]*\})*\}/g) ?? []).map((input) => JSON.parse(input));
}
