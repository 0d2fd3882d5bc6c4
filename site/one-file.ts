// Writes a story and its player as one HTML file. `player.ts` is the script in it.
import { toBase85 } from "./base85";

/** Nothing in the file can reach a network. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:",
  "style-src 'unsafe-inline'",
  "worker-src blob:",
  "img-src blob: data:",
  "media-src blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `packs` and `media` are JSON. `unsupported` is what a browser that cannot run it says. */
export async function oneFile(...[name, title, text, packs, media, unsupported]: string[]): Promise<string> {
  const code = async (file: string) => {
    const response = await fetch(new URL(file, import.meta.url));
    if (!response.ok) throw new Error(`${file} could not be fetched`);
    return response.blob();
  };
  const page = document.implementation.createHTMLDocument(title);
  const add = (parent: Element, tag: string, attributes: Record<string, string>, textContent = "") => {
    const element = parent.appendChild(Object.assign(page.createElement(tag), { textContent }));
    for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  };
  page.documentElement.lang = "en";
  page.documentElement.className = "one-file";
  page.head.prepend(page.createElement("meta"));
  page.head.firstElementChild?.setAttribute("charset", "utf-8");
  add(page.head, "meta", { "http-equiv": "Content-Security-Policy", content: POLICY });
  add(page.head, "meta", { name: "viewport", content: "width=device-width, initial-scale=1" });
  add(page.head, "meta", { name: "color-scheme", content: "light dark" });
  // It does without our fonts, and without the styles that the text editor has added.
  const styles = [...document.querySelectorAll("head style")].map((style) => style.textContent);
  const own = styles.filter((css) => !css.includes("ͼ")).join("");
  const style = own.replace(/@font-face\s*\{[^}]*\}/g, "");
  add(page.body, "p", { id: "unsupported", class: "waiting" }, unsupported);

  const parts: Record<string, Blob> = { story: new Blob([JSON.stringify({ name, text, packs, media, style })]) };
  for (const file of ["page", "worker", ...(IS_SPLIT ? ["tools"] : [])]) parts[file] = await code(`${file}.wasm`);
  for (const [id, part] of Object.entries(parts)) {
    const zipped = await new Response(part.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    add(page.body, "script", { id: `part-${id}`, type: "application/gzip" }, toBase85(new Uint8Array(zipped)));
  }
  add(page.body, "script", {}, await (await code("player.js")).text());
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}
