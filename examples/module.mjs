// A game in the terminal that uses the ES module. scripts/module copies it beside the module:
//   node target/module/example.mjs target/module/stories/interview.yaml 3
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Game, load } from "unscripted";

const [file, seed] = process.argv.slice(2);
await load();
const game = new Game(readFileSync(file, "utf8"), { seed });
const keyboard = createInterface({ input: process.stdin });
const keys = keyboard[Symbol.asyncIterator]();

/** @type {import("unscripted").Input[]} */
const inputs = [];
for (let isOver = false; !isOver; ) {
  for (const message of game.step(...inputs.splice(0))) {
    if (message.type === "event" && message.text) console.log(message.text);
    if (message.type === "error") throw new Error(message.message);
    if (message.type === "end") isOver = true;
    if (message.type === "awaiting") {
      for (const [index, { label }] of message.choices.entries()) console.log(`  ${index + 1}. ${label}`);
      console.log("  Type a number, or nothing to pass.");
      const typed = await keys.next();
      inputs.push(message.choices[Number(typed.value) - 1]?.input ?? { step: message.step, pass: true });
      isOver = typed.done === true;
    }
  }
}
keyboard.close();
