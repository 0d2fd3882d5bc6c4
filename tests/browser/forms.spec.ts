// What Edit takes from the table of keys, and reading a story that is not one's own.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { button, expectAccessible, exported, importStory, newStory, open, test } from "./helpers";

const starter = readFileSync("crates/stories/stories/starter.yaml", "utf8");
const box = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const menu = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const part = (page: Page, name: string) => page.locator(".outline").getByRole("button", { name, exact: true });
const fold = (page: Page, name: string) => page.locator(".form summary", { hasText: name });
const file = (page: Page) => exported(page, /Scenario file/);

async function expectNoErrors(page: Page): Promise<void> {
  await expect(page.locator(".problems")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator(".problems .error")).toHaveText([]);
}

test("a curve, a behaviour, a measure and a language are written with the forms", async ({ page }) => {
  await newStory(page);
  await page.getByText("More parts").click();
  await button(page, "Add a curve").click();
  await box(page, "Points: name of a new one").fill("5");
  await page.keyboard.press("Enter");
  await box(page, "5").fill("0,8");
  await button(page, "Add a measure").click();
  await box(page, "Formula").fill("curve(step)");
  await button(page, "Add a behaviour").click();
  await button(page, "Add an effect").click();
  await part(page, "sing").click();
  await button(page, "Use a behaviour").click();
  await expect(menu(page, "Uses the behaviour")).toHaveValue("behaviour");
  await expectAccessible(page);

  await part(page, "Language").click();
  await expect(box(page, "Language")).toHaveAttribute("placeholder", "en");
  await box(page, "Language").fill("fr");
  await button(page, "Describe the language…").click();
  await expect(box(page, "Language tag")).toHaveValue("fr");
  await fold(page, "Speech tags").click();
  await box(page, "Says").fill("dit {speaker}");
  await expect(page.locator(".replay")).toContainText("dit Mabel");
  await expectAccessible(page);
  await expectNoErrors(page);
  const text = await file(page);
  for (const written of ["5: 0.8", "measure: curve(step)", "use: behaviour"]) expect(text).toContain(written);
});

test("a key that is set and then cleared leaves nothing behind", async ({ page }) => {
  await newStory(page);
  await fold(page, "Stage").click();
  await page.getByLabel("They sit at a table").check();
  expect(await file(page)).toContain("table: true");
  await page.getByLabel("They sit at a table").uncheck();
  await page.getByText("More parts").click();
  await part(page, "Feelings").click();
  await page.getByLabel("Characters cope").uncheck();
  expect(await file(page)).toContain("coping: false");
  await page.getByLabel("Characters cope").check();
  expect((await file(page)).trim()).toBe(starter.trim());
});

test("a scene's own story has the same forms, with its own names", async ({ page }) => {
  await importStory(page, "format: 1\ntitle: Ours\ninclude: town\n");
  await page.getByText("More parts").click();
  await button(page, "Add a scene").click();
  await fold(page, "Actions").first().click();
  await fold(page, "nod").click();
  await page.locator("details", { hasText: "nod" }).last().getByRole("button", { name: "Add an effect" }).click();
  await expect(menu(page, "Subject of effect 1")).toHaveValue("agent.Warmth");
  await expectNoErrors(page);
  await expectAccessible(page);
});

test("the names of a pack are on offer in the forms", async ({ page }) => {
  await importStory(page, "format: 1\ntitle: Ours\ninclude: break-time\n");
  await button(page, "Add an action").click();
  await fold(page, "Replies, limits and labels").click();
  await page.getByRole("group", { name: "Only these can do it" }).getByLabel("Jo", { exact: true }).check();
  expect(await file(page)).toContain("only: [Jo]");
});

test("the field with the focus is explained, and Help opens its paragraph", async ({ page, context }) => {
  await newStory(page);
  await part(page, "Forces").click();
  await page.getByRole("slider", { name: "Friction" }).focus();
  await expect(page.getByRole("slider", { name: "Friction" })).toHaveAccessibleDescription(
    /forgotten in each step. Left out, it is 0.05\s?. It goes from 0 to 1./,
  );
  const [manual] = await Promise.all([context.waitForEvent("page"), page.keyboard.press("F1")]);
  await expect(manual.locator(":target")).toHaveId("forces-friction");
});

test("the text editor offers the keys that are missing, and explains keys and functions", async ({ page }) => {
  await newStory(page);
  await button(page, "Text").click();
  const code = page.locator(".cm-content");
  await code.getByText("roles").first().click();
  await page.keyboard.press("End");
  await page.keyboard.type("\nr");
  await expect(page.getByRole("option", { name: /^rate/ })).toBeVisible();
  await expect(page.getByRole("option", { name: /^(roles|recalled)/ })).toHaveCount(0);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("whe");
  await expect(page.locator(".cm-completionInfo .key-help")).toContainText("Conditions, which all have to hold");
  await page.getByRole("option", { name: /^when/ }).click();
  await page.keyboard.type("not happ");
  await page.getByRole("option", { name: /^happened.*action or tag/ }).click();
  await page.keyboard.type("hush)");
  await page.keyboard.press("Escape");
  await expect(code).toContainText("when: not happened(hush)");
  await expectNoErrors(page);

  for (let presses = 0; presses < 9; presses++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F1");
  await expect(page.locator(".key-help a")).toHaveAttribute("href", "manual/reference.html#function-happened");
  await page.keyboard.press("End");
  await code.getByText("themes").hover();
  await expect(page.locator(".key-help", { hasText: "points of view" })).toContainText("It has to be there.");
});

test("without the table of keys the forms say so, and the text can still be edited", async ({ page }) => {
  await page.route("**/keys-en.txt", (route) => route.fulfill({ body: "<h1>Sign in to this network</h1>" }));
  await newStory(page);
  await expect(page.locator(".workspace")).toContainText("The forms could not be fetched");
  await button(page, "Edit as text").click();
  await page.locator(".cm-line", { hasText: "title:" }).click();
  await page.keyboard.type(" Again\noops: 1");
  await expect(page.locator(".problems")).toContainText("Line 4");
  await page.unroute("**/keys-en.txt");
  await button(page, "Forms").click();
  await button(page, "Try again").click();
  await expect(box(page, "Title")).toHaveValue("My Story Again");
});

test("roles, tags and words are renamed everywhere from one page", async ({ page }) => {
  const text = `${starter.replace("  sing:\n", "  sing:\n    tags: [loud, rude]\n    when: not happened(loud) or world.sky == grey\n")}world: {sky: {one_of: [grey, blue]}}\n`;
  await importStory(page, text);
  await part(page, "Names").click();
  await box(page, "Name of “loud”").fill("rude");
  await expect(page.locator(".form")).toContainText("That name is already in use. It is still called “loud”.");
  let expected = text;
  for (const [old, name] of [
    ["loud", "noisy"],
    ["recipient", "victim"],
    ["grey", "dull"],
  ]) {
    await box(page, `Name of “${old}”`).fill(name);
    await box(page, `Name of “${name}”`).waitFor();
    expected = expected.replace(new RegExp(`(?<!the )\\b${old}\\b`, "g"), name);
  }
  expect(await file(page)).toBe(expected);
  await expectAccessible(page);
});

test("a bundled story is read in Edit, and a copy goes on from the same field", async ({ page }) => {
  await open(page, "edit/break-time?seed=2");
  await expect(page.locator(".replay li").first()).toBeVisible();
  await part(page, "Jo").click();
  await fold(page, "Goals").click();
  const label = box(page, "Label").first();
  const words = await label.inputValue();
  await label.pressSequentially("xyz");
  await expect(label).toHaveValue(words);
  await expect(page.locator(".not-mine")).toContainText("Make a copy first");
  await expect(page.locator(".form :is(button, select:enabled, input:enabled:not([readonly])):visible")).toHaveText([
    "See as text",
  ]);
  await expect(page.locator(".changes")).toBeHidden();
  await expectAccessible(page);

  await button(page, "Make my own copy").dblclick();
  await expect(page).toHaveURL(/edit\/mine-/);
  await expect(label).toBeFocused();
  await label.fill("being dauntless");
  expect(await file(page)).toContain("being dauntless");
  await page.goBack();
  await expect(button(page, "Make my own copy")).toBeVisible();
  await expect(box(page, "Name")).toHaveValue("Jo");
  expect(await file(page)).not.toContain("being dauntless");
});

test("a bundled story's text cannot be changed, and a copy goes on from the same line", async ({ page }) => {
  await open(page, "edit/dinner?seed=0");
  await button(page, "Coverage").click();
  await page.locator(".tally button").last().click();
  await button(page, "See as text").click();
  const line = page.locator(".cm-activeLine");
  await expect(page.locator(".cm-content")).toBeFocused();
  const before = await line.innerText();
  await page.keyboard.type("# ");
  await expect(line).toHaveText(before);
  await button(page, "Make my own copy").click();
  await button(page, "Undo").waitFor();
  await expect(page.locator(".cm-content")).toBeFocused();
  await page.keyboard.type("# ");
  await expect(line).toHaveText(`# ${before}`);
});
