import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import {
  atStep,
  button,
  expectAccessible,
  exported,
  importStory,
  newStory,
  open,
  pressOn,
  sharedLink,
  tabTo,
  test,
} from "./helpers";

const starter = readFileSync("crates/stories/stories/starter.yaml", "utf8");

function box(page: Page, name: string) {
  return page.getByRole("textbox", { name, exact: true });
}

const part = (page: Page, name: string) => page.locator(".outline").getByRole("button", { name, exact: true });
const file = (page: Page) => exported(page, /Scenario file/);

async function copyOf(page: Page, story: string): Promise<void> {
  await open(page, `edit/${story}?seed=0`);
  await button(page, "Make my own copy").click();
  await button(page, "Undo").waitFor();
}

/** It follows docs/guides/write-with-forms.md, step by step. */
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
  await expect(page.locator("#form")).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(box(page, "Title")).toBeFocused();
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
    expect(text).toMatch(/New character:\n {4}mind: forces\n {4}ideals: {Personal: {Noise: 0(\.0\d)?}}\n {2}Otto:/);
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
  await expect(page.locator("div.warning")).toContainText(
    "Character “Mabel”Character “Otto”Action “sing”Action “hush”",
  );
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
  await code.getByText("roles").first().click();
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
  await expect(page.getByRole("alert").first()).toContainText("the choice that you made at step 1 no longer fits");
  await button(page, "Play on from there").click();
  await expect(page.getByRole("alert").first()).toHaveText(/^1 choice was set aside/);
});

test("coverage lists actions never taken and lines never shown", async ({ page }) => {
  await importStory(
    page,
    starter.replace("grammar:", "  sulk: {roles: agent, urge: -1, text: <agent> sulks.}\ngrammar:"),
  );
  await button(page, "Coverage").click();
  await expect(page.locator(".tally .never")).toHaveText("sulknever · why not?");
  await page.locator(".unshown").getByText("<agent> sulks.").click();
  await expect(page.locator(".probe")).toContainText("worse than doing nothing");

  await page.getByText("Replies, limits and labels").click();
  await page.getByRole("textbox", { name: /Urge/ }).fill("5");
  await expect(page.locator(".tally li", { hasText: "sulk" })).toContainText("in 50 of 50 runs");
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
  expect([...new Set(tags)].sort()).toEqual(["circle", "g", "polyline", "rect", "svg", "text"]);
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

test("naming a new character changes no line of the story", async ({ page }) => {
  await copyOf(page, "break-time");
  // The first edit writes out the file's aliases.
  await box(page, "Title").fill("Ours");
  const before = await file(page);
  expect(before).toContain("Someone");
  await button(page, "Add a character").click();
  await expect(box(page, "Name")).toBeFocused();
  // Each letter is taken as a name in its turn, and "A" is also a word.
  await page.keyboard.type("A");
  await part(page, "A").waitFor();
  await page.keyboard.type("sha");
  await part(page, "Asha").waitFor();
  expect((await file(page)).replace(/\n+ {2}Asha:\n {4}mind: \w+/, "")).toBe(before);
});

test("a name that is refused leaves the old one, and a click straight after a name lands", async ({ page }) => {
  await newStory(page);
  await part(page, "Otto").click();
  await box(page, "Name").fill("Mabe");
  await part(page, "Mabe").waitFor();
  await page.keyboard.type("l");
  await expect(page.locator(".form")).toContainText("It is still called “Otto”");
  expect(await file(page)).toBe(starter);

  await box(page, "Name").fill("Olaf");
  await button(page, "Up").click({ delay: 300 });
  expect(await file(page)).toMatch(/characters:\n {2}Olaf:/);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(box(page, "Name")).toHaveValue("Otto");
});

test("a number box takes a decimal comma, and keeps no part of what is not a number", async ({ page }) => {
  await newStory(page);
  const type = async (name: string | RegExp, text: string) => {
    await page.getByRole("textbox", { name }).selectText();
    await page.keyboard.type(text, { delay: 20 });
    await page.keyboard.press("Tab");
  };
  await part(page, "sing").click();
  await type("Value of effect 1", "0,5");
  await expect(box(page, "Value of effect 1")).toHaveValue("0.5");
  await type("Value of effect 2", "1,250");
  await expect(page.locator(".form")).toContainText("so it is still 0.2");
  await page.getByText("Replies, limits and labels").click();
  await type(/Urge/, "0,25");
  expect(await file(page)).toMatch(/agent.Noise \+= 0.5, recipient.Noise \+= 0.2\].*urge: 0.25\n/s);

  await page.locator(".form summary", { hasText: "As a life event" }).click();
  await type("Years after that", "0,5, 1,5");
  expect(await file(page)).toContain("delay: [0.5, 1.5]");
});

test("a new character is asked for their own versions of The Dinner's rules", async ({ page }) => {
  await copyOf(page, "dinner");
  await button(page, "Add a character").click();
  await expect(page.locator(".problems li strong")).toHaveText(Array(3).fill("Character “New character”"));
  await expect(page.locator(".outline .faulty")).toHaveText(["New character"]);
  for (const rule of ["please", "here", "fidgets"]) await box(page, rule).fill("hums");
  await expect(page.locator(".problems")).toBeHidden();
});

test("what a change of mind leaves behind is shown, and can be removed", async ({ page }) => {
  await newStory(page);
  await part(page, "Otto").click();
  await page.getByText("Mind, starting values and voice").click();
  await page.getByRole("combobox", { name: "Mind" }).selectOption("affect");
  await expect(page.getByRole("group", { name: "Ideals" })).toContainText("Only a forces mind has ideals");
  await expectAccessible(page);
  await button(page, "Remove “ideals”").click();
  await expect(page.locator(".problems .error")).toHaveCount(0);
});

test("grudges and ideals go with what they are about, until Undo", async ({ page }) => {
  const text = starter.replace("pronouns: he", "pronouns: he\n    hostility: {Mabel: 0.5}");
  await importStory(page, text);
  for (const name of ["Warmth", "Mabel"]) {
    await part(page, name).click();
    await button(page, "Delete").click();
    await button(page, "Delete anyway").click();
    await expect(page.locator(".form")).toContainText(`“${name}” is no longer in the story`);
  }
  expect(await file(page)).not.toMatch(/Warmth|Mabel/);
  await expect(page.locator(".problems .error")).toHaveCount(0);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await file(page)).toBe(text);
});

for (const [seed, story] of [
  [1, "dinner"],
  [2, "lift"],
  [3, "new-kid"],
] as const) {
  test(`after random edits to ${story}, each error leads to a field or a cure`, async ({ page }) => {
    test.setTimeout(180_000);
    let state: number = seed;
    const draw = (count: number) => {
      state = (state * 48_271) % 2_147_483_647;
      return state % count;
    };
    const any = async (selector: string) => {
      const found = page.locator(selector).filter({ visible: true });
      const count = await found.count();
      return count > 0 ? found.nth(draw(count)) : undefined;
    };
    const edits = [
      async () => (await any(".outline .heading button"))?.click(),
      async () => (await any(".form .remove"))?.click(),
      async () => (await any(".form .field :is(input:not([type]), textarea)"))?.fill(["", "7", "<x>"][draw(3)] ?? ""),
      async () => {
        const menu = await any(".form select:not(.small)");
        await menu?.selectOption({ index: draw(await menu.locator("option").count()) });
      },
      async () => {
        await (await any(".form > .heading button:text-is('Delete')"))?.click();
        await (await any(".warning .primary"))?.click();
      },
    ];
    await copyOf(page, story);
    await page.locator(".outline summary").click();
    const errors = page.locator(".problems .error button");
    for (let round = 0; round < 15 || (await errors.count()) === 0; round++) {
      await (await any(".outline li button"))?.click();
      await (await any(".form details:not([open]) > summary"))?.click();
      await edits[round % edits.length]?.();
      // A deletion first asks the worker what uses the name.
      await page.locator(".shell[data-settled]").waitFor();
    }
    await expect(page.locator(".problems")).toHaveAttribute("aria-busy", "false");
    for (let looks = Math.min(15, await errors.count()); looks > 0; looks--) {
      const error = errors.nth(draw(await errors.count()));
      const message = await error.locator("span").innerText();
      await error.click();
      const fault = page.locator(".form .fault", { hasText: message }).first();
      await expect(fault).toBeVisible();
      const mend = fault.locator(
        "xpath=button | ancestor::*[contains(@class, 'field')][1]//*[self::input or self::select or self::textarea or self::button] | parent::*[@id='form']",
      );
      await expect(mend.first(), message).toBeVisible();
    }
  });
}

test("a text box is as tall as its text, and no box lets a touch keyboard change a rule", async ({ page }) => {
  await newStory(page);
  await page.addStyleTag({ content: "textarea { field-sizing: fixed !important }" });
  await part(page, "sing").click();
  await box(page, "Narration").fill("<agent> sings on and on. ".repeat(12));
  await page.setViewportSize({ width: 700, height: 768 });
  const [shown, whole] = await box(page, "Narration").evaluate((area) => [area.clientHeight, area.scrollHeight]);
  expect(shown).toBeGreaterThan(80);
  expect(shown).toBe(whole);

  const corrected = ":not([autocapitalize=off][autocorrect=off])";
  await page.getByText("Replies, limits and labels").click();
  await expect(page.getByRole("textbox", { name: /Urge/ })).toHaveAttribute("spellcheck", "false");
  await expect(page.locator(`.form :is(input:not([type]), textarea)${corrected}`)).toHaveCount(0);
  await button(page, "Text").click();
  await page.locator(".cm-content").waitFor();
  await expect(page.locator(`.cm-content${corrected}`)).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  test("the outline shows the characters without scrolling", async ({ page }) => {
    await page.goto("");
    await button(page, "Write a new story").tap();
    await expect(part(page, "Otto")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});

test("a pack is included by the name of its latest edition", async ({ page }) => {
  await newStory(page);
  await page.getByText("Format and packs").click();
  const packs = page.getByRole("group", { name: "Packs that it includes" });
  const latest = await packs.getByText(/^town(-\d+)?$/).innerText();
  await packs.getByLabel(latest, { exact: true }).check();
  expect(await file(page)).toContain(`include: [${latest}]`);
  await button(page, "Take only part of it…").click();
  await box(page, "Without these").fill("patterns");
  expect(await file(page)).toMatch(new RegExp(`pack: ${latest},?\\s+without: \\[patterns\\]`));
});
