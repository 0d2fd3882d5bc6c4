// Trunk runs this on each build. It gathers all the code into a folder that is named by its contents, so that no cache can mix
// two builds. A release is also made small, and gets its security policy and its service worker.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { arrange } from "./arrange.mjs";
import { filesIn, hash, seal } from "./seal.mjs";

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
  "img-src 'self' data:",
  ...["connect", "font", "manifest", "worker"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

mkdirSync(code, { recursive: true });
const page = filesIn(site)
  .find((path) => /^unscripted-.*\.js$/.test(path))
  ?.slice(0, -3);
const [glue, wasm] = [`${site}/${page}.js`, `${site}/${page}_bg.wasm`].map((path) => {
  const bytes = readFileSync(path);
  rmSync(path);
  return bytes;
});
const module = isRelease ? arrange(wasm) : wasm;
writeFileSync(`${code}/page.wasm`, module);

const settings = { target: OLDEST, minify: isRelease };
writeFileSync(`${code}/page.js`, transformSync(glue, { ...settings, format: "esm" }).code);
buildSync({ ...settings, entryPoints: ["editor/main.ts"], bundle: true, outfile: `${code}/editor.js` });
buildSync({
  ...settings,
  entryPoints: ["site/start.ts", "site/engine.ts"],
  format: "esm",
  bundle: true,
  alias: { "unscripted-page": "./page.js" },
  external: ["./page.js"],
  define: { IS_RELEASE: String(isRelease) },
  outdir: code,
});
buildSync({ ...settings, target: "es5", entryPoints: ["site/boot.js"], outdir: code });
const folder = `code-${hash(
  filesIn(code).map((path) => readFileSync(`${code}/${path}`)),
  "hex",
).slice(0, 16)}`;
renameSync(code, `${site}/${folder}`);

// The module draws Home's covers now, so that they show before it has been fetched.
const built = await import(`data:text/javascript;base64,${glue.toString("base64")}`);
built.initSync({ module });

const catalogue = readFileSync("src/words/en/boot.txt", "utf8")
  .split("\n")
  .map((line) => line.split(" = "));
const words = new Map(catalogue.map(([key, text]) => [key, text]));
const html = readFileSync(`${site}/index.html`, "utf8")
  .replace(/<script type="module">.*?<\/script>/s, "")
  .replace(/<link [^>]*href="\.\/unscripted-[^>]*>/g, "")
  .replace(/(?<=<style>).*?(?=<\/style>)/gs, (css) => transformSync(css, { ...settings, loader: "css" }).code)
  .replaceAll("{code}", folder)
  .replace(/\{"([a-z.-]+)"\}/g, (_, key) => words.get(key) ?? key)
  .replace("{covers}", () => built.covers())
  .replace(
    "<title>",
    isRelease ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}" /><title>` : "<title>",
  );
writeFileSync(`${site}/index.html`, html);
if (isRelease) seal(site);
