import { expect } from "@playwright/test";
import { atStep, button, importStory, scrub, test } from "./helpers";

const story = `format: 1
title: Savings
turns: round_robin
attributes: { purse: { range: [0, 100] } }
characters:
  Jo:
    mind: affect
    goals: { save: { label: saving up, succeed: self.purse >= 13, importance: { success: 5 }, rest: 999 } }
actions:
  dig: { roles: agent, do: agent.purse += 1, text: Jo digs. }
  hum: { roles: agent, urge: 1, text: Jo hums. }
  yawn: { roles: agent, urge: 0.2, text: Jo yawns. }
`;

test("why not gives both urges, and a goal that is too long to plan says so", async ({ page }) => {
  await importStory(page, story);
  await button(page, "Coverage").click();
  await page.locator(".unshown").getByText("Jo yawns.").click();
  await expect(page.locator(".probe")).toContainText(
    "Jo could take it, for an urge of 0.20. But “Hum” comes first, for an urge of 1.00.",
  );

  await page.getByRole("link", { name: "Simulate" }).click();
  await scrub(page, 1);
  await atStep(page, 1);
  const stopped = page.getByText("Jo gave up on saving up, having found no plan of 12 steps or fewer");
  await expect(stopped).toHaveCount(1);
  await page.locator(".cast").getByRole("button", { name: /Jo/ }).click();
  await expect(page.locator(".help").and(stopped)).toBeVisible();
});
