// The ES module and the two JavaScript examples, against the command line.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import type * as Unscripted from "unscripted";

const LAST_SEED = "18446744073709551615";
const env = { ...process.env, PATH: `${resolve("target/debug")}${delimiter}${process.env.PATH}` };
const stories = readdirSync("crates/stories/stories").flatMap((file) => file.match(/^(.*)\.yaml$/)?.[1] ?? []);
const path = (story: string) => `target/module/stories/${story}.yaml`;
const text = (story: string) => readFileSync(path(story), "utf8");

function run(command: string, args: string[], input = ""): string {
  return execFileSync(command, args, { env, input, encoding: "utf8", maxBuffer: 1e8 });
}

function interactive(story: string, steps: number, inputs: Unscripted.Input[]): Unscripted.Message[] {
  const args = ["run", path(story), "--interactive", "--seed", LAST_SEED, "--steps", String(steps)];
  const lines = run("unscripted", args, inputs.map((input) => `${JSON.stringify(input)}\n`).join(""));
  return lines
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Always takes the last choice. It stands alone, so that it can run in Node or in a page. */
async function playThrough({ url, scenario, ...options }: { url: string; scenario: string } & Unscripted.Options) {
  const { Game, load }: typeof Unscripted = await import(url);
  await load();
  const game = new Game(scenario, options);
  const messages: Unscripted.Message[] = [];
  const inputs: Unscripted.Input[] = [];
  for (let last = messages.at(-1); last?.type !== "end"; last = messages.at(-1)) {
    if (last?.type === "error") throw new Error(last.message);
    const due = last?.type === "awaiting" && last.step !== inputs.at(-1)?.step ? [last] : [];
    const given = due.map(({ step, choices }) => choices.at(-1)?.input ?? { step, pass: true });
    inputs.push(...given);
    messages.push(...game.step(...given));
  }
  game.free();
  return { messages, inputs };
}

const moduleUrl = pathToFileURL("target/module/index.js").href;

async function loaded(): Promise<typeof Unscripted> {
  const module: typeof Unscripted = await import(moduleUrl);
  await module.load();
  return module;
}

for (const story of [...stories, "town-2"]) {
  test(`the module gives the command line's messages for ${story}`, async () => {
    const { messages, inputs } = await playThrough({
      url: moduleUrl,
      scenario: text(story),
      seed: BigInt(LAST_SEED),
      steps: 40,
      packs: { town: text("town"), society: text("society") },
    });
    expect(messages.length).toBeGreaterThan(1);
    expect(messages).toEqual(interactive(story, 40, inputs));
  });
}

test("the module loads in a browser, from any folder", async ({ page, baseURL }) => {
  await page.route(`${baseURL}game/**`, (route) => {
    const file = route.request().url().split("/").at(-1);
    return route.fulfill(
      file ? { path: `target/module/${file}` } : { contentType: "text/html", body: "<!doctype html>" },
    );
  });
  await page.goto("game/");
  const recipe = { url: `${baseURL}game/index.js`, scenario: text("interview"), seed: LAST_SEED, steps: 20 };
  const { messages, inputs } = await page.evaluate(playThrough, recipe);
  expect(inputs.length).toBeGreaterThan(0);
  expect(messages).toEqual(interactive("interview", 20, inputs));
});

test("both examples tell the story that the command line does", () => {
  const keys = "\n".repeat(200);
  const client = run("node", ["examples/interactive.mjs", "break-time", "--seed", LAST_SEED], keys);
  expect(run("node", ["target/module/example.mjs", path("break-time"), LAST_SEED], keys)).toBe(client);
  expect(client.replace(/^ {2}.*\n/gm, "")).toBe(run("unscripted", ["run", "break-time", "--seed", LAST_SEED]));
});

test("both examples take a choice by its number, and stop when the player leaves", () => {
  const client = run("node", ["examples/interactive.mjs", "interview"], "2\n1\n");
  expect(run("node", ["target/module/example.mjs", path("interview")], "2\n1\n")).toBe(client);
  expect(client.match(/Type a number/g)).toHaveLength(3);
  expect(run("node", ["examples/interactive.mjs", "interview"], "1\n1\n")).not.toBe(client);
});

test("a refused input is an error that loses nothing", async () => {
  const { Game } = await loaded();
  const [game, twin] = [new Game(text("dinner")), new Game(text("dinner"))];
  expect(game.step({ step: 5, pass: true })).toEqual([{ type: "error", message: "step 1: this input is for step 5" }]);
  expect(game.step()).toEqual(twin.step());
});

test("a bad scenario, seed or setting is thrown with its cause", async () => {
  const { Game, ScenarioError } = await loaded();
  const dinner = text("dinner");
  expect(() => new Game(dinner.replace("title:", "titel:"))).toThrow(/scenario:\d+:1: .*did you mean `title`/);
  expect(() => new Game(dinner, { set: ["forces.friction=2"] })).toThrow(ScenarioError);
  expect(() => new Game(dinner, { set: ["friction"] })).toThrow("PATH=VALUE");
  for (const seed of [-1, 0.5, 2 ** 53, 1n << 64n, "", "seven"]) {
    expect(() => new Game(dinner, { seed })).toThrow(RangeError);
  }
  expect(() => new Game(dinner, { steps: -1 })).toThrow(RangeError);
  expect(new Game(dinner, { seed: 7, steps: 0 }).step()).toEqual([{ type: "end", step: 0, ending: null }]);
});

test("the module saves, reads values, lists lines and translates", async () => {
  const { Game, SaveError, ScenarioError, lines } = await loaded();
  const game = new Game(text("break-time"), { seed: LAST_SEED });
  for (let step = 0; step < 8; step++) game.step();
  const save = JSON.parse(JSON.stringify(game.save()));
  const [resumed, patched] = [[], ["attributes.luck={range: [0, 9], start: 1}"]].map(
    (set) => new Game(text("break-time"), { save, set }),
  );
  expect([resumed.losses, patched.get("Jo.luck", "Jo.present")]).toEqual([[], { "Jo.luck": 1, "Jo.present": true }]);
  expect(resumed.step({ step: 9, set: { "mood.Jo": 9 } })).toEqual(game.step({ step: 9, set: { "mood.Jo": 9 } }));
  expect(() => game.get("mood.Joe")).toThrow("did you mean `Jo`");
  expect(() => new Game(text("dinner"), { save })).toThrow(SaveError);

  const opening = lines(text("dinner")).find(({ context }) => context === "opening");
  const po = (told: string) => `msgctxt "${opening?.id}"\nmsgid "x"\nmsgstr "${told}"\n`;
  expect(new Game(text("dinner"), { translation: po("Dimanche.") }).step()[0]).toMatchObject({
    text: "Dimanche.",
    lines: [opening?.id],
  });
  expect(() => new Game(text("dinner"), { translation: po("<Nobody>") })).toThrow(ScenarioError);
});
