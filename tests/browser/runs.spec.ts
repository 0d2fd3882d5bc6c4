// A run is one value, which every view, link, export, reload and Back uses, and nothing discards it for good.
import { expect, type Locator, type Page } from "@playwright/test";
import {
  atStep,
  button,
  cli,
  currentStep,
  expectAccessible,
  exported,
  inputsOf,
  move,
  newStory,
  open,
  SOLUTION,
  scrub,
  sharedLink,
  tab,
  test,
  toNextTurn,
} from "./helpers";

const turn = (page: Page) => page.locator(".bearings h2").first();

async function playTheInn(page: Page, moves: number): Promise<void> {
  await open(page, "play/inn?seed=0");
  for (const label of SOLUTION.slice(0, moves)) await move(page, label);
}

async function answer(page: Page, times: number): Promise<void> {
  for (let made = 0; made < times; made++) {
    await toNextTurn(page);
    await page.locator(".moves button").first().click();
    await button(page, "Pause").click();
    await expect.poll(async () => (await inputsOf(page)).length).toBe(made + 1);
  }
}

test("a game outlasts a reload in any view, a visit to Home and another story", async ({ page }) => {
  await playTheInn(page, 3);
  await tab(page, "Backstage").click();
  const step = await currentStep(page);
  await page.reload();
  await atStep(page, step);
  await open(page, "play/interview?seed=3");
  await answer(page, 1);
  await page.getByRole("link", { name: "Unscripted" }).click();
  await page.getByRole("link", { name: "Play The Inn" }).click();
  await expect(turn(page)).toHaveText("Turn 4");
  await expect(page.getByRole("alert")).toContainText("back where you left");
  await expect(page).toHaveURL(/seed=0$/);
});

test("New seed, Restart and Undo each set the moves aside, and they can be brought back", async ({ page }) => {
  await playTheInn(page, 2);
  for (const control of ["New seed", "Restart"]) {
    await button(page, control).click();
    await expect(turn(page)).toHaveText("Turn 1");
    await expect(page.getByRole("alert")).toContainText("2 choices were set aside");
    await button(page, "Bring them back").click();
    await expect(turn(page)).toHaveText("Turn 3");
  }
  await button(page, "New seed").click();
  await expect(turn(page)).toHaveText("Turn 1");
  await page.goBack();
  await expect(turn(page)).toHaveText("Turn 3");
  for (const left of ["Turn 2", "Turn 1"]) {
    await button(page, "Undo").click();
    await expect(turn(page)).toHaveText(left);
  }
  await page.reload();
  await expect(turn(page)).toHaveText("Turn 1");
  expect(await inputsOf(page)).toEqual([]);
  await button(page, "Runs").click();
  await expectAccessible(page);
  await button(page, /^Seed 0 .* 2 choices/).click();
  await expect(turn(page)).toHaveText("Turn 3");
});

test("a copy of a story goes on with the same game", async ({ page }) => {
  await playTheInn(page, 2);
  await tab(page, "Edit").click();
  await button(page, "Make my own copy").click();
  await expect(page).toHaveURL(/edit\/mine-/);
  await tab(page, "Play").click();
  await expect(turn(page)).toHaveText("Turn 3");
});

test("a replay says that it is one, and can be taken over", async ({ page, browser }) => {
  await open(page, "play/interview?seed=3");
  await answer(page, 2);
  await scrub(page, 0);
  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await expect(other.getByRole("alert")).toContainText("This is a replay: playing on repeats 2 choices");
  await button(other, "Choose for myself").click();
  await expect(other.getByRole("alert")).not.toContainText("replay");
  await other.reload();
  await other.locator(".stage").waitFor();
  expect(await inputsOf(other)).toEqual([]);
});

test("redrawing the arc of a played game says so in words, and loses nothing", async ({ page }) => {
  await open(page, "play/interview?seed=3");
  await answer(page, 4);
  const played = await inputsOf(page);
  await tab(page, "Backstage").click();
  await page.getByLabel("Director", { exact: true }).selectOption("No director");
  const alert = page.getByRole("alert");
  await expect(alert).toContainText(/the choice that you made at step \d+ no longer fits/);
  expect(await alert.innerText()).not.toContain("`");
  await button(page, "Play on from there").click();
  await expect(alert).toContainText("set aside");
  await button(page, "Undo").click();
  await button(page, /^Bring (it|them) back/).click();
  await expect(alert).toBeEmpty();
  expect(await inputsOf(page)).toEqual(played);
});

test("moves follow a character who is renamed", async ({ page }) => {
  await newStory(page);
  await tab(page, "Play").click();
  await page.getByLabel("Your part").selectOption("Play as Otto");
  await toNextTurn(page);
  await page.locator(".moves button").first().click();
  await tab(page, "Edit").click();
  await page.locator(".outline").getByRole("button", { name: "Otto", exact: true }).click();
  await page.getByLabel("Name", { exact: true }).fill("Oskar");
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await expect.poll(async () => JSON.stringify(await inputsOf(page))).toMatch(/Oskar.*Oskar/);
  await expect(page.locator(".notices")).toBeEmpty();
  await page.reload();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Oskar");
});

test("a dial outlasts a reload, is shown, and an earlier nudge can be taken back", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=5");
  await scrub(page, 40);
  await page.getByRole("slider", { name: "Friction" }).fill("0.5");
  await scrub(page, 60);
  const story = await exported(page, /Story, as/);
  await page.reload();
  await atStep(page, 60);
  await scrub(page, 20);
  await page.getByRole("slider", { name: "Witness scale" }).fill("0.2");
  await button(page, "Bring it back").click();
  await expect(page.getByRole("slider", { name: "Witness scale" })).toHaveValue("0.7");
  expect(await exported(page, /Story, as/)).toBe(story);
  await tab(page, "Relations").click();
  await expect(page.locator(".changes")).toContainText("Friction: 0.5 from step 41");
  await button(page, "Restart").click();
  await scrub(page, 60);
  expect(await exported(page, /Story, as/)).toBe(cli("run", "negotiation", "--seed", "5", "--steps", "60"));
});

test("a teacher's choices are in Play, Share, Embed, the file and a reload", async ({ page, browser }) => {
  await open(page, "guide/break-time?seed=2");
  await page.getByLabel("Name for Jo").fill("Zoë");
  await page.getByLabel("Physical bullying").uncheck();
  await tab(page, "Play").click();
  const expectChoices = async (page: Page) => {
    await expect(page.locator(".changes p")).toHaveText("Jo is called Zoë · Physical bullying: off");
    await expect(page.locator(".caption")).toContainText("This is Zoë");
  };
  await expectChoices(page);
  await page.reload();
  await expectChoices(page);
  await expectAccessible(page);
  await button(page, "New seed").click();
  await expectChoices(page);
  expect(await exported(page, /Scenario file/)).toMatch(/on: false[\s\S]*\n {2}Zoë:|\n {2}Zoë:[\s\S]*on: false/);

  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await expectChoices(other);
  await other.goto(`${(await page.locator(".snippet textarea").inputValue()).match(/src="([^"]+)"/)?.[1]}`);
  await expect(other.locator(".pupils")).toBeVisible();
  await expect(other.locator(".caption")).toContainText("This is Zoë");

  await button(page, "Start as written").click();
  await expect(page.locator(".caption")).toContainText("This is Jo");
  await button(page, "Bring them back").click();
  await expectChoices(page);
});

test("Copy and Print, straight after typing a name, have that name", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "guide/break-time?seed=2");
  await page.getByLabel("Name for Jo").fill("Priya");
  await button(page, "Copy").click({ delay: 300 });
  await expect(page.locator(".handout")).toContainText("Copied.");
  const pupil = await context.newPage();
  await pupil.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(pupil.locator(".caption")).toContainText("This is Priya");

  await page.bringToFront();
  await page.evaluate(() => {
    window.print = () => {
      document.title = `${document.querySelector(".script")?.textContent?.includes("Amara")} ${!!document.querySelector(".qr")}`;
      Object.assign(window, { printed: document.title });
    };
  });
  await button(page, "Every line").click();
  await page.getByLabel("Name for Jo").fill("Amara");
  await button(page, "Print").click();
  await expect.poll(() => page.evaluate("window.printed")).toBe("true true");
});

test("each lesson keeps its place, projector and pace, and Start afresh has the class's seed", async ({ page }) => {
  const opening = cli("run", "break-time", "--seed", "2").split("\n");
  await open(page, "lesson/break-time?seed=2");
  await button(page, "Projector").click();
  await page.getByLabel("Pace").selectOption("Brisk");
  await scrub(page, 5);
  await open(page, "lesson/new-kid?seed=2");
  await expect(page.locator(".brand")).toHaveText("The New Kid");
  await button(page, "Next").click();
  await atStep(page, 1);
  await page.goto("#/lesson/break-time?seed=2");
  await page.reload();
  await atStep(page, 5);
  await expect(button(page, "Projector")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Pace").locator(":checked")).toHaveText("Brisk");

  for (await toNextTurn(page); await page.locator(".talk").isVisible(); await toNextTurn(page)) {
    const step = await currentStep(page);
    await button(page, "I don’t know").click();
    await expect.poll(() => currentStep(page)).toBeGreaterThan(step);
  }
  await button(page, "Watch another telling").click();
  await expect(page).not.toHaveURL(/seed=2$/);
  await page.reload();
  await button(page, "Start afresh").click();
  await expect(page).toHaveURL(/seed=2$/);
  await atStep(page, 0);
  await scrub(page, 5);
  expect(opening).toContain((await page.locator(".caption .now").innerText()).split("\n")[0]);
  await button(page, "Restart").click();
  await page.reload();
  await atStep(page, 0);
});

test("Try other advice asks again, and a refusal on the way loses no try", async ({ page }) => {
  await open(page, "lesson/break-time-1?seed=6");
  await button(page, "Projector").click();
  await toNextTurn(page);
  const talk = await currentStep(page);
  await button(page, "Tell a grown-up").click();
  await button(page, "Pause").click();
  await scrub(page, talk + 8);
  await button(page, "Try other advice").dblclick();
  await atStep(page, talk);
  await button(page, "Next").click();
  await expect(page.locator(".talk")).toBeVisible();
  await atStep(page, talk);
  await button(page, "Hit back").click();
  await atStep(page, talk + 1);
  await button(page, "Ignore it").click();
  await expect.poll(() => currentStep(page)).toBeGreaterThan(talk + 1);
  await page.reload();
  await button(page, "Compare").click();
  await expect(page.locator(".tries section")).toContainText([/tell a grown-up/, /ignore/]);
});

test("a town, its person and the place among its stories outlast Back, a reload and a link", async ({
  page,
  browser,
}) => {
  await open(page, "town/town?seed=3");
  await page.getByRole("slider", { name: "Year" }).fill("720");
  await expect(page.locator("#step")).toHaveText("1899", { timeout: 60_000 });
  await page.locator(".directory .listing").nth(3).click();
  const person = await page.locator(".life-head h2").first().innerText();
  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await page.reload();
  for (const each of [page, other])
    await expect(each.locator(".life-head h2").first()).toHaveText(person, { timeout: 60_000 });
  await other.close();

  await tab(page, "Stories").click();
  await expect(page.locator(".finds > li")).toHaveCount(30);
  await button(page, /^Show more/).click();
  await expect(page.locator(".finds > li")).toHaveCount(60);
  const kind = page.locator(".stories nav").getByRole("button", { name: /rival/i });
  await kind.click();
  await expect(page.locator(".finds .fine").first()).toHaveText(/rival/i);
  const find = page.locator(".finds > li").last();
  const title = await find.locator("h2.large").innerText();
  const expectPlace = async () => {
    await expect(page.locator("#step")).toHaveText("1899", { timeout: 60_000 });
    await expect(kind).toHaveAttribute("aria-current", "true");
    await expect(find.locator("h2.large")).toHaveText(title);
    await expect(find).toBeInViewport();
  };
  await find.getByText("The events behind it").click();
  await find.locator(".annals a").first().click();
  await expect(page.locator("#step")).not.toHaveText("1899");
  await page.goBack();
  await expectPlace();
  await find.getByRole("button", { name: "Cast a scene" }).click();
  await page.locator("dialog[open] .scenes .primary").first().click();
  await page.locator(".curves").waitFor();
  await page.goBack();
  await expectPlace();
});

test("a double click acts once, but Next can be pressed as fast as one likes", async ({ page }) => {
  await page.goto("");
  await page.locator("[data-copy=dinner]").dblclick();
  await page.getByRole("link", { name: "Unscripted" }).click();
  await expect(button(page, /^Download The Dinner/)).toHaveCount(1);
  await open(page, "play/dinner?seed=1");
  await button(page, "Next").dblclick();
  await atStep(page, 2);

  await playTheInn(page, SOLUTION.length - 1);
  await page
    .locator(".moves")
    .getByRole("button", { name: SOLUTION.at(-1), exact: true })
    .dblclick({ delay: 150 });
  await expect(page.locator(".ending > h2")).toContainText("At rest");
  expect(await inputsOf(page)).toHaveLength(SOLUTION.length);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 660 } });

  async function expectUncovered(control: Locator): Promise<void> {
    const isOnTop = (element: Element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height - 4) === element;
    };
    await expect.poll(() => control.evaluate(isOnTop)).toBe(true);
  }

  test("a double tap makes one move, in a browser that does not count taps", async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 }));
    await open(page, "play/inn?seed=0");
    const wait = button(page, "Wait");
    await expectUncovered(wait);
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 0 }));
    const box = await wait.boundingBox();
    const tap = () => page.touchscreen.tap((box?.x ?? 0) + 15, (box?.y ?? 0) + 15);
    await tap();
    await expect(turn(page)).toHaveText("Turn 2");
    await tap();
    await page.waitForTimeout(1000);
    await expect(turn(page)).toHaveText("Turn 2");
  });

  test("every move shows above the bar", async ({ page }) => {
    await open(page, "play/interview?seed=3");
    await toNextTurn(page);
    for (const move of await page.locator(".moves button").all()) await expectUncovered(move);
  });

  test("a message about an opened file is in view", async ({ page }) => {
    await page.goto("");
    await button(page, "Write a new story").scrollIntoViewIfNeeded();
    const file = { name: "notes.txt", mimeType: "text/plain", buffer: Buffer.from("Buy milk") };
    await page.locator("input[type=file]").setInputFiles(file);
    await expect(page.getByText("is not a story")).toBeInViewport();
  });
});
