//! The `language` key. English is read by the same code, from its own file.

use unscripted_format::{Fields, Node, Reader, Source, is_language_tag};

use super::Checker;
use super::lesson::read_typing;
use crate::model::{Article, FORMS, Language, Pronouns, Speech};

const RIGHT_TO_LEFT: [&str; 10] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"];

pub(super) fn english() -> Source {
    Source::new("en.yaml", include_str!("../../languages/en.yaml"))
}

pub(super) fn read_language(checker: &mut Checker, node: Option<&Node>, english: &Node) -> Language {
    let mut language = Language::default();
    let base = checker.file.fields(english, "language");
    add_language(checker, &base, &mut language);
    let fields = node.filter(|node| node.entries().is_some()).map(|node| checker.file.fields(node, "language"));
    let code = fields.as_ref().map_or(node, |fields| fields.get("code"));
    language.code = code.and_then(|node| read_language_code(&mut checker.file, node)).unwrap_or("en").to_owned();
    let primary = language.code.split('-').next().unwrap_or_default().to_lowercase();
    language.right_to_left = is_right_to_left(&primary);
    if primary != "en" {
        language.speech = None;
        language.possessive.clear();
        language.attempt.clear();
        language.numbers.clear();
        language.plurals.clear();
        language.persons = [None, None];
    }
    if let Some(fields) = fields {
        add_language(checker, &fields, &mut language);
    }
    language
}

pub(super) fn is_right_to_left(tag: &str) -> bool {
    RIGHT_TO_LEFT.iter().any(|own| tag.split('-').next().is_some_and(|primary| primary.eq_ignore_ascii_case(own)))
}

fn read_language_code<'n>(file: &mut Reader, node: &'n Node) -> Option<&'n str> {
    let code = file.word(node, "wanted.language-tag")?;
    if !is_language_tag(code) {
        let message = say!("language.bad-tag", found = node.describe());
        file.error(node.span, message).hint("fix.write-language-tag");
    }
    is_language_tag(code).then_some(code)
}

fn add_language(checker: &mut Checker, fields: &Fields, language: &mut Language) {
    if let Some(direction) = checker.file.word_at(fields, "direction") {
        language.right_to_left = direction == "rtl";
    }
    if let Some(node) = fields.get("quotes") {
        match node.items() {
            [open, close] => language.quotes = [open, close].map(|mark| read_spaced_mark(&mut checker.file, mark)),
            _ => _ = checker.file.error(node.span, "language.quotes"),
        }
    }
    for entry in checker.file.entries_at(fields, "pronouns") {
        let pronouns = read_pronouns(&mut checker.file, &entry.value);
        language.pronouns.insert(entry.key.to_string(), pronouns);
    }
    if let Some(node) = fields.get("article") {
        let fields = checker.file.fields(node, "article");
        let mut form = |key, known: &str| match fields.get(key) {
            None if language.code.split('-').next() == Some("en") => known.to_owned(),
            _ => checker
                .file
                .required(&fields, key)
                .and_then(|node| checker.file.prose(node))
                .unwrap_or_default()
                .to_owned(),
        };
        let (usual, other) = (form("usual", &language.article.usual), form("other", &language.article.other));
        let [before, except] = ["before", "except"].map(|key| checker.file.words_at(&fields, key));
        language.article = Article { usual, other, before, except };
    }
    if let Some(node) = fields.get("speech") {
        let fields = checker.file.fields(node, "speech");
        let mut tag = |key, fallback: &str| checker.file.text_at(&fields, key).unwrap_or(fallback).to_owned();
        let says = tag("says", "");
        let asks = tag("asks", &says);
        language.speech = Some(Speech { says_to: tag("says_to", &says), asks_to: tag("asks_to", &asks), says, asks });
    }
    language.abbreviations.extend(checker.file.words_at(fields, "abbreviations"));
    if let Some(node) = fields.get("typing") {
        let usual = std::mem::replace(&mut language.typing, read_typing(&mut checker.file, node)).replies;
        language.typing.replies.extend(usual);
    }
    if fields.get("numbers").is_some() {
        language.numbers = checker.file.words_at(fields, "numbers");
    }
    for entry in checker.file.entries_at(fields, "plurals") {
        let ending = if &*entry.key == "_" { "" } else { &entry.key };
        language.plurals.insert(ending.to_owned(), checker.file.prose(&entry.value).unwrap_or_default().to_owned());
    }
    for (key, person) in ["me", "you"].into_iter().zip(&mut language.persons) {
        fields.get(key).into_iter().for_each(|node| *person = Some(read_pronouns(&mut checker.file, node)));
    }
    let Language { attempt, possessive, nobody, someone, and, accept, decline, go_on, .. } = language;
    let words =
        [("attempt", attempt), ("possessive", possessive), ("nobody", nobody), ("someone", someone), ("and", and)];
    for (key, place) in words.into_iter().chain([("accept", accept), ("decline", decline), ("go_on", go_on)]) {
        if fields.get(key).is_some() {
            *place = checker.optional_prose(fields, key);
        }
    }
}

fn read_pronouns(file: &mut Reader, node: &Node) -> Pronouns {
    let fields = file.fields(node, "pronouns");
    Pronouns {
        forms: FORMS.map(|form| file.text_at(&fields, form).unwrap_or_default().to_owned()),
        plural: file.is_set(&fields, "plural"),
    }
}

/// A mark with the spaces that were typed inside its quotes, as in French.
fn read_spaced_mark(file: &mut Reader, node: &Node) -> String {
    let typed = file.typed(node.span).trim_matches(['"', '\'']);
    let mark = file.prose(node).unwrap_or_default();
    if typed.trim() == mark.trim() { typed } else { mark }.to_owned()
}
