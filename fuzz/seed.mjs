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
  inputs: () => [
    ...files("*.inputs.jsonl"),
    ...found(/(\{"(?:get|save)":.*\})/g),
    ...found(/(\{"step":.*\})/g).map((line) => line.replace(/\d+/, "2")),
  ],
  save: () => [...files("crates/engine/tests/*.yaml", "fuzz/*.yaml"), ...files("*save-1.json")],
  tests: () => slotted(found(/\ntests:\n((?: {2}.*\n){1,3})/g), 9),
  packs: () => {
    const includes = [
      "pack#",
      "[own, pack#]",
      "[{pack: pack#, only: [actions, harm]}]",
      "[{pack: own, without: [actions]}]",
    ];
    const own = `include: pack1\nactions: {ask: ~}`;
    const written = slotted(includes, 9).map((text) => text.slice(1).replace("#", text[0]));
    const taught = found(/```yaml.*\n([^`]*include:[^`]+)```/g).map((text) =>
      text.replace(/\b(?:society|[\w-]+\.yaml)/g, "own"),
    );
    return [...written.map((text) => `format: 1\ntitle: T\ninclude: ${text}\n`), ...taught].map(
      (text) => `${text}\0${own}`,
    );
  },
  translation: () => {
    const po = files("examples/*.po")[0];
    const told = [...po.matchAll(/msgstr "(.*[<{[].*)"/g)]
      .slice(0, 60)
      .map((match, at) => String.fromCharCode(at) + match[1]);
    return slotted([`0${po.slice(po.indexOf("msgid"), 3000)}`, ...told], 9);
  },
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
