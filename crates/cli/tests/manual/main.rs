//! Runs every fenced block of the manual and the README. The words after a fence say how.
//!
//! | Fence                  | The test                                                                             |
//! | ---------------------- | ------------------------------------------------------------------------------------ |
//! | `yaml file=NAME`       | saves it in the page's folder; any other language may stand for `yaml`               |
//! | `diff file=NAME`       | makes the changes to that file; `⋮` parts one change from the next                   |
//! | either, with `is=PATH` | also compares the file with one beside the page                                      |
//! | either, with `faulty`  | expects `check` to find fault with a story, which otherwise has to have no problems  |
//! | `console`              | runs each `$ command` in that folder, and compares all that it prints                |
//! | `console fails`        | the same, and expects each to fail                                                   |
//! | `js from=PATH`         | finds the lines in that file of the repository, which has tests of its own           |
//! | `sh`                   | holds commands that build or install; see `elsewhere.rs`                             |
//!
//! `UPDATE_EXPECT=1` rewrites what the commands print, and the files named by `is`.

mod blocks;
mod elsewhere;
mod pages;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

use blocks::{Block, Piece};

const BINARY: &str = env!("CARGO_BIN_EXE_unscripted");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| if path.is_dir() { pages_in(&path) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

fn pages() -> Vec<PathBuf> {
    [pages_in(&root().join("docs")), vec![root().join("README.md")]].concat()
}

/// Someone who follows one page from the top, in an empty folder.
struct Reader<'p> {
    page: &'p Path,
    folder: tempfile::TempDir,
    is_updating: bool,
    /// Files that have been shown, and that nothing has checked or used yet.
    unused: Vec<String>,
}

impl Reader<'_> {
    /// Whether it succeeded, and all that it printed.
    fn shell(&self, command: &str) -> (bool, String) {
        let path = format!("{}:{}", Path::new(BINARY).parent().unwrap().display(), env::var("PATH").unwrap());
        let mut shell = Command::new("bash");
        shell.args(["-o", "pipefail", "-c", &format!("exec 2>&1\n{command}")]);
        let output = shell.env("PATH", path).current_dir(&self.folder).output().unwrap();
        (output.status.success(), String::from_utf8(output.stdout).unwrap())
    }

    /// Gives the block's body as it should be.
    fn follow(&mut self, block: &Block) -> Result<String, String> {
        match (block.language, block.value("file"), block.value("from")) {
            ("console", None, None) => return self.type_in(block),
            (_, Some(name), None) => self.save(name, block)?,
            (_, None, Some(source)) => elsewhere::excerpt(&block.body, source)?,
            _ => elsewhere::account_for(block)?,
        }
        Ok(block.body.clone())
    }

    fn save(&mut self, name: &str, block: &Block) -> Result<(), String> {
        let path = self.folder.path().join(name);
        let text = match block.language {
            "diff" => {
                blocks::patched(&fs::read_to_string(&path).map_err(|_| "there is no such file yet")?, &block.body)?
            }
            _ => block.body.clone(),
        };
        fs::write(path, &text).unwrap();
        if let Some(whole) = block.value("is").map(|whole| self.page.with_file_name(whole)) {
            if self.is_updating {
                fs::write(&whole, &text).unwrap();
            } else if fs::read_to_string(&whole).ok().as_ref() != Some(&text) {
                return Err(format!("{} is not the file that the page has made", whole.display()));
            }
        }
        if !text.lines().any(|line| line.starts_with("format:")) {
            self.unused.push(name.to_owned());
            return Ok(());
        }
        let (_, said) = self.shell(&format!("unscripted check {name}"));
        if (said == format!("{name}: no problems\n")) == block.has("faulty") { Err(said) } else { Ok(()) }
    }

    fn type_in(&mut self, block: &Block) -> Result<String, String> {
        let mut transcript = String::new();
        for command in blocks::commands(&block.body)? {
            let (has_succeeded, printed) = self.shell(&command);
            if has_succeeded == block.has("fails") {
                return Err(format!("`{command}` has the wrong exit status, and prints:\n{printed}"));
            }
            self.unused.retain(|name| !command.contains(name));
            transcript += &format!("$ {command}\n{printed}");
        }
        Ok(transcript)
    }
}

/// All that is wrong with a page.
fn faults(page: &Path, is_updating: bool) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let mut reader = Reader { page, folder: tempfile::tempdir().unwrap(), is_updating, unused: Vec::new() };
    let (mut faults, mut updated) = (Vec::new(), String::new());
    for piece in blocks::pieces(&text) {
        match piece {
            Piece::Prose(line) => updated += line,
            Piece::Block(block) => {
                let body = reader.follow(&block).unwrap_or_else(|fault| {
                    faults.push(format!("line {}: {fault}", block.line));
                    block.body.clone()
                });
                if body != block.body && !is_updating {
                    faults.push(format!("line {}: it really goes\n{body}", block.line));
                }
                updated += &format!("{}{body}{}", block.opening, block.closing);
            }
        }
    }
    if is_updating && updated != text {
        fs::write(page, updated).unwrap();
    }
    faults.extend(reader.unused.iter().map(|name| format!("no command uses `{name}`")));
    faults
}

#[test]
fn every_snippet_does_what_its_page_shows() {
    // The reference is generated, and the table that it comes from has a test of each example.
    let mut pages = pages();
    pages.retain(|page| !page.ends_with("docs/reference.md"));

    let is_updating = env::var_os("UPDATE_EXPECT").is_some();
    let found: Vec<String> = thread::scope(|scope| {
        let readers: Vec<_> = pages.iter().map(|page| (page, scope.spawn(move || faults(page, is_updating)))).collect();
        let named = readers.into_iter().flat_map(|(page, reader)| {
            let name = page.strip_prefix(root()).unwrap().display();
            reader.join().unwrap().into_iter().map(move |fault| format!("{name}, {fault}"))
        });
        named.collect()
    });
    assert!(found.is_empty(), "{}", found.join("\n\n"));
}

#[test]
fn a_page_that_is_untrue_or_cannot_be_run_is_caught() {
    let story = "```yaml file=s.yaml\nformat: 1\ntitle: T\ncharacters: {A: {mind: affect}}\n\
        actions: {a: {roles: agent, urge: 1, text: Hello.}}\n```\n";
    let page = tempfile::NamedTempFile::new().unwrap();
    let faults_after_story = |block: &str| {
        fs::write(&page, format!("{story}{block}\n")).unwrap();
        faults(page.path(), false).join("\n")
    };
    assert_eq!(faults_after_story("```console\n$ unscripted run s.yaml --steps 1\nHello.\n```"), "");
    for (block, fault) in [
        ("```console\n$ unscripted run s.yaml --steps 1\nGoodbye.\n```", "really goes"),
        ("```console\n$ unscripted run t.yaml | cat\n```", "wrong exit status"),
        ("```console fails\n$ unscripted check s.yaml\n```", "wrong exit status"),
        ("```console\nunscripted run s.yaml\n```", "start with `$ `"),
        ("```diff file=s.yaml\n-title: T\n+titel: T\n```", "did you mean"),
        ("```diff file=s.yaml\n-title: U\n+title: V\n```", "in 0 places"),
        ("```diff file=s.yaml faulty\n+about: Fine.\n```", "no problems"),
        ("```diff file=s.yaml is=nowhere.yaml\n+about: Fine.\n```", "is not the file"),
        ("```json file=moves.jsonl\n{}\n```", "no command uses"),
        ("```js from=examples/module.mjs\nunheardOf();\n```", "not in examples/module.mjs"),
        ("```yaml\ntitle: T\n```", "does not know how"),
        ("  ~~~\n  anything\n  ~~~", "does not know how"),
        ("```sh\nunscripted run dinner\n```", "no script runs"),
        ("```sh\ncargo test -p unscripted-stories supper::\n```", "no script runs"),
        ("```sh\nSEEDLINGS=9 cargo test -p unscripted-stories dinner::\n```", "no script runs"),
    ] {
        let found = faults_after_story(block);
        assert!(found.contains(fault), "{block}\ngives: {found}");
    }
}
