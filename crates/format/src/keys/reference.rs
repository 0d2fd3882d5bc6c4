//! The table as the manual's reference, in Markdown.

use super::{Function, KeyInfo, KeyTable, MapInfo, Type};
use crate::document::emit::inline;
use crate::message::Sayable;
use crate::value::Value;

const INTRODUCTION: &str = "# Reference

<!-- This page is written from crates/format/keys, so change it there. -->

This page lists every key of a story file, the [types](#types) of value that they hold, and the [functions](#functions) that an
expression can call. The [tutorial](tutorial.md) is the place to start.

Wherever a key takes a list, one item can be written without the brackets.
";

const FUNCTIONS: &str = "An argument in square brackets can be left out. If it is a character, `anyone` can be written in its place.
Each of a story's `relations` and `curves` is a function too. A relation that is true or false can take one character, as in
`spouse(agent)`, and then gives the first one present to whom it holds.
";

pub fn reference(table: &KeyTable) -> String {
    let mut page = format!("{INTRODUCTION}\n");
    for map in &table.maps {
        page += &of_map(table, map);
    }
    page += &heading(2, "types", "Types");
    for known in &table.types {
        let maps = known.is.iter().flat_map(|is| table.shapes(is)).filter_map(|shape| match shape {
            super::Shape::Keyed(map) => Some(link(table, &map.name)),
            _ => None,
        });
        let maps = maps.collect::<Vec<_>>().join(", ");
        let see = if maps.is_empty() { maps } else { format!(" See also {maps}.") };
        page += &format!("- <a id=\"type-{0}\"></a>**{0}**: {1}{see}\n", known.name, known.entry.get("help").text());
    }
    page += &format!("\n{}{FUNCTIONS}", heading(2, "functions", "Functions"));
    for group in table.functions.chunk_by(|a, b| a.entry.get("title") == b.entry.get("title")) {
        page += &format!("\n### {}\n\n", group[0].entry.get("title").text());
        group.iter().for_each(|function| page += &of_function(function));
    }
    page.replace("\n\n\n", "\n\n").trim_end().to_owned() + "\n"
}

fn heading(level: usize, anchor: &str, title: &str) -> String {
    format!("{} <a id=\"{anchor}\"></a>{title}\n\n", "#".repeat(level))
}

fn of_map(table: &KeyTable, map: &MapInfo) -> String {
    let mut part = heading(2, &map.name, map.entry.get("title").text()) + map.entry.get("help").text();
    let like: Vec<String> = map.entry.get("like").items().iter().map(|like| link(table, like.text())).collect();
    if !like.is_empty() {
        part += &format!(" It also has the keys under {}.", like.join(" and "));
    }
    part += "\n\n";
    map.keys.iter().filter(|key| key.owner == map.name).for_each(|key| part += &of_key(table, key));
    part + "\n"
}

fn of_key(table: &KeyTable, key: &KeyInfo) -> String {
    let mut facts = vec![in_words(table, &key.kind)];
    for (part, lead) in [("words", ""), ("named", "by ")] {
        let (fixed, lists) = key.words(part);
        facts.extend((!fixed.is_empty() && lists.is_empty()).then(|| format!("{lead}{}", fixed.argument())));
        if !fixed.is_empty() && !lists.is_empty() {
            facts.push(format!("{}, or one of the story's own", fixed.argument()));
        }
    }
    if *key.entry.get("range") != Value::Nothing {
        facts.push(match (key.range().into_inner(), key.top_limit()) {
            ((low, _), Some("MAX_NUMBER" | "MAX_STEPS")) => format!("at least {low}"),
            ((low, high), _) if low == high => format!("only {low}"),
            ((low, high), _) => format!("from {low} to {high}"),
        });
    }
    facts.extend(Some(key.most().0).filter(|&most| most < usize::MAX).map(|most| format!("at most {most} of them")));
    facts.extend(key.is_required().then(|| "required".to_owned()));
    facts.extend((*key.default() != Value::Nothing).then(|| format!("`{}` if left out", inline(key.default(), false))));
    let example = inline(key.entry.get("example"), false);
    let (anchor, name, facts, help) = (key.anchor(), &key.name, facts.join("; "), key.help());
    format!("- <a id=\"{anchor}\"></a>**`{name}`** ({facts})\n\n  {help}\n\n  `{name}: {example}`\n\n")
}

fn of_function(function: &Function) -> String {
    let [help, example] = ["help", "example"].map(|part| function.entry.get(part).text());
    format!(
        "- <a id=\"function-{}\"></a>**`{}`**\n\n  {help}\n\n  `{example}`\n\n",
        function.name,
        function.signature()
    )
}

fn in_words(table: &KeyTable, kind: &Type) -> String {
    match kind {
        Type::List(item) => format!("list of {}", in_words(table, item)),
        Type::Map(entry) => format!("map of {}", in_words(table, entry)),
        Type::Either(both) => format!("{} or {}", in_words(table, &both[0]), in_words(table, &both[1])),
        Type::Named(name) if table.find_map(name).is_some() => format!("[{}](#{name})", name.replace('_', " ")),
        Type::Named(name) => format!("[{name}](#type-{name})"),
    }
}

fn link(table: &KeyTable, map: &str) -> String {
    format!("[{}](#{map})", table.map(map).entry.get("title").text())
}
