//! Reading scenarios, inputs, translations and saves from files.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use unscripted_engine::workbench::as_utf8;
use unscripted_engine::workbench::limits::{MAX_FILE_BYTES, MAX_SAVE_BYTES};
use unscripted_engine::{Input, Scenario, Setting, Source};

use crate::failure::{self, Failure};

pub fn scenario(file: &str, settings: &[Setting]) -> Result<Scenario, Failure> {
    checked(&source(file)?, settings)
}

/// A file if there is one of that name, and otherwise a bundled story, with the packs that it includes.
pub fn source(file: &str) -> Result<Source, Failure> {
    let mut failure = None;
    let source = alone(file)?.with_packs(|name| match bundled_pack(file, name) {
        Some(text) => Some(Source::new(name, text)),
        None => {
            let path = Some(Path::new(file).with_file_name(name)).filter(|path| path.is_file())?;
            read(&path.to_string_lossy()).map_err(|unread| failure = Some(unread)).ok()
        }
    });
    failure.map_or(Ok(source), Err)
}

/// A story's own name always means the bundled story. The name of an edition gives way to a file beside `file`.
pub fn bundled_pack(file: &str, name: &str) -> Option<&'static str> {
    let is_story = unscripted_stories::names().any(|story| story == name);
    unscripted_stories::pack(name).filter(|_| is_story || !Path::new(file).with_file_name(name).is_file())
}

fn alone(file: &str) -> Result<Source, Failure> {
    match unscripted_stories::file(file) {
        Some(text) if !Path::new(file).is_file() => Ok(Source::new(file, text)),
        None if !Path::new(file).exists() => {
            let stories = unscripted_stories::names().collect::<Vec<_>>().join(", ");
            Err(Failure::File(format!("there is no file `{file}`, and the bundled stories are {stories}")))
        }
        _ => read(file),
    }
}

/// Shows any warnings.
pub fn checked(source: &Source, settings: &[Setting]) -> Result<Scenario, Failure> {
    let scenario = Scenario::check(source, settings).map_err(Failure::Problems)?;
    failure::show(scenario.warnings());
    Ok(scenario)
}

pub fn inputs(file: &str, scenario: &Scenario) -> Result<Vec<Input>, Failure> {
    Input::read_lines(&read(file)?, scenario).map_err(Failure::Problems)
}

/// With the PO file at a path, if there is one.
pub fn translated(source: Source, po: Option<&str>) -> Result<Source, Failure> {
    let Some(path) = po else { return Ok(source) };
    let source = source.with_translation(read(path)?).map_err(Failure::Problems)?;
    if source.translation().is_some_and(|own| own.entries.is_empty()) {
        failure::say(&format!("warning: nothing in `{path}` is translated yet, or all of it is marked as fuzzy"));
    }
    Ok(source)
}

/// Of one that is past the limit, only enough is read to show that.
pub fn save(path: &str) -> Result<String, Failure> {
    let text = File::open(path).and_then(|file| io::read_to_string(as_utf8(file).take(MAX_SAVE_BYTES as u64 + 1)));
    text.map_err(|error| unread(path, error))
}

fn unread(path: &str, error: io::Error) -> Failure {
    Failure::File(format!("cannot read `{path}`: {error}"))
}

pub fn read(path: &str) -> Result<Source, Failure> {
    // Enough to show that a file is past the limit, even in UTF-16.
    let most = 2 * MAX_FILE_BYTES as u64 + 4;
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes)).map_err(|error| unread(path, error))?;
    Source::from_bytes(path, &bytes).map_err(|problem| Failure::Problems(vec![problem]))
}
