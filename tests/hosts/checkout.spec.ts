// What someone meets on a new machine: the clone, and `scripts/setup` among stand-ins for their tools.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { filesIn } from "../../site/seal.mjs";
import { installed } from "../browser/drivers";

test("a clone with core.autocrlf has every byte as it was", () => {
  const [git, clone] = [test.info().outputPath("git"), test.info().outputPath("clone")];
  const run = (crlf: boolean, ...args: string[]) =>
    execFileSync("git", ["-c", `core.autocrlf=${crlf}`, `--git-dir=${git}`, "--work-tree=.", ...args]);
  execFileSync("git", ["init", "--quiet", "--bare", git]);
  run(false, "add", ".gitattributes", ".ci", "scripts", "public", "crates/stories/stories", "tests");
  run(true, "checkout-index", "--all", `--prefix=${clone}/`);
  const files = filesIn(clone);
  expect(files).toEqual(expect.arrayContaining(["scripts/setup", "crates/stories/stories/dinner.yaml"]));
  expect(files.filter((path) => !readFileSync(`${clone}/${path}`).equals(readFileSync(path)))).toEqual([]);
});

const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)?.[1];
const says = (line: string) => `echo "${line}"`;
const rustc = (version: string, target = "/") =>
  `[ "$1" = --print ] && echo ${target} || echo "rustc ${version} (abc)"`;

/** A machine that lacks nothing: each program, and its shell script. */
const READY = {
  ...Object.fromEntries(
    ["cargo", "cc", "npm", "git", "chromium", "firefox", "WebKitWebDriver", "xvfb-run", "msgmerge"].map((name) => [
      name,
      "",
    ]),
  ),
  id: says("1000"),
  node: says("v20.1.0"),
  python3: says("Python 3.11.2"),
  mypy: "",
  ruff: "",
  rustc: rustc("1.100.0"),
  trunk: says("trunk 0.21.14"),
  parallel: says("GNU parallel 20221122"),
  shellcheck: says("version: 0.9.0"),
  "wasm-bindgen": says(`wasm-bindgen ${BINDGEN}`),
  "wasm-opt": says("wasm-opt version 116 (version_116)"),
  "wasm-split": says("wasm-split version 121"),
};

/** Runs the script in a folder of its own, with no programs but the stand-ins. `null` takes one away. */
function setUp(changes: Record<string, string | null>, args: string[] = [], env = {}) {
  const root = mkdtempSync(test.info().outputPath("a machine "));
  const [bin, log] = [`${root}/bin`, `${root}/calls`];
  mkdirSync(bin, { recursive: true });
  for (const path of ["scripts", "Cargo.toml", "Cargo.lock"]) cpSync(path, `${root}/${path}`, { recursive: true });
  for (const name of ["bash", "dirname", "env", "grep", "head", "sed", "sort"])
    symlinkSync(installed(name) ?? name, `${bin}/${name}`);
  for (const [name, script] of Object.entries({ ...READY, ...changes })) {
    const text = `#!/bin/sh\necho "${name} $*" >>"${log}"\n${script}\n`;
    if (script !== null) writeFileSync(`${bin}/${name}`, text, { mode: 0o755 });
  }
  const { status, stderr } = spawnSync(`${root}/scripts/setup`, args, { env: { PATH: bin, ...env }, encoding: "utf8" });
  const calls = existsSync(log) ? readFileSync(log, "utf8").split("\n") : [];
  return { status, stderr, installs: calls.filter((call) => / (install|create|add) /.test(call)) };
}

const refused = (reason: string) => ({ status: 1, stderr: expect.stringContaining(reason) });
const installs = (...what: string[]) => ({ status: 0, installs: what.map((one) => expect.stringContaining(one)) });
const OLD_OPTIMISER = { "wasm-opt": says("wasm-opt version 108") };

test("setup installs nothing on a machine that lacks nothing", () => {
  expect(setUp({ micromamba: "", "apt-get": "", sudo: "" }, ["--tests"])).toEqual({ ...installs(), stderr: "" });
});

test("setup replaces a tool that is too old", () => {
  const upgrade = `case "$*" in *binaryen*|*wasm-opt*) echo "echo wasm-opt version 121" >bin/wasm-opt ;; esac`;
  expect(setUp({ ...OLD_OPTIMISER, micromamba: upgrade })).toMatchObject(installs("binaryen>=121"));
  expect(setUp({ ...OLD_OPTIMISER, "c++": "", cargo: upgrade })).toMatchObject(installs("wasm-opt@0.116"));
  expect(setUp({ trunk: says("trunk 0.21.9") })).toMatchObject(installs("trunk@0.21.14"));
  expect(setUp({ "wasm-bindgen": null })).toMatchObject(installs(`wasm-bindgen-cli@${BINDGEN}`));
  expect(setUp({ parallel: "exit 1", micromamba: "" }, ["--tests"])).toMatchObject(installs("parallel"));
});

test("serving the page needs neither wasm-opt nor a C++ compiler", () => {
  expect(setUp({ "wasm-opt": null }, ["--debug"])).toMatchObject(installs());
});

test("setup names what it cannot install", () => {
  expect(setUp(OLD_OPTIMISER)).toMatchObject(refused("a C++ compiler"));
  expect(setUp({ node: says("v18.19.0") })).toMatchObject(refused("node 20 or later is needed, and 18.19.0 was found"));
  expect(setUp({ rustc: rustc("1.85.0") })).toMatchObject(refused("rustup update"));
  expect(setUp({ rustc: null })).toMatchObject(refused("none was found"));
  expect(setUp({ rustc: rustc("1.100.0", "/nowhere"), rustup: "" })).toMatchObject(refused("no wasm32"));
  expect(setUp({ cc: null })).toMatchObject(refused("C compiler"));
  expect(setUp({ firefox: null, "apt-get": "" }, ["--tests"])).toMatchObject(refused("set FIREFOX"));
  expect(setUp({}, ["--tests"], { CHROMIUM: "/nowhere" })).toMatchObject(refused("CHROMIUM is /nowhere"));
});

test("WebKit is installed where it can be, and only CI refuses to go on without it", () => {
  const lacking = { WebKitWebDriver: null };
  expect(setUp({ ...lacking, "apt-get": "", sudo: "" }, ["--tests"])).toMatchObject(installs("webkit2gtk-driver"));
  expect(setUp(lacking, ["--tests"])).toMatchObject({ status: 0, stderr: expect.stringContaining("will be skipped") });
  expect(setUp(lacking, ["--tests"], { CI: "true" })).toMatchObject(refused("CI has to test in WebKit"));
});
