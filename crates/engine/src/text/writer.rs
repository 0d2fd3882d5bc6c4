//! Expanding a text to words.

use std::mem::replace;

use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use unscripted_format::limits::{MAX_GRAMMAR_DEPTH, MAX_LINE_WORK};

use super::deal::Wording;
use super::draft::Draft;
use crate::model::{
    Action, Binding, Body, Case, CharacterId, Claim, Definition, Expr, Goal, NOBODY, NewsQuery, Piece, Pronouns,
    RuleId, Scale, Sheet, Type, Value, VariableId, Variant, Variants,
};
use crate::state::{Truth, View};

/// Writes the text of one event.
pub(crate) struct Writer<'w> {
    world: Truth<'w>,
    pub(super) definition: &'w Definition,
    wording: &'w mut Wording,
    rng: &'w mut ChaCha8Rng,
    /// The action's own binding.
    binding: Binding,
    /// The same values as grammar rules see them, by `VariableId`.
    shared: Vec<Value>,
    /// How many rules are open, and the depth at which expressions index `binding`.
    depth: usize,
    own_depth: usize,
    tallest: usize,
    scale: Scale,
    work: u64,
    /// Someone who is spoken of by pronoun, having been named already.
    pub about: Option<CharacterId>,
    /// In a town, those who have been named in full.
    pub named: Vec<CharacterId>,
    /// The goal for which the action is taken.
    pub motive: Option<&'w Goal>,
    /// Who speaks and who is addressed, while speech is being written. A tale calls them "I" and "you".
    pub speakers: [Option<CharacterId>; 2],
    addressed: Option<CharacterId>,
    pub(super) is_in_tale: bool,
}

impl<'w> Writer<'w> {
    pub fn new(
        view: &'w impl View,
        wording: &'w mut Wording,
        rng: &'w mut ChaCha8Rng,
        cast: Option<(&Action, &'w [Value])>,
    ) -> Self {
        let (world, definition) = (view.truth(), view.truth().definition());
        let mut shared = vec![NOBODY; definition.names.variables.len()];
        if let Some((action, binding)) = cast {
            shared[VariableId::ACTOR.index()] = binding[0];
            shared[VariableId::OWNER.index()] = binding[0];
            for (variable, &value) in action.variables.iter().zip(binding) {
                shared[variable.index()] = value;
            }
        }
        let binding = cast.map_or_else(Binding::new, |(_, binding)| binding.into());
        let tallest = definition.grammar.heights.iter().copied().max().unwrap_or(0);
        let scale = definition.scale();
        Self {
            world,
            definition,
            wording,
            rng,
            binding,
            shared,
            depth: 0,
            own_depth: 0,
            tallest,
            scale,
            work: 0,
            about: None,
            named: world.guests().to_vec(),
            motive: None,
            speakers: [None; 2],
            addressed: cast.and_then(|(action, binding)| action.holders(binding).nth(1)),
            is_in_tale: false,
        }
    }

    /// Has it write the story's own words, and not their translation.
    pub fn untranslate(&mut self) {
        self.definition = self.definition.original.as_deref().unwrap_or(self.definition);
        self.tallest = self.definition.grammar.heights.iter().copied().max().unwrap_or(0);
    }

    /// For text whose only variable is `self`.
    pub fn speak_as(&mut self, who: CharacterId) {
        self.binding = Binding::from_slice(&[who.value()]);
        self.shared[VariableId::ACTOR.index()] = who.value();
        self.shared[VariableId::OWNER.index()] = who.value();
    }

    /// For text that has variables but no actor.
    pub fn bind(&mut self, binding: &[Value]) {
        self.binding = binding.into();
    }

    /// The same, where grammar rules may read the variables too.
    pub fn bind_shared(&mut self, variables: &[VariableId], binding: &[Value]) {
        if let Some(first) = binding.first().copied().filter(|_| {
            variables.first().is_some_and(|id| self.definition.names.variables[id.index()] == Type::Character)
        }) {
            self.shared[..=VariableId::OWNER.index()].fill(first);
        }
        variables.iter().zip(binding).for_each(|(variable, &value)| self.shared[variable.index()] = value);
        self.binding = binding.into();
    }

    /// The work that it has done.
    pub fn spent(&self) -> u64 {
        self.work
    }

    /// One or more sentences.
    pub fn sentence(&mut self, variants: &Variants) -> String {
        self.write(variants, true)
    }

    /// Words that carry on someone else's sentence.
    pub fn phrase(&mut self, variants: &Variants) -> String {
        self.write(variants, false)
    }

    /// A narration and its speech, from an action's `lines`.
    pub fn narration_and_speech(&mut self, lines: &Variants) -> (String, String) {
        match self.deal(lines).map(|variant| &variant.body) {
            Some(Body::Line { narration, speech }) => {
                let narration = self.sentence(narration);
                self.speakers = [CharacterId::from_value(self.shared[VariableId::ACTOR.index()]), self.addressed];
                let speech = self.sentence(speech);
                self.speakers = [None; 2];
                (narration, speech)
            }
            _ => Default::default(),
        }
    }

    fn write(&mut self, variants: &Variants, is_sentence: bool) -> String {
        let mut draft = Draft::new(&self.definition.language, is_sentence);
        self.expand(variants, &mut draft);
        draft.finish()
    }

    fn eval(&mut self, expr: &Expr) -> Value {
        self.work += expr.cost(self.scale);
        if self.work > MAX_LINE_WORK {
            return NOBODY;
        }
        expr.eval(&self.world, if self.depth == self.own_depth { &self.binding } else { &self.shared })
    }

    fn deal<'d>(&mut self, variants: &'d Variants) -> Option<&'d Variant> {
        let mut fit = Vec::new();
        self.gather(variants, None, &mut fit);
        self.wording.deal(fit, self.rng)
    }

    /// Adds the variants that fit, with their weights.
    fn gather<'d>(&mut self, variants: &'d Variants, weight: Option<f64>, fit: &mut Vec<(&'d Variant, Option<f64>)>) {
        let before = fit.len();
        self.work += 1 + variants.0.len() as u64;
        for otherwise in [false, true] {
            for variant in variants.0.iter().filter(|variant| variant.otherwise == otherwise) {
                if !variant.when.iter().all(|clause| self.eval(&clause.expr) > 0.0) {
                    continue;
                }
                let weight = variant.weight.map(|own| own * weight.unwrap_or(1.0)).or(weight);
                match &variant.body {
                    Body::Group(group) => self.gather(group, weight, fit),
                    _ if self.can_finish(variant) => fit.push((variant, weight)),
                    _ => {}
                }
            }
            if fit.len() > before {
                return;
            }
        }
    }

    fn can_finish(&mut self, variant: &Variant) -> bool {
        let room = MAX_GRAMMAR_DEPTH - self.depth;
        if room >= self.tallest {
            return true;
        }
        let (heights, work) = (&self.definition.grammar.heights, std::cell::Cell::new(self.work));
        let measure = |piece: &Piece| {
            work.set(work.get() + 1);
            piece.height(heights)
        };
        let height = variant.least(&measure, usize::max);
        self.work = work.get();
        height <= room
    }

    fn expand(&mut self, variants: &Variants, draft: &mut Draft) {
        let variant = self.deal(variants);
        self.wording.said.extend(variant.map(|variant| variant.id));
        let mut pieces = variant.map_or(&[][..], Variant::pieces).iter();
        draft.is_cut |= self.work > MAX_LINE_WORK;
        while let Some(piece) = pieces.next().filter(|_| !draft.is_cut) {
            self.work += 1;
            let before = (!matches!(piece, Piece::Literal(_) | Piece::Plural)).then(|| draft.inserting());
            match piece {
                Piece::Literal(text) => {
                    self.work += text.len() as u64;
                    draft.push(text);
                }
                Piece::Capital => draft.capitalise(),
                Piece::Article => draft.article(),
                Piece::Plural => draft.pluralise(),
                Piece::Kept => pieces.next().into_iter().for_each(|rule| self.kept(rule, draft)),
                Piece::Value(expr, Type::Tale) | Piece::Deed(expr) => {
                    let claim = Claim::from_value(self.eval(expr));
                    claim.into_iter().for_each(|claim| self.tale(claim, !matches!(piece, Piece::Deed(_)), draft));
                }
                Piece::Motive => self.give_motive(draft),
                Piece::InWords(expr) => {
                    let (value, words) = (self.eval(expr), &self.definition.language.numbers);
                    let word = words.get(value as usize).filter(|_| value >= 0.0 && value.fract() == 0.0);
                    draft.push(&word.cloned().unwrap_or_else(|| number(value)));
                }
                Piece::Counted(expr, words) => draft.push(&words[usize::from(number(self.eval(expr)) != "1")]),
                Piece::Agreeing(expr, forms) => {
                    let value = self.eval(expr);
                    let fits = |cases: &[Case]| cases.is_empty() || cases.iter().any(|case| self.fits(case, value));
                    draft.push(forms.iter().find(|(cases, _)| fits(cases)).map_or("", |(_, words)| words));
                }
                Piece::List(condition) => {
                    let people: Vec<CharacterId> = self
                        .world
                        .state
                        .gathered()
                        .iter()
                        .copied()
                        .filter(|&who| self.holds_for(condition, who))
                        .collect();
                    let names: Vec<&str> = people.into_iter().map(|who| self.name(Some(who))).collect();
                    draft.push(&self.definition.language.list(&names));
                }
                Piece::SheetList(who, part) => {
                    let listed = self.sheet_of(who).map_or(&[][..], |own| &own.parts[*part]);
                    draft.push(&self.definition.language.list(listed));
                }
                Piece::Value(expr, Type::Character) => {
                    let who = CharacterId::from_value(self.eval(expr));
                    let possessed = pieces.as_slice().first().and_then(|next| self.after_possessive(next));
                    if who.is_none() || who != self.about && self.person(who).is_none() {
                        let is_unknown =
                            who.is_none() && (self.is_in_tale || matches!(expr, Expr::News(NewsQuery::Holder(_), _)));
                        let name = if is_unknown { &self.definition.language.someone } else { self.name(who) };
                        draft.push(name);
                        if possessed.is_none() {
                            draft.speak_of(who, self.is_plural_name(who, name));
                        }
                    } else if let Some(rest) = possessed {
                        pieces.next();
                        draft.push(self.pronoun(who, 2));
                        draft.push(rest);
                    } else {
                        draft.push(self.pronoun(who, 1));
                    }
                }
                Piece::Value(expr, Type::Word(_)) => {
                    let word = self.eval(expr);
                    if word >= 0.0 {
                        draft.push(&self.definition.names.spoken(word as usize));
                    }
                }
                Piece::Value(expr, _) => draft.push(&number(self.eval(expr))),
                Piece::Pronoun(expr, form) => {
                    let who = CharacterId::from_value(self.eval(expr));
                    draft.push(self.pronoun(who, *form));
                    if *form == 0 {
                        draft.speak_of(who, self.pronouns(who).plural);
                    }
                }
                Piece::Verb { subject, singular, plural } => {
                    let who = CharacterId::from_value(self.eval(subject));
                    let is_plural = self.subject_ahead(who, pieces.as_slice()).or(draft.is_plural(who));
                    draft.push(if is_plural.unwrap_or(self.pronouns(who).plural) { plural } else { singular });
                }
                Piece::NamePart(who, part) => {
                    let who = CharacterId::from_value(self.eval(who));
                    let name = who.map_or("", |who| &self.world.state.store.entity(who).identity.parts[*part]);
                    draft.push(name);
                    draft.speak_of(who, self.is_plural_name(who, name));
                }
                Piece::TownName => draft.push(&self.world.store.roll.name),
                Piece::Given(text) => draft.push(text),
                Piece::Sheet(who, part) => {
                    let listed = self.sheet_of(who).and_then(|own| own.parts[*part].choose(self.rng));
                    draft.push(listed.map_or("", String::as_str));
                }
                Piece::Tie([from, to]) => {
                    let to = CharacterId::from_value(self.eval(to));
                    draft.push(self.sheet_of(from).and_then(|own| own.tie(to)).unwrap_or_default());
                }
                Piece::Choice(variants) => self.expand(variants, draft),
                Piece::Rule { rule, owner } => self.follow(*rule, owner.as_ref(), draft),
            }
            if let Some(before) = before.filter(|_| !matches!(piece, Piece::Capital)) {
                draft.inserted(before);
            }
            draft.is_cut |= self.work > MAX_LINE_WORK;
        }
    }

    fn fits(&self, case: &Case, value: Value) -> bool {
        let who = CharacterId::from_value(value);
        match case {
            Case::Is(own) => value == *own,
            Case::EndsIn(digits) => value.fract() == 0.0 && number(value).ends_with(digits),
            Case::Pronouns(set) => who.map_or(0, |who| self.world.store.entity(who).identity.pronouns) == *set,
            Case::Person(at) => self.is_in_tale && who.is_some() && self.speakers[*at] == who,
        }
    }

    fn follow(&mut self, rule: RuleId, owner: Option<&Expr>, draft: &mut Draft) {
        let outer = self.shared[VariableId::OWNER.index()];
        let owner = owner.map_or(outer, |owner| self.eval(owner));
        let rule = &self.definition.grammar.rules[rule.index()];
        let own = CharacterId::from_value(owner).and_then(|owner| rule.own.get(&owner));
        if let Some(variants) = own.or(rule.shared.as_ref()).filter(|_| self.depth < MAX_GRAMMAR_DEPTH) {
            self.shared[VariableId::OWNER.index()] = owner;
            self.depth += 1;
            self.expand(variants, draft);
            self.depth -= 1;
            self.shared[VariableId::OWNER.index()] = outer;
        }
    }

    /// A rule, as it first came out in this line.
    fn kept(&mut self, piece: &Piece, draft: &mut Draft) {
        let Piece::Rule { rule, owner } = piece else { return };
        let given = self.wording.kept.iter().find(|(own, _)| *own == rule.index()).map(|(_, text)| text.clone());
        let text = given.unwrap_or_else(|| {
            let mut own = Draft::new(&self.definition.language, false);
            self.follow(*rule, owner.as_ref(), &mut own);
            self.wording.kept.push_mut((rule.index(), own.finish())).1.clone()
        });
        self.work += text.len() as u64;
        draft.push(&text);
    }

    fn holds_for(&mut self, condition: &Expr, each: CharacterId) -> bool {
        self.binding.push(each.value());
        self.shared.push(each.value());
        let holds = self.eval(condition) > 0.0;
        self.binding.pop();
        self.shared.pop();
        holds
    }

    /// Expands text that has variables of its own. A rule inside it is as deep as any other, so it cannot come round for ever.
    pub(super) fn expand_for(
        &mut self,
        variants: &Variants,
        variables: &[VariableId],
        binding: &[Value],
        draft: &mut Draft,
    ) {
        let mut shared = vec![NOBODY; self.shared.len()];
        shared[..=VariableId::OWNER.index()].fill(binding[0]);
        variables.iter().zip(binding).for_each(|(variable, &value)| shared[variable.index()] = value);
        let outer = (replace(&mut self.binding, binding.into()), replace(&mut self.shared, shared), self.own_depth);
        if self.depth < MAX_GRAMMAR_DEPTH {
            self.depth += 1;
            self.own_depth = self.depth;
            self.expand(variants, draft);
            self.depth -= 1;
        }
        (self.binding, self.shared, self.own_depth) = outer;
    }

    /// "I" or "you", for one whom a spoken tale calls so.
    pub(super) fn person(&self, who: Option<CharacterId>) -> Option<&'w Pronouns> {
        let at = self.speakers.iter().position(|&own| self.is_in_tale && own.is_some() && own == who)?;
        self.definition.language.persons[at].as_ref()
    }

    /// Whether a verb is plural, if its subject comes straight after it, as in a question.
    fn subject_ahead(&mut self, who: Option<CharacterId>, ahead: &[Piece]) -> Option<bool> {
        let (next, is_plural) = match ahead {
            [Piece::Literal(gap), ..] if !gap.trim().is_empty() => return None,
            [_, Piece::Pronoun(next, 0), ..] => (next, self.pronouns(who).plural),
            [_, Piece::Value(next, Type::Character), rest @ ..]
                if rest.first().and_then(|piece| self.after_possessive(piece)).is_none() =>
            {
                (next, self.is_plural_name(who, who.map_or("", |who| self.world.name(who))))
            }
            _ => return None,
        };
        (CharacterId::from_value(self.eval(next)) == who).then_some(is_plural)
    }

    fn is_plural_name(&self, who: Option<CharacterId>, name: &str) -> bool {
        self.definition.language.is_plural_name(name, self.pronouns(who))
    }

    fn sheet_of(&mut self, who: &Expr) -> Option<&'w Sheet> {
        Some(&self.definition.characters.get(CharacterId::from_value(self.eval(who))?.index())?.sheet)
    }

    pub(super) fn name(&mut self, who: Option<CharacterId>) -> &'w str {
        match (who, &self.world.state.store) {
            (None, _) => &self.definition.language.nobody,
            (Some(who), store) if store.rules.has_archetypes => store.mention(who, &mut self.named),
            (Some(who), store) => store.shown(who),
        }
    }

    fn pronoun(&self, who: Option<CharacterId>, form: usize) -> &'w str {
        &self.pronouns(who).forms[form]
    }

    fn pronouns(&self, who: Option<CharacterId>) -> &'w Pronouns {
        let own =
            &self.definition.language.pronouns[who.map_or(0, |who| self.world.store.entity(who).identity.pronouns)];
        self.person(who).unwrap_or(own)
    }

    /// The rest of a literal that starts by making a name possessive.
    fn after_possessive<'p>(&self, piece: &'p Piece) -> Option<&'p str> {
        let Piece::Literal(text) = piece else { return None };
        let mark = &self.definition.language.possessive;
        let rest = text.strip_prefix(mark).or_else(|| text.strip_prefix(&mark.replace('\'', "’")));
        rest.filter(|_| !mark.is_empty())
    }
}

/// A number to at most two decimals.
fn number(value: f64) -> String {
    match format!("{value:.2}").trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}
