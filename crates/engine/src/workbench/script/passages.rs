//! Where a scenario keeps the text of its story.

use unscripted_format::{capitalised, spaced};
use unscripted_reports::Origin;

use super::switched::Switched;
use crate::model::{Action, Binary, Body, CharacterId, Clause, Definition, Effect, Expr, GIVEN, Piece, Slot, Variants};
use crate::workbench::typed::usual_replies;

pub(crate) struct Passages<'d> {
    pub origin: Origin,
    pub title: String,
    /// Its place among the actions, if it is one.
    pub action: Option<usize>,
    /// Its variables: each one's name, and who it is if that is always the same.
    pub cast: Vec<(&'d str, Option<CharacterId>)>,
    /// Text that has no variants.
    pub plain: Vec<String>,
    /// Each with whether it is speech.
    pub texts: Vec<(&'d Variants, bool)>,
}

pub(crate) fn titled(name: &str) -> String {
    capitalised(&spaced(name))
}

fn is_left_out(when: &[Clause], off: Option<&Switched>) -> bool {
    off.is_some_and(|off| off.never(when))
}

fn outcomes<'d>(effects: &'d [Effect], off: Option<&Switched>) -> Vec<(&'d Variants, bool)> {
    let each = effects.iter().flat_map(|effect| match effect {
        Effect::Block { when, effects, text, .. } if !is_left_out(when, off) => {
            text.iter().map(|text| (text, false)).chain(outcomes(effects, off)).collect()
        }
        _ => Vec::new(),
    });
    each.collect()
}

/// Who holds a role, if a condition such as `only` leaves no choice.
fn holder(action: &Action, role: usize) -> Option<CharacterId> {
    action.when.iter().filter(|_| role < action.roles.len()).find_map(|clause| match &clause.expr {
        Expr::Binary(Binary::Equal, sides) => match **sides {
            [Expr::Variable(named), Expr::Constant(who)] if named == role => CharacterId::from_value(who),
            _ => None,
        },
        _ => None,
    })
}

/// What is switched `off` is left out. Labels are no part of the story, nor is the memory of an action that leaves no claim.
pub(crate) fn story_texts<'d>(definition: &'d Definition, off: Option<&Switched>) -> Vec<Passages<'d>> {
    let source = |origin, title: &str| Passages {
        origin,
        title: title.to_owned(),
        action: None,
        cast: Vec::new(),
        plain: Vec::new(),
        texts: Vec::new(),
    };
    let names = &definition.names;
    let cast = definition.characters.iter().map(|character| &character.about);
    let plain = [&definition.title, &definition.about]
        .into_iter()
        .chain(cast)
        .chain(names.things.list[..names.things.places].iter().map(|place| &place.label))
        .chain(names.things.list.iter().map(|thing| &thing.text).filter(|text| !text.is_empty()));
    let attempt = (!definition.affect.minds.is_empty())
        .then(|| definition.language.attempt.replace("{actor}", &format!("‹{}›", definition.language.someone)));
    let texts = definition.opening.iter().map(|opening| (&opening.text, false)).collect();
    let mut sources =
        vec![Passages { plain: plain.cloned().chain(attempt).collect(), texts, ..source(Origin::Story, "") }];
    for (_, episode) in
        definition.episodes.iter().enumerate().filter(|&(at, _)| off.is_none_or(|off| !off.episodes[at]))
    {
        let cues = episode.cues.iter().filter(|cue| !is_left_out(&cue.when, off)).map(|cue| &cue.script);
        let scripts = [&episode.opening].into_iter().chain(cues).chain([&episode.closing]);
        let texts = scripts
            .flat_map(|script| [(&script.text, false)].into_iter().chain(outcomes(&script.effects, off)))
            .collect();
        sources.push(Passages { texts, plain: vec![episode.title.clone()], ..source(Origin::Episode, &episode.title) });
    }
    for (at, action) in definition.actions.iter().enumerate().filter(|(_, action)| !is_left_out(&action.when, off)) {
        let cast =
            action.variables.iter().enumerate().map(|(at, &id)| (names.variable(id), holder(action, at))).collect();
        let mut texts = [vec![(&action.script.text, false)], outcomes(&action.script.effects, off)].concat();
        texts.extend(
            action
                .fails
                .iter()
                .chain(&action.news.aside)
                .chain(action.recalled.iter().filter(|_| action.news.worth > 0.0))
                .chain(action.script.sound.iter().map(|sound| &sound.text))
                .map(|text| (text, false)),
        );
        sources.push(Passages {
            cast,
            texts,
            action: Some(at),
            ..source(Origin::Action, &capitalised(&names.action_in_words(&action.name)))
        });
    }
    for deed in definition.news.iter().flat_map(|news| &news.past) {
        let cast = definition
            .action(deed.action)
            .roles
            .iter()
            .zip(&deed.binding)
            .map(|(role, &who)| (role.as_str(), CharacterId::from_value(who)));
        sources.extend(deed.text.as_ref().map(|text| Passages {
            cast: cast.collect(),
            texts: vec![(text, false)],
            ..source(Origin::Story, "")
        }));
    }
    for goal in definition.affect.profiles.iter().flatten().flat_map(|profile| &profile.goals) {
        let cast = goal.binding.iter().map(|&who| ("self", CharacterId::from_value(who)));
        sources.extend(goal.motive.as_ref().map(|text| Passages {
            cast: cast.collect(),
            texts: vec![(text, false)],
            ..source(Origin::Action, &goal.label)
        }));
    }
    for happening in definition.happenings.iter().filter(|happening| !is_left_out(&happening.when, off)) {
        let texts = [vec![(&happening.script.text, false)], outcomes(&happening.script.effects, off)].concat();
        sources.push(Passages { texts, ..source(Origin::Action, &happening.label) });
    }
    for occasion in &definition.visits.occasions {
        let texts = vec![(&occasion.opening.text, false), (&occasion.closing.text, false)];
        sources.push(Passages {
            cast: vec![("host", None)],
            texts,
            ..source(Origin::Episode, &titled(&occasion.name))
        });
    }
    if let Some(talk) = &definition.talk {
        let cast = vec![("self", Some(talk.with))];
        let said = [&talk.greet, &talk.ask, &talk.ask_again, &talk.leave].map(|text| (text, true));
        let shown = [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves].map(|text| (text, false));
        let plain = usual_replies(definition, shown.map(|(text, _)| !text.0.is_empty()));
        sources.push(Passages {
            cast: cast.clone(),
            plain,
            texts: [&said[..], &shown].concat(),
            ..source(Origin::Talk, "")
        });
        for advice in definition.advice.iter().filter(|advice| off.is_none_or(|off| !off.bars(advice))) {
            let said = advice
                .refusals
                .iter()
                .filter(|(when, _)| !is_left_out(when, off))
                .map(|(_, say)| say)
                .chain([&advice.accept])
                .chain(&advice.reports);
            let texts = [(&advice.script.text, false)]
                .into_iter()
                .chain(said.map(|text| (text, true)))
                .chain(outcomes(&advice.script.effects, off));
            let (cast, plain) = (cast.clone(), vec![advice.label.clone()]);
            sources.push(Passages { cast, plain, texts: texts.collect(), ..source(Origin::Advice, &advice.label) });
        }
    }
    sources.extend(plot_texts(definition, off));
    let endings = definition.endings.iter();
    sources.extend(
        endings.map(|ending| Passages {
            texts: vec![(&ending.script.text, false)],
            ..source(Origin::Ending, &ending.label)
        }),
    );
    sources
}

fn plot_texts<'d>(definition: &'d Definition, off: Option<&Switched>) -> Vec<Passages<'d>> {
    let (plot, unknown) = (&definition.plot, |name| (name, None));
    let shared =
        || plot.variables.iter().map(|&(id, _)| definition.names.field_name(Slot::Global(id))).map(unknown).collect();
    let points = plot.points.iter().map(|point| (&point.label, shared(), &point.script));
    let directions = plot.directions.iter().map(|direction| {
        let cast = GIVEN.into_iter().chain(direction.variables.iter().map(String::as_str)).map(unknown).collect();
        (&direction.label, cast, &direction.script)
    });
    let triggers = definition.triggers.iter().map(|trigger| {
        let own = trigger.wanted.variables.iter().map(|(_, kind)| unknown(kind.name()));
        (&trigger.label, [("self", definition.director.user)].into_iter().chain(own).collect(), &trigger.script)
    });
    let sources = points.chain(directions).chain(triggers).map(|(label, cast, script)| {
        let texts = script.texts().map(|text| (text, false)).chain(outcomes(&script.effects, off)).collect();
        Passages { origin: Origin::Plot, title: label.clone(), action: None, cast, plain: Vec::new(), texts }
    });
    sources.collect()
}

/// Marks the rules that some texts lead to, but not by way of variants that are switched `off`.
pub(crate) fn rules_reached<'d>(
    mut texts: Vec<&'d Variants>,
    definition: &'d Definition,
    off: Option<&Switched>,
) -> Vec<bool> {
    let mut reached = vec![false; definition.grammar.rules.len()];
    while let Some(text) = texts.pop() {
        for variant in text.0.iter().filter(|variant| !is_left_out(&variant.when, off)) {
            match &variant.body {
                Body::Group(group) => texts.push(group),
                Body::Line { narration, speech } => texts.extend([narration, speech]),
                Body::Text(_) => {}
            }
            for piece in variant.pieces() {
                match piece {
                    Piece::Choice(choices) => texts.push(choices),
                    Piece::Rule { rule, .. } if !std::mem::replace(&mut reached[rule.index()], true) => {
                        texts.extend(definition.grammar.rules[rule.index()].versions());
                    }
                    _ => {}
                }
            }
        }
    }
    reached
}
