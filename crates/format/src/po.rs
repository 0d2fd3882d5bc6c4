//! Translations as gettext's PO files. A line's id is its `msgctxt`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use ferrocat_po::{Header, MsgStr, PoFile, PoItem, SerializeOptions};

use crate::lines::Line;
use crate::problem::{Problem, Reader};
use crate::source::{Source, composed, too_large};
use crate::tree::{Entry, Node, NodeKind, Span};

/// A PO file that has been read.
#[derive(Clone, Debug)]
pub struct Translation {
    pub(crate) source: Source,
    /// Its tag, if the header has one.
    pub language: Option<String>,
    /// Each id with its text, and where that is in the file.
    pub entries: Vec<(String, String, Range<usize>)>,
}

impl Source {
    /// The same story, to be told in the language of a PO file. A line that the file lacks, or marks as fuzzy, stays as it is.
    pub fn with_translation(mut self, po: Source) -> Result<Source, Vec<Problem>> {
        self.translation = Some(Box::new(Translation::read(po)?));
        Ok(self)
    }

    #[doc(hidden)]
    pub fn translation(&self) -> Option<&Translation> {
        self.translation.as_deref()
    }
}

/// Where each `msgstr` is, by the id before it. The crate that reads the file does not say.
fn places(text: &str) -> BTreeMap<&str, Range<usize>> {
    let (mut places, mut id, mut open, mut at) = (BTreeMap::new(), "", None, 0);
    for line in text.split_inclusive('\n') {
        let (start, content) = (at, line.trim());
        at += line.len();
        match content.strip_prefix("msgctxt") {
            Some(quoted) => (id, open) = (quoted.trim().trim_matches('"'), None),
            None if content.starts_with("msgstr") => open = line.find('"').map(|quote| start + quote),
            None if content.starts_with('"') => {}
            None => open = None,
        }
        places.extend(open.map(|from| (id, from..start + line.trim_end().len())));
    }
    places
}

/// The first text that lacks one of its quotation marks, which the crate would take to be empty.
fn unquoted(text: &str) -> Option<Range<usize>> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line)));
    let mut texts = lines.filter_map(|(start, line)| {
        let content = line.trim();
        let value = content.strip_prefix("msg").map(|rest| rest.split_once([' ', '\t']).map_or("", |(_, value)| value));
        Some((start..start + line.trim_end().len(), value.or(content.starts_with('"').then_some(content))?.trim()))
    });
    texts.find(|(_, value)| value.strip_prefix('"').is_none_or(|rest| !rest.ends_with('"'))).map(|(at, _)| at)
}

/// What is between `{` and `}`, up to any `|`.
fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| rest.split(['}', '|']).next())
}

impl Translation {
    fn read(source: Source) -> Result<Translation, Vec<Problem>> {
        let (sources, text) = ([&source], source.text());
        let (mut reader, span) =
            (Reader::new(&sources), |at: &Range<usize>| Span { source: 0, start: at.start, end: at.end });
        if text.len() > crate::limits::MAX_FILE_BYTES {
            reader.error(Span::default(), too_large());
            return Err(reader.finish());
        }
        if let Some(at) = text.find('\u{fffd}') {
            reader.error(span(&(at..at + 3)), "file.lost-character").hint("fix.save-as-utf8");
            return Err(reader.finish());
        }
        let file = match ferrocat_po::parse_po(text) {
            Ok(file) => file,
            Err(error) => {
                let at = error.position().map_or(0, |position| position.offset());
                reader.error(span(&(at..at + 1)), say!("po.malformed", said = error.message()));
                return Err(reader.finish());
            }
        };
        if let Some(at) = unquoted(text) {
            reader.error(span(&at), "po.unquoted");
        } else if file.items.iter().all(|item| item.msgctxt.is_none()) {
            reader.error(Span::default(), "po.no-ids").hint("fix.start-from-lines");
        }
        let (places, mut entries, mut seen) = (places(text), Vec::new(), BTreeSet::new());
        for item in file.items.iter().filter(|item| !item.obsolete && item.flags.iter().all(|flag| flag != "fuzzy")) {
            let (Some(id), Some(told)) = (&item.msgctxt, item.msgstr.first().filter(|told| !told.is_empty())) else {
                continue;
            };
            let at = places.get(id.as_str()).cloned().unwrap_or_default();
            let known = Vec::from_iter(blanks(&item.msgid));
            if let Some(blank) = blanks(told).find(|blank| !known.is_empty() && !known.contains(blank)) {
                reader.unknown(span(&at), "noun.placeholder", blank, known);
            } else if told.chars().any(|c| c.is_control() && !c.is_whitespace()) {
                reader.error(span(&at), "po.control-character");
            } else if !seen.insert(id) {
                reader.error(span(&at), say!("po.twice", id = id));
            }
            // Spaces at either end are kept, as quotation marks may need them.
            let (lead, body) = told.split_at(told.len() - told.trim_start().len());
            entries.push((id.clone(), format!("{lead}{}{}", composed(body), &body[body.trim_end().len()..]), at));
        }
        if reader.has_errors() {
            return Err(reader.finish());
        }
        let language = file.headers.iter().find(|header| header.key.eq_ignore_ascii_case("Language"));
        // gettext writes `pt_BR` and `sr@latin`.
        let language =
            language.and_then(|header| header.value.split(['@', '.']).next()).map(|tag| tag.trim().replace('_', "-"));
        Ok(Translation { language: language.filter(|tag| !tag.is_empty()), entries, source })
    }

    /// As a story's `translations` has them. `source` is the file's number.
    pub fn as_entries(&self, source: usize) -> Vec<Entry> {
        let entry = |(id, text, at): &(String, String, Range<usize>)| {
            let (span, kind) = (
                Span { source, start: at.start, end: at.end },
                NodeKind::Scalar { text: text.as_str().into(), plain: false },
            );
            Entry { key: id.as_str().into(), key_span: span, value: Node { span, kind } }
        };
        self.entries.iter().map(entry).collect()
    }
}

/// `told` gives the translation of a line, if it has one yet. `language` may be empty.
pub fn write_po(title: &str, language: &str, lines: &[Line], told: &dyn Fn(&str) -> Option<String>) -> String {
    let headers = [
        ("Project-Id-Version", &*title.replace('\n', " ")),
        ("PO-Revision-Date", ""),
        ("Last-Translator", ""),
        ("Language-Team", ""),
        ("Language", &language.replace('-', "_")),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
    ]
    .map(|(key, value)| Header { key: key.into(), value: value.into() });
    let item = |line: &Line| {
        let speaker = (!line.speaker.is_empty()).then(|| format!("Speaker: {}", line.speaker));
        PoItem {
            msgctxt: Some(line.id.clone()),
            msgid: line.text.clone(),
            msgstr: MsgStr::Singular(told(&line.id).unwrap_or_default()),
            extracted_comments: speaker
                .into_iter()
                .chain([line.context.clone()])
                .map(|note| note.replace('\n', " "))
                .collect(),
            ..PoItem::new(2)
        }
    };
    let file = PoFile { headers: headers.into(), items: lines.iter().map(item).collect(), ..PoFile::default() };
    ferrocat_po::stringify_po(&file, &SerializeOptions::default().with_fold_length(0))
}
