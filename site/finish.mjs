// Trunk runs this on each build. It gathers all the code into a folder that is named by its contents, so that no cache can mix
// two builds. A release is also made small, and gets its security policy and its service worker.
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buildSync, transformSync } from "esbuild";
import { arrange } from "./arrange.mjs";
import { publishManual } from "./manual.mjs";
import { filesIn, hash, seal } from "./seal.mjs";
import { split } from "./split.mjs";
import { keysIn, LANGUAGES, wordsOf } from "./translations.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
const code = `${site}/code`;

// Newer syntax is rewritten for these browsers. `boot.js` turns away older ones.
const OLDEST = ["safari16.4", "chrome111", "firefox121"];

// Styles may be inline because the text editor writes its own. They can fetch nothing from elsewhere.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src blob:",
  ...["connect", "font", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

mkdirSync(code, { recursive: true });
const settings = { target: OLDEST, minify: isRelease };
/** For whatever takes in `words.ts`. */
const withWords = { loader: { ".ftl": /** @type {const} */ ("text") }, charset: /** @type {const} */ ("utf8") };
const languages = { LANGUAGES: JSON.stringify(LANGUAGES) };

// Trunk can build with a copy of wasm-opt of its own, and one that cargo has built comes without wasm-split.
const has = (/** @type {string} */ tool) => isRelease && !spawnSync(tool, ["--version"]).error;
const canSplit = has("wasm-split") && spawnSync("wasm-split", ["--help"]).stdout.includes("--no-placeholders");
if (isRelease && !canSplit) console.warn("No recent wasm-split is on the path, so the site is larger than its cap.");

/** Moves one of Trunk's modules in with the code, and starts it here. What is behind its `gate` goes in the file `second`.
 * @param {string} name @param {{ crate: string, pattern: RegExp, gate: RegExp, second: string }} from */
async function gather(name, { crate, pattern, gate, second }) {
  const stem = filesIn(site)
    .find((path) => pattern.test(path))
    ?.slice(0, -3);
  const [glue, wasm] = [`${site}/${stem}.js`, `${site}/${stem}_bg.wasm`].map((path) => {
    const bytes = readFileSync(path);
    rmSync(path);
    return bytes;
  });
  const linked = `${process.env.CARGO_TARGET_DIR ?? "target"}/wasm32-unknown-unknown/${name}/${crate}.wasm`;
  const parts = canSplit ? split(wasm, readFileSync(linked), gate) : [wasm];
  const [module, later] = has("wasm-opt") ? parts.map(arrange) : parts;
  writeFileSync(`${code}/${name}.wasm`, module);
  if (later) writeFileSync(`${code}/${second}`, later);
  writeFileSync(`${code}/${name}.js`, transformSync(glue, { ...settings, format: "esm" }).code);
  const built = await import(`data:text/javascript;base64,${glue.toString("base64")}`);
  built.initSync({ module });
  return built;
}
const worker = await gather("worker", {
  crate: "unscripted_worker",
  pattern: /^unscripted.worker\.js$/,
  gate: /_with_tools17h/,
  second: "tools.wasm",
});
const page = await gather("page", {
  crate: "unscripted",
  pattern: /^unscripted-.*\.js$/,
  gate: /10unscripted5shell5later4draw17h/,
  second: "later.wasm",
});

// A story's one file has the page and the worker as plain scripts, as a browser will not load a module from a file.
const defined = { IS_RELEASE: String(isRelease), IS_SPLIT: String(canSplit), ...languages };
const plainScript = (/** @type {string} */ name, /** @type {Record<string, string>} */ define) =>
  buildSync({
    ...settings,
    ...withWords,
    entryPoints: [`site/${name}.ts`],
    bundle: true,
    alias: { "unscripted-worker": resolve(`${code}/worker.js`), "unscripted-page": resolve(`${code}/page.js`) },
    define: { "import.meta.url": '""', ...languages, ...define },
    write: false,
  }).outputFiles[0].text;
writeFileSync(`${code}/player.js`, plainScript("player", { WORKER: JSON.stringify(plainScript("worker", {})) }));

// The worker's script takes in its module's glue, which saves it a request.
buildSync({
  ...settings,
  entryPoints: ["site/worker.ts"],
  format: "esm",
  bundle: true,
  alias: { "unscripted-worker": resolve(`${code}/worker.js`) },
  allowOverwrite: true,
  outdir: code,
});
buildSync({ ...settings, entryPoints: ["editor/main.ts"], bundle: true, outfile: `${code}/editor.js` });
buildSync({
  ...settings,
  ...withWords,
  entryPoints: ["site/start.ts", "site/one-file.ts"],
  format: "esm",
  bundle: true,
  alias: { "unscripted-page": "./page.js" },
  external: ["./page.js"],
  define: defined,
  outdir: code,
});
buildSync({ ...settings, target: "es5", entryPoints: ["site/boot.js"], outdir: code });

mkdirSync(`${site}/stories`, { recursive: true });
/** @type {[string, number, string][]} */
const editions = JSON.parse(page.editions());
const stories = editions.map(([file, bytes, path]) => {
  const text = readFileSync(`crates/stories/stories/${file}`).toString("utf8", 0, bytes);
  writeFileSync(`${site}/${path}`, text);
  return text;
});

// The modules draw Home's covers now, so that they show before either has been fetched.
const [script] = buildSync({
  ...withWords,
  entryPoints: ["site/words.ts"],
  bundle: true,
  format: "esm",
  define: languages,
  write: false,
}).outputFiles;
const { words, translate } = await import(
  `data:text/javascript;base64,${Buffer.from(script.contents).toString("base64")}`
);
Object.assign(globalThis, { unscripted: words });
for (const language of LANGUAGES.slice(1)) {
  translate(language, wordsOf(language));
  const covers = page.covers(stories, worker.cast).match(/<h3.*?(?=<\/li>)/gs);
  writeFileSync(`${code}/words-${language}.json`, JSON.stringify({ ...wordsOf(language), covers }));
}
translate("en", wordsOf("en"));
// At their size, half a unit cannot be seen, and the page is 4 kB smaller.
const rounded = (/** @type {string} */ path) =>
  path.replace(/\d+\.\d+/g, (exact) => String(Math.round(2 * Number(exact)) / 2));
const covers = page.covers(stories, worker.cast).replace(/ d="[^"]*"/g, rounded);
writeFileSync(`${code}/words-later.txt`, readFileSync("src/words/en/later.ftl"));
for (const language of LANGUAGES) writeFileSync(`${code}/keys-${language}.txt`, keysIn(language));

const folder = `code-${hash(
  filesIn(code).map((path) => readFileSync(`${code}/${path}`)),
  "hex",
).slice(0, 16)}`;
renameSync(code, `${site}/${folder}`);

const head = isRelease ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />` : "";
const html = readFileSync(`${site}/index.html`, "utf8")
  .replace(/<script type="module">.*?<\/script>/s, "")
  .replace(/<link [^>]*href="\.\/unscripted-[^>]*>/g, "")
  .replace(/(?<=<style>).*?(?=<\/style>)/gs, (css) => transformSync(css, { ...settings, loader: "css" }).code)
  .replaceAll("{code}", folder)
  .replace(/\{"([a-z.-]+)"\}/g, (_, key) => words.say(key))
  .replace("{covers}", () => covers)
  .replace("<title>", `${head}<title>`);
writeFileSync(`${site}/index.html`, html);
publishManual(site, { head, editorLink: page.editor_link });
if (isRelease) seal(site);
