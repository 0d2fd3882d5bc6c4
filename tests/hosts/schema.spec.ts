// The published schema, under a YAML reader and a validator that share nothing with the checker.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Ajv } from "ajv";
import { parse } from "yaml";

const schema = execFileSync("target/debug/unscripted", ["schema"], { encoding: "utf8", maxBuffer: 1e8 });
const validate = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(schema));
const FOLDER = "crates/stories/stories";
const files = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".yaml"));

function faults(text: string): string[] {
  validate(parse(text, { maxAliasCount: -1 }));
  return (validate.errors ?? []).map(({ instancePath, params }) => `${instancePath} ${JSON.stringify(params)}`);
}

test("the site publishes the schema that the command prints", () => {
  expect(JSON.parse(readFileSync("dist/story.schema.json", "utf8"))).toEqual(JSON.parse(schema));
});

for (const file of files) {
  test(`${file} passes the schema`, () => {
    expect(faults(readFileSync(`${FOLDER}/${file}`, "utf8"))).toEqual([]);
  });
}

for (const [right, wrong] of [
  ["title", "titel"],
  ["pronouns", "pronoun"],
  ["recalled", "recaled"],
  ["more", "moer"],
]) {
  test(`\`${wrong}\` in place of \`${right}\` fails the schema`, () => {
    const misspelt = readFileSync(`${FOLDER}/starter.yaml`, "utf8").replace(`${right}:`, `${wrong}:`);
    expect(faults(misspelt).join("\n")).toContain(`"additionalProperty":"${wrong}"`);
  });
}
