//! Thinking of steps that could change what a goal reads: deeds, questions, tales true and false, denials and evidence.

use rand::seq::SliceRandom;
use smallvec::SmallVec;

use super::super::steps::unify;
use super::suppose::Want;
use super::{Move, Schemer};
use crate::model::{
    ActionId, Binding, CharacterId, Claim, Expr, Kind, Levers, NOBODY, Pull, Stance, StateField, Value,
};
use crate::state::{credence, is_belief};

/// How many ways to fill one step's open roles are thought of, and how many lies about one deed.
const CASTINGS: usize = 6;
const LIES: usize = 3;

/// That someone should come to believe a claim that fits some holders, or should stop.
struct Persuasion<'p> {
    listener: CharacterId,
    action: ActionId,
    /// Any that is `NOBODY` is open.
    holders: &'p [Value],
    is_wanted: bool,
}

fn fits(wanted: &[Value], holders: &[Value]) -> bool {
    wanted.iter().zip(holders).all(|(wanted, held)| *wanted == NOBODY || wanted == held)
}

impl<'s> Schemer<'s> {
    fn levers(&self) -> &'s Levers {
        &self.planner.definition.news.as_ref().expect("only a story with news has schemes").levers
    }

    fn blank(&self, id: ActionId) -> Binding {
        Binding::from_elem(NOBODY, self.planner.definition.action(id).variables.len())
    }

    pub(super) fn moves_for(&mut self, wants: &[Want]) -> Vec<Move> {
        let (definition, mut moves) = (self.planner.definition, Vec::new());
        for &want in wants {
            match want {
                Want::State(slot, up) => {
                    for lever in self.levers().of(StateField::of_slot(slot)) {
                        let helps = up.zip(lever.raises).map(|(up, raises)| up == raises);
                        let mut binding = self.blank(lever.action);
                        binding.push(NOBODY);
                        // An owner who is worked out, and not named, could be anyone.
                        let is_plain =
                            lever.place.owners().all(|owner| matches!(owner, Expr::Constant(_) | Expr::Variable(_)));
                        if is_plain && !unify(&lever.place, slot, &mut binding) {
                            continue;
                        }
                        let believer = binding.pop().and_then(CharacterId::from_value);
                        match lever.pull {
                            Pull::Doing if helps != Some(false) => self.bring_about(lever.action, binding, &mut moves),
                            Pull::Doing => {}
                            Pull::Believing => self.persuade(believer, lever.action, &binding, helps, &mut moves),
                        }
                    }
                }
                Want::Belief(who, gist) => {
                    for &id in definition.news.iter().flat_map(|news| &news.code.actions) {
                        let (action, mut binding) = (definition.action(id), self.blank(id));
                        let people =
                            gist.people.into_iter().map(|who| who.flatten().map_or(NOBODY, CharacterId::value));
                        binding.iter_mut().take(action.roles.len()).zip(people).for_each(|(held, who)| *held = who);
                        if action.script.deeds.contains(&gist.deed) {
                            self.persuade(Some(who), id, &binding, None, &mut moves);
                        }
                    }
                }
            }
        }
        moves
    }

    /// By doing it themselves or, if it is a reply, by asking for it.
    fn bring_about(&mut self, id: ActionId, binding: Binding, moves: &mut Vec<Move>) {
        let action = self.planner.definition.action(id);
        if !action.is_reply {
            return self.add(id, binding, None, moves);
        }
        if action.roles.len() > 1 && !fits(&binding[1..2], &[self.me().value()]) {
            return;
        }
        for &question in self.levers().questions.get(&id).into_iter().flatten() {
            let mut asking = self.blank(question);
            asking[1] = binding[0];
            self.add(question, asking, None, moves);
        }
    }

    /// With no `believer` it could be anyone, and with no `is_wanted` it could go either way.
    fn persuade(
        &mut self,
        believer: Option<CharacterId>,
        action: ActionId,
        holders: &[Value],
        is_wanted: Option<bool>,
        moves: &mut Vec<Move>,
    ) {
        let (me, mut listeners) = (self.me(), believer.map_or_else(|| self.known.clone(), |who| vec![who]));
        listeners.retain(|who| *who != me && who.value() != holders[0]);
        for &listener in listeners.partial_shuffle(self.rng, CASTINGS).0.iter() {
            for is_wanted in [true, false].into_iter().filter(|&own| is_wanted.is_none_or(|wanted| wanted == own)) {
                let persuasion = Persuasion { listener, action, holders, is_wanted };
                self.talk(&persuasion, moves);
                if is_wanted {
                    self.show(&persuasion, moves);
                }
            }
        }
    }

    /// The claims that it would help to tell the listener, or to deny to them.
    fn claims(&mut self, &Persuasion { listener, action, holders, is_wanted }: &Persuasion) -> SmallVec<[Claim; 8]> {
        let (beliefs, definition, me) = (&self.planner.beliefs, self.planner.definition, self.me());
        let held = beliefs.truth.beliefs.claims(me).iter().map(|&(claim, _)| claim);
        let mut claims: SmallVec<[Claim; 8]> = held
            .filter(|&claim| definition.claimed_id(claim) == action && fits(holders, &definition.holders_of(claim)))
            .collect();
        if is_wanted && beliefs.truth.can_be_made_up(definition.action(action)) {
            for _ in 0..LIES {
                let lie = beliefs.truth.make_up(action, holders.into(), &self.known, self.rng);
                claims.extend(lie.filter(|lie| !claims.contains(lie)));
            }
        }
        claims.retain(|&mut claim| credence(beliefs, listener, claim).is_some_and(is_belief) != is_wanted);
        claims
    }

    /// By telling them, or by telling someone who can be counted on to.
    fn talk(&mut self, persuasion: &Persuasion, moves: &mut Vec<Move>) {
        let (planner, me, listener) = (self.planner, self.me(), persuasion.listener);
        let addressed = |id: ActionId, by: CharacterId, to: CharacterId, claim: Claim| {
            let action = planner.definition.action(id);
            let place = action.news.telling.filter(|own| own.is_denial != persuasion.is_wanted)?.place;
            let mut binding = Binding::from_elem(NOBODY, action.variables.len());
            binding.iter_mut().take(action.roles.len()).zip([by, to]).for_each(|(held, who)| *held = who.value());
            binding[place] = claim.value();
            Some(binding)
        };
        for claim in self.claims(persuasion) {
            for &id in &self.levers().tellings {
                let kind =
                    planner.definition.action(id).tale_role().map(|role| planner.definition.action(id).kind(role));
                if !kind.is_some_and(|kind| planner.beliefs.truth.is_at_hand(kind, me, claim.value())) {
                    continue;
                }
                addressed(id, me, listener, claim).into_iter().for_each(|binding| self.add(id, binding, None, moves));
                for (at, reliance) in planner.profile.counts_on.iter().enumerate() {
                    let mut others = self.company.clone();
                    others.retain(|&who| who != listener && reliance.by.is_none_or(|by| by == who));
                    for &other in others.partial_shuffle(self.rng, 1).0.iter() {
                        let relayed = addressed(reliance.action, other, listener, claim).filter(|binding| {
                            !binding[..planner.definition.action(reliance.action).parts()].contains(&NOBODY)
                                && planner.definition.people_of(claim)[0] != Some(other)
                        });
                        if let Some((binding, relayed)) = addressed(id, me, other, claim).zip(relayed) {
                            self.add(id, binding, Some((at, relayed)), moves);
                        }
                    }
                }
            }
        }
    }

    /// By doing the deed where they can see, or by doing something that is evidence of it.
    fn show(&mut self, &Persuasion { listener, action, holders, .. }: &Persuasion, moves: &mut Vec<Move>) {
        let definition = self.planner.definition;
        if definition.action(action).is_plannable() {
            self.add(action, holders.into(), None, moves);
        }
        for &(id, at) in &self.levers().evidence {
            let (shown, mut binding) = (definition.action(id), self.blank(id));
            let suggestion = &shown.news.suggests[at];
            for (expr, &holder) in suggestion.holders.iter().zip(holders) {
                if let Expr::Variable(role) = *expr
                    && role < shown.parts()
                {
                    binding[role] = holder;
                }
            }
            if shown.roles.len() > 1 && binding[1] == NOBODY && !binding.contains(&listener.value()) {
                binding[1] = listener.value();
            }
            if suggestion.action == action {
                self.add(id, binding, None, moves);
            }
        }
    }

    /// Adds a step of their own, with its open roles filled in a few ways.
    fn add(&mut self, id: ActionId, mut binding: Binding, relay: Option<(usize, Binding)>, moves: &mut Vec<Move>) {
        let (world, action, me) = (self.planner.beliefs.truth, self.planner.definition.action(id), self.me());
        if !fits(&binding[..1], &[me.value()]) {
            return;
        }
        binding[0] = me.value();
        let mut castings: SmallVec<[Binding; CASTINGS]> = [binding].into_iter().collect();
        for role in 1..action.parts() {
            if castings.first().is_some_and(|binding| binding[role] == NOBODY) {
                let holders: SmallVec<[Value; 8]> = match action.kind(role) {
                    Kind::Character => self.known.iter().map(|who| who.value()).collect(),
                    // A lie is told for what it says, and not for what the telling does.
                    Kind::Tale(Stance::Lies) => return,
                    kind => world.at_hand(kind, me),
                };
                let filled = |binding: &Binding, holder: Value| {
                    let mut binding = binding.clone();
                    binding[role] = holder;
                    binding
                };
                castings =
                    castings.iter().flat_map(|binding| holders.iter().map(|&holder| filled(binding, holder))).collect();
            }
            castings.retain(|binding| {
                let peers =
                    if role < action.roles.len() { 0..action.roles.len() } else { action.roles.len()..action.parts() };
                binding[peers].iter().filter(|&&holder| holder == binding[role]).count() == 1
            });
            if castings.len() > CASTINGS {
                castings.shuffle(self.rng);
                castings.truncate(CASTINGS);
            }
        }
        self.planner.count(castings.len());
        moves.extend(castings.into_iter().map(|binding| Move { action: id, binding, relay: relay.clone() }));
    }
}
