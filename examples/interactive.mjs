// A game in the terminal that drives the `unscripted` command. Any language that can start a program can do the same.
//   node examples/interactive.mjs interview --seed 3
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const engine = spawn("unscripted", ["run", "--interactive", ...process.argv.slice(2)], {
  stdio: ["pipe", "pipe", "inherit"],
});
engine.on("exit", (status) => {
  process.exitCode = status ?? 1;
});
const keyboard = createInterface({ input: process.stdin });
const keys = keyboard[Symbol.asyncIterator]();

for await (const line of createInterface({ input: engine.stdout })) {
  /** @type {import("unscripted").Message} */
  const message = JSON.parse(line);
  if (message.type === "event" && message.text) console.log(message.text);
  if (message.type === "error") console.error(message.message);
  if (message.type === "awaiting") {
    for (const [index, { label }] of message.choices.entries()) console.log(`  ${index + 1}. ${label}`);
    console.log("  Type a number, or nothing to pass.");
    const typed = await keys.next();
    const input = message.choices[Number(typed.value) - 1]?.input ?? { step: message.step, pass: true };
    if (typed.done) engine.stdin.end();
    else engine.stdin.write(`${JSON.stringify(input)}\n`);
  }
}
keyboard.close();
