// Packs the built site into one file.
import { readFileSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { filesIn } from "./seal.mjs";

const files = filesIn("dist").map((path) => [path, readFileSync(`dist/${path}`)]);
const licences = ["LICENSE-APACHE", "LICENSE-MIT"].map((path) => [path, readFileSync(path)]);
writeFileSync(process.argv[2], zipSync(Object.fromEntries([...files, ...licences])));
