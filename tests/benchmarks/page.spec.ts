import { expect, type Page } from "@playwright/test";
import { atStep, button, open, runFlatOut, tab, test } from "../browser/helpers";

function report(name: string, samples: number[]): void {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${sorted.length}`);
}

test("100,000 steps of The Negotiation", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=7");
  await page.evaluate(() => {
    const gaps: number[] = [];
    Object.assign(window, { gaps });
    const tick = (last: number): void => {
      requestAnimationFrame((now) => {
        gaps.push(now - last);
        tick(now);
      });
    };
    requestAnimationFrame(tick);
  });
  const start = Date.now();
  await runFlatOut(page, 100_000);
  await atStep(page, 100_000);
  console.log(`100,000 steps: ${((Date.now() - start) / 1000).toFixed(1)} s`);
  report("time between the page's frames", await page.evaluate("gaps"));
});

test("from Stop until the page is at rest and says why", async ({ page }) => {
  await open(page, "simulate/negotiation?seed=7");
  const waits: number[] = [];
  for (let round = 0; round < 20; round++) {
    await runFlatOut(page, 1_000_000);
    await expect(page.locator("#detail")).toContainText("The story is moving");
    await expect(button(page, "Stop")).toBeVisible();
    const wait = page.evaluate(async () => {
      const start = performance.now();
      document.getElementById("run")?.click();
      while (!document.querySelector(".reason")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    waits.push(await wait);
  }
  report("Stop", waits);
});

test("from an edit of The Negotiation until its replay is shown", async ({ page }) => {
  await page.goto("");
  await button(page, "Write a new story").waitFor();
  await page.locator("[data-copy=negotiation]").click();
  await page.locator(".replay li").first().waitFor();
  const waits: number[] = [];
  for (let round = 0; round < 20; round++) {
    const wait = page.getByRole("textbox", { name: "Opening" }).evaluate(async (box: HTMLTextAreaElement, words) => {
      const start = performance.now();
      box.value = words;
      box.dispatchEvent(new Event("input", { bubbles: true }));
      while (!document.querySelector(".replay li")?.textContent?.includes(words))
        await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }, `Take ${round}.`);
    waits.push(await wait);
    await page.waitForTimeout(300);
  }
  report("replay", waits);
});

/** Milliseconds from clicking an element until the text of another has changed and been drawn. */
function timed(page: Page, clicked: string, watched: string): Promise<number> {
  return page.evaluate(
    async ([clicked, watched]) => {
      const read = () => document.querySelector(watched)?.textContent;
      const buttons = document.querySelectorAll<HTMLElement>(clicked);
      const [before, start] = [read(), performance.now()];
      buttons[Math.floor(start) % buttons.length].click();
      while (read() === before) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [clicked, watched],
  );
}

/** Plays a story to its end, and gives the wait for each move with the line after it. */
async function waitsInPlay(page: Page): Promise<number[]> {
  const waits: number[] = [];
  await atStep(page, 0);
  while (!(await page.locator(".the-end, .ending").isVisible())) {
    const isTurn = await page.locator(".moves").isVisible();
    const move = isTurn ? await timed(page, ".moves button[dir]", "#step") : 0;
    if (await page.locator(".the-end, .ending, .moves").first().isVisible()) continue;
    const reply = await timed(page, ".transport > .buttons > :last-child", "#step");
    if (isTurn) waits.push(move + reply);
  }
  return waits;
}

for (const [view, director] of ["Play", "Simulate"].flatMap((view) => ["none", "ddm"].map((kind) => [view, kind]))) {
  test(`from a move in The Green Room until the next line is shown, in ${view}, under ${director}`, async ({
    page,
  }) => {
    const waits: number[] = [];
    for (const seed of [1, 2, 3]) {
      await open(page, `backstage/green-room?seed=${seed}`);
      await page.getByLabel("The player’s character").selectOption("Priya");
      await page.getByRole("combobox", { name: "Director", exact: true }).selectOption(director);
      await tab(page, view).click();
      waits.push(...(await waitsInPlay(page)));
    }
    report("the move and the line after it", waits);
  });
}

test("from a move in The Interview until the reply is shown", async ({ page }) => {
  const waits: number[] = [];
  for (const seed of [1, 2, 3]) {
    await open(page, `simulate/interview?seed=${seed}`);
    waits.push(...(await waitsInPlay(page)));
  }
  report("the move and its reply", waits);
});

test("a turn of The Inn", async ({ page }) => {
  const waits: number[] = [];
  for (const seed of [1, 2]) {
    await open(page, `play/inn?seed=${seed}`);
    await atStep(page, 0);
    for (let turn = 0; turn < 70 && !(await page.locator(".ending").isVisible()); turn++) {
      await page.locator(".moves .pass").waitFor();
      waits.push(await timed(page, ".moves button:not([hidden])", ".bearings h2"));
    }
  }
  report("a turn", waits);
});

test("a town's 140 years", async ({ page }) => {
  await open(page, "town/town?seed=3");
  await page.getByLabel("Pace").selectOption("Flat out");
  const start = Date.now();
  await button(page, "Run").click();
  await page.waitForFunction(() => document.getElementById("step")?.textContent === "1979");
  console.log(`140 years: ${Date.now() - start} ms`);
});

for (const [story, seeds] of Object.entries({ dinner: [1, 2, 3], "green-room": [1] })) {
  test(`the turning points of ${story}`, async ({ page }) => {
    for (const seed of seeds) {
      await page.goto("about:blank");
      await open(page, `ask/${story}?seed=${seed}`);
      await button(page, "Show me how").waitFor();
      const start = Date.now();
      await page.getByText("What mattered?", { exact: true }).click();
      await page.locator(".weighing figure").waitFor();
      const first = Date.now() - start;
      await page.waitForFunction(() => document.querySelector<HTMLElement>(".weighing .asking")?.hidden);
      console.log(`${story}, seed ${seed}: a first answer in ${first} ms, and the last in ${Date.now() - start} ms`);
      await page.getByText("Can it happen?", { exact: true }).click();
    }
  });
}
