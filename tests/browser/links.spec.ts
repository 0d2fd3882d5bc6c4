import { readFileSync } from "node:fs";
import { crc32, deflateRawSync, inflateRawSync } from "node:zlib";
import { expect } from "@playwright/test";
import { atStep, button, cli, importStory, open, scrub, sharedLink, test } from "./helpers";

/** A well-formed link with its contents changed. */
function repacked(link: string, change: (bytes: Buffer) => Buffer): string {
  const [site, code] = link.split("#");
  const payload = deflateRawSync(change(inflateRawSync(Buffer.from(code.split(".")[2], "base64url")))).toString(
    "base64url",
  );
  return `${site}#s1.${crc32(payload).toString(16).padStart(8, "0")}.${payload}.end`;
}

test("a link is short, is the one that the command line prints, and replays choices", async ({ page, baseURL }) => {
  await open(page, "relations/negotiation?seed=42");
  await scrub(page, 118);
  const link = await sharedLink(page);
  expect(link.length).toBeLessThanOrEqual(120);
  expect(
    cli("link", "negotiation", "--seed", "42", "--step", "118", "--view", "relations", "--site", `${baseURL}`),
  ).toBe(`${link}\n`);

  await page.getByRole("link", { name: "Simulate" }).click();
  await button(page, /^What if\?/)
    .first()
    .click();
  await button(page, "Keep this one").click();
  const line = await page.locator(".line[aria-current] .prose").innerText();
  const chosen = await sharedLink(page);
  for (const stuck of [".", ")", "]."]) {
    await page.goto("about:blank");
    await page.goto(chosen + stuck);
    await expect(page.locator(".line[aria-current] .prose")).toHaveText(line);
  }
  await expect(page.getByRole("alert")).toBeEmpty();
});

test("a damaged link says how", async ({ page, baseURL }) => {
  const link = cli("link", "dinner", "--step", "9", "--site", `${baseURL}`).trim();
  const cases = [
    [link.slice(0, -12), "cut short"],
    [`${link.slice(0, -12)}${link.slice(-11)}`, "altered"],
    [link.replace("#s1", "#s2"), "newer version"],
    [
      repacked(link, (bytes) => Buffer.from(bytes.toString("latin1").replace("dinner-2", "dinner-9"), "latin1")),
      "newer version",
    ],
    [repacked(link, () => Buffer.alloc(200_000_000)), "limit of 5 MB"],
  ];
  for (const [damaged, message] of cases) {
    await page.goto(damaged);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Dismiss").click();
  }
});

test("a link whose story is now told differently opens, and says so", async ({ page, baseURL }) => {
  const link = cli("link", "dinner", "--step", "9", "--site", `${baseURL}`).trim();
  // The fingerprint is the four bytes before the count of inputs.
  await page.goto(repacked(link, (bytes) => bytes.fill(0, bytes.length - 5, bytes.length - 1)));
  await expect(page.getByRole("alert")).toContainText("tells the story differently");
  await atStep(page, 9);
});

test("a link that is too long for chat apps says so and offers the file", async ({ page }) => {
  await importStory(page, readFileSync("crates/stories/stories/dinner.yaml", "utf8").replaceAll("\n", " \n"));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("some chat apps cut a link off");
  await expect(button(page, "Download the file")).toBeVisible();
});
