// Debian's Firefox and WebKit, which Playwright cannot drive, behind one small interface.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page, so it can use nothing but its arguments. */
  run<T>(script: (...args: string[]) => T, ...args: string[]): Promise<T>;
  /** Types a line with real key presses, and presses Enter. */
  type(selector: string, line: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** The first of these programs that is on the path. */
export function installed(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export async function firefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX || installed("firefox-esr", "firefox"),
    defaultViewport: { width: 1366, height: 768 },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    run: (script, ...args) => page.evaluate(script, ...args),
    type: (selector, line) => page.type(selector, line).then(() => page.keyboard.press("Enter")),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK in a window the size of an upright iPad, on a display of its own. It speaks W3C WebDriver. */
export async function webKit(): Promise<Driver> {
  const port = await freePort();
  const command = ["--auto-servernum", "--server-args=-screen 0 1400x1400x24", "WebKitWebDriver", `--port=${port}`];
  const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  await once(server, "spawn");
  const stop = () => process.kill(-Number(server.pid));
  const ask = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await expect(() => ask("GET", "status"), "WebKitWebDriver starts").toPass({ timeout: 60_000 });
    const session = `session/${(await ask("POST", "session", { capabilities: {} })).sessionId}`;
    const post = (path: string, body: object) => ask("POST", `${session}/${path}`, body);
    await post("window/rect", { width: 820, height: 1180 });
    return {
      goto: (url) => post("url", { url }),
      run: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
      type: async (selector, line) => {
        const [element] = Object.values(await post("element", { using: "css selector", value: selector }));
        await post(`element/${element}/value`, { text: `${line}\uE007` });
      },
      close: () => ask("DELETE", session).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
