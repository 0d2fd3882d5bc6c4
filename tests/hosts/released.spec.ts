import { pathToFileURL } from "node:url";
import { test } from "@playwright/test";
import { program } from "../released/program";

test("a program written against the released module still runs", async () => {
  await program(await import(pathToFileURL("target/module/index.js").href), "target/module", "tests/released");
});
