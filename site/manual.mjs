// Publishes `docs` as static pages, under the site's `manual` folder.
//
// `node site/manual.mjs FOLDER` writes them with no build, to be looked at. Their links to the editor then lead nowhere.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import Slugger from "github-slugger";
import { Marked, Renderer } from "marked";
import { escaped, listing } from "./listing.mjs";
import { filesIn } from "./seal.mjs";

/** @typedef {{ head: string, editorLink: (story: string, seed: bigint) => string }} Site */

const CONTENTS = "README.md";

/** The only HTML that a page may have. Anything else in angle brackets is text. */
const ANCHOR = /^(<a id="[\w-]+">|<\/a>|\s)+$/;

/** @param {string} path */
const read = (path) => readFileSync(`docs/${path}`, "utf8");

/** Where a file of `docs` is published. Any server shows a `.txt` as it is. @param {string} path */
const published = (path) =>
  path === CONTENTS ? "index.html" : path.replace(/\.md$/, ".html").replace(/\.yaml$/, ".yaml.txt");

/** The address of a file of `docs`, from a page. @param {string} page @param {string} path */
const address = (page, path) => posix.relative(posix.dirname(`/${page}`), `/${published(path)}`);

/** The way from a page to the top of the site. @param {string} page */
const top = (page) => "../".repeat(page.split("/").length);

/** The contents page's headings, and the first link of each item under them. @param {string} page */
function contents(page) {
  const parts = new Marked().lexer(read(CONTENTS)).map((token) => {
    if (token.type === "heading" && token.depth > 1)
      return `<p class="level-${token.depth}">${escaped(token.text)}</p>`;
    if (token.type !== "list") return "";
    const items = [...token.raw.matchAll(/^- \[(.+?)\]\((.+?)\)/gm)].map(([, title, path]) => {
      const current = path === page ? ' aria-current="page"' : "";
      return `<li><a href="${address(page, path)}"${current}>${escaped(title)}</a></li>`;
    });
    return `<ul>${items.join("")}</ul>`;
  });
  return parts.join("");
}

/** A link that opens a block's story in the editor, if it is a whole one that needs no other file.
 * @param {Site} site @param {string} page @param {import("marked").Tokens.Code} block @param {string} after */
function opener(site, page, { lang = "", text }, after) {
  const [file, whole] = ["file", "is"].map((key) => lang.match(new RegExp(` ${key}=(\\S+)`))?.[1]);
  const story = whole ? read(posix.join(posix.dirname(page), whole)) : lang.startsWith("yaml") ? `${text}\n` : "";
  if (!file || !/^format:/m.test(story) || /^include:.*(\n .*)*\.yaml/m.test(story)) return "";
  // The editor then tells the story that the page goes on to show.
  const command = after.split("\n").find((line) => line.startsWith(`$ unscripted run ${file}`));
  const link = site.editorLink(story, BigInt(command?.match(/--seed (\d+)/)?.[1] ?? 0));
  return `<a href="${top(page)}index.html#${link}">Open in the editor</a>`;
}

/** @param {Site} site @param {string} page @returns {string} */
function render(site, page) {
  const [text, slugger, up] = [read(page), new Slugger(), top(page)];
  /** @type {{ id: string, html: string, depth: number }[]} */
  const headings = [];
  let passed = 0;
  const markdown = new Marked().use({
    walkTokens(token) {
      if (token.type === "text") token.text = token.text.replace(/(?<=\w)'/g, "’");
    },
    renderer: {
      heading({ tokens, depth }) {
        const [, given, html] = this.parser.parseInline(tokens).match(/^(?:<a id="(.*?)"><\/a>)?(.*)/) ?? [];
        const id = given ?? slugger.slug(html.replace(/<[^>]*>|&#?\w+;/g, ""));
        headings.push({ id, html, depth });
        return `<h${depth} id="${id}">${html}</h${depth}>\n`;
      },
      html: ({ text }) => (ANCHOR.test(text) ? text : text.startsWith("<!--") ? "" : escaped(text)),
      link({ href, tokens }) {
        const label = this.parser.parseInline(tokens);
        if (/^(#|https:)/.test(href)) return `<a href="${escaped(href)}">${label}</a>`;
        const [file, anchor] = href.split("#");
        const path = posix.join(posix.dirname(page), file);
        // The rest of the repository is not on the site.
        if (path.startsWith("../")) return `${label} (<code>${escaped(path.slice(3))}</code> in the source)`;
        return `<a href="${address(page, path)}${anchor ? `#${anchor}` : ""}">${label}</a>`;
      },
      table(table) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.table.call(this, table)}</div>`;
      },
      code(block) {
        if (block.codeBlockStyle) throw new Error(`docs/${page} has an indented block, which no test would run`);
        passed = text.indexOf(block.raw, passed) + block.raw.length;
        return listing(block, opener(site, page, block, text.slice(passed)));
      },
    },
  });
  const body = markdown.parse(text, { async: false });
  const sections = headings
    .filter(({ depth }) => depth === 2)
    .map(({ id, html }) => `<li><a href="#${id}">${html}</a></li>`);
  const outline = `<details class="outline"><summary>On this page</summary><ul>${sections.join("")}</ul></details>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
${site.head}<title>${headings[0].html.replace(/<[^>]*>/g, "")} · Unscripted</title>
<link rel="icon" href="${up}icon.svg" />
<link rel="stylesheet" href="${up}manual/manual.css" />
</head>
<body>
<header><a class="brand" href="${up}index.html">Unscripted</a><a href="${address(page, CONTENTS)}">Contents</a></header>
<main>${sections.length > 3 && page !== CONTENTS ? body.replace("</h1>", () => `</h1>${outline}`) : body}</main>
<nav aria-label="The manual">${contents(page)}</nav>
</body>
</html>
`;
}

/** @param {string} folder the site's @param {Site} site */
export function publishManual(folder, site) {
  for (const path of filesIn("docs")) {
    const target = `${folder}/manual/${published(path)}`;
    mkdirSync(posix.dirname(target), { recursive: true });
    writeFileSync(target, path.endsWith(".md") ? render(site, path) : readFileSync(`docs/${path}`));
  }
  const style = ["tokens", "manual"].map((name) => readFileSync(`style/${name}.css`, "utf8")).join("");
  const { code } = transformSync(style.replaceAll('url("fonts/', 'url("../fonts/'), { loader: "css", minify: true });
  writeFileSync(`${folder}/manual/manual.css`, code);
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const folder = process.argv[2];
  if (!folder) throw new Error("usage: node site/manual.mjs FOLDER");
  cpSync("public", folder, { recursive: true });
  publishManual(folder, { head: "", editorLink: () => "" });
}
