//! Finding every use of a name, and changing them all.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Document, Edit, Obstacle, emit, inlined};
use crate::mention::{Mention, Sort, Spelling, Symbol};
use crate::problem::{Problem, Severity};
use crate::source::Source;
use crate::value::{Path, Value};
use crate::words::capitalised;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Renaming {
    pub symbol: Symbol,
    pub name: String,
    /// Whether a character's name also changes where it is simply a word in a line.
    pub in_prose: bool,
}

/// The checker, which gives every place where a name is used, and the file's problems.
pub type FindMentions = fn(&Source, &Symbol) -> (Vec<Mention>, Vec<Problem>);

/// Gives the pack that has a name.
pub type FindPack<'p> = &'p dyn Fn(&str) -> Option<Source>;

fn source(text: &str, packs: FindPack) -> Source {
    Source::new("", text).with_packs(packs)
}

/// Where a name is declared or referred to, in order. A name that is only a word in a line depends on nothing.
pub fn uses(document: &Document, symbol: &Symbol, packs: FindPack, find: FindMentions) -> Vec<Path> {
    let (mentions, _) = find(&source(&document.text, packs), symbol);
    let own = mentions.iter().filter(|mention| mention.node.source == 0);
    let mut paths: Vec<Path> = own.map(|mention| document.path_of(mention.node.start)).collect();
    paths.dedup();
    paths
}

pub fn rename(
    document: &Document,
    renaming: &Renaming,
    packs: FindPack,
    find: FindMentions,
) -> Result<Document, Obstacle> {
    let name = Value::from(renaming.name.as_str()).text().to_owned();
    let file = source(&document.text, packs);
    let (mut mentions, before) = find(&file, &renaming.symbol);
    if let Some(mention) = mentions.iter().find(|mention| mention.node.source > 0 && !mention.spelling.is_prose()) {
        // The file and its language come before its packs.
        return Err(Obstacle::InPack(file.packs[mention.node.source - 2].0.clone()));
    }
    mentions.retain(|mention| mention.node.source == 0 && (renaming.in_prose || !mention.spelling.is_prose()));
    let mut expected = document.value.clone();
    let mut splices: Vec<(Range<usize>, String)> = Vec::new();
    for same_node in mentions.chunk_by(|a, b| a.node == b.node) {
        splices.push(document.respell(same_node, &name, &mut expected)?);
    }
    let mut text = document.text.clone();
    splices.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    let renamed = Document::parse(&text).ok().filter(|renamed| renamed.value == expected).ok_or(Obstacle::Layout)?;

    // The new name may not be allowed, or may mean something else already.
    let symbol = Symbol { name, ..renaming.symbol.clone() };
    let (found, after) = find(&Source { text, ..file }, &symbol);
    let is_error = |problem: &&Problem| problem.severity == Severity::Error;
    let references = |mentions: &[Mention]| mentions.iter().filter(|mention| !mention.spelling.is_prose()).count();
    let [errors, errors_now] = [&before, &after].map(|problems| problems.iter().filter(is_error).count());
    match after.iter().filter(is_error).find(|new| before.iter().all(|old| old.message != new.message)) {
        Some(new) if errors_now > errors => Err(Obstacle::Problem(new.message.clone())),
        _ if references(&found) < references(&mentions) => Err(Obstacle::NameTaken),
        // It has taken in the uses of another name, which is welcome only if that was a slip.
        _ if references(&found) > references(&mentions) && errors_now >= errors => Err(Obstacle::NameTaken),
        _ => Ok(renamed),
    }
}

/// Renames several characters at once, in dialogue too. Each pair is an old name and a new one, and two may swap.
pub fn recast(text: &str, names: &[(String, String)], packs: FindPack, find: FindMentions) -> Result<String, Obstacle> {
    let (mut first, mut then) = (Vec::new(), Vec::new());
    for (old, new) in names {
        if names.iter().any(|(other, _)| other == new) {
            let meanwhile = format!("Understudy{}", then.len());
            first.push((old.clone(), meanwhile.clone()));
            then.push((meanwhile, new.clone()));
        } else {
            first.push((old.clone(), new.clone()));
        }
    }
    let recast = first.into_iter().chain(then).try_fold(text.to_owned(), |text, (old, name)| {
        let renaming = Renaming { symbol: Symbol { sort: Sort::Character, name: old }, name, in_prose: true };
        match rename(&Document::parse(&text)?, &renaming, packs, find) {
            // A pack that is written out is part of the file.
            Err(Obstacle::InPack(_)) => {
                rename(&Document::parse(&inlined(&source(&text, packs), |_| false)?)?, &renaming, packs, find)
            }
            renamed => renamed,
        }
        .map(|renamed| renamed.text)
    })?;
    if names.is_empty() || !recast.contains("translations") {
        return Ok(recast);
    }
    // By this its translations still know their lines.
    let noted = |story: Document, (old, new): &(String, String)| {
        story.edited(&Edit::Set(vec!["renamed".into(), old.as_str().into()], new.as_str().into()))
    };
    Ok(names.iter().try_fold(Document::parse(&recast)?, noted)?.text)
}

impl Document {
    /// The splice for the mentions in one key or scalar. It makes the same change to `expected`.
    fn respell(
        &self,
        mentions: &[Mention],
        name: &str,
        expected: &mut Value,
    ) -> Result<(Range<usize>, String), Obstacle> {
        let start = mentions[0].node.start;
        let route = self.layout.route_to(start);
        let (&at, above) = route.split_last().ok_or(Obstacle::Layout)?;
        let (parent, child) = (self.layout.at(above), self.layout.at(&route));
        let respelt = |old: &str| {
            let mut new = old.to_owned();
            for mention in mentions.iter().rev() {
                new.replace_range(mention.at.clone().unwrap_or(0..old.len()), &spelt(name, mention.spelling));
            }
            new
        };
        if let (Some(key), Value::Map(entries)) =
            (child.key.clone().filter(|key| key.contains(&start)), expected.along_mut(above))
        {
            // A key may be a path, with the name as one part of it.
            let name = respelt(&entries[at].0);
            if entries.iter().any(|(other, _)| *other == name) {
                return Err(Obstacle::NameTaken);
            }
            let splice = (key, emit::scalar(&name, parent.is_flow));
            entries[at].0 = name;
            return Ok(splice);
        }
        let value = Value::Text(respelt(self.value.along(&route).text()));
        let scalar = child.scalar.clone().ok_or(Obstacle::Layout)?;
        let lead = &self.text[child.key.as_ref().map_or(child.head, |key| key.end)..scalar.start];
        let splice = match lead.find(['>', '|']) {
            None => (scalar, emit::inline(&value, parent.is_flow)),
            // A block keeps its header, and any comment there.
            Some(_) => (
                scalar.clone(),
                value.text().replace('\n', &format!("\n{}", lead.rsplit('\n').next().unwrap_or_default())),
            ),
        };
        *expected.along_mut(&route) = value;
        Ok(splice)
    }
}

fn spelt(name: &str, spelling: Spelling) -> String {
    let is_simple =
        name.starts_with(char::is_alphabetic) && name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == ' ');
    match spelling {
        Spelling::Expression if !is_simple => format!("`{name}`"),
        Spelling::Capitalised => capitalised(name),
        Spelling::InLine => {
            name.chars().flat_map(|c| "[]<>|\\".contains(c).then_some('\\').into_iter().chain([c])).collect()
        }
        Spelling::Bare | Spelling::Expression | Spelling::InNote => name.to_owned(),
    }
}
