//! A step's inputs, with their names looked up.

use smallvec::SmallVec;
use unscripted_format::limits::MAX_STEPS;
use unscripted_format::{DirectorKind, Input, Pairs, Scalar, TakesInputs, composed, unknown};
use unscripted_reports::Refusal;

use super::Simulation;
use super::step::open;
use super::visits::Outing;
use crate::directors::{Call, Story, ddm};
use crate::minds;
use crate::minds::forces::Dial;
use crate::model::{
    ActionId, AdviceId, Binding, CharacterId, Claim, Controller, Definition, Domain, HappeningId, Kind, MindKind,
    NOBODY, SOMEONE, Scenario, Slot, ThingId, Value,
};
use crate::state::{Budget, Store};

enum Assignment {
    State(Slot, Value),
    Forces(Dial, f64),
    Mood(CharacterId, f64),
    Happening(HappeningId),
}

pub(crate) enum Ordered {
    /// With the characters and then the things that hold its roles.
    Action(ActionId, Binding),
    Advice(AdviceId),
    Visit(Outing),
    Pass,
}

#[derive(Default)]
struct Orders {
    assignments: Vec<Assignment>,
    /// `None` is a newcomer.
    control: Vec<(Option<CharacterId>, Controller)>,
    turn: Option<Ordered>,
}

impl Orders {
    /// Without the `store` as it stands, any name is taken to be that of someone whom the story may make.
    fn add(&mut self, input: &Input, definition: &Definition, store: Option<&Store>) -> Result<(), String> {
        if input.step == 0 {
            return Err("steps count from 1".into());
        }
        if let Some(advice) = input.advice.as_ref().filter(|_| definition.advice.is_empty()) {
            return Err(format!("this story takes no advice, so `{advice}` means nothing in it"));
        }

        if input.action.is_none() && !input.roles.is_empty() {
            return Err("`roles` needs an `action`".into());
        }
        if input.is_empty() {
            return Err("an input needs an `action`, `set`, `control` or `pass`".into());
        }
        for (path, value) in &input.set.0 {
            self.assignments.push(assignment(&composed(path), value, definition, store)?);
        }
        if let Some(name) = &input.happening {
            let known = definition.happenings.iter().map(|happening| &happening.name);
            let found = known.clone().position(|own| *own == composed(name)).map(HappeningId::new);
            self.assignments.push(Assignment::Happening(found.ok_or_else(|| unknown("happening", name, known))?));
        }
        for (name, word) in &input.control.0 {
            let own = definition.policies.iter().enumerate().map(|(at, own)| (&*own.name, Controller::Policy(at)));
            let controllers =
                || Controller::POLICIES.into_iter().chain([("person", Controller::Person)]).chain(own.clone());
            let word = word.to_string();
            let found = controllers().find(|(name, _)| *name == word);
            let known: Vec<String> = controllers().map(|(name, _)| name.to_owned()).collect();
            let (_, controller) = found.ok_or_else(|| unknown("controller", &word, known.iter()))?;
            let who = match name.as_str() {
                Input::NEWCOMER if definition.newcomer.is_some() => None,
                Input::NEWCOMER if definition.is_town() => {
                    return Err("this town takes no newcomer; name one under `town.newcomer`".into());
                }
                name => Some(person(&composed(name), definition, store)?),
            };
            self.control.push((who, controller));
        }
        let action = input.action.as_ref().map(|name| action(&composed(name), input, definition, store)).transpose()?;
        let kinds = &definition.names.advice;
        let advice = input.advice.as_ref().map(|kind| {
            kinds.get_index_of(&*composed(kind)).ok_or_else(|| unknown("kind of advice", kind, kinds.iter()))
        });
        let advice = advice.transpose()?.map(|id| Ordered::Advice(AdviceId::new(id)));
        let visit = (!input.visit.is_empty()).then(|| outing(&input.visit, definition, store)).transpose()?;
        for turn in
            action.into_iter().chain(advice).chain(visit.map(Ordered::Visit)).chain(input.pass.then_some(Ordered::Pass))
        {
            if self.turn.replace(turn).is_some() {
                return Err(format!("step {} has one turn, and more than one input takes it", input.step));
            }
        }
        Ok(())
    }
}

fn outing(given: &Pairs, definition: &Definition, store: Option<&Store>) -> Result<Outing, String> {
    let occasions: Vec<String> = definition.visits.occasions.iter().map(|own| own.name.clone()).collect();
    if occasions.is_empty() {
        return Err("this story has no `visits`".into());
    }
    let find = |what: &str, value: &Scalar, known: &[String]| {
        known.iter().position(|own| *own == value.name()).ok_or_else(|| unknown(what, &value.name(), known.iter()))
    };
    let (mut occasion, mut host, mut director) = (None, None, None);
    for (key, value) in &given.0 {
        match find(
            "key of a visit called",
            &Scalar::Word(key.clone()),
            &["host", "kind", "director", "end"].map(String::from),
        )? {
            0 => host = Some(Store::find_ever(store, &value.name(), &definition.names)?),
            1 => occasion = Some(find("kind of visit", value, &occasions)?),
            2 => director = Some(DirectorKind::ALL[find("director", value, &DirectorKind::NAMES.map(String::from))?]),
            _ if given.0.len() == 1 && *value == Scalar::Flag(true) => return Ok(Outing::End),
            _ => return Err(r#"to end a visit, write "visit": {"end": true}"#.into()),
        }
    }
    Ok(Outing::Begin { occasion, host: host.ok_or("a visit needs a `host`, which is a place or a person")?, director })
}

fn person(name: &str, definition: &Definition, store: Option<&Store>) -> Result<CharacterId, String> {
    let who = Store::find(store, name, &definition.names)?;
    store
        .is_none_or(|store| store.archetype(who).is_person)
        .then_some(who)
        .ok_or_else(|| format!("{name} is a place, and cannot act"))
}

fn action(name: &str, input: &Input, definition: &Definition, store: Option<&Store>) -> Result<Ordered, String> {
    let id = definition.names.find_action(name)?;
    holders(id, &input.roles, false, definition, store).map(|holders| Ordered::Action(id, holders))
}

/// With no `store`, those who have yet to be made cannot be told apart, so the claim is only checked.
fn claim(given: &Scalar, definition: &Definition, store: Option<&Store>) -> Result<Value, String> {
    let Scalar::Claim(named) = given else {
        return Err(format!(
            r#"`{given}` is not a claim; write one as {{"action": "steal", "roles": {{"agent": "Tom"}}}}"#
        ));
    };
    let id = definition.names.find_action(&composed(&named.action))?;
    if definition.action(id).news.worth == 0.0 {
        return Err(format!("`{}` has no `news`, so there is no claim about it", named.action));
    }
    let claim = definition.claim(id, &holders(id, &named.roles, true, definition, store)?);
    let unmade = (store.is_none() && definition.population.has_archetypes).then_some(NOBODY);
    claim
        .map(Claim::value)
        .or(unmade)
        .ok_or_else(|| "a claim can be about a claim, but not about one that is about a third".into())
}

/// In a claim, any character can be `someone`, and nobody is newly made.
fn holders(
    id: ActionId,
    given: &Pairs,
    is_claim: bool,
    definition: &Definition,
    store: Option<&Store>,
) -> Result<Binding, String> {
    let (action, names) = (definition.action(id), &definition.names);
    let name = &action.name;
    let roles = action.variables[..action.parts()].iter().map(|&role| names.variable(role));
    let given: SmallVec<[_; 4]> = given.0.iter().map(|(role, holder)| (composed(role), holder)).collect();
    if let Some((role, _)) = given.iter().find(|(role, _)| !roles.clone().any(|own| own == role)) {
        let known: Vec<String> = roles.map(str::to_owned).collect();
        return Err(unknown(&format!("role in `{name}` called"), role, known.iter()));
    }
    let (mut holders, mut named) = (Binding::new(), SmallVec::<[_; 4]>::new());
    for (place, role) in roles.enumerate() {
        let (kind, given) = (action.kind(place), given.iter().find(|(given, _)| given == role));
        let is_new = !is_claim && place > 0 && action.newcomers().any(|(new, _)| new == place);
        if let (Kind::Tale(_), Some((_, given))) = (kind, given) {
            holders.push(claim(given, definition, store)?);
            continue;
        }
        let holder = match given.map(|(_, holder)| holder.name()) {
            None if is_new => {
                holders.push(NOBODY);
                continue;
            }
            Some(_) if is_new => return Err(format!("`{name}` makes its own `{role}`, so leave that role out")),
            None if kind == Kind::Character => return Err(format!("`{name}` needs someone in the role `{role}`")),
            None if matches!(kind, Kind::Tale(_)) => {
                return Err(format!("`{name}` needs a claim in the role `{role}`"));
            }
            None => return Err(format!("`{name}` needs something in the role `{role}`")),
            Some(holder)
                if is_claim && kind == Kind::Character && holder == SOMEONE && !names.characters.contains(SOMEONE) =>
            {
                holders.push(NOBODY);
                continue;
            }
            Some(holder) => holder,
        };
        holders.push(if kind != Kind::Character {
            let found = names.thing(&holder).map(ThingId::value).filter(|&thing| names.things.is(kind, thing));
            let what = if kind == Kind::Object { "object" } else { "place" };
            found.ok_or_else(|| unknown(what, &holder, names.things.range(kind).map(|word| &names.words[word])))?
        } else if is_claim {
            Store::find_ever(store, &holder, names)?.value()
        } else if place == 0 {
            person(&holder, definition, store)?.value()
        } else {
            Store::find(store, &holder, names)?.value()
        });
        let is_character = kind == Kind::Character;
        if named.iter().any(|(was_character, earlier)| (*was_character, earlier) == (is_character, &holder)) {
            let shown = if is_character { holder.to_string() } else { format!("`{holder}`") };
            return Err(format!("{shown} cannot hold two roles in `{name}`"));
        }
        named.push((is_character, holder));
    }
    Ok(holders)
}

fn assignment(
    path: &str,
    value: &Scalar,
    definition: &Definition,
    store: Option<&Store>,
) -> Result<Assignment, String> {
    let typed = value.name();
    let number = |low: f64, high: f64| match typed.parse::<f64>() {
        Ok(number) if (low..=high).contains(&number) => Ok(number),
        _ => Err(format!("`{path}` takes a number from {low} to {high}, not `{typed}`")),
    };
    let names = &definition.names;
    let slot = match (names.find_slot(path), path.strip_prefix("forces.")) {
        (Ok(slot), _) => slot,
        (Err(_), Some(setting)) => return Ok(Assignment::Forces(Dial::named(setting)?, number(0.0, 1.0)?)),
        (Err(_), None) if let Some(name) = path.strip_prefix("mood.") => {
            let who = Store::find(store, name, names)?;
            if definition.mind(who) != MindKind::Affect && !names.population.has_visits {
                return Err(format!("{name} has no `affect` mind, so there is no `{path}`"));
            }
            return Ok(Assignment::Mood(who, number(-10.0, 10.0)?));
        }
        (Err(reason), None) if names.population.has_archetypes => {
            Store::find_slot(store, path, names).unwrap_or(Err(reason))?
        }
        (Err(reason), None) => return Err(reason),
    };
    let value = match &names.field(slot).domain {
        Domain::Range(low, high) => number(*low, *high)?,
        Domain::Words(words) => {
            let word = names.words.get_index_of(&*typed).filter(|word| words.contains(word));
            word.ok_or_else(|| unknown("word", &typed, words.iter().map(|&word| &names.words[word])))? as Value
        }
        Domain::Character if typed == "nobody" => NOBODY,
        Domain::Character => Store::find(store, &typed, names)?.value(),
        Domain::Flag | Domain::Broken => {
            f64::from(typed.parse::<bool>().map_err(|_| format!("`{path}` takes true or false, not `{typed}`"))?)
        }
    };
    Ok(Assignment::State(slot, value))
}

impl TakesInputs for Scenario {
    fn faults(&self, inputs: &[&Input]) -> Vec<Option<String>> {
        let mut orders = Orders::default();
        inputs.iter().map(|input| orders.add(input, &self.0, None).err()).collect()
    }
}

/// Moves on to the next step, applies the settings and happenings among its inputs, and gives the one that takes the turn.
pub(crate) fn obey(world: &mut Simulation, inputs: &[Input]) -> Result<Option<Ordered>, Refusal> {
    world.step += 1;
    let (step, mut orders) = (world.step, Orders::default());
    if step > MAX_STEPS {
        return Err(Refusal::new(step, format!("a run cannot pass the limit of {MAX_STEPS} steps (MAX_STEPS)")));
    }
    for input in inputs {
        if input.step != step {
            return Err(Refusal::new(step, format!("this input is for step {}", input.step)));
        }
        orders.add(input, world.definition(), Some(&world.store)).map_err(|reason| Refusal::new(step, reason))?;
    }
    for assignment in orders.assignments {
        match assignment {
            Assignment::State(slot, value) => world.store.set(slot, value, None),
            Assignment::Forces(dial, value) => world.minds.forces.turn(dial, value),
            Assignment::Mood(who, _) if world.profile(who).is_none() => {
                return Err(Refusal::new(step, format!("{} has a mood only during a visit", world.name(who))));
            }
            Assignment::Mood(who, mood) => minds::set_mood(world, who, mood),
            Assignment::Happening(id) => fire(world, id)?,
        }
    }
    for (who, controller) in orders.control {
        // Whoever has just been taken up has a turn at once.
        world.schedule.next_own_turn = 0;
        let Some(who) = who else {
            world.schedule.newcomer = Some(controller);
            continue;
        };
        if world.definition().is_town() && controller != Controller::Own && !world.store.is_present(who) {
            return Err(Refusal::new(step, format!("{} is no longer in the town", world.name(who))));
        }
        world.schedule.control.insert(who, controller);
        ddm::follow_control(world, who, controller);
    }
    Ok(orders.turn)
}

fn fire(world: &mut Simulation, id: HappeningId) -> Result<(), Refusal> {
    let (budget, happening) = (Budget::new(world.step), &world.definition().happenings[id.index()]);
    if let Some(unmet) = happening.when.iter().find(|clause| !clause.expr.holds(world, &[])) {
        let reason = format!("`{}` cannot happen: the condition `{}` does not hold", happening.name, unmet.text);
        return Err(Refusal::new(world.step, reason));
    }
    open(world, &budget)?;
    world.stage(Call::for_happening(id, world), &budget)
}
