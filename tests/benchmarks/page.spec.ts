import { expect } from "@playwright/test";
import { atStep, button, open, runFlatOut, test } from "../browser/helpers";

function report(name: string, samples: number[]): void {
  const sorted = samples.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, worst ${at(1)} ms, of ${sorted.length}`);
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
  await button(page, "Make my own copy").first().click();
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
