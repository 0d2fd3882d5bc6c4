//! The manual's links lead somewhere, its contents list every page, and it lists every limit.

use std::fs;

use crate::{pages, root};

/// The ids on a page: those that it gives, and those that are made from its headings.
fn anchors(page: &str) -> Vec<String> {
    let given = page.split("<a id=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned());
    let headings = page.lines().filter(|line| line.starts_with('#') && !line.contains("<a id=")).map(|heading| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
    });
    given.chain(headings).collect()
}

#[test]
fn every_link_leads_to_a_page_and_a_heading() {
    let mut broken = Vec::new();
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|own| own == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{link} in {}", path.strip_prefix(root()).unwrap().display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_page_is_in_the_contents() {
    let contents = fs::read_to_string(root().join("docs/README.md")).unwrap();
    for path in pages().into_iter().filter(|path| !path.ends_with("README.md")) {
        let link = format!("]({})", path.strip_prefix(root().join("docs")).unwrap().display());
        assert!(contents.lines().any(|line| line.starts_with("- [") && line.contains(&link)), "{link}");
    }
}

#[test]
fn every_limit_is_listed_with_its_value() {
    let page =
        fs::read_to_string(root().join("docs/limits.md")).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
    let limits = fs::read_to_string(root().join("crates/format/src/limits.rs")).unwrap();
    for constant in limits.lines().filter_map(|line| line.strip_prefix("pub const ")) {
        let (name, value) = (constant.split(':').next().unwrap(), constant.split(" = ").nth(1).unwrap());
        let row = format!("| `{name}` | {} |", value.trim_end_matches(';').replace('_', ","));
        assert!(page.contains(&row), "{row}");
    }
}
