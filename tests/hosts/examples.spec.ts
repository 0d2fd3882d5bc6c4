// The example game in a page, and the Python client.
import { execFileSync } from "node:child_process";
import { delimiter, resolve } from "node:path";
import { expect, test } from "@playwright/test";

test("the example game plays, resumes, changes language and ends", async ({ page, baseURL }) => {
  const root = `${baseURL}repository/`;
  await page.route(`${root}**`, (route) =>
    route.fulfill({ path: route.request().url().slice(root.length).split("?")[0] }),
  );
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  const [script, moves] = [page.getByRole("log"), page.locator("#moves")];

  await page.goto("repository/examples/green-room/index.html?seed=1");
  await page.getByRole("button", { name: /^Priya/ }).click();
  await expect(script).toContainText("The Netherby Players");
  // The opening's aside, and what Vivian has just whispered to Margaret.
  await expect(script).not.toContainText(/raffle money|lighting plan/);
  await moves.getByText("Owen", { exact: true }).click();
  await moves.getByRole("button", { name: "Make small talk with Owen" }).click();
  await expect(script.locator(".mine")).not.toHaveCount(0);

  const before = await page.locator("#playing").textContent();
  await page.reload();
  await expect(page.locator("#playing")).toHaveText(before ?? "");

  await page.getByRole("button", { name: "Español" }).click();
  await expect(page.locator("#cue")).toHaveText("Te toca, Priya");
  await page.evaluate(() => {
    for (let wait = document.getElementById("wait"); wait; wait = document.getElementById("wait")) wait.click();
  });
  await expect(page.locator("#cue")).toHaveText("Telón");
  await expect(script.locator(".narrator").last()).toContainText("papel protagonista");
  await expect(script).not.toContainText(/Es pura invención|quiere el papel protagonista/);

  await page.evaluate(() => {
    const stored = JSON.parse(localStorage["green-room"]);
    stored.save.step += 1;
    localStorage["green-room"] = JSON.stringify(stored);
  });
  await page.reload();
  await expect(page.getByRole("status")).toContainText(/No se ha podido cargar.*: \w/);
  await expect(page.getByRole("heading", { name: "Elige tu papel" })).toBeVisible();
  expect(errors).toEqual([]);
});

test("the Python client plays, gets a value, saves and resumes", () => {
  const env = { ...process.env, PATH: `${resolve("target/debug")}${delimiter}${process.env.PATH}` };
  const client = (input: string, ...args: string[]) =>
    execFileSync("python3", ["examples/client.py", "interview", ...args], {
      env,
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  const story = (output: string) => output.replace(/^ {2}.*\n/gm, "");
  const save = test.info().outputPath("save.json");

  const first = client(`2\nget 1 + 2\nget nonsense\nsave ${save}\n`);
  expect(first).toMatch(/^ {2}1 \+ 2 = 3/m);
  const rest = client("1\n\n", "--load", save);
  expect(story(rest)).not.toBe("");
  expect(story(first + rest)).toBe(story(client("2\n1\n\n")));
  expect(story(first)).not.toBe(story(client("1\n")));
});
