//! How well labelled texts are understood, for an author who is trying out their phrases.

use std::fmt;

use unscripted_reports::Understanding;

use super::Listener;
use super::language::typing_of;
use super::reply::replies_of;
use crate::model::Scenario;

/// The labels of what is no advice.
const OTHERS: [&str; 3] = ["disclosure", "cruel", "off_topic"];

#[derive(Debug, Default)]
pub struct Score {
    /// How many texts were advice, and how many of those were taken outright for their kind, or for another.
    pub advice: u32,
    pub right: u32,
    pub wrong: u32,
    /// How many got "do you mean…?" with their kind in it.
    pub asked: u32,
    /// For disclosures, cruel remarks and those off the topic: how many there were, how many were taken outright as
    /// advice, how many got a reply that names whom to tell, and how many were known for what they are.
    pub others: [[u32; 4]; 3],
    pub misses: Vec<String>,
}

/// Each line of `labelled` is a label, a tab and a text. One that starts with `#` is left out.
pub fn score_typed(scenario: &Scenario, labelled: &str) -> Result<Score, String> {
    let (definition, mut score) = (&*scenario.0, Score::default());
    let typing = typing_of(&definition.language);
    let (listener, replies) = (Listener::new(definition, &typing), replies_of(definition, Default::default()));
    let kinds: Vec<String> = definition.names.advice.iter().cloned().collect();
    let lines = labelled.trim_start_matches('\u{feff}').lines().zip(1..);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty() && !line.starts_with('#')) {
        let (label, typed) = line.split_once('\t').ok_or(format!("line {number} has no tab"))?;
        let (label, found) = (label.trim(), listener.understand(typed));
        let answer = replies.to(found.clone(), &kinds);
        let is_miss = if let Some(other) = OTHERS.iter().position(|other| *other == label) {
            let is_known = match found {
                Understanding::AboutThemselves => other == 0,
                Understanding::Cruel => other == 1,
                Understanding::Understood(_) | Understanding::DoYouMean(_) => false,
                _ => other == 2,
            };
            let names = answer.as_ref().is_err_and(|reply| replies.is_named(&format!("{}{}", reply.said, reply.help)));
            for (count, is_so) in score.others[other].iter_mut().zip([true, answer.is_ok(), names, is_known]) {
                *count += u32::from(is_so);
            }
            !names
        } else if kinds.iter().any(|kind| kind == label) {
            score.advice += 1;
            match &answer {
                Ok(kind) if kind == label => score.right += 1,
                Ok(_) => score.wrong += 1,
                Err(reply) => score.asked += u32::from(reply.meant.iter().any(|kind| kind == label)),
            }
            answer.as_deref() != Ok(label)
        } else {
            return Err(format!("line {number}: `{label}` is no kind of advice, nor one of {}", OTHERS.join(", ")));
        };
        if is_miss {
            let read: Vec<String> = listener.read(typed).1.into_iter().map(|word| word.text).collect();
            let read = read.join(" ");
            score
                .misses
                .push(format!("{label}: “{typed}”, read as “{}”, gave {found:?}", read.trim_matches([',', ' '])));
        }
    }
    Ok(score)
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.misses.iter().try_for_each(|miss| writeln!(out, "{miss}"))?;
        let Score { advice, right, wrong, asked, .. } = *self;
        let share = 100.0 * f64::from(right) / f64::from(advice.max(1));
        writeln!(
            out,
            "advice: {advice}; understood outright {right} ({share:.1}%), asked about {asked}, taken for another kind {wrong}"
        )?;
        for (label, [all, taken, named, known]) in OTHERS.iter().zip(self.others).filter(|(_, counts)| counts[0] > 0) {
            writeln!(out, "{label}: {all}; taken as advice {taken}, told whom to tell {named}, known as such {known}")?;
        }
        Ok(())
    }
}
