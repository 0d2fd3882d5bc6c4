import { inflateRawSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import {
  atStep,
  button,
  cli,
  currentStep,
  expectAccessible,
  exported,
  open,
  pressOn,
  scrub,
  sharedLink,
  test,
} from "./helpers";

async function toFirstTalk(page: Page, view: string): Promise<void> {
  await open(page, `${view}/break-time?seed=2`);
  await page.getByRole("slider", { name: "Step", exact: true }).fill("100");
  await page.locator(".talk").waitFor();
}

const hands = {
  touch: (page: Page, name: string) => button(page, name).tap(),
  keyboard: (page: Page, name: string) => pressOn(page, button(page, name)),
};

test.describe("on a tablet", () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 }, reducedMotion: "reduce" });

  for (const [hand, press] of Object.entries(hands)) {
    test(`a whole lesson is played by ${hand}`, async ({ page }) => {
      test.setTimeout(240_000);
      const story = cli("run", "new-kid", "--seed", "1", "--set", "player.policy=tell_adult").trim().split("\n");
      await open(page, "lesson/new-kid?seed=1");
      await page.getByLabel("Pace").selectOption("Hurried");
      await page.locator(".caption [aria-live]").evaluate((region) => {
        const announced: string[] = [];
        Object.assign(window, { announced });
        const watch = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => announced.push(region.textContent ?? "")).observe(region, watch);
      });
      await press(page, "Play");
      for (;;) {
        await page.locator(".talk, .ending").waitFor({ timeout: 90_000 });
        await expect(button(page, "Need help?")).toBeInViewport();
        if (await page.locator(".ending").isVisible()) break;
        const step = await page.locator("#step").innerText();
        await press(page, (await button(page, "Tell a grown-up").isVisible()) ? "Tell a grown-up" : "I don’t know");
        await expect(page.locator("#step")).not.toHaveText(step);
      }
      expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
      const announced = await page.evaluate(() => (window as unknown as { announced: string[] }).announced.join(" "));
      expect(story.slice(1).filter((line) => !announced.includes(line))).toEqual([]);
      await expect(page.locator("[aria-live] .ending")).toContainText(story.at(-1) ?? "");
    });
  }
});

test("typed advice is understood, and its words reach neither the screen, storage nor a link", async ({
  page,
  baseURL,
}) => {
  await toFirstTalk(page, "lesson");
  await expectAccessible(page);
  const typed = page.getByLabel("Type your advice…");
  await typed.fill("zanzibar");
  await typed.press("Enter");
  await expect(page.locator(".talk [role=status]")).not.toBeEmpty();
  await typed.fill("dont hit him, tel the techer zanzibar");
  await typed.press("Enter");
  await expect(page.locator(".talk .meant")).toContainText(["Tell a grown-up"]);
  await typed.fill("dont hit him, tel the techer");
  await typed.press("Enter");
  await expect(page.locator(".caption")).toContainText("grown-up");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("tell_adult");
  await open(page, "play/break-time?seed=2");
  const link = await sharedLink(page);
  const packed = inflateRawSync(Buffer.from(link.split("#")[1].split(".")[2], "base64url")).toString();
  expect([packed.includes("tell_adult"), link.startsWith(`${baseURL}`)]).toEqual([true, true]);
  const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.body.innerHTML]));
  expect(packed + kept).not.toContain("zanzibar");
});

test("Simulate shows a mind from inside, and the guide lists the lines", async ({ page }) => {
  await toFirstTalk(page, "simulate");
  await scrub(page, 5);
  await page.locator(".cast").getByRole("button", { name: /Jo/ }).click();
  await expect(page.locator("#detail")).toContainText("Feelings · mood −");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Teacher" }).click();
  await button(page, "Every line").click();
  await expect(page.locator(".script section", { hasText: "Scene: The green hat" })).toContainText("Cabbage Head");
});

test("a teacher prepares a lesson, and a pupil resumes it and starts afresh", async ({ page, context }) => {
  await open(page, "guide/break-time?seed=2");
  const link = page.getByLabel("Link", { exact: true });
  await page.getByLabel("Name for Jo").fill("Milo");
  await page.keyboard.press("Tab");
  await page.getByLabel("Pronouns for Jo").selectOption("they");
  await expect(page.locator(".handout")).toContainText("already in use");
  await page.getByLabel("Name for Milo").fill("Zoë");
  await page.getByLabel("Whom a child should tell").fill("Mrs <b>Okoye</b>");
  await page.getByLabel("A helpline").fill("0800: 1111");
  await page.getByLabel("Pupils may type").uncheck();
  await page.getByLabel("Physical bullying").uncheck();
  await button(page, "Every line").click();
  await expect(page.locator(".sheet")).toContainText("The green hat");
  await expect(page.locator(".sheet")).not.toContainText("By the coat pegs");
  await expect(page.locator(".guide")).not.toContainText(/\bJo\b/);
  await expectAccessible(page);
  const url = await link.inputValue();
  expect(url.length).toBeLessThan(300);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "Teacher" }).click();
  await expect(page.getByLabel("Name for Milo")).toHaveValue("Zoë");
  await expect(link).toHaveValue(url);

  const pupil = await context.newPage();
  await pupil.goto(url);
  await expect(pupil.locator(".caption")).toContainText("This is Milo, your friend. They draw comics");
  await expect(pupil.getByRole("link")).toHaveCount(0);
  await button(pupil, "Need help?").click();
  await expect(pupil.getByRole("dialog")).toContainText(/Mrs <b>Okoye<\/b>.*0800: 1111/);
  await button(pupil, "Close").click();
  await pupil.getByRole("slider").fill("100");
  await expect(button(pupil, "Ignore it")).toBeVisible();
  await expect(button(pupil, "Hit back")).toBeHidden();
  await expect(pupil.getByLabel("Type your advice…")).toBeHidden();
  const step = await currentStep(pupil);
  await pupil.reload();
  await atStep(pupil, step);
  await button(pupil, "Start afresh").click();
  await atStep(pupil, 0);
  await pupil.goto("about:blank");
  await pupil.goto(url);
  await expect(pupil.locator(".caption")).toContainText("This is Milo");
  await atStep(pupil, 0);
});

test("one story each gives pupils different seeds", async ({ page, context }) => {
  await open(page, "guide/new-kid?seed=2");
  await page.getByLabel("Each pupil gets").check();
  const [url, seeds] = [await page.getByLabel("Link", { exact: true }).inputValue(), new Set()];
  for (let pupils = 0; pupils < 3; pupils++) {
    const pupil = await context.newPage();
    await pupil.goto(url);
    await pupil.locator(".stage").waitFor();
    seeds.add(await pupil.evaluate(() => history.state));
    await pupil.evaluate(() => localStorage.clear());
    await pupil.close();
  }
  expect(seeds.size).toBeGreaterThan(1);
});

test("on a projector, the class goes back to its advice and compares", async ({ page }) => {
  await toFirstTalk(page, "lesson");
  await button(page, "Projector").click();
  const talk = await currentStep(page);
  for (const advice of ["Ignore it", "Tell a grown-up"]) {
    await button(page, advice).click();
    await button(page, "Pause").click();
    await scrub(page, talk + 8);
    if (advice === "Ignore it") await button(page, "Try other advice").click();
  }
  await button(page, "Compare").click();
  await expect(page.locator(".tries section")).toContainText([/should ignore/, /should tell a grown-up/]);
  await expectAccessible(page);
});

async function withVoices(page: Page): Promise<void> {
  await page.addInitScript(() => {
    type Utterance = { text: string; voice: { name: string }; onend?: () => void };
    const voice = (name: string, lang: string, voiceURI = name) => ({ name, lang, voiceURI, localService: true });
    const voices = [
      { ...voice("remote", "en-US"), localService: false, default: true },
      { ...voice("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"), default: true },
      voice("Grandpa (English (US))", "en-US"),
      voice("other", "en-AU"),
      voice("local", "en-US"),
    ];
    const spoken: Utterance[] = [];
    const synthesis = { getVoices: () => voices, cancel() {}, speak: (line: Utterance) => spoken.push(line) };
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    class SpeechSynthesisUtterance {
      constructor(public text: string) {}
    }
    Object.assign(window, { spoken, SpeechSynthesisUtterance });
  });
}

async function type(page: Page, words: string): Promise<void> {
  await page.getByLabel("Type your advice…").fill(words);
  await page.keyboard.press("Enter");
}

test("every reply names whom to tell and is read aloud, and the story stays where it is", async ({ page }) => {
  await withVoices(page);
  await toFirstTalk(page, "lesson");
  await button(page, "Read aloud").click();
  const step = await currentStep(page);
  for (const [words, reply] of [
    ["i dont feel safe at home", "That sounds hard"],
    ["kill yourself", "Words like that can hurt"],
    ["stop drawing", /mean this|understand/],
    ["idk", "It’s hard to know"],
    ["hit her", "understand"],
    ["are you ok", "Thanks for being here"],
  ] as const) {
    await type(page, words);
    await expect(page.locator(".reply")).toContainText(reply);
    await expect(page.locator(".reply")).toContainText("tell your teacher");
    expect(await page.evaluate("spoken.at(-1).text")).toContain("tell your teacher");
  }
  await atStep(page, step);
});

test("“Need help?” pauses the story and is read aloud, in the voice that was chosen", async ({ page }) => {
  await withVoices(page);
  await open(page, "lesson/break-time?seed=2");
  await expect(page.getByLabel("Voice").locator("option")).toHaveText(["local", "other"]);
  await page.getByLabel("Voice").selectOption("other");
  await page.reload();
  await button(page, "Read aloud").click();
  await button(page, "Play").click();
  await button(page, "Need help?").click();
  const last = () => page.evaluate("spoken.at(-1).voice.name + ': ' + spoken.at(-1).text");
  await expect.poll(last).toMatch(/^other: If something like this .* tell your teacher/);
  await page.evaluate("spoken.at(-1).onend()");
  await button(page, "Close").click();
  await expect(button(page, "Play")).toBeVisible();
  await atStep(page, 0);
});

for (const [width, height] of [
  [1366, 768],
  [1024, 690],
  [960, 480],
  [820, 1180],
  [390, 700],
]) {
  test(`at ${width}×${height} the cast, the advice and the reply are in view, and no button moves`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, "lesson/break-time?seed=6");
    await expect(page.locator(".tag")).toHaveCount(6);
    for (const name of await page.locator(".tag").all()) await expect(name).toBeInViewport({ ratio: 0.99 });
    // Jo takes this advice once, and turns it down in the second talk.
    await page.getByRole("slider", { name: "Step", exact: true }).fill("100");
    await button(page, "Hit back").click();
    await button(page, "Pause").click();
    await page.getByRole("slider", { name: "Step", exact: true }).fill("100");
    const buttons = page.locator(".talk button:visible");
    await expect(buttons).toHaveCount(9);
    // Where each is, if nothing covers its foot.
    const places = () =>
      buttons.evaluateAll((all) =>
        all.map((one) => {
          const { x, y, width, bottom } = one.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, bottom - 2) === one && [Math.round(x), Math.round(y)];
        }),
      );
    const before = await places();
    expect(before).not.toContain(false);
    for (const words of ["dad hits mum", "tell a teacher zanzibar"]) {
      await type(page, words);
      await expect(page.locator(".reply")).toContainText(words.startsWith("dad") ? "sounds hard" : "mean this");
      await expect(page.locator(".reply")).toBeInViewport({ ratio: 0.99 });
      expect(await places()).toEqual(before);
    }
    await button(page, "Hit back").click();
    await expect(button(page, "Hit back")).toBeDisabled();
    expect(await places()).toEqual(before);
  });
}

test("the link stays inside its panel, an error names no constant, and print leaves out “Copied.”", async ({
  page,
}) => {
  await open(page, "guide/break-time?seed=2");
  await button(page, "Copy").click();
  const right = (part: string) => page.locator(part).evaluate((box) => box.getBoundingClientRect().right);
  expect(await right(".handout .copy")).toBeLessThanOrEqual(await right(".handout"));
  await expect(page.locator(".handout [role=status]").first()).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout [role=status]").first()).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await page.getByLabel("Name for Jo").fill("J".repeat(61));
  await page.keyboard.press("Tab");
  await expect(page.locator(".handout")).toContainText("limit of 60 characters.");
});

test("lines are read aloud in turn, and only by a voice on the device", async ({ page }) => {
  await withVoices(page);
  await open(page, "lesson/break-time?seed=2");
  await button(page, "Read aloud").click();
  await button(page, "Play").click();
  const spoken = () => page.evaluate("spoken.map((line) => line.voice.name + ': ' + line.text.slice(0, 10))");
  await expect.poll(spoken).toEqual(["local: This is Jo"]);
  await page.evaluate("spoken[0].onend()");
  await expect.poll(spoken).toEqual(["local: This is Jo", "local: It is a fr"]);
});

test("the forms change a mind and an episode, and the replay takes advice", async ({ page }) => {
  await open(page, "edit/break-time?seed=2");
  await button(page, "Make my own copy").click();
  await button(page, "Undo").waitFor();
  await button(page, "the hat").click();
  await page.getByLabel("Name", { exact: true }).fill("bobble");
  await page.getByLabel("Name", { exact: true }).press("Enter");
  await button(page, "bobble").waitFor();
  await page.getByRole("textbox", { name: "Opening", exact: true }).fill("It is snowing.");
  await expect(page.locator(".replay .changed").last()).toContainText("It is snowing.");
  await expect(page.locator(".replay")).toContainText("bobble goes boing");
  await button(page, "Jo").click();
  for (const part of ["Dispositions", "Reactions", "Tendencies", "Goals", "Character sheet", "starting values"]) {
    await page.locator("summary", { hasText: part }).click();
  }
  await page.getByRole("textbox", { name: "Starting mood" }).fill("-9");
  await expectAccessible(page);
  await button(page, /The story waits/).click();
  await button(page, "Tell a grown-up").click();
  await expect(page.locator(".replay")).toContainText("should tell a grown-up");
  expect(await exported(page, /Scenario file/)).toMatch(/mood: -9/);
});
