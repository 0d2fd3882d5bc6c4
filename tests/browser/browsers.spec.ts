// The main journeys in Firefox and in WebKit, Safari's engine. Each tells the story that the command line tells.
import { test as base, expect } from "@playwright/test";
import { type Driver, firefox, installed, webKit } from "./drivers";
import { cli, SOLUTION } from "./helpers";

const told = (...args: string[]) =>
  cli("run", ...args)
    .trim()
    .split("\n");

/** What a person does in a page, and sees there. */
function visitor(driver: Driver, site: string) {
  const texts = (selector: string) =>
    driver.run((selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent.trim()), selector);
  const seen = (selector: string) => expect.poll(() => texts(selector), { message: selector, timeout: 60_000 });
  const shows = (selector: string, text = "") => seen(selector).toContainEqual(expect.stringContaining(text));
  const faults = () => driver.run(() => Reflect.get(window, "faults") ?? []);
  const pressIfThere = (selector: string, label: string) =>
    driver.run(
      (selector, label) => {
        const all = [...document.querySelectorAll<HTMLElement>(selector)];
        const control = all.find((one) => one.textContent.trim() === label && one.getClientRects().length > 0);
        control?.click();
        return control !== undefined;
      },
      selector,
      label,
    );
  return {
    texts,
    pressIfThere,
    address: () => driver.run(() => location.href),
    seen,
    shows,
    faults,
    type: driver.type,
    value: (selector: string) =>
      driver.run((selector) => document.querySelector<HTMLInputElement>(selector)?.value ?? "", selector),
    async open(address: string, selector: string) {
      expect(await faults()).toEqual([]);
      await driver.goto("about:blank");
      await driver.goto(new URL(address, site).href);
      await driver.run(() => {
        const faults: string[] = [];
        Object.assign(window, { faults });
        addEventListener("error", (event) => faults.push(event.message));
        addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
      });
      await shows(selector);
    },
    press: (selector: string, label: string) =>
      expect.poll(() => pressIfThere(selector, label), { message: `"${label}" is pressed` }).toBe(true),
    async enter(selector: string, value: string) {
      await shows(selector);
      const set = (selector: string, value: string) =>
        Object.assign(document.querySelector(selector) as Element, { value }).dispatchEvent(
          new Event("input", { bubbles: true }),
        );
      await driver.run(set, selector, value);
    },
  };
}

type Visitor = ReturnType<typeof visitor>;
const SCRUBBER = ".scrubber input[type=range]";

const journeys: Record<string, (page: Visitor) => Promise<void>> = {
  async "Home offers the stories"(page) {
    await page.open("", "#covers");
    await page.shows(".cover h3", "The Negotiation");
  },

  async "a simulation is the command's, line for line"(page) {
    await page.open("#/simulate/negotiation?seed=9", ".story");
    await page.enter(SCRUBBER, "100");
    await page.seen(".story .line .prose").toEqual(told("negotiation", "--seed", "9", "--steps", "100"));
  },

  async "a lesson answers a disclosure, takes typed advice, and ends as the command's does"(page) {
    const story = told("new-kid", "--seed", "1", "--set", "player.policy=tell_adult");
    await page.open("#/lesson/new-kid?seed=1", ".stage");
    await page.enter(SCRUBBER, "100");
    await page.shows("#advice");
    await page.type("#advice", "i am being bullied too");
    await page.shows(".talk", "tell your teacher");
    await page.type("#advice", "you should tell the teacher");
    await page.shows(".caption", story.find((line) => line.startsWith("You say")) ?? "the advice");
    await expect(async () => {
      await page.enter(SCRUBBER, "100");
      if (!(await page.pressIfThere(".talk button", "Tell a grown-up")))
        await page.pressIfThere(".talk button", "I don’t know");
      expect((await page.texts(".ending")).join()).toContain(story.at(-1));
    }).toPass({ intervals: [500], timeout: 60_000 });
  },

  async "the mystery is solved"(page) {
    await page.open("#/play/inn?seed=0", ".explore");
    for (const [turn, label] of SOLUTION.entries()) {
      await page.seen(".bearings h2").toContain(`Turn ${turn + 1}`);
      await page.press(".moves button", label);
    }
    await page.shows(".ending h2", "At rest");
  },

  async "a town grows as the command's does"(page) {
    await page.open("#/town/town?seed=3", ".town");
    await page.enter(SCRUBBER, "600");
    await page.shows(".life", told("town", "--seed", "3", "--years", "50").at(-1)?.slice(6) ?? "the last event");
  },

  async "a story is edited, shown as text, kept and shared"(page) {
    await page.open("#/edit/dinner?seed=3", ".not-mine");
    await page.press("button", "Make my own copy");
    await page.shows(".reminder");
    await page.shows(".replay li");
    await page.enter("textarea[aria-label=Opening]", "It was a Tuesday.");
    await page.shows(".replay", "It was a Tuesday.");
    await page.press("button", "Text");
    await page.shows(".cm-content", "title: The Dinner");
    await page.press("button", "Share");
    await page.shows(".copy input");
    const [link, own] = [await page.value(".copy input"), await page.address()];
    await page.open(own, ".replay li");
    await page.shows(".replay", "It was a Tuesday.");
    await page.open(link, ".story");
    await page.shows(".story", "It was a Tuesday.");
  },
};

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  const test = base.extend<{ person: Visitor }>({
    person: async ({ baseURL }, use) => {
      const driver = await launch();
      await use(visitor(driver, `${baseURL}`));
      await driver.close();
    },
  });

  test.describe(`in ${name}`, () => {
    test.describe.configure({ timeout: 400_000 });
    const isLacking = launch === webKit && !(installed("WebKitWebDriver") && installed("xvfb-run"));
    test.skip(isLacking && !process.env.CI, "WebKitWebDriver and xvfb-run are not installed");

    test("one can simulate, take a lesson, solve the mystery, grow a town, edit and share", async ({ person }) => {
      for (const [title, journey] of Object.entries(journeys)) await test.step(title, () => journey(person));
      expect(await person.faults()).toEqual([]);
    });
  });
}
