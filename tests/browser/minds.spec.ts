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
  await expect(stopped).toBeHidden();
  await page.locator(".further summary").click();
  await expect(stopped).toBeVisible();
  await page.locator(".cast").getByRole("button", { name: /Jo/ }).click();
  await expect(page.locator(".help").and(stopped)).toBeVisible();
});

const locked = `format: 1
title: Locked in
turns: round_robin
world: { open: { start: false }, out: { start: false }, oiled: { start: false } }
characters:
  Ada:
    mind: affect
    goals: { escape: { succeed: world.out, importance: { success: 5 } } }
  Bram: { mind: affect }
actions:
  hum: { roles: agent, urge: 1, text: <agent> hums. }
  oil: { roles: agent, only: Bram, do: world.oiled = true, text: <agent> oils the lock. }
  unlock: { roles: agent, when: world.oiled, do: world.open = true, text: <agent> unlocks the door. }
  leave: { roles: agent, when: world.open, do: world.out = true, text: <agent> leaves. }
endings:
  gone: { when: world.out, text: The room is quiet. }
  late: { when: step >= 40, text: It is too late. }
`;

test("what never came up leads to the chain of causes, which follows each edit", async ({ page }) => {
  await importStory(page, locked);
  const chain = page.locator("#why-not");
  await button(page, "Coverage").click();
  await page.locator(".tally").getByText("gone").click();
  await expect(chain).toBeFocused();
  await expect(chain).toContainText("The ending gone did not happen before the story ended with late, at step 40.");
  await expect(chain).toContainText("Only oil can bring that about.");

  await button(page, "Ada").click();
  await expect(chain).toContainText("Ada could find no plan for the goal escape");
  await expect(chain).toContainText("it is for someone else to do, and Ada has no counts_on for it");
  await button(page, "Bram").click();
  await expect(chain).toBeHidden();

  await page.locator(".tally").getByText("oil").click();
  await expect(chain).toContainText("It was open to Bram on 20 turns, but no feeling, plan or urge called for it.");
  await page.getByText("Replies, limits and labels").click();
  await page.getByRole("textbox", { name: /Urge/ }).fill("5");
  await expect(chain).toContainText(/oil did happen .* first at step 2/);
});
