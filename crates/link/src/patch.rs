//! A text as runs of lines from another, with new text between them. Unlike a diff, it takes linear time and finds
//! lines that have moved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use unscripted_format::limits::MAX_FILE_BYTES;

use crate::Fault;

/// A run that is shorter than this costs less as text, once that is deflated.
const WORTH_COPYING: usize = 40;

#[derive(Serialize, Deserialize)]
pub(crate) enum Piece {
    /// The first line, from 0, and how many.
    Copy(u32, u32),
    Text(String),
}

pub(crate) fn between(base: &str, text: &str) -> Vec<Piece> {
    let [base, lines] = [base, text].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut places: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    base.iter().enumerate().for_each(|(at, line)| places.entry(line).or_default().push(at));
    let (mut pieces, mut rest) = (Vec::new(), &lines[..]);
    while let Some(line) = rest.first() {
        let run = |&from: &usize| (from, base[from..].iter().zip(rest).take_while(|(a, b)| a == b).count());
        let longest = places.get(line).into_iter().flatten().map(run).max_by_key(|&(_, count)| count);
        let copied =
            longest.filter(|&(_, count)| rest[..count].iter().map(|line| line.len()).sum::<usize>() >= WORTH_COPYING);
        match (copied, pieces.last_mut()) {
            (Some((from, count)), _) => pieces.push(Piece::Copy(from as u32, count as u32)),
            (None, Some(Piece::Text(text))) => text.push_str(line),
            (None, _) => pieces.push(Piece::Text((*line).to_owned())),
        }
        rest = &rest[copied.map_or(1, |(_, count)| count)..];
    }
    pieces
}

/// Roughly its bytes, before it is deflated.
pub(crate) fn size(patch: &[Piece]) -> usize {
    patch.iter().map(|piece| if let Piece::Text(text) = piece { text.len() + 3 } else { 12 }).sum()
}

pub(crate) fn apply(base: &str, patch: &[Piece]) -> Result<String, Fault> {
    let base: Vec<&str> = base.split_inclusive('\n').collect();
    let mut text = String::new();
    for piece in patch {
        match piece {
            Piece::Copy(from, count) => {
                let lines = base.get(*from as usize..).and_then(|rest| rest.get(..*count as usize));
                text.extend(lines.ok_or(Fault::Altered)?.iter().copied());
            }
            Piece::Text(new) => text.push_str(new),
        }
        if text.len() > MAX_FILE_BYTES {
            return Err(Fault::TooLarge);
        }
    }
    Ok(text)
}
