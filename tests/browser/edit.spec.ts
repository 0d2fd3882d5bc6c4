import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { atStep, button, exported, importStory, newStory, pressOn, sharedLink, tabTo, test } from "./helpers";

const starter = readFileSync("crates/stories/stories/starter.yaml", "utf8");

function box(page: Page, name: string) {
  return page.getByRole("textbox", { name, exact: true });
}

/** It follows docs/tutorial.md, step by step. */
test("a story is made, run and shared with the forms and the keyboard alone", async ({ page, browser }) => {
  test.setTimeout(240_000);
  const type = async (name: string, text: string) => {
    await tabTo(page, box(page, name));
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.type(text);
  };
  const menu = (name: string) => page.getByRole("combobox", { name, exact: true });
  const choose = async (name: string, words: string) => {
    await tabTo(page, menu(name));
    await page.keyboard.type(words);
  };
  const add = async (what: string, name: string) => {
    await pressOn(page, button(page, what));
    await expect(box(page, "Name")).toBeFocused();
    await page.keyboard.type(name);
    await page.keyboard.press("Enter");
    await expect(page.locator(".outline [aria-current]")).toHaveText(name);
  };
  await page.goto("");
  await pressOn(page, button(page, "Write a new story"));
  await type("Title", "The Thin Wall");

  await add("Add a character", "Priya");
  await choose("Pronouns", "she");
  await pressOn(page, page.getByRole("slider", { name: "Ideal Warmth, Personal" }), "End");
  await add("Add an action", "bake");
  await pressOn(page, button(page, "Add an effect"));
  await choose("Subject of effect 1", "agent’s W");
  await type("Narration", "<agent> leaves a warm cake at <recipient>'s door.");
  await expect(page.locator(".probe")).toContainText("leaves a warm cake at");
  await expect(page.locator(".replay .changed")).toContainText("Priya leaves a warm cake");
  await pressOn(page, button(page, "Add a condition"));
  await choose("Subject of condition 1", "the step");
  await type("Value of condition 1", "5");
  await expect(page.locator(".probe")).toContainText("step > 5 does not hold");
  await expect(page.locator(".replay")).toContainText("Priya leaves a warm cake");

  await pressOn(page, page.getByRole("link", { name: "Simulate" }));
  await pressOn(page, page.getByRole("slider", { name: "Step", exact: true }), "PageUp");
  await atStep(page, 16);
  const line = await page.locator(".line[aria-current]").innerText();
  await pressOn(page, button(page, "Share"));
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  const friend = await (await browser.newContext()).newPage();
  await friend.goto(link);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("The Thin Wall");
  await expect(friend.locator(".line[aria-current]")).toHaveText(line, { useInnerText: true });
  await expect(friend.locator(".cast li")).toHaveCount(3);
  await expect(friend.getByRole("alert")).toBeEmpty();
});

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test("the forms work by touch", async ({ page }) => {
    await page.goto("");
    await button(page, "Write a new story").tap();
    await button(page, "Add a character").tap();
    await page.getByRole("slider", { name: "Ideal Noise, Personal" }).tap({ position: { x: 4, y: 12 } });
    await button(page, "Up").tap();
    await button(page, "hush").tap();
    await button(page, "Delete effect 2").tap();
    const text = await exported(page, /Scenario file/);
    expect(text).toMatch(/Someone:\n {4}mind: forces\n {4}ideals: {Personal: {Noise: 0(\.0\d)?}}\n {2}Otto:/);
    expect(text).toContain("do: [agent.Noise -= 0.2]\n");
  });
});

test("a rename reaches every use, a delete says what depends on it, and comments survive", async ({ page }) => {
  await newStory(page);
  await button(page, "Noise").click();
  await box(page, "Name").fill("Warmth");
  await box(page, "Name").press("Enter");
  await expect(page.locator(".form")).toContainText("That name is already in use");
  await box(page, "Name").fill("Din");
  await box(page, "Name").press("Enter");
  await expect(button(page, "Din")).toBeVisible();
  expect(await exported(page, /Scenario file/)).toBe(starter.replaceAll("Noise", "Din"));

  await button(page, "Delete").click();
  await expect(page.locator(".warning")).toContainText("Character “Mabel”Character “Otto”Action “sing”Action “hush”");
  await button(page, "Delete anyway").click();
  await expect(page.locator(".problems")).toContainText("The last run that worked is shown");
  await expect(page.locator(".replay li").first()).toBeVisible();
});

test("the text editor marks problems and offers names, and shares one undo history with the forms", async ({
  page,
}) => {
  await newStory(page);
  await box(page, "Title").fill("Renamed");
  await button(page, "Text").click();
  const code = page.locator(".cm-content");
  await expect(code.locator(".tok-propertyName").first()).toHaveText("format");
  await code.getByText("recalled").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nwhen: agent.Wa");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("Wa");
  await page.getByRole("option", { name: "Warmth" }).click();
  await page.keyboard.type(" > 0");
  await expect(page.locator(".problems")).toBeHidden();

  const undo = button(page, "Undo");
  while ((await undo.getAttribute("aria-disabled")) === "false") await page.keyboard.press("ControlOrMeta+Z");
  expect(await exported(page, /Scenario file/)).toBe(starter);
  await button(page, "Redo").click();
  await expect(code).toContainText("title: Renamed");
});

test("an edit that makes an earlier choice impossible stops the replay there", async ({ page }) => {
  await newStory(page);
  await page.getByRole("link", { name: "Simulate" }).click();
  await page.getByRole("slider", { name: "Step", exact: true }).fill("1");
  await button(page, /^What if\? (Sing|Hush)/).click();
  await button(page, "Keep this one").click();
  await page.getByRole("link", { name: "Edit" }).click();
  for (const action of ["sing", "hush"]) {
    await button(page, action).click();
    await button(page, "Add a condition").click();
  }
  await expect(page.getByRole("alert").first()).toContainText("cannot go on to step 1");
  await button(page, "Drop that choice and go on").click();
  await expect(page.getByRole("alert").first()).toBeEmpty();
});

test("coverage lists actions never taken and lines never shown", async ({ page }) => {
  await importStory(
    page,
    starter.replace("grammar:", "  sulk: {roles: agent, urge: -1, text: <agent> sulks.}\ngrammar:"),
  );
  await button(page, "Coverage").click();
  await expect(page.locator(".tally .never")).toHaveText("sulknever");
  await page.locator(".unshown").getByText("<agent> sulks.").click();
  await expect(page.locator(".probe")).toContainText("worse than doing nothing");
});

test("markup in a name or a line stays text, and a name is never a formula", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)>";
  const text = starter
    .replace("My Story", `'${markup}'`)
    .replace("Mabel", `'${markup}'`)
    .replace("Otto", "'=1+1'")
    .replace("all nine verses", "\\<script\\>alert(2)\\</script\\>");
  await importStory(page, text);
  await page.goto(await sharedLink(page));
  for (const view of ["Simulate", "Relations", "Play", "Edit"]) {
    await page.getByRole("link", { name: view }).click();
    if (view !== "Edit") await page.getByRole("slider", { name: "Step", exact: true }).fill("20");
    if (view !== "Edit") await expect(page.locator("main")).toContainText(markup);
    await expect(page.locator("body img, body script")).toHaveCount(0);
  }
  const tags = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("*")].map((tag) => tag.localName),
    await exported(page, /SVG/),
  );
  expect([...new Set(tags)].sort()).toEqual(["circle", "polyline", "rect", "svg", "text"]);
  const csv = await exported(page, /CSV/);
  expect([csv.includes("'=1+1"), /(^|,)"?=/m.test(csv)]).toEqual([true, false]);
});

test("a name that is listed twice is shown once in the forms", async ({ page }) => {
  await importStory(
    page,
    `format: 1
title: Twice
forces: {propositions: [Energy], themes: [Home, Home]}
characters: {Ada: {mind: forces}}
actions: {wait: {roles: [agent], only: [Ada, Ada]}}
`,
  );
  await button(page, "Ada").click();
  await expect(page.getByLabel("Kind of Ideal Energy, Home")).toHaveCount(1);
});
