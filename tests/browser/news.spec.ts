import { expect, type Page } from "@playwright/test";
import { atStep, button, cli, expectAccessible, exported, open, scrub, tab, test } from "./helpers";

type Line = { step: number; action: string; say: string; aside?: string; roles: Record<string, string> };

function told(seed: number): Line[] {
  const lines = cli("run", "green-room", "--seed", String(seed), "--format", "jsonl").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

function firstLie(seed: number): Line {
  const lie = told(seed).find(({ action }) => action === "slander");
  if (!lie) throw new Error("nobody lies in this telling");
  return lie;
}

async function playAs(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your part").selectOption(`Play as ${name}`);
  await expect(button(page, "What you know")).toBeVisible();
}

/** Goes on to the player's next turn that is no reply, and takes the first reply to any question on the way. */
async function toOwnTurn(page: Page): Promise<void> {
  const slider = page.locator(".scrubber").getByRole("slider");
  for (;;) {
    await slider.fill((await slider.getAttribute("max")) ?? "");
    await expect(page.locator(".moves, .ending").first()).toBeVisible();
    if (!(await button(page, "Say nothing").last().isVisible())) return;
    const before = await page.locator("#step").innerText();
    await page.locator(".moves button").first().click();
    await expect(page.locator("#step")).not.toHaveText(before);
  }
}

test("The Green Room is first on Home, and every cover says how much is written", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".cover").first()).toContainText("The lines are written. The plot is not.");
  await expect(page.locator(".cover h3").first()).toHaveText("The Green Room");
  await expect(page.locator(".cover", { hasText: "The Interview" })).toContainText("The plot is written.");
  await expect(page.locator(".cover", { hasNotText: "written" })).toHaveCount(0);
});

test("the audience sees a lie, the one who is told it does not, and a bystander sees only a whisper", async ({
  page,
}) => {
  const lie = firstLie(1);
  await open(page, "play/green-room?seed=1");
  await expect(page.locator(".aside")).toContainText("Gerald dipped into the raffle money");
  await scrub(page, lie.step);
  await expect(page.locator(".bubble.lie")).toHaveText(lie.say);
  await expect(page.locator(".aside")).toHaveText(lie.aside ?? "");
  await playAs(page, lie.roles.recipient);
  await expect(page.locator(".bubble")).toHaveText(lie.say);
  await expect(page.locator(".lie, .aside")).toHaveCount(0);
  await playAs(page, "Owen");
  await expect(page.locator(".caption .now")).toContainText("too low for you to hear");
  await expect(page.locator(".bubble")).toHaveCount(0);
});

test("on a phone, a player makes up a tale, tells it, and finds it in Who knows what", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "play/green-room?seed=1");
  await playAs(page, "Vivian");
  await toOwnTurn(page);
  await button(page, "Make one up…").click();
  await page.getByLabel("Did what").selectOption("stole money from someone");
  await page.locator(".makings select").first().selectOption("Tom");
  await page.getByLabel("To whom").selectOption("Tom");
  await expect(page.locator(".picker .warning")).toContainText("named twice");
  await page.getByLabel("To whom").selectOption("Bea");
  await expect(page.locator(".picker [role=status]")).toHaveText("Tom stole money from Bea.");
  await expectAccessible(page);
  await page.locator(".listeners").getByRole("button", { name: "Margaret" }).click();
  await button(page, "Lie to Margaret: Tom stole money from Bea").click();
  await expect(page.locator(".bubble.lie")).toContainText("Tom stole money from Bea");
  await page.reload();
  await tab(page, "People").click();
  await page.locator(".knowledge nav button", { hasText: /^Tom stole money from Bea/ }).click();
  await expect(page.locator(".hops li")).toContainText(["Vivian made it up.", "Vivian told Margaret"]);
});

test("Who knows what follows a tale as the steps pass, and keeps its place", async ({ page }) => {
  const lie = firstLie(1);
  await open(page, "who-knows/green-room?seed=1");
  await page.locator(".knowledge nav li button", { hasText: "False" }).first().click();
  await expect(page.locator(".trail .truth")).toHaveText("False");
  await expect(page.locator(".ring .liar")).toHaveCount(1);
  await expectAccessible(page);
  const tale = await page.locator(".trail h2").first().innerText();
  await scrub(page, lie.step - 1);
  await expect(page.locator(".ring .unaware")).toHaveCount(7);
  await page.locator(".hops button").nth(1).click();
  await expect(page.locator(".ring path.now").first()).toBeVisible();
  await page.reload();
  await expect(page.locator(".trail h2").first()).toHaveText(tale);
  await button(page, "People").click();
  await page.locator(".knowledge nav").getByRole("button", { name: "Gerald" }).click();
  await expect(page.locator(".outlook h2").first()).toHaveText("What Gerald has heard and seen");
  await expect(page.locator(".outlook tr", { hasText: /^Gerald dipped/ })).toContainText("did it");
  await expectAccessible(page);
  expect(await exported(page, /Beliefs, as CSV/)).toContain("holder,action,roles,text,credence");
});

test("at the end the story is retold, and the player is shown who lied to them", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const [lie, last] = [firstLie(1), told(1).at(-1)?.step ?? 0];
  await open(page, "play/green-room?seed=1");
  await scrub(page, last);
  await expect(page.locator(".recap p").first()).toContainText("lied when");
  await expect(page.getByRole("heading", { name: "Who lied to you" })).toBeHidden();
  await playAs(page, lie.roles.recipient);
  await expect(page.locator(".recap li").first()).toContainText(`${lie.roles.agent} said that`);
  await expectAccessible(page);
});

test("Write your own goes from four names to a story that plays and can be edited", async ({ page }) => {
  await page.goto("");
  await button(page, "Write your own").click();
  const second = page.getByRole("group", { name: "Person 2" });
  await second.getByLabel("Name").fill("Ada");
  await button(page, "Watch them").click();
  await expect(page.locator(".own-cast .warning")).toContainText("Two people are called Ada");
  await second.getByLabel("Name").fill("Zoë");
  await second.getByLabel("Wants").selectOption("to ruin Cleo");
  await page.getByRole("textbox", { name: "What is at stake" }).fill("the <b>captaincy</b>");
  await expectAccessible(page);
  await button(page, "Watch them").dblclick();
  await atStep(page, 0);
  await expect(page.locator(".caption")).toContainText("who gets the <b>captaincy</b>");
  await expect(page.locator(".tag")).toHaveText(["Ada", "Zoë", "Cleo", "Dev"]);
  await tab(page, "Edit").click();
  await expect(page.locator(".replay")).toContainText("Zoë");
  await page.getByRole("link", { name: "Unscripted" }).click();
  await expect(page.locator(".library li")).toHaveCount(1);
});
