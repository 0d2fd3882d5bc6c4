//! The page's imports point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// The page's top-level modules. Each may import only those after it.
const LAYERS: [&str; 9] = ["shell", "views", "app", "bundled", "library", "chart", "controls", "host", "words"];

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// The first name in each path that starts with `root`, including those in braces.
fn imports<'s>(source: &'s str, root: &str) -> Vec<&'s str> {
    let first = |path: &'s str| path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next();
    let paths = source.split(root).skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.filter_map(first).collect()
}

#[test]
fn imports_are_found_in_groups_and_in_expressions() {
    assert_eq!(imports("use crate::{app, views::Home}; crate::shell::go()", "crate::"), ["app", "views", "shell"]);
}

#[test]
fn no_module_imports_one_above_it() {
    let sources = files(Path::new("src")).into_iter().filter(|path| path.extension().is_some_and(|end| end == "rs"));
    for path in sources.filter(|path| !path.ends_with("src/lib.rs")) {
        let module = path.to_str().unwrap().trim_end_matches(".rs").trim_end_matches("/mod");
        let names: Vec<&str> = module.split('/').skip(1).collect();
        let layer = LAYERS.iter().position(|layer| *layer == names[0]).expect("each top-level module is in LAYERS");
        let source = fs::read_to_string(&path).unwrap();
        for root in ["crate::".to_owned(), "super::".repeat(names.len())] {
            let above = imports(&source, &root).into_iter().find(|name| LAYERS[..layer].contains(name));
            assert_eq!(above, None, "{} imports a module above it", path.display());
        }
    }
}
