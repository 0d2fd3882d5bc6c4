// Gathers each language's words for the site. `docs/guides/add-a-language.md` says what is in its folder.
import { readdirSync, readFileSync } from "node:fs";
import { parse, parseAllDocuments, visit } from "yaml";

export const LANGUAGES = readdirSync("src/words", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)
  .sort((one, other) => Number(other === "en") - Number(one === "en"));

/** The parts of an entry in the table of keys that the forms show. */
const SHOWN = ["title", "label", "help", "fold", "page"];

const read = (/** @type {string} */ language, /** @type {string} */ file) =>
  readFileSync(`src/words/${language}/${file}`, "utf8");

/** @param {string} language */
export const wordsOf = (language) => ({
  fluent: read(language, "first.ftl") + read(language, "later.ftl"),
  shared: language === "en" ? "" : read(language, "stage.txt") + read(language, "reports.txt"),
});

/** The table of the format's keys, with each text that the forms show put through `told`.
 * @param {(text: string) => string} told */
export function keyTable(told) {
  const files = readdirSync("crates/format/keys").filter((path) => path.endsWith(".yaml"));
  const [table] = parseAllDocuments(
    files
      .sort()
      .map((path) => readFileSync(`crates/format/keys/${path}`, "utf8"))
      .join(""),
  );
  visit(table, {
    Pair(_, /** @type {import("yaml").Pair<any, any>} */ { key, value }) {
      if (key.value === "example" || key.value === "new") return visit.SKIP;
      if (SHOWN.includes(key.value) && typeof value?.value === "string") value.value = told(value.value);
    },
  });
  return table.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** @param {string} language */
export function keysIn(language) {
  const told = new Map(language === "en" ? [] : Object.entries(parse(read(language, "keys.yaml"))));
  return keyTable((text) => told.get(text) ?? text);
}
