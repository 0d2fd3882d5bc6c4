// The site as it is handed out: from its zip, on a server of the test's own, with its service worker.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { basename, dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";
import { unzipSync } from "fflate";
import sirv from "sirv";
import { filesIn, seal } from "../../site/seal.mjs";
import { button } from "./helpers";

type Site = { url: string; folder: string; close(): void };

/** The addresses that a host does not answer with a file, and what it answers with. */
type Host = Record<string, { status: number; location?: string }>;

const test = base.extend<{ site: Site; host: Host }>({
  serviceWorkers: "allow",
  host: [{}, { option: true }],
  site: async ({ browserName, host }, use, info) => {
    const [zip, folder] = [info.outputPath(`${browserName}.zip`), info.outputPath("site")];
    execFileSync("node", ["site/zip.mjs", zip]);
    for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
      mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
      writeFileSync(`${folder}/${path}`, bytes);
    }
    const files = sirv(folder, { dev: true });
    const server = createServer((request, response) => {
      const path = request.url?.match(/^\/dir\/([^?]*)/)?.[1];
      if (path === undefined) return response.writeHead(404).end();
      if (!host[path]) return files(Object.assign(request, { url: `/${path}` }), response);
      const { status, ...headers } = host[path];
      response.writeHead(status, headers).end("This is the host's own page.");
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const close = () => server.close().closeAllConnections();
    await use({ url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/dir/`, folder, close });
    close();
  },
});

const kept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const code = (page: Page) => page.locator("meta[name=code]").getAttribute("content");
const started = (page: Page) => expect(page.locator("#before, .stage")).toHaveClass([/stage/]);

const REDIRECTING: Host = { "": { status: 302, location: "index.html" } };
const HOSTS: [string, Host, string][] = [
  ["serves both addresses", {}, ""],
  ["redirects the folder to index.html", REDIRECTING, ""],
  ["redirects index.html to the folder", { "index.html": { status: 308, location: "./" } }, "index.html"],
  ["has no index pages", { "": { status: 404 } }, "index.html"],
  ["lists a folder's files", { "": { status: 200 } }, "index.html"],
];

for (const [kind, host, entry] of HOSTS) {
  test.describe(`on a host that ${kind}`, () => {
    test.use({ host });

    test("a visitor comes back by either address or as an app, online or not", async ({ page, request, site }) => {
      await page.goto(site.url + entry);
      await kept(page);
      const { start_url } = await (await request.get(`${site.url}manifest.json`)).json();
      const visit = async (address: string) => {
        await page.goto("about:blank");
        await page.goto(`${site.url}${address}#/play/dinner?seed=3`);
        await started(page);
      };
      // The app may start without our worker, and a shared link is made from the address bar.
      expect(await (await request.get(site.url + start_url)).text()).toContain("<title>Unscripted");
      await visit("");
      expect(await (await request.get(page.url())).text()).toContain("<title>Unscripted");
      site.close();
      for (const address of ["", start_url, "index.html?from=school"]) await visit(address);
    });
  });
}

test.describe("a visitor whom the first release's service worker locked out", () => {
  test.use({ host: REDIRECTING });

  test("gets back in once the site is updated, and has their stories", async ({ page, site }) => {
    const worker = `${site.folder}/offline.js`;
    const head = readFileSync(worker, "utf8").split("\n").slice(0, 2).join("\n").replace('"index.html"', '"./"');
    const released = readFileSync("tests/browser/released-worker.js", "utf8");
    writeFileSync(worker, `${head.replace('BUILD = "', 'BUILD = "released')}\n${released}`);
    await page.goto(site.url);
    await kept(page);
    await button(page, "Write a new story").click();
    await page.getByRole("textbox", { name: "Title" }).fill("Locked in");
    await page.keyboard.press("Tab");
    await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Locked in");
    await page.goto("about:blank");
    await expect(page.goto(site.url)).rejects.toThrow("ERR_FAILED");

    seal(site.folder);
    await expect(() => page.goto(site.url)).toPass({ intervals: [3000], timeout: 60_000 });
    await expect(page.getByText("Locked in").first()).toBeVisible();
  });
});

test("after one visit a lesson plays with no network, and the site can be installed", async ({
  page,
  context,
  site,
}) => {
  await page.goto(site.url);
  await kept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  site.close();
  await context.setOffline(true);
  await page.goto(`${site.url}#/lesson/new-kid?seed=1`);
  await page.reload();
  for (;;) {
    await page.getByRole("slider").fill("100");
    await page.locator(".talk, .ending").waitFor();
    if (await page.locator(".ending").isVisible()) break;
    const step = await page.locator("#step").innerText();
    await page.locator(".talk .buttons button").first().click();
    await expect(page.locator("#step")).not.toHaveText(step);
  }
  await expect(page.locator(".ending")).toContainText("your teacher");
});

test("after one visit every bundled story opens with no network", async ({ page, context, site }) => {
  await page.goto(site.url);
  await kept(page);
  site.close();
  await context.setOffline(true);
  const stories = readdirSync("crates/stories/stories").filter((file) => /(?<!starter)\.yaml$/.test(file));
  for (const story of [...stories.map((file) => basename(file, ".yaml")), "inn-1"]) {
    await page.goto(`${site.url}#/simulate/${story}?seed=1`);
    await page.reload();
    await page.locator(".shell[data-settled] main .card").first().waitFor();
    await expect(page.locator(".notice")).toHaveCount(0);
  }
});

test("after one visit the manual opens with no network, and so do its examples", async ({ page, context, site }) => {
  await page.goto(site.url);
  await kept(page);
  site.close();
  await context.setOffline(true);
  await page.getByRole("link", { name: "Manual" }).click();
  await page.getByRole("main").getByRole("link", { name: "Grow a town" }).click();
  await expect(page.locator("header")).toHaveCSS("display", "flex");
  await page.getByRole("link", { name: "Open in the editor" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Goblin Hollow");
  await page.goto(`${site.url}manual/reference.html#action-cooldown`);
  await expect(page.locator("li:has(:target)")).toBeInViewport();
  for (const [address, title] of Object.entries({ "manual/": /^The manual/, "manual/tutorial": /^Tutorial/ })) {
    await page.goto(site.url + address);
    await expect(page).toHaveTitle(title);
  }
});

test("a story or a pack that cannot be fetched says so, and opens once it can", async ({ page }) => {
  const [notice, watch] = [page.locator(".notice"), page.getByRole("link", { name: "Watch The Dinner" })];
  await page.route("**/dinner-2.txt", (route) => route.abort(), { times: 1 });
  await page.goto("");
  await page.locator(".library").waitFor();
  await watch.click();
  await expect(notice).toContainText("could not be fetched from this site (stories/dinner-2.txt)");
  await watch.click();
  await started(page);

  await page.route("**/town-1.txt", (route) => route.fulfill({ body: "Log in to use this network." }), { times: 1 });
  await page.goto("#/town/fantasy?seed=1");
  await expect(notice).toContainText("stories/town-1.txt");
  await page.reload();
  await page.locator("main .card").first().waitFor();
});

test("an update leaves open work alone, and comes whole on the next visit", async ({ page, site }) => {
  await page.goto(site.url);
  await kept(page);
  await button(page, "Write a new story").click();
  await page.getByRole("textbox", { name: "Title" }).fill("Half written");

  const [old, index] = [(await code(page)) ?? "", `${site.folder}/index.html`];
  renameSync(`${site.folder}/${old}`, `${site.folder}/code-next`);
  writeFileSync(index, readFileSync(index, "utf8").replaceAll(old, "code-next"));
  seal(site.folder);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker && !["activated", "redundant"].includes(worker.state))
        await new Promise((wake) => setTimeout(wake, 50));
      return worker?.state;
    });

  // A site that is only half uploaded is not taken.
  const editor = `${site.folder}/code-next/editor.js`;
  const whole = readFileSync(editor);
  writeFileSync(editor, "half");
  expect(await update()).toBe("redundant");
  writeFileSync(editor, whole);
  expect(await update()).toBe("activated");

  // The old build's editor is fetched only now, when the server no longer has it.
  expect(readdirSync(site.folder)).not.toContain(old);
  await button(page, "Text").click();
  await expect(page.locator(".cm-content")).toContainText("Half written");
  await page.keyboard.press("Tab");
  await page.locator(".cm-content").pressSequentially("[ broken");
  expect(await code(page)).toBe(old);
  await page.reload();
  await expect(page.locator(".cm-content")).toContainText("[ broken");
  expect(await code(page)).toBe("code-next");
});

test("a story is embedded in another page by its snippet, and no injected script runs", async ({ page, site }) => {
  await page.goto(`${site.url}#/simulate/dinner?seed=3`);
  await page.locator(".story").waitFor();
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" }));
    return "hasRun" in window;
  });
  expect(hasRun).toBe(false);
  await button(page, "Share").click();
  await page.getByText("Embed it in another page").click();
  writeFileSync(`${site.folder}/blog.html`, await page.getByLabel("HTML to paste").inputValue());
  await page.goto(`${site.url.replace("127.0.0.1", "localhost")}blog.html`);
  const frame = page.frameLocator("iframe[title='The Dinner']");
  await frame.getByRole("button", { name: "Next" }).click();
  await expect(frame.locator("#step")).toHaveText("1");
  await expect(frame.getByRole("link")).toHaveText(["Open in Unscripted"]);
});

test("a page that cannot load says why", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.getByText("could not be loaded")).toBeVisible();
  await page.goto(`file://${site.folder}/index.html`);
  await expect(page.getByText("cannot run from a file")).toBeVisible();
});

/** Each takes from this browser something that an older one lacks. */
const LACKS: Record<string, (page: Page) => Promise<unknown>> = {
  WebAssembly: (page) => page.addInitScript("delete window.WebAssembly"),
  "wasm-unsafe-eval": (page) =>
    page.route("**/folder/", (route) =>
      route.fulfill({
        contentType: "text/html",
        body: readFileSync("dist/index.html", "utf8").replace("'wasm-unsafe-eval'", ""),
      }),
    ),
  "look-behind": (page) =>
    page.addInitScript(`RegExp = new Proxy(RegExp, {
      construct: (Real, [source, flags]) => new Real(String(source).replace("(?<=", "(?<<"), flags) })`),
  "range media queries": (page) =>
    page.addInitScript(`const real = matchMedia; matchMedia = (query) => real(/[<>]/.test(query) ? "not all" : query)`),
  ...Object.fromEntries(
    ["color-mix(", ":has("].map((css) => [
      `${css})`,
      (page: Page) => page.addInitScript(`CSS.supports = (...asked) => !asked.join().includes("${css}")`),
    ]),
  ),
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told which browsers work`, async ({ page }) => {
    await remove(page);
    await page.goto("");
    await expect(page.locator(".warning:visible")).toHaveText(/Safari 16\.4.*Chrome.* 111.*Firefox 121/);
    await expect(page.locator(".cover:visible, script[type=module]")).toHaveCount(0);
  });
}

test("the first story, even the largest, waits for at most 2 MB gzipped", async ({ page, baseURL }) => {
  const fetched = new Set<string>();
  page.context().on("request", (request) => {
    if (!request.serviceWorker()) fetched.add(request.url().slice(baseURL?.length) || "index.html");
  });
  await page.goto("");
  await page.getByRole("link", { name: "Grow A Town", exact: true }).click();
  await page.locator(".annals li").first().waitFor();
  // Text shows at once in the device's own fonts, and the service worker's copy is made later, in the background.
  const paths = filesIn("dist").filter((path) => fetched.has(path) && !/^(fonts\/|offline\.js)/.test(path));
  const sizes = paths.map((path) => gzipSync(readFileSync(`dist/${path}`), { level: 9 }).length);
  const listed = paths.map((path, at) => `${path} ${sizes[at]}`).join(", ");
  expect(paths.filter((path) => /\.(wasm|txt)$/.test(path)).map((path) => basename(path))).toEqual([
    "page.wasm",
    "worker.wasm",
    "society-1.txt",
    "town-2.txt",
  ]);
  expect(
    sizes.reduce((sum, size) => sum + size),
    listed,
  ).toBeLessThanOrEqual(2_000_000);
});

test("a view that cannot be fetched says so, and opens when it is tried again", async ({ page }) => {
  await page.route("**/{later,tools}.wasm", (route) => route.abort());
  await page.goto("#/relations/dinner");
  await expect(page.getByText("This view could not be fetched")).toBeVisible();
  await page.unroute("**/{later,tools}.wasm");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator(".relations .history .chart")).toBeVisible();
});

test("the page's module holds no engine, and neither module holds a story", () => {
  const modules = filesIn("dist").filter((path) => path.endsWith(".wasm"));
  const holding = (text: string) =>
    modules.filter((path) => readFileSync(`dist/${path}`).includes(text)).map((path) => basename(path));
  // A panic names its source file.
  for (const part of ["check", "minds", "directors"])
    expect(holding(`engine/src/${part}/`).filter((name) => name !== "tools.wasm")).toEqual(["worker.wasm"]);
  expect(holding("Puffin")).toEqual([]);
});
