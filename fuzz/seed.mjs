// Writes a target's first corpus, from the repository's own files: node fuzz/seed.mjs TARGET FOLDER
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { inflateRawSync } from "node:zlib";

/** @param {string[]} patterns */
function files(...patterns) {
  const paths = execFileSync("git", ["ls-files", "-z", "--", ...patterns], { encoding: "utf8" }).split("\0");
  return paths.filter(Boolean).map((path) => readFileSync(path, "utf8"));
}

/** The first group of each match, in the scenarios, the manual and the tests. @param {RegExp} pattern */
function found(pattern) {
  const texts = files("crates/*/tests/*", "docs/*.md", "fuzz/*.yaml", "crates/stories/*.yaml");
  return [...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1])))];
}

/** Each text in each of a target's slots. @param {string[]} texts @param {number} slots */
function slotted(texts, slots) {
  return texts.flatMap((text) => Array.from({ length: slots }, (_, slot) => `${slot}${text}`));
}

/** @type {Record<string, () => (string | Buffer)[]>} */
const seeds = {
  scenario: () => [...files("crates/*.yaml", "fuzz/*.yaml"), ...found(/```yaml.*\n([^`]+)```/g)],
  expression: () => slotted(found(/\b(?:when|do|urge): \[?([^{}[\]\n]+)/g), 6),
  grammar: () => slotted(found(/\b(?:text|say|label): "?([^{}"\n]*[<[][^{}"\n]+)/g), 6),
  link: () =>
    found(/\b(s1\.[0-9a-f]{8}\.[\w-]+\.end)/g).flatMap((link) => {
      const deflated = Buffer.from(link.split(".")[2], "base64url");
      return [link, deflated, inflateRawSync(deflated)];
    }),
  inputs: () => [...files("*.inputs.jsonl"), ...found(/(\{"step":.*\})/g).map((line) => line.replace(/\d+/, "2"))],
  log: () => {
    const lines = files("crates/*/sifting/log.jsonl")[0].split("\n").slice(0, 200);
    const timed = lines.map((line, id) => line.replace("{", `{"step": ${id}, "causes": [${id - 1}], `));
    const logs = [lines, timed].flatMap((log) => [0, 50, 100, 150].map((at) => log.slice(at, at + 12).join("\n")));
    return [...logs, ...files("*patterns.yaml").flatMap((patterns) => logs.map((log) => `${log}\0${patterns}`))];
  },
};

const [target, folder] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
for (const [index, seed] of seeds[target]().entries()) writeFileSync(`${folder}/seed-${index}`, seed);
