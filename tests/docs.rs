//! The manual is true: its scenarios pass the checker, its links lead somewhere, and it lists every limit.

use std::fs;
use std::path::{Path, PathBuf};

use unscripted_engine::{Scenario, Source};

/// What a snippet may take for granted.
const SETTING: [(&str, &str); 7] = [
    ("format", "1"),
    ("title", "Snippet"),
    ("forces", "{propositions: [Energy], themes: [Personal]}"),
    ("attributes", "{posture: {one_of: [sitting, standing]}, has_dish: {start: false}}"),
    ("world", "{servings: {range: [0, 4]}}"),
    ("characters", "{Ada: {mind: forces}, Bram: {mind: forces}}"),
    ("actions", "{wait: {roles: agent}}"),
];

fn pages() -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    paths
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

#[test]
fn every_scenario_snippet_passes_the_checker() {
    let mut snippets = 0;
    for (path, page) in pages() {
        for snippet in page.split("```yaml\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            let has = |key: &str| snippet.lines().any(|line| line.starts_with(&format!("{key}:")));
            let lacking = SETTING.iter().filter(|(key, _)| !has("format") && !has(key));
            let file = lacking.fold(snippet.to_owned(), |file, (key, value)| format!("{file}{key}: {value}\n"));
            let bundled = |name: &str| Some(Source::new(name, unscripted_stories::pack(name)?));
            let source = Source::new(&path.to_string_lossy(), &file).with_packs(bundled);
            let scenario = Scenario::check(&source, &[]).unwrap();
            assert_eq!(scenario.warnings(), []);
            snippets += 1;
        }
    }
    assert!(snippets >= 7);
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let anchor = |heading: &str| {
        heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace([',', '\'', '"', '?'], "")
    };
    for (path, page) in pages() {
        for link in
            page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()).filter(|link| !link.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap_or(Path::new("")).join(file) };
            assert!(target.exists(), "{link} in {path:?}");
            let has_heading = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(heading.is_empty() || has_heading(), "{link} in {path:?}");
        }
    }
}

#[test]
fn every_limit_is_listed_with_its_value() {
    let page = fs::read_to_string("docs/limits.md").unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    for constant in
        include_str!("../crates/format/src/limits.rs").lines().filter_map(|line| line.strip_prefix("pub const "))
    {
        let (name, value) = (constant.split(':').next().unwrap(), constant.split(" = ").nth(1).unwrap());
        let row = format!("| `{name}` | {} |", value.trim_end_matches(';').replace('_', ","));
        assert!(page.contains(&row), "{row}");
    }
}
