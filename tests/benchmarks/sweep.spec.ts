import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { button, open, test } from "../browser/helpers";

const program = `${process.env.BUILD ?? "."}/target/release/unscripted`;

/** The seconds that a native sweep takes on one core, and the most memory that it is seen to hold, in MB. */
async function sweep(...args: string[]): Promise<[number, number]> {
  const start = performance.now();
  const child = spawn(program, ["sweep", ...args, "--threads=1"], { stdio: "ignore" });
  let peak = 0;
  const watch = setInterval(() => {
    if (process.platform !== "linux") return;
    const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
    peak = Math.max(peak, Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? 0) / 1000);
  }, 50);
  const status = await new Promise((ended) => child.on("exit", ended));
  clearInterval(watch);
  if (status !== 0) throw new Error(`the sweep ended with status ${status}`);
  return [(performance.now() - start) / 1000, peak];
}

for (const [experiment, last] of [
  ["forces-figure-2", 99],
  ["advice", 49],
  ["towns", 9],
] as const) {
  test(`${experiment} on one core, in WebAssembly and natively`, { tag: "@compared" }, async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
    await open(page, `lab/${experiment}`);
    await page.getByLabel("First seed").fill("0");
    await page.getByLabel("Last seed").fill(String(last));
    await button(page, "Run the experiment").click();
    const said = page.getByText(/^Finished/);
    await said.waitFor();
    const inPage = Number((await said.innerText()).match(/in ([\d.]+) s/)?.[1]);
    const [native] = await sweep(experiment, `--seeds=0..${last}`);
    console.log(`${experiment} in the Lab, on one core: ${inPage} s`);
    console.log(`${experiment} in WebAssembly against native: ${(inPage / native).toFixed(1)} times as long`);
  });
}

test("Figure 2 in the Lab", { tag: "@compared" }, async ({ page }) => {
  await open(page, "lab/forces-figure-2");
  await button(page, "Run the experiment").click();
  const said = await page.getByText("Finished 600 runs").innerText();
  console.log(`Figure 2 in the Lab, on two cores: ${said.match(/in ([\d.]+) s/)?.[1]} s`);
});

test("ten times the seeds", async () => {
  for (const seeds of [200, 2000]) {
    const [seconds, peak] = await sweep("negotiation", `--seeds=1..${seeds}`, "--steps=300");
    console.log(`${seeds} seeds: ${seconds.toFixed(1)} s, ${peak.toFixed(1)} MB`);
  }
});
