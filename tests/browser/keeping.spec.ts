import { expect, type Page } from "@playwright/test";
import { button, downloaded, exported, newStory, sharedLink, test } from "./helpers";

const title = (page: Page) => page.getByRole("textbox", { name: "Title" });
const about = (page: Page) => page.getByRole("textbox", { name: "About" });
const titles = (page: Page) => page.locator(".library li .prose");

async function pick(page: Page, name: string, content: string | Buffer): Promise<void> {
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

test("reloading mid-edit loses nothing, and an earlier version can be gone back to", async ({ page }) => {
  await newStory(page);
  await title(page).fill("Half a thou");
  await page.reload();
  await expect(title(page)).toHaveValue("Half a thou");
  await button(page, "Earlier versions").click();
  await button(page, "Go back to this").click();
  await expect(title(page)).toHaveValue("My Story");
  await button(page, "Earlier versions").click();
  await expect(page.locator(".versions")).toContainText("Half a thou");
});

test("closing the tab on broken text loses nothing", async ({ page, context }) => {
  await newStory(page);
  await button(page, "Text").click();
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type("oops: [never closed");
  await page.close();
  const next = await context.newPage();
  await next.goto("");
  await next.getByRole("link", { name: "My Story", exact: true }).click();
  await expect(next.locator(".problems")).toContainText("cannot run until this is mended");
  expect(await exported(next, /Scenario file/)).toContain("oops: [never closed");
});

test("two tabs on one story keep each other's edits", async ({ page, context }) => {
  await newStory(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await title(page).fill("From the first");
  await expect(title(other)).toHaveValue("From the first");
  await about(other).fill("From the second");
  await expect(about(page)).toHaveValue("From the second");

  // A tab hears nothing of its own writes, so this stands for a save that it has not heard of yet.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("unscripted.story.")) ?? "";
    localStorage[key] = localStorage[key].replace("From the first", "Unheard of");
  });
  await about(page).fill("At the same moment");
  await expect(page.getByRole("alert").first()).toContainText("changed in another tab");
  await button(page, "Earlier versions").click();
  await expect(page.locator(".versions")).toContainText("Unheard of");
});

test("a link to a story with the same title leaves one's own alone", async ({ page }) => {
  await newStory(page);
  await about(page).fill("Theirs");
  await expect(page.locator(".feedback")).toContainText("changed no line");
  const link = await sharedLink(page);
  await about(page).fill("Mine");
  await page.goto(link);
  await page.getByRole("link", { name: "Edit" }).click();
  await button(page, "Make my own copy").click();
  await expect(about(page)).toHaveValue("Theirs");
  await page.getByRole("link", { name: "Unscripted" }).click();
  await expect(titles(page)).toHaveText(["My Story", "My Story"]);
  await titles(page).last().click();
  await expect(about(page)).toHaveValue("Mine");
});

test("a bad file is named and changes nothing, and a backup restores the library", async ({ page, browser }) => {
  await newStory(page);
  await page.getByRole("link", { name: "Unscripted" }).click();
  const backup = await downloaded(page, () => button(page, "Back up all").click());
  const bad: [string, string | Buffer, string][] = [
    ["photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47]), "cannot be read"],
    ["list.txt", "eggs", "is not a story"],
    ["half.json", backup.slice(0, 200), "cannot be read"],
    ["huge.yaml", `format: 1\n#${"x".repeat(5_000_000)}`, "MAX_FILE_BYTES"],
  ];
  for (const [name, content, cause] of bad) {
    await pick(page, name, content);
    await expect(page.getByRole("alert")).toContainText(new RegExp(`${name}.*${cause}`));
  }
  expect(await downloaded(page, () => button(page, "Back up all").click())).toBe(backup);

  const fresh = await (await browser.newContext()).newPage();
  await fresh.goto(page.url());
  await button(fresh, "Write a new story").waitFor();
  const dataTransfer = await fresh.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "library.json"));
    return data;
  }, backup);
  await fresh.dispatchEvent("main", "drop", { dataTransfer });
  await expect(titles(fresh)).toHaveText(["My Story"]);
});

const troubles = {
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
};

for (const [trouble, cause] of Object.entries(troubles)) {
  test(`when storage is ${trouble}, the page says so and offers a download`, async ({ page }) => {
    await page.addInitScript(cause);
    await newStory(page);
    await title(page).fill("Precious");
    await expect(page.getByRole("alert").first()).toContainText("not being saved");
    expect(await downloaded(page, () => button(page, "Download it").click())).toContain("title: Precious");
  });
}

test("a deleted story does not open again by going back", async ({ page }) => {
  await newStory(page);
  await page.getByRole("link", { name: "Unscripted", exact: true }).click();
  page.once("dialog", (question) => question.accept());
  await button(page, /^Delete /).click();
  await page.goBack();
  await expect(page.locator(".notice")).toContainText("has been deleted");
});

test("undo in a box that is no part of the story leaves the story alone", async ({ page }) => {
  await newStory(page);
  await title(page).fill("Kept");
  await page.getByLabel("Seed", { exact: true }).press("7");
  await page.keyboard.press("Control+z");
  await expect(title(page)).toHaveValue("Kept");
  await title(page).press("Control+z");
  await expect(title(page)).not.toHaveValue("Kept");
});
