// A program written against release 0.1.0, which uses all of the ES module's interface. It is never edited.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type * as Unscripted from "unscripted";

/** Takes the module, the folder of its package, and the folder of these samples. */
export async function program({ Game, ScenarioError, load }: typeof Unscripted, folder: string, samples: string) {
  const read = (path: string) => readFileSync(path, "utf8");
  const manifest = JSON.parse(read(`${folder}/package.json`));
  assert.deepEqual(
    [manifest.name, ...[".", "./engine_bg.wasm", "./stories/*"].map((path) => manifest.exports[path])],
    ["unscripted", "./index.js", "./engine_bg.wasm", "./stories/*"],
  );
  await load(readFileSync(`${folder}/engine_bg.wasm`));
  await load();

  const tavern = read(`${samples}/files/tavern.yaml`);
  const options: Unscripted.Options = { seed: 3n, steps: 9, set: ["Ada.purse=40"], packs: { base: tavern } };
  const game = new Game("format: 1\ninclude: base\ntitle: Outer", options);
  const warnings: Unscripted.Problem[] = game.warnings;
  assert.deepEqual(warnings, []);

  const control: Unscripted.Input = { step: 1, control: { Ada: "person" } };
  const awaiting = game.step(control).at(-1) as Unscripted.Awaiting;
  const choice: Unscripted.Choice = awaiting.choices[0];
  assert.deepEqual([awaiting.type, awaiting.step, awaiting.who, typeof choice.label], ["awaiting", 1, "Ada", "string"]);
  assert.deepEqual(choice.input, { step: 1, action: "pay", roles: { agent: "Ada", recipient: "Aunt May" } });

  const event = game.step(choice.input)[0] as Unscripted.StoryEvent;
  const { type, id, step, action, roles, picks, tags, text, narration, say, causes, changes } = event;
  assert.deepEqual([type, id, step, action, picks, tags, causes], ["event", 0, 1, "pay", {}, ["trade"], []]);
  assert.deepEqual([roles.agent, narration, say], ["Ada", "Ada pays Aunt May.", "Keep the change."]);
  assert.ok(text.includes(narration));
  const purse = changes.find(({ path }) => path === "Ada.purse");
  const values: (Unscripted.Value | undefined)[] = [purse?.before, purse?.after];
  assert.deepEqual(values, [40, 20]);
  const { year, ending, attempted, episode, happening, advice, accepted, name, perceived } = event;
  assert.ok([year, ending, attempted, episode, happening, advice, accepted, name, perceived].every((key) => !key));

  const refused = game.step({ step: 2, advice: "hide" })[0] as Unscripted.Refused;
  assert.deepEqual([refused.type, typeof refused.message], ["error", "string"]);
  const messages: Unscripted.Message[] = game.step({ step: 2, set: { "Ada.purse": 0 } }, { step: 2, pass: true });
  const end = messages.at(-1) as Unscripted.End;
  assert.deepEqual([end.type, end.step, end.ending], ["end", 2, "broke"]);
  game.free();

  assert.throws(
    () => new Game(tavern.replace("Energy +=", "Enrgy +="), { seed: "18446744073709551615" }),
    (error) => {
      assert.ok(error instanceof ScenarioError && error.name === "ScenarioError");
      const { severity, source, line, column, message, hint, excerpt } = error.problems[0];
      assert.deepEqual([severity, source, line, column, excerpt[1]], ["Error", "scenario", 14, 39, "Enrgy"]);
      return message.includes("`Enrgy`") && hint?.includes("`Energy`") === true;
    },
  );
  assert.throws(() => new Game(tavern, { seed: -1 }), RangeError);
  assert.throws(() => new Game(tavern, { set: ["friction"] }), TypeError);

  const packs = { town: read(`${folder}/stories/town.yaml`) };
  const stories = "negotiation dinner break-time new-kid interview interview-tables inn town fantasy lift starter";
  for (const story of stories.split(" ")) {
    const bundled = new Game(read(`${folder}/stories/${story}.yaml`), { seed: 1, packs });
    assert.ok(bundled.step().every((message) => message.type !== "error"));
  }
}
