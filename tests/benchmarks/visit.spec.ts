import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { filesIn } from "../../site/seal.mjs";
import { test } from "../browser/helpers";

const site = `${process.env.BUILD ?? "."}/dist`;
const TYPES: Record<string, string> = { js: "text/javascript", wasm: "application/wasm", html: "text/html" };

test("a first visit on a slow link and device", { tag: "@compared" }, async ({ browser }) => {
  const files = new Map(filesIn(site).map((path) => [path, gzipSync(readFileSync(`${site}/${path}`), { level: 9 })]));
  for (const [path, bytes] of files) {
    if (/^index|wasm$|editor/.test(path)) console.log(`${path.split("/").pop()}, gzipped: ${bytes.length} bytes`);
  }
  // The server holds the link to 10 Mbit/s, as the browser's own throttle may miss a worker's requests.
  let free = 0;
  const server = createServer((request, response) => {
    const path = request.url?.slice(1) || "index.html";
    const bytes = files.get(path) ?? gzipSync("");
    free = Math.max(free, Date.now()) + bytes.length / 1250;
    const headers = { "content-encoding": "gzip", "content-type": TYPES[path.split(".").pop() ?? ""] ?? "" };
    setTimeout(() => response.writeHead(200, headers).end(bytes), free - Date.now() + 20);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const cover = ".cover .primary[href*=negotiation]";
  const [home, story]: number[][] = [[], []];
  for (let round = 0; round < 3; round++) {
    const page = await browser.newPage();
    const shown = async (selector: string) => {
      const at = await page.waitForFunction(
        (own) => document.querySelector(own)?.checkVisibility() && performance.now(),
        selector,
      );
      return Number(await at.jsonValue());
    };
    free = 0;
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, { waitUntil: "commit" });
    home.push(await shown(cover));
    await page.evaluate((own) => document.querySelector<HTMLElement>(own)?.click(), cover);
    story.push(await shown(".story li"));
    await page.close();
  }
  const median = (times: number[]) => Math.round(times.toSorted((a, b) => a - b)[1]);
  console.log(`From a link to Home: ${median(home)} ms`);
  console.log(`From a link to a running story: ${median(story)} ms`);
  server.close().closeAllConnections();
});
