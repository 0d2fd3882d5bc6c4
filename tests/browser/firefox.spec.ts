// The main journeys in Firefox, which Puppeteer drives. Each tells the story that the command line tells.
import { existsSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { cli, SOLUTION } from "./helpers";

const executablePath = process.env.FIREFOX ?? ["/usr/bin/firefox-esr", "/usr/bin/firefox"].find(existsSync);

test("in Firefox one can simulate, advise, solve the mystery, grow a town, edit and share", async ({ baseURL }) => {
  test.setTimeout(240_000);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const [page, faults] = [await browser.newPage(), [] as unknown[]];
    page.on("pageerror", (error) => faults.push(error));
    const texts = (selector: string) => page.$$eval(selector, (all) => all.map((one) => one.textContent?.trim() ?? ""));
    const shows = (selector: string, text: string) =>
      expect.poll(async () => (await texts(selector)).join("\n"), { timeout: 40_000 }).toContain(text);
    const press = async (selector: string, label: string) => {
      await expect.poll(() => texts(selector)).toContain(label);
      await page.$$eval(
        selector,
        (all, label) => (all.find((one) => one.textContent?.trim() === label) as HTMLElement).click(),
        label,
      );
    };
    const enter = (selector: string, value: string) =>
      page.$eval(
        selector,
        (box, value) => Object.assign(box, { value }).dispatchEvent(new Event("input", { bubbles: true })),
        value,
      );
    const open = async (route: string, selector: string) => {
      await page.evaluate((route) => Object.assign(location, { hash: `#/${route}` }) && null, route);
      await page.waitForSelector(selector);
    };
    await page.goto(`${baseURL}`);
    await shows(".cover h2", "The Negotiation");

    await open("simulate/negotiation?seed=9", ".story");
    await enter(".scrubber input", "100");
    await expect
      .poll(() => texts(".story .line .prose"))
      .toEqual(cli("run", "negotiation", "--seed", "9", "--steps", "100").trim().split("\n"));

    await open("lesson/new-kid?seed=1", ".stage");
    await enter(".scrubber input", "100");
    await press(".talk button", "Tell a grown-up");
    await shows(
      ".caption",
      cli("run", "new-kid", "--seed", "1", "--set", "player.policy=tell_adult")
        .split("\n")
        .find((line) => line.startsWith("You say")) ?? "?",
    );

    await open("play/inn?seed=0", ".explore");
    for (const [turn, label] of SOLUTION.entries()) {
      await shows(".bearings h2", `Turn ${turn + 1}\n`);
      await press(".moves button", label);
    }
    await shows(".ending > h2", "At rest");

    await open("town/town?seed=3", ".town");
    await enter(".scrubber input", "600");
    await shows(".life", cli("run", "town", "--seed", "3", "--years", "50").trim().split("\n").at(-1)?.slice(6) ?? "?");

    await open("edit/dinner?seed=3", ".unbegun");
    await press("button", "Make my own copy");
    await page.waitForSelector(".replay li");
    await enter("textarea[aria-label=Opening]", "It was a Tuesday.");
    await shows(".replay", "It was a Tuesday.");
    await press("button", "Share");
    const link = await (await page.waitForSelector(".copy input"))?.evaluate((box) => box.value);
    await page.goto("about:blank");
    await page.goto(link ?? "");
    await shows(".story", "It was a Tuesday.");
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
});
