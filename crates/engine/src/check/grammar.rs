//! The grammar's rules: that each can finish, and that each has the roles that it reads wherever it is used.

use std::ops::Range;

use unscripted_format::limits::{MAX_GRAMMAR_DEPTH, MAX_LINE_CHARS};
use unscripted_format::{Entry, Fields, Node, Sort, Span};

use super::Checker;
use super::variants::Context;
use crate::model::{CharacterId, Expr, Grammar, Piece, Rule, RuleId, Type, VariableId};

/// A rule in the text of an action, the opening or an ending.
pub(super) struct RuleUse {
    pub rule: RuleId,
    pub node: Node,
    pub at: Range<usize>,
    /// The variables, as bits, that have a value there.
    pub available: u128,
}

/// Each version of a rule, with its owner if it has one.
fn versions<'n>(top: &'n Fields, sheets: &'n [Fields]) -> impl Iterator<Item = (Option<CharacterId>, &'n Entry)> {
    let own = sheets.iter().enumerate().map(|(index, sheet)| (Some(CharacterId::new(index)), sheet));
    let sections = [(None, top)].into_iter().chain(own).filter_map(|(owner, map)| Some((owner, map.get("grammar")?)));
    sections.flat_map(|(owner, node)| node.entries().unwrap_or_default().iter().map(move |entry| (owner, entry)))
}

pub(super) fn declare_rules(checker: &mut Checker, top: &Fields, sheets: &[Fields]) {
    for map in sheets.iter().chain([top]) {
        checker.file.entries_at(map, "grammar");
    }
    for (_, entry) in versions(top, sheets) {
        checker.file.check_spelling(&entry.key, entry.key_span);
        if entry.key.contains(['[', ']', '<', '>', '|', '.', '\\']) {
            checker.file.error(entry.key_span, "rule.bad-name");
        }
        checker.mention(Sort::Rule, &entry.key, entry.key_span);
        checker.names.rules.insert(entry.key.to_string());
    }
}

/// Comes last, when every use is known.
pub(super) fn read_grammar(checker: &mut Checker, top: &Fields, sheets: &[Fields]) -> Grammar {
    let scope: Vec<(String, Type)> = checker.names.variables.clone().into_iter().collect();
    let mut rules: Vec<Rule> = checker.names.rules.iter().map(|_| Rule::default()).collect();
    let mut spans: Vec<Option<Span>> = vec![None; rules.len()];
    for (owner, entry) in versions(top, sheets) {
        let Some(id) = checker.names.rules.get_index_of(&*entry.key) else { continue };
        spans[id].get_or_insert(entry.key_span);
        let text = checker.variants(&entry.value, &Context::of_rule(&scope));
        match owner {
            Some(owner) => _ = rules[id].own.insert(owner, text),
            None => rules[id].shared = Some(text),
        }
    }
    let heights = least(&rules, Piece::height, usize::max, 1);
    let lengths = least(&rules, length, usize::saturating_add, 0);
    for (id, span) in spans.into_iter().flatten().enumerate() {
        check_rule(checker, id, span, heights[id], lengths[id]);
        check_owners(checker, id, &rules[id], sheets);
    }
    check_uses(checker, &needs(&rules));
    Grammar { rules, heights, variants: checker.variant_count, ids: Vec::new() }
}

fn check_rule(checker: &mut Checker, id: usize, span: Span, height: usize, length: usize) {
    let name = &checker.names.rules[id];
    if height > MAX_GRAMMAR_DEPTH {
        let message = say!("rule.endless", name = name, limit = MAX_GRAMMAR_DEPTH);
        checker.file.error(span, message).hint("fix.add-plain-variant");
    } else if length > MAX_LINE_CHARS {
        let message = say!("limit.rule-length", name = name, limit = MAX_LINE_CHARS);
        checker.file.error(span, message);
    }
}

/// A missing version is the problem of whoever lacks it.
fn check_owners(checker: &mut Checker, id: usize, rule: &Rule, sheets: &[Fields]) {
    let (name, cast) = (&checker.names.rules[id], &checker.names.characters);
    let mut lacking = (0..cast.len()).filter(|&who| !rule.own.contains_key(&CharacterId::new(who)));
    if let Some(who) = rule.shared.is_none().then(|| lacking.next()).flatten() {
        let message = say!("rule.no-version", who = cast[who], name = name);
        checker.file.error(sheets[who].span, message).hint("fix.add-version");
    }
}

fn check_uses(checker: &mut Checker, needs: &[u128]) {
    for RuleUse { rule, node, at, available } in std::mem::take(&mut checker.rule_uses) {
        let missing = needs[rule.index()] & !available;
        if missing == 0 || checker.file.is_hopeless() {
            continue;
        }
        let (name, variable) = (&checker.names.rules[rule.index()], VariableId(missing.trailing_zeros()));
        let message = match variable {
            VariableId::ACTOR => say!("rule.needs-actor", name = name),
            VariableId::OWNER => {
                say!("rule.needs-owner", name = name)
            }
            _ => say!("rule.needs-role", name = name, role = checker.names.variable(variable)),
        };
        let span = checker.file.within(&node, at);
        checker.file.error(span, message);
    }
}

fn length(piece: &Piece, lengths: &[usize]) -> usize {
    match piece {
        Piece::Literal(text) => text.chars().count(),
        Piece::Rule { rule, .. } => lengths[rule.index()],
        _ => 0,
    }
}

/// For each rule, the least of some measure in which all its versions can finish. Each round settles one more level.
fn least(
    rules: &[Rule],
    measure: fn(&Piece, &[usize]) -> usize,
    join: fn(usize, usize) -> usize,
    own: usize,
) -> Vec<usize> {
    let mut found = vec![usize::MAX; rules.len()];
    for _ in 0..MAX_GRAMMAR_DEPTH {
        let of_rule = |rule: &Rule| rule.versions().map(|text| text.least(&|piece| measure(piece, &found), join)).max();
        let next: Vec<usize> = rules.iter().map(|rule| of_rule(rule).unwrap_or(0).saturating_add(own)).collect();
        if next == found {
            break;
        }
        found = next;
    }
    found
}

/// For each rule, the variables that it reads, itself or through other rules, as bits.
fn needs(rules: &[Rule]) -> Vec<u128> {
    let owner = VariableId::OWNER.bit();
    let mut needs: Vec<u128> = rules.iter().map(|rule| if rule.shared.is_none() { owner } else { 0 }).collect();
    // For each rule, those that use it, with the variables that they pass on.
    let mut users: Vec<Vec<(usize, u128)>> = vec![Vec::new(); rules.len()];
    for (id, text) in rules.iter().enumerate().flat_map(|(id, rule)| rule.versions().map(move |text| (id, text))) {
        text.visit(&mut |variant| {
            for expr in variant.expressions() {
                expr.visit(&mut |part| {
                    if let Expr::Variable(place) = part {
                        needs[id] |= VariableId::new(*place).bit();
                    }
                });
            }
            for piece in variant.pieces() {
                if let Piece::Rule { rule, owner: named } = piece {
                    users[rule.index()].push((id, if named.is_some() { !owner } else { u128::MAX }));
                }
            }
        });
    }
    let mut pending: Vec<usize> = (0..rules.len()).collect();
    while let Some(used) = pending.pop() {
        for &(user, passed) in &users[used] {
            let joined = needs[user] | needs[used] & passed;
            if std::mem::replace(&mut needs[user], joined) != joined {
                pending.push(user);
            }
        }
    }
    needs
}
