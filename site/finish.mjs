// Trunk runs this on each build. It bundles our scripts into a folder that is named by its contents, as Trunk's own files are,
// so that no cache can mix two builds. A release also gets its security policy and its service worker.
import { copyFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { filesIn, hash, seal } from "./seal.mjs";

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
const code = `${site}/code`;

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
const define = { PAGE: JSON.stringify(page), IS_RELEASE: String(isRelease) };
buildSync({ entryPoints: ["editor/main.ts"], bundle: true, minify: true, outfile: `${code}/editor.js` });
buildSync({
  entryPoints: ["site/start.ts", "site/engine.ts"],
  format: "esm",
  bundle: true,
  alias: { "unscripted-page": `../${page}.js` },
  external: [`../${page}.js`],
  define,
  outdir: code,
});
copyFileSync("site/boot.js", `${code}/boot.js`);
const folder = `code-${hash(
  filesIn(code).map((path) => readFileSync(`${code}/${path}`)),
  "hex",
).slice(0, 16)}`;
renameSync(code, `${site}/${folder}`);

// The module draws Home's covers now, so that they show before it has been fetched.
const built = await import(`data:text/javascript;base64,${readFileSync(`${site}/${page}.js`, "base64")}`);
built.initSync({ module: readFileSync(`${site}/${page}_bg.wasm`) });

const catalogue = readFileSync("src/words/en/boot.txt", "utf8")
  .split("\n")
  .map((line) => line.split(" = "));
const words = new Map(catalogue.map(([key, text]) => [key, text]));
const html = readFileSync(`${site}/index.html`, "utf8")
  .replace(/<script type="module">.*?<\/script>/s, "")
  .replaceAll("{code}", folder)
  .replace(/\{"([a-z.-]+)"\}/g, (_, key) => words.get(key) ?? key)
  .replace("{covers}", () => built.covers())
  .replace(
    "<title>",
    isRelease ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}" /><title>` : "<title>",
  );
writeFileSync(`${site}/index.html`, html);
if (isRelease) seal(site);
