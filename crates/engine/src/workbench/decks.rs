//! Where a scenario keeps the text of its story.

use super::Origin;
use super::script::Switched;
use crate::directors::plot::GIVEN;
use crate::expr::{Binary, Clause, Expr};
use crate::ids::CharacterId;
use crate::scenario::{Action, Definition, Effect, Slot};
use crate::text::{Body, Deck, Piece, capitalised, spaced};

pub(super) struct Source<'d> {
    pub origin: Origin,
    pub title: String,
    /// Its variables: each one's name, and who it is if that is always the same.
    pub cast: Vec<(&'d str, Option<CharacterId>)>,
    /// Text that has no variants.
    pub plain: Vec<String>,
    /// Each with whether it is speech.
    pub decks: Vec<(&'d Deck, bool)>,
}

pub(super) fn titled(name: &str) -> String {
    capitalised(&spaced(name))
}

fn is_left_out(when: &[Clause], off: Option<&Switched>) -> bool {
    off.is_some_and(|off| off.never(when))
}

fn outcomes<'d>(effects: &'d [Effect], off: Option<&Switched>) -> Vec<(&'d Deck, bool)> {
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

/// What is switched `off` is left out. Labels and memories of actions are no part of the story.
pub(super) fn story_decks<'d>(definition: &'d Definition, off: Option<&Switched>) -> Vec<Source<'d>> {
    let source = |origin, title: &str| Source {
        origin,
        title: title.to_owned(),
        cast: Vec::new(),
        plain: Vec::new(),
        decks: Vec::new(),
    };
    let names = &definition.names;
    let cast = definition.characters.iter().map(|character| &character.about);
    let plain = [&definition.title, &definition.about]
        .into_iter()
        .chain(cast)
        .chain(definition.places.iter().map(|place| &place.label))
        .chain(names.atlas.things.iter().map(|thing| &thing.text).filter(|text| !text.is_empty()));
    let attempt =
        (!definition.affect.minds.is_empty()).then(|| definition.language.attempt.replace("{actor}", "‹someone›"));
    let decks = definition.opening.iter().map(|deck| (deck, false)).collect();
    let mut sources =
        vec![Source { plain: plain.cloned().chain(attempt).collect(), decks, ..source(Origin::Story, "") }];
    for (_, episode) in
        definition.episodes.iter().enumerate().filter(|&(at, _)| off.is_none_or(|off| !off.episodes[at]))
    {
        let [set_up, cues, then] =
            [&episode.set_up, &episode.cues, &episode.then].map(|effects| outcomes(effects, off));
        let decks = [vec![(&episode.opening, false)], set_up, cues, vec![(&episode.closing, false)], then].concat();
        sources.push(Source { decks, plain: vec![episode.title.clone()], ..source(Origin::Episode, &episode.title) });
    }
    for action in definition.actions.iter().filter(|action| !is_left_out(&action.when, off)) {
        let cast =
            action.variables.iter().enumerate().map(|(at, &id)| (names.variable(id), holder(action, at))).collect();
        let mut decks = [vec![(&action.lines, false)], outcomes(&action.effects, off)].concat();
        decks.extend(
            action.fails.iter().chain(action.sound.iter().map(|sound| &sound.caption)).map(|deck| (deck, false)),
        );
        sources.push(Source { cast, decks, ..source(Origin::Action, &titled(&action.name)) });
    }
    for incident in definition.incidents.iter().filter(|incident| !is_left_out(&incident.when, off)) {
        let decks = [vec![(&incident.text, false)], outcomes(&incident.effects, off)].concat();
        sources.push(Source { decks, ..source(Origin::Action, &incident.label) });
    }
    if let Some(talk) = &definition.talk {
        let cast = vec![("self", Some(talk.with))];
        let said = [&talk.greet, &talk.ask, &talk.ask_again, &talk.leave].map(|deck| (deck, true));
        let shown = [&talk.do_you_mean, &talk.not_understood, &talk.about_themselves].map(|deck| (deck, false));
        let plain = super::typed::Replies::usual(definition, shown.map(|(deck, _)| !deck.0.is_empty()));
        sources.push(Source {
            cast: cast.clone(),
            plain,
            decks: [&said[..], &shown].concat(),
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
            let decks = [(&advice.text, false)]
                .into_iter()
                .chain(said.map(|deck| (deck, true)))
                .chain(outcomes(&advice.effects, off));
            let (cast, plain) = (cast.clone(), vec![advice.label.clone()]);
            sources.push(Source { cast, plain, decks: decks.collect(), ..source(Origin::Advice, &advice.label) });
        }
    }
    sources.extend(plot_decks(definition, off));
    let endings = definition.endings.iter();
    sources.extend(
        endings.map(|ending| Source { decks: vec![(&ending.text, false)], ..source(Origin::Ending, &ending.label) }),
    );
    sources
}

fn plot_decks<'d>(definition: &'d Definition, off: Option<&Switched>) -> Vec<Source<'d>> {
    let (plot, unknown) = (&definition.plot, |name| (name, None));
    let shared =
        || plot.variables.iter().map(|&(id, _)| definition.names.field_name(Slot::Global(id))).map(unknown).collect();
    let points = plot.points.iter().map(|point| (&point.label, shared(), &point.response));
    let directions = plot.directions.iter().map(|direction| {
        let cast = GIVEN.into_iter().chain(direction.variables.iter().map(String::as_str)).map(unknown).collect();
        (&direction.label, cast, &direction.response)
    });
    let triggers = definition.triggers.iter().map(|trigger| {
        let own = trigger.wanted.variables.iter().map(|(_, kind)| unknown(kind.name()));
        (&trigger.label, [("self", definition.director.user)].into_iter().chain(own).collect(), &trigger.response)
    });
    let sources = points.chain(directions).chain(triggers).map(|(label, cast, response)| {
        let decks = response.decks().map(|deck| (deck, false)).chain(outcomes(&response.effects, off)).collect();
        Source { origin: Origin::Plot, title: label.clone(), cast, plain: Vec::new(), decks }
    });
    sources.collect()
}

/// Marks the rules that some decks lead to, but not by way of variants that are switched `off`.
pub(super) fn rules_reached<'d>(
    mut decks: Vec<&'d Deck>,
    definition: &'d Definition,
    off: Option<&Switched>,
) -> Vec<bool> {
    let mut reached = vec![false; definition.grammar.rules.len()];
    while let Some(deck) = decks.pop() {
        for card in deck.0.iter().filter(|card| !is_left_out(&card.when, off)) {
            match &card.body {
                Body::Group(group) => decks.push(group),
                Body::Line { narration, speech } => decks.extend([narration, speech]),
                Body::Text(_) => {}
            }
            for piece in card.pieces() {
                match piece {
                    Piece::Choice(choices) => decks.push(choices),
                    Piece::Rule { rule, .. } if !std::mem::replace(&mut reached[rule.index()], true) => {
                        decks.extend(definition.grammar.rules[rule.index()].versions());
                    }
                    _ => {}
                }
            }
        }
    }
    reached
}
