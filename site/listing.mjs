// A fenced block of the manual, as HTML. `crates/cli/tests/manual` says what the words after a fence mean.
import { yamlLanguage } from "@codemirror/lang-yaml";
import { classHighlighter, highlightCode } from "@lezer/highlight";

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Each line, with its keys and comments marked. @param {string} yaml */
function coloured(yaml) {
  const lines = [""];
  /** @param {string} text @param {string} classes */
  const put = (text, classes) => {
    const kind = classes.match(/tok-(propertyName|comment)/)?.[1];
    lines[lines.length - 1] += kind ? `<span class="${kind}">${escaped(text)}</span>` : escaped(text);
  };
  highlightCode(yaml, yamlLanguage.parser.parse(yaml), classHighlighter, put, () => lines.push(""));
  return lines;
}

/** The signs are left to the style, so that lines can be copied as they are. @param {string} diff */
function changes(diff) {
  const lines = diff.split("\n").map((line) => {
    if (line === "⋮") return '<span class="gap"></span>';
    const tag = { "+": "ins", "-": "del" }[line[0]] ?? "span";
    return `<${tag} class="row">${coloured(line.slice(1))[0]}\n</${tag}>`;
  });
  return lines.join("");
}

/** @param {string} text */
function transcript(text) {
  return escaped(text).replace(/^\$ ((?:.*\\\n)*.*)/gm, "<kbd>$1</kbd>");
}

/** @param {import("marked").Tokens.Code} block @param {string} link HTML to go beside the file's name */
export function listing({ lang = "", text }, link) {
  const kind = lang.split(" ")[0];
  /** @type {Record<string, (text: string) => string>} */
  const writers = { yaml: (yaml) => coloured(yaml).join("\n"), diff: changes, console: transcript };
  const name = lang.match(/ (?:file|from)=(\S+)/)?.[1];
  const title = name && `<span>${kind === "diff" ? "Changes to " : ""}${escaped(name)}</span>`;
  const caption = title ? `<figcaption>${title}${link}</figcaption>` : "";
  const code = (writers[kind] ?? escaped)(text);
  return `<figure class="${escaped(kind)}">${caption}<pre tabindex="0"><code>${code}</code></pre></figure>\n`;
}
