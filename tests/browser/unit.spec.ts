// The three lessons as a unit: the teacher's page, its papers, and each lesson from its link, in both languages.
import { readFileSync } from "node:fs";
import { type Message, parse } from "@fluent/syntax";
import { expect, type Page } from "@playwright/test";
import { parse as parseYaml } from "yaml";
import { keyTable, LANGUAGES, wordsOf } from "../../site/translations.mjs";
import { button, expectAccessible, open, test } from "./helpers";

const LESSONS = ["break-time", "new-kid", "group-chat"];
const settled = (page: Page) => page.locator(".shell[data-settled]");

/** Runs on to the next talk or the end, in any language. */
async function onward(page: Page): Promise<void> {
  const slider = page.locator(".transport input[type=range]");
  await expect(async () => {
    await slider.fill((await slider.getAttribute("max")) ?? "");
    await settled(page).locator(".talk, .ending").waitFor({ timeout: 2000 });
  }).toPass({ timeout: 30_000 });
}

/** Gives the same advice at every talk, or none if it is refused. */
async function toTheEnd(page: Page, advise: () => Promise<void>): Promise<void> {
  for (await onward(page); await page.locator(".talk").isVisible(); await onward(page)) {
    const step = await page.locator("#step").innerText();
    await ((await page.locator(".talk button:disabled:visible").count())
      ? page.locator(".pass").first().click()
      : advise());
    await expect(page.locator("#step")).not.toHaveText(step);
  }
}

const first = (page: Page) => () => page.locator(".talk .buttons button:enabled:visible").first().click();

test.describe("on a tablet, offline", () => {
  test.use({ viewport: { width: 820, height: 1180 }, reducedMotion: "reduce", serviceWorkers: "allow" });

  for (const [language, typed, ending] of [
    ["en", "tel a techer", "Mr Ali"],
    ["es", "diselo a la profe", "a Mr Ali"],
  ]) {
    test(`each lesson goes from the class's link to its end in ${language}`, async ({ page, context }) => {
      await open(page, "guide/break-time?seed=2");
      await page.getByLabel("Whom a child should tell").fill("Mr Ali");
      await page.getByLabel("The language of the link").selectOption(language);
      await page.getByLabel("Name for Jo").fill("Iker");
      await page.getByLabel("Pronouns for Jo").selectOption("he");
      const links: string[] = [];
      for (const at of LESSONS.keys()) {
        const lesson = page.getByRole("navigation", { name: "The three lessons" }).getByRole("link").nth(at);
        if (at > 0) await lesson.click();
        await expect(page.locator(".guide > h2")).toContainText((await lesson.innerText()).slice(3));
        await settled(page).waitFor();
        await expect(page.getByLabel("Whom a child should tell")).toHaveValue("Mr Ali");
        links.push((await page.getByRole("link", { name: "Open the pupil’s view" }).getAttribute("href")) ?? "");
      }
      await page.evaluate(() => navigator.serviceWorker.ready);
      await context.setOffline(true);
      for (const [at, link] of links.entries()) {
        const pupil = await context.newPage();
        await pupil.goto(link);
        await expect(pupil.locator("html")).toHaveAttribute("lang", language);
        await expect(pupil.locator(".caption")).toContainText(["Iker", "Ravi", "Kai"][at]);
        await onward(pupil);
        await expectAccessible(pupil);
        await toTheEnd(pupil, async () => {
          await pupil.locator("#advice").fill(typed);
          await pupil.keyboard.press("Enter");
        });
        await expect(pupil.locator(".ending")).toContainText(ending);
        await expectAccessible(pupil);
        await pupil.close();
      }
    });
  }
});

test("the plan is two sides, and the worksheet and the letter one each, on A4 and on Letter", async ({ page }) => {
  for (const language of LANGUAGES) {
    await page.goto(`?lang=${language}#/guide/break-time?seed=2`);
    for (const at of LESSONS.keys()) {
      await page.locator(".guide nav a").nth(at).click();
      await expect(page.locator(".guide nav a").nth(at)).toHaveAttribute("aria-current", "page");
      const sides = [];
      for (const paper of [0, 1, 2]) {
        await settled(page).locator(".papers button").nth(paper).click();
        for (const format of ["A4", "Letter"]) {
          sides.push((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)?.length);
        }
      }
      expect(sides, `${LESSONS[at]} in ${language}`).toEqual([2, 2, 1, 1, 1, 1]);
    }
    await expectAccessible(page);
  }
});

test("a class votes by a show of hands, sees the phone, traces the rumour and makes a comic", async ({ page }) => {
  await open(page, "lesson/group-chat?seed=2");
  await button(page, "Projector").click();
  await onward(page);
  await button(page, "Show of hands").click();
  for (const [passing, said] of [
    ["", "Enter how many"],
    ["9", "It is a tie"],
  ]) {
    await page.getByLabel("Pass it on").fill(passing);
    await page.getByLabel("Speak up").fill(passing);
    await button(page, "Go with the most hands").click();
    await expect(page.locator(".hands [role=status]")).toContainText(said);
  }
  await page.getByLabel("Pass it on").fill("12");
  await button(page, "Go with the most hands").click();
  await expect(page.locator(".phone .to-all").first()).toContainText(/Kai → Everyone.*cake money/, { timeout: 40_000 });
  await toTheEnd(page, () => button(page, "I don’t know").click());

  await button(page, "Trace the rumour").click();
  await page.getByRole("button", { name: /took the cake money/ }).click();
  await expect(page.locator(".hops")).toContainText("Kai told");
  await expectAccessible(page);
  await page.locator(".hops button").first().click();
  await button(page, "Back to the story").click();
  await button(page, "Make my comic").click();
  await expect(page.locator(".comic li")).toHaveCount(12);
  await expect(page.locator(".comic")).toContainText("You say that Kai should pass it on.");
  await expectAccessible(page);
});

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-MX" });

  test("the page is in Spanish until another language is chosen", async ({ page }) => {
    await page.goto("");
    await expect(page.locator(".shell .cover h3", { hasText: "El recreo" })).toBeVisible();
    await expect(page.locator(".home")).toContainText("modelo");
    await page.locator(".page-language").selectOption("en");
    await expect(page.locator(".shell .cover h3", { hasText: "Break Time" })).toBeVisible();
    await page.goto("?lang=es#/edit/dinner");
    await expect(page.locator(".outline")).toContainText("Personajes");
  });

  test("a pseudo-locale finds no word in a lesson that is outside the catalogue", async ({ page }) => {
    const pseudo = (text: string) =>
      text.replace(/^[\w.-]+ =|\{ *\$[^}\n]*|\{\w+[|}]|\[\w+\]|(\p{L})/gmu, (all, letter) => (letter ? "ж" : all));
    await page.route("**/words-es.json", async (route) => {
      const { fluent, shared, covers } = await (await route.fetch()).json();
      await route.fulfill({ json: { fluent: pseudo(fluent), shared: pseudo(shared), covers } });
    });
    const story = readFileSync("crates/stories/stories/group-chat.yaml", "utf8");
    const spanish = story.split("\n  es:\n")[1].replace(/^ +\S+: /gm, "");
    const known = new Set(
      `${spanish} Kai Bea Omar Ruby Finn Zara Leo Tilly Mrs English Español CSV JSON`.toLowerCase().match(/\p{L}+/gu),
    );
    const strays = new Set<string>();
    const look = async () => {
      await settled(page).waitFor();
      const texts = await page
        .locator(".shell")
        .evaluate((shell) => [
          ...[...shell.querySelectorAll("*:not(.in-print)")].flatMap((element) => [
            ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.textContent : "")),
            ...["aria-label", "placeholder", "title"].map((name) => element.getAttribute(name)),
          ]),
        ]);
      for (const word of texts
        .join(" ")
        .toLowerCase()
        .match(/\p{Script=Latin}{2,}/gu) ?? [])
        if (!known.has(word)) strays.add(word);
    };
    await page.goto("#/guide/group-chat?seed=2");
    for (const paper of [0, 1, 2]) {
      await page.locator(".papers button").nth(paper).click();
      await look();
    }
    await page.goto("#/lesson/group-chat?seed=2");
    await toTheEnd(page, () => look().then(first(page)));
    for (const at of [0, 1]) {
      await page
        .locator(".ending > .buttons button:visible")
        .nth(at + 1)
        .click();
      await page.locator(".trail, .comic").waitFor();
      await look();
      await page.locator("#look-back").click();
    }
    expect([...strays]).toEqual([]);
  });
});

test("each language has every message with the same blanks, and nothing stale", () => {
  const blanks = (text: string, blank: RegExp) => [...new Set(text.match(blank))].sort().join();
  const messages = (language: string) =>
    parse(wordsOf(language).fluent, { withSpans: false })
      .body.filter(({ type }) => !type.endsWith("Comment"))
      .map(
        (entry) =>
          `${(entry as Message).id.name} ${blanks(JSON.stringify(entry), /(?<="VariableReference","id":\{"type":"Identifier","name":")\w+/g)}`,
      );
  const entries = (text: string) =>
    (text.match(/^[\w.-]+ = .*/gm) ?? []).map((line) => `${line.split(" ")[0]} ${blanks(line, /(?<=\{)\w+/g)}`).sort();
  const shared = ["stage", "en"].map((name) => readFileSync(`crates/reports/src/words/${name}.txt`, "utf8")).join("");
  const shown = new Set<string>();
  keyTable((text) => shown.add(text) && text);
  for (const language of LANGUAGES.slice(1)) {
    expect(messages(language).sort()).toEqual(messages("en").sort());
    expect(entries(wordsOf(language).shared)).toEqual(entries(shared));
    expect(Object.keys(parseYaml(readFileSync(`src/words/${language}/keys.yaml`, "utf8"))).sort()).toEqual(
      [...shown].sort(),
    );
  }
});
