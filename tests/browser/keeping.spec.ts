import { expect, type Page } from "@playwright/test";
import { button, downloaded, expectAccessible, exported, newStory, sharedLink, test } from "./helpers";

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
  await expect(page.locator(".versions")).toContainText("My Story · 1 line differs");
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
  await button(page, "Undo").waitFor();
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
    ["photo.png", Buffer.from([0x89, 0x50, 0x4e, 0x47]), "is not a story"],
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

test("work is saved once there is room, and another tab's is kept as a version", async ({ page, context }) => {
  await newStory(page);
  await page.evaluate(troubles.full);
  await title(page).fill("Precious, and longer than it was");
  await expect(page.locator(".saved")).toHaveText("Not saved");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("unscripted.story.")) ?? "";
    localStorage[key] = localStorage[key].replace("My Story", "Not Mine");
    for (const key of Object.keys(localStorage)) if (key.startsWith("filler")) localStorage.removeItem(key);
  });
  await expect(page.locator(".saved")).toHaveText("Saved");
  const later = await context.newPage();
  await later.goto(page.url());
  await expect(title(later)).toHaveValue("Precious, and longer than it was");
  await button(later, "Earlier versions").click();
  await expect(later.locator(".versions")).toContainText("Not Mine");
});

test("a form stays with its character, whatever another tab does", async ({ page, context }) => {
  await newStory(page);
  await button(page, "Add a character").click();
  await button(page, "Otto").click();
  await about(page).fill("A tenor");
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Mabel").click();
  await button(other, "Delete").click();
  await expect(button(page, "Mabel")).toBeHidden();
  await button(other, "Otto").click();
  await other.locator("#name").fill("Olaf");
  await expect(page.locator("#name")).toHaveValue("Olaf");
  await page.keyboard.type(" of sorts");
  await expect(about(other)).toHaveValue("A tenor of sorts");

  await button(other, "Delete").click();
  await expect(page.locator(".form")).toContainText("“Olaf” is no longer in the story");
  await page.keyboard.type(" no more");
  expect(await exported(page, /Scenario file/)).not.toContain("no more");
});

test("a box never turns to another row when an earlier one is deleted elsewhere", async ({ page, context }) => {
  await newStory(page);
  const other = await context.newPage();
  await other.goto(page.url());
  const variant = (tab: Page, number: number) => tab.getByRole("textbox", { name: `variant ${number}` });
  for (const tab of [page, other]) await button(tab, "subject").click();
  await variant(page, 2).click();
  await other.locator(".form .remove").first().click();
  await expect(variant(page, 4)).toBeHidden();
  await page.keyboard.type("!");
  await expect(variant(page, 2)).toHaveValue("a lost glove");
});

test("a name is kept when the page is reloaded or hidden with the caret still in its box", async ({ page }) => {
  await page.clock.install();
  await newStory(page);
  await button(page, "Otto").click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.locator("#name").fill("Olaf");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toContain("Olaf");
  await page.locator("#name").fill("Oskar");
  await page.reload();
  await page.clock.resume();
  await expect(button(page, "Oskar")).toBeVisible();
});

test("a deleted story can be put back after a reload, and does not open by going back", async ({ page }) => {
  await newStory(page);
  await title(page).fill("Second thoughts");
  const address = page.url();
  await page.getByRole("link", { name: "Unscripted", exact: true }).click();
  await button(page, "Delete Second thoughts").click();
  await expect(button(page, "Put back Second thoughts")).toBeFocused();
  await expectAccessible(page);
  await page.goBack();
  await expect(page.locator(".notice")).toContainText("has been deleted");

  await page.reload();
  await page.getByText("Deleted stories (1)").click();
  await button(page, "Put back Second thoughts").click();
  await page.getByRole("link", { name: "Second thoughts", exact: true }).click();
  await expect(title(page)).toHaveValue("Second thoughts");
  expect(page.url()).toBe(address);

  await page.getByRole("link", { name: "Unscripted", exact: true }).click();
  await button(page, "Delete Second thoughts").click();
  page.once("dialog", (question) => question.accept());
  await button(page, "Delete Second thoughts for good").click();
  await expect(page.locator("#removed")).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("one thin wall");
});

test("the browser is asked to keep a story, and its author to back it up", async ({ page }) => {
  await page.addInitScript(() => {
    StorageManager.prototype.persist = async () => {
      document.documentElement.dataset.asked = "yes";
      return false;
    };
  });
  await newStory(page);
  await expect(page.locator("html")).toHaveAttribute("data-asked", "yes");
  await expect(page.locator(".reminder")).toContainText("no backup");
  await downloaded(page, () => button(page, "Back up all").click());
  await expect(page.locator(".reminder")).toContainText("in your latest backup");
  await title(page).fill("Newer");
  await page.getByRole("link", { name: "Unscripted", exact: true }).click();
  await expect(page.getByText("1 story has changes that are in no backup")).toBeVisible();
  await expect(page.getByText("inside another site")).toBeHidden();
});

test("a browser that cannot be asked to keep a story still saves it", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "storage"));
  await newStory(page);
  await title(page).fill("Kept");
  await expect(page.locator(".saved")).toHaveText("Saved");
});

test("inside another site's frame, the page says that stories may be kept apart", async ({ page, baseURL }) => {
  await page.route("**/platform", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<link rel="icon" href="data:,"><iframe src="${baseURL}" width="1200" height="700"></iframe>`,
    }),
  );
  await page.goto("platform");
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".library")).toContainText("inside another site");
  await frame.getByRole("button", { name: "Write a new story" }).click();
  await expect(frame.locator(".workspace")).toContainText("inside another site");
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

test("a file opens alike in UTF-8 and UTF-16, and one in another encoding says so", async ({ page }) => {
  const story = "format: 1\r\ntitle: Zoë\r\ncharacters: {A: {mind: affect}}\r\nactions: {wait: {roles: agent}}\r\n";
  const give = async (buffer: Buffer) => {
    await page.goto("");
    await page.locator("input[type=file]").setInputFiles({ name: "story.yaml", mimeType: "text/plain", buffer });
    await page.locator(".workspace").waitFor();
  };
  const marked = Buffer.from(`\ufeff${story}`, "utf16le");
  for (const buffer of [Buffer.from(`\ufeff${story}`), marked, Buffer.from(marked).swap16()]) {
    await give(buffer);
    await expect(page).toHaveTitle(/Zoë/);
  }
  await give(Buffer.from(story, "latin1"));
  await expect(page.locator("main")).toContainText("Save the file as UTF-8");
});
