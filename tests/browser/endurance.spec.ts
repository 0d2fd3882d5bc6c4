import { expect } from "@playwright/test";
import { atStep, button, currentStep, exported, open, runFlatOut, scrub, test } from "./helpers";

test("a run of 100,000 steps can be used, stopped and finished", async ({ page }) => {
  test.setTimeout(300_000);
  await open(page, "simulate/negotiation?seed=7");
  await runFlatOut(page, 100_000);
  await expect.poll(() => currentStep(page)).toBeGreaterThan(1000);
  await page
    .locator(".cast")
    .getByRole("button", { name: /Garnet/ })
    .click();
  await expect(page.locator("#detail")).toContainText("How it seems to Garnet");
  await button(page, "Stop").click();
  await button(page, "Why?").click();
  await expect(page.locator("#detail")).toContainText("Why · step");
  expect(await currentStep(page)).toBeLessThan(100_000);

  await button(page, "Run").click();
  await atStep(page, 100_000);
  expect(await page.locator(".line").count()).toBeLessThan(210);
  await scrub(page, 54_321);
  await expect(page.locator("#detail")).toContainText("Why · step 54,321");
});

const deaths = {
  throws: () => void setTimeout(() => reportError(new Error("out of luck"))),
  "falls silent": () => void setTimeout(() => self.close()),
};

for (const [how, die] of Object.entries(deaths)) {
  test(`when the worker ${how}, the page says so and recovers the run`, async ({ page, faults }) => {
    await open(page, "simulate/negotiation?seed=7");
    await scrub(page, 20);
    await page.getByRole("slider", { name: "Friction" }).fill("0.6");
    await scrub(page, 90);
    await button(page, /^What if\?/)
      .first()
      .click();
    await button(page, "Keep this one").click();
    const story = await exported(page, /Story, as/);

    await page.workers()[0].evaluate(die);
    await page.getByRole("link", { name: "Relations" }).click();
    await expect(page.getByRole("alert")).toContainText("It has been restarted");
    expect(await exported(page, /Story, as/)).toBe(story);
    await atStep(page, 90);
    faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("out of luck")));
  });
}
