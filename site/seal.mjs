// Writes the service worker for a finished site, with the hash of each of its files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";

/** @param {string} folder @returns {string[]} */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
  return paths.filter((path) => statSync(`${folder}/${path}`).isFile()).sort();
}

/** @param {(string | Buffer)[]} parts @param {"hex" | "base64"} encoding @returns {string} */
export function hash(parts, encoding) {
  return parts.reduce((sum, part) => sum.update(part), createHash("sha256")).digest(encoding);
}

/** @param {string} folder */
export function seal(folder) {
  const worker = readFileSync(new URL("offline.js", import.meta.url), "utf8");
  const paths = filesIn(folder).filter((path) => path !== "offline.js" && !path.endsWith("LICENSE.txt"));
  const entries = paths.map((path) => [path, `sha256-${hash([readFileSync(`${folder}/${path}`)], "base64")}`]);
  const files = JSON.stringify(Object.fromEntries(entries));
  const head = `const BUILD = "${hash([files, worker], "hex").slice(0, 16)}";\nconst FILES = ${files};\n`;
  writeFileSync(`${folder}/offline.js`, head + worker);
}
