import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";
import { type Driver, firefox, installed, webKit } from "./drivers";
import {
  atStep,
  button,
  cli,
  downloaded,
  expectAccessible,
  exported,
  importStory,
  open,
  sharedLink,
  tab,
  test,
  toNextTurn,
} from "./helpers";

const FERRY = `format: 1
title: The Ferry
turns: round_robin
attributes: {loaves: {range: [0, 9], start: 3}}
characters: {Wren: {mind: player}, Odo: {mind: affect, reactions: [{action: share, desirability: 8}]}}
actions:
  share: {roles: [agent], only: Wren, when: agent.loaves > 0, do: agent.loaves -= 1, label: Share your bread, say: Have some.}
  grumble: {roles: [agent], only: Odo, urge: 1, text: <agent> frowns at the river.}
endings: {across: {when: Wren.loaves == 0, text: The ferry pushes off.}}
`;
const FRENCH: Record<string, string> = {
  "The Ferry": "Le Bac",
  "Share your bread": "Partager le pain",
  "Have some.": "Tenez, goûtez.",
  Wait: "Attendre",
};

const file = (name: string, mimeType: string, buffer: Buffer | string) => ({
  name,
  mimeType,
  buffer: Buffer.from(buffer),
});

async function picture(page: Page, side = 8) {
  const drawn = await page.evaluate(
    (side) => Object.assign(document.createElement("canvas"), { width: side, height: 8 }).toDataURL(),
    side,
  );
  return file("face.png", "image/png", Buffer.from(drawn.split(",")[1], "base64"));
}

/** A tenth of a second of silence. */
function sound() {
  const head = Buffer.from(
    "524946464403000057415645666d74201000000001000100401f0000401f0000010008006461746120030000",
    "hex",
  );
  return file("have-some.wav", "audio/wav", Buffer.concat([head, Buffer.alloc(800, 128)]));
}

const slot = (page: Page, name: string) => page.locator(`[data-slot^="${name}"]`).first();
const notice = (page: Page) => page.locator(".floating .notice");

function translated(po: string, words: (text: string) => string | undefined, tag = "fr"): string {
  const entry = (_: string, text: string) => `msgid "${text}"\nmsgstr "${words(text) ?? ""}"`;
  return po.replace("Language: ", `Language: ${tag}`).replace(/msgid "(.+)"\nmsgstr ""/g, entry);
}

/** The Ferry, in the library, with a translation, a portrait, a backdrop and a sound. */
async function dressed(page: Page): Promise<void> {
  await importStory(page, FERRY);
  await button(page, "Ship").click();
  const po = translated(
    await downloaded(page, () => button(page, "Lines to translate (PO)").click()),
    (text) => FRENCH[text],
  );
  // As Notepad saves it.
  await page
    .locator("#translation")
    .setInputFiles(file("fr.po", "", Buffer.from(`\ufeff${po.replaceAll("\n", "\r\n")}`, "utf16le")));
  await expect(page.locator(".ship li", { hasText: "Français" })).toContainText("4 of");
  for (const name of ["portrait/Odo/happy", "backdrop/"]) {
    await slot(page, name)
      .locator("input")
      .setInputFiles(await picture(page));
    await expect(slot(page, name).locator("img")).toBeVisible();
  }
  await slot(page, "line/share").locator("input").setInputFiles(sound());
  await expect(slot(page, "line/share").locator("audio")).toBeVisible();
}

test("a story's language goes in its link, and its pictures and sound in its backup", async ({ page, browser }) => {
  await page.addInitScript(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      document.body.dataset.played = this.src;
      return play.call(this);
    };
  });
  await dressed(page);
  await expectAccessible(page);
  expect(await downloaded(page, () => button(page, "Download the translation into Français").click())).toContain(
    'msgstr "Tenez, goûtez."',
  );
  const backup = await downloaded(page, () => button(page, "Back up all").click());

  await tab(page, "Play").click();
  await page.getByLabel("Language").selectOption("Français");
  await page.reload();
  await expect(button(page, "Attendre")).toBeVisible();
  await button(page, "Partager le pain").click();
  await expect(page.locator("body")).toHaveAttribute("data-played", /^blob:/);
  await expect(page.locator(".figure img, .backdrop img")).toHaveCount(2);
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("cannot go in a link");
  await page.keyboard.press("Escape");

  const other = await (await browser.newContext()).newPage();
  await other.goto(await sharedLink(page));
  await expect(other.locator("h1")).toHaveText("Le Bac");
  await expect(other.locator(".stage img")).toHaveCount(0);
  await other.goto("");
  await other.locator("input[type=file]").setInputFiles(file("backup.json", "application/json", backup));
  await other.getByRole("link", { name: "The Ferry", exact: true }).click();
  await button(other, "Ship").click();
  await expect(other.locator(".ship img, .ship audio")).toHaveCount(3);
  await other.context().close();
});

test("a bad picture, a bad translation and a full disk each get a message, and nothing is lost", async ({ page }) => {
  await dressed(page);
  const [square, png] = [slot(page, "portrait/Odo/happy"), await picture(page)];
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" onload="alert(1)"/>';
  const refusals: [ReturnType<typeof file>, string][] = [
    [file("cut.png", "image/png", png.buffer.subarray(0, 30)), "“cut.png” is not a PNG"],
    [file("drawn.svg", "image/svg+xml", svg), "“drawn.svg” is not a PNG"],
    [file("drawn.png", "image/png", svg), "“drawn.png” is not a PNG"],
    [file("huge.png", "image/png", Buffer.alloc(2_000_001)), "over the limit of 2 MB"],
    [await picture(page, 5000), "over the limit of 4096 pixels"],
  ];
  for (const [bad, said] of refusals) {
    await square.locator("input").setInputFiles(bad);
    await expect(notice(page)).toContainText(said);
  }
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await square.locator("input").setInputFiles(png);
  await expect(notice(page)).toContainText("storage is full or blocked");

  const po = translated(await downloaded(page, () => button(page, "Lines to translate (PO)").click()), (text) =>
    text.includes("frowns") ? "<agnet> boude, déçu." : undefined,
  );
  await page.locator("#translation").setInputFiles(file("fr.po", "", po));
  await expect(page.locator(".ship [role=alert]")).toContainText(
    `Line ${po.split("\n").findIndex((line) => line.includes("agnet")) + 1}:`,
  );
  await page.locator("#translation").setInputFiles(file("fr.po", "", Buffer.from(po, "latin1")));
  await expect(page.locator(".ship [role=alert]")).toContainText("another encoding");
  await page.reload();
  await expect(page.locator(".ship img")).toHaveCount(2);
  await expect(page.locator(".ship li", { hasText: "Français" })).toContainText("4 of");
});

test("what version 1 kept in IndexedDB still opens", async ({ page }) => {
  await importStory(page, FERRY);
  const id = page.url().match(/mine-\w+/)?.[0];
  const gif = "R0lGODlhAQABAIAAAP///wAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==";
  await page.evaluate(
    ([key, gif]) =>
      new Promise((kept) => {
        const opening = indexedDB.open("unscripted");
        opening.onupgradeneeded = () => opening.result.createObjectStore("kept");
        opening.onsuccess = () => {
          const bytes = Uint8Array.from(atob(gif), (letter) => letter.charCodeAt(0)).buffer;
          const store = opening.result.transaction("kept", "readwrite").objectStore("kept");
          store.put({ version: 1, name: "dot.gif", type: "image/gif", bytes }, key).onsuccess = kept;
        };
      }),
    [`media ${id} portrait/Odo/calm`, gif],
  );
  await page.reload();
  await tab(page, "Play").click();
  await expect(page.locator(".figure img")).toHaveJSProperty("naturalWidth", 1);
});

test("a game goes on from its save when an update has made its moves impossible", async ({ page }) => {
  await importStory(page, FERRY);
  await tab(page, "Play").click();
  for (const step of [2, 4]) {
    await button(page, "Share your bread").click();
    await toNextTurn(page);
    await atStep(page, step);
  }
  const saved = () => page.evaluate(() => Reflect.get(self, "unscripted").save(location.hash.match(/mine-\w+/)?.[0]));
  await expect.poll(saved).toContain('"step":4');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("unscripted.story.")) ?? "";
    localStorage[key] = localStorage[key].replace("when: agent.loaves > 0", "when: step > 4");
  });
  for (const _ of ["the update", "and once more"]) {
    await page.reload();
    await expect(notice(page)).toContainText("Your game goes on from where it was");
    await atStep(page, 4);
  }
  for (const view of ["Simulate", "Relations", "Backstage", "Play"]) await tab(page, view).click();
  await button(page, "Share your bread").click();
  await expect(page.locator(".ending")).toContainText("The ferry pushes off.");
});

test("a pseudo-translation leaves no English on the stage or round it", async ({ page }) => {
  const hidden = /<[^>]*>|\{[^}|]*[}|]|\[[^[\]|]*\]|\\./;
  const pseudo = (text: string) =>
    text.replace(new RegExp(`${hidden.source}|([A-Za-z])`, "g"), (all, letter) =>
      letter ? "ж" : all.replace(/\.\w+\/\w+>/, ".ж/ж>"),
    );
  for (const story of ["green-room", "break-time", "inn"]) {
    await page.goto("");
    await page.locator(`[data-copy=${story}]`).click();
    await button(page, "Ship").click();
    await page.locator("#translation").setInputFiles(file("ru.po", "", translated(cli("lines", story), pseudo, "ru")));
    await expect(notice(page)).toContainText("imported");
    await page.goto(page.url().replace("/edit/", "/embed/"));
    await button(page, "Dismiss").click();
    await page.locator("#language").selectOption("ru");
    await expect(page.locator("h1")).toContainText("ж");
    if (story === "green-room") await page.locator(".stage-bar select").selectOption({ index: 1 });
    const slider = page.locator(".transport input[type=range]");
    await expect(async () => {
      await slider.fill((await slider.getAttribute("max")) ?? "");
      await page.locator(".shell[data-settled]").locator(".talk, .moves").first().waitFor({ timeout: 1000 });
    }).toPass({ timeout: 20_000 });
    expect((await page.locator("main, .transport").allInnerTexts()).join().match(/[a-z]{2,}/gi), story).toEqual(
      story === "break-time" ? ["English", "Espa", "ol"] : ["English"],
    );
  }
});

async function playsFromItsFile(driver: Driver, path: string): Promise<void> {
  const shown = () => driver.run(() => document.querySelector(".shell")?.textContent);
  const press = (label: string) =>
    expect
      .poll(
        () =>
          driver.run(
            (label) =>
              [...document.querySelectorAll("button")].some(
                (own) => own.textContent === label && (own.click() ?? true),
              ),
            label,
          ),
        { timeout: 60_000 },
      )
      .toBe(true);
  try {
    await driver.goto(pathToFileURL(path).href);
    await press("Share your bread");
    await expect.poll(shown).toContain("Have some.");
    await expect.poll(() => driver.run(() => [...document.images].map((image) => image.naturalWidth))).toEqual([8, 8]);
    await driver.run(() =>
      Object.assign(document.querySelector("#language") ?? document.body, { value: "fr" }).dispatchEvent(
        new Event("change", { bubbles: true }),
      ),
    );
    await expect.poll(shown).toContain("Le Bac");
    const shareAgain = () =>
      [...document.querySelectorAll("button")].find((own) => own.textContent === "Partager le pain")?.click();
    await expect.poll(() => driver.run(shareAgain).then(shown), { timeout: 60_000 }).toContain("The ferry pushes off.");
  } finally {
    await driver.close();
  }
}

base("one file plays from a disk with no network, in each browser", async ({ page, browser }, info) => {
  await open(page, "town/town");
  const [town, ferry] = [info.outputPath("town.html"), info.outputPath("ferry.html")];
  writeFileSync(town, await exported(page, /^One file/));
  expect(readFileSync(town).length).toBeLessThanOrEqual(3_000_000);
  await open(page, "play/green-room");
  expect(Buffer.byteLength(await exported(page, /^One file/))).toBeLessThanOrEqual(3_000_000);
  await dressed(page);
  writeFileSync(ferry, await exported(page, /^One file/));

  const offline = await (await browser.newContext({ offline: true })).newPage();
  const faults: string[] = [];
  offline.on("request", (request) => /^(file|blob):/.test(request.url()) || faults.push(request.url()));
  offline.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await offline.goto(`${pathToFileURL(town).href}#/edit/dinner`);
  await button(offline, "Step").click();
  await offline.locator(".annals li").first().waitFor();
  await expect(offline.getByRole("link")).toHaveCount(0);
  const chromium: Driver = {
    goto: (url) => offline.goto(url),
    run: (script, ...args) => offline.evaluate(`(${script})(...${JSON.stringify(args)})`),
    type: async () => {},
    close: () => offline.context().close(),
  };
  // The file's own policy bars every request, so the other two need no switch for their network.
  const others = [firefox, ...(installed("WebKitWebDriver") ? [webKit] : [])];
  await Promise.all([
    playsFromItsFile(chromium, ferry),
    ...others.map(async (start) => playsFromItsFile(await start(), ferry)),
  ]);
  expect(faults).toEqual([]);
});
